"""Trucks, buses, halftracks and APCs."""

import pytest

from sinaiwar.games.crisis.basics import stacking
from tests.games.crisis.marching import (
    combat_entry,
    egyptians,
    fight,
    israelis,
    points,
    steps,
    why_not,
)
from tests.games.dice import two_dice


def loaded(name, hex="3120"):
    bench = israelis()
    return bench, bench.unit(name, hex), bench.unit("P890", hex, carrier=name)


def kinds(bench, hex):
    position = bench.position
    return sorted((position.kind_id(p), p.steps) for p in position.at(hex, "israeli"))


@pytest.mark.rule("6.3")
@pytest.mark.parametrize(("name", "left"), [("TruckI1", 15 - 5), ("APC1", 15 - 3), ("HT1", 12 - 3)])
def test_a_passenger_moves_with_the_allowance_and_class_of_its_carrier(name, left):
    bench, carrier, rider = loaded(name)
    bench.play("israeli", "movement").move(carrier, "3220")
    assert (rider.hex, points(bench, carrier)) == ("3220", left)


@pytest.mark.rule("6.3")
def test_each_step_carries_one_leg_step():
    bench = egyptians()
    truck, _, first, _ = bench.stack("1034", "TruckE2", "Inf5", "Eng3A1", "AT3Rgt")
    bench.play("arab", "movement")
    assert [option.word for option in bench.offered("load", truck)] == [first.id]
    bench = egyptians()
    truck, *_ = bench.stack("1034", "TruckE2", "Eng3A1", "Eng3A2", "Cdo33")
    bench.play("arab", "movement").do("load", truck)
    bench.do("load", truck)
    assert not bench.offered("load")


@pytest.mark.rule("6.3")
def test_a_carrier_and_its_load_stack_as_one():
    bench, truck, _ = loaded("TruckI1")
    bench.stack("3119", *["il_tank_co1"] * 5)
    bench.play("israeli", "movement").move(truck, "3119")
    assert truck.hex == "3119" and not bench.offered("unload")


@pytest.mark.rule("6.3")
def test_a_bus_keeps_to_roads_and_bridges():
    bench, bus, _ = loaded("Bus1", "2212")
    bench.bridge("Uniflote1", "2112", "2212")
    bench.play("israeli", "movement")
    assert steps(bench, bus) == {"2211", "2213", "2112"}
    assert why_not(bench, bus, "2311").rule == "6.3"


@pytest.mark.rule("6.3.1")
def test_loading_and_unloading_cost_three_each_and_the_passenger_does_not_walk():
    bench = israelis()
    truck, rider = bench.unit("TruckI1", "3121"), bench.unit("P890", "3120")
    bench.play("israeli", "movement").move(truck, "3120")
    bench.do("load", truck)
    bench.move(truck, "3119")
    bench.do("unload", truck)
    bench.move(truck, "3118")
    assert (rider.hex, points(bench, truck)) == ("3119", 15 - 3 - 3 - 3)
    assert not bench.offered("lead", rider)


@pytest.mark.rule("6.3.1")
def test_a_unit_that_has_walked_cannot_board():
    bench = israelis()
    bench.unit("TruckI1", "3121")
    rider = bench.unit("P890", "3120")
    bench.play("israeli", "movement").move(rider, "3121")
    assert not bench.offered("load")


@pytest.mark.rule("6.3.1")
def test_a_transport_lies_under_leg_units_until_it_loads_them():
    bench = israelis()
    apc, rider = bench.unit("APC1", "3120"), bench.unit("I173", "3120", steps=1)
    bench.play("israeli", "movement")
    assert stacking.top_unit(bench.position, [apc, rider]) is rider
    assert not bench.offered("top", apc)
    bench.do("load", apc)
    assert stacking.top_unit(bench.position, [apc, rider]) is apc


def attacked(bench, roll):
    """By a brigade of 8, halved to 2, in 3119."""
    bench.unit("Inf16", "3119")
    bench.play("arab", "combat")
    fight(bench, "3120", *two_dice(roll))
    bench.until("retreat", "end_phase")


@pytest.mark.rule("6.3", "6.3.2")
def test_a_loaded_transport_loses_a_step_with_its_passenger_who_fights_at_full_strength():
    bench, apc, rider = loaded("APC1")
    attacked(bench, 10)  # an exchange at 1:2
    assert combat_entry(bench).detail.startswith("2 to 4")
    assert (apc.steps, rider.steps) == (1, 1)


@pytest.mark.rule("6.3.2")
def test_an_empty_transport_takes_losses_last():
    bench = israelis()
    truck, infantry = bench.stack("3120", "TruckI1", "P890")
    attacked(bench, 10)
    assert (truck.steps, infantry.steps) == (2, 1)
    bench = israelis()
    apc = bench.unit("APC1", "3120")
    attacked(bench, 7)  # an exchange at 2:1
    assert apc.steps == 1


@pytest.mark.rule("6.3.3")
@pytest.mark.parametrize("phase", ["movement", "exploitation"])
@pytest.mark.parametrize(
    ("pair", "result"),
    [
        (("HT1", "I68"), [("il_halftrack", 2), ("truck", 2)]),
        (("APC1", "I68"), [("il_mech", 2), ("truck", 2)]),
        (("APC1", "M89"), [("halftrack", 2), ("il_mech", 2)]),
    ],
)
def test_infantry_exchanges_its_vehicles_for_better(pair, result, phase):
    bench = israelis()
    bench.stack("3120", *pair)
    bench.play("israeli", phase).do("convert")
    assert kinds(bench, "3120") == result


@pytest.mark.rule("6.3.3")
def test_conversion_goes_step_for_step():
    bench = israelis()
    bench.unit("APC1", "3120", steps=1)
    bench.unit("I68", "3120")
    bench.play("israeli", "movement").do("convert")
    assert kinds(bench, "3120") == [("il_mech", 1), ("il_motor", 1), ("truck", 1)]


@pytest.mark.rule("6.3.3")
def test_conversion_needs_the_right_pair_together_from_the_start():
    bench = israelis()
    bench.stack("3120", "HT1", "M89", "P890")
    late = bench.unit("I68", "3121")
    bench.play("israeli", "movement").move(late, "3120")
    assert not bench.offered("convert")
