"""A painted widget with a slim scroll bar laid over its edge."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QWidget

THICKNESS = 9
_BAR_STYLE = """
QScrollBar { background: transparent; border: none; margin: 1px; }
QScrollBar::handle { background: rgba(128, 136, 138, 170); border-radius: 3px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::handle:hover { background: rgb(150, 160, 164); }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
"""
_WHEEL_NOTCH = 120


def slim_bar(orientation: Qt.Orientation, parent: QWidget) -> QScrollBar:
    bar = QScrollBar(orientation, parent)
    bar.setStyleSheet(_BAR_STYLE)
    bar.setAccessibleName("Scroll")
    bar.setCursor(Qt.CursorShape.ArrowCursor)
    bar.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
    return bar


class Scroller(QWidget):
    """It has no viewport, so points in it and clicks on it share one set of coordinates."""

    orientation = Qt.Orientation.Vertical
    fixed_lead = 0
    """The length at the top or left that does not scroll."""
    wheel_step = 60

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.bar = slim_bar(self.orientation, self)
        self.bar.valueChanged.connect(self._scrolled)
        self.set_scroll_range(0, 0, 1)
        self._wheel_left_over = 0.0
        self._sized = False

    @property
    def too_soon(self) -> bool:
        """To lay out: until its parent has placed it, the work would be thrown away."""
        return not self._sized and not self.isWindow()

    @property
    def zoom(self) -> float:
        """Pixels to one unit of the contents and of the scroll bar."""
        return 1

    def rearrange(self) -> None:
        """Lay out again for the present size and contents."""

    def set_scroll_range(self, first: int, last: int, page: int) -> None:
        self.bar.setRange(first, max(first, last))
        self.bar.setPageStep(max(page, 1))
        self.bar.setVisible(last > first)

    def reveal(self, start: float, end: float) -> None:
        """Scroll no further than is needed to show this stretch of the contents."""
        earliest = round(end) - self.bar.pageStep()
        self.bar.setValue(min(max(self.bar.value(), earliest), round(start)))

    def _scrolled(self) -> None:
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sized = True
        self.restyle()

    def restyle(self) -> None:
        lead, width, height = round(self.fixed_lead * self.zoom), self.width(), self.height()
        if self.orientation == Qt.Orientation.Vertical:
            self.bar.setGeometry(width - THICKNESS, lead, THICKNESS, height - lead)
        else:
            self.bar.setGeometry(lead, height - THICKNESS, width - lead, THICKNESS)
        self.rearrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().y()
        if self.orientation == Qt.Orientation.Horizontal:
            turn = turn or event.angleDelta().x()
        # A touchpad sends many turns, each too small to move anything.
        self._wheel_left_over -= turn / _WHEEL_NOTCH * self.wheel_step
        steps = int(self._wheel_left_over)
        self._wheel_left_over -= steps
        self.bar.setValue(self.bar.value() + steps)
