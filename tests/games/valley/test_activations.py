"""The alternation of Activations, their phases, and the Second Activation."""

import pytest

from sinaiwar.games.valley.state import FRESH, Task
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
)


def three_against_one():
    field = Field(day=9)
    field.formation("sy-9", "33.07", "33.01")
    field.formation("sy-5", "33.25", "33.18")
    field.front.to_act = "arab"
    return field


def start(field):
    return field.run(Task("activations", front="golan"))


def choices(field):
    return {option.piece.removesuffix("/hq") for option in field.decision.options}


@pytest.mark.rule("BCS 2.5", "BCS 2.5a", "BCS 2.5c", "BCS 2.5j")
def test_the_sides_alternate_with_no_passing_until_every_formation_is_done():
    field = start(three_against_one())
    order = []
    while field.decision.topic in ("activate", "preparation"):
        if field.decision.topic == "activate":
            assert choices(field) == {"sy-7", "sy-9", "sy-5"} - set(order)
            field.do("activate")
        order.append(field.state.activation.formation)
        field.do("recover")
    assert order == ["sy-7", "il-36", "sy-9", "sy-5"]


@pytest.mark.rule("BCS 2.5c")
@pytest.mark.parametrize(("die", "acts"), [(5, True), (4, False)])
def test_one_set_up_done_sits_out_and_one_set_up_used_must_roll(die, acts):
    field = three_against_one()
    field.state.formations["sy-5"].status, field.arab.status = "done", "used"
    assert choices(start(field)) == {"sy-7", "sy-9"}
    field.roll(die)
    field.do("activate", field.hq(field.arab))
    activation = field.state.activation
    assert (activation.formation, activation.kind) == (
        ("sy-7", "second") if acts else ("il-36", "initial")
    )


@pytest.mark.rule("BCS 2.5d", "BCS 2.5h", "BCS 2.5i", "BCS 1.8c")
@pytest.mark.parametrize(
    ("fatigue", "die", "second"), [(0, 5, True), (0, 4, False), (FRESH, 4, True), (FRESH, 3, False)]
)
def test_a_second_activation_needs_the_roll_on_the_hq(fatigue, die, second):
    field = Field(day=9)
    field.arab.fatigue = fatigue
    field.open_activities(field.arab)
    field.do("finish")
    field.roll(die)
    field.do("yes")
    assert (field.state.activation.kind == "second") == second
    assert (field.arab.status == "done") != second


@pytest.mark.rule("BCS 2.5e", "BCS 2.5i")
def test_a_second_activation_that_is_declined_is_gone():
    field = start(three_against_one())
    field.do("activate", field.hq(field.arab))
    field.snafu()
    field.accept("objective", "activities")
    field.do("no", word="second")
    field.do("recover")
    assert choices(field) == {"sy-9", "sy-5"}


@pytest.mark.rule("BCS 3.2a", "BCS 3.2k", "BCS 2.5e", "BCS 3.3c")
def test_a_second_activation_has_its_own_snafu_and_renews_everything_but_brings_no_third():
    field = Field(day=9)
    infantry = field.unit(SYRIAN_INFANTRY, "30.12")
    field.unit(ISRAELI_INFANTRY, "20.30")
    field.open_activities(field.arab)
    field.move(infantry, "30.13", "30.14", "30.15", "30.16")
    field.go_again()
    field.snafu(6)
    field.do("objective")
    assert set(field.reach(infantry)) == field.within("30.16", 2) - {"30.16"}
    field.roll(6)
    field.do("finish")
    assert field.arab.status == "done"


@pytest.mark.rule("BCS 3.0", "BCS 3.2", "BCS 3.3e", "BCS 3.5")
def test_an_activation_runs_through_its_phases_in_order():
    field = Field()
    stray = field.unit(SYRIAN_INFANTRY, "33.28")
    field.unit(ISRAELI_INFANTRY, "33.29")
    field.hq(field.arab).hex, field.trains(field.arab).hex = "33.04", "33.02"
    assert field.activate("sy-7").verbs() == {"roll", "recover", "prepare"}
    field.snafu()
    field.do("objective", hex="33.29")
    field.do("done")
    field.state.activation.traffic = ["30.20"]
    assert (field.decision.topic, field.arab.ghost, stray.steps) == ("activities", False, 6)
    field.roll(1)
    field.do("finish")
    rules = [entry.rule for entry in field.clerk.entries]
    assert rules == ["BCS 3.2", "BCS 3.3d", "BCS 3.5", "BCS 1.8b", "BCS 3.6a"]
    activation = field.state.activation
    assert (activation.objectives, activation.traffic, field.arab.ghost) == ({}, [], True)
    assert field.decision.topic == "second"


@pytest.mark.rule("BCS 3.2", "BCS 3.2k", "BCS 3.3c", "BCS 1.3")
@pytest.mark.parametrize(
    ("dice", "objectives", "arty", "farthest"),
    [(2, 0, 0, None), (3, 1, 2, "33.20"), (6, 1, 2, "33.20"), (7, 2, 5, "33.24")],
)
def test_one_snafu_result_rations_the_whole_formation(dice, objectives, arty, farthest):
    field = Field()
    field.arab.fatigue, field.arab.arty = 1, 1  # against Optimal Distance; 5 Arty Points in all
    units = field.unit(SYRIAN_TANKS, "33.16"), field.unit(SYRIAN_INFANTRY, "33.16")
    field.activate("sy-7").snafu(dice)
    if field.decision.topic == "failure_flip":
        field.do("no")
    while field.decision.topic == "objective":
        field.do("objective", hex="26.28")
    activation = field.state.activation
    assert (sum(activation.objectives.values()), activation.arty) == (objectives, arty)
    for unit in units:
        assert max((h for h in field.reach(unit) if h.startswith("33")), default=None) == farthest


@pytest.mark.rule("VoT 1.2f", "BCS 3.2b")
@pytest.mark.parametrize(
    ("front", "side", "day", "daily", "strikes"),
    [
        ("golan", "arab", 11, -1, -2),
        ("golan", "israeli", 6, -1, None),
        ("sinai", "arab", 6, 2, -2),
        ("sinai", "israeli", 6, -2, None),
    ],
)
def test_each_side_has_its_own_daily_modifier_and_dominique_adds_to_the_arabs(
    front, side, day, daily, strikes
):
    field = Field(front, day=day)
    field.front.dominique = 3
    found = field.activate(getattr(field, side).id).snafu()
    assert (found.get("VoT 1.2f"), found.get("VoT 1.8d")) == (daily, strikes)


@pytest.mark.rule("BCS 3.2k")
def test_a_partial_rounds_three_arty_points_down_and_leaves_both_fire_events():
    field = Field()
    field.israeli.arty = 1
    tanks = field.unit("il-36/77-7", "30.20")
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.activate("il-36").snafu(4)
    field.do("objective", hex="30.19")
    assert (field.state.activation.snafu, field.state.activation.arty) == ("partial", 1)
    field.roll(1, 1)
    field.do("fire", tanks)
    field.do("fire", tanks)
    assert not field.offered("fire")
