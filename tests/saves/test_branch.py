"""Playing on from an earlier entry of the history."""

import msgspec
import pytest

import sinaiwar
from sinaiwar.engine import history
from sinaiwar.engine.actions import StandingOrder
from sinaiwar.engine.footing import NoFooting
from sinaiwar.engine.history import History
from sinaiwar.players.random_player import play_randomly, random_choice
from sinaiwar.saves.branch import game_after
from sinaiwar.saves.margin import Remark

SCENARIOS = ["valley/duel-for-the-golan", "crisis/badr", "elusive/moked"]


def standing(game):
    return game.runner.digest(), game.decision, game.account


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_branch_stands_and_plays_on_as_the_game_did(scenario, tmp_path):
    game, stood = sinaiwar.new_game(scenario, seed=4), {}
    for _ in play_randomly(game, 4, None):
        index = len(game.history) - 1
        midway = any(tail for _, tail in stood.values())
        if midway and index > 80:
            break
        if index % 40 == 0 or (game.runner.tail and not midway):
            stood[index] = standing(game), list(game.runner.tail)
    assert midway, "no entry stood in mid-procedure"
    whole = game.save_text()
    for index, (then, _) in stood.items():
        branch = game_after(game, index)
        assert standing(branch) == then
        assert list(branch.history) == game.history[: index + 1]
    branch = game_after(game, -25)
    branch.save(tmp_path / "branch.yaml")
    branch = sinaiwar.load(tmp_path / "branch.yaml")
    assert not branch.notices
    while len(branch.history) < len(game.history):
        branch.follow(history.decode(game.history[len(branch.history)]).chose)
    assert standing(branch) == standing(game)
    assert game.save_text() == whole


def test_a_branch_has_only_the_orders_and_notes_of_its_time():
    game = sinaiwar.new_game(SCENARIOS[0], seed=3)
    game.give_order(early := StandingOrder("arab", "early", "no"))
    game.choose(random_choice(game, 3))
    game.give_order(StandingOrder("arab", "late", "no"))
    game.resign("arab")
    game.margin.remarks += [Remark(1, "kept"), Remark(3, "yet to be written")]
    branch = game_after(game, 2)
    assert (branch.account.orders, branch.outcome) == ((early,), None)
    assert branch.margin.remarks == [Remark(1, "kept")]


def test_a_branch_does_not_tell_of_the_rest_of_a_move():
    game = sinaiwar.new_game(SCENARIOS[1], seed=3)
    for _ in play_randomly(game, 3, 400):
        if history.skim(game.history[-1]).amends:
            break
    assert history.skim(game.history[-1]).amends
    rewritten = game.clerk.entries[history.skim(game.history[-2]).log - 1]
    assert rewritten not in game_after(game, -2).clerk.entries


def test_an_entry_without_footing_is_refused():
    game = sinaiwar.new_game(SCENARIOS[2], seed=3)
    bare = msgspec.structs.replace(history.decode(game.history[0]), footing=None)
    game.history = History([history.encode(bare)])
    with pytest.raises(NoFooting, match="does not record"):
        game_after(game, 0)


def test_an_entry_that_was_edited_into_an_impossible_position_is_refused():
    game = sinaiwar.new_game("crisis/botzer", 1)
    entry = history.decode(game.history[0])
    entry.position["pieces"]["Mech11"]["hex"] = "9999"
    game.history = History([history.encode(entry)])
    with pytest.raises(NoFooting, match="impossible position"):
        game_after(game, 0)
