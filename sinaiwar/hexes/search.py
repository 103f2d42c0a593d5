"""Searches over any graph of hexes."""

import heapq
from collections import deque
from collections.abc import Callable, Collection, Iterable
from itertools import chain, count, filterfalse
from typing import TypeVar

from sinaiwar.hexes.grid import Grid, Hex

T = TypeVar("T")
Onward = Callable[[Hex], Iterable[Hex]]


class Lazy(dict[Hex, T]):
    """A table, by hex or by id, that is filled in as it is read."""

    def __init__(self, work_out: Callable[[Hex], T]) -> None:
        self._work_out = work_out

    def __missing__(self, hex: Hex) -> T:
        found = self[hex] = self._work_out(hex)
        return found


def flood(
    starts: Iterable[Hex],
    onward: Onward,
    limit: int | None = None,
    until: Hex | None = None,
    closed: Iterable[Hex] = (),
) -> dict[Hex, int]:
    """The fewest steps to each hex that can be reached: at most `limit`, or as many as `until`."""
    steps = dict.fromkeys(starts, 0)
    frontier, passed = steps.copy(), {*steps, *closed}
    for depth in count(1):
        if not frontier or until in steps or (limit is not None and depth > limit):
            break
        around = chain.from_iterable(map(onward, frontier))
        frontier = dict.fromkeys(filterfalse(passed.__contains__, around), depth)
        steps |= frontier
        passed.update(frontier)
    return steps


def reaches(grid: Grid, start: Hex, end: Hex, onward: Onward, limit: int) -> bool:
    """Whether `end` is within `limit` steps. Heads straight for it, so is quicker than a flood."""
    steps, frontier = {start: 0}, [(0, start)]
    while frontier and end not in steps:
        hex = heapq.heappop(frontier)[1]
        taken = steps[hex] + 1
        for beyond in onward(hex):
            if taken < steps.get(beyond, limit + 1):
                gap = grid.distance(beyond, end)
                if taken + gap <= limit:
                    steps[beyond] = taken
                    heapq.heappush(frontier, (taken + 2 * gap, beyond))
    return end in steps


def downhill(start: Hex, steps: dict[Hex, int], onward: Onward) -> list[Hex]:
    """A shortest path from `start` back to where the flood `steps` began."""
    path = [start]
    while steps[path[-1]]:
        nearer = steps[path[-1]] - 1
        path.append(min(hex for hex in onward(path[-1]) if steps.get(hex) == nearer))
    return path


def choke_points(path: list[Hex], onward: Onward, goals: Collection[Hex] = ()) -> list[Hex]:
    """The hexes of `path` that every route from its start to its end, or to a goal, must use."""
    place = {hex: index for index, hex in enumerate(path)}
    seen, furthest, chokes = set(path), 0, []
    only_end = all(goal == path[-1] for goal in goals)
    for index, hex in enumerate(path):
        if furthest <= index:
            chokes.append(hex)
        detours = deque([hex])
        while detours and not (only_end and furthest == len(path) - 1):
            for beyond in onward(detours.popleft()):
                if beyond in place:
                    furthest = max(furthest, place[beyond])
                elif beyond not in seen:
                    if beyond in goals:
                        return chokes
                    seen.add(beyond)
                    detours.append(beyond)
    return chokes
