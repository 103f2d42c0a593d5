"""Who goes first, and the alternation of Activations (BCS 2.0, 2.5, VoT 1.3)."""

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.valley.activation import phases, selection, tempo
from sinaiwar.games.valley.position import SIDE_NAMES, Play
from sinaiwar.games.valley.state import ARAB, ISRAELI, Task

GOLAN_FIRST = range(1, 4)


async def order_fronts(play: Play, task: Task) -> bool:
    """VoT 1.3: the players agree on the Front to play first, or a die decides."""
    fronts, wishes = sorted(play.state.fronts), set()
    for side in SIDES:
        options = tuple(Option(front, label=f"{front.title()} first") for front in fronts)
        prompt, routine = "Which Front should be played first?", "Which Front to play first"
        decision = Decision(
            side, "front_order", prompt, "VoT 1.3", options, default=options[0], routine=routine
        )
        wishes.add((await ask(decision)).verb)
    dice = await roll() if len(wishes) > 1 else ()
    first = ("golan" if dice[0] in GOLAN_FIRST else "sinai") if dice else wishes.pop()
    play.log(f"The {first.title()} Front is played first", "VoT 1.3", dice=dice)
    agenda = play.state.agenda
    places = [index for index, item in enumerate(agenda) if item.name == "activations"]
    for index, front in zip(places, sorted(fronts, key=lambda front: front != first), strict=True):
        agenda[index] = Task("activations", front=front)
    return True


async def first_player(play: Play, task: Task) -> bool:
    front = play.state.fronts[task.front]
    if selection.shares_cup(play):  # the chits say who goes first
        return True
    if play.state.turn == 1:
        front.to_act = play.scenario.fronts[task.front].first_player
        play.log(f"The {SIDE_NAMES[front.to_act]}s go first", "BCS 1.0g", front.to_act)
        return True
    israeli, arab = await roll(2), await roll(2)
    detail = f"{task.front.title()}: Israeli {sum(israeli)}, Arab {sum(arab)}"
    if sum(israeli) == sum(arab):
        play.log("The roll for First Player is tied", "BCS 2.0", detail=detail, dice=israeli + arab)
        return False
    front.to_act = ISRAELI if sum(israeli) > sum(arab) else ARAB
    play.log(
        f"The {SIDE_NAMES[front.to_act]}s go first",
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
