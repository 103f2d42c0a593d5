"""Who goes first, and the alternation of Activations (BCS 2.0, 2.5, VoT 1.3, 1.6)."""

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.valley.activation import phases, selection, tempo
from sinaiwar.games.valley.position import SIDE_NAMES, Play
from sinaiwar.games.valley.state import ARAB, ISRAELI, Task

GOLAN_FIRST = range(1, 4)
_AIR_TASKS = ("tasking", "reveal", "missions", "review", "fly_in")


async def order_fronts(play: Play, task: Task) -> bool:
    prompt, routine = "Which Front should be played first?", "Which Front to play first"
    first, dice = await _agree(play, "front_order", prompt, "VoT 1.3", routine)
    play.log(f"The {first.title()} Front is played first", "VoT 1.3", dice=dice)
    _put_first(play, first, ("activations",))
    return True


async def order_air_phases(play: Play, task: Task) -> bool:
    prompt = "Which Front should have its Air Phase first?"
    routine = "Which Front has its Air Phase first"
    first, dice = await _agree(play, "air_order", prompt, "VoT 1.6", routine)
    play.log(f"The {first.title()} Front has its Air Phase first", "VoT 1.6", dice=dice)
    _put_first(play, first, _AIR_TASKS)
    return True


async def _agree(
    play: Play, topic: str, prompt: str, rule: str, routine: str
) -> tuple[str, tuple[int, ...]]:
    """VoT 1.3: the Front that both players name, or else the one that a die gives."""
    fronts, wishes = sorted(play.state.fronts), set()
    options = tuple(Option(front, label=f"{front.title()} first") for front in fronts)
    for side in SIDES:
        decision = Decision(side, topic, prompt, rule, options, default=options[0], routine=routine)
        wishes.add((await ask(decision)).verb)
    if len(wishes) == 1:
        return wishes.pop(), ()
    dice = await roll()
    return "golan" if dice[0] in GOLAN_FIRST else "sinai", dice


def _put_first(play: Play, front: str, names: tuple[str, ...]) -> None:
    agenda = play.state.agenda
    places = [index for index, task in enumerate(agenda) if task.name in names]
    tasks = sorted((agenda[index] for index in places), key=lambda task: task.front != front)
    for index, task in zip(places, tasks, strict=True):
        agenda[index] = task


async def first_player(play: Play, task: Task) -> bool:
    front, there = play.state.fronts[task.front], play.on_front(task.front)
    if selection.shares_cup(play):  # the chits say who goes first
        return True
    if play.state.turn == 1:
        front.to_act = play.scenario.fronts[task.front].first_player
        play.log(f"The {SIDE_NAMES[front.to_act]}s go first{there}", "BCS 1.0g", front.to_act)
        return True
    israeli, arab = await roll(2), await roll(2)
    detail = f"Israeli {sum(israeli)}, Arab {sum(arab)}"
    if sum(israeli) == sum(arab):
        text = f"The roll for First Player{there} is tied"
        play.log(text, "BCS 2.0", detail=detail, dice=israeli + arab)
        return False
    front.to_act = ISRAELI if sum(israeli) > sum(arab) else ARAB
    play.log(
        f"The {SIDE_NAMES[front.to_act]}s go first{there}",
        "BCS 2.0",
        front.to_act,
        detail=detail,
        dice=israeli + arab,
    )
    return True


async def smoothing(play: Play, task: Task) -> bool:
    selection.fill_smoothing_cup(play, task.front)
    return True


async def activations(play: Play, task: Task) -> bool:
    if play.state.activation:
        await phases.step(play)
        return False
    front = play.state.fronts[task.front]
    side = front.to_act or ARAB
    if not selection.ready(play, task.front):  # BCS 2.5j
        front.to_act = front.smoothing = None
        return True
    if not selection.ready(play, task.front, side):
        if side == ISRAELI and (eager := tempo.candidates(play, task.front)):
            await tempo.attempt(play, eager)
        front.to_act = other(side)
        return False
    again = await selection.draw_smoothing_chit(play, task.front, side)
    formation = await selection.select(play, task.front, side)
    phases.start(play, formation)
    front.to_act = formation.side if again else other(formation.side)
    return False
