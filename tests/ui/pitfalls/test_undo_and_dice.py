"""Undo in the window. That it takes an action back whole is in `conformance/test_undo.py`."""

from PySide6.QtCore import Qt

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.players.random_player import random_choice
from tests.ui.scenes import SEED, each_game, sit_down, under_way
from tests.ui.sitting import CONTROL


def play_to_a_roll(game):
    """Up to dice that leave the same side to decide. Returns the history's entry before them."""
    while True:
        side, dice, entry = game.decision.side, game.runner.dice.open_rolls, len(game.history) - 1
        game.choose(random_choice(game, SEED))
        if game.runner.dice.open_rolls != dice and game.decision.side == side:
            return entry


@each_game
def test_undo_past_a_roll_is_refused_with_the_reason(hands, title):
    game = under_way(title)
    play_to_a_roll(game)
    before = sit_down(hands, game).view()
    hands.key(Qt.Key.Key_Z, CONTROL)
    assert "No undo: dice have been rolled" in hands.screen.prompt.hint.text()
    assert game.view() == before


@each_game
def test_each_rewind_past_a_roll_is_logged_for_both_players(title):
    game = under_way(title)
    for uses in (1, 2):
        game.rewind(play_to_a_roll(game))
        assert not game.undo()
        for side in SIDES:
            assert sum(entry.text.startswith("Umpire") for entry in game.log(side)) == uses
