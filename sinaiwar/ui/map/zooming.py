"""A change of zoom. The last frame is stretched while the next is made ready between frames."""

import time
from collections.abc import Generator

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

_GLIDE = 0.11
_FRAME = 1 / 60
_SLICE = 0.001
"""All three are seconds."""
_PAUSE = 3
"""Milliseconds, in which a frame reaches the screen."""


class Zooming(QTimer):
    """Areas are in map units."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view, timerType=Qt.TimerType.PreciseTimer)
        self._view = view
        self._still = QPixmap()
        self._still_area = self._from = self._to = QRectF()
        self._began = self._next_frame = 0.0
        self._steps: Generator[None, None, None] | None = None
        self.timeout.connect(self._go_on)

    def hold(self, area: QRectF) -> None:
        """Keep what the view shows, before its camera moves."""
        if self.isActive():
            self._from = self._shown()
        else:
            view, ratio = self._view, self._view.devicePixelRatioF()
            self._still_area = self._from = area
            if self._still.size() != view.size() * ratio:  # new pages cost more than the drawing
                self._still = QPixmap(view.size() * ratio)
            self._still.setDevicePixelRatio(ratio)
            # Without the cards that lie on it, which stay as they are.
            view.render(self._still, QPoint(), QRegion(), QWidget.RenderFlag.DrawWindowBackground)

    def glide_to(self, area: QRectF, steps: Generator[None, None, None]) -> None:
        """`steps` make ready all that a true frame of that area needs."""
        if self._steps:
            self._steps.close()
        self._to, self._steps = area, steps
        now = time.perf_counter()
        self._began, self._next_frame = now - _FRAME, now + _FRAME
        self._view.update()
        self.start(_PAUSE)

    def end(self) -> None:
        if not self.isActive():
            return
        if self._steps:
            self._steps.close()
        self._steps = None
        self.stop()
        self._view.update()

    def release(self) -> None:
        """End, and give back the memory of the last frame."""
        self.end()
        self._still = QPixmap()

    def _shown(self) -> QRectF:
        left = (1 - min((time.perf_counter() - self._began) / _GLIDE, 1)) ** 2
        start, end = self._from, self._to
        return QRectF(
            end.topLeft() + (start.topLeft() - end.topLeft()) * left,
            end.bottomRight() + (start.bottomRight() - end.bottomRight()) * left,
        )

    def _go_on(self) -> None:
        now = time.perf_counter()
        gliding = self._next_frame < self._began + _GLIDE + _FRAME
        if gliding and now >= self._next_frame:
            self._next_frame = now + _FRAME
            self._view.update()
            self.setInterval(_PAUSE)
        elif self._steps:
            if all(time.perf_counter() < now + _SLICE for _ in self._steps):
                self._steps = None
            self.setInterval(0 if self._steps else _PAUSE)
        elif now > self._began + _GLIDE:
            self.end()

    def paint(self, painter: QPainter, ground: QColor) -> None:
        shown, view = self._shown(), self._view.rect()
        scale = view.width() / shown.width()
        corner = (self._still_area.topLeft() - shown.topLeft()) * scale
        place = QRectF(corner, self._still_area.size() * scale).toRect()
        for bare in QRegion(view).subtracted(QRegion(place)):  # type: ignore[attr-defined]
            painter.fillRect(bare, ground)
        painter.drawPixmap(place, self._still)
