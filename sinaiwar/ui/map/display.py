"""Shows a map and its scene through a camera. `MapView` adds the mouse and the keys."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from copy import copy

from msgspec import structs
from PySide6.QtCore import QEventLoop, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from sinaiwar.content.maps import HexMap
from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.scene import Scene, Stack
from sinaiwar.hexes import Hex
from sinaiwar.ui.map import damage
from sinaiwar.ui.map.backdrop import Backdrop
from sinaiwar.ui.map.camera import Camera
from sinaiwar.ui.map.canvas import Canvas, DryRun, align_to_device
from sinaiwar.ui.map.fan import Fan
from sinaiwar.ui.map.layers import is_on, on_sheet, paint_layers
from sinaiwar.ui.map.motion import Motion, pace
from sinaiwar.ui.map.stacks import StackPainter, rehearse
from sinaiwar.ui.map.zooming import Zooming
from sinaiwar.ui.map_art.ink import grown, qpoint, spot_of
from sinaiwar.ui.map_art.palette import DESK
from sinaiwar.ui.map_art.sheet import sheet_of


class MapDisplay(QWidget):
    camera_changed = Signal()
    contents_changed = Signal()
    """It has another map or scene."""
    choices_changed = Signal()
    """Other hexes are lit to be chosen from."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.scene = self._here = Scene(())
        self._earlier = self.scene, self._here
        self._astride: list[Stack] = []
        """The stacks on hexsides. A point on one means that stack, whichever hex it is in."""
        self.highlights = Highlights()
        self.extra_layers: list[Callable[[Canvas], None]] = []
        """Each draws over the counters, in every frame. Call `update` when it would differ."""
        self._counters_hidden = False
        self.motion: Motion | None = None
        self._motion_shown = 0.0
        self._motion_timer = QTimer(self, interval=16)
        self._motion_timer.timeout.connect(self._show_motion)
        self._route: Sequence[Hex] = ()
        self._dropped_on: Hex | None = None
        self._cameras: dict[str, Camera] = {}
        self._camera: Camera | None = None
        self._painted = False
        self._pointer: complex | None = None
        self._dragging = False
        self._stack_painter = StackPainter()
        self._backdrop = Backdrop(self)
        self._backdrop.improved.connect(self._show_better_art)
        self.zooming = Zooming(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Map")

    @property
    def hex_map(self) -> HexMap | None:
        return self._camera.sheet.map if self._camera else None

    def set_map(self, hex_map: HexMap) -> None:
        if hex_map is self.hex_map:
            return
        sheet = sheet_of(hex_map)
        camera = self._camera = self._cameras.setdefault(hex_map.digest, Camera(sheet))
        camera.sheet = sheet
        camera.resize(self._size)
        self._stop_motion()
        self._take_scene(self.scene)
        self._earlier = self.scene, self._here
        self.contents_changed.emit()
        self._camera_moved()

    def set_scene(self, scene: Scene) -> None:
        self._earlier, before = (self.scene, self._here), self._here
        self._take_scene(scene)
        if self._here != before or self._counters_hidden:
            self.contents_changed.emit()
            self._stop_motion()
            self._repaint(damage.of_scene(before, self._here))

    def _take_scene(self, scene: Scene) -> None:
        self.zooming.end()
        self.scene, shown = scene, Scene(()) if self._counters_hidden else scene
        self._here = on_sheet(self._camera.sheet, shown) if self._camera else shown
        self._astride = [stack for stack in self._here.stacks if stack.across]

    def _show_better_art(self) -> None:
        if not self.zooming.isActive():
            self.update()

    def _repaint(self, places: Sequence[Hex] | None) -> None:
        if self._camera:
            self.update(damage.area(self._camera, None if self._dragging else places))

    def release_art(self) -> None:
        """Give back the memory of its tiles while something else covers it."""
        self.zooming.release()
        self._backdrop.release()

    def hide_counters(self, hidden: bool) -> None:
        self._counters_hidden = hidden
        self.set_scene(self.scene)

    def animate(self, before: Scene, news: Sequence[LogEntry]) -> float:
        """Show how `before` became the present scene, and say how many seconds that takes."""
        camera, route, dropped_on = self._camera, self._route, self._dropped_on
        self._route = ()
        if camera is None or self._counters_hidden or not pace():
            return 0
        known = self._earlier[0] is before
        scenes = self._earlier[1] if known else on_sheet(camera.sheet, before), self._here
        motion = Motion(camera.sheet, scenes, news, route, dropped_on)
        if motion.seconds:
            self._stop_motion()
            self.motion, self._motion_shown = motion, 0
            self._motion_timer.start()
            self._repaint_motion(motion.area(0, 0))
        return motion.seconds

    def _show_motion(self) -> None:
        motion = self.motion
        if motion is None or motion.now > motion.seconds:
            self._stop_motion()
            return
        since, self._motion_shown = self._motion_shown, motion.now
        self._repaint_motion(motion.area(since, self._motion_shown))

    def _repaint_motion(self, area: QRectF) -> None:
        if (camera := self._camera) and not area.isEmpty():
            corner = qpoint(camera.origin(self.devicePixelRatioF())) + area.topLeft() * camera.zoom
            self.update(grown(QRectF(corner, area.size() * camera.zoom), 70).toAlignedRect())

    def _stop_motion(self) -> None:
        self._motion_timer.stop()
        if self.motion:
            self._repaint_motion(self.motion.area(self._motion_shown, self.motion.seconds))
            self.motion = None

    def set_highlights(self, highlights: Highlights) -> None:
        before, self.highlights = self.highlights, highlights
        self._route = [hex for hex, _ in highlights.path or before.path] or self._route
        if self._camera and highlights != before:
            self._repaint(damage.of_highlights(before, highlights))
            for lit in (before, highlights):
                self.update(damage.area_of_tip(self._camera, lit))
        if highlights.choices != before.choices:
            self.choices_changed.emit()

    @property
    def zoom_percent(self) -> int:
        return round(100 * self._camera.zoom) if self._camera else 100

    @property
    def visible_area(self) -> QRectF:
        """In map units."""
        return self._camera.area if self._camera else QRectF()

    def look_at(self, spot: complex) -> None:
        """Centre on a spot given in map units."""
        self._move(lambda camera: camera.look_at(spot))

    def centre_on(self, hex: Hex) -> None:
        if self._camera and hex in self._camera.sheet.map.grid:
            self.look_at(self._camera.sheet.spots[hex])

    def open_at(self, hex: Hex, least_percent: int) -> None:
        self._move(lambda camera: camera.open_at(hex, least_percent / 100))

    def ensure_visible(self, hexes: Iterable[Hex]) -> None:
        wanted = tuple(hexes)
        self._move(lambda camera: camera.ensure_visible(wanted))

    def fit(self, hexes: Iterable[Hex], covered: int = 0) -> None:
        """Show them all, at no more than 100%. Given no hexes, show the whole map."""
        wanted = tuple(hexes)
        self._move(lambda camera: camera.fit(wanted, covered))

    def zoom_by(self, steps: int, held: QPointF | None = None) -> None:
        point = None if held is None else spot_of(held)
        camera, ratio = self._camera, self.devicePixelRatioF()
        if not (steps and camera):
            return
        trial = copy(camera)
        trial.zoom_by(steps, point)
        if trial.hex_pixels != camera.hex_pixels and self._painted and self.isVisible() and pace():
            self.zooming.hold(camera.area_drawn(ratio))
            camera.zoom_by(steps, point)
            self.zooming.glide_to(camera.area_drawn(ratio), self._make_ready(camera))
            self.camera_changed.emit()
        else:
            self._move(lambda camera: camera.zoom_by(steps, point))

    def _make_ready(self, camera: Camera) -> Generator[None, None, None]:
        canvas = self._canvas(QPainter(), camera)
        yield from self._backdrop.approach(canvas)
        yield from rehearse(canvas, self._here.stacks)
        speck = QPixmap(1, 1)
        with QPainter(speck) as painter:
            paint_layers(dry_run := DryRun(canvas, painter), self._here, self.highlights)
        yield
        yield from dry_run.print_sprites()

    def rehearse(self, scene: Scene) -> Generator[None, None, None]:
        """Print, in small steps, the counters that it would take to show a scene."""
        if camera := self._camera:
            yield from rehearse(
                self._canvas(QPainter(), camera), on_sheet(camera.sheet, scene).stacks
            )

    def _canvas(self, painter: QPainter, camera: Camera) -> Canvas:
        ratio = self.devicePixelRatioF()
        origin = camera.origin(ratio)
        return Canvas(painter, camera.sheet, camera.hex_pixels, origin, self._size, ratio)

    def _pan(self, pixels: complex) -> None:
        self._move(lambda camera: camera.pan(pixels))

    def _move(self, move: Callable[[Camera], None]) -> None:
        camera = self._camera
        if camera is None:
            return
        camera.resize(self._size)
        before = camera.centre, camera.hex_pixels
        if not (self._painted and self.isVisible()):
            camera.repeat_on_resize(move)
        move(camera)
        if (camera.centre, camera.hex_pixels) != before:
            self._camera_moved()

    def _camera_moved(self) -> None:
        self.zooming.end()
        self.update()
        self._expect_first_frame()
        self.camera_changed.emit()

    def _expect_first_frame(self) -> None:
        if self._camera and not self._painted and self.isVisible():
            self._backdrop.expect(self._canvas(QPainter(), self._camera))

    @property
    def _size(self) -> complex:
        return complex(self.width(), self.height())

    def _point(self, hex: Hex, across: Hex | None = None) -> complex:
        if self._camera is None:
            raise KeyError(hex)
        spots = self._camera.sheet.spots
        spot = (spots[hex] + spots[across or hex]) / 2
        return self._camera.origin(self.devicePixelRatioF()) + spot * self._camera.zoom

    def point_of(self, hex: Hex) -> QPoint:
        return qpoint(self._point(hex)).toPoint()

    def point_of_fanned(self, counter_id: str) -> QPoint:
        fan = self._fan()
        return qpoint((fan.points if fan else {})[counter_id]).toPoint()

    def hex_at(self, point: QPoint | QPointF) -> Hex | None:
        camera = self._camera
        if camera is None:
            return None
        offset = spot_of(QPointF(point)) - camera.origin(self.devicePixelRatioF())
        return camera.sheet.lattice.hex_at(offset / camera.zoom)

    @property
    def art_pending(self) -> bool:
        """Whether part of the view still waits for its finished art."""
        if self.zooming.isActive():
            return True
        if camera := self._camera:
            ratio = self.devicePixelRatioF()
            self._backdrop.prepare(camera.sheet, camera.area_drawn(ratio), camera.hex_pixels, ratio)
        return self._backdrop.pending

    def wait_for_art(self, timeout_seconds: float) -> bool:
        """Handle events until the art is finished. False if time ran out first."""
        deadline, loop = time.monotonic() + timeout_seconds, QEventLoop()
        while self.art_pending and time.monotonic() < deadline:
            QTimer.singleShot(20, loop.quit)
            loop.exec()
        return not self.art_pending

    def _fan(self) -> Fan | None:
        stack, camera = self.highlights.fan, self._camera
        if stack is None or camera is None or self._dragging or not is_on(camera.sheet, stack):
            return None
        return Fan(stack, self._point(stack.hex, stack.across), camera.hex_pixels, self._size)

    def paintEvent(self, event: QPaintEvent) -> None:
        camera = self._camera
        if camera and self.isVisible():
            camera.settle()
            if not self._painted:  # the counters first, since the art is still being decoded
                deque(self.rehearse(self.scene), maxlen=0)
            self._painted = True
        with QPainter(self) as painter:
            if camera is None:
                painter.fillRect(self.rect(), QColor(DESK))
                return
            if self.zooming.isActive():
                self.zooming.paint(painter, QColor(camera.sheet.look.base))
                return
            align_to_device(painter)
            canvas = self._canvas(painter, camera)
            canvas.confine_to(QRectF(event.rect()))
            self._backdrop.paint(canvas)
            self._paint_position(canvas)
            for paint in self.extra_layers:
                paint(canvas)
            if fan := self._fan():
                fan.paint(canvas, self.highlights.lifted)
        self._backdrop.frame_done()

    def _paint_position(self, canvas: Canvas) -> None:
        scene, lit, motion = self._here, self.highlights, self.motion
        now = self._motion_shown
        if motion:
            scene = motion.left_standing(scene, now)
            lit = structs.replace(lit, lifted=None) if motion.carries(lit.lifted, now) else lit
        carried = self._pointer if self._dragging else None
        paint_layers(canvas, scene, lit, carried, self._stack_painter)
        if motion:
            motion.paint(canvas, now)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._camera:
            self._camera.resize(self._size)
            self._camera_moved()

    def showEvent(self, event: QShowEvent) -> None:
        self._expect_first_frame()

    def hideEvent(self, event: QHideEvent) -> None:
        self.zooming.release()
        self._backdrop.shrink()
