"""Escarpments and gorges, as hachures that run downhill from the brink."""

from functools import lru_cache

from PySide6.QtGui import QPainterPath

from sinaiwar.ui.map_art.courses import Course
from sinaiwar.ui.map_art.curves import wander
from sinaiwar.ui.map_art.finished.shapes import dice
from sinaiwar.ui.map_art.ink import Patch, joined, pen, polygon, polyline, tint
from sinaiwar.ui.map_art.sheet import Sheet

_DROP = 23.0
_GORGE_HALF_WIDTH = 16.0
_GAP = 4.3
_SHADES = 6


class _Face:
    def __init__(self, course: Course, turn: complex) -> None:
        curve, gorge = course.curve, len(course.downhill) > 1
        luck = dice(curve.nodes[0] + turn, "slope")
        brink, falls = [], []
        for station in curve.stations(_GAP):
            # A slope dies away at its ends.
            size = min(1.0, 0.04 + min(station, curve.length - station) / 52) ** 0.7
            bays = wander(curve.at(station) * 1.5 + 90 * turn)
            size *= 1 + 0.17 * (bays.real + bays.imag)
            down = curve.heading(station, 16) * turn * size
            brink.append(curve.at(station) - (down * _GORGE_HALF_WIDTH if gorge else 0))
            falls.append(down * (_GORGE_HALF_WIDTH - 1.5 if gorge else _DROP))
        self.brink = polyline(brink)
        self.shades = [
            polygon(
                [
                    *brink,
                    *reversed(
                        [
                            at + fall * i / (_SHADES - 1)
                            for at, fall in zip(brink, falls, strict=True)
                        ]
                    ),
                ]
            )
            for i in range(1, _SHADES + (not gorge))
        ]
        self.hachures: QPainterPath = joined(
            polygon(
                [at - side, at + side, at + fall * (0.55 if i % 2 else 1) * luck.uniform(0.8, 1.05)]
            )
            for i, (at, fall) in enumerate(zip(brink, falls, strict=True))
            for side in [fall / abs(fall) * 1.1j]
        )


@lru_cache(maxsize=64)
def _face(course: Course, turn: complex) -> _Face:
    return _Face(course, turn)


def paint_slopes(patch: Patch, sheet: Sheet) -> None:
    painter, near = patch.painter, patch.near(2 * _DROP)
    for course in sheet.courses.hexsides:
        if course.style == "slope" and course.curve.box.intersects(near):
            for face in (_face(course, turn) for turn in course.downhill):
                for shade in face.shades:
                    painter.fillPath(shade, tint("#7a5430", 0.07))
                if patch.hex_pixels * patch.ratio >= 20:
                    painter.fillPath(face.hachures, tint("#5a3b1e", 0.8))
                if len(course.downhill) == 1:
                    painter.strokePath(face.brink, pen("#5c3d20", 1.5 * patch.weight))
            if len(course.downhill) > 1:
                painter.strokePath(course.curve.path, pen("#5c3d20", 1.3 * patch.weight))
