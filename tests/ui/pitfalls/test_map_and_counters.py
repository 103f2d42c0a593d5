"""The map and the counters of each game, in the real window."""

import os
import subprocess
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random

import pytest
from msgspec import structs
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QImage, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sinaiwar import new_game
from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Scene, Stack
from sinaiwar.ui.counters import counter_pixmap, margin
from sinaiwar.ui.map_art.palette import DESK
from sinaiwar.ui.map_art.sheet import sheet_of
from tests.ui.hands import LEFT, NO_KEYS
from tests.ui.scenes import each_game, picture, sit_down, under_way

_LARGEST = {"valley": "valley/sinai", "crisis": "crisis/africa", "elusive": "elusive/c-canal"}


def swipe(view, at, pixels):
    at, phase, none = QPointF(at), Qt.ScrollPhase.ScrollUpdate, Qt.MouseButton.NoButton
    QApplication.sendEvent(
        view, QWheelEvent(at, at, pixels, pixels * 2, none, NO_KEYS, phase, False)
    )


def pinch(view, at, amount):
    at, kind = QPointF(at), Qt.NativeGestureType.ZoomNativeGesture
    device = QPointingDevice.primaryPointingDevice()
    event = QNativeGestureEvent(kind, device, 2, at, at, at, amount, QPointF())
    QApplication.sendEvent(view, event)


@each_game
def test_a_crowded_hex_lists_every_counter_fixed_work_and_marker(hands, title):
    sit_down(hands, under_way(title, "solo"))
    screen, own = hands.screen, hands.screen.table.own
    hex_map, panel = screen.map.hex_map, screen.side.stack
    tallest = max(own.stacks.values(), key=lambda stack: len(stack.counters))
    hands.point_at(tallest.hex)
    assert len(tallest.counters) > 1
    assert all(panel.point_of(counter.id) for counter in tallest.counters)

    def told_of(hex):
        screen.map.hovered.emit(hex)
        return screen.status.ground.text().lower()

    features = hex_map.features
    marks = [mark for mark in own.scene.marks if mark.map == hex_map.id]
    assert marks
    assert [m for m in marks if (m.text or m.shape).lower() not in told_of(m.hex)] == []
    works = {site.kind: site for site in features.sites if site.kind in features.legend}
    works.pop("compass", None)
    untold = [
        site.kind
        for site in works.values()
        if not any(
            word.lower() in told_of(site.hex)
            for word in filter(
                None, (features.legend[site.kind].label.partition(" (")[0], site.name, site.label)
            )
        )
        and "not in play" not in told_of(site.hex)
    ]
    assert untold == []


