"""The counters of one hex, large, with both faces and what is known of each."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtWidgets import QWidget

from sinaiwar.content.provenance import MEANING, Provenance
from sinaiwar.engine.scene import Counter, Tone
from sinaiwar.ui import theme
from sinaiwar.ui.counters import overhang
from sinaiwar.ui.panels.heading import HeadedView
from sinaiwar.ui.panels.page import PADDING, Page, Spot, glow_of, tag_width
from sinaiwar.ui.panels.typeset import NAME, NOTE, STRONG

PROVENANCE_TONE: dict[Provenance, Tone] = {
    "printed": "good",
    "derived": "info",
    "sourced": "special",
    "reconstructed": "mixed",
    "owner": "good",
}
_GAP = 7
_SIZES = (84, 76, 68, 58)
_MOST_IN_FULL = 3
"""A taller stack is listed briefly, unless it all fits."""


class StackPanel(HeadedView):
    counter_clicked = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._counters: tuple[Counter, ...] = ()
        self._lit: frozenset[str] = frozenset()
        self._selected: str | None = None
        self.setAccessibleName("Stack")

    def show_counters(
        self,
        title: str,
        note: str,
        counters: Sequence[Counter],
        lit: frozenset[str] = frozenset(),
        selected: str | None = None,
    ) -> None:
        lit = lit.intersection(counter.id for counter in counters)
        shown = ((title, note, ""), tuple(counters), lit, selected)
        if shown == (self.heading, self._counters, self._lit, self._selected):
            return
        if {counter.id for counter in counters} != {counter.id for counter in self._counters}:
            self.bar.setValue(0)
        self.heading, self._counters, self._lit, self._selected = shown
        self.rearrange()

    def sizeHint(self) -> QSize:
        return QSize(400, 230)

    def item_clicked(self, id: str) -> None:
        self.counter_clicked.emit(id)

    def compose(self, width: int, height: int) -> Page:
        count = len(self._counters)
        if count > _MOST_IN_FULL and count * (_SIZES[-1] + 2 * _GAP) > height:
            return self._brief_page(width, height)
        for size in _SIZES:
            size = min(size, max(round(width * 0.21), _SIZES[-1]))
            if size > _SIZES[-1] and 2 + count * (size + 2 * _GAP) > height:
                continue
            rows = [_row(counter, width, size) for counter in self._counters]
            if 2 + sum(row.height for row, _ in rows) <= height:
                break
        page = Page(width, 2)
        for counter, (row, front) in zip(self._counters, rows, strict=True):
            glow = glow_of(counter.id, self._lit, self._selected)
            page.glow(front.translated(0, page.height), glow)
            page.inset(row, page.height, 0 if counter.facing is None else size // 4)
            page.height += row.height
        return page

    def _brief_page(self, width: int, height: int) -> Page:
        """Two columns of counters and names, with the notes in tips."""
        rows = (len(self._counters) + 1) // 2
        pitch = min(max((height - 6) // rows, 34), 66)
        size, column = pitch * 4 // 5, (width - PADDING) // 2
        page = Page(width, rows * pitch + 6)
        for index, counter in enumerate(self._counters):
            cell = QRectF(6 + index % 2 * column, 3 + index // 2 * pitch, column, pitch)
            front = QRectF(cell.x() + 6, cell.y() + (pitch - size) // 2, size, size)
            name = counter.name or counter.face.title
            details = [*filter(None, (*counter.notes, counter.provenance))]
            tip = "\n".join((name, *details))
            page.spots.append(Spot(cell, "item", counter.id, tip))
            page.counter(counter, front, glow_of(counter.id, self._lit, self._selected))
            left, middle = front.right() + 9, cell.center().y()
            room = cell.right() - left
            page.text(STRONG, name, left, middle - 8, theme.TEXT, 0, room)
            page.text(NOTE, "".join(counter.notes[:1]), left, middle + 8, theme.DIM, 0, room)
            page.words += details[bool(counter.notes) :]  # a screen reader cannot reach the tip
        return page


@lru_cache(maxsize=64)
def _row(counter: Counter, width: int, size: int) -> tuple[Page, QRectF]:
    """A counter's row, and where in it the counter stands."""
    page = Page(width)
    above, below = overhang(counter.badges)
    front = QRectF(PADDING, _GAP + round(above * size), size, size)
    left = front.right() + 14
    if counter.back is not None:
        small = max(round(size * 0.76), 42)
        back = QRectF(left - 2, front.bottom() - small, small, small)
        page.counter(Counter(counter.id, counter.side, counter.back), back)
        left = back.right() + 12
    page.counter(counter, front)
    foot = _describe(page, counter, left, front.top() - 2)
    page.height = round(max(foot, front.bottom() + below * size)) + _GAP
    row = QRectF(4, 0, width - 8, page.height)
    page.spots.insert(0, Spot(row, "item", counter.id, spoken=". ".join(page.words)))
    return page, front


def _describe(page: Page, counter: Counter, left: float, top: float) -> float:
    room = page.width - PADDING - left
    foot = page.paragraph(NAME, counter.name or counter.face.title, left, top, room, theme.TEXT)
    for note in counter.notes:
        foot = page.paragraph(NOTE, note, left, foot, room, theme.SOFT)
    if counter.provenance is None:
        return foot
    last_lines = NOTE.wrapped(counter.notes[-1], room) if counter.notes else []
    after = NOTE.width(last_lines[-1]) + 8 if last_lines else room
    if after + tag_width(counter.provenance) <= room:
        left, middle = left + after, foot - NOTE.leading / 2 + 1
    else:
        middle = foot + 11
    colour = theme.TONE_TEXT[PROVENANCE_TONE[counter.provenance]]
    return page.tag(counter.provenance, left, middle, colour, MEANING[counter.provenance]).bottom()
