"""The survey ground, and the styles that the Suez map draws with it."""

from itertools import combinations
from unittest import mock

import pytest
import shapely
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import parse
from sinaiwar.ui.map_art.finished.artist import artist_of
from sinaiwar.ui.map_art.finished.land import Land
from sinaiwar.ui.map_art.lettering import lettering_of
from sinaiwar.ui.map_art.plain import paint_plain
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.map_art.tiles import render

pytestmark = pytest.mark.usefixtures("qapp")

TEXT = (RESOURCES / "crisis" / "maps" / "suez.yaml").read_text(encoding="utf-8")
SUEZ = read_map(parse(TEXT, "suez.yaml"))


def changed(old, new):
    assert old in TEXT
    return read_map(parse(TEXT.replace(old, new, 1), "suez.yaml"))


def picture(hex_map, *hexes, finished=False):
    """The 40 pixels round a hex's centre or a hexside's middle."""
    sheet = sheet_of(hex_map)
    spot = sum(sheet.spots[hex] for hex in hexes) / len(hexes)
    paint = artist_of(hex_map).paint if finished else lambda p: paint_plain(p, sheet)
    with mock.patch("sinaiwar.ui.map_art.plain.runs_in", return_value=[]):  # no names
        return render(paint, QRect(round(spot.real) - 20, round(spot.imag) - 20, 40, 40), 78, 1)


def test_the_look_is_chosen_by_the_word_in_the_file():
    desert = changed("ground: survey", "ground: desert")
    assert picture(SUEZ, "1228").pixelColor(20, 20) == QColor("#f4f2e9")
    assert picture(desert, "1228").pixelColor(20, 20) == QColor("#f3e7c6")


@pytest.mark.parametrize(
    ("style", "hexes"),
    [
        ("wadi", ("0833", "0933")),
        ("brook", ("0611", "0610")),
        ("feeder", ("1222", "1321")),
        ("lagoon", ("2629", "2630")),
        ("bar", ("4004", "4005")),
        ("strongpoint", ("2523",)),
        ("airbase", ("0835",)),
        ("battery", ("1719",)),
        ("pass", ("4132",)),
        ("zone", ("1327", "1328")),
        ("limit", ("3342", "3442")),
    ],
)
def test_each_style_is_drawn_on_the_plain_map(style, hexes):
    without = changed(f"style: {style}}}", "style: hidden}")
    assert picture(SUEZ, *hexes) != picture(without, *hexes)


@pytest.mark.parametrize(
    ("hexes", "colour"), [(("1719",), "#ffffff"), (("3342", "3442"), "#cf2a27")]
)
def test_symbols_and_borders_are_on_the_finished_map(hexes, colour):
    image = picture(SUEZ, *hexes, finished=True)
    middle = {image.pixelColor(x, y).name() for x in range(17, 24) for y in range(17, 24)}
    assert colour in middle


def test_each_hex_is_its_own_terrain_at_its_middle():
    sheet = sheet_of(SUEZ)
    land = Land(sheet)
    for style in ("water", "mountain", "dunes", "marsh", "fields"):
        area = land.area(style)
        inside = {
            hex
            for hex in SUEZ.grid.axial
            if shapely.contains_xy(area, sheet.spots[hex].real, sheet.spots[hex].imag)
        }
        assert inside - set(sheet.hexes["water"]) <= set(sheet.hexes[style]) <= inside


def test_water_lies_on_lake_hexsides_and_round_the_island_but_not_on_the_bar():
    sheet = sheet_of(SUEZ)
    waters = Land(sheet).waters

    def distance(a, b):
        middle = (sheet.spots[a] + sheet.spots[b]) / 2
        return waters.distance(shapely.Point(middle.real, middle.imag))

    wet = [
        p for g in SUEZ.features.hexsides if g.kind in ("lake_side", "suez_canal") for p in g.pairs
    ]
    assert max(distance(*pair) for pair in wet) < 4
    assert distance("2215", "2216") > 10
    assert distance("4004", "4005") > 0


def test_a_border_is_drawn_once_and_never_along_the_frame():
    north, middle, south, limit = sheet_of(SUEZ).borders
    assert [len(zone.sides) for zone in (north, middle, south)] == [91, 91, 0]
    cover, near = SUEZ.region("sam_cover"), SUEZ.grid.neighbours
    assert len(limit.sides) == sum(other not in cover for hex in cover for other in near[hex])


@pytest.mark.parametrize("hex_pixels", [32, 40, 56, 78])
def test_what_the_rules_name_is_lettered_and_no_names_collide(hex_pixels):
    lettering = lettering_of(sheet_of(SUEZ), hex_pixels)
    names = {run.text for run in lettering.names}
    assert {site.name.upper() for site in SUEZ.sites("strongpoint") + SUEZ.sites("pass")} <= names
    captions = "".join(run.text for run in lettering.captions)
    zones = (f"{zone} RADAR ZONE" for zone in ("PORT SAID", "ISMAILIA", "SUEZ"))
    for words in ("ARTILLERY ROAD", "LATERAL ROAD", "LIMIT OF SAM COVER", *zones):
        assert words in captions
    pairs = combinations(lettering.names, 2)
    assert not [(a.text, b.text) for a, b in pairs if a.box.intersects(b.box)]
