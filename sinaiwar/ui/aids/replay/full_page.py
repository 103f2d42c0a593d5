"""Holds a page that lies over the whole table."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.controls import box, set_ground

_KEY = Qt.Key
_OF_THE_WINDOW = {
    _KEY.Key_F1, _KEY.Key_F6, _KEY.Key_N, _KEY.Key_O, _KEY.Key_Q, _KEY.Key_S,
    _KEY.Key_Plus, _KEY.Key_Equal, _KEY.Key_Minus, _KEY.Key_0,
}  # fmt: skip


class FullPage(QWidget):
    """It keeps the table's shortcuts from working unseen beneath it, and leaves the window's."""

    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.BAR)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._layout = box(self)

    def hold(self, page: QWidget) -> None:
        self._layout.addWidget(page)
        self.setAccessibleName(page.accessibleName())

    def drop(self, page: QWidget) -> None:
        """Its memory is given back."""
        self.hide()
        page.hide()
        self._layout.removeWidget(page)
        page.deleteLater()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            shifted = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
            switches_theme = shifted and event.key() == _KEY.Key_L
            event.setAccepted(event.key() not in _OF_THE_WINDOW and not switches_theme)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
