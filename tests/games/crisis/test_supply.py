"""Lines of Supply, and what going without does."""

import pytest

from sinaiwar.games.crisis.state import Bridgehead
from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import (
    combat_entry,
    commanded,
    egyptians,
    fight,
    israelis,
    points,
    supplied,
)
from tests.games.dice import two_dice


@pytest.mark.rule("4.0", "7.0")
def test_c11_an_egyptian_brigade_out_of_both_is_quartered_and_its_antitank_halved():
    bench = israelis()
    brigade = bench.unit("Tank1", "3119")
    bench.unit("T9", "3120")
    assert points(bench.play("arab", "movement"), brigade) == 4
    bench.do("done")
    bench.play("israeli", "combat")
    fight(bench, "3119", 2, *two_dice(7))  # a 2 hits in the second column, but not the first
    bench.until("casualty", "retreat", "end_phase")
    assert combat_entry(bench).detail.startswith("6 to 3")


@pytest.mark.rule("6.0", "7.0")
def test_c12_an_israeli_battalion_out_of_both_has_half_its_strength_and_a_quarter_move():
    bench = Bench()
    tank = bench.unit("T9", "1034")
    bench.unit("eg_tank_bn2", "1134")
    assert points(bench.play("israeli", "movement"), tank) == 4
    bench.do("done")
    bench.play("israeli", "combat")
    fight(bench, "1134", *two_dice(7))
    bench.until("casualty", "advance", "end_phase")
    assert combat_entry(bench).detail.startswith("3 to")


@pytest.mark.rule("7.0")
@pytest.mark.parametrize(
    ("hex", "target", "fires"), [("3120", "3117", True), ("1034", "1334", False)]
)
def test_artillery_out_of_supply_cannot_bombard(hex, target, fires):
    bench = Bench()
    bench.stack(hex, "HQ-252", "Art252a")
    bench.unit("Tank1", target)
    bench.play("israeli", "bombardment")
    assert (bench.decision.topic == "bombardment") == fires


@pytest.mark.rule("7.0")
def test_commandos_garrisons_and_units_just_flown_in_need_no_line():
    bench = Bench()
    assert all(supplied(bench, unit) for unit in bench.stack("1034", "Matkal", "Budapest"))
    assert supplied(bench, bench.unit("P890", "1034", landed_on=3))
    assert not supplied(bench, bench.unit("P202", "1034", landed_on=2))


@pytest.mark.rule("7.1")
def test_supply_is_judged_as_each_unit_starts_to_move():
    bench = Bench()
    bench.unit("TruckI1", "2110")  # on the only road through the swamp
    _, early, late = bench.stack("2103", "HQ-E18", "Inf90", "Inf134")
    rescuer = bench.unit("Tank35", "2111")
    bench.play("arab", "movement").move(early, "2104")
    bench.move(rescuer, "2110")
    assert (points(bench, early), points(bench, late)) == (3 - 1, 6)


@pytest.mark.rule("7.1.1", "6.2.1")
@pytest.mark.parametrize(
    ("friends", "flows"), [([], False), (["TruckE1"], False), (["Ghali"], False), (["AT36"], True)]
)
def test_a_zoc_cuts_a_line_unless_a_friend_with_a_combat_factor_stands_in_it(friends, flows):
    bench = Bench()
    bench.unit("P890", "2008")
    bench.unit("Inf90", "2107")
    bench.stack("2108", *friends)
    assert supplied(bench, bench.unit("HQ-E18", "2103")) == flows


@pytest.mark.rule("7.1.1")
def test_an_enemy_unit_cuts_a_line_even_with_no_zoc():
    bench = Bench()
    hq = bench.unit("HQ-E18", "2103")
    assert supplied(bench, hq)
    bench.unit("Reshef", "2110")
    assert not supplied(bench, hq)


@pytest.mark.rule("7.1.1")
def test_a_line_keeps_to_hexes_that_motorized_units_can_enter():
    bench = Bench()
    assert supplied(bench, bench.unit("P890", "2309"))  # in the swamp, beside the road
    assert not supplied(bench, bench.unit("P202", "4138"))


