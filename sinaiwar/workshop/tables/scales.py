"""Charts whose columns are odds or bands, of which a printed table may have others than ours."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from sinaiwar.content.chart_forms import amount, odds
from sinaiwar.content.charts import band
from sinaiwar.content.errors import FileError
from sinaiwar.content.proof import Proof
from sinaiwar.workshop.spreadsheets import Rows, odds_behind
from sinaiwar.workshop.tables.cell_text import get, put
from sinaiwar.workshop.tables.editing import new_id
from sinaiwar.workshop.tables.ledger import Ledger, Tables

_Measure = Callable[[str], range | Fraction | None]
_ROWS_OF_TITLES = 20


def named_columns(ledger: Ledger) -> list[str]:
    """Those that the rules would miss if they had other ids."""
    data, named = ledger.shipped.data, []
    for place, column in enumerate(data["columns"]):
        try:
            ledger.fitted(Proof(ledger.part, "", put(data, ("columns", place, "id"), "other")))
        except FileError:
            named.append(column["id"])
    return named


def _measure(labels: list[str]) -> _Measure | None:
    """The one that makes sense of them all."""
    measures: tuple[_Measure, ...] = (band, amount, lambda text: odds(odds_behind(text)))
    return next((each for each in measures if labels and all(map(each, labels))), None)


def rescaled(ledger: Ledger, rows: Rows) -> tuple[Tables, Rows] | None:
    """The chart with the columns that head `rows`, and `rows` with them spelled as in the chart.

    None unless its columns are a scale, and `rows` have much of one.
    """
    if not ledger.is_chart:
        return None
    named = named_columns(ledger)
    labels = [each["label"] for each in ledger.shipped.data["columns"] if each["id"] not in named]
    if (measure := _measure(labels)) is None:
        return None
    for index, (number, row) in enumerate(rows[:_ROWS_OF_TITLES]):
        places = [place for place, text in enumerate(row) if measure(text)]
        steps = {measure(row[place]): odds_behind(row[place]) for place in places}
        if len(steps) == len(places) >= max(len(labels) / 2, 2) and places[0]:
            if band(row[places[0] - 1]):  # a row of values: the file has no headings
                return None
            tables, spelled = _with_scale(ledger, named, measure, steps)
            row = [spelled.get(measure(text), text) for text in row]
            row[places[0] - 1] = ledger.sheets[""].heading
            return tables, [*rows[:index], (number, row), *rows[index + 1 :]]
    return None


def _with_scale(
    ledger: Ledger, named: list[str], measure: _Measure, steps: dict[Any, str]
) -> tuple[Tables, dict[Any, str]]:
    """A file with only some of our columns leaves the rest alone. Gives the label of each step."""
    old = ledger.data["columns"]
    ours = {measure(each.get("label") or ""): each for each in old if each["id"] not in named}
    labels = steps | {step: column["label"] for step, column in ours.items() if step}
    if steps.keys() <= ours.keys():
        return ledger, labels
    ids, columns = [each["id"] for each in old], list[Any]()
    for step in sorted(steps, key=lambda step: getattr(step, "start", step)):
        taken = [*ids, *(each["id"] for each in columns)]
        columns.append(ours.get(step) or {"id": new_id("column", taken), "label": steps[step]})
    columns += [each for each in old if each["id"] in named]

    def cells(row: Any) -> list[str]:
        had = {id: get(row, ("cells", place)) for place, id in enumerate(ids)}
        return [had.get(each["id"]) or "" for each in columns]

    rows = [row | {"cells": cells(row)} for row in ledger.data["rows"]]
    data = ledger.data | {"columns": columns, "rows": rows}
    return Tables(ledger.desk, ledger.part, data), labels
