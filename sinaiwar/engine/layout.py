"""The measures, colours and stock boxes that the boards of every game share."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil

from msgspec import structs

from sinaiwar.content.charts import Chart
from sinaiwar.content.provenance import OWNER
from sinaiwar.engine.boards import BOARD_WIDTH, Board, Box, Cell, Table
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Colour, Counter

Rect = tuple[int, int, int, int]

LEFT, TOP, GAP = 50, 100, 14
WIDTH = BOARD_WIDTH - 2 * LEFT
HALF = (WIDTH - GAP) // 2
HALVES = dict(zip(SIDES, (LEFT, LEFT + HALF + GAP), strict=True))
"""Where each side's half of a board begins."""
ROW = 136
"""The height of a box with one row of counters at their largest."""

BROWN, SLATE, GREY = "#6a3a22", "#33383d", "#77736a"
SIDE_COLOURS = dict(zip(SIDES, ("#1f3f66", "#7a4a1c"), strict=True))
AMBER, RED, SKY = "#eab53c", "#962a1e", "#4f97bd"

_HEADER, _PADDING = 30, 13
_CAPTION = 21
_TEXT_LINE, _TEXT_LETTER = 25, 8.3
_TABLE_ROW, _TABLE_LINE, _TABLE_LETTER = 31, 21, 7.4


def board(id: str, tab: str, title: str, subtitle: str, boxes: Sequence[Box]) -> Board:
    return Board(id, tab, title, subtitle, foot(boxes) + 40 - GAP, tuple(boxes))


def foot(boxes: Iterable[Box]) -> int:
    """Where the next box goes, beneath all of these."""
    return max((box.rect[1] + box.rect[3] + GAP for box in boxes), default=TOP)


def levelled(boxes: Sequence[Box]) -> list[Box]:
    """Boxes that stand side by side, all made as tall as the tallest."""
    height = max((box.rect[3] for box in boxes), default=0)
    return [structs.replace(box, rect=(*box.rect[:3], height)) for box in boxes]


def without_tags(counter: Counter) -> Counter:
    """For a crowded tray, where only the steps left are worth their room."""
    if not counter.badges:
        return counter
    return structs.replace(counter, badges=tuple(b for b in counter.badges if b.place == "right"))


def tray(
    id: str,
    title: str,
    corner: tuple[int, int, int],
    colour: Colour,
    cells: Sequence[Cell],
    note: str = "",
    size: int = 62,
) -> Box:
    """A box at `corner` (left, top, width), as tall as counters of this size need.

    The window packs the counters itself, and shrinks them if this guess is short.
    """
    if not cells:
        return text_box(id, title, corner, colour, ["None."], note)
    room, pitch = corner[2] - 2 * _PADDING, size * 1.14
    across = int((room - size) / pitch) + 1
    rows: list[float] = []
    x = float(room)
    for cell in cells:
        count, caption = len(cell.counters), len(cell.label + cell.note)
        width = min(max((min(count, across) - 0.12) * pitch, caption * 6.8), room)
        if x + width > room:
            x = 0
            rows.append(0)
        x += width + size * 0.36
        rows[-1] = max(rows[-1], ceil(count / across) * pitch + (_CAPTION if caption else 0))
    height = _HEADER + _PADDING + ceil(sum(rows)) + 2
    return Box(id, title, (*corner, height), colour, cells=tuple(cells), note=note)


def text_box(
    id: str,
    title: str,
    corner: tuple[int, int, int],
    colour: Colour,
    lines: Sequence[str],
    note: str = "",
) -> Box:
    rows = sum(ceil(len(line) * _TEXT_LETTER / (corner[2] - 2 * _PADDING)) for line in lines)
    height = _HEADER + 2 * _PADDING + rows * _TEXT_LINE + 7 * (len(lines) - 1)
    return Box(id, title, (*corner, height), colour, "text", lines=tuple(lines), note=note)


def table_box(
    id: str, title: str, corner: tuple[int, int, int], colour: Colour, table: Table, note: str = ""
) -> Box:
    height = _HEADER + 6 + (len(table.rows) + bool(table.header)) * _TABLE_ROW
    return Box(id, title, (*corner, height), colour, "table", table=table, note=note)


def prose_box(
    id: str, title: str, corner: tuple[int, int, int], colour: Colour, table: Table, note: str = ""
) -> Box:
    """A table with a `first_width`, made taller for the cells that will run to several lines."""
    room = corner[2] - (table.first_width or 0)
    extra = 0
    for row in table.rows:
        width = room / (len(row) - 1) - 2 * _PADDING
        extra += max(int(len(text) * _TABLE_LETTER / width) for text in row[1:]) * _TABLE_LINE
    box = table_box(id, title, corner, colour, table, note)
    return structs.replace(box, rect=(*corner, box.rect[3] + extra))


def columns(left: int, width: int, *shares: int) -> list[tuple[int, int]]:
    """The left and width of boxes that share a width in these proportions."""
    edges = [left + (width + GAP) * sum(shares[:n]) // sum(shares) for n in range(len(shares) + 1)]
    return [(start, end - start - GAP) for start, end in pairwise(edges)]


def chart_box(
    chart: Chart, corner: tuple[int, int, int], row: str | None = None, column: str | None = None
) -> Box:
    """A chart with its provenance, and with a row or a column lit."""
    file = chart.table
    table = Table(
        (file.heading, *(each.label for each in file.columns)),
        tuple((_figures(each.label), *map(_figures, each.cells)) for each in file.rows),
        next((i for i, each in enumerate(file.rows) if each.id == row), None),
        next((i for i, each in enumerate(file.columns, 1) if each.id == column), None),
    )
    return table_box(file.chart, file.title, corner, BROWN, table, source_of(chart))


def source_of(chart: Chart) -> str:
    table = chart.table
    partly = table.provenance != OWNER and any(row.owned for row in table.rows)
    return f"{table.provenance}{', partly the owner’s' * partly} · {table.rule}"


def _figures(text: str) -> str:
    if text[:1] not in "+-0123456789":
        return text
    return text.replace("-", "−") if "-" in text else text.replace(" to ", "–")


def track(
    id: str, title: str, rect: Rect, labels: Sequence[str], at: int, token: Counter, note: str
) -> Box:
    """A scale with a marker on one of its spaces, or on the last if it has run past them."""
    lit = min(at, len(labels) - 1)
    cells = tuple(
        Cell((token,), state="lit") if i == lit else Cell(label=label)
        for i, label in enumerate(labels)
    )
    return Box(id, title, rect, SIDE_COLOURS[SIDES[0]], "track", cells, note=note)
