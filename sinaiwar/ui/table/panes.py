"""The frame round a page, and the window that it can have to itself."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, Choice, box, label, set_ground, squeezable
from sinaiwar.ui.table.cards import Notice
from sinaiwar.ui.table.layout import Home

_MOVES: dict[Home, str] = {"beside": "Beside map", "full": "Full page", "window": "Undock"}
_BAR_HEIGHT = 30


class Pane(QWidget):
    def __init__(
        self,
        title: str,
        content: QWidget,
        move: Callable[[Home], object],
        close: Callable[[], object],
    ) -> None:
        super().__init__()
        self.title = title
        self.setAccessibleName(title)
        self.bar, heading = (
            QWidget(),
            label(title, theme.font("window", 14, bold=True), theme.ACCENT),
        )
        self.moves = {home: Button(text, partial(move, home)) for home, text in _MOVES.items()}
        self.close_button = Button("Close", close)
        buttons = (*self.moves.values(), self.close_button)
        for button in buttons:
            button.setAccessibleName(f"{title}: {button.words}")
        set_ground(self.bar, theme.PANEL)
        row = box(
            self.bar, squeezable(heading), *buttons, across=True, margins=(10, 0, 4, 0), spacing=4
        )
        row.setStretchFactor(heading, 1)
        box(self, self.bar, content).setStretchFactor(content, 1)
        self.restyle()

    def restyle(self) -> None:
        self.bar.setFixedHeight(theme.px(_BAR_HEIGHT))
        for button in (*self.moves.values(), self.close_button):
            button.setFixedHeight(theme.px(_BAR_HEIGHT - 6))

    def show_home(self, home: Home) -> None:
        for each, button in self.moves.items():
            button.setVisible(each != home)


class PaneWindow(QWidget):
    """It has a curtain of its own, and hands the keys that it does not use to the main window."""

    closed = Signal()
    """By its title bar."""
    moved = Signal()

    def __init__(self, owner: QWidget, title: str) -> None:
        # A dialog stays above its owner, which on a lone screen would bury it at the first click.
        alone = len(QApplication.screens()) == 1
        super().__init__(owner, Qt.WindowType.Dialog if alone else Qt.WindowType.Window)
        self._owner, self.column = owner, box(self)
        self.setWindowTitle(f"{title} – sinaiwar")
        self.setMinimumSize(480, 360)
        self.curtain = Notice(self, opaque=True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()  # or the page would have it, and take Enter for itself

    def cover(self, title: str, text: str, choices: Sequence[Choice], colour: QColor) -> None:
        self.curtain.tell(title, text, choices, colour)
        self.curtain.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._borrow_shortcuts()
        elif event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and self.isVisible():
            self.moved.emit()
        return super().event(event)

    def _borrow_shortcuts(self) -> None:
        widget: QWidget | None = self._owner
        while widget:
            self.addActions(widget.actions())
            widget = widget.parentWidget()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.curtain.setGeometry(self.rect())

    def focusNextPrevChild(self, next: bool) -> bool:
        """Behind the curtain, Tab must not lead to what it hides."""
        return self.curtain.isHidden() and super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QApplication.sendEvent(self._owner.window(), event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.closed.emit()
