"""Paths, arrows, brackets, rings and callouts."""

from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.labels import Cost
from sinaiwar.ui.map_art.curves import Curve
from sinaiwar.ui.map_art.ink import (
    SMOOTH,
    Colour,
    disc,
    joined,
    pen,
    placed,
    polygon,
    polyline,
    rounded,
    shape,
    tint,
    unit,
)

_TIP_WIDTH = 320
_TIP_PADDING = 10


def paint_route(canvas: Canvas, hexes: Iterable[Hex], colour: Colour, edge: Colour) -> None:
    points = [canvas.point(hex) for hex in hexes if canvas.has(hex)]
    if len(points) < 2:
        return
    left, top, right, bottom = canvas.near
    across, down = [point.real for point in points], [point.imag for point in points]
    if max(across) < left or min(across) > right or max(down) < top or min(down) > bottom:
        return
    with placed(canvas.painter, 0):
        canvas.painter.setRenderHints(SMOOTH)
        path = Curve.through(points).path if len(points) > 2 else polyline(points)
        canvas.painter.strokePath(path, pen(edge, 8 * canvas.weight))
        canvas.painter.strokePath(path, pen(colour, 5 * canvas.weight))


def paint_line(
    canvas: Canvas, hexes: Iterable[Hex], colour: Colour, dashes: Sequence[float]
) -> None:
    path = polyline([canvas.point(hex) for hex in hexes if canvas.has(hex)])
    weight = max(canvas.weight, 0.7)
    with placed(canvas.painter, 0):
        canvas.painter.setRenderHints(SMOOTH)
        canvas.painter.strokePath(path, pen(tint(theme.PAPER, 0.8), 5 * weight))
        canvas.painter.strokePath(path, pen(colour, 3 * weight, [2 * weight * d for d in dashes]))


def paint_path_costs(
    canvas: Canvas,
    path: Sequence[tuple[Hex, str]],
    stops: AbstractSet[Hex],
    occupied: AbstractSet[Hex],
) -> None:
    for step, (hex, text) in enumerate(path[1:], 1):
        last = step == len(path) - 1
        if text and canvas.has(hex) and (last or canvas.hex_pixels >= 32):
            cost = Cost(text, "end" if last else "path", max(canvas.weight, 0.7), hex in stops)
            aside = canvas.counter_size * (-0.5 + 0.5j) if hex in occupied else 0
            canvas.stamp(cost, canvas.point(hex) + aside)


def paint_arrow(canvas: Canvas, start: Hex, end: Hex) -> None:
    if start == end or not (canvas.has(start) and canvas.has(end)):
        return
    tail, tip = canvas.point(start), canvas.point(end)
    way, weight = unit(tip - tail), canvas.weight
    tail += way * canvas.counter_size * 0.28
    length = abs(tip - tail) - canvas.counter_size * 0.42
    neck = max(length - 19 * weight, 0)
    half = [2.6j * weight, neck + 5j * weight, neck - 2 * weight + 13j * weight]
    outline = polygon([*half, length, *(z.conjugate() for z in reversed(half))])
    with placed(canvas.painter, tail, toward=way):
        canvas.painter.setRenderHints(SMOOTH)
        canvas.painter.strokePath(outline, pen(tint(theme.INK, 0.6), 4 * weight))
        shape(canvas.painter, outline, theme.TARGET, "#ffffff", 1.6 * weight)


class Brackets(Sprite, frozen=True):
    """The corners of a gunsight, round a counter of this size."""

    size: int

    def reach(self) -> complex:
        return (self.size * 0.68 + 4) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        half, arm = self.size * 0.6 + 1, self.size * 0.26
        corner = [complex(half - arm, half), complex(half, half), complex(half, half - arm)]
        path = joined(polyline(z * 1j**turn for z in corner) for turn in range(4))
        width = max(self.size / 17, 1.5)
        painter.strokePath(path, pen("#ffffff", width + 2))
        painter.strokePath(path, pen(theme.TARGET, width))


class Beacon(Sprite, frozen=True):
    radius: float

    def reach(self) -> complex:
        return (self.radius + 16) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        painter.strokePath(disc(0, self.radius + 10), pen(tint(theme.INK, 0.55), 3.4))
        painter.strokePath(disc(0, self.radius + 10), pen(theme.SELECTED, 1.6))
        painter.strokePath(disc(0, self.radius), pen(theme.INK, 7))
        painter.strokePath(disc(0, self.radius), pen(theme.SELECTED, 4))


def paint_tip(canvas: Canvas, hex: Hex, title: str, detail: str, clear_of: complex | None) -> None:
    """Beside the hex, on the side away from `clear_of` if there is room."""
    if not canvas.has(hex) or not canvas.shows(point := canvas.point(hex)):
        return
    room, flags = QRectF(0, 0, _TIP_WIDTH, 2000), int(Qt.TextFlag.TextWordWrap)
    lines = [
        (text, font, colour, QFontMetricsF(font).boundingRect(room, flags, text))
        for text, font, colour in (
            (title, theme.font("window", 14, bold=True), theme.PAPER),
            (detail, theme.font("window", 12), theme.PAPER.darker(118)),
        )
        if text
    ]
    if not lines:
        return
    width = max(box.width() for *_, box in lines) + 2 * _TIP_PADDING
    height = sum(box.height() + 2 for *_, box in lines) + 1.3 * _TIP_PADDING
    gap = canvas.hex_pixels * 0.58 + 6
    left, right = point.real - gap - width, point.real + gap
    prefers_left = clear_of is not None and clear_of.real > point.real + 1 and left > 4
    x = max(left if prefers_left or right + width > canvas.size.real - 4 else right, 4)
    y = max(min(point.imag - height / 2, canvas.size.imag - height - 4), 4)
    painter = canvas.painter
    with placed(painter, complex(round(x), round(y))):
        painter.setRenderHints(SMOOTH)
        ground = rounded(QRectF(0, 0, width, height), 6)
        painter.fillPath(ground.translated(1.5, 3), tint(theme.INK, 0.3))
        shape(painter, ground, tint(theme.SHADE, 0.95), tint(theme.SELECTED, 0.6))
        top = 0.7 * _TIP_PADDING
        for text, font, colour, box in lines:
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(room.translated(_TIP_PADDING, top), flags, text)
            top += box.height() + 2
