"""Markers that belong to a hex or a hexside rather than to a counter."""

from collections import Counter as Tally
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache

from PySide6.QtGui import QColor, QPainter

from sinaiwar.engine.scene import Mark, Stack, Tone
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.counters import paint_icon
from sinaiwar.ui.counters.lettering import letter
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.labels import Tag
from sinaiwar.ui.map_art.ink import (
    box_round,
    disc,
    joined,
    pen,
    placed,
    polygon,
    polyline,
    rounded,
    shape,
    unit,
)
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.symbols import paint_bridge, paint_victory, side_rank, site_spot

_FEWEST_PIXELS_FOR_TEXT = 25
_FEWEST_PIXELS_FOR_STARS = 16
_MOST_LETTERS_BETWEEN_STACKS = 8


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


class _Span(_Symbol, frozen=True):
    """A bridge between two stacks, edged to stand out on both. Unfinished, its deck has gaps."""

    toward: complex = 1
    tone: Tone = "plain"

    def draw_full_size(self, painter: QPainter) -> None:
        half = [-17 + 12j, -11 + 7j, 11 + 7j, 17 + 12j]
        deck = polygon([*half, *(-z for z in half)])
        with placed(painter, 0, 1, self.toward):
            painter.strokePath(deck, pen("#ffffff", 7.5))
            painter.fillPath(deck, QColor(self.colour if self.tone == "plain" else theme.PAPER))
            if self.tone == "mixed":
                planks = joined(polyline([x - 5j, x + 5j]) for x in (-10, 0, 10))
                painter.strokePath(planks, pen("#e08a00", 5))
            for side in (1, -1):
                painter.strokePath(polyline(z * side for z in half), pen(theme.INK, 3.2))
        if self.tone == "bad":
            with placed(painter, 0, 0.6):
                _Cross(theme.TARGET.name(), 1).draw_full_size(painter)


class _Arrow(_Symbol, frozen=True):
    toward: complex = 1

    def draw_full_size(self, painter: QPainter) -> None:
        half = [19 + 0j, 2 + 15j, 2 + 6.5j, -17 + 6.5j]
        arrow = polygon(z * self.toward for z in (*half, *(z.conjugate() for z in half[::-1])))
        painter.strokePath(arrow, pen(theme.PAPER, 6))
        shape(painter, arrow, self.colour, theme.INK, 1.6)


class _Wreck(_Symbol, frozen=True):
    count: str = ""

    def draw_full_size(self, painter: QPainter) -> None:
        width, colour = 33 if self.count else 24, QColor(self.colour)
        ground, ink = (theme.INK, theme.PAPER)[:: 1 if colour.lightness() > 150 else -1]
        shape(painter, rounded(box_round(0, width, 21), 5), ground, colour, 1.3)
        paint_icon(painter, "wreck", box_round(12 - width / 2 - 0.5j, 18, 18), colour)
        letter(painter, self.count, 9.5, 0, 15, ink, room=11)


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
    colour = _colour(mark, theme.PAPER)
    if between:
        canvas.stamp(_Span(colour, scale, way, mark.tone), point)
    else:
        canvas.stamp(_Bridge(colour, scale, way, mark.tone != "bad"), point)


def _paint_flag(canvas: Canvas, mark: Mark, *, crowded: bool) -> None:
    """On a stack it is smaller, and planted on the top corner, clear of every figure."""
    colour, point = _colour(mark, theme.PAPER), canvas.point(mark.hex)
    if crowded:
        scale = canvas.weight * 0.8
        corner = point - canvas.counter_size * (0.5 + 0.5j)
        canvas.stamp(_Flag(colour, scale), corner + (5 - 4j) * scale)
    else:
        canvas.stamp(_Flag(colour, canvas.weight), point + complex(-31, 20) * canvas.zoom)


def _paint_bridgehead(canvas: Canvas, mark: Mark, *, crowded: bool) -> None:
    """Beside a stack it is smaller, and lies at its upper left, clear of any bridge's words."""
    point = canvas.point(mark.hex)
    way = unit(canvas.point(mark.across or mark.hex) - point)
    way = complex(round(way.real, 3), round(way.imag, 3))
    scale = canvas.weight * (0.58 if crowded else 0.8)
    aside = (
        -canvas.counter_size / 2 - (7 + 21j) * canvas.weight if crowded else way * 19 * canvas.zoom
    )
    canvas.stamp(_Arrow(_colour(mark, theme.SELECTED), scale, way), point + aside)


def _paint_wreck(canvas: Canvas, mark: Mark, earlier: int) -> None:
    """In a row along the foot of the hex, under any stack's figures."""
    scale = canvas.weight * 0.85
    corner = canvas.point(mark.hex) + canvas.counter_size * (-0.5 + 0.5j)
    wreck = _Wreck(_colour(mark, theme.INK), scale, mark.text)
    canvas.stamp(wreck, corner + (8 + 35 * earlier + 9j) * scale)


def _paint_words_between_stacks(canvas: Canvas, mark: Mark, across: Hex) -> None:
    """The one strip that no counter covers is the gap above the lower of the two."""
    upper, lower = sorted(map(canvas.point, (mark.hex, across)), key=lambda point: point.imag)
    tag = Tag(mark.text, mark.tone, canvas.weight, mark.colour)
    half, step = tag.reach().real - 3, lower - upper
    if abs(step.real) < 1:
        aside = half + 12 * canvas.zoom
        point = upper + step / 2 + aside
    else:
        point = upper + (canvas.counter_size / 2 + half + 1) * (1 if step.real > 0 else -1)
        point -= 6j * canvas.zoom
    canvas.stamp(tag, point)


def paint_marks_above(canvas: Canvas, marks: Iterable[Mark], occupied: Container[Hex]) -> None:
    rows = Tally[tuple[Hex, Hex | None]]()
    wrecks = Tally[Hex]()
    for mark in sorted(marks, key=lambda mark: mark.shape == "bridge"):  # nothing covers a bridge
        point = canvas.point(mark.hex, mark.across)
        rise = 20 * canvas.weight if mark.across else canvas.counter_size / 2 + 10 * canvas.weight
        if mark.shape == "bridge" and _is_crowded(mark, occupied):
            _paint_bridge(canvas, mark, canvas.zoom * 0.76, between=True)
            banks = [hex for hex in (mark.hex, mark.across) if hex and hex not in occupied]
            if not banks:
                short = 0 < len(mark.text) <= _MOST_LETTERS_BETWEEN_STACKS
                if short and mark.across and canvas.hex_pixels >= _FEWEST_PIXELS_FOR_TEXT:
                    _paint_words_between_stacks(canvas, mark, mark.across)
                continue
            point, rise = canvas.point(banks[0]), 0
        if mark.shape == "flag":
            _paint_flag(canvas, mark, crowded=_is_crowded(mark, occupied))
        elif mark.shape == "bridgehead":
            _paint_bridgehead(canvas, mark, crowded=mark.hex in occupied)
        elif mark.shape == "wreck":
            _paint_wreck(canvas, mark, wrecks[mark.hex])
            wrecks[mark.hex] += 1
        elif mark.text and (mark.shape == "tag" or canvas.hex_pixels >= _FEWEST_PIXELS_FOR_TEXT):
            legible = canvas.hex_pixels >= _FEWEST_PIXELS_FOR_TEXT
            tag = Tag(mark.text if legible else mark.text[0], mark.tone, canvas.weight, mark.colour)
            row = rows[mark.hex, mark.across]
            rows[mark.hex, mark.across] += 1
            canvas.stamp(tag, point - 1j * (rise + row * max(110 * canvas.weight, 14)))
