"""Draws a plot, for the window and for the report alike."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from sinaiwar.controller.aftermath import Plot
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.ui import theme

_MOST_RULES = 5
_ROOM_FOR_A_MARKER = 12
_ALIGN = Qt.AlignmentFlag


class Inks(NamedTuple):
    ground: QColor
    text: QColor
    dim: QColor
    rule: QColor
    sides: tuple[QColor, QColor]


def _scale(low: int, high: int) -> range:
    """Round figures that span these and zero."""
    low, high = min(low, 0), max(high, 1)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= _MOST_RULES)
    return range(low // step * step, high + step, step)


class Plotter:
    """The sides differ in line and marker as well as in colour."""

    def __init__(
        self, plot: Plot, marks: Sequence[str], names: Mapping[str, str], rect: QRectF
    ) -> None:
        self._plot, self._marks, self._names, self._rect = plot, marks, names, rect
        figures = [figure for line in plot.lines.values() for figure in line]
        self._scale = _scale(min(figures), max(figures))
        px = theme.px
        self._frame = rect.adjusted(px(52), px(66), -px(24), -px(46))

    def x_of(self, place: int) -> float:
        return self._frame.left() + self._frame.width() * place / max(len(self._marks) - 1, 1)

    def place_at(self, x: float) -> int:
        return min(range(len(self._marks)), key=lambda place: abs(self.x_of(place) - x))

    def _y_of(self, figure: int) -> float:
        low, high = self._scale[0], self._scale[-1]
        return self._frame.bottom() - self._frame.height() * (figure - low) / (high - low)

    def paint(self, painter: QPainter, inks: Inks, picked: int, when: str) -> None:
        """The key gives the figures at the place `picked`, which is called `when`."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(self._rect, inks.ground)
        painter.setFont(theme.font("window", 15, bold=True))
        painter.setPen(inks.text)
        painter.drawText(self._rect.topLeft() + QPointF(14, theme.px(24)), self._plot.title)
        painter.setFont(theme.font("window", 12))
        self._paint_axes(painter, inks)
        x = self.x_of(picked)
        painter.setPen(QPen(inks.dim, 1))
        painter.drawLine(QPointF(x, self._frame.top() - 4), QPointF(x, self._frame.bottom()))
        crowded = self._frame.width() / len(self._marks) < _ROOM_FOR_A_MARKER
        for side, line in self._plot.lines.items():
            points = [QPointF(self.x_of(n), self._y_of(figure)) for n, figure in enumerate(line)]
            _trace(painter, inks, side, points, [points[picked]] if crowded else points)
        self._paint_key(painter, inks, picked, when)

    def _paint_axes(self, painter: QPainter, inks: Inks) -> None:
        frame, line = self._frame, theme.px(16)
        for figure in self._scale:
            y = round(self._y_of(figure)) + 0.5
            painter.setPen(QPen(inks.rule if figure else inks.dim, 1))
            painter.drawLine(QPointF(frame.left(), y), QPointF(frame.right(), y))
            painter.setPen(inks.dim)
            room = QRectF(
                self._rect.left(), y - line, frame.left() - self._rect.left() - 10, 2 * line
            )
            painter.drawText(room, _ALIGN.AlignRight | _ALIGN.AlignVCenter, str(figure))
        pitch = frame.width() / max(len(self._marks) - 1, 1)
        every = next(n for n in (1, 2, 5, 10, 20, 50, len(self._marks)) if n * pitch >= 2 * line)
        for place in range(0, len(self._marks), every):
            room = QRectF(self.x_of(place) - 40, frame.bottom() + 6, 80, line)
            painter.drawText(room, _ALIGN.AlignCenter, self._marks[place])
        room = QRectF(frame.left(), frame.bottom() + 8 + line, frame.width(), line)
        painter.drawText(room, _ALIGN.AlignCenter, "Turn")

    def _paint_key(self, painter: QPainter, inks: Inks, picked: int, when: str) -> None:
        painter.setFont(theme.font("window", 13))
        metrics, at = painter.fontMetrics(), self._rect.topLeft() + QPointF(14, theme.px(44))
        baseline = QPointF(0, metrics.capHeight() / 2)
        painter.setPen(inks.dim)
        painter.drawText(at + baseline, f"{when}:")
        at += QPointF(metrics.horizontalAdvance(when) + 16, 0)
        for side, line in self._plot.lines.items():
            _trace(painter, inks, side, [at, at + QPointF(32, 0)], [at + QPointF(16, 0)])
            text = f"{self._names[side]} {line[picked]}"
            painter.setPen(inks.text)
            painter.drawText(at + baseline + QPointF(39, 0), text)
            at += QPointF(metrics.horizontalAdvance(text) + 56, 0)


def _trace(
    painter: QPainter, inks: Inks, side: str, points: list[QPointF], marked: list[QPointF]
) -> None:
    second = SIDES.index(side)
    colour = inks.sides[second]
    painter.setPen(QPen(colour, 2, Qt.PenStyle.DashLine if second else Qt.PenStyle.SolidLine))
    painter.drawPolyline(QPolygonF(points))
    painter.setPen(QPen(colour, 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush if second else colour)
    for point in marked:
        if second:
            painter.drawRect(QRectF(point.x() - 4, point.y() - 4, 8, 8))
        else:
            painter.drawEllipse(point, 2.5, 2.5)
