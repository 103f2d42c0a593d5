"""Seats a coach at a table whose game is a lesson, and costs any other table nothing."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from sinaiwar.ui.aids.aid import Aid, Command

if TYPE_CHECKING:
    from sinaiwar.ui.aids.lessons.coach import Coach
    from sinaiwar.ui.table.screen import TableScreen


class LessonAid(Aid):
    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.coach: Coach | None = None
        if self.table.game and self.table.game.margin.lesson is not None:
            from sinaiwar.controller.lessons.table import LessonTable
            from sinaiwar.ui.aids.lessons import coach

            if isinstance(self.table, LessonTable):
                self.coach = coach.Coach(screen, self.table)
                QTimer.singleShot(0, self, self.refreshed)

    def commands(self) -> Sequence[Command]:
        if (coach := self.coach) is None:
            return ()
        text = "Lesson: next, or show me"
        return [Command("", text, coach.go_on, "F3", enabled=lambda: coach.table.coached)]

    def refreshed(self) -> None:
        if self.coach:
            self.coach.speak()

    def covered(self) -> None:
        if self.coach:
            self.coach.pointer.aim(None)
