from functools import cache

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QNativeGestureEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import read
from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.scene import Badge, Counter, Face, Livery, Mark, Overlay, Scene, Stack
from sinaiwar.ui.map.overview import Overview
from sinaiwar.ui.map.pacer import Pacer
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.map_art.tiles import TILE

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
HERE, NEXT = "30.20", "30.21"
MAGENTA, GREEN = "#ff00ff", "#00ff00"


@cache
def load(name):
    return read_map(read(RESOURCES / "valley" / "maps" / f"{name}.yaml"))


def counter(id, body=MAGENTA, **changes):
    return Counter(id, "blue", Face(Livery(body, "#000000", "#ffffff"), **changes))


def stack(*counters, hex=HERE, **changes):
    return Stack("golan", hex, counters, **changes)


@pytest.fixture(autouse=True)
def plain(monkeypatch):
    monkeypatch.setenv("SINAIWAR_PLAIN_MAP", "1")


@pytest.fixture
def view(qtbot):
    made = MapView()
    qtbot.addWidget(made)
    made.resize(640, 480)
    made.set_map(load("golan"))
    made.centre_on(HERE)
    made.show()
    QApplication.processEvents()
    return made


def heard(signal):
    calls = []
    signal.connect(lambda *arguments: calls.append(arguments))
    return calls


def picture(widget):
    return widget.grab().toImage()


def shows(widget, colour, around=None):
    """Whether there is a pixel of nearly this hue."""
    image, hue = picture(widget), QColor(colour).hue()
    box = (
        image.rect() if around is None else QRect(around - QPoint(40, 40), around + QPoint(40, 40))
    )
    return any(
        abs(pixel.hue() - hue) < 8 and pixel.saturation() > 170
        for x in range(box.left(), box.right())
        for y in range(box.top(), box.bottom())
        for pixel in [image.pixelColor(x, y)]
    )


def drag(qtbot, view, start, end, button=LEFT, release=True):
    qtbot.mousePress(view, button, pos=start)
    qtbot.mouseMove(view, (start + end) / 2)
    qtbot.mouseMove(view, end)
    if release:
        qtbot.mouseRelease(view, button, pos=end)


def scroll(view, point, angle=(0, 0), pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase):
    at, buttons = QPointF(point), Qt.MouseButton.NoButton
    event = QWheelEvent(at, at, QPoint(*pixels), QPoint(*angle), buttons, NO_KEYS, phase, False)
    QApplication.sendEvent(view, event)


def test_points_and_hexes_agree_at_every_zoom(view):
    view.zoom_by(99)
    assert view.zoom_percent == 200
    for _ in range(20):
        assert all(view.hex_at(view.point_of(h)) == h for h in (HERE, "1.01", "62.35"))
        view.zoom_by(-1)
    assert all(view.rect().contains(view.point_of(hex)) for hex in ("1.01", "62.35"))


def test_fit_before_the_first_show_uses_the_final_size(qtbot):
    view, hexes = MapView(), ["20.20", "28.10"]
    qtbot.addWidget(view)
    view.resize(100, 100)
    view.set_map(load("golan"))
    view.fit(iter(hexes))
    view.resize(900, 700)
    view.show()
    assert view.zoom_percent >= 72
    assert all(view.rect().contains(view.point_of(hex)) for hex in hexes)


def test_each_map_keeps_its_camera(view):
    view.zoom_by(-2)
    before = view.point_of(HERE), view.zoom_percent
    view.set_map(load("sinai"))
    view.fit(["B20.20"])
    view.set_map(load("golan"))
    assert (view.point_of(HERE), view.zoom_percent) == before


def test_ensure_visible_scrolls_only_when_it_must(view):
    moves = heard(view.camera_changed)
    view.ensure_visible([NEXT])
    assert not moves
    for hex in ("30.25", "55.05"):
        view.ensure_visible([hex])
        assert view.rect().contains(view.point_of(hex))
    assert view.zoom_percent == 100


def test_clicks_name_the_hex(qtbot, view):
    clicks, menus = heard(view.clicked), heard(view.context_clicked)
    doubles, shift = heard(view.double_clicked), Qt.KeyboardModifier.ShiftModifier
    qtbot.mouseClick(view, LEFT, shift, view.point_of(NEXT))
    qtbot.mouseClick(view, RIGHT, pos=view.point_of(HERE))
    assert (clicks, menus) == ([(NEXT, None, shift)], [(HERE,)])
    qtbot.mouseDClick(view, LEFT, pos=view.point_of(HERE))
    qtbot.mouseRelease(view, LEFT)  # or the next test would find the button still down
    assert doubles == [(HERE,)]


