"""The Random Events Phase (21)."""

import pytest

from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM
from sinaiwar.games.elusive.state import DAMAGED
from tests.games.elusive.bench import Bench
from tests.games.elusive.strikes import (
    TARGET,
    totals,
)


def happen(bench, roll, *dice):
    totals(bench, roll)
    bench.roll(*dice)
    bench.run("events")
    assert not bench.dice.script
    return bench


@pytest.mark.rule("21")
def test_there_is_one_roll_a_turn_but_none_on_the_first_or_if_the_scenario_says():
    assert "Random event: None [21]" in happen(Bench(), 10).log
    first = Bench()
    first.state.turn = 1
    for bench in (first, Bench(without=["events"])):
        assert not bench.run("events").log


@pytest.mark.parametrize("roll", [2, 3, 4, 5, 17, 18])
def test_nothing_happens_if_nothing_is_eligible(roll):
    assert len(happen(Bench(), roll).log) == 1


@pytest.mark.parametrize(("roll", "type", "enemy"), [(2, "f4e", "arab"), (3, "mig17f", "israeli")])
@pytest.mark.parametrize(("die", "damaged"), [(7, True), (8, False)])
def test_a_fault_damages_or_aborts_a_flight_in_secret(roll, type, enemy, die, damaged):
    bench = Bench()
    flight = bench.flight(type, "4020")
    happen(bench, roll, die)
    assert (DAMAGED in flight.sheet.aircraft, flight.sheet.aborted) == (damaged, not damaged)
    assert len(bench.game.log(enemy)) == 1


def test_fratricide_is_one_shot_at_the_nearest_egyptian():
    bench = Bench()
    site = bench.site("sa2", TARGET)
    far, near = bench.flight("mig17f", "4027"), bench.flight("mig17f", "4025")
    totals(bench, 4, 2, 2)
    bench.run("events")
    assert (site.shots, site.fired) == (2, True)
    assert (near.fired_on, far.fired_on) == (True, False)


def test_an_ambush_fires_medium_flak_at_a_low_flight_over_enemy_land():
    bench = Bench()
    low, high = bench.flight("f4e", "4020", band=LOW), bench.flight("f4e", "4024")
    home = bench.flight("f4e", "4049", band=LOW)
    happen(bench, 5, 8, 8)
    assert [each.fired_on for each in (low, high, home)] == [True, False, False]
    assert "needs 17" in bench.log[-1]
    assert not low.identified


@pytest.mark.parametrize(("roll", "side"), [(6, "arab"), (16, "israeli")])
def test_confusion_lasts_this_turn_and_the_next(roll, side):
    commands = happen(Bench(), roll).state.commands
    assert {name: c.confused for name, c in commands.items() if c.confused} == {side: 3}


def test_an_observer_reports_a_flight_over_enemy_territory():
    bench = Bench()
    abroad, home = bench.flight("f4e", "4020"), bench.flight("f4e", "4049")
    happen(bench, 17)
    assert (abroad.detected, home.detected) == (True, False)


def test_a_fault_shuts_down_a_radar_that_is_on_the_map():
    bench = Bench()
    known, hidden = bench.site("sa2", TARGET), bench.site("sa6", "4024", shown="hidden")
    happen(bench, 18)
    assert (known.shut_down, known.on, hidden.on) == (True, False, True)


def test_dust_rises_and_clears():
    bench = happen(Bench(), 19)
    assert bench.state.haze == LOW
    assert happen(bench, 19).state.haze < DECK


@pytest.mark.parametrize(("die", "clouds"), [(5, [DECK, LOW]), (8, [DECK, MEDIUM]), (9, [])])
def test_cloud_forms_or_clears(die, clouds):
    bench = Bench()
    bench.state.clouds = [DECK]
    assert happen(bench, 20, die).state.clouds == clouds
