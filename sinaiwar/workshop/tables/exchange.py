"""A table to and from a CSV file. Rows and columns are found by their names, in any order."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct

from sinaiwar.content.charts import band
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.provenance import OWNER
from sinaiwar.engine.counter_tables import Column, Line, Sheet
from sinaiwar.saves.files import unwritable, write_atomically
from sinaiwar.workshop import spreadsheets
from sinaiwar.workshop.spreadsheets import Rows, mangling, odds_behind
from sinaiwar.workshop.tables import scales
from sinaiwar.workshop.tables.editing import commit, new_id, with_texts
from sinaiwar.workshop.tables.ledger import HEADINGS, LABELS, Ledger, Spot, Tables

_SOURCE = "Source"


class Imported(Struct, frozen=True):
    changed: list[Spot]
    lines: dict[str, int]
    """For each row of the table that the file has, its line there."""
    remarks: list[str]
    read_off: list[Spot]
    """The cells that it gives, unless it is an export of ours, which proves nothing of them."""


class _Header(Struct, frozen=True):
    index: int
    key: int
    """The place of the rows' names."""
    columns: dict[int, Column]


def _name(text: str) -> str:
    """Without letter case, spacing, or a spreadsheet's way with numbers."""
    text = " ".join(re.sub("[−–]", "-", odds_behind(text)).replace("_", " ").casefold().split())
    if re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+)?", text):
        text = f"{float(text.replace(',', '.')):g}"
    return str(band(text) or text)


def _body(sheet: Sheet) -> tuple[list[Column], list[Line]]:
    columns = [column for column in sheet.columns if column.id != LABELS]
    return columns, [line for line in sheet.lines if line.id != HEADINGS]


def export(ledger: Ledger, id: str, path: Path) -> None:
    sheet = ledger.sheets[id]
    columns, lines = _body(sheet)
    rows = [[sheet.heading, *(column.label for column in columns), _SOURCE]]
    for line in lines:
        sources = dict.fromkeys(ledger.provenance(spot) for spot in ledger.values(id, line.id))
        texts = (ledger.text((id, line.id, column.id)) for column in columns)
        rows.append([line.name, *texts, " and ".join(filter(None, sources))])
    try:  # without the mark, Excel would not take it for UTF-8
        write_atomically(path, spreadsheets.written(rows).encode("utf-8-sig"))
    except OSError as error:
        raise unwritable(path, error) from None


def _find_header(sheet: Sheet, rows: Rows, file: object) -> _Header | None:
    """The first row with the table's heading and a column, or else with most of its columns."""
    known = {_name(name): c for c in _body(sheet)[0] for name in (c.id, c.label)}
    known |= {_name(column.label): column for column in _body(sheet)[0]}
    found, heading = [], _name(sheet.heading)
    for index, (_, row) in enumerate(rows[:200]):
        names = [_name(cell) for cell in row]
        key = names.index(heading) if heading in names else None
        columns = {n: known[name] for n, name in enumerate(names) if name in known and n != key}
        if columns and key is not None:
            found = [_Header(index, key, columns)]
            break
        if columns and min(columns) and 2 * len(set(columns.values())) > len(_body(sheet)[0]):
            found.append(_Header(index, min(columns) - 1, columns))
    for header in found[:1]:
        seen = list(header.columns.values())
        if twice := next((column for column in seen if seen.count(column) > 1), None):
            raise FileError(
                file, f"the column '{twice.label}' is given twice", rows[header.index][0]
            )
        return header
    return None


def has_headings(ledger: Ledger, id: str, block: list[list[str]]) -> bool:
    """Whether a pasted block has the labels of its columns and rows round it."""
    sheet, (corner, *across) = ledger.sheets[id], block[0]
    if len(block) < 2 or not across:
        return False
    if _name(corner) == _name(sheet.heading):
        return True
    names = {_name(line.name) for line in _body(sheet)[1]}
    is_label = [_name(row[0]) in names or band(row[0]) is not None for row in block if any(row)]
    if len(is_label) < 3 or is_label[0] or not all(is_label[1:]):
        return False
    rows = list(enumerate(block[:1], 1))
    return bool(scales.rescaled(ledger, rows) or _find_header(sheet, rows, ""))


def import_file(ledger: Ledger, id: str, path: Path) -> Imported:
    return import_rows(ledger, id, spreadsheets.readings(path), path)


def import_rows(ledger: Ledger, id: str, readings: Iterable[Rows], file: object) -> Imported:
    """A faulty value is taken in, to be marked. A file that cannot be made out changes nothing."""
    sheet = ledger.sheets[id]
    for rows in readings:
        tables, rows = scales.rescaled(ledger, rows) or (ledger, rows)
        if header := _find_header(tables.sheets[id], rows, file):
            return _Import(ledger, tables, id, header, rows, file).run()
    names = ", ".join([sheet.heading, *(column.label for column in _body(sheet)[0])][:6])
    raise FileError(file, f"no row has the headings of '{sheet.title}', which begin: {names}")


