"""The umpire's tools: while they are open, play waits and anything can be changed."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sinaiwar.hexes import Hex
from sinaiwar.ui.aids.aid import Aid, Command

if TYPE_CHECKING:
    from sinaiwar.ui.aids.umpire.panel import Tab, UmpirePanel
    from sinaiwar.ui.table.screen import TableScreen

_MENU = "U&mpire"


class UmpireTools(Aid):
    KEYS = (("Esc", "Umpire: put the piece down, or go back to the game"),)
    panel: "UmpirePanel | None" = None
    """It exists only while it is open."""

    def commands(self) -> Sequence[Command]:
        command = partial(Command, _MENU, enabled=lambda: self.table.game is not None)
        return (
            command("&Umpire’s tools", self._toggle, "Ctrl+U", lambda: self.panel is not None),
            command("Set a &track or the score…", partial(self.open, "Tracks")),
            command("&Rewind, even past dice…", partial(self.open, "Rewind")),
        )

    def _toggle(self) -> None:
        if self.panel:
            self.close()
        else:
            self.open()

    def open(self, tab: "Tab" = "Pieces") -> None:
        from sinaiwar.ui.aids.umpire.panel import UmpirePanel

        def gesture() -> None:
            if self.panel is None:
                selected = self.screen.controller.selected
                self.screen.controller.pause(True)
                self.panel = UmpirePanel(self.screen, self.close, selected)
            self.panel.tab = tab
            if tab == "Pieces":
                self.screen.stage.turn_to("map")

        self.screen.do(gesture)

    def close(self) -> None:
        self.screen.do(self._put_away)
        self.screen.map.setFocus()

    def _put_away(self) -> None:
        if panel := self.panel:
            self.panel = None
            panel.put_away()
            self.screen.controller.pause(False)

    def refreshed(self) -> None:
        if self.panel:
            self.panel.refresh()

    def covered(self) -> None:
        if self.panel:
            self.panel.cover()

    def click(self, hex: Hex, counter: str | None, keys: Qt.KeyboardModifier) -> bool:
        if self.panel:
            self.panel.click_hex(hex, counter)
        return self.panel is not None

    def press(self, event: QKeyEvent) -> bool:
        if self.panel is None or event.key() != Qt.Key.Key_Escape:
            return bool(self.panel) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self.panel.umpiring.carrying:
            self.screen.do(partial(self.panel.umpiring.pick, self.panel.umpiring.picked))
        else:
            self.close()
        return True


def open_tools(screen: "TableScreen") -> None:
    screen.aids.find(UmpireTools).open()


AIDS: tuple[type[Aid], ...] = (UmpireTools,)
