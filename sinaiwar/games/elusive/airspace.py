"""The map as the rules read it (2.2): terrain, ridges, airfields, edges and the front line."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from sinaiwar.content.dates import read_date
from sinaiwar.content.maps import HexMap
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.geometry import DECK, XY, Spot, hexes_of
from sinaiwar.hexes import Grid, Hex
from sinaiwar.hexes.search import flood

CAIRO = "3010"
FRONTS = ("egyptian_east_bank", "israeli_west_bank")
"""The kinds of region that are named by the day from which they hold."""
_RIDGE_SIZE = 6
"""The most by which the ends of a hexside differ, on the scale of `geometry.corners`."""
_FIRST_LAKE_ROW, _LAST_WESTERN_POSITION = 59, 31
"""North of here the canal's line runs on through water."""


class Airfield(NamedTuple):
    name: str
    major: bool
    headings: tuple[int, ...]
    opens: date | None


class Sky:
    def __init__(self, hex_map: HexMap, area: Grid | None = None) -> None:
        self.map, self.grid = hex_map, area or hex_map.grid
        self.water, self.marsh, self.rough, self.urban = map(
            self._terrain, ("water", "marsh", "rough", "urban")
        )
        self.sinai, self.canal = hex_map.region("sinai"), hex_map.region("canal_hexes")
        if area:
            self.canal = self.canal.intersection(area.axial)
        self.airfields = {
            site.hex: Airfield(
                site.name, kind == "major", tuple(map(int, site.label.split())), site.opens
            )
            for kind in ("major", "minor")
            for site in hex_map.sites(f"{kind}_airfield")
            if site.hex in self.grid
        }
        self._blocks = lru_cache(maxsize=4)(self._block)
        self.cuts_a_ridge = lru_cache(maxsize=4096)(self._cuts_a_ridge)
        self.held, self.holds = cache(self._held), cache(self._holds)
        self.around_any = lru_cache(maxsize=256)(self._around_any)
        self.beside_canal = cache(self._beside_canal)
        self._on_edges = cache(self._hexes_on_edges)
        self.corridor = lru_cache(maxsize=64)(self._corridor)

    def forget(self) -> None:
        for remembered in (self.cuts_a_ridge, self.held, self.holds, self.around_any):
            remembered.cache_clear()

    def between(self, corners: Sequence[Hex]) -> "Sky":
        """A playing area, whose edges serve as the map's. Without two corners, the whole."""
        hexes = [hex for hex in map(self.map.find, corners) if hex]
        return self._blocks(*hexes) if len(hexes) == len(corners) == 2 else self

    def _block(self, a: Hex, b: Hex) -> "Sky":
        (south, north), (west, east) = sorted((a[:2], b[:2])), sorted((a[2:], b[2:]))
        inside = (h for h in self.grid.axial if south <= h[:2] <= north and west <= h[2:] <= east)
        return Sky(self.map, self.grid.only(inside))

    @cached_property
    def midline(self) -> list[Hex]:
        """The canal, or the middle of a playing area that has none of it."""
        corners = min(self.grid.axial), max(self.grid.axial)
        diagonal = self.grid.sight_lines(*corners)[0]
        return sorted(self.canal) or [diagonal[len(diagonal) // 2]]

    def _terrain(self, kind: str) -> frozenset[Hex]:
        return frozenset(hex for hex, kinds in self.map.terrain.items() if kind in kinds)

    def along(self, kind: str) -> frozenset[Hex]:
        return frozenset(h for r in self.map.features.roads if r.kind == kind for h in r.path)

    @cached_property
    def highways(self) -> frozenset[Hex]:
        return self.along("highway")

    @cached_property
    def landmarks(self) -> frozenset[Hex]:
        """8.51."""
        return (self.rough | self.urban | self.along("river")).intersection(self.grid.axial)

    @cached_property
    def _ridge_sides(self) -> list[tuple[Hex, Hex]]:
        return [pair for g in self.map.features.hexsides if g.kind == "ridge" for pair in g.pairs]

    @cached_property
    def beside_ridges(self) -> frozenset[Hex]:
        return frozenset(hex for pair in self._ridge_sides for hex in pair)

    @cached_property
    def _ridges(self) -> list[tuple[XY, tuple[XY, ...]]]:
        """One end of each, and both."""
        shared = (set(geometry.corners(a)) & set(geometry.corners(b)) for a, b in self._ridge_sides)
        return [(min(ends), tuple(ends)) for ends in shared]

    @cached_property
    def _near_ridges(self) -> frozenset[Hex]:
        grid = self.map.grid
        return frozenset(near for hex in self.beside_ridges for near in grid.within(hex, 1))

    def _cuts_a_ridge(self, a: Spot, b: Spot) -> bool:
        """Touching the end of a Ridgeline counts (6.34, 15.25, 22.1)."""
        (ax, ay), (bx, by) = geometry.xy(a), geometry.xy(b)
        ends = (3 * ax, 3 * ay), (3 * bx, 3 * by)
        (west, east), (south, north) = sorted((3 * ax, 3 * bx)), sorted((3 * ay, 3 * by))
        return any(
            geometry.touches(*ends, *ridge)
            for (x, y), ridge in self._ridges
            if west - _RIDGE_SIZE <= x <= east + _RIDGE_SIZE
            and south - _RIDGE_SIZE <= y <= north + _RIDGE_SIZE
        )

    def _holds(self, spot: Spot) -> bool:
        return all(hex in self.grid.axial for hex in hexes_of(spot))

    def around(self, spot: Spot, reach: int) -> frozenset[Hex]:
        return self.around_any(hexes_of(spot), reach)

    def _around_any(self, hexes: tuple[Hex, ...], reach: int) -> frozenset[Hex]:
        ends = (hex for hex in hexes if hex in self.grid.axial)
        return frozenset(near for hex in ends for near in self.grid.within(hex, reach))

    def bars(self, spot: Spot, to: Spot, band: int) -> bool:
        """6.34."""
        near = band == DECK and hexes_of(spot)[0] in self._near_ridges
        return near and self.cuts_a_ridge(spot, to)

    def is_rough(self, spot: Spot) -> bool:
        return not self.rough.isdisjoint(hexes_of(spot))

    def is_wet(self, spot: Spot) -> bool:
        """10.23: over water or the canal."""
        return all(hex in self.water or hex in self.canal for hex in hexes_of(spot))

    def is_open_sea(self, hex: Hex) -> bool:
        lakes = self.map.region("lake")
        return hex not in lakes and self.water.issuperset(self.grid.within(hex, 1))

    def bank(self, hex: Hex) -> str:
        """`east` or `west` of the canal; empty for the waters that are on neither side."""
        if hex not in self.water:
            return "east" if hex in self.sinai else "west"
        if int(hex[:2]) < _FIRST_LAKE_ROW:
            return ""
        return "east" if int(hex[2:]) > _LAST_WESTERN_POSITION else "west"

    @cached_property
    def from_canal(self) -> dict[Hex, int]:
        return flood(sorted(self.map.region("canal_hexes")), self.map.grid.neighbours.__getitem__)

    def _beside_canal(self, least: int, most: int) -> frozenset[Hex]:
        """The hexes that are so far from it. Most zones are narrow, and need no `from_canal`."""
        canal, onward = self.map.region("canal_hexes"), self.map.grid.neighbours.__getitem__
        return frozenset(hex for hex, gap in flood(canal, onward, most).items() if gap >= least)

    @cached_property
    def beside_towns(self) -> frozenset[Hex]:
        return frozenset(near for hex in self.urban for near in self.map.grid.within(hex, 1))

    @cached_property
    def edges(self) -> dict[str, list[Hex]]:
        hexes = sorted(self.grid.axial)
        first, last = hexes[0], hexes[-1]
        return {
            "north": [hex for hex in hexes if hex[:2] == last[:2]],
            "east": [hex for hex in hexes if hex[2:] == last[2:]],
            "south": [hex for hex in hexes if hex[:2] == first[:2]],
            "west": [hex for hex in hexes if hex[2:] == first[2:]],
        }

    def on_edges(self, edges: Iterable[str]) -> list[Hex]:
        return list(self._on_edges(*edges))

    def _hexes_on_edges(self, *edges: str) -> list[Hex]:
        return sorted({hex for edge in edges for hex in self.edges[edge]})

    def _bridgehead(self, kind: str, day: date) -> list[Hex] | None:
        areas = [area for area in self.map.features.regions if area.kind == kind]
        begun = {at: a.hexes for a in areas if (at := read_date(a.name)) and at <= day}
        return begun[max(begun)] if begun else None

    def _held(self, day: date) -> dict[str, frozenset[Hex]]:
        """Before the first front line, Egypt holds all the land."""
        land = frozenset(self.grid.axial.keys() - self.water)
        east, west = (self._bridgehead(kind, day) for kind in FRONTS)
        israeli = frozenset() if east is None else self.sinai.difference(east).union(west or ())
        return {"israeli": israeli & land, "arab": land - israeli}

    def _corridor(self, a: Hex, b: Hex) -> frozenset[Hex]:
        """8.32: within two hexes of the line."""
        line = {hex for side in self.grid.sight_lines(a, b) for hex in side}
        return frozenset(near for hex in line for near in self.grid.within(hex, 2))
