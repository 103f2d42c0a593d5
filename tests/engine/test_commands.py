"""Standing orders and resignation, which may be given out of turn."""

import pytest

from sinaiwar import IllegalChoice, Option, RuleFault, StandingOrder
from sinaiwar.engine import history
from sinaiwar.engine.actions import SUGGESTED
from tests.engine.toy import GATE, everything, play, toy

HEADS = StandingOrder("israeli", "coin", "heads", "Always heads")
CHALLENGE = StandingOrder("arab", "gate", "challenge", "Always challenge")


def coins(game):
    return game.view().state.coins


def test_an_order_answers_its_question_until_it_is_cancelled():
    game = toy()
    game.give_order(HEADS)
    assert coins(play(game, "toss")) == ["heads"] * 2
    game.cancel_order(HEADS)
    assert play(game, "toss").decision.topic == "coin"


def test_an_order_is_kept_in_lower_case_as_a_save_is_read():
    game = toy()
    game.give_order(StandingOrder("israeli", "Coin", "HEADS", "Always heads"))
    assert game.account.orders == (HEADS,)
    assert coins(play(game, "toss")) == ["heads"] * 2


def test_a_later_order_replaces_an_earlier_one():
    game = toy()
    game.give_order(HEADS)
    game.give_order(StandingOrder("israeli", "coin", SUGGESTED))
    assert coins(play(game, "toss")) == ["tails"] * 2
    assert len(game.view().orders) == 1


def test_an_order_answers_the_pending_question():
    game = toy("toss")
    game.give_order(HEADS)
    assert coins(game) == ["heads"] * 2


def test_an_order_given_with_an_answer_is_one_action():
    game = toy("toss")
    game.give_order(HEADS, then=Option("tails"))
    assert coins(game) == ["tails", "heads"]
    assert game.undo()
    assert everything(game) == everything(toy("toss"))


@pytest.mark.parametrize(
    "order",
    [
        StandingOrder("arab", "coin", "heads"),
        StandingOrder("israeli", "coin", "edge"),
        StandingOrder("israeli", "act", "sleep"),
    ],
    ids=["of the other side", "for no option", "for a question that is not routine"],
)
def test_an_order_that_does_not_fit_leaves_the_question_to_the_player(order):
    game = toy()
    game.give_order(order)
    assert (play(game, "toss").decision.topic, game.turn) == ("coin", 1)


def test_an_order_out_of_turn_is_its_owners_secret():
    game = toy("step")
    game.give_order(CHALLENGE)
    assert game.view("arab").orders == (CHALLENGE,)
    assert "Always challenge" in game.view("arab").log[-1].text
    assert history.decode(game.history[-1]).side == "arab"
    play(game, "step")
    for viewer in ("israeli", "public"):
        assert game.view(viewer) == toy("step", "step").view(viewer)


def test_undo_cannot_probe_the_other_sides_order():
    game = toy()
    game.give_order(CHALLENGE)
    play(game, *["step"] * GATE)
    assert (game.decision.side, game.view().log[-1].text) == ("israeli", "challenge")
    assert not game.undo()
    assert game.why_no_undo == toy(*["step"] * GATE).why_no_undo


def test_an_order_that_would_answer_for_ever_is_taken_back():
    game = toy("nag")
    with pytest.raises(RuleFault, match="without end"):
        game.give_order(StandingOrder("israeli", "nag", "again"))
    assert everything(game) == everything(toy("nag"))


@pytest.mark.parametrize(("side", "winner"), [("israeli", "arab"), ("arab", "israeli")])
def test_either_side_may_resign_at_any_decision(side, winner):
    game = toy("toss")
    game.resign(side)
    assert (game.decision, game.winner, game.view(winner).outcome.winner) == (None, winner, winner)
    assert not game.undo(), "the secrets have been laid open"
    with pytest.raises(IllegalChoice):
        game.resign(winner)


@pytest.mark.parametrize(
    "command",
    [
        lambda game: game.resign("swiss"),
        lambda game: game.resign(None),
        lambda game: game.give_order("heads"),
        lambda game: game.give_order(StandingOrder("swiss", "coin", "heads")),
        lambda game: game.give_order(HEADS, then=Option("fly")),
    ],
)
def test_a_bad_command_changes_nothing(command):
    game = toy()
    with pytest.raises(IllegalChoice):
        command(game)
    assert everything(game) == everything(toy())
