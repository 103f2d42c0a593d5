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


FOUR_DIGITS = """\
map: strip
title: Strip
grid: {provenance: derived, columns: [1, 22], odd_rows: [1, 20], even_rows: [1, 20],
       columns_grow: east, rows_grow: south, spelling: four_digits, shifted: odd}
ground: survey
legend: {hill: {label: Hill, style: hill}}
terrain: [{kind: hill, name: Tel, provenance: printed, hexes: [0110, 0707]}]
hexsides: []
roads: []
boundaries: []
sites: []
places: []
regions:
  - {kind: zone, name: North, provenance: printed, hexes: [101-02]}
  - {kind: zone, name: South, provenance: printed, hexes: [2119-2120]}
  - {kind: bank, name: West, provenance: printed, hexes: [0505]}
"""


def strip(old="", new=""):
    assert old in FOUR_DIGITS
    return read_map(parse(FOUR_DIGITS.replace(old, new, 1), "strip.yaml"))


def test_four_digits_keep_their_noughts():
    assert list(strip().terrain) == ["0110", "0707"]
    assert len(strip().grid.axial) == 22 * 20


def test_odd_columns_may_be_the_shifted_ones():
    near = strip().grid.neighbours
    assert sorted(near["0305"]) == ["0205", "0206", "0304", "0306", "0405", "0406"]
    assert sorted(near["0405"]) == ["0304", "0305", "0404", "0406", "0504", "0505"]


@pytest.mark.parametrize("text", ["0110", "110", " 0110 ", "01.10", "1 10", "110.0"])
def test_spellings_of_a_four_digit_hex(text):
    assert strip().find(text) == "0110"


@pytest.mark.parametrize("text", ["10", "0121", "2301", "0010", "01100", "A0110", ""])
def test_what_names_no_four_digit_hex(text):
    assert strip().find(text) is None


@pytest.mark.parametrize("text", ["2114-17", "2114-2117", "2114 – 17"])
def test_spellings_of_a_four_digit_run(text):
    assert strip().find_run(text) == ["2114", "2115", "2116", "2117"]


@pytest.mark.parametrize("text", ["2117-14", "2114-2217", "2118-21", "2114-", "2114-7"])
def test_what_is_no_four_digit_run(text):
    assert strip().find_run(text) is None


def test_regions_of_a_kind_are_joined_and_are_not_terrain():
    hex_map = strip()
    assert hex_map.region("zone") == {"0101", "0102", "2119", "2120"}
    assert hex_map.region("unheard_of") == set()
    assert "0505" not in hex_map.terrain


def test_a_region_off_the_map_is_refused():
    with pytest.raises(FileError, match="'2305' is not a hex or run"):
        strip("[0505]", "[2305]")
