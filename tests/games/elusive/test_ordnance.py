"""Carrying, spending and dropping ordnance (16)."""

from datetime import date

import pytest

from sinaiwar.games.elusive.data.scenario import Force
from sinaiwar.games.elusive.flights import losses, sheets
from sinaiwar.games.elusive.geometry import DECK, HIGH
from sinaiwar.games.elusive.planning import loadout
from sinaiwar.games.elusive.state import DAMAGED
from tests.games.elusive.bench import Bench
from tests.games.elusive.strikes import (
    TARGET,
    bomb,
    runs_offered,
    strike,
    totals,
)

PLENTY = {"cbu": 9, "shrike": 9, "walleye": 9, "maverick": 9}


def choices(type, task="bombing", issued=PLENTY, **changes):
    bench = Bench(israeli=Force(ordnance=issued), **changes)
    return loadout.loadouts(bench.position, bench.flight(type, "4020", task=task))


@pytest.mark.rule("16.1")
def test_only_the_four_attacking_tasks_carry_ordnance():
    for task in ("bombing", "strike_cap", "sead", "armed_escort"):
        assert ("bombs",) in choices("f4e", task)
    for task in ("cap", "close_escort", "recon"):
        assert choices("f4e", task) == [()]


@pytest.mark.rule("16.11")
@pytest.mark.parametrize(
    ("kind", "before", "first"),
    [
        ("shrike", date(1969, 12, 31), date(1970, 1, 1)),
        ("walleye", date(1972, 12, 31), date(1973, 1, 1)),
        ("maverick", date(1973, 10, 15), date(1973, 10, 16)),
    ],
)
def test_guided_weapons_have_their_dates(kind, before, first):
    assert (kind,) not in choices("f4e", date=before)
    assert (kind,) in choices("f4e", date=first)


@pytest.mark.rule("16.11")
def test_bombs_are_the_default_and_other_loads_must_be_issued():
    assert choices("f4e")[0] == ("bombs",)
    assert choices("f4e", issued={}) == [("bombs",)]
    assert ("cbu",) not in choices("f4e", options=["standard-rules"])


@pytest.mark.rule("16.11")
def test_loads_are_mixed_only_as_the_card_allows():
    assert {each for each in choices("a4h") if len(each) > 1} == {
        ("bombs", "shrike"),
        ("cbu", "shrike"),
    }
    assert all(len(each) == 1 for each in choices("saar"))


@pytest.mark.rule("16.12", "16.21")
def test_b20_part_of_a_load_is_spent_in_half_points():
    bench, _, flight = strike()
    flight.sheet.strength = 2.5
    bench.fly(flight, "c3").do("run", word="dive")
    bench.steps("ahead attack")
    assert [o.verb for o in bench.decision.options] == ["x2.5", "x2", "x1.5", "x1", "x0.5"]
    totals(bench, 10)
    bench.do("x1.5")
    assert flight.sheet.strength == 1
    assert sheets.is_laden(flight.sheet)


@pytest.mark.rule("16.13")
@pytest.mark.parametrize(("die", "kept"), [(1, False), (3, False), (4, True)])
def test_strafing_can_deplete_only_the_gun(die, kept):
    bench, target, flight = strike(band=DECK, load=())
    others = [name for name in flight.sheet.weapons if name != "20mm Vulcan"]
    bench.fly(flight, "c3").roll(5, 5, die)
    bomb(bench, target, kind="strafe")
    assert flight.sheet.weapons == ["20mm Vulcan"] * kept + others


@pytest.mark.rule("16.14")
def test_b21_shots_are_capped_by_the_undamaged_aircraft():
    bench, _, flight = strike("a4h", 2, load=("shrike",), size=2, task="sead")
    site = bench.site("sa2", TARGET)
    assert flight.sheet.guided == {"shrike": 4}
    bench.fly(flight, "c3").do("ahead")
    bench.do("shrike", word=site.id)
    bench.roll(1)
    bench.do("x1")
    assert flight.sheet.guided == {"shrike": 3}
    flight.sheet.aircraft[0] = DAMAGED
    losses.settle(bench.position, flight)
    assert flight.sheet.guided == {"shrike": 2}


@pytest.mark.rule("16.21")
def test_a_flight_has_its_clean_figures_as_soon_as_its_bombs_are_gone():
    bench, target, flight = strike()
    card = bench.position.card(flight)
    assert sheets.performance(bench.position, flight) == card.laden
    bomb(bench.fly(flight, "c3"), target, 10)
    assert sheets.performance(bench.position, flight) == card.clean
    assert flight.speed == 3


@pytest.mark.rule("16.22")
@pytest.mark.parametrize("load", ["bombs", "maverick"])
@pytest.mark.parametrize(("speed", "usable"), [("d4", True), ("d5", False)])
def test_a_speed_above_four_ruins_ordnance(load, speed, usable):
    bench, _, flight = strike(out=2, band=HIGH, load=(load,))
    bench.fly(flight, speed)
    assert bool(runs_offered(bench)) == usable
    assert bench.offered("jettison")


@pytest.mark.rule("16.22")
def test_drop_tanks_have_no_speed_limit():
    bench = Bench(options=["drop-tanks"])
    flight = bench.flight("mirage_iiicj", "4020", load=("tanks",))
    bench.fly(flight, "d5")
    assert not flight.sheet.ruined


@pytest.mark.rule("16.23", "16.21")
def test_b22_a_forced_jettison_keeps_the_shrikes_and_leaves_it_clean():
    bench, _, flight = strike("a4h", load=("bombs", "shrike"), task="sead")
    sheets.jettison(bench.position, flight, forced=True)
    assert (flight.sheet.strength, flight.sheet.guided) == (0, {"shrike": 8})
    assert not sheets.is_laden(flight.sheet)
    assert not flight.sheet.aborted


@pytest.mark.rule("16.23")
@pytest.mark.parametrize("load", ["bombs", "shrike"])
def test_a_bomber_that_drops_its_ordnance_on_the_way_aborts(load):
    bench, _, flight = strike(out=5, load=(load,))
    bench.fly(flight, "c3").steps("ahead jettison")
    assert not sheets.has_ordnance(flight.sheet)
    assert flight.sheet.aborted


@pytest.mark.rule("16.23")
def test_tanks_may_be_dropped_without_the_bombs():
    bench, _, flight = strike("mirage_iiicj", 5, load=("bombs", "tanks"), task="strike_cap")
    bench.fly(flight, "c3").do("jettison", word="tanks")
    assert (flight.sheet.tanks, flight.sheet.strength) == (None, 1)
