"""The sequence of play (3.0), kept in the state as an agenda of tasks."""

from collections.abc import Awaitable, Callable

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.crisis import calendar, deployment
from sinaiwar.games.crisis.air import airlift, golan, maintenance, missions
from sinaiwar.games.crisis.canal import bridges, building, prefab
from sinaiwar.games.crisis.combat import ambush, bombardment, obligations, retreat
from sinaiwar.games.crisis.combat import phase as combat
from sinaiwar.games.crisis.forces import arrivals, breakdown, ghq, new_hqs, replacements
from sinaiwar.games.crisis.movement import boundaries, entering, party, reserves, transports
from sinaiwar.games.crisis.movement import phase as movement
from sinaiwar.games.crisis.position import SIDE_NAMES, Play
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Task
from sinaiwar.games.crisis.victory import places, politics, special, sudden_death

Procedure = Callable[[Play, Task], Awaitable[bool]]
"""Does one small part of a task, and says whether the task is complete."""

PHASES = (
    "Movement",
    "Strike",
    "Bombardment",
    "Ground Combat",
    "Withheld Reserves",
    "Exploitation",
    "End",
)


def _push(play: Play, *tasks: Task) -> None:
    """They come straight after the task in hand."""
    play.state.agenda[1:1] = tasks


def _clear(play: Play, *markers: str, side: str = "") -> None:
    for piece in play.state.pieces.values():
        for marker in markers if side in ("", piece.side) else ():
            setattr(piece, marker, False)


async def _turn(play: Play, task: Task) -> bool:
    state = play.state
    play.log(f"Turn {state.turn}: {calendar.turn_name(state.turn)}", "3.0", kind="heading")
    state.phasing, state.recrossed = "", 0
    for side, army in state.armies.items():
        if army.airlift == state.turn and play.plays("reinforcements"):
            play.log(f"The {politics.POWERS[side]} Airlift begins", "21.1", side)
    tasks = [Task("politics")] * (play.scenario.ceasefire == "rolled")
    tasks += [Task("maintenance"), Task("golan")] * (play.plays("air") and not play.night)
    _push(play, *tasks, Task("initiative"), Task("player_turns"), Task("solidarity"), Task("next"))
    return True


async def _initiative(play: Play, task: Task) -> bool:
    state = play.state
    open = play.scenario.campaign and play.night and not state.initiative
    if open and (cause := politics.initiative_cause(play)):
        state.initiative, state.first_player = True, ISRAELI
        play.log("Israel gains the Initiative", "3.6.1", ISRAELI, detail=cause)
        play.clerk.cite("3.6")
        movement.open(play, ARAB, "initiative")
        play.movement.transport_replaced = True  # 12.1.3 gives one only in a Movement Phase
        replacements.note_the_rested(play, ARAB)
        _push(play, Task("move", ARAB, "Initiative"), Task("settle"))
    return True


async def _player_turns(play: Play, task: Task) -> bool:
    tasks = []
    for side in (play.state.first_player, other(play.state.first_player)):
        by_day = [Task("strike", each, "Strike") for each in (side, other(side))]
        tasks += [
            Task("open", side, "Movement"),
            *by_day * (play.plays("air") and not play.night),
            Task("bombard", side, "Bombardment"),
            Task("engage", side, "Ground Combat"),
            Task("withheld", other(side), "Withheld Reserves"),
            Task("exploit", side, "Exploitation"),
            Task("engage", side, "Exploitation"),
            Task("works", side, "End"),
            Task("build", side, "End"),
            Task("close", side, "End"),
        ]
    _push(play, *tasks)
    return True


async def _open(play: Play, task: Task) -> bool:
    state, side = play.state, task.side
    state.phasing, state.attacks, state.breakthroughs = side, [], 0
    rule = "3.3.1" if side == state.first_player else "3.4"
    play.log(f"{SIDE_NAMES[side]} player-turn", rule, side, kind="heading")
    _clear(play, "hasty", "moved", "refitted", side=side)
    movement.open(play, side, "normal")
    bridges.reset(play, side)
    prefab.complete(play, side)
    transports.resume_towing(play, side)
    if side == ARAB:
        ghq.release_scheduled(play)
        breakdown.rejoin_tanks(play)
    arrivals.open_phase(play, side)
    airlift.open_phase(play, side)
    replacements.receive(play, side)
    replacements.note_the_rested(play, side)
    _push(play, Task("move", side, task.word), Task("settle"))
    return True


async def _move(play: Play, task: Task) -> bool:
    if not await movement.step(play):
        return False
    if play.movement.mode == "normal":
        arrivals.close_phase(play, task.side)
        special.after_movement(play, task.side)
    movement.close(play)
    return True


async def _settle(play: Play, task: Task) -> bool:
    """The end of any phase."""
    await retreat.mend_overstacks(play, ambush.on_the_run)
    _clear(play, "owes", "fought", "antitank_used", "commanded", "shown")
    if (task.name, play.state.phase) != ("settle", "Exploitation"):  # 17.2: two segments, one phase
        _clear(play, "ambushed")
    play.state.claims, play.state.owed, play.state.spent = {}, [], []
    for bridge in play.state.bridges.values():
        bridge.tried = False
    return True


