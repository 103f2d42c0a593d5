"""Helicopters."""

import pytest

from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import DECK, HEADINGS, LOW
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import mp_left, next_turn, speeds, to_move, verbs, where


def helicopter(bench, spot="4020", heading=90, band=DECK, **fields):
    return bench.flight("iaf_helicopter", spot, heading, band, size=1, task="transport", **fields)


@pytest.mark.rule("25")
@pytest.mark.parametrize("type", ["iaf_helicopter", "eaf_helicopter"])
def test_a_helicopter_is_slow_low_and_unarmed(type):
    bench = Bench()
    flight = bench.flight(type, "4020", band=LOW, size=1)
    position = bench.position
    assert (position.card(flight).crew, sheets.rating(position, flight)) == (3, 2)
    assert not flight.sheet.weapons and position.can(flight, "poor_sam_defense")
    assert speeds(to_move(bench, flight.side), flight) == {"c1"}
    assert not verbs(bench.fly(flight, "c1")) & {"climb", "set_down"}


@pytest.mark.rule("25")
def test_it_turns_freely_before_and_after_its_mp_and_follows_no_path():
    bench = Bench()
    bench.raid("4040", "4001", "4040", "4052")
    flight = helicopter(bench, raid=0, leg=1)
    bench.fly(flight, "c1").steps("left " * 6 + "ahead " + "right " * 8 + "end")
    assert where(flight) == ("4019", 150, DECK)


@pytest.mark.rule("25")
def test_it_may_turn_and_then_hover():
    bench = Bench()
    flight = helicopter(bench)
    bench.fly(flight, "c1").steps("left hover")
    assert (mp_left(bench), flight.speed) == (0, 0)
    bench.steps("left end")
    assert where(flight) == ("4020", 30, DECK)


@pytest.mark.rule("25")
def test_it_cannot_hover_off_the_map():
    bench = Bench()
    assert "hover" not in verbs(bench.fly(helicopter(bench, "4052", place="entering"), "c1"))


@pytest.mark.rule("25")
def test_landing_and_taking_off_each_take_a_whole_move():
    bench = Bench()
    flight = helicopter(bench)
    bench.fly(flight, "c1").do("set_down")
    assert flight.stage == "down" and bench.decision.topic == "admin"
    assert "speed" not in verbs(to_move(next_turn(bench), "israeli"))
    bench.do("lift_off")
    assert (flight.stage, flight.spot, bench.decision.topic) == ("", "4020", "admin")


@pytest.mark.rule("25")
def test_flak_fires_only_after_a_whole_phase_on_the_ground_and_last_of_all():
    bench = Bench()
    flight = helicopter(bench)
    bench.site("aaa", "4021")
    bench.fly(flight, "c1").do("set_down")
    jet = bench.flight("a4h", "5020")
    to_move(next_turn(bench), "israeli").do("go_on", flight)
    assert not flight.fired_on
    bench.roll(1, 1)
    bench.do("speed", jet, word="c2")
    bench.steps("ahead ahead end")
    assert flight.fired_on and not bench.dice.script


@pytest.mark.rule("25")
def test_it_burns_no_fuel():
    bench = Bench()
    flight = helicopter(bench, fought=True)
    bench.run("fuel")
    assert flight.sheet.fuel == 0


@pytest.mark.parametrize("heading", HEADINGS[::3])
@pytest.mark.parametrize("spot", ["4152", "4001", "2832"])
def test_the_autopilot_finishes_a_helicopters_move_at_an_edge_or_ridge(spot, heading):
    bench = Bench()
    bench.raid(f"7{spot[1:]}", spot, f"7{spot[1:]}", spot)
    flight = helicopter(bench, spot, heading, raid=0)
    to_move(bench, "israeli").do("auto", flight)
    assert bench.decision.topic == "admin"


def flown_among(friends):
    bench = Bench()
    bench.raid("4030", "4020", "4030", "4020")
    flight = helicopter(bench, raid=0)
    for spot in friends:
        helicopter(bench, spot, raid=0)
    to_move(bench, "israeli").do("auto", flight)
    return flight


def test_the_autopilot_takes_a_helicopter_round_a_friend():
    assert flown_among(["4021"]).spot in ("4120", "3920")


def test_a_helicopter_that_is_boxed_in_hovers_without_spinning():
    flight = flown_among(["4021", "4120", "4119", "4019", "3919", "3920"])
    assert (flight.spot, flight.heading) == ("4020", 90)
