"""Moving, flipping, Traffic and stacking."""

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


@pytest.mark.rule("BCS 4.0", "BCS 3.4a", "BCS 2.5b")
def test_only_the_active_formation_acts_even_in_a_shared_hex():
    field = Field()
    field.formation("sy-9", "33.14", "33.07")
    ours = field.unit(SYRIAN_TANKS, "30.19")
    field.unit("sy-9/211-43", "30.19")
    field.unit(ISRAELI_TANKS, "30.21")
    field.activities("sy-7")
    acting = {option.piece for option in field.decision.options if option.verb != "top"}
    assert acting == {None, ours.id, "sy-7/hq", "sy-7/trains"}
    assert [option.piece for option in field.offered("top")] == ["sy-9/211-43-arm-bn"]
    assert field.offered("finish"), "nothing has to move"


@pytest.mark.rule("BCS 4.0a")
def test_each_unit_has_its_own_allowance_and_spends_it_hex_by_hex():
    field = Field()
    first, second = field.unit(SYRIAN_INFANTRY, "30.15"), field.unit("sy-7/241-68", "30.15")
    field.activities("sy-7")
    assert field.steps(first) == field.around("30.15")
    field.move(first, "30.16")
    field.move(second, "30.16", "30.17", "30.18", "30.19")
    assert not field.steps(second)


@pytest.mark.rule("BCS 4.0a")
def test_no_unit_enters_the_hex_of_an_enemy_combat_unit():
    field = Field()
    tanks = field.unit(SYRIAN_TANKS, "30.19")
    field.unit("il-golan/102-fort", "30.20")
    assert field.activities("sy-7").steps(tanks) == field.around("30.19") - {"30.20"}


@pytest.mark.rule("BCS 4.0b", "BCS 1.1c")
def test_a_flip_is_free_and_brings_the_other_sides_values():
    field = Field()
    tanks = field.unit(SYRIAN_TANKS, "30.16")
    field.unit(ISRAELI_TANKS, "30.18")
    field.activities("sy-7")
    assert field.offered("engage", tanks)
    assert "30.13" not in field.reach(tanks)
    field.do("flip", tanks)
    assert not field.offered("engage", tanks), "its Move-side has a range of 1"
    assert field.reach(tanks)["30.13"] == "6"
    assert spent(tanks) == 0


@pytest.mark.rule("BCS 4.0b")
@pytest.mark.parametrize("first", ["flip", "move", "engage"])
def test_a_unit_flips_once_and_before_anything_else(first):
    field = Field()
    tanks = field.unit(SYRIAN_TANKS, "30.16")
    field.unit("il-210/95-4", "30.18", formation="il-36")
    field.activities("sy-7").throw(2)
    assert field.offered("flip", tanks)
    field.do(first, tanks, "30.15" if first == "move" else None)
    assert not field.offered("flip", tanks)


def test_no_unit_flips_to_a_side_that_could_not_be_in_its_hex():
    field = Field(terrain={"mountain": ["33.16", "32.15"]})
    on_road, off_road = field.unit(SYRIAN_INFANTRY, "33.16"), field.unit("sy-7/241-68", "32.15")
    field.activities("sy-7")
    assert field.offered("flip", on_road)
    assert not field.offered("flip", off_road)


@pytest.mark.rule("BCS 4.0c", "BCS 3.2k")
def test_a_halved_allowance_keeps_its_fraction():
    field = Field()
    tanks = field.unit("il-210/57-679", "26.25", formation="il-36")  # MA 3
    field.activities("il-36", snafu="partial")
    assert field.reach(tanks)["26.22"] == "1½"
    assert "26.21" not in field.reach(tanks)


@pytest.mark.rule("BCS 4.0d", "BCS 3.4e")
def test_traffic_stops_whoever_is_in_its_hex_or_enters_it_at_no_cost():
    field = Field()
    inside, comer = field.unit(SYRIAN_TANKS, "30.19"), field.unit(SYRIAN_INFANTRY, "30.18")
    field.unit("il-36/75-7", "30.22")
    field.activities("sy-7").state.activation.traffic = ["30.19"]
    assert not field.verbs(inside) & {"move", "withdraw"}
    field.move(comer, "30.19")
    assert spent(comer) == 1
    assert not field.steps(comer)


@pytest.mark.rule("BCS 4.0d", "BCS 4.2b")
def test_nothing_more_enters_a_full_hex_with_traffic():
    field = Field()
    field.unit(SYRIAN_TANKS, "30.19")
    field.unit("sy-7/ii-78", "30.19")
    comer = field.unit(SYRIAN_INFANTRY, "30.18")
    field.activities("sy-7").state.activation.traffic = ["30.19"]
    assert field.steps(comer) == field.around("30.18") - {"30.19"}


@pytest.mark.rule("BCS 4.2", "BCS 4.2b", "BCS 1.6c")
def test_a_third_combat_unit_may_join_a_stack_but_then_none_of_them_fights():
    field = Field()
    field.unit(SYRIAN_SUPPORT)
    field.trains(field.arab).hex = "33.15"
    tanks, infantry = field.unit(SYRIAN_TANKS, "33.15"), field.unit(SYRIAN_INFANTRY, "33.15")
    third, beside = field.unit("sy-7/241-68", "33.14"), field.unit("sy-7/282-68", "32.15")
    field.unit("il-golan/102-fort", "33.16")
    field.activities("sy-7", objectives=["33.16"], arty=0)
    assert {"fire", "shock"} <= field.verbs(tanks), "the HQ, Trains and Support do not count"
    assert field.offered("attack", infantry)

    field.move(third, "33.15")

    assert not field.verbs(tanks) & {"fire", "shock"}
    assert {option.piece for option in field.offered("attack")} == {beside.id}
    field.throw(2)
    field.do("attack", beside)
    assert not field.offered("assist")


@pytest.mark.rule("BCS 4.2c")
@pytest.mark.parametrize(("defenders", "modifier"), [(2, None), (3, 2)])
def test_an_over_stacked_hex_defends_at_a_penalty(defenders, modifier):
    field = Field()
    attacker = field.unit(ISRAELI_INFANTRY, "30.20")
    for id in ("151-68", "241-68", "282-68")[:defenders]:
        field.unit(f"sy-7/{id}", "30.19")
    field.activities("il-36", objectives=["30.19"])
    assert field.attack(attacker, "30.19", 2).get("BCS 4.2c") == modifier


def seen_in(field, hex):
    pieces = field.game.known_to("israeli").pieces.values()
    return [piece.id for piece in pieces if piece.hex == hex and not piece.hidden]


@pytest.mark.rule("BCS 4.2a")
def test_the_longest_range_lies_on_top_then_the_greatest_av():
    field = Field()
    field.unit("sy-7/i-assad", "30.19", face="move")  # AV 7, range 1
    long = field.invent("sy-7", "long", "30.19", move={"av": 2, "av_type": "red", "range": 2})
    field.unit(SYRIAN_TANKS, "30.17")  # AV 7, range 2
    strong = field.unit("sy-7/at", "30.17")  # AV 9, range 2
    field.activities("sy-7")
    assert (seen_in(field, "30.19"), seen_in(field, "30.17")) == ([long.id], [strong.id])
    assert not field.offered("top")


@pytest.mark.rule("BCS 4.2a")
def test_among_equals_the_owner_picks_the_top_unit():
    field = Field()
    field.unit(SYRIAN_TANKS, "30.19")
    lower = field.unit("sy-7/ii-78", "30.19")
    field.activities("sy-7").do("top", lower)
    assert seen_in(field, "30.19") == [lower.id]
