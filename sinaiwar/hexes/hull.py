"""Convex hulls of hex centres, in exact integer arithmetic."""

from collections.abc import Iterable

from sinaiwar.hexes.grid import Axial, Grid, Hex


def _turn(a: Axial, b: Axial, c: Axial) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _half(points: Iterable[Axial]) -> list[Axial]:
    chain: list[Axial] = []
    for point in points:
        while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]


class Hull:
    """The hexes whose centres lie in or on the hull of some hexes. A point or a line counts."""

    def __init__(self, grid: Grid, hexes: Iterable[Hex]) -> None:
        # Axial coordinates are a linear image of the page, so they have the same hull.
        self._grid = grid
        points = sorted({grid.axial[hex] for hex in hexes})
        corners = _half(points) + _half(reversed(points))
        self._edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
        self._ends = (points[0], points[-1]) if points else None

    def __contains__(self, hex: Hex) -> bool:
        point = self._grid.axial[hex]
        if self._ends is None or not self._ends[0] <= point <= self._ends[1]:
            return False
        return all(_turn(a, b, point) >= 0 for a, b in self._edges)
