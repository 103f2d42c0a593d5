"""The random player."""

import pytest

import sinaiwar
from sinaiwar.players.random_player import play_randomly

DUEL = "valley/duel-for-the-golan"
FIGHTING = {
    "BCS 4.4": "a Stopping Engagement",
    "BCS 5.1h": "a Regular Attack",
    "BCS 5.1m": "a Shock Attack",
    "BCS 5.2": "an Engagement",
    "BCS 5.3d": "an Attack by Fire",
    "BCS 5.4h": "a Barrage",
    "BCS 5.5b": "a retreat",
    "BCS 5.6a": "an advance",
}


def choices(seed, *stints):
    game = sinaiwar.new_game(DUEL, 1)
    return [option for most in stints for option in play_randomly(game, seed, most)]


def test_his_choices_follow_from_the_seed_however_often_he_is_stopped():
    whole = choices(1, 30)
    assert len(whole) == 30
    assert choices(1, 10, 0, 20) == whole != choices(2, 30)


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3))])
def test_he_closes_with_the_enemy_and_fights_in_every_way(seed):
    game = sinaiwar.new_game(DUEL, seed)
    for _ in play_randomly(game, seed):
        if FIGHTING.keys() <= game.clerk.rules_used.keys():
            break
    assert [what for rule, what in FIGHTING.items() if not game.clerk.rules_used[rule]] == []
