"""Plays the computer's moves on the table, at a pace that can be followed."""

import time
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from sinaiwar.controller.opponent import Opponent
from sinaiwar.engine.decisions import Question
from sinaiwar.engine.log import LogEntry, readable
from sinaiwar.ui.aids.computer.framing import bring_forward
from sinaiwar.ui.aids.computer.thinker import Answer, Thinker
from sinaiwar.ui.aids.replay import Recap
from sinaiwar.ui.controls import Choice
from sinaiwar.ui.map.motion import pace
from sinaiwar.ui.table.offers import Offers

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

_FOR_NEWS, _FOR_DICE = 0.35, 1.2
"""Seconds in which to take them in, at the normal speed of animation."""
_WHILE_COVERED = 0.25
_LEFT_ALONE = 5.0
"""Seconds for which the map stays where the player has put it."""


class Driver(QObject):
    def __init__(self, screen: "TableScreen", thinker: Thinker) -> None:
        super().__init__(screen)
        assert screen.table.game
        self._screen, self._table, self._game = screen, screen.table, screen.table.game
        self._controller, self._thinker = screen.controller, thinker
        self.opponent = Opponent(screen.controller)
        self._question: Question | None = None
        self._answer: Answer | None = None
        self._lines = len(self._game.clerk.entries)
        self._due = self._panned = -_LEFT_ALONE
        self._acting = self._stepping = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._act_if_due)
        thinker.returned.connect(self._ask_again)
        screen.map.camera_changed.connect(self._note_pan)

    def refreshed(self) -> None:
        table, game = self._table, self._game
        viewer = table.viewer
        news = readable(game.clerk.entries[self._lines :], viewer, game.player(viewer))
        self._lines = len(game.clerk.entries)
        if self._acting:
            self._screen.aids.find(Recap).cut_short()  # he has just watched it
            self._follow(news)
            self._stepping &= not news
        if not table.waiting:
            self._question = self._answer = None
            self._stepping = False
            if table.decision is None:
                self._thinker.stop()
            return
        self._offer()
        if game.runner.question is not self._question and self._screen.isVisible():
            if not self._acting:
                self._panned = -_LEFT_ALONE
            self._question, self._answer = game.runner.question, None
            self._due = time.monotonic() + self._dwell(news)
            self._thinker.ask(partial(self._take, self._question))
        self._timer.start(0)

    def _ask_again(self) -> None:
        self._question = None
        self.refreshed()

    def _dwell(self, news: Sequence[LogEntry]) -> float:
        """It always takes a moment to begin, or haste would show that it had no choice."""
        motion = self._screen.map.motion
        if self._acting and not news:
            return 0
        rolled = any(entry.dice for entry in news)
        return max((_FOR_DICE if rolled else _FOR_NEWS) * pace(), motion.seconds if motion else 0)

    def _take(self, question: Question | None, answer: Answer) -> None:
        if question is self._question:
            self._answer = answer
            self._timer.start(0)

    def _act_if_due(self) -> None:
        screen, controller, answer = self._screen, self._controller, self._answer
        paused = controller.paused or (controller.computer_paused and not self._stepping)
        if answer is None or paused or not screen.isVisible():
            return
        asking = screen.window().notice.isVisible()  # type: ignore[attr-defined]
        busy = asking or QApplication.activePopupWidget() or QApplication.activeModalWidget()
        busy = busy or (self._table.autosave and self._table.autosave.pressing)
        wait = _WHILE_COVERED if busy or not screen.in_play else self._due - time.monotonic()
        if wait > 0:
            self._timer.start(round(wait * 1000) + 1)
            return
        self._question, self._answer, self._acting = None, None, True
        try:
            screen.do(partial(self.opponent.act, answer))
        finally:
            self._acting = False

    def _note_pan(self) -> None:
        if not self._acting:
            self._panned = time.monotonic()

    def _follow(self, news: Sequence[LogEntry]) -> None:
        view, decision = self._screen.map, self._table.decision
        places = [entry.hexes for entry in news if entry.hexes]
        aimed = decision and (decision.hexes or decision.piece)
        if places and not aimed and time.monotonic() > self._panned + _LEFT_ALONE:
            bring_forward(view, places[-1][-2:])

    def _offer(self) -> None:
        """Taking over shows its secrets, so no hasty click of the player's own can land on that."""
        screen, controller = self._screen, self._controller
        if controller.paused:
            return
        bar = [Choice("Pause", self.toggle_pause, "P")]
        if controller.computer_paused:
            bar = [
                Choice("Take over", partial(screen.do, self.opponent.give_way)),
                Choice("Next move", self._step, "N"),
                Choice("Go on", self.toggle_pause, "P", gold=True),
            ]
        screen.offers = Offers(bar)
        screen.prompt.show_choices(bar)

    def toggle_pause(self) -> None:
        controller, self._stepping = self._controller, False
        controller.computer_paused = not controller.computer_paused
        self._screen.refresh()

    def _step(self) -> None:
        """As far as the next thing that the player can see."""
        self._stepping = True
        self._timer.start(0)
