"""Asks the computer what it would do in the player's place."""

from functools import partial
from typing import TYPE_CHECKING

from sinaiwar.controller.suggesting import Suggestion, suggestion_of
from sinaiwar.engine.reasons import Refusal
from sinaiwar.players.guard import NoAdvice
from sinaiwar.ui.aids.computer.framing import bring_forward
from sinaiwar.ui.aids.computer.thinker import Answer, Thinker
from sinaiwar.ui.controls import Choice

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen


class Adviser:
    def __init__(self, screen: "TableScreen", thinker: Thinker) -> None:
        self._screen, self._thinker = screen, thinker
        self._table, self._controller = screen.table, screen.controller
        thinker.returned.connect(self._drop_lost_question)

    def ask(self) -> None:
        if self._table.discreet:
            self._screen.window().notice.tell(  # type: ignore[attr-defined]
                "Peek for a suggestion?",
                "It may show your secrets. The other player looks away.",
                [
                    Choice("Not now", lambda: None, "Esc"),
                    Choice("Peek and suggest", self._peek_and_ask, "Enter", gold=True),
                ],
            )
            return
        awaited = Suggestion("The computer is looking for a move to suggest")
        self._table.briefing = ()  # it would lie over the map
        self._screen.do(partial(self._controller.suggest, awaited))
        self._thinker.ask(partial(self._take, awaited))

    def _peek_and_ask(self) -> None:
        self._screen.do(self._controller.toggle_peek)
        self.ask()

    def _drop_lost_question(self) -> None:
        if (awaited := self._controller.suggestion) and not awaited.options:
            self._screen.do(self._controller.cancel)

    def _take(self, awaited: Suggestion, answer: Answer) -> None:
        """Whatever the player has done meanwhile has withdrawn the question."""
        if self._controller.suggestion is not awaited:
            return
        self._screen.do(partial(self._show, answer))
        self._bring_into_view()

    def _bring_into_view(self) -> None:
        if (shown := self._controller.suggestion) and shown.hexes:
            self._screen.stage.turn_to("map")
            bring_forward(self._screen.map, shown.hexes)

    def _show(self, answer: Answer) -> None:
        controller, game = self._controller, self._table.game
        assert game and game.decision and game.runner.question
        if isinstance(answer, NoAdvice):
            cause = str(answer)
        elif not (answer.options and game.runner.question.match(answer.options[0])):
            cause = "its choice was not legal"
        else:
            controller.suggest(suggestion_of(answer, game.decision, self._table.own))
            return
        controller.suggestion = None
        controller.refusal = Refusal(f"The computer has no suggestion, since {cause}")
