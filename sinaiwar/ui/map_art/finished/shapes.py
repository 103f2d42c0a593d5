"""Outlines of terrain as shapely geometry, with a natural roughness."""

from collections.abc import Iterable, Iterator
from functools import reduce
from random import Random

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from sinaiwar.ui.map_art.curves import Curve
from sinaiwar.ui.map_art.finished.raster import Field

_RIPPLES = [
    (wave, Random(wave).uniform(0, 6.3), size)
    for wave, size in (
        (151, 0.5), (113, 0.45), (83, 0.45), (61, 0.4), (47, 0.3),
        (37, 0.24), (29, 0.18), (23, 0.14), (17, 0.1), (13, 0.07),
    )
]  # fmt: skip


def dice(spot: complex, purpose: str) -> Random:
    """The same throws for the same place, whichever tile asks."""
    return Random(f"{purpose} {round(spot.real)} {round(spot.imag)}")


def _drift(points: Field) -> Field:
    drift = np.zeros_like(points)
    for i, (wave, phase, size) in enumerate(_RIPPLES):
        for axis in (0, 1):
            angle = 2.4 * i + 1.3 * axis
            along = points[:, 0] * np.cos(angle) + points[:, 1] * np.sin(angle)
            drift[:, axis] += size * np.sin(along * 2 * np.pi / wave + phase * (axis + 1))
    return drift


def roughened(geometry: BaseGeometry, by: float) -> BaseGeometry:
    """Edges that lay together still do, since the drift depends only on the place."""
    fine = shapely.segmentize(geometry, 4)
    return shapely.transform(fine, lambda points: points + _drift(points) * by).buffer(0)


def line_of(curve: Curve) -> LineString:
    return LineString([(point.real, point.imag) for point in curve.points])


def area_inside(outlines: Iterable[Curve]) -> BaseGeometry:
    rings = (Polygon(line_of(curve).coords).buffer(0) for curve in outlines)
    nothing: BaseGeometry = Polygon()
    return reduce(lambda area, ring: area.symmetric_difference(ring), rings, nothing)


def parts(geometry: BaseGeometry) -> Iterator[BaseGeometry]:
    if isinstance(geometry, BaseMultipartGeometry):
        for part in geometry.geoms:
            yield from parts(part)
    elif not geometry.is_empty:
        yield geometry


def path_of(*geometries: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for part in (part for geometry in geometries for part in parts(geometry)):
        for line in (part.exterior, *part.interiors) if isinstance(part, Polygon) else (part,):
            path.addPolygon(
                QPolygonF([QPointF(x, y) for x, y in shapely.get_coordinates(line).tolist()])
            )
    return path


def rectangle(box: QRectF) -> Polygon:
    return shapely.box(box.left(), box.top(), box.right(), box.bottom())


def clipped(geometry: BaseGeometry, box: QRectF) -> BaseGeometry:
    return shapely.clip_by_rect(geometry, box.left(), box.top(), box.right(), box.bottom())


def spot_in(geometry: BaseGeometry) -> complex:
    centre = geometry.centroid
    return complex(centre.x, centre.y)


def blocks(
    area: BaseGeometry, toward: complex, luck: Random, widths: tuple[float, float],
    depths: tuple[float, float], gap: float = 0,
) -> list[BaseGeometry]:  # fmt: skip
    """Cut `area` into strips that run `toward`, and the strips into plots."""
    middle = spot_in(area)
    local = (shapely.get_coordinates(area) @ np.array([1, 1j]) - middle) / toward
    corners, y = [], local.imag.min()
    while y < local.imag.max():
        x, depth = local.real.min() - luck.uniform(0, widths[1] - widths[0]), luck.uniform(*depths)
        while x < local.real.max():
            width, first = luck.uniform(*widths), complex(x, y)
            across, down = width - gap, (depth - gap) * 1j
            corners.append([first, first + across, first + across + down, first + down])
            x += width
        y += depth
    placed = np.array(corners) * toward + middle
    plots = np.asarray(
        shapely.intersection(shapely.polygons(np.stack([placed.real, placed.imag], -1)), area)
    )
    return list(plots[shapely.area(plots) > 4])


def estates(area: BaseGeometry, size: float) -> list[BaseGeometry]:
    """Cut `area` into irregular pieces about `size` across."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    xs, ys = np.meshgrid(
        np.arange(left - size, right + 2 * size, size),
        np.arange(top - size, bottom + 2 * size, size),
    )
    seeds = np.column_stack([xs.ravel(), ys.ravel()])
    drawn = np.frombuffer(Random(4).randbytes(seeds.size), np.uint8).reshape(seeds.shape)
    seeds += (drawn / 255 - 0.5) * 0.84 * size
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(seeds)))
    shapely.prepare(area)
    pieces = (
        shapely.clip_by_rect(area, *cell.bounds).buffer(0).intersection(cell)
        for cell in cells[shapely.intersects(area, cells)]
    )
    return [part for piece in pieces for part in parts(piece) if part.area > 8]
