"""A page is laid out once and painted many times, and knows what can be pointed at on it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct, structs
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sinaiwar.engine.scene import Counter
from sinaiwar.ui import theme
from sinaiwar.ui.citations import Citation, citations, citations_by_line
from sinaiwar.ui.counters import paint_glow, paint_icon, stamp_counter, stamp_die
from sinaiwar.ui.counters.pixmaps import PixmapCache
from sinaiwar.ui.counters.strokes import stroke
from sinaiwar.ui.map_art.ink import grown, rounded
from sinaiwar.ui.panels.typeset import NOTE, SMALL, Style

Drawing = Callable[[QPainter], object]

PADDING = 14
_TAG_PADDING = 8
_KEPT = PixmapCache(2_000_000)


class Spot(Struct, frozen=True):
    """Something to point at: one of the panel's items, a rule number, or only a tip."""

    rect: QRectF
    kind: Literal["item", "rule", "tip"]
    id: str = ""
    tip: str = ""
    spoken: str = ""
    """What a screen reader says of it, if not the tip."""


class Page:
    def __init__(self, width: float, height: float = 0) -> None:
        self.width = width
        self.height = height
        self.spots: list[Spot] = []
        self.words: list[str] = []
        """Everything written on the page, for those who cannot see it."""
        self._drawings: list[tuple[QRectF, Drawing]] = []

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        for rect, drawing in self._drawings:
            if rect.intersects(visible):
                drawing(painter)

    def add(self, rect: QRectF, drawing: Drawing) -> None:
        self._drawings.append((rect, drawing))

    def include(self, other: "Page") -> None:
        self.spots += other.spots
        self.words += other.words
        self._drawings += other._drawings

    def inset(self, other: "Page", top: float = 0, overhang: int = 0) -> None:
        """Include a small page that is often shown again. It is painted once, and then copied."""
        whole = QRectF(0, -overhang, other.width, other.height + 2 * overhang)
        place = whole.translated(0, top)

        def paint_first(painter: QPainter) -> None:
            painter.translate(0, top)
            other.paint(painter, whole)

        self.spots += [structs.replace(s, rect=s.rect.translated(0, top)) for s in other.spots]
        self.words += other.words
        self.add(place, lambda on: _KEPT.stamp(on, (other, theme.edition()), place, paint_first))

    def kept(self) -> "Page":
        """The same page as an inset."""
        frame = Page(self.width, self.height)
        frame.inset(self)
        return frame

    def add_beneath(self, rect: QRectF, drawing: Drawing) -> None:
        """For a ground whose size is not known until what lies on it has been set."""
        self._drawings.insert(0, (rect, drawing))

    def fill(self, rect: QRectF, colour: QColor, radius: float = 0) -> None:
        if radius:
            self.shape(rounded(rect, radius), colour)
        else:
            self.add(rect, lambda painter: painter.fillRect(rect, colour))

    def shape(self, path: QPainterPath, colour: QColor) -> None:
        self.add(path.boundingRect(), lambda painter: painter.fillPath(path, colour))

    def outline(self, path: QPainterPath, colour: QColor, width: float = 1) -> None:
        self.add(grown(path.boundingRect(), width), lambda on: stroke(on, path, colour, width))

    def icon(self, name: str, rect: QRectF, colour: QColor) -> None:
        self.add(rect, lambda painter: paint_icon(painter, name, rect, colour))

    def text(
        self,
        style: Style,
        text: str,
        x: float,
        middle: float,
        colour: QColor,
        anchor: float = 0,
        room: float | None = None,
        *,
        cited: Sequence[Citation] | None = None,
        link: QColor | None = None,
        underline: bool = False,
    ) -> QRectF:
        """Rule numbers in it become links, in the colour `link` or else in blue."""
        shown = text if room is None else style.elided(text, room)
        width = style.width(shown)
        rect = QRectF(x - width * anchor, middle - style.leading / 2, width, style.leading)
        if not shown:
            return rect
        self.words.append(text)

        def write(start: int, end: int, ink: QColor) -> QRectF:
            part, left = shown[start:end], rect.x() + style.width(shown[:start])
            if part:
                self.add(rect, lambda painter: style.draw(painter, part, left, middle, ink))
            return QRectF(left, rect.y(), style.width(part), rect.height())

        done = 0
        for start, end, number in citations(shown) if cited is None else cited:
            if end <= len(shown):
                write(done, start, colour)
                place = write(start, end, link or theme.link_among(colour))
                self.spots.append(Spot(grown(place, 1), "rule", number))
                if underline:
                    self.fill(
                        QRectF(place.x(), middle + style.pixels / 2, place.width(), 1), colour
                    )
                done = end
        write(done, len(shown), colour)
        return rect

    def paragraph(
        self, style: Style, text: str, x: float, top: float, room: float, colour: QColor
    ) -> float:
        """Give the foot of the last line."""
        for line, cited in citations_by_line(style.wrapped(text, room)):
            top = self.text(style, line, x, top + style.leading / 2, colour, cited=cited).bottom()
        return top

    def link(
        self,
        rule: str,
        x: float,
        middle: float,
        anchor: float = 0,
        room: float | None = None,
        colour: QColor = theme.LINK,
    ) -> QRectF:
        """Text that is nothing but rule numbers."""
        first = len(self.spots)
        rect = self.text(NOTE, rule, x, middle, colour, anchor, room, link=colour)
        if rule and len(self.spots) == first:
            self.spots.append(Spot(grown(rect, 1), "rule", rule))
        return rect

    def tag(self, text: str, x: float, middle: float, colour: QColor, tip: str = "") -> QRectF:
        rect = QRectF(x, middle - 8.5, tag_width(text), 17)
        self.outline(rounded(rect, 8.5), colour)
        self.text(SMALL, text, x + _TAG_PADDING, middle - 0.5, colour)
        if tip:
            self.spots.append(Spot(rect, "tip", tip=tip))
        return rect

    def counter(self, counter: Counter, rect: QRectF, glow: QColor | None = None) -> None:
        self.glow(rect, glow)
        self.add(grown(rect, rect.width() * 0.4), lambda on: stamp_counter(on, counter, rect))

    def glow(self, rect: QRectF, colour: QColor | None) -> None:
        if colour is not None:
            key, area = (colour.rgb(), rect.width()), grown(rect, 10)
            draw = partial(paint_glow, rect=rect, colour=colour)
            self.add(area, lambda painter: _KEPT.stamp(painter, key, area, draw))

    def dice(
        self, rolls: Iterable[int], right: float, top: float, side: int, across: int, numerals: bool
    ) -> QRectF:
        """Rows of `across` dice, white and red by turns, that end at `right`."""
        rolls = list(rolls)
        pitch = side * 1.16
        left = right - min(len(rolls), across) * pitch + pitch - side
        whole = QRectF(right, top, 0, 0)
        for index, pips in enumerate(rolls):
            row, column = divmod(index, across)
            rect = QRectF(round(left + column * pitch), round(top + row * pitch), side, side)
            self._die(rect, pips, red=index % 2 == 1, numeral=numerals)
            whole = whole.united(rect)
        return whole

    def _die(self, rect: QRectF, pips: int, red: bool, numeral: bool) -> None:
        self.add(rect, lambda painter: stamp_die(painter, rect, pips, red, numeral))


def tag_width(text: str) -> float:
    return SMALL.width(text) + 2 * _TAG_PADDING


def glow_of(id: str, lit: frozenset[str], selected: str | None) -> QColor | None:
    if id == selected:
        return theme.SELECTED
    return theme.MAY_ACT if id in lit else None
