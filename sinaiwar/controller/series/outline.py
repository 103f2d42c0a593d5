"""Where a series of games ended, on an outline of the map."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from sinaiwar.content.maps import HexMap
from sinaiwar.controller.markup import Markup, tag
from sinaiwar.controller.series.figures import INKS, TEXT, stroke, svg, trace, words
from sinaiwar.controller.series.record import Record
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.hexes import Hex
from sinaiwar.hexes.grid import Point

_WIDEST, _TALLEST, _LARGEST_HEX = 1100, 900, 34
_MARGIN = 4
"""Hexes of map round all that happened."""
_LAND, _WATER, _ROAD, _FRONT = "#f1ead3", "#b5d3e3", "#d6ccb0", "#c1121f"
_WATERWAYS = ("canal", "river", "great_river")
_ROOM_FOR_A_NAME = 110, 46


class Outline:
    def __init__(self, hex_map: HexMap, records: Sequence[Record]) -> None:
        self._map, self._grid, self._records = hex_map, hex_map.grid, records
        self._first = records[0].first[hex_map.id]
        self._ends = [record.last[hex_map.id] for record in records]
        losses = sum((record.losses for record in records), Counter[Hex]())
        self._losses = {hex: count for hex, count in losses.items() if hex in self._grid}
        self.has_front = any(each.front for each in self._ends)
        fronts = [hex for each in (self._first, *self._ends) for hex, _ in each.front]
        held = [hex for each in self._ends for hexes in each.held.values() for hex in hexes]
        busy = [*(fronts or held), *self._losses] or list(self._grid.axial)
        xs, ys = zip(*map(self._grid.centre, busy), strict=True)
        left, top, right, foot = self._grid.bounds
        self._corner = max(min(xs) - _MARGIN, left) - 0.6, max(min(ys) - _MARGIN, top) - 0.6
        across = min(max(xs) + _MARGIN, right) + 0.6 - self._corner[0]
        down = min(max(ys) + _MARGIN, foot) + 0.6 - self._corner[1]
        self._scale = min(_WIDEST / across, _TALLEST / down, _LARGEST_HEX)
        self._size = across * self._scale, down * self._scale

    def picture(self) -> Markup:
        parts = [*self._ground(), *self._pieces(), *self._fronts(), *self._names()]
        look = {"width": f"{self._size[0]:.0f}", "class_": "map", "stroke_linecap": "round"}
        return svg(self._map.features.title, *self._size, *parts, **look)

    def _placed(self, point: Point) -> Point:
        x, y = self._corner
        return (point[0] - x) * self._scale, (point[1] - y) * self._scale

    def _centre(self, hex: Hex) -> Point:
        return self._placed(self._grid.centre(hex))

    def _shows(self, hex: Hex, inset: float) -> bool:
        return all(
            inset < a < b - inset for a, b in zip(self._centre(hex), self._size, strict=True)
        )

    def _hexsides(self, pairs: Iterable[tuple[Hex, Hex]]) -> str:
        return "".join(trace(map(self._placed, self._grid.hexside(*pair))) for pair in pairs)

    def _ground(self) -> Iterator[Markup]:
        features = self._map.features
        styles = {kind: entry.style for kind, entry in features.legend.items()}
        yield tag("rect", width=f"{self._size[0]:.0f}", height=f"{self._size[1]:.0f}", fill=_LAND)
        wet = (h for a in features.terrain if styles.get(a.kind) == "water" for h in a.hexes)
        near = (hex for hex in wet if self._shows(hex, -self._scale))
        water = "".join(trace(map(self._placed, self._grid.corners(hex))) + "Z" for hex in near)
        yield tag("path", d=water, fill=_WATER, stroke=_WATER)
        roads = (road for road in features.roads if styles.get(road.kind) not in _WATERWAYS)
        yield stroke("".join(trace(map(self._centre, road.path)) for road in roads), _ROAD, 1)
        rivers = (line for line in features.roads if styles.get(line.kind) in _WATERWAYS)
        banks = (each for each in features.hexsides if styles.get(each.kind) in _WATERWAYS)
        courses = [trace(map(self._centre, line.path)) for line in rivers]
        courses += [self._hexsides(each.pairs) for each in banks]
        yield stroke("".join(courses), "#8dbbd3", self._scale * 0.25)

    def _pieces(self) -> Iterator[Markup]:
        """The area of each mark is its share of the games."""
        for side in SIDES:
            games = Counter(hex for each in self._ends for hex in each.held[side])
            marks = []
            for hex in (hex for hex in games if self._shows(hex, 0)):
                x, y = self._centre(hex)
                half = self._scale * 0.3 * (games[hex] / len(self._ends)) ** 0.5
                corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
                corners = corners if side == SIDES[0] else [(0, -1), (1, 1), (-1, 1)]
                marks.append(trace((x + a * half, y + b * half) for a, b in corners) + "Z")
            yield tag("path", d="".join(marks), fill=INKS[side], opacity="0.7")

    def _fronts(self) -> Iterator[Markup]:
        if not self.has_front:
            for hex, count in self._losses.items():
                x, y = self._centre(hex)
                arm = self._scale * (0.15 + 0.3 * (count / max(self._losses.values())) ** 0.5)
                cross = (trace([(x - arm, y - way), (x + arm, y + way)]) for way in (arm, -arm))
                yield stroke("".join(cross), _FRONT, 2)
            return
        opacity = f"{min(max(2 / len(self._ends), 0.06), 0.8):.2f}"
        for each in self._ends:
            yield stroke(self._hexsides(each.front), _FRONT, self._scale * 0.16, opacity=opacity)
        yield stroke(self._hexsides(self._first.front), TEXT, 2, stroke_dasharray="0.1 4")

    def _names(self) -> Iterator[Markup]:
        written: list[Point] = []
        wide, tall = _ROOM_FOR_A_NAME
        for place in sorted(self._map.features.places, key=lambda place: place.kind != "city"):
            x, y = self._centre(place.hex)
            clear = all(abs(x - a) > wide or abs(y - b) > tall for a, b in written)
            if clear and self._shows(place.hex, tall):
                written.append((x, y))
                for halo in ({"stroke": _LAND, "stroke_width": "3", "aria_hidden": "true"}, {}):
                    yield words(place.name, x, y - self._scale * 0.45, "middle", **halo)
