"""Chart files. Every chart of every game is one table of text, read by row and column."""

import re
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from sinaiwar.content.errors import FileError
from sinaiwar.content.provenance import OWNER, Provenance
from sinaiwar.content.reader import Confirmed, Document, Record
from sinaiwar.content.spelling import plain

_BAND = re.compile(
    r"([+-]?[0-9]{1,6})(?:( or less)|( or more|\+)|(?: to | ?- ?)([+-]?[0-9]{1,6}))?"
)
ENDLESS = 10**6
LABEL = "(label)"


class Column(Record):
    id: str
    label: str


class Row(Record):
    id: str
    label: str
    cells: list[str]
    provenance: Provenance | None = None
    """Given only where it is not the chart's."""
    rule: str = ""
    owned: list[str] = []
    """The columns whose cells are the owner's, and `LABEL` if the row's label is."""


class ChartFile(Record):
    chart: str
    title: str
    rule: str
    provenance: Provenance
    heading: str
    """What the row labels are."""
    columns: list[Column]
    rows: list[Row]
    notes: list[str] = []

    def provenance_of(self, row: Row, column: str) -> Provenance:
        return OWNER if column in row.owned else row.provenance or self.provenance


class ChartCell(Struct, frozen=True, array_like=True):
    """Where a roll was read. With no column it is the whole row, and with no row the column."""

    chart: str
    row: str
    column: str = ""


def band(text: str) -> range | None:
    """The rolls meant by `7`, `5 to 6`, `4 or less` or `13 or more`; also `5-6`, `≤4` and `13+`."""
    text = " ".join(re.sub("[−–]", "-", text.lower()).split())
    if text[:1] in "≤≥<>" and (signed := re.fullmatch(r"(?:(≤|<=)|≥|>=) ?(.+)", text)):
        text = f"{signed[2]} or {'less' if signed[1] else 'more'}"
    match = _BAND.fullmatch(text)
    if match is None:
        return None
    first = int(match[1])
    last = ENDLESS if match[3] else int(match[4] or first)
    return range(-ENDLESS if match[2] else first, last + 1) or None


class Chart(Struct, eq=False, dict=True):
    table: ChartFile
    document: Document

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {row.id: index for index, row in enumerate(self.table.rows)}

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {column.id: index for index, column in enumerate(self.table.columns)}

    @cached_property
    def _bands(self) -> list[tuple[range, Row]]:
        return [(rolls, row) for row in self.table.rows if (rolls := band(row.label))]

    def row(self, id: str) -> Row:
        if id not in self._rows:
            raise self.document.error(f"the row '{id}' is missing", "rows")
        return self.table.rows[self._rows[id]]

    def row_for(self, roll: int) -> Row:
        """The row whose label is a band that holds `roll`."""
        for rolls, row in self._bands:
            if roll in rolls:
                return row
        raise self.document.error(f"no row covers {roll}", "rows")

    def column_for(self, value: int) -> Column:
        """The column whose label is a band that holds `value`."""
        for column in self.table.columns:
            if value in (band(column.label) or ()):
                return column
        raise self.document.error(f"no column covers {value}", "columns")

    def at(self, row: str, column: str = "") -> ChartCell:
        return ChartCell(self.table.chart, row, column)

    def rolled(self, roll: int, column: str = "") -> ChartCell:
        return self.at(self.row_for(roll).id, column)

    def read(self, cell: ChartCell) -> str:
        return self.cell(cell.row, cell.column or None)

    def cell(self, row: str, column: str | None = None) -> str:
        """A cell, of the first column unless one is named."""
        if column is not None and column not in self._columns:
            raise self.document.error(f"the column '{column}' is missing", "columns")
        return self.row(row).cells[self._columns[column] if column else 0]

    def number(self, row: str, column: str | None = None) -> int:
        text = self.cell(row, column)
        try:
            return int(text)
        except ValueError:
            raise self.error(row, f"'{text}' must be a whole number") from None

    def rolls(self, row: str, column: str | None = None) -> range:
        text = self.cell(row, column)
        rolls = band(text)
        if rolls is None:
            raise self.error(row, f"'{text}' must be rolls such as '5 to 6' or '7 or more'")
        return rolls

    def error(self, row: str, cause: str) -> FileError:
        return self.document.error(cause, "rows", self._rows[row])


def _check_ids(document: Document, key: str, parts: Sequence[Row | Column]) -> None:
    if not parts:
        raise document.error(f"the chart has no {key}", key)
    seen = set()
    for index, part in enumerate(parts):
        part.id = plain(part.id)
        if part.id in seen:
            raise document.error(f"the {key[:-1]} '{part.id}' is given twice", key, index)
        seen.add(part.id)


def mark_owned(table: ChartFile, shipped: ChartFile, confirmed: Confirmed) -> None:
    """Tag what is `confirmed`, or differs from the shipped chart, as the owner's."""
    ids, labels = [column.id for column in shipped.columns], [c.label for c in shipped.columns]
    before = {row.id: row for row in shipped.rows}
    for row in table.rows:
        old = before.get(row.id)
        cells = dict(zip(ids, zip(labels, old.cells, strict=True), strict=True)) if old else {}
        pairs = zip(table.columns, row.cells, strict=True)
        row.owned = [
            c.id
            for c, cell in pairs
            if cells.get(c.id) != (c.label, cell) or ("rows", row.id, "cells", c.id) in confirmed
        ]
        if len(row.owned) == len(row.cells):
            row.provenance = OWNER
        if old is None or (band(old.label) or old.label) != (band(row.label) or row.label):
            row.owned.append(LABEL)
    if all(row.provenance == OWNER for row in table.rows):
        table.provenance = OWNER


def read_chart(document: Document) -> Chart:
    table = document.convert(ChartFile)
    table.chart = table.chart.strip().lower()
    _check_ids(document, "columns", table.columns)
    _check_ids(document, "rows", table.rows)
    for index, row in enumerate(table.rows):
        if len(row.cells) != len(table.columns):
            cause = f"{len(row.cells)} cells in a chart of {len(table.columns)} columns"
            raise document.error(cause, "rows", index)
    return Chart(table, document)
