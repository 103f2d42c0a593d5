"""Small one-colour pictures and dice."""

from collections.abc import Callable
from functools import cache, lru_cache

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
    through,
)
from sinaiwar.ui.map_art.ink import tint

_Icon = Callable[[], tuple[QPainterPath, ...]]
"""Makes its parts, in a square of 100."""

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
def _icons() -> dict[str, _Icon]:
    sights = lines("50,4 50,32", "50,68 50,96", "4,50 32,50", "68,50 96,50")
    return {
        "crosshair": lambda: (_thick(joined(disc(50, 50, 32), sights), 8), disc(50, 50, 7)),
        "bolt": lambda: (polygon("64,2 18,57 45,57 35,98 82,39 55,39"),),
        "factory": lambda: (polygon("6,90 6,42 32,58 32,42 58,58 58,42 70,49 72,10 90,10 94,90"),),
        "bomb": lambda: (disc(50, 63, 19, 35), polygon("28,3 50,13 72,3 72,20 56,37 44,37 28,20")),
        "trench": lambda: (
            _thick(lines("0,70 0,34 20,34 20,66 40,66 40,34 60,34 60,66 80,66 80,34"), 8),
            _thick(lines("80,34 100,34 100,70"), 8),
        ),
        "gun": lambda: (
            polygon("24,54 92,14 97,22 33,70"),
            _thick(joined(disc(44, 70, 16), lines("40,70 4,88")), 8),
            disc(44, 70, 6),
        ),
        "wrench": lambda: (
            disc(70, 30, 25).subtracted(polygon("59,29 88,0 100,12 71,41")),
            _thick(lines("15,85 55,45"), 19),
        ),
        "commander": lambda: (
            polygon("22,20 50,6 78,20 70,32 30,32"),
            disc(50, 42, 19, 22).subtracted(block(0, 0, 100, 36)),
            polygon("6,98 11,78 38,67 50,84 62,67 89,78 94,98"),
        ),
        "wreck": lambda: (
            polygon("4,72 12,62 82,66 96,76 84,94 16,94"),
            polygon("28,58 33,44 60,49 64,61"),
            _thick(lines("60,54 80,56 95,66"), 5),
            polygon("35,39 28,24 37,27 40,4 50,20 58,11 63,30 57,43"),
        ),
        "boundary": lambda: (
            _thick(lines("2,50 16,50", "84,50 98,50"), 8),
            _thick(lines("26,34 46,66", "26,66 46,34", "54,34 74,66", "54,66 74,34"), 7),
        ),
        "radar": lambda: (
            disc(50, 42, 36).intersected(polygon("8,0 92,84 0,100")),
            _thick(lines("48,44 72,20"), 6),
            disc(74, 18, 7),
            polygon("22,98 36,68 50,72 62,98"),
        ),
        "sam": lambda: (
            polygon("94,4 86,22 44,58 42,76 32,64 24,70 20,64 27,57 16,46 35,48 76,11"),
            _thick(lines("54,56 54,92", "26,94 82,94"), 8),
        ),
        "span": lambda: (_thick(lines("4,20 22,38 78,38 96,20", "4,80 22,62 78,62 96,80"), 9),),
        "star": lambda: (star(50, 54, 50),),
        "flag": lambda: (_thick(lines("18,6 18,95"), 8), polygon("18,8 92,8 76,32 92,56 18,56")),
        **_air_defences(),
        **_air_markers(),
        **_suits(),
    }


def _suits() -> dict[str, _Icon]:
    return {
        "heart": lambda: (disc(29, 35, 24), disc(71, 35, 24), polygon("10,50 50,33 90,50 50,97")),
        "spade": lambda: (
            disc(29, 57, 20), disc(71, 57, 20), polygon("14,44 50,0 86,44 50,66"),
            polygon("50,52 63,96 37,96"),
        ),
        "diamond": lambda: (polygon("50,-4 90,50 50,104 10,50"),),
    }  # fmt: skip


