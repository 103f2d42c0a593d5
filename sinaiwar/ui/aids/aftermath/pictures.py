"""The pictures of a report."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from sinaiwar.content.maps import HexMap
from sinaiwar.controller.aftermath import Milestone, Plot
from sinaiwar.engine.scene import Scene
from sinaiwar.hexes import Hex
from sinaiwar.saves.margin import MapNote
from sinaiwar.ui import theme
from sinaiwar.ui.aids.aftermath.plotting import Inks, Plotter
from sinaiwar.ui.aids.tools.drawing import paint_notes
from sinaiwar.ui.map.camera import ZOOMS
from sinaiwar.ui.map.picture import paint_picture, picture_size
from sinaiwar.ui.map_art import store
from sinaiwar.ui.map_art.ink import HEX, box_of, grown
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.map_art.studio import studio
from sinaiwar.ui.map_art.tiles import tiles_over

_LEGIBLE = 66
"""Pixels to a hex."""
_PIXELS_IN_A_MAP, _PIXELS_IN_ALL = 4_000_000, 120_000_000
_PLOT = QSize(560, 340)
_JPEG_QUALITY = 72
_ON_PAPER = Inks(
    QColor("white"), theme.INK, QColor("#5c564c"), QColor("#e2ddd0"),
    (theme.LINK_ON_PAPER, QColor("#a35a00")),
)  # fmt: skip


def _address(size: QSize, paint: Callable[[QPainter], None], kind: str) -> str:
    """A `data:` address that holds the picture itself."""
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint(painter)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, kind, _JPEG_QUALITY if kind == "jpeg" else -1)  # type: ignore[call-overload]
    return f"data:image/{kind};base64,{bytes(buffer.data().toBase64().data()).decode()}"


def plot_picture(plot: Plot, milestones: Sequence[Milestone], names: Mapping[str, str]) -> str:
    size = _PLOT * theme.scale()
    plotter = Plotter(plot, [m.mark for m in milestones], names, QRectF(0, 0, *size.toTuple()))

    def paint(painter: QPainter) -> None:
        painter.scale(2, 2)
        plotter.paint(painter, _ON_PAPER, len(milestones) - 1, milestones[-1].title)

    return _address(size * 2, paint, "png")


class Atlas:
    """One map, framed alike for every turn: round all the places where a counter has stood."""

    def __init__(self, hex_map: HexMap, hexes: set[Hex], pictures: int) -> None:
        """`pictures` is how many the whole report has. The more there are, the smaller each is."""
        self.map, self._hexes = hex_map, hexes
        most = min(_PIXELS_IN_A_MAP, _PIXELS_IN_ALL // pictures)
        sizes = {zoom: picture_size(hex_map, zoom, hexes) for zoom in ZOOMS if zoom <= _LEGIBLE}
        fitting = (zoom for zoom, size in sizes.items() if size.width() * size.height() <= most)
        self._zoom = max(fitting, default=ZOOMS[0])
        self._size = sizes[self._zoom]

    def art(self) -> Iterator[None]:
        """Have the map's art painted a tile at a time, or the first picture would wait for all."""
        sheet = sheet_of(self.map)
        spots = [sheet.spots[hex] for hex in self._hexes]
        area = grown(box_of(spots), 2 * HEX).intersected(sheet.paper) if spots else sheet.paper
        for tile in tiles_over(sheet, area, self._zoom, 1.0) if store.finished_art_is_on() else ():
            if store.load(tile) is None:
                yield
                studio().wait_for(self.map, tile)

    def picture(self, scene: Scene, notes: Sequence[MapNote], names: Mapping[str, str]) -> str:
        def paint(painter: QPainter) -> None:
            canvas = paint_picture(painter, self.map, scene, self._zoom, self._hexes)
            paint_notes(canvas, notes, names)

        return _address(self._size, paint, "jpeg")
