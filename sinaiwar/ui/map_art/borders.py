"""The hexsides round those of a map's regions that its legend gives a style."""

from itertools import groupby
from typing import NamedTuple

from sinaiwar.content.maps import HexMap
from sinaiwar.hexes import Hex
from sinaiwar.ui.map_art.curves import Curve
from sinaiwar.ui.map_art.ink import HEX, unit
from sinaiwar.ui.map_art.lattice import Lattice

Edge = tuple[complex, complex]
"""From corner to corner, clockwise round its region."""

_CAPTION_INSET = 0.44 * HEX


class Border(NamedTuple):
    style: str
    sides: list[Edge]
    """A side between two regions of one kind belongs to the first."""
    captions: list[tuple[str, Curve]]
    """Words, and a line along which to set them: inside a zone, or outside a lone region."""


def borders_of(hex_map: HexMap, lattice: Lattice) -> list[Border]:
    features, found = hex_map.features, []
    for kind, entry in features.legend.items():
        regions = [region for region in features.regions if region.kind == kind]
        earlier: set[Hex] = set()
        for region in regions if entry.style != "hidden" else ():
            runs = _runs(hex_map, lattice, region.hexes)
            sides = [edge for run in runs for edge in run if _beyond(lattice, edge) not in earlier]
            words = f"{region.name} {entry.label}" if len(regions) > 1 else entry.label
            inset = _CAPTION_INSET if len(regions) > 1 else -0.75 * _CAPTION_INSET
            captions = [(words, _guide(run, inset)) for run in runs if len(run) > 6]
            found.append(Border(entry.style, sides, captions))
            earlier.update(region.hexes)
    return found


def _beyond(lattice: Lattice, edge: Edge) -> Hex | None:
    start, end = edge
    return lattice.hex_at((start + end) / 2 - (end - start) * 0.5j)


def _runs(hex_map: HexMap, lattice: Lattice, hexes: list[Hex]) -> list[list[Edge]]:
    """The unbroken stretches of a region's outline that are not the edge of the map."""
    cells = {lattice.cell_of(complex(*hex_map.grid.centre(hex)) * HEX) for hex in hexes}
    runs = []
    for loop in lattice.outlines(lattice.open_sides(cells)):
        edges = list(zip(loop, [*loop[1:], loop[0]], strict=True))
        first = next((i for i, edge in enumerate(edges) if not _beyond(lattice, edge)), 0)
        in_order = edges[first:] + edges[:first]
        for inland, run in groupby(in_order, lambda edge: bool(_beyond(lattice, edge))):
            if inland:
                runs.append(list(run))
    return runs


def _guide(run: list[Edge], inset: float) -> Curve:
    # The zigzag of a straight border repeats every four sides.
    middles = [(start + end) / 2 for start, end in run]
    line = [sum(middles[i : i + 4]) / 4 for i in range(len(middles) - 3)]
    return Curve.through(
        [
            spot + unit(line[min(i + 2, len(line) - 1)] - line[max(i - 2, 0)]) * 1j * inset
            for i, spot in enumerate(line)
        ]
    )
