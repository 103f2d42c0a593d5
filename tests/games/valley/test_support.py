"""Support, its Hosts, and Dropping it."""

import pytest

from sinaiwar.games.valley.basics.support import support_for
from sinaiwar.games.valley.state import Task
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_SUPPORT,
    Field,
    ring,
)
from tests.games.valley.test_display import badges, shown

SUPPORT = "BCS 1.5g"


def has_support(field, host):
    return bool(support_for(field.position, host))


def under_fire(**features):
    """A Syrian Host in 30.19, with 77/7 next to it."""
    field = Field(**features)
    support, host = field.unit(SYRIAN_SUPPORT), field.unit(SYRIAN_INFANTRY, "30.19")
    return field, field.unit(ISRAELI_TANKS, "30.20"), host, support


@pytest.mark.rule("BCS 1.5", "BCS 1.5g")
@pytest.mark.parametrize(
    ("kinds", "attack"),
    [(("red", "limited"), 1), (("light",), None), (("standoff",), None)],
)
def test_any_support_helps_a_defence_and_only_red_an_attack(kinds, attack):
    for active, modifier in (("sy-7", attack), ("il-36", -1)):
        field = Field()
        for kind in kinds:
            field.guns(field.arab, kind)
        units = [field.unit(SYRIAN_INFANTRY, "30.19"), field.unit(ISRAELI_INFANTRY, "30.20")]
        attacker, defender = units if active == "sy-7" else units[::-1]
        field.activities(active, objectives=[defender.hex])
        assert field.attack(attacker, defender.hex, 2).get(SUPPORT) == modifier


@pytest.mark.rule("BCS 1.5a", "BCS 1.5h")
def test_support_serves_every_arrow_without_an_av_where_tanks_can_go():
    field = Field(terrain={"mountain": ["30.10"]})
    field.formation("sy-9", "33.14", "33.07")
    field.unit(SYRIAN_SUPPORT, steps=1)
    hosts = [field.unit(SYRIAN_INFANTRY, "30.19"), field.unit("sy-7/241-68", "30.17")]
    others = [
        field.scouts(field.arab, "30.15"),
        field.unit("sy-7/282-68", "30.13", face="move"),
        field.unit("sy-7/333-85", "30.10"),
        field.unit("sy-7/334-85", "30.08", dropped=True),
        field.unit("sy-9/187-33", "30.06"),
    ]
    assert [unit for unit in hosts + others if has_support(field, unit)] == hosts


def assignments(field, side="arab"):
    return field.run(Task("assignment", side, field.front.id))


@pytest.mark.rule("BCS 1.5b", "VoT 1.2d")
def test_only_a_counter_with_a_support_side_and_a_real_one_changes_role():
    field = Field()
    field.unit(SYRIAN_SUPPORT)
    field.unit("sy-7/i-78", "33.16")
    both = field.unit("sy-1/370-58", "33.17", formation="sy-7")
    assignments(field)
    assert {option.piece for option in field.decision.options} - {None} == {both.id}
    field.do("enter_support", both)
    assert (both.place, both.face, both.hex) == ("support", "support", None)


@pytest.mark.rule("VoT 1.2d")
def test_no_israeli_counter_has_a_support_side():
    units = Field().position.roster.units.values()
    assert not [unit.id for unit in units if unit.side == "israeli" and "support" in unit.faces]


@pytest.mark.rule("BCS 1.5c")
@pytest.mark.parametrize(("hex", "verb"), [("33.17", "enter_support"), (None, "leave_support")])
def test_a_unit_changes_role_once_a_turn_and_only_in_assignments(hex, verb):
    field = Field()
    unit = field.unit("sy-1/370-58", hex, formation="sy-7")
    assignments(field).do(verb, unit)
    field.accept("assemble")
    assert (unit.place == "support") == (verb == "enter_support")
    assert not field.verbs(unit)
    unit.changed_support = False
    assert not field.activities("sy-7").verbs(unit) & {"enter_support", "leave_support"}


