"""The ground of one Front: what it costs to cross, what it hides and what it protects (BCS 4.1)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from msgspec import Struct, structs

from sinaiwar.content.charts import Chart
from sinaiwar.content.maps import HexMap, Site
from sinaiwar.games.valley.data.scenario import FrontSetUp
from sinaiwar.games.valley.state import ARAB, ISRAELI
from sinaiwar.hexes import Grid, Hex

MP = 4
"""Movement Points are counted in quarters."""
STOP_COST = 4 * MP
WHOLE_MOVE = 1000
"""More than any unit has, so that only the one-hex move of BCS 4.1f can pay it."""
SUPPLY_ROADS = ("primary", "secondary")

_BORDERS = {"suez_canal", "harbour", "lake_channel", "purple_line_edge"}
_WATER_HEXSIDES = {"suez_canal", "water_barrier", "sweet_water_canal"}
_CHART_ROW = {"harbour": "water_barrier", "lake_channel": None, "purple_line_edge": None}


class Crossing(NamedTuple):
    """A working bridge or ferry over the Suez Canal. Its hexes are in sorted order."""

    a: Hex
    b: Hex
    ferry: bool = False


class Obstacle(NamedTuple):
    """What blocks a line of sight: a hex's `terrain`, or a kind of hexside."""

    kind: str
    hex: Hex
    across: Hex | None = None


class Cost(NamedTuple):
    quarters: int
    stop: bool = False


_SHARED: dict[Cost, Cost] = {}
"""Tens of thousands of steps cost one of a few amounts."""


def points(quarters: int) -> str:
    whole, part = divmod(quarters, MP)
    return (str(whole) if whole or not part else "") + ("", "¼", "½", "¾")[part]


def crossing_key(bridge: Site) -> str:
    """As in `Front.bridge_control`."""
    return "|".join(sorted(filter(None, (bridge.hex, bridge.across))))


def _with_victory_hexes(hex_map: HexMap, wanted: list[tuple[str, Hex]]) -> HexMap:
    features = hex_map.features
    names = {place.hex: place.name for place in features.places}
    names |= {site.hex: site.name for site in hex_map.sites("victory")}
    sites = [site for site in features.sites if site.kind != "victory"]
    sites += [Site("victory", h, "owner", names.get(h, "Objective"), side=s) for s, h in wanted]
    digest = f"{hex_map.digest}{crc32(repr(wanted).encode()):08x}"
    return structs.replace(hex_map, features=structs.replace(features, sites=sites), digest=digest)


