"""Small pieces of text that float over the map."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from sinaiwar.engine.scene import Tone
from sinaiwar.ui import theme
from sinaiwar.ui.map.canvas import Sprite
from sinaiwar.ui.map_art.ink import Colour, box_round, rounded, shape, tint


def _font(pixels: float) -> QFont:
    return theme.fixed_font("counter", round(pixels), bold=True)


def _width(text: str, pixels: float) -> float:
    return QFontMetricsF(_font(pixels)).horizontalAdvance(text)


def _write(painter: QPainter, text: str, pixels: float, colour: Colour) -> None:
    painter.setFont(_font(pixels))
    painter.setPen(QColor(colour))
    painter.drawText(box_round(0, 2000, 100), Qt.AlignmentFlag.AlignCenter, text)


class Tag(Sprite, frozen=True):
    text: str
    tone: Tone
    weight: float
    colour: str | None = None

    @property
    def _pixels(self) -> float:
        return max(11.5 * self.weight, 9)

    def reach(self) -> complex:
        return complex(_width(self.text, self._pixels) / 2 + 8, self._pixels * 0.68 + 3)

    def draw(self, painter: QPainter) -> None:
        half = self.reach() - (3 + 3j)
        ground = rounded(box_round(0, 2 * half.real, 2 * half.imag), half.imag)
        fill = QColor(self.colour) if self.colour else theme.TONE_FILL[self.tone]
        painter.fillPath(ground.translated(0.8, 1.6), tint(theme.INK, 0.35))
        shape(painter, ground, fill, theme.PAPER, 1.2)
        _write(painter, self.text, self._pixels, theme.INK if fill.lightness() > 150 else "#fff")


class Cost(Sprite, frozen=True):
    """What it costs to reach a hex. A hex in which the move must end has a square one."""

    text: str
    look: Literal["reach", "path", "end"]
    weight: float
    stop: bool = False

    @property
    def _radius(self) -> float:
        return {"reach": 10, "path": 12, "end": 15.5}[self.look] * self.weight

    def reach(self) -> complex:
        half_width = max(self._radius, _width(self.text, self._radius * 1.2) / 2 + 2)
        return complex(half_width + 2, self._radius + 2)

    def draw(self, painter: QPainter) -> None:
        half = self.reach() - (2 + 2j)
        box = box_round(0, 2 * half.real, 2 * half.imag)
        ground = rounded(box, 2 if self.stop else half.imag)
        if self.look != "reach":
            shape(painter, ground, theme.SHADE, theme.SELECTED, 2 * self.weight)
            ink = theme.PAPER
        elif self.stop:
            shape(painter, ground, "#9c3320", theme.PAPER, 1.2)
            ink = QColor("#ffffff")
        else:
            shape(painter, ground, tint("#ffffff", 0.93), theme.REACH)
            ink = theme.REACH.darker(135)
        if self.text:
            _write(painter, self.text, self._radius * 1.2, ink)
        elif self.stop:
            painter.fillRect(box_round(0, self._radius * 1.2, self._radius * 0.34), ink)
