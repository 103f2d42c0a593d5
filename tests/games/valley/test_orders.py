"""The optional Orders."""

import pytest

from sinaiwar.engine.actions import StandingOrder
from sinaiwar.games.valley.state import Order, Task
from tests.games.valley.battlefields import begin_turn
from tests.games.valley.bench import Bench, two_dice
from tests.games.valley.field import ISRAELI_TANKS, SYRIAN_INFANTRY, Field, column, row

WRITING = Task("orders", "israeli", "golan")
LOOP = [("secondary", row(26, 26, 29) + column(29, 25, 22) + row(22, 28, 26))]
"""A longer way from 26.26 to 26.22."""


def ordered(order=None, **features):
    field = Field(options=["orders"], **features)
    field.israeli.order = order or Order()
    return field, field.hq(field.israeli)


def march(first, last):
    return Order(tuple(column(26, first, last)))


def write(field, *verbs):
    for verb in verbs:
        field.do(verb, field.hq(field.israeli))
    return field.israeli.order


def plot(field, *hexes):
    hq = field.hq(field.israeli)
    for hex in hexes[:-1]:
        field.do("via", hq, hex)
    field.do("goal", hq, hexes[-1])


def topics_of_the_first_morning(*options):
    bench = Bench("iraqi-intervention", keep=True, options=options)
    bench.roll(1, *two_dice(7))
    begin_turn(bench)
    topics = []
    while (decision := bench.decision).topic != "activate":
        topics.append((decision.topic, decision.side))
        bench.game.choose((bench.offered("idle") or decision.options)[0])
    return topics


@pytest.mark.rule("VoT 1.2h", "BCS 2.4a")
def test_both_sides_write_them_last_thing_before_the_activations():
    usual = topics_of_the_first_morning()
    assert ("tasking", "israeli") in usual
    assert topics_of_the_first_morning("orders") == [
        *usual,
        ("orders", "israeli"),
        ("orders", "arab"),
    ]


@pytest.mark.rule("BCS 2.4a", "BCS 2.4e")
def test_a_formation_has_one_order_except_that_it_may_dig_in_and_rest_together():
    field, _ = ordered(day=8)
    field.run(WRITING)
    assert write(field, "defend", "rest") == Order(defend=True, recover=True)
    write(field, "march")
    plot(field, "26.26")
    assert field.israeli.order == march(28, 26)
    assert write(field, "rest") == Order(recover=True)
    assert write(field, "no_orders") == Order()


@pytest.mark.rule("BCS 2.4a")
def test_the_enemy_learns_an_order_only_when_the_formation_activates():
    views = []
    for verb in ("defend", "rest"):
        field, _ = ordered()
        write(field.run(WRITING), verb)
        views.append(field.game.view("arab"))
    assert views[0] == views[1]

    field.front.to_act = "israeli"
    field.run(Task("activations", front="golan"))
    assert field.game.view("arab").state.formations["il-36"].order == Order(recover=True)
    assert field.game.view("israeli").state.formations["sy-7"].order is None


def test_an_order_can_be_undone_and_no_standing_order_writes_one():
    field, _ = ordered()
    write(field.run(WRITING), "march")
    plot(field, "26.20")
    assert field.game.undo()
    assert field.game.undo()
    field.game.give_order(StandingOrder("israeli", "orders", "done"))
    assert field.decision.topic == "orders"
    assert field.game.view().state.formations["il-36"].order == Order()


@pytest.mark.rule("BCS 2.4b")
def test_the_route_is_the_quickest_way_through_the_waypoints():
    field, _ = ordered(roads=LOOP)
    write(field.run(WRITING), "march")
    plot(field, "26.20")
    assert field.israeli.order == march(28, 20)
    write(field, "march")
    plot(field, "29.24", "26.20")
    assert field.israeli.order.route == ("26.28", "26.27", *LOOP[0][1], "26.21", "26.20")


@pytest.mark.rule("BCS 2.4b", "BCS 2.4g")
def test_the_hq_goes_along_its_route_as_far_as_it_likes_but_not_back_or_past_the_end():
    field, hq = ordered(march(28, 24), roads=LOOP)
    field.activities("il-36")
    assert set(field.reach(hq)) - {"26.28"} == set(column(26, 27, 24))
    field.move(hq, "26.27", "26.26")
    assert field.steps(hq) == {"26.25"}
    assert field.why_not(hq, "27.26") == "BCS 2.4b"
    assert field.offered("finish")


