"""The chances of what an option would bring on, from what the viewer knows."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache
from itertools import product
from typing import TypeVar

import msgspec

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import Chance, Forecast, Modifier, signed, total
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.engine.scene import Tone
from sinaiwar.games.crisis.air import detection, fleet, flight, landing, missions
from sinaiwar.games.crisis.basics import command
from sinaiwar.games.crisis.combat import (
    antitank,
    bombardment,
    hits,
    odds,
    phase,
    proposal,
    results,
    snafu,
    support,
)
from sinaiwar.games.crisis.forces import ghq
from sinaiwar.games.crisis.position import SIDE_NAMES, Position
from sinaiwar.games.crisis.state import Barrage, Battle, Mission

T = TypeVar("T", bound=Hashable)
Snafus = dict[str, float]
_BEFORE_SNAFU = ("declaration", "attack_air", "support", "defence_air", "snafu")


@cache
def _totals(dice: int) -> dict[int, float]:
    return outcomes(dice, int)


def _rolled(dice: int, modifiers: list[Modifier], result: Callable[[int], T]) -> dict[T, float]:
    shift, chances = total(modifiers), dict[T, float]()
    for pips, p in _totals(dice).items():
        found = result(pips + shift)
        chances[found] = chances.get(found, 0) + p
    return chances


def _counted(modifiers: list[Modifier]) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.value)


def forecast(position: Position, option: Option) -> Forecast | None:
    state = position.state
    if option.verb == "attack" and option.hex:
        return _combat(position, proposal.propose(position, state.phasing, option.hex))
    if option.verb == "bombard" and option.hex and option.word:
        return of_barrage(
            position, bombardment.propose(position, state.phasing, option.hex, option.word)
        )
    if option.verb == "strike" and option.word:
        return of_mission(
            position, missions.propose(position, state.agenda[0].side, option.hex, option.word)
        )
    if option.verb == "release":
        return _release(position)
    if state.mission and option.verb == "fly":
        return of_mission(position, state.mission)
    if state.barrage and option.verb == "fire":
        return of_barrage(position, state.barrage)
    if state.battle and state.battle.stage != "result" and option.verb in ("declare", "done"):
        return None if state.mission else _combat(position, state.battle)
    return None


def _foresee(position: Position, battle: Battle) -> None:
    """Fill in what has yet to be declared or judged, as far as it can be known."""
    enemy, unseen = other(battle.side), position.state.unseen
    if battle.stage in _BEFORE_SNAFU:
        battle.defence.units = phase.defenders(position, battle)
        for side in SIDES:
            force = battle.force(side)
            units = snafu.judged(position, position.pieces(force.units))
            out = [] if side in unseen else command.judge(position, units)[0]
            snafu.note_status(position, force, units, out)
    if battle.stage in ("declaration", "attack_air") and enemy not in unseen:
        support.suggest(position, battle, enemy)


def _snafus(position: Position, battle: Battle, side: str) -> Snafus:
    if battle.stage not in _BEFORE_SNAFU:
        return {battle.force(side).snafu: 1.0}
    found = snafu.modifiers(position, battle, side)
    return _rolled(2, found, lambda roll: snafu.result(position, battle, side, roll))


def _antitank_notes(position: Position, battle: Battle) -> list[str]:
    aims = battle.fire if battle.stage == "antitank" else antitank.suggest(position, battle)
    notes = []
    for hex, stack in antitank.targets(position, battle).items():
        if firers := position.pieces(id for id, aim in aims.items() if aim == hex):
            factors = sum(antitank.factor(position, battle, piece) for piece in firers)
            shift = total(antitank.modifiers(position, battle, firers, stack))
            lost = sum(antitank.steps_lost(position, factors, die + shift) for die in range(1, 7))
            notes.append(
                f"Antitank Fire of {factors} at {hex}: {lost / 6:.1f} steps lost on average."
            )
    return notes


def _columns(
    position: Position, battle: Battle, plain: odds.Odds, ours: Snafus, theirs: Snafus
) -> dict[tuple[int, int], float]:
    """The chance of each column and dice modifier. A Snafu touches only its own side's strength
    and shifts, and only the attacker's touches the dice, so the sides are worked out apart."""
    attack, defence, replace = battle.attack, battle.defence, msgspec.structs.replace
    attacks = [
        (odds.odds(position, replace(battle, attack=replace(attack, snafu=mine))), p)
        for mine, p in ours.items()
    ]
    defences = [
        (odds.odds(position, replace(battle, defence=replace(defence, snafu=his))), q)
        for his, q in theirs.items()
    ]
    columns: dict[tuple[int, int], float] = defaultdict(float)
    for (mine, p), (his, q) in product(attacks, defences):
        base = odds.column_for(position, mine.attack, his.defence)
        shift = total(mine.shifts) + total(his.shifts) - total(plain.shifts)
        columns[odds.shifted(position, base, shift), total(mine.modifiers)] += p * q
    return columns


