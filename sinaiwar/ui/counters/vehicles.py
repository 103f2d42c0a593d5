"""Vehicles seen from the side, facing right, 66 units long and standing on y = 32."""

from functools import cache

from msgspec import Struct
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sinaiwar.ui.counters.strokes import block, disc, joined, lines, polygon, stroke

LENGTH, HEIGHT = 66, 32


class _Vehicle(Struct, frozen=True):
    masses: tuple[QPainterPath, ...]
    picked_out: QPainterPath
    """Lines in the colour of the counter."""
    aerial: QPainterPath


def _wheels(first: float, last: float, count: int, radius: float) -> QPainterPath:
    centres = [first + (last - first) * index / (count - 1) for index in range(count)]
    return joined(*(disc(x, 30.4 - radius, size) for x in centres for size in (radius, 0.45)))


def _gun(breech: float, muzzle: float, y: float, bulge: float) -> tuple[QPainterPath, ...]:
    return (
        block(breech, y - 0.9, muzzle - breech, 1.8),
        block(breech - 1, y - 2, 6, 4, 1.2),
        block(bulge, y - 1.5, 5, 3, 0.9),
    )


def _dome(left: float, right: float, foot: float, top: float) -> QPainterPath:
    path = QPainterPath()
    path.moveTo(left, foot)
    path.cubicTo(left, top, left + 5, top, (left + right) / 2, top)
    path.cubicTo(right - 6, top, right - 1, top + 2, right, foot)
    path.closeSubpath()
    return path


@cache
def _vehicles() -> dict[str, _Vehicle]:
    return _tanks_and_trucks() | _carriers() | _helicopters()


def _carriers() -> dict[str, _Vehicle]:
    def tyres(*centres: float) -> QPainterPath:
        return joined(*(disc(x, 26.6, size) for x in centres for size in (5.9, 1.4)))

    return {
        "apc": _Vehicle(
            (
                polygon("8,22 8,8 47,8 59,17 57,22"),
                polygon("8,21 57,21 58,24 51,32 14,32 7,25"),
                block(30, 4.6, 10, 4, 1),
            ),
            joined(lines("8,21 57,21"), _wheels(16, 49, 5, 3.4)),
            lines("35,5 35,2.6 47,2", "13,8 11,-1"),
        ),
        "halftrack": _Vehicle(
            (
                polygon("2,22 2,9 41,9 42,6.6 45,6.6 47,14 62,15.4 63,24 2,24"),
                block(4, 22, 33, 10, 5),
                disc(53, 26.6, 5.4),
            ),
            joined(lines("3,21.6 40,21.6", "36,10 36,20"), _wheels(9.5, 31.5, 4, 2.9), tyres(53)),
            lines("32,9 32,4 43,3"),
        ),
        "bus": _Vehicle(
            (block(1, 5, 64, 22, 4), disc(15, 26.6, 5.4), disc(52, 26.6, 5.4)),
            joined(tyres(15, 52), *(block(x, 9, 7, 6.6, 1) for x in range(5, 60, 10))),
            QPainterPath(),
        ),
    }


def _helicopter(body: str, mast: float, span: float, windows: int, gear: str) -> _Vehicle:
    """`body` has its tail at the left, where the small rotor is drawn."""
    return _Vehicle(
        (polygon(body), block(mast - 1, 4, 2, 8), block(mast - span, 3.4, 2 * span, 1.4, 0.7)),
        joined(*(disc(mast + 7 - 5 * at, 19, 1) for at in range(windows))),
        joined(lines(gear), disc(3, 9, 4.4)),
    )


def _helicopters() -> dict[str, _Vehicle]:
    return {
        "heavy_helicopter": _helicopter(
            "1,7 4,7 9,15 25,13 29,9 46,9 50,13 57,14 63,21 61,26 27,26 20,20 6,18",
            38, 30, 4, "31,26 31,29 33,29 33,26 55,26 55,29 57,29 57,26",
        ),
        "boat_helicopter": _helicopter(
            "1,7 4,7 8,14 28,13 31,9 48,9 50,13 57,14 60,20 64,21 57,28 32,28 24,19 6,17",
            40, 27, 3, "34,27 34,30 36,30 36,27",
        ),
        "light_helicopter": _helicopter(
            "1,8 4,8 9,17 29,16 33,11 44,11 46,14 53,15 60,22 58,25 34,25 28,21 7,20",
            41, 26, 2, "33,29 56,29 58,27.6 56,29 51,29 51,25 38,25 38,29",
        ),
        "pod_helicopter": _helicopter(
            "1,7 3,7 8,14 29,13 33,9 51,9 52,13 58,14 63,20 62,24 58,26 35,26 30,23 27,17 6,16.6",
            42, 26, 4, "38,26 38,30 40,30 40,26 56,26 56,30 58,30 58,26",
        ),
    }  # fmt: skip


