"""The log. Only the entries in view are ever laid out, so its length costs nothing."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.reasons import signed
from sinaiwar.ui import theme
from sinaiwar.ui.counters.strokes import disc
from sinaiwar.ui.panels.heading import HEADING_HEIGHT, heading_page
from sinaiwar.ui.panels.page import PADDING, Page, Spot
from sinaiwar.ui.panels.surface import Shown, Surface
from sinaiwar.ui.panels.typeset import BODY, CAPITALS, NOTE, Style

_TEXT_LEFT = PADDING + 13
_FRESH = theme.changing("#2d363d", "#ece5cf")
_NO_SIDE = "#7b868c"
_INITIAL = Style(10, bold=True)


class LogPanel(Surface):
    """The scroll bar's value is the index of the last entry that is wholly in view."""

    entry_clicked = Signal(object)
    fixed_lead = HEADING_HEIGHT
    wheel_step = 2

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._entries: Sequence[LogEntry] = ()
        self._count = 0
        self._fresh_from: int | None = None
        self._colours: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._title = ("Log", "")
        self.setAccessibleName("Log")
        self._heading = Page(0)

    def set_title(self, title: str, note: str = "") -> None:
        if (title, note) != self._title:
            self._title = (title, note)
            self.setAccessibleName(title)
            self.rearrange()

    def set_side_colours(
        self, colours: dict[str, str], names: dict[str, str] | None = None
    ) -> None:
        self._colours = dict(colours)
        self._names = names or {side: side.title() for side in colours}
        self.update()

    def set_entries(self, entries: Sequence[LogEntry], fresh_from: int | None = None) -> None:
        """Go to the newest line, unless the pointer is here, reading older ones."""
        if (entries, len(entries), fresh_from) == (self._entries, self._count, self._fresh_from):
            return
        reading = self.underMouse() and self.bar.value() < self.bar.maximum()
        changed = len(entries) != self._count
        self._entries, self._count, self._fresh_from = entries, len(entries), fresh_from
        self.rearrange()
        if changed and not reading:
            self.bar.setValue(self.bar.maximum())

    def sizeHint(self) -> QSize:
        return QSize(400, 260)

    def item_clicked(self, id: str) -> None:
        self.entry_clicked.emit(self._entries[int(id)])

    def rearrange(self) -> None:
        if self.too_soon:
            return
        at_end = self.bar.value() == self.bar.maximum()
        self._heading = heading_page(self._width, *self._title)
        first_screen = len(self._filling(range(len(self._entries))))
        overflows = self._height_of(range(first_screen)) > self._room()
        first = first_screen - 1 - overflows
        self.set_scroll_range(first, len(self._entries) - 1, round(self._room() / 40))
        if at_end:
            self.bar.setValue(self.bar.maximum())
        self.update()

    def shown(self) -> list[Shown]:
        window = self.extent.adjusted(0, HEADING_HEIGHT, 0, 0)
        last = min(self.bar.value(), len(self._entries) - 1)
        top = window.top() + 2
        if last <= self.bar.minimum():
            indexes = self._filling(range(len(self._entries)))
        else:
            indexes = self._filling(range(last, -1, -1))[::-1]
            top += self._room() - self._height_of(indexes)
        shown = [Shown(self._heading, QPointF(), self.extent)]
        for index in indexes:
            page = self._page(index)
            shown.append(Shown(page, QPointF(0, top), window))
            top += page.height
        return shown

    def bring_into_view(self, spot: Spot, shown: Shown) -> None:
        if shown.page is not self._heading:
            place = spot.rect.translated(shown.origin)
            step = (place.bottom() > shown.window.bottom()) - (place.top() < shown.window.top())
            self.bar.setValue(self.bar.value() + step)

    @property
    def _width(self) -> int:
        return ceil(self.width() / self.zoom)

    def _room(self) -> int:
        return round(self.height() / self.zoom) - HEADING_HEIGHT - 4

    def _height_of(self, indexes: Iterable[int]) -> float:
        return sum(self._page(index).height for index in indexes)

    def _filling(self, indexes: Iterable[int]) -> list[int]:
        """As many of these entries as it takes to fill the panel."""
        taken: list[int] = []
        room = float(self._room())
        for index in indexes:
            if room <= 0:
                break
            taken.append(index)
            room -= self._page(index).height
        return taken

    def _page(self, index: int) -> Page:
        entry = self._entries[index]
        if entry.kind == "heading":
            return _divider_page(entry.text, self._width)
        fresh = self._fresh_from is not None and index >= self._fresh_from
        colour = self._colours.get(entry.side or "", _NO_SIDE)
        name = self._names.get(entry.side or "", "")
        return _entry_page(entry, index, self._width, colour, name, fresh)


