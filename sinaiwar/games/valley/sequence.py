"""The sequence of play (BCS 2.0, VoT 1.2k), kept in the state as an agenda of tasks."""

from collections.abc import Awaitable, Callable

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.valley.activation import alternation
from sinaiwar.games.valley.air import missions, simplified, tasking
from sinaiwar.games.valley.display.words import long_day
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI, Task
from sinaiwar.games.valley.turn import (
    assignment,
    ending,
    orders,
    reinforcements,
    replacements,
    sides,
)
from sinaiwar.games.valley.turn.upkeep import upkeep

Procedure = Callable[[Play, Task], Awaitable[bool]]
"""Does one small part of a task, and says whether the task is complete."""


async def _start_turn(play: Play, task: Task) -> bool:
    state = play.state
    play.kept.clear()  # or what is kept by hex would pile up all through the war
    play.theatre.forget()
    fronts = sorted(state.fronts)
    play.log(f"Turn {state.turn}: {long_day(state.day)}", "VoT 1.2k", kind="heading")

    def each(*names: str) -> list[Task]:
        return [Task(name, side, front) for side in SIDES for front in fronts for name in names]

    later = state.turn > 1  # BCS 1.0g: the first turn has no Repls and no Assignment Phase
    agenda = [Task("ceasefire")]
    if simple_air := play.uses(Variant.SIMPLE_AIR):
        agenda.append(Task("air_points"))
    if later:
        agenda += each("roll_repls", "spend_repls")
    for side in SIDES:  # the Israelis first, so that raiders land after them (VoT 3.4)
        if side == ARAB:
            agenda += [Task("reserves", side, front) for front in fronts]
        agenda.append(Task("arrivals", side))
        if later and side == ISRAELI:  # VoT 1.5b: like other Repls, usable on the day they come
            agenda.append(Task("air_repls", side, fronts[0]))
        agenda += [Task("place", side, front) for front in fronts]
    if later:
        agenda += each("assignment")
    if not simple_air:
        agenda.append(Task("split"))
        if len(fronts) > 1:
            agenda.append(Task("order_air"))
    for front in fronts:
        if not simple_air:
            agenda += [Task("tasking", side, front) for side in (ARAB, ISRAELI)]
            agenda += [Task(name, front=front) for name in ("reveal", "missions", "review")]
        agenda.append(Task("fly_in", front=front))
    if play.uses(Variant.ORDERS):  # VoT 1.2h
        agenda += each("orders")
    for front in fronts:
        agenda += [Task("first_player", front=front), Task("smoothing", front=front)]
    if len(fronts) > 1:
        agenda.append(Task("order_fronts"))
    agenda += [Task("activations", front=front) for front in fronts]
    state.agenda += [*agenda, *(Task("truce", side) for side in SIDES), Task("turn_end")]
    return True


_TASKS: dict[str, tuple[str, Procedure]] = {
    "choose_sides": ("Set-up", sides.choose_sides),
    "turn_start": ("Reinforcement", _start_turn),
    "ceasefire": ("Reinforcement", ending.roll_ceasefire),
    "air_points": ("Reinforcement", simplified.roll_air_points),
    "roll_repls": ("Reinforcement", replacements.roll_replacements),
    "spend_repls": ("Reinforcement", replacements.spend_replacements),
    "air_repls": ("Reinforcement", replacements.repair_aircraft),
    "reserves": ("Reinforcement", reinforcements.reserves),
    "arrivals": ("Reinforcement", reinforcements.arrivals),
    "place": ("Reinforcement", reinforcements.place),
    "assignment": ("Assignments", assignment.assignment),
    "split": ("Air", tasking.split),
    "order_air": ("Air", alternation.order_air_phases),
    "tasking": ("Air", tasking.tasking),
    "reveal": ("Air", missions.reveal_missions),
    "missions": ("Air", missions.fly_missions),
    "review": ("Air", missions.review_missions),
    "fly_in": ("Air", reinforcements.fly_in),
    "orders": ("Orders", orders.write_orders),
    "first_player": ("First player", alternation.first_player),
    "smoothing": ("First player", alternation.smoothing),
    "order_fronts": ("First player", alternation.order_fronts),
    "activations": ("Activations", alternation.activations),
    "truce": ("Turn end", ending.truce),
    "turn_end": ("Turn end", ending.end_turn),
}
PHASES = {name: phase for name, (phase, _) in _TASKS.items()}


def phases(position: Position) -> list[str]:
    """Those that this game has, in order."""
    unused = {"Air": position.uses(Variant.SIMPLE_AIR), "Orders": not position.uses(Variant.ORDERS)}
    return [phase for phase in dict.fromkeys(PHASES.values()) if not unused.get(phase)]


async def step(play: Play) -> None:
    agenda = play.state.agenda
    if await _TASKS[agenda[0].name][1](play, agenda[0]):
        del agenda[0]
    await upkeep(play)
