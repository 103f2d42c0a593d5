"""The pale plate at the foot of a counter, and the values on it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sinaiwar.engine.scene import Figure
from sinaiwar.ui import theme
from sinaiwar.ui.counters.icons import paint_icon
from sinaiwar.ui.counters.lettering import letter, lettered_width
from sinaiwar.ui.counters.strokes import WHITE, disc, outlined, placed, polygon, square
from sinaiwar.ui.counters.symbols import RED
from sinaiwar.ui.map_art.ink import rounded

_ARROW = polygon("0,-12 11,1 4.5,1 4.5,12 -4.5,12 -4.5,1 -11,1")
_INKS: dict[str, tuple[QColor, QColor | None]] = {
    "red": (RED, None),
    "white": (WHITE, theme.INK),
    "red_outline": (WHITE, RED),
}
"""The fill and the outline of each style that is not plain black."""
_RAISED_SHARE = 0.48
_GAP = 6


def paint_arrow(painter: QPainter, x: float, y: float, scale: float, colour: QColor) -> None:
    with placed(painter, x, y, scale):
        painter.fillPath(_ARROW, colour)


def paint_plate(
    painter: QPainter, figures: Sequence[Figure], plate: QRectF, ground: QColor
) -> None:
    painter.fillPath(rounded(plate, 4.5), ground)
    if not figures:
        return
    inside = plate.adjusted(0.5, 0, -0.5, 0)
    sizes = [_size(figure, index, len(figures), plate) for index, figure in enumerate(figures)]
    widths = _columns(figures, sizes, inside.width())
    left = inside.center().x() - sum(widths) / 2
    for figure, size, width in zip(figures, sizes, widths, strict=True):
        _paint_figure(painter, figure, QRectF(left, plate.y(), width, plate.height()), size)
        left += width


def _size(figure: Figure, index: int, count: int, plate: QRectF) -> float:
    if figure.style == "word":
        return plate.height() * (0.66 if count == 1 else 0.54)
    if figure.style in ("icon", "arrow"):
        return plate.height() * 0.76
    return plate.height() * (0.86 if (index, count) == (1, 3) else 1.05)


def _natural_width(figure: Figure, size: float) -> float:
    if figure.style in ("icon", "arrow"):
        return size
    return lettered_width(figure.text, size) + lettered_width(figure.raised, size * _RAISED_SHARE)


def _columns(figures: Sequence[Figure], sizes: Sequence[float], room: float) -> list[float]:
    """Equal columns, of which the wide ones borrow what the narrow ones can spare."""
    if all(figure.style == "icon" for figure in figures):
        return [min(sizes[0] * 1.4, room / len(figures))] * len(figures)
    needs = [_natural_width(*pair) + _GAP for pair in zip(figures, sizes, strict=True)]
    if sum(needs) >= room:
        return [need * room / sum(needs) for need in needs]
    equal = room / len(figures)
    borrowed = sum(max(need - equal, 0) for need in needs)
    spare = sum(max(equal - need, 0) for need in needs)
    return [need if need >= equal else equal - (equal - need) * borrowed / spare for need in needs]


def _paint_figure(painter: QPainter, figure: Figure, column: QRectF, size: float) -> None:
    x, y = column.center().x(), column.center().y()
    if figure.style == "arrow":
        paint_arrow(painter, x, y, min(size, column.width() - _GAP) / 24, theme.INK)
    elif figure.style == "icon":
        side = min(size, column.width())
        paint_icon(painter, figure.text, square(QPointF(x, y), side), theme.INK)
    elif natural := _natural_width(figure, size):
        squeeze = min(1, (column.width() - _GAP) / natural)
        left = x - natural * squeeze / 2
        fill, edge = _INKS.get(figure.style, (theme.INK, None))
        room = lettered_width(figure.text, size) * squeeze
        left += letter(painter, figure.text, left, y, size, fill, anchor=0, room=room, outline=edge)
        small = size * _RAISED_SHARE
        room = lettered_width(figure.raised, small) * squeeze
        letter(painter, figure.raised, left, y - size / 5, small, theme.INK, anchor=0, room=room)
    if figure.dot is not None:
        dot = disc(x + min(10, column.width() / 2), column.top() + 4.5, 3.2)
        outlined(painter, dot, QColor(figure.dot), theme.INK, 0.9)
