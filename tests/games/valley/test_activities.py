"""The order of Activities, Fire Events, and what STOPS or FINISHES a unit."""

import pytest

from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    Field,
)

FIRE_EVENTS = {"engage", "fire", "shock", "recon"}
ACTS = {"move", "attack", "barrage", "screen", *FIRE_EVENTS}


def scouts_in_action(snafu="full", **features):
    """A Dual Recon unit that could do anything: infantry in 30.19, guns in 30.21."""
    field = Field(**features)
    scouts = field.scouts(field.israeli, "30.20", ar=4)
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.invent("sy-7", "guns", "30.21", steps=9, move={"av": 1, "av_type": "red", "ma": 9})
    other = field.unit(ISRAELI_TANKS, "28.25")
    field.activities("il-36", objectives=["30.19"], snafu=snafu)
    return field, scouts, other


def fail_at(field, scouts, verb):
    """Spend a Fire Event to no purpose, and with no Traffic."""
    if verb == "shock":
        field.attack(scouts, "30.19", 2, verb="shock")
    elif verb == "engage":
        field.engage(scouts, "30.21", 4)
    else:
        field.roll(6 if verb == "recon" else 1)
        field.do(verb, scouts)


@pytest.mark.rule("BCS 1.6", "BCS 1.6a", "BCS 1.6b", "BCS 1.6d")
@pytest.mark.parametrize("verb", sorted(FIRE_EVENTS))
@pytest.mark.parametrize("snafu", ["full", "partial"])
def test_a_unit_has_two_fire_events_and_the_second_stops_it(verb, snafu):
    field, scouts, _ = scouts_in_action(snafu)
    fail_at(field, scouts, verb)
    assert field.verbs(scouts) >= ACTS
    fail_at(field, scouts, verb)
    assert field.verbs(scouts) & ACTS == {"attack", "barrage", "screen"}


@pytest.mark.rule("BCS 1.6a", "BCS 3.2k")
def test_after_a_fail_there_are_no_fire_events_moves_or_attacks():
    field, scouts, _ = scouts_in_action("fail")
    assert field.verbs(scouts) - {"barrage"} == {"flip", "screen"}


@pytest.mark.rule("BCS 1.6e", "BCS 3.4g", "BCS 3.4h")
@pytest.mark.parametrize("leading", [True, False])
def test_a_regular_attack_finishes_both_units_and_leaves_them_only_spotting(leading):
    field = Field()
    scouts, infantry = field.scouts(field.israeli, "30.20"), field.unit(ISRAELI_INFANTRY, "31.20")
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.unit("sy-7/241-68", "31.21")
    attacker, assist = (scouts, infantry) if leading else (infantry, scouts)
    field.activities("il-36", objectives=["30.19"]).attack(attacker, "30.19", 2, assist=assist)
    assert scouts.effort.fired == 0
    assert field.verbs(scouts) == field.verbs(infantry) == {"barrage"}


@pytest.mark.rule("BCS 1.6f", "BCS 3.4b", "BCS 3.4d", "BCS 3.4f")
def test_once_another_unit_begins_a_unit_may_only_attack_assist_or_spot():
    field, scouts, other = scouts_in_action()
    fail_at(field, scouts, "fire")
    field.move(other, "28.24")
    assert field.verbs(scouts) & ACTS == {"attack", "barrage", "screen"}


@pytest.mark.rule("BCS 3.4b", "BCS 3.4d", "BCS 3.4f")
def test_two_units_move_in_turn_and_then_attack_together():
    field = Field()
    first, second = field.unit(ISRAELI_INFANTRY, "30.21"), field.unit(ISRAELI_TANKS, "30.21")
    field.unit("sy-7/241-68", "30.19", face="move")
    field.unit(SYRIAN_INFANTRY, "31.18")
    field.activities("il-36", objectives=["30.19"]).move(first, "30.20")
    assert second.hex == "30.21"
    field.move(second, "30.20")
    assert not field.steps(first)
    field.roll(1)
    field.do("barrage", second, "30.19")
    field.attack(first, "30.19", 12, assist=second)
    field.accept("advance")
    field.roll(1)
    field.do("barrage", first, "31.18")
    assert not field.offered("barrage"), "both Arty Points are used"


@pytest.mark.rule("BCS 3.4c", "BCS 3.4e")
def test_a_barrage_may_interrupt_a_move_and_stops_only_its_spotter():
    field, scouts, other = scouts_in_action()
    field.move(other, "28.24")
    field.roll(1)
    field.do("barrage", scouts, "30.19")
    assert field.steps(other)
    assert not field.steps(scouts)


@pytest.mark.rule("BCS 3.4c")
def test_a_barrage_may_come_while_the_hq_is_between_roads():
    field, scouts, _ = scouts_in_action()
    field.move(field.hq(field.israeli), "27.28")
    assert field.verbs(scouts) == {"barrage"}


@pytest.mark.rule("BCS 3.4e", "BCS 3.4i", "BCS 3.3f")
def test_a_stopped_unit_may_fire_and_attack_but_not_move_recon_or_shock():
    field = Field(terrain={"lajat": ["30.20"]})
    scouts = field.scouts(field.israeli, "30.21")
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.scouts(field.arab, "31.20", screen=True)
    field.activities("il-36", objectives=["30.19"]).move(scouts, "30.20")
    field.accept("lift_screen")
    assert field.verbs(scouts) & ACTS == {"engage", "fire", "attack", "barrage", "screen"}
