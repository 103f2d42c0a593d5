"""A picture of the whole map that is painted a tile at a time, and ahead of a pan."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QImage, QPixmap

from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.pacer import Pacer
from sinaiwar.ui.map.pixmaps import Pixmaps
from sinaiwar.ui.map_art.curves import limited
from sinaiwar.ui.map_art.ink import HEX, qpoint, spot_of
from sinaiwar.ui.map_art.tiles import TILE, Tile, tiles_over

TILE_BYTES = TILE * TILE * 4
_FRAMES_AHEAD = 12


def tiles_ahead(canvas: Canvas, last: QRectF) -> list[Tile] | None:
    """Those that a pan from the area `last` will soon show. None if this is no pan."""
    area = canvas.area
    shift, side = spot_of(area.center() - last.center()), TILE * HEX / canvas.hex_pixels
    if area.size() != last.size() or abs(shift) >= side:
        return None
    soon = area.translated(qpoint(limited(shift * _FRAMES_AHEAD, side / canvas.ratio)))
    return tiles_over(canvas.sheet, soon, canvas.hex_pixels, canvas.ratio)


def draw_tile(canvas: Canvas, tile: Tile, pixmap: QPixmap) -> None:
    corner = canvas.origin + complex(tile.column, tile.row) * TILE / canvas.ratio
    canvas.painter.drawPixmap(qpoint(corner), pixmap)


class Tiled(QObject):
    def __init__(self, parent: QObject | None, render: Callable[[Tile], QImage]) -> None:
        super().__init__(parent)
        self._render = render
        self._pixmaps: Pixmaps[Tile] = Pixmaps(0)
        self._kept: set[Tile] = set()
        self._coming: list[Tile] = []
        self._last_area = QRectF()
        self._pacer = Pacer(self, self._fetch_one)

    def hides(self, area: QRectF) -> bool:
        """Whether nothing beneath it would show in an area given in map units."""
        return True

    def _in_view(self, canvas: Canvas) -> list[Tile]:
        """Those that are kept come first, so that painting the rest does not push them out."""
        tiles = tiles_over(canvas.sheet, canvas.area, canvas.hex_pixels, canvas.ratio)
        across, down = (n * canvas.ratio // TILE + 3 for n in (canvas.size.real, canvas.size.imag))
        self._pixmaps.most_bytes = int(across * down) * TILE_BYTES
        return sorted(tiles, key=lambda tile: tile not in self._pixmaps)

    def approach(self, canvas: Canvas) -> Iterator[None]:
        """Paint, a tile at a time, a view that is not yet shown."""
        self._coming = []
        for tile in self._in_view(canvas):
            self._pixmap(tile)
            yield

    def paint(self, canvas: Canvas) -> None:
        for tile in self._in_view(canvas):
            draw_tile(canvas, tile, self._pixmap(tile))
        last, self._last_area = self._last_area, canvas.area
        if canvas.area != last:
            ahead = tiles_ahead(canvas, last) or ()
            self._coming = [tile for tile in ahead if tile not in self._pixmaps]
        if self._coming:
            self._pacer.note_pan()
            self._pacer.after_frame()

    def forget(self, area: QRectF | None = None) -> None:
        """Paint what lies over an area in map units, or else everything, afresh."""
        self._coming = []
        kept = self._pixmaps.among(self._kept) if area else ()
        self._kept = {tile for tile in kept if area and not tile.area.intersects(area)}
        self._pixmaps.keep_only(self._kept)

    def _fetch_one(self) -> bool:
        if self._coming:
            self._pixmap(self._coming.pop())
        return bool(self._coming)

    def _pixmap(self, tile: Tile) -> QPixmap:
        if (pixmap := self._pixmaps.get(tile)) is None:
            image = self._render(tile)
            image.setDevicePixelRatio(tile.ratio)
            self._pixmaps.put(tile, pixmap := QPixmap.fromImage(image))
            self._kept.add(tile)
        return pixmap
