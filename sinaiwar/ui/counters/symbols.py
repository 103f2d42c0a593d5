"""Military map symbols: a box with the arm of service drawn inside."""

from functools import cache

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sinaiwar.ui import theme
from sinaiwar.ui.counters.strokes import block, disc, joined, lines, placed, polygon, stroke

WIDTH, HEIGHT = 44, 29
RED = QColor("#b8241c")
_GROUND = QColor("#fbf6e6")
_CROSSES = {"brigade": 1, "division": 2, "corps": 3, "army": 4, "front": 5}
_CROSS = polygon(
    "-3.7,-3.4 -1.4,-3.4 0,-1.5 1.4,-3.4 3.7,-3.4 1.2,0 3.7,3.4 1.4,3.4 0,1.5 "
    "-1.4,3.4 -3.7,3.4 -1.2,0"
)


class _Symbol(Struct, frozen=True):
    drawn: QPainterPath | None = None
    filled: QPainterPath | None = None
    red: QPainterPath | None = None


def _arches(left: float, foot: float, width: float, rise: float, count: int) -> QPainterPath:
    path = QPainterPath()
    path.moveTo(left, foot)
    for index in range(count):
        start = left + index * width
        path.cubicTo(start, foot - rise, start + width, foot - rise, start + width, foot)
    return path


def _wave() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(0, 24)
    for index in range(8):
        path.quadTo(index * 5.5 + 2.75, 28 if index % 2 else 20, index * 5.5 + 5.5, 24)
    return path


@cache
def _symbols() -> dict[str, _Symbol]:
    cross = lines("0,0 44,29", "0,29 44,0")
    track = block(7.5, 7.5, 29, 14, 7)
    wheels = joined(disc(13, 25, 2.3), disc(31, 25, 2.3))
    return {
        "motorized": _Symbol(joined(cross, lines("22,0 22,29"))),
        "halftrack_infantry": _Symbol(joined(cross, track), disc(22, 25.4, 2.6)),
        "airmobile": _Symbol(cross, polygon("14,2 22,5.5 14,9", "30,2 22,5.5 30,9")),
        "artillery": _Symbol(filled=joined(disc(22, 13, 5.4), wheels)),
        "self_propelled": _Symbol(block(6, 6, 32, 17, 8.5), disc(22, 14.5, 4.4)),
        "rocket": _Symbol(
            lines("16,8 22,3 28,8", "16,12.5 22,7.5 28,12.5"), joined(disc(22, 18, 4.2), wheels)
        ),
        "infantry": _Symbol(cross),
        "mech": _Symbol(joined(cross, track)),
        "bmp": _Symbol(cross, red=track),
        "armor": _Symbol(track),
        "armored_cavalry": _Symbol(joined(track, lines("0,29 44,0"))),
        "airborne": _Symbol(joined(cross, _arches(14, 27, 8, 6.5, 2))),
        "commando": _Symbol(cross, polygon("22,1.5 26.5,6 22,10.5 17.5,6")),
        "mountain": _Symbol(cross, polygon("14.5,29 22,19 29.5,29")),
        "engineer": _Symbol(lines("10,20 10,10 34,10 34,20", "22,10 22,20")),
        "atgm": _Symbol(lines("0,29 22,0 44,29", "22,26 22,12", "17.5,17 22,11.5 26.5,17")),
        "antitank": _Symbol(lines("0,29 22,0 44,29")),
        "amphibious": _Symbol(joined(block(9, 5, 26, 12, 6), _wave())),
        "static": _Symbol(cross, block(0, 24, 44, 5)),
        "fort": _Symbol(
            filled=polygon("9,23 9,7 15,7 15,12 19,12 19,7 25,7 25,12 29,12 29,7 35,7 35,23")
        ),
        "bridge": _Symbol(lines("7,6 12,11 32,11 37,6", "7,23 12,18 32,18 37,23")),
        "ferry": _Symbol(_wave(), polygon("8,11 17,11 17,6 27,6 27,11 36,11 31,18.5 13,18.5")),
    }


def paint_arm(painter: QPainter, name: str, ink: QColor, weight: float, red: QColor = RED) -> None:
    """What goes inside the box, whose corner is the origin."""
    symbol = _symbols().get(name, _Symbol())
    if symbol.drawn is not None:
        stroke(painter, symbol.drawn, ink, weight)
    if symbol.filled is not None:
        painter.fillPath(symbol.filled, ink)
    if symbol.red is not None:
        stroke(painter, symbol.red, red, weight * 1.3)


def paint_symbol(
    painter: QPainter, name: str, left: float, top: float, fill: QColor | None
) -> None:
    with placed(painter, left, top):
        painter.fillRect(QRectF(0, 0, WIDTH, HEIGHT), _GROUND if fill is None else fill)
        paint_arm(painter, name, theme.INK, 1.8)
        stroke(painter, block(0, 0, WIDTH, HEIGHT), theme.INK, 2.1)


@cache
def echelon_marks(echelon: str) -> QPainterPath:
    """The dots, bars or crosses that stand on the origin."""
    if echelon in _CROSSES:
        count = _CROSSES[echelon]
        return joined(
            *(_CROSS.translated((at - (count - 1) / 2) * 8.2, -5.2) for at in range(count))
        )
    if echelon == "platoon":
        return joined(*(disc(x, -4.4, 2.1) for x in (-6, 0, 6)))
    count = {"company": 1, "battalion": 2, "regiment": 3}.get(echelon, 0)
    return joined(*(block((at - count / 2) * 5 + 1.4, -8.4, 2.2, 6.6) for at in range(count)))
