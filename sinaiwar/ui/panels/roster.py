"""The list of formations beside the overview map."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.scene import Counter, RosterLine, Tone
from sinaiwar.ui import theme
from sinaiwar.ui.map_art.ink import grown, rounded
from sinaiwar.ui.panels.page import Page, Spot
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import NOTE, SMALL, STRONG

_ROW = theme.changing("#1b2023", "#eae7de")
_LIT_ROW = theme.changing("#274367", "#c9def5")
_PITCH = 33


class _Row(Struct, frozen=True):
    """Only what shows of a line, which seldom changes from one decision to the next."""

    counter: Counter
    title: str
    name: str
    spent: bool
    detail: str
    status: str
    tone: Tone
    lit: bool


class RosterPanel(PageView):
    line_clicked = Signal(str)
    line_hovered = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rows: list[_Row] = []
        self._given: object = None
        self.setAccessibleName("Formations")

    def set_lines(self, lines: Sequence[RosterLine], lit: frozenset[str] = frozenset()) -> None:
        given, self._given = self._given, (tuple(lines), lit)
        if given == self._given:
            return
        rows = [_row_of(line, line.counter.id in lit) for line in lines]
        if rows != self._rows:
            self._rows = rows
            self.rearrange()

    def sizeHint(self) -> QSize:
        return QSize(230, 6 * _PITCH)

    def item_clicked(self, id: str) -> None:
        self.line_clicked.emit(id)

    def item_hovered(self, id: str | None) -> None:
        self.line_hovered.emit(id)

    def compose(self, width: int, height: int) -> Page:
        page = Page(width, len(self._rows) * _PITCH)
        row_width = width - (11 if page.height > height else 0)
        for index, row in enumerate(self._rows):
            page.include(_placed_row(row, index, row_width))
        return page


def _row_of(line: RosterLine, lit: bool) -> _Row:
    counter = line.counter
    bare = Counter(counter.id, counter.side, counter.face)
    title = line.name or counter.face.title or counter.name
    return _Row(bare, title, counter.name, counter.spent, line.detail, line.status, line.tone, lit)


@lru_cache(maxsize=96)
def _placed_row(line: _Row, index: int, width: int) -> Page:
    page = Page(width)
    page.inset(_row_page(line, width), index * _PITCH)
    return page


@lru_cache(maxsize=96)
def _row_page(line: _Row, width: int) -> Page:
    page, row = Page(width, _PITCH), QRectF(0, 0, width, _PITCH - 2)
    counter, lit, name = line.counter, line.lit, line.title
    page.fill(row, _LIT_ROW if lit else _ROW, 5)
    if lit:
        page.outline(rounded(grown(row, -0.75), 5), theme.LINK, 1.5)
    page.counter(counter, QRectF(6, row.y() + 2, 26, 26))
    left, right = 41, row.right() - 8
    upper, lower = row.y() + 9, row.y() + 23
    colour = theme.DIM if line.tone == "plain" else theme.TONE_TEXT[line.tone]
    status = page.text(NOTE, line.status, right, upper, colour, 1, (right - left) / 2)
    ink = theme.DIM if line.spent else theme.TEXT
    page.text(STRONG, name, left, upper, ink, 0, status.left() - left - 6)
    page.text(SMALL, line.detail, left, lower, theme.SOFT if lit else theme.DIM, 0, right - left)
    tip = "\n".join(filter(None, (line.name or name, line.detail, line.status)))
    page.spots.append(Spot(row, "item", counter.id, tip, f"{tip}, may act" if lit else ""))
    return page
