"""How an aid joins the table screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from sinaiwar.hexes import Hex

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen


@dataclass(frozen=True)
class Command:
    """A line of the menu. It cannot be given behind the curtain or a notice."""

    menu: str
    """The submenu's title; empty for the main menu."""
    text: str
    run: Callable[[], object]
    shortcut: str = ""
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] = lambda: True


class Aid(QObject):
    """It is made soon after the first frame, and should build its widgets only when wanted."""

    KEYS: ClassVar[Sequence[tuple[str, str]]] = ()
    """The keys that `press` takes, and what each does, for the list of shortcuts."""

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.screen, self.table = screen, screen.table

    def commands(self) -> Sequence[Command]:
        return ()

    def refreshed(self) -> None:
        """The screen shows the outcome of a gesture. This is on the path of every click."""

    def covered(self) -> None:
        """The curtain is falling: hide all that lies outside it, until `refreshed`."""

    def click(self, hex: Hex, counter: str | None, keys: Qt.KeyboardModifier) -> bool:
        """Take a click on the map, or return False to leave it to the game."""
        return False

    def press(self, event: QKeyEvent) -> bool:
        """Take a key, or return False to leave it to the game."""
        return False
