"""The sequence of play (3), kept in the state as an agenda."""

from collections.abc import Awaitable, Callable

from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive.attack import shrike
from sinaiwar.games.elusive.data.scenario import BANDS
from sinaiwar.games.elusive.defences import acquisition, radars
from sinaiwar.games.elusive.flights import fuel
from sinaiwar.games.elusive.movement import initiative, move
from sinaiwar.games.elusive.planning import (
    air,
    garrison,
    ground,
    muster,
    objectives,
    warning,
    zones,
)
from sinaiwar.games.elusive.position import Play, Position
from sinaiwar.games.elusive.sensing import detection, jamming
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Raid, State, Step
from sinaiwar.games.elusive.turn import admin, events, sealing
from sinaiwar.games.elusive.victory import campaign, ending, score

Procedure = Callable[[Play, str], Awaitable[bool]]
"""Does one small part of a step for a side, and says whether the step is complete."""

BEFORE = ("Ground Plan", "Raid Plan", "Early Warning", "Air Deployment", "Radar")
TURN = (
    "Events", "Jamming", "Detection", "Movement", "Fuel", "SAM Location", "Track", "Acquisition",
    "Admin",
)  # fmt: skip
_PHASES = {
    "garrison": "Ground Plan", "muster": "Raid Plan", "sortie": "Raid Plan",
    "warning": "Early Warning", "radars": "Radar", "events": "Events", "jamming": "Jamming",
    "detection": "Detection", "initiative": "Movement", "fuel": "Fuel", "location": "SAM Location",
    "track": "Track", "aim": "Acquisition", "upkeep": "Admin", "wind_up": "Victory",
}  # fmt: skip


def first_state(position: Position) -> State:
    state, scenario = position.state, position.scenario
    garrison.print_the_map(position)
    for side in SIDES:
        purchase = scenario.force(side).purchase
        state.commands[side].points = purchase.points if purchase else 0
    sides = position.defender, other(position.defender)
    state.agenda = [Step("targets")]
    state.agenda += [Step(name, side) for name in ("garrison", "dig_in") for side in sides]
    state.agenda += [Step("day")] if scenario.campaign else [Step("raid")]
    state.phase = BEFORE[0]
    return state


def _push(play: Play, *steps: Step) -> None:
    """They come straight after the step in hand."""
    play.state.agenda[1:1] = steps


async def _targets(play: Play, side: str) -> bool:
    """Open targets are rolled first, since a scenario may site the defences by them."""
    play.clerk.cite("3", "3.1", "28", "28.3")
    for side in () if play.scenario.campaign else SIDES:
        for line, order in enumerate(play.force(side).raids):
            raid = Raid(line)
            play.state.commands[side].raids.append(raid)
            if order.open_target:
                await objectives.roll_for(play, side, raid)
    return True


async def _garrison(play: Play, side: str) -> bool:
    if not play.state.day:
        garrison.propose(play, side, await zones.chance())
    if ground.has_a_plan(play, side):
        _push(play, Step("ground", side))
    return True


async def _dig_in(play: Play, side: str) -> bool:
    garrison.commit(play, side, await zones.chance())
    play.clerk.reveal()
    return True


async def _muster(play: Play, side: str) -> bool:
    force, raids = play.force(side), play.state.commands[side].raids
    if not raids:
        play.state.phase = "Air Deployment"
    for raid in raids:
        if play.scenario.campaign or not force.raids[raid.order].open_target:
            await objectives.roll_for(play, side, raid)
        await objectives.pick_targets(play, side, raid)
    objectives.bind_sites(play, side)
    for number, raid in enumerate(raids):
        await muster.raise_flights(play, side, force.raids[raid.order].flights, number)
    await muster.raise_flights(play, side, force.flights)
    muster.propose(play, side, await zones.chance())
    play.clerk.cite(*["8.36"] * (len(raids) > 1), *["8.35"] * any(len(r.path) > 3 for r in raids))
    _push(play, *[Step("plan", side)] * bool(play.flights(side) or force.purchase))
    return True


async def _day(play: Play, side: str) -> bool:
    assert play.scenario.campaign
    raids = range(play.scenario.campaign.raids_a_day)
    planning = [Step("sortie"), Step("muster", ISRAELI), Step("shelve")]
    _push(
        play,
        *(step for _ in raids for step in planning),
        Step("schedule"),
        *(Step("raid") for _ in raids),
        Step("night"),
    )
    return True


async def _sortie(play: Play, side: str) -> bool:
    play.state.commands[ISRAELI].raids = [await campaign.pick_raid(play)]
    return True


async def _raid(play: Play, side: str) -> bool:
    state, scenario = play.state, play.scenario
    state.haze = BANDS.index(scenario.haze) if scenario.haze else -1
    state.clouds = [BANDS.index(scenario.cloud_above)] if scenario.cloud_above else []
    if scenario.campaign:
        campaign.unshelve(play)
    steps = [Step("muster", ISRAELI)] * (not scenario.campaign)
    steps += [Step("warning")] * scenario.early_warning
    steps += [Step("commit", ISRAELI), Step("muster", ARAB), Step("commit", ARAB), Step("radars")]
    _push(play, *steps, Step("admin", ARAB), Step("admin", ISRAELI), Step("turn"))
    return True


