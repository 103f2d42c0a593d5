"""The optional ways of choosing the next Formation. Chits are drawn with a loaded die."""

import pytest

from sinaiwar.games.valley.activation.selection import uses_chits
from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import pieces_offered
from tests.games.valley.field import Field

SYRIANS = ["sy-9", "sy-5", "sy-1", "sy-3", "sy-62", "sy-90", "sy-assad"]
ISRAELIS = ["il-210", "il-146", "il-317", "il-162"]
OPENING = [Task(name, front="golan") for name in ("smoothing", "activations")]


def armies(option, syrians, israelis, day=9, first="arab"):
    """The cup holds 7 Div, 36 Div, the other Syrians and the other Israelis, in that order."""
    field = Field(options=[option] * bool(option), day=day)
    for id in SYRIANS[: syrians - 1]:
        field.formation(id, "33.07", "33.01")
    for id in ISRAELIS[: israelis - 1]:
        field.formation(id, "26.30", "26.35", front="golan")
        for piece in field.position.members(field.state.formations[id]):
            piece.front = "golan"
    field.front.to_act = first
    return field


def rest(field):
    """See the next Activation through, and return whose it was."""
    field.accept("activate")
    formation = field.position.active
    field.do("recover")
    return formation


def sides_in_turn(field):
    order = ""
    while field.decision.topic in ("activate", "preparation"):
        order += rest(field).side[0]
    return order


@pytest.mark.rule("BCS 2.5k")
@pytest.mark.parametrize(
    ("option", "shown"), [("", False), ("activation-markers", True), ("random-selection", True)]
)
def test_chits_are_kept_when_asked_for_or_drawn(option, shown):
    assert uses_chits(armies(option, 2, 1).position) == shown


@pytest.mark.rule("BCS 2.5k")
def test_markers_alone_leave_the_choice_to_the_player():
    field = armies("activation-markers", 2, 1).run(*OPENING)
    assert pieces_offered(field, "activate") == {"sy-7/hq", "sy-9/hq"}
    field.do("activate", field.state.pieces["sy-9/hq"])
    assert field.position.active.id == "sy-9"


@pytest.mark.rule("BCS 2.5l")
def test_with_a_cup_each_the_sides_alternate_and_draw():
    field = armies("random-selection", 3, 2)
    field.roll(3, 2, 1, 1, 1)
    field.run(*OPENING)
    assert [rest(field).id for _ in range(5)] == ["sy-5", "il-210", "sy-7", "il-36", "sy-9"]
    assert not field.game.undo() or field.decision.topic == "preparation"


@pytest.mark.rule("BCS 2.5l")
def test_with_one_cup_the_chit_says_who_goes_and_nobody_rolls_for_first_player():
    field = armies("random-selection-one-cup", 2, 2, first=None)
    field.roll(4, 2, 2, 1)
    field.run(Task("first_player", front="golan"), *OPENING)
    assert [rest(field).id for _ in range(4)] == ["il-210", "il-36", "sy-9", "sy-7"]


@pytest.mark.rule("BCS 2.5m")
def test_the_side_with_most_of_three_chits_picks_any_and_the_others_go_back():
    field = armies("modified-random-selection", 2, 2)
    field.roll(1, 1, 2)
    field.run(*OPENING)
    assert field.decision.side == "israeli"
    assert pieces_offered(field, "activate") == {"sy-7/hq", "il-36/hq", "il-210/hq"}
    field.do("activate", field.hq(field.arab))
    assert field.decision.side == "arab"

    field.roll(1, 1, 1)
    field.do("recover")
    assert pieces_offered(field, "activate") == {"sy-9/hq", "il-36/hq", "il-210/hq"}


@pytest.mark.rule("BCS 2.5m")
def test_of_the_last_two_chits_one_is_drawn_and_nobody_picks():
    field = armies("modified-random-selection", 1, 1)
    field.roll(2)
    assert field.run(*OPENING).decision.topic == "preparation"
    assert field.position.active is field.israeli


@pytest.mark.rule("VoT 2.3", "BCS 2.5l")
def test_extreme_tempo_still_comes_between_syrian_draws():
    field = armies("random-selection-one-cup", 2, 1, day=7)
    field.roll(2, 1)
    field.run(*OPENING)
    field.israeli.status = "done"
    field.state.activation = None
    field.run(*OPENING).do("recover")
    assert field.decision.topic == "tempo"


@pytest.mark.rule("BCS 2.5n")
@pytest.mark.parametrize(
    ("syrians", "israelis", "done", "chits"),
    [(8, 5, 0, (3, 2)), (8, 5, 1, (2, 3)), (8, 2, 0, (2, 0)), (3, 3, 0, None)],
)
def test_the_cup_has_a_chit_for_each_of_the_fewer_and_a_two_for_each_surplus_formation(
    syrians, israelis, done, chits
):
    field = armies("smoothing", syrians, israelis, first="israeli")
    field.arab.status = "done" if done else "unused"
    cup = field.run(*OPENING).front.smoothing
    assert (cup and (cup.twos, cup.ones)) == chits


@pytest.mark.rule("BCS 2.5n")
@pytest.mark.parametrize(
    ("option", "first", "order"),
    [
        ("smoothing", "arab", "aiaaiaai"),
        ("smoothing", "israeli", "iaiaaiaa"),
        ("", "arab", "aiaiaiaa"),
    ],
)
def test_a_two_gives_the_larger_side_two_activations_running(option, first, order):
    field = armies(option, 5, 3, first=first)
    field.roll(3, 1, 1)
    assert sides_in_turn(field.run(*OPENING)) == order


@pytest.mark.rule("BCS 2.5n", "VoT 1.2k", "VoT 1.3")
@pytest.mark.parametrize(
    ("front", "day", "smoothed"), [("golan", 8, False), ("golan", 9, True), ("sinai", 8, True)]
)
def test_there_is_no_smoothing_where_extreme_tempo_is_in_play(front, day, smoothed):
    field = Field(front, day=day, options=["smoothing"])
    field.formation(*(("sy-9", "33.07") if front == "golan" else ("eg-16", "B15.23")))
    assert bool(field.run(Task("smoothing", front=front)).front.smoothing) == smoothed
