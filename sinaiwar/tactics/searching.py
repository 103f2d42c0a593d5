"""A search for the best course of action, within a fixed effort so that it always repeats."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

N = TypeVar("N")

Lead = tuple[float, bool, N]
"""What a node promises, whether it is complete and so truly worth that, and the node."""


def best_first(
    starts: Iterable[Lead[N]], onward: Callable[[N], Iterable[Lead[N]]], least: int, most: int
) -> N | None:
    """Follows the best leads: `least` of them, and up to `most` while any promises better.

    If it has nothing complete by then, it goes straight down from the last.
    """
    heap: list[tuple[float, int, N]] = []
    serial, best, worth = count(), None, float("-inf")
    leads = starts
    for effort in count():
        for promise, complete, node in leads:
            if not complete:
                heappush(heap, (-promise - 1e3 * max(effort - most, 0), next(serial), node))
            elif promise > worth:
                best, worth = node, promise
        if not heap or effort > 4 * most:
            break
        if best is not None and (effort >= most or (effort >= least and -heap[0][0] <= worth)):
            break
        leads = onward(heappop(heap)[2])
    return best
