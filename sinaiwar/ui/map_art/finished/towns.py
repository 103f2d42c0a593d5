"""Villages house by house, and cities block by block."""

import cmath
from functools import lru_cache

import shapely
from PySide6.QtGui import QColor, QPainterPath
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from sinaiwar.ui import theme
from sinaiwar.ui.map_art.finished.land import Land
from sinaiwar.ui.map_art.finished.shapes import (
    blocks,
    clipped,
    dice,
    estates,
    line_of,
    parts,
    path_of,
    rectangle,
    roughened,
    spot_in,
)
from sinaiwar.ui.map_art.ink import HEX, Patch, box_round, pen, qpoint, shape, tint

_Town = tuple[QPainterPath, list[tuple[QPainterPath, QColor]]]
"""Its ground, and its buildings."""


@lru_cache(maxsize=256)
def _village(land: Land, centre: complex) -> _Town:
    luck, box = dice(centre, "village"), box_round(centre, HEX, HEX)
    water = clipped(land.waters, box).buffer(2)
    site = roughened(Point(centre.real, centre.imag).buffer(24), 4).difference(water)
    taken = clipped(land.ways, box).buffer(4.2, 2).union(water)
    toward, houses = cmath.rect(1, luck.uniform(0, 1.6)), list[Polygon]()
    for _ in range(150):
        spot = centre + cmath.rect(21 * luck.random() ** 0.55, luck.uniform(0, 6.3))
        half, turn = complex(luck.uniform(2.2, 3.6), 2.1), toward * luck.choice((1, 1j))
        corners = (spot + z * turn for z in (half, half.conjugate(), -half, -half.conjugate()))
        house = Polygon([(corner.real, corner.imag) for corner in corners])
        if not taken.intersects(house) and not shapely.dwithin(houses, house, 1.2).any():
            houses.append(house)
    roofs = land.sheet.look.roofs
    return path_of(site), [(path_of(house), QColor(luck.choice(roofs))) for house in houses]


@lru_cache(maxsize=32)
def _city(land: Land, site: BaseGeometry) -> _Town:
    site, buildings = site.difference(land.waters.intersection(site.envelope).buffer(1.5)), []
    for river in land.sheet.courses.rivers:
        site = site.difference(line_of(river.curve).buffer(5))
    for quarter in estates(site.buffer(-1), 0.55 * HEX):
        for built in parts(quarter.buffer(-1.1)):
            luck = dice(spot_in(built), "city")
            toward = cmath.rect(1, luck.uniform(0, 1.6))
            for block in blocks(built, toward, luck, (7, 14), (5.5, 8), gap=1.5):
                buildings.append((path_of(block), QColor(luck.choice(land.sheet.look.blocks))))
    return path_of(site), buildings


def paint_towns(patch: Patch, land: Land) -> None:
    painter, near = patch.painter, patch.near(HEX / 2)
    lanes, hedge, streets, wall = land.sheet.look.streets
    for centre in (land.sheet.spots[hex] for hex in land.sheet.hexes.get("village", ())):
        if not near.contains(qpoint(centre)):
            continue
        site, houses = _village(land, centre)
        shape(painter, site, tint(lanes, 0.9), tint(hedge, 0.5), 0.8 * patch.weight)
        for house, roof in houses:
            painter.fillPath(house.translated(0.9, 1), tint(theme.INK, 0.4))
            painter.fillPath(house, roof)
    for part in parts(land.area("city")):
        if part.intersects(rectangle(near)):
            site, buildings = _city(land, part)
            painter.fillPath(site, QColor(streets))
            for block, colour in buildings:
                painter.fillPath(block, colour)
            painter.strokePath(site, pen(wall, patch.weight))
