"""Markers that belong to a hex or a hexside rather than to a counter."""

from collections import Counter as Tally
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache

from PySide6.QtGui import QColor, QPainter

from sinaiwar.engine.scene import Mark, Stack
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.labels import Tag
from sinaiwar.ui.map_art.ink import disc, joined, pen, placed, polygon, polyline, shape
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.symbols import paint_bridge, paint_victory, side_rank, site_spot

_FEWEST_PIXELS_FOR_TEXT = 25
_FEWEST_PIXELS_FOR_STARS = 16


class _Symbol(Sprite, frozen=True):
    colour: str
    scale: float

    def reach(self) -> complex:
        return (50 * self.scale + 2) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        with placed(painter, 0, self.scale):
            self.draw_full_size(painter)

    def draw_full_size(self, painter: QPainter) -> None:
        raise NotImplementedError


class _Crosshair(_Symbol, frozen=True):
    """Its ring is wider than a counter, so that it shows round a stack."""

    def draw_full_size(self, painter: QPainter) -> None:
        hairs = [polyline([9 * 1j**turn, 46 * 1j**turn]) for turn in range(4)]
        path = joined([disc(0, 37), disc(0, 1.5), *hairs])
        painter.strokePath(path, pen(theme.PAPER, 5.6))
        painter.strokePath(path, pen(self.colour, 3.2))


class _Cross(_Symbol, frozen=True):
    def draw_full_size(self, painter: QPainter) -> None:
        path = joined([polyline([-12 - 12j, 12 + 12j]), polyline([-12 + 12j, 12 - 12j])])
        painter.strokePath(path, pen(theme.PAPER, 7))
        painter.strokePath(path, pen(self.colour, 4))


class _Flag(_Symbol, frozen=True):
    def draw_full_size(self, painter: QPainter) -> None:
        pole = polyline([-7 + 11j, -7 - 11j])
        cloth = polygon([-7 - 11j, 10 - 11j, 6 - 5.5j, 10 + 0j, -7 + 0j])
        painter.strokePath(joined([pole, cloth]), pen(theme.PAPER, 4))
        shape(painter, cloth, self.colour, theme.INK, 1.1)
        painter.strokePath(pole, pen(theme.INK, 1.8))


class _Bridge(_Symbol, frozen=True):
    toward: complex = 1
    open: bool = True

    def draw_full_size(self, painter: QPainter) -> None:
        with placed(painter, 0, 1.25, self.toward):
            if self.open:
                paint_bridge(painter, self.colour)
            else:
                paint_bridge(painter, theme.PAPER, self.colour)
                with placed(painter, 0, 0.5):
                    _Cross(self.colour, 1).draw_full_size(painter)


class _Star(_Symbol, frozen=True):
    side: int = 0

    def reach(self) -> complex:
        return (13 * self.scale + 2) * (1 + 1j)

    def draw_full_size(self, painter: QPainter) -> None:
        paint_victory(painter, self.side)


@lru_cache(maxsize=4)
def _stars(sheet: Sheet) -> list[tuple[Hex, complex, int]]:
    return [
        (site.hex, site_spot(sheet, site) - sheet.spots[site.hex], side_rank(sheet, site.side))
        for site in sheet.features.sites
        if sheet.style(site.kind) == "star" and not site.across
    ]


def paint_covered_stars(canvas: Canvas, stacks: Mapping[Hex, Stack]) -> None:
    """A stack hides the star printed in its hex, so wears one on its edge."""
    if canvas.hex_pixels < _FEWEST_PIXELS_FOR_STARS:
        return
    scale = max(canvas.zoom**0.5, canvas.zoom)
    for hex, printed, side in _stars(canvas.sheet):
        if stack := stacks.get(hex):
            across, down = canvas.counter_size / 2 + 7 * scale, printed.imag * canvas.zoom
            if printed.real < 0:
                across = -across
            elif any(badge.place == "right" for badge in stack.counters[0].badges):
                down = -canvas.counter_size / 2
            canvas.stamp(_Star("", scale, side), canvas.point(hex) + complex(across, down))


