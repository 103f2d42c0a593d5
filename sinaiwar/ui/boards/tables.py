"""Tables whose columns are as wide as their text needs."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from sinaiwar.engine.boards import Table
from sinaiwar.ui import theme
from sinaiwar.ui.boards.paper import LIT, SEPIA
from sinaiwar.ui.citations import citations_by_line
from sinaiwar.ui.map_art.ink import tint
from sinaiwar.ui.panels.page import Page
from sinaiwar.ui.panels.typeset import Style

_STRIPE = QColor(106, 74, 38, 22)
_PROSE = 24
"""A column with a cell of more letters than this is set flush left."""
_SMALLEST = 5
_TIGHT = 14
"""Type no larger than this has little air between its columns."""


class TableLayout:
    def __init__(self, table: Table, width: float, pixels: int) -> None:
        self._table = table
        self._pixels = pixels
        self._padding = pixels * (0.55 if pixels > _TIGHT else 0.3)
        self._first_row = 1 if table.header else 0
        rows = [table.header, *table.rows] if table.header else list(table.rows)
        count = max(map(len, rows), default=0)
        self._texts = [(*row, *[""] * (count - len(row))) for row in rows]
        least = [self._need(column, whole=False) for column in range(count)]
        most = [self._need(column, whole=True) for column in range(count)]
        self.breaks_words = sum(least) > width
        if table.first_width and count > 1:
            first = min(max(table.first_width, least[0]), width / 2)
            self._widths = [first, *_shared(least[1:], most[1:], width - first)]
        else:
            self._widths = _shared(least, most, width)
        self._lines = [
            [
                self._style(row, column).wrapped(text, self._widths[column] - 2 * self._padding)
                for column, text in enumerate(texts)
            ]
            for row, texts in enumerate(self._texts)
        ]
        self._leading = round(pixels * 1.22)
        self._heights = [
            max([1, *map(len, cells)]) * self._leading + pixels * 0.45 for cells in self._lines
        ]
        self.height = sum(self._heights)

    def _style(self, row: int, column: int) -> Style:
        if column == 0 and row >= self._first_row:
            return Style(self._pixels, "map", bold=True)
        lit = column == self._table.lit_column or row - self._first_row == self._table.lit_row
        return Style(self._pixels, "counter", bold=lit or row < self._first_row)

    def _need(self, column: int, *, whole: bool) -> float:
        """The width for each cell on one line, or else for its longest word."""
        widths = (
            self._style(row, column).width(piece)
            for row, texts in enumerate(self._texts)
            for piece in (texts[column].splitlines() if whole else texts[column].split())
        )
        return max(widths, default=0) + 2 * self._padding

    def add_to(
        self, page: Page, left: float, top: float, height: float, aside: float = 0
    ) -> list[QRectF]:
        """Space the rows out towards `height`, and give each body row's place.

        The stripes run on for `aside` at the right, under whatever the caller puts there.
        """
        air = min(max(height - self.height, 0) / (len(self._heights) or 1), self._pixels * 0.9)
        rows = []
        for natural in self._heights:
            rows.append(QRectF(left, top, sum(self._widths) + aside, natural + air))
            top = rows[-1].bottom()
        self._add_grounds(page, rows)
        for column, width in enumerate(self._widths):
            self._add_column(page, column, left, rows)
            left += width
        return rows[self._first_row :]

    def span(self, column: int) -> tuple[float, float]:
        """A column's distance from the left, and its width."""
        return sum(self._widths[:column]), self._widths[column]

    def _add_grounds(self, page: Page, rows: Sequence[QRectF]) -> None:
        for index, rect in enumerate(rows[self._first_row :]):
            if index == self._table.lit_row:
                page.fill(rect, LIT)
            elif index % 2 == 0:
                page.fill(rect, _STRIPE)
        column = self._table.lit_column
        if column is not None and 0 <= column < len(self._widths):
            left, top = rows[0].left() + sum(self._widths[:column]), rows[0].top()
            page.fill(QRectF(left, top, self._widths[column], rows[-1].bottom() - top), LIT)
        if self._table.header:
            rule = QRectF(rows[0].left(), rows[0].bottom() - 1, rows[0].width(), 1)
            page.fill(rule, tint(SEPIA, 0.6))

    def _add_column(self, page: Page, column: int, left: float, rows: Sequence[QRectF]) -> None:
        body = self._texts[self._first_row :]
        prose = any(len(texts[column]) > _PROSE for texts in body)
        flush = column == 0 or prose or self._table.first_width is not None
        x, anchor = (left + self._padding, 0) if flush else (left + self._widths[column] / 2, 0.5)
        for row, rect in enumerate(rows):
            lines = self._lines[row][column]
            ink = SEPIA.darker(125) if row < self._first_row else theme.INK
            for index, (line, cited) in enumerate(citations_by_line(lines)):
                middle = rect.center().y() + (index - (len(lines) - 1) / 2) * self._leading
                page.text(self._style(row, column), line, x, middle, ink, anchor, cited=cited)


def fitted_table(table: Table, width: float, height: float, largest: int) -> TableLayout:
    """In the largest type that fits and breaks no word."""
    for pixels in range(largest, _SMALLEST - 1, -1):
        layout = TableLayout(table, width, pixels)
        if layout.height <= height and not layout.breaks_words:
            break
    return layout


def _shared(least: Sequence[float], most: Sequence[float], width: float) -> list[float]:
    """Short columns get all that they ask for, and the long ones share the rest."""
    if sum(most) <= width:
        return [need + (width - sum(most)) / len(most) for need in most]
    if sum(least) >= width:
        return [need * width / sum(least) for need in least]
    widths, spare = list(least), width - sum(least)
    neediest_last = sorted(range(len(most)), key=lambda column: most[column] - least[column])
    for done, column in enumerate(neediest_last):
        given = min(most[column] - least[column], spare / (len(most) - done))
        widths[column] += given
        spare -= given
    return widths
