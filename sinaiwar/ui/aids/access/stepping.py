"""Which hex an arrow key leads to."""

from sinaiwar.content.maps import HexMap
from sinaiwar.hexes import Hex
from sinaiwar.ui.map_art.sheet import sheet_of

LEAP = 5
"""Hexes, with Shift."""


def stepped(hex_map: HexMap, hex: Hex, way: complex, count: int, line: complex) -> Hex:
    """A zigzag keeps level with `line`, the spot from which the run of steps set out."""
    grid, spots = hex_map.grid, sheet_of(hex_map).spots
    for _ in range(count):
        ahead = [n for n in grid.within(hex, 1) if ((spots[n] - spots[hex]) / way).real > 1]
        hex = min(ahead, key=lambda n: round(abs(((spots[n] - line) / way).imag)), default=hex)
    return hex
