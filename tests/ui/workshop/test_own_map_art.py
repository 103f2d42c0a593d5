"""Aligning a scan by hand, and playing on it."""

import cmath
import struct

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QTransform
from PySide6.QtTest import QTest

import sinaiwar
from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import components_folder
from sinaiwar.games import game_box
from sinaiwar.ui.aids.tools.own_art import OwnArt
from sinaiwar.ui.map.backdrop import Backdrop
from sinaiwar.ui.map.overview import Overview
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.map_art.ink import disc, qpoint, spot_of
from sinaiwar.ui.scans import cutter
from sinaiwar.ui.scans.mosaic import Mosaic
from sinaiwar.ui.scans.pyramid import Pyramid
from sinaiwar.workshop.scans.album import Pin, Scan

PAPER, DOT = QColor("#20c040"), QColor("#ff00ff")
SCALE = cmath.rect(60, 0.035)
"""Pixels to a hex, turned by two degrees."""


def pixel_of(grid, hex):
    return (complex(*grid.centre(hex)) - complex(*grid.centre("2828"))) * SCALE + 800 + 600j


def scan_of(grid, path):
    image = QImage(1600, 1200, QImage.Format.Format_RGB32)
    image.fill(PAPER)
    with QPainter(image) as painter:
        for hex in grid.axial:
            painter.fillPath(disc(pixel_of(grid, hex), 6), DOT)
    assert image.save(str(path), quality=95)
    return path


def is_like(colour, wanted):
    return max(abs(a - b) for a, b in zip(colour.getRgb(), wanted.getRgb(), strict=True)) < 70


def shows_paper(widget):
    picture = widget.grab().toImage()
    points = [(x, y) for x in range(0, picture.width(), 3) for y in range(0, picture.height(), 3)]
    return sum(is_like(picture.pixelColor(*point), PAPER) for point in points) > 20


def add_sheet(hands, qtbot, path):
    hands.window.show_workshop("Maps", game="crisis")
    hands.press("Own art")
    hands.press("Add a sheet")
    hands.type_file_name(path)
    page = hands.window.workshop.bench.aligning
    qtbot.waitUntil(lambda: "Cutting" not in hands.window.workshop.status.text(), timeout=60_000)
    qtbot.waitUntil(lambda: bool(hands.window.workshop.status.text()), timeout=60_000)
    return page


def test_a_rotated_scan_is_aligned_within_a_tenth_of_a_hex_and_played_on(hands, qtbot, tmp_path):
    game = sinaiwar.new_game("crisis/botzer", seed=1)
    grid = game.rules.maps["suez"].grid
    page = add_sheet(hands, qtbot, scan_of(grid, tmp_path / "my map.jpg"))

    def point(pixel):
        return qpoint(page.lightbox.point_of(pixel)).toPoint()

    def pin(hex, typed):
        hands.click(page.lightbox, point(pixel_of(grid, hex)))
        QTest.keyClicks(page.number, typed)
        hands.key(Qt.Key.Key_Return)

    pin("1821", "1821")
    pin("3835", "3835")
    pin("3821", "")  # by now it knows the number
    pin("1835", "1836")
    assert "1836 is off by 1.0 hexes" in page.verdict.text()
    hands.press("Unpin")
    assert [each.hex for each in page.scan.points] == ["1821", "3835", "3821"]
    assert "flat scan, with an error of 0.0" in page.verdict.text()
    for hex in grid.within("2828", 9):
        assert abs(page.fit.on_map(pixel_of(grid, hex)) - complex(*grid.centre(hex))) < 0.1
    hands.drag(page.lightbox, point(0), point(700 + 0j))
    hands.drag(page.lightbox, point(1200j), point(700 + 1199j))

    hands.window.play(game)
    hands.take_the_seat()
    own_art, view = hands.screen.aids.find(OwnArt), hands.screen.map
    view.hide_counters(True)
    view.centre_on("2828")
    picture, reach = view.grab().toImage(), round(view.zoom_percent * 0.78 / 4)
    for hex in ("3030", "3227", "2927"):
        near = [QPoint(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)]
        dot = [at for at in near if is_like(picture.pixelColor(view.point_of(hex) + at), DOT)]
        assert abs(sum(map(spot_of, dot)) / len(dot)) < 0.1 * 4 * reach
    assert not is_like(picture.pixelColor(view.point_of("2528")), DOT), "it is cropped away"
    overview = hands.screen.findChild(Overview)
    qtbot.waitUntil(lambda: shows_paper(overview))
    next(act for each, act in hands.screen.aids.actions if each.run == own_art.toggle).trigger()
    assert not is_like(view.grab().toImage().pixelColor(view.point_of("3030")), DOT)
    assert not shows_paper(overview)

    hands.window.show_workshop("Maps", game="crisis")
    painting = hands.window.workshop.bench.painting
    painting.easel.centre_on("3030")
    hands.press("Edit the map")
    for key, shows in ((Qt.Key.Key_Home, True), (Qt.Key.Key_End, False)):
        painting.opacity.setFocus()
        hands.key(key)
        seen = painting.easel.grab().toImage().pixelColor(painting.easel.point_of("3030"))
        assert is_like(seen, DOT) == shows

    hands.press("Own art")
    hands.press("Remove the sheet")
    assert not list(components_folder().rglob("*.jpg"))
    hands.press("Undo")
    assert len(list(components_folder().rglob("*.jpg"))) == 1
    assert len(page.scan.points) == 3


