"""A grid of named hexes."""

import math
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache

Hex = str
"""A hex, spelled as its rulebook spells it."""

Axial = tuple[int, int]
Point = tuple[float, float]
"""A place on the drawn map: x grows east, y south, and neighbouring centres are 1 apart."""

_NUDGE = 1e-6
_ONE = ord("1")


def _nearest(q: float, r: float) -> Axial:
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if off_q > off_r and off_q > off_s:
        return -whole_r - whole_s, whole_r
    if off_r > off_s:
        return whole_q, -whole_q - whole_s
    return whole_q, whole_r


@cache
def _ring_offsets(radius: int) -> list[Axial]:
    span = range(-radius, radius + 1)
    return [(q, r) for q in span for r in span if max(abs(q), abs(r), abs(q + r)) == radius]


@lru_cache(maxsize=16)
def _disc_offsets(radius: int) -> list[Axial]:
    span = range(-radius, radius + 1)
    return [(q, r) for q in span for r in span if abs(q + r) <= radius]


class _Neighbours(dict[Hex, tuple[Hex, ...]]):
    """Filled on demand: most of a large map is never asked about."""

    def __init__(self, axial: Mapping[Hex, Axial], names: Mapping[Axial, Hex]) -> None:
        self._axial, self._names = axial, names

    def __missing__(self, hex: Hex) -> tuple[Hex, ...]:
        q, r = self._axial[hex]
        around = ((q + 1, r), (q + 1, r - 1), (q, r - 1), (q - 1, r), (q - 1, r + 1), (q, r + 1))
        found = self[hex] = tuple(filter(None, map(self._names.get, around)))
        return found


class Grid:
    """Hexes by axial coordinates, with the two steps that lay those out on the page."""

    def __init__(self, axial: Mapping[Hex, Axial], q_step: Point, r_step: Point) -> None:
        self.axial = dict(axial)
        self._names = {place: name for name, place in self.axial.items()}
        self._q_step, self._r_step = q_step, r_step
        self.neighbours: Mapping[Hex, tuple[Hex, ...]] = _Neighbours(self.axial, self._names)

    def __contains__(self, hex: object) -> bool:
        return hex in self.axial

    def only(self, hexes: Iterable[Hex]) -> "Grid":
        """The part of this grid made of `hexes`."""
        return Grid({hex: self.axial[hex] for hex in hexes}, self._q_step, self._r_step)

    def distance(self, a: Hex, b: Hex) -> int:
        (aq, ar), (bq, br) = self.axial[a], self.axial[b]
        dq, dr = aq - bq, ar - br
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def within(self, centre: Hex, radius: int) -> list[Hex]:
        q, r = self.axial[centre]
        if radius * radius > len(self.axial):  # far more of the disc is off the grid than on it
            near = (hex for hex in self.axial if self.distance(centre, hex) <= radius)
            return sorted(near, key=self.axial.__getitem__)
        places = [(q + dq, r + dr) for dq, dr in _disc_offsets(radius)]
        return list(filter(None, map(self._names.get, places)))

    def ring(self, centre: Hex, radius: int) -> list[Hex]:
        q, r = self.axial[centre]
        found = (self._names.get((q + dq, r + dr)) for dq, dr in _ring_offsets(radius))
        return [name for name in found if name]

    def joined_to(
        self, starts: Iterable[Hex], barred: Iterable[Hex], walls: Iterable[tuple[Hex, Hex]]
    ) -> frozenset[Hex]:
        """What a flood reaches that enters no `barred` hex and crosses no side in `walls`.

        Each hex is a bit of one long number, so that the whole flood takes a step at once.
        """
        qs, rs = zip(*self._names, strict=True)
        stride = max(rs) - min(rs) + 2
        first = min(qs) * stride + min(rs)
        bit = {hex: q * stride + r - first for hex, (q, r) in self.axial.items()}
        size = (max(qs) - min(qs) + 1) * stride

        def bits(hexes: Iterable[Hex]) -> int:
            digits = bytearray(b"0" * size)
            for hex in hexes:
                digits[~bit[hex]] = _ONE
            return int(digits, 2)

        ground = bits(bit) & ~bits(barred)
        may_step = dict.fromkeys((1, stride - 1, stride), ground)
        for low, high in (sorted((bit[a], bit[b])) for a, b in walls):
            may_step[high - low] &= ~(1 << low)
        before, reached = 0, bits(starts) & ground
        while reached != before:
            before = reached
            for step, lows in may_step.items():
                reached |= ((reached & lows) << step | reached >> step & lows) & ground
        found = f"{reached:0{size}b}"
        return frozenset([hex for hex, at in bit.items() if found[~at] == "1"])

    def sight_lines(self, a: Hex, b: Hex) -> tuple[list[Hex], list[Hex]]:
        """The hexes from `a` to `b`, passing just left and just right of the centre line.

        The two differ only where the line runs along a hexside.
        """
        (aq, ar), (bq, br) = self.axial[a], self.axial[b]
        steps = max(self.distance(a, b), 1)

        def line(nudge: float) -> list[Hex]:
            places = (
                _nearest(aq + (bq - aq) * i / steps + nudge, ar + (br - ar) * i / steps + 2 * nudge)
                for i in range(steps + 1)
            )
            return [self._names[place] for place in places if place in self._names]

        return line(_NUDGE), line(-_NUDGE)

    def centre(self, hex: Hex) -> Point:
        q, r = self.axial[hex]
        (qx, qy), (rx, ry) = self._q_step, self._r_step
        return q * qx + r * rx, q * qy + r * ry

    def at(self, point: Point) -> Hex | None:
        """The hex that holds `point`."""
        (qx, qy), (rx, ry), (x, y) = self._q_step, self._r_step, point
        determinant = qx * ry - qy * rx
        q, r = (x * ry - y * rx) / determinant, (y * qx - x * qy) / determinant
        return self._names.get(_nearest(q, r))

    @cached_property
    def corner_offsets(self) -> tuple[Point, ...]:
        """The six corners of a hex, clockwise, from its centre."""
        first = math.atan2(self._r_step[1], self._r_step[0]) + math.pi / 6
        angles = (first + i * math.pi / 3 for i in range(6))
        return tuple((math.cos(a) / math.sqrt(3), math.sin(a) / math.sqrt(3)) for a in angles)

    def corners(self, hex: Hex) -> list[Point]:
        x, y = self.centre(hex)
        return [(x + dx, y + dy) for dx, dy in self.corner_offsets]

    def hexside(self, a: Hex, b: Hex) -> tuple[Point, Point]:
        """The two ends of the side between neighbouring hexes."""
        (ax, ay), (bx, by) = self.centre(a), self.centre(b)
        x, y = (ax + bx) / 2, (ay + by) / 2
        dx, dy = (ay - by) / (2 * math.sqrt(3)), (bx - ax) / (2 * math.sqrt(3))
        return (x - dx, y - dy), (x + dx, y + dy)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of the hex centres."""
        (qx, qy), (rx, ry) = self._q_step, self._r_step
        xs = [q * qx + r * rx for q, r in self._names]
        ys = [q * qy + r * ry for q, r in self._names]
        return min(xs), min(ys), max(xs), max(ys)
