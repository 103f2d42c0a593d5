"""The symbols of an aeronautical chart: aerodromes, flak, landmarks and the compass rose."""

import cmath
import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from sinaiwar.ui.map_art.ink import HEX, disc, pen, placed, polygon, polyline, shape, star, tint
from sinaiwar.ui.map_art.typeset import Run, Type

NAVY, MAGENTA = "#1b3a78", "#a81e68"
AERODROMES = ("aerodrome", "airstrip")
ROSE_RADIUS = 3.6 * HEX
_WHITE, _BLACK = "#fffdf4", "#2b2723"


def _toward(heading: float) -> complex:
    return cmath.rect(1, math.radians(heading - 90))


def paint_aerodrome(painter: QPainter, style: str, headings: str) -> None:
    """`headings` are those of its runways, in degrees."""
    major = style == "aerodrome"
    radius, reach, width = (16, 26, 4.4) if major else (10, 18, 2.4)
    ways = [_toward(int(word)) for word in headings.split() if word.isdecimal()]
    painter.fillPath(disc(0, radius + 3), tint(_WHITE, 0.85))
    shape(painter, disc(0, radius), NAVY if major else _WHITE, NAVY, 2.2)
    strokes = [(NAVY, width + 3.4, reach + 1.7), (_WHITE, width, reach)]
    for colour, breadth, length in strokes if major else [(NAVY, width + 1, reach)]:
        ink = pen(colour, breadth)
        ink.setCapStyle(Qt.PenCapStyle.FlatCap)
        for way in ways:
            painter.strokePath(polyline([-way * length, way * length]), ink)


def paint_flak(painter: QPainter, density: str) -> None:
    burst = star(12.5, 8, 8)
    painter.strokePath(burst, pen(_WHITE, 2.6))
    painter.fillPath(burst, QColor(MAGENTA))
    Run(density[:1].upper(), Type(12.5, _WHITE, "window", halo=0), 0.7j).paint(painter)


def paint_settlement(painter: QPainter) -> None:
    shape(painter, disc(0, 4.4), _WHITE, _BLACK, 1.6)


def paint_landmark(painter: QPainter) -> None:
    shape(painter, polygon([-6j, 5.6 + 4j, -5.6 + 4j]), _BLACK, _WHITE, 0.9)


POINTS = {"settlement": paint_settlement, "landmark": paint_landmark}
"""The kinds of place that have a symbol, though they are no terrain."""


def paint_rose(painter: QPainter, weight: float) -> None:
    """Numbered at the twelve headings of a hex: its sides and its corners."""
    ink, radius = tint(NAVY, 0.72), ROSE_RADIUS
    painter.strokePath(disc(0, radius), pen(ink, 2 * weight))
    painter.strokePath(disc(0, radius * 0.66), pen(ink, 0.8 * weight))
    figures = Type(27, "#44629a", "window", tracking=0.06, halo=0)
    for heading in range(0, 360, 2):
        way = _toward(heading)
        length = 30 if heading % 30 == 0 else 19 if heading % 10 == 0 else 9
        tick = polyline([way * radius, way * (radius - length)])
        painter.strokePath(tick, pen(ink, (2 if length == 30 else 1) * weight))
        if heading % 30 == 0:
            Run(f"{heading:03}", figures, way * radius * 0.79).paint(painter)
    for heading in (30, 60, 120, 150, 210, 240, 300, 330, 90, 180, 270, 0):
        share, half = (0.42, 9j) if heading % 90 else (0.64, 17j)
        with placed(painter, 0, toward=_toward(heading)):
            for side, fill in ((1, MAGENTA if heading == 0 else "#6f8dba"), (-1, "#eef7f5")):
                point = polygon([0, radius * share, abs(half) * 2 + side * half])
                shape(painter, point, fill, ink, 0.9 * weight)
