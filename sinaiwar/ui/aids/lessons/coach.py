"""Keeps the card and the pointer in step with the lesson."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from sinaiwar.controller.lessons.table import Cue, LessonTable
from sinaiwar.hexes import Hex
from sinaiwar.ui.aids.lessons.card import CoachCard
from sinaiwar.ui.aids.lessons.directions import Direction, Director
from sinaiwar.ui.aids.lessons.pointer import Pointer
from sinaiwar.ui.controls import Choice

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen


class Coach(QObject):
    def __init__(self, screen: "TableScreen", table: LessonTable) -> None:
        super().__init__(screen)
        self.screen, self.table = screen, table
        self.card, self.pointer = CoachCard(), Pointer(screen)
        middle = screen.prompt.parentWidget()
        column = middle.layout() if middle else None
        assert column is not None
        column.addWidget(self.card)
        for words in (self.card.text, self.card.rule):
            words.rule_clicked.connect(screen.stage.show_rule)
        self._words = ""
        self._revealed: tuple[Cue | None, set[Hex]] = None, set()
        self.pointer.lost.connect(self._direct)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.speak)
        screen.stage.turned.connect(self._soon.start)

    def speak(self) -> None:
        self._soon.stop()
        table, card = self.table, self.card
        card.setVisible(table.coached)
        if cue := table.cue:
            self._coach(cue)
            return
        self._words = ""
        self.pointer.aim(None)
        self._direct()
        if not table.coached:
            return
        if table.decision:
            text = "A rule failed as the coach played the other side. Answer this one for him."
            card.say("Lesson", "The coach is stuck", text, "", 0)
            card.row.set_choices([self._leave])
        else:
            card.say("Lesson over", "That is your first game", table.lesson.ending, "", 1)
            card.row.set_choices([Choice("Close", self._leave.action)])

    def _coach(self, cue: Cue) -> None:
        ids, step = list(self.table.lesson.steps), cue.step
        reached = (index for index, id in enumerate(ids, 1) if id in (cue.id, *self.table.done))
        place = f"Step {ids.index(cue.id) + 1} of {len(ids)}" if cue.id else "Advice"
        decision = self.table.decision
        rule = step.rule or (decision.rule if decision and cue.deed else "")
        self.card.say(place, step.title, step.text, rule, max(reached, default=0) / len(ids))
        direction = Director(self.screen, self.table, cue).direction()
        choices = [self._leave]
        if cue.id and cue.deed:
            choices.append(Choice("Skip", partial(self.screen.do, self.table.pass_step)))
        choices.append(Choice("Show me", self.go_on, "F3") if cue.deed else self._next)
        self._words = direction.words
        self.card.row.set_choices(choices)
        finder = self.card.row.buttons[-1] if cue.deed else None
        self.pointer.aim(direction, finder, reveal=self._is_news(cue, direction))
        self._direct()

    def _is_news(self, cue: Cue, direction: Direction) -> bool:
        """The map moves once for a piece and once for its goal, so that the player can roam."""
        if cue != self._revealed[0]:
            self._revealed = cue, set()
        shown = self._revealed[1]
        news = bool(direction.hex) and direction.hex not in shown
        shown.add(direction.hex)
        return news

    def _direct(self) -> None:
        lost = " It is out of view: press “Show me”." * self.pointer.is_lost
        self.card.direct(self._words + lost * bool(self._words))

    @property
    def _next(self) -> Choice:
        return Choice("Next", self.go_on, "F3", gold=True)

    @property
    def _leave(self) -> Choice:
        return Choice("Leave the lesson", partial(self.screen.do, self._leave_the_lesson))

    def _leave_the_lesson(self) -> None:
        self.table.leave()
        self.screen.controller.reset()

    def go_on(self) -> None:
        cue = self.table.cue if self.screen.in_play else None
        if cue and cue.deed:
            self.pointer.reveal()
        elif cue:
            self.screen.do(self.table.pass_step)
