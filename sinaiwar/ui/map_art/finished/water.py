"""Seas, lakes, canals and rivers."""

from functools import lru_cache

from PySide6.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry

from sinaiwar.ui.map_art import linework
from sinaiwar.ui.map_art.finished.land import LAGOONS, Land, path_near
from sinaiwar.ui.map_art.finished.raster import Raster, bands, ramp
from sinaiwar.ui.map_art.ink import Patch, clipped_to, pen, tint

_WATER_LINES = ((5, 0.5), (12, 0.38), (22, 0.26), (36, 0.15))
"""How far out each engraved line lies, and its opacity."""


@lru_cache(maxsize=16)
def _offshore(land: Land, distance: float) -> BaseGeometry:
    return land.area("water").simplify(0.4).buffer(-distance - 4, 5).buffer(4, 5)


def _paint_depths(patch: Patch, land: Land, waters: QPainterPath) -> None:
    shallows, depths, channel = land.sheet.look.waters
    raster = Raster(patch)
    shelf = ramp(land.blurred("water", 0.3, raster), 0.4, 1.0)
    deep = ramp(land.blurred("water", 1.3, raster), 0.4, 1.0)
    raster.fill(shallows)
    raster.mix(depths, 0.4 * shelf + deep * (0.3 + 0.06 * raster.clouds(7, 50, 3)))
    raster.mix(channel, 1 - ramp(land.blurred("water", 0.3, raster), 0.03, 0.3))
    if linework.of_style(land.sheet.courses.hexsides, "lagoon"):
        # They are lakes to the rules, and must not be taken for the canal.
        raster.mix(shallows, 0.8 * ramp(land.blurred(LAGOONS, 0.1, raster), 0.1, 0.5))
    raster.brighten(0.9 * raster.speckle())
    raster.paint(patch.painter, raster.mask(waters))


def paint_water(patch: Patch, land: Land) -> None:
    painter, sheet = patch.painter, land.sheet
    waters, canals = (
        path_near(land.waters, patch),
        linework.of_style(sheet.courses.hexsides, "canal"),
    )
    linework.solid(patch, canals, sheet.look.banks[0], 24 / patch.weight)
    linework.solid(patch, canals, sheet.look.banks[1], 22.4 / patch.weight)
    painter.strokePath(path_near(land.area("water"), patch), pen(tint("#fbf4dc", 0.75), 6))
    linework.paint_waterways(
        patch, sheet, linework.STREAMS if patch.close else linework.WATERWAY_WIDTH
    )
    if bars := linework.of_style(sheet.courses.hexsides, "bar"):
        with clipped_to(painter, land.path("water", patch)):
            linework.solid(patch, bars, sheet.look.terrain["dunes"], 2 * linework.BAR_WIDTH)
    if waters.isEmpty():
        return
    for band in bands(patch):
        _paint_depths(band, land, waters)
    if patch.hex_pixels * patch.ratio >= 20:
        for distance, opacity in _WATER_LINES:
            ink = pen(tint("#f0fbfa", opacity), 0.8 * patch.weight)
            painter.strokePath(path_near(_offshore(land, distance), patch), ink)
    linework.paint_canal_dashes(patch, sheet)
    painter.strokePath(waters, pen(sheet.look.shore, 1.2 * patch.weight))
