"""Stacks of counters, standing on the map."""

from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter

from msgspec import structs
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from sinaiwar.engine.scene import Badge, Counter, Stack
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.counters import paint_badge
from sinaiwar.ui.counters.piece import edge_glow
from sinaiwar.ui.counters.pixmaps import PixmapCache
from sinaiwar.ui.map.canvas import Canvas, Copy, Recorder, Sprite
from sinaiwar.ui.map_art.ink import box_round, grown, pen, placed, rounded, shape, tint

_MOST_EDGES = 4
"""A taller stack shows this many cards beneath its top, and a number."""
_SMALLEST_TAGGED = 20
_LEAST_TAG_SCALE = 40
"""Tags are never smaller than those of a counter with this many pixels to a side."""


def _step(size: int, beneath: int) -> complex:
    """From one card of a stack to the next."""
    return max(size * (0.075 if beneath < 3 else 0.055), 1) * (1 + 1j)


class _Cards(Sprite, frozen=True):
    """The edges of the counters beneath the top one, which give away nothing but their side."""

    bodies: tuple[str, ...]
    size: int

    def reach(self) -> complex:
        return _step(self.size, len(self.bodies)) * len(self.bodies) / 2 + (
            self.size * 0.58 + 1
        ) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        size, step = self.size, _step(self.size, len(self.bodies))
        for depth, body in reversed(list(enumerate(self.bodies, 1))):
            card = rounded(
                box_round(step * (depth - len(self.bodies) / 2) + size * 0.015j, size, size),
                size * 0.09,
            )
            for drop in (0.03, 0.06):
                painter.fillPath(
                    card.translated(size * drop / 2, size * drop), tint("#1a1208", 0.2)
                )
            shape(painter, card, QColor(body).lighter(106), QColor(body).darker(230), size / 60)


class Glow(Sprite, frozen=True):
    colour: str
    size: int
    beneath: int = 0

    def reach(self) -> complex:
        return _step(self.size, self.beneath) * self.beneath / 2 + (self.size * 0.68 + 4) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        size, spread = self.size, _step(self.size, self.beneath).real * self.beneath
        box = box_round(0, size + spread, size + spread).adjusted(0, 0, size * 0.02, size * 0.03)
        width = max(size / 18, 1.8)
        for ring in range(1, 6):
            halo = rounded(grown(box, width * (1 + ring * 0.42)), size * 0.12 + width * ring * 0.5)
            painter.fillPath(halo, tint(self.colour, 0.17))
        rim = rounded(grown(box, width), size * 0.09 + width)
        painter.fillPath(rim, QColor(self.colour))
        painter.strokePath(rim, pen(tint(QColor(self.colour).darker(260), 0.8), 0.9))
        edge_glow(painter, grown(box, width), size * 0.09 + width, QColor(self.colour), width)


class _Badge(Sprite, frozen=True):
    badge: Badge
    size: int

    def reach(self) -> complex:
        return complex(0.2 + 0.07 * len(self.badge.text), 0.22) * self.size + (2 + 2j)

    def draw(self, painter: QPainter) -> None:
        paint_badge(painter, self.badge, QPointF(0, 0), self.size)


def with_on_top(stack: Stack, counter: Counter) -> Stack:
    """The counter may be one that the stack was drawn without."""
    rest = without(stack, counter)
    return structs.replace(rest, counters=(counter, *rest.counters))


def without(stack: Stack, counter: Counter) -> Stack:
    return structs.replace(
        stack,
        counters=tuple(other for other in stack.counters if other.id != counter.id),
        tags=tuple(tag for tag in stack.tags if tag.owner != counter.id),
    )


