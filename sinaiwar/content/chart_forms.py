"""What rules expect of a chart, checked when it is read rather than in the middle of a game."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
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


def amount(text: str) -> Fraction | None:
    """Of `2`, `0.5`, `0,5`, `1/2` or `½`."""
    text = text.strip().replace(",", ".").replace("½", ".5")
    match = re.fullmatch(r"[0-9]{0,3}\.?[0-9]{1,3}|[0-9]{1,2}/[1-9]", text)
    return Fraction(text) if match else None


def odds(text: str) -> Fraction | None:
    """Of `3:2`, `3-2` or `1.5:1`. The end columns of a table often have `+` or `or less` too."""
    text = re.sub(r"^[≤≥]|(\+|or (more|less))$", "", text.strip().lower())
    terms = [amount(term) for term in re.split("[-–:]", text)]
    return terms[0] / terms[1] if len(terms) == 2 and terms[0] and terms[1] else None


class Scale(Struct, frozen=True):
    """Columns that the rules find by their labels, so that a chart may have any number of them."""

    wanted: str
    measure: Callable[[str], Fraction | int | None]
    spelled: Callable[[Fraction], str] | None = None
    named: tuple[str, ...] = ()
    """The columns that stand beside the scale, and are found by their ids."""
    covers: range | None = None

    def fit(self, chart: Chart) -> None:
        steps, last = [], None
        for index, column in enumerate(chart.table.columns):
            if column.id in self.named:
                continue
            if (value := self.measure(column.label)) is None:
                raise chart.document.error(f"a column must be {self.wanted}", "columns", index)
            if last is not None and value <= last:
                cause = f"the columns must rise from left to right, and '{column.label}' does not"
                raise chart.document.error(cause, "columns", index)
            column.label = self.spelled(Fraction(value)) if self.spelled else column.label
            steps.append((chart.table.rows[0].id, column.label))
            last = value
        if not steps:
            raise chart.document.error(f"some column must be {self.wanted}", "columns")
        if self.covers:
            check_bands(chart, steps, self.covers)


def banded(covers: range) -> Scale:
    def least(text: str) -> int | None:
        return values.start if (values := band(text)) else None

    return Scale("values such as '4 to 5'", least, covers=covers)


class Form(Struct, frozen=True):
    usual: Kind
    """The kind of every cell whose row or column is not in `kinds`."""
    kinds: Mapping[str, Kind] = {}
    bands: range | None = None
    """The numbers that the row labels must cover, each once."""
    rows: Literal["required", "exact", "free"] = "required"
    """Whether the rules need the pattern's rows, know no others, or read only the labels."""
    scale: Scale | None = None

    def fit(self, chart: Chart, pattern: Chart) -> None:
        """Respell the cells of a chart that is to stand in for `pattern`, or raise `FileError`."""
        table, error = chart.table, chart.document.error
        if self.scale:
            _require(chart, "column", self.scale.named)
            self.scale.fit(chart)
        else:
            _require(chart, "column", ids := [c.id for c in pattern.table.columns])
            if table.columns[0].id != ids[0]:  # the rules read it without naming it
                raise error(f"the first column must be '{ids[0]}'", "columns", 0)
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


def _require(chart: Chart, part: Literal["row", "column"], wanted: Sequence[str]) -> None:
    ids = [each.id for each in (chart.table.rows if part == "row" else chart.table.columns)]
    for id in wanted:
        if id not in ids:
            cause = f"the {part} '{id}' is missing"
            for index, stray in enumerate(ids):
                if stray not in wanted and suggestion(stray, [id]):
                    raise chart.document.error(f"{cause} (is '{stray}' meant?)", f"{part}s", index)
            raise chart.document.error(cause, f"{part}s")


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