class Land(Struct, eq=False, dict=True):
    """What never changes: the map, cut to the scenario's playing area."""

    map: HexMap
    set_up: FrontSetUp
    chart: Chart

    def __post_init__(self) -> None:
        own = self.set_up.victory_hexes.items()
        if wanted := [(str(side), hex) for side, hexes in own for hex in dict.fromkeys(hexes)]:
            self.map = _with_victory_hexes(self.map, wanted)

    @cached_property
    def grid(self) -> Grid:
        spec, whole = self.map.features.grid, self.map.grid
        whole = whole.only(self.set_up.area) if self.set_up.area else whole
        offsets = [sheet.row_offset for sheet in spec.sheets if sheet.letter in self.set_up.sheets]
        if not offsets:
            return whole
        last = max(offsets) + (self.set_up.last_row or spec.odd_rows[1])
        first_rows = (min(offsets) + spec.even_rows[0], min(offsets) + spec.odd_rows[0])
        return whole.only(
            hex for hex, (q, _) in whole.axial.items() if first_rows[q % 2] <= self.row(hex) <= last
        )

    def row(self, hex: Hex) -> int:
        q, r = self.map.grid.axial[hex]
        return r + (q + 1) // 2

    @cached_property
    def hexsides(self) -> dict[tuple[Hex, Hex], list[str]]:
        """The rows of the terrain chart that apply to each hexside, in both directions."""
        kinds = defaultdict(list)
        for group in self.map.features.hexsides:
            if row := _CHART_ROW.get(group.kind, group.kind):
                for a, b in group.pairs:
                    kinds[a, b].append(row)
                    kinds[b, a].append(row)
        return dict(kinds)

    @cached_property
    def uphill(self) -> set[tuple[Hex, Hex]]:
        """The escarpment hexsides that are a climb from the first hex to the second."""
        slopes = [group for group in self.map.features.hexsides if group.kind == "escarpment"]
        climbs = {pair for group in slopes for pair in group.pairs}
        return climbs | {(b, a) for group in slopes if group.both_sides for a, b in group.pairs}

    @cached_property
    def roads(self) -> dict[Hex, dict[Hex, list[str]]]:
        links: dict[Hex, dict[Hex, list[str]]] = {}
        for road in self.map.features.roads:
            for a, b in pairwise(road.path):
                if a in self.grid and b in self.grid:
                    links.setdefault(a, {}).setdefault(b, []).append(road.kind)
                    links.setdefault(b, {}).setdefault(a, []).append(road.kind)
        return links

    def terrain(self, hex: Hex) -> tuple[str, ...]:
        return self.map.terrain.get(hex, ())

    def is_water(self, hex: Hex) -> bool:
        return "sea_lake" in self.map.terrain.get(hex, ())

    def is_wet(self, a: Hex, b: Hex) -> bool:
        """Whether a step is over water."""
        hexside = _WATER_HEXSIDES.intersection(self.hexsides.get((a, b), ()))
        return self.is_water(a) or self.is_water(b) or bool(hexside)

    @cached_property
    def urban(self) -> frozenset[Hex]:
        """BCS 6.1. Neither shipped map has any."""
        return frozenset(hex for hex, kinds in self.map.terrain.items() if "urban" in kinds)

    def is_canal(self, a: Hex, b: Hex) -> bool:
        return "suez_canal" in self.hexsides.get((a, b), ())

    def cover(self, hex: Hex) -> str:
        """`open`, `terrain` or `city` (BCS 5.0a)."""
        kinds = {self.chart.cell(kind, "combat") for kind in self.terrain(hex)}
        return next((cover for cover in ("city", "terrain") if cover in kinds), "open")

    def is_key(self, hex: Hex, attacked_from: Hex | None = None) -> bool:
        kinds = [*self.terrain(hex), *self.hexsides.get((attacked_from or hex, hex), ())]
        return any(self.chart.cell(kind, "key") == "yes" for kind in kinds)

    def blocks_sight(self, hex: Hex) -> bool:
        return any(self.chart.cell(kind, "sight") == "yes" for kind in self.terrain(hex))

    def shelters(self, attacker: Hex, defender: Hex) -> list[str]:
        """The features of a hexside that count as Terrain against an attack across it."""
        return [
            kind
            for kind in self.hexsides.get((attacker, defender), ())
            if self.chart.cell(kind, "combat") == "terrain"
            and (kind != "escarpment" or (attacker, defender) in self.uphill)
        ]

    def sites(self, kind: str, side: str | None = None) -> list[Hex]:
        """The hexes in play with a symbol of this kind."""
        found = (s.hex for s in self.map.sites(kind) if side in (None, s.side))
        return [hex for hex in dict.fromkeys(found) if hex in self.grid]

    def entry_hexes(self, names: list[str]) -> list[Hex]:
        """The hexes in play of some Entry Areas, each given by its letter or as a hex."""
        lettered = [site.hex for site in self.map.sites("entry") if site.label in names]
        return [hex for hex in lettered + names if hex in self.grid]

    @cached_property
    def sources(self) -> dict[str, list[Hex]]:
        """Each side's Supply Sources (VoT 1.2e)."""
        extra = {str(side): hexes for side, hexes in self.set_up.supply_sources.items()}
        return {side: self.sites("entry", side) + extra.get(side, []) for side in (ISRAELI, ARAB)}

    @cached_property
    def arab_side(self) -> frozenset[Hex]:
        """The land west of the canal, or east of the Purple Line."""
        groups = [group for group in self.map.features.hexsides if group.kind in _BORDERS]
        border = (pair for group in groups for pair in group.pairs)
        areas = (a for a in self.map.features.terrain if a.kind in ("sea_lake", "neutral_ground"))
        entries = (site.hex for site in self.map.sites("entry") if site.side == ARAB)
        return self.map.grid.joined_to(entries, (hex for a in areas for hex in a.hexes), border)

    @cached_property
    def _sam_line(self) -> tuple[int, dict[int, int]]:
        """Which coordinate runs along the SAM Boundary, and its outermost hex in each rank."""
        along = 0 if self.map.features.grid.columns_grow in ("north", "south") else 1
        furthest: dict[int, int] = {}
        for line in self.map.features.boundaries:
            for hex in line.path if line.kind == "sam_boundary" else ():
                place = (self.map.grid.axial[hex][0], self.row(hex))
                furthest[place[along]] = max(furthest.get(place[along], 0), place[1 - along])
        return along, furthest

    def inside_sam(self, hex: Hex) -> bool:
        """VoT 1.1b: on the Boundary, or on the side of the lower numbers."""
        along, furthest = self._sam_line
        place = (self.map.grid.axial[hex][0], self.row(hex))
        rank = place[along]
        if rank not in furthest:
            rank = min(max(rank, min(furthest)), max(furthest))
        return place[1 - along] <= furthest[rank]

    @cached_property
    def edges(self) -> list[frozenset[Hex]]:
        """The four edges of the playing area."""
        columns: dict[int, list[Hex]] = defaultdict(list)
        for hex, (q, _) in self.grid.axial.items():
            columns[q].append(hex)
        return [
            frozenset(columns[min(columns)]),
            frozenset(columns[max(columns)]),
            frozenset(min(column, key=self.row) for column in columns.values()),
            frozenset(max(column, key=self.row) for column in columns.values()),
        ]

    def on_edge(self, hex: Hex) -> bool:
        return len(self.grid.neighbours[hex]) < 6 and any(hex in edge for edge in self.edges)


