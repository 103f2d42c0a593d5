"""What the ruler says."""

import pytest

from sinaiwar.engine.surveyor import Viewpoint
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from tests.games.elusive.bench import Bench


def measure(bench, start, height, end, its_height):
    surveyor = bench.rules.surveyor(bench.state)
    return surveyor.measure(Viewpoint(start, height), Viewpoint(end, its_height))


@pytest.mark.rule("22.1")
def test_a_ridge_blocks_only_when_both_ends_are_on_the_deck_and_is_always_named():
    bench = Bench()
    sky, blocked = bench.position.sky, 0
    start = min(sky.beside_ridges)
    for end in sky.grid.within(start, 3):
        found = measure(bench, start, DECK, end, DECK)
        assert found.clear == (not found.obstacles)
        assert measure(bench, start, DECK, end, LOW).clear
        blocked += not found.clear
    assert blocked


@pytest.mark.rule("22.1", "22.31")
def test_broken_cloud_between_the_two_blocks_beyond_two_hexes():
    bench = Bench()
    bench.state.clouds = [LOW]
    assert measure(bench, "4020", HIGH, "4022", DECK).clear
    assert measure(bench, "4020", HIGH, "4023", MEDIUM).clear
    found = measure(bench, "4020", HIGH, "4023", DECK)
    assert not found.clear and "between Low and Medium" in found.notes[0]


@pytest.mark.rule("2.21")
def test_a_flight_on_a_hexside_is_measured_from_its_nearer_hex_at_its_own_altitude():
    bench = Bench()
    bench.flight("f4e", "4119/4120", heading=0, band=HIGH)
    surveyor = bench.rules.surveyor(bench.state)
    flight = surveyor.viewpoints("4119")[0]
    assert (flight.place, flight.height) == ("4119/4120", HIGH)
    assert surveyor.measure(flight, Viewpoint("4124")).range == 4
