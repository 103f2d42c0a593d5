"""Grid geometry, held against plain geometry on the page."""

import math
from itertools import pairwise, product
from random import Random

import pytest
from shapely import LineString, MultiPoint, Point, Polygon

from sinaiwar.hexes import Grid
from sinaiwar.hexes.hull import Hull
from sinaiwar.hexes.search import flood

PITCH = math.sqrt(3) / 2
CELLS = {f"{q},{r}": (q, r) for q, r in product(range(-5, 6), repeat=2) if abs(q + r) <= 5}
LAYOUTS = {"columns": ((PITCH, 0.5), (0, 1)), "turned": ((-0.5, -PITCH), (-1, 0))}


@pytest.fixture(params=LAYOUTS)
def grid(request):
    return Grid(CELLS, *LAYOUTS[request.param])


def pairs(count=150):
    random = Random(1)
    return [random.sample(list(CELLS), 2) for _ in range(count)]


def test_neighbours_are_the_hexes_whose_centres_are_one_apart(grid):
    for hex in CELLS:
        near = {h for h in CELLS if math.isclose(math.dist(grid.centre(hex), grid.centre(h)), 1)}
        assert set(grid.neighbours[hex]) == near


@pytest.mark.parametrize("centre", ["0,0", "5,-2"])
def test_distance_counts_steps(grid, centre):
    steps = flood([centre], grid.neighbours.__getitem__)
    assert {hex: grid.distance(centre, hex) for hex in CELLS} == steps
    for radius in range(4):
        assert sorted(grid.within(centre, radius)) == sorted(h for h in steps if steps[h] <= radius)
        assert sorted(grid.ring(centre, radius)) == sorted(h for h in steps if steps[h] == radius)


def test_a_point_is_in_the_hex_that_is_drawn_round_it(grid):
    random = Random(2)
    for _ in range(200):
        point = random.uniform(-3, 3), random.uniform(-3, 3)
        assert Polygon(grid.corners(grid.at(point))).contains(Point(point))
    assert grid.at((40, 0)) is None


def test_a_hexside_joins_the_corners_that_two_hexes_share(grid):
    for near in grid.neighbours["0,0"]:
        ends = grid.hexside("0,0", near)
        assert math.dist(*ends) == pytest.approx(1 / math.sqrt(3))
        for end, hex in product(ends, ("0,0", near)):
            assert min(math.dist(end, corner) for corner in grid.corners(hex)) < 1e-9


def test_a_sight_line_is_a_chain_of_hexes_that_the_straight_line_touches(grid):
    for a, b in pairs():
        straight, lines = LineString([grid.centre(a), grid.centre(b)]), grid.sight_lines(a, b)
        for line in lines:
            assert (line[0], line[-1], len(line)) == (a, b, grid.distance(a, b) + 1)
            assert all(grid.distance(*step) == 1 for step in pairwise(line))
            assert all(straight.distance(Polygon(grid.corners(hex))) < 1e-4 for hex in line)
        assert sorted(lines) == sorted(line[::-1] for line in grid.sight_lines(b, a))


def test_a_line_along_a_hexside_passes_on_both_sides(grid):
    for far in grid.ring("0,0", 2):
        between = set(grid.neighbours["0,0"]) & set(grid.neighbours[far])
        assert {line[1] for line in grid.sight_lines("0,0", far)} == between


def test_part_of_a_grid_keeps_its_places_and_loses_its_neighbours(grid):
    part = grid.only(["0,0", "1,0", "3,0"])
    assert (part.neighbours["0,0"], part.neighbours["3,0"]) == (("1,0",), ())
    assert "2,0" not in part and part.centre("3,0") == grid.centre("3,0")


def test_a_hull_holds_the_centres_in_or_on_it(grid):
    random = Random(3)
    shapes = [random.sample(list(CELLS), size) for size in (1, 2, 3, 4, 9) * 8]
    for hexes in [*shapes, ["-2,0", "0,0", "2,0"], ["0,-2", "0,2"]]:
        drawn = MultiPoint([grid.centre(hex) for hex in hexes]).convex_hull
        hull = Hull(grid, hexes)
        inside = {hex for hex in CELLS if drawn.distance(Point(grid.centre(hex))) < 1e-9}
        assert {hex for hex in CELLS if hex in hull} == inside
    assert "0,0" not in Hull(grid, [])


@pytest.mark.parametrize("seed", range(20))
def test_what_is_joined_is_what_a_flood_reaches(grid, seed):
    random = Random(seed)
    barred, starts = set(random.sample(sorted(CELLS), 20)), random.sample(sorted(CELLS), 2)
    walls = [(a, b) for a in CELLS for b in grid.neighbours[a] if random.random() < 0.3]

    def onward(hex):
        return [to for to in grid.neighbours[hex] if not {(hex, to), (to, hex)} & {*walls}]

    reached = flood({*starts} - barred, onward, closed=barred)
    assert grid.joined_to(starts, barred, walls) == reached.keys()


def test_a_disc_far_larger_than_the_grid_costs_no_more_than_the_grid(grid):
    assert grid.within("0,0", 10**6) == grid.within("0,0", 5)
    assert "5,0" not in grid.within("-5,0", 9) and "5,0" in grid.within("-5,0", 10)
