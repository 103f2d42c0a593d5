import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import golan, piece, pieces_offered

MISSILES = "arab-golan/65-atgm"


def syria(**features):
    """7 Div and 1 Tk Div are in supply; 9 Div is not."""
    bench = golan(day=7, **features)
    bench.formation("sy-1", hq="33.08", trains="33.02")
    bench.formation("sy-9", hq="40.10")
    for id, hex in (("sy-7/151-68", "33.13"), ("sy-1/377-76", "33.08"), ("sy-9/187-33", "40.10")):
        bench.unit(id, hex)
    return bench


def assign(bench, side="arab"):
    return bench.run(Task("assignment", side, "golan"))


def next_turn(bench):
    """Play the end of the turn, and stop in the next one's Assignment Phase."""
    bench.run(Task("turn_end"), Task("assignment", "arab", "golan"))


def takers(bench, unit):
    return {option.word for option in bench.offered("assign", unit)}


@pytest.mark.rule("BCS 2.3a", "BCS 2.3b", "BCS 5.4b")
def test_an_arty_point_that_is_unassigned_cannot_be_reassigned_until_the_next_turn():
    bench = syria()
    giver, taker = bench.state.formations["sy-7"], bench.state.formations["sy-1"]
    giver.arty = 1
    assert pieces_offered(assign(bench), "remove_arty") == {"sy-7/hq"}

    bench.do("remove_arty")
    assert not bench.offered("add_arty") + bench.offered("remove_arty")
    next_turn(bench)
    assert pieces_offered(bench, "add_arty") == {"sy-7/hq", "sy-1/hq"}
    bench.do("add_arty", piece(bench, "sy-1/hq"))

    assert (giver.arty, taker.arty, bench.offered("add_arty")) == (0, 1, [])


@pytest.mark.rule("BCS 2.3a")
def test_only_an_independent_can_change_formation_and_it_takes_two_turns():
    bench = syria()
    missiles = bench.unit(MISSILES, "33.12", formation="sy-7")
    assert pieces_offered(assign(bench), "unassign") == {missiles.id}

    bench.do("unassign")
    assert (missiles.formation, missiles.hex, takers(bench, missiles)) == (None, "33.12", set())
    next_turn(bench)
    assert takers(bench, missiles) == {"sy-7", "sy-1"}
    bench.do("assign", word="sy-1")

    assert (missiles.formation, missiles.hex) == ("sy-1", "33.12")


@pytest.mark.rule("BCS 2.3b")
def test_a_unit_beyond_command_radius_is_brought_to_its_new_hq():
    bench = syria()
    missiles = bench.unit(MISSILES, "55.10")

    assign(bench).do("assign", word="sy-7")

    assert bench.hexes("place", missiles) == bench.within("33.13", 1)


@pytest.mark.rule("BCS 2.3b")
def test_a_unit_with_no_safe_path_cannot_be_unassigned():
    bench = syria()
    bench.unit(MISSILES, "55.10", formation="sy-7")

    assert not assign(bench).offered("unassign")


@pytest.mark.rule("BCS 2.3a", "BCS 2.3b")
def test_a_unit_may_enter_support_or_leave_it_but_not_both_in_one_turn():
    bench = syria()
    tanks = bench.unit("sy-1/370-58", "33.09")
    bench.unit("sy-7/tank-arm")
    assert pieces_offered(assign(bench), "enter_support") == {tanks.id}

    bench.do("enter_support")
    assert (tanks.place, bench.offered("leave_support")) == ("support", [])
    next_turn(bench)
    assert pieces_offered(bench, "leave_support") == {tanks.id}
    bench.do("leave_support")
    bench.do("place", hex="33.07")

    assert (tanks.hex, bench.offered("enter_support")) == ("33.07", [])


def test_a_unit_that_arrives_in_support_cannot_leave_it_that_turn():
    bench = syria()
    bench.unit("sy-1/370-58", place="arriving", face="move", entries=["33.01"])
    bench.run(Task("place", "arab", "golan"), Task("assignment", "arab", "golan")).do("support")

    assert (bench.decision.topic, bench.offered("leave_support")) == ("assignment", [])


@pytest.mark.rule("BCS 2.3d")
def test_an_unassigned_unit_never_acts_or_starves_and_may_be_lifted_off_the_map():
    bench = syria()
    missiles = bench.unit(MISSILES, "55.10")
    bench.activities("sy-7")
    assert not [option for option in bench.decision.options if option.piece == missiles.id]
    bench.do("finish")
    assert missiles.steps == 4

    bench.state.activation = None
    assign(bench).do("pull", missiles)

    assert (missiles.hex, takers(bench, missiles)) == (None, {"sy-7", "sy-1"})


@pytest.mark.rule("BCS 2.3e", "VoT 2.1a")
def test_a_static_unit_can_be_neither_assigned_nor_lifted_off_the_map():
    bench = syria()
    bench.unit("il-36/77-7", "26.27")
    bench.unit("il-golan/107", "26.26")

    assert [option.verb for option in assign(bench, "israeli").decision.options] == ["done"]
