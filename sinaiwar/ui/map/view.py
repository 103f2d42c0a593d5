"""The map widget: what the mouse and the keys do on it."""

from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.engine.scene import Stack
from sinaiwar.hexes import Hex
from sinaiwar.ui.map import scrolling
from sinaiwar.ui.map.display import MapDisplay
from sinaiwar.ui.map_art.ink import qpoint, spot_of

_COUNTER_RADIUS = 28


class _Press(Struct):
    button: Qt.MouseButton
    start: complex
    hex: Hex | None
    counter: str | None
    became: Literal["click", "pan", "drag"] = "click"


class MapView(MapDisplay):
    hovered = Signal(object)
    """The hex under the pointer, or None."""
    clicked = Signal(str, object, object)
    """The hex, the id of the fanned counter that was hit or None, and the keys held."""
    double_clicked = Signal(str)
    context_clicked = Signal(str)
    drag_started = Signal(str, object)
    """The hex, and the id of the fanned counter that was picked up or None."""
    dropped = Signal(object)
    """The hex, or None if the counter was let go off the map."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._hovered: Hex | None = None
        self._press: _Press | None = None
        self._zoom_steps = scrolling.ZoomSteps()
        self._edge_timer = QTimer(self, interval=16)
        self._edge_timer.timeout.connect(self._scroll_at_edge)
        self.camera_changed.connect(self._hover)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def _under(self, point: complex) -> tuple[Hex | None, str | None]:
        """The hex that a point means, and the fanned counter that is there."""
        if not QRectF(self.rect()).contains(qpoint(point)):
            return None, None
        fan = self._fan()
        if fan and fan.covers(point):
            return fan.stack.hex, fan.counter_at(point)
        for stack in self._astride:
            if self._camera and self._is_on_counter(point, stack, self._camera.zoom):
                usable = stack.place in self.highlights.may_act and len(stack.counters) == 1
                return stack.hex, stack.counters[0].id if usable else None
        return self.hex_at(qpoint(point)), None

    def _is_on_counter(self, point: complex, stack: Stack, zoom: float) -> bool:
        return abs(point - self._point(stack.hex, stack.across)) < _COUNTER_RADIUS * zoom

    def _hover(self) -> None:
        hex = None if self._pointer is None else self._under(self._pointer)[0]
        if hex != self._hovered:
            self._hovered = hex
            self.hovered.emit(hex)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer = spot_of(event.position())
        if self._press and event.buttons() & self._press.button & ~event.button():
            return
        self._end_press(None)
        self._press = _Press(event.button(), self._pointer, *self._under(self._pointer))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        hex, counter = self._under(spot_of(event.position()))
        if hex and counter is None and event.button() == Qt.MouseButton.LeftButton:
            self.double_clicked.emit(hex)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        press, last, point = self._press, self._pointer, spot_of(event.position())
        self._pointer = point
        if press and press.became == "click":
            if abs(point - press.start) < QApplication.startDragDistance():
                return
            last = press.start
            self._begin_drag(press)
        if press and press.became == "pan" and last is not None:
            self._pan(point - last)
        elif self._dragging:
            self.update()
        self._hover()

    def _begin_drag(self, press: _Press) -> None:
        lit = self.highlights
        places = (place for place in (*lit.may_act, lit.selected) if place)
        movable = press.counter or any(press.hex in place.split("/") for place in places)
        self.setCursor(Qt.CursorShape.ClosedHandCursor)
        if press.button == Qt.MouseButton.LeftButton and press.hex and movable:
            press.became, self._dragging = "drag", True
            self._edge_timer.start()
            self.drag_started.emit(press.hex, press.counter)
        else:
            press.became = "pan"

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press = self._press
        if press is None or event.button() != press.button:
            return
        self._end_press(self._under(spot_of(event.position()))[0])
        if press.became == "click" and press.hex:
            if press.button == Qt.MouseButton.LeftButton:
                self.clicked.emit(press.hex, press.counter, event.modifiers())
            elif press.button == Qt.MouseButton.RightButton:
                self.context_clicked.emit(press.hex)

    def _end_press(self, hex: Hex | None) -> None:
        was_dragging, self._dragging, self._press = self._dragging, False, None
        self._edge_timer.stop()
        self.unsetCursor()
        if was_dragging:
            self.update()
            self._dropped_on = hex
            self.dropped.emit(hex)
            self._dropped_on = None

    def _scroll_at_edge(self) -> None:
        if self._pointer is not None:
            self._pan(scrolling.edge_pan(self._pointer, self._size))

    def leaveEvent(self, event: QEvent) -> None:
        if self._press is None:
            self._pointer = None
            self._hover()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if (pixels := scrolling.pan_of(event)) is not None:
            self._pan(pixels)
        elif steps := self._zoom_steps.turn(event.angleDelta().y()):
            self.zoom_by(steps, event.position())

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(self._zoom_steps.pinch(event.value()), event.position())
            return True
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide) and self._press:
            # The release will go elsewhere.
            self._end_press(None)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in scrolling.KEY_PANS:
            self._pan(scrolling.KEY_PANS[event.key()])
        elif event.key() in scrolling.KEY_ZOOMS:
            held = None if self._pointer is None else qpoint(self._pointer)
            self.zoom_by(scrolling.KEY_ZOOMS[event.key()], held)
        else:
            event.ignore()
