"""A player who chooses at random, by the weights that the game gives."""

import random
from collections.abc import Iterator
from typing import Any

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.game import Game


def random_choice(game: Game[Any], seed: int) -> Option:
    """The same seed gives the same choice at the same decision, so a save plays on alike."""
    decision = game.decision
    assert decision, "the game is over"
    if decision.roll:
        return decision.options[0]
    weights = game.rules.guide(game.runner.state).weigh(decision)
    chance = random.Random(f"{seed}:{game.account.decisions}")
    return chance.choices(decision.options, weights)[0]


def play_randomly(game: Game[Any], seed: int, most: int | None = None) -> Iterator[Option]:
    """Play to the end, or for `most` decisions, yielding each choice once it is made."""
    made = 0
    while game.decision is not None and (most is None or made < most):
        option = random_choice(game, seed)
        game.choose(option)
        made += 1
        yield option
