"""Keeps the computer from stalling a game, whatever its doctrine does."""

import zlib
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import msgpack

from sinaiwar.engine.actions import Action
from sinaiwar.engine.decisions import IllegalChoice
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.game import Game, RuleFault

MOST_VISITS = 3
"""To one position. A rule may well ask the same thing twice before anything changes."""
MOST_ACTIONS_IN_A_TURN = 5_000
"""Against a circle that never comes back to quite the same position."""
FALLEN_BACK = "It could not decide, and took the plainest course."


class NoAdvice(Exception):
    """The computer has given none. The message says why."""


class Fallback(NamedTuple):
    turn: int
    decisions: int
    side: str
    topic: str
    cause: str
    error: Exception

    def __str__(self) -> str:
        place = f"turn {self.turn}, after {self.decisions} decisions, {self.side} '{self.topic}'"
        return f"{place}: the computer fell back on a plain action, since {self.cause}"


class Guard:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self.fallbacks: list[Fallback] = []
        self._turn, self._runner = game.turn, game.runner
        self._visits = Counter[int]()

    def act(self, advise: Callable[[], Advice], perform: Callable[[Action], None]) -> Advice:
        """Perform the advice, or failing that a legal action that brings the end nearer.

        It raises `RuleFault` only if the rules fail on every option.
        """
        game = self._game
        # After an undo or a rewind, a position may come again with nobody at fault.
        if game.turn != self._turn or game.runner is not self._runner:
            self._turn = game.turn
            self._visits.clear()
        try:
            return self._act(advise, perform)
        finally:
            self._runner = game.runner

    def _act(self, advise: Callable[[], Advice], perform: Callable[[Action], None]) -> Advice:
        game, decision = self._game, self._game.decision
        assert decision, "the game is over"
        try:
            self._require_progress()
            advice = advise()
            perform(Action(advice.options))
        except Exception as error:
            place = game.turn, game.account.decisions, decision.side, decision.topic
            self.fallbacks.append(Fallback(*place, _cause(error), error))
        else:
            return advice
        for option in decision.options[:-1]:
            try:
                perform(Action((option,)))
            except RuleFault:
                continue
            return Advice((option,), FALLEN_BACK)
        perform(Action(decision.options[-1:]))
        return Advice(decision.options[-1:], FALLEN_BACK)

    def _require_progress(self) -> None:
        game, decision = self._game, self._game.decision
        assert decision
        asked = decision.side, decision.prompt, decision.piece, decision.hexes
        rolls = game.runner.dice.open_rolls, game.runner.dice.secret_rolls
        position = zlib.crc32(msgpack.encode((game.rules.pack(game.runner.state), asked, rolls)))
        self._visits[position] += 1
        if self._visits[position] > MOST_VISITS or self._visits.total() > MOST_ACTIONS_IN_A_TURN:
            raise NoAdvice("it was going round in circles")


def _cause(error: Exception) -> str:
    if isinstance(error, NoAdvice):
        return str(error)
    if isinstance(error, IllegalChoice):
        return f"its choice was refused ({error})"
    if isinstance(error, RuleFault):
        return f"a rule failed on its choice ({error.__cause__!r})"
    return f"its doctrine failed ({error!r})"
