"""The rebuilt maps against the rulebook's set-ups.

The roads and front lines were drawn to pass these checks. They guard against a careless edit,
and say nothing about agreement with the printed maps.
"""

from itertools import pairwise

import pytest

from sinaiwar.games.valley.basics.command import in_command
from sinaiwar.games.valley.basics.safe_paths import has_safe_path
from sinaiwar.games.valley.basics.supply import network, supply
from sinaiwar.games.valley.state import ARAB, ISRAELI
from sinaiwar.hexes.search import flood
from tests.games.valley.shipped_scenarios import NAMES, opening

BORDERS = {"sinai": ("suez_canal", "harbour", "lake_channel"), "golan": ("purple_line_edge",)}
NOT_OPTIMAL = {
    "aryeh-dov": {"eg-24"},  # 15 hexes back, but forward: their own way home is on sheet A
    "africa": {"eg-3tk", "eg-130"},  # the first start as Ghost; the second are over the lake
}


def on_map(position, side=None, front=None):
    pieces = position.state.pieces.values()
    return [p for p in pieces if p.hex and side in (None, p.side) and front in (None, p.front)]


def hexes_of(position, side, front):
    return {piece.hex for piece in on_map(position, side, front)}


def border(land):
    groups = [group for group in land.map.features.hexsides if group.kind in BORDERS[land.map.id]]
    return [pair for group in groups for pair in group.pairs]


def reached(ground, starts, mode, barred=frozenset()):
    return flood(starts, lambda hex: ground.exits(hex, mode).keys() - barred)


@pytest.mark.parametrize("name", NAMES)
def test_every_set_up_hex_is_dry_ground_in_the_playing_area(name):
    position = opening(name)
    for piece in on_map(position):
        land = position.lands[piece.front]
        assert piece.hex in land.grid
        assert not {"sea_lake", "neutral_ground"} & {*land.terrain(piece.hex)}


def formations(position):
    return [formation for front in position.lands for formation in position.in_play(front)]


@pytest.mark.parametrize("name", NAMES)
def test_all_combat_trains_reach_a_supply_source(name):
    position = opening(name)
    for formation in formations(position):
        roads = network(position, formation.front, formation.side)
        assert roads.feeds(position.trains(formation).hex), formation.id


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.rule("BCS 3.1")
def test_every_formation_sets_up_with_a_complete_msr(name):
    position = opening(name)
    assert [f.id for f in formations(position) if not supply(position, f).complete] == []


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.rule("BCS 3.2f")
def test_combat_trains_set_up_at_optimal_distance(name):
    position = opening(name)
    misses = {f.id for f in formations(position) if not supply(position, f).optimal}
    assert misses == NOT_OPTIMAL.get(name, set())


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.rule("BCS 1.9")
def test_every_unit_that_sets_up_in_command_radius_has_a_safe_path(name):
    position = opening(name)
    troops = [piece for formation in formations(position) for piece in position.troops(formation)]
    cut_off = [
        piece.id
        for piece in troops
        for face in ["deployed" if "deployed" in position.unit(piece).faces else "move"]
        if in_command(position, piece)
        and not has_safe_path(position, piece, position.mode(piece, face))
    ]
    assert cut_off == []


@pytest.mark.parametrize(("front", "length"), [("sinai", 220), ("golan", None)])
def test_the_border_is_one_unbroken_chain_that_parts_the_two_sides(front, length):
    land = opening("campaign").lands[front]
    corners = {}
    for a, b in border(land):
        one, other = ((round(x, 3), round(y, 3)) for x, y in land.grid.hexside(a, b))
        corners.setdefault(one, []).append(other)
        corners.setdefault(other, []).append(one)
    assert flood([min(corners)], corners.get).keys() == corners.keys()
    assert sorted(map(len, corners.values())) == [1, 1] + [2] * (len(corners) - 2)
    assert length in (None, len(border(land)))
    assert land.arab_side >= {*land.sources[ARAB]}
    assert land.arab_side.isdisjoint(land.sources[ISRAELI])


def test_on_6_october_the_canal_lies_between_the_armies():
    position = opening("campaign")
    west = position.lands["sinai"].arab_side
    israeli, egyptian = hexes_of(position, ISRAELI, "sinai"), hexes_of(position, ARAB, "sinai")
    assert (len(israeli), len(egyptian)) == (29, 94)
    assert israeli.isdisjoint(west)
    assert egyptian - west == {"A22.33", "A26.31"}  # Port Fuad and its sand bar


