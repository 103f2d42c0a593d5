"""What the workshop's page expects of each of its tabs."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sinaiwar.content.errors import FileError
from sinaiwar.workshop.desk import Desk


class Bench(QWidget):
    """One kind of work on one game's set. It is built when it is first shown."""

    title = ""

    play_wanted = Signal(object)
    """A `Game` to be laid on the table."""
    said = Signal(str)
    """For the line at the foot of the page."""
    complained = Signal(str)
    """The same, for something that went wrong."""
    place_wanted = Signal(str, str)
    """The title of another bench, and a place for its `turn_to`."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def undo(self) -> None:
        self._step(self.desk.undo, "Undone", "Nothing to undo.")

    def redo(self) -> None:
        self._step(self.desk.redo, "Redone", "Nothing to redo.")

    def _step(self, take: Callable[[], str], done: str, none: str) -> None:
        try:
            label = take()
        except FileError as error:
            self.complained.emit(str(error))
        else:
            self.said.emit(f"{done}: {label}" if label else none)

    def unsaved(self) -> str:
        """Why some of its work is not on the disk, after a last try to put it there."""
        return ""

    def turn_to(self, place: str) -> None:
        """Show a part of the set, as `charts/combat`, or a piece of one: `maps/golan#roads`."""

    def press(self, key: str) -> bool:
        """A key that no control took, named as in `ui.table.keys`. True if it has been used."""
        return False
