"""Where roads, waterways, slopes and boundaries run. Plain and finished maps share these."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, pairwise

from msgspec import Struct

from sinaiwar.content.maps import Hexsides, Line
from sinaiwar.hexes import Hex
from sinaiwar.ui.map_art.curves import Curve, eased, limited, wander
from sinaiwar.ui.map_art.ink import HEX, grown, qpoint, unit
from sinaiwar.ui.map_art.layout import Layout

WATERWAYS = ("canal", "harbour", "river", "stream", "lagoon", "feeder", "brook")
_WANDER = {"brook": 3.6, "wadi": 3.0, "bar": 2.0, "river": 3.6, "stream": 1.0, "slope": 3.6}
_ROAD_RANK = {"highway": 0, "metalled": 0, "trunk": 0, "road": 1, "track": 3, "trail": 3}
_RAILWAY_SHIFT = complex(-0.16, -0.14) * HEX
"""A railway often shares its hexes with a road, and must show beside it."""
_RIVER_SHIFT = complex(0.13, 0.05) * HEX
_UNPAVED = ("railway", "great_river")


class Course(Struct, frozen=True):
    style: str
    name: str
    label: str
    """What the legend calls its kind."""
    curve: Curve
    downhill: tuple[complex, ...] = ()
    """For a slope, the quarter turns from its heading that lead to lower ground."""


class _Side(Struct, frozen=True):
    middle: complex
    ends: tuple[complex, complex]
    first_hex: complex


class Courses:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def _course(
        self, feature: Line | Hexsides, curve: Curve, downhill: tuple[complex, ...] = ()
    ) -> Course:
        entry = self._layout.features.legend[feature.kind]
        return Course(entry.style, feature.name, entry.label, curve, downhill)

    def outward(self, spot: complex, within: float) -> complex:
        """The way off the map from a spot this near the frame, or else 0."""
        face = self._layout.face
        gap, way = min(
            (spot.real - face.left(), -1 + 0j),
            (face.right() - spot.real, 1 + 0j),
            (spot.imag - face.top(), -1j),
            (face.bottom() - spot.imag, 1j),
            key=lambda option: option[0],
        )
        return way if gap < within else 0j

    def _run_off_the_map(self, nodes: list[complex], within: float) -> list[complex]:
        first, last = self.outward(nodes[0], within), self.outward(nodes[-1], within)
        before = [nodes[0] + first * within] if first else []
        after = [nodes[-1] + last * within] if last else []
        return [*before, *nodes, *after]

    @cached_property
    def _paved(self) -> list[Line]:
        style = self._layout.style
        roads = [r for r in self._layout.features.roads if style(r.kind) not in _UNPAVED]
        return sorted(roads, key=lambda road: _ROAD_RANK.get(style(road.kind), 2))

    @cached_property
    def _nodes(self) -> dict[Hex, complex]:
        """The one spot in each hex through which all its roads pass."""
        links = defaultdict(set)
        for road in self._paved:
            for a, b in pairwise(road.path):
                links[a].add(b)
                links[b].add(a)
        spots, hexes = self._layout.spots, self._layout.hexes
        towns = {hex for style in ("city", "village", "fort") for hex in hexes.get(style, ())}
        free = [
            (hex, spots[hex], sorted(near), (0.06 if hex in towns else 0.2) * HEX)
            for hex, near in links.items()
            if len(near) > 1
        ]
        nodes = {hex: spots[hex] for hex in links}
        for _ in range(3):
            for hex, home, near, most in free:
                pull = sum([nodes[other] for other in near]) / len(near)
                nodes[hex] = home + limited(0.3 * nodes[hex] + 0.7 * pull - home, most)
        return nodes

    @cached_property
    def roads(self) -> list[Course]:
        """Where roads share a stretch, only the best of them is kept."""
        entries = {
            s.hex for s in self._layout.features.sites if self._layout.style(s.kind) == "entry"
        }
        # A trunk road that reaches the edge goes on beyond it.
        trunks = (r for r in self._paved if self._layout.style(r.kind) == "trunk")
        entries.update(hex for road in trunks for hex in road.path)
        found, taken = [], set[frozenset[Hex]]()
        for road in (road for road in self._paved if len(road.path) > 1):
            nodes = [self._nodes[hex] for hex in road.path]
            steps = [frozenset(pair) for pair in pairwise(road.path)]
            own = [step not in taken for step in steps]
            taken.update(steps)
            if road.path[0] in entries and (way := self.outward(nodes[0], 1.2 * HEX)):
                nodes, own = [nodes[0] + way * 1.2 * HEX, *nodes], [True, *own]
            if road.path[-1] in entries and (way := self.outward(nodes[-1], 1.2 * HEX)):
                nodes, own = [*nodes, nodes[-1] + way * 1.2 * HEX], [*own, True]
            spans = zip(own, Curve.through(nodes).spans, strict=True)
            for is_own, run in groupby(spans, key=lambda pair: pair[0]):
                if is_own:
                    found.append(self._course(road, Curve([span for _, span in run])))
        return found

    def _through_hexes(self, line: Line, shift: complex) -> Course:
        centres = [self._layout.spots[hex] + shift for hex in line.path]
        nodes = [centres[0], *((a + b) / 2 for a, b in pairwise(centres)), centres[-1]]
        nodes = self._run_off_the_map(eased(nodes, 0.12 * HEX), 1.3 * HEX)
        return self._course(line, Curve.through(nodes))

    @cached_property
    def railways(self) -> list[Course]:
        lines = [r for r in self._layout.features.roads if self._layout.style(r.kind) == "railway"]
        return [self._through_hexes(line, _RAILWAY_SHIFT) for line in lines if line.path]

    @cached_property
    def rivers(self) -> list[Course]:
        """Those that run through hexes, from source to mouth."""
        layout, found = self._layout, []
        for line in layout.features.roads:
            if layout.style(line.kind) == "great_river" and len(line.path) > 1:
                centres = [layout.spots[hex] for hex in line.path]
                nodes = [n + _RIVER_SHIFT + wander(n) * 4 for n in eased(centres, 0.17 * HEX)]
                ring = layout.map.grid.ring(line.path[-1], 1)
                sea = [layout.spots[hex] for hex in ring if "water" in layout.styles_in(hex)]
                sea.sort(key=lambda spot: -abs(spot - centres[-2]))
                nodes = self._run_off_the_map([*nodes, *sea[:1]], 1.3 * HEX)
                found.append(self._course(line, Curve.through(nodes)))
        return found

    @cached_property
    def boundaries(self) -> list[Course]:
        lines = self._layout.features.boundaries
        return [self._through_hexes(line, 0.1 * HEX) for line in lines if line.path]

    def _chains(self, group: Hexsides) -> Iterator[list[_Side]]:
        chain: list[_Side] = []
        for a, b in group.pairs:
            first, second = self._layout.spots[a], self._layout.spots[b]
            middle, half = (first + second) / 2, (second - first) * 0.5j / 3**0.5
            forks = len(chain) > 1 and abs(middle - chain[-2].middle) < 0.6 * HEX
            if forks or (chain and abs(middle - chain[-1].middle) > 0.6 * HEX):
                yield chain
                chain = []
            chain.append(_Side(middle, (middle - half, middle + half), first))
        if chain:
            yield chain

    def _along_sides(self, chain: list[_Side], style: str) -> list[complex]:
        start, end = chain[0].ends
        if len(chain) > 1:
            start = max(chain[0].ends, key=lambda corner: abs(corner - chain[1].middle))
            end = max(chain[-1].ends, key=lambda corner: abs(corner - chain[-2].middle))
        if style == "ridge":
            # It keeps to the hexsides, since the rules ask whether a line crosses one.
            corners = [start]
            for side in chain:
                corners.append(2 * side.middle - corners[-1])
            return [start, *(at for a, b in pairwise(corners) for at in ((a + b) / 2, b))]
        nodes = eased([start, *(side.middle for side in chain), end], 0.09 * HEX)
        return [node + wander(node) * _WANDER.get(style, 0) for node in nodes]

    @cached_property
    def hexsides(self) -> list[Course]:
        drawn = [
            (group, style, chain, self._along_sides(chain, style))
            for group in self._layout.features.hexsides
            if (style := self._layout.style(group.kind)) != "hidden"
            for chain in self._chains(group)
        ]
        waters = [nodes for _, style, _, nodes in drawn if style in WATERWAYS]
        found = []
        for group, style, chain, nodes in drawn:
            downhill: tuple[complex, ...] = (1j, -1j)
            if not group.both_sides:
                turn = (chain[0].first_hex - chain[0].middle) / (nodes[2] - nodes[0])
                downhill = (1j if turn.imag > 0 else -1j,)
            if style in WATERWAYS:
                others = [node for other in waters if other is not nodes for node in other]
                nodes = [*self._mouth(nodes[0], others), *nodes, *self._mouth(nodes[-1], others)]
            elif style == "bar":
                nodes = [*self._landfall(nodes[0]), *nodes, *self._landfall(nodes[-1])]
            found.append(self._course(group, Curve.through(nodes), downhill))
        return found

    def _landfall(self, end: complex) -> list[complex]:
        """Carry a sand bar's end on to the shore or the frame."""
        lattice = self._layout.lattice
        for corner in lattice.corners:
            hex = lattice.hex_at(end + corner * 0.8)
            if hex and "water" not in self._layout.styles_in(hex):
                return [(end + self._layout.spots[hex]) / 2]
        return [end + way * HEX] if (way := self.outward(end, HEX)) else []

    def _mouth(self, end: complex, other_waters: list[complex]) -> list[complex]:
        """Carry a waterway's loose end on into a lake, another waterway or the frame."""
        lattice = self._layout.lattice
        for corner in lattice.corners:
            hex = lattice.hex_at(end + corner * 0.8)
            if hex and "water" in self._layout.styles_in(hex):
                return [(end + 2 * self._layout.spots[hex]) / 3]
        nearest = min(other_waters, key=lambda node: abs(node - end), default=None)
        if nearest is not None and abs(nearest - end) < 0.7 * HEX:
            return [nearest] if abs(nearest - end) > 4 else []
        if not grown(self._layout.face, -1.1 * HEX).contains(qpoint(end)):
            return [end + self.outward(end, 1.2 * HEX) * 1.2 * HEX]
        return []

    def crossing(self, a: Hex, b: Hex) -> tuple[complex, complex]:
        """Where a bridge between two hexes stands, and which way it points."""
        spots = self._layout.spots
        if frozenset((a, b)) in self._road_steps:
            start, end = self._nodes[a], self._nodes[b]
        else:
            start, end = spots[a], spots[b]
        middle, way = (start + end) / 2, unit(end - start)
        waters = (c.curve for c in self.hexsides if c.style in WATERWAYS)
        pieces = (p for curve in waters for p in curve.pieces if p.box.contains(qpoint(middle)))
        # A spot to one side of the road counts as further off than one along it.
        offsets = ((point - middle) / way for piece in pieces for point in piece.points)
        best = min(offsets, key=lambda off: abs(off.real) + 4 * abs(off.imag), default=0j)
        return middle + way * (best.real if abs(best) < 0.4 * HEX else 0), way

    @cached_property
    def _road_steps(self) -> set[frozenset[Hex]]:
        return {frozenset(pair) for road in self._paved for pair in pairwise(road.path)}

    @cached_property
    def approaches(self) -> list[Curve]:
        """The short stretches from a road to a bridge that no road crosses."""
        return [
            Curve.through([self._nodes[hex], bridge + way * reach, bridge])
            for site in self._layout.features.sites
            if site.across and self._layout.style(site.kind) == "bridge"
            if frozenset((site.hex, site.across)) not in self._road_steps
            for bridge, way in [self.crossing(site.hex, site.across)]
            for hex, reach in ((site.hex, -15), (site.across, 15))
            if hex in self._nodes
        ]
