"""The short cuts agree with counting hex by hex."""

from random import Random

import pytest

from sinaiwar import games
from sinaiwar.hexes.search import flood, reaches
from sinaiwar.hexes.spans import WithinAll, WithinAny


@pytest.fixture(scope="module")
def grid():
    return games.open_scenario(games.find_scenario("valley/golan")).maps["golan"].grid


@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_within_all_and_within_any(grid, count):
    centres, hexes = Random(count).sample(grid.within("30.20", 6), count), grid.within("30.20", 14)
    near = [set(grid.within(centre, 7)) for centre in centres]
    within_all, within_any = WithinAll(grid, centres, 7), WithinAny(grid, centres, 7)
    assert {hex for hex in hexes if hex in within_all} == set(hexes).intersection(*near)
    assert {hex for hex in hexes if hex in within_any} == set().union(*near)
    if centres:
        assert set().union(*near) <= set(grid.within(*within_any.bounds()))


@pytest.mark.parametrize("seed", range(4))
def test_reaches_finds_just_what_a_flood_does(grid, seed):
    hexes = grid.within("30.20", 9)
    walls = set(Random(seed).sample(hexes, len(hexes) // 3))

    def onward(hex):
        return [near for near in grid.neighbours[hex] if near not in walls]

    reached = {hex for hex in hexes if reaches(grid, "30.20", hex, onward, 8)}
    assert reached == set(flood(["30.20"], onward, 8))