@pytest.mark.rule("BCS 2.4b")
@pytest.mark.parametrize("options", [["orders"], []])
def test_an_hq_whose_route_runs_into_the_enemy_stops_short_and_makes_no_detour(options):
    field = Field(options=options, roads=LOOP)
    field.israeli.order, hq = march(28, 20), field.hq(field.israeli)
    field.unit(SYRIAN_INFANTRY, "26.24")
    field.activities("il-36")
    assert "26.26" in field.reach(hq)
    assert ("26.20" in field.reach(hq)) == (not options)


@pytest.mark.rule("BCS 2.4c")
def test_with_no_orders_the_hq_may_only_retreat_and_its_units_are_free():
    field, hq = ordered()
    tanks = field.unit(ISRAELI_TANKS, "26.24")
    field.activities("il-36")
    assert field.verbs(hq) == {"withdraw"}
    assert field.why_not(hq, "26.27") == "BCS 2.4c"
    assert field.steps(tanks) == field.around("26.24")


@pytest.mark.rule("BCS 2.4d")
@pytest.mark.parametrize("defend", [True, False])
def test_prepared_defense_comes_by_order_alone_and_cannot_be_declined(defend):
    field, _ = ordered(Order(defend=defend))
    field.activate("il-36")
    assert (field.israeli.prepared_defense, field.verbs()) == (defend, {"roll"})


@pytest.mark.rule("BCS 2.4d", "BCS 1.7b")
def test_a_formation_whose_order_has_changed_leaves_prepared_defense_only_in_preparation():
    field, _ = ordered()
    field.israeli.prepared_defense = True
    assert field.activate("il-36").offered("leave_defense")
    field.snafu()
    field.accept("objective")
    assert not field.offered("leave_defense")


@pytest.mark.rule("BCS 2.4d")
@pytest.mark.parametrize(("day", "verbs"), [(6, {"rest"}), (7, {"rest", "march", "defend"})])
def test_one_set_up_in_prepared_defense_keeps_it_for_the_first_turn(day, verbs):
    field, hq = ordered(Order(defend=True), day=day)
    field.israeli.prepared_defense = True
    assert field.run(WRITING).verbs(hq) - {"no_orders"} == verbs
    assert bool(field.offered("no_orders")) == (day == 7)


@pytest.mark.rule("BCS 2.4d")
def test_formations_set_up_in_prepared_defense_start_with_that_order():
    formations = Bench("aryeh-dov", keep=True, options=["orders"]).state.formations.values()
    assert {(f.prepared_defense, f.order.defend) for f in formations} == {
        (True, True),
        (False, False),
    }


@pytest.mark.rule("BCS 2.4d", "BCS 2.4e")
def test_losing_prepared_defense_cancels_both_it_and_the_rest_ordered_with_it():
    field, _ = ordered(Order(defend=True, recover=True))
    field.israeli.prepared_defense = True
    infantry, field.hq(field.arab).hex = field.unit(SYRIAN_INFANTRY, "26.27"), "33.25"
    field.activities("sy-7").move(infantry, "26.28")
    field.accept("hq_retreat")
    assert field.israeli.order == Order()


@pytest.mark.rule("BCS 4.8d")
@pytest.mark.parametrize("defend", [True, False])
def test_the_order_and_not_the_marker_forbids_the_hq_to_retreat(defend):
    field, hq = ordered(Order(defend=defend))
    field.israeli.prepared_defense = True
    assert bool(field.activities("il-36").offered("withdraw", hq)) == (not defend)
    if not defend:
        field.do("withdraw", hq)
        field.accept("hq_retreat", "retreat")
        assert field.state.activation.hq_retreated


@pytest.mark.rule("BCS 2.4e")
def test_a_formation_ordered_to_rest_must_and_may_dig_in_first():
    field, _ = ordered(Order(defend=True, recover=True))
    field.israeli.fatigue = 2
    assert field.activate("il-36").verbs() == {"recover"}
    field.do("recover")
    assert (field.israeli.fatigue, field.israeli.prepared_defense) == (1, True)


@pytest.mark.rule("BCS 2.4e", "BCS 3.7d")
@pytest.mark.parametrize(("options", "topic"), [(["orders"], "activities"), ([], "failure_flip")])
def test_there_is_no_failure_flip(options, topic):
    field = Field(options=options)
    field.israeli.fatigue = 3
    field.activate("il-36").snafu(2)
    assert field.decision.topic == topic


@pytest.mark.rule("BCS 2.4f")
def test_an_order_stands_from_turn_to_turn_and_the_hq_goes_on_from_where_it_halted():
    field, hq = ordered(march(28, 20))
    hq.hex = "26.25"
    field.run(Task("turn_end"))
    field.run(WRITING).do("done")
    field.activities("il-36")
    assert set(field.reach(hq)) - {"26.25"} == set(column(26, 24, 20))
    assert not field.offered("reroute")


