"""A row of counters that are off the map and can be picked."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.scene import Counter
from sinaiwar.ui import theme
from sinaiwar.ui.map_art.ink import grown
from sinaiwar.ui.panels.page import PADDING, Page, Spot, glow_of
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import CAPITALS, SMALL

_HEIGHT = 72
_SIZE = 50
_PITCH = 62


class Tray(PageView):
    counter_clicked = Signal(str)
    counter_hovered = Signal(object)
    orientation = Qt.Orientation.Horizontal
    fixed_lead = 140
    wheel_step = 2 * _PITCH

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._title = ""
        self._counters: tuple[Counter, ...] = ()
        self._selected: str | None = None
        self.setAccessibleName("Counters off the map")
        self.restyle()

    def restyle(self) -> None:
        self.setFixedHeight(theme.px(_HEIGHT))
        super().restyle()

    def set_counters(
        self, title: str, counters: Sequence[Counter], selected: str | None = None
    ) -> None:
        shown = (title, tuple(counters), selected)
        if shown == (self._title, self._counters, self._selected):
            return
        newly_selected = selected != self._selected
        if shown[:2] == (self._title, self._counters):
            ids = (selected, self._selected)
            places = (_place(n) for n, counter in enumerate(counters) if counter.id in ids)
            self.only_changed = [grown(place, 12) for place in places]
        self._title, self._counters, self._selected = shown
        self.rearrange()
        if newly_selected and selected is not None:
            self.point_of(selected)

    def sizeHint(self) -> QSize:
        return QSize(self.fixed_lead + len(self._counters) * _PITCH + 12, _HEIGHT) * self.zoom

    def item_clicked(self, id: str) -> None:
        self.counter_clicked.emit(id)

    def item_hovered(self, id: str | None) -> None:
        self.counter_hovered.emit(next((each for each in self._counters if each.id == id), None))

    def compose_lead(self) -> Page:
        return _lead(self._title, len(self._counters))

    def compose(self, width: int, height: int) -> Page:
        row = _row(self._counters, height)
        page = Page(row.width, height)
        for index, counter in enumerate(self._counters):
            page.glow(_place(index), glow_of(counter.id, frozenset(), self._selected))
        page.include(row)
        return page


def _place(index: int) -> QRectF:
    return QRectF(6 + index * _PITCH + (_PITCH - _SIZE) // 2, 10, _SIZE, _SIZE)


@lru_cache(maxsize=1)
def _row(counters: tuple[Counter, ...], height: int) -> Page:
    page = Page(len(counters) * _PITCH + 12, height)
    for index, counter in enumerate(counters):
        page.counter(counter, _place(index))
        cell = QRectF(6 + index * _PITCH, 2, _PITCH, height - 10)
        page.spots.append(Spot(cell, "item", counter.id, counter.name))
    return page


@lru_cache(maxsize=4)
def _lead(title: str, count: int) -> Page:
    page = Page(Tray.fixed_lead, _HEIGHT)
    page.fill(QRectF(0, 0, page.width, _HEIGHT), theme.BAR)
    room = page.width - PADDING - 6
    lines = CAPITALS.wrapped(title.upper(), room)
    lines[2:] = [" ".join(lines[2:])] if lines[2:] else []
    middle = (_HEIGHT - len(lines) * CAPITALS.leading) / 2
    for line in lines:
        page.text(CAPITALS, line, PADDING, middle, theme.ACCENT, 0, room)
        middle += CAPITALS.leading
    page.text(SMALL, f"{count} counter{'' if count == 1 else 's'}", PADDING, middle, theme.DIM)
    return page.kept()
