import os
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPdfWriter, QPixmap

from sinaiwar.content.folders import RESOURCES, cache_folder
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import read
from sinaiwar.engine.scene import Counter, Face, Livery, Scene, Stack
from sinaiwar.ui.map import backdrop, picture
from sinaiwar.ui.map.pixmaps import Pixmaps
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.map_art import store
from sinaiwar.ui.map_art.finished.artist import artist_of
from sinaiwar.ui.map_art.finished.land import Land
from sinaiwar.ui.map_art.plain import paint_plain
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.map_art.studio import Studio
from sinaiwar.ui.map_art.tiles import TILE, Tile, render

pytestmark = pytest.mark.usefixtures("qapp")

SMALL_MAP = """
map: small
title: A <b>small</b> map
grid: {provenance: printed, columns: [1, 4], odd_rows: [1, 4], even_rows: [1, 4],
       columns_grow: east, rows_grow: south}
ground: tundra
legend:
  wood: {label: Wood, style: unheard_of}
terrain: [{kind: wood, name: Wood, provenance: printed, hexes: ["2.02"]}]
hexsides: [{kind: wood, name: Hedge, provenance: printed, sides: ["3.03|3.04"]}]
roads: [{kind: wood, name: Ride, provenance: printed, path: ["1.01", "1.02"]}]
boundaries: [{kind: wood, name: Pale, provenance: printed, path: ["4.01"]}]
sites: [{kind: wood, hex: "4.04", provenance: printed}]
places: [{kind: copse, hex: "1.04", name: Copse, provenance: printed}]
"""
MAGENTA = Face(Livery("#ff00ff", "#000000", "#ffffff"))
SCENE = Scene((Stack("small", "3.02", (Counter("a", None, MAGENTA),)),))


@cache
def load(name):
    return read_map(read(RESOURCES / "valley" / "maps" / f"{name}.yaml"))


@pytest.fixture
def small(tmp_path):
    path = tmp_path / "small.yaml"
    path.write_text(SMALL_MAP)
    return read_map(read(path))


@pytest.fixture
def use_studio(monkeypatch):
    """Turns the finished art on, with a worker that belongs to this test."""
    monkeypatch.delenv("SINAIWAR_PLAIN_MAP", raising=False)
    made = []

    def use(*program):
        made.append(Studio(*program))
        for module in (backdrop, picture):
            monkeypatch.setattr(module, "studio", lambda: made[-1])
        return made[-1]

    yield use
    for studio in made:
        studio.stop()


def view_of(qtbot, hex_map):
    view = MapView()
    qtbot.addWidget(view)
    view.resize(300, 300)
    view.set_map(hex_map)
    return view


def numbers(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits(), int).reshape(image.height(), image.width(), 4)


def painters(hex_map):
    return [lambda patch: paint_plain(patch, sheet_of(hex_map)), artist_of(hex_map).paint]


@pytest.mark.parametrize("name", ["sinai", "golan"])
def test_the_middle_of_every_hex_shows_its_own_terrain(name):
    sheet = sheet_of(load(name))
    land, hexes = Land(sheet), list(sheet.map.grid.axial)
    centres = np.array([sheet.spots[hex] for hex in hexes])
    for style in {"water", "mountain", "dunes", "lava", "city", "ditches"} & set(sheet.hexes):
        expected = [style in sheet.styles_in(hex) for hex in hexes]
        for corner in sheet.lattice.corners:
            spots = centres + corner * 0.45
            assert (
                shapely.contains_xy(land.area(style), spots.real, spots.imag).tolist() == expected
            )


@pytest.mark.parametrize(("name", "hex"), [("sinai", "B19.20"), ("golan", "46.29")])
def test_tiles_join_without_seams(name, hex):
    spot = sheet_of(load(name)).spots[hex]
    x, y = round(spot.real) - 150, round(spot.imag) - 150
    for paint in painters(load(name)):
        whole = numbers(render(paint, QRect(x, y, 300, 300), 78, 1.0))
        part = numbers(render(paint, QRect(x + 131, y + 117, 169, 183), 78, 1.0))
        assert whole[..., :3].std() > 15
        assert (abs(whole[117:, 131:] - part).max(axis=2) > 12).mean() < 0.001


def test_unknown_styles_are_still_drawn(small):
    sheet = sheet_of(small)
    for paint in painters(small):
        image = render(paint, QRect(0, 0, 400, 420), 78, 1.0)

        def colour(spot, image=image):
            return np.array(image.pixelColor(round(spot.real), round(spot.imag)).getRgb())

        spots = sheet.spots
        hedge = (spots["3.03"] + spots["3.04"]) / 2
        for spot in (spots["2.02"], spots["4.04"], hedge):
            assert abs(colour(spot) - colour(spots["3.02"])).sum() > 40


