"""A part of a map shrunk to any size, with its stacks."""

import math

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.scene import Scene
from sinaiwar.ui import theme
from sinaiwar.ui.map.backdrop import Backdrop
from sinaiwar.ui.map.camera import ZOOMS
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.layers import is_on, paint_layers
from sinaiwar.ui.map_art.ink import HEX, disc, shape, spot_of
from sinaiwar.ui.map_art.sheet import Sheet

_FEWEST_PIXELS_FOR_COUNTERS = 16


class _Dot(Sprite, frozen=True):
    body: str
    radius: float

    def reach(self) -> complex:
        return (self.radius + 1.5) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        edge = theme.INK if QColor(self.body).lightness() > 100 else theme.PAPER
        shape(painter, disc(0, self.radius), self.body, edge, 0.9)


class Miniature(Backdrop):
    def __init__(self, parent: QObject | None, rank: int) -> None:
        super().__init__(parent, rank, ahead=False)

    def image(self, sheet: Sheet, scene: Scene, area: QRectF, size: QSize, ratio: float) -> QImage:
        """`area` is in map units, and should have the shape of `size`."""
        scale = size.width() / area.width()
        has_counters = scale * HEX >= _FEWEST_PIXELS_FOR_COUNTERS
        hex_pixels = next((pixels for pixels in ZOOMS if pixels >= scale * HEX), ZOOMS[-1])
        zoom, corner = hex_pixels / HEX, spot_of(area.topLeft())
        extent = complex(area.width(), area.height()) * zoom
        large = QImage(
            math.ceil(extent.real * ratio),
            math.ceil(extent.imag * ratio),
            QImage.Format.Format_RGB32,
        )
        large.setDevicePixelRatio(ratio)
        shift = -corner * zoom * ratio
        origin = complex(round(shift.real), round(shift.imag)) / ratio
        with QPainter(large) as painter:
            canvas = Canvas(painter, sheet, hex_pixels, origin, extent + (1 + 1j), ratio)
            self.paint(canvas)
            if has_counters:
                paint_layers(canvas, Scene(scene.stacks), Highlights())
        image = large.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
        if not has_counters:
            with QPainter(image) as painter:
                canvas = Canvas(painter, sheet, 1, 0, complex(size.width(), size.height()), ratio)
                radius = round(max(scale * HEX * 0.42, 2.2), 1)
                for stack in scene.stacks:
                    if stack.counters and is_on(sheet, stack):
                        dot = _Dot(stack.counters[0].face.livery.body, radius)
                        canvas.stamp(dot, (sheet.spots[stack.hex] - corner) * scale)
        return image
