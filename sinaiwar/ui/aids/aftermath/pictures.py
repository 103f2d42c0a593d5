"""The pictures of a report."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from sinaiwar.content.maps import HexMap
from sinaiwar.controller.aftermath import Milestone, Plot
from sinaiwar.engine.scene import Scene
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.aids.aftermath.plotting import Inks, Plotter
from sinaiwar.ui.map.camera import ZOOMS
from sinaiwar.ui.map.picture import paint_picture, picture_size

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

    def picture(self, scene: Scene) -> str:
        def paint(painter: QPainter) -> None:
            paint_picture(painter, self.map, scene, self._zoom, self._hexes)

        return _address(self._size, paint, "jpeg")
