"""The autopilot's way to its goal: a short search over hexes and headings that shuns known flak."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.attack import runs, shrike
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.geometry import DECK, Spot, distance, hexes_of, off_nose, span
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.movement.errands import Errand
from sinaiwar.games.elusive.movement.steps import OFF_MAP, Stepper
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import Flight, Pose
from sinaiwar.hexes import Hex

HORIZON = 4
"""It plans until it is this many hexes nearer to a distant goal."""
MOST_NODES = 250
LAP = 3
"""The steps that it looks ahead when it is only circling."""
NEAR_THE_GATE = 4
_TURNING = 0.002
"""The cost of a degree of turn, so that it flies straight when all else is equal."""


def dangers(position: Position, flight: Flight, band: int, within: int) -> dict[Hex, float]:
    """The detour in MPs that is worth flying to miss each barrage that its side knows of.

    Enemy AAA counts even while it lies low (14.2). Its own side's counts above the Deck (14.63).
    """
    found: dict[Hex, float] = {}
    for site in position.sites():
        if distance(site.hex, flight.spot) > within:
            continue
        own = site.side == flight.side
        if band == DECK if own else site.shown == "hidden":
            continue
        column, reach = flak.barrage_of(position, site)
        if not own and site.kind == "aaa":
            column = site.density
        elif not own and site.kind == "infantry":
            column = "small_arms"  # whether a Gun Dish has taken their place may be a secret
        if column and (least := flak.needs(position, column, band)):
            for hex in position.grid.within(site.hex, reach):
                found[hex] = max(found.get(hex, 0), (22 - least) / 2)
    return found


@lru_cache(maxsize=1 << 12)
def _sight_on(spot: Spot, goal: Spot) -> tuple[float, float]:
    return span(spot, goal), geometry.bearing(spot, goal)


class _Node(NamedTuple):
    spot: Spot
    heading: int
    leg: int


class Route:
    """A search from one pose. It takes no account of where one turn's move ends."""

    def __init__(self, stepper: Stepper, pose: Pose, errand: Errand) -> None:
        self.stepper, self.pose, self.errand = stepper, pose, errand
        self.position, self.flight, self.sky = stepper.position, stepper.flight, stepper.sky
        self.dangers = dangers(self.position, self.flight, pose.band, HORIZON + 4)
        self.radius: int = errand.radius
        if errand.run:
            self.radius = runs.PROFILES[errand.run].start
        elif errand.radar:
            self.radius = shrike.LEAST_LOFT
        self.near_enough = span(pose.spot, errand.goal) - HORIZON
        # 8.33: once it has left the neighbourhood of its target, its path will not let it back.
        bound = stepper.course
        self.fenced = bool(
            bound.path and (errand.run or errand.radius) and not bound.goal(pose.leg, pose.spot)
        )
        self.leaving = errand.home and errand.goal not in self.sky.airfields

    def first_verb(self) -> str:
        """`left`, `right` or `ahead`; empty if it finds no way on."""
        if self._is_plain_sailing():
            return "ahead"
        serial, seen = count(), set[_Node]()
        heap: list[tuple[float, int, float, int, _Node, str]] = []
        for cost, node, verb in self._openings():
            heappush(heap, (cost + self._estimate(node), next(serial), cost, 0, node, verb))
        best = float("inf"), ""
        while heap and len(seen) < MOST_NODES:
            _, _, cost, steps, node, verb = heappop(heap)
            if node in seen:
                continue
            seen.add(node)
            if (steps or verb != "ahead") and self._is_there(node, steps):
                return verb
            if steps:
                best = min(best, (self._estimate(node) + cost / 2, verb))
            for price, after in self._onward(node):
                if after not in seen:
                    rank = cost + price + self._estimate(after)
                    heappush(heap, (rank, next(serial), cost + price, steps + 1, after, verb))
        return best[1]

    def _is_plain_sailing(self) -> bool:
        """It is pointing at a distant goal with nothing in the way, so no search is needed."""
        pose, goal = self.pose, self.errand.goal
        if self.near_enough < self.radius + 2 or off_nose(pose.spot, pose.heading, goal) > 15:
            return False
        spot = pose.spot
        for _ in range(HORIZON):
            to = geometry.ahead(spot, pose.heading)
            clear = self.sky.holds(to) and not self.sky.bars(spot, to, pose.band)
            if not (clear and self.stepper.course.allows(pose.leg, spot, to)) or self._danger(to):
                return False
            spot = to
        return True

    def _danger(self, spot: Spot) -> float:
        return max(self.dangers.get(hex, 0) for hex in hexes_of(spot)) if self.dangers else 0

    def _openings(self) -> Iterator[tuple[float, _Node, str]]:
        """The headings that it can take where it is, by the rules of turning."""
        pose = self.pose
        yield 0, _Node(pose.spot, pose.heading, pose.leg), "ahead"
        for verb, by in (("left", -30), ("right", 30)):
            after: Pose | None = pose
            for degrees in range(30, 181, 30):
                if (after := after and self.stepper.turn(after, by)) is None:
                    break
                paid = (pose.left - after.left) * (1 + self._danger(after.spot))
                yield paid + degrees * _TURNING, _Node(after.spot, after.heading, pose.leg), verb

    def _onward(self, node: _Node) -> Iterator[tuple[float, _Node]]:
        """A step ahead, with each turn that may follow it."""
        stepper, goal = self.stepper, self.errand.goal
        to, leg = geometry.ahead(node.spot, node.heading), node.leg
        if not self.sky.holds(to):
            if self.leaving and distance(node.spot, goal) <= NEAR_THE_GATE:
                yield 1, _Node(OFF_MAP, 0, leg)
            return
        if self.sky.bars(node.spot, to, self.pose.band):
            return
        if stepper.course.path:
            if not stepper.course.allows(leg, node.spot, to):
                return
            leg = course.leg_at(self.position, self.flight, leg, to)
            if self.fenced and stepper.course.goal(leg, to) not in ("", goal):
                return
        price = 1 + self._danger(to)
        yield price, _Node(to, node.heading, leg)
        for degrees in range(30, min(stepper.most, 180) + 1, 30):
            for by in (degrees, -degrees):
                spot = geometry.after_turn(to, node.heading, by > 0)
                paid = (degrees > stepper.free) * (1 + self._danger(spot))
                yield price + paid + degrees * _TURNING, _Node(spot, (node.heading + by) % 360, leg)

    def _estimate(self, node: _Node) -> float:
        if node.spot == OFF_MAP:
            return 0
        reach, bearing = _sight_on(node.spot, self.errand.goal)
        gap = max(reach - self.radius, 0)
        askew = abs((bearing - node.heading + 180) % 360 - 180) / 90 if reach else 0
        # Overrating the distance a little keeps the search narrow.
        return 1.2 * gap + askew * bool(gap or self.errand.run or self.errand.radar)

    def _is_there(self, node: _Node, steps: int) -> bool:
        errand, (spot, heading, _) = self.errand, node
        if spot == OFF_MAP:
            return True
        if errand.run and runs.is_dead_ahead(spot, heading, errand.goal, self.radius):
            return True
        if errand.radar:
            site = self.position.state.sites[errand.radar]
            if shrike.delivery(spot, heading, self.pose.band, site):
                return True
        if self.radius + 2 <= span(spot, errand.goal) <= self.near_enough:
            return True
        if errand.run or errand.radar or self.leaving or not steps:
            return False
        arrived = distance(spot, errand.goal) <= self.radius
        return arrived and (not self.radius or (steps >= LAP and not self._danger(spot)))
