"""The Israeli aircraft that the Golan Front takes (18.1.2)."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import ceil

from sinaiwar.engine.asking import confirm
from sinaiwar.engine.decisions import Decision, Draft, Plan, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier, Refusal, signed
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import ISRAELI, Air, Task

BOARD = "air"
HOME, AWAY = f"{ISRAELI}/ready1", f"{ISRAELI}/golan"
LAST_BAD_DAY = 7
MAINSTAY_SHARE = Fraction(2, 3)


def _classes(position: Position) -> tuple[list[Air], list[Air]]:
    """The combat units in Ready 1, and the helicopters and transports."""
    ready = fleet.in_box(position, ISRAELI, "ready1")
    lifters = [air for air in ready if position.air_type(air).lift]
    return [air for air in ready if air not in lifters], lifters


def _set_aside(position: Position, combat: Sequence[Air]) -> list[Air]:
    """The best unit of each mainstay type; or, for a type that has none ready, any other."""
    types = [id for id, type in position.roster.aircraft.items() if type.mainstay]
    alike = ([air for air in combat if air.type == type] for type in types)
    best = [max(each, key=lambda air: air.steps) for each in alike if each]
    others = [air for air in combat if air not in best]
    others.sort(key=lambda air: (position.air_type(air).mainstay, fleet.is_damaged(position, air)))
    return best + others[: len(types) - len(best)]


def _quotas(position: Position, share: Fraction) -> tuple[int, int, int]:
    """Combat units, the mainstays among them, and lifters."""
    combat, lifters = _classes(position)
    free = [air for air in combat if air not in _set_aside(position, combat)]
    wanted = min(int(len(combat) * share), len(free))
    mainstays = sum(position.air_type(air).mainstay for air in free)
    return wanted, min(ceil(wanted * MAINSTAY_SHARE), mainstays), int(len(lifters) * share)


def propose(position: Position, share: Fraction) -> Plan:
    """It sends what the Suez Front would miss least."""
    (combat, lifters), (wanted, mainstays, lifts) = _classes(position), _quotas(position, share)
    free = [air for air in combat if air not in _set_aside(position, combat)]
    free.sort(key=lambda air: (fleet.is_damaged(position, air), position.air_type(air).combat[0]))
    sent = [air for air in free if position.air_type(air).mainstay][:mainstays]
    sent += [air for air in free if air not in sent][: wanted - len(sent)]
    sent += sorted(lifters, key=lambda air: fleet.rating(position, air, "lift"))[:lifts]
    home = (air.id for air in (*combat, *lifters) if air not in sent)
    return (HOME, tuple(home)), (AWAY, tuple(air.id for air in sent))


def check(position: Position, share: Fraction, plan: Plan) -> list[Refusal]:
    (combat, lifters), (wanted, mainstays, lifts) = _classes(position), _quotas(position, share)
    placed = sorted(id for _, ids in plan for id in ids)
    if [box for box, _ in plan] != [HOME, AWAY] or placed != sorted(a.id for a in combat + lifters):
        return [Refusal("Each unit of Ready 1 stays there or goes to the Golan", "18.1.2")]
    sent = [air for air in combat if air.id in plan[1][1]]
    home, faults = [air for air in combat if air not in sent], []
    if len(sent) != wanted:
        faults.append(f"Send {wanted} combat units, not {len(sent)}")
    if (flown := len(plan[1][1]) - len(sent)) != lifts:
        faults.append(f"Send {lifts} of the helicopters and transports, not {flown}")
    if sum(position.air_type(air).mainstay for air in sent) < mainstays:
        faults.append(f"At least {mainstays} must be Phantoms or Skyhawks")
    aside = _set_aside(position, combat)
    for kept in aside:
        type = position.air_type(kept)
        if type.mainstay and not any(a.type == kept.type and a.steps >= kept.steps for a in home):
            faults.append(f"Your best {type.name} unit must stay")
    for air in sent:
        whole = sum(a.type == air.type and not fleet.is_damaged(position, a) for a in home)
        if fleet.is_damaged(position, air) and whole > sum(a.type == air.type for a in aside):
            faults.append(f"Undamaged {position.air_type(air).name} units go before damaged ones")
    return [Refusal(fault, "18.1.2") for fault in dict.fromkeys(faults)]


def arrange(position: Position, plan: Plan) -> None:
    for air in fleet.units(position, dict(plan).get(AWAY, ())):
        air.box = "golan"


async def _modifier(play: Play) -> Modifier:
    calendar, state = play.charts["calendar"], play.state
    value = calendar.number(calendar.row_for(play.october).id, "golan")
    if state.golan_doubled_on == state.turn:
        return Modifier(2 * value, "The day's modifier, doubled", "18.1.2")
    half = int(value / 2)
    answers = (f"Halve it to {signed(half)}, and double tomorrow's", f"Roll at {signed(value)}")
    if await confirm(
        ISRAELI, "golan_modifier", "Rolling for the Golan Front's share of your aircraft", "18.1.2",
        answers, suggest=False, hint="A low roll sends more.", routine="Halving the Golan modifier",
    ):  # fmt: skip
        state.golan_doubled_on = state.turn + 2
        return Modifier(half, "The day's modifier, halved", "18.1.2")
    return Modifier(value, "The day's modifier", "18.1.2")


async def commit(play: Play, task: Task) -> bool:
    modifier, dice, chart = await _modifier(play), await roll(2), play.charts["golan"]
    share = Fraction(chart.row_for(sum(dice) + modifier.value).cells[0])
    text = f"The Golan Front takes {share or 'none'} of Ready 1"
    cells = [chart.rolled(sum(dice) + modifier.value)]
    play.log(text, "18.1.2", ISRAELI, dice=dice, modifiers=[modifier], cells=cells)
    proposal = propose(play, share)
    if not proposal[1][1]:
        return True
    draft = Draft(proposal, "Send these", BOARD)
    option = draft.commit(proposal)
    decision = Decision(
        ISRAELI, "golan", f"Send {len(proposal[1][1])} units to the Golan Front", "18.1.2",
        (option,), "Drag units between Ready 1 and Golan Front.", option,
        board=BOARD, routine="Units for the Golan Front", draft=draft,
    )  # fmt: skip
    arrange(play, (await ask(decision, check=partial(check, play, share))).plan or ())
    sent = fleet.in_box(play, ISRAELI, "golan")
    play.log(f"To the Golan: {fleet.names(play, sent)}", "18.1.2", ISRAELI)
    for air in sent:
        test = "golan_loss" if play.october > LAST_BAD_DAY else "early_golan_loss"
        hit, dice = await play.test(test)
        if hit:
            text = f"{play.air_name(air)} is hit over the Golan"
            play.log(text, "18.1.1", ISRAELI, dice=dice, cells=play.tested(test))
            fleet.damage(play, air, 1, "18.1.1")
    return True
