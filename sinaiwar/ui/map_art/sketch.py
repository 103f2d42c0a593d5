"""The map of a launch's first frame: whole hexes and straight lines, which need no shaping.

It looks only at the hexes in view. The plain map takes its place within a few frames.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from sinaiwar.content.maps import Line
from sinaiwar.hexes import Hex
from sinaiwar.ui.map_art import linework
from sinaiwar.ui.map_art.frame import paint_frame
from sinaiwar.ui.map_art.ink import HEX, Colour, Patch, grown, pen, qpoint
from sinaiwar.ui.map_art.palette import TERRAIN, terrain_tint
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.symbols import paint_symbols

_INKS: dict[str, tuple[Colour, float]] = {
    "highway": ("#b5502e", 5),
    "road": ("#8a6f4a", 3.4),
    "track": ("#a8906a", 1.8),
    "railway": ("#6b645a", 1.6),
    "trail": ("#a67c55", 2),
    "metalled": ("#4a4e56", 4.4),
    "trunk": ("#b5402a", 2.8),
    "great_river": ("#6cbcdc", 8),
    "slope": ("#6b4826", 2.4),
    "wadi": ("#b5b07c", 8),
    "bar": ("#f5e4a4", linework.BAR_WIDTH),
    "ridge": ("#35190f", 5.4),
    **{style: (colour, 2) for style, colour in linework.BOUNDARY_INK.items()},
}
_LAYERS = {style: layer for layer, style in enumerate(TERRAIN)}
_VILLAGE = 23
_BROAD = 6
"""Narrower lines meet well enough without round ends, which are slow."""


def paint_sketch(patch: Patch, sheet: Sheet) -> None:
    lattice, features = sheet.lattice, sheet.features
    centres = (centre for _, centre in lattice.cells_in(grown(patch.area, HEX)))
    spots = {hex: centre for centre in centres if (hex := lattice.hex_at(centre))}
    patch.painter.fillRect(patch.near(2), QColor(sheet.look.base))
    _paint_terrain(patch.painter, sheet, spots)
    linework.paint_grid(patch, sheet, evenly=True)
    for group in features.hexsides:
        pairs = ((spots[a], spots[b]) for a, b in group.pairs if a in spots and b in spots)
        halves = (((a + b) / 2, (b - a) * 0.5j / 3**0.5) for a, b in pairs)
        _rule(patch, sheet, group.kind, ((at - half, at + half) for at, half in halves))
    for line in (*features.boundaries, *reversed(features.roads)):
        _rule(patch, sheet, line.kind, _steps(line, spots))
    paint_frame(patch, sheet)
    paint_symbols(patch, sheet, on_courses=False)


def _steps(line: Line, spots: Mapping[Hex, complex]) -> Iterable[tuple[complex, complex]]:
    return ((spots[a], spots[b]) for a, b in pairwise(line.path) if a in spots and b in spots)


def _paint_terrain(painter: QPainter, sheet: Sheet, spots: Mapping[Hex, complex]) -> None:
    hexagon = QPolygonF([qpoint(corner) for corner in sheet.lattice.corners])
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)  # or seams would show
    for style in sorted(sheet.hexes.keys() - {"fort", "hidden"}, key=lambda s: _LAYERS.get(s, -1)):
        painter.setBrush(terrain_tint(sheet.look, style))
        for spot in (spots[hex] for hex in sheet.hexes[style] if hex in spots):
            if style == "village":
                painter.drawEllipse(qpoint(spot), _VILLAGE, _VILLAGE)
            else:
                painter.drawConvexPolygon(hexagon.translated(spot.real, spot.imag))
    painter.restore()


def _rule(patch: Patch, sheet: Sheet, kind: str, ends: Iterable[tuple[complex, complex]]) -> None:
    style = sheet.style(kind)
    if style == "hidden":
        return
    if lines := [QLineF(a.real, a.imag, b.real, b.imag) for a, b in ends]:
        colour, width = _INKS.get(style, (linework.OTHER_INK, 2))
        if style in linework.WATERWAY_WIDTH:
            colour, width = sheet.look.waters[2], linework.WATERWAY_WIDTH[style]
        ink = pen(colour, width * patch.weight)
        if width < _BROAD:
            ink.setCapStyle(Qt.PenCapStyle.FlatCap)
        patch.painter.setPen(ink)
        patch.painter.drawLines(lines)
