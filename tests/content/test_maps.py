"""Map files."""

import pytest

from sinaiwar import FileError
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import parse

TEXT = """\
map: isle
title: Isle
grid: {provenance: derived, columns: [1, 6], odd_rows: [1, 20], even_rows: [0, 20],
       columns_grow: east, rows_grow: south, optional_prefix: G}
ground: sand
legend: {hill: {label: Hill, style: hill}, wadi: {label: Wadi, style: river}}
terrain: [{kind: hill, name: Tel, provenance: printed, hexes: [2.08-10, 3.20]}]
hexsides: [{kind: wadi, name: Wadi, provenance: printed, sides: [1.01|1.02]}]
roads: [{kind: wadi, name: Way, provenance: printed, path: [1.01, 2.01, 3.02]}]
boundaries: []
sites: [{kind: hill, hex: 4.10, provenance: printed}]
places: [{hex: 5.05, name: Town, kind: town, provenance: printed}]
"""
SHEETS = "sheets: [{letter: A, row_offset: 0}, {letter: B, row_offset: 19}]"


def isle(old="", new=""):
    assert old in TEXT
    return read_map(parse(TEXT.replace(old, new, 1), "isle.yaml"))


def test_runs_are_spelled_out():
    assert isle().terrain == dict.fromkeys(["2.08", "2.09", "2.10", "3.20"], ("hill",))


def test_even_columns_lie_half_a_hex_toward_the_higher_rows():
    grid = isle().grid
    assert sorted(grid.neighbours["2.05"]) == ["1.05", "1.06", "2.04", "2.06", "3.05", "3.06"]
    (x, y), (right, down) = grid.centre("1.05"), grid.centre("2.05")
    assert right > x and down == y + 0.5


@pytest.mark.parametrize("text", ["3.20", "G3.20", "g 3.20", "03.20", " 3.20 ", "3,20", "3.200"])
def test_spellings_of_a_hex(text):
    assert isle().find(text) == "3.20"


@pytest.mark.parametrize("text", ["3.2", "3.21", "3.201", "7.01", "1.00", "B3.20", "320", ""])
def test_what_names_no_hex(text):
    assert isle().find(text) is None


def test_a_row_that_two_sheets_share_has_one_name():
    bare = TEXT[: TEXT.index("terrain:")].replace("optional_prefix: G", SHEETS)
    lists = "terrain:\nhexsides:\nroads:\nboundaries:\nsites:\nplaces:\n"
    sheets = read_map(parse(bare + lists, "isle.yaml"))
    assert [sheets.find(text) for text in ("A3.20", "B3.01", "A3.21", "3.01")] == [
        *("B3.01", "B3.01", None, None)
    ]
    assert "A3.19" in sheets.grid.neighbours["B3.01"]


def test_features_take_the_one_spelling():
    assert isle("[1.01|1.02]", "[g1.01 | 01.02]").features == isle().features
    assert isle("2.08-10", "2.08 – 10").features == isle().features


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[1, 6]", "[6, 1]", "line 3: 'columns' must give the lower number first"),
        ("south", "west", "line 4: columns and rows must grow at right angles"),
        ("kind: hill, name", "kind: hil, name", "line 7: .*did you mean 'hill'"),
        ("2.08-10", "2.10-08", "line 7: '2.10-08' is not a hex or run"),
        ("2.08-10", "2.18-22", "line 7: '2.18-22' is not a hex or run"),
        ("3.20]", "3.2]", "line 7: .*a row has two digits: write 3.20 or 3.02"),
        ("1.01|1.02", "1.01|1.03", "line 8: 1.01 and 1.03 are not neighbours"),
        ("1.01|1.02", "1.01", "line 8: '1.01' must be two hexes"),
        ("2.01, 3.02", "3.02", "line 9: 1.01 and 3.02 are not neighbours"),
        ("hex: 4.10", "hex: 4.3", r"line 11: .*write 4.03\)"),
        ("hex: 5.05", "hex: 9.05", "line 12: '9.05' is not a hex of this map$"),
    ],
)
def test_a_faulty_map_is_refused(old, new, message):
    with pytest.raises(FileError, match=f"isle.yaml, {message}"):
        isle(old, new)
