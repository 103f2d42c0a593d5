"""One sheet of a scan, with our grid over it, in which hexes are pinned and the crop is set."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.map import scrolling
from sinaiwar.ui.map_art.ink import (
    HEX,
    SMOOTH,
    box_round,
    disc,
    pen,
    polygon,
    rounded,
    shape,
    spot_of,
    tint,
)
from sinaiwar.ui.map_art.layout import Layout
from sinaiwar.ui.map_art.palette import DESK
from sinaiwar.ui.scans.mosaic import to_map_units
from sinaiwar.ui.scans.pyramid import Pyramid
from sinaiwar.ui.workshop.maps.signs import line
from sinaiwar.workshop.scans.album import Scan

if TYPE_CHECKING:
    from sinaiwar.workshop.scans.alignment import Fit

_GRIP = 11
_ZOOM_STEP, _MOST_ZOOM = 1.3, 8
_MOST_HEXES_DRAWN = 3000
_INK = "#c2189a"
_EMPTY = "Add a scan or photograph of your own map, one sheet at a time."


class Lightbox(QWidget):
    picked = Signal(object)
    """A pixel of the picture, as x + yj."""
    moved = Signal(int, object)
    """Which of the four corners and then the pins was dragged, and to which pixel."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self._layout = layout
        self._pyramid: Pyramid | None = None
        self._scan = Scan("")
        self._fit: Fit | None = None
        self._handles: list[complex] = []
        self.pending: complex | None = None
        """The pixel that waits for its hex to be named."""
        self._centre, self._zoom, self._whole = 0j, 1.0, True
        self._pressed: complex | None = None
        self._held: int | None = None
        self._dragging = self._by_keyboard = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName("Your picture")
        self.setAccessibleDescription("Arrows pan. Space pins the middle, and C crops to it.")

    def show_sheet(self, pyramid: Pyramid | None, scan: Scan, fit: "Fit | None") -> None:
        other, self._pyramid, self._scan, self._fit = (
            pyramid is not self._pyramid,
            pyramid,
            scan,
            fit,
        )
        pins = [complex(pin.x, pin.y) for pin in scan.points]
        self._handles = [*scan.corners(pyramid.size), *pins] if pyramid else []
        if other:
            self.pending = None
            self.show_whole()
        self.update()

    @property
    def _size(self) -> complex:
        return complex(self.width(), self.height())

    @property
    def _least_zoom(self) -> float:
        size = self._pyramid.size if self._pyramid else self._size
        return 0.93 * min(self.width() / size.real, self.height() / size.imag)

    def show_whole(self) -> None:
        if self._pyramid:
            self._centre, self._zoom, self._whole = self._pyramid.size / 2, self._least_zoom, True
        self.update()

    def look_at(self, pixel: complex) -> None:
        self._centre, self._whole = self._within(pixel), False
        self.update()

    def _within(self, pixel: complex) -> complex:
        size = self._pyramid.size if self._pyramid else 0j
        return complex(min(max(pixel.real, 0), size.real), min(max(pixel.imag, 0), size.imag))

    def point_of(self, pixel: complex) -> complex:
        return (pixel - self._centre) * self._zoom + self._size / 2

    def pixel_at(self, point: complex) -> complex:
        return (point - self._size / 2) / self._zoom + self._centre

    def _zoom_by(self, steps: float, held: complex) -> None:
        pixel = self.pixel_at(held)
        self._zoom = max(min(self._zoom * _ZOOM_STEP**steps, _MOST_ZOOM), self._least_zoom)
        self.look_at(pixel - (held - self._size / 2) / self._zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(DESK))
            painter.setFont(theme.font("window", 14))
            if self._pyramid is None:
                painter.setPen(theme.PAPER)
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, _EMPTY * (not self._scan.image)
                )
                return
            origin = self.point_of(0)
            to_view = QTransform(self._zoom, 0, 0, self._zoom, origin.real, origin.imag)
            part = to_view.inverted()[0].mapRect(QRectF(self.rect()))
            self._pyramid.paint(painter, to_view, part, self.devicePixelRatioF())
            kept = polygon(map(self.point_of, self._handles[:4]))
            if self._fit:
                self._paint_grid(
                    painter,
                    self._fit,
                    to_view,
                    part & to_view.inverted()[0].mapRect(kept.boundingRect()),
                )
            painter.fillPath(rounded(QRectF(self.rect()), 0).subtracted(kept), tint(DESK, 0.72))
            painter.setRenderHints(SMOOTH)
            painter.strokePath(kept, pen(theme.SELECTED, 1.2))
            self._paint_handles(painter)

    def _paint_grid(self, painter: QPainter, fit: "Fit", to_view: QTransform, part: QRectF) -> None:
        lattice, to_map = self._layout.lattice, to_map_units(fit)
        area = to_map.mapRect(part).adjusted(-HEX, -HEX, HEX, HEX) & self._layout.face
        centres = [spot for _, spot in lattice.cells_in(area) if lattice.hex_at(spot)]
        sides = [(lattice.corners[i - 1], lattice.corners[i]) for i in range(3)]
        if len(centres) > _MOST_HEXES_DRAWN:
            sides = [(-4, 4)]
        onto = to_map.inverted()[0] * to_view
        lines: list[QLineF] = [onto.map(line(z + a, z + b)) for z in centres for a, b in sides]
        painter.setRenderHints(SMOOTH)
        painter.setPen(pen(tint(_INK, 0.75), 1))
        painter.drawLines(lines)

    def _paint_handles(self, painter: QPainter) -> None:
        for corner in map(self.point_of, self._handles[:4]):
            shape(painter, rounded(box_round(corner, 13, 13), 2), theme.SELECTED, theme.INK)
        painter.setFont(theme.font("window", 12, bold=True))
        for index, (pin, pixel) in enumerate(
            zip(self._scan.points, self._handles[4:], strict=True)
        ):
            off = self._fit is not None and self._fit.stray == index
            self._paint_pin(painter, self.point_of(pixel), pin.hex + " is off" * off, off=off)
        if self.pending is not None:
            self._paint_pin(painter, self.point_of(self.pending), "Which hex?")
        if self._by_keyboard and self.hasFocus():
            self._paint_pin(painter, self._size / 2, "")

    def _paint_pin(self, painter: QPainter, at: complex, words: str, *, off: bool = False) -> None:
        colour = theme.TONE_FILL["bad" if off else "info"]
        for ink, width in ((theme.PAPER, 4), (colour, 1.8)):
            painter.strokePath(disc(at, 8), pen(ink, width))
            painter.setPen(pen(ink, width))
            painter.drawLines([line(at + 3 * 1j**n, at + 13 * 1j**n) for n in range(4)])
        if words:
            metrics = painter.fontMetrics()
            tag = box_round(at + 26j, metrics.horizontalAdvance(words) + 12, metrics.height() + 4)
            shape(painter, rounded(tag, 4), colour, theme.PAPER)
            painter.setPen(QColor("white"))
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._whole:
            self.show_whole()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._pressed = spot_of(event.position())
        gaps = [abs(self.point_of(handle) - point) for handle in self._handles]
        gripped = event.button() == Qt.MouseButton.LeftButton and min(gaps, default=_GRIP) < _GRIP
        self._held = gaps.index(min(gaps)) if gripped else None
        self._dragging = self._by_keyboard = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, last = spot_of(event.position()), self._pressed
        least = 1 if self._held is not None else QApplication.startDragDistance()
        if last is None or (not self._dragging and abs(point - last) < least):
            return
        self._dragging, self._pressed = True, point
        if self._held is None:
            self.look_at(self._centre - (point - last) / self._zoom)
        else:
            self._handles[self._held] = self._within(self.pixel_at(point))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if self._dragging and self._held is not None:
            self.moved.emit(self._held, self._handles[self._held])
        elif not self._dragging and self._held is None:
            self._pick(self.pixel_at(pressed))

    def _pick(self, pixel: complex) -> None:
        if self._pyramid and pixel == self._within(pixel):
            self.picked.emit(pixel)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if (pixels := scrolling.pan_of(event)) is not None:
            self.look_at(self._centre - pixels / self._zoom)
        else:
            self._zoom_by(event.angleDelta().y() / 120, spot_of(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, self._by_keyboard = event.key(), True
        if key in scrolling.KEY_PANS:
            share = 1 / 45 if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else 0.5
            self.look_at(self._centre - scrolling.KEY_PANS[key] * share / self._zoom)
        elif key in scrolling.KEY_ZOOMS:
            self._zoom_by(scrolling.KEY_ZOOMS[key], self._size / 2)
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self._centre)
        elif key == Qt.Key.Key_C and self._handles:
            nearest = min(range(4), key=lambda index: abs(self._handles[index] - self._centre))
            self.moved.emit(nearest, self._centre)
        else:
            event.ignore()
