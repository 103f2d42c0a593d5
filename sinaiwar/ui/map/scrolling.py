"""Reads wheels, trackpads and keys as pans and zoom steps."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputDevice, QWheelEvent

_NOTCH = 120
_PINCH_STEP = 0.18
_EDGE_WIDTH = 36
_EDGE_SPEED = 16

KEY_PANS: dict[int, complex] = {
    Qt.Key.Key_Left: 90,
    Qt.Key.Key_Right: -90,
    Qt.Key.Key_Up: 90j,
    Qt.Key.Key_Down: -90j,
}
KEY_ZOOMS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


def pan_of(event: QWheelEvent) -> complex | None:
    """How far a scroll slides the map, or None if it should zoom instead."""
    # Windows reports a pinch as the wheel with Ctrl held.
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return None
    angle, pixels = event.angleDelta(), event.pixelDelta()
    is_trackpad = (
        event.phase() != Qt.ScrollPhase.NoScrollPhase
        or event.deviceType() == QInputDevice.DeviceType.TouchPad
    )
    if not (is_trackpad or angle.x()):
        return None
    return complex(angle.x(), angle.y()) / 2 if pixels.isNull() else complex(pixels.x(), pixels.y())


def edge_pan(point: complex, size: complex) -> complex:
    """How far to slide the map in one frame while a counter is held near an edge."""

    def push(at: float, length: float) -> float:
        depth = max(_EDGE_WIDTH - at, 0) - max(at - (length - _EDGE_WIDTH), 0)
        return min(max(depth / _EDGE_WIDTH, -1), 1) * _EDGE_SPEED

    return complex(push(point.real, size.real), push(point.imag, size.imag))


class ZoomSteps:
    """Gathers small turns and pinches into whole steps."""

    def __init__(self) -> None:
        self._part = 0.0

    def turn(self, angle: int) -> int:
        return self._add(angle / _NOTCH)

    def pinch(self, growth: float) -> int:
        return self._add(growth / _PINCH_STEP)

    def _add(self, amount: float) -> int:
        total = amount + (self._part if amount * self._part >= 0 else 0)
        steps = math.trunc(round(total, 6))
        self._part = total - steps
        return steps
