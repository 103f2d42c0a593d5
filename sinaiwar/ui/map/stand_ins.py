"""What shows in place of a tile whose finished art is not ready."""

import math
from collections.abc import Iterator, Mapping
from functools import partial, reduce

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRegion

from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map_art.ink import HEX, SMOOTH, Patch, grown, placed, qpoint
from sinaiwar.ui.map_art.palette import DESK
from sinaiwar.ui.map_art.plain import paint_plain
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.sketch import paint_sketch
from sinaiwar.ui.map_art.tiles import TILE, Tile, render, tiles_over

MOST_TILES_AT_ONCE = 6
_MOST_STRETCH = 1.6
"""Art enlarged by more than this looks worse than the plain map."""


def stretched(sheet: Sheet, tile: Tile, finished: Mapping[Tile, QPixmap]) -> QImage | None:
    """Finished art from another zoom, if there is enough of it."""
    zooms = {other.hex_pixels for other in finished if other.digest == tile.digest}
    for zoom in sorted(zooms, key=lambda zoom: abs(math.log(zoom / tile.hex_pixels))):
        stretch = tile.hex_pixels / zoom
        if stretch > _MOST_STRETCH or stretch < 0.3:
            continue
        parts = tiles_over(sheet, tile.area, zoom, tile.ratio)
        if not all(part in finished for part in parts):
            continue
        image = QImage(TILE, TILE, QImage.Format.Format_RGB32)
        image.fill(QColor(DESK))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-tile.pixels.topLeft())
            painter.scale(stretch, stretch)
            for part in parts:
                painter.drawPixmap(part.pixels, finished[part])
        return image
    return None


class Sketch:
    """A whole view in the fewest strokes. Only a second frame pays for a picture of it."""

    def __init__(self, sheet: Sheet, area: QRectF, like: Tile) -> None:
        self._paint, self._pixels = partial(paint_sketch, sheet=sheet), _pixels_over(area, like)
        self._shown = False
        self._image: QImage | None = None

    def paint(self, canvas: Canvas) -> None:
        painter, ratio = canvas.painter, canvas.ratio
        if not self._shown:
            self._shown = True
            with placed(painter, canvas.origin, canvas.zoom):
                painter.setRenderHints(SMOOTH)
                self._paint(Patch(painter, canvas.area, canvas.hex_pixels, ratio))
            return
        if self._image is None:
            self._image = render(self._paint, self._pixels, canvas.hex_pixels, ratio)
            self._image.setDevicePixelRatio(ratio)
        corner = complex(self._pixels.x(), self._pixels.y()) / ratio
        painter.drawImage(qpoint(canvas.origin + corner), self._image)


def plain(
    sheet: Sheet, tiles: list[Tile], within: QRectF | None
) -> Iterator[tuple[Tile, QImage, bool]]:
    """The plain map, painted only `within` an area if one is given; and whether each is whole."""
    for whole in _blocks(tiles):
        block = whole if within is None else whole.intersected(_pixels_over(within, tiles[0]))
        image = render(
            partial(paint_plain, sheet=sheet), block, tiles[0].hex_pixels, tiles[0].ratio
        )
        for tile in (tile for tile in tiles if whole.contains(tile.pixels)):
            cut = tile.pixels.translated(-block.topLeft())
            part = image if cut == image.rect() else image.copy(cut)
            yield tile, part, block.contains(tile.pixels)


def _pixels_over(area: QRectF, like: Tile) -> QRect:
    scale = like.hex_pixels * like.ratio / HEX
    return grown(QRectF(area.topLeft() * scale, area.size() * scale), 2).toAlignedRect()


def _blocks(tiles: list[Tile]) -> Iterator[QRect]:
    """Several tiles are quicker to paint as one picture, but a large one takes much memory."""
    region = reduce(QRegion.united, (QRegion(tile.pixels) for tile in tiles), QRegion())
    block: QRect
    for block in region:  # type: ignore[attr-defined]
        height = TILE * max(MOST_TILES_AT_ONCE * TILE // block.width(), 1)
        for top in range(block.top(), block.bottom(), height):
            yield QRect(block.left(), top, block.width(), height).intersected(block)