def _air_defences() -> dict[str, _Icon]:
    missile = polygon("50,28 55,41 55,65 65,81 50,77 35,81 45,65 45,41")
    return {
        "sam_warning": lambda: (_thick(polygon("50,4 102,92 -2,92"), 8), missile),
        "flak": lambda: (
            _thick(lines("40,62 76,6", "53,68 89,12", "6,95 28,84 68,84 90,95"), 7),
            polygon("24,84 28,54 46,46 66,62 66,84"),
        ),
        "flak_tank": lambda: (
            block(-4, 72, 108, 24, 12), polygon("14,68 17,44 66,44 76,68"),
            _thick(lines("60,48 94,10", "70,56 104,18", "26,44 26,28"), 6),
            disc(26, 19, 19).intersected(polygon("4,-3 48,41 0,41")),
        ),
        "aerial": lambda: (
            _thick(lines("30,96 50,34 70,96", "38,74 62,74"), 7), disc(50, 30, 9),
            _thick(lines("32,14 26,30 32,46", "68,14 74,30 68,46"), 6),
            _thick(lines("16,4 7,30 16,56", "84,4 93,30 84,56"), 6),
        ),
    }  # fmt: skip


def _air_markers() -> dict[str, _Icon]:
    arrow = polygon("0,39 34,39 34,19 70,50 34,81 34,61 0,61")
    cone = polygon("50,96 -10,-8 110,-8")
    rays = ((12, 34), (30, 30), (36, 2), (53, 25), (78, 6), (73, 35), (100, 44), (75, 59),
            (88, 88), (59, 75), (46, 100), (36, 72), (6, 80), (24, 55), (0, 36))  # fmt: skip
    return {
        "waypoint": lambda: (
            polygon("50,0 62,38 100,50 62,62 50,100 38,62 0,50 38,38").subtracted(disc(50, 50, 9)),
        ),
        "way_in": lambda: (arrow.translated(4, 0), _thick(lines("62,10 92,10 92,90 62,90"), 9)),
        "way_out": lambda: (arrow.translated(30, 0), _thick(lines("38,10 8,10 8,90 38,90"), 9)),
        "beam": lambda: (
            *(_thick(disc(50, 92, reach), 10).intersected(cone) for reach in (36, 60, 84)),
            disc(50, 86, 12),
        ),
        "corridor": lambda: (
            _thick(lines("4,16 96,16", "4,84 96,84"), 8),
            _thick(lines("10,40 20,34", "40,34 48,44", "70,42 80,34", "18,58 28,66", "48,66 58,58",
                         "80,56 88,66"), 6),
        ),
        "parachute": lambda: (
            disc(50, 44, 44, 42).subtracted(block(0, 42, 100, 60)),
            _thick(lines("9,42 50,84 91,42", "36,42 50,84 64,42"), 4), disc(50, 88, 9, 12),
        ),
        "burst": lambda: (through(rays),),
        "house": lambda: (
            polygon("50,6 98,48 84,48 84,94 60,94 60,62 40,62 40,94 16,94 16,48 2,48"),
        ),
        "clock": lambda: (_thick(joined(disc(50, 50, 43), lines("50,22 50,52 70,64")), 9),),
    }  # fmt: skip


def is_icon(name: str) -> bool:
    return name in _icons()


@lru_cache(maxsize=64)
def _parts(name: str) -> tuple[QPainterPath, ...]:
    return _icons()[name]() if is_icon(name) else (_thick(block(8, 20, 84, 60), 7),)


def paint_icon(painter: QPainter, name: str, rect: QRectF, colour: QColor) -> None:
    """Draw an icon in the middle of `rect`; an empty box if there is none of that name."""
    side = min(rect.width(), rect.height())
    with placed(painter, rect.center().x() - side / 2, rect.center().y() - side / 2, side / 100):
        for part in _parts(name):
            painter.fillPath(part, colour)


@cache
def _pips(count: int) -> QPainterPath:
    return joined(*(disc(26 + at % 3 * 24, 26 + at // 3 * 24, 9.5) for at in _PIPS[count]))


def paint_die(
    painter: QPainter, rect: QRectF, pips: int, red: bool = False, numeral: bool = False
) -> None:
    """A roll that six pips cannot show is written as a number."""
    body, spots = (_RED_DIE, WHITE) if red else (_WHITE_DIE, theme.INK)
    with placed(painter, rect.x(), rect.y(), rect.width() / 100):
        painter.fillPath(block(1, 5, 100, 100, 20), tint(BLACK, 0.3))
        painter.fillPath(block(0, 0, 100, 100, 20), body.darker(135))
        painter.fillPath(block(2.5, 2, 95, 93, 18), body)
        if pips in _PIPS and not numeral:
            painter.fillPath(_pips(pips), spots)
        else:
            letter(painter, str(pips), 50, 49, 76, spots, room=80)
