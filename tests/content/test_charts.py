"""Chart files, and the forms that rules hold them to."""

import pytest

from sinaiwar import FileError
from sinaiwar.content.chart_forms import ANY_NUMBER, Form, at_least, modifier, one_of, yes_or_no
from sinaiwar.content.charts import band, read_chart
from sinaiwar.content.reader import parse

TEXT = """\
chart: combat
title: Combat
rule: 5.1
provenance: printed
heading: Two dice
columns: [{id: loss, label: Loss}, {id: drm, label: DRM}, {id: jam, label: Jam}]
rows:
  - {id: low, label: 4 or less, cells: [2, -1, no]}
  - {id: middle, label: 5 to 8, cells: [1, 0, no]}
  - {id: high, label: 9 or more, cells: [all, +1, yes]}
"""
KINDS = {"loss": one_of("all", otherwise=at_least(0)), "jam": yes_or_no}


def chart(old="", new=""):
    assert old in TEXT
    return read_chart(parse(TEXT.replace(old, new), "combat.yaml"))


def fitted(old, new, rows="exact"):
    edited = chart(old, new)
    Form(modifier, KINDS, ANY_NUMBER, rows).fit(edited, chart())
    return edited


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("3", [3]),
        *((text, [2, 3]) for text in ("2 to 3", "2-3", "2 – 3", " 2  TO 3")),
        ("−2 to +1", [-2, -1, 0, 1]),
        ("-2 or less", [-3, -2]),
        *((text, [4, 5]) for text in ("4 or more", "4+")),
    ],
)
def test_bands(text, rolls):
    assert [roll for roll in range(-3, 6) if roll in band(text)] == rolls


@pytest.mark.parametrize("text", ["", "none", "6 to 5", "5 or so", "1.5"])
def test_what_is_no_band(text):
    assert band(text) is None


def test_a_chart_is_read_by_row_column_and_roll():
    combat = chart()
    assert [combat.row_for(roll).id for roll in (-9, 4, 5, 8, 9)] == [
        *("low", "low", "middle", "middle", "high")
    ]
    assert (combat.number("low"), combat.number("high", "drm")) == (2, 1)
    with pytest.raises(FileError, match="line 10: 'all' must be a whole number"):
        combat.number("high")


def test_cells_take_the_spelling_that_the_rules_read():
    assert fitted("[all, +1, yes]", "[All, 1.0, TRUE]").table == chart().table
    assert fitted("[2, -1, no]", "['2,0', −1, No]").table == chart().table
    assert fitted("id: low", "id: Low").table == chart().table


def test_free_rows_may_be_renamed():
    assert fitted("id: middle", "id: other", rows="free").row_for(6).id == "other"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[1, 0, no]", "[1, 0]", "line 9: 2 cells in a chart of 3 columns"),
        ("id: middle", "id: low", "line 9: the row 'low' is given twice"),
        ("id: drm", "id: loss", "line 6: the column 'loss' is given twice"),
        ("id: middle", "id: midle", "line 9: the row 'middle' is missing .is 'midle' meant"),
        ("id: jam", "id: traffic", "line 6: the column 'jam' is missing"),
        ("[1, 0, no]", "[1, x, no]", "line 9: 'x' under 'DRM' must be a whole number"),
        ("[1, 0, no]", "[-1, 0, no]", "line 9: .* at least 0, or one of all"),
        ("[1, 0, no]", "[1, 0, maybe]", "line 9: .* yes or no"),
        ("5 to 8", "6 to 8", "line 9: nothing covers 5"),
        ("5 to 8", "5 to 9", "line 10: '9 or more' overlaps"),
        ("5 to 8", "five", "line 9: 'five' must be rolls"),
        ("4 or less", "2 to 4", "line 8: nothing covers 1"),
        ("9 or more", "9 to 12", "line 10: nothing covers 13"),
        ("rows:", "rows:\n  - {id: x, label: 0, cells: [0, 0, no]}", "line 8: the rules know only"),
    ],
)
def test_a_chart_that_the_rules_could_not_use_is_refused(old, new, message):
    with pytest.raises(FileError, match=f"combat.yaml, {message}"):
        fitted(old, new)
