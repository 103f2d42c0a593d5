"""The grid, and the lines that run through hexes or along their sides."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from sinaiwar.ui import theme
from sinaiwar.ui.map_art.courses import WATERWAYS, Course
from sinaiwar.ui.map_art.curves import Curve
from sinaiwar.ui.map_art.ink import (
    HEX,
    Colour,
    Patch,
    clipped_to,
    grown,
    pen,
    tint,
)
from sinaiwar.ui.map_art.lattice import Cell
from sinaiwar.ui.map_art.sheet import Sheet

WATERWAY_WIDTH = {
    "canal": 13.0,
    "harbour": 17.0,
    "river": 4.6,
    "stream": 3.0,
    "lagoon": 25.0,
    "feeder": 4.4,
    "brook": 2.2,
}
STREAMS = ("river", "stream", "feeder", "brook")
"""The waterways that are too narrow to be drawn as part of a lake."""
BOUNDARY_INK = {"border": "#74348a", "dotted": "#1f7a66", "zone": "#8a2f9e", "limit": "#cf2a27"}
BAR_WIDTH = 9.0
Strokes = list[tuple[Colour, float, tuple[float, ...]]]
"""From the bottom up: a colour, a width, and any dashes."""
STROKES: dict[str, Strokes] = {
    "metalled": [("#fdfcf6", 7, ()), ("#30343b", 4.4, ()), ("#e8e6dc", 0.8, ())],
    "trail": [(tint("#fdfcf6", 0.6), 4.2, ()), ("#7a4420", 2, (7, 3.6))],
    "wadi": [
        (tint("#8a7a3a", 0.14), 20, ()),
        (tint("#8a7a3a", 0.24), 13, ()),
        ("#6f5c2c", 14, (1, 3.4)),
        ("#dcd9a6", 7.4, ()),
        ("#3f7f74", 1.5, (5, 3, 1.5, 3)),
    ],
    "bar": [("#17679f", 11.4, ()), ("#f5e4a4", BAR_WIDTH, ())],
    "trunk": [(tint("#fffdf4", 0.7), 5.6, ()), ("#b5402a", 2.8, ())],
    "great_river": [("#23709c", 9.4, ()), ("#6cbcdc", 7, ())],
    "ridge": [(tint("#4a2618", 0.16), 21, ()), ("#4a2618", 19, (1.5, 3.5)), ("#35190f", 5.4, ())],
}
OTHER_INK = "#4a4038"
_BUSY_GROUND = {"fields", "ditches", "hill", "mountain", "lava"}


def _pieces_near(patch: Patch, curves: Iterable[Curve], width: float) -> list[Curve]:
    near = patch.near(width)
    seen = (curve for curve in curves if curve.box.intersects(near))
    return [piece for curve in seen for piece in curve.pieces if piece.box.intersects(near)]


def solid(patch: Patch, curves: Iterable[Curve], colour: Colour, width: float) -> None:
    if not (pieces := _pieces_near(patch, curves, width)):
        return
    ink = pen(colour, width * patch.weight)
    if ink.color().alpha() < 255:
        # Round ends overlap where two pieces meet, which would show as a darker spot.
        ink.setCapStyle(Qt.PenCapStyle.FlatCap)
    for piece in pieces:
        patch.painter.strokePath(piece.path, ink)


def dashed(
    patch: Patch, curves: Iterable[Curve], colour: Colour, width: float, *pattern: float
) -> None:
    ink = pen(colour, width * patch.weight)
    ink.setCapStyle(Qt.PenCapStyle.FlatCap)
    patch.painter.setPen(ink)
    for piece in _pieces_near(patch, curves, width):
        patch.painter.drawLines(_dashes(piece, pattern, patch.weight))


@lru_cache(maxsize=128)
def _dashes(piece: Curve, pattern: tuple[float, ...], scale: float) -> list[QLineF]:
    """A pen's own dashes shift with the clipping, and would not line up between tiles."""
    count = max(round(piece.length / (sum(pattern) * scale)), 1)
    stretch = piece.length / (count * sum(pattern))
    ends = [piece.at(distance * stretch) for distance in accumulate(pattern * count, initial=0)]
    return [
        QLineF(a.real, a.imag, b.real, b.imag) for a, b in zip(ends[::2], ends[1::2], strict=False)
    ]


def of_style(courses: Iterable[Course], *styles: str) -> list[Curve]:
    return [course.curve for course in courses if course.style in styles]


@lru_cache(maxsize=4)
def _busy_cells(sheet: Sheet) -> set[Cell]:
    styles = {"hill"} if sheet.look.chart else _BUSY_GROUND
    return {cell for style in styles for cell in sheet.cells.get(style, ())}


