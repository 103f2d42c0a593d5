"""Rolling a ground combat, and carrying out its result (9.2.6, 9.3)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sinaiwar.engine.asking import choose, count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier, signed, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import losses
from sinaiwar.games.crisis.canal import bridges, prefab
from sinaiwar.games.crisis.combat import odds
from sinaiwar.games.crisis.combat.advance import advance
from sinaiwar.games.crisis.combat.retreat import Rout, Waylay, retreat
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Battle, Piece

_CLOSE_TERRAIN = ("cultivated", "swamp", "town", "city")


class Fate(NamedTuple):
    steps: int = 0
    hexes: int = 0
    shattered: bool = False
    """Every unit loses the steps, and the enemy steers the retreat."""

    def told(self, who: str) -> str:
        lost = f"loses {count(self.steps, 'step')}{' a unit' * self.shattered}"
        parts = [lost] * bool(self.steps) + [f"retreats {self.hexes}"] * bool(self.hexes)
        return f"{who} {', '.join(parts)}" if parts else ""


_NAMED = {
    "ROUT": (Fate(2, 4, True), Fate()),
    "BKTH": (Fate(), Fate(2, 4, True)),
    "BLAR": (Fate(1, 1), Fate(1)),
    "BLDR": (Fate(1), Fate(1, 1)),
    "EX": (Fate(1), Fate(1)),
    "EX2": (Fate(2), Fate(2)),
}


def fates(code: str) -> tuple[Fate, Fate]:
    """The attacker's and the defender's."""
    if code in _NAMED:
        return _NAMED[code]
    match = re.fullmatch(r"([AD])(\d?)(R?)(\d?)", code)
    assert match, code
    fate = Fate(int(match[2] or 0), int(match[4] or 1) if match[3] else 0)
    return (fate, Fate()) if match[1] == "A" else (Fate(), fate)


def told(code: str) -> str:
    attacker, defender = fates(code)
    return "; ".join(filter(None, (attacker.told("attacker"), defender.told("defender"))))


def _takers(position: Position, units: Sequence[Piece]) -> list[Piece]:
    """9.3: HQs and empty transports lose steps last, and loaded ones only with their loads."""
    standing = [unit for unit in units if unit.hex and position.arm(unit) != "commander"]
    first = [unit for unit in standing if position.arm(unit) not in ("hq", "transport")]
    return first or standing


async def _bleed(play: Play, units: Sequence[Piece], fate: Fate, infantry_first: bool) -> None:
    if fate.shattered:
        struck: list[str] = []
        while wave := [unit for unit in _takers(play, units) if unit.id not in struck]:
            for unit in wave:
                struck.append(unit.id)
                losses.lose_steps(play, unit, fate.steps, "9.3")
        return
    infantry = [unit for unit in units if play.arm(unit) in ("infantry", "garrison")]
    forced = min(fate.steps, 1) if infantry_first and infantry else 0
    await losses.allot(play, forced, lambda: infantry, "9.3")
    await losses.allot(play, fate.steps - forced, lambda: _takers(play, units), "9.3")


def _with_followers(position: Position, units: Sequence[Piece]) -> list[Piece]:
    """Those that cannot attack go back with a stack, unless some of it stood aside."""
    found = []
    for hex, fighters in odds.by_hex(units).items():
        stack = position.at(hex, units[0].side)
        aside = [p for p in stack if p not in fighters and not position.kind(p).defends_only]
        found += [*fighters, *map(position.head, fighters)] if aside else stack
    return list({piece.id: piece for piece in found}.values())


async def resolve(
    play: Play, battle: Battle, waylay: Waylay, party: Sequence[Piece] = ()
) -> tuple[Fate, Fate]:
    """`party` is an ambushed stack, which shares its fate with nobody else in its hex."""
    attackers, defenders = play.pieces(battle.attack.units), play.pieces(battle.defence.units)
    if not attackers or not defenders:
        play.log("No combat is left to roll", "9.2.5", battle.side, hexes=battle.hexes)
        return Fate(), Fate()
    code = await _roll(play, battle)
    side, enemy, (ours, theirs) = battle.side, other(battle.side), fates(code)
    origins, held = list(odds.by_hex(attackers)), list(odds.by_hex(defenders))
    falling_back = party or _with_followers(play, attackers)
    close = any(play.land.terrain[hex] in _CLOSE_TERRAIN for hex in held)
    await _bleed(play, attackers, ours, close)
    await _bleed(play, defenders, theirs, False)
    melee = origins[0] if battle.ambush and origins == held else None
    if ours.hexes:
        steerer = enemy if ours.shattered else side
        await retreat(play, falling_back, Rout(ours.hexes, steerer, waylay))
    if theirs.hexes:
        steerer = side if theirs.shattered else enemy
        await retreat(play, defenders, Rout(theirs.hexes, steerer, waylay, ignoring=melee))
    bridges.settle(play)
    await prefab.launch(play)  # 15.2.2: in time for the advance
    if battle.ambush:
        return ours, theirs
    emptied = play.uses(Variant.FREE_ADVANCE) and not ours.hexes
    if theirs.hexes or emptied:
        await advance(play, attackers, held, waylay)
    elif ours.shattered:
        fighters = [p for p in defenders if not play.kind(p).defends_only]
        await advance(play, fighters, origins, waylay)
    if theirs.shattered:
        await _break_through(play, battle)
    return ours, theirs


async def _roll(play: Play, battle: Battle) -> str:
    chances, dice = odds.odds(play, battle), await roll(2)
    code = odds.result(play, chances.column, sum(dice) + total(chances.modifiers))
    base, final = (odds.column_name(play, column) for column in (chances.base, chances.column))
    moved = ", ".join(f"{shift.reason} {signed(shift.value)}" for shift in chances.shifts)
    detail = f"{chances.attack} to {chances.defence} is {base}" + f"; {moved}" * bool(moved)
    origin = where(play.pieces(battle.attack.units)[0])
    chart = play.charts["combat"]
    column = chart.table.columns[chances.column].id
    read = chart.rolled(sum(dice) + total(chances.modifiers), column)
    play.log(
        f"Attack on {', '.join(battle.hexes)} at {final}: {code}, {told(code)}", "9.2.6",
        battle.side, hexes=[origin, *battle.hexes], dice=dice, modifiers=chances.modifiers,
        detail=detail, kind="combat", cells=[read],
    )  # fmt: skip
    _cite(play, battle, chances.shifts + chances.modifiers)
    return code


def _cite(play: Play, battle: Battle, counted: Sequence[Modifier]) -> None:
    forces = (battle.attack, battle.defence)
    play.clerk.cite("9.2.5", "9.3", *(each.rule for each in counted))
    play.clerk.cite(*["9.4"] * any(each.rule == "9.4.1" for each in counted))
    play.clerk.cite(*["4.0"] * any(force.uncommanded for force in forces))
    play.clerk.cite(*["7.0"] * any(force.unsupplied for force in forces))


async def _break_through(play: Play, battle: Battle) -> None:
    """9.3.3."""
    stacks = odds.by_hex(play.pieces(battle.attack.units))
    hexes = sorted(stacks, key=lambda hex: -sum(map(play.combat, stacks[hex])))
    play.state.breakthroughs += 1
    for hq in play.pieces([battle.attack.hq, battle.defence.hq]):
        hq.dispatches = True
        play.log(f"{play.name(hq)} gets a Breakthru marker", "9.3.3", hq.side)
    if hexes:
        options = [
            Option("mark", None, hex, label=f"The stack in {hex}", manner="pick") for hex in hexes
        ]
        prompt = "Which stack gets the Breakthru marker?"
        hex = (await choose(battle.side, "breakthru", prompt, "9.3.3", options, hexes=hexes)).hex
        for piece in _with_followers(play, stacks[hex or ""]):
            piece.exploits = True
        play.log(f"The stack in {hex} has broken through", "9.3.3", battle.side, hexes=[hex])
