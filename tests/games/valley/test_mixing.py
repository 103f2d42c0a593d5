"""Blobs, Mixed Formations and Coordination."""

import pytest

from tests.games.valley.field import SYRIAN_TANKS, Field, column

COORDINATION, MIXED = "BCS 3.2c", "BCS 3.2d"


def neighbours():
    """9 Div's Blob is the line from its HQ in 28.12 to its tanks in 28.16."""
    field = Field()
    ninth = field.formation("sy-9", "28.12")
    field.unit("sy-9/211-43", "28.16")
    return field, ninth, field.unit(SYRIAN_TANKS, "29.14", face="move")


def penalties(field, formation):
    found = field.reactivate(formation).snafu()
    return found.get(COORDINATION, 0), found.get(MIXED, 0)


@pytest.mark.rule("BCS 1.3c")
def test_a_blob_is_outlined_by_the_hq_and_the_combat_units_in_command():
    field = Field()
    tanks = field.unit(SYRIAN_TANKS, "33.19")
    field.unit("sy-7/ii-78", "33.28")
    field.unit("arab-golan/65-atgm", "36.17")
    assert field.activities("sy-7").overlay("Blob", tanks) == set(column(33, 15, 19))
    field.unit("sy-7/iii-78", "35.18")
    assert field.overlay("Blob", tanks) >= {"34.16", "34.17", "34.18", "35.18"}


@pytest.mark.rule("BCS 3.2c", "BCS 3.2d")
def test_driving_through_a_blob_costs_each_formation_one_roll_at_minus_one():
    field, ninth, tanks = neighbours()
    field.activities("sy-7").move(tanks, "28.14")
    field.move(tanks, "28.13", "29.13")
    for formation in (field.arab, ninth):
        assert [penalties(field, formation) for _ in range(2)] == [(-1, 0), (0, 0)]


@pytest.mark.rule("BCS 3.2c", "BCS 3.2d")
def test_staying_in_a_blob_costs_each_formation_two_until_they_part():
    field, ninth, tanks = neighbours()
    field.activities("sy-7").move(tanks, "28.14")
    for formation in (field.arab, ninth, field.arab):
        assert penalties(field, formation) == (-1, -1)
    tanks.hex = "30.14"
    assert [penalties(field, ninth) for _ in range(2)] == [(-1, 0), (0, 0)]


@pytest.mark.rule("BCS 3.2d", "BCS 3.0")
def test_preparation_marks_both_formations_that_are_mixed():
    field, ninth, tanks = neighbours()
    tanks.hex = "28.14"
    field.activate("sy-7")
    assert field.arab.coordination
    assert ninth.coordination


@pytest.mark.rule("BCS 3.2d")
def test_trains_and_units_out_of_command_do_not_mix():
    field = Field()
    field.formation("sy-9", "33.28")
    field.unit("sy-9/211-43", "33.32")
    tanks = field.unit(SYRIAN_TANKS, "33.33", face="move")
    field.activities("sy-7").go(field.trains(field.arab), "33.29")
    field.move(tanks, "33.32")
    assert not field.arab.coordination


def test_the_route_warns_of_mixing():
    field, _, tanks = neighbours()
    reach = field.activities("sy-7").guide("arab").reach(tanks.id)
    assert "mixes" in reach.route("28.14").warning
    assert not reach.route("30.14").warning
