"""Planned Fatigue."""

import pytest

from sinaiwar.games.valley.state import FRESH, Order, Task
from tests.games.valley.battlefields import gun
from tests.games.valley.bench import Bench
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    Field,
    column,
    row,
    spent,
)

NEAR, FAR = "26.13", "26.12"
"""15 and 16 hexes from the HQ of 36 Div."""


def planned(fatigue=0, *more):
    field = Field(options=["planned-fatigue", *more])
    field.israeli.fatigue = fatigue
    field.unit(SYRIAN_INFANTRY, NEAR)
    field.unit("sy-7/241-68", FAR)
    return field


def at_objectives(field, dice=12):
    field.activate("il-36").snafu(dice)
    return field


@pytest.mark.rule("BCS 6.4", "BCS 6.4a")
@pytest.mark.parametrize(
    ("fatigue", "drm", "usual"), [(FRESH, 1, 1), (0, 0, 0), (1, 0, -1), (3, 0, -3), (4, -1, -4)]
)
def test_only_fresh_and_fatigue_four_bear_on_snafu(fatigue, drm, usual):
    for options, expected in ((["planned-fatigue"], drm), ([], usual)):
        field = Field(options=options)
        field.israeli.fatigue = fatigue
        modifiers = field.activate("il-36", "second").snafu()
        assert sum(modifiers.values()) - modifiers["BCS 3.2f"] == expected


@pytest.mark.rule("BCS 6.4", "BCS 6.4b")
def test_fighting_calls_for_no_fatigue_roll():
    field = planned()
    infantry = field.unit(ISRAELI_INFANTRY, "26.14")
    field.activities("il-36", objectives=[NEAR]).attack(infantry, NEAR, 2)
    field.do("finish")
    assert (field.decision.topic, field.israeli.fatigue) == ("second", 0)


@pytest.mark.rule("BCS 6.4d")
@pytest.mark.parametrize(("dice", "result", "price"), [(12, "full", 1), (4, "partial", 2)])
def test_only_a_full_result_brings_a_free_obj(dice, result, price):
    field = at_objectives(planned(), dice)
    field.do("objective", hex=NEAR)
    field.do("objective", hex=NEAR)
    assert (field.state.activation.snafu, field.israeli.fatigue) == (result, price)


@pytest.mark.rule("BCS 6.4b")
@pytest.mark.parametrize(
    ("hexes", "price"),
    [([NEAR], 0), ([FAR], 1), ([NEAR, FAR], 1), ([FAR, NEAR], 1), ([FAR] * 2, 2)],
)
def test_an_extra_or_distant_obj_costs_a_level_and_one_that_is_both_no_more(hexes, price):
    field = at_objectives(planned())
    for hex in hexes:
        field.do("objective", hex=hex)
    assert field.israeli.fatigue == price


@pytest.mark.rule("BCS 6.4b")
@pytest.mark.parametrize(("hex", "die", "price"), [(NEAR, 1, 0), (FAR, 1, 1), (FAR, 6, 0)])
def test_a_recon_obj_costs_only_if_it_is_distant(hex, die, price):
    field = planned()
    scouts = field.scouts(field.israeli, "26.14")
    field.activities("il-36").roll(die)
    field.do("recon", scouts, hex)
    assert field.israeli.fatigue == price


@pytest.mark.rule("BCS 6.4b", "BCS 6.4c")
def test_each_traffic_marker_cleared_costs_a_level_until_there_is_none_to_pay():
    field = planned(2)
    tanks = field.unit(ISRAELI_TANKS, "26.20")
    field.activities("il-36").state.activation.traffic = ["26.20", "26.21", "26.22"]
    assert not field.activate("il-36").steps(tanks)
    field.do("clear_traffic", word="26.20")
    assert field.steps(tanks)
    field.do("clear_traffic", word="26.21")
    assert (field.israeli.fatigue, field.offered("clear_traffic")) == (4, [])


@pytest.mark.rule("BCS 6.4b")
@pytest.mark.parametrize(("verb", "die", "gained"), [("push", 3, 1), ("push", 2, 0), ("yes", 4, 0)])
def test_a_level_buys_two_on_the_second_activation_roll(verb, die, gained):
    field = planned()
    field.activities("sy-7").do("finish")
    field.roll(die)
    field.do(verb, word="second")
    assert (field.arab.status != "done", field.arab.fatigue) == (gained, verb == "push")


@pytest.mark.rule("BCS 6.4b", "VoT 2.3")
def test_it_buys_the_same_for_extreme_tempo():
    field = planned()
    field.israeli.status, field.front.to_act = "done", "israeli"
    field.run(Task("activations", front="golan")).roll(1)
    assert field.guide().forecast(field.offered("push_tempo")[0]).summary == "100% to activate"
    field.do("push_tempo")
    assert (field.state.activation.kind, field.israeli.fatigue) == ("tempo", 1)


