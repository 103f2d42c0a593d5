"""Urban warfare, on a map that has some. The Syrians hold 30.19, and the Israelis 30.20."""

import pytest

from tests.games.valley.battlefields import ids, pieces_offered
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
    ring,
)

THEIRS, OURS = "30.19", "30.20"


def town(*hexes, kind="urban", markers=None, defender=SYRIAN_INFANTRY, steps=None, **terrain):
    field = Field(terrain={kind: list(hexes or [THEIRS]), **terrain})
    field.front.partial_control = dict(markers or {})
    enemy = field.unit(defender, THEIRS)
    enemy.steps = steps or enemy.steps
    return field, enemy, field.unit(ISRAELI_TANKS, OURS)


def start(field, **more):
    return field.activities("il-36", objectives=[THEIRS], **more)


def hit(field, firer, die=6):
    field.roll(die)
    field.do("fire", firer, THEIRS)


@pytest.mark.rule("BCS 6.1", "BCS 6.1a", "BCS 6.1d")
@pytest.mark.parametrize("kind", ["urban", "city"])
def test_each_loss_moves_an_urban_hex_a_level_but_never_a_city(kind):
    field, _, tanks = town(kind=kind)
    start(field)
    seen = []
    for _ in range(2):
        hit(field, tanks)
        seen.append(field.front.partial_control.get(THEIRS))
    assert seen == (["arab", "israeli"] if kind == "urban" else [None, None])


@pytest.mark.rule("BCS 6.1a", "BCS 6.1f")
def test_the_third_level_is_a_withdrawal_of_one_hex_and_the_next_unit_in_has_full_control():
    field, enemy, tanks = town(markers={THEIRS: "israeli"})
    infantry = field.unit(ISRAELI_INFANTRY, "31.20")
    hit(start(field), tanks)
    assert field.decision.side == "arab"
    assert field.hexes("place") == field.around(THEIRS) - {OURS, "31.20"}
    field.do("place", hex="30.18")
    assert (enemy.hex, enemy.face, enemy.steps, tanks.hex) == ("30.18", "move", 5, OURS)
    field.move(infantry, THEIRS)
    assert field.front.partial_control == {}


@pytest.mark.rule("BCS 6.1f")
def test_a_unit_with_nowhere_to_withdraw_is_destroyed():
    field, enemy, tanks = town(markers={THEIRS: "israeli"}, sea_lake=ring(THEIRS, but=[OURS]))
    hit(start(field), tanks)
    assert (enemy.place, tanks.hex) == ("dead", OURS)


@pytest.mark.rule("BCS 6.1b")
@pytest.mark.parametrize(("kind", "stays"), [("urban", True), ("city", False)])
def test_nobody_retreats_from_an_urban_hex(kind, stays):
    field, enemy, tanks = town(kind=kind, defender=SYRIAN_TANKS)
    start(field).engage(tanks, THEIRS, 12)
    assert (enemy.hex == THEIRS, enemy.steps) == (stays, 1 if stays else 2)


@pytest.mark.rule("BCS 6.1b")
@pytest.mark.parametrize(("urban", "advances"), [(OURS, False), ("20.20", True)])
def test_nobody_advances_out_of_one(urban, advances):
    field, enemy, _ = town(urban)
    infantry = field.unit(ISRAELI_INFANTRY, OURS)
    start(field).attack(infantry, THEIRS, 12)
    assert enemy.hex != THEIRS
    assert (infantry.hex == THEIRS) == advances


@pytest.mark.rule("BCS 6.1b")
def test_nobody_advances_into_one_that_the_enemy_has_withdrawn_from():
    field, enemy, _ = town(markers={THEIRS: "israeli"})
    infantry = field.unit(ISRAELI_INFANTRY, OURS)
    start(field).attack(infantry, THEIRS, 9)
    field.accept("withdrawal")
    assert enemy.hex != THEIRS
    assert infantry.hex == OURS


@pytest.mark.rule("BCS 6.1b")
@pytest.mark.parametrize("kind", ["urban", "city"])
def test_it_takes_any_number_of_attacks_and_suppressions_but_one_destruction(kind):
    field, _, tanks = town(kind=kind)
    first, second = field.unit(ISRAELI_INFANTRY, OURS), field.unit("il-36/13-1", "31.20")
    start(field, arty=4).roll(1, 1)
    field.do("attack", first, THEIRS)
    field.do("alone")
    field.do("suppress")
    assert bool(field.offered("barrage", tanks)) == (kind == "urban")
    assert bool(field.offered("attack", second)) == (kind == "urban")
    if kind == "urban":
        field.roll(1)
        field.do("barrage", tanks)
        assert not field.offered("barrage")
        field.do("attack", second)
        field.accept("assist")
        assert field.verbs() == {"suppress", "no_barrage"}


@pytest.mark.rule("BCS 6.1b")
@pytest.mark.parametrize(
    ("kind", "units", "drm"), [("urban", 1, 2), ("urban", 2, 0), ("city", 1, 0)]
)
def test_a_lone_defender_gives_the_attacker_two(kind, units, drm):
    field, _, _ = town(kind=kind)
    if units == 2:
        field.unit("sy-7/241-68", THEIRS)
    infantry = field.unit(ISRAELI_INFANTRY, OURS)
    assert start(field).attack(infantry, THEIRS, 2).get("BCS 6.1b", 0) == drm


