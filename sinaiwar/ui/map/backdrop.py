"""The map beneath the counters: finished tiles where they are ready, stand-ins elsewhere."""

import math
from functools import reduce

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRegion

from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.pixmaps import Pixmaps
from sinaiwar.ui.map_art import store
from sinaiwar.ui.map_art.ink import grown, spot_of
from sinaiwar.ui.map_art.palette import DESK
from sinaiwar.ui.map_art.plain import paint_plain
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.studio import studio
from sinaiwar.ui.map_art.tiles import TILE, Tile, render, tiles_over

_MOST_BYTES = 32_000_000
_MOST_STRETCH = 1.6
"""Art enlarged by more than this looks worse than the plain map."""
_AHEAD = 1000
"""Added to the rank of tiles that are not yet in view."""


class Backdrop(QObject):
    improved = Signal()

    def __init__(self, parent: QObject | None = None, rank: int = 0, ahead: bool = True) -> None:
        """Backdrops of lower `rank` are served first. `ahead` orders tiles beyond the edges."""
        super().__init__(parent)
        self._rank, self._ahead = rank, ahead
        self.pixmaps: Pixmaps[Tile] = Pixmaps(_MOST_BYTES)
        self._finished: set[Tile] = set()
        self._in_view: list[Tile] = []
        studio().delivered.connect(self._receive)

    @property
    def pending(self) -> bool:
        return studio().working and not self._finished.issuperset(self._in_view)

    def paint(self, canvas: Canvas) -> None:
        self.prepare(canvas.sheet, canvas.area, canvas.hex_pixels, canvas.ratio)
        painter, ratio = canvas.painter, canvas.ratio
        if not canvas.sheet.paper.contains(canvas.area):
            painter.fillRect(grown(canvas.box, 1), QColor(DESK))
        for tile in self._in_view:
            corner = canvas.origin + complex(tile.column, tile.row) * TILE / ratio
            if (pixmap := self.pixmaps.get(tile)) is not None:
                painter.drawPixmap(QPointF(corner.real, corner.imag), pixmap)

    def prepare(self, sheet: Sheet, area: QRectF, hex_pixels: int, ratio: float) -> None:
        """Have something to show for every tile over `area`, and order what is unfinished."""
        tiles = tiles_over(sheet, area, hex_pixels, ratio)
        if tiles == self._in_view:
            return
        self._in_view = tiles
        self.pixmaps.most_bytes = max(_MOST_BYTES, len(tiles) * TILE * TILE * 5)
        missing = [tile for tile in tiles if self.pixmaps.get(tile) is None]
        self._finished = {tile for tile in self._finished if tile in self.pixmaps}
        if store.finished_art_is_on():
            for tile in (tile for tile in tiles if tile not in self._finished):
                if (image := store.load(tile)) is not None:
                    self._keep(tile, image, finished=True)
        self._make_stand_ins(sheet, [tile for tile in missing if tile not in self._finished])
        if studio().working:
            self._order(sheet, area)

    def release(self) -> None:
        """Give back the memory, and want nothing until the next painting."""
        self.pixmaps.clear()
        self._finished.clear()
        self._in_view = []

    def _keep(self, tile: Tile, image: QImage, *, finished: bool) -> None:
        image.setDevicePixelRatio(tile.ratio)
        self.pixmaps.put(tile, QPixmap.fromImage(image))
        if finished:
            self._finished.add(tile)

    def _receive(self, tile: Tile, image: QImage) -> None:
        if tile in self._in_view or tile in self.pixmaps:
            self._keep(tile, QImage(image), finished=True)
            if tile in self._in_view:
                self.improved.emit()

    def _order(self, sheet: Sheet, area: QRectF) -> None:
        wanted = [tile for tile in self._in_view if tile not in self._finished]
        if self._ahead and self._in_view and store.can_keep():
            first = self._in_view[0]
            wider = grown(area, first.area.width())
            around = tiles_over(sheet, wider, first.hex_pixels, first.ratio)
            wanted += [t for t in around if t not in self._in_view and not store.has(t)]
        wanted.sort(key=lambda tile: abs(spot_of(tile.area.center() - area.center())))
        studio().order(
            self,
            [
                (self._rank + i + (0 if tile in self._in_view else _AHEAD), sheet.map, tile)
                for i, tile in enumerate(wanted)
            ],
        )

    def _make_stand_ins(self, sheet: Sheet, tiles: list[Tile]) -> None:
        """Finished art from another zoom, where there is enough of it; else the plain map."""
        stretched = {tile: self._stretched(sheet, tile) for tile in tiles}
        plain = [tile for tile, image in stretched.items() if image is None]
        for tile, image in stretched.items():
            if image is not None:
                self._keep(tile, image, finished=False)
        # One large picture is quicker to paint than its tiles would be.
        region = reduce(QRegion.united, (QRegion(tile.pixels) for tile in plain), QRegion())
        block: QRect
        for block in region:  # type: ignore[attr-defined]
            image = render(
                lambda patch: paint_plain(patch, sheet), block, plain[0].hex_pixels, plain[0].ratio
            )
            for tile in (tile for tile in plain if block.contains(tile.pixels)):
                self._keep(
                    tile, image.copy(tile.pixels.translated(-block.topLeft())), finished=False
                )

    def _stretched(self, sheet: Sheet, tile: Tile) -> QImage | None:
        zooms = {other.hex_pixels for other in self._finished if other.digest == tile.digest}
        for zoom in sorted(zooms, key=lambda zoom: abs(math.log(zoom / tile.hex_pixels))):
            stretch = tile.hex_pixels / zoom
            if stretch > _MOST_STRETCH or stretch < 0.3:
                continue
            parts = tiles_over(sheet, tile.area, zoom, tile.ratio)
            if not all(part in self._finished and part in self.pixmaps for part in parts):
                continue
            image = QImage(TILE, TILE, QImage.Format.Format_RGB32)
            image.fill(QColor(DESK))
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.translate(-tile.pixels.topLeft())
                painter.scale(stretch, stretch)
                for part in parts:
                    if (pixmap := self.pixmaps.get(part)) is not None:
                        painter.drawPixmap(part.pixels, pixmap)
            return image
        return None
