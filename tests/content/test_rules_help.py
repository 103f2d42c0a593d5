"""The rules help."""

import pytest

from sinaiwar import games
from sinaiwar.content.rules_help import rule_numbers, rules_help


@pytest.mark.parametrize("game", games.GAMES)
def test_the_numbers_picked_out_are_those_of_the_help(game):
    assert rule_numbers(game) == [rule.number for rule in rules_help(game)]
