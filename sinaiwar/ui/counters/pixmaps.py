"""Counters drawn once and kept."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil
from typing import ClassVar
from weakref import WeakSet

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from sinaiwar.engine.scene import Counter
from sinaiwar.ui.counters.icons import paint_die
from sinaiwar.ui.counters.piece import card_of, paint_card, paint_markings, paint_on_card

_LARGE = 50_000


class PixmapCache:
    """Forgets the pictures least recently used once they take more than `budget` bytes.

    Bytes are counted as on a screen of ratio 1, so that as many pictures fit on a finer one.
    """

    edition = 0
    """Changes when all are cleared. It belongs in the key of whatever else keeps their pictures."""
    _all: ClassVar[WeakSet["PixmapCache"]] = WeakSet()

    @classmethod
    def clear_all(cls) -> None:
        cls.edition += 1
        for cache in cls._all:
            cache.clear()

    def __init__(self, budget: int) -> None:
        self._all.add(self)
        self.budget = budget
        self._pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self.bytes = 0

    def picture(
        self, key: Hashable, area: QRectF, ratio: float, draw: Callable[[QPainter], None]
    ) -> QPixmap:
        """What `draw` puts in `area`, at `ratio` pixels to the unit. `key` names the drawing."""
        pixmap = self._pixmaps.pop((key, ratio), None)
        if pixmap is None:
            pixmap = _render(area, ratio, draw)
            self.bytes += _weight(pixmap)
        self._pixmaps[key, ratio] = pixmap
        while self.bytes > self.budget:
            self.bytes -= _weight(self._pixmaps.popitem(last=False)[1])
        return pixmap

    def stamp(
        self, painter: QPainter, key: Hashable, area: QRectF, draw: Callable[[QPainter], None]
    ) -> None:
        _stamp(painter, area.topLeft(), self.picture(key, area, _ratio(painter), draw))

    def clear(self) -> None:
        self._pixmaps.clear()
        self.bytes = 0


def _weight(pixmap: QPixmap) -> int:
    return round(pixmap.width() * pixmap.height() * 4 / max(pixmap.devicePixelRatio(), 1) ** 2)


def _render(area: QRectF, ratio: float, draw: Callable[[QPainter], None]) -> QPixmap:
    pixmap = QPixmap(max(ceil(area.width() * ratio), 1), max(ceil(area.height() * ratio), 1))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        painter.translate(-area.topLeft())
        draw(painter)
    pixmap.setDevicePixelRatio(ratio)
    # A copy is rid of the paint engine, which weighs as much as a small picture.
    return pixmap if _weight(pixmap) > _LARGE else pixmap.copy()


def _ratio(painter: QPainter) -> float:
    return painter.deviceTransform().m11()


def _stamp(painter: QPainter, corner: QPointF, pixmap: QPixmap) -> None:
    """Copy pixel for pixel: a picture that starts between two pixels would blur."""
    transform = painter.deviceTransform()
    if not transform.isScaling():  # Qt rounds the place itself
        painter.drawPixmap(corner, pixmap)
        return
    whole = QPointF(transform.map(corner).toPoint())
    painter.drawPixmap(transform.inverted()[0].map(whole), pixmap)


_USUAL_BYTES = 5_000_000
_CACHE = PixmapCache(_USUAL_BYTES)


def make_room(more_bytes: int) -> None:
    """Keep so many more bytes of counters than usual."""
    _CACHE.budget = _USUAL_BYTES + more_bytes


def margin(counter: Counter, size: int) -> int:
    """Room for the shadow, or for two rows of tags. A multiple of 4 is whole pixels at the usual
    screen ratios."""
    bare = not (counter.badges or counter.spent) and counter.facing is None
    return 4 * ceil((size + 12) / 40 if bare else (size + 2) / 10)


def counter_pixmap(counter: Counter, size: int, ratio: float) -> QPixmap:
    """The counter with a transparent border of `margin` logical pixels."""
    border = margin(counter, size)
    area = QRectF(0, 0, size + 2 * border, size + 2 * border)
    rect = QRectF(border, border, size, size)

    def draw(painter: QPainter) -> None:
        if counter.badges or counter.spent:  # these change far more often than the face
            bare = Counter(counter.id, counter.side, counter.face, facing=counter.facing)
            inset = border - margin(bare, size)
            _stamp(painter, QPointF(inset, inset), counter_pixmap(bare, size, ratio))
            paint_markings(painter, counter, rect)
            return
        card = card_of(counter)
        _CACHE.stamp(
            painter, (card, size, border), area, lambda under: paint_card(under, card, rect)
        )
        paint_on_card(painter, counter, rect)

    look = (counter.face, counter.badges, counter.spent, counter.facing, size)
    return _CACHE.picture(look, area, ratio, draw)


def stamp_counter(painter: QPainter, counter: Counter, rect: QRectF) -> None:
    """`paint_counter` from the cache, sharp at any scale of the painter."""
    size = round(rect.width())
    corner = rect.topLeft() - QPointF(1, 1) * margin(counter, size)
    _stamp(painter, corner, counter_pixmap(counter, size, _ratio(painter)))


def stamp_die(
    painter: QPainter, rect: QRectF, pips: int, red: bool = False, numeral: bool = False
) -> None:
    """`paint_die` from the cache."""
    area = rect.adjusted(0, 0, rect.width() / 10, rect.height() / 10)
    face = pips, red, numeral
    _CACHE.stamp(painter, (*face, rect.width()), area, lambda on: paint_die(on, rect, *face))
