"""Movement Points and terrain, and the Hasty Attack markers that they earn."""

import pytest

from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import (
    CAIRO_ROAD,
    LATERAL,
    NIGHT,
    egyptians,
    israelis,
    points,
    steps,
)

CLASSES = ("Matkal", "Rec424", "AT252")
"""Leg, Tracked and Motorized."""


def cost(name, start, hex):
    bench = Bench()
    unit, _ = bench.stack(start, name, "Magen")
    bench.play("israeli", "movement")
    before = points(bench, unit)
    if hex not in steps(bench, unit):
        return None
    bench.move(unit, hex)
    return before - points(bench, unit)


@pytest.mark.rule("6.0", "2.2.1")
@pytest.mark.parametrize(
    ("start", "hex", "costs"),
    [
        pytest.param("1032", "1031", [1, 2, 3], id="clear"),
        pytest.param("3121", "3221", [1, 2, 2], id="trail"),
        pytest.param("3120", "3220", [2, 3, 5], id="sand"),
        pytest.param("3121", "3120", [1, 1, 1], id="road"),
        pytest.param("2209", "2309", [3, None, None], id="swamp"),
        pytest.param("4132", "4131", [4, None, None], id="mountain"),
        pytest.param("4032", "4132", [1, 1, 1], id="road in the mountains"),
        pytest.param("3632", "3633", [1, 1, 1], id="road over a wadi"),
        pytest.param("3732", "3733", [2, 4, 6], id="clear beyond a wadi"),
        pytest.param("2426", "2427", [None, None, None], id="lake"),
    ],
)
def test_each_class_pays_for_the_hex_and_the_hexside(start, hex, costs):
    assert [cost(name, start, hex) for name in CLASSES] == costs


@pytest.mark.rule("6.0", "2.2.1")
def test_the_kinds_of_unit_have_their_printed_movement_classes():
    tracked = ["commander", "il_div_hq", "eg_army_hq", "il_tank", "il_recon", "il_mech"]
    tracked += ["il_halftrack", "apc", "il_div_arty"]
    motorized = ["eg_div_arty", "il_at", "eg_at_bn", "il_motor", "eg_pmp", "il_gilowa"]
    kinds = Bench().position.roster.kinds
    assert {kinds[kind].move for kind in tracked} == {"tracked"}
    assert {kinds[kind].move for kind in (*motorized, "truck", "bus")} == {"motorized"}
    assert {kinds[kind].move for kind in ("il_para", "eg_inf_bde", "eg_commando")} == {"leg"}


@pytest.mark.rule("6.0")
def test_a_unit_never_enters_a_hex_that_it_cannot_pay_for():
    bench = Bench()
    guns = bench.unit("Art2A1", "3120")  # 12 MPs, quartered
    bench.play("arab", "movement")
    assert steps(bench, guns) == {"3119", "3121"}


@pytest.mark.rule("6.0")
def test_a_stack_goes_no_further_than_its_slowest_unit_and_the_rest_may_go_on():
    bench = israelis()
    tank, infantry = bench.stack("3121", "T9", "P890")
    bench.play("israeli", "movement").lead(tank, infantry)
    for hex in LATERAL[1:7]:
        bench.do("move", hex=hex)
    assert not bench.offered("move")
    if bench.decision.topic == "moving":
        bench.do("done")
    assert (points(bench, tank), points(bench, infantry)) == (9, 0)


@pytest.mark.rule("6.0")
def test_unused_points_are_not_saved():
    bench = israelis()
    tank = bench.unit("T9", "3121")
    bench.play("israeli", "movement", "movement").move(tank, "3120")
    bench.do("done")
    assert points(bench, tank) == 15


@pytest.mark.rule("9.1.1")
@pytest.mark.parametrize(("spent", "hasty"), [(7, False), (8, True)])
def test_c15_more_than_half_the_allowance_into_a_zoc_is_hasty(spent, hasty):
    bench = israelis()
    bench.unit("Inf16", LATERAL[spent + 1])
    tank = bench.unit("T9", "3121")
    bench.play("israeli", "movement").move(tank, *LATERAL[1 : spent + 1])
    assert tank.hasty == hasty


@pytest.mark.rule("9.1.1")
def test_tanks_that_stop_short_of_a_zoc_are_not_hasty():
    bench = israelis()
    tank = bench.unit("T9", "3121")
    bench.play("israeli", "movement").move(tank, *LATERAL[1:])
    assert not tank.hasty


@pytest.mark.rule("9.1.1")
@pytest.mark.parametrize(
    ("turn", "spent", "hasty"), [(3, 4, True), (NIGHT, 4, False), (3, 3, False)]
)
def test_c16_infantry_that_marches_by_day_is_marked_anywhere(turn, spent, hasty):
    bench = egyptians(turn=turn)
    brigade = bench.unit("AinJalut", CAIRO_ROAD[0])
    bench.play("arab", "movement").move(brigade, *CAIRO_ROAD[1 : spent + 1])
    assert brigade.hasty == hasty


@pytest.mark.rule("9.1.1")
def test_a_move_of_one_hex_is_not_hasty_whatever_it_costs():
    bench = israelis()
    bench.unit("Inf16", "3320")
    infantry = bench.unit("I68", "3119")
    bench.state.pieces["HQ-252"].hex = "4624"  # out of reach, so it has 8 MPs
    bench.play("israeli", "movement").move(infantry, "3220")
    assert infantry.effort.spent == 5 and not infantry.hasty


@pytest.mark.rule("9.1.1")
@pytest.mark.parametrize(("name", "hasty"), [("Tank15", True), ("eg_tank_bn2", False)])
def test_one_hex_over_a_bridge_can_be_hasty(name, hasty):
    bench = egyptians()
    bench.bridge("PMP1", "2112", "2212")
    bench.unit("T9", "2312")
    unit = bench.unit(name, "2112")
    bench.play("arab", "movement").move(unit, "2212")
    assert unit.hasty == hasty


@pytest.mark.rule("9.1.1")
def test_the_marker_lasts_until_the_owners_next_movement_phase():
    bench = israelis()
    infantry = bench.unit("P890", "3121", hasty=True)
    bench.play("arab", "movement")
    assert infantry.hasty
    bench.play("israeli", "movement")
    assert not infantry.hasty
