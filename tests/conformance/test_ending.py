"""Every game comes to an end."""

import pytest

import sinaiwar
from sinaiwar import games
from sinaiwar.engine.ruleset import DRAW, SIDES
from sinaiwar.players.random_player import play_randomly
from tests.conformance.recording import SEED, STARTS

MOST_TURNS = {"valley": 5, "crisis": 5, "elusive": 40}
MOST_DECISIONS = 20_000

SHORT = {listing.id for listing in games.listings() if listing.turns <= MOST_TURNS[listing.game]}

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize("scenario", [s for s in STARTS if s.id in SHORT], ids=str),
]


def assert_over(game, file):
    assert game.decision is None
    assert game.winner in (*SIDES, DRAW) and game.outcome.reason
    assert game.turn <= game.rules.listing.turns
    game.save(file)
    loaded = sinaiwar.load(file)
    assert (loaded.decision, loaded.view(), loaded.notices) == (None, game.view(), [])
    assert loaded.position_after(-1) == game.view().state


def test_a_random_game_ends(scenario, tmp_path):
    game = sinaiwar.new_game(scenario.id, SEED + 1, scenario.options)
    for _ in play_randomly(game, SEED + 1, MOST_DECISIONS):
        assert game.rules.faults(game.runner.state) == []
    assert_over(game, tmp_path / "over.yaml")


def test_always_taking_the_first_option_ends_the_game(scenario, tmp_path):
    game = sinaiwar.new_game(scenario.id, 7, scenario.options)
    while game.decision is not None and game.account.decisions < MOST_DECISIONS:
        game.choose(game.decision.options[0])
    assert_over(game, tmp_path / "over.yaml")