@pytest.mark.rule("BCS 1.5d")
@pytest.mark.parametrize("second", [True, False])
def test_a_second_support_unit_helps_against_an_engagement(second):
    field, tanks, _, _ = under_fire()
    if second:
        field.guns(field.arab, "limited")
    field.activities("il-36").engage(tanks, "30.19", 2)
    assert field.modifiers().get("BCS 1.5d") == (-1 if second else None)


@pytest.mark.rule("BCS 1.5f")
def test_support_is_no_second_defender_and_takes_no_loss_but_from_an_engagement():
    field, tanks, host, support = under_fire()
    infantry = field.unit(ISRAELI_INFANTRY, "31.20")
    field.activities("il-36", objectives=["30.19"]).roll(6)
    field.do("barrage", tanks, "30.19")
    assert set(field.attack(infantry, "30.19", 12)) - {"BCS 5.1c", "BCS 5.1e"} == {SUPPORT}
    assert (host.steps, support.steps) == (3, 5)
    field.reactivate(field.arab).snafu()
    field.accept("objective")
    assert not field.verbs(support)


@pytest.mark.rule("BCS 1.5g", "BCS 1.5i")
def test_a_host_must_lose_its_support_before_it_can_be_shocked_or_fired_on():
    field, tanks, host, support = under_fire()
    field.activities("il-36", objectives=["30.19"])
    assert field.verbs(tanks) & {"engage", "shock", "fire"} == {"engage"}
    field.engage(tanks, "30.19", 8)
    assert (host.steps, support.steps) == (6, 4)
    assert field.verbs(tanks) & {"engage", "shock", "fire"} == {"shock", "fire"}


@pytest.mark.rule("BCS 1.5i", "BCS 3.5", "BCS 1.9d")
@pytest.mark.parametrize("cut_off", [False, True])
def test_support_dropped_by_fire_returns_after_the_activation_if_it_has_a_safe_path(cut_off):
    field, tanks, host, _ = under_fire(terrain={"mountain": ring("30.19", but=["30.20"]) * cut_off})
    field.activities("il-36").engage(tanks, "30.19", 4)
    assert not has_support(field, host)
    field.roll(6)
    field.do("finish")
    assert has_support(field, host) != cut_off


@pytest.mark.rule("BCS 1.5i", "BCS 1.9c")
def test_a_host_leaves_its_support_at_terrain_that_tanks_cannot_cross():
    field = Field(terrain={"mountain": ring("30.19")})
    field.unit(SYRIAN_SUPPORT)
    going, staying = field.unit(SYRIAN_INFANTRY, "30.17"), field.unit("sy-7/241-68", "30.19")
    field.activities("sy-7").move(going, "30.18", "30.19")
    assert not has_support(field, going)
    assert has_support(field, staying), "the want of a Safe Path Drops nothing by itself"


@pytest.mark.rule("BCS 1.5i")
def test_a_formations_first_support_reaches_only_hosts_with_a_tac_safe_path():
    field = Field(terrain={"mountain": ring("30.19")})
    near, walled_in = field.unit(SYRIAN_INFANTRY, "30.15"), field.unit("sy-7/241-68", "30.19")
    tanks = field.unit("sy-1/370-58", "33.17", formation="sy-7")
    assignments(field).do("enter_support", tanks)
    assert (has_support(field, near), has_support(field, walled_in)) == (True, False)


@pytest.mark.rule("BCS 1.5i", "BCS 2.5")
def test_support_returns_even_in_the_enemys_activation():
    field, tanks, host, _ = under_fire(terrain={"mountain": ring("30.19", but=["30.20"])})
    host.dropped, tanks.face = True, "move"
    field.activities("il-36").move(tanks, "30.21")
    assert not has_support(field, host)
    field.move(tanks, "30.22", "30.23")
    assert has_support(field, host)


@pytest.mark.rule("BCS 1.5e")
@pytest.mark.parametrize(("kinds", "marker"), [(("red", "limited"), "RED"), (("light",), "LTD")])
def test_the_hq_shows_the_best_support_and_light_counts_as_limited(kinds, marker):
    field = Field()
    for kind in kinds:
        field.guns(field.arab, kind)
    assert f"{marker} SUP" in badges(shown(field.position, "sy-7/hq"))