@pytest.mark.rule("BCS 2.4f")
def test_a_formation_whose_msr_is_cut_may_take_a_new_move_order():
    field, hq = ordered(march(28, 20))
    infantry = field.unit(SYRIAN_INFANTRY, "28.31")
    field.hq(field.arab).hex = "33.25"
    field.activities("sy-7")
    assert not field.israeli.may_reroute
    field.move(infantry, "27.31")
    field.reactivate(field.israeli).do("reroute")
    plot(field, "26.29")
    field.snafu()
    field.accept("objective")
    assert field.steps(hq) == {"26.29"}


@pytest.mark.rule("BCS 2.4f")
def test_an_hq_that_crosses_open_country_has_not_had_its_msr_cut():
    field, hq = ordered(Order(("26.28", "27.28", "27.27", "26.26")))
    field.activities("il-36").move(hq, "27.28")
    assert not field.offered("reroute")


@pytest.mark.rule("BCS 2.4g")
def test_a_march_obj_goes_in_any_road_hex_and_makes_no_zone_and_no_fatigue():
    field, hq = ordered()
    tanks = field.unit(ISRAELI_TANKS, "26.21")
    field.unit(SYRIAN_INFANTRY, "26.20")
    write(field.run(WRITING), "march")
    roads = {*column(26, 35, 10), *column(33, 1, 30)}
    assert field.hexes("goal") == roads - {hq.hex}
    plot(field, "26.20")

    field.front.to_act = "israeli"
    field.run(Task("activations", front="golan")).snafu()
    field.accept("objective")
    assert "Its Order: HQ Move to 26.20 [BCS 2.4g]" in field.log
    assert not field.offered("fire", tanks)
    field.do("finish")  # with no die loaded
    assert field.decision.topic == "second"


def on_the_march(last, hex, **fields):
    """7 Div, whose Command Radius is 12, is ordered down its road from 33.15."""
    field = Field(options=["orders"], roads=[("secondary", column(33, 30, 35))])
    field.arab.order = Order(tuple(column(33, 15, last)))
    tanks = field.unit("sy-7/i-78", hex, face="move", **fields)
    field.open_activities(field.arab)
    return field, tanks


@pytest.mark.rule("BCS 2.4h")
@pytest.mark.parametrize(("last", "bound"), [(27, False), (28, True)])
def test_beyond_the_radius_units_on_a_long_march_keep_within_two_hexes_of_it(last, bound):
    field, tanks = on_the_march(last, "36.26")
    assert field.distance("33.15", "36.26") == 13
    lane = {hex for at in column(33, 15, last) for hex in field.within(at, 2)}
    assert field.steps(tanks)
    assert (field.steps(tanks) <= lane) == bound


@pytest.mark.rule("BCS 2.4h")
@pytest.mark.parametrize(
    ("hex", "fields"), [("38.20", {}), ("36.26", {"catching_up": True})], ids=["near", "new"]
)
def test_units_in_the_starting_radius_and_reinforcements_move_freely(hex, fields):
    field, tanks = on_the_march(28, hex, **fields)
    assert any(field.distance(to, f"33.{to[-2:]}") > 2 for to in field.steps(tanks))


@pytest.mark.rule("BCS 2.4h")
@pytest.mark.parametrize(("way", "free"), [("33.29", True), ("34.29", False)])
def test_a_unit_that_has_reached_the_march_obj_may_go_on_anywhere(way, free):
    field, tanks = on_the_march(29, "33.28")
    field.go(field.hq(field.arab), "33.22")
    field.move(tanks, *["34.28"] * (not free), way, *["34.29"] * free, "35.29")
    assert ("36.29" in field.steps(tanks)) == free


@pytest.mark.rule("BCS 2.4h")
def test_the_route_is_extended_to_the_combat_trains():
    field, _ = on_the_march(28, "33.20")
    assert set(field.state.activation.march_route) == set(column(33, 8, 28))


@pytest.mark.rule("VoT 2.4", "BCS 2.4c")
@pytest.mark.parametrize("last", [30, 33])
def test_an_hq_is_airlifted_only_along_its_route(last):
    field, _ = ordered()
    field.front.air_level, field.state.airlift_points = "israeli1", 1
    field.formation("il-317", "26.30", order=march(30, last))
    assert bool(field.activities("il-36").offered("airlift")) == (last == 33)
    if last == 33:
        field.do("airlift")
        assert field.hexes("place") == set(column(26, 31, 33))
