"""The players' own dice, and the statistics of all dice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sinaiwar.ui.aids.aid import Aid, Command

if TYPE_CHECKING:
    from sinaiwar.ui.aids.dice.roll_card import RollCard
    from sinaiwar.ui.aids.dice.statistics import StatisticsCard
    from sinaiwar.ui.table.screen import TableScreen

_MENU = "&Dice"


class OwnDice(Aid):
    KEYS = (
        ("1 to 9, 0", "Own dice: the face of the next die (0 is 10)"),
        ("Backspace", "Own dice: take back a face"),
    )

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.card: RollCard | None = None
        if not self.table.curtain:
            self.refreshed()  # a save may open on a roll

    def commands(self) -> Sequence[Command]:
        return (
            Command(
                _MENU,
                "Roll our &own dice",
                self._toggle,
                checked=lambda: self._on,
                enabled=lambda: self.table.decision is not None,
            ),
        )

    @property
    def _on(self) -> bool:
        return bool(self.table.game and self.table.game.runner.own_dice)

    def _toggle(self) -> None:
        def gesture() -> None:
            self.table.set_own_dice(not self._on)
            self.screen.controller.reset()

        self.screen.do(gesture)

    def refreshed(self) -> None:
        decision = self.table.decision
        if decision and decision.roll and not self.screen.controller.paused:
            if self.card is None:
                from sinaiwar.ui.aids.dice.roll_card import RollCard

                self.card = RollCard(self.screen)
            self.card.ask(decision)
        else:
            self.covered()

    def covered(self) -> None:
        if self.card:
            self.card.hide()

    def press(self, event: QKeyEvent) -> bool:
        return bool(self.card and self.card.isVisible() and self.card.press(event))


class Statistics(Aid):
    card: "StatisticsCard | None" = None
    _open = False

    def commands(self) -> Sequence[Command]:
        return (
            Command(
                _MENU,
                "Dice &statistics",
                self._toggle,
                "Ctrl+D",
                checked=lambda: self._open,
                enabled=lambda: self.table.game is not None,
            ),
        )

    def _toggle(self) -> None:
        self._open = not self._open
        if self.card is None:
            from sinaiwar.ui.aids.dice.statistics import StatisticsCard

            self.card = StatisticsCard(self.screen, self._toggle)
        self.card.hide()
        self.refreshed()

    def refreshed(self) -> None:
        if self._open and self.card:
            self.card.count()

    def covered(self) -> None:
        if self.card:
            self.card.hide()

    def press(self, event: QKeyEvent) -> bool:
        if closing := self._open and event.key() == Qt.Key.Key_Escape:
            self._toggle()
        return closing


AIDS: tuple[type[Aid], ...] = (OwnDice, Statistics)
