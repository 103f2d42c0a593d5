"""The view in which a map is painted, by mouse or keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from sinaiwar.content.maps import HexMap
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.aids.access.sight import paint_sight
from sinaiwar.ui.aids.access.stepping import LEAP, stepped
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.scrolling import KEY_PANS
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.map_art.ink import HEX, disc, pen, polygon, polyline, shape, spot_of, unit
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.workshop.maps.worksheet import Worksheet
from sinaiwar.workshop.mapping.draft import Draft
from sinaiwar.workshop.mapping.strokes import Stroke

_LEFT, _SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier


class _Mark(Sprite, frozen=True):
    """A diamond for what is the owner's, or a ringed exclamation for a problem."""

    radius: float
    problem: bool = False

    def reach(self) -> complex:
        return (self.radius + 2) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        r = self.radius
        if not self.problem:
            shape(painter, polygon([r, r * 1j, -r, -r * 1j]), theme.SELECTED, theme.INK)
            return
        shape(painter, disc(0, r), theme.TONE_FILL["bad"], theme.PAPER, 1.4)
        painter.strokePath(polyline([-0.5j * r, 0.1j * r]), pen(theme.PAPER, r / 4))
        painter.fillPath(disc(0.52j * r, r / 6.5), theme.PAPER)


class Easel(MapView):
    stroke_ended = Signal(object)
    pointed = Signal(str)
    """The hex that the pointer or the keyboard's cursor has come to."""

    def __init__(
        self, draft: Draft, worksheet: Worksheet, begin: Callable[[Hex, bool], Stroke | None]
    ) -> None:
        """`begin` is given the hex, and whether Shift is held."""
        super().__init__()
        self._draft, self._worksheet, self._begin = draft, worksheet, begin
        self.stroke: Stroke | None = None
        self.cursor_hex: Hex | None = None
        self.problems: set[Hex] = set()
        self._anchor: Hex | None = None
        """Where the keyboard has begun a road or a hexside."""
        self._run = 0j, 0j
        self.setAccessibleDescription("Arrows move the cursor, and Space uses the brush.")
        self.set_map(draft.shipped_map)
        self.show_art(None)
        self.extra_layers.append(self._paint_marks)
        self.hovered.connect(lambda hex: self.pointed.emit(hex) if hex else None)
        draft.watchers.append(lambda _layer, _where: self.update())

    def show_art(self, finished: HexMap | None) -> None:
        """A map as it looks in play or, given None, the working map."""
        wanted = finished or self._draft.shipped_map
        self._backdrop.covers = {} if finished else {wanted.id: self._worksheet}
        if not finished:
            self.release_art()
        if self._camera:  # it is the same ground
            self._cameras = {wanted.digest: self._camera}
        self.set_map(wanted)
        self.update()

    @property
    def art_pending(self) -> bool:
        return not self._backdrop.covers and super().art_pending

    def go_to(self, hex: Hex) -> None:
        self.cursor_hex = hex
        self.ensure_visible([hex])
        self.pointed.emit(hex)
        self.update()

    def _paint_marks(self, canvas: Canvas) -> None:
        if self._backdrop.covers:
            corner, size = canvas.hex_pixels * (0.27 - 0.2j), max(canvas.hex_pixels / 11, 2.5)
            places = {where.replace("|", "/") for _, where in self._draft.owned}
            points = (canvas.point(at) + corner * ("/" not in at) for at in places)
            canvas.stamp_each(_Mark(size), points)
            points = (canvas.point(hex) - corner.conjugate() for hex in self.problems)
            canvas.stamp_each(_Mark(max(size * 1.5, 7), problem=True), points)
        paint_sight(canvas, self._anchor)
        paint_sight(canvas, self.cursor_hex)

    def _on_grid(self, point: QPointF) -> complex:
        assert self._camera
        offset = spot_of(point) - self._camera.origin(self.devicePixelRatioF())
        return offset / self._camera.zoom / HEX

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hex = self.hex_at(event.position())
        if event.button() != _LEFT or hex is None:
            super().mousePressEvent(event)
            return
        self.end_stroke()
        last, self.cursor_hex, self._anchor = self.cursor_hex, hex, None
        shifted = _SHIFT in event.modifiers()
        if stroke := self._begin(hex, shifted):
            self.stroke = stroke
            if shifted and last and stroke.takes_two_hexes:
                stroke.join(last, hex)
            else:
                stroke.move_to(self._on_grid(event.position()))
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.stroke and self.rect().contains(event.position().toPoint()):
            self.stroke.move_to(self._on_grid(event.position()))
            self.cursor_hex = self.hex_at(event.position()) or self.cursor_hex
            self.update()
        elif self.stroke:  # what is out of sight is not painted
            self.stroke.lift()
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == _LEFT:
            self.end_stroke()
        super().mouseReleaseEvent(event)

    def end_stroke(self, *, cancel: bool = False) -> None:
        stroke, self.stroke = self.stroke, None
        if stroke:
            stroke.finish()
            if cancel:
                self._draft.cancel()
            self.stroke_ended.emit(stroke)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide) and vars(self).get(
            "stroke"
        ):
            self.end_stroke()  # the release will go elsewhere
        return super().event(event)

    def use_brush_at_cursor(self, *, shifted: bool = False) -> None:
        hex, anchor = self.cursor_hex, self._anchor
        self._anchor = None
        if hex and (stroke := self._begin(hex, shifted)):
            if not stroke.takes_two_hexes:
                stroke.touch(hex)
            elif anchor:
                stroke.join(anchor, hex)
            else:
                self._anchor = hex
            self.stroke_ended.emit(stroke)
        self.update()

    @property
    def anchored(self) -> bool:
        return self._anchor is not None

    def _step(self, way: complex, count: int) -> None:
        hex_map, hex = self._draft.shipped_map, self.cursor_hex
        if hex is None:
            hex = self.hex_at(self.rect().center()) or next(iter(hex_map.grid.axial))
        else:
            if self._run[0] != way:
                self._run = way, sheet_of(hex_map).spots[hex]
            hex = stepped(hex_map, hex, way, count, self._run[1])
        self.go_to(hex)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shifted = event.key(), _SHIFT in event.modifiers()
        if key == Qt.Key.Key_Escape and (self.stroke or self._anchor):
            self._anchor = None
            self.end_stroke(cancel=True)
            self.update()
        elif key in KEY_PANS:
            self._step(-unit(KEY_PANS[key]), LEAP if shifted else 1)
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.stroke:
            self.use_brush_at_cursor(shifted=shifted)
        else:
            super().keyPressEvent(event)
