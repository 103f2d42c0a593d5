"""What shows in place of a tile whose finished art is not ready."""

import math
from collections.abc import Iterator, Mapping
from functools import partial, reduce

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRegion

from sinaiwar.ui.map_art.ink import HEX, grown
from sinaiwar.ui.map_art.palette import DESK
from sinaiwar.ui.map_art.plain import paint_plain
from sinaiwar.ui.map_art.sheet import Sheet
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


def sketch(sheet: Sheet, area: QRectF, like: Tile) -> tuple[complex, QImage]:
    """A whole view without its lettering, and its corner in device pixels."""
    pixels = _pixels_over(area, like)
    image = render(
        partial(paint_plain, sheet=sheet, lettered=False), pixels, like.hex_pixels, like.ratio
    )
    image.setDevicePixelRatio(like.ratio)
    return complex(pixels.x(), pixels.y()), image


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
