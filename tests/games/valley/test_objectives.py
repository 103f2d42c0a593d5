"""OBJ markers, their zones, and Recon."""

import pytest

from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_SUPPORT,
    SYRIAN_TANKS,
    Field,
    ring,
)


@pytest.mark.rule("BCS 3.3d")
def test_an_obj_goes_on_any_enemy_unit_or_victory_hex():
    field = Field()
    field.front.control = {"20.30": "israeli", "40.10": "arab"}
    field.unit(ISRAELI_INFANTRY, "30.20")
    field.unit(SYRIAN_INFANTRY, "30.15")
    field.activate("sy-7").snafu()
    assert field.hexes("objective") == {"20.30", "40.10", "30.20", "26.28", "26.34"}
    field.do("done")
    assert not field.offered("objective")


@pytest.mark.rule("BCS 3.3", "BCS 3.3a")
@pytest.mark.parametrize("support", [True, False])
def test_everything_but_an_engagement_needs_an_obj_within_two_hexes(support):
    for objective, inside in (("30.17", True), ("30.16", False)):
        field = Field()
        if support:
            field.unit(SYRIAN_SUPPORT)
        field.unit(SYRIAN_INFANTRY, "30.19")
        dual = field.unit("il-36/75-7", "30.20")
        field.activities("il-36", objectives=[objective])
        zoned = {"attack", "barrage"} if support else {"attack", "barrage", "shock", "fire"}
        found = {option.verb for option in field.decision.options if option.hex == "30.19"}
        assert found == (zoned if inside else set()) | ({"engage"} if support else set())
        assert field.verbs(dual) >= found


@pytest.mark.rule("BCS 3.3", "BCS 3.3a")
@pytest.mark.parametrize(("objective", "open"), [("30.20", True), ("30.21", False)])
def test_an_enemy_victory_hex_needs_the_marker_in_it(objective, open):
    field = Field()
    field.front.control = {"30.20": "israeli", "30.18": "arab"}
    tanks = field.unit(SYRIAN_TANKS, "30.19")
    field.activities("sy-7", objectives=[objective])
    assert field.steps(tanks) == field.around("30.19") - (set() if open else {"30.20"})


@pytest.mark.rule("BCS 3.3")
def test_a_voluntary_retreat_takes_no_victory_hex():
    field = Field(terrain={"sea_lake": ring("30.16", 3, but=["30.19"])})
    field.front.control = {"30.19": "israeli"}
    tanks = field.unit(SYRIAN_TANKS, "30.16")
    field.activities("sy-7").do("withdraw", tanks)
    field.do("finish")
    assert (tanks.hex, field.front.control) == ("30.19", {"30.19": "israeli"})


@pytest.mark.rule("BCS 3.3b")
@pytest.mark.parametrize(("second", "modifier"), [("30.19", 1), ("31.18", None)])
def test_only_two_markers_in_one_hex_give_a_modifier(second, modifier):
    field = Field()
    field.unit(SYRIAN_TANKS, "30.19")
    field.unit(SYRIAN_INFANTRY, "31.18")
    dual = field.unit("il-36/75-7", "30.20")
    field.activate("il-36").snafu()
    field.do("objective", hex="30.19")
    field.do("objective", hex=second)
    field.engage(dual, "30.19", 4)
    assert field.modifiers().get("BCS 3.3b") == modifier
    assert field.attack(dual, "30.19", 2).get("BCS 3.3b") == modifier


def reconnoitring(**activities):
    field = Field(terrain={"hill": ["30.20"]})
    field.front.control = {"32.21": "arab", "30.24": "arab"}
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.unit("sy-7/241-68", "30.18")
    scouts, tanks = field.scouts(field.israeli, "30.21", ar=5), field.unit(ISRAELI_TANKS, "31.20")
    return field.activities("il-36", **activities), scouts, tanks


@pytest.mark.rule("BCS 3.3f", "BCS 3.3g")
def test_recon_reaches_enemies_and_victory_hexes_within_two_that_have_no_obj():
    field, scouts, tanks = reconnoitring()
    assert field.hexes("recon", scouts) == {"30.19", "32.21"}
    assert not field.offered("recon", tanks)
    field, scouts, _ = reconnoitring(objectives=["30.19"])
    assert field.hexes("recon", scouts) == {"32.21"}


@pytest.mark.rule("BCS 3.3g", "BCS 3.3c", "BCS 1.8b")
def test_a_roll_up_to_the_action_rating_places_an_extra_obj_for_the_whole_formation():
    field, scouts, tanks = reconnoitring(objectives=["30.24", "30.24"])
    field.roll(6, 5)
    field.do("recon", scouts, "30.19")
    assert not field.offered("fire", tanks)
    field.do("recon", scouts, "30.19")
    assert field.hexes("fire", tanks) == {"30.19"}
    field.roll(1)
    field.do("finish")
    assert field.israeli.fatigue == 1


@pytest.mark.rule("BCS 3.3f", "BCS 4.4b")
def test_a_stop_from_support_must_be_shot_away_before_a_recon():
    field = Field()
    field.unit(SYRIAN_SUPPORT)
    field.unit(SYRIAN_INFANTRY, "30.19")
    scouts = field.scouts(field.israeli, "30.21")
    field.activities("il-36").move(scouts, "30.20")
    assert not field.offered("recon")
    field.engage(scouts, "30.19", 8)
    assert field.hexes("recon", scouts) == {"30.19"}


@pytest.mark.rule("BCS 3.3f", "BCS 1.6c")
def test_an_over_stacked_unit_cannot_recon():
    field, scouts, _ = reconnoitring()
    field.unit(ISRAELI_INFANTRY, "30.22")
    field.unit("il-36/13-1", "30.22")
    field.move(scouts, "30.22")
    assert not field.offered("recon")
    field.move(scouts, "30.23")
    assert field.offered("recon")
