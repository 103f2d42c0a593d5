"""The computer at the table: handing it a side, and asking it what to do."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent

from sinaiwar.controller import seating
from sinaiwar.controller.seating import SEATS, Seat
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.table.keys import name_of

if TYPE_CHECKING:
    from sinaiwar.ui.aids.computer.adviser import Adviser
    from sinaiwar.ui.aids.computer.driver import Driver
    from sinaiwar.ui.aids.computer.thinker import Thinker
    from sinaiwar.ui.table.screen import TableScreen

MENU = "&Computer"


class Opponent(Aid):
    KEYS = (
        ("P", "While the computer plays: pause it, or let it go on"),
        ("N", "While the computer is paused: its next move"),
    )

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        if self.table.waiting:  # once the other aids are there to see what it does
            QTimer.singleShot(0, self, self.refreshed)

    @cached_property
    def thinker(self) -> "Thinker":
        from sinaiwar.ui.aids.computer.thinker import Thinker

        return Thinker(self.screen)

    @cached_property
    def driver(self) -> "Driver":
        from sinaiwar.ui.aids.computer.driver import Driver

        return Driver(self.screen, self.thinker)

    @cached_property
    def adviser(self) -> "Adviser":
        from sinaiwar.ui.aids.computer.adviser import Adviser

        return Adviser(self.screen, self.thinker)

    def commands(self) -> Sequence[Command]:
        table, controller, game = self.table, self.screen.controller, self.table.game
        return (
            Command(
                MENU, "&Suggest a move", lambda: self.adviser.ask(), "F7", enabled=self._may_ask
            ),
            *(
                Command(
                    MENU,
                    f"The computer plays {seating.name_of(game, seat)}",
                    partial(self._toggle, seat),
                    checked=partial(self._plays, seat),
                    enabled=lambda: table.decision is not None,
                )
                for seat in SEATS
                if game
            ),
            Command(
                MENU,
                "&Pause the computer",
                lambda: self.driver.toggle_pause(),
                "F8",
                checked=lambda: controller.computer_paused,
                enabled=lambda: bool(table.computer),
            ),
            Command(
                MENU,
                "Show &everything while it plays itself",
                partial(self.screen.do, self._toggle_sight),
                checked=lambda: bool(table.computer) and not table.has_secrets,
                enabled=lambda: len(table.computer) == len(SEATS),
            ),
        )

    def _may_ask(self) -> bool:
        decision, screen = self.table.decision, self.screen
        free = screen.in_play and not (screen.controller.paused or self.table.waiting)
        return bool(free and decision and not decision.roll)

    def _plays(self, seat: Seat) -> bool:
        return seat in self.table.computer

    def _toggle(self, seat: Seat) -> None:
        hand_over = self.screen.controller.hand_over
        self.screen.do(partial(hand_over, seat, to_computer=not self._plays(seat)))

    def _toggle_sight(self) -> None:
        self.table.set_solo_sight(fog=not self.table.has_secrets, by_chance="")
        self.screen.controller.reset()

    def press(self, event: QKeyEvent) -> bool:
        """There is nothing to peek at in a game with the computer, so the key is free."""
        if pausing := self.table.waiting and name_of(event) == "P":
            self.driver.toggle_pause()
        return pausing

    def refreshed(self) -> None:
        if self.table.computer or "driver" in vars(self):
            self.driver.refreshed()


AIDS: tuple[type[Aid], ...] = (Opponent,)
