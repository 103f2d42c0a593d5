"""Options, drafts and gestures."""

import pytest

from sinaiwar import IllegalChoice, Option, RuleFault
from sinaiwar.engine.actions import Action
from tests.engine.toy import DRAFT, GATE, GOAL, MINE, everything, play, step_to, toy, unplanned


def test_an_option_is_known_by_its_meaning_and_not_its_wording():
    game = toy()
    game.choose(Option("step", "scout", "1", label="In other words"))
    assert (game.view().state.at, game.account.decisions) == (1, 2)
    assert game.clerk.rules_used == {"1.1": 1, "2.0": 1, "2.1": 1}


@pytest.mark.parametrize(
    "choice",
    [
        None,
        0,
        True,
        "step",
        {"verb": "toss"},
        [Option("toss")],
        Option("fly"),
        Option("heads"),
        step_to(1),
        step_to(3),
        Option("step", ["scout"], "2"),
        Option("step", "scout", 2),
        Option("step", object()),
        Option("toss", plan=(("left", ()),)),
        DRAFT.commit(DRAFT.proposal),
    ],
    ids=lambda choice: type(choice).__name__,
)
def test_anything_but_a_legal_option_is_refused_and_changes_nothing(choice):
    game = toy("step", "step")
    game.undo()
    before = everything(game)
    with pytest.raises(IllegalChoice):
        game.choose(choice)
    assert everything(game) == before
    assert game.can_undo and game.can_redo


def test_an_empty_action_is_refused():
    with pytest.raises(IllegalChoice, match="nothing was chosen"):
        toy().perform(Action())


def test_a_lone_option_is_taken_for_the_player_unless_the_pause_keeps_a_secret():
    assert toy("nod").decision.topic == "act"
    assert toy("nod_secretly").decision.topic == "nod"
    assert toy("nod_slowly").decision.topic == "nod"
    assert unplanned().decision.topic == "plan"


def test_a_draft_takes_any_plan_that_passes_its_check():
    game, plan = unplanned(), (("left", ("b", "a")), ("right", ()))
    assert not game.check(plan)
    game.choose(DRAFT.commit(plan))
    assert game.view().state.left == ("b", "a")
    assert [str(refusal) for refusal in game.check(plan)] == ["There is no draft to commit"]


def test_a_plan_may_be_written_with_lists():
    game = unplanned()
    game.choose(DRAFT.commit([["left", ["b", "a"]]]))
    assert game.view().state.left == ("b", "a")


def test_a_faulty_plan_is_refused_with_its_rule():
    game = unplanned()
    with pytest.raises(IllegalChoice, match=r"Each piece goes in one box \(1\.1\)"):
        game.choose(DRAFT.commit((("left", ("a", "a")),)))
    assert everything(game) == everything(unplanned())


@pytest.mark.parametrize("plan", [(), None, 7, "left", (("left",),), (("left", (1, "b")),)])
def test_a_plan_of_the_wrong_shape_is_refused(plan):
    with pytest.raises(IllegalChoice):
        unplanned().choose(DRAFT.commit(plan))


def walk(game, *places):
    game.follow([step_to(place) for place in places])
    return game.view().state.at


def test_a_gesture_is_one_action():
    game = toy()
    assert walk(game, 1, 2) == 2
    assert [entry.text for entry in game.view().log] == ["The scout reaches 2"]
    assert game.undo()
    assert everything(game) == everything(toy())


def test_a_gesture_halts_for_the_other_side_and_never_answers_for_him():
    game = toy()
    game.follow([*map(step_to, range(1, GATE + 1)), Option("ignore"), step_to(GATE + 1)])
    assert (game.decision.side, game.view().state.at) == ("arab", GATE)


def test_a_gesture_halts_at_a_reveal():
    game = toy("step", "step", "step", "ignore")
    assert walk(game, *range(GATE + 1, GOAL)) == MINE


def test_a_gesture_halts_at_a_roll():
    game = toy()
    game.follow([Option("roll_secretly"), step_to(1)])
    assert game.view().state.at == 0


def test_a_gesture_halts_at_a_step_that_is_not_legal():
    assert walk(toy(), 1, 3, 2) == 1


def test_the_game_ends():
    game = toy(*["step"] * GATE, "ignore", *["step"] * (GOAL - GATE - 1))
    assert (game.outcome, game.winner) == (None, None)
    play(game, "step")
    assert (game.decision, game.winner, game.score) == (None, "israeli", GOAL)
    with pytest.raises(IllegalChoice, match="the game is over"):
        game.choose(step_to(GOAL + 1))


@pytest.mark.parametrize(
    ("verb", "cause"),
    [
        ("crash", "ZeroDivisionError"),
        ("curse", "the curse"),
        ("ask_nothing", "has no option"),
        ("offer_nothing", "has no option"),
        ("spin", "in a circle"),
    ],
)
def test_a_fault_in_a_rule_loses_nothing(verb, cause):
    game = toy("step")
    with pytest.raises(RuleFault, match=cause):
        game.choose(Option(verb))
    assert everything(game) == everything(toy("step"))
    assert game.can_undo
    assert everything(play(game, "roll")) == everything(toy("step", "roll"))


def test_an_interrupt_leaves_a_whole_position_to_save():
    game = toy("step")
    with pytest.raises(KeyboardInterrupt):
        game.choose(Option("interrupt"))
    assert everything(game) == everything(toy("step"))
