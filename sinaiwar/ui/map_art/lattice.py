"""The endless lattice on which a grid lies. Art runs past the last hex, up to the frame."""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet

from PySide6.QtCore import QRectF

from sinaiwar.hexes import Grid, Hex
from sinaiwar.ui.map_art.ink import HEX, spot_of

Cell = tuple[int, int]
Side = tuple[int, int, int]
"""A cell and the number of one of its sides."""

STEPS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""Clockwise. Step `i` crosses side `i`, which runs from corner `i - 1` to corner `i`."""


def around(cell: Cell) -> list[Cell]:
    u, v = cell
    return [(u + du, v + dv) for du, dv in STEPS]


class Lattice:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.corners = tuple(complex(x, y) * HEX for x, y in grid.corner_offsets)
        self._u = self.corners[5] + self.corners[0]
        self._v = self.corners[0] + self.corners[1]
        self._area = (self._u.conjugate() * self._v).imag

    def centre(self, cell: Cell) -> complex:
        return cell[0] * self._u + cell[1] * self._v

    def cell_of(self, centre: complex) -> Cell:
        """The cell with this centre. For any other spot, a cell within one of it."""
        u = (centre.conjugate() * self._v).imag / self._area
        v = (self._u.conjugate() * centre).imag / self._area
        return round(u), round(v)

    def hex_at(self, spot: complex) -> Hex | None:
        return self._grid.at((spot.real / HEX, spot.imag / HEX))

    def cells_in(self, box: QRectF) -> Iterator[tuple[Cell, complex]]:
        """The cells whose centres are in `box`, in an order that does not depend on the box."""
        corners = (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight())
        us, vs = zip(*(self.cell_of(spot_of(corner)) for corner in corners), strict=True)
        left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
        for v in range(min(vs), max(vs) + 1):
            for u in range(min(us), max(us) + 1):
                centre = u * self._u + v * self._v
                if left <= centre.real <= right and top <= centre.imag <= bottom:
                    yield (u, v), centre

    @staticmethod
    def open_sides(cells: AbstractSet[Cell]) -> set[Side]:
        """The sides of `cells` that face no other."""
        return {
            (u, v, side)
            for side, (du, dv) in enumerate(STEPS)
            for u, v in cells
            if (u + du, v + dv) not in cells
        }

    def outlines(self, sides: AbstractSet[Side]) -> list[list[complex]]:
        """Open sides joined up: the corners round each island and each hole."""
        loops, left = [], set(sides)
        for u, v, side in sorted(sides):
            loop = []
            while (u, v, side) in left:
                left.remove((u, v, side))
                loop.append(u * self._u + v * self._v + self.corners[side])
                following = (side + 1) % 6
                if (u, v, following) in sides:
                    side = following
                else:
                    u, v, side = u + STEPS[following][0], v + STEPS[following][1], (side - 1) % 6
            if loop:
                loops.append(loop)
        return loops
