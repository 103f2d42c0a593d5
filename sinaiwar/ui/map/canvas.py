"""A painter that knows where the hexes are, and stamps small cached pictures on them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from sinaiwar.engine.scene import Counter
from sinaiwar.hexes import Hex
from sinaiwar.ui.counters import counter_pixmap, margin, paint_counter
from sinaiwar.ui.map.pixmaps import Pixmaps
from sinaiwar.ui.map_art.ink import HEX, SMOOTH, box_round, placed
from sinaiwar.ui.map_art.sheet import Sheet

Copy = tuple[QPointF, QPixmap]
"""Where to put a pixmap."""


class Sprite(Struct, frozen=True):
    """A small picture, drawn about the origin in logical pixels. Equal sprites look the same."""

    def reach(self) -> complex:
        """How far it extends across and down, on either side of the origin."""
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


_WIDEST_LABEL = 80
_SPRITE_BYTES = 3_000_000
"""On a screen of ratio 1."""
_SPRITES: Pixmaps[tuple[Sprite, float]] = Pixmaps(_SPRITE_BYTES)


def _pixmap_of(sprite: Sprite, ratio: float) -> QPixmap:
    if (known := _SPRITES.get((sprite, ratio))) is not None:
        return known
    reach = sprite.reach() * ratio
    across, down = math.ceil(reach.real), math.ceil(reach.imag)
    pixmap = QPixmap(2 * across, 2 * down)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(across / ratio, down / ratio)
        sprite.draw(painter)
    pixmap = pixmap.copy()  # without the paint engine, which weighs as much as a small picture
    _SPRITES.most_bytes = max(_SPRITES.most_bytes, round(_SPRITE_BYTES * ratio**2))
    _SPRITES.put((sprite, ratio), pixmap)
    return pixmap


def align_to_device(painter: QPainter) -> None:
    """At a fractional screen ratio a widget can start between device pixels."""
    to_device = painter.deviceTransform()
    x, y, ratio = to_device.dx(), to_device.dy(), to_device.m11()
    painter.translate((round(x) - x) / ratio, (round(y) - y) / ratio)


@dataclass
class Canvas:
    painter: QPainter
    sheet: Sheet
    hex_pixels: int
    origin: complex
    """The point at which the map's origin lies."""
    size: complex
    ratio: float = 1
    vector: bool = False
    """Draw everything afresh, for a page that may be enlarged."""

    def __post_init__(self) -> None:
        self.zoom = self.hex_pixels / HEX
        self.counter_size = max(round(56 * self.zoom), min(self.hex_pixels + 1, 14))
        self.weight: float = max(self.zoom**0.6, 0.45)
        """The scale of lines and labels, which must not shrink as fast as the map."""
        self.confine_to(self.box)

    def confine_to(self, box: QRectF) -> None:
        """Spare the work on what lies well outside the part that is being repainted."""
        self.whole = box.contains(self.box)
        slack = self.hex_pixels + (24 if self.whole else _WIDEST_LABEL)
        self.near = box.left() - slack, box.top() - slack, box.right() + slack, box.bottom() + slack

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, self.size.real, self.size.imag)

    @property
    def area(self) -> QRectF:
        """What it shows, in map units."""
        corner, size = -self.origin / self.zoom, self.size / self.zoom
        return QRectF(corner.real, corner.imag, size.real, size.imag)

    def has(self, hex: Hex | None) -> bool:
        """Like `point`, it also takes the `Stack.place` of a hexside."""
        known = self.sheet.map.grid.axial
        return hex in known or (hex is not None and all(h in known for h in hex.split("/")))

    def point(self, hex: Hex, across: Hex | None = None) -> complex:
        spots = self.sheet.spots
        if "/" in hex:
            hex, across = hex.split("/")
        spot = (spots[hex] + spots[across]) / 2 if across else spots[hex]
        return self.origin + spot * self.zoom

    def shows(self, point: complex) -> bool:
        slack, size = self.hex_pixels + 24, self.size
        return -slack < point.real < size.real + slack and -slack < point.imag < size.imag + slack

    def stamp(self, sprite: Sprite, point: complex) -> None:
        if not self.shows(point):
            return
        if self.vector:
            with placed(self.painter, point):
                self.painter.setRenderHints(SMOOTH)
                sprite.draw(self.painter)
            return
        ratio, pixmap = self.ratio, self._picture(sprite)
        width, height = pixmap.width(), pixmap.height()
        x, y = round(point.real * ratio) - width // 2, round(point.imag * ratio) - height // 2
        self._copy((QPointF(x / ratio, y / ratio), pixmap))

    def stamp_all(self, sprite: Sprite, hexes: Iterable[Hex]) -> None:
        """As `stamp` on each of the hexes that this map has."""
        spots, known = self.sheet.spots, self.sheet.map.grid.axial
        points = [self.origin + spots[hex] * self.zoom for hex in hexes if hex in known]
        self.stamp_each(sprite, points)

    def stamp_each(self, sprite: Sprite, points: Iterable[complex]) -> None:
        """As `stamp` at each point, but quicker."""
        (left, top, right, bottom), ratio = self.near, self.ratio
        points = [p for p in points if left < p.real < right and top < p.imag < bottom]
        if self.vector or not points:
            for point in points:
                self.stamp(sprite, point)
            return
        pixmap, draw = self._picture(sprite), self.painter.drawPixmap
        across, down = pixmap.width() // 2, pixmap.height() // 2
        if ratio == 1:  # whole numbers spare making a point for each
            for point in points:
                draw(round(point.real) - across, round(point.imag) - down, pixmap)
            return
        for point in points:
            x, y = round(point.real * ratio) - across, round(point.imag * ratio) - down
            draw(QPointF(x / ratio, y / ratio), pixmap)

    def stamp_counter(self, counter: Counter, point: complex, size: int) -> None:
        if self.vector:
            with placed(self.painter, point):
                self.painter.setRenderHints(SMOOTH)
                paint_counter(self.painter, counter, box_round(0, size, size))
            return
        ratio, pixmap = self.ratio, counter_pixmap(counter, size, self.ratio)
        inset = margin(counter, size) + size / 2
        x, y = round((point.real - inset) * ratio), round((point.imag - inset) * ratio)
        self._copy((QPointF(x / ratio, y / ratio), pixmap))

    def _picture(self, sprite: Sprite) -> QPixmap:
        return _pixmap_of(sprite, self.ratio)

    def _copy(self, copy: Copy) -> None:
        self.painter.drawPixmap(*copy)


class DryRun(Canvas):
    """Shows nothing, but notes the sprites that a frame will want."""

    def __init__(self, like: Canvas, painter: QPainter) -> None:
        super().__init__(painter, like.sheet, like.hex_pixels, like.origin, like.size, like.ratio)
        self._wanted: set[Sprite] = set()

    def _picture(self, sprite: Sprite) -> QPixmap:
        self._wanted.add(sprite)
        return QPixmap()

    def print_sprites(self) -> Iterator[None]:
        for sprite in self._wanted:
            _pixmap_of(sprite, self.ratio)
            yield


class Recorder(Canvas):
    """Notes what would be stamped, counting from the map's origin, for later frames to repeat."""

    def __init__(self, like: Canvas) -> None:
        super().__init__(like.painter, like.sheet, like.hex_pixels, 0, like.size, like.ratio)
        self.copies: list[Copy] = []

    def take(self) -> list[Copy]:
        copies, self.copies = self.copies, []
        return copies

    def shows(self, point: complex) -> bool:
        return True

    def _copy(self, copy: Copy) -> None:
        self.copies.append(copy)
