"""Games to save. Each caller gets a copy of his own."""

from functools import cache

import sinaiwar
from sinaiwar.content.reader import parse
from sinaiwar.players.random_player import play_randomly
from sinaiwar.saves.game import from_document

SCENARIO = "valley/aryeh-dov"


@cache
def _text(wanted):
    game = sinaiwar.new_game(SCENARIO, 3)
    for _ in play_randomly(game, 3):
        if wanted(game):
            return game.save_text()
    raise AssertionError("the random game never came to such a decision")


def _can_move(game):
    movers = {option.piece for option in game.decision.options if option.verb == "move"}
    return len(movers) > 3


def _has_answered_since_a_roll(game):
    runner = game.runner
    return runner.tail and runner.dice.open_rolls > runner.rest_point.open_rolls


def moving_text():
    return _text(_can_move)


def mid_step_text():
    return _text(_has_answered_since_a_roll)


def moving():
    game = from_document(parse(moving_text(), "specimen.yaml"))
    game.path = None
    return game


def position(game):
    return game.view(), game.decision, game.account, game.history
