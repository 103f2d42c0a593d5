"""Redrawing the Egyptian Command Boundaries, by moving their markers (4.2.1, 4.2.2)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.games.crisis.basics.sectors import last_row
from sinaiwar.games.crisis.ground import column
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.hexes import Hex

NAMES = ("northern", "southern")
SPARE = "spare"
OFFER = Option("redraw", label="Sector boundaries…")


def marker_id(line: int, hex: Hex) -> str:
    """`hex` is where the marker is, or `spare` for one that could be added."""
    return f"boundary/{line}/{hex}"


def markers(position: Position) -> Iterator[tuple[int, Hex]]:
    for line, hexes in enumerate(position.state.boundaries):
        yield from ((line, hex) for hex in (*hexes, SPARE))


def _redrawn(position: Position, id: str, to: Hex | None) -> list[list[Hex]]:
    _, line, old = id.split("/")
    lines = list(position.state.boundaries)
    kept = [h for h in lines[int(line)] if h != old and not (to and column(h) == column(to))]
    lines[int(line)] = sorted([*kept, to] if to else kept)
    return lines


def _in_order(lines: list[list[Hex]]) -> bool:
    """The lines can first cross only in a column where one of them turns."""
    north, south = lines
    turns = {column(hex) for hex in (*north, *south)}
    return bool(north and south) and all(last_row(north, x) <= last_row(south, x) for x in turns)


def places(position: Position, id: str) -> list[Hex]:
    return [hex for hex in position.grid.axial if _in_order(_redrawn(position, id, hex))]


async def redraw(play: Play, option: Option) -> None:
    play.state.redrawing = True


async def step(play: Play) -> None:
    options = [Option("done", label="Keep these boundaries")]
    for line, hex in markers(play):
        id = marker_id(line, hex)
        options.append(Option("lift", id, label=f"Move a {NAMES[line]} marker", manner="step"))
        if hex != SPARE and _in_order(_redrawn(play, id, None)):
            options.append(Option("erase", id, label="Take this marker off"))
    hint = "A line runs east from each marker, below its row. A spare bends it."
    hexes = [line[0] for line in play.state.boundaries]
    choice = await choose(
        ARAB, "boundaries", "Drag the boundary markers", "4.2.2", options, hint=hint, hexes=hexes
    )
    id, to = choice.piece or "", None
    if choice.verb == "done":
        play.state.redrawing = False
        return
    if choice.verb == "lift":
        spots = [Option("lay", id, hex, manner="pick") for hex in places(play, id)]
        to = (await choose(ARAB, "marker", "Where does it go?", "4.2.1", spots, piece=id)).hex
    play.state.boundaries = _redrawn(play, id, to)
    play.clerk.cite("4.2")
    play.log("A Command Boundary is redrawn", "4.2.2", ARAB, hexes=[to], thread="boundary")
