"""How each kind of feature looks on the working map and in the palette."""

from functools import cache

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap

from sinaiwar.ui.map_art.ink import (
    HEX,
    SMOOTH,
    disc,
    joined,
    pen,
    placed,
    polygon,
    polyline,
    qpoint,
    tint,
    unit,
)
from sinaiwar.ui.map_art.linework import BOUNDARY_INK, OTHER_INK, STROKES, WATERWAY_WIDTH, Strokes
from sinaiwar.ui.map_art.palette import Ground, terrain_tint
from sinaiwar.ui.map_art.symbols import paint_fort, paint_symbol
from sinaiwar.workshop.mapping.brushes import Brush

REGION_INK = "#6a3d9e"
_PATTERNS: dict[str, list[list[complex]]] = {
    "water": [[-9 + 1j, -4.5 - 2j, 1j, 4.5 - 2j, 9 + 1j]],
    "dunes": [[-9 + 2j, -4 - 2j, 2 - 2j], [2j, 4 - 1j, 9 + 2j]],
    "marsh": [[-8 + 3j, 8 + 3j], [3j, -5j], [-2 + 3j, -6 - 2j], [2 + 3j, 6 - 2j]],
    "fields": [[x + 4j, x + 4 - 4j] for x in (-8, -2, 4)],
    "ditches": [[-7 + y, 7 + y] for y in (-2.5j, 2.5j)] + [[-6j, 6j]],
    "lava": [[-5 - 4j, 5 + 4j], [-5 + 4j, 5 - 4j]],
    "hill": [[-9 + 4j, -5 - 2j, -4j, 5 - 2j, 9 + 4j]],
    "mountain": [[-10 + 5j, -3 - 7j, 1 - 1j, 4 - 4j, 10 + 5j]],
    "out_of_play": [[-7 + 6j, 7 - 6j]],
    "city": [[-6 - 5j, 6 - 5j, 6 + 5j, -6 + 5j, -6 - 5j], [-5j, 5j], [-6, 6]],
}
"""So that no terrain is told by its tint alone."""
_PATTERN_SPOTS = (-14j, -17 + 11j, 17 + 11j)
_HOUSES = [
    [at + z for z in (-4 + 4j, -4 - 1j, -5j, 4 - 1j, 4 + 4j)] for at in (-9 + 5j, 9 + 5j, -8j)
]
_LINES: dict[str, Strokes] = STROKES | {
    "highway": [("#5c2418", 6.6, ()), ("#cf6a42", 4.4, ())],
    "road": [("#5f4a30", 5, ()), ("#fff6d8", 2.9, ())],
    "track": [("#654a2c", 2, (6.5, 4))],
    "railway": [("#3d3832", 1.4, ()), ("#3d3832", 6, (1.2, 8))],
    "slope": [("#6b4826", 4, ())],
    "ditch": [("#33302a", 3, ()), ("#33302a", 9, (2.5, 6))],
    "hidden": [("#fdfcf6", 5, ()), ("#74348a", 3, (3, 3))],
}
ASIDE = {"railway": -11 - 9j, "great_river": 9 + 4j} | dict.fromkeys(BOUNDARY_INK, 8 + 5j)
"""What often shares its hexes with a road is drawn beside it."""
ON_THE_GROUND = ("village", "fort")


@cache
def pens_of(style: str, weight: float) -> list[QPen]:
    strokes = _LINES.get(style) or [(OTHER_INK, 3, ())]
    if width := WATERWAY_WIDTH.get(style):
        strokes = [("#23709c", min(width, 13) + 3, ()), ("#86c8e6", min(width, 13), ())]
    elif style in BOUNDARY_INK:
        strokes = [(BOUNDARY_INK[style], 3, (3, 4) if style == "dotted" else (11, 4))]
    return [pen(ink, wide * weight, [n * weight for n in dashes]) for ink, wide, dashes in strokes]


def line(start: complex, end: complex) -> QLineF:
    return QLineF(qpoint(start), qpoint(end))


def hachures(start: complex, end: complex, toward: complex) -> list[QLineF]:
    """Of a slope along a hexside."""
    feet = (start + (end - start) * share for share in (0.2, 0.5, 0.8))
    return [line(foot, foot + unit(toward) * 10) for foot in feet]


def paint_lines(painter: QPainter, style: str, lines: list[QLineF], weight: float = 1) -> None:
    for each in pens_of(style, weight):
        painter.setPen(each)
        painter.drawLines(lines)


@cache
def _pattern(style: str) -> QPainterPath:
    strokes = _PATTERNS.get(style, [[-1, 1]])
    return joined(polyline(z + at for z in stroke) for stroke in strokes for at in _PATTERN_SPOTS)


def paint_terrain(
    painter: QPainter, look: Ground, outline: QPainterPath, styles: list[str], close: bool
) -> None:
    """Of one hex, about the origin. A second kind of ground lies within the first."""
    for index, style in enumerate(each for each in styles if each not in ON_THE_GROUND):
        with placed(painter, 0, 0.62**index):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, index > 0)  # or seams show
            painter.fillPath(outline, terrain_tint(look, style))
            painter.setRenderHints(SMOOTH)
            if close:
                painter.strokePath(_pattern(style), pen(tint(look.grid, 0.42), 1.3))
    if "village" in styles:
        painter.fillPath(disc(0, 21), terrain_tint(look, "village"))
        painter.fillPath(joined(map(polygon, _HOUSES)), QColor(look.roofs[0]))
    if "fort" in styles:
        paint_fort(painter)


def swatch(
    brush: Brush, look: Ground, corners: tuple[complex, ...], side: int, ratio: float
) -> QIcon:
    picture = QPixmap(round(side * ratio), round(side * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    outline, scale = polygon(corners), side / HEX * 0.86
    with QPainter(picture) as painter, placed(painter, side / 2 * (1 + 1j), scale):
        painter.setRenderHints(SMOOTH)
        painter.fillPath(outline, QColor(look.base))
        if brush.layer == "terrain":
            paint_terrain(painter, look, outline, [brush.style], close=True)
        elif brush.layer == "sites":
            with placed(painter, 0, 2.1):
                paint_symbol(painter, brush.style, 0, "A")
        elif brush.layer == "regions":
            painter.fillPath(outline, tint(REGION_INK, 0.4))
        elif brush.layer != "places":
            paint_lines(painter, brush.style, [line(-30 + 10j, 30 - 10j)], 2)
        painter.strokePath(outline, pen(tint(look.grid, 0.6), 2))
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
