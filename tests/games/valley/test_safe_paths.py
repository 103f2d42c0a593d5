"""Safe Paths, and the Isolation of units that lack one."""

import pytest

from sinaiwar.games.valley.basics.safe_paths import has_safe_path
from sinaiwar.games.valley.state import Task
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
    ring,
)

WALL = ring("30.19", but=["30.20"])


def pocket(gate=None):
    """Syrian infantry and tanks in 30.19, whose only way out is through 30.20."""
    field = Field(terrain={"sea_lake": WALL, **({gate: ["30.20"]} if gate else {})})
    return field, field.unit(SYRIAN_INFANTRY, "30.19"), field.unit(SYRIAN_TANKS, "30.19")


def paths(field, *units):
    return tuple(has_safe_path(field.position, unit) for unit in units)


@pytest.mark.rule("BCS 1.9", "BCS 1.9c", "BCS 1.9f")
@pytest.mark.parametrize(
    ("gate", "expected"),
    [("lajat", (True, True)), ("swamp", (True, False)), ("neutral_ground", (False, False))],
)
def test_the_path_must_be_open_to_the_units_own_class(gate, expected):
    field, *units = pocket(gate)
    assert paths(field, *units) == expected


@pytest.mark.rule("BCS 1.9e", "BCS 1.9f", "BCS 4.3d")
@pytest.mark.parametrize(
    ("enemy", "expected"),
    [("infantry", (False, True)), ("host", (False, True)), ("tanks", (False, False))],
)
def test_any_ezoc_cuts_a_leg_path_and_only_real_av_a_tac_path(enemy, expected):
    field, *units = pocket()
    if enemy == "host":
        field.guns(field.israeli, "standoff")
    field.unit(ISRAELI_TANKS if enemy == "tanks" else ISRAELI_INFANTRY, "30.21")
    assert paths(field, *units) == expected


@pytest.mark.rule("BCS 1.9e", "BCS 4.3c")
def test_a_friend_in_the_swamp_opens_it_to_infantry_alone():
    field, *units = pocket("swamp")
    field.unit(ISRAELI_TANKS, "29.21")
    field.unit("sy-7/282-68", "31.21")
    assert paths(field, *units) == (False, False)
    field.unit("sy-7/241-68", "30.20")
    assert paths(field, *units) == (True, False)


@pytest.mark.rule("BCS 1.9f", "BCS 4.6d")
def test_screens_and_engagement_zones_cut_no_path():
    field, *units = pocket()
    field.scouts(field.israeli, "30.20", screen=True)
    field.unit(ISRAELI_TANKS, "30.22")
    assert paths(field, *units) == (True, True)


@pytest.mark.rule("BCS 1.9a")
@pytest.mark.parametrize(("hex", "safe"), [("33.15", True), ("32.15", True), ("31.16", False)])
def test_a_unit_with_or_next_to_its_hq_always_has_one(hex, safe):
    field = Field(hexsides={"water_barrier": [f"33.15|{near}" for near in ring("33.15")]})
    field.unit(ISRAELI_TANKS, "33.14")
    assert paths(field, field.unit(SYRIAN_INFANTRY, hex)) == (safe,)


@pytest.mark.rule("BCS 1.9b")
@pytest.mark.parametrize(("hex", "safe"), [("33.32", True), ("33.33", False)])
def test_a_path_may_be_five_hexes_longer_than_the_radius(hex, safe):
    field = Field()
    assert paths(field, field.unit(SYRIAN_INFANTRY, hex)) == (safe,)


@pytest.mark.rule("BCS 1.9g")
def test_a_unit_on_the_edge_or_unassigned_always_has_one():
    field = Field()
    on_edge, inland = field.unit(SYRIAN_INFANTRY, "10.35"), field.unit("sy-7/241-68", "10.34")
    unassigned = field.unit("arab-golan/65-atgm", "10.33")
    assert paths(field, on_edge, inland, unassigned) == (True, False, True)


