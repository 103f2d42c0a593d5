"""Where a map's hexes lie in map units, and the style of what is in each."""

from collections import defaultdict
from functools import cache, cached_property

from PySide6.QtCore import QRectF

from sinaiwar.content.maps import HexMap
from sinaiwar.hexes import Hex
from sinaiwar.ui.map_art.ink import HEX, grown
from sinaiwar.ui.map_art.lattice import Lattice

MARGIN = 1.7 * HEX


class _Spots(dict[Hex, complex]):
    def __init__(self, hex_map: HexMap) -> None:
        self._grid = hex_map.grid

    def __missing__(self, hex: Hex) -> complex:
        spot = self[hex] = complex(*self._grid.centre(hex)) * HEX
        return spot


class Layout:
    def __init__(self, hex_map: HexMap) -> None:
        self.map = hex_map
        self.features = hex_map.features
        self.lattice = Lattice(hex_map.grid)
        self.spots: dict[Hex, complex] = _Spots(hex_map)
        left, top, right, bottom = (edge * HEX for edge in hex_map.grid.bounds)
        self.face = grown(QRectF(left, top, right - left, bottom - top), 0.6 * HEX)
        """What lies inside the frame."""
        self.paper = grown(self.face, MARGIN)
        self.cell = cache(lambda hex: self.lattice.cell_of(self.spots[hex]))

    def style(self, kind: str) -> str:
        return self.features.legend[kind].style

    def styles_in(self, hex: Hex | None) -> list[str]:
        return [self.style(kind) for kind in self.map.terrain.get(hex or "", ())]

    @cached_property
    def hexes(self) -> dict[str, list[Hex]]:
        """The hexes of each terrain style."""
        found: dict[str, list[Hex]] = defaultdict(list)
        for area in self.features.terrain:
            found[self.style(area.kind)] += area.hexes
        return dict(found)
