"""A game between players that are not people."""

import time
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sinaiwar.engine.actions import Action
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.game import Game
from sinaiwar.players.computer import Computer, temper
from sinaiwar.players.guard import Guard
from sinaiwar.players.random_player import random_choice

COMPUTER, RANDOM, PASSING = "computer", "random", "passing"


class Deed(NamedTuple):
    side: str
    player: str
    advice: Advice
    thought: float
    """Seconds of processor time."""


class Match:
    def __init__(self, game: Game[Any], players: Mapping[str, str], seed: int) -> None:
        """`players` says who has each side; where they change sides, each `Ruleset.seat`."""
        self.game, self.guard = game, Guard(game)
        self._players, self._seed = players, seed
        self._computer = Computer(game.rules, temper(seed))
        self._thought = 0.0

    def play(self, most: int | None = None) -> Iterator[Deed]:
        """Play to the end, or for `most` decisions, yielding each action once it is done."""
        game = self.game
        last = None if most is None else game.account.decisions + most

        def perform(action: Action) -> None:
            game.follow(action.options[: last and last - game.account.decisions])

        while (decision := game.decision) and (last is None or game.account.decisions < last):
            player = self._players[game.rules.seat(game.runner.state, decision.side)]
            self._thought = 0.0
            if player == COMPUTER:
                advice = self.guard.act(self._advise, perform)
            else:
                passing = player == PASSING
                option = decision.options[0] if passing else random_choice(game, self._seed)
                game.choose(option)
                advice = Advice((option,), "")
            yield Deed(decision.side, player, advice, self._thought)

    def _advise(self) -> Advice:
        began = time.process_time()
        advice = self._computer.advise(self.game)
        self._thought = time.process_time() - began
        return advice
