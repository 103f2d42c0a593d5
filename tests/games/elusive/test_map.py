"""What the rules need of the map."""

import math
from collections import Counter, defaultdict
from itertools import pairwise

import pytest

from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import read

MAP = read_map(read(RESOURCES / "elusive" / "maps" / "egypt.yaml"))
FEATURES, GRID = MAP.features, MAP.grid
CAIRO, REFIDIM = "3010", "4049"
SINAI = MAP.region("sinai")
AIRFIELDS = [*MAP.sites("major_airfield"), *MAP.sites("minor_airfield")]
RIDGES = [group for group in FEATURES.hexsides if group.kind == "ridge"]


def terrain(kind):
    return {hex for hex, kinds in MAP.terrain.items() if kind in kinds}


def sides(*kinds):
    return {frozenset(pair) for g in FEATURES.hexsides if g.kind in kinds for pair in g.pairs}


def steps(*kinds):
    return {frozenset(s) for r in FEATURES.roads if r.kind in kinds for s in pairwise(r.path)}


def networks(links):
    """The sets of things that the links join."""
    near, found = defaultdict(set), []
    for a, b in links:
        near[a].add(b)
        near[b].add(a)
    while near:
        part, fresh = set(), {next(iter(near))}
        while fresh:
            part |= fresh
            fresh = set().union(*map(near.pop, fresh)) - part
        found.append(part)
    return found


def is_one_chain(hexsides):
    links = [
        [(round(x * 4), round(y * 12**0.5)) for x, y in GRID.hexside(*side)] for side in hexsides
    ]
    meetings = Counter(Counter(corner for link in links for corner in link).values())
    return len(networks(links)) == 1 and meetings == {1: 2, 2: len(links) - 1}


def bearing(a, b):
    (ax, ay), (bx, by) = GRID.centre(a), GRID.centre(b)
    return round(math.degrees(math.atan2(bx - ax, ay - by))) % 360


def test_the_grid_has_78_rows_of_52_with_odd_rows_to_the_east():
    assert set(GRID.axial) == {f"{r:02}{p:02}" for r in range(1, 79) for p in range(1, 53)}
    around = {hex: bearing("3110", hex) for hex in GRID.ring("3110", 1)}
    assert around == {"3211": 30, "3111": 90, "3011": 150, "3010": 210, "3109": 270, "3210": 330}


def test_a_hex_has_one_terrain():
    assert all(len(kinds) == 1 for kinds in MAP.terrain.values())


def test_hexsides_highways_and_rivers_join_neighbours():
    pairs = sides(*FEATURES.legend) | steps("highway", "river")
    assert all(GRID.distance(*pair) == 1 for pair in pairs)


def test_the_places_in_the_rulebook_are_where_it_says():
    assert CAIRO in terrain("urban")
    assert [site.hex for site in AIRFIELDS if site.name == "Refidim"] == [REFIDIM]
    assert GRID.distance("4046", REFIDIM) == 3
    assert (GRID.distance("4245", "4046"), bearing("4245", "4046")) == (2, 150)


def test_the_north_edge_is_sea():
    assert {f"78{p:02}" for p in range(1, 53)} <= terrain("water")
    assert GRID.distance("7833", "7834") == 1


def test_the_canal_is_one_chain():
    assert len(sides("canal")) == 77
    assert is_one_chain(sides("canal"))
    assert len(MAP.region("canal_hexes")) == 40


def test_no_land_route_reaches_the_sinai_but_across_the_canal():
    land = set(GRID.axial) - terrain("water")
    links = {frozenset((a, b)) for a in land for b in GRID.ring(a, 1) if b in land}
    assert any({CAIRO, REFIDIM} <= part for part in networks(links))
    parts = networks(links - sides("canal"))
    west, east = (next(part for part in parts if hex in part) for hex in (CAIRO, REFIDIM))
    assert east <= SINAI and not west & SINAI


def test_airfields_are_in_land_hexes_of_their_own_on_the_right_bank():
    assert Counter(s.kind for s in AIRFIELDS) == {"major_airfield": 17, "minor_airfield": 10}
    assert len({site.hex for site in AIRFIELDS} - terrain("water")) == 27
    eastern = {site.name for site in AIRFIELDS if site.hex in SINAI}
    assert eastern == {"Refidim", "Baluza", "Ras Sudr", "Mitla strip"}


@pytest.mark.parametrize("site", AIRFIELDS, ids=lambda site: site.name)
def test_runways_run_both_ways_through_hexsides(site):
    headings = set(map(int, site.label.split()))
    assert headings and all(h % 60 == 30 and (h + 180) % 360 in headings for h in headings)
    assert site.kind == "major_airfield" or headings == {90, 270}


def test_printed_aaa_is_light_at_major_airfields_and_four_cities():
    guarded = {site.hex for site in MAP.sites("major_airfield")} | {CAIRO, "6331", "4530", "2836"}
    assert {site.hex: site.label for site in MAP.sites("aaa")} == dict.fromkeys(guarded, "light")


def test_highways_cross_no_water_canal_or_ridgeline():
    assert not set().union(*steps("highway")) & terrain("water")
    assert not steps("highway") & sides("canal", "ridge")


def test_each_bank_has_one_network_of_highways():
    assert sum(road.kind == "highway" for road in FEATURES.roads) == 23
    assert sorted(part <= SINAI for part in networks(steps("highway"))) == [False, True]


def test_the_nile_and_its_branches_meet():
    assert len(networks(steps("river"))) == 1


def test_there_are_nine_ridgelines():
    assert (len(RIDGES), len(sides("ridge"))) == (9, 128)


@pytest.mark.parametrize("ridge", RIDGES, ids=lambda ridge: ridge.name)
def test_a_ridgeline_is_unbroken_and_borders_rough(ridge):
    rough = terrain("rough")
    assert is_one_chain(ridge.pairs)
    assert all(set(pair) & rough for pair in ridge.pairs)
