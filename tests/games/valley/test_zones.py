"""Zones of Control, Stopping Engagements and Engagement Zones."""

import pytest

from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_BTRS,
    SYRIAN_INFANTRY,
    SYRIAN_SUPPORT,
    SYRIAN_TANKS,
    Field,
    ring,
)

NOT_IN_THE_ZONE = {"30.21", "29.21", "31.21"}
"""The ways out of 30.20 that lead away from an enemy in 30.19."""


def syrian(field, kind, hex="30.19"):
    if kind == "host":
        field.unit(SYRIAN_SUPPORT)
    if kind == "stand off":
        field.guns(field.arab, "standoff", av=7)
    id, face = {
        "tanks": (SYRIAN_TANKS, "deployed"),
        "light": (SYRIAN_BTRS, "move"),
        "unprepared": (SYRIAN_INFANTRY, "move"),
    }.get(kind, (SYRIAN_INFANTRY, "deployed"))
    return field.unit(id, hex, face=face)


def israeli(field, kind, hex="30.21"):
    if kind == "truck":
        return field.invent("il-36", "trucks", hex, move={"ma": 12, "ma_type": "truck"})
    id = ISRAELI_TANKS if kind == "tanks" else ISRAELI_INFANTRY
    return field.unit(id, hex, face="deployed" if kind == "leg" else "move")


@pytest.mark.rule("BCS 4.3a", "BCS 4.3c")
@pytest.mark.parametrize("kind", ["infantry", "host", "tanks", "light"])
def test_a_combat_unit_controls_the_six_hexes_round_it_whatever_the_terrain(kind):
    field = Field(terrain={"mountain": ["30.20"]}, hexsides={"water_barrier": ["30.19|30.20"]})
    syrian(field, kind)
    infantry = israeli(field, "leg")
    field.activities("il-36")
    assert field.overlay("Enemy ZOCs") == field.around("30.19")
    field.move(infantry, "30.20")
    assert not field.steps(infantry)


@pytest.mark.rule("BCS 4.3b", "BCS 1.1d", "BCS 1.1h")
def test_staff_screens_statics_and_unprepared_units_have_no_zoc():
    field = Field()
    syrian(field, "unprepared")
    field.scouts(field.arab, "30.12", screen=True)
    field.unit("arab-sinai/329-aj", "28.15", front="golan")
    assert field.activities("il-36").overlay("Enemy ZOCs") == set()


@pytest.mark.rule("BCS 4.3d", "BCS 4.3f", "BCS 1.5g", "BCS 3.4e")
@pytest.mark.parametrize(
    ("mover", "enemy", "stops"),
    [
        ("leg", "infantry", True),
        ("truck", "infantry", True),
        ("half-tracks", "infantry", False),
        ("half-tracks", "host", True),
        ("half-tracks", "tanks", True),
        ("half-tracks", "light", True),
    ],
)
def test_any_ezoc_stops_leg_and_truck_but_only_an_av_ezoc_stops_tac(mover, enemy, stops):
    field = Field()
    syrian(field, enemy)
    unit = israeli(field, mover)
    field.activities("il-36").move(unit, "30.20")
    assert field.steps(unit) == (set() if stops else field.around("30.20") - {"30.19"})


@pytest.mark.rule("BCS 4.3f")
def test_an_av_zoc_reaches_one_hex_whatever_the_range():
    field = Field()
    syrian(field, "tanks")
    tanks = israeli(field, "tanks", "30.22")
    field.activities("il-36").move(tanks, "30.21")
    assert field.steps(tanks) == field.around("30.21")


@pytest.mark.rule("BCS 4.3d")
@pytest.mark.parametrize(("mover", "enemy"), [("leg", "infantry"), ("tanks", "tanks")])
def test_a_unit_may_leave_an_ezoc_but_not_straight_into_another(mover, enemy):
    field = Field()
    syrian(field, enemy)
    unit = israeli(field, mover, "30.20")
    assert field.activities("il-36").steps(unit) == NOT_IN_THE_ZONE


@pytest.mark.rule("BCS 4.3c")
def test_a_friend_does_not_negate_an_ezoc_for_a_combat_units_move():
    field = Field()
    syrian(field, "infantry")
    field.unit(ISRAELI_TANKS, "30.20")
    infantry = israeli(field, "leg")
    field.activities("il-36").move(infantry, "30.20")
    assert not field.steps(infantry)


@pytest.mark.rule("BCS 4.3c", "BCS 4.3d")
@pytest.mark.parametrize("escorted", [True, False])
def test_an_hq_enters_an_ezoc_only_where_a_friend_stands(escorted):
    field = Field()
    field.unit(SYRIAN_INFANTRY, "25.27")
    if escorted:
        field.unit(ISRAELI_INFANTRY, "26.27")
    field.activities("il-36")
    assert ("26.27" in field.steps(field.hq(field.israeli))) == escorted


@pytest.mark.rule("BCS 4.3e", "BCS 4.8a")
@pytest.mark.parametrize(
    ("mover", "enemy", "lost"),
    [("truck", "infantry", 2), ("tanks", "host", 1), ("tanks", "tanks", 2)],
)
def test_an_ezoc_at_the_end_of_a_retreat_costs_a_step_if_it_affects_the_unit(mover, enemy, lost):
    field = Field(terrain={"sea_lake": ring("30.22", 3, but=["30.25"])})
    syrian(field, enemy, "30.26")
    unit = israeli(field, mover, "30.22")
    field.activities("il-36").do("withdraw", unit)
    assert (unit.hex, unit.steps) == ("30.25", 3 - lost)


