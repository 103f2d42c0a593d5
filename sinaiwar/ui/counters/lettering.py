"""Lettering as outlines, so that it keeps its proportions at every size."""

from functools import cache, lru_cache

from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QTransform

from sinaiwar.ui import theme
from sinaiwar.ui.counters.strokes import stroke

_MASTER_SIZE = 100
_NARROWEST = 0.8
"""Letters are squeezed this far to fit before they are made smaller."""
_CAP_HEIGHT = 0.71


@cache
def _font() -> tuple[QFont, QFontMetricsF]:
    font = theme.fixed_font("counter", _MASTER_SIZE, bold=True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font, QFontMetricsF(font)


@lru_cache(maxsize=256)
def _master(text: str) -> tuple[QPainterPath, float]:
    (font, metrics), path = _font(), QPainterPath()
    path.addText(0, 0, font, text)
    return path, metrics.horizontalAdvance(text)


def lettered_width(text: str, size: float) -> float:
    return _master(text)[1] * size / _MASTER_SIZE


def letter(
    painter: QPainter,
    text: str,
    x: float,
    middle: float,
    size: float,
    colour: QColor,
    *,
    anchor: float = 0.5,
    room: float | None = None,
    outline: QColor | None = None,
) -> float:
    """Draw capitals centred on `middle`, with the fraction `anchor` left of `x`. Give the width."""
    path, advance = _master(text)
    if not advance:
        return 0
    across = down = size / _MASTER_SIZE
    if room is not None and advance * across > room:
        across = max(room, 1) / advance
        down = min(down, across / _NARROWEST)
    width = advance * across
    baseline = middle + down * _MASTER_SIZE * _CAP_HEIGHT / 2
    shape = QTransform(across, 0, 0, down, x - width * anchor, baseline).map(path)
    if outline is not None:
        stroke(painter, shape, outline, size / 11)
    painter.fillPath(shape, colour)
    return width
