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
        "commander": (
            polygon("22,20 50,6 78,20 70,32 30,32"),
            disc(50, 42, 19, 22).subtracted(block(0, 0, 100, 36)),
            polygon("6,98 11,78 38,67 50,84 62,67 89,78 94,98"),
        ),
        "wreck": (
            polygon("4,72 12,62 82,66 96,76 84,94 16,94"),
            polygon("28,58 33,44 60,49 64,61"),
            _thick(lines("60,54 80,56 95,66"), 5),
            polygon("35,39 28,24 37,27 40,4 50,20 58,11 63,30 57,43"),
        ),
        "boundary": (
            _thick(lines("2,50 16,50", "84,50 98,50"), 8),
            _thick(lines("26,34 46,66", "26,66 46,34", "54,34 74,66", "54,66 74,34"), 7),
        ),
        "radar": (
            disc(50, 42, 36).intersected(polygon("8,0 92,84 0,100")),
            _thick(lines("48,44 72,20"), 6),
            disc(74, 18, 7),
            polygon("22,98 36,68 50,72 62,98"),
        ),
        "sam": (
            polygon("94,4 86,22 44,58 42,76 32,64 24,70 20,64 27,57 16,46 35,48 76,11"),
            _thick(lines("54,56 54,92", "26,94 82,94"), 8),
        ),
        "span": (_thick(lines("4,20 22,38 78,38 96,20", "4,80 22,62 78,62 96,80"), 9),),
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
