"""Distances to many hexes at once, by the ranges of their cube coordinates."""

from collections.abc import Iterable

from sinaiwar.hexes.grid import Grid, Hex


class WithinAll:
    """The hexes that lie within `radius` of every one of some centres."""

    def __init__(self, grid: Grid, centres: Iterable[Hex], radius: int) -> None:
        self._axial = grid.axial
        cubes = [(q, r, q + r) for q, r in map(grid.axial.__getitem__, centres)]
        self._spans = [
            range(max(a) - radius, min(a) + radius + 1) for a in zip(*cubes, strict=True)
        ]

    def __contains__(self, hex: Hex) -> bool:
        if not self._spans:
            return True
        (q, r), (qs, rs, sums) = self._axial[hex], self._spans
        return q in qs and r in rs and q + r in sums


class WithinAny:
    """The hexes that lie within `radius` of at least one of some centres."""

    def __init__(self, grid: Grid, centres: Iterable[Hex], radius: int) -> None:
        self._grid, self._radius = grid, radius
        self._centres = sorted(centres, key=grid.axial.__getitem__)
        self._axials = [grid.axial[hex] for hex in self._centres]
        self._known: dict[Hex, bool] = {}

    def __bool__(self) -> bool:
        return bool(self._centres)

    def __contains__(self, hex: Hex | None) -> bool:
        if hex is None:
            return False
        if hex not in self._known:
            (q, r), far = self._grid.axial[hex], self._radius
            self._known[hex] = any(
                -far <= q - a <= far and -far <= r - b <= far and -far <= q + r - a - b <= far
                for a, b in self._axials
            )
        return self._known[hex]

    def bounds(self) -> tuple[Hex, int]:
        """A hex in their midst, and a distance from it that takes them all in."""
        middle = self._centres[len(self._centres) // 2]
        return middle, self._radius + max(self._grid.distance(middle, h) for h in self._centres)