@lru_cache(maxsize=64)
def _divider_page(text: str, width: int) -> Page:
    page = Page(width)
    room = width - 2 * PADDING
    lines = CAPITALS.wrapped(text.upper(), room) or [""]
    foot = page.paragraph(CAPITALS, text.upper(), PADDING, 8, room, theme.ACCENT)
    left = PADDING + CAPITALS.width(lines[-1]) + 8
    if left < width - PADDING:
        line = QRectF(left, foot - CAPITALS.leading // 2 - 1, width - PADDING - left, 1)
        page.fill(line, theme.LINE)
    page.height = foot + 4
    return page.kept()


@lru_cache(maxsize=96)
def _entry_page(
    entry: LogEntry, index: int, width: int, colour: str, name: str, fresh: bool
) -> Page:
    page = Page(width)
    side, across = (24, 2) if len(entry.dice) <= 2 else (17, 4)
    dice = page.dice(entry.dice, width - PADDING, 9, side, across, entry.numerals)
    room = dice.left() - _TEXT_LEFT - (8 if entry.dice else 0)
    foot = page.paragraph(BODY, entry.text, _TEXT_LEFT, 4, room, theme.TEXT)
    foot = page.paragraph(NOTE, entry.detail, _TEXT_LEFT, foot, room, theme.DIM)
    if entry.rule:
        foot = _add_rule(page, entry, foot, room)
    page.height = round(max(foot, dice.bottom() if entry.dice else 0)) + 5
    page.fill(QRectF(PADDING, 5, 4, page.height - 10), QColor(colour), 2)
    if name:
        page.fill(QRectF(PADDING - 4, 5, 12, 15), QColor(colour), 3)
        letter = QRectF(PADDING - 4, 5, 12, 15)
        page.add(letter, lambda on: _INITIAL.draw(on, name[0], PADDING + 2, 12, theme.INK, 0.5))
    if fresh:
        ground = QRectF(0, 0, width, page.height)
        page.add_beneath(ground, lambda painter: painter.fillRect(ground, _FRESH))
        page.shape(disc(5, 13, 2.5), theme.ACCENT)
    row = QRectF(4, 0, width - 8, page.height)
    spoken = ". ".join(filter(None, (name, entry.text, entry.detail)))
    page.spots.insert(0, Spot(row, "item", str(index), _modifier_list(entry), spoken))
    return page.kept()


def _add_rule(page: Page, entry: LogEntry, foot: float, room: float) -> float:
    """After the last line if there is room, or else under it."""
    style, text = (NOTE, entry.detail) if entry.detail else (BODY, entry.text)
    after = style.width((style.wrapped(text, room) or [""])[-1]) + 8
    if after + NOTE.width(entry.rule) <= room:
        page.link(entry.rule, _TEXT_LEFT + after, foot - style.leading / 2)
        return foot
    return page.link(entry.rule, _TEXT_LEFT, foot + NOTE.leading / 2, room=room).bottom()


def _modifier_list(entry: LogEntry) -> str:
    return "\n".join(
        f"{signed(modifier.value)}  {modifier.reason}"
        + (f" ({modifier.rule})" if modifier.rule else "")
        for modifier in entry.modifiers
    )
