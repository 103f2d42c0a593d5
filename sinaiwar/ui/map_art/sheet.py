"""A map's layout, with the outlines of its terrain and the courses of its lines."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from sinaiwar.content.maps import HexMap
from sinaiwar.hexes import Hex
from sinaiwar.ui.map_art.borders import Border, borders_of
from sinaiwar.ui.map_art.courses import Courses
from sinaiwar.ui.map_art.curves import Curve, eased
from sinaiwar.ui.map_art.ink import HEX, grown, joined
from sinaiwar.ui.map_art.lattice import Cell, around
from sinaiwar.ui.map_art.layout import Layout
from sinaiwar.ui.map_art.palette import Ground, ground

BUILT = ("city", "village", "fort")
"""Terrain styles that stand on the ground rather than cover it."""


class Sheet(Layout):
    def __init__(self, hex_map: HexMap) -> None:
        super().__init__(hex_map)
        self._outlines: dict[str, list[Curve]] = {}

    @cached_property
    def airfields(self) -> list[Hex]:
        return [place.hex for place in self.features.places if place.kind == "airfield"]

    @cached_property
    def cells(self) -> dict[str, set[Cell]]:
        """The cells of each terrain style. Ground cover runs on under the frame."""
        found = {style: set(map(self.cell, hexes)) for style, hexes in self.hexes.items()}
        for cell, nearest in self._cells_under_the_frame():
            for style in self.styles_in(nearest):
                if style not in BUILT:
                    found[style].add(cell)
        return found

    def _cells_under_the_frame(self) -> Iterator[tuple[Cell, Hex | None]]:
        inner, outer = grown(self.face, -1.11 * HEX), grown(self.face, 1.5 * HEX)
        strips = (
            QRectF(outer.topLeft(), inner.topRight()),
            QRectF(inner.bottomLeft(), outer.bottomRight()),
            QRectF(outer.bottomLeft(), inner.topLeft()).normalized(),
            QRectF(outer.topRight(), inner.bottomRight()).normalized(),
        )
        for strip in strips:
            for cell, centre in self.lattice.cells_in(strip):
                if self.lattice.hex_at(centre) is None:
                    x = min(max(centre.real, inner.left() - 3), inner.right() + 3)
                    y = min(max(centre.imag, inner.top() - 3), inner.bottom() + 3)
                    yield cell, self.lattice.hex_at(complex(x, y))

    def outlines(self, style: str) -> list[Curve]:
        """Rounded edges that stay near the hexsides, so that no hex's terrain is in doubt."""
        if style not in self._outlines:
            sides = self.lattice.open_sides(self._spread(style))
            self._outlines[style] = [_rounded(loop) for loop in self.lattice.outlines(sides)]
        return self._outlines[style]

    def _spread(self, style: str) -> set[Cell]:
        """A terrain runs on under those painted over it, so that no bare ground shows between."""
        cells = self.cells.get(style, set())
        if style == "hill":
            return cells | self.cells.get("mountain", set())
        if style in ("marsh", "fields"):
            water = self.cells.get("water", set())
            return cells | {near for cell in cells for near in around(cell) if near in water}
        return cells

    def region(self, style: str, near: QRectF) -> QPainterPath:
        """A terrain, less the islands and holes that lie clear of `near`."""
        return joined(curve.path for curve in self.outlines(style) if curve.box.intersects(near))

    @cached_property
    def courses(self) -> Courses:
        return Courses(self)

    @cached_property
    def borders(self) -> list[Border]:
        return borders_of(self.map, self.lattice)

    @property
    def look(self) -> Ground:
        return ground(self.features.ground)


def _rounded(corners: list[complex]) -> Curve:
    midpoints = [(a + b) / 2 for a, b in pairwise([*corners, corners[0]])]
    # Easing shrinks a loop, and a lone hex has nothing to spare.
    most = 0.1 * HEX if len(corners) > 14 else 0.0
    return Curve.through(eased(midpoints, most, closed=True), closed=True)


@lru_cache(maxsize=4)
def sheet_of(hex_map: HexMap) -> Sheet:
    return Sheet(hex_map)
