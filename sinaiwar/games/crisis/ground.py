"""The map as the rules see it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise
from typing import Literal

from sinaiwar.content.charts import Chart
from sinaiwar.content.maps import HexMap, Site
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import Lazy

Barrier = Literal["", "suez", "lake"]
ARTILLERY_ROAD, LATERAL_ROAD = "Artillery Road", "Lateral Road"
STRIP_DEPTH = 5
"""6.5.1, the hex on the bank being the first."""

_BARRIERS: dict[str, Barrier] = {"suez_canal": "suez", "lake_channel": "lake", "lake_side": "lake"}
_LESSER_SIDES = ("wadi", "stream", "canal", "cliff")
_HALVING = {"stream", "canal", "cliff"}
_CLOSE_COUNTRY = ("swamp", "cultivated")


@cache
def column(hex: Hex) -> int:
    return int(hex[:2])


@cache
def row(hex: Hex) -> int:
    return int(hex[2:])


class Land:
    """The playing area. What is worked out here never changes, and is shared by all games."""

    def __init__(self, hex_map: HexMap, chart: Chart, area: Sequence[Hex] = ()) -> None:
        self.map, self.chart = hex_map, chart
        self.grid = hex_map.grid.only(area) if area else hex_map.grid
        self.last_row = hex_map.features.grid.odd_rows[1]
        self.terrain = dict.fromkeys(self.grid.axial, "clear")
        self.terrain.update((h, kinds[0]) for h, kinds in hex_map.terrain.items() if h in self.grid)
        self.water = {hex for hex, kind in self.terrain.items() if kind in ("sea", "lake")}
        self.west = hex_map.region("west_bank")
        self.hexsides: dict[tuple[Hex, Hex], set[str]] = defaultdict(set)
        self._barriers: dict[tuple[Hex, Hex], Barrier] = {}
        for group in hex_map.features.hexsides:
            for a, b in group.pairs:
                if group.kind in _BARRIERS:
                    self._barriers[a, b] = self._barriers[b, a] = _BARRIERS[group.kind]
                elif group.kind in _LESSER_SIDES:
                    self.hexsides[a, b].add(group.kind)
                    self.hexsides[b, a].add(group.kind)
        self.ways: dict[Hex, dict[Hex, str]] = {}
        """For each hex with a road or trail, the better of the two to each neighbour."""
        for line in sorted(hex_map.features.roads, key=lambda line: line.kind == "road"):
            for a, b in pairwise(line.path):
                if a in self.grid and b in self.grid:
                    self.ways.setdefault(a, {})[b] = self.ways.setdefault(b, {})[a] = line.kind
        self.roads = {
            hex: linked
            for hex, ways in self.ways.items()
            if (linked := [near for near, kind in ways.items() if kind == "road"])
        }
        self._costs: dict[tuple[str, Hex], dict[Hex, int]] = {}
        self._zones: dict[tuple[Hex, bool], tuple[Hex, ...]] = {}
        self._sites: dict[str, dict[Hex, Site]] = {}
        self._regions: dict[str, frozenset[Hex]] = {}
        self.disc = lru_cache(maxsize=128)(self._disc)
        """The hexes within so many of a hex."""
        self.dry_steps = lru_cache(maxsize=16)(self._dry_steps)
        """For a stack of these classes, `costs_to_all` from each hex."""

    def forget(self) -> None:
        self._costs.clear()
        self.dry_steps.cache_clear()

    def _dry_steps(self, classes: tuple[str, ...]) -> dict[Hex, dict[Hex, tuple[int, ...]]]:
        return Lazy(partial(self.costs_to_all, classes))

    def _disc(self, centre: Hex, radius: int) -> frozenset[Hex]:
        return frozenset(self.grid.within(centre, radius))

    def sites(self, kind: str) -> dict[Hex, Site]:
        if kind not in self._sites:
            self._sites[kind] = {s.hex: s for s in self.map.sites(kind) if s.hex in self.grid}
        return self._sites[kind]

    def region(self, kind: str) -> frozenset[Hex]:
        if kind not in self._regions:
            self._regions[kind] = self.map.region(kind).intersection(self.grid.axial)
        return self._regions[kind]

    def entries(self, side: str) -> dict[str, Hex]:
        return {site.label: hex for hex, site in self.sites("entry").items() if site.side == side}

    def way(self, a: Hex, b: Hex) -> str:
        return self.ways[a].get(b, "") if a in self.ways else ""

    def barrier(self, a: Hex, b: Hex) -> Barrier:
        return "lake" if a in self.water or b in self.water else self._barriers.get((a, b), "")

    def price(self, feature: str, movement_class: str) -> int | None:
        cell = self.chart.cell(feature, movement_class)
        return None if cell == "P" else int(cell)

    def costs(self, movement_class: str, hex: Hex) -> dict[Hex, int]:
        """6.0: each neighbour that can be entered over dry land, with its cost."""
        found = self._costs.get((movement_class, hex))
        if found is None:
            found = self._costs[movement_class, hex] = {}
            for near in self.grid.neighbours[hex]:
                way = self.way(hex, near)
                parts = [way] if way else [self.terrain[near], *self.hexsides.get((hex, near), ())]
                prices = [self.price(part, movement_class) for part in parts]
                if None not in prices and not self.barrier(hex, near):
                    found[near] = sum(filter(None, prices))
        return found

    def costs_to_all(self, classes: Sequence[str], hex: Hex) -> dict[Hex, tuple[int, ...]]:
        """For a stack: each neighbour that all can enter over dry land, with the cost to each."""
        tables = [self.costs(each, hex) for each in classes]
        if len(set(classes)) == 1:
            return {near: (cost,) * len(classes) for near, cost in tables[0].items()}
        shared = set(tables[0]).intersection(*tables)
        return {near: tuple([table[near] for table in tables]) for near in shared}

    def over_bridge(self, movement_class: str, a: Hex, b: Hex) -> int | None:
        """The cost of the hex at the far end. A bridge joins the roads on its two banks."""
        joined = a in self.roads and b in self.roads
        return self.price("road" if joined else self.terrain[b], movement_class)

    def entry_cost(self, movement_class: str, hex: Hex) -> int | None:
        way = "road" if hex in self.roads else "trail" if hex in self.ways else self.terrain[hex]
        return self.price(way, movement_class)

    def admits(self, movement_class: str, hex: Hex) -> bool:
        """Whether a unit of this class could be in the hex at all."""
        return self.entry_cost(movement_class, hex) is not None

    def combat_modifier(self, hex: Hex) -> int:
        return self.chart.number(self.terrain[hex], "combat")

    def halves(self, a: Hex, b: Hex) -> bool:
        """9.2.5."""
        return bool(self.barrier(a, b) or _HALVING.intersection(self.hexsides.get((a, b), ())))

    def zone(self, hex: Hex, tank: bool) -> tuple[Hex, ...]:
        """6.2: where a unit in this hex has its ZOC."""
        if (hex, tank) not in self._zones:
            self._zones[hex, tank] = tuple(
                near
                for near in self.grid.neighbours[hex]
                if not self.barrier(hex, near)
                and (self.terrain[near] != "mountain" or self.way(hex, near) == "road")
                and (not tank or self.terrain[near] not in _CLOSE_COUNTRY or self.way(hex, near))
            )
        return self._zones[hex, tank]

    @cached_property
    def far_banks(self) -> dict[Hex, list[Hex]]:
        """For each hex on the Suez Canal, those across it."""
        banks: dict[Hex, list[Hex]] = {}
        for a, b in sorted(self._barriers):
            if a in self.grid and b in self.grid and self.barrier(a, b) == "suez":
                banks.setdefault(a, []).append(b)
        return banks

    @cached_property
    def east_shore(self) -> frozenset[Hex]:
        return frozenset(hex for hex in self.far_banks if hex not in self.west)

    @cached_property
    def strip(self) -> dict[Hex, int]:
        """6.5.1: the west bank near the Canal, each hex with its distance."""
        depths: dict[Hex, int] = {}
        for depth in range(STRIP_DEPTH):
            for shore in self.region("west_shore"):
                for hex in self.grid.ring(shore, depth):
                    if hex in self.west:
                        depths.setdefault(hex, depth + 1)
        return depths

    @cached_property
    def supply_steps(self) -> "SupplySteps":
        return SupplySteps(self)

    @cached_property
    def radar_zones(self) -> dict[Hex, str]:
        areas = (area for area in self.map.features.regions if area.kind == "radar_zone")
        return {hex: area.name for area in areas for hex in area.hexes}

    def road_named(self, name: str) -> list[Hex]:
        return [hex for line in self.map.features.roads if line.name == name for hex in line.path]

    def on_or_east_of(self, name: str, hex: Hex) -> bool:
        """Beyond either end of the road, the column in which it ends stands for it."""
        path = self.road_named(name)
        nearest = min(path, key=lambda on: (abs(row(on) - row(hex)), column(on)))
        return hex not in self.west and column(hex) >= column(nearest)


class SupplySteps(dict[Hex, tuple[Hex, ...]]):
    """For each hex, the neighbours from which a Motorized unit could enter it (7.1.1)."""

    def __init__(self, land: Land) -> None:
        self._land = land
        features = {*land.terrain.values(), *_LESSER_SIDES, "road", "trail"}
        self._barred = {each for each in features if land.price(each, "motorized") is None}
        self._sides = {pair for pair, kinds in land.hexsides.items() if kinds & self._barred}

    def __missing__(self, hex: Hex) -> tuple[Hex, ...]:
        """As `Land.costs` has it, but pricing the whole map would hold up the launch."""
        land, barred, ways = self._land, self._barred, self._land.ways.get(hex, {})
        open = land.terrain[hex] not in barred
        found = self[hex] = tuple(
            [
                near
                for near in land.grid.neighbours[hex]
                if (
                    ways[near] not in barred
                    if near in ways
                    else open and (near, hex) not in self._sides
                )
                and not land.barrier(near, hex)
            ]
        )
        return found
