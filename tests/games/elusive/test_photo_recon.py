"""Photo runs (24)."""

import pytest

from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.state import DAMAGED
from tests.games.elusive.bench import Bench
from tests.games.elusive.strikes import (
    TARGET,
    strike,
    totals,
)


def camera(out=2, band=LOW, **more):
    return strike("rf4e", out, band, (), task="recon", size=1, **more)


def photograph(bench, flight, steps="run ahead ahead ahead"):
    bench.fly(flight, "c4").steps(steps)
    return flight.sheet.photos


@pytest.mark.rule("24.1")
def test_a_run_starts_two_hexes_out_and_is_complete_on_leaving_the_target():
    for out in (1, 3):
        bench, _, flight = camera(out)
        assert not bench.fly(flight, "c4").offered("run")
    bench, _, flight = camera()
    assert not photograph(bench, flight, "run ahead ahead")
    bench.do("ahead")
    assert TARGET in flight.sheet.photos


@pytest.mark.rule("24.1")
@pytest.mark.parametrize(("haze", "bands"), [(-1, [DECK, LOW, MEDIUM]), (LOW, [DECK])])
def test_the_bands_for_a_run(haze, bands):
    def may(band):
        bench, _, flight = camera(band=band)
        bench.state.haze = haze
        return bench.fly(flight, "c4").offered("run")

    assert [band for band in (DECK, LOW, MEDIUM, HIGH) if may(band)] == bands


@pytest.mark.rule("24.1")
def test_a_run_needs_a_recon_flight_and_a_line_of_sight():
    bench, _, flight = strike(out=2, load=(), task="cap")
    assert not bench.fly(flight, "c4").offered("run")
    bench, _, flight = camera(band=MEDIUM, bench=Bench(dense_cloud=True))
    bench.state.clouds = [LOW]
    assert not bench.fly(flight, "c4").offered("run")


@pytest.mark.rule("24.1")
@pytest.mark.parametrize("steps", ["run ahead descend ahead ahead", "run ahead ahead right ahead"])
def test_turning_or_changing_altitude_spoils_the_run(steps):
    bench, _, flight = camera()
    assert not photograph(bench, flight, steps)


@pytest.mark.rule("24.1")
@pytest.mark.parametrize(("turn", "clear"), [(7, False), (8, True)])
def test_the_dust_takes_five_turns_to_settle(turn, clear):
    bench, target, flight = camera()
    target.attacked, bench.state.turn = 3, turn
    assert bool(photograph(bench, flight)) == clear


@pytest.mark.rule("24.1")
def test_flak_treats_it_as_a_bomb_run():
    bench, _, flight = camera()
    bench.site("aaa", "4020", density="medium")
    totals(bench, 17, 2)
    photograph(bench, flight, "run ahead ahead")
    (entry,) = (each for each in bench.clerk.entries if "Flak damage" in each.text)
    assert bench.position.modifier("barrage_run") in entry.modifiers


@pytest.mark.rule("24", "24.1")
@pytest.mark.parametrize(
    ("roll", "attacked", "assessed"), [(4, 0, True), (3, 0, False), (4, 3, False)]
)
def test_the_film_counts_if_it_gets_home_and_no_attack_follows(roll, attacked, assessed):
    bench, target, flight = camera()
    photograph(bench, flight)
    flight.sheet.aircraft, target.attacked, bench.state.move = [DAMAGED], attacked, None
    totals(bench, roll)
    bench.run("wind_up")
    assert target.photographed == assessed


def past_refidim(band=MEDIUM, options=("side-cameras",), spot="4245", heading=150, haze=-1):
    bench = Bench(options=options)
    bench.raid("4049", side="arab", kind="point")
    bench.state.haze = haze
    flight = bench.flight("mig21r", spot, heading, band, task="recon", raid=0)
    return bench.fly(flight, "d4"), flight


@pytest.mark.rule("24.11")
def test_b31_a_side_camera_looks_three_hexes_from_medium():
    bench, flight = past_refidim()
    bench.do("run", hex="4046")
    bench.steps("ahead ahead")
    assert (flight.spot, flight.sheet.photos) == ("4046", {})
    bench.do("ahead")
    assert "4049" in flight.sheet.photos


@pytest.mark.rule("24.11")
@pytest.mark.parametrize(
    "change", [{"band": LOW}, {"options": ()}, {"haze": LOW}, {"spot": "4044", "heading": 90}]
)
def test_a_side_look_needs_height_the_option_clear_air_and_the_target_abeam(change):
    assert not past_refidim(**change)[0].offered("run")
