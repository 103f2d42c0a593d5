"""Fuel, drop tanks and the roll to get home (20)."""

import pytest

from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import DECK
from sinaiwar.games.elusive.planning import loadout
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, LOST, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.strikes import (
    TARGET,
    totals,
)


def go_home(aircraft, over, *rolls, options=(), egress="4052"):
    """Phantoms leave by the east edge with so many points of fuel overspent."""
    bench = Bench(options=options)
    bench.raid(TARGET, "4052", TARGET, egress)
    flight = bench.flight("f4e", "4052", raid=0, aircraft=list(aircraft))
    flight.sheet.fuel = bench.position.card(flight).fuel + over
    totals(bench, *rolls)
    bench.fly(flight, "c4", "fuel").do("ahead")
    assert not bench.dice.script
    return flight.sheet.aircraft


@pytest.mark.rule("20")
@pytest.mark.parametrize(
    ("speed", "fought", "burnt"),
    [("c4", False, 0), ("d4", False, 1), ("c4", True, 1), ("d4", True, 1)],
)
def test_dash_or_combat_burns_one_point_a_turn(speed, fought, burnt):
    bench = Bench()
    flight = bench.flight("f4e", "4040", fought=fought)
    bench.fly(flight, speed, "fuel").steps("ahead ahead ahead ahead end")
    assert flight.sheet.fuel == burnt


@pytest.mark.rule("20.1")
def test_tanks_are_an_option_for_mirages_and_neshers_on_cap():
    def may(type, task="cap", options=("drop-tanks",)):
        bench = Bench(options=options)
        flight = bench.flight(type, "4040", task=task)
        return any("tanks" in each for each in loadout.loadouts(bench.position, flight))

    assert may("mirage_iiicj") and may("nesher") and may("mirage_iiicj", "strike_cap")
    assert not (may("f4e") or may("nesher", "bombing") or may("nesher", options=()))


@pytest.mark.rule("20.1")
def test_tanks_pay_for_five_turns_of_dash_and_leave_it_laden():
    bench = Bench(options=["drop-tanks"])
    flight, burnt = bench.flight("nesher", "4040", load=("tanks",)), []
    for _ in range(7):
        flight.sheet.dash = True
        bench.run("fuel")
        burnt.append(flight.sheet.fuel)
    assert burnt == [0, 0, 0, 0, 0, 1, 2]
    assert sheets.is_laden(flight.sheet)


@pytest.mark.rule("20.1")
def test_the_fuel_in_dropped_tanks_is_lost():
    bench = Bench(options=["drop-tanks"])
    flight = bench.flight("nesher", "4040", load=("tanks",))
    bench.fly(flight, "d4", "fuel").steps("jettison ahead ahead ahead ahead end")
    assert flight.sheet.fuel == 1


@pytest.mark.rule("20.2")
def test_within_its_fuel_only_hurt_aircraft_roll():
    assert go_home([SOUND, SOUND], 0) == [SOUND, SOUND]
    assert go_home([SOUND, DAMAGED, DAMAGED], 0, 3, 4) == [SOUND, LOST, DAMAGED]
    assert go_home([CRIPPLED, CRIPPLED], 0, 8, 9) == [LOST, CRIPPLED]


@pytest.mark.rule("20.2", "20")
def test_over_its_fuel_every_aircraft_rolls_at_three_less_a_point():
    assert go_home([SOUND, SOUND], 2, 7, 8) == [LOST, SOUND]


@pytest.mark.rule("20.2")
@pytest.mark.parametrize(("roll", "state"), [(11, LOST), (12, CRIPPLED)])
def test_e1_a_cripple_that_is_short_of_fuel(roll, state):
    assert go_home([CRIPPLED], 1, roll) == [state]


@pytest.mark.rule("20.2", "8.11")
@pytest.mark.parametrize(("options", "state"), [((), SOUND), (("long-way-home",), LOST)])
def test_e6_leaving_eleven_hexes_from_the_egress_hex(options, state):
    assert go_home([SOUND], 0, 7, options=options, egress="5152") == [state]


@pytest.mark.rule("20.2")
def test_a_flight_rolls_when_it_lands_or_is_aloft_at_the_end():
    bench = Bench()
    aloft = bench.flight("f4e", "4040", aircraft=[DAMAGED])
    totals(bench, 3)
    bench.run("wind_up")
    assert aloft.sheet.aircraft == [LOST]
    bench = Bench()
    landing = bench.flight("f4e", "4049", band=DECK, aircraft=[DAMAGED], stage="final")
    bench.state.mover, bench.state.chit = "israeli", -1
    totals(bench, 3)
    bench.run("move", "fuel").do("go_on")
    assert landing.sheet.aircraft == [LOST]
