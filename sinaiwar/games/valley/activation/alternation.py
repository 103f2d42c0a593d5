"""Who goes first, and the alternation of Activations (BCS 2.0, 2.5, VoT 1.3)."""

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.valley.activation import phases, tempo
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI, Formation, Task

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


def ready(position: Position, front: str, side: str) -> list[Formation]:
    return [formation for formation in position.in_play(front, side) if formation.status != "done"]


async def activations(play: Play, task: Task) -> bool:
    if play.state.activation:
        await phases.step(play)
        return False
    front = play.state.fronts[task.front]
    side = front.to_act or ARAB
    formations = ready(play, task.front, side)
    if not formations and not ready(play, task.front, other(side)):  # BCS 2.5j
        front.to_act = None
        return True
    if formations:
        phases.start(play, await _choose(play, side, formations))
    elif side == ISRAELI and (eager := tempo.candidates(play, task.front)):
        await tempo.attempt(play, eager)
    front.to_act = other(side)
    return False


async def _choose(play: Play, side: str, formations: list[Formation]) -> Formation:
    """BCS 2.5a: there is no passing."""
    options = tuple(
        Option("activate", play.hq(f).id, label=play.title(f), manner="pick") for f in formations
    )
    hexes = tuple(filter(None, (play.hq(formation).hex for formation in formations)))
    hint = "Click its HQ, or its line beside the overview map."
    decision = Decision(
        side, "activate", "Choose a Formation to activate.", "BCS 2.5a", options, hint, hexes=hexes
    )
    return formations[options.index(await ask(decision))]