async def _radars(play: Play, side: str) -> bool:
    warning.bring_on_due(play)
    for command in play.state.commands.values():
        command.unveiled.append("air")
    play.clerk.reveal()
    return True


async def _turn(play: Play, side: str) -> bool:
    play.state.turn += 1
    play.log(f"Turn {play.state.turn}", "3.2", kind="heading")
    names = ("events", "jamming", "detection", "initiative", "move", "fuel", "location", "track")
    _push(play, *map(Step, names), Step("aim"))
    return True


async def _move(play: Play, side: str) -> bool:
    if not await initiative.step(play):
        if play.state.move and play.state.move.auto:
            await move.step(play, play.state.move)
        return False
    await initiative.close_phase(play)
    return True


async def _aim(play: Play, side: str) -> bool:
    """Whoever moved last goes first, and the other then does all he has to at one sitting."""
    first = play.state.last_mover or ISRAELI
    steps = []
    for each in (first, other(first)):
        acquisition.open_phase(play, each)
        steps += [Step("acquire", each)] * acquisition.could_matter(play, each)
    _push(play, *steps, Step("upkeep", steps[-1].side if steps else first))
    return True


async def _upkeep(play: Play, seated: str) -> bool:
    """The player who has the seat keeps it, which spares a hand-over."""
    await shrike.resolve_pre_emptive(play)
    await admin.open_phase(play)
    stops = [Step("admin", seated), Step("admin", other(seated))]
    _push(play, *stops * (not ending.is_over(play)), Step("next"))
    return True


async def _admin(play: Play, side: str) -> bool:
    force = play.force(side)
    idle = not (force.flights or force.raids or force.purchase or ground.has_a_plan(play, side))
    if not (idle or await admin.step(play, side)):
        return False
    if [step.name for step in play.state.agenda[1:2]] != ["admin"]:
        _push(play, Step("unseal"))
    return True


async def _next(play: Play, side: str) -> bool:
    admin.close_turn(play)
    if ending.is_over(play):
        _push(play, Step("wind_up"))
    else:
        warning.bring_on_due(play)
        _push(play, Step("turn"))
    return True


async def _wind_up(play: Play, side: str) -> bool:
    await ending.wind_up(play)
    if not play.scenario.campaign:
        _push(play, Step("verdict"))
    elif play.state.shelved or play.state.day + 1 < len(play.scenario.campaign.days):
        campaign.stand_down(play)
    return True


async def _night(play: Play, side: str) -> bool:
    assert play.scenario.campaign
    await campaign.assess_the_day(play)
    if play.state.day + 1 < len(play.scenario.campaign.days):
        await campaign.refit(play)
        _push(play, Step("garrison", ARAB), Step("dig_in", ARAB), Step("day"))
    else:
        play.clerk.cite("29.6")
        _push(play, Step("verdict"))
    return True


async def _verdict(play: Play, side: str) -> bool:
    await ending.assess_everything(play)
    outcome = play.state.outcome = score.verdict(play)
    play.log(outcome.reason, outcome.rule, kind="heading")
    return True


def _whole(procedure: Callable[[Play], Awaitable[None]]) -> Procedure:
    async def step(play: Play, side: str) -> bool:
        await procedure(play)
        return True

    return step


async def _commit(play: Play, side: str) -> bool:
    await warning.commit(play, side)
    return True


async def _shelve(play: Play, side: str) -> bool:
    campaign.shelve(play)
    return True


_STEPS: dict[str, Procedure] = {
    "targets": _targets,
    "garrison": _garrison,
    "ground": ground.step,
    "dig_in": _dig_in,
    "day": _day,
    "sortie": _sortie,
    "shelve": _shelve,
    "schedule": _whole(campaign.set_the_order),
    "raid": _raid,
    "muster": _muster,
    "plan": air.step,
    "warning": _whole(warning.roll_warning),
    "commit": _commit,
    "radars": _radars,
    "turn": _turn,
    "events": _whole(events.phase),
    "jamming": _whole(jamming.phase),
    "detection": _whole(detection.phase),
    "initiative": _whole(initiative.open_phase),
    "move": _move,
    "fuel": _whole(fuel.phase),
    "location": _whole(radars.location_phase),
    "track": _whole(detection.track),
    "aim": _aim,
    "acquire": acquisition.step,
    "upkeep": _upkeep,
    "admin": _admin,
    "unseal": _whole(sealing.unseal),
    "next": _next,
    "wind_up": _wind_up,
    "night": _night,
    "verdict": _verdict,
}
STEPS = tuple(_STEPS)
PHASES = (*BEFORE, *TURN, "Victory")


async def step(play: Play) -> None:
    state = play.state
    name, side = state.agenda[0].name, state.agenda[0].side
    state.phase = _PHASES.get(name, state.phase)
    if state.move:
        await move.step(play, state.move)
    elif await _STEPS[name](play, side):
        del state.agenda[0]
