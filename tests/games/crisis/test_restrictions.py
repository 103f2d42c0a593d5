"""The Egyptian movement restrictions: keeping clear of the Canal, and coming back over it."""

import pytest

from sinaiwar.games.crisis.basics import zones
from tests.games.crisis.marching import OCTOBER_11, egyptians, steps, why_not

FIFTH, SIXTH = "1722", "1623"
"""Hexes of the Ismailia road, counted from the Canal in the 2nd Army's Sector."""
THIRD_ARMY = ("2436", "2335")
"""The same for the Suez road."""


def late(turn=OCTOBER_11):
    """Egypt holds all the east bank."""
    bench = egyptians(turn=turn)
    for hex in bench.position.land.east_shore:
        zones.claim(bench.position, hex, "arab")
    return bench


def admitted(bench, starts, hex):
    """How many battalions get to stop in the hex."""
    for count, unit in enumerate(starts):
        if hex not in bench.reach(unit):
            return count
        bench.move(unit, hex)
    return len(starts)


def battalions(bench, hex=SIXTH):
    return bench.stack(hex, *["eg_tank_bn2"] * 4)


@pytest.mark.rule("6.5", "6.5.1")
@pytest.mark.parametrize(("turn", "free"), [(OCTOBER_11 - 1, True), (OCTOBER_11, False)])
def test_from_11_october_nothing_stops_within_five_hexes_of_the_canal(turn, free):
    bench = late(turn)
    tanks = bench.unit("Tank15", "1523")
    bench.play("arab", "movement")
    assert SIXTH in bench.reach(tanks)
    assert (FIFTH in bench.reach(tanks)) == free


@pytest.mark.rule("6.5.1")
@pytest.mark.parametrize("name", ["HQ-E16", "Mamoun", "PMP1", "Eng2A1"])
def test_staff_engineers_and_bridge_equipment_are_exempt(name):
    bench = late()
    unit = bench.unit(name, SIXTH)
    assert FIFTH in bench.play("arab", "movement").reach(unit)


@pytest.mark.rule("6.5.1")
def test_a_unit_may_pass_through_on_its_way_over_the_canal():
    bench = late()
    bench.bridge("PMP1", "2122", "2222")
    tanks = bench.unit("eg_tank_bn2", SIXTH)
    assert "2222" in bench.play("arab", "movement").reach(tanks)
    assert why_not(bench, tanks, "2122").rule == "6.5.1"


@pytest.mark.rule("6.5.1")
@pytest.mark.parametrize("phase", ["movement", "exploitation"])
def test_the_phase_cannot_end_until_a_unit_has_left(phase):
    bench = late()
    tanks = bench.unit("Tank15", "1921", exploits=True)
    assert not bench.play("arab", phase).offered("done")
    bench.do("comply")
    assert bench.position.grid.distance(tanks.hex, "2120") >= 5


@pytest.mark.rule("6.5.1")
def test_an_israeli_bridge_lifts_the_ban_even_if_blocked():
    bench = late()
    bench.bridge("Uniflote1", "2112", "2212").traffic = 4
    units = battalions(bench)
    assert admitted(bench.play("arab", "movement"), units, FIFTH) == 4


@pytest.mark.rule("6.5.1")
def test_c1_each_sector_admits_one_unit_and_another_for_every_four_israeli_steps():
    bench = late()
    bench.unit("T9", "2113")
    bench.stack("2730", "T52", "T184", "il_tank_co1")
    second, third = battalions(bench), battalions(bench, THIRD_ARMY[1])
    bench.play("arab", "movement")
    assert admitted(bench, second, FIFTH) == 2
    assert admitted(bench, third, THIRD_ARMY[0]) == 3


@pytest.mark.rule("6.5.1")
@pytest.mark.parametrize(
    ("held", "second"), [(["2212", "2213", "2214"], 1), (["2212", "2213", "2215"], 0)]
)
def test_three_contiguous_israeli_hexes_on_the_east_bank_admit_one_unit_in_that_sector(
    held, second
):
    bench = late()
    for hex in held:
        zones.claim(bench.position, hex, "israeli")
    north, south = battalions(bench), battalions(bench, THIRD_ARMY[1])
    bench.play("arab", "movement")
    assert admitted(bench, north, FIFTH) == second
    assert admitted(bench, south, THIRD_ARMY[0]) == 0


