"""The Player Displays under the simplified air rules (VoT 5.1)."""

from msgspec import structs

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    GAP,
    HALF,
    HALVES,
    LEFT,
    ROW,
    SIDE_COLOURS,
    TOP,
    WIDTH,
    chart_box,
    foot,
)
from sinaiwar.games.valley.air.simplified import ASSUMED_LEVEL
from sinaiwar.games.valley.air.tasking import FIRST_DAY
from sinaiwar.games.valley.display import player_boxes
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import ARAB, ISRAELI

_NOTE_HEIGHT = 34


def display(position: Position, front: str, side: str) -> Board:
    left, right = HALVES.values()
    boxes = [
        player_boxes.air_points(position, front, side, (left, TOP, HALF, ROW)),
        player_boxes.stores(position, front, side, (right, TOP, HALF, ROW)),
    ]
    if side == ISRAELI:
        top = TOP + ROW + GAP
        cells = (Cell(player_boxes.emphasis(position)),)
        rect, note = (left, top, HALF, ROW), "rolled each turn · VoT 5.1"
        boxes.append(Box("split", "Emphasis", rect, SIDE_COLOURS[side], cells=cells, note=note))
        boxes.append(player_boxes.sam_controls(position, front, (right, top, HALF, ROW)))
    boxes.append(_chart(position, front, side, foot(boxes)))
    if side == ARAB and position.scenario.fronts[front].reserves:
        boxes.append(player_boxes.reserves(position, front, foot(boxes)))
    return player_boxes.display(position, front, side, boxes)


def _column(position: Position, front: str, side: str) -> str | None:
    state = position.state
    if side == ARAB:
        return front
    if state.emphasis is None:
        return None
    first = "first_" * (state.day_of_october == FIRST_DAY)
    return first + ("main" if front == state.emphasis else "lesser")


def _chart(position: Position, front: str, side: str, top: int) -> Box:
    column, air = _column(position, front, side), position.charts["air"]
    box = chart_box(position.charts["air-points"], (LEFT, top, WIDTH), column=column)
    level = next(each.label for each in air.table.columns if each.id == ASSUMED_LEVEL)
    line = f"Wherever a rule asks for the A/S level, it is {level}."
    rect = (LEFT, top, WIDTH, box.rect[3] + _NOTE_HEIGHT)
    return structs.replace(box, id="air-points-chart", rect=rect, lines=(line,))
