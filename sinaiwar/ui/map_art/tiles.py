"""The squares into which a map is cut at each zoom."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from sinaiwar.ui.map_art.ink import HEX, SMOOTH, Patch
from sinaiwar.ui.map_art.sheet import Sheet

TILE = 384
"""Device pixels to a side."""


class Tile(NamedTuple):
    digest: str
    hex_pixels: int
    ratio: float
    column: int
    row: int

    @property
    def pixels(self) -> QRect:
        """Its device pixels, counted from the map's origin."""
        return QRect(self.column * TILE, self.row * TILE, TILE, TILE)

    @property
    def area(self) -> QRectF:
        side = TILE * HEX / (self.hex_pixels * self.ratio)
        return QRectF(self.column * side, self.row * side, side, side)

    @property
    def centre(self) -> complex:
        side = TILE * HEX / (self.hex_pixels * self.ratio)
        return complex(self.column + 0.5, self.row + 0.5) * side


def tiles_over(sheet: Sheet, area: QRectF, hex_pixels: int, ratio: float) -> list[Tile]:
    """The tiles that show `area`, which is in map units, row by row."""
    area = area.intersected(sheet.paper)
    if area.isEmpty():
        return []
    side = TILE * HEX / (hex_pixels * ratio)
    return [
        Tile(sheet.map.digest, hex_pixels, ratio, column, row)
        for row in range(math.floor(area.top() / side), math.ceil(area.bottom() / side))
        for column in range(math.floor(area.left() / side), math.ceil(area.right() / side))
    ]


def render(paint: Callable[[Patch], None], pixels: QRect, hex_pixels: int, ratio: float) -> QImage:
    """Paint the device pixels `pixels`, counted from the map's origin."""
    scale = hex_pixels * ratio / HEX
    image = QImage(pixels.size(), QImage.Format.Format_RGB32)
    area = QRectF(
        pixels.x() / scale, pixels.y() / scale, pixels.width() / scale, pixels.height() / scale
    )
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(-pixels.x(), -pixels.y())
        painter.scale(scale, scale)
        paint(Patch(painter, area, hex_pixels, ratio))
    return image
