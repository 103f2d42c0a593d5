"""Undo and redo."""

import pytest

from tests.engine.toy import GATE, GOAL, MINE, everything, play, toy

TO_THE_MINE = [*["step"] * GATE, "ignore", *["step"] * (MINE - GATE)]


def test_undo_and_redo_pass_through_every_earlier_position():
    verbs = ["step", "step", "toss", "heads", "tails", "sleep", "whisper"]
    game = toy(*verbs)
    for count in reversed(range(len(verbs))):
        assert game.undo()
        assert everything(game) == everything(toy(*verbs[:count]))
    assert not game.undo()
    for count in range(1, len(verbs) + 1):
        assert game.redo()
        assert everything(game) == everything(toy(*verbs[:count]))
    assert not game.redo()


def test_a_new_action_ends_redo():
    game = toy("step")
    game.undo()
    assert not play(game, "sleep").redo()


@pytest.mark.parametrize(
    ("verbs", "why"),
    [
        (["step", "roll"], "dice"),
        (["step", "roll_secretly"], "dice"),
        (["step"] * GATE, "other side"),
        (TO_THE_MINE, "revealed"),
        ([*TO_THE_MINE, *["step"] * (GOAL - MINE)], "over"),
    ],
)
def test_undo_is_refused_with_the_reason(verbs, why):
    game = toy(*verbs)
    assert not game.undo()
    assert why in game.why_no_undo
    assert everything(game) == everything(toy(*verbs))


def test_undo_after_a_roll_goes_back_to_the_same_dice_and_no_further():
    game = toy("roll", "heads", "tails")
    assert game.undo() and game.undo() and not game.undo()
    assert everything(game) == everything(toy("roll"))
