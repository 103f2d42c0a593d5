"""Hexsides, and the corners at which they meet."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import groupby, pairwise
from typing import TypeVar

from sinaiwar.hexes.grid import Grid, Hex

Side = str
"""Two neighbouring hexes, with `|` between them."""
Corner = tuple[int, int]
"""The sum of the axial places of the three hexes that meet there."""
Node = TypeVar("Node", bound=Hashable)


def between(a: Hex, b: Hex) -> Side:
    """Spelled the same from either hex."""
    return f"{a}|{b}" if a < b else f"{b}|{a}"


def ends_of(grid: Grid, side: Side) -> tuple[Corner, Corner]:
    (aq, ar), (bq, br) = (grid.axial[hex] for hex in side.split("|"))
    q, r, dq, dr = 2 * aq + bq, 2 * ar + br, bq - aq, br - ar
    return (q - dr, r + dq + dr), (q + dq + dr, r - dq)


def trails(links: Iterable[tuple[Node, Node]]) -> Iterator[list[Node]]:
    """The links joined end to end into long runs, which use each of them once."""
    onward: dict[Node, list[Node]] = defaultdict(list)
    for a, b in links:
        onward[a].append(b)
        onward[b].append(a)
    for start in sorted(onward, key=lambda node: len(onward[node]) % 2 == 0):
        while onward[start]:
            trail = [start]
            while ahead := onward[trail[-1]]:
                to = ahead.pop(0)
                onward[to].remove(trail[-1])
                trail.append(to)
            yield trail


def chains(grid: Grid, sides: Iterable[Side], *, one_hand: bool = False) -> Iterator[list[Side]]:
    """The sides joined end to end. With `one_hand`, a chain has all its first hexes on one bank."""
    named = {ends_of(grid, side): side for side in sides}
    for corners in trails(named):
        for _, run in groupby(pairwise(corners), lambda step: one_hand and step in named):
            yield [named.get((a, b)) or named[b, a] for a, b in run]