def _combat(position: Position, original: Battle) -> Forecast | None:
    battle = msgspec.msgpack.decode(msgspec.msgpack.encode(original), type=Battle)
    _foresee(position, battle)
    if not (position.pieces(battle.attack.units) and position.pieces(battle.defence.units)):
        return None
    plain, notes = odds.odds(position, battle), _antitank_notes(position, battle)
    ours, theirs = (_snafus(position, battle, side) for side in (battle.side, other(battle.side)))
    kinds: dict[tuple[str, Tone], float] = dict.fromkeys(_OUTCOMES, 0.0)
    for (column, shift), p in _columns(position, battle, plain, ours, theirs).items():
        for pips, q in _totals(2).items():
            kinds[_outcome(odds.result(position, column, pips + shift))] += p * q
    base, final = (odds.column_name(position, c) for c in (plain.base, plain.column))
    notes.insert(0, f"Strength {plain.attack} to {plain.defence} is {base}; after shifts, {final}.")
    if battle.stage in _BEFORE_SNAFU:
        risks = (
            f"{SIDE_NAMES[s]} {max(1 - each.get('-', 0), 0):.0%}"
            for s, each in ((battle.side, ours), (other(battle.side), theirs))
        )
        notes.append(
            f"The chances allow for Snafus ({', '.join(risks)}), but not for Antitank Fire."
        )
    blind = battle.stage in _BEFORE_SNAFU and bool(position.state.unseen)
    notes += ["Only the top of each enemy stack is counted (1.2)."] * (
        blind and battle.stage in _BEFORE_SNAFU[:2]
    )
    shifts = [Modifier(s.value, f"Column: {s.reason}", s.rule) for s in plain.shifts]
    rolled = [Modifier(m.value, f"Dice: {m.reason}", m.rule) for m in plain.modifiers]
    wins = sum(p for (_, tone), p in kinds.items() if tone == "good")
    return Forecast(
        f"Attack on {', '.join(battle.hexes)}",
        "9.2.5",
        f"{final}, dice {signed(total(plain.modifiers))}: {wins:.0%} to drive them back",
        tuple(Chance(text, p, tone=tone) for (text, tone), p in kinds.items() if p),
        (*shifts, *rolled),
        notes=tuple(notes),
        estimate=blind,
    )


_OUTCOMES: tuple[tuple[str, Tone], ...] = (
    ("Attacker routed", "bad"),
    ("Attacker repulsed", "bad"),
    ("Exchange", "mixed"),
    ("Defender retreats", "good"),
    ("Breakthru", "good"),
)


@cache
def _outcome(code: str) -> tuple[str, Tone]:
    ours, theirs = results.fates(code)
    if ours.hexes:
        return _OUTCOMES[1 - ours.shattered]
    return _OUTCOMES[3 + theirs.shattered] if theirs.hexes else _OUTCOMES[2]


def _hit_chances(chances: dict[int, float]) -> tuple[Chance, ...]:
    return tuple(
        Chance(count(n, "hit") if n else "No effect", p, tone="good" if n else "plain")
        for n, p in sorted(chances.items(), reverse=True)
    )


def _to_hit(position: Position, aim: Barrage | Mission, chances: dict[int, float]) -> str:
    chance = f"{sum(p for made, p in chances.items() if made):.0%} to hit"
    seen = hits.is_seen(position, aim.side, aim.hex, aim.target)
    return chance if seen else f"no such target is seen; {chance} a hidden one"