@pytest.mark.parametrize("button", [LEFT, RIGHT, Qt.MouseButton.MiddleButton])
def test_dragging_the_map_pans_and_is_no_click(qtbot, view, button):
    others = [heard(signal) for signal in (view.clicked, view.context_clicked, view.drag_started)]
    start = view.point_of(HERE)
    drag(qtbot, view, start, start + QPoint(80, -50), button)
    assert view.point_of(HERE) == start + QPoint(80, -50)
    assert not any(others)


def test_a_counter_that_may_act_is_carried_and_dropped(qtbot, view):
    unit = counter("a")
    view.set_scene(Scene((stack(unit),)))
    view.set_highlights(Highlights(may_act=frozenset({HERE}), lifted=unit))
    started, hovers, drops = heard(view.drag_started), heard(view.hovered), heard(view.dropped)
    start, end = view.point_of(HERE), view.point_of("30.22")
    drag(qtbot, view, start, end, release=False)
    assert shows(view, MAGENTA, end) and not shows(view, MAGENTA, start)
    qtbot.mouseRelease(view, LEFT, pos=end)
    assert (started, hovers[-1], drops) == ([(HERE, None)], ("30.22",), [("30.22",)])
    assert view.point_of(HERE) == start


def test_a_counter_held_at_the_edge_scrolls_and_can_be_dropped_outside(qtbot, view):
    view.set_highlights(Highlights(selected=HERE))
    drops, start = heard(view.dropped), view.point_of(HERE)
    drag(qtbot, view, start, QPoint(636, 240), release=False)
    qtbot.waitUntil(lambda: view.point_of(HERE).x() < start.x() - 20)
    qtbot.mouseRelease(view, LEFT, pos=QPoint(700, 240))
    assert drops == [(None,)]


def test_the_wheel_holds_the_point_under_the_pointer(view):
    point = view.point_of("32.22")
    scroll(view, point, angle=(0, 60))
    assert view.zoom_percent == 100
    scroll(view, point, angle=(0, 60))
    assert view.zoom_percent > 100
    assert (view.point_of("32.22") - point).manhattanLength() <= 2


def test_a_trackpad_pans_and_pinches(view):
    start = view.point_of(HERE)
    scroll(view, start, (40, -60), (20, -30), Qt.ScrollPhase.ScrollUpdate)
    assert (view.point_of(HERE), view.zoom_percent) == (start + QPoint(20, -30), 100)
    at, kind = QPointF(start), Qt.NativeGestureType.ZoomNativeGesture
    device = QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(view, QNativeGestureEvent(kind, device, 2, at, at, at, -0.2, QPointF()))
    assert view.zoom_percent < 100


def test_it_takes_its_own_keys_and_leaves_the_rest(qtbot, view):
    start = view.point_of(HERE)
    qtbot.keyClick(view, Qt.Key.Key_Right)
    assert view.point_of(HERE).x() < start.x()
    qtbot.keyClick(view, Qt.Key.Key_Minus)
    assert view.zoom_percent < 100
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Escape, Qt.Key.Key_O):
        event = QKeyEvent(QKeyEvent.Type.KeyPress, key, NO_KEYS)
        view.keyPressEvent(event)
        assert not event.isAccepted()


def test_counters_beneath_show_their_colour_and_nothing_else(view):
    def with_beneath(**changes):
        view.set_scene(Scene((stack(counter("a"), counter("b", GREEN, **changes)),)))
        return picture(view)

    assert with_beneath(title="7 Bde", symbol="infantry") == with_beneath(stripe="#ff0000")
    assert shows(view, GREEN, view.point_of(HERE))


def test_the_lifted_counter_comes_to_the_top(view):
    top, lower = counter("a"), counter("b", GREEN)
    view.set_scene(Scene((stack(top, lower),)))
    assert picture(view).pixelColor(view.point_of(HERE) - QPoint(24, 8)).green() < 128
    view.set_highlights(Highlights(selected=HERE, lifted=lower))
    assert picture(view).pixelColor(view.point_of(HERE) - QPoint(24, 8)).green() > 128


def test_what_lies_on_another_map_is_not_drawn(view):
    bare = picture(view)
    elsewhere = Stack("sinai", HERE, (counter("a"),))
    view.set_scene(
        Scene((elsewhere,), (Mark("sinai", HERE, "cross"),), (Overlay("", "sinai", (HERE,)),))
    )
    view.set_highlights(
        Highlights(targets=frozenset({"B1.01"}), reach={"B1.02": "1"}, fan=elsewhere)
    )
    assert picture(view) == bare


@pytest.mark.parametrize("corner", [QPoint(15, 15), QPoint(625, 465)])
def test_a_fan_of_fifteen_stays_on_screen_and_each_can_be_clicked(qtbot, view, corner):
    hex, ids = view.hex_at(corner), [f"c{i}" for i in range(15)]
    view.set_highlights(Highlights(fan=stack(*map(counter, ids), hex=hex)))
    clicks = heard(view.clicked)
    for id in ids:
        assert view.rect().adjusted(28, 28, -28, -28).contains(view.point_of_fanned(id))
        qtbot.mouseClick(view, LEFT, pos=view.point_of_fanned(id))
    assert [click[:2] for click in clicks] == [(hex, id) for id in ids]
    started = heard(view.drag_started)
    drag(qtbot, view, view.point_of_fanned("c7"), QPoint(320, 240))
    assert started == [(hex, "c7")]


