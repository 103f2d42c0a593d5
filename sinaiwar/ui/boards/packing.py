"""Fitting any number of counters into a fixed space."""

from collections.abc import Callable, Sequence
from math import ceil

from msgspec import Struct, field
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from sinaiwar.engine.scene import Counter
from sinaiwar.ui.counters import overhang

_LARGEST = 82
PITCH = 1.14
"""From one counter to the next, in sides."""
_SIZES: tuple[int, ...] = (*range(_LARGEST, 40, -2), *range(40, 1, -1))


class Place(Struct, frozen=True):
    counter: Counter
    rect: QRectF

    def paint(self, painter: QPainter, how: Callable[[QPainter, Counter, QRectF], None]) -> None:
        how(painter, self.counter, self.rect)


class Arrangement(Struct, frozen=True):
    """Where a box's counters and cells are. Later counters lie on earlier ones."""

    places: list[Place] = field(default_factory=list)
    cells: list[QRectF] = field(default_factory=list)


def flow(sizes: Sequence[QSizeF], area: QRectF, gap: QSizeF) -> list[QRectF]:
    """Set things in rows like words, without minding the foot of `area`."""
    rects: list[QRectF] = []
    x, y, foot = area.left(), area.top(), area.top()
    for size in sizes:
        if rects and x + size.width() > area.right() + 0.01:
            x, y = area.left(), foot + gap.height()
        rects.append(QRectF(x, y, size.width(), size.height()))
        x += size.width() + gap.width()
        foot = max(foot, y + size.height())
    return rects


def bounds(rects: Sequence[QRectF]) -> QRectF:
    whole = QRectF()
    for rect in rects:
        whole = whole.united(rect)
    return whole


def largest_fitting(area: QRectF, rects_at: Callable[[int], Sequence[QRectF]]) -> int:
    """The largest side of counter at which everything stays in the area."""

    def fits(size: int) -> bool:
        whole = bounds(rects_at(size))
        return whole.width() <= area.width() + 0.01 and whole.height() <= area.height() + 0.01

    return next(filter(fits, _SIZES), _SIZES[-1])


def row_pitch(counters: Sequence[Counter]) -> float:
    """Rows open up to leave room for tags."""
    reaches = [overhang(counter.badges) for counter in counters if counter.badges]
    above, below = (max(reach) for reach in zip((0.0, 0.0), *reaches, strict=True))
    return max(PITCH, 1.05 + above + below)


def grid_size(count: int, size: int, width: float, down: float) -> QSizeF:
    """The room that `count` counters take in rows no longer than `width`."""
    if not count:
        return QSizeF(0, 0)
    columns = min(count, _columns(size, width))
    return QSizeF(
        size * (1 + (columns - 1) * PITCH), size * (1 + (ceil(count / columns) - 1) * down)
    )


def grid(counters: Sequence[Counter], size: int, area: QRectF, down: float) -> list[Place]:
    columns = _columns(size, area.width())
    first = QRectF(area.left(), area.top(), size, size)
    return [
        Place(counter, first.translated(at % columns * size * PITCH, at // columns * size * down))
        for at, counter in enumerate(counters)
    ]


def centred_grid(counters: Sequence[Counter], area: QRectF) -> list[Place]:
    def rect_at(size: int) -> QRectF:
        rect = QRectF(area.topLeft(), grid_size(len(counters), size, area.width(), PITCH))
        rect.moveCenter(area.center())
        return rect

    size = largest_fitting(area, lambda size: [rect_at(size)])
    return grid(counters, size, rect_at(size), PITCH)


def _columns(size: int, width: float) -> int:
    return max(int((width - size + 0.01) / (size * PITCH)) + 1, 1)
