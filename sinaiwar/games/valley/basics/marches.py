"""The routes of HQ Move orders, and what they hold a Formation to (BCS 2.4b, 2.4g, 2.4h)."""

import heapq
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sinaiwar.games.valley.basics.command import radius
from sinaiwar.games.valley.ground import MP, Ground
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position, derived
from sinaiwar.games.valley.state import Formation, Order
from sinaiwar.hexes import Hex

LANE_WIDTH = 2


class Ways:
    """The quickest way on from the end of a route to each hex, never doubling back."""

    def __init__(self, ground: Ground, mode: str, route: tuple[Hex, ...]) -> None:
        self._route, start = route, route[-1]
        self.costs, self._before = {start: 0}, dict[Hex, Hex]()
        frontier, used = [(0, start)], set(route)
        while frontier:
            spent, hex = heapq.heappop(frontier)
            if spent > self.costs[hex]:
                continue
            steps = {to: cost.quarters for to, cost in ground.exits(hex, mode).items()}
            if hex == start:  # an order may count on a bridge that is yet to be built here
                banks = (to for to in ground.grid.neighbours[hex] if ground.land.is_canal(hex, to))
                steps = dict.fromkeys(banks, MP) | steps
            for to, quarters in steps.items():
                if to not in used and spent + quarters < self.costs.get(to, spent + quarters + 1):
                    self.costs[to], self._before[to] = spent + quarters, hex
                    heapq.heappush(frontier, (spent + quarters, to))
        self.goals = [h for h in self.costs if h in ground.tracks_and_roads and h != route[0]]
        """BCS 2.4g: the road hexes in which the March OBJ could go."""

    def to(self, end: Hex) -> tuple[Hex, ...]:
        """The whole route, carried on to `end`."""
        leg = []
        while end in self._before:
            leg.append(end)
            end = self._before[end]
        return (*self._route, *reversed(leg))


_ways = lru_cache(maxsize=6)(Ways)


def ways_on(position: Position, formation: Formation, route: Sequence[Hex]) -> Ways:
    """BCS 2.4h ii: no unit of either side has any bearing on them."""
    mode = "amphibious" if position.has(position.hq(formation), "amphibious") else "truck"
    return _ways(position.ground(formation.front), mode, tuple(route))


def order_of(formation: Formation) -> Order:
    return formation.order or Order()


def route_ahead(position: Position, formation: Formation) -> tuple[Hex, ...]:
    """What is left of the ordered route. An HQ that was driven off it has none."""
    route, hq = order_of(formation).route, position.hq(formation).hex
    return route[route.index(hq) :] if hq in route else ()


def rails(position: Position) -> frozenset[tuple[Hex, Hex]] | None:
    """BCS 2.4b, 2.4c: the only steps that the active HQ may take, if Orders are in use."""
    if not position.uses(Variant.ORDERS):
        return None
    return frozenset(pairwise(route_ahead(position, position.active)))


def march_route(position: Position, formation: Formation) -> list[Hex]:
    """BCS 2.4h i, with the March OBJ first. Empty unless that lies beyond Command Radius."""
    route, grid = route_ahead(position, formation), position.grid(formation.front)
    if not route or grid.distance(route[0], route[-1]) <= radius(position, formation):
        return []
    extension: tuple[Hex, ...] = ()
    if trains := position.trains(formation).hex:
        end = min(route[0], route[-1], key=lambda hex: grid.distance(trains, hex))
        extension = ways_on(position, formation, [trains]).to(end)
    return list(dict.fromkeys([*reversed(route), *extension]))


class Corridor(NamedTuple):
    lane: frozenset[Hex]
    """BCS 2.4h iii: the hexes that any unit may enter."""
    home: frozenset[Hex]
    """BCS 2.4h iv: the hexes that a unit may leave in any direction."""


@derived
def corridor(position: Position) -> Corridor | None:
    activation, formation = position.activation, position.active
    if not (activation.march_route and activation.hq_start):
        return None
    grid = position.grid(formation.front)
    return Corridor(
        frozenset(near for hex in activation.march_route for near in grid.within(hex, LANE_WIDTH)),
        frozenset(grid.within(activation.hq_start, radius(position, formation))),
    )