def test_all_but_two_of_the_forts_touch_the_canal():
    position = opening("campaign")
    banks = {hex for pair in border(position.lands["sinai"]) for hex in pair}
    forts = [p for p in on_map(position, ISRAELI, "sinai") if position.has(p, "static")]
    assert len(forts) == 16
    assert {position.name(p) for p in forts if p.hex not in banks} == {
        "Lakekan Fort",
        "Budapest Fort",
    }


def test_on_8_october_the_egyptians_are_across_and_their_trains_are_not():
    position = opening("aryeh-dov")
    west, egyptians = position.lands["sinai"].arab_side, on_map(position, ARAB)
    troops = {p.hex for p in egyptians if position.role(p) == "combat"}
    trains = {p.hex for p in egyptians if position.role(p) == "trains"}
    assert (len(troops), troops & west) == (30, set())
    assert len(trains & west) == 4


@pytest.mark.parametrize("name", ["sinai", "aryeh-dov", "stouthearted-men", "africa"])
def test_no_egyptian_sets_up_outside_the_sam_boundary(name):
    position = opening(name)
    land = position.lands["sinai"]
    assert [hex for hex in hexes_of(position, ARAB, "sinai") if not land.inside_sam(hex)] == []


def test_on_6_october_the_purple_line_lies_between_the_armies():
    position = opening("campaign")
    land = position.lands["golan"]
    israeli, syrian = hexes_of(position, ISRAELI, "golan"), hexes_of(position, ARAB, "golan")
    assert (len(israeli), len(syrian)) == (21, 63)
    assert israeli.isdisjoint(land.arab_side)
    assert syrian <= land.arab_side
    assert land.arab_side.isdisjoint(land.sites("victory", ARAB))
    assert {*land.sites("victory", ISRAELI)} - land.arab_side == {"50.24", "50.25"}


def test_every_strongpoint_is_on_or_beside_the_purple_line():
    position = opening("golan")
    land = position.lands["golan"]
    lines = [line for line in land.map.features.boundaries if line.kind == "purple_line"]
    near = {hex for line in lines for on in line.path for hex in land.grid.within(on, 1)}
    forts = {p.hex for p in on_map(position, ISRAELI) if position.has(p, "static")}
    assert len(forts) == 11
    assert forts <= near


@pytest.mark.parametrize("front", BORDERS)
def test_roads_are_unbroken_and_dry_and_reach_every_bridge(front):
    land = opening("campaign").lands[front]
    for road in land.map.features.roads:
        assert {land.grid.distance(a, b) for a, b in pairwise(road.path)} == {1}
        assert not any(map(land.is_water, road.path))
        assert not any(land.is_canal(a, b) for a, b in pairwise(road.path))
    for site in land.map.sites("egyptian_bridge"):
        assert {site.hex, site.across} <= land.roads.keys()
        assert land.is_canal(site.hex, site.across)


@pytest.mark.parametrize("name", NAMES)
def test_supply_sources_are_on_roads_and_no_vehicle_starts_where_it_could_not_drive(name):
    position = opening(name)
    for land in position.lands.values():
        assert {*land.sources[ISRAELI], *land.sources[ARAB]} <= land.roads.keys()
    for piece in on_map(position):
        land = position.lands[piece.front]
        if position.mode(piece) != "leg" and piece.hex not in land.roads:
            assert not {"mountain", "swamp", "lajat"} & {*land.terrain(piece.hex)}, piece.id


@pytest.mark.parametrize("mode", ["leg", "tac", "truck"])
@pytest.mark.parametrize("name", ["campaign", "aryeh-dov", "stouthearted-men", "africa"])
def test_with_the_bridges_open_both_sides_can_reach_every_victory_hex(name, mode):
    position = opening(name)
    position.state.day = position.state.day.replace(day=20)
    for front, land in position.lands.items():
        for sources in land.sources.values():
            within_reach = reached(position.ground(front), sources, mode)
            assert [hex for hex in land.sites("victory") if hex not in within_reach] == []


@pytest.mark.parametrize(
    ("name", "goals"),
    [
        ("stouthearted-men", ["B18.03", "B20.14"]),
        ("africa", ["B18.03", "B20.14", "B17.22", "C29.28", "C12.21", "C36.12"]),
    ],
)
def test_a_tank_at_the_bridgehead_has_a_way_round_the_egyptians(name, goals):
    position = opening(name)
    enemy = hexes_of(position, ARAB, "sinai")
    for goal in goals:
        assert goal in reached(position.ground("sinai"), ["B22.10"], "tac", enemy - {goal})