@pytest.mark.slow
@each_game
def test_a_trackpad_pans_the_right_way_and_a_pinch_holds_the_point(hands, title):
    sit_down(hands, under_way(title, "solo"))
    view = hands.screen.map
    view.look_at(
        sheet_of(view.hex_map).spots[max(view.hex_map.grid.axial)] * 0.5
        + sheet_of(view.hex_map).spots[min(view.hex_map.grid.axial)] * 0.5
    )
    hex, zoom = view.hex_at(QPoint(view.width() // 3, view.height() // 3)), view.zoom_percent
    for pixels in (QPoint(1, 0), QPoint(0, 1), QPoint(-37, 0), QPoint(0, -23), QPoint(12, -9)):
        before = view.point_of(hex)
        swipe(view, before, pixels)
        assert (view.point_of(hex), view.zoom_percent) == (before + pixels, zoom)
    held = view.point_of(hex)
    for amount in (0.1, -0.1):
        zoom = view.zoom_percent
        for _ in range(5):
            pinch(view, held, amount)
            assert (view.point_of(hex) - held).manhattanLength() <= 4
        assert (view.zoom_percent - zoom) * amount > 0


@each_game
def test_clicks_land_where_aimed_and_a_dragged_counter_stays_sharp_and_true(hands, title):
    sit_down(hands, under_way(title, "solo"))
    view, handle, clicked = hands.screen.map, hands.window.windowHandle(), []
    ratio = view.devicePixelRatioF()
    assert ratio == float(os.environ.get("QT_SCALE_FACTOR", 1))
    own = hands.screen.table.own
    home = next(own.hexes[id] for id in hands.controller.lit if id in own.hexes)
    start = hands.bring_into_view(home)
    end = start + QPoint(-33, -47)

    QTest.mousePress(handle, LEFT, NO_KEYS, view.mapTo(hands.window, start))
    for point in (start + QPoint(15, 15), end):
        QTest.mouseMove(handle, view.mapTo(hands.window, point))
    size = round(56 * view.zoom_percent / 100)
    seen, counter = picture(hands, view), view.highlights.lifted
    # Pixel for pixel, its middle is that of the counter drawn afresh for this screen.
    whole = counter_pixmap(counter, size, ratio).toImage().convertToFormat(seen.format())
    inset, side = round((margin(counter, size) + size * 0.35) * ratio), round(size * 0.3 * ratio)
    middle, corner = (
        whole.copy(inset, inset, side, side),
        (QPointF(end) - QPointF(size, size) * 0.15) * ratio,
    )
    near = (corner.toPoint() + QPoint(x, y) for x, y in product(range(-2, 3), repeat=2))
    assert any(seen.copy(QRect(point, middle.size())) == middle for point in near)
    QTest.mouseRelease(handle, LEFT, NO_KEYS, view.mapTo(hands.window, start))

    hands.key(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)  # so that no click is a move
    view.clicked.connect(lambda hex, *_: clicked.append(hex))
    aimed = [hex for hex in view.hex_map.grid.ring(home, 4) if hands.is_clear(hex)]
    aimed = [hex for hex in aimed if hex not in own.stacks][::4]
    for hex in aimed:
        inward = (view.point_of(home) - view.point_of(hex)) * 0.09
        hands.click(view, view.point_of(hex) + inward)
    assert clicked == aimed != []


@pytest.mark.slow
@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_clicks_and_counters_stay_true_at_each_display_scale(scale):
    """Qt takes its scale as it starts, so each needs a process of its own."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__]
    run = subprocess.run(
        [*command, "-k", "clicks_land_where_aimed"],
        env={**os.environ, "QT_SCALE_FACTOR": scale},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0 and "3 passed" in run.stdout, run.stdout[-3000:]


def in_grey(image):
    return image.convertToFormat(QImage.Format.Format_Grayscale8)


def plainly_differ(one, another, least=12):
    """With no colour at all, so many pixels are a quarter lighter in one than in the other."""
    greys = (bytes(in_grey(each).constBits()) for each in (one, another))
    return sum(abs(a - b) > 64 for a, b in zip(*greys, strict=True)) >= least


@each_game
def test_sides_states_and_highlights_differ_without_colour(hands, title):
    sit_down(hands, under_way(title, "solo"))
    view, scene = hands.screen.map, hands.screen.table.own.scene
    counters = [counter for stack in scene.stacks for counter in stack.counters]
    tones = defaultdict(set)
    for badge in (badge for counter in counters for badge in counter.badges):
        tones[badge.text, badge.place].add(badge.tone)
    assert [badge for badge, each in tones.items() if len(each) > 1] == []

    hex = view.hex_at(view.rect().center())
    patch = QRect(view.point_of(hex) - QPoint(36, 36), view.point_of(hex) + QPoint(36, 36))
    ours, theirs = (next(c for c in counters if c.side == side) for side in SIDES)
    ours = structs.replace(ours, spent=False)

    def drawn(counter, **lit):
        view.set_scene(Scene((Stack(view.hex_map.id, hex, (counter,)),) if counter else ()))
        view.set_highlights(Highlights(**lit))
        return view.grab(patch).toImage()

    here = frozenset([hex])
    defector = structs.replace(ours, face=structs.replace(ours.face, livery=theirs.face.livery))
    looks = {
        "plain": drawn(ours),
        "enemy": drawn(defector),
        "spent": drawn(structs.replace(ours, spent=True)),
        "may act": drawn(ours, may_act=here),
        "selected": drawn(ours, selected=hex),
        "target": drawn(ours, targets=here),
        "choice": drawn(ours, choices=here),
        "empty": drawn(None),
        "reach": drawn(None, reach={hex: "2"}),
        "stop": drawn(None, reach={hex: "2"}, stops=here),
    }
    pairs = ((a, b) for a, b in product(looks, repeat=2) if a < b)
    assert [(a, b) for a, b in pairs if not plainly_differ(looks[a], looks[b])] == []


@pytest.mark.slow
@each_game
def test_the_overview_tells_the_sides_apart_by_shape(hands, title):
    sit_down(hands, under_way(title, "solo"))
    view, overview = hands.screen.map, hands.screen.side.overview
    stacks, seen = hands.screen.table.own.scene.stacks, []
    for side in SIDES:  # the colours stay as they are
        owned = [(structs.replace(stack.counters[0], side=side),) for stack in stacks]
        view.set_scene(Scene(()))
        view.set_scene(
            Scene(tuple(structs.replace(s, counters=c) for s, c in zip(stacks, owned, strict=True)))
        )
        seen.append(picture(hands, overview))
    assert plainly_differ(*seen)


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@each_game
def test_long_scrolling_and_zooming_leaves_no_blank_patch_and_no_growth(hands, title):
    game = new_game(_LARGEST[title], 1)
    game.seating.mode = "solo"
    sit_down(hands, game)
    hands.key(Qt.Key.Key_M)
    view, chance, memory = hands.screen.map, Random(1), []
    sheet, blanks = sheet_of(view.hex_map), {QColor(each).rgb() for each in (DESK, "#000")}
    spots = [sheet.spots[hex] for hex in sorted(view.hex_map.grid.axial)]
    for _ in range(3):
        for _ in range(25):
            view.look_at(chance.choice(spots))
            pinch(view, view.rect().center(), 0.6 * chance.uniform(-1, 1))
            swipe(view, view.rect().center(), QPoint(*(chance.randint(-300, 300) for _ in "xy")))
            frame = view.grab().toImage()
            for x, y in product(
                range(20, frame.width() - 20, 90), range(20, frame.height() - 20, 90)
            ):
                square = [QPoint(x + dx, y + dy) for dx, dy in product((0, 9, 18), repeat=2)]
                if all(view.hex_at(point) and not view.childAt(point) for point in square):
                    assert not blanks.issuperset(map(frame.pixel, square))
            hands.settle()
        memory.append(resident_megabytes())
    assert memory[-1] - memory[0] < 40
