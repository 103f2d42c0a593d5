"""Prepared Defense."""

import pytest

from sinaiwar.games.valley.basics.command import uses_prepared_defense
from sinaiwar.games.valley.state import Task
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
)

DUG_IN = "BCS 1.7c"


@pytest.mark.rule("BCS 1.7a", "BCS 2.5g", "BCS 3.1c")
@pytest.mark.parametrize("obstacle", [None, "no artillery", "MSR Blocked", "second"])
def test_it_takes_an_arty_point_no_blocked_marker_and_an_initial_activation(obstacle):
    field = Field("sinai")
    formation = field.formation("il-275", "B34.23", "B40.23", arty=int(obstacle != "no artillery"))
    if obstacle == "MSR Blocked":
        field.take_trains_off(formation)
    field.activate("il-275", "second" if obstacle == "second" else "initial")
    assert bool(field.offered("prepare")) == (obstacle is None)


@pytest.mark.rule("BCS 1.7", "BCS 1.7b", "BCS 1.7c", "BCS 3.2k")
def test_it_turns_a_full_into_a_partial_which_leaving_it_does_not_mend():
    field = Field()
    infantry = field.unit(SYRIAN_INFANTRY, "30.15")
    field.activate("sy-7").do("prepare")
    field.snafu(12)
    field.accept("objective")
    field.do("leave_defense")
    assert not field.arab.prepared_defense
    assert set(field.reach(infantry)) == field.within("30.15", 2) - {"30.15"}


@pytest.mark.rule("BCS 1.7b")
def test_leaving_it_before_the_roll_allows_a_full():
    field = Field()
    field.arab.prepared_defense = True
    field.activate("sy-7").do("leave_defense")
    field.snafu(12)
    assert field.state.activation.snafu == "full"


@pytest.mark.rule("BCS 1.7b", "BCS 1.7c", "BCS 4.7a")
def test_units_may_move_in_it_but_not_the_hq():
    field = Field()
    field.arab.prepared_defense = True
    infantry = field.unit(SYRIAN_INFANTRY, "30.15")
    field.activities("sy-7", snafu="partial").move(infantry, "30.16")
    assert field.arab.prepared_defense
    field.move(field.hq(field.arab), "33.14")
    assert not field.arab.prepared_defense


@pytest.mark.rule("BCS 1.7b")
def test_it_goes_with_the_last_arty_point():
    field = Field("sinai")
    formation = field.formation("il-275", "B34.23", "B40.23", arty=1, prepared_defense=True)
    field.run(Task("assignment", "israeli", "sinai")).do("remove_arty")
    assert not formation.prepared_defense


@pytest.mark.rule("BCS 1.7c")
def test_it_survives_a_fail_and_allows_a_second_activation():
    field = Field()
    field.arab.fatigue = 2
    field.activate("sy-7").do("prepare")
    field.snafu(2)
    field.do("no")
    field.go_again()
    assert field.state.activation.kind == "second"
    assert field.arab.prepared_defense


@pytest.mark.rule("BCS 1.7", "BCS 1.7c")
def test_it_helps_against_attacks_and_engagements_and_hides_units_from_long_shots():
    field = Field()
    field.arab.prepared_defense = True
    infantry, tanks = field.unit(ISRAELI_INFANTRY, "30.20"), field.unit(ISRAELI_TANKS, "31.19")
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.unit(SYRIAN_TANKS, "31.18")
    field.unit("sy-7/ii-78", "31.21")
    field.activities("il-36", objectives=["30.19"])
    assert field.hexes("engage", tanks) == {"31.18"}
    field.engage(tanks, "31.18", 4)
    assert field.modifiers()[DUG_IN] == -1
    assert field.attack(infantry, "30.19", 2)[DUG_IN] == -1


@pytest.mark.rule("BCS 1.7d", "BCS 1.1d")
def test_only_deployed_units_in_command_use_it():
    field = Field()
    users = [field.unit(SYRIAN_INFANTRY, "33.27"), field.unit(SYRIAN_TANKS, "33.20")]
    others = [
        field.unit("sy-7/241-68", "33.28"),
        field.unit("sy-7/ii-78", "33.21", face="move"),
        field.invent("sy-7", "cooks", "33.22", deployed={"ma": 4}),
    ]
    assert not any(uses_prepared_defense(field.position, unit) for unit in users)
    field.arab.prepared_defense = True
    assert [u for u in users + others if uses_prepared_defense(field.position, u)] == users