@lru_cache(maxsize=256)
def _crossing(sheet: Sheet, a: Hex, b: Hex) -> tuple[complex, complex]:
    return sheet.courses.crossing(a, b)


def _colour(mark: Mark, plain: QColor) -> str:
    return mark.colour or (plain if mark.tone == "plain" else theme.TONE_FILL[mark.tone]).name()


def paint_marks_beneath(canvas: Canvas, marks: Iterable[Mark], occupied: Container[Hex]) -> None:
    """The parts that counters may cover."""
    for mark in marks:
        point = canvas.point(mark.hex, mark.across)
        if mark.shape == "target":
            canvas.stamp(_Crosshair(_colour(mark, theme.TARGET), max(canvas.zoom, 0.24)), point)
        elif mark.shape == "cross":
            canvas.stamp(_Cross(_colour(mark, theme.TARGET), canvas.weight), point)
        elif mark.shape == "bridge" and not _is_crowded(mark, occupied):
            _paint_bridge(canvas, mark, max(canvas.zoom, canvas.weight))


def _is_crowded(mark: Mark, occupied: Container[Hex]) -> bool:
    return mark.hex in occupied or (mark.across is not None and mark.across in occupied)


def _paint_bridge(canvas: Canvas, mark: Mark, scale: float, *, between: bool = False) -> None:
    """Where the water is drawn; or else `between` the two hexes, where no counter lies."""
    point, way = canvas.point(mark.hex, mark.across), 1 + 0j
    if mark.across and between:
        way = canvas.point(mark.across) - canvas.point(mark.hex)
        way = complex(round(way.real / abs(way), 3), round(way.imag / abs(way), 3))
    elif mark.across:
        spot, way = _crossing(canvas.sheet, mark.hex, mark.across)
        point = canvas.origin + spot * canvas.zoom
    canvas.stamp(_Bridge(_colour(mark, theme.PAPER), scale, way, mark.tone != "bad"), point)


def _paint_flag(canvas: Canvas, mark: Mark, *, crowded: bool) -> None:
    """On a stack it is smaller, and planted on the top corner, clear of every figure."""
    colour, point = _colour(mark, theme.PAPER), canvas.point(mark.hex)
    if crowded:
        scale = canvas.weight * 0.8
        corner = point - canvas.counter_size * (0.5 + 0.5j)
        canvas.stamp(_Flag(colour, scale), corner + (5 - 4j) * scale)
    else:
        canvas.stamp(_Flag(colour, canvas.weight), point + complex(-31, 20) * canvas.zoom)


def paint_marks_above(canvas: Canvas, marks: Iterable[Mark], occupied: Container[Hex]) -> None:
    rows = Tally[tuple[Hex, Hex | None]]()
    for mark in marks:
        point = canvas.point(mark.hex, mark.across)
        rise = 20 * canvas.weight if mark.across else canvas.counter_size / 2 + 10 * canvas.weight
        if mark.shape == "bridge" and _is_crowded(mark, occupied):
            _paint_bridge(canvas, mark, canvas.zoom * 0.62, between=True)
            banks = [hex for hex in (mark.hex, mark.across) if hex and hex not in occupied]
            if not banks:  # its words would cover a counter
                continue
            point, rise = canvas.point(banks[0]), 0
        if mark.shape == "flag":
            _paint_flag(canvas, mark, crowded=_is_crowded(mark, occupied))
        elif mark.text and (mark.shape == "tag" or canvas.hex_pixels >= _FEWEST_PIXELS_FOR_TEXT):
            legible = canvas.hex_pixels >= _FEWEST_PIXELS_FOR_TEXT
            tag = Tag(mark.text if legible else mark.text[0], mark.tone, canvas.weight, mark.colour)
            row = rows[mark.hex, mark.across]
            rows[mark.hex, mark.across] += 1
            canvas.stamp(tag, point - 1j * (rise + row * max(110 * canvas.weight, 14)))
