"""Turns the path of the pointer into changes. A point is x + yj, as in `Grid.centre`."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace

from sinaiwar.content.map_features import LINES, Feature
from sinaiwar.hexes import Hex
from sinaiwar.hexes.sides import between
from sinaiwar.workshop.mapping.brushes import LAYER_TITLES, Brush, erase, paint
from sinaiwar.workshop.mapping.draft import Draft

Mode = Literal["paint", "erase", "reset"]

_STEP = 0.1
_NEAR_A_SIDE = 0.2
"""From its middle. A corner is further, so that passing one takes no side that branches off."""
_MOST_MISSED = 12
_WELL_INSIDE = 0.44
"""From the centre. A road does not turn into a hex whose corner the pointer has only clipped."""


@dataclass
class Stroke:
    draft: Draft
    brush: Brush
    mode: Mode
    feature: Feature
    radius: int = 0
    add: bool = False
    gorge: bool = False
    """A slope rises on both sides."""
    _point: complex | None = None
    _hex: Hex | None = None
    _last_side: tuple[Hex, Hex] | None = None
    _sides: dict[str, Hex] = field(default_factory=dict)
    """Those taken so far, each with its first hex."""

    @property
    def label(self) -> str:
        if self.mode == "erase":
            whole = self.brush.layer not in ("sites", "regions")
            return f"Erase {LAYER_TITLES[self.brush.layer].lower() if whole else self.brush.title}"
        return "Reset hexes" if self.mode == "reset" else f"Paint {self.brush.title}"

    @property
    def takes_two_hexes(self) -> bool:
        if self.mode == "reset":
            return False
        across = "across" in self.brush.needs and self.mode == "paint"
        return across or self.brush.layer in ("hexsides", *LINES)

    def _centre(self, hex: Hex) -> complex:
        return complex(*self.draft.map.grid.centre(hex))

    def move_to(self, point: complex) -> None:
        start, self._point = point if self._point is None else self._point, point
        steps = int(abs(point - start) / _STEP) + 1
        for step in range(1, steps + 1):
            at = start + (point - start) * step / steps
            if hex := self.draft.map.grid.at((at.real, at.imag)):
                self._pass(hex, at)

    def lift(self) -> None:
        """Go on from wherever the pointer comes next, painting nothing on the way."""
        self._point = self._last_side = None
        if self.brush.layer in LINES:
            self._hex = None

    def _pass(self, hex: Hex, point: complex) -> None:
        if not self.takes_two_hexes:
            single = self.mode == "paint" and self.brush.layer in ("sites", "places")
            if hex != self._hex and not (single and self._hex):
                self.touch(hex)
        elif self.brush.layer == "hexsides":
            beyond = self.beyond(hex, point)
            if abs(point - (self._centre(hex) + self._centre(beyond)) / 2) < _NEAR_A_SIDE:
                self._reach_side(hex, beyond)
        elif self.brush.layer in LINES and self._hex is None:
            self._hex = hex
        elif self._hex and hex != self._hex and abs(point - self._centre(hex)) < _WELL_INSIDE:
            self.join(self._hex, hex)

    def beyond(self, hex: Hex, point: complex) -> Hex:
        """The hex across the side that is nearest to the point."""
        around = self.draft.map.grid.neighbours[hex]
        return min(around, key=lambda to: abs(self._centre(to) - point))

    def finish(self) -> None:
        """A click means the nearest side or, to a road's eraser, all that leaves the hex."""
        point = self._point
        hex = point is not None and self.draft.map.grid.at((point.real, point.imag))
        if point is None or not hex or self._sides or not self.takes_two_hexes:
            return
        if self.brush.layer not in LINES:
            self.join(hex, self.beyond(hex, point))
        elif self.mode == "erase":
            for _, side in self.draft.spots_of(hex, [self.brush.layer]):
                erase(self.draft, self.brush, side)

    def touch(self, hex: Hex) -> None:
        self._hex = hex
        broad = self.mode == "reset" or self.brush.layer in ("terrain", "regions")
        for each in self.draft.map.grid.within(hex, self.radius * broad):
            if self.mode == "reset":
                self.draft.reset(each)
            else:
                self._apply(each, self.feature)

    def join(self, start: Hex, end: Hex) -> None:
        """A line runs straight from one to the other. Anything else needs neighbours."""
        grid = self.draft.map.grid
        if self.brush.layer in LINES:
            self._hex = end
            for a, b in pairwise(grid.sight_lines(start, end)[0]):
                if grid.distance(a, b) == 1:
                    self._sides[between(a, b)] = a
                    self._apply(between(a, b), self.feature)
        elif grid.distance(start, end) == 1 and self.brush.layer == "hexsides":
            self._take_side(start, end)
        elif grid.distance(start, end) == 1:
            self._apply(start, replace(self.feature, across=end))

    def _reach_side(self, a: Hex, b: Hex) -> None:
        """Take any sides that the pointer has missed on its way, so that the line is unbroken."""
        near, goal = self.draft.map.grid.neighbours, self._centre(a) + self._centre(b)
        for _ in range(_MOST_MISSED):
            if self._last_side is None or set(self._last_side) == {a, b}:
                break
            one, other = self._last_side
            ahead = [(hex, to) for hex in (one, other) for to in near[one] if to in near[other]]
            best = min(ahead, key=lambda side: abs(sum(map(self._centre, side)) - goal))
            self._take_side(*best)
        self._take_side(a, b)

    def _take_side(self, first: Hex, second: Hex) -> None:
        """The foot of a slope stays on the hand where the stroke began."""
        side, self._last_side = between(first, second), (first, second)
        if side in self._sides:
            return
        if self._sides:
            last, foot = next(reversed(self._sides.items()))
            if second == foot or (first != foot and first in last.split("|")):
                first = second
        self._sides[side] = first
        one_way = "low" in self.brush.needs and not self.gorge
        self._apply(side, replace(self.feature, low=first if one_way else None))

    def _apply(self, where: str, feature: Feature) -> None:
        if self.mode == "erase":
            erase(self.draft, self.brush, where)
        else:
            paint(self.draft, self.brush, where, feature, add=self.add)