class _Import:
    def __init__(
        self, ledger: Ledger, tables: Tables, id: str, header: _Header, rows: Rows, file: object
    ) -> None:
        self._ledger, self._tables, self._sheet = ledger, tables, tables.sheets[id]
        self._header, self._file = header, file
        (self._top, self._headings), *self._rows = rows[header.index :]
        self._remarks = ["Its columns have replaced the table's."] * (tables is not ledger)

    def run(self) -> Imported:
        self._check_headings()
        named, ledger = self._named_rows(), self._ledger
        tables = self._with_new_bands(named) or self._tables
        lines = {
            _name(n): each for each in _body(tables.sheets[self._sheet.id])[1] for n in [each.id]
        }
        lines |= {_name(line.name): line for line in _body(tables.sheets[self._sheet.id])[1]}
        texts, places = dict[Spot, str](), dict[str, int]()
        for number, name, row in named:
            if (line := lines.get(_name(name))) is None:
                hint = suggestion(name, (each.name for each in lines.values()))
                hint = f"; {mangling(name)}" if mangling(name) else hint
                raise FileError(self._file, f"the table has no row '{name}'{hint}", number)
            if line.id in places:
                cause = f"the row '{name}' was already given on line {places[line.id]}"
                raise FileError(self._file, cause, number)
            places[line.id] = number
            for place, column in self._header.columns.items():
                if place < len(row):  # what a short row leaves out stays as it is
                    texts[self._sheet.id, line.id, column.id] = row[place]
        if missing := len(_body(tables.sheets[self._sheet.id])[1]) - len(places):
            self._remarks.append(f"It lacks {missing} of the rows, which stay as they were.")
        data, changed = with_texts(ledger, tables, texts)
        if changed or tables is not ledger:
            commit(ledger, data, "Import")
        exported = _name(_SOURCE) in map(_name, self._headings)
        return Imported(changed, places, self._remarks, [] if exported else list(texts))

    def _check_headings(self) -> None:
        header = self._header
        missing = [c.label for c in _body(self._sheet)[0] if c not in header.columns.values()]
        for place, name in enumerate(self._headings):
            if place in header.columns or place == header.key or _name(name) in ("", "source"):
                continue
            if missing and (hint := mangling(name)):
                cause = f"the table has no column '{name}'; {hint}"
                raise FileError(self._file, cause, self._top)
            self._remarks.append(f"The column '{name}' was left out{suggestion(name, missing)}.")
        if missing:
            named = f" ({', '.join(missing)})" * (len(missing) < 5)
            self._remarks.append(
                f"It lacks {len(missing)} of the columns{named}, which stay as they were."
            )

    def _named_rows(self) -> list[tuple[int, str, list[str]]]:
        """Without empty rows, captions and repeated headings."""
        named, key = [], self._header.key
        known = {_name(line.name) for line in self._sheet.lines}
        for number, row in self._rows:
            name = row[key] if key < len(row) else ""
            values = any(row[place] for place in self._header.columns if place < len(row))
            if row == self._headings or not (values or (name and _name(name) in known)):
                continue
            if any(row[len(self._headings) :]):
                cause = (
                    "the row has more cells than there are headings; a comma needs quotation marks"
                )
                raise FileError(self._file, cause, number)
            if not name:
                cause = f"the row has values, but nothing under '{self._sheet.heading}'"
                raise FileError(self._file, cause, number)
            named.append((number, name, row))
        if not named:
            raise FileError(self._file, "has no rows beneath its headings", self._top)
        return named

    def _with_new_bands(self, named: list[tuple[int, str, list[str]]]) -> Tables | None:
        """The owner's dice table may divide the rolls otherwise than ours."""
        ledger, data, names = self._ledger, self._tables.data, [name for _, name, _ in named]
        old = data["rows"] if ledger.is_chart else []
        by_band = {band(row.get("label") or ""): row for row in old}
        bands = [band(name) for name in names]
        if not old or None in by_band or None in bands or set(bands) <= set(by_band):
            return None
        spare = [row for rolls, row in by_band.items() if rolls not in bands]
        rows, taken = list[Any](), [row["id"] for row in old]
        for name, rolls in zip(names, bands, strict=True):
            if rolls in by_band:
                rows.append(by_band[rolls])
            elif spare:  # the rules may know a row by its id
                rows.append(spare.pop(0) | {"label": name})
            else:
                taken.append(new_id("row", taken))
                cells = [""] * len(data["columns"])
                rows.append({"id": taken[-1], "label": name, "cells": cells, "provenance": OWNER})
        self._remarks.append("Its bands of rolls have replaced the table's.")
        return Tables(ledger.desk, ledger.part, data | {"rows": rows})
