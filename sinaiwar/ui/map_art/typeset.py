"""The map's typefaces, and pieces of text set in them."""

from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from sinaiwar.ui import theme
from sinaiwar.ui.map_art.ink import box_round, pen, placed, tint

_EM = 64
"""Text is shaped at this size and scaled, so that it is as wide at every zoom."""


class Type(Struct, frozen=True):
    size: float
    colour: str = "#26211b"
    face: theme.Typeface = "map"
    italic: bool = False
    capitals: bool = False
    tracking: float = 0.02
    halo: float = 0.8
    """The opacity of the paper-coloured edge."""

    def scaled(self, by: float) -> "Type":
        return replace(self, size=self.size * by)

    def width(self, text: str) -> float:
        advance = _advance(text, self.face, self.italic, self.tracking)
        return (advance / _EM - self.tracking) * self.size

    def cased(self, text: str) -> str:
        return text.upper() if self.capitals else text


@lru_cache(maxsize=32)
def _font(face: theme.Typeface, italic: bool, tracking: float) -> QFont:
    font = theme.fixed_font(face, _EM, bold=True, italic=italic, spacing=tracking * _EM)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=2048)
def _advance(text: str, face: theme.Typeface, italic: bool, tracking: float) -> float:
    return QFontMetricsF(_font(face, italic, tracking)).horizontalAdvance(text)


class Run(Struct, frozen=True, dict=True):
    """Text on one straight baseline."""

    text: str
    type: Type
    centre: complex
    toward: complex = 1

    @cached_property
    def box(self) -> QRectF:
        width, height = self.type.width(self.text), self.type.size
        across, down = abs(self.toward.real), abs(self.toward.imag)
        return box_round(
            self.centre, width * across + height * down, width * down + height * across
        )

    @property
    def _start(self) -> QPointF:
        return QPointF(-self.type.width(self.text) / self.type.size * _EM / 2, 0.3 * _EM)

    @property
    def _font(self) -> QFont:
        return _font(self.type.face, self.type.italic, self.type.tracking)

    def _outline(self) -> QPainterPath:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addText(self._start, self._font, self.text)
        return path

    def paint_halo(self, painter: QPainter) -> None:
        if self.type.halo:
            with placed(painter, self.centre, self.type.size / _EM, self.toward):
                ink = pen(tint(theme.PAPER, self.type.halo), 0.2 * _EM)
                painter.strokePath(self._outline(), ink)

    def paint(self, painter: QPainter) -> None:
        with placed(painter, self.centre, self.type.size / _EM, self.toward):
            painter.fillPath(self._outline(), QColor(self.type.colour))

    def paint_quickly(self, painter: QPainter) -> None:
        with placed(painter, self.centre, self.type.size / _EM, self.toward):
            painter.setFont(self._font)
            painter.setPen(QColor(self.type.colour))
            painter.drawText(self._start, self.text)
