"""What rules expect of a chart, checked when it is read rather than in the middle of a game."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from sinaiwar.content.charts import ENDLESS, Chart, band
from sinaiwar.content.errors import suggestion
from sinaiwar.content.spelling import truth, whole_number

Kind = Callable[[str], str]
"""Gives a cell the spelling that the rules read, or raises `ValueError` with what it must be."""

ONE_DIE, TWO_DICE = range(1, 7), range(2, 13)
ANY_COUNT, ANY_NUMBER = range(ENDLESS), range(-ENDLESS, ENDLESS)


def prose(text: str) -> str:
    return text


def modifier(text: str) -> str:
    number = whole_number(text)
    if number is None:
        raise ValueError("a whole number")
    return f"{number:+d}" if number else "0"


def at_least(least: int) -> Kind:
    def kind(text: str) -> str:
        number = whole_number(text)
        if number is None or number < least:
            raise ValueError(f"a whole number, at least {least}")
        return str(number)

    return kind


def yes_or_no(text: str) -> str:
    if truth(text) is None:
        raise ValueError("yes or no")
    return "yes" if truth(text) else "no"


def rolls(text: str) -> str:
    if band(text) is None:
        raise ValueError("rolls such as '5 to 6' or '7 or more'")
    return text


def like(pattern: re.Pattern[str] | str, wanted: str, *, keep_case: bool = False) -> Kind:
    def kind(text: str) -> str:
        text = " ".join(re.sub("[−–—]", "-", text).split()) or "-"
        text = text if keep_case else text.upper()
        if not re.fullmatch(pattern, text):
            raise ValueError(wanted)
        return text

    return kind


def one_of(*words: str, otherwise: Kind | None = None) -> Kind:
    def kind(text: str) -> str:
        if word := next((word for word in words if word.lower() == text.strip().lower()), None):
            return word
        wanted = f"one of {', '.join(words)}"
        if otherwise is None:
            raise ValueError(wanted)
        try:
            return otherwise(text)
        except ValueError as error:
            raise ValueError(f"{error}, or {wanted}") from None

    return kind


class Form(Struct, frozen=True):
    usual: Kind
    """The kind of every cell whose row or column is not in `kinds`."""
    kinds: Mapping[str, Kind] = {}
    bands: range | None = None
    """The numbers that the row labels must cover, each once."""
    rows: Literal["required", "exact", "free"] = "required"
    """Whether the rules need the pattern's rows, know no others, or read only the labels."""

    def fit(self, chart: Chart, pattern: Chart) -> None:
        """Respell the cells of a chart that is to stand in for `pattern`, or raise `FileError`."""
        table, error = chart.table, chart.document.error
        _require(chart, "column", [c.id for c in pattern.table.columns])
        known = [row.id for row in pattern.table.rows]
        if self.rows != "free":
            _require(chart, "row", known)
        for index, row in enumerate(table.rows):
            if self.rows == "exact" and row.id not in known:
                raise chart.error(row.id, f"the rules know only the rows {', '.join(known)}")
            for place, (column, text) in enumerate(zip(table.columns, row.cells, strict=True)):
                kind = self.kinds.get(column.id) or self.kinds.get(row.id, self.usual)
                try:
                    row.cells[place] = kind(text)
                except ValueError as wanted:
                    cause = f"'{text}' under '{column.label}' must be {wanted}"
                    raise error(cause, "rows", index, "cells", place) from None
        if self.bands:
            check_bands(chart, [(row.id, row.label) for row in table.rows], self.bands)


def _require(chart: Chart, part: Literal["row", "column"], wanted: list[str]) -> None:
    ids = [each.id for each in (chart.table.rows if part == "row" else chart.table.columns)]
    for id in wanted:
        if id not in ids:
            cause = f"the {part} '{id}' is missing"
            for index, stray in enumerate(ids):
                if stray not in wanted and suggestion(stray, [id]):
                    raise chart.document.error(f"{cause} (is '{stray}' meant?)", f"{part}s", index)
            raise chart.document.error(cause, f"{part}s")
    # The rules read a chart's first column without naming it.
    if part == "column" and ids[0] != wanted[0]:
        raise chart.document.error(f"the first column must be '{wanted[0]}'", "columns", 0)


def check_bands(chart: Chart, bands: Sequence[tuple[str, str]], needed: range) -> None:
    """Each of `bands` is a row and some rolls written in it. They must cover `needed` once."""
    spans = []
    for row, text in bands:
        if (span := band(text)) is None:
            raise chart.error(row, f"'{text}' must be rolls such as '5 to 6' or '7 or more'")
        spans.append((span.start, span.stop, row, text))
    spans.sort()
    covered = min(needed.start, spans[0][0])
    for start, stop, row, text in spans:
        if start < covered:
            raise chart.error(row, f"'{text}' overlaps another band of rolls")
        if max(covered, needed.start) < min(start, needed.stop):
            raise chart.error(row, f"nothing covers {min(start, needed.stop) - 1}")
        covered = stop
    if covered < needed.stop:
        raise chart.error(row, f"nothing covers {covered}")
