"""What is printed on the counters."""

import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from sinaiwar.content.folders import RESOURCES
from sinaiwar.engine.scene import Counter
from sinaiwar.games.elusive.display.printing import (
    dummy_face,
    flight_face,
    generic_face,
    marker_face,
    site_face,
)
from sinaiwar.ui.counters import paint_counter
from sinaiwar.ui.counters.aircraft import is_aircraft
from sinaiwar.ui.counters.icons import is_icon

pytestmark = pytest.mark.usefixtures("qapp")

TEXT = (RESOURCES / "elusive" / "counters.yaml").read_text(encoding="utf-8")
PICTURES = sorted(set(re.findall(r"picture: (\w+)", TEXT)))
SUITS = ("", "heart", "spade", "diamond")
SITES = "sam warning aaa fire_can gun_dish ewr infantry mechanized armor"
STATES = ("", "on", "off", "inactive", "hidden", "destroyed")
MARKERS = "waypoint ingress egress target rally jammer corridor parachute success collateral turn"


def drawn(face, size=40, facing=None):
    image = QImage(2 * size, 2 * size, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        counter = Counter("it", None, face, facing=facing)
        paint_counter(painter, counter, QRectF(size / 2, size / 2, size, size))
    return image


def all_differ(images):
    images = list(images)
    return len({bytes(image.constBits()) for image in images}) == len(images)


def test_every_type_of_aircraft_has_a_silhouette():
    assert "helicopter" in PICTURES
    assert all(map(is_aircraft, PICTURES))


@pytest.mark.parametrize("size", [22, 40])
def test_side_suit_and_kind_of_flight_show_at_any_size(size):
    faces = [
        face
        for side in ("israeli", "arab")
        for suit in SUITS
        for face in (
            generic_face(side, "204", suit),
            dummy_face(side, "204", suit),
            flight_face(side, "204", "MiG-21", "mig21", 4, suit),
        )
    ]
    assert all_differ(drawn(face, size, 0) for face in faces)


def test_a_flight_shows_its_name_family_and_strength():
    flights = [("Dan", "Mirage", 4), ("Gad", "Mirage", 4), ("Dan", "Kfir", 4), ("Dan", "Mirage", 3)]
    faces = [flight_face("israeli", name, family, "delta", n, "") for name, family, n in flights]
    assert all_differ(map(drawn, faces))


@pytest.mark.parametrize(
    "face", [generic_face("arab", "204", "heart"), marker_face("israeli", "jammer", "204")]
)
def test_the_label_stays_upright_at_every_heading(face):
    images = [drawn(face, 100, facing) for facing in range(0, 360, 30)]
    assert all_differ(images)
    label = QRect(72, 115, 56, 25)
    assert all(image.copy(label) == images[0].copy(label) for image in images)


@pytest.mark.parametrize(("facing", "nose", "tail"), [(0, -20, 20), (180, 20, -20)])
def test_the_nose_points_along_the_heading(facing, nose, tail):
    image = drawn(generic_face("israeli", "H", ""), 100, facing)
    assert image.pixelColor(115, 83 + nose).name() == "#ffffff"
    assert image.pixelColor(115, 83 + tail).name() != "#ffffff"


@pytest.mark.parametrize("size", [22, 40])
def test_every_kind_and_state_of_site_looks_different(size):
    faces = [site_face("arab", kind, "A", state) for kind in SITES.split() for state in STATES]
    assert all_differ(drawn(face, size) for face in faces)


def test_every_marker_has_its_own_icon_and_shows_its_text():
    faces = [marker_face("israeli", kind, "") for kind in MARKERS.split()]
    assert all(is_icon(face.symbol) for face in faces)
    assert all_differ(drawn(replace(face, title="")) for face in faces)
    for kind in MARKERS.split():
        assert all_differ(drawn(marker_face("arab", kind, text)) for text in ("", "3", "Dagger"))
