"""How far everything is from a goal."""

import heapq
from collections.abc import Callable, Iterable, Mapping

from sinaiwar.hexes import Hex

Ways = Callable[[Hex], Iterable[tuple[Hex, float]]]
"""The hexes next to one, each with the cost of the step between them."""

FAR = 1e6


def costs_to(goals: Mapping[Hex, float], ways: Ways, limit: float = FAR) -> dict[Hex, float]:
    """From each hex, the least cost of reaching a goal plus that goal's handicap."""
    costs = dict(goals)
    frontier = sorted((cost, hex) for hex, cost in goals.items())
    while frontier:
        cost, hex = heapq.heappop(frontier)
        if cost > costs[hex]:
            continue
        for beyond, step in ways(hex):
            if cost + step < costs.get(beyond, limit):
                costs[beyond] = cost + step
                heapq.heappush(frontier, (cost + step, beyond))
    return costs


def way_down(start: Hex, costs: Mapping[Hex, float], ways: Ways) -> list[Hex]:
    """The cheapest way from `start` to a goal of `costs_to`."""
    path = [start]
    while True:
        here = costs.get(path[-1], FAR)
        nearer = [
            (costs[to] + step, to) for to, step in ways(path[-1]) if costs.get(to, FAR) < here
        ]
        if not nearer:
            return path
        path.append(min(nearer)[1])
