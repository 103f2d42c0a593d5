"""The aeronautical ground, and the styles that the map of Egypt draws with it."""

from unittest import mock

import pytest
from PySide6.QtCore import QRect

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import parse
from sinaiwar.ui.map_art.finished.artist import artist_of
from sinaiwar.ui.map_art.ink import HEX
from sinaiwar.ui.map_art.lettering import lettering_of
from sinaiwar.ui.map_art.linework import of_style
from sinaiwar.ui.map_art.plain import paint_plain
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.map_art.tiles import render

pytestmark = pytest.mark.usefixtures("qapp")

TEXT = (RESOURCES / "elusive" / "maps" / "egypt.yaml").read_text(encoding="utf-8")
EGYPT = read_map(parse(TEXT, "egypt.yaml"))


def changed(old, new):
    assert old in TEXT
    return read_map(parse(TEXT.replace(old, new, 1), "egypt.yaml"))


def picture(hex_map, hex, *, finished=False):
    sheet = sheet_of(hex_map)
    spot = sheet.spots[hex]
    paint = artist_of(hex_map).paint if finished else lambda p: paint_plain(p, sheet)
    with mock.patch("sinaiwar.ui.map_art.plain.runs_in", return_value=[]):  # no names
        return render(paint, QRect(round(spot.real) - 40, round(spot.imag) - 40, 80, 80), 78, 1)


@pytest.mark.parametrize(
    ("style", "hex"),
    [
        ("ridge", "2832"),
        ("trunk", "3120"),
        ("great_river", "3604"),
        ("aerodrome", "4049"),
        ("airstrip", "1739"),
        ("flak", "4049"),
        ("rose", "6945"),
    ],
)
def test_each_style_is_drawn_on_the_plain_map(style, hex):
    assert picture(EGYPT, hex) != picture(changed(f"style: {style}}}", "style: hidden}"), hex)


def test_runways_follow_the_label():
    turned = changed("Refidim, label: 150 330", "Refidim, label: 90 270")
    assert picture(EGYPT, "4049") != picture(turned, "4049")


def test_each_terrain_has_its_own_colour_in_the_finished_art():
    hexes = ("7440", "5627", "1119", "5920", "3926", "4405")
    colours = {picture(EGYPT, hex, finished=True).scaled(1, 1).pixel(0, 0) for hex in hexes}
    assert len(colours) == len(hexes)


def test_a_ridge_runs_through_the_corners_of_its_hexsides():
    curves = of_style(sheet_of(EGYPT).courses.hexsides, "ridge")
    nodes = [node for curve in curves for node in curve.nodes]
    pairs = (pair for g in EGYPT.features.hexsides if g.kind == "ridge" for pair in g.pairs)
    for x, y in (corner for pair in pairs for corner in EGYPT.grid.hexside(*pair)):
        assert min(abs(node - complex(x, y) * HEX) for node in nodes) < 0.01


@pytest.mark.parametrize("hex_pixels", [40, 78])
def test_every_place_and_airfield_is_named_with_any_opening_year(hex_pixels):
    names = " ".join(run.text for run in lettering_of(sheet_of(EGYPT), hex_pixels).names).lower()
    for named in (*EGYPT.features.places, *EGYPT.features.sites):
        assert named.name.lower() in names
    assert "kutamiya · 1969" in names


def test_the_graticule_follows_the_georeference():
    assert picture(EGYPT, "2820") != picture(changed("30.0607", "30.2"), "2820")
    with pytest.raises(FileError, match="not a hex"):
        changed("georeference: {hex: 3010", "georeference: {hex: 9910")
