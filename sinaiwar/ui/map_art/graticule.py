"""Meridians and parallels, with the border and the scale that go with them."""

import math
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor

from sinaiwar.content.maps import Georeference
from sinaiwar.ui.map_art.ink import HEX, Patch, grown, pen, tint
from sinaiwar.ui.map_art.layout import MARGIN
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.typeset import Run, Type

_EVERY = 30
"""Minutes between lines."""
_BORDER = 8.0
_SCALE_MILES = 20

Marks = list[tuple[int, float]]
"""Whole minutes of arc, each with its place along one axis of the map."""


def _marks(origin: float, degrees: float, per_hex: float, low: float, high: float) -> Marks:
    step = HEX / (60 * per_hex)
    first, last = sorted(degrees * 60 + (edge - origin) / step for edge in (low, high))
    minutes = range(math.floor(first), math.ceil(last) + 1)
    return [(minute, origin + (minute - degrees * 60) * step) for minute in minutes]


def _axes(sheet: Sheet, fix: Georeference) -> tuple[Marks, Marks]:
    spot, face = sheet.spots[fix.hex], sheet.face
    return (
        _marks(spot.real, fix.longitude, fix.degrees_east, face.left(), face.right()),
        _marks(spot.imag, fix.latitude, -fix.degrees_north, face.top(), face.bottom()),
    )


def _ruled(marks: Marks) -> Marks:
    return [(minute, at) for minute, at in marks[1:-1] if minute % _EVERY == 0]


def paint_graticule(patch: Patch, sheet: Sheet) -> None:
    if (fix := sheet.features.georeference) is None:
        return
    across, down = _axes(sheet, fix)
    near, lines = patch.near(10), []
    for _, x in _ruled(across):
        if near.left() < x < near.right():
            lines.append(QLineF(x, near.top(), x, near.bottom()))
            lines += [QLineF(x - reach, y, x + reach, y) for y, reach in _ticks(patch, down)]
    for _, y in _ruled(down):
        if near.top() < y < near.bottom():
            lines.append(QLineF(near.left(), y, near.right(), y))
            lines += [QLineF(x, y - reach, x, y + reach) for x, reach in _ticks(patch, across)]
    patch.painter.setPen(pen(tint(sheet.look.ink, 0.5), 0.9 * patch.weight))
    patch.painter.drawLines(lines)


def _ticks(patch: Patch, marks: Marks) -> Iterator[tuple[float, float]]:
    for minute, at in marks:
        if minute % 5 == 0 or patch.close:
            yield at, 2.5 if minute % 5 else 6


def paint_graduations(patch: Patch, sheet: Sheet) -> None:
    """Chequer the frame by minutes, and give the degrees beside it."""
    if (fix := sheet.features.georeference) is None:
        return
    across, down = _axes(sheet, fix)
    face, width, ink = sheet.face, _BORDER * patch.weight, QColor(sheet.look.ink)
    outer, type = grown(face, width), Type(17, sheet.look.ink, "window", halo=0)
    for (minute, x), (_, right) in pairwise(across):
        for y in (outer.top(), face.bottom()) if minute % 2 else ():
            patch.painter.fillRect(QRectF(x, y, right - x, width).intersected(outer), ink)
    for (minute, y), (_, top) in pairwise(down):
        for x in (outer.left(), face.right()) if minute % 2 else ():
            patch.painter.fillRect(QRectF(x, top, width, y - top).intersected(outer), ink)
    gap = 12 * patch.weight + 12
    runs = [Run(_angle(m, "EW"), type, complex(x, face.top() - gap)) for m, x in _ruled(across)]
    for minute, y in _ruled(down):
        runs.append(Run(_angle(minute, "NS"), type, complex(face.left() - gap, y), -1j))
        runs.append(Run(_angle(minute, "NS"), type, complex(face.right() + gap, y), 1j))
    for run in runs + _scale(patch, sheet, fix, type):
        if run.box.intersects(patch.near(20)):
            run.paint(patch.painter)


def _angle(minutes: int, sides: str) -> str:
    return f"{abs(minutes) // 60}°{abs(minutes) % 60:02}′{sides[minutes < 0]}"


def _scale(patch: Patch, sheet: Sheet, fix: Georeference, type: Type) -> list[Run]:
    """Paint the bar, and give its lettering. A nautical mile is a minute of latitude."""
    mile, ink = HEX / (60 * fix.degrees_north), sheet.look.ink
    left, y = sheet.face.right() - _SCALE_MILES * mile, sheet.face.top() - 0.6 * MARGIN
    bar = QRectF(left, y - 4, _SCALE_MILES * mile, 8)
    patch.painter.setPen(pen(ink, 1.2))
    patch.painter.drawRect(bar)
    for start, miles in ((0, 1), (2, 1), (4, 1), (10, 5)):
        patch.painter.fillRect(QRectF(left + start * mile, y - 4, miles * mile, 8), QColor(ink))
    runs = [Run(str(n), type, complex(left + n * mile, y - 18)) for n in range(0, 21, 5)]
    words = "NAUTICAL MILES"
    return [*runs, Run(words, type, complex(left - type.width(words) / 2 - 20, y))]
