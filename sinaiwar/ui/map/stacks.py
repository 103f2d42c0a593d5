"""Stacks of counters, standing on the map."""

from collections.abc import Iterable, Mapping

from msgspec import structs
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from sinaiwar.engine.scene import Badge, Counter, Stack
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.counters import FAR_BELOW, paint_badge
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map_art.ink import box_round, grown, pen, rounded, shape, tint

_MOST_EDGES = 4
"""A taller stack shows this many cards beneath its top, and a number."""


def _step(size: int, beneath: int) -> complex:
    """From one card of a stack to the next."""
    return max(size * (0.075 if beneath < 3 else 0.055), 1) * (1 + 1j)


class _Cards(Sprite, frozen=True):
    """The edges of the counters beneath the top one, which give away nothing but their side."""

    bodies: tuple[str, ...]
    size: int

    def reach(self) -> complex:
        return (self.size * 0.85 + 5) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        size, step = self.size, _step(self.size, len(self.bodies))
        for depth, body in reversed(list(enumerate(self.bodies, 1))):
            card = rounded(box_round(step * depth + size * 0.015j, size, size), size * 0.09)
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
        return (self.size * 0.95 + 8) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        size, spread = self.size, _step(self.size, self.beneath).real * self.beneath
        box = box_round(0, size, size).adjusted(0, 0, spread + size * 0.02, spread + size * 0.03)
        width = max(size / 18, 1.8)
        for ring in range(1, 6):
            halo = rounded(grown(box, width * (1 + ring * 0.42)), size * 0.12 + width * ring * 0.5)
            painter.fillPath(halo, tint(self.colour, 0.17))
        rim = rounded(grown(box, width), size * 0.09 + width)
        painter.fillPath(rim, QColor(self.colour))
        painter.strokePath(rim, pen(tint(QColor(self.colour).darker(260), 0.8), 0.9))


class _Badge(Sprite, frozen=True):
    badge: Badge
    size: int

    def reach(self) -> complex:
        return complex(0.2 + 0.07 * len(self.badge.text), 0.22) * self.size + (2 + 2j)

    def draw(self, painter: QPainter) -> None:
        paint_badge(painter, self.badge, QPointF(0, 0), self.size)


def with_on_top(stack: Stack, counter: Counter) -> Stack:
    rest = [other for other in stack.counters if other.id != counter.id]
    if len(rest) == len(stack.counters):
        return stack
    return structs.replace(stack, counters=(counter, *rest))


def without(stack: Stack, counter: Counter) -> Stack:
    return structs.replace(stack, counters=tuple(c for c in stack.counters if c.id != counter.id))


def paint_stacks(canvas: Canvas, stacks: Iterable[Stack], glows: Mapping[Hex, QColor]) -> None:
    """Badges hang off the foot and the right of a counter, so those there are painted first."""
    shown = [
        (point, stack)
        for stack in stacks
        if stack.counters and canvas.shows(point := canvas.point(stack.hex, stack.across))
    ]
    shown.sort(key=lambda pair: (pair[1].hex in glows, -pair[0].imag, -pair[0].real))
    size = canvas.counter_size
    for point, stack in shown:
        top, *beneath = stack.counters[: _MOST_EDGES + 1]
        if beneath:
            point -= _step(size, len(beneath)) * len(beneath) / 2
        if stack.hex in glows:
            canvas.stamp(Glow(glows[stack.hex].name(), size, len(beneath)), point)
        if beneath:
            canvas.stamp(_Cards(tuple([c.face.livery.body for c in beneath]), size), point)
        canvas.stamp_counter(top, point, size)
        if len(stack.counters) > _MOST_EDGES + 1 and size >= FAR_BELOW / 2:
            count = Badge(f"×{len(stack.counters)}")
            canvas.stamp(_Badge(count, max(size, 50)), point + size * (0.56 + 0.62j))
        if stack.tags and size >= FAR_BELOW / 2:
            _paint_tags(canvas, stack, point)


def _paint_tags(canvas: Canvas, stack: Stack, point: complex) -> None:
    size = max(canvas.counter_size, FAR_BELOW)
    has_own = any(badge.place == "foot" for badge in stack.counters[0].badges)
    point += 1j * (canvas.counter_size * 0.5 + size * (0.25 if has_own else 0.08))
    for row, tag in enumerate(stack.tags):
        canvas.stamp(_Badge(tag, size), point + 0.21j * size * row)


def paint_carried(canvas: Canvas, counter: Counter, point: complex) -> None:
    canvas.stamp(Glow(theme.SELECTED.name(), canvas.counter_size), point)
    canvas.stamp_counter(counter, point, canvas.counter_size)
