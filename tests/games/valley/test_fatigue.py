"""Fatigue, and recovering from it."""

import pytest

from sinaiwar.games.valley.state import FRESH
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
)


@pytest.mark.rule("BCS 1.8", "BCS 1.8a", "BCS 1.8c", "BCS 3.2e")
@pytest.mark.parametrize(("fatigue", "modifier"), [(FRESH, 1), (0, 0), (2, -2), (4, -4)])
def test_fatigue_modifies_the_snafu_roll(fatigue, modifier):
    field = Field()
    field.arab.fatigue = fatigue
    assert sum(field.activate("sy-7").snafu().values()) == modifier + 1  # Optimal Distance


def exert(field, deeds, kind="initial"):
    tanks, infantry = field.unit(ISRAELI_TANKS, "30.21"), field.unit(ISRAELI_INFANTRY, "31.20")
    field.unit(SYRIAN_TANKS, "30.19")
    field.activate("il-36", kind).snafu()
    if "objective" in deeds:
        field.do("objective", hex="30.19")
    field.accept("objective")
    if "engage" in deeds:
        field.engage(tanks, "30.19", 2)
    if "attack" in deeds:
        field.attack(infantry, "30.19", 2)


@pytest.mark.rule("BCS 1.8", "BCS 1.8b", "BCS 2.5e")
@pytest.mark.parametrize(
    ("deeds", "kind", "highest"),
    [
        (["objective"], "initial", 1),
        (["engage"], "initial", 2),
        ([], "second", 2),
        (["objective", "engage", "attack"], "initial", 3),
    ],
)
def test_one_die_is_rolled_for_the_most_tiring_thing_done(deeds, kind, highest):
    for die, fatigue in ((highest, 0), (highest + 1, FRESH)):
        field = Field()
        field.israeli.fatigue = FRESH
        exert(field, deeds, kind)
        field.roll(die)
        field.do("finish")
        assert field.israeli.fatigue == fatigue


@pytest.mark.rule("BCS 1.8b")
def test_an_initial_activation_of_mere_marching_needs_no_roll():
    field = Field()
    tanks = field.unit(SYRIAN_TANKS, "33.16")
    field.open_activities(field.arab)
    field.move(tanks, "33.17")
    field.do("finish")
    assert field.decision.topic == "second"


@pytest.mark.rule("BCS 1.8a", "BCS 1.8c", "BCS 2.5f")
def test_fatigue_stops_at_four_where_there_is_no_second_activation():
    field = Field()
    field.israeli.fatigue = 4
    exert(field, ["objective"])
    field.roll(1)
    field.do("finish")
    assert (field.israeli.fatigue, field.israeli.status) == (4, "done")


@pytest.mark.rule("BCS 3.7", "BCS 3.7a", "BCS 3.7c", "BCS 2.5f")
@pytest.mark.parametrize(("before", "after"), [(4, 3), (1, 0), (0, 0), (FRESH, FRESH)])
def test_a_rest_sheds_one_level_with_no_roll_and_ends_the_formations_turn(before, after):
    field = Field()
    field.arab.fatigue, field.arab.prepared_defense = before, True
    field.activate("sy-7").do("recover")
    assert (field.arab.fatigue, field.arab.status) == (after, "done")
    assert field.arab.prepared_defense


@pytest.mark.rule("BCS 3.7c", "BCS 4.7c")
@pytest.mark.parametrize(("trains", "ghost"), [("33.08", False), ("33.12", True)])
def test_a_rest_clears_coordination_restores_optimal_trains_and_suffers_isolation(trains, ghost):
    field = Field()
    field.arab.coordination = field.arab.ghost = True
    field.trains(field.arab).hex = trains
    stray = field.unit(SYRIAN_INFANTRY, "33.28")
    field.activate("sy-7").do("recover")
    assert (field.arab.coordination, field.arab.ghost, stray.steps) == (False, ghost, 5)


@pytest.mark.rule("BCS 3.7b")
def test_there_is_no_rest_without_a_complete_msr():
    field = Field()
    field.unit(ISRAELI_INFANTRY, "33.11")
    assert not field.activate("sy-7").offered("recover")
    field.snafu(2)
    assert field.decision.topic == "activities", "nor a Failure Flip"


@pytest.mark.rule("BCS 3.7d")
@pytest.mark.parametrize(("answer", "fatigue", "status"), [("yes", 1, "done"), ("no", 2, "used")])
def test_a_fail_may_be_turned_into_a_rest(answer, fatigue, status):
    field = Field()
    field.arab.fatigue = 2
    field.activate("sy-7").snafu(3)
    field.do(answer, word="failure_flip")
    assert (field.arab.fatigue, field.arab.status) == (fatigue, status)


@pytest.mark.rule("BCS 3.7a", "BCS 3.7d", "BCS 2.5g", "BCS 1.8b")
def test_a_failed_second_activation_brings_no_rest_and_no_fatigue_but_does_bring_isolation():
    field = Field()
    field.arab.fatigue = 2
    stray = field.unit(SYRIAN_INFANTRY, "33.28")
    assert not field.activate("sy-7", "second").offered("recover")
    field.snafu(3)
    field.do("finish")
    assert (field.arab.fatigue, field.arab.status, stray.steps) == (2, "done", 5)
