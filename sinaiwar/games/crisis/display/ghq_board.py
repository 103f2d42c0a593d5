"""The Egyptian GHQ Reserve Display (13.2)."""

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    BROWN,
    GAP,
    GREY,
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    TOP,
    WIDTH,
    board,
    foot,
    text_box,
)
from sinaiwar.engine.reasons import signed, total
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.data.scenario import GhqBox
from sinaiwar.games.crisis.display.common import counters, either, now
from sinaiwar.games.crisis.forces import ghq
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI

_HEIGHT = 164


def ghq_display(position: Position) -> Board:
    boxes = [text_box("release", "Release", (LEFT, TOP, WIDTH), BROWN, _terms(position), "13.2.2")]
    top, lefts = foot(boxes), list(HALVES.values())
    for at, box in enumerate(position.schedule.ghq):
        row, column = divmod(at, len(lefts))
        boxes.append(_box(position, box, lefts[column], top + row * (_HEIGHT + GAP)))
    return board("ghq", "GHQ Reserve", "GHQ Reserve Display", now(position), boxes)


def _terms(position: Position) -> list[str]:
    value, modifiers = ghq.terms(position)
    needed = value - total(modifiers)
    ways = sum(a + b >= needed for a in range(1, 7) for b in range(1, 7))
    added = "".join(f" {each.reason}: {signed(each.value)}." for each in modifiers)
    movement = position.state.movement
    tried = bool(movement and movement.side == ARAB and movement.release_tried)
    return [
        f"The Release Value is {value}.{added} Two dice must show {needed} or more, which is a"
        f" chance of {ways / 36:.0%}.",
        "Egypt may ask for one box in each of its Movement Phases"
        + (", and has asked in this one." if tried else ".")
        + " Released units come on whenever Egypt likes.",
    ]


def _restrictions(position: Position, box: GhqBox) -> str:
    parts = []
    if box.released:
        parts.append(f"Needs no roll from {calendar.turn_name(box.released)}.")
    if box.earliest > 1:
        parts.append(f"Not before {calendar.turn_name(box.earliest)}.")
    if box.delay:
        parts.append(f"Arrives {count(box.delay, 'turn')} after its release.")
    if box.after_crossing:
        parts.append("Only once Israel has crossed the Canal.")
    if box.costly:
        cost = points.worth(position, "palace_guard", ISRAELI)
        parts.append(f"Each brigade that enters gives Israel {cost} VP.")
    if box.entries:
        parts.append(f"Enters only at {either(box.entries)}.")
    return " ".join(parts)


def _box(position: Position, box: GhqBox, left: int, top: int) -> Box:
    state = position.state
    found = filter(None, map(state.pieces.get, box.units))
    pieces = [piece for piece in found if piece.place in ("ghq", "due")]
    turn = state.released.get(box.box)
    if turn is not None:
        note = "Released" + (f" on {calendar.turn_name(turn)}" if turn else "")
    elif pieces:
        note = "Not released" + ("" if ghq.may_try(position, box) else "; cannot be asked for yet")
    else:
        note = "Already in play"
    rules = _restrictions(position, box)
    cells = (Cell(counters(position, pieces), state="plain" if turn is None else "lit"),)
    return Box(
        f"ghq/{box.box}",
        f"Box {box.box}" if len(box.box) == 1 else box.box,
        (left, top, HALF, _HEIGHT),
        SIDE_COLOURS[ARAB] if pieces else GREY,
        cells=cells if pieces else (),
        lines=(rules or "No restrictions.",) if pieces else ("All its units have left.",),
        note=note,
    )