class StackPainter:
    """Remembers how it drew the stacks in the last frame, since most will not have changed."""

    def __init__(self) -> None:
        self._setting: object = None
        self._last: dict[complex, tuple[Stack, list[Copy]]] = {}

    def paint(self, canvas: Canvas, stacks: Iterable[Stack], glows: Mapping[Hex, str]) -> None:
        spots, shift = canvas.sheet.spots, (canvas.origin.real, canvas.origin.imag) * 2
        edges = zip(canvas.near, shift, strict=True)
        left, top, right, bottom = ((edge - origin) / canvas.zoom for edge, origin in edges)
        shown = [
            # Badges hang off the foot and the right of a counter, so those there go down first.
            ((stack.place in glows, -spot.imag, -spot.real), spot, stack)
            for stack in stacks
            for at in [spots[stack.hex]]
            for spot in [(at + spots[stack.across]) / 2 if stack.across else at]
            if left < spot.real < right and top < spot.imag < bottom and stack.counters
        ]
        shown.sort(key=itemgetter(0))
        if canvas.vector:
            for _, _, stack in shown:
                if glow := glows.get(stack.place):
                    _paint_glow(canvas, stack, glow)
                _paint_stack(canvas, stack)
            return
        setting = (canvas.sheet, canvas.hex_pixels, canvas.ratio, PixmapCache.edition)
        last = self._last if setting == self._setting else {}
        self._setting, self._last = setting, {} if canvas.whole else last
        recorder, draw = Recorder(canvas), canvas.painter.drawPixmap
        with placed(canvas.painter, canvas.origin):
            for _, spot, stack in shown:
                known = last.get(spot)
                if known is None or (known[0] is not stack and known[0] != stack):
                    _paint_stack(recorder, stack)
                    known = stack, recorder.take()
                self._last[spot] = known
                if glow := glows.get(stack.place):
                    _paint_glow(recorder, stack, glow)
                    draw(*recorder.take()[0])
                for copy in known[1]:
                    draw(*copy)


def rehearse(canvas: Canvas, stacks: Iterable[Stack]) -> Iterator[None]:
    """Print the counters that a frame will want, a stack at a time."""
    recorder = Recorder(canvas)
    for stack in stacks:
        if stack.counters and canvas.shows(canvas.point(stack.hex, stack.across)):
            _paint_stack(recorder, stack)
            recorder.take()
            yield


def _paint_glow(canvas: Canvas, stack: Stack, colour: str) -> None:
    glow = Glow(colour, canvas.counter_size, min(len(stack.counters) - 1, _MOST_EDGES))
    canvas.stamp(glow, canvas.point(stack.hex, stack.across))


def _paint_stack(canvas: Canvas, stack: Stack) -> None:
    point, size = canvas.point(stack.hex, stack.across), canvas.counter_size
    top, *beneath = stack.counters[: _MOST_EDGES + 1]
    spread = _step(size, len(beneath)) * len(beneath)
    if beneath:
        canvas.stamp(_Cards(tuple(counter.face.livery.body for counter in beneath), size), point)
    point -= spread / 2
    canvas.stamp_counter(top, point, size)
    if len(stack.counters) > _MOST_EDGES + 1 and size >= _SMALLEST_TAGGED:
        count = Badge(f"×{len(stack.counters)}")
        canvas.stamp(_Badge(count, max(size, 56)), point + size * (0.56 + 0.62j))
    if stack.tags and size >= _SMALLEST_TAGGED:
        _paint_tags(canvas, stack, point)


def _paint_tags(canvas: Canvas, stack: Stack, point: complex) -> None:
    size = max(canvas.counter_size, _LEAST_TAG_SCALE)
    has_own = any(badge.place == "foot" for badge in stack.counters[0].badges)
    point += 1j * (canvas.counter_size * 0.5 + size * (0.25 if has_own else 0.08))
    for row, tag in enumerate(stack.tags):
        canvas.stamp(_Badge(tag, size), point + 0.21j * size * row)


def paint_carried(canvas: Canvas, counter: Counter, point: complex) -> None:
    canvas.stamp(Glow(theme.SELECTED.name(), canvas.counter_size), point)
    canvas.stamp_counter(counter, point, canvas.counter_size)
