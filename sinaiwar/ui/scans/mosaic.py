"""All the aligned sheets of one map, drawn in their places."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPainterPath, QTransform

from sinaiwar.content.errors import FileError
from sinaiwar.content.maps import HexMap
from sinaiwar.ui.map.tiled import Tiled
from sinaiwar.ui.map_art.ink import HEX, clipped_to, grown, polygon, rounded
from sinaiwar.ui.map_art.layout import Layout
from sinaiwar.ui.map_art.tiles import TILE, Tile
from sinaiwar.ui.scans.darkroom import Darkroom
from sinaiwar.ui.scans.pyramid import Pyramid
from sinaiwar.workshop.scans.album import Scan

if TYPE_CHECKING:
    from sinaiwar.workshop.scans.alignment import Fit


def to_map_units(fit: "Fit") -> QTransform:
    return QTransform(*map(float, fit.matrix.T.flat)) * QTransform.fromScale(HEX, HEX)


class _Placed(NamedTuple):
    pyramid: Pyramid
    to_map: QTransform
    outline: QPainterPath


class Mosaic(Tiled):
    changed = Signal()
    failed = Signal(object)
    """A `FileError`. The other sheets are still shown."""

    def __init__(self, parent: QObject | None, hex_map: HexMap, folder: Path) -> None:
        super().__init__(parent, self._tile)
        self._map, self._folder, self._paper = hex_map, folder, Layout(hex_map).paper
        self._scans: tuple[Scan, ...] = ()
        self._placed: list[_Placed] = []
        self._covered = QPainterPath()
        self._tried: set[Path] = set()
        self.pyramids: dict[str, Pyramid] = {}
        self.darkroom = Darkroom(self)
        self.darkroom.finished.connect(lambda: self.show(self._scans))
        self.darkroom.failed.connect(self.failed)

    @property
    def empty(self) -> bool:
        return not self._placed

    def show(self, scans: tuple[Scan, ...]) -> None:
        """A sheet whose image has yet to be cut appears when it has been."""
        self._scans, self._placed, self._covered = scans, [], QPainterPath()
        for scan in scans:
            pyramid = self._pyramid(scan.image)
            if pyramid and (fit := scan.aligned(self._map, pyramid.size)):
                to_map = to_map_units(fit)
                outline = to_map.map(polygon(scan.corners(pyramid.size)))
                outline = outline.intersected(rounded(self._paper, 0))
                self._placed.append(_Placed(pyramid, to_map, outline))
                self._covered = self._covered.united(outline)
        self.forget()
        self.changed.emit()

    def _pyramid(self, name: str) -> Pyramid | None:
        image = self._folder / name
        if name not in self.pyramids:
            try:
                if pyramid := Pyramid.of(image):
                    self.pyramids[name] = pyramid
                elif image not in self._tried:
                    self.darkroom.cut(image)
            except FileError as error:
                if image not in self._tried:
                    self.failed.emit(error)
            self._tried.add(image)
        return self.pyramids.get(name)

    def hides(self, area: QRectF) -> bool:
        return self._covered.contains(area)

    def _tile(self, tile: Tile) -> QImage:
        scale, formats = tile.hex_pixels * tile.ratio / HEX, QImage.Format
        area = grown(tile.area, 2 / scale)
        sheets = [each for each in self._placed if each.outline.intersects(area)]
        whole = [index for index, each in enumerate(sheets) if each.outline.contains(area)]
        image = QImage(TILE, TILE, formats.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        to_tile = QTransform(scale, 0, 0, scale, -tile.pixels.x(), -tile.pixels.y())
        with QPainter(image) as painter:
            for pyramid, to_map, outline in sheets[max(whole, default=0) :]:
                part = to_map.inverted()[0].mapRect(area.intersected(outline.boundingRect()))
                with clipped_to(painter, to_tile.map(outline)):
                    pyramid.paint(painter, to_map * to_tile, part)
        if whole:  # which is quicker to copy to the window
            image.reinterpretAsFormat(formats.Format_RGB32)
        return image
