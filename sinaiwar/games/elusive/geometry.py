"""Spots, headings and arcs (1.3, 2.21, 6.1).

A spot is a hex, or a hexside written `4119/4120`. Positions are worked in whole numbers: a step
east is 4 in x, and a row north is 2 in y.
"""

import math
from functools import cache, lru_cache
from itertools import product
from typing import Literal

from sinaiwar.hexes import Hex

Spot = str
XY = tuple[int, int]
Arc = Literal["forward", "forward beam", "rear beam", "rear"]

DECK, LOW, MEDIUM, HIGH = range(4)
BAND_NAMES = ("Deck", "Low", "Medium", "High")
HEADINGS = tuple(range(0, 360, 30))
FRONT = ("forward", "forward beam")

_EASTWARD = {0: (0, 2), 30: (2, 2), 60: (3, 1), 90: (4, 0), 120: (3, -1), 150: (2, -2)}
_STEPS = _EASTWARD | {heading + 180: (-x, -y) for heading, (x, y) in _EASTWARD.items()}
_ROOT_3 = math.sqrt(3)


@cache
def hexes_of(spot: Spot) -> tuple[Hex, ...]:
    return tuple(spot.split("/"))


def on_hexside(spot: Spot) -> bool:
    return "/" in spot


@cache
def xy(spot: Spot) -> XY:
    if on_hexside(spot):
        (ax, ay), (bx, by) = map(xy, hexes_of(spot))
        return (ax + bx) // 2, (ay + by) // 2
    row = int(spot[:2])
    return 4 * int(spot[2:]) + 2 * (row % 2), 2 * row


def _hex_at(x: int, y: int) -> Hex:
    """One that is off the map has a name too, which no grid holds."""
    row = y // 2
    return f"{row:02}{(x - 2 * (row % 2)) // 4:02}"


def _towards(spot: Spot, heading: int, divisor: int = 1) -> Hex:
    (x, y), (dx, dy) = xy(spot), _STEPS[heading % 360]
    return _hex_at(x + dx // divisor, y + dy // divisor)


@lru_cache(maxsize=1 << 14)
def ahead(spot: Spot, heading: int) -> Spot:
    """6.11: facing a corner, a flight moves onto a hexside and then off it."""
    if heading % 60 or on_hexside(spot):
        return _towards(spot, heading)
    return "/".join(sorted((_towards(spot, heading - 30), _towards(spot, heading + 30))))


def along(spot: Spot, heading: int, steps: int) -> Hex:
    """The hex so many steps straight on; where that is a hexside, one of its hexes."""
    (x, y), (dx, dy) = xy(spot), _STEPS[heading]
    return _hex_at(x + steps * dx, y + steps * dy)


@lru_cache(maxsize=1 << 14)
def after_turn(spot: Spot, heading: int, rightward: bool) -> Hex:
    """6.11: a flight that turns on a hexside moves into the hex on that side."""
    return _towards(spot, heading + (90 if rightward else -90), 2) if on_hexside(spot) else spot


@lru_cache(maxsize=1 << 13)
def distance(a: Spot, b: Spot) -> int:
    """2.21: to or from a hexside, the nearer hex counts."""
    if on_hexside(a) or on_hexside(b):
        return min(distance(*pair) for pair in product(hexes_of(a), hexes_of(b)))
    (ax, ay), (bx, by) = xy(a), xy(b)
    rows, across = abs(ay - by) // 2, abs(ax - bx) // 2
    return rows + max(across - rows, 0) // 2


def span(a: Spot, b: Spot) -> float:
    """As the crow flies, in hexes."""
    (ax, ay), (bx, by) = xy(a), xy(b)
    return math.hypot(bx - ax, (by - ay) * _ROOT_3) / 4


def bearing_of(dx: float, dy: float) -> float:
    return round(math.degrees(math.atan2(dx, dy * _ROOT_3)), 6) % 360


@lru_cache(maxsize=1 << 13)
def bearing(a: Spot, b: Spot) -> float:
    (ax, ay), (bx, by) = xy(a), xy(b)
    return bearing_of(bx - ax, by - ay)


def swing(heading: float, to: float) -> float:
    """The shorter turn from one direction to another; right is positive."""
    return round((to - heading + 180) % 360 - 180, 6)


@lru_cache(maxsize=1 << 13)
def off_nose(spot: Spot, heading: int, target: Spot) -> float:
    return abs(swing(heading, bearing(spot, target))) if spot != target else 0


def heading_for(spot: Spot, target: Spot) -> int:
    return round(bearing(spot, target) / 30) * 30 % 360


def arc_of(angle: float) -> Arc:
    if angle <= 90:
        return "forward" if angle <= 30 else "forward beam"
    return "rear beam" if angle < 150 else "rear"


def arcs(spot: Spot, heading: int, target: Spot) -> set[Arc]:
    """The arcs in which a target lies, from either hex of a hexside to either of another."""
    pairs = product(hexes_of(spot), hexes_of(target))
    return {arc_of(off_nose(here, heading, there)) for here, there in pairs if here != there}


def in_forward_arc(spot: Spot, heading: int, target: Spot) -> bool:
    return "forward" in arcs(spot, heading, target)


def is_behind(spot: Spot, heading: int, target: Spot) -> bool:
    found = arcs(spot, heading, target)
    return bool(found) and found.isdisjoint(FRONT)


def corners(hex: Hex) -> list[XY]:
    """At three times the scale of `xy`, which keeps them whole."""
    x, y = xy(hex)
    pairs = ((_STEPS[h], _STEPS[(h + 60) % 360]) for h in range(30, 360, 60))
    return [(3 * x + ax + bx, 3 * y + ay + by) for (ax, ay), (bx, by) in pairs]


def _side_of(a: XY, b: XY, c: XY) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def touches(a: XY, b: XY, c: XY, d: XY) -> bool:
    """Whether two line segments have any point in common."""
    for axis in (0, 1):
        if max(a[axis], b[axis]) < min(c[axis], d[axis]):
            return False
        if min(a[axis], b[axis]) > max(c[axis], d[axis]):
            return False
    return _side_of(a, b, c) * _side_of(a, b, d) <= 0 and _side_of(c, d, a) * _side_of(c, d, b) <= 0


def forget() -> None:
    for remembered in (hexes_of, xy, ahead, after_turn, distance, bearing, off_nose):
        remembered.cache_clear()
