"""Screening."""

import pytest

from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_SUPPORT,
    SYRIAN_TANKS,
    Field,
    spent,
)


def facing_a_screen(id, face, hex, **features):
    """A Syrian unit is active, and an Israeli Screen stands in 30.20."""
    field = Field(**features)
    screen, unit = field.scouts(field.israeli, "30.20", screen=True), field.unit(id, hex, face=face)
    field.activities("sy-7", objectives=["30.20"])
    return field, unit, screen


def step(field, unit, hex):
    field.move(unit, hex)
    field.accept("lift_screen")


@pytest.mark.rule("BCS 4.6", "BCS 1.1f")
@pytest.mark.parametrize(
    ("kind", "snafu", "allowed"),
    [("initial", "full", True), ("initial", "fail", True), ("second", "full", False)],
)
def test_a_move_side_recon_unit_may_screen_in_any_initial_activation(kind, snafu, allowed):
    field = Field()
    scouts = field.scouts(field.israeli, "30.20")
    field.scouts(field.israeli, "30.22", face="deployed")
    field.unit(ISRAELI_TANKS, "30.24", face="move")
    field.activities("il-36", kind=kind, snafu=snafu)
    assert [option.piece for option in field.offered("screen")] == [scouts.id] * allowed


@pytest.mark.rule("BCS 4.6", "BCS 2.5")
def test_the_owner_may_lift_a_screen_in_the_enemys_activation():
    field, tanks, screen = facing_a_screen(SYRIAN_TANKS, "move", "30.16")
    field.move(tanks, "30.17")
    assert field.decision.side == "israeli"
    field.do("lift")
    assert not screen.screen
    field.move(tanks, "30.17")
    assert spent(tanks) == 2
    assert field.overlay("Enemy ZOCs") == field.around("30.20")


@pytest.mark.rule("BCS 4.6")
def test_the_owner_may_lift_a_screen_while_another_of_his_formations_acts():
    field = Field()
    field.formation("il-210", "26.30", "26.35")
    screen = field.scouts(field.israeli, "30.20", screen=True)
    assert field.activities("il-210").verbs(screen) == {"screen"}
    field.do("screen", screen)
    assert not screen.screen


@pytest.mark.rule("BCS 4.6a")
def test_a_screen_may_move_recon_and_spot_but_not_fight_or_jump():
    field = Field()
    screen = field.scouts(field.israeli, "33.16", screen=True)
    field.hq(field.israeli).hex = "26.20"
    field.unit(SYRIAN_INFANTRY, "33.17")
    field.unit(SYRIAN_TANKS, "34.16")
    field.activities("il-36", objectives=["33.17"])
    assert field.verbs(screen) == {"move", "recon", "barrage", "screen", "flip", "withdraw"}
    field.do("screen", screen)
    assert {"attack", "shock", "fire", "engage"} <= field.verbs(screen)


@pytest.mark.rule("BCS 4.6a", "BCS 4.7d")
def test_a_screen_cannot_jump():
    field = Field()
    field.hq(field.israeli).hex = "26.20"
    screen = field.scouts(field.israeli, "33.16", screen=True)
    assert field.activities("il-36").steps(screen) == field.around("33.16") - {"33.15"}


@pytest.mark.rule("BCS 4.6a")
def test_a_screen_shuns_real_av_and_is_finished_by_support():
    field = Field()
    field.unit(SYRIAN_SUPPORT)
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.unit(SYRIAN_TANKS, "30.23")
    screen = field.scouts(field.israeli, "30.21", screen=True)
    assert field.activities("il-36").steps(screen) == field.around("30.21") - {"30.22"}
    field.move(screen, "30.20")
    assert screen.effort.finished


@pytest.mark.rule("BCS 4.6a")
@pytest.mark.parametrize(("path", "still"), [(["30.21"], False), (["30.21", "30.22"], True)])
def test_a_screen_may_pass_through_a_friend_but_not_end_with_it(path, still):
    field = Field()
    screen = field.scouts(field.israeli, "30.20", screen=True)
    field.unit(ISRAELI_INFANTRY, "30.21")
    field.activities("il-36").move(screen, *path)
    field.do("finish")
    assert screen.screen == still


@pytest.mark.rule("BCS 4.6a", "BCS 4.0a")
def test_only_deployed_infantry_pushes_a_screen_back():
    field, tanks, _ = facing_a_screen(SYRIAN_TANKS, "deployed", "30.19")
    assert "30.20" not in field.steps(tanks)
    field, infantry, screen = facing_a_screen(SYRIAN_INFANTRY, "deployed", "30.19")
    step(field, infantry, "30.20")
    field.accept("retreat")
    assert (infantry.hex, field.distance(screen.hex, "30.20")) == ("30.20", 3)
    assert (screen.screen, screen.steps) == (True, 3)


@pytest.mark.rule("BCS 4.6b")
def test_a_screen_can_only_be_engaged_and_slips_away_from_an_even_exchange():
    field, infantry, _ = facing_a_screen(SYRIAN_INFANTRY, "deployed", "30.19")
    assert not field.verbs(infantry) & {"attack", "barrage"}
    field, tanks, screen = facing_a_screen(SYRIAN_TANKS, "deployed", "30.19")
    assert field.verbs(tanks) & {"engage", "shock", "fire", "barrage"} == {"engage"}
    field.throw(6)  # 9 against 8
    field.do("engage", tanks)
    field.accept("lift_screen", "retreat")
    assert (tanks.steps, screen.steps, screen.screen) == (3, 3, True)
    assert field.distance(screen.hex, "30.20") == 3


@pytest.mark.rule("BCS 4.6c", "BCS 4.6d")
@pytest.mark.parametrize(("face", "costs"), [("move", [2, 5]), ("deployed", [2, 4])])
def test_move_side_units_pay_one_more_within_three_hexes_of_a_screen(face, costs):
    field, tanks, _ = facing_a_screen(SYRIAN_TANKS, face, "30.15", terrain={"mountain": ["30.19"]})
    for hex, cost in zip(["30.16", "30.17"], costs, strict=True):
        step(field, tanks, hex)
        assert spent(tanks) == cost


@pytest.mark.rule("BCS 4.6d", "BCS 1.1d")
def test_unprepared_units_stay_out_of_a_screen_zone():
    field, trucks, _ = facing_a_screen(SYRIAN_INFANTRY, "move", "30.16")
    assert field.steps(trucks) == field.around("30.16") - {"30.17"}


@pytest.mark.rule("BCS 4.6d")
def test_a_screen_on_the_road_does_not_cut_an_msr():
    field = Field()
    field.scouts(field.israeli, "33.11", screen=True)
    field.activate("sy-7").accept("lift_screen")
    assert field.snafu() == {"BCS 3.2f": 1}