@pytest.mark.rule("7.1.1", "7.1.2")
@pytest.mark.parametrize(
    ("bridge", "traffic", "flows"),
    [(None, 0, False), ("PMP1", 0, False), ("Uniflote1", 0, True), ("Uniflote1", 4, True)],
)
def test_a_road_crosses_the_canal_at_a_friendly_bridge_even_if_blocked(bridge, traffic, flows):
    bench = Bench()
    if bridge:
        bench.bridge(bridge, "2112", "2212").traffic = traffic
    assert supplied(bench, bench.unit("T9", "2112")) == flows
    assert supplied(bench, bench.unit("T52", "1034")) == flows


@pytest.mark.rule("7.1.2")
@pytest.mark.parametrize(("hex", "flows"), [("4615", True), ("4616", False)])
def test_c19_an_israeli_line_runs_seven_hexes_to_a_road(hex, flows):
    bench = Bench()
    for road in ("4624", "4324", "4024"):  # which leaves the coast road, in row 8
        bench.unit("Tank1" if road == "4624" else "eg_tank_bn2", road)
    assert supplied(bench, bench.unit("T9", hex)) == flows


@pytest.mark.rule("7.1.2")
def test_the_road_has_to_reach_the_east_edge_or_the_south_edge_east_of_the_canal():
    bench = Bench()
    tank = bench.unit("T9", "3121")
    for hex in ("4608", "4624", "4631", "4636"):
        bench.unit("eg_tank_bn2", hex)
    assert supplied(bench, tank)
    bench.unit("eg_tank_bn2", "3345")
    assert not supplied(bench, tank)


@pytest.mark.rule("7.1.3")
def test_c20_a_division_hq_off_the_road_leaves_its_brigades_in_command_but_unsupplied():
    bench = Bench()
    units = [bench.unit("HQ-E16", "1035"), *bench.stack("1034", "Inf16", "Inf112")]
    assert commanded(bench, *units)
    assert not any(supplied(bench, unit) for unit in units)
    units[0].hex = "1134"
    assert all(supplied(bench, unit) for unit in units)


@pytest.mark.rule("7.1.3")
def test_an_egyptian_hq_needs_an_unbroken_road_west():
    bench = Bench()
    hq = bench.unit("HQ-E18", "2105")
    assert supplied(bench, hq)
    bench.unit("T9", "2110")
    assert not supplied(bench, hq)


@pytest.mark.rule("7.1.3")
def test_an_independent_unit_traces_any_distance_to_the_supplied_hq_of_its_sector():
    bench = egyptians()
    own, stranger, reserve = bench.stack("2030", "Tank25", "Tank15", "Tank35")
    assert [supplied(bench, unit) for unit in (own, stranger, reserve)] == [True, False, True]
    bench.state.pieces["HQ-3Army"].hex = "0135"
    assert not supplied(bench, own) and not supplied(bench, reserve)


@pytest.mark.rule("7.1.3")
def test_a_dedicated_unit_traces_no_further_than_the_radius_of_any_division_hq():
    bench = egyptians()
    bench.unit("HQ-E16", "0834")
    edge, beyond = bench.unit("Inf4", "0829"), bench.unit("Inf16", "0828")
    assert supplied(bench, edge) and not supplied(bench, beyond)
    bench.unit("T9", "0831")  # the way round is too long
    assert not supplied(bench, edge)


@pytest.mark.rule("7.1.3")
def test_a_commander_is_supplied_like_the_units_of_his_formation():
    bench = Bench()
    _, hafez, wassel = bench.stack("0834", "HQ-E16", "Hafez", "Wassel")
    assert supplied(bench, hafez) and not supplied(bench, wassel)


@pytest.mark.rule("7.1.1", "14.3")
def test_c21_only_the_unit_in_a_bridgehead_traces_across_the_canal():
    bench = Bench()
    bench.unit("HQ-E16", "2113")
    inside, behind = bench.unit("Inf16", "2213"), bench.unit("Inf112", "2313")
    assert not supplied(bench, inside)
    bench.state.bridgeheads["2213"] = Bridgehead("arab", "2113")
    assert supplied(bench, inside) and not supplied(bench, behind)


@pytest.mark.rule("7.1.1")
def test_a_line_may_take_just_the_steps_that_a_motorized_unit_could():
    land = Bench().position.land
    for hex in land.grid.axial:
        ways_in = [
            near for near in land.grid.neighbours[hex] if hex in land.costs("motorized", near)
        ]
        assert list(land.supply_steps[hex]) == ways_in
