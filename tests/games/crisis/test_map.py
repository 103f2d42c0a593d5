"""What the rules need of the map."""

from collections import Counter, defaultdict
from itertools import pairwise

import pytest

from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import read

MAP = read_map(read(RESOURCES / "crisis" / "maps" / "suez.yaml"))
FEATURES, GRID = MAP.features, MAP.grid
ISLAND = {"2215", "2216"}


def terrain(*kinds):
    return {hex for hex, its in MAP.terrain.items() if set(its) & set(kinds)}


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


def corners(side):
    return tuple((round(x * 12**0.5), round(y * 4)) for x, y in GRID.hexside(*side))


def hexes_of(kind):
    return [site.hex for site in MAP.sites(kind)]


def on_an_edge(hex):
    return hex[:2] in ("01", "46") or hex[2:] in ("01", "45")


WATER = terrain("sea", "lake")
LAND = set(GRID.axial) - WATER
WEST, EAST = LAND & MAP.region("west_bank"), LAND - MAP.region("west_bank")
CANAL = sides("suez_canal")
BARRIERS = CANAL | sides("lake_side")
ON_ROADS = set().union(*steps("road"))
CHAIN = [
    pair
    for group in FEATURES.hexsides
    if group.name == "Suez Canal" and group.kind in ("suez_canal", "lake_channel")
    for pair in group.pairs
]


@pytest.mark.rule("2.1")
def test_the_grid_is_46_by_45_with_one_terrain_to_a_hex():
    assert set(GRID.axial) == {f"{c:02}{r:02}" for c in range(1, 47) for r in range(1, 46)}
    assert set(MAP.terrain) <= set(GRID.axial)
    assert {len(kinds) for kinds in MAP.terrain.values()} == {1}


def test_hexsides_and_roads_join_neighbours():
    pairs = [pair for group in FEATURES.hexsides for pair in group.pairs]
    assert {GRID.distance(*pair) for pair in (*pairs, *steps("road", "trail"))} == {1}


@pytest.mark.rule("2.1")
def test_the_canal_is_one_chain_from_sea_to_sea():
    assert len(set(CHAIN)) == 85
    assert all(set(corners(a)) & set(corners(b)) for a, b in pairwise(CHAIN))
    for west, east in (CHAIN[0], CHAIN[-1]):
        assert set(GRID.neighbours[west]) & set(GRID.neighbours[east]) & terrain("sea")


@pytest.mark.rule("2.1")
def test_the_land_is_two_banks_and_el_ballah_island():
    walks = {frozenset((a, b)) for a in LAND for b in GRID.neighbours[a] if b in LAND} - BARRIERS
    assert sorted(networks(walks), key=len) == [ISLAND, EAST - ISLAND, WEST]
    assert (len(WEST), len(EAST - ISLAND)) == (999, 851)


@pytest.mark.rule("2.1")
def test_the_named_places_are_on_their_banks():
    assert {"2101", "2113", "2020", "2120", "2225", "2838", "2938"} <= WEST
    assert "2213" in EAST


def test_no_road_or_trail_crosses_water_the_canal_or_a_cliff():
    assert Counter(road.kind for road in FEATURES.roads) == {"road": 35, "trail": 16}
    assert set().union(*steps("road", "trail")) <= LAND
    assert not steps("road", "trail") & (BARRIERS | sides("cliff"))


@pytest.mark.rule("7.1")
@pytest.mark.parametrize(("side", "bank", "count"), [("arab", WEST, 8), ("israeli", EAST, 5)])
def test_each_bank_has_one_road_network_that_reaches_its_supply(side, bank, count):
    (network,) = (part for part in networks(steps("road")) if part & bank)
    sources = MAP.region(f"{side}_supply")
    assert len(sources) == count
    assert sources <= network
    assert all(map(on_an_edge, sources))


def test_towns_cities_and_passes_are_on_roads_but_for_port_fuad():
    assert (terrain("town", "city") | set(hexes_of("pass"))) - ON_ROADS == {"2202"}
    assert "2202" in set().union(*steps("trail"))


@pytest.mark.rule("15.1.2")
def test_most_canal_hexsides_have_a_road_on_both_banks():
    main = [side for side in map(frozenset, CHAIN) if side in CANAL]
    lacking = [side for side in main if not side <= ON_ROADS]
    assert (len(main), len(lacking)) == (65, 10)
    assert all(side & {"2202", "2203", "2121", *ISLAND} for side in lacking)


@pytest.mark.rule("16.1", "19.2.2")
def test_thirty_strongpoints_stand_on_the_east_bank():
    forts = set(hexes_of("strongpoint"))
    assert len(forts) == len(MAP.sites("strongpoint")) == 30
    assert forts <= EAST
    assert len(forts - set().union(*CANAL) - MAP.region("lake_shore")) >= 7


@pytest.mark.rule("16.2")
def test_the_sixteen_garrisoned_strongpoints_are_there():
    garrisoned = "Budapest Orkal Lahtzanit Drora Ketuba Milano Mifreket Hizayon Purkan Matzmed "
    garrisoned += "Lakekan Botzer Lituf Mafzeah Nisan Masrek"
    assert len({s.hex for s in MAP.sites("strongpoint") if s.name in garrisoned.split()}) == 16


def test_sixteen_entry_hexes_lie_on_the_edges():
    letters = {site.label: site.side for site in MAP.sites("entry")}
    assert letters == dict.fromkeys("ABCDEFGH", "israeli") | dict.fromkeys("IJKLMNOP", "arab")
    assert len(set(filter(on_an_edge, hexes_of("entry")))) == 16


@pytest.mark.rule("18.2.3")
def test_sam_sites_are_on_the_west_bank_inside_their_zones():
    zones = {area.name: area.hexes for area in FEATURES.regions if area.kind == "radar_zone"}
    sites = MAP.sites("sam_site")
    assert Counter(site.label for site in sites) == {"Port Said": 4, "Ismailia": 12, "Suez": 12}
    assert len(set(hexes_of("sam_site")) & WEST & MAP.region("sam_cover")) == len(sites)
    assert all(site.hex in zones[site.label] for site in sites)
    assert sorted(hex for zone in zones.values() for hex in zone) == sorted(GRID.axial)


@pytest.mark.parametrize(
    "group",
    [group for group in FEATURES.hexsides if group.kind in ("canal", "stream", "wadi", "cliff")],
    ids=lambda group: group.name,
)
def test_each_lesser_canal_stream_wadi_and_cliff_is_unbroken(group):
    assert len(networks(map(corners, group.pairs))) == 1
