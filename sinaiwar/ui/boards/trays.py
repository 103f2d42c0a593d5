"""Trays, which hold groups of counters, and slots, which hold them in order."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPen

from sinaiwar.engine.boards import Cell
from sinaiwar.ui import theme
from sinaiwar.ui.boards.packing import (
    PITCH,
    Arrangement,
    Place,
    bounds,
    flow,
    grid,
    grid_size,
    largest_fitting,
    row_pitch,
)
from sinaiwar.ui.boards.paper import LIT, SEPIA
from sinaiwar.ui.counters.strokes import BLACK, WHITE, mixed
from sinaiwar.ui.map_art.ink import grown, rounded, tint
from sinaiwar.ui.panels.page import Page
from sinaiwar.ui.panels.typeset import Style

_PAIR_STEP = 0.76
"""How far along the second of a pair lies, in sides."""
_NOTE_GAP = 7


def _caption_styles(size: int) -> tuple[Style, Style]:
    pixels = max(min(15, round(size * 0.42)), 1)
    return Style(pixels, "counter", bold=True), Style(pixels, "counter")


def _caption_width(cell: Cell, size: int) -> float:
    label, note = _caption_styles(size)
    return label.width(cell.label) + (_NOTE_GAP + note.width(cell.note) if cell.note else 0)


def _caption_height(cell: Cell, size: int) -> float:
    return _caption_styles(size)[0].leading + 2 if cell.label or cell.note else 0


def _add_caption(page: Page, cell: Cell, rect: QRectF, size: int, colour: QColor) -> None:
    label, note = _caption_styles(size)
    middle = rect.top() + label.leading / 2 - 1
    opacity = 0.5 if cell.state == "past" else 1
    ink = tint(mixed(colour, theme.INK, 0.35), opacity)
    left = page.text(label, cell.label, rect.left(), middle, ink, 0, rect.width()).right()
    left += _NOTE_GAP if cell.label else 0
    page.text(note, cell.note, left, middle, tint(SEPIA, opacity), 0, rect.right() - left)


def add_tray(page: Page, cells: Sequence[Cell], area: QRectF, colour: QColor) -> Arrangement:
    down = row_pitch([counter for cell in cells for counter in cell.counters])
    across = 0.36 if any(cell.label for cell in cells) else PITCH - 1

    def group_size(cell: Cell, size: int) -> QSizeF:
        counters = grid_size(len(cell.counters), size, area.width(), down)
        width = max(counters.width(), min(_caption_width(cell, size), area.width()))
        return QSizeF(width, counters.height() + _caption_height(cell, size))

    def groups_at(size: int) -> list[QRectF]:
        gap = QSizeF(size * across, size * (down - 1))
        return flow([group_size(cell, size) for cell in cells], area, gap)

    size = largest_fitting(area, groups_at)
    arrangement = Arrangement(cells=groups_at(size))
    for cell, rect in zip(cells, arrangement.cells, strict=True):
        if cell.state == "lit":
            page.fill(grown(rect, size / 14), LIT, 6)
        _add_caption(page, cell, rect, size, colour)
        below = rect.adjusted(0, _caption_height(cell, size), 0, 0)
        arrangement.places.extend(grid(cell.counters, size, below, down))
    return arrangement


def add_slots(page: Page, cells: Sequence[Cell], area: QRectF, colour: QColor) -> Arrangement:
    down = row_pitch([counter for cell in cells for counter in cell.counters])
    captioned = any(map(_slot_caption, cells))

    def caption_room(size: int) -> float:
        return _caption_styles(size)[1].leading if captioned else 0

    def slot_size(cell: Cell, size: int) -> QSizeF:
        width = size * (1 + _PAIR_STEP * max(len(cell.counters) - 1, 0))
        return QSizeF(min(width, max(area.width(), size)), size + caption_room(size))

    def slots_at(size: int) -> list[QRectF]:
        gap = QSizeF(size * (PITCH - 1), size * (down - 1))
        return flow([slot_size(cell, size) for cell in cells], area, gap)

    size = largest_fitting(area, slots_at)
    rects = slots_at(size)
    drop = min((area.height() - bounds(rects).height()) / 2, size / 4)
    arrangement = Arrangement()
    for cell, rect in zip(cells, rects, strict=True):
        rect.translate(0, drop)
        slot = rect.adjusted(0, caption_room(size), 0, 0)
        _add_slot(page, cell, slot, colour)
        caption = _slot_caption(cell)
        style = _caption_styles(size)[1].fitted(caption, rect.width(), 9)
        middle = rect.top() + caption_room(size) / 2 - 2
        page.text(style, caption, rect.center().x(), middle, SEPIA, 0.5, rect.width() + size / 10)
        step = (slot.width() - size) / max(len(cell.counters) - 1, 1)
        for index, counter in enumerate(cell.counters):
            place = QRectF(slot.left() + index * step, slot.top(), size, size)
            arrangement.places.append(Place(counter, place))
        arrangement.cells.append(grown(rect, size * (PITCH - 1) / 2))
    return arrangement


def _slot_caption(cell: Cell) -> str:
    """A counter hides its slot's label; a mere number can be told from the slot's place."""
    hidden = cell.label if cell.counters and not cell.label.isdecimal() else ""
    return " · ".join(filter(None, (hidden, cell.note)))


def _add_slot(page: Page, cell: Cell, slot: QRectF, colour: QColor) -> None:
    side = slot.height()
    shape = rounded(slot, side * 0.08)
    if cell.state == "lit":
        page.fill(grown(slot, side / 16), LIT, side * 0.13)
    if cell.counters:
        return
    page.shape(shape, tint(BLACK, 0.08) if cell.state == "past" else tint(WHITE, 0.3))
    ink = tint(mixed(colour, theme.INK, 0.3), 0.55)
    dashes = QPen(ink, 1.2, Qt.PenStyle.DashLine)
    page.add(slot, lambda painter: painter.strokePath(shape, dashes))
    style = Style(max(round(side * 0.32), 1), "map", bold=True)
    style = style.fitted(cell.label, side * 0.88, max(round(side * 0.17), 1))
    lines = style.wrapped(cell.label, side * 0.88)[:4]
    for index, line in enumerate(lines):
        middle = slot.center().y() + (index - (len(lines) - 1) / 2) * style.leading
        page.text(style, line, slot.center().x(), middle, ink, 0.5)