def of_barrage(position: Position, barrage: Barrage) -> Forecast:
    power, found = bombardment.strength(position, barrage), bombardment.modifiers(position, barrage)
    chances = _rolled(1, found, lambda roll: hits.scored(position, barrage.target, power, roll))
    return Forecast(
        f"Bombard {hits.label(position, barrage.target)}",
        "10.2.2",
        f"Strength {power}: {_to_hit(position, barrage, chances)}",
        _hit_chances(chances),
        _counted(found),
        notes=(position.names(position.pieces(barrage.guns)),),
    )


def gauntlet(position: Position, mission: Mission) -> tuple[float, dict[str, float]]:
    """The chance of interception, and of each SAM result for one unit."""
    found = detection.modifiers(position, mission)
    fighters, caught = bool(fleet.fighters(position, other(mission.side))), 0.0
    fates: dict[str, float] = {}
    for pips, p in _totals(2).items():
        alarm = detection.alarm(position, mission, pips + total(found))
        caught += p * (alarm.intercept and fighters)
        fired = {"-": 1.0}
        if salvo := alarm.salvo:
            fired = _rolled(
                2, salvo.modifiers, lambda roll: detection.sam_result(position, salvo, roll)
            )
        for result, q in fired.items():
            fates[result] = fates.get(result, 0) + p * q
    return caught, fates


def of_mission(position: Position, mission: Mission) -> Forecast | None:
    units = fleet.units(position, mission.units)
    if not units:
        return None
    caught, fates = gauntlet(position, mission)
    radar, sam = detection.exposure(position, mission)
    hurt = sum(p for result, p in fates.items() if result in ("X", "D", "DA"))
    stopped = sum(p for result, p in fates.items() if result in ("X", "A", "DA"))
    notes = [
        f"Radar {radar}, SAMs {sam}: each unit has a {hurt:.0%} risk of losing a step to SAMs."
    ]
    notes += [f"It can be intercepted {caught:.0%} of the time, which is not counted here."] * bool(
        caught
    )
    title, found = flight.objective(position, mission), list[Modifier]()
    if mission.kind == "strike":
        spread = {0: 1.0}
        for air in units:
            spread = _convolved(spread, _strike_by(position, mission, air.id, fates))
        found = flight.strike_modifiers(position, mission, units[0], 0)
        summary, chances = (
            f"{_to_hit(position, mission, spread).capitalize()}; {hurt:.0%} SAM risk a unit",
            _hit_chances(spread),
        )
    else:
        summary = f"{max(1 - stopped, 0):.0%} for each unit to get past the SAMs"
        chances = (
            Chance("Gets through", 1 - stopped, tone="good"),
            Chance("Aborted or lost", stopped, tone="bad"),
        )
    if mission.kind == "transport":
        found = landing.modifiers(position, mission)
        exact = _rolled(2, found, lambda roll: landing.drift(position, roll)).get(0, 0)
        notes.append(
            f"It lands on target {exact:.0%} of the time, and always at a friendly airbase."
        )
    return Forecast(title, "18.4", summary, chances, _counted(found), notes=tuple(notes))


def _strike_by(
    position: Position, mission: Mission, id: str, fates: dict[str, float]
) -> dict[int, float]:
    air, spread = position.state.air[id], dict[int, float]()
    for result, p in fates.items():
        steps = 0 if result in ("X", "A", "DA") else air.steps - (result == "D")
        power = position.air_type(air).strike[-steps] if steps else 0
        found = flight.strike_modifiers(
            position, mission, air, int(result) if result[0] == "+" else 0
        )
        for die in range(1, 7):
            made = hits.scored(position, mission.target, power, die + total(found))
            spread[made] = spread.get(made, 0) + p / 6
    return spread


def _convolved(one: dict[int, float], another: dict[int, float]) -> dict[int, float]:
    both: dict[int, float] = {}
    for (a, p), (b, q) in product(one.items(), another.items()):
        both[a + b] = both.get(a + b, 0) + p * q
    return both


def _release(position: Position) -> Forecast:
    value, found = ghq.terms(position)
    granted = ghq.chance(position)
    chances = (Chance("Released", granted, tone="good"), Chance("Withheld", 1 - granted))
    return Forecast(
        "GHQ Release", "13.2.2", f"Needs {value}: {granted:.0%}", chances, _counted(found)
    )
