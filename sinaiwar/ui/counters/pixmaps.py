"""Counters drawn once and kept."""

from collections import OrderedDict
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from sinaiwar.engine.scene import Badge, Counter, Face
from sinaiwar.ui.counters.piece import paint_counter

_Look = tuple[Face, tuple[Badge, ...], bool, int | None, int, float]


def margin(size: int) -> int:
    """Room for two rows of tags. A multiple of 4 is whole pixels at the usual screen ratios."""
    return ceil(size * 0.38 / 4) * 4


class PixmapCache:
    """Forgets the pictures least recently used once they take more than `budget` bytes."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixmaps: OrderedDict[_Look, QPixmap] = OrderedDict()
        self.bytes = 0

    def pixmap(self, counter: Counter, size: int, ratio: float) -> QPixmap:
        look = (counter.face, counter.badges, counter.spent, counter.facing, size, ratio)
        pixmap = self._pixmaps.get(look)
        if pixmap is not None:
            self._pixmaps.move_to_end(look)
            return pixmap
        pixmap = self._pixmaps[look] = _render(counter, size, ratio)
        self.bytes += _weight(pixmap)
        while self.bytes > self._budget:
            self.bytes -= _weight(self._pixmaps.popitem(last=False)[1])
        return pixmap


def _weight(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * 4


def _render(counter: Counter, size: int, ratio: float) -> QPixmap:
    border = margin(size)
    side = ceil((size + 2 * border) * ratio)
    pixmap = QPixmap(side, side)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_counter(painter, counter, QRectF(border, border, size, size))
    return pixmap


_CACHE = PixmapCache(64 * 2**20)


def counter_pixmap(counter: Counter, size: int, ratio: float) -> QPixmap:
    """The counter with a transparent border of `margin(size)` logical pixels."""
    return _CACHE.pixmap(counter, size, ratio)


def stamp_counter(painter: QPainter, counter: Counter, rect: QRectF) -> None:
    """`paint_counter` from the cache, for a painter that is not scaled."""
    size = round(rect.width())
    pixmap = counter_pixmap(counter, size, painter.device().devicePixelRatioF())
    painter.drawPixmap(round(rect.x()) - margin(size), round(rect.y()) - margin(size), pixmap)