@pytest.mark.rule("BCS 6.4c")
def test_fatigue_four_bites_at_once():
    field = at_objectives(planned(3), 4)
    assert not field.offered("forced_march")
    field.do("objective", hex=NEAR)
    assert field.decision.topic == "activities"
    field.do("finish")
    assert field.israeli.status == "done"


@pytest.mark.rule("BCS 6.4c")
def test_the_last_level_cannot_buy_a_second_activation_that_it_would_forbid():
    field = planned(3)
    field.activities("il-36").do("finish")
    assert field.verbs() == {"yes", "no"}


@pytest.mark.rule("BCS 6.4c", "BCS 6.4f")
@pytest.mark.parametrize("orders", [[], ["orders"]])
def test_at_fatigue_four_a_formation_must_rest_whatever_its_order(orders):
    field = planned(4, *orders)
    field.israeli.order = Order(("26.28", "26.27"))
    assert not field.activate("il-36").offered("roll")
    field.do("recover")
    assert (field.israeli.fatigue, field.israeli.status) == (3, "done")


@pytest.mark.rule("BCS 6.4c")
def test_one_that_cannot_rest_activates_and_buys_nothing():
    field = planned(4)
    field.take_trains_off(field.israeli)
    at_objectives(field)
    assert NEAR in field.hexes("objective")
    assert FAR not in field.hexes("objective")


@pytest.mark.rule("BCS 6.4f")
@pytest.mark.parametrize(("before", "after"), [(2, 1), (0, 0)])
def test_a_rest_sheds_one_level_as_usual(before, after):
    field = planned(before)
    field.activate("il-36").do("recover")
    assert field.israeli.fatigue == after


@pytest.mark.rule("BCS 3.7d")
def test_there_is_no_failure_flip():
    field = planned(2)
    field.israeli.ghost = True
    at_objectives(field, 2)
    assert field.state.activation.snafu == "fail"
    assert field.decision.topic != "failure_flip"
    assert not field.offered("forced_march")


@pytest.mark.rule("BCS 6.4e", "BCS 6.4b")
@pytest.mark.parametrize(("dice", "allowance"), [(12, 12), (4, 6)])
def test_a_forced_march_triples_what_snafu_leaves_for_two_levels(dice, allowance):
    field = planned()
    tanks = field.unit(ISRAELI_TANKS, "20.27")
    at_objectives(field, dice).do("forced_march")
    assert field.israeli.fatigue == 2
    field.move(tanks, *(f"20.{27 - n}" for n in range(1, allowance // 2 + 1)))
    assert (spent(tanks), field.steps(tanks)) == (allowance, set())


@pytest.mark.rule("BCS 6.4e")
def test_a_forced_march_has_no_fighting_and_no_further_activation():
    field = planned()
    scouts, tanks = field.scouts(field.israeli, "30.22"), field.unit(ISRAELI_TANKS, "30.22")
    field.unit("sy-7/i-78", "30.20")
    field.front.forces["israeli"].air_points = 1
    at_objectives(field).do("forced_march")
    assert not field.verbs() & {"engage", "recon", "air_strike", "barrage"}
    assert "30.21" not in field.steps(scouts) | field.steps(tanks)
    field.front.to_act = "israeli"
    field.do("finish")
    assert (field.decision.side, field.israeli.status) == ("arab", "done")


@pytest.mark.rule("BCS 6.4e")
def test_a_forced_march_comes_only_in_an_initial_activation_with_no_obj():
    field = at_objectives(planned())
    field.do("objective", hex=NEAR)
    assert not field.offered("forced_march")
    field.do("done")
    field.go_again()
    field.snafu()
    assert field.verbs() == {"done", "objective"}


@pytest.mark.rule("BCS 6.4e")
@pytest.mark.parametrize("verb", ["forced_march", "done"])
def test_nobody_exits_for_victory_on_a_forced_march(verb):
    road = column(33, 1, 35) + row(35, 32, 26)
    bench = Bench("golan", plain=True, roads=[("primary", road)], options=["planned-fatigue"])
    bench.formation("sy-1", "30.35", "33.30")
    tanks = bench.invent("sy-1", "Tanks", "26.35", move=gun(6, 2))
    bench.activate("sy-1").roll(6, 6)
    bench.do("roll")
    bench.do(verb)
    assert bool(bench.offered("exit", tanks)) == (verb == "done")


def test_nothing_is_for_sale_without_the_option():
    field = Field()
    field.unit(SYRIAN_INFANTRY, FAR)
    at_objectives(field).do("objective", hex=FAR)
    assert (field.israeli.fatigue, field.verbs()) == (0, {"done", "objective"})
