"""The shapes of one map's terrain, worked out once for all its tiles."""

from functools import cached_property, lru_cache

import shapely
from PySide6.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry

from sinaiwar.ui.map_art.finished.raster import Block, Blur, Field, Raster
from sinaiwar.ui.map_art.finished.shapes import area_inside, clipped, line_of, path_of, roughened
from sinaiwar.ui.map_art.ink import HEX, Patch, grown
from sinaiwar.ui.map_art.linework import BAR_WIDTH, STREAMS, WATERWAY_WIDTH, of_style
from sinaiwar.ui.map_art.sheet import Sheet

_ROUGHNESS = 4.2
"""In map units: too little to leave any hex's terrain in doubt."""
LAGOONS = "lagoons"
"""To be blurred like a terrain: the lakes that are too narrow to fill a hex."""
RIDGES = "ridges"
"""Likewise the ground along ridges."""


@lru_cache(maxsize=14)
def _blur(land: "Land", style: str, radius: float, block: Block) -> Blur:
    area = (
        land.lagoons if style == LAGOONS else land.ridges if style == RIDGES else land.area(style)
    )
    return Blur(lambda near: path_of(clipped(area, near)), land.sheet.face, radius, block)


class Land:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._areas: dict[str, BaseGeometry] = {}

    def area(self, style: str) -> BaseGeometry:
        if style not in self._areas:
            area = roughened(area_inside(self.sheet.outlines(style)), _ROUGHNESS)
            self._areas[style] = area
            shapely.prepare(area)
        return self._areas[style]

    def path(self, style: str, patch: Patch) -> QPainterPath:
        """The part of a terrain that is in or near the patch."""
        return path_near(self.area(style), patch)

    def blurred(self, style: str, radius: float, raster: Raster) -> Field:
        return _blur(self, style, radius, raster.block).over(raster)

    @cached_property
    def canals(self) -> BaseGeometry:
        return shapely.union_all(
            [
                line_of(course.curve).buffer(WATERWAY_WIDTH[course.style] / 2)
                for course in self.sheet.courses.hexsides
                if course.style in ("canal", "harbour", "lagoon")
            ]
        )

    @cached_property
    def lagoons(self) -> BaseGeometry:
        curves = of_style(self.sheet.courses.hexsides, "lagoon")
        return shapely.union_all(
            [line_of(curve).buffer(WATERWAY_WIDTH["lagoon"] * 0.6) for curve in curves]
        )

    @cached_property
    def ridges(self) -> BaseGeometry:
        curves = of_style(self.sheet.courses.hexsides, "ridge")
        return shapely.union_all([line_of(curve).buffer(0.35 * HEX, 3) for curve in curves])

    @cached_property
    def waters(self) -> BaseGeometry:
        """Lakes and canals as one body, flared where they meet."""
        waters: BaseGeometry = self.area("water").union(self.canals).buffer(7, 4).buffer(-7, 4)
        for course in self.sheet.courses.hexsides:
            if course.style == "bar":
                bar = roughened(line_of(course.curve).buffer(BAR_WIDTH * 0.65), 2)
                waters = waters.difference(bar)
        shapely.prepare(waters)
        return waters

    @cached_property
    def ways(self) -> BaseGeometry:
        """The ground taken by roads, railways and streams."""
        courses = self.sheet.courses
        streams = [course for course in courses.hexsides if course.style in STREAMS]
        lines = [line_of(course.curve) for course in (*courses.roads, *courses.railways, *streams)]
        return shapely.GeometryCollection(lines)


def path_near(geometry: BaseGeometry, patch: Patch) -> QPainterPath:
    """The cut edges lie far enough outside the patch that their outlines do not show."""
    return path_of(clipped(geometry, grown(patch.area, 12 * patch.weight + 4 * patch.pixel)))