@pytest.mark.rule("BCS 1.9c", "BCS 1.9d", "BCS 4.0b")
def test_a_flip_from_leg_needs_a_path_for_the_vehicles_and_no_other_flip_does():
    field, trucks, tanks = pocket("lajat")
    btrs = field.unit("sy-7/iv-78", "30.19")
    field.activities("sy-7")
    assert {option.piece for option in field.offered("flip")} == {btrs.id, tanks.id}
    field, trucks, tanks = pocket("swamp")
    trucks.face = "move"
    field.activities("sy-7")
    assert {option.piece for option in field.offered("flip")} == {trucks.id, tanks.id}


@pytest.mark.rule("BCS 1.9c", "BCS 1.9d")
def test_av_repls_need_a_tac_path_and_others_a_leg_path():
    field, infantry, tanks = pocket("swamp")
    infantry.steps = tanks.steps = 1
    forces = field.front.forces["arab"]
    forces.av_repls = forces.other_repls = 1
    field.run(Task("spend_repls", "arab", "golan"))
    assert {option.piece for option in field.decision.options} - {None} == {infantry.id}


@pytest.mark.rule("BCS 1.9d", "BCS 4.3e")
def test_infantry_whose_path_an_ezoc_cuts_cannot_retreat():
    field, infantry, tanks = pocket()
    tanks.hex = "33.16"
    attacker = field.unit(ISRAELI_INFANTRY, "30.20")
    field.activities("il-36", objectives=["30.19"]).attack(attacker, "30.19", 9)  # 11
    assert (infantry.hex, infantry.steps) == ("30.19", 4)


@pytest.mark.rule("BCS 3.6", "BCS 3.6a", "BCS 1.4d", "BCS 3.1c")
@pytest.mark.parametrize(
    ("hex", "lost"),
    [
        pytest.param("33.20", (0, 0), id="in touch"),
        pytest.param("33.28", (1, 2), id="Out of Command"),
        pytest.param("30.19", (1, 2), id="no Safe Path"),
        pytest.param("33.34", (2, 3), id="neither"),
    ],
)
def test_isolation_costs_steps_and_more_if_the_msr_is_blocked(hex, lost):
    for blocked, steps in enumerate(lost):
        field = Field(terrain={"sea_lake": ring("30.19")})
        field.arab.msr_blocked = blocked
        infantry = field.unit(SYRIAN_INFANTRY, hex)
        field.activate("sy-7", stage="isolation")
        assert infantry.steps == 6 - steps


@pytest.mark.rule("VoT 1.2e")
def test_israelis_never_suffer_isolation_but_arab_commando_battalions_do():
    field = Field()
    field.arab.msr_blocked = field.israeli.msr_blocked = 1
    israeli, commandos = field.unit(ISRAELI_INFANTRY, "55.05"), field.unit("sy-7/183", "33.34")
    field.activate("il-36", stage="isolation")
    field.state.activation = None
    field.activate("sy-7", stage="isolation")
    assert (israeli.steps, commandos.place) == (6, "dead")


@pytest.mark.rule("VoT 1.2e")
@pytest.mark.parametrize(("joined", "place"), [(False, "map"), (True, "dead")])
def test_the_hermon_raiders_are_spared_isolation_only_until_they_join_their_group(joined, place):
    field = Field()
    field.formation("sy-cdo", "33.14", "33.07")
    raiders = field.unit("sy-cdo/1-82", "50.24", catching_up=not joined)
    field.activate("sy-cdo", stage="isolation")
    assert raiders.place == place


@pytest.mark.rule("BCS 3.6b")
def test_a_reinforcement_is_spared_until_it_begins_an_activation_in_command():
    field = Field(terrain={"sea_lake": ring("30.19")})
    far = field.unit(SYRIAN_INFANTRY, "45.33", catching_up=True)
    near = field.unit("sy-7/241-68", "30.19", catching_up=True)
    field.open_activities(field.arab)
    field.do("finish")
    assert (far.steps, near.steps) == (6, 5)
