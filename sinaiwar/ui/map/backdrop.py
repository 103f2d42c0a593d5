"""The map beneath the counters: finished tiles where they are ready, stand-ins elsewhere."""

from collections.abc import Generator

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPixmap

from sinaiwar.ui.map import stand_ins
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.pacer import LULL, Pacer
from sinaiwar.ui.map.pixmaps import Pixmaps
from sinaiwar.ui.map.tiled import TILE_BYTES, Tiled, draw_tile, tiles_ahead
from sinaiwar.ui.map_art import store
from sinaiwar.ui.map_art.ink import grown, spot_of
from sinaiwar.ui.map_art.lettering import lettering_of
from sinaiwar.ui.map_art.palette import DESK
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.studio import studio
from sinaiwar.ui.map_art.tiles import Tile, tiles_over

_SCREENFULS = 1.25
"""Kept in memory: enough to stretch one zoom's art for the next. The rest is on disk."""
_TILES_READ_AT_ONCE = 8
"""More would add to the peak of memory, since the old ones go only afterwards."""
_AHEAD = 1000
"""Added to the rank of tiles that are not yet in view."""


class Backdrop(QObject):
    improved = Signal()

    def __init__(self, parent: QObject | None = None, rank: int = 0, ahead: bool = True) -> None:
        """Backdrops of lower `rank` are served first. `ahead` orders tiles beyond the edges."""
        super().__init__(parent)
        self._rank, self._ahead = rank, ahead
        self.pixmaps: Pixmaps[Tile] = Pixmaps(8 * TILE_BYTES)
        self.covers: dict[str, Tiled] = {}
        """By a map's id, what lies over its art, such as the owner's scan."""
        self._finished: set[Tile] = set()
        self._in_view: list[Tile] = []
        self._last_area = self._cropped_to = QRectF()
        self._cropped: dict[Tile, Sheet] = {}
        """Tiles whose stand-ins are painted only within `_cropped_to`, or are the sketch."""
        self._sketch: stand_ins.Sketch | None = None
        self._expected: store.Loading | None = None
        self._has_painted = False
        self._coming: list[tuple[Sheet, Tile]] = []
        self._pacer = Pacer(self, self._fetch_one)
        self._unshown = QTimer(self, singleShot=True, interval=LULL)
        self._unshown.timeout.connect(self.improved)
        studio().delivered.connect(self._receive)

    @property
    def pending(self) -> bool:
        return studio().working and not self._finished.issuperset(self._in_view)

    @property
    def settled(self) -> bool:
        """No stand-in is waiting to be completed, or to be shown."""
        return not (self._cropped or self._unshown.isActive())

    def paint(self, canvas: Canvas) -> None:
        self._paint_art(canvas)
        if cover := self.covers.get(canvas.sheet.map.id):
            cover.paint(canvas)

    def _uncovered(self, sheet: Sheet, tiles: list[Tile]) -> list[Tile]:
        cover = self.covers.get(sheet.map.id)
        return [tile for tile in tiles if not cover.hides(tile.area)] if cover else tiles

    def _paint_art(self, canvas: Canvas) -> None:
        if canvas.whole:
            self._unshown.stop()
        if self._ahead and canvas.area != self._last_area:
            self._look_ahead(canvas)
        self.prepare(canvas.sheet, canvas.area, canvas.hex_pixels, canvas.ratio)
        if not canvas.sheet.paper.contains(canvas.area):
            canvas.painter.fillRect(grown(canvas.box, 1), QColor(DESK))
        if not self._cropped:
            self._sketch = None
        if self._sketch:
            self._sketch.paint(canvas)
        for tile in self._in_view:
            if (pixmap := self.pixmaps.get(tile)) is not None:
                draw_tile(canvas, tile, pixmap)

    def frame_done(self) -> None:
        """Go on with the tiles that the frame could do without."""
        if self._coming or self._cropped:
            self._pacer.after_frame()

    def prepare(self, sheet: Sheet, area: QRectF, hex_pixels: int, ratio: float) -> None:
        """Have something to show for every tile over `area`, and order what is unfinished."""
        tiles = self._uncovered(sheet, tiles_over(sheet, area, hex_pixels, ratio))
        if self._cropped and (area != self._cropped_to or tiles != self._in_view):
            self._drop_cropped(list(self._cropped))
            self._sketch = None
        elif tiles == self._in_view:
            return
        self._take_into_view(tiles)
        self._fetch(sheet, tiles, area if self._ahead else None)
        if studio().working:
            self._order(sheet, area)

    def expect(self, canvas: Canvas) -> None:
        """Begin to read the art of a first frame, while the rest of the window is drawn."""
        tiles = tiles_over(canvas.sheet, canvas.area, canvas.hex_pixels, canvas.ratio)
        if store.finished_art_is_on() and not (self._expected and self._expected.tiles == tiles):
            self._expected = store.Loading(tiles)

    def approach(self, canvas: Canvas) -> Generator[None, None, None]:
        """As `prepare`, a tile at a time, for a view that is not yet shown."""
        sheet, area, cover = canvas.sheet, canvas.area, self.covers.get(canvas.sheet.map.id)
        tiles = self._uncovered(sheet, tiles_over(sheet, area, canvas.hex_pixels, canvas.ratio))
        if cover:
            yield from cover.approach(canvas)
        self._drop_cropped(list(self._cropped))
        self._coming = []
        self._take_into_view(tiles)
        try:
            for tile in tiles:
                if bare := self._find_art(sheet, [tile]):
                    yield from lettering_of(sheet, tile.hex_pixels).place_names()
                    self._paint_plain(sheet, bare, None)
                    self._has_painted = True
                yield
        except GeneratorExit:
            self._in_view = []  # so that the next painting fetches the rest
            raise
        if studio().working:
            self._order(sheet, area)

    def _take_into_view(self, tiles: list[Tile]) -> None:
        self._in_view = tiles
        wanted_bytes = int(_SCREENFULS * len(tiles)) * TILE_BYTES
        self.pixmaps.most_bytes = max(self.pixmaps.most_bytes, wanted_bytes)

    def shrink(self) -> None:
        """Give back the memory of all that is out of view."""
        self._coming, self._expected = [], None
        self.pixmaps.keep_only(self._in_view)
        for cover in self.covers.values():
            cover.forget()

    def release(self) -> None:
        """Give back all the memory, and want nothing until the next painting."""
        self._in_view = []
        self._finished.clear()
        self._cropped.clear()
        self.shrink()

    def _drop_cropped(self, tiles: list[Tile]) -> None:
        for tile in self._cropped.keys() & tiles:
            del self._cropped[tile]
            self.pixmaps.forget(tile)

    def _find_art(self, sheet: Sheet, tiles: list[Tile]) -> list[Tile]:
        """Give the tiles for which there is none, not even of another zoom."""
        missing = [tile for tile in tiles if self.pixmaps.get(tile) is None]
        self._finished = {tile for tile in self._finished if tile in self.pixmaps}
        if store.finished_art_is_on():
            if expected := self._expected:
                self._expected = None
                self._keep_finished(expected)
            unfinished = [tile for tile in tiles if tile not in self._finished]
            for start in range(0, len(unfinished), _TILES_READ_AT_ONCE):
                self._keep_finished(store.Loading(unfinished[start:][:_TILES_READ_AT_ONCE]))
        return self._stretch(sheet, [tile for tile in missing if tile not in self._finished])

    def _keep_finished(self, loading: store.Loading) -> None:
        for tile, image in loading.finish().items():
            self._keep(tile, image, finished=True)

    def _fetch(self, sheet: Sheet, tiles: list[Tile], area: QRectF | None = None) -> None:
        bare = self._find_art(sheet, tiles)
        if area is None or len(bare) <= stand_ins.MOST_TILES_AT_ONCE:
            self._paint_plain(sheet, bare, None)
        elif self._has_painted:
            self._paint_plain(sheet, bare, area)
        else:  # a launch, which cannot wait for the curves and the lettering
            self._sketch = stand_ins.Sketch(sheet, area, bare[0])
            self._finish_later(sheet, bare, area)
        self._has_painted |= bool(bare)

    def _look_ahead(self, canvas: Canvas) -> None:
        """A whole row of tiles takes longer than a frame, so fetch it before a pan gets there."""
        last, self._last_area = self._last_area, canvas.area
        self._coming = []
        if (tiles := tiles_ahead(canvas, last)) is not None:
            tiles = self._uncovered(canvas.sheet, tiles)
            self._coming = [(canvas.sheet, tile) for tile in tiles if tile not in self.pixmaps]
            self._pacer.note_pan()

    def _fetch_one(self) -> bool:
        if self._cropped:
            tile, sheet = next(iter(self._cropped.items()))
            self._drop_cropped([tile])
            self._fetch(sheet, [tile])
            self._show_improvement()
        elif self._coming:
            sheet, tile = self._coming.pop()
            self._fetch(sheet, [tile])
        return bool(self._coming or self._cropped)

    def _keep(self, tile: Tile, image: QImage, *, finished: bool) -> None:
        image.setDevicePixelRatio(tile.ratio)
        for shown in self._in_view:  # what is fetched ahead must not push these out
            self.pixmaps.get(shown)
        self.pixmaps.put(tile, QPixmap.fromImage(image))
        self._cropped.pop(tile, None)
        if finished:
            self._finished.add(tile)

    def _receive(self, tile: Tile, image: QImage) -> None:
        if tile in self._in_view or tile in self.pixmaps:
            self._keep(tile, QImage(image), finished=True)
            if tile in self._in_view:
                self._show_improvement()

    def _show_improvement(self) -> None:
        if self._pacer.panning:  # its next frame will show it
            self._unshown.start()
        else:
            self.improved.emit()

    def _order(self, sheet: Sheet, area: QRectF) -> None:
        wanted = [tile for tile in self._in_view if tile not in self._finished]
        if self._ahead and self._in_view and store.can_keep():
            first = self._in_view[0]
            wider = grown(area, first.area.width())
            around = tiles_over(sheet, wider, first.hex_pixels, first.ratio)
            wanted += store.lacking(t for t in around if t not in self._in_view)
        middle = spot_of(area.center())
        wanted.sort(key=lambda tile: abs(tile.centre - middle))
        studio().order(
            self,
            [
                (self._rank + i + (0 if tile in self._in_view else _AHEAD), sheet.map, tile)
                for i, tile in enumerate(wanted)
            ],
        )

    def _stretch(self, sheet: Sheet, tiles: list[Tile]) -> list[Tile]:
        """Stand in with the art of another zoom, and give the tiles for which there is none."""
        bare = []
        for tile in tiles:
            finished = self.pixmaps.among(self._finished)
            if (image := stand_ins.stretched(sheet, tile, finished)) is None:
                bare.append(tile)
            else:
                self._keep(tile, image, finished=False)
        return bare

    def _paint_plain(self, sheet: Sheet, tiles: list[Tile], within: QRectF | None) -> None:
        for tile, image, whole in stand_ins.plain(sheet, tiles, within):
            self._keep(tile, image, finished=False)
            if within is not None and not whole:
                self._finish_later(sheet, [tile], within)

    def _finish_later(self, sheet: Sheet, tiles: list[Tile], good_for: QRectF) -> None:
        """Of a whole new view only what shows is painted at once, and the rest between frames."""
        self._cropped_to = good_for
        self._cropped |= dict.fromkeys(tiles, sheet)