def test_a_bad_image_is_refused_with_its_cause(hands, qtbot, tmp_path):
    (path := tmp_path / "map.jpg").write_text("not a picture")
    page = add_sheet(hands, qtbot, path)
    assert "map.jpg: is not a JPEG, PNG, TIFF, WebP or BMP" in hands.window.workshop.status.text()
    assert not page.album.scans
    assert not list(components_folder().rglob("*.*"))


def encoded(kind, width=700, height=300):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(PAPER)
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 100, 60, DOT)
    image.save(buffer := QBuffer(), kind)
    return bytes(buffer.data().data())


def cut(path, content):
    path.write_bytes(content)
    cutter.fulfil(cutter.Order(bytes(path)), lambda _: None)
    return Pyramid.of(path)


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"%PDF-1.7", "is a PDF"),
        (lambda: b"\0\0\0\x18ftypheic", "is a HEIC"),
        (lambda: encoded("jpeg")[:-900], "cut short"),
        (lambda: encoded("png")[:-400], "cut short"),
        (lambda: encoded("png", 40, 40), "only 40 × 40"),
        (lambda: encoded("png", 30_001, 1), "30,001 × 1, and the limit"),
    ],
)
def test_each_fault_of_an_image_is_named(tmp_path, content, cause):
    with pytest.raises(FileError, match=cause):
        cut(tmp_path / "map.jpg", content())


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_stands_as_its_exif_says(tmp_path, orientation):
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    plain, path = encoded("jpeg"), tmp_path / "photo.jpg"
    pyramid = cut(
        path, plain[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + plain[2:]
    )
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    upright = reader.read()
    assert pyramid.size == complex(upright.width(), upright.height())
    ours = QImage(upright.size(), QImage.Format.Format_RGB32)
    with QPainter(ours) as painter:
        pyramid.paint(painter, QTransform(), ours.rect().toRectF())
    for x in (20, ours.width() - 20):
        for y in (20, ours.height() - 20):
            assert is_like(ours.pixelColor(x, y), upright.pixelColor(x, y))


def test_a_cropped_sheet_leaves_the_one_beneath_showing(qtbot, tmp_path):
    hex_map = game_box("crisis").components().hex_map("suez")
    qtbot.addWidget(view := MapView())
    view.set_map(hex_map)
    view.centre_on("2820")
    mosaic = view.findChild(Backdrop).covers["suez"] = Mosaic(view, hex_map, tmp_path)
    cut(tmp_path / "sheet.png", encoded("png"))
    north = Scan("sheet.png", points=(Pin("2818", 50, 150), Pin("2820", 50, 270)))
    south = Scan("sheet.png", points=(Pin("2820", 50, 30), Pin("2822", 50, 150)))
    without_margin = ((0, 65), (700, 65), (700, 300), (0, 300))
    for upper, colour in ((south, DOT), (replace(south, crop=without_margin), PAPER)):
        mosaic.show((north, upper))
        picture = view.grab().toImage()
        assert is_like(picture.pixelColor(view.point_of("2820")), colour)
        assert is_like(picture.pixelColor(view.point_of("2822")), PAPER)