def paint_grid(patch: Patch, sheet: Sheet, *, evenly: bool = False) -> None:
    """Unless `evenly`, it is firmer over busy ground."""
    if patch.hex_pixels < 20:
        return
    lattice, inland = sheet.lattice, grown(sheet.face, -2.2 * HEX)
    busy = () if evenly else _busy_cells(sheet)
    sides = [(lattice.corners[i - 1], lattice.corners[i]) for i in range(6)]
    faint: list[QLineF] = []
    firm: list[QLineF] = []
    for cell, centre in lattice.cells_in(grown(patch.area, 0.65 * HEX)):
        # A hex draws three sides, and leaves the others to its neighbours if it has them.
        own = sides[:3]
        if not inland.contains(centre.real, centre.imag):
            if lattice.hex_at(centre) is None:
                continue
            own += [(a, b) for a, b in sides[3:] if lattice.hex_at(centre + a + b) is None]
        lines = firm if cell in busy else faint
        x, y = centre.real, centre.imag
        for a, b in own:
            lines.append(QLineF(x + a.real, y + a.imag, x + b.real, y + b.imag))
    strength = min(1.0, 0.25 + patch.hex_pixels / HEX)
    for lines, opacity in ((faint, 0.27), (firm, 0.44)):
        ink = pen(tint(sheet.look.grid, opacity * strength), 0.95 * patch.pixel)
        ink.setCapStyle(Qt.PenCapStyle.FlatCap)
        patch.painter.setPen(ink)
        patch.painter.drawLines(lines)


def paint_waterways(patch: Patch, sheet: Sheet, styles: Collection[str] = WATERWAYS) -> None:
    courses = [(of_style(sheet.courses.hexsides, s), WATERWAY_WIDTH[s]) for s in styles]
    if patch.close:
        # Ties across a dug canal tell it from a stream.
        dashed(patch, of_style(sheet.courses.hexsides, "feeder"), sheet.look.shore, 11, 1.3, 8)
    for colour, extra in ((sheet.look.shore, 2.0), (sheet.look.waterway, 0.0)):
        for curves, width in courses:
            solid(patch, curves, colour, width + extra)
    if "lagoon" in styles:
        lagoons = of_style(sheet.courses.hexsides, "lagoon")
        solid(patch, lagoons, sheet.look.terrain["water"], WATERWAY_WIDTH["lagoon"])


def _stroke(patch: Patch, courses: Iterable[Course], style: str) -> None:
    curves = of_style(courses, style)
    for colour, width, dashes in STROKES[style] if curves else ():
        if not patch.close and min((width, *dashes)) <= 1:
            continue
        if dashes:
            dashed(patch, curves, colour, width, *dashes)
        else:
            solid(patch, curves, colour, width)


def paint_wadis(patch: Patch, sheet: Sheet) -> None:
    _stroke(patch, sheet.courses.hexsides, "wadi")


def paint_rivers(patch: Patch, sheet: Sheet) -> None:
    _stroke(patch, sheet.courses.rivers, "great_river")


def paint_bars(patch: Patch, sheet: Sheet, water: QPainterPath) -> None:
    """Strips of sand between two waters."""
    if _pieces_near(patch, of_style(sheet.courses.hexsides, "bar"), BAR_WIDTH):
        with clipped_to(patch.painter, water):
            _stroke(patch, sheet.courses.hexsides, "bar")


def paint_borders(patch: Patch, sheet: Sheet) -> None:
    """Exactly on the hexsides: the rules ask on which side of one a hex lies."""
    near = patch.near(HEX)
    for border in sheet.borders:
        sides = [side for side in border.sides if near.contains(side[0].real, side[0].imag)]
        paint_border(patch.painter, border.style, sides, patch.weight)


def paint_border(
    painter: QPainter, style: str, sides: Sequence[tuple[complex, complex]], weight: float = 1
) -> None:
    """Each side runs clockwise round its region. A `limit` has teeth that point into it."""

    def draw(ends: Iterable[tuple[complex, complex]], ink: QPen) -> None:
        painter.setPen(ink)
        painter.drawLines([QLineF(a.real, a.imag, b.real, b.imag) for a, b in ends])

    colour = BOUNDARY_INK.get(style, OTHER_INK)
    wash = pen(tint(colour, 0.17), 8 * weight)
    wash.setCapStyle(Qt.PenCapStyle.FlatCap)
    draw(sides, wash)
    if style == "limit":
        shares = [(a + (b - a) * at, (b - a) / abs(b - a)) for a, b in sides for at in (0.3, 0.7)]
        draw([*sides, *((at, at + way * 5.5j) for at, way in shares)], pen(colour, 1.9 * weight))
    else:
        spans = ((0, 0.17), (0.33, 0.67), (0.83, 1))
        dashes = ((a + (b - a) * i, a + (b - a) * j) for a, b in sides for i, j in spans)
        draw(dashes, pen(colour, 2.1 * weight))


