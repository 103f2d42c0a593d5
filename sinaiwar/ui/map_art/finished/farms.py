"""Cultivated ground: estates cut into plots, with orchards and lines of trees."""

import cmath
import math
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen
from shapely.geometry.base import BaseGeometry

from sinaiwar.ui.map_art.curves import wander
from sinaiwar.ui.map_art.finished.land import Land, path_near
from sinaiwar.ui.map_art.finished.shapes import (
    blocks,
    dice,
    estates,
    parts,
    path_of,
    rectangle,
    spot_in,
)
from sinaiwar.ui.map_art.ink import HEX, Patch, disc, pen, shape, tint
from sinaiwar.ui.map_art.palette import TERRAIN

_IRRIGATED = ("#bfd2a6", "#b2cba0", "#cbd6a8", "#d6d8ac")
_TREES = ("#567c42", "#65894c")

_Drawing = list[tuple[QPainterPath, QBrush | QPen]]


class Farms:
    def __init__(self, land: Land) -> None:
        self._land = land
        self._fields = land.area("fields").difference(land.area("hill"))
        self._estates = shapely.STRtree(estates(self._fields, 1.15 * HEX))
        self._irrigated = shapely.STRtree(list(parts(land.area("ditches"))))
        edges = self._fields.simplify(0.8).buffer(-3, 2).simplify(0.8).segmentize(4.6)
        spots = shapely.get_coordinates(edges) @ np.array([1, 1j])
        self._trees = np.array(
            [spot for spot in spots.tolist() if wander(spot * 0.8).real > -0.25], complex
        )

    def paint(self, patch: Patch) -> None:
        painter, near = patch.painter, patch.near(6)
        fields, look = path_near(self._fields, patch), self._land.sheet.look
        painter.fillPath(fields, QColor(look.terrain["fields"]))
        if patch.hex_pixels * patch.ratio >= 20:
            for tree, drawing_of, crops in (
                (self._estates, _estate, look.crops),
                (self._irrigated, _irrigation, _IRRIGATED),
            ):
                for index in sorted(tree.query(rectangle(near))):
                    for path, ink in drawing_of(tree.geometries[index], crops, patch.close):
                        if isinstance(ink, QPen):
                            painter.strokePath(path, ink)
                        else:
                            painter.fillPath(path, ink)
        else:
            for index in sorted(self._estates.query(rectangle(near))):
                estate = self._estates.geometries[index]
                crop = dice(spot_in(estate), "crop").choice(look.crops)
                painter.fillPath(path_of(estate), tint(crop, 0.7))
            shape(painter, self._land.path("ditches", patch), TERRAIN["ditches"], "#4d8fa6", 3)
        painter.strokePath(fields, pen(tint("#5f7f45", 0.7), 1.1 * patch.weight))
        if patch.close:
            x, y = self._trees.real, self._trees.imag
            seen = (x > near.left()) & (x < near.right()) & (y > near.top()) & (y < near.bottom())
            for spot in self._trees[seen].tolist():
                luck = dice(spot, "tree")
                spot += complex(luck.uniform(-1.5, 1.5), luck.uniform(-1.5, 1.5))
                radius = luck.uniform(1.5, 2.6)
                painter.fillPath(disc(spot + 1 + 1j, radius), tint("#26381c", 0.35))
                painter.fillPath(disc(spot, radius), QColor(luck.choice(_TREES)))


def _sown(plots: list[BaseGeometry], crops: tuple[str, ...], luck: Random) -> _Drawing:
    sown = [(luck.choice(crops), plot) for plot in plots]
    return [
        (path_of(*(plot for its_crop, plot in sown if its_crop == crop)), QBrush(QColor(crop)))
        for crop in crops
    ]


@lru_cache(maxsize=120)
def _estate(area: BaseGeometry, crops: tuple[str, ...], close: bool) -> _Drawing:
    luck = dice(spot_in(area), "estate")
    toward = cmath.rect(1, math.radians(luck.choice((8, 22, 66, 98, 114)) + luck.uniform(-6, 6)))
    plots = blocks(area, toward, luck, (12, 36), (8.5, 17))
    drawing = _sown(plots, crops, luck)
    if close:
        furrows, orchards = QPainterPath(), QPainterPath()
        for plot in plots:
            use = luck.random()
            if use < 0.13:
                for spot in _orchard(plot, toward):
                    orchards.addPath(disc(spot, 1.35))
            elif use < 0.45:
                furrows.addPath(_furrows(plot, toward))
        drawing += [
            (furrows, pen(tint("#55763c", 0.24), 0.7)),
            (path_of(*plots), pen(tint("#eef0c8", 0.5), 0.7)),
            (orchards, QBrush(tint("#466b36", 0.75))),
        ]
    return drawing


def _furrows(plot: BaseGeometry, toward: complex) -> QPainterPath:
    ends = (np.arange(-3, 4)[:, None] * 2.9j + np.array([-22, 22])) * toward + spot_in(plot)
    lines = shapely.MultiLineString(list(np.stack([ends.real, ends.imag], -1)))
    return path_of(lines.intersection(plot))


def _orchard(plot: BaseGeometry, toward: complex) -> list[complex]:
    rows = np.arange(-4, 5)[:, None] + (np.arange(-2, 2) + 0.5) * 1j
    spots = rows.ravel() * 4.4 * toward + spot_in(plot)
    return list(spots[shapely.contains_xy(plot.buffer(-1.4), spots.real, spots.imag)])


@lru_cache(maxsize=16)
def _irrigation(area: BaseGeometry, crops: tuple[str, ...], close: bool) -> _Drawing:
    luck = dice(spot_in(area), "irrigation")
    plots = blocks(area, cmath.rect(1, 0.42), luck, (23, 23), (15, 15))
    ditches = pen(tint("#4d8fa6", 0.75), 1.0 if close else 1.8)
    return [*_sown(plots, crops, luck), (path_of(*plots), ditches)]