class Ground:
    """The land, with the canal crossings that work at the moment."""

    def __init__(self, land: Land, crossings: tuple[Crossing, ...]) -> None:
        self.land, self.grid, self.crossings = land, land.grid, crossings
        self.roads = dict(land.roads)
        self._crossing: dict[tuple[Hex, Hex], Crossing] = {}
        for crossing in crossings:
            for a, b in ((crossing.a, crossing.b), (crossing.b, crossing.a)):
                # VoT 1.2i, 1.2j: the access road joins the banks and is fit for an MSR.
                self.roads[a] = {**self.roads.get(a, {}), b: ["secondary"]}
                self._crossing[a, b] = crossing
        self._exits: dict[str, dict[Hex, dict[Hex, Cost]]] = defaultdict(dict)
        self._hex_costs: dict[tuple[tuple[str, ...], str], Cost | None] = {}
        self._prices: dict[tuple[str, str], Cost | None] = {}
        self._amphibious_links: dict[Hex, list[Hex]] = {}
        self._beside: dict[Hex, tuple[Hex, ...]] = {}
        self._in_sight: dict[tuple[Hex, int], tuple[Hex, ...]] = {}
        self._sight: dict[tuple[Hex, Hex], bool] = {}

    def forget(self) -> None:
        """Drop what has been worked out hex by hex."""
        sight = self._in_sight, self._sight
        for table in (self._exits, self._amphibious_links, self._beside, *sight):
            table.clear()

    @cached_property
    def tracks_and_roads(self) -> dict[Hex, list[Hex]]:
        """The links that can join an HQ to its Combat Trains (BCS 3.1a)."""
        return self._network(*SUPPLY_ROADS, "track")

    @cached_property
    def supply_roads(self) -> dict[Hex, list[Hex]]:
        return self._network(*SUPPLY_ROADS)

    def _network(self, *wanted: str) -> dict[Hex, list[Hex]]:
        links = {
            hex: [to for to, kinds in roads.items() if any(kind in wanted for kind in kinds)]
            for hex, roads in self.roads.items()
        }
        return {hex: onward for hex, onward in links.items() if onward}

    def amphibious_links(self, hex: Hex) -> list[Hex]:
        """VoT 3.1c: by road, over water, and over one roadless hex on each shore."""
        roads, wet, neighbours = self.tracks_and_roads, self.land.is_wet, self.grid.neighbours

        def beach(a: Hex, road: Hex) -> bool:
            return road in roads and a not in roads and any(wet(a, b) for b in neighbours[a])

        if hex not in self._amphibious_links:
            self._amphibious_links[hex] = [
                to
                for to in neighbours[hex]
                if to in roads.get(hex, ()) or wet(hex, to) or beach(hex, to) or beach(to, hex)
            ]
        return self._amphibious_links[hex]

    def crossing(self, a: Hex, b: Hex) -> Crossing | None:
        return self._crossing.get((a, b))

    def canal_between(self, a: Hex, b: Hex) -> bool:
        """VoT 1.1d: an unbridged canal hexside, which a ferry does not open."""
        crossing = self._crossing.get((a, b))
        return self.land.is_canal(a, b) and (crossing is None or crossing.ferry)

    def beside(self, hex: Hex) -> tuple[Hex, ...]:
        """The neighbours that the canal does not part from a hex."""
        if hex not in self._beside:
            around = self.grid.neighbours[hex]
            self._beside[hex] = tuple(to for to in around if not self.canal_between(hex, to))
        return self._beside[hex]

    def can_stand(self, hex: Hex, mode: str) -> bool:
        """Whether a unit of this Movement Class could enter the hex and stay there."""
        if self.land.is_water(hex):
            return False
        return hex in self.roads or self._hex_cost(hex, mode) is not None

    def exits(self, hex: Hex, mode: str) -> dict[Hex, Cost]:
        """The cost of each step out of a hex that the terrain allows."""
        known = self._exits[mode]
        if hex not in known:
            costs = ((to, self._step(hex, to, mode)) for to in self.grid.neighbours[hex])
            known[hex] = {to: _SHARED.setdefault(cost, cost) for to, cost in costs if cost}
        return known[hex]

    def cheapest_step(self, mode: str) -> int:
        prices = (self._price(kind, mode) for kind in (*SUPPLY_ROADS, "track", "open"))
        return min(price.quarters for price in prices if price)

    def _step(self, start: Hex, end: Hex, mode: str) -> Cost | None:
        road = self._by_road(start, end, mode) if end in self.roads.get(start, ()) else None
        if not self._hex_cost(start, mode):  # BCS 4.1b: only where it could also come back
            return road
        across = self.across_country(start, end, mode)
        return min(road, across, key=lambda way: way[::-1]) if road and across else road or across

    def _by_road(self, start: Hex, end: Hex, mode: str) -> Cost | None:
        """BCS 4.1c, 4.1d."""
        prices = (self._price(kind, mode) for kind in self.roads.get(start, {}).get(end, ()))
        quarters = min((price.quarters for price in prices if price), default=None)
        if quarters is None:
            return None
        crossing = self._crossing.get((start, end))
        ferry = self._price("ferry", mode) if crossing and crossing.ferry else None
        ditched = "at_ditch" in self.land.hexsides.get((start, end), ())
        ditch = self._price("at_ditch", mode) if ditched else None
        return Cost(quarters + (ferry.quarters if ferry else 0), bool(ditch and ditch.stop))

    def across_country(self, start: Hex, end: Hex, mode: str) -> Cost | None:
        cost = self._hex_cost(end, mode)
        kinds = self.land.hexsides.get((start, end), [])
        if self.land.is_water(end):
            return cost
        if self.land.is_water(start):
            kinds = ["water_barrier"]  # every shore is one, paid for on landing
        for kind in kinds:
            extra = self._price(kind, mode)
            if cost is None or extra is None:
                return None
            cost = (
                max(cost, extra) if extra.stop else Cost(cost.quarters + extra.quarters, cost.stop)
            )
            cost = Cost(cost.quarters, cost.stop or extra.stop)
        return cost

    def _hex_cost(self, hex: Hex, mode: str) -> Cost | None:
        key = (self.land.map.terrain.get(hex, ()), mode)
        if key not in self._hex_costs:
            self._hex_costs[key] = self._dearest(*key)
        return self._hex_costs[key]

    def _dearest(self, terrain: tuple[str, ...], mode: str) -> Cost | None:
        """BCS 4.1a."""
        dearest = None
        for kind in terrain:
            price = self._price(kind, mode)
            if price is None:
                return None
            if price.quarters:
                dearest = max(dearest or price, price)
        return dearest or self._price("open", mode)

    def _price(self, row: str, mode: str) -> Cost | None:
        if (row, mode) not in self._prices:
            self._prices[row, mode] = read_cost(self.land.chart, row, mode)
        return self._prices[row, mode]

    def sees(self, viewer: Hex, target: Hex) -> bool:
        """BCS 4.5c."""
        if (viewer, target) not in self._sight:
            self._sight[viewer, target] = self._sees(viewer, target)
        return self._sight[viewer, target]

    def in_sight(self, viewer: Hex, reach: int) -> tuple[Hex, ...]:
        if (viewer, reach) not in self._in_sight:
            near = self.grid.within(viewer, reach)
            self._in_sight[viewer, reach] = tuple(hex for hex in near if self._sees(viewer, hex))
        return self._in_sight[viewer, reach]

    def _sees(self, viewer: Hex, target: Hex) -> bool:
        return not self.obstacles(viewer, target)

    def obstacles(self, viewer: Hex, target: Hex) -> list[Obstacle]:
        """BCS 4.5c, VoT 1.1d: all that blocks the line of sight."""
        grid = self.land.map.grid
        left, right = grid.sight_lines(viewer, target)
        if left == right:
            return [*self._across(left, viewer)]
        (aq, ar), (bq, br) = grid.axial[viewer], grid.axial[target]
        # On any other slant the line crosses hexsides and never follows one.
        if len({abs(aq - bq), abs(ar - br), abs(aq + ar - bq - br)}) < 3:
            if len(left) != len(right):  # one side of the line is off the map
                return min(([*self._across(line, viewer)] for line in (left, right)), key=len)
            # At each hexside that it follows, the line may pass on whichever side is clear.
            for at in range(1, len(left) - 1, 2):
                for line in (left, right):
                    if not any(self._across(line[at - 1 : at + 2], viewer)):
                        left[at] = right[at] = line[at]
        return [*dict.fromkeys([*self._across(left, viewer), *self._across(right, viewer)])]

    def _across(self, line: Sequence[Hex], viewer: Hex) -> Iterator[Obstacle]:
        land = self.land
        for near, far in pairwise(line):
            if near != line[0] and land.blocks_sight(near):
                yield Obstacle("terrain", near)
            if self.canal_between(near, far):
                yield Obstacle("suez_canal", near, far)
            climbs, drops = (near, far) in land.uphill, (far, near) in land.uphill
            # A gorge hides nothing, and a viewer on the brink sees down over it.
            if len(line) > 2 and climbs != drops and not (drops and near == viewer):
                yield Obstacle("escarpment", near, far)


def read_cost(chart: Chart, row: str, mode: str) -> Cost | None:
    """A movement cell of the terrain chart; None where it is prohibited."""
    text = chart.cell(row, mode)
    words = {"P": None, "ot": Cost(0), "STOP": Cost(STOP_COST, True), "ALL": Cost(WHOLE_MOVE, True)}
    if text in words:
        return words[text]
    try:
        return Cost(int(Fraction(text) * MP))
    except (ValueError, ZeroDivisionError):
        raise chart.error(row, f"'{text}' must be a cost, or one of {', '.join(words)}") from None