def paint_canal_dashes(patch: Patch, sheet: Sheet) -> None:
    if patch.close:
        # The first and last spans run on into a lake or the next waterway.
        canals = of_style(sheet.courses.hexsides, "canal")
        dashed(patch, [canal.without_ends for canal in canals], tint("#ffffff", 0.85), 1.2, 6, 5)


def paint_barriers(patch: Patch, sheet: Sheet) -> None:
    """Ditches, and any hexside whose style has no picture of its own."""
    courses = sheet.courses.hexsides
    known = (*WATERWAYS, "slope", "ditch", "wadi", "bar", "ridge")
    _stroke(patch, courses, "ridge")
    solid(patch, [c.curve for c in courses if c.style not in known], OTHER_INK, 3)
    ditches = of_style(courses, "ditch")
    solid(patch, ditches, "#3b342c", 1.5)
    if patch.close:
        patch.painter.fillPath(teeth(patch, ditches, 1j, 9, 5), tint("#3b342c", 1))


def teeth(
    patch: Patch, curves: Iterable[Curve], turn: complex, gap: float, length: float
) -> QPainterPath:
    near, path = patch.near(length + gap), QPainterPath()
    for curve in (curve for curve in curves if curve.box.intersects(near)):
        for station, at in _stations_in(near, curve, gap):
            way = curve.heading(station)
            left, right, tip = at - way * gap / 3, at + way * gap / 3, at + way * turn * length
            path.moveTo(left.real, left.imag)
            path.lineTo(right.real, right.imag)
            path.lineTo(tip.real, tip.imag)
    return path


def _stations_in(box: QRectF, curve: Curve, gap: float) -> Iterator[tuple[float, complex]]:
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    stations, index = curve.stations(gap), 0
    while index < len(stations):
        at = curve.at(stations[index])
        outside = max(left - at.real, at.real - right, top - at.imag, at.imag - bottom)
        if outside <= 0:
            yield stations[index], at
        # The curve cannot be back in the box any sooner.
        index += max(int(outside / gap), 1)


def paint_boundaries(patch: Patch, sheet: Sheet) -> None:
    for course in sheet.courses.boundaries:
        if course.style == "hidden":
            continue
        colour, curves = BOUNDARY_INK.get(course.style, OTHER_INK), [course.curve]
        if course.style == "dotted":
            solid(patch, curves, tint(colour, 0.12), 8)
            dashed(patch, curves, tint(colour, 0.85), 2.2, 2.2, 4.4)
        else:
            solid(patch, curves, tint(colour, 0.2), 11)
            dashed(patch, curves, colour, 2.1, 13, 4, 2.5, 4)


def paint_roads(patch: Patch, sheet: Sheet) -> None:
    courses = sheet.courses
    railways = [course.curve for course in courses.railways]
    highways, tracks = of_style(courses.roads, "highway"), of_style(courses.roads, "track")
    apart = ("highway", "track", "metalled", "trail", "trunk", "hidden")
    roads = [course.curve for course in courses.roads if course.style not in apart]
    if patch.hex_pixels < 20:
        solid(patch, tracks, "#a8906a", 1.6)
        solid(patch, railways, "#6b645a", 1.4)
        solid(patch, roads, "#8a6f4a", 2.6)
        solid(patch, highways, "#b5502e", 4.6)
        solid(patch, of_style(courses.roads, "trail"), "#a67c55", 1.6)
        solid(patch, of_style(courses.roads, "metalled"), "#4a4e56", 3.2)
        solid(patch, of_style(courses.roads, "trunk"), "#b5402a", 2.4)
        return
    _stroke(patch, courses.roads, "trail")
    _stroke(patch, courses.roads, "metalled")
    _stroke(patch, courses.roads, "trunk")
    roads += courses.approaches
    solid(patch, railways, "#3d3832", 1.2)
    dashed(patch, railways, "#3d3832", 5.2, 1.1, 9)
    solid(patch, tracks, tint(theme.PAPER, 0.55), 3.8)
    dashed(patch, tracks, "#654a2c", 1.6, 6.5, 4)
    # Every casing goes down before any fill, so that junctions are open.
    solid(patch, roads, "#5f4a30", 5)
    solid(patch, highways, "#5c2418", 6.6)
    solid(patch, roads, "#fff6d8", 2.9)
    solid(patch, highways, "#cf6a42", 4.4)
