"""Where bridges are to be laid, and Israel's plan for getting over the Canal."""

from typing import NamedTuple

from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.canal import bridges, building, prefab
from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.enemy import Picture
from sinaiwar.games.crisis.ground import LATERAL_ROAD
from sinaiwar.games.crisis.position import Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Bridge, Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import FAR, costs_to, way_down

LAKE_FLANK = 40
"""What a lake on one flank, or a town opposite, is worth in hexes of road. It is high, so that
the site stays the same during the days that the bridges take to get there."""


class Crossing(NamedTuple):
    site: Hex
    corridor: tuple[Hex, ...]
    """The road from the site back to the Lateral Road."""


def bridges_of(position: Position, side: str) -> list[Bridge]:
    return [bridge for bridge in position.state.bridges.values() if bridge.side == side]


def spans_of(position: Position, side: str) -> tuple[tuple[Hex, Hex], ...]:
    return tuple(map(bridges.ends, bridges_of(position, side)))


def equipment(position: Position, side: str) -> list[Piece]:
    stacks = position.stacks[side]
    found = position.sift(
        ("equipment", side), side, None, lambda h: [p for p in stacks[h] if position.kind(p).bridge]
    )
    return [piece for hex in sorted(found) for piece in found[hex]]


def footholds(position: Position) -> list[Hex] | None:
    """The east ends of Israel's bridges and works, or None if it is not yet time to cross."""
    if position.special("no_crossing", ISRAELI):
        return None
    ends = [bridge.east for bridge in bridges_of(position, ISRAELI)]
    gear = equipment(position, ISRAELI)
    ends += [where(piece) for piece in gear if piece.works]
    waiting = any(prefab.is_assembling(position, piece) for piece in gear)
    return ends if ends or (gear and not waiting) else None


def plan(country: Country, picture: Picture, ends: list[Hex]) -> Crossing | None:
    """Where a road reaches the bank past the fewest Egyptians, and goes on from the far side."""
    land = country.land

    def ways(hex: Hex) -> list[tuple[Hex, float]]:
        return [(near, 1 + picture.threat.get(near, 0) / 8) for near in land.roads[hex]]

    def difficulty(hex: Hex) -> float:
        sheltered = any(land.terrain[near] == "lake" for near in land.grid.neighbours[hex])
        town = any(land.terrain[far] == "town" for far in land.far_banks[hex])
        return costs[hex] - LAKE_FLANK * (sheltered + town) + picture.threat.get(hex, 0) / 4

    rear = [hex for hex in land.road_named(LATERAL_ROAD) if hex in land.roads]
    costs = costs_to(dict.fromkeys(rear, 0), ways)
    sites = [
        hex
        for hex in sorted(land.east_shore)
        if costs.get(hex, FAR) < FAR and any(far in land.west for far in land.far_banks[hex])
    ]
    if not sites:
        return None
    site = min([hex for hex in sites if hex in ends] or sites, key=difficulty)
    return Crossing(site, tuple(way_down(site, costs, ways)))


def is_berth(position: Position, piece: Piece, hex: Hex) -> bool:
    """Whether this equipment could be laid from the hex, after any that is there already."""
    land, side = position.land, piece.side
    if hex not in land.roads or (hex in land.west) != (side == ARAB):
        return False
    free = [
        far
        for far in land.far_banks.get(hex, ())
        if building.is_free(position, hex, far)
        and far not in land.region("no_set_up")
        and (side == ARAB or far in land.west)
        and (side == ISRAELI or piece.hex == hex or controller(position, far) == side)
    ]
    queue = [p for p in position.at(hex, side) if position.kind(p).bridge and not p.works]
    return len(free) > (queue.index(piece) if piece in queue else len(queue))
