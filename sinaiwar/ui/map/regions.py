"""Sets of hexes, washed with colour and outlined."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import lru_cache

from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from sinaiwar.engine.scene import Overlay, Tone
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.cues import paint_line, paint_route
from sinaiwar.ui.map.labels import Cost
from sinaiwar.ui.map_art.ink import (
    SMOOTH,
    Colour,
    disc,
    joined,
    pen,
    placed,
    polygon,
    polyline,
    shape,
    tint,
)
from sinaiwar.ui.map_art.lattice import Cell
from sinaiwar.ui.map_art.sheet import Sheet

_FEWEST_PIXELS_FOR_COSTS = 32
DASHES: dict[Tone, tuple[float, ...]] = {
    "bad": (7, 4),
    "mixed": (2.5, 3.5),
    "special": (14, 4),
    "good": (9, 3, 2, 3),
    "plain": (2, 2.5, 2, 9),
}
"""Outlines of different tones differ by more than colour."""


class _Rim(Sprite, frozen=True):
    """The outline of a region where it passes one hex, with a glow on the inside."""

    corner: complex
    sides: int
    colour: str
    weight: float
    dashes: tuple[float, ...] = ()

    def reach(self) -> complex:
        return (abs(self.corner) + 3) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        corners = [self.corner * complex(0.5, 0.75**0.5) ** i for i in range(6)]
        edge = joined(
            polyline([corners[i - 1], corners[i]]) for i in range(6) if self.sides >> i & 1
        )
        painter.save()
        painter.setClipPath(polygon(corners))
        for depth in (0.42, 0.28, 0.15):
            painter.strokePath(edge, pen(tint(self.colour, 0.12), depth * abs(self.corner)))
        painter.restore()
        dashes = [length * self.weight for length in self.dashes]
        painter.strokePath(edge, pen(self.colour, 1.9 * self.weight, dashes))


class _Region:
    def __init__(self, sheet: Sheet, hexes: Iterable[Hex]) -> None:
        known, lattice = sheet.map.grid.axial, sheet.lattice
        sides = lattice.open_sides({sheet.cell(hex) for hex in hexes if hex in known})
        self.path = joined(map(polygon, lattice.outlines(sides)))
        rims: defaultdict[Cell, int] = defaultdict(int)
        for u, v, side in sides:
            rims[u, v] |= 1 << side
        self.rims: defaultdict[int, list[complex]] = defaultdict(list)
        """The centres of the hexes at its edge, by which of their sides are open."""
        for cell, bits in rims.items():
            self.rims[bits].append(lattice.centre(cell))


@lru_cache(maxsize=12)
def _region(sheet: Sheet, hexes: frozenset[Hex] | tuple[Hex, ...]) -> _Region:
    return _Region(sheet, hexes)


def _on_canvas(canvas: Canvas, path: QPainterPath) -> QPainterPath:
    return QTransform(canvas.zoom, 0, 0, canvas.zoom, canvas.origin.real, canvas.origin.imag).map(
        path
    )


def _outline(
    canvas: Canvas, region: _Region, colour: Colour, dashes: tuple[float, ...] = ()
) -> None:
    corner, name = canvas.sheet.lattice.corners[0] * canvas.zoom, QColor(colour).name()
    for sides, spots in region.rims.items():
        points = [canvas.origin + spot * canvas.zoom for spot in spots]
        canvas.stamp_each(_Rim(corner, sides, name, canvas.weight, dashes), points)


def _wash(canvas: Canvas, region: _Region, colour: QColor) -> None:
    canvas.painter.fillPath(_on_canvas(canvas, region.path), colour)


def paint_overlays(canvas: Canvas, overlays: Iterable[Overlay]) -> None:
    for overlay in (overlay for overlay in overlays if overlay.map == canvas.sheet.map.id):
        colour = theme.TONE_FILL[overlay.tone]
        if overlay.style == "route":
            paint_route(canvas, overlay.hexes, colour, theme.PAPER)
            continue
        if overlay.style == "line":
            paint_line(canvas, overlay.hexes, colour, DASHES.get(overlay.tone, ()))
            continue
        region = _region(canvas.sheet, overlay.hexes)
        if overlay.style == "shroud":
            outside = QPainterPath(region.path)
            outside.addRect(canvas.sheet.face)
            canvas.painter.fillPath(_on_canvas(canvas, outside), tint(theme.SHADE, 0.5))
            colour = theme.SHADE
        elif overlay.style == "wash":
            _wash(canvas, region, tint(colour, 0.2))
        _outline(canvas, region, colour, DASHES.get(overlay.tone, ()))


def paint_reach(canvas: Canvas, reach: Mapping[Hex, str], start: Hex | None) -> None:
    if reach:
        region = _region(canvas.sheet, frozenset([*reach, start] if start else reach))
        _wash(canvas, region, tint("#f4fbff", 0.2))
        _outline(canvas, region, theme.REACH)


def paint_costs(
    canvas: Canvas, reach: Mapping[Hex, str], stops: AbstractSet[Hex], hidden: AbstractSet[Hex]
) -> None:
    legible = canvas.hex_pixels >= _FEWEST_PIXELS_FOR_COSTS
    weight = max(canvas.weight, 0.72) if legible else canvas.zoom * 1.6
    alike: defaultdict[tuple[str, bool], list[Hex]] = defaultdict(list)
    for hex in reach.keys() - hidden:
        alike[reach[hex] if legible else "", hex in stops].append(hex)
    for (text, stop), hexes in alike.items():
        if text or stop:
            canvas.stamp_all(Cost(text, "reach", weight, stop), hexes)


class _LitHex(Sprite, frozen=True):
    corner: complex
    colour: str
    opacity: float
    edge: str
    weight: float
    marked: bool = False

    def reach(self) -> complex:
        return (abs(self.corner) + 2) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        inset = 1 - 2.6 * self.weight / abs(self.corner)
        outline = polygon(self.corner * inset * complex(0.5, 0.75**0.5) ** i for i in range(6))
        painter.fillPath(outline, tint(self.colour, self.opacity))
        painter.strokePath(outline, pen(self.edge, 4 * self.weight))
        painter.strokePath(outline, pen(self.colour, 2 * self.weight))
        if self.marked:
            _Pin(abs(self.corner) * 0.36).draw(painter)


class _Pin(Sprite, frozen=True):
    """Says that a hex can be picked, where a blue wash alone would pass for water."""

    radius: float

    def reach(self) -> complex:
        return (self.radius * 1.1 + 2) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        radius = self.radius
        shape(painter, disc(0, radius), theme.REACH.darker(125), "#ffffff", radius / 7)
        half = [0.68j, 0.56, 0.2, 0.2 - 0.6j]
        arrow = (*half, *(-z.conjugate() for z in reversed(half)))
        painter.fillPath(polygon(z * radius for z in arrow), QColor("#ffffff"))


class _Alert(Sprite, frozen=True):
    radius: float

    def reach(self) -> complex:
        return (self.radius + 3) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        radius = self.radius
        shape(painter, disc(0, radius), theme.TONE_FILL["bad"], "#ffffff", radius / 6)
        painter.strokePath(polyline([-0.5j * radius, 0.08j * radius]), pen("#fff", radius / 3.4))
        painter.fillPath(disc(0.52j * radius, radius / 6), QColor("#ffffff"))


def paint_choices(canvas: Canvas, hexes: AbstractSet[Hex]) -> None:
    light(canvas, hexes, QColor("#ffffff"), 0.45, theme.REACH, marked=True)


def paint_covered_choices(canvas: Canvas, hexes: Iterable[Hex]) -> None:
    """A stack hides the pin in its hex, so wears one on its corner."""
    corner = canvas.counter_size * (-0.5 + 0.5j)
    canvas.stamp_each(_Pin(10 * canvas.weight), (canvas.point(h) + corner for h in sorted(hexes)))


def is_urgent(overlay: Overlay) -> bool:
    return overlay.style == "outline" and overlay.tone == "bad"


def paint_urgent(canvas: Canvas, overlays: Iterable[Overlay]) -> None:
    """Bold enough to be drawn over the lit hexes and the beacon."""
    for overlay in (o for o in overlays if o.map == canvas.sheet.map.id and o.hexes):
        path = _on_canvas(canvas, _region(canvas.sheet, overlay.hexes).path)
        with placed(canvas.painter, 0):
            canvas.painter.setRenderHints(SMOOTH)
            canvas.painter.strokePath(path, pen("#ffffff", 7 * canvas.weight))
            canvas.painter.strokePath(path, pen(theme.TONE_FILL["bad"], 4.4 * canvas.weight))
        corner = canvas.counter_size * (0.56 - 0.56j)
        points = (canvas.point(hex) + corner for hex in overlay.hexes if canvas.has(hex))
        canvas.stamp_each(_Alert(11 * canvas.weight), points)


def light(
    canvas: Canvas,
    hexes: Iterable[Hex],
    colour: QColor,
    opacity: float,
    edge: Colour,
    *,
    marked: bool = False,
) -> None:
    """Pick out each hex by itself."""
    corner = canvas.sheet.lattice.corners[0] * canvas.zoom
    weight = min(canvas.weight, canvas.zoom * 2)
    sprite = _LitHex(corner, colour.name(), opacity, QColor(edge).name(), weight, marked)
    canvas.stamp_all(sprite, sorted(hexes))
