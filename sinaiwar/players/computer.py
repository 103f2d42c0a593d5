"""The computer opponent. It is shown one side's view, and answers as a person would."""

import hashlib
from random import Random
from typing import Any

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice, Doctrine
from sinaiwar.engine.game import Game
from sinaiwar.engine.ruleset import Guide, Ruleset


def temper(seed: int) -> int:
    """The computer's seed for a game with this one: too short to tell the dice from."""
    return int.from_bytes(hashlib.blake2b(f"{seed}:temper".encode(), digest_size=2).digest())


def foregone(decision: Decision) -> Advice | None:
    """The answer that needs no thought, if there is one."""
    if decision.roll or (len(decision.options) == 1 and not decision.draft):
        return Advice(decision.options[:1], "There is nothing else to do.")
    return None


class Computer:
    """`seed` varies its plans from game to game. It is never told the dice."""

    def __init__(self, rules: Ruleset[Any], seed: int) -> None:
        self._rules, self._seed = rules, seed
        self._doctrines: dict[tuple[str, str], Doctrine] = {}

    def advise(self, game: Game[Any]) -> Advice:
        decision = game.decision
        assert decision, "the game is over"
        if advice := foregone(decision):
            return advice
        guide = game.rules.guide_for(game.runner.state, decision.side)
        return self.think(guide, decision, game.turn, game.player(decision.side))

    def think(self, guide: Guide, decision: Decision, turn: int, player: str = "") -> Advice:
        """Where players change sides, each has his own memory, as he has his own secrets."""
        if advice := foregone(decision):
            return advice
        mind, whim = (decision.side, player), Random(f"{self._seed}:{decision.side}:{turn}")
        # A doctrine that fails is not put back, since its notes may be half made.
        doctrine = self._doctrines.pop(mind, None) or self._rules.doctrine()
        advice = doctrine.advise(guide, decision, whim)
        self._doctrines[mind] = doctrine
        return advice