async def _engage(play: Play, task: Task) -> bool:
    ground = task.word == "Ground Combat"
    if ground and play.special("opening_barrage", task.side):
        _clear(play, "fired", side=task.side)
    obligations.fix(play, task.side)
    _push(play, Task("combat", task.side, task.word), Task("disengage", task.side, task.word))
    return True


async def _disengage(play: Play, task: Task) -> bool:
    special.after_combat(play, task.side, exploiting=task.word != "Ground Combat")
    for side in (task.side, other(task.side)):
        await bridges.offer_demolitions(play, side)
    return await _settle(play, task)


async def _withheld(play: Play, task: Task) -> bool:
    _push(play, Task("rearm"))
    if play.state.breakthroughs:
        movers = reserves.released_by_breakthrough(play, task.side)
        movement.open(play, task.side, "withheld", movers)
        _push(play, Task("move", task.side, task.word), Task("settle"))
    return True


async def _rearm(play: Play, task: Task) -> bool:
    _clear(play, "fired", "committed")
    play.clerk.cite("3.3.5")
    return True


async def _exploit(play: Play, task: Task) -> bool:
    if task.side == ARAB:
        breakdown.rejoin_tanks(play)
    movement.open(play, task.side, "exploitation", reserves.exploiters(play, task.side))
    if play.state.breakthroughs or len(list(movement.options(play))) > 1:
        _push(play, Task("move", task.side, task.word), Task("settle"))
    else:
        movement.close(play)
    return True


async def _works(play: Play, task: Task) -> bool:
    building.finish_works(play, task.side)
    return True


_END_ACTS = {
    "build": building.build,
    "abandon": building.abandon,
    "take_up": building.take_up,
    "redraw": boundaries.redraw,
}


async def _build(play: Play, task: Task) -> bool:
    options = [Option("done", label="End the player-turn"), *building.offers(play, task.side)]
    options += [boundaries.OFFER] * (task.side == ARAB and play.plays("restrictions"))
    starts = [option for option in options if option.verb == "build"]
    hint = "To start a bridge, click its equipment and then the far bank." * bool(starts)
    choice = await choose(
        task.side, "building" if starts else "end_phase", "End Phase", "3.3.7", options, hint=hint,
        hexes=[option.hex for option in starts],
        routine="" if starts else "End Phases with no bridge to start",
    )  # fmt: skip
    if choice.verb != "done":
        await _END_ACTS[choice.verb](play, choice)
    return choice.verb == "done"


async def _close(play: Play, task: Task) -> bool:
    await replacements.recover_tanks(play)
    await _settle(play, task)
    _clear(play, "fired", "committed", "exploits", "dispatches")
    places.score_places(play)
    places.score_isolation(play, task.side)
    sudden_death.end_player_turn(play, task.side)
    play.clerk.cite("3.3.7")
    play.clerk.reveal()
    return True


async def _next(play: Play, task: Task) -> bool:
    play.clerk.cite("3.5")
    if not await politics.is_over(play):
        play.state.turn += 1
        _push(play, Task("turn"))
    return True


_TASKS: dict[str, Procedure] = {
    "chits": sudden_death.deal,
    "deploy": deployment.step,
    "turn": _turn,
    "politics": politics.political_step,
    "maintenance": maintenance.maintain,
    "golan": golan.commit,
    "initiative": _initiative,
    "player_turns": _player_turns,
    "open": _open,
    "move": _move,
    "settle": _settle,
    "strike": missions.strike_phase,
    "bombard": bombardment.phase,
    "engage": _engage,
    "combat": combat.step,
    "disengage": _disengage,
    "withheld": _withheld,
    "rearm": _rearm,
    "exploit": _exploit,
    "works": _works,
    "build": _build,
    "close": _close,
    "solidarity": sudden_death.solidarity,
    "next": _next,
}
TASKS = tuple(_TASKS)
_STEPS = {
    "politics": "Political Step",
    "maintenance": "Maintenance",
    "golan": "Maintenance",
    "solidarity": "Turn's end",
    "next": "Turn's end",
}


async def step(play: Play) -> None:
    state = play.state
    task = state.agenda[0]
    if (phase := task.word or _STEPS.get(task.name, state.phase)) != state.phase:
        state.phase, state.claims = phase, {}
    if state.mission:
        await missions.step(play, state.mission)
    elif state.redrawing:
        await boundaries.step(play)
    elif state.movement and state.movement.party:
        await party.step(play)
    elif await _TASKS[task.name](play, task):
        del state.agenda[0]
    if not (state.movement and state.movement.party):
        await _upkeep(play)


async def _upkeep(play: Play) -> None:
    """What the rules make happen at the instant that it can."""
    for hex in sorted(play.stacks[ISRAELI].keys() & play.stacks[ARAB]):
        side = next(s for s in SIDES if all(map(play.infiltrates, play.at(hex, s))) or s == ARAB)
        await ambush.drive_off(play, hex, side)
    entering.clear_bridgeheads(play)
    bridges.settle(play)
    building.check_crews(play)
    await prefab.launch(play)
    if not play.state.israel_crossed and ghq.supplied_across(play):
        play.state.israel_crossed = True
    await new_hqs.follow_the_crossing(play)
    sudden_death.check(play)
