"""One part of the set as tables: what each cell says, whose value it is, and what is wrong."""

from collections import Counter
from functools import cached_property
from typing import Any, Literal

from sinaiwar.content.charts import Chart, read_chart
from sinaiwar.content.component_set import CHARTS, MAPS, ComponentSet
from sinaiwar.content.components import Components
from sinaiwar.content.proof import Proof
from sinaiwar.content.provenance import OWNER, Provenance
from sinaiwar.engine.counter_tables import Cell, Column, Line, Sheet
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables.cell_text import get, put, text_of

COUNTERS = "counters"
HEADINGS = LABELS = "(labels)"
"""The line and the column of a chart's labels."""

Spot = tuple[str, str, str]
"""The ids of a sheet, a line and a column."""
Standing = Literal["", "changed", "confirmed"]


def counter_parts(desk: Desk) -> list[str]:
    """The counter file, and any that tells of the counters, such as a schedule of arrivals."""
    return [part for part in desk.parts if not part.startswith((CHARTS, MAPS))]


def chart_sheet(data: Any) -> Sheet:
    """Its first line and column are the labels, which an owner's chart may have otherwise."""
    columns = [Column(each["id"], each.get("label") or "") for each in data["columns"]]
    labels = (Cell(("columns", index, "label")) for index in range(len(columns)))
    lines = [Line(HEADINGS, "Headings", ("columns",), (Cell(("heading",)), *labels), None)]
    times = Counter(str(row.get("label")).lower() for row in data["rows"])
    for index, row in enumerate(data["rows"]):
        path, label = ("rows", index), row.get("label") or ""
        values = (Cell((*path, "cells", place)) for place in range(len(columns)))
        name = label if times[label.lower()] == 1 else f"{label} ({row['id']})"
        source, cells = (
            row.get("provenance") or data["provenance"],
            (Cell((*path, "label")), *values),
        )
        lines.append(Line(row["id"], name, path, cells, source))
    heading = data.get("heading") or ""
    first = Column(LABELS, heading, printed=False)
    return Sheet("", data["title"], heading, (first, *columns), tuple(lines))


class Tables:
    """The sheets of some data."""

    def __init__(self, desk: Desk, part: str, data: Any) -> None:
        self.data, self.is_chart = data, part.startswith(CHARTS)
        self.layout = desk.box.counter_tables().of(part)
        sheets = [chart_sheet(data)] if self.is_chart else self.layout.sheets(data)
        self.sheets = {sheet.id: sheet for sheet in sheets}
        self.lines = {(sheet.id, line.id): line for sheet in sheets for line in sheet.lines}
        self._places = {(s.id, c.id): n for s in sheets for n, c in enumerate(s.columns)}

    def cell(self, spot: Spot) -> Cell | None:
        line, place = self.lines.get(spot[:2]), self._places.get((spot[0], spot[2]))
        return None if line is None or place is None else line.cells[place]

    def column(self, spot: Spot) -> Column:
        return self.sheets[spot[0]].columns[self._places[spot[0], spot[2]]]

    def node(self, spot: Spot) -> Any:
        """What is written in the cell's own place."""
        cell = self.cell(spot)
        return get(self.data, cell.path, self.sheets[spot[0]].shorthand) if cell else None

    def text(self, spot: Spot) -> str:
        if (cell := self.cell(spot)) is None:
            return ""
        nodes = (self.node(spot), *(get(self.data, path) for path in cell.behind))
        return text_of(next((node for node in nodes if node is not None), None), cell.type)

    def source(self, spot: Spot) -> Provenance | None:
        cell = self.cell(spot)
        return (cell and cell.provenance) or self.lines[spot[:2]].provenance

    def spots(self, sheet: str, line: str) -> list[Spot]:
        return [(sheet, line, column.id) for column in self.sheets[sheet].columns]

    def values(self, sheet: str, line: str) -> list[Spot]:
        """Those of a line that the owner can hold against his box."""
        return [s for s in self.spots(sheet, line) if self.column(s).printed and self.text(s)]

    def putting(self, data: Any, spot: Spot, node: Any) -> Any:
        cell = self.cell(spot)
        return put(data, cell.path, node, self.sheets[spot[0]].shorthand) if cell else data


class Ledger(Tables):
    """A part as it stands at one moment."""

    def __init__(self, desk: Desk, part: str, shipped: Tables | None = None) -> None:
        self.desk, self.part = desk, part
        self.shipped = shipped or Tables(desk, part, desk.shipped(part))
        self.shipped_components = desk.box.components(ComponentSet(desk.game))
        self.is_owned = desk.own.text(part) is not None
        try:
            super().__init__(desk, part, desk.data(part) if self.is_owned else self.shipped.data)
        except (AttributeError, LookupError, TypeError):  # edited by hand; `trouble` says how
            super().__init__(desk, part, self.shipped.data)
        self.is_unreadable = self.is_owned and self.data is self.shipped.data

    def standing(self, spot: Spot) -> Standing:
        if not self.is_owned or (cell := self.cell(spot)) is None:
            return ""
        if (text := self.text(spot)) != self.shipped.text(spot):
            return "changed"
        if not (text and self.column(spot).printed):
            return ""
        paths = [cell.path] if self.node(spot) is not None else cell.behind
        sealed = self.lines[spot[:2]].provenance == OWNER
        stated = any(self.desk.is_owned(self.part, path) for path in paths)
        return "confirmed" if sealed or stated else ""

    def provenance(self, spot: Spot) -> Provenance | None:
        tables = self.shipped if spot[:2] in self.shipped.lines else self
        return OWNER if self.standing(spot) else tables.source(spot)

    def reconstructed(self, sheet: str, line: str) -> tuple[int, int]:
        """How many of a line's values are still ours, and how many were."""
        if (sheet, line) not in self.shipped.lines:
            return 0, 0
        values = [s for s in self.values(sheet, line) if self.shipped.source(s) == "reconstructed"]
        return sum(not self.standing(spot) for spot in values), len(values)

    @cached_property
    def touched(self) -> list[Spot]:
        """The cells that are not written as they were shipped."""
        spots = (
            spot
            for key, line in self.lines.items()
            if (old := self.shipped.lines.get(key)) is None
            or self.is_chart
            or get(self.data, line.path) != get(self.shipped.data, old.path)
            for spot in self.spots(*key)
        )
        return [spot for spot in spots if self.node(spot) != self.shipped.node(spot)]

    def name(self, spot: Spot) -> str:
        line, column = self.lines[spot[:2]], self.column(spot)
        row, heading = line.title or line.id, column.label or column.id
        return f"Row {row}, column {heading}" if self.is_chart else f"{row}, {heading}"

    def read(self, proof: Proof) -> Any:
        """A draft of the part as the rules would read it. Raises `FileError`."""
        if self.is_chart:
            return self.fitted(proof)
        return self.layout.read(self._components(self.part != COUNTERS), proof)

    def _components(self, owners: bool) -> Components[Any]:
        return self.desk.box.components(self.desk.sound) if owners else self.shipped_components

    def fitted(self, proof: Proof) -> Chart:
        """A chart as the rules would read it. Raises `FileError`."""
        chart, name = read_chart(proof), self.part.removeprefix(CHARTS)
        shipped = self.shipped_components
        components = self._components(name in shipped.CHARTS_NAMING_COUNTERS)
        components.fit_chart(chart, shipped.chart(name))
        return chart
