"""Showing and saying where the keyboard is."""

from PySide6 import QtGui
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme

PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROWS: dict[int, complex] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1j,
    Qt.Key.Key_Down: 1j,
}
LIT_KEYS: dict[int, int] = {Qt.Key.Key_Period: 1, Qt.Key.Key_Comma: -1}
"""On the map or a display, these go on or back among what is lit."""


def paint_ring(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Just inside `rect`, light and dark together, so that it shows on any ground."""
    painter.save()
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width, inset in ((theme.BAR, 1.5, 2.75), (theme.FOCUS, 2, 1)):
        painter.setPen(QPen(colour, width))
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
    painter.restore()


def paint_cursor(painter: QPainter, outline: QPainterPath) -> None:
    """Bolder, for the map and the displays: white between black, like nothing else on them."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for colour, width in ((Qt.GlobalColor.black, 7), (Qt.GlobalColor.white, 3)):
        painter.strokePath(outline, QPen(QColor(colour), width, j=Qt.PenJoinStyle.RoundJoin))


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say it, if one is listening. Qt can do this from 6.8."""
    if not (text and widget.isVisible()):
        return  # nor is the launch then held up while PySide builds QAccessible
    if QtGui.QAccessible.isActive() and hasattr(QtGui, "QAccessibleAnnouncementEvent"):
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
