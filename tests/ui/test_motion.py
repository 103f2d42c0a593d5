"""Movement that the eye can follow."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.scene import Counter, Face, Livery, Scene, Stack
from sinaiwar.ui import settings
from sinaiwar.ui.map import motion, zooming
from tests.ui.sitting import CONTROL
from tests.ui.test_playing import bench  # noqa: F401


@pytest.fixture
def clock(monkeypatch):
    """Holds every animation at one moment."""
    moment = [0.0]
    monkeypatch.setattr(motion.Motion, "now", property(lambda _: moment[0]))
    motion.set_speed("normal")
    return moment


def picture_at(hands, hex):
    view = hands.screen.map
    view._show_motion()
    point = view.point_of(hex)
    return view.grab().toImage().copy(point.x() - 12, point.y() - 12, 24, 24)


@pytest.mark.usefixtures("bench")
def test_a_piece_glides_along_its_path_while_play_goes_on(hands, clock, qtbot):
    hands.click_hex("30.22")
    counter = picture_at(hands, "30.22")
    hands.click_hex("30.24")
    assert hands.screen.table.own.at("30.24")
    assert picture_at(hands, "30.22") == counter != picture_at(hands, "30.24")
    passed = picture_at(hands, "30.23")
    clock[0] = hands.screen.map.motion.seconds / 2
    assert picture_at(hands, "30.23") != passed
    assert picture_at(hands, "30.22") != counter
    clock[0] = 9
    qtbot.waitUntil(lambda: hands.screen.map.motion is None)


@pytest.mark.usefixtures("bench", "clock")
def test_a_dragged_piece_is_already_there(hands):
    view, end = hands.screen.map, hands.bring_into_view("30.24")
    hands.drag(view, view.point_of("30.22"), end)
    assert hands.screen.table.own.at("30.24") and view.motion is None


@pytest.mark.usefixtures("bench", "clock")
def test_the_speed_goes_down_to_none_and_is_remembered(hands):
    hands.click_hex("30.22")
    hands.click_hex("30.23")
    usual = hands.screen.map.motion.seconds
    hands.key(Qt.Key.Key_BracketRight, CONTROL)
    hands.click_hex("30.24")
    assert hands.screen.map.motion.seconds == pytest.approx(usual / 2)
    hands.key(Qt.Key.Key_BracketRight, CONTROL)
    hands.key(Qt.Key.Key_Z, CONTROL)
    assert hands.screen.table.own.at("30.23") and hands.screen.map.motion is None
    assert settings.setting("motion", "") == "none"


@pytest.mark.usefixtures("bench")
def test_fire_and_losses_show_where_they_fall(hands, clock):
    view, quiet = hands.screen.map, picture_at(hands, "30.24")
    for entry, moment in (
        (LogEntry("Fire", hexes=("30.22", "30.24"), kind="combat"), 0.3),
        (LogEntry("Loss", hexes=("30.24",), loss="−1"), 0.1),
    ):
        assert view.animate(view.scene, [entry]) > moment
        clock[0] = moment
        assert picture_at(hands, "30.24") != quiet
        clock[0] = 9
        assert picture_at(hands, "30.24") == quiet


@pytest.mark.usefixtures("bench")
def test_no_buried_counter_is_laid_open_on_the_way(hands, clock):
    view, livery = hands.screen.map, Livery("#88aacc", "#000000", "#ffffff")

    def frame(secret, before, after):
        faces = {id: Face(livery, title=secret if id == "x" else id) for id in "abx"}

        def scene(stacks):
            piles = (
                (hex, tuple(Counter(id, "arab", faces[id]) for id in ids)) for hex, ids in stacks
            )
            return Scene(tuple(Stack("golan", hex, pile) for hex, pile in piles))

        view.set_scene(scene(after))
        clock[0] = view.animate(scene(before), ()) / 2
        assert clock[0]
        view._show_motion()
        return view.grab().toImage()

    for change in (
        ([("30.22", "ax"), ("30.24", "b")], [("30.22", "a"), ("30.24", "bx")]),
        ([("30.22", "a"), ("30.24", "bx")], [("30.24", "abx")]),
        ([("30.22", "a")], [("30.24", "ax")]),
    ):
        assert frame("TANKS", *change) == frame("GUNS", *change)


def _mean_difference(one, other):
    one, other = (each.scaled(60, 40, mode=Qt.SmoothTransformation) for each in (one, other))
    pairs = zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)
    return sum(abs(a - b) for a, b in pairs) / (60 * 40 * 4)


@pytest.mark.usefixtures("bench", "clock")
def test_a_zoom_stretches_the_last_frame_and_ends_sharp_on_the_same_view(hands, monkeypatch, qtbot):
    view, moment = hands.screen.map, [0.0]
    before = view.grab().toImage()
    with monkeypatch.context() as patch:
        patch.setattr(zooming, "time", SimpleNamespace(perf_counter=lambda: moment[0]))
        hands.key(Qt.Key.Key_Plus)
        hands.key(Qt.Key.Key_Plus)
        assert view.zooming.isActive() and view.art_pending
        moment[0] = 1
        stretched = view.grab().toImage()
        qtbot.waitUntil(lambda: not view.zooming.isActive())
    sharp = view.grab().toImage()
    assert stretched != sharp
    assert _mean_difference(stretched, sharp) < _mean_difference(before, sharp) / 2


@pytest.mark.usefixtures("bench", "clock")
def test_a_zoom_never_shows_a_position_that_has_gone(hands, monkeypatch):
    view = hands.screen.map
    monkeypatch.setattr(zooming, "time", SimpleNamespace(perf_counter=lambda: 0.0))
    hands.click_hex("30.22")
    hands.key(Qt.Key.Key_Minus)
    assert view.zooming.isActive()
    hands.click_hex("30.24")
    assert hands.screen.table.own.at("30.24") and not view.zooming.isActive()
