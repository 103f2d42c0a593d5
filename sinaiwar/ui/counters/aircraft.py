"""Aircraft seen from above, nose up, 100 units long and centred on the origin."""

from functools import cache

from msgspec import Struct
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sinaiwar.ui import theme
from sinaiwar.ui.counters.strokes import (
    BLACK,
    block,
    disc,
    joined,
    lines,
    outlined,
    placed,
    points,
    stroke,
    through,
)
from sinaiwar.ui.map_art.ink import tint

_RIGHT_HALVES = {
    "phantom": "0,-50 2.4,-43 3.8,-33 4,-23 7.4,-22 8,-10 24,9 25,7.6 33,18 33,24 24,22.4 7.6,20 "
    "6.6,30 3.4,32 15.6,44 15.6,49 2.4,45 0,50",
    "skyhawk": "0,-47 2.4,-40 4.2,-29 4.4,-20 7.6,-19 7.8,-11 28,11 32,17 33,23 6,23 4.6,29 "
    "14,39 14.6,44 3.4,44 3,47 0,47",
    "delta": "0,-50 2,-42 3.6,-31 3.8,-21 7,-19 7.6,-9 30,34 30,38 5,39.6 4,47 0,47",
    "mig21": "0,-50 1.8,-43 3.4,-42.6 4.8,-28 5,-12 26,20 26,23 5,23 4.8,29 14,44 14,48.6 4,42 "
    "3.6,47 0,47",
    "swept": "0,-42 4,-42 5.8,-30 6.2,-19 20,-3 38,15 39,24 19,12 6,8 4.2,27 15,41 15,46 3,39 "
    "2.6,42 0,42",
    "sukhoi": "0,-50 1.6,-45 3.6,-44.6 5,-30 5.2,-16 28,18 28,26 12,14 5.2,14 5.2,27 15,44 15,49 "
    "4.4,41 4,47 0,47",
    "trainer": "0,-42 3,-37 4.6,-26 4.8,-12 8,-9 39,-4 39,-10 41,-14 43,-10 43,7 41,11 39,6 "
    "7,11 3,30 15,34 15,40 2,41 0,44",
    "mystere": "0,-45 3.6,-45 5.4,-32 5.8,-15 36,15 36,23 5.8,8 4.8,27 15,40 15,45 3.8,39 3.2,44 "
    "0,44",
    "canard": "0,-50 1.6,-43 3.4,-31 3.8,-22 7,-20 15,-9 15,-6 7.6,-8 7.6,-5 18,14 19,12 30,34 "
    "30,38 5,39.6 4,47 0,47",
    "slim_delta": "0,-54 0.7,-46 2.6,-33 3.4,-19 6.6,-17 7,-7 29,34 29,38 5,39.6 4,47 0,47",
    "swing_wing": "0,-50 1.6,-45 3.6,-44.6 5,-30 5.2,-16 18,2 40,9 40,15 19,13 18,18 5.2,14 "
    "5.2,27 15,44 15,49 4.4,41 4,47 0,47",
    "hunter": "0,-48 2.6,-42 4,-29 4.2,-17 8,-16 22,-1 23,-3 34,11 35,19 32,21 5,9 3.8,28 13,38 "
    "13,43 3,40 2.4,47 0,47",
    "bomber": "0,-50 2.6,-45 3.6,-34 3.6,-21 9,-21 9.4,-13 47,15 47,20 19,6 18,15 16,15 15,5 9,4 "
    "8,13 3.6,13 2.8,33 17,45 17,49 2,45 0,50",
    "freighter": "0,-44 3.6,-40 5.4,-30 5.4,-13 11,-12 11,-22 15,-22 15,-11.4 22,-10.6 22,-19 "
    "26,-19 26,-10 50,-6 50,-1 5.4,2 5,20 3,33 17,37 17,42 2,43 0,46",
    "twin_boom": "0,-36 4,-33 6.4,-24 6.4,-13 11,-13 11.6,-25 16.4,-25 17,-12.6 50,-9 50,-3 "
    "16.4,1 15.4,28 16,40 0,40 0,33 12.4,33 11.6,2 6.4,2 5,12 0,20",
    "dart": "0,-50 31,44 0,22",
    "helicopter": "0,-45 6,-42 10,-33 10.6,-22 33,-45 38,-40 11,-13 38,14 33,19 10,-4 7,8 3,16 "
    "2.2,38 13,39 13,45 2,45 0,50",
}
_SAND, _EARTH, _GREEN = QColor("#e9d8ac"), QColor("#93704a"), QColor("#7f9668")
_CANOPY = QColor("#c4e6f4")


class _Airframe(Struct, frozen=True):
    outline: QPainterPath
    patches: tuple[tuple[QPainterPath, QColor], ...]


def _camouflage_band(y: float, sway: float) -> QPainterPath:
    band = QPainterPath()
    band.moveTo(-50, y - 22)
    band.cubicTo(-15, y - 22 + sway, 5, y + 12 - sway, 50, y + 18)
    band.lineTo(50, y + 28)
    band.cubicTo(15, y + 26 + sway / 2, -10, y - 8 - sway / 2, -50, y - 11)
    band.closeSubpath()
    return band


@cache
def _airframe(name: str) -> _Airframe:
    right = points(_RIGHT_HALVES[name])
    outline = through([*right, *((-x, y) for x, y in reversed(right))])
    bands = [_camouflage_band(y, sway) for y, sway in ((-22, 20), (-4, -14), (13, 22), (31, -10))]
    areas = (
        (joined(*bands[::2]), _EARTH),
        (joined(*bands[1::2]), _GREEN),
        (block(0, -51, 50, 102), tint(BLACK, 0.13)),
        (block(-6, -51, 12, 11), theme.INK),
    )
    return _Airframe(outline, tuple((outline.intersected(area), ink) for area, ink in areas))


@cache
def _panel_lines() -> QPainterPath:
    return lines("-4,-14 -4,26", "4,-14 4,26")


def is_aircraft(name: str) -> bool:
    return name in _RIGHT_HALVES


def aircraft_outline(name: str) -> QPainterPath:
    return _airframe(name).outline


def paint_aircraft(
    painter: QPainter, name: str, x: float, y: float, length: float, turn: float
) -> None:
    airframe = _airframe(name)
    scale = length / 100
    with placed(painter, x + 2.5 * scale, y + 4 * scale, scale, turn):
        painter.fillPath(airframe.outline, tint(BLACK, 0.25))
    with placed(painter, x, y, scale, turn):
        painter.fillPath(airframe.outline, _SAND)
        for patch, colour in airframe.patches:
            painter.fillPath(patch, colour)
        stroke(painter, _panel_lines(), tint(theme.INK, 0.4), 0.8)
        painter.fillPath(disc(0, 30, 1, 14), theme.INK)
        outlined(painter, disc(0, -26, 2.3, 7), _CANOPY, theme.INK, 0.9)
        stroke(painter, airframe.outline, theme.INK, 1.5)
