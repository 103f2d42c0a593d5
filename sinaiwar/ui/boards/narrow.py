"""A display set out again on a narrow page, so that it can be read beside the map."""

from collections.abc import Sequence
from math import ceil, inf

from msgspec.structs import replace

from sinaiwar.engine.boards import Board, Box
from sinaiwar.ui.boards.boxes import height_for_text, plan_box
from sinaiwar.ui.boards.packing import bounds
from sinaiwar.ui.boards.paper import HEADER_HEIGHT
from sinaiwar.ui.boards.tables import fitted_table

_MARGIN, _GAP, _TOP = 28, 12, 100
_DEEPEST_SPACE, _NARROWEST_SPACE, _SHALLOWEST = 140, 60, 100
_LONGEST_SUBTITLE, _GREY = 30, "#6f6c64"


def narrowed(board: Board, width: int) -> Board:
    """The boxes run on like words, and each row is stretched across the page."""
    room, rows = width - 2 * _MARGIN, list[list[Box]]()
    subtitle, ordered = board.subtitle, _in_reading_order(board.boxes)
    if len(subtitle) > _LONGEST_SUBTITLE:
        ordered.insert(
            0, Box("subtitle", "Note", (0, 0, room, 0), _GREY, "text", lines=(subtitle,))
        )
        subtitle = ""
    for box in ordered:
        if rows and sum(each.rect[2] + _GAP for each in rows[-1]) + box.rect[2] <= room:
            rows[-1].append(box)
        else:
            rows.append([box])
    boxes, top = list[Box](), _TOP
    for row in rows:
        stretch = (room - _GAP * (len(row) - 1)) / sum(box.rect[2] for box in row)
        widths = [round(box.rect[2] * stretch) for box in row]
        left, height = _MARGIN, max(map(_height_at, row, widths))
        for box, across in zip(row, widths, strict=True):
            boxes.append(replace(box, rect=(left, top, across, height)))
            left += across + _GAP
        top += height + _GAP
    return replace(board, subtitle=subtitle, boxes=tuple(boxes), height=top - _GAP + _MARGIN)


def _in_reading_order(boxes: Sequence[Box]) -> list[Box]:
    """Row by row; but a column for each side stays together, as only its head names the side."""
    columns = {(box.rect[0], box.colour) for box in boxes}
    by_side = len(columns) == len({left for left, _ in columns}) == len({c for _, c in columns})
    return sorted(boxes, key=lambda box: box.rect[:2] if by_side else box.rect[1::-1])


def _height_at(box: Box, width: int) -> int:
    """As much as its contents need. Counters get no more area than they had."""
    if box.layout == "text":
        return HEADER_HEIGHT + ceil(height_for_text(box.lines, width))
    body: float = box.rect[3] - HEADER_HEIGHT
    if box.table:
        body = fitted_table(box.table, width - 2, inf, 17).height + 8
    elif box.layout == "track":
        body = min(body, _DEEPEST_SPACE) * ceil(len(box.cells) * _NARROWEST_SPACE / width)
    else:
        most = HEADER_HEIGHT + ceil(body * max(box.rect[2] / width, 1))
        tried = plan_box(replace(box, rect=(0, 0, width, most), lines=()))
        body = min(max(bounds(tried.cells).bottom() + 2 * _GAP, _SHALLOWEST), most) - HEADER_HEIGHT
    return HEADER_HEIGHT + ceil(body + (height_for_text(box.lines, width) if box.lines else 0))