@pytest.mark.rule("BCS 6.1c")
@pytest.mark.parametrize(
    ("before", "after"), [(None, "arab"), ("arab", "israeli"), ("israeli", None)]
)
def test_a_hex_emptied_by_fire_must_be_claimed_and_shifts_one_level(before, after):
    field, _, tanks = town(markers={THEIRS: before} if before else {}, steps=1)
    field.unit("sy-7/241-68", "30.18")
    infantry = field.unit(ISRAELI_INFANTRY, "31.20")
    start(field)
    infantry.effort.finished = True
    hit(field, tanks)
    assert (field.verbs(), pieces_offered(field, "claim")) == ({"claim"}, ids(tanks, infantry))
    field.do("claim", infantry)
    assert (field.verbs(), infantry.hex) == ({"claim", "done"}, THEIRS)
    field.do("done")
    assert (tanks.hex, field.front.partial_control.get(THEIRS)) == (OURS, after)


@pytest.mark.rule("BCS 6.1b", "BCS 6.1c")
@pytest.mark.parametrize("markers", [{}, {OURS: "arab"}])
def test_an_attack_that_kills_the_defender_brings_a_claim_and_no_advance_or_other_change(markers):
    field, _, _ = town(THEIRS, *markers, markers=markers, steps=1)
    field.unit("sy-7/241-68", "30.21")
    infantry = field.unit(ISRAELI_INFANTRY, OURS)
    start(field).attack(infantry, THEIRS, 12)
    assert (field.decision.topic, infantry.hex) == ("urban_claim", OURS)
    assert field.front.partial_control == markers


@pytest.mark.rule("BCS 6.1c", "BCS 3.3a")
@pytest.mark.parametrize(("objective", "hex"), [(THEIRS, THEIRS), ("30.18", OURS)])
def test_claiming_a_victory_hex_takes_an_obj_in_it(objective, hex):
    field, _, tanks = town(steps=1)
    field.front.control[THEIRS] = "arab"
    field.take_trains_off(field.israeli)
    hit(field.activities("il-36", objectives=[objective]), tanks)
    assert tanks.hex == hex


@pytest.mark.rule("BCS 6.1c")
@pytest.mark.parametrize(("face", "kept"), [("deployed", True), ("move", False)])
def test_a_marker_needs_an_enemy_beside_it_with_an_av_or_an_arrow(face, kept):
    field, enemy, _ = town(OURS, markers={OURS: "arab"})
    enemy.face = face
    start(field).do("finish")
    assert bool(field.front.partial_control) == kept


@pytest.mark.rule("BCS 6.1c")
def test_an_abandoned_marker_lasts_until_another_formation_activates():
    field, _, tanks = town(OURS, markers={OURS: "arab"})
    field.activities("il-36").move(tanks, "30.21")
    field.go_again()
    field.snafu()
    field.accept("objective")
    assert field.front.partial_control == {OURS: "arab"}
    field.roll(6)
    field.do("finish")
    assert field.front.partial_control == {}


@pytest.mark.rule("BCS 6.1d")
def test_two_losses_to_the_barrage_and_one_to_the_attack_are_three_changes_made_afterwards():
    field, enemy, _ = town()
    infantry = field.unit(ISRAELI_INFANTRY, OURS)
    start(field).roll(6, 6, 2, 3)
    field.do("attack", infantry, THEIRS)
    field.do("alone")
    field.do("destroy", word="2+0")
    assert 7 <= 5 + field.last_drm() <= 10, "a Situational Retreat"
    assert (enemy.steps, field.decision.topic) == (3, "withdrawal")


@pytest.mark.rule("BCS 6.1d")
def test_the_attackers_losses_change_nothing():
    field, _, _ = town(THEIRS, OURS, markers={OURS: "israeli"})
    infantry = field.unit(ISRAELI_INFANTRY, OURS)
    start(field).attack(infantry, THEIRS, 2)
    assert infantry.steps < 6
    assert field.front.partial_control == {OURS: "israeli"}


@pytest.mark.rule("BCS 6.1e")
@pytest.mark.parametrize(
    ("choice", "markers"), [(OURS, {OURS: "israeli"}), (THEIRS, {OURS: "arab", THEIRS: "arab"})]
)
def test_the_active_player_gains_in_the_targets_hex_or_the_firers(choice, markers):
    field, _, tanks = town(THEIRS, OURS, markers={OURS: "arab"})
    hit(start(field), tanks)
    assert (field.decision.side, field.hexes("control")) == ("israeli", {OURS, THEIRS})
    field.do("control", hex=choice)
    assert field.front.partial_control == markers


@pytest.mark.rule("BCS 6.1e")
def test_a_loss_inflicted_on_open_ground_helps_the_firers_own_hex():
    field, _, tanks = town(OURS, markers={OURS: "israeli"})
    hit(start(field), tanks)
    assert field.front.partial_control == {}


@pytest.mark.rule("BCS 6.1e")
def test_the_assists_hex_gains_nothing():
    field, _, _ = town(THEIRS, "31.20", markers={"31.20": "arab"})
    infantry, assist = field.unit(ISRAELI_INFANTRY, OURS), field.unit("il-36/13-1", "31.20")
    start(field).attack(infantry, THEIRS, 4, assist=assist)
    assert field.front.partial_control == {"31.20": "arab", THEIRS: "arab"}
