"""A chart file, printed with the rule and the provenance of everything in it."""

from collections.abc import Sequence
from functools import partial
from math import inf

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from sinaiwar.content.charts import LABEL, ChartCell, ChartFile, Row
from sinaiwar.content.provenance import MEANING, OWNER, Provenance
from sinaiwar.engine.boards import Table
from sinaiwar.engine.log import LogEntry
from sinaiwar.ui import theme
from sinaiwar.ui.boards.paper import (
    HEADER_HEIGHT,
    LIT,
    SEPIA,
    add_border,
    add_frame,
    add_title,
    stamp_paper,
)
from sinaiwar.ui.boards.tables import TableLayout, fitted_table
from sinaiwar.ui.map_art.ink import grown, rounded, tint
from sinaiwar.ui.panels.page import Page, tag_width
from sinaiwar.ui.panels.stack import PROVENANCE_TONE
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import NOTE, Style

_WIDEST, _NARROW = 1150, 700
_GUIDE = tint(theme.SELECTED, 0.2)
_CAPTION = Style(14, bold=True)
_FRAME = QColor("#6b3b22")
_NOTES = Style(16, "map")
_MEANING = Style(15, "map", italic=True)
_GAP = 10
_OWNERS = "•"


class ChartView(PageView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chart: ChartFile | None = None
        self._shown: tuple[LogEntry | None, str, Sequence[str]] = None, "", ()
        self.marked: list[QRectF] = []
        """The places on the page of the cells that are ringed."""
        self.setAccessibleName("The chart")

    def set_chart(
        self,
        chart: ChartFile | None,
        roll: LogEntry | None = None,
        caption: str = "",
        words: Sequence[str] = (),
    ) -> None:
        """The cells of `roll` are ringed. If some rows have the `words`, only they are shown."""
        if chart is not self.chart or (roll, caption, words) != self._shown:
            self.chart, self._shown = chart, (roll, caption, words)
            self.bar.setValue(0)
            self.rearrange()

    @property
    def cells(self) -> list[ChartCell]:
        roll, chart = self._shown[0], self.chart
        return [cell for cell in roll.cells if cell.chart == chart.chart] if roll and chart else []

    def rearrange(self) -> None:
        super().rearrange()
        for rect in self.marked[:1]:
            self.reveal(rect.top() - _GAP, rect.bottom() + 3 * _GAP)

    def sizeHint(self) -> QSize:
        return QSize(860, 600)

    def paint_ground(self, painter: QPainter) -> None:
        stamp_paper(painter, QRectF(self.rect()))

    def compose(self, width: int, height: int) -> Page:
        page, narrow, chart = Page(width), width < _NARROW, self.chart
        roll, caption, words = self._shown
        left = 8 if narrow else max(34, (width - _WIDEST) // 2)
        column = QRectF(left, 4 if narrow else 34, max(width - 2 * left, 200), 30 if narrow else 40)
        title = chart.title if chart else "No chart has those words"
        add_title(page, title, "", column, 18 if narrow else 27)
        self.marked = []
        if chart:
            top = column.bottom() + (2 if narrow else 10)
            column.moveTop(_add_roll(page, roll, caption, column, top) if roll else top)
            rows = _matching(chart, words)
            foot, self.marked = _add_table(page, chart, rows, self.cells, column, brief=narrow)
            if len(rows) < len(chart.rows):
                some = f"These {len(rows)} of its {len(chart.rows)} rows have those words."
                foot = page.paragraph(_MEANING, some, left, foot + 6, column.width(), SEPIA)
            page.height = _add_notes(page, chart, column, foot + 14, brief=narrow) + 30
        page.height = max(page.height, height)
        if not narrow:
            add_border(page, 11)
        return page


def _matching(chart: ChartFile, words: Sequence[str]) -> list[Row]:
    """Words that the title has are not looked for in the rows."""
    wanted = [word for word in words if word not in f"{chart.rule} {chart.title}".lower()]

    def has_them(row: Row) -> bool:
        return all(word in " ".join((row.label, row.rule, *row.cells)).lower() for word in wanted)

    return list(filter(has_them, chart.rows)) or chart.rows


def _add_roll(page: Page, roll: LogEntry, caption: str, column: QRectF, top: float) -> float:
    dice = page.dice(roll.dice, column.right(), top, 24, 4, roll.numerals)
    room, left = dice.left() - column.left() - _GAP, column.left()
    foot = page.paragraph(_CAPTION, f"{caption}: {roll.text}", left, top, room, theme.INK)
    foot = page.paragraph(NOTE, roll.detail, left, foot, room, SEPIA)
    return max(foot, dice.bottom()) + 6


def _departure(chart: ChartFile, row: Row) -> Provenance | None:
    return None if row.provenance == chart.provenance else row.provenance


def _marked_texts(chart: ChartFile, row: Row) -> tuple[str, ...]:
    """A row that is all the owner's has a tag instead."""
    owned = row.owned if (row.provenance or chart.provenance) != OWNER else []
    ids = (LABEL, *(column.id for column in chart.columns))
    texts = zip(ids, (row.label, *row.cells), strict=True)
    return tuple(text + _OWNERS * (id in owned) for id, text in texts)


def _tag_text(provenance: Provenance, brief: bool) -> str:
    return provenance[0].upper() if brief else provenance


def _add_tag(page: Page, provenance: Provenance, x: float, middle: float, brief: bool) -> QRectF:
    colour = theme.TONE_FILL[PROVENANCE_TONE[provenance]].darker(115)
    return page.tag(_tag_text(provenance, brief), x, middle, colour, MEANING[provenance])


def _add_table(
    page: Page,
    chart: ChartFile,
    rows: Sequence[Row],
    cells: Sequence[ChartCell],
    column: QRectF,
    *,
    brief: bool,
) -> tuple[float, list[QRectF]]:
    """Gives its foot, and the places of the cells."""
    departures = [_departure(chart, row) for row in rows]
    tags = max((tag_width(_tag_text(each, brief)) + _GAP for each in departures if each), default=0)
    rules = max((NOTE.width(row.rule) + _GAP for row in rows if row.rule), default=0)
    rules = min(rules, column.width() / 4)
    table = Table(
        (chart.heading, *(each.label for each in chart.columns)),
        tuple(_marked_texts(chart, row) for row in rows),
    )
    layout = fitted_table(table, column.width() - 2 - tags - rules, inf, 14 if brief else 16)
    top, height = column.top() + HEADER_HEIGHT, layout.height * (1 if brief else 1.2)
    rects = layout.add_to(page, column.left() + 1, top, height, tags + rules)
    for row, departure, rect in zip(rows, departures, rects, strict=True):
        middle = rect.center().y()
        page.link(row.rule, rect.right() - _GAP, middle, 1, rules - _GAP, theme.LINK_ON_PAPER)
        if departure:
            _add_tag(page, departure, rect.right() - rules - tags, middle, brief)
    foot = (rects[-1].bottom() if rects else top + height) + 4
    whole = QRectF(column.left() + 1, top, column.width() - 2, foot - 4 - top)
    places = {"": whole} | {row.id: rect for row, rect in zip(rows, rects, strict=True)}
    marked = [
        _ring(page, places[cell.row], _column_place(chart, layout, cell.column, whole))
        for cell in cells
        if cell.row in places
    ]
    _add_header(page, chart, column)
    add_frame(
        page, QRectF(column.left(), column.top(), column.width(), foot - column.top()), _FRAME
    )
    return foot, marked


def _column_place(chart: ChartFile, layout: TableLayout, id: str, whole: QRectF) -> QRectF:
    ids = [column.id for column in chart.columns]
    if id not in ids:
        return whole
    left, width = layout.span(ids.index(id) + 1)
    return QRectF(whole.left() + left, whole.top(), width, whole.height())


def _ring(page: Page, row: QRectF, column: QRectF) -> QRectF:
    """Its row and column are tinted, to lead the eye to their labels."""
    cell = row.intersected(column)
    tints = [(cell, LIT), *([(row, _GUIDE), (column, _GUIDE)] if cell not in (row, column) else [])]
    for rect, colour in tints:
        page.add_beneath(rect, partial(_tint, rect, colour))
    page.outline(rounded(grown(cell, -1), 4), theme.INK, 2.4)
    return cell


def _tint(rect: QRectF, colour: QColor, painter: QPainter) -> None:
    painter.fillRect(rect, colour)


def _add_header(page: Page, chart: ChartFile, column: QRectF) -> None:
    middle = column.top() + HEADER_HEIGHT / 2
    link = page.link(chart.rule, column.right() - 12, middle, 1, column.width() / 3, theme.PAPER)
    left = page.tag(chart.provenance, column.left() + 10, middle, theme.SELECTED).right() + _GAP
    meaning = MEANING[chart.provenance]
    page.text(_MEANING, meaning, left, middle, theme.PAPER, 0, link.left() - left - _GAP)


def _add_notes(page: Page, chart: ChartFile, column: QRectF, top: float, *, brief: bool) -> float:
    for note in chart.notes:
        top = page.paragraph(_NOTES, note, column.left(), top, column.width(), theme.INK) + 5
    if any(_marked_texts(chart, row) != (row.label, *row.cells) for row in chart.rows):
        key = f"{_OWNERS} {MEANING[OWNER]}"
        top = page.paragraph(_MEANING, key, column.left(), top, column.width(), SEPIA) + 5
    for provenance, meaning in MEANING.items():
        if any(_departure(chart, row) == provenance for row in chart.rows):
            left = _add_tag(page, provenance, column.left(), top + 14, brief).right() + _GAP
            top = page.paragraph(_MEANING, meaning, left, top + 4, column.right() - left, SEPIA)
    return top
