"""Two ways to look at the map: with no counters, and with the trails of the last moves."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sinaiwar.hexes import Hex
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.aids.tools.toolbox import MENU
from sinaiwar.ui.controls import Button
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.settings import remember, setting

if TYPE_CHECKING:
    from sinaiwar.controller.trails import Trail
    from sinaiwar.ui.table.screen import TableScreen

_TRAILS = "tools/trails"


class BareMap(Aid):
    """Nothing is played blind: a click, a drag or any change to the game brings them back."""

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.on = False
        self._since: object = None

    def commands(self) -> list[Command]:
        return [Command(MENU, "&Hide the counters", self.toggle, "Ctrl+H", lambda: self.on)]

    @cached_property
    def _reminder(self) -> Button:
        button = Button("Show the counters", self.toggle, key="Ctrl+H", look="gold")
        button.setParent(self.screen.map)
        self.screen.map.camera_changed.connect(self._place_reminder)
        return button

    def _place_reminder(self) -> None:
        button, tray = self._reminder, self.screen.stage.tray
        button.resize(button.sizeHint())
        top = 10 + tray.height() * tray.isVisible()
        button.move((self.screen.map.width() - button.width()) // 2, top)

    def _position(self) -> object:
        return self.table.decision, self.screen.controller.selected

    def toggle(self) -> None:
        self.on, self._since = not self.on, self._position()
        self.screen.map.hide_counters(self.on)
        self._reminder.setVisible(self.on)
        self._reminder.raise_()
        self._place_reminder()

    def _bring_back(self) -> bool:
        if was_on := self.on:
            self.toggle()
        return was_on

    def refreshed(self) -> None:
        if self.on and (self._since != self._position() or self.screen.controller.dragging):
            self._bring_back()

    def covered(self) -> None:
        self._bring_back()

    def click(self, hex: Hex, counter: str | None, keys: Qt.KeyboardModifier) -> bool:
        return self._bring_back()

    def press(self, event: QKeyEvent) -> bool:
        return event.key() == Qt.Key.Key_Escape and self._bring_back()


class Trails(Aid):
    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.on = setting(_TRAILS, False)
        self.trails: list[Trail] = []
        self._read: object = None
        screen.map.extra_layers.insert(0, self._paint)
        self.refreshed()

    def commands(self) -> list[Command]:
        return [Command(MENU, "&Trails of the last moves", self.toggle, "Ctrl+T", lambda: self.on)]

    def toggle(self) -> None:
        self.on = not self.on
        remember(_TRAILS, self.on)
        self.covered()
        self.refreshed()
        self.screen.map.update()

    def refreshed(self) -> None:
        if not self.on or self._read == (log := self.table.log):
            return
        from sinaiwar.controller.trails import trails

        self.trails, self._read = trails(self.table), log
        self.screen.map.update()

    def covered(self) -> None:
        self.trails, self._read = [], None

    def _paint(self, canvas: Canvas) -> None:
        if self.trails:
            from sinaiwar.ui.aids.tools.drawing import paint_trails

            paint_trails(canvas, self.trails, self.table.rules.game.side_colours)
