"""Pointed paths: their altitude, their forecasts, and the attacks that are ruled out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sinaiwar.games.elusive.geometry import DECK, HEADINGS, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.movement import launch
from sinaiwar.games.elusive.movement.steps import Stepper
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import duel
from tests.games.elusive.sorties import bench_with, flying, mp_left, to_move, where
from tests.games.elusive.strikes import TARGET, strike
from tests.games.elusive.under_fire import locked_on, phantoms


def route(bench, flight, hex):
    return bench.guide(flight.side).reach(flight.id).route(hex)


def forecast(bench, flight, hex):
    return bench.guide(flight.side).forecast_route(flight.id, route(bench, flight, hex))


def ruled_out(bench, piece, hex):
    barred = bench.guide(piece.side).ruled_out(piece.id, hex)
    return {label: why.rule for label, why in barred}


@pytest.mark.rule("6.31", "6.33")
@pytest.mark.parametrize(
    ("start", "wanted", "band", "left"),
    [(HIGH, LOW, LOW, 1), (DECK, LOW, LOW, 0), (DECK, HIGH, LOW, 0)],
)
def test_a_path_descends_for_free_and_pays_for_one_climb(start, wanted, band, left):
    bench = Bench()
    flight = phantoms(bench, start)
    to_move(bench, "israeli")
    for _ in range(wanted + 1):
        bench.do("order", flight, word="height")
    bench.do("speed", flight, word="c4")
    bench.game.follow(route(bench, flight, "4023").options)
    assert (where(flight), mp_left(bench)) == (("4023", 90, band), left)
    assert ("height" in flight.sheet.orders) == (band != wanted)


@pytest.mark.rule("6.31")
def test_a_free_turn_is_made_before_the_free_descent():
    bench, flight = flying()
    bench.steps("ahead right right descend")
    assert (where(flight), mp_left(bench)) == (("4021", 150, LOW), 3)
    bench.do("left")
    assert mp_left(bench) == 2


@pytest.mark.rule("14.31")
def test_a_path_through_flak_risks_a_barrage_in_each_hex():
    bench = Bench()
    flight = phantoms(bench, LOW)
    bench.site("aaa", "4122")
    bench.site("aaa", "4021", on=False, shown="hidden")
    to_move(bench, "israeli")
    assert forecast(bench, flight, "4021") is None
    once, twice = (forecast(bench, flight, hex).chances[0].probability for hex in ("4022", "4023"))
    assert 0 < once < 1 and twice == pytest.approx(once**2)


def test_a_path_names_the_sams_that_could_fire():
    bench = Bench()
    flight = phantoms(bench)
    locked_on(bench, flight)
    assert "SA-2 A could fire" in forecast(to_move(bench, "israeli"), flight, "4022").notes[0]


def test_a_path_to_the_target_forecasts_the_attack_that_is_then_offered():
    bench, _, flight = strike(out=3)
    to_move(bench, "israeli")
    foreseen = forecast(bench, flight, TARGET)
    bench.game.follow(route(bench, flight, TARGET).options)
    assert foreseen.chances == bench.guide("israeli").forecast(bench.offered("attack")[0]).chances


@pytest.mark.rule("11.52")
def test_a_slash_is_ruled_out_with_its_reason():
    bench = Bench()
    attacker, defender = duel(bench)
    assert list(ruled_out(bench, attacker, defender.spot).values()) == ["11.52"]


@pytest.mark.rule("17.2", "17.31", "17.34")
def test_the_runs_that_are_not_offered_are_ruled_out_with_their_reasons():
    bench, _, flight = strike(band=DECK)
    bench.fly(flight, "c3")
    assert {option.word for option in bench.offered("run")} == {"level", "strafe"}
    assert ruled_out(bench, flight, TARGET) == {
        "Dive bombing run": "17.31", "Radar bombing run": "17.2", "Toss bombing run": "17.34",
    }  # fmt: skip


@pytest.mark.rule("15.22")
def test_a_silent_sam_is_told_why_it_cannot_acquire():
    bench = Bench()
    sam, flight = bench.site("sa2", "4025", on=False), phantoms(bench)
    bench.run(("acquire", "arab"))
    assert list(ruled_out(bench, sam, flight.spot).values()) == ["15.22"]


class Thorough(Stepper):
    def _might_land(self, pose):
        return True


@settings(max_examples=40, deadline=None)
@given(
    st.sampled_from(["4425", "4426", "4526", "4327", "4428", "4627", "4227"]),
    st.sampled_from(HEADINGS),
    st.sampled_from([DECK, LOW, MEDIUM]),
    st.sampled_from([1, 2]),
)
def test_the_short_cut_to_a_runway_misses_no_way_of_landing(hex, heading, band, speed):
    bench = bench_with("arab", open=["4427"])
    flight = bench.flight("mig17f", hex, heading, band)
    quick, pose = launch.prepare(bench.position, flight, f"l{speed}")
    thorough = Thorough(bench.position, flight, speed, dash=False, must_land=True)
    assert quick.ends_well(pose) == thorough.ends_well(pose)
