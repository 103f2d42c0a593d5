"""Pens, paths and the patch of map being painted."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

HEX = 78.0
"""Map units between neighbouring centres."""

Colour = str | QColor

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


def tint(colour: Colour, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def qpoint(spot: complex) -> QPointF:
    return QPointF(spot.real, spot.imag)


def spot_of(point: QPointF) -> complex:
    return complex(point.x(), point.y())


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1 + 0j


def box_round(centre: complex, width: float, height: float) -> QRectF:
    return QRectF(centre.real - width / 2, centre.imag - height / 2, width, height)


def box_of(spots: Iterable[complex]) -> QRectF:
    spots = list(spots)
    xs, ys = [spot.real for spot in spots], [spot.imag for spot in spots]
    return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))


def grown(box: QRectF, by: float) -> QRectF:
    return box.adjusted(-by, -by, by, by)


def polyline(spots: Iterable[complex]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(spot.real, spot.imag) for spot in spots]))
    return path


def polygon(spots: Iterable[complex]) -> QPainterPath:
    path = polyline(spots)
    path.closeSubpath()
    return path


def disc(centre: complex, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(qpoint(centre), radius, radius)
    return path


def rounded(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def star(outer: float, inner: float, points: int, turn: float = 0) -> QPainterPath:
    """Centred on the origin, with a point straight up unless it is turned."""
    return polygon(
        cmath.rect(inner if i % 2 else outer, turn + math.pi * (i / points - 0.5))
        for i in range(2 * points)
    )


def joined(paths: Iterable[QPainterPath]) -> QPainterPath:
    whole = QPainterPath()
    for path in paths:
        whole.addPath(path)
    return whole


def pen(colour: Colour, width: float, dashes: Sequence[float] = ()) -> QPen:
    """`dashes` are in the same units as `width`."""
    cap = Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap
    made = QPen(QColor(colour), width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        made.setDashPattern([length / width for length in dashes])
    return made


def shape(
    painter: QPainter, path: QPainterPath, fill: Colour, edge: Colour, width: float = 1
) -> None:
    painter.fillPath(path, QColor(fill))
    painter.strokePath(path, pen(edge, width))


@contextmanager
def placed(painter: QPainter, at: complex, scale: float = 1, toward: complex = 1) -> Iterator[None]:
    """Draw about the origin, with the x axis pointing `toward`."""
    painter.save()
    try:
        painter.translate(at.real, at.imag)
        painter.rotate(math.degrees(cmath.phase(toward)))
        painter.scale(scale, scale)
        yield
    finally:
        painter.restore()


@contextmanager
def clipped_to(painter: QPainter, path: QPainterPath) -> Iterator[None]:
    painter.save()
    try:
        painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
        yield
    finally:
        painter.restore()


class Patch(Struct, frozen=True, dict=True):
    """A rectangle of the map, and a painter that takes map units."""

    painter: QPainter
    area: QRectF
    hex_pixels: int
    ratio: float

    @property
    def pixel(self) -> float:
        """Map units to a logical pixel."""
        return HEX / self.hex_pixels

    @cached_property
    def weight(self) -> float:
        """How much bolder lines and symbols must be, to be seen from this far."""
        return float(max(1.0, self.pixel**0.5))

    @property
    def close(self) -> bool:
        """Whether fine detail would show."""
        return self.hex_pixels * self.ratio >= 30

    def near(self, slack: float) -> QRectF:
        return grown(self.area, slack * self.weight)
