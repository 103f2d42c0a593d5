"""Ways to bring the window to the position that a test is about."""

from sinaiwar.engine.game import Account
from sinaiwar.saves import Game


def sit_at(hands, bench):
    hands.window.play(Game(bench.game.runner, Account(), []))
    hands.settle()


def words_of(row):
    return [choice.text for choice in row.choices]
