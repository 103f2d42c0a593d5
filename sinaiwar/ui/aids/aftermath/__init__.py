"""After the battle: its plots, and its report."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent

from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.aids.replay import MENU
from sinaiwar.ui.aids.replay.full_page import FullPage

if TYPE_CHECKING:
    from sinaiwar.ui.aids.aftermath.view import AftermathView


class Aftermath(Aid):
    KEYS = (("Left, Right, R", "After the battle: read another turn; write the report"),)
    view: "AftermathView | None" = None

    def commands(self) -> Sequence[Command]:
        text = "&After the battle: plots and report"
        return (Command(MENU, text, self.open, enabled=lambda: self.table.game is not None),)

    @cached_property
    def _page(self) -> FullPage:
        return FullPage()

    def open(self) -> None:
        from sinaiwar.controller.timeline import DamagedHistory
        from sinaiwar.ui.aids.aftermath.view import AftermathView

        self.close()
        try:
            self.view = AftermathView(self.table)
        except DamagedHistory as error:
            self.screen.fault.emit(str(error))
            return
        self.view.close_wanted.connect(self._back_to_the_game)
        self._page.hold(self.view)
        self.screen.lay_over(self._page)
        self._page.setFocus()

    def close(self) -> None:
        view, self.view = self.view, None
        if view:
            view.finish()
            self._page.drop(view)

    def _back_to_the_game(self) -> None:
        self.close()
        self.screen.map.setFocus()

    refreshed = covered = close

    def press(self, event: QKeyEvent) -> bool:
        if view := self.view:  # a key that closes it must not go on to the game
            view.press(event)
        return view is not None


AIDS: tuple[type[Aid], ...] = (Aftermath,)
