"""Smooth lines through hex centres and along hexsides."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from sinaiwar.ui.map_art.ink import box_of, grown, unit

Span = tuple[complex, complex, complex, complex]
"""A cubic Bézier curve."""

_SAMPLES = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    for t in (i / 6 for i in range(6))
]
_SPANS_IN_A_PIECE = 6


def limited(vector: complex, most: float) -> complex:
    length = abs(vector)
    return vector if length <= most else vector / length * most


def eased(nodes: Sequence[complex], most: float, *, closed: bool = False) -> list[complex]:
    """Take the zigzag out of a line, moving no node further than `most`."""
    now = list(nodes)
    for _ in range(2):
        before, after = [now[-1], *now[:-1]], [*now[1:], now[0]]
        now = [
            home + limited((a + 2 * b + c) / 4 - home, most)
            for home, a, b, c in zip(nodes, before, now, after, strict=True)
        ]
        if not closed:
            now[0], now[-1] = nodes[0], nodes[-1]
    return now


def wander(spot: complex) -> complex:
    """A drift of about one unit that depends only on the place, so that lines stay together."""
    x, y = spot.real, spot.imag
    return complex(
        math.sin(y * 0.071 + 2 * math.sin(x * 0.023 + y * 0.017)),
        math.sin(x * 0.067 + 2 * math.sin(y * 0.029 - x * 0.013)),
    )


class Curve:
    def __init__(self, spans: Sequence[Span]) -> None:
        self.spans = spans

    @classmethod
    def through(cls, nodes: Sequence[complex], *, closed: bool = False) -> "Curve":
        """A Catmull-Rom spline. It meets every node, so roads meet at their junctions."""
        row = [nodes[-1], *nodes, *nodes[:2]] if closed else [nodes[0], *nodes, nodes[-1]]
        fours = zip(row, row[1:], row[2:], row[3:], strict=False)
        return cls([(b, b + (c - a) / 6, c - (d - b) / 6, c) for a, b, c, d in fours])

    @cached_property
    def nodes(self) -> list[complex]:
        return [self.spans[0][0], *(span[3] for span in self.spans)]

    @cached_property
    def box(self) -> QRectF:
        return grown(box_of(self.nodes), 12)

    @cached_property
    def path(self) -> QPainterPath:
        path = QPainterPath()
        path.moveTo(self.nodes[0].real, self.nodes[0].imag)
        for _, b, c, d in self.spans:
            path.cubicTo(b.real, b.imag, c.real, c.imag, d.real, d.imag)
        return path

    @cached_property
    def pieces(self) -> list["Curve"]:
        """Short lengths, so that a tile need not stroke the whole of a long road."""
        starts = range(0, len(self.spans), _SPANS_IN_A_PIECE)
        return [Curve(self.spans[i : i + _SPANS_IN_A_PIECE]) for i in starts]

    @cached_property
    def without_ends(self) -> "Curve":
        return Curve(self.spans[1:-1] or self.spans)

    @cached_property
    def points(self) -> list[complex]:
        sampled = [
            a * i + b * j + c * k + d * m for a, b, c, d in self.spans for i, j, k, m in _SAMPLES
        ]
        return [*sampled, self.spans[-1][3]]

    @cached_property
    def _distances(self) -> list[float]:
        return [0.0, *accumulate(abs(b - a) for a, b in pairwise(self.points))]

    @property
    def length(self) -> float:
        return self._distances[-1]

    def at(self, distance: float) -> complex:
        distances, points = self._distances, self.points
        i = bisect_right(distances, distance)
        if not 0 < i < len(points):
            return points[-1] if i else points[0]
        share = (distance - distances[i - 1]) / (distances[i] - distances[i - 1])
        return points[i - 1] + (points[i] - points[i - 1]) * share

    def heading(self, distance: float, reach: float = 10) -> complex:
        return unit(self.at(distance + reach) - self.at(distance - reach))

    def stations(self, gap: float) -> list[float]:
        """Evenly spaced distances along the curve."""
        return [(i + 0.5) * gap for i in range(int(self.length / gap))]
