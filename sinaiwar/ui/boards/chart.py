"""A chart file, printed with the rule and the provenance of everything in it."""

from math import inf

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from sinaiwar.content.charts import ChartFile, Row
from sinaiwar.content.provenance import MEANING, Provenance
from sinaiwar.engine.boards import Table
from sinaiwar.ui import theme
from sinaiwar.ui.boards.paper import (
    HEADER_HEIGHT,
    SEPIA,
    add_border,
    add_frame,
    add_title,
    stamp_paper,
)
from sinaiwar.ui.boards.tables import fitted_table
from sinaiwar.ui.panels.page import Page, tag_width
from sinaiwar.ui.panels.stack import PROVENANCE_TONE
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import NOTE, Style

_WIDEST = 1150
_FRAME = QColor("#6b3b22")
_NOTES = Style(16, "map")
_MEANING = Style(15, "map", italic=True)
_GAP = 10


class ChartView(PageView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._chart: ChartFile | None = None

    def set_chart(self, chart: ChartFile) -> None:
        self._chart = chart
        self.bar.setValue(0)
        self.rearrange()

    def sizeHint(self) -> QSize:
        return QSize(860, 600)

    def paint_ground(self, painter: QPainter) -> None:
        stamp_paper(painter, QRectF(self.rect()))

    def compose(self, width: int, height: int) -> Page:
        page = Page(width)
        if self._chart is not None:
            left = max(34, (width - _WIDEST) // 2)
            column = QRectF(left, 34, max(width - 2 * left, 200), 40)
            add_title(page, self._chart.title, "", column, 27)
            foot = _add_table(page, self._chart, column.translated(0, 50))
            page.height = _add_notes(page, self._chart, column, foot + 14) + 30
        page.height = max(page.height, height)
        add_border(page, 11)
        return page


def _departure(chart: ChartFile, row: Row) -> Provenance | None:
    return None if row.provenance == chart.provenance else row.provenance


def _add_tag(page: Page, provenance: Provenance, x: float, middle: float) -> QRectF:
    colour = theme.TONE_FILL[PROVENANCE_TONE[provenance]].darker(115)
    return page.tag(provenance, x, middle, colour, MEANING[provenance])


def _add_table(page: Page, chart: ChartFile, column: QRectF) -> float:
    departures = [_departure(chart, row) for row in chart.rows]
    tags = max((tag_width(each) + _GAP for each in departures if each), default=0)
    rules = max((NOTE.width(row.rule) + _GAP for row in chart.rows if row.rule), default=0)
    rules = min(rules, column.width() / 4)
    table = Table(
        (chart.heading, *(each.label for each in chart.columns)),
        tuple((row.label, *row.cells) for row in chart.rows),
    )
    layout = fitted_table(table, column.width() - 2 - tags - rules, inf, 16)
    top = column.top() + HEADER_HEIGHT
    rects = layout.add_to(page, column.left() + 1, top, layout.height * 1.2, tags + rules)
    for row, departure, rect in zip(chart.rows, departures, rects, strict=True):
        middle = rect.center().y()
        page.link(row.rule, rect.right() - _GAP, middle, 1, rules - _GAP, theme.LINK_ON_PAPER)
        if departure:
            _add_tag(page, departure, rect.right() - rules - tags, middle)
    foot = (rects[-1].bottom() if rects else top + layout.height * 1.2) + 4
    _add_header(page, chart, column)
    add_frame(
        page, QRectF(column.left(), column.top(), column.width(), foot - column.top()), _FRAME
    )
    return foot


def _add_header(page: Page, chart: ChartFile, column: QRectF) -> None:
    middle = column.top() + HEADER_HEIGHT / 2
    link = page.link(chart.rule, column.right() - 12, middle, 1, column.width() / 3, theme.PAPER)
    left = page.tag(chart.provenance, column.left() + 10, middle, theme.SELECTED).right() + _GAP
    meaning = MEANING[chart.provenance]
    page.text(_MEANING, meaning, left, middle, theme.PAPER, 0, link.left() - left - _GAP)


def _add_notes(page: Page, chart: ChartFile, column: QRectF, top: float) -> float:
    for note in chart.notes:
        top = page.paragraph(_NOTES, note, column.left(), top, column.width(), theme.INK) + 5
    for provenance, meaning in MEANING.items():
        if any(_departure(chart, row) == provenance for row in chart.rows):
            left = _add_tag(page, provenance, column.left(), top + 14).right() + _GAP
            top = page.paragraph(_MEANING, meaning, left, top + 4, column.right() - left, SEPIA)
    return top
