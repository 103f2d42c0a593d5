"""The computer opponent. It is shown one side's view, and answers as a person would."""

from random import Random
from typing import Any

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.game import Game
from sinaiwar.engine.ruleset import SIDES, Guide, Ruleset


class Computer:
    """`seed` varies its plans from game to game. It is never told the dice."""

    def __init__(self, rules: Ruleset[Any], seed: int) -> None:
        self._seed = seed
        self._doctrines = {side: rules.doctrine() for side in SIDES}

    def advise(self, game: Game[Any]) -> Advice:
        decision = game.decision
        assert decision, "the game is over"
        guide = game.rules.guide_for(game.runner.state, decision.side)
        return self.think(guide, decision, game.turn)

    def think(self, guide: Guide, decision: Decision, turn: int) -> Advice:
        if decision.roll or (len(decision.options) == 1 and not decision.draft):
            return Advice(decision.options[:1], "There is nothing else to do.")
        whim = Random(f"{self._seed}:{decision.side}:{turn}")
        return self._doctrines[decision.side].advise(guide, decision, whim)
