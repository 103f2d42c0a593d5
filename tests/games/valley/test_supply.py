"""Main Supply Routes, and what they do to the SNAFU roll."""

import pytest

from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    SYRIAN_INFANTRY,
    Field,
    column,
    row,
)

OPTIMAL, OFF_MAP = {"BCS 3.2f": 1}, {"BCS 3.1": -3}
LOOP = ["33.15", "34.14", *column(35, 14, 9), "34.08", "33.08"]
"""Another way from the HQ to the Trains, two hexes off the main road."""


def modifiers(field):
    return field.activate("sy-7").snafu()


def cut(field, hex="33.11"):
    """With a unit that has no ZOC."""
    return field.unit("il-golan/102-fort", hex)


@pytest.mark.rule("BCS 3.1", "BCS 3.1a", "BCS 3.2b", "BCS 3.2k")
@pytest.mark.parametrize(
    ("dice", "dug_in", "result"),
    [(6, 0, "fail"), (7, 0, "partial"), (10, 0, "partial"), (11, 0, "full"), (11, 1, "partial")],
)
def test_with_the_road_cut_and_only_a_railroad_round_the_trains_leave_the_map(dice, dug_in, result):
    field = Field(day=11, roads=[("railroad", LOOP)])
    field.arab.prepared_defense = bool(dug_in)
    cut(field)
    assert field.activate("sy-7").snafu(dice) == OFF_MAP | {"VoT 1.2f": -1}
    assert field.state.activation.snafu == result
    assert (field.trains(field.arab).hex, field.arab.msr_blocked) == (None, 0)


@pytest.mark.rule("BCS 3.1a", "BCS 3.1b")
@pytest.mark.parametrize(
    ("enemy", "friend", "expected"),
    [
        pytest.param("32.11", None, OFF_MAP, id="an EZOC on the way to the Trains"),
        pytest.param("32.04", None, OFF_MAP, id="an EZOC behind the Trains"),
        pytest.param("33.12", "33.11", OFF_MAP, id="an enemy on the road"),
        pytest.param("33.16", None, OFF_MAP, id="an EZOC on the HQ"),
        pytest.param("33.16", "33.15", OPTIMAL, id="an EZOC on the HQ and a friend"),
        pytest.param("31.11", None, OPTIMAL, id="an enemy two hexes off"),
    ],
)
def test_enemies_and_their_zocs_cut_an_msr(enemy, friend, expected):
    field = Field()
    field.unit(ISRAELI_INFANTRY, enemy)
    if friend:
        field.unit(SYRIAN_INFANTRY, friend)
    assert modifiers(field) == expected


@pytest.mark.rule("BCS 3.1a")
def test_friends_negate_an_ezoc_for_the_hq_alone():
    field = Field()
    field.unit(ISRAELI_INFANTRY, "32.11")
    field.unit(SYRIAN_INFANTRY, "33.11")
    field.unit("sy-7/241-68", "33.12")
    assert modifiers(field) == OFF_MAP


@pytest.mark.rule("BCS 3.1a", "BCS 3.2i")
@pytest.mark.parametrize(
    ("track", "expected"),
    [
        pytest.param((11, 12), OPTIMAL | {"BCS 3.2i": -1}, id="one step of Track"),
        pytest.param((7, 15), OPTIMAL | {"BCS 3.2i": -1}, id="Track as far as the Trains"),
        pytest.param((3, 5), OFF_MAP, id="Track behind the Trains"),
    ],
)
def test_a_track_serves_only_between_the_hq_and_its_trains(track, expected):
    first, last = track
    roads = [
        ("secondary", column(33, 1, first)),
        ("track", column(33, first, last)),
        ("secondary", column(33, last, 20)),
    ]
    assert modifiers(Field(bare=True, roads=roads)) == expected


@pytest.mark.rule("VoT 1.2e", "BCS 3.1")
def test_an_msr_needs_a_supply_source_of_its_own_side():
    field = Field()
    field.hq(field.arab).hex, field.trains(field.arab).hex = "26.12", "26.20"
    field.hq(field.israeli).hex, field.trains(field.israeli).hex = "33.15", "33.08"
    assert modifiers(field) == OFF_MAP


@pytest.mark.rule("BCS 3.1c", "BCS 3.2j", "BCS 1.7b")
def test_an_msr_that_stays_cut_is_blocked_from_the_second_activation():
    field = Field()
    field.arab.prepared_defense = True
    cut(field, "33.01")
    found = [
        (sum(field.reactivate(field.arab).snafu().values()), field.arab.prepared_defense)
        for _ in range(4)
    ]
    assert found == [(-3, True), (-4, False), (-5, False), (-5, False)]


