"""The slider along the whole game, with its turns and bookmarks."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSlider

from sinaiwar.controller.timeline import Turn
from sinaiwar.ui import theme

_INSET = 14
_SNAP = 6
"""Pixels within which a click on a flag goes to its bookmark."""
_TRACK = 24
"""Its height from the top. The flags stand above it and the turns' numbers below."""


class TimeBar(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._turns: Sequence[Turn] = ()
        self._flags: Sequence[int] = ()
        self.setAccessibleName("Timeline")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(400, _TRACK + 12 + theme.px(16))

    def show_marks(self, turns: Sequence[Turn], flags: Sequence[int]) -> None:
        self._turns, self._flags = turns, flags
        self.update()

    def x_of(self, stop: int) -> float:
        return _INSET + (self.width() - 2 * _INSET) * stop / max(self.maximum(), 1)

    def _stop_at(self, x: float) -> int:
        return round((x - _INSET) / max(self.width() - 2 * _INSET, 1) * self.maximum())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, y = event.position().x(), event.position().y()
        flag = min(self._flags, key=lambda stop: abs(self.x_of(stop) + 4 - x), default=None)
        if flag is not None and y < _TRACK - 6 and abs(self.x_of(flag) + 4 - x) <= _SNAP:
            self.setValue(flag)
        else:
            self.setSliderDown(True)
            self.setValue(self._stop_at(x))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setValue(self._stop_at(event.position().x()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The replay steps by what can be seen, and pages by turns."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        here = self.x_of(self.value())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, end in ((theme.LINE, self.width() - _INSET), (theme.ACCENT, here)):
                painter.setBrush(colour)
                painter.drawRoundedRect(QRectF(_INSET, _TRACK - 3, end - _INSET, 6), 3, 3)
            self._paint_turns(painter)
            painter.setPen(QPen(theme.LINK, 1.5))
            painter.setBrush(theme.LINK)
            for x in map(self.x_of, self._flags):
                painter.drawLine(QPointF(x, 3), QPointF(x, _TRACK - 3))
                painter.drawPolygon(QPolygonF([QPointF(x, 3), QPointF(x + 9, 8), QPointF(x, 13)]))
            painter.setPen(QPen(theme.FOCUS if self.hasFocus() else theme.INK, 2))
            painter.setBrush(theme.SELECTED)
            painter.drawEllipse(QPointF(here, _TRACK), 8, 8)

    def _paint_turns(self, painter: QPainter) -> None:
        painter.setFont(theme.font("window", 12))
        painter.setPen(theme.DIM)
        metrics, free = painter.fontMetrics(), 0.0
        for turn in self._turns:
            x = round(self.x_of(turn.stop)) + 0.5
            text = str(turn.number) if free else f"Turn {turn.number}"
            named = free <= x <= self.width() - metrics.horizontalAdvance(text) - 4
            foot = self.height() - 3 if named else _TRACK + 7
            painter.drawLine(QPointF(x, _TRACK + 3), QPointF(x, foot))
            if named:
                painter.drawText(QPointF(x + 4, self.height() - 4), text)
                free = x + metrics.horizontalAdvance(text) + 12
