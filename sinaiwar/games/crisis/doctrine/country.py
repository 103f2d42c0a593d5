"""The ground as the computer reads it. Nothing here changes in play."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis.basics import supply
from sinaiwar.games.crisis.ground import ARTILLERY_ROAD, LATERAL_ROAD, Land, column, row
from sinaiwar.games.crisis.position import Theatre
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood
from sinaiwar.tactics.influence import Influence
from sinaiwar.tactics.routes import costs_to

BRIDGEHEAD_DEPTH = 3
"""Hexes beyond the bank: as far as Egypt's SAMs and guns cover its troops."""
SPIT = 4
"""The last row of the sand on which Port Said stands, which is no way out of the marshes."""
Pace = tuple[tuple[str, int], ...]
"""The movement classes of a team, each with the MPs of its slowest unit."""


class Strides(dict[Hex, list[tuple[Hex, float]]]):
    """The dry steps from each hex, each as a share of a team's whole move."""

    def __init__(self, land: Land, pace: Pace, road_only: bool) -> None:
        self._land, self._pace, self._road_only = land, pace, road_only

    def __missing__(self, hex: Hex) -> list[tuple[Hex, float]]:
        tables = [(self._land.costs(kind, hex), points) for kind, points in self._pace]
        found = self[hex] = [
            (near, max([table[near] / points for table, points in tables]))
            for near in (self._land.roads.get(hex, ()) if self._road_only else tables[0][0])
            if all(near in table for table, _ in tables)
        ]
        return found


class Country:
    def __init__(self, theatre: Theatre) -> None:
        land = self.land = theatre.land
        self.sources = {side: supply.sources(theatre, side) for side in SIDES}
        self.influence = Influence(self.dry)
        self.strides = lru_cache(64)(lambda pace, road_only: Strides(land, pace, road_only))
        self.way_to = lru_cache(96)(self._way_to)
        self.sway = lru_cache(512)(self._sway)
        self.around = cache(lambda hex, reach: flood([hex], self.dry, reach))
        self.is_dead_end = cache(self._is_dead_end)

    def dry(self, hex: Hex) -> Iterable[Hex]:
        return self.land.costs("leg", hex)

    def remoteness(self, start: Hex, hex: Hex) -> int:
        """In hexes, with an allowance for crossing the Canal."""
        land = self.land
        return land.grid.distance(start, hex) + 8 * ((hex in land.west) != (start in land.west))

    def _sway(self, origin: Hex, kind: str, points: int) -> list[tuple[Hex, float]]:
        """The share of a stack's strength that is felt in each hex, fading with the MPs to it."""
        costs = costs_to({origin: 0}, self.strides(((kind, 1),), False).__getitem__, points)
        return [(hex, 1 - cost / points) for hex, cost in costs.items()]

    def _way_to(self, goal: Hex, kind: str, road_only: bool) -> dict[Hex, float]:
        """The MPs from each hex on the same bank, were no enemy in the way."""
        return costs_to({goal: 0}, self.strides(((kind, 1),), road_only).__getitem__, 60)

    def _is_dead_end(self, hex: Hex) -> bool:
        """One stack's ZOC would cover every way out, as on the shore of a lake."""
        ways = set(self.dry(hex))
        shut = any(ways <= self.around(way, 1).keys() for way in ways)
        return shut and hex not in self.land.far_banks

    @cached_property
    def bridgehead(self) -> dict[Hex, int]:
        """The east bank that Egypt means to hold, abreast of the Canal and out to the Artillery
        Road, with the depth of each hex."""
        land, shore = self.land, sorted(self.land.east_shore)
        edge = {row(hex): column(hex) for hex in land.road_named(ARTILLERY_ROAD)}
        rows = set(map(row, shore))
        firm = flood(shore, lambda hex: land.costs("tracked", hex), BRIDGEHEAD_DEPTH)
        return {
            hex: depth
            for hex, depth in flood(shore, self.dry, BRIDGEHEAD_DEPTH).items()
            if hex in firm or not land.admits("tracked", hex) or depth <= 1
            if column(hex) <= edge.get(row(hex), 99) and (row(hex) in rows or depth <= 1)
        }

    @cached_property
    def perimeter(self) -> list[Hex]:
        """The hexes of the bridgehead that tanks could enter from outside it."""
        land, inside = self.land, self.bridgehead
        return [
            hex
            for hex, depth in inside.items()
            if depth
            and land.admits("tracked", hex)
            and any(near not in inside for near in land.costs("tracked", hex))
        ]

    @cached_property
    def reserve_posts(self) -> list[Hex]:
        """Where the roads from Cairo come as near to the Canal as troops may wait (6.5.1)."""
        land, rows = self.land, sorted(map(row, self.perimeter))
        return [
            hex
            for hex in sorted(land.roads)
            if hex in land.west
            and hex not in land.strip
            and rows
            and rows[0] <= row(hex) <= rows[-1]
            if any(near in land.strip for near in land.roads[hex])
        ]

    @cached_property
    def junctions(self) -> list[Hex]:
        """Where the roads that supply the Egyptian armies meet, behind the Canal."""
        land = self.land
        near = flood(sorted(land.strip), self.dry, 4)
        return [
            h for h in sorted(near) if len(land.roads.get(h, ())) > 2 and h not in land.far_banks
        ]

    @cached_property
    def crossroads(self) -> list[Hex]:
        """Where the roads that supply Israel meet the Lateral Road."""
        lateral = self.land.road_named(LATERAL_ROAD)
        return [hex for hex in sorted(lateral) if len(self.land.roads.get(hex, ())) > 2]

    @cached_property
    def marsh(self) -> dict[Hex, int]:
        """How far each hex of swamp is from the open desert, or from the Delta."""
        land = self.land
        firm = (hex for hex, kind in land.terrain.items() if kind != "swamp" and row(hex) > SPIT)
        steps = flood((hex for hex in firm if hex not in land.water), self.dry)
        return {hex: depth for hex, depth in steps.items() if land.terrain[hex] == "swamp"}

    @cached_property
    def frontage(self) -> frozenset[Hex]:
        """The hexes on and beside the perimeter."""
        return frozenset(flood(self.perimeter, self.dry, 1))

    @cached_property
    def beyond(self) -> dict[Hex, int]:
        """How far each hex of the east bank is outside the bridgehead."""
        return flood(self.bridgehead, self.dry)
