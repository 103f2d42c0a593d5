"""A scan of a whole counter sheet, from which counters are punched out one by one."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.focus import paint_ring
from sinaiwar.ui.map_art.ink import pen, qpoint, rounded, spot_of, tint

_LEAST_DRAG, _LEAST_SIDE, _ACROSS_A_SHEET = 8, 8, 17
_ARROWS: dict[int, complex] = {
    Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j
}  # fmt: skip
_SIZES: dict[int, float] = {Qt.Key.Key_Plus: 1.03, Qt.Key.Key_Equal: 1.03, Qt.Key.Key_Minus: 0.97}


class Punch(QWidget):
    """Places are pixels of the image."""

    punched = Signal(QImage)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Counter sheet")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMouseTracking(True)
        self.setMinimumHeight(120)
        self._pressed = self._last = 0j
        self.set_image(QImage())

    def set_image(self, image: QImage) -> None:
        self._image, self._taken = image, list[QRectF]()
        self._side = max(min(image.width(), image.height()) / _ACROSS_A_SHEET, _LEAST_SIDE)
        self._centre, self._corner = self._side * (0.5 + 0.5j), 0j
        self._zoom = 48 / self._side
        self.update()

    def point_of(self, place: complex) -> QPointF:
        return qpoint((place - self._corner) * self._zoom)

    def _place(self, point: complex) -> complex:
        return point / self._zoom + self._corner

    @property
    def _square(self) -> QRectF:
        corner = self._centre - self._side * (0.5 + 0.5j)
        return QRectF(qpoint(corner), QSizeF(self._side, self._side))

    def _shown(self, area: QRectF) -> QRectF:
        return QRectF(self.point_of(spot_of(area.topLeft())), area.size() * self._zoom)

    def _punch(self) -> None:
        if QRectF(self._image.rect()).contains(qpoint(self._centre)):
            self._taken.append(self._square)
            self.punched.emit(self._image.copy(self._square.toRect()))
        self.update()

    def _pan(self, corner: complex) -> None:
        """Some of the sheet stays in view."""
        half = complex(self.width(), self.height()) / self._zoom / 2
        x, y = (corner + half).real, (corner + half).imag
        middle = complex(min(max(x, 0), self._image.width()), min(max(y, 0), self._image.height()))
        self._corner = middle - half
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, whole = QRectF(self.rect()), QRectF(self._image.rect())
        seen = QRectF(qpoint(self._corner), view.size() / self._zoom).intersected(whole)
        with QPainter(self) as painter:
            painter.fillRect(view, theme.SHADE)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self._shown(seen), self._image, seen)
            painter.setPen(theme.PAPER)
            painter.setFont(theme.font("window", 18, bold=True))
            for square in map(self._shown, self._taken):
                painter.fillRect(square, tint(theme.SHADE, 0.55))
                painter.drawText(square, Qt.AlignmentFlag.AlignCenter, "✓")
            for colour, width in ((theme.INK, 4), (theme.SELECTED, 2)):
                painter.strokePath(rounded(self._shown(self._square), 0), pen(colour, width))
            if self.hasFocus():
                paint_ring(painter, view, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._last = spot_of(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & ~Qt.MouseButton.LeftButton:
            last, self._last = self._last, spot_of(event.position())
            self._pan(self._corner - (self._last - last) / self._zoom)
        else:
            self._aim(spot_of(event.position()), held=bool(event.buttons()))

    def _aim(self, point: complex, *, held: bool) -> None:
        """A drag from corner to corner sets the size."""
        self._centre, span = self._place(point), point - self._pressed
        if held and min(abs(span.real), abs(span.imag)) >= _LEAST_DRAG:
            self._centre = self._place(self._pressed + span / 2)
            self._side = max((abs(span.real) + abs(span.imag)) / 2 / self._zoom, _LEAST_SIDE)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._aim(spot_of(event.position()), held=True)
            self._punch()

    def wheelEvent(self, event: QWheelEvent) -> None:
        point = spot_of(event.position())
        place, zoom = self._place(point), self._zoom * 1.2 ** (event.angleDelta().y() / 120)
        self._zoom = min(max(zoom, 200 / max(self._image.width(), 200)), 8)
        self._pan(place - point / self._zoom)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(event.key()):
            fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._centre += way * self._side / (40 if fine else 1)
            if not QRectF(self.rect()).contains(self._shown(self._square)):
                self._pan(self._centre - complex(self.width(), self.height()) / self._zoom / 2)
        elif factor := _SIZES.get(event.key()):
            self._side = min(max(self._side * factor, _LEAST_SIDE), self._image.width())
        elif event.key() == Qt.Key.Key_Space:
            self._punch()
        else:
            super().keyPressEvent(event)
        self.update()
