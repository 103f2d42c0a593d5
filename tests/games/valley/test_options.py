"""Choosing options for a game."""

import pytest

import sinaiwar
from sinaiwar.games.valley.options import OPTIONS, Variant

DUEL = "valley/duel-for-the-golan"


def test_every_variant_is_offered_once():
    assert sorted(option.id for option in OPTIONS) == sorted(Variant)


def test_a_game_has_none_unless_asked_and_forgives_case_and_spaces():
    assert sinaiwar.new_game(DUEL, seed=1).options == ()
    game = sinaiwar.new_game(DUEL, seed=1, options=["Soft Jumps", "ORDERS", "soft_jumps"])
    assert game.options == ("orders", "soft-jumps")


def test_they_survive_a_save_even_in_the_midst_of_an_order(tmp_path):
    options = ("orders", "planned-fatigue", "modified-random-selection", "simplified-air")
    game = sinaiwar.new_game(DUEL, seed=1, options=options)
    while game.decision.topic != "orders":
        game.choose(game.decision.options[0])
    for verb in ("march", "via"):
        game.choose(next(option for option in game.decision.options if option.verb == verb))
    game.save(tmp_path / "game.yaml")
    loaded = sinaiwar.load(tmp_path / "game.yaml")
    for each in (game, loaded):
        each.choose(each.decision.options[-1])
        for _ in range(12):
            each.choose(each.decision.options[0])
    assert (loaded.options, loaded.view()) == (options, game.view())


@pytest.mark.parametrize(
    ("scenario", "options", "message"),
    [
        (DUEL, ["ordres"], "no option 'ordres'.*orders"),
        (DUEL, ["split-israelis"], "no option 'split-israelis'"),
        (DUEL, ["simplified-air", "free-air-allocation"], "cannot be used together"),
        (DUEL, ["chosen-emphasis", "simplified-air"], "cannot be used together"),
        (DUEL, ["random-selection", "modified-random-selection"], "cannot be used together"),
        (DUEL, ["smoothing", "random-selection-one-cup"], "cannot be used together"),
        ("valley/campaign", ["split-israelis", "free-air-allocation"], "cannot be used together"),
    ],
)
def test_a_misspelling_or_a_clash_is_refused(scenario, options, message):
    with pytest.raises((ValueError, sinaiwar.FileError), match=message):
        sinaiwar.new_game(scenario, seed=1, options=options)
