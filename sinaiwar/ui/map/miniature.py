"""A part of a map shrunk to any size, with its stacks."""

import math
from collections import defaultdict

from PySide6.QtCore import QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Scene
from sinaiwar.ui import theme
from sinaiwar.ui.map.backdrop import Backdrop
from sinaiwar.ui.map.camera import ZOOMS
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.layers import on_sheet, paint_layers
from sinaiwar.ui.map_art.ink import HEX, box_round, rounded, shape, spot_of
from sinaiwar.ui.map_art.sheet import Sheet

_FEWEST_PIXELS_FOR_COUNTERS = 16


class _Dot(Sprite, frozen=True):
    body: str
    radius: float
    square: bool

    def reach(self) -> complex:
        return (self.radius + 1.5) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        edge = theme.INK if QColor(self.body).lightness() > 100 else theme.PAPER
        outline = rounded(
            box_round(0, 2 * self.radius, 2 * self.radius), self.radius * (not self.square)
        )
        shape(painter, outline, self.body, edge, 0.9)


class Miniature(Backdrop):
    def __init__(self, parent: QObject | None, rank: int) -> None:
        super().__init__(parent, rank, ahead=False)
        self._ground: tuple[object, QImage] | None = None
        """The map alone, since the stacks change far more often, and what it was made for."""
        self.improved.connect(self._forget_ground)

    def _forget_ground(self) -> None:
        self._ground = None

    def release(self) -> None:
        self._forget_ground()
        super().release()

    def image(self, sheet: Sheet, scene: Scene, area: QRectF, size: QSize, ratio: float) -> QImage:
        """`area` is in map units, and should have the shape of `size`."""
        scale, scene = size.width() / area.width(), on_sheet(sheet, Scene(scene.stacks))
        if scale * HEX >= _FEWEST_PIXELS_FOR_COUNTERS:
            return self._shrunk(sheet, scene, area, size, ratio)
        wanted = (sheet, area, size, ratio)
        if self._ground is None or self._ground[0] != wanted:
            self._ground = wanted, self._shrunk(sheet, None, area, size, ratio)
        image, corner = self._ground[1].copy(), spot_of(area.topLeft())
        dots: defaultdict[tuple[str, bool], list[complex]] = defaultdict(list)
        for stack in (stack for stack in scene.stacks if stack.counters):
            point = (sheet.spots[stack.hex] - corner) * scale
            top = stack.counters[0]
            dots[top.face.livery.body, top.side == SIDES[0]].append(point)
        with QPainter(image) as painter:
            canvas = Canvas(painter, sheet, 1, 0, complex(size.width(), size.height()), ratio)
            for (body, square), points in sorted(dots.items()):
                canvas.stamp_each(
                    _Dot(body, round(max(scale * HEX * 0.42, 2.2), 1), square), points
                )
        return image

    def _shrunk(
        self, sheet: Sheet, scene: Scene | None, area: QRectF, size: QSize, ratio: float
    ) -> QImage:
        least = size.width() / area.width() * HEX
        hex_pixels = next((pixels for pixels in ZOOMS if pixels >= least), ZOOMS[-1])
        zoom = hex_pixels / HEX
        extent = complex(area.width(), area.height()) * zoom
        large = QImage(
            math.ceil(extent.real * ratio),
            math.ceil(extent.imag * ratio),
            QImage.Format.Format_RGB32,
        )
        large.setDevicePixelRatio(ratio)
        shift = -spot_of(area.topLeft()) * zoom * ratio
        origin = complex(round(shift.real), round(shift.imag)) / ratio
        with QPainter(large) as painter:
            canvas = Canvas(painter, sheet, hex_pixels, origin, extent + (1 + 1j), ratio)
            self.paint(canvas)
            if scene is not None:
                paint_layers(canvas, scene, Highlights())
        return large.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
