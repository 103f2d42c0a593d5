"""Small things scattered on the ground: scrub, reeds and stones; and the edges of terrain."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np
import shapely
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainterPath

from sinaiwar.ui.map_art.curves import wander
from sinaiwar.ui.map_art.finished.land import Land
from sinaiwar.ui.map_art.finished.shapes import dice
from sinaiwar.ui.map_art.ink import HEX, Patch, disc, grown, pen, qpoint, star, tint

_EDGES = {
    "mountain": ("#4e3a2a", 0.5),
    "marsh": ("#5f8f88", 0.6),
    "lava": ("#3d3632", 0.7),
    "dunes": ("#b98c42", 0.4),
}
_CHART_EDGES = {"fields": ("#7fa060", 0.55), "marsh": ("#3f8088", 0.8), "hill": ("#6b452e", 0.9)}


def _hexes(patch: Patch, land: Land, purpose: str) -> Iterator[tuple[complex, list[str], Random]]:
    sheet = land.sheet
    for _, centre in sheet.lattice.cells_in(grown(patch.area, 0.75 * HEX)):
        yield centre, sheet.styles_in(sheet.lattice.hex_at(centre)), dice(centre, purpose)


def _somewhere(luck: Random, reach: float) -> complex:
    return complex(luck.uniform(-reach, reach), luck.uniform(-reach, reach))


def paint_cover(patch: Patch, land: Land) -> None:
    look = land.sheet.look
    for style, (colour, opacity) in (_CHART_EDGES if look.chart else _EDGES).items():
        ink = pen(tint(colour, opacity), 0.9 * patch.weight)
        patch.painter.strokePath(land.path(style, patch), ink)
    if not patch.close:
        return
    scrub = tint(look.scrub, 0.36)
    for centre, styles, luck in _hexes(patch, land, "cover"):
        if "marsh" in styles:
            _paint_reeds(patch, land, centre, luck)
        elif "lava" in styles:
            _paint_stones(patch, land, centre, luck)
        elif "dunes" in styles and (look.modern or look.chart):
            _paint_stipple(patch, land, centre, luck)
        elif "dunes" not in styles and "water" not in styles and not (look.chart and styles):
            for spot in (centre + _somewhere(luck, 40) for _ in range(34)):
                drift, size = wander(spot / 3.3), luck.uniform(0.5, 1.15)
                if luck.random() < 0.24 + 0.75 * drift.real * drift.imag:
                    patch.painter.fillPath(disc(spot, size), scrub)


def _paint_reeds(patch: Patch, land: Land, centre: complex, luck: Random) -> None:
    blades, ripples = [], []
    for place in (0, *(corner * 0.58 for corner in land.sheet.lattice.corners)):
        spot = centre + place + _somewhere(luck, 6)
        if luck.random() < 0.2 or not shapely.contains_xy(land.area("marsh"), spot.real, spot.imag):
            continue
        x, y = spot.real, spot.imag
        ripples += [QLineF(x - 7, y + 1, x + 7, y + 1), QLineF(x - 3, y + 3.4, x + 4, y + 3.4)]
        for lean in (-2, -1, 0, 1, 2):
            blades.append(QLineF(x + lean * 1.4, y, x + lean * 2.6, y - 6 * math.cos(lean * 0.5)))
    for lines, colour in ((ripples, "#4b86a0"), (blades, "#467566")):
        patch.painter.setPen(pen(tint(colour, 0.8), 0.8))
        patch.painter.drawLines(lines)


def _paint_stipple(patch: Patch, land: Land, centre: complex, luck: Random) -> None:
    spots = np.array([centre + _somewhere(luck, 40) for _ in range(70)])
    patch.painter.setPen(pen(tint("#b98a2e", 0.5), 1.25))
    sandy = spots[shapely.contains_xy(land.area("dunes"), spots.real, spots.imag)]
    patch.painter.drawPoints(list(map(qpoint, sandy.tolist())))


def _paint_stones(patch: Patch, land: Land, centre: complex, luck: Random) -> None:
    for spot in (centre + _somewhere(luck, 40) for _ in range(42)):
        size = luck.uniform(1, 2.6)
        stone = star(size, size * 0.7, 3, luck.uniform(0, 2)).translated(spot.real, spot.imag)
        if shapely.contains_xy(land.area("lava"), spot.real, spot.imag):
            patch.painter.fillPath(stone, tint("#332d2a", 0.5))


def paint_out_of_play(patch: Patch, land: Land) -> None:
    """Paled and hatched, so that nobody plans a march through it."""
    region = land.path("out_of_play", patch)
    if region.isEmpty():
        return
    painter, area, gap = patch.painter, patch.near(8), 11 * patch.weight
    painter.fillPath(region, tint("#e4dfd0", 0.68))
    hatching = QPainterPath()
    first, last = area.left() + area.top(), area.right() + area.bottom()
    for i in range(math.floor(first / gap), math.ceil(last / gap)):
        hatching.moveTo(i * gap - area.top(), area.top())
        hatching.lineTo(i * gap - area.bottom(), area.bottom())
    painter.save()
    painter.setClipPath(region)
    painter.strokePath(hatching, pen(tint("#7b7466", 0.2), 1.1 * patch.weight))
    painter.restore()
    painter.strokePath(region, pen(tint("#7b7466", 0.25), 7 * patch.weight))
    painter.strokePath(region, pen("#6b645a", 1.4 * patch.weight))
