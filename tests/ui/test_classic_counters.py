"""Classic counters, and the marks that must show beside a stack."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import read
from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.scene import Counter, Face, Figure, Livery, Mark, Scene, Stack
from sinaiwar.games.crisis.data.roster import read_roster
from sinaiwar.games.crisis.display.printing import air_face, marker_face, unit_face
from sinaiwar.ui.counters import paint_face
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.layers import paint_layers
from sinaiwar.ui.map_art.sheet import sheet_of

pytestmark = pytest.mark.usefixtures("qapp")

LIVERY = Livery("#2c66a8", "#ffffff", "#fbf6e6")
SUEZ = read_map(read(RESOURCES / "crisis" / "maps" / "suez.yaml"))
HERE = "2020"


def drawn(paint, size):
    image = QImage(size, size, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return image


def printed(face, size=56):
    image = drawn(lambda painter: paint_face(painter, face, QRectF(0, 0, size, size)), size)
    return bytes(image.constBits())


def classic(**fields):
    return Face(LIVERY, "classic", **fields)


@pytest.mark.parametrize("size", [22, 56])
def test_every_symbol_of_the_mix_has_a_picture_of_its_own(size):
    roster = read_roster(read(RESOURCES / "crisis" / "counters.yaml"))
    faces = [unit_face(roster, u, roster.kinds[u.kind], 1) for u in roster.units.values()]
    faces += [air_face(type, 1) for type in roster.aircraft.values()]
    names = {"unknown", *(face.symbol for face in faces)}
    assert len({printed(classic(symbol=name), size) for name in names}) == len(names)


def test_markers_echelons_and_movement_classes_differ():
    symbols = ("wreck", "boundary", "radar", "sam", "bridge", "unknown")
    faces = [marker_face("arab", symbol, "", big) for symbol in symbols for big in ("", "4")]
    faces += [classic(echelon=e) for e in ("battalion", "brigade", "division", "army", "front")]
    faces += [classic(figures=(Figure("15", style),)) for style in ("black", "square", "circle")]
    assert len(set(map(printed, faces))) == len(faces)


def table(hexes, *marks):
    sheet, counter = sheet_of(SUEZ), Counter("a", None, classic())
    scene = Scene(tuple(Stack("suez", hex, (counter,)) for hex in hexes), marks)
    origin = 150 + 150j - sheet.spots[HERE]
    return drawn(
        lambda p: paint_layers(Canvas(p, sheet, 78, origin, 300 + 300j), scene, Highlights()), 300
    )


def middle_of(image, hex):
    spot = 150 + 150j + sheet_of(SUEZ).spots[hex] - sheet_of(SUEZ).spots[HERE]
    return image.copy(round(spot.real) - 24, round(spot.imag) - 24, 48, 48)


@pytest.mark.parametrize("across", SUEZ.grid.neighbours[HERE])
def test_a_bridges_words_show_between_two_stacks_and_cover_neither(across):
    both = (HERE, across)
    bare, worded = (
        table(both, Mark("suez", HERE, "bridge", text, across=across)) for text in ("", "Blocked")
    )
    assert worded != bare
    assert all(middle_of(worded, hex) == middle_of(bare, hex) for hex in both)


@pytest.mark.parametrize("stacks", [(), (HERE,)])
def test_a_bridgehead_shows_its_way_and_a_wreck_its_count(stacks):
    marks = [Mark("suez", HERE, "bridgehead", across=hex) for hex in SUEZ.grid.neighbours[HERE]]
    marks += [Mark("suez", HERE, "wreck", count, colour="#2c66a8") for count in ("", "2", "3")]
    images = [table(stacks), *(table(stacks, mark) for mark in marks)]
    assert len({bytes(image.constBits()) for image in images}) == len(images)