@pytest.mark.rule("BCS 3.1c", "BCS 3.2g", "BCS 4.7b")
def test_trains_that_return_are_ghost_and_lift_the_marker_at_the_next_preparation():
    field = Field()
    field.take_trains_off(field.arab)
    field.open_activities(field.arab)
    field.go(field.trains(field.arab), "33.08")
    assert field.arab.msr_blocked == 1
    field.go_again()
    assert field.snafu() == OPTIMAL | {"BCS 3.2g": -1}
    assert field.arab.msr_blocked == 0


@pytest.mark.rule("BCS 3.2f")
@pytest.mark.parametrize(
    ("hq", "trains", "optimal"),
    [
        ("33.20", "33.16", False),
        ("33.20", "33.15", True),
        ("33.20", "33.05", True),
        ("33.20", "33.04", False),
        pytest.param("33.03", "33.01", True, id="near, in an Entry hex"),
        pytest.param("33.17", "33.01", False, id="far, in an Entry hex"),
        pytest.param("33.10", "33.18", False, id="forward of the HQ"),
    ],
)
def test_optimal_distance_is_five_to_fifteen_road_hexes_to_the_rear(hq, trains, optimal):
    field = Field()
    field.hq(field.arab).hex, field.trains(field.arab).hex = hq, trains
    assert modifiers(field) == (OPTIMAL if optimal else {})


@pytest.mark.rule("BCS 3.2h")
@pytest.mark.parametrize(("trains", "crossed"), [("33.15", True), ("33.16", False)])
def test_routes_that_share_even_an_end_hex_cross_the_streams_once(trains, crossed):
    field = Field()
    field.formation("sy-9", "33.22", trains)
    field.formation("sy-5", "33.29", trains)
    assert modifiers(field) == OPTIMAL | ({"BCS 3.2h": -1} if crossed else {})


@pytest.mark.rule("VoT 1.2b")
@pytest.mark.parametrize(
    ("one", "two", "buddies"),
    [
        ("eg-2", "eg-24", True),
        ("eg-139", "eg-23", True),
        ("eg-130", "eg-16", True),
        ("eg-21", "eg-130", True),
        ("eg-2", "eg-16", False),
        ("eg-21", "eg-23", False),
        ("eg-2", "dz-8", False),
        ("eg-130", "ly-3", False),
        ("il-143", "il-162", True),
    ],
)
def test_buddies_neither_mix_nor_cross_the_streams(one, two, buddies):
    field = Field("sinai")
    field.hq(field.arab).hex, field.trains(field.arab).hex = "B1.21", "B1.20"
    hexes = ("B32.23", "B38.23") if one.startswith("il") else ("B17.23", "B10.23")
    field.formation(one, *hexes)
    field.formation(two, *hexes)
    penalties = {"BCS 3.2c", "BCS 3.2d", "BCS 3.2h"}
    assert penalties.intersection(field.activate(one).snafu()) == (set() if buddies else penalties)


@pytest.mark.rule("BCS 3.1")
def test_a_route_holds_until_the_enemy_cuts_it():
    field = Field(roads=[("secondary", LOOP)])
    field.arab.route = list(LOOP)
    assert field.activate("sy-7").overlay("Supply route") >= set(LOOP)
    assert not field.offered("route")
    cut(field, "35.11")
    field.snafu()
    assert field.arab.route == column(33, 15, 8)


@pytest.mark.rule("BCS 3.1")
def test_a_new_route_avoids_penalties_and_its_owner_may_take_another():
    field = Field(
        bare=True,
        roads=[("secondary", column(33, 1, 8)), ("track", column(33, 8, 15)), ("secondary", LOOP)],
    )
    assert field.activate("sy-7").arab.route == LOOP
    field.do("route")
    assert field.snafu() == OPTIMAL | {"BCS 3.2i": -1}


@pytest.mark.rule("BCS 3.1a", "BCS 4.7b")
def test_trains_may_not_be_placed_on_the_enemys_only_msr():
    field = Field(roads=[("secondary", row(30, 26, 33))])  # it joins the enemy's road behind his HQ
    trains = field.trains(field.arab)
    field.activities("sy-7")
    assert set(field.reach(trains)) == set(column(33, 1, 30) + row(30, 27, 32)) - {"33.08"}
    assert field.why_not(trains, "26.30") == "BCS 3.1a"