def drive_in(enemy, *dice):
    """77/7 drives into the ZOC of a Syrian in 30.19. Its Engagements are at +3."""
    field = Field()
    target, tanks = syrian(field, enemy), israeli(field, "tanks")
    field.activities("il-36", objectives=["30.19"])
    for total in dice:
        field.throw(total)
    field.move(tanks, "30.20")
    field.accept("retreat")
    return field, tanks, target


@pytest.mark.rule("BCS 4.4", "BCS 4.4a")
@pytest.mark.parametrize(
    ("enemy", "shots"), [("tanks", 1), ("light", 1), ("stand off", 1), ("host", 0), ("infantry", 0)]
)
def test_real_av_and_stand_off_support_must_be_engaged(enemy, shots):
    _, tanks, _ = drive_in(enemy, 3)
    assert tanks.effort.fired == shots


@pytest.mark.rule("BCS 4.4", "BCS 4.4b")
@pytest.mark.parametrize(
    ("enemy", "dice", "free"), [("tanks", 6, True), ("tanks", 5, False), ("stand off", 3, True)]
)
def test_the_stop_is_waived_only_if_the_av_ezoc_is_gone(enemy, dice, free):
    field, tanks, _ = drive_in(enemy, dice)
    assert bool(field.steps(tanks)) == free


@pytest.mark.rule("BCS 4.4b")
def test_a_unit_may_choose_to_shoot_its_way_past_ordinary_support():
    field, tanks, _ = drive_in("host")
    assert not field.steps(tanks)
    field.engage(tanks, "30.19", 3)
    assert field.steps(tanks) == field.around("30.20") - {"30.19"}


@pytest.mark.rule("BCS 4.4b", "BCS 1.6a")
def test_winning_with_the_last_fire_event_still_leaves_the_unit_stopped():
    field, tanks, target = drive_in("tanks", 5)
    field.engage(tanks, "30.19", 6)
    assert target.hex != "30.19"
    assert not field.steps(tanks)


@pytest.mark.rule("BCS 4.4a", "BCS 4.4b")
def test_one_shot_is_required_against_two_enemies_and_the_defender_names_its_target():
    field = Field()
    first, second = field.unit(SYRIAN_TANKS, "30.19"), field.unit("sy-7/ii-78", "31.20")
    tanks = israeli(field, "tanks")
    field.activities("il-36").throw(6)
    field.move(tanks, "30.20")
    assert field.decision.side == "arab"
    assert {option.piece for option in field.decision.options} == {first.id, second.id}
    field.do("target", second)
    field.accept("retreat")
    assert (tanks.effort.fired, first.steps, second.steps) == (1, 3, 2)
    assert not field.steps(tanks)
    assert "30.19" in field.hexes("engage", tanks)


@pytest.mark.rule("BCS 4.4")
def test_a_unit_with_no_av_fires_nothing_and_never_loses_its_stop():
    field = Field()
    enemy = field.unit(SYRIAN_TANKS, "30.19", steps=1)
    half_tracks, spotter = israeli(field, "half-tracks"), field.unit("il-36/13-1", "30.22")
    field.activities("il-36", objectives=["30.19"]).move(half_tracks, "30.20")
    field.roll(6)
    field.do("barrage", spotter, "30.19")
    assert enemy.place == "dead"
    assert not field.steps(half_tracks)


@pytest.mark.rule("BCS 4.4a")
@pytest.mark.parametrize(("enemy", "finished"), [("tanks", True), ("host", False)])
def test_light_av_is_finished_where_a_shot_is_required_and_only_stopped_elsewhere(enemy, finished):
    field = Field()
    if enemy == "host":
        field.guns(field.israeli, "red")
    israeli(field, "tanks" if enemy == "tanks" else "leg", "30.20")
    btrs = field.unit(SYRIAN_BTRS, "30.18", face="move")
    field.activities("sy-7").move(btrs, "30.19")
    assert (btrs.effort.finished, btrs.effort.fired) == (finished, 0)
    assert not field.steps(btrs)


@pytest.mark.rule("BCS 4.2b")
def test_a_tank_cannot_over_stack_where_it_would_have_to_engage():
    field = Field()
    syrian(field, "tanks")
    field.unit("il-36/13-1", "30.20")
    field.unit("il-36/51-1", "30.20")
    tanks, infantry = israeli(field, "tanks"), israeli(field, "leg")
    field.activities("il-36")
    assert "30.20" not in field.steps(tanks)
    assert "30.20" in field.steps(infantry)


@pytest.mark.rule("BCS 4.5a", "BCS 3.4e")
@pytest.mark.parametrize(("mover", "stops"), [("truck", True), ("leg", False), ("tanks", False)])
def test_an_engagement_zone_stops_trucks_alone(mover, stops):
    field = Field()
    syrian(field, "tanks")
    unit = israeli(field, mover, "30.22")
    field.activities("il-36").move(unit, "30.21")
    assert (not field.steps(unit)) == stops


@pytest.mark.rule("BCS 4.5a")
def test_no_friend_opens_an_engagement_zone_to_an_hq():
    field = Field()
    field.unit(SYRIAN_TANKS, "26.25")
    field.unit(ISRAELI_INFANTRY, "26.27")
    field.activities("il-36")
    assert field.steps(field.hq(field.israeli)) == field.around("26.28") - {"26.27"}


@pytest.mark.rule("BCS 4.5b")
@pytest.mark.parametrize("kind", ["tanks", "light", "stand off", "screen"])
def test_only_real_av_that_could_fire_has_an_engagement_zone(kind):
    field = Field(terrain={"hill": ["30.20"]})
    if kind == "screen":
        field.scouts(field.arab, "30.19", screen=True)
    else:
        syrian(field, kind)
    zone = field.within("30.19", 2) - {"30.21"} if kind == "tanks" else set()
    assert field.activities("il-36").overlay("Enemy Engagement Zones") == zone
