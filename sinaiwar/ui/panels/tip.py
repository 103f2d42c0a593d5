"""A tooltip that shows its text as written. Qt's own would take some text for markup."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.panels.typeset import NOTE

_WIDEST = 380


class PlainTip(QLabel):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner, Qt.WindowType.ToolTip)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font("window", NOTE.pixels))
        self.restyle()

    def restyle(self) -> None:
        self.setStyleSheet(
            f"background: {theme.BAR.name()}; color: {theme.TEXT.name()};"
            f"border: 1px solid {theme.LINE.name()}; padding: 6px;"
        )

    def show_at(self, pointer: QPoint, text: str) -> None:
        self.setText("\n".join(NOTE.wrapped(text, _WIDEST)))
        self.adjustSize()
        screen = self.screen().availableGeometry()
        x = min(pointer.x() + 12, screen.right() - self.width())
        below = pointer.y() + 20
        fits = below + self.height() <= screen.bottom()
        self.move(x, below if fits else pointer.y() - self.height() - 8)
        self.show()
