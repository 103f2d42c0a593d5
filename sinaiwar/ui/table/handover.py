"""Keeps one player's secrets from the next: the curtain, over every window."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from sinaiwar.controller import prompting
from sinaiwar.engine.log import PUBLIC
from sinaiwar.ui.controls import Choice

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

_RESUMED = "The game goes on from a save, and the next decision is yours."


class Handover:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen, self._table = screen, screen.table
        game = self._table.game
        self._owed = _RESUMED if game and game.path and self._table.hotseat else ""
        """Why the curtain is down, where the decision itself is no secret."""
        self._viewer = PUBLIC
        """Of what is on the screen."""

    def falls(self) -> bool:
        """Cover whatever must be, before anything is redrawn. True if the curtain is down."""
        table, decision = self._table, self._table.decision
        side = table.curtain or (decision.side if decision and self._owed else None)
        viewer = PUBLIC if side else table.viewer
        if side:
            self._cover(side)
        if side or self._viewer not in (PUBLIC, viewer):
            self._clear_away(private=self._viewer != PUBLIC)
        self._viewer = viewer
        return side is not None

    def lift(self) -> None:
        self._owed = ""
        if self._table.curtain:
            self._screen.controller.lift_curtain()

    def uncover(self) -> None:
        """Only once all beneath has been redrawn."""
        screen = self._screen
        if not screen.curtain.isHidden():
            screen.curtain.hide()
            for window in screen.stage.dock.windows.values():
                window.curtain.hide()
                window.setFocus()
            screen.stage.take_focus()

    def _confirm(self) -> None:
        """A notice hides itself on a click, but the last player's view still lies beneath."""
        screen = self._screen
        screen.curtain.show()
        for window in screen.stage.dock.undocked:
            window.curtain.show()
        screen.do(self.lift)

    def _cover(self, side: str) -> None:
        screen, table = self._screen, self._table
        title, text = prompting.curtain(table, side)
        if not table.curtain:
            title, text = title.removesuffix(" only"), self._owed
        lift = [
            Choice(f"I am the {prompting.title_of(table, side)}", self._confirm, "Space", gold=True)
        ]
        screen.curtain.tell(title, text, lift, screen.colour_of(side))
        screen.curtain.setFocus()  # or a search field beneath would take the keys
        for window in screen.stage.dock.undocked:
            window.cover(title, text, lift, screen.colour_of(side))

    def _clear_away(self, *, private: bool) -> None:
        screen = self._screen
        for aid in screen.aids_so_far:
            aid.covered()
        QToolTip.hideText()
        for widget in QApplication.topLevelWidgets():
            if widget.isVisible() and self._is_stray(widget):
                widget.close() if widget.windowType() == Qt.WindowType.Popup else widget.hide()
        if private:
            screen.stage.forget_reading()

    def _is_stray(self, window: QWidget) -> bool:
        """A tooltip or menu, or a window of this table's that has no curtain of its own."""
        if window.windowType() in (Qt.WindowType.ToolTip, Qt.WindowType.Popup):
            return True
        owner = window.parentWidget()
        while owner and owner is not self._screen:
            owner = owner.parentWidget()
        covered = window in self._screen.stage.dock.windows.values()
        return owner is not None and not covered and not self._screen.curtain.isHidden()
