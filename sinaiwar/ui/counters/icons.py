"""Small one-colour pictures and dice."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker

from sinaiwar.ui import theme
from sinaiwar.ui.counters.lettering import letter
from sinaiwar.ui.counters.strokes import (
    BLACK,
    WHITE,
    block,
    disc,
    joined,
    lines,
    placed,
    polygon,
    star,
    translucent,
)

_RED_DIE = QColor("#c5342b")
_WHITE_DIE = QColor("#fbf6e6")
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}
"""Places on a grid of three by three."""


def _thick(path: QPainterPath, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(path)


@cache
def _icons() -> dict[str, tuple[QPainterPath, ...]]:
    """The parts of each icon, in a square of 100."""
    sights = lines("50,4 50,32", "50,68 50,96", "4,50 32,50", "68,50 96,50")
    jaws = disc(70, 30, 25).subtracted(polygon("59,29 88,0 100,12 71,41"))
    return {
        "crosshair": (_thick(joined(disc(50, 50, 32), sights), 8), disc(50, 50, 7)),
        "bolt": (polygon("64,2 18,57 45,57 35,98 82,39 55,39"),),
        "factory": (polygon("6,90 6,42 32,58 32,42 58,58 58,42 70,49 72,10 90,10 94,90"),),
        "bomb": (disc(50, 63, 19, 35), polygon("28,3 50,13 72,3 72,20 56,37 44,37 28,20")),
        "trench": (_thick(lines("0,70 0,34 20,34 20,66 40,66 40,34 60,34 60,66 80,66 80,34"), 8),
                   _thick(lines("80,34 100,34 100,70"), 8)),
        "gun": (
            polygon("24,54 92,14 97,22 33,70"),
            _thick(joined(disc(44, 70, 16), lines("40,70 4,88")), 8),
            disc(44, 70, 6),
        ),
        "wrench": (jaws, _thick(lines("15,85 55,45"), 19)),
        "star": (star(50, 54, 50),),
        "flag": (_thick(lines("18,6 18,95"), 8), polygon("18,8 92,8 76,32 92,56 18,56")),
    }  # fmt: skip


def is_icon(name: str) -> bool:
    return name in _icons()


def paint_icon(painter: QPainter, name: str, rect: QRectF, colour: QColor) -> None:
    """Draw an icon in the middle of `rect`; an empty box if there is none of that name."""
    side = min(rect.width(), rect.height())
    with placed(painter, rect.center().x() - side / 2, rect.center().y() - side / 2, side / 100):
        for part in _icons().get(name) or (_thick(block(8, 20, 84, 60), 7),):
            painter.fillPath(part, colour)


@cache
def _pips(count: int) -> QPainterPath:
    return joined(*(disc(26 + at % 3 * 24, 26 + at // 3 * 24, 9.5) for at in _PIPS[count]))


def paint_die(painter: QPainter, rect: QRectF, pips: int, red: bool = False) -> None:
    """A roll that six pips cannot show is written as a number."""
    body, spots = (_RED_DIE, WHITE) if red else (_WHITE_DIE, theme.INK)
    with placed(painter, rect.x(), rect.y(), rect.width() / 100):
        painter.fillPath(block(1, 5, 100, 100, 20), translucent(BLACK, 0.3))
        painter.fillPath(block(0, 0, 100, 100, 20), body.darker(135))
        painter.fillPath(block(2.5, 2, 95, 93, 18), body)
        if pips in _PIPS:
            painter.fillPath(_pips(pips), spots)
        else:
            letter(painter, str(pips), 50, 49, 76, spots, room=80)
