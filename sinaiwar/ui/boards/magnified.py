"""A display that stays legible: it grows with the text, and is set out again in a narrow page."""

from math import ceil

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.engine.boards import BOARD_WIDTH
from sinaiwar.ui import theme
from sinaiwar.ui.boards.view import BoardView
from sinaiwar.ui.panels.scrolling import THICKNESS, slim_bar

_LEGIBLE = 0.66
"""Its scale beside the panels on a laptop's screen."""
_WIDEST_NARROWED = 700
"""Pixels."""
_NARROWEST_PAGE, _PAGE_STEP = 560, 40


class MagnifiedBoardView(BoardView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.sideways = slim_bar(Qt.Orientation.Horizontal, self)
        self.sideways.setRange(0, 0)
        self.sideways.hide()
        self.sideways.valueChanged.connect(self._scrolled)

    def _width_wanted(self) -> int:
        """In steps, so that dragging a splitter does not set it out again at every pixel."""
        if self.too_soon or self.width() > _WIDEST_NARROWED:
            return BOARD_WIDTH
        steps = int(self.width() / (_LEGIBLE * theme.scale()) / _PAGE_STEP)
        return max(steps * _PAGE_STEP, _NARROWEST_PAGE)

    def _scale(self) -> float:
        magnified = theme.scale() > 1 and not self._is_narrowed
        return max(super()._scale(), _LEGIBLE * theme.scale() * magnified)

    def rearrange(self) -> None:
        if self._width_wanted() != self._page_width:
            self._set_out()
        overflow = max(ceil(self._page_width * self._scale() - 0.01) - self.width(), 0)
        self.sideways.setRange(0, overflow)
        self.sideways.setPageStep(self.width())
        self.sideways.setSingleStep(self.wheel_step // 2)
        self.sideways.setGeometry(0, self.height() - THICKNESS, self.width() - THICKNESS, THICKNESS)
        self.sideways.setVisible(overflow > 0)
        super().rearrange()

    def _to_widget(self) -> QTransform:
        centred, across = super()._to_widget(), self.sideways
        return centred * QTransform.fromTranslate(across.maximum() // 2 - across.value(), 0)

    def _brought_into_view(self, rect: QRectF) -> QPoint:
        left, right = (round(x * self._scale()) for x in (rect.left() - 20, rect.right() + 20))
        self.sideways.setValue(min(max(self.sideways.value(), right - self.width()), left))
        return super()._brought_into_view(rect)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if abs(turn.x()) > abs(turn.y()):
            QApplication.sendEvent(self.sideways, event)
        else:
            super().wheelEvent(event)