def _tanks_and_trucks() -> dict[str, _Vehicle]:
    tracks = polygon("3.5,21 54,21 55.6,23 55,25.6 48,31.4 46,32 12,32 10,31.4 2.8,25.8 2,23")
    guard = lines("3.5,21.4 54,21.4")
    low_hull = polygon("1.5,21.5 2.5,17 46,17 56.5,20.4 56.5,21.5")
    big_wheels = _wheels(12, 46, 5, 3.5)
    skirt = lines("3,18.8 54,18.8", *(f"{x},19 {x},25" for x in range(12, 50, 9)), "4,25.6 54,25.6")
    return {
        "centurion": _Vehicle(
            (
                tracks,
                polygon("1,22 1.5,15.6 17,14.6 47,15.6 57,19 56,23"),
                polygon("17,16 16,13 12,13 12,8.4 18,8 21,6.6 36,6.6 41,9 41.6,16"),
                block(22, 4.2, 7, 3, 1),
                *_gun(41, 67, 11, 52),
            ),
            joined(skirt, _wheels(12, 46, 6, 2.1), lines("18,15 41,15")),
            lines("17,8 14.5,-1"),
        ),
        "patton": _Vehicle(
            (
                tracks,
                polygon("1.5,22 1.5,14.6 17,14.6 20,16.2 48,16.2 57,19.6 56,22"),
                polygon("21,17 19,13.4 13,12 13,8.6 21,6.6 33,6 39,7.4 44,10.6 43,14 41,17"),
                _dome(22, 32, 7, 2.4),
                *_gun(43, 67, 10.8, 54),
            ),
            joined(guard, _wheels(11.5, 46.5, 6, 2.8), lines("21,16 41,16")),
            lines("17,8 14.5,-1"),
        ),
        "sherman": _Vehicle(
            (
                tracks,
                polygon("3,22 3,16 19,12.8 44,12.8 55,20 55,22"),
                polygon("22,13.5 21,11 14,10.4 14,5.6 22,4.2 35,4 40,6 41,13.5"),
                block(23, 2, 7, 3, 1),
                *_gun(40, 65, 8.4, 61),
            ),
            joined(guard, _wheels(12, 46, 6, 2.4), lines("22,12.6 41,12.6")),
            lines("17,6 15,-1"),
        ),
        "t55": _Vehicle(
            (
                tracks,
                low_hull,
                _dome(19, 43, 17.5, 8.6),
                block(24, 6.6, 7, 3, 1),
                block(1, 13.8, 7, 4, 1.8),
                *_gun(40, 66, 13, 61),
            ),
            joined(guard, big_wheels, lines("20,16.8 42,16.8")),
            lines("23,10 20,0", "28,6.6 28,4.8 36,4.2"),
        ),
        "t62": _Vehicle(
            (
                tracks,
                low_hull,
                _dome(16, 43, 17.5, 9.6),
                block(23, 7.8, 7, 3, 1),
                block(0.5, 13.6, 9, 4, 1.8),
                block(38, 8.2, 4, 3.4, 1),
                *_gun(40, 69, 13.6, 55),
            ),
            joined(guard, big_wheels, lines("17,16.8 42,16.8")),
            lines("21,11 18,0"),
        ),
        "t34": _Vehicle(
            (
                tracks,
                polygon("1.5,22 9,15 45,15 56,22"),
                polygon("26,15.5 25,13 20,12.4 22,6.6 39,6.4 44,9 44,15.5"),
                block(25, 4, 7, 3, 1),
                *_gun(43, 65, 10.6, 44),
            ),
            joined(guard, big_wheels, lines("26,14.8 44,14.8")),
            lines("35,7 34,-1"),
        ),
        "assault_gun": _Vehicle(
            (
                tracks,
                polygon("1.5,22 7,16 24,16 26,9.4 42,9.4 56,22"),
                block(29, 6.8, 7, 3, 1),
                disc(47, 14.4, 3.6),
                *_gun(48, 69, 14.2, 49),
            ),
            joined(guard, big_wheels, lines("9,18.4 21,18.4")),
            lines("27,10 25,0"),
        ),
        "truck": _Vehicle(
            (
                block(2, 1, 39, 20, 4),
                polygon("43,21 43,6 53,6 57,14 64,15.4 65,25 1,25 1,21.8 43,21.8"),
                *(disc(x, 26.6, 5.4) for x in (12, 25, 55)),
            ),
            joined(
                *(disc(x, 26.6, size) for x in (12, 25, 55) for size in (5.9, 1.4)),
                polygon("46,8.6 51.4,8.6 54,14 46,14"),
                lines("3,14.5 40,14.5", "15,2.5 15,14", "28,2.5 28,14"),
            ),
            QPainterPath(),
        ),
    }


def is_vehicle(name: str) -> bool:
    return name in _vehicles()


def paint_vehicle(painter: QPainter, name: str, ink: QColor, body: QColor) -> None:
    vehicle = _vehicles()[name]
    for mass in vehicle.masses:
        painter.fillPath(mass, ink)
    stroke(painter, vehicle.picked_out, body, 0.8)
    stroke(painter, vehicle.aerial, ink, 0.6)