def test_the_window_imports_neither_numpy_nor_shapely():
    check = (
        "import sys, sinaiwar.ui.map.overview, sinaiwar.ui.map.picture;"
        "sys.exit('numpy' in sys.modules or 'shapely' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], cwd=RESOURCES.parent).returncode == 0


def test_finished_art_arrives_and_is_found_on_disk_next_time(qtbot, small, use_studio):
    use_studio()
    view = view_of(qtbot, small)
    plain = view.grab().toImage()
    assert view.art_pending and view.wait_for_art(60)
    assert view.grab().toImage() != plain
    use_studio("no-such-program")
    again = view_of(qtbot, small)
    assert not again.art_pending
    assert again.grab().toImage() == view.grab().toImage()


def test_art_arrives_even_if_it_cannot_be_kept(qtbot, small, use_studio, home):
    home.write_text("a file, where the folder should be")
    studio = use_studio()
    assert view_of(qtbot, small).wait_for_art(60) and studio.working


def test_play_goes_on_if_the_worker_cannot_start(qtbot, small, use_studio):
    studio = use_studio("no-such-program")
    view = view_of(qtbot, small)
    assert view.wait_for_art(20) and not studio.working
    assert view.grab().toImage().pixelColor(view.point_of("3.02")).lightness() > 180
    assert studio.wait_for(small, Tile(small.digest, 78, 1.0, 0, 0)) is None


def test_the_plain_switch_starts_no_worker(qtbot, small, use_studio, monkeypatch):
    studio = use_studio()
    monkeypatch.setenv("SINAIWAR_PLAIN_MAP", "1")
    assert not view_of(qtbot, small).art_pending
    assert studio.worker_id is None


def test_the_worker_ends_when_its_parent_has_gone():
    command = [sys.executable, "-m", "sinaiwar.ui.map_art.worker"]
    ended = subprocess.run(
        command, input=b"", capture_output=True, cwd=RESOURCES.parent, timeout=60
    )
    assert (ended.returncode, ended.stdout) == (0, b"")


def test_the_disk_cache_drops_old_tiles_and_ignores_damaged_ones():
    image = QImage(TILE, TILE, QImage.Format.Format_RGB32)
    image.fill(QColor("tan"))
    data, tiles = store.encode(image), [Tile("abc", 78, 1.0, column, 0) for column in range(3)]
    for tile in tiles:
        store.save(tile, data)
    for path in cache_folder().rglob("*.jpg"):
        os.utime(path, (1, 1))
    assert store.load(tiles[1]) is not None
    store.trim(len(data))
    assert store.lacking(tiles) == [tiles[0], tiles[2]]
    store.save(tiles[1], data[:-40])
    assert store.load(tiles[1]) is None


def test_the_memory_cache_is_bounded_in_bytes():
    pixmaps = Pixmaps(1000)
    for key in "abc":
        pixmaps.put(key, QPixmap(10, 10))
        pixmaps.get("a")
    assert ("a" in pixmaps, "b" in pixmaps, pixmaps.bytes) == (True, False, 800)


def has_magenta(image):
    pixels = numbers(image)
    return ((pixels[..., 0] > 200) & (pixels[..., 1] < 90) & (pixels[..., 2] > 200)).any()


def test_a_picture_fills_its_size_with_finished_art(small, use_studio, tmp_path):
    use_studio()
    size = picture.picture_size(small, 66)
    assert picture.picture_size(small, 66, ["1.01"]).width() < size.width()
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor("#00ff00"))
    with QPainter(image) as painter:
        picture.paint_picture(painter, small, SCENE, 66)
    assert has_magenta(image) and list(cache_folder().rglob("*.jpg"))
    assert numbers(image)[:, [0, -1], 2].min() > 100 and numbers(image)[[0, -1], :, 2].min() > 100

    def images_in_pdf(scene):
        writer = QPdfWriter(str(tmp_path / "map.pdf"))
        with QPainter(writer) as painter:
            picture.paint_picture(painter, small, scene, 66)
        return (tmp_path / "map.pdf").read_bytes().count(b"/Subtype /Image")

    assert images_in_pdf(SCENE) == images_in_pdf(Scene(())) > 0


def test_a_thumbnail_is_plain_at_once_and_finished_later(qtbot, small, use_studio):
    use_studio()
    card = picture.Thumbnail(small, SCENE, QSize(160, 90), ["3.02"])
    first = card.image
    assert first.size() == QSize(160, 90) and has_magenta(first)
    with qtbot.waitSignal(card.changed, timeout=60_000):
        pass
    assert first != card.image == picture.thumbnail(small, SCENE, QSize(160, 90), ["3.02"])
