"""Pictures of a position, for export and for the library's cards."""

from collections.abc import Iterable
from itertools import groupby

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPaintEngine, QPainter

from sinaiwar.content.maps import HexMap
from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.scene import Scene
from sinaiwar.hexes import Hex
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.layers import on_sheet, paint_layers
from sinaiwar.ui.map.miniature import Miniature
from sinaiwar.ui.map_art import store
from sinaiwar.ui.map_art.ink import HEX, box_of, box_round, grown, placed
from sinaiwar.ui.map_art.plain import paint_plain
from sinaiwar.ui.map_art.sheet import Sheet, sheet_of
from sinaiwar.ui.map_art.studio import studio
from sinaiwar.ui.map_art.tiles import TILE, Tile, render, tiles_over

_THUMBNAIL_RANK = 500
_OVERLAP = 2


def _area(sheet: Sheet, hexes: Iterable[Hex] | None) -> QRectF:
    spots = [sheet.spots[hex] for hex in hexes or () if hex in sheet.map.grid]
    if not spots:
        return sheet.paper
    area = grown(box_of(spots), 1.5 * HEX)
    # A sliver of the margin would cut through its lettering, so take all of it or none.
    return sheet.paper if area.contains(sheet.face) else area.intersected(grown(sheet.face, 20))


def _pixels(area: QRectF, hex_pixels: int) -> QRect:
    zoom = hex_pixels / HEX
    return grown(QRectF(area.topLeft() * zoom, area.size() * zoom), -1).toAlignedRect()


def picture_size(hex_map: HexMap, hex_pixels: int, hexes: Iterable[Hex] | None = None) -> QSize:
    return _pixels(_area(sheet_of(hex_map), hexes), hex_pixels).size()


def paint_picture(
    painter: QPainter,
    hex_map: HexMap,
    scene: Scene,
    hex_pixels: int,
    hexes: Iterable[Hex] | None = None,
) -> Canvas:
    """Fill `picture_size` from the painter's origin, and give the canvas for drawing on top.

    This waits for the finished art.
    """
    sheet = sheet_of(hex_map)
    area = _area(sheet, hexes)
    pixels = _pixels(area, hex_pixels)
    origin, size = -complex(pixels.x(), pixels.y()), complex(pixels.width(), pixels.height())
    tiles = tiles_over(sheet, area, hex_pixels, 1.0)
    with placed(painter, 0):
        painter.setClipRect(QRect(0, 0, pixels.width(), pixels.height()), _clip_operation(painter))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        # PDF readers show a hairline between images that only meet, so paint overlapping strips.
        above = QImage()
        for row, strip_tiles in groupby(tiles, key=lambda tile: tile.row):
            strip = QImage(pixels.width(), TILE + _OVERLAP, QImage.Format.Format_RGB32)
            strip.fill(0)
            with QPainter(strip) as strip_painter:
                strip_painter.drawImage(0, -TILE, above)
                for tile in strip_tiles:
                    strip_painter.drawImage(
                        tile.pixels.x() - pixels.x(), _OVERLAP, _art(sheet, tile)
                    )
            top = row * TILE - pixels.y() - _OVERLAP
            skipped = _OVERLAP if above.isNull() else 0
            painter.drawImage(0, top + skipped, strip, 0, skipped)
            above = strip
        vector = (
            painter.paintEngine().type() != QPaintEngine.Type.Raster
            or painter.deviceTransform().isScaling()
        )
        canvas = Canvas(painter, sheet, hex_pixels, origin, size, vector=vector)
        paint_layers(canvas, on_sheet(sheet, scene), Highlights())
    return canvas


def _clip_operation(painter: QPainter) -> Qt.ClipOperation:
    return Qt.ClipOperation.IntersectClip if painter.hasClipping() else Qt.ClipOperation.ReplaceClip


def _art(sheet: Sheet, tile: Tile) -> QImage:
    image = store.load(tile) if store.finished_art_is_on() else None
    if image is None:
        image = studio().wait_for(sheet.map, tile)
    if image is None:
        image = render(lambda patch: paint_plain(patch, sheet), tile.pixels, tile.hex_pixels, 1.0)
    return image


class Thumbnail(QObject):
    """A small picture that starts plain, unless its art is cached, and is finished later."""

    changed = Signal()

    def __init__(
        self,
        hex_map: HexMap,
        scene: Scene,
        size: QSize,
        hexes: Iterable[Hex] | None = None,
        ratio: float = 1.0,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._sheet, self._scene, self._size, self._ratio = sheet_of(hex_map), scene, size, ratio
        self._area = _framed(self._sheet, _area(self._sheet, hexes), size)
        self._miniature = Miniature(self, _THUMBNAIL_RANK)
        self._miniature.improved.connect(self._improve)
        self.image = self._paint()

    @property
    def pending(self) -> bool:
        return self._miniature.pending

    def _paint(self) -> QImage:
        image = self._miniature.image(self._sheet, self._scene, self._area, self._size, self._ratio)
        if not self.pending:
            self._miniature.release()
        return image

    def _improve(self) -> None:
        if not self.pending:
            self.image = self._paint()
            self.changed.emit()


def _framed(sheet: Sheet, area: QRectF, size: QSize) -> QRectF:
    """The shape of `size`, round as much of `area` as can be shown without leaving the map."""
    face, shape = grown(sheet.face, -10), size.width() / size.height()
    width = min(max(area.width(), area.height() * shape), face.width(), face.height() * shape)
    height = width / shape
    x = min(max(area.center().x(), face.left() + width / 2), face.right() - width / 2)
    y = min(max(area.center().y(), face.top() + height / 2), face.bottom() - height / 2)
    return box_round(complex(x, y), width, height)


def thumbnail(
    hex_map: HexMap, scene: Scene, size: QSize, hexes: Iterable[Hex] | None = None
) -> QImage:
    """Finished art where it is cached, and the plain map elsewhere."""
    return Thumbnail(hex_map, scene, size, hexes).image