@pytest.mark.rule("6.5.1")
def test_any_number_may_stop_within_two_hexes_of_an_israeli_unit():
    bench = late()
    bench.unit("Matkal", "1921", stance="never")
    units = battalions(bench)
    assert admitted(bench.play("arab", "movement"), units, FIFTH) == 4


@pytest.mark.rule("6.5.1")
@pytest.mark.parametrize(("released", "free"), [(OCTOBER_11, True), (OCTOBER_11 - 1, False)])
def test_a_unit_just_released_from_ghq_needs_no_place(released, free):
    bench = late()
    bench.unit("Matkal", "2113")
    bench.state.released["E"] = released
    first, reserve = bench.stack(SIXTH, "Tank15", "Tank35")
    bench.play("arab", "movement").move(first, FIFTH)
    assert (FIFTH in bench.reach(reserve)) == free


@pytest.mark.rule("6.5.1")
def test_withheld_reserves_are_free():
    bench = late()
    bench.state.breakthroughs = 1
    bench.unit("HQ-E21", SIXTH, dispatches=True)
    tanks = bench.unit("Tank1", SIXTH)
    assert FIFTH in bench.play("israeli", "withheld").reach(tanks)


@pytest.mark.rule("6.5.1", "4.3")
def test_a_place_goes_to_a_unit_that_starts_in_command_supplied_or_not():
    bench = late()
    bench.unit("Matkal", "2113")
    del bench.state.pieces["HQ-2Army"]
    bench.unit("HQ-E21", "1124")  # off the road, so the brigade is Out of Supply
    tanks, stray = bench.unit("Tank1", SIXTH), bench.unit("Tank25", SIXTH)
    bench.play("arab", "movement")
    assert FIFTH not in bench.reach(stray)
    bench.move(tanks, FIFTH, "1822", "1921")
    assert bench.offered("done")


@pytest.mark.rule("6.5.1")
def test_a_unit_that_cannot_get_out_takes_up_a_place_if_it_does_not_draw_back():
    bench = late()
    bench.unit("HQ-PortSaid", "2101")
    bench.unit("Matkal", "2110", stance="never")
    first, second = bench.stack("2103", "Inf30", "Inf135")
    bench.play("arab", "movement").move(first, "2104")
    assert "2104" not in bench.reach(second)


@pytest.mark.rule("6.5.1", "6.3.1")
def test_a_transport_cannot_leave_passengers_beyond_the_quota():
    bench = late()
    bench.unit("Matkal", "2113")
    truck = bench.unit("TruckE1", SIXTH)
    bench.unit("Para182", SIXTH, carrier=truck.id)
    tanks = bench.unit("Tank15", SIXTH)
    bench.play("arab", "movement").move(truck, FIFTH)
    bench.do("unload", truck)
    bench.do("comply")
    assert truck.hex != FIFTH
    assert FIFTH not in bench.reach(tanks)


def east_bank(israeli_bridge):
    bench = egyptians()
    for name, west, east in (("PMP1", "2112", "2212"), ("PMP2", "2114", "2214")):
        bench.bridge(name, west, east)
    if israeli_bridge:
        bench.bridge("Uniflote1", "2832", "2932").traffic = 4
    return bench


@pytest.mark.rule("6.5", "6.5.2")
def test_nothing_goes_back_west_until_israel_has_a_bridge():
    bench = east_bank(False)
    tanks, commando = bench.stack("2212", "Tank15", "Cdo13")
    bench.play("arab", "movement")
    assert "2112" not in steps(bench, tanks) and not bench.offered("cross", commando)
    assert why_not(bench, tanks, "2112").rule == "6.5.2"


@pytest.mark.rule("6.5.2")
def test_then_one_brigade_goes_back_in_a_turn_with_any_other_battalions():
    bench = east_bank(True)
    first = bench.unit("Tank15", "2212")
    second, part, guns = bench.stack("2214", "Tank24", "eg_tank_bn2", "AT1Rgt")
    bench.play("arab", "movement").move(first, "2112")
    assert ["2114" in steps(bench, unit) for unit in (second, part, guns)] == [False, False, True]


@pytest.mark.rule("6.5.2")
def test_or_four_breakdown_battalions():
    bench = east_bank(True)
    four, fifth = battalions(bench, "2212"), bench.unit("eg_tank_bn2", "2214")
    bench.play("arab", "movement").move(four[:3], "2112")
    assert "2114" in steps(bench, fifth)
    bench.move(four[3], "2112")
    assert "2114" not in steps(bench, fifth)
