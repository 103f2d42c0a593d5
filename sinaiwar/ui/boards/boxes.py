"""A box of a display, laid out: what is printed, and where its counters lie."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from sinaiwar.engine.boards import Box
from sinaiwar.ui import theme
from sinaiwar.ui.boards.packing import Arrangement, Place, bounds
from sinaiwar.ui.boards.paper import HEADER_HEIGHT, SEPIA, add_frame
from sinaiwar.ui.boards.tables import fitted_table
from sinaiwar.ui.boards.tracks import add_track
from sinaiwar.ui.boards.trays import add_slots, add_tray
from sinaiwar.ui.counters.strokes import disc, is_light, joined, lines, square
from sinaiwar.ui.map_art.ink import grown, tint
from sinaiwar.ui.panels.page import Page
from sinaiwar.ui.panels.typeset import Style

_PADDING, _LARGEST_TEXT, _PARAGRAPH_GAP = 12, 19, 0.35
_TITLE = Style(18, "map", bold=True, spacing=1)
_NOTE = Style(13)


class BoxPlan(Struct, frozen=True):
    box: Box
    rect: QRectF
    page: Page
    places: list[Place]
    cells: list[QRectF]

    def paint_print(self, painter: QPainter) -> None:
        self.page.paint(painter, self.rect)

    def cell_at(self, point: QPointF) -> int:
        return next((index for index, rect in enumerate(self.cells) if rect.contains(point)), -1)


@lru_cache(maxsize=128)  # twice the boxes of the largest display
def plan_box(box: Box) -> BoxPlan:
    rect, colour = QRectF(*box.rect), QColor(box.colour)
    page = Page(rect.right(), rect.bottom())
    _add_header(page, box, rect, colour)
    body = rect.adjusted(0, HEADER_HEIGHT, 0, 0)
    arrangement = Arrangement()
    if box.layout == "text":
        _add_text(page, box.lines, grown(body, -_PADDING))
    else:
        body.setBottom(_add_footnotes(page, box, body))
        arrangement = _add_body(page, box, body, colour)
    add_frame(page, rect, colour)
    return BoxPlan(box, rect, page, arrangement.places, arrangement.cells)


def _add_body(page: Page, box: Box, body: QRectF, colour: QColor) -> Arrangement:
    if box.layout == "track":
        return add_track(page, box.cells, body.adjusted(9, 8, -12, -8), colour)
    if box.layout == "table":
        if box.table is not None:
            inside = body.adjusted(1, 0, -1, -3)
            table = fitted_table(box.table, inside.width(), inside.height(), 17)
            table.add_to(page, inside.left(), inside.top(), inside.height())
        return Arrangement()
    inside = body.adjusted(_PADDING + 1, _PADDING - 2, -_PADDING - 1, -_PADDING)
    arrangement = (add_slots if box.layout == "slots" else add_tray)(
        page, box.cells, inside, colour
    )
    inside.setTop(max(inside.top(), bounds(arrangement.cells).bottom() + _PADDING))
    _add_seal(page, box.icon, inside, colour)
    return arrangement


def _add_header(page: Page, box: Box, rect: QRectF, colour: QColor) -> None:
    ink, accent = (theme.INK, theme.INK) if is_light(colour) else (theme.PAPER, theme.SELECTED)
    left, right = rect.left() + _PADDING, rect.right() - _PADDING
    middle = rect.top() + HEADER_HEIGHT / 2
    if box.number:
        page.shape(disc(left + 9, middle, 10.5), ink)
        page.text(Style(16, "counter", bold=True), box.number, left + 9, middle, colour, 0.5)
        left += 28
    room = right - left - (26 if box.icon else 0)
    title = box.title.upper()
    note_room = min(_NOTE.width(box.note) + 12, room * 0.45) if box.note else 0
    style = _TITLE.fitted(title, room - note_room, 14).fitted(title, room, 10)
    left = page.text(style, title, left, middle - 0.5, ink, 0, room, link=ink).right()
    if box.icon:
        page.icon(box.icon, square(QPointF(left + 17, middle), 17), accent)
        left += 26
    room = right - left - 12
    style = _NOTE.fitted(box.note, room, 12)
    if style.width(box.note) > room:
        style = Style(13, "counter").fitted(box.note, room, 10)
    page.text(style, box.note, right, middle, tint(ink, 0.88), 1, room, link=ink, underline=True)


def _text_height(style: Style, paragraphs: Sequence[str], width: float, gap: float) -> float:
    count = sum(len(style.wrapped(text, width)) for text in paragraphs)
    return count * style.leading + (len(paragraphs) - 1) * gap * style.pixels


def _fitted_text(
    paragraphs: Sequence[str], area: QRectF, largest: int, gap: float, *, italic: bool
) -> Style:
    for pixels in range(largest, 4, -1):
        style = Style(pixels, "map", italic=italic)
        if _text_height(style, paragraphs, area.width(), gap) <= area.height():
            break
    return style


def height_for_text(paragraphs: Sequence[str], width: float) -> float:
    """Of a box's body, for its text to be set in the largest type."""
    style = Style(_LARGEST_TEXT, "map")
    return _text_height(style, paragraphs, width - 2 * _PADDING, _PARAGRAPH_GAP) + 2 * _PADDING


def _add_text(page: Page, paragraphs: Sequence[str], area: QRectF) -> None:
    gap = _PARAGRAPH_GAP
    style, top = _fitted_text(paragraphs, area, _LARGEST_TEXT, gap, italic=False), area.top()
    for text in paragraphs:
        top = page.paragraph(style, text, area.left(), top, area.width(), theme.INK)
        top += gap * style.pixels


def _add_footnotes(page: Page, box: Box, body: QRectF) -> float:
    """Give the foot of the room that is left above them."""
    if not box.lines:
        return body.bottom()
    area = body.adjusted(_PADDING, 4, -_PADDING, -6)
    if box.cells or box.table is not None:
        area.setTop(area.bottom() - area.height() * 0.42)
    style = _fitted_text(box.lines, area, 16, 0, italic=True)
    start = top = area.bottom() - _text_height(style, box.lines, area.width(), 0)
    for text in box.lines:
        top = page.paragraph(style, text, area.left(), top, area.width(), SEPIA.darker(125))
    return start if box.layout == "table" else start + 4


def _add_seal(page: Page, icon: str, free: QRectF, colour: QColor) -> None:
    """The box's icon in a compass ring, printed faintly where there is room to spare."""
    radius = min(free.width() / 2, free.height() / 2, 125)
    if not icon or radius < 30:
        return
    centre = free.center()
    ticks = (
        QTransform().rotate(degrees).map(lines(f"0,{radius} 0,{radius * 0.94}"))
        for degrees in range(0, 360, 10)
    )
    ring = joined(disc(0, 0, radius), disc(0, 0, radius * 0.78), *ticks)
    page.outline(ring.translated(centre), tint(colour, 0.24))
    page.icon(icon, square(centre, radius), tint(colour, 0.14))