def test_every_mark_and_highlight_looks_different(view):
    here, stacks = frozenset({HERE}), (stack(counter("a")),)
    scenes = [
        Scene(stacks),
        Scene((stack(counter("a"), across=NEXT),)),
        Scene((stack(counter("a"), tags=(Badge("FAT 1"),)),)),
        *(Scene((stack(*[counter("a")] * height),)) for height in (2, 3, 8, 9)),
        *(Scene(stacks, (Mark("golan", HERE, shape, "X"),)) for shape in ("tag", "target", "flag")),
        Scene(stacks, (Mark("golan", NEXT, "cross"),)),
        *(Scene((), (Mark("golan", HERE, "bridge", "", t, across=NEXT),)) for t in ("good", "bad")),
        *(
            Scene(stacks, (), (Overlay("", "golan", (HERE, NEXT), style),))
            for style in ("wash", "outline", "route", "shroud")
        ),
    ]
    highlights = [
        Highlights(may_act=here),
        Highlights(selected=HERE),
        Highlights(choices=here),
        Highlights(targets=here),
        Highlights(reach={NEXT: ""}),
        Highlights(reach={NEXT: "2"}),
        Highlights(reach={NEXT: "2"}, stops=frozenset({NEXT})),
        Highlights(path=((HERE, ""), (NEXT, "1"))),
        Highlights(arrow=(HERE, NEXT)),
        Highlights(tip=(HERE, "Attack", "<b>bold</b>")),
        Highlights(tip=(HERE, "Attack", "bold")),
        Highlights(beacon=HERE),
    ]
    cases = [(s, Highlights()) for s in scenes] + [(scenes[0], lit) for lit in highlights]
    seen = []
    for scene, lit in cases:
        view.set_scene(scene)
        view.set_highlights(lit)
        assert picture(view) not in seen, (scene, lit)
        seen.append(picture(view))


def test_panning_leaves_the_same_picture_as_arriving(qtbot, view):
    view.set_scene(Scene((stack(counter("a"), counter("b")),)))
    before, start = picture(view), view.point_of(HERE)
    drag(qtbot, view, start, start + QPoint(123, 45))
    moved = picture(view)
    assert moved.copy(123, 45, 500, 400) == before.copy(0, 0, 500, 400)


def test_the_first_view_is_a_sketch_that_is_finished_between_frames(qtbot):
    view = MapView()
    qtbot.addWidget(view)
    view.resize(1200, 800)
    view.set_map(load("golan"))
    view.open_at(HERE, 100)
    view.show()
    assert not view.art_pending
    first, second = picture(view), picture(view)
    qtbot.waitUntil(lambda: not view._backdrop._cropped)
    last = picture(view)

    def changed(*images):
        pixels = (np.frombuffer(image.constBits(), np.uint8) for image in images)
        return (abs(np.subtract(*pixels, dtype=int)) > 40).mean()

    assert changed(first, second) < 0.001
    a_hex_off = changed(first.copy(0, 78, 1200, 700), last.copy(0, 0, 1200, 700))
    assert 0.001 < changed(first, last) < a_hex_off / 2, "the same map in the same place"


def test_jobs_held_back_by_a_pan_are_done_when_it_stops(qtbot, view):
    jobs = [1, 2, 3]
    pacer = Pacer(view, lambda: bool(jobs.pop() and jobs))
    pacer.note_pan()
    pacer.after_frame()
    qtbot.waitUntil(lambda: not jobs)
    assert not pacer.isActive()


def test_the_overview_shows_stacks_and_moves_the_view(qtbot, view):
    overview = Overview(view)
    qtbot.addWidget(overview)
    overview.resize(140, 210)
    overview.show()
    assert not shows(overview, MAGENTA)
    view.set_scene(Scene((stack(counter("a"), hex="10.10"),)))
    assert shows(overview, MAGENTA)
    before = picture(overview)
    qtbot.mouseClick(overview, LEFT, pos=QPoint(100, 178))
    assert view.rect().contains(view.point_of("10.10"))
    assert picture(overview) != before


def test_art_fetched_ahead_leaves_no_hole_in_the_view(view):
    backdrop = view._backdrop
    picture(view)
    shown = list(backdrop._in_view)
    blank = QImage(TILE, TILE, QImage.Format.Format_RGB32)
    for row in range(100, 100 + 2 * len(shown) + 8):
        backdrop._keep(shown[0]._replace(row=row), blank, finished=True)
    assert all(tile in backdrop.pixmaps for tile in shown)
