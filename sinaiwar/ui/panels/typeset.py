"""Measuring, wrapping and drawing plain text."""

from functools import cache, lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QStaticText

from sinaiwar.ui import theme


class Style(Struct, frozen=True):
    pixels: int
    typeface: theme.Typeface = "window"
    bold: bool = False
    italic: bool = False
    spacing: float = 0

    @property
    def leading(self) -> int:
        return round(self.pixels * (1.25 if self.typeface == "map" else 1.36))

    def width(self, text: str) -> float:
        return _width(self, text)

    def elided(self, text: str, room: float) -> str:
        if self.width(text) <= room + 0.01:
            return text
        return _metrics(self).elidedText(text, Qt.TextElideMode.ElideRight, room)

    def fitted(self, text: str, room: float, smallest: int) -> "Style":
        """This style, made smaller until the text fits."""
        style = self
        while style.pixels > smallest and style.width(text) > room:
            style = Style(style.pixels - 1, self.typeface, self.bold, self.italic, self.spacing)
        return style

    def wrapped(self, text: str, room: float) -> list[str]:
        return [line for part in text.splitlines() for line in self._wrapped_part(part, room)]

    def _wrapped_part(self, text: str, room: float) -> list[str]:
        if self.width(text) <= room + 0.01:
            return [text]
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            else:
                lines += self._broken(word, room)
        return lines

    def _broken(self, word: str, room: float) -> list[str]:
        if self.width(word) <= room + 0.01:
            return [word]
        pieces = [word[0]]
        for character in word[1:]:
            if self.width(pieces[-1] + character) <= room:
                pieces[-1] += character
            else:
                pieces.append(character)
        return pieces

    def draw(
        self,
        painter: QPainter,
        text: str,
        x: float,
        middle: float,
        colour: QColor,
        anchor: float = 0,
        room: float | None = None,
    ) -> float:
        """Centre the capitals on `middle`, the fraction `anchor` left of `x`. Give the width."""
        if room is not None:
            text = self.elided(text, room)
        width = self.width(text)
        painter.setFont(_font(self))
        painter.setPen(colour)
        top = round(middle + self.pixels * 0.35) - _metrics(self).ascent()
        painter.drawStaticText(QPointF(x - width * anchor, top), _shaped(self, text))
        return width


@cache
def _font(style: Style) -> QFont:
    font = theme.fixed_font(
        style.typeface, style.pixels, bold=style.bold, italic=style.italic, spacing=style.spacing
    )
    # Hinted text changes width with the scale, and would outgrow the room measured for it.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@cache
def _metrics(style: Style) -> QFontMetricsF:
    return QFontMetricsF(_font(style))


@lru_cache(maxsize=192)
def _shaped(style: Style, text: str) -> QStaticText:
    """Shaping costs more than drawing, and most of a panel's text is there in the next frame."""
    shaped = QStaticText(text)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    return shaped


@lru_cache(maxsize=2048)
def _width(style: Style, text: str) -> float:
    return _metrics(style).horizontalAdvance(text)


NAME = Style(14, bold=True)
BODY = Style(13)
STRONG = Style(13, bold=True)
NOTE = Style(12)
SMALL = Style(11)
CAPITALS = Style(11, bold=True, spacing=1.1)
