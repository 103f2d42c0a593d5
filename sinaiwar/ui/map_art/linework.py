"""The grid, and the lines that run through hexes or along their sides."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainterPath

from sinaiwar.ui import theme
from sinaiwar.ui.map_art.courses import WATERWAYS, Course
from sinaiwar.ui.map_art.curves import Curve
from sinaiwar.ui.map_art.ink import HEX, Colour, Patch, grown, joined, pen, polygon, tint
from sinaiwar.ui.map_art.lattice import STEPS
from sinaiwar.ui.map_art.palette import SHORE
from sinaiwar.ui.map_art.sheet import Sheet

WATERWAY_WIDTH = {"canal": 13.0, "harbour": 17.0, "river": 4.6, "stream": 3.0}
BOUNDARY_INK = {"border": "#74348a", "dotted": "#1f7a66"}
OTHER_INK = "#4a4038"
_BUSY_GROUND = {"fields", "ditches", "hill", "mountain", "lava"}


def solid(patch: Patch, curves: Iterable[Curve], colour: Colour, width: float) -> None:
    """For opaque colours only, since the pieces of a curve overlap at their ends."""
    near, ink = patch.near(width), pen(colour, width * patch.weight)
    for curve in curves:
        if curve.box.intersects(near):
            for piece in curve.pieces:
                if piece.box.intersects(near):
                    patch.painter.strokePath(piece.path, ink)


def whole(
    patch: Patch, curves: Iterable[Curve], colour: Colour, width: float, *dashes: float
) -> None:
    near = patch.near(width)
    ink = pen(colour, width * patch.weight, [length * patch.weight for length in dashes])
    for curve in curves:
        if curve.box.intersects(near) and any(p.box.intersects(near) for p in curve.pieces):
            patch.painter.strokePath(curve.path, ink)


def of_style(courses: Iterable[Course], *styles: str) -> list[Curve]:
    return [course.curve for course in courses if course.style in styles]


def paint_grid(patch: Patch, sheet: Sheet) -> None:
    if patch.hex_pixels < 20:
        return
    lattice = sheet.lattice
    hexes = {
        cell: (centre, hex)
        for cell, centre in lattice.cells_in(grown(patch.area, 1.25 * HEX))
        if (hex := lattice.hex_at(centre))
    }
    faint: list[QLineF] = []
    firm: list[QLineF] = []
    sides = [(lattice.corners[i - 1], lattice.corners[i]) for i in range(6)]
    for (u, v), (centre, hex) in hexes.items():
        lines = faint if _BUSY_GROUND.isdisjoint(sheet.styles_in(hex)) else firm
        for i, (du, dv) in enumerate(STEPS):
            if i < 3 or (u + du, v + dv) not in hexes:
                a, b = centre + sides[i][0], centre + sides[i][1]
                lines.append(QLineF(a.real, a.imag, b.real, b.imag))
    strength = min(1.0, 0.25 + patch.hex_pixels / HEX)
    for lines, opacity in ((faint, 0.27), (firm, 0.44)):
        ink = pen(tint("#42331c", opacity * strength), 0.95 * patch.pixel)
        ink.setCapStyle(Qt.PenCapStyle.FlatCap)
        patch.painter.setPen(ink)
        patch.painter.drawLines(lines)


def paint_waterways(patch: Patch, sheet: Sheet, styles: Iterable[str] = WATERWAYS) -> None:
    courses = [(of_style(sheet.courses.hexsides, s), WATERWAY_WIDTH[s]) for s in styles]
    for colour, extra in ((SHORE, 2.0), ("#86bfd5", 0.0)):
        for curves, width in courses:
            solid(patch, curves, colour, width + extra)


def paint_canal_dashes(patch: Patch, sheet: Sheet) -> None:
    if patch.close:
        # The first and last spans run on into a lake or the next waterway.
        canals = [Curve(c.spans[1:-1]) for c in of_style(sheet.courses.hexsides, "canal")]
        whole(patch, [c for c in canals if c.spans], tint("#ffffff", 0.85), 1.2, 6, 5)


def paint_barriers(patch: Patch, sheet: Sheet) -> None:
    """Ditches, and any hexside whose style has no picture of its own."""
    courses = sheet.courses.hexsides
    known = (*WATERWAYS, "slope", "ditch")
    solid(patch, [c.curve for c in courses if c.style not in known], OTHER_INK, 3)
    ditches = of_style(courses, "ditch")
    solid(patch, ditches, "#3b342c", 1.5)
    if patch.close:
        patch.painter.fillPath(teeth(patch, ditches, 1j, 9, 5), tint("#3b342c", 1))


def teeth(
    patch: Patch, curves: Iterable[Curve], turn: complex, gap: float, length: float
) -> QPainterPath:
    near = patch.near(length + gap)
    return joined(
        polygon([at - way * gap / 3, at + way * gap / 3, at + way * turn * length])
        for curve in curves
        if curve.box.intersects(near)
        for station in curve.stations(gap)
        if near.contains((at := curve.at(station)).real, at.imag)
        for way in [curve.heading(station)]
    )


def paint_boundaries(patch: Patch, sheet: Sheet) -> None:
    for course in sheet.courses.boundaries:
        if course.style == "hidden":
            continue
        colour, curves = BOUNDARY_INK.get(course.style, OTHER_INK), [course.curve]
        if course.style == "dotted":
            whole(patch, curves, tint(colour, 0.12), 8)
            whole(patch, curves, tint(colour, 0.85), 2.2, 2.2, 4.4)
        else:
            whole(patch, curves, tint(colour, 0.2), 11)
            whole(patch, curves, colour, 2.1, 13, 4, 2.5, 4)


def paint_roads(patch: Patch, sheet: Sheet) -> None:
    courses = sheet.courses
    railways = [course.curve for course in courses.railways]
    highways, tracks = of_style(courses.roads, "highway"), of_style(courses.roads, "track")
    roads = [c.curve for c in courses.roads if c.style not in ("highway", "track", "hidden")]
    if patch.hex_pixels < 20:
        solid(patch, tracks, "#a8906a", 1.6)
        solid(patch, railways, "#6b645a", 1.4)
        solid(patch, roads, "#8a6f4a", 2.6)
        solid(patch, highways, "#b5502e", 4.6)
        return
    roads += courses.approaches
    solid(patch, railways, "#3d3832", 1.2)
    whole(patch, railways, "#3d3832", 5.2, 1.1, 9)
    whole(patch, tracks, tint(theme.PAPER, 0.55), 3.8)
    whole(patch, tracks, "#654a2c", 1.6, 6.5, 4)
    # Every casing goes down before any fill, so that junctions are open.
    solid(patch, roads, "#5f4a30", 5)
    solid(patch, highways, "#5c2418", 6.6)
    solid(patch, roads, "#fff6d8", 2.9)
    solid(patch, highways, "#cf6a42", 4.4)
