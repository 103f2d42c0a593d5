"""Defensive Wheels."""

import pytest

from sinaiwar.games.elusive.geometry import DECK
from tests.games.dice import two_dice
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import BOMBS, next_turn, verbs


def told_to_circle(bench, type="mig17f", spot="4020", *place, **fields):
    return bench.flight(type, spot, *place, orders={"wheel": "yes"}, **fields)


@pytest.mark.rule("7", "7.11")
@pytest.mark.parametrize(
    ("type", "fields", "circles"),
    [
        ("mig17f", {}, True),
        ("ouragan", {"size": 2}, True),
        ("mystere_iv", {"maneuver": True}, True),
        ("mig17f", {"size": 0, "dummy": True}, True),
        ("mig21mf", {}, False),
        ("mig17f", {"size": 1}, False),
        ("mig17f", {"load": BOMBS}, False),
        ("mig17f", {"disordered": True}, False),
    ],
)
def test_who_may_circle_and_so_stays_put(type, fields, circles):
    bench = Bench()
    flight = told_to_circle(bench, type, **fields)
    bench.run("initiative", "move")
    assert flight.wheel == circles and not flight.maneuver
    assert bench.decision.topic == ("admin" if circles else "flights")


@pytest.mark.rule("7.11")
def test_a_flight_on_a_hexside_circles_in_the_hex_of_its_choice():
    bench = Bench()
    flight = told_to_circle(bench, "mig17f", "4119/4120", 0)
    bench.run("initiative", "move").do("in4120")
    assert flight.wheel and flight.spot == "4120"


@pytest.mark.rule("7.11")
def test_no_more_than_eight_form_a_wheel():
    bench = Bench()
    flights = [told_to_circle(bench) for _ in range(3)]
    bench.run("initiative", "move")
    assert [flight.wheel for flight in flights] == [True, True, False]


@pytest.mark.rule("7.11", "6.41")
def test_a_flight_joins_as_it_enters_the_hex_and_stays_next_turn():
    bench = Bench()
    told_to_circle(bench, wheel=True)
    flight = bench.flight("mig17f", "4019")
    bench.fly(flight, "c3").steps("ahead join")
    assert bench.state.move is None
    next_turn(bench).run("initiative", "move")
    assert flight.wheel and flight.spot == "4020" and bench.decision.topic == "admin"


@pytest.mark.rule("7.11")
def test_a_full_wheel_cannot_be_joined():
    bench = Bench()
    told_to_circle(bench, wheel=True)
    told_to_circle(bench, wheel=True)
    bench.fly(bench.flight("mig17f", "4019", size=1), "c3").do("ahead")
    assert "join" not in verbs(bench)


@pytest.mark.rule("7.11")
def test_a_wheel_ends_when_one_aircraft_is_left_in_it():
    bench = Bench()
    single = told_to_circle(bench, wheel=True, size=1)
    bench.flight("mig17f", "4020", wheel=True)
    bench.run("initiative", "move").steps("to0 to90")
    assert not single.wheel and single.heading == 90


@pytest.mark.rule("7.13")
def test_a_flight_leaves_on_any_heading_and_moves_at_once():
    bench = Bench()
    flight = bench.flight("mig17f", "4020", wheel=True)
    bench.run("initiative", "move")
    assert len(bench.decision.options) == 12
    bench.do("to330")
    bench.do("speed", flight, word="c3")
    bench.do("ahead")
    assert not flight.wheel and flight.spot == "4119"


@pytest.mark.rule("7.12")
def test_a_wheel_is_engaged_as_one_and_has_no_rear():
    bench = Bench()
    for _ in range(2):
        told_to_circle(bench, "mig17f", "4022", 90, DECK, wheel=True, detected=True)
    bench.fly(bench.flight("f4e", "4020", 90, DECK), "c4").do("ahead")
    assert len(bench.offered("engage")) == 1
    bench.roll(*two_dice(2), *two_dice(2))
    bench.do("engage")
    ours, theirs = (entry for entry in bench.clerk.entries if entry.rule == "11.22")
    assert ours.modifiers == theirs.modifiers and "engage" not in verbs(bench)
