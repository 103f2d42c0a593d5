"""Tracks: chevrons for a plain scale, and a calendar's squares when the spaces have notes."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath

from sinaiwar.engine.boards import Cell
from sinaiwar.ui import theme
from sinaiwar.ui.boards.packing import Arrangement, Place, centred_grid
from sinaiwar.ui.boards.paper import LIT, SEPIA
from sinaiwar.ui.counters.strokes import chevron, mixed
from sinaiwar.ui.map_art.ink import grown, rounded, tint
from sinaiwar.ui.panels.page import Page
from sinaiwar.ui.panels.typeset import Style

_GAP = 3
_NARROWEST = 56
"""Spaces narrower than this go on to a second row, if the box is tall enough."""
_EASILY_READ = 40
"""The side of a counter."""
_PAST = QColor(90, 70, 40, 48)


def add_track(page: Page, cells: Sequence[Cell], area: QRectF, colour: QColor) -> Arrangement:
    arrangement = Arrangement(cells=_spaces(len(cells), area))
    calendar = any(cell.note for cell in cells)
    for index, (cell, rect) in enumerate(zip(cells, arrangement.cells, strict=True)):
        if calendar:
            _add_ground(page, cell, rounded(rect, 4), colour, 0.05)
            places = _add_square(page, cell, grown(rect, -min(4, rect.width() / 10)))
        else:
            point = min(9, rect.width() / 8)
            shape = chevron(rect.adjusted(0, 0, point - 1, 0), point)
            _add_ground(page, cell, shape, colour, 0.05 + 0.2 * index / len(cells))
            places = _add_step(page, cell, rect.adjusted(point + 1, 3, -2, -4), colour)
        arrangement.places.extend(places)
    return arrangement


def _spaces(count: int, area: QRectF) -> list[QRectF]:
    if not count:
        return []

    def shorter_side(rows: int) -> float:
        return min(area.width() / ceil(count / rows), area.height() / rows, _NARROWEST)

    rows = max(range(1, count + 1), key=shorter_side)
    columns = ceil(count / rows)
    width, height = (area.width() + _GAP) / columns, (area.height() + _GAP) / rows
    first = QRectF(area.left(), area.top(), width - _GAP, height - _GAP)
    return [first.translated(at % columns * width, at // columns * height) for at in range(count)]


def _add_ground(page: Page, cell: Cell, shape: QPainterPath, colour: QColor, depth: float) -> None:
    page.shape(shape, {"past": _PAST, "lit": LIT}.get(cell.state, tint(colour, depth)))
    if cell.state == "lit":
        page.outline(shape, theme.SELECTED.darker(135), 2)
    else:
        page.outline(shape, tint(colour, 0.5))


def _side(places: Sequence[Place]) -> float:
    return places[0].rect.width() if places else 0


def _add_step(page: Page, cell: Cell, inside: QRectF, colour: QColor) -> list[Place]:
    """The label stays in sight: beside the counters or above them, whichever leaves them larger."""
    ink = tint(mixed(colour, theme.INK, 0.2), 0.45 if cell.state == "past" else 1)
    style = Style(max(min(26, round(inside.height() * 0.6)), 1), "counter", bold=True)
    style = style.fitted(cell.label, inside.width(), 9)
    label, places = inside, []
    if cell.counters:
        lead = style.width(cell.label) + 10
        beside = centred_grid(cell.counters, inside.adjusted(lead, 0, 0, 0))
        below = centred_grid(cell.counters, inside.adjusted(0, 15 if cell.label else 0, 0, 0))
        if _side(beside) > _side(below):
            places, label = beside, QRectF(inside)
            label.setRight(beside[0].rect.left())
        else:
            places, label = below, QRectF(inside.x(), inside.y(), inside.width(), 13)
            style = Style(min(style.pixels, 14), "counter", bold=True)
    page.text(style, cell.label, label.center().x(), label.center().y(), ink, 0.5, label.width())
    return places


def _add_square(page: Page, cell: Cell, inside: QRectF) -> list[Place]:
    opacity = 0.5 if cell.state == "past" else 1
    label = Style(max(min(23, round(inside.height() * 0.42)), 1), "map", bold=True)
    label = label.fitted(cell.label, inside.width() - 3, 9)
    ink = tint(theme.INK, opacity)
    middle = inside.top() + label.pixels / 2
    page.text(label, cell.label, inside.left() + 2, middle, ink, 0, inside.width() - 2)
    under_label = inside.adjusted(0, label.pixels + 1, 0, 0)
    for pixels in range(14, 6, -1):
        note = Style(pixels, "counter")
        lines = note.wrapped(cell.note, inside.width())
        if len(lines) * (pixels + 1) <= under_label.height():
            break
    foot = inside.bottom() - len(lines) * (pixels + 1)
    for index, line in enumerate(lines):
        middle = foot + (index + 0.5) * (pixels + 1)
        page.text(note, line, inside.center().x(), middle, tint(SEPIA, opacity), 0.5)
    between = under_label.adjusted(0, 0, 0, foot - inside.bottom() - 3)
    # Counters cover the note, and then the label, sooner than shrink past reading.
    for room in (between, under_label, inside):
        places = centred_grid(cell.counters, room)
        if _side(places) >= _EASILY_READ or (len(places) > 1 and room.height() >= _EASILY_READ):
            break
    return places
