"""The Formation chits and the cups that they are drawn from (BCS 2.5k to 2.5n)."""

from collections.abc import Iterable

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Box, Cell
from sinaiwar.engine.layout import (
    AMBER,
    BROWN,
    GAP,
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    SLATE,
    TOP,
    WIDTH,
    foot,
    levelled,
    tray,
)
from sinaiwar.engine.scene import Counter
from sinaiwar.games.valley.activation.selection import ready, shares_cup, uses_chits
from sinaiwar.games.valley.data.roster import hq_id
from sinaiwar.games.valley.display.faces import marker
from sinaiwar.games.valley.display.printing import chit_face
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import Formation, Smoothing

_HAND_WIDTH = 400


def cups(position: Position, front: str) -> list[Box]:
    state, row = position.state.fronts[front], list[Box]()
    if state.drawn:
        hand = Cell(_chits(position, (position.state.formations[id] for id in state.drawn)))
        row.append(
            tray("drawn", "Chits drawn", (LEFT, TOP, _HAND_WIDTH), AMBER, [hand], "BCS 2.5m")
        )
    if shares_cup(position):
        taken = (_HAND_WIDTH + GAP) * len(row)
        row.append(_cup(position, front, None, (LEFT + taken, TOP, WIDTH - taken)))
    elif uses_chits(position):
        row += [_cup(position, front, side, (left, TOP, HALF)) for side, left in HALVES.items()]
    boxes = levelled(row)
    if state.smoothing:
        boxes.append(_smoothing(state.smoothing, foot(boxes)))
    return boxes


def _chits(position: Position, formations: Iterable[Formation]) -> tuple[Counter, ...]:
    """A chit has its HQ's id, so that a click on either chooses the Formation."""
    components = position.theatre.components
    return tuple(
        Counter(hq_id(f.id), f.side, chit_face(components, f.id), f"Chit of {position.title(f)}")
        for f in formations
    )


def _cup(position: Position, front: str, side: str | None, corner: tuple[int, int, int]) -> Box:
    state = position.state
    out = {*state.fronts[front].drawn, state.activation.formation if state.activation else ""}
    chits = _chits(position, (f for f in ready(position, front, side) if f.id not in out))
    cells = [Cell(chits)] if chits else []
    note = f"{count(len(chits), 'chit')} yet to activate · BCS 2.5k"
    if side is None:
        return tray("cup", "The cup", corner, BROWN, cells, note)
    title = f"{SIDE_NAMES[side]} {'cup' if position.uses(Variant.OWN_CUPS) else 'chits'}"
    return tray(f"{side}-cup", title, corner, SIDE_COLOURS[side], cells, note)


def _smoothing(cup: Smoothing, top: int) -> Box:
    one = marker("Activate", 1, SLATE, "One Formation activates")
    two = marker("Activate", 2, AMBER, "Two Formations activate in a row")
    chits = (two,) * cup.twos + (one,) * cup.ones
    note = "a 2 was drawn: another Formation is to come · " * cup.again + "BCS 2.5n"
    title, corner = f"{SIDE_NAMES[cup.side]} smoothing cup", (LEFT, top, WIDTH)
    cells = [Cell(chits)] if chits else []
    return tray("smoothing", title, corner, SIDE_COLOURS[cup.side], cells, note, size=54)
