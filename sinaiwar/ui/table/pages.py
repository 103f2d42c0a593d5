"""The game's displays, with a tab for each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.boards import Board
from sinaiwar.ui import theme
from sinaiwar.ui.boards.keyed import KeyedBoardView
from sinaiwar.ui.controls import ButtonRow, Choice, box, set_ground, squeezable


class Tabs(ButtonRow):
    """They run on to further lines, so that all are in sight."""

    reflowed = Signal()
    _HEIGHT, _GAP = 28, 5

    def __init__(self) -> None:
        super().__init__()
        self._layout.setEnabled(False)
        squeezable(self)

    def set_choices(self, choices: Sequence[Choice]) -> None:
        super().set_choices(choices)
        self._flow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow()
        self.reflowed.emit()

    def _flow(self) -> None:
        x = y = gap = self._GAP
        height = theme.px(self._HEIGHT)
        for button in self.buttons:
            width = button.sizeHint().width() - 14
            if x > gap and x + width > self.width():
                x, y = gap, y + height + gap
            button.setGeometry(x, y, width, height)
            x += width + gap
        self.setFixedHeight(y + height + gap)

    def restyle(self) -> None:
        self._flow()


class Displays(QWidget):
    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.BAR)
        self.view, self.tabs = KeyedBoardView(), Tabs()
        self.current = ""
        self._boards: Sequence[Board] = ()
        self.sheet = box(None, self.view)
        box(self, self.tabs, self.sheet).setStretchFactor(self.sheet, 1)

    @property
    def board(self) -> Board:
        return next((board for board in self._boards if board.id == self.current), self._boards[0])

    def set_boards(self, boards: Sequence[Board]) -> None:
        self._boards = boards
        self.turn_to(self.current)

    def turn_to(self, id: str) -> None:
        self.current = id
        shown = self.board
        self.tabs.set_choices(
            [Choice(b.tab, partial(self.turn_to, b.id), gold=b is shown) for b in self._boards]
        )
        self.view.set_board(shown)
