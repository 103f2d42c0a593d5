"""The list of formations beside the overview map."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.scene import Counter, RosterLine
from sinaiwar.ui import theme
from sinaiwar.ui.panels.page import Page, Spot
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import NOTE, SMALL, STRONG

_ROW = QColor("#1b2023")
_LIT_ROW = QColor("#274367")
_PITCH = 39


class RosterPanel(PageView):
    line_clicked = Signal(str)
    line_hovered = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._lines: tuple[RosterLine, ...] = ()
        self._lit: frozenset[str] = frozenset()

    def set_lines(self, lines: Sequence[RosterLine], lit: frozenset[str] = frozenset()) -> None:
        if (tuple(lines), lit) != (self._lines, self._lit):
            self._lines, self._lit = tuple(lines), lit
            self.rearrange()

    def sizeHint(self) -> QSize:
        return QSize(230, 6 * _PITCH)

    def item_clicked(self, id: str) -> None:
        self.line_clicked.emit(id)

    def item_hovered(self, id: str | None) -> None:
        self.line_hovered.emit(id)

    def compose(self, width: int, height: int) -> Page:
        page = Page(width, len(self._lines) * _PITCH)
        row_width = width - (11 if page.height > height else 0)
        for index, line in enumerate(self._lines):
            row = QRectF(0, index * _PITCH, row_width, _PITCH - 3)
            _add_line(page, line, row, line.counter.id in self._lit)
        return page


def _add_line(page: Page, line: RosterLine, row: QRectF, lit: bool) -> None:
    counter = line.counter
    name = counter.face.title or counter.name
    page.fill(row, _LIT_ROW if lit else _ROW, 5)
    page.counter(Counter(counter.id, counter.side, counter.face), QRectF(6, row.y() + 4, 26, 26))
    left, right = 41, row.right() - 8
    upper, lower = row.y() + 11, row.y() + 26
    colour = theme.DIM if line.tone == "plain" else theme.TONE_TEXT[line.tone]
    status = page.text(NOTE, line.status, right, upper, colour, 1, (right - left) / 2)
    ink = theme.DIM if counter.spent else theme.TEXT
    page.text(STRONG, name, left, upper, ink, 0, status.left() - left - 6)
    page.text(
        SMALL, line.detail, left, lower, theme.DIM.lighter(120 if lit else 100), 0, right - left
    )
    tip = "\n".join(filter(None, (counter.name or name, line.detail, line.status)))
    page.spots.append(Spot(row, "item", counter.id, tip))
