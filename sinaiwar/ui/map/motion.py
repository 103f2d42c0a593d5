"""Shows a change of position as it happens: pieces glide, fire flies and losses rise."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct, structs
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sinaiwar.content.folders import user_folder
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.scene import Counter, Face, Scene, Stack
from sinaiwar.hexes import Hex
from sinaiwar.ui import settings, theme
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.labels import Tag
from sinaiwar.ui.map_art.ink import (
    HEX,
    SMOOTH,
    box_of,
    grown,
    pen,
    placed,
    polygon,
    polyline,
    shape,
)
from sinaiwar.ui.map_art.sheet import Sheet

SPEEDS = {"none": 0.0, "fast": 0.5, "normal": 1.0, "slow": 2.0}
"""What each multiplies the durations by."""
_SECONDS_A_HEX, _LONGEST_GLIDE, _SHOT, _LOSS = 0.07, 0.7, 0.5, 1.3
_MOST_GLIDES = 24
"""More than this is a new position, not a move."""
_speeds: dict[object, str] = {}


def speed() -> str:
    home = user_folder()
    if home not in _speeds:
        usual = "none" if os.environ.get("SINAIWAR_STILL") else "normal"
        known = settings.setting("motion", usual)
        _speeds[home] = known if known in SPEEDS else usual
    return _speeds[home]


def set_speed(name: str) -> None:
    _speeds[user_folder()] = name
    settings.remember("motion", name)


def pace() -> float:
    return SPEEDS[speed()]


class _Act(Struct):
    spots: list[complex]
    """In map units."""
    start: float
    seconds: float

    def part_done(self, now: float) -> float:
        return (now - self.start) / self.seconds

    def paint(self, canvas: Canvas, part: float) -> None:
        raise NotImplementedError


class _Glide(_Act):
    counter: Counter
    carried: frozenset[str]
    place: Hex

    def spot(self, part: float) -> complex:
        eased = part * part * (3 - 2 * part)
        leg, along = divmod(eased * (len(self.spots) - 1), 1)
        here, there = self.spots[int(leg)], self.spots[min(int(leg) + 1, len(self.spots) - 1)]
        return here + (there - here) * along

    def paint(self, canvas: Canvas, part: float) -> None:
        point = canvas.origin + self.spot(part) * canvas.zoom
        canvas.stamp_counter(self.counter, point, canvas.counter_size)


class _Burst(Sprite, frozen=True):
    radius: int

    def reach(self) -> complex:
        return (self.radius + 3) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        for scale, fill, edge in ((1, theme.TARGET, theme.INK), (0.6, theme.SELECTED, theme.PAPER)):
            rays = (1j ** (n / 5) * (1, 0.5, 0.8, 0.5)[n % 4] for n in range(20))
            shape(painter, polygon(ray * self.radius * scale for ray in rays), fill, edge, 1.2)


class _Shot(_Act):
    def paint(self, canvas: Canvas, part: float) -> None:
        gun, target = (canvas.origin + self.spots[end] * canvas.zoom for end in (0, -1))
        with placed(canvas.painter, 0):
            if part < 0.5 and gun != target:
                ends = (min(max(2.6 * part - lag, 0), 1) for lag in (0.3, 0))
                tracer = polyline([gun + (target - gun) * end for end in ends])
                canvas.painter.setRenderHints(SMOOTH)
                canvas.painter.strokePath(tracer, pen(theme.INK, 7 * canvas.weight))
                canvas.painter.strokePath(tracer, pen(theme.SELECTED, 4 * canvas.weight))
            if part > 0.35:
                canvas.painter.setOpacity(min(4 * (1 - part), 1))
                radius = canvas.counter_size * (0.2 + 0.1 * round(5 * part))
                canvas.stamp(_Burst(round(radius)), target)


class _Loss(_Act):
    words: str

    def paint(self, canvas: Canvas, part: float) -> None:
        point = canvas.origin + (self.spots[0] - 1j * HEX * (0.1 + 0.7 * part)) * canvas.zoom
        with placed(canvas.painter, 0):
            canvas.painter.setOpacity(min(4 * (1 - part), 1))
            canvas.stamp(Tag(self.words, "bad", 1.5 * max(canvas.weight, 0.8)), point)


def _moves(before: Scene, after: Scene) -> Iterator[tuple[Stack, Stack, list[Counter]]]:
    old = {stack.place: stack for stack in before.stacks}
    changed = []
    for stack in after.stacks:
        if (was := old.get(stack.place)) is stack or was == stack:
            del old[stack.place]
        else:
            changed.append(stack)
    origins = {counter.id: stack for stack in old.values() for counter in stack.counters}
    for stack in changed:
        parties: defaultdict[str, list[Counter]] = defaultdict(list)
        for counter in stack.counters:
            if (origin := origins.get(counter.id)) and origin.place != stack.place:
                parties[origin.place].append(counter)
        yield from ((old[place], stack, party) for place, party in parties.items())


def _leader(origin: Stack, end: Stack, party: list[Counter]) -> Counter:
    """A counter that is on top at neither end travels face down."""
    tops = (origin.counters[0].id, end.counters[0].id)
    blank = structs.replace(party[0], face=Face(party[0].face.livery, "blank"), badges=())
    return next((counter for counter in party if counter.id in tops), blank)


class Motion:
    """Play never waits for it: the position beneath is already the new one."""

    def __init__(
        self,
        sheet: Sheet,
        scenes: tuple[Scene, Scene],
        news: Sequence[LogEntry],
        route: Sequence[Hex] = (),
        dropped_on: Hex | None = None,
    ) -> None:
        """`route` is the one last pointed out. A piece `dropped_on` a hex is already there."""
        self.sheet, self._pace, self._began = sheet, pace(), time.monotonic()
        moves = [move for move in _moves(*scenes) if move[1].hex != dropped_on]
        self._glides = [self._glide(*move, route) for move in moves if len(moves) <= _MOST_GLIDES]
        self._acts: list[_Act] = [*self._glides]
        # Fire on a piece that moves comes when it has arrived; a retreat starts at once.
        ends = {glide.place: glide.seconds for glide in self._glides}
        clock = 0.0
        for entry in news[-12:]:
            spots = [sheet.spots[hex] for hex in entry.hexes if hex in sheet.map.grid]
            if spots and entry.kind == "combat":
                clock = max(clock, ends.get(entry.hexes[-1], 0))
                self._acts.append(_Shot([spots[0], spots[-1]], clock, _SHOT * self._pace))
                clock += 0.3 * self._pace
            if spots and entry.loss:
                self._acts.append(_Loss(spots[-1:], clock, _LOSS * self._pace, entry.loss))
                clock += 0.4 * self._pace
        self.seconds = max((act.start + act.seconds for act in self._acts), default=0)

    def _spot(self, place: Hex) -> complex:
        spots = [self.sheet.spots[hex] for hex in place.split("/")]
        return sum(spots) / len(spots)

    def _glide(
        self, origin: Stack, end: Stack, party: list[Counter], route: Sequence[Hex]
    ) -> _Glide:
        followed = route and route[0] == origin.place and end.place in route
        places = route[: route.index(end.place) + 1] if followed else (origin.place, end.place)
        spots = list(map(self._spot, places))
        hexes = sum(abs(b - a) for a, b in pairwise(spots)) / HEX
        seconds = min(_SECONDS_A_HEX * (hexes + 2), _LONGEST_GLIDE) * self._pace
        carried = frozenset(counter.id for counter in party)
        return _Glide(spots, 0, seconds, _leader(origin, end, party), carried, end.place)

    @property
    def now(self) -> float:
        return time.monotonic() - self._began

    def area(self, since: float, until: float) -> QRectF:
        """Round all that is under way at any time between those, in map units."""
        live = (act for act in self._acts if act.start <= until and act.part_done(since) < 1)
        spots = [spot for act in live for spot in act.spots]
        return grown(box_of(spots), HEX) if spots else QRectF()

    def left_standing(self, scene: Scene, now: float) -> Scene:
        """The scene without the counters that are still on their way."""
        gliding = [glide for glide in self._glides if glide.part_done(now) < 1]
        if not gliding:
            return scene
        away = frozenset().union(*(glide.carried for glide in gliding))
        hexes = {glide.place.partition("/")[0] for glide in gliding}

        def waiting(stack: Stack) -> Stack:
            there = tuple(counter for counter in stack.counters if counter.id not in away)
            if there and there[0] is not stack.counters[0]:  # it must not be laid open
                there = (
                    Counter("", there[0].side, Face(there[0].face.livery, "blank")),
                    *there[1:],
                )
            return structs.replace(stack, counters=there, tags=stack.tags if there else ())

        stacks = tuple(waiting(stack) if stack.hex in hexes else stack for stack in scene.stacks)
        return structs.replace(scene, stacks=stacks)

    def carries(self, counter: Counter | None, now: float) -> bool:
        gliding = (glide for glide in self._glides if glide.part_done(now) < 1)
        return counter is not None and any(counter.id in glide.carried for glide in gliding)

    def paint(self, canvas: Canvas, now: float) -> None:
        for act in self._acts:
            if 0 <= (part := act.part_done(now)) < 1:
                act.paint(canvas, part)
