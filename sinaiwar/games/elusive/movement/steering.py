"""The autopilot's way to its goal: a short search over hexes and headings that shuns known flak."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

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
MOST_NODES = 80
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
        own = site.side == flight.side
        harmless = band == DECK or (site.kind == "aaa" and not site.on)
        if (harmless if own else site.shown == "hidden") or distance(
            site.hex, flight.spot
        ) > within:
            continue
        column, reach = flak.barrage_of(position, site)
        if not own and site.kind == "aaa":
            column = site.density
        elif not own and site.kind == "infantry":
            column = "small_arms"  # whether a Gun Dish has taken their place may be a secret
        if column and (least := flak.needs(position, column, band)):
            for hex in position.sky.around(site.hex, reach):
                found[hex] = max(found.get(hex, 0), (22 - least) / 2)
    return found


@lru_cache(maxsize=1 << 12)
def _sight_on(spot: Spot, goal: Spot) -> tuple[float, float]:
    return span(spot, goal), geometry.bearing(spot, goal)


_Node = tuple[Spot, int, int]
"""A spot, a heading and a leg of the flight path."""


class Turn(NamedTuple):
    """At this spot and on this heading, turn `left` or `right`, or go `ahead`."""

    spot: Spot
    heading: int
    verb: str


def _turning(spot: Spot, heading: int, to: int, verb: str) -> Iterator[Turn]:
    while heading != to:
        yield Turn(spot, heading, verb)
        spot = geometry.after_turn(spot, heading, verb == "right")
        heading = (heading + (30 if verb == "right" else -30)) % 360
    yield Turn(spot, heading, "ahead")


class Plan:
    """The way that was last found. It is followed until the errand, band or course changes."""

    def __init__(self) -> None:
        self._purpose: tuple[Errand, int] | None = None
        self._turns: list[Turn] = []
        self.stepper: Stepper | None = None
        self.errand: Errand | None = None

    def look_again(self) -> None:
        self.stepper = self.errand = None

    def verb(self, stepper: Stepper, pose: Pose, errand: Errand) -> str:
        """`left`, `right` or `ahead`; empty if it finds no way on."""
        here, turns = (pose.spot, pose.heading), self._turns
        while turns and (turns[0][:2] != here or self._purpose != (errand, pose.band)):
            del turns[0]
        if not turns:
            self._purpose, turns[:] = (errand, pose.band), Route(stepper, pose, errand).turns()
        return turns.pop(0).verb if turns else ""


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

    def turns(self) -> list[Turn]:
        if self._is_plain_sailing():
            spot, heading = self.pose.spot, self.pose.heading
            return [Turn(each, heading, "ahead") for each in (spot, geometry.ahead(spot, heading))]
        serial, came = count(), dict[_Node, tuple[_Node | None, str]]()
        heap: list[tuple[float, int, float, int, _Node, _Node | None, str]] = []
        for cost, node, verb in self._openings():
            heappush(heap, (cost + self._estimate(node), next(serial), cost, 0, node, None, verb))
        least, best = float("inf"), None
        while heap and len(came) < MOST_NODES:
            rank, _, cost, steps, node, before, verb = heappop(heap)
            if node in came:
                continue
            came[node] = before, verb
            if (steps or verb != "ahead") and self._is_there(node, steps):
                return self._retrace(came, node)
            if steps and rank - cost / 2 < least:
                least, best = rank - cost / 2, node
            for price, estimate, after, verb in self._onward(node):
                if after not in came:
                    paid = cost + price
                    heappush(
                        heap, (paid + estimate, next(serial), paid, steps + 1, after, node, verb)
                    )
        return self._retrace(came, best) if best else []

    def _retrace(self, came: dict[_Node, tuple[_Node | None, str]], node: _Node) -> list[Turn]:
        turns: list[Turn] = []
        while True:
            before, verb = came[node]
            if before is None:
                return [*_turning(self.pose.spot, self.pose.heading, node[1], verb), *turns]
            if node[0] != OFF_MAP:
                turns[:0] = _turning(geometry.ahead(*before[:2]), before[1], node[1], verb)
            node = before

    def _is_plain_sailing(self) -> bool:
        """It is pointing at a distant goal with nothing in the way, so no search is needed."""
        pose, goal = self.pose, self.errand.goal
        if self.near_enough < self.radius + 2 or off_nose(pose.spot, pose.heading, goal) > 15:
            return False
        spot = pose.spot
        for _ in range(HORIZON):
            to = geometry.ahead(spot, pose.heading)
            clear = self.sky.holds(to) and not self._is_barred(spot, to)
            if not (clear and self.stepper.course.allows(pose.leg, spot, to)) or self._danger(to):
                return False
            spot = to
        return True

    def _is_barred(self, spot: Spot, to: Spot) -> bool:
        """By a ridge; or by a friend, for a helicopter, whose first step is its whole move."""
        stepper, pose = self.stepper, self.pose
        first = stepper.hovers and spot in (pose.spot, *hexes_of(pose.spot))
        taken = first and stepper.is_stacked(replace(pose, spot=to))
        return taken or self.sky.bars(spot, to, pose.band)

    def _danger(self, spot: Spot) -> float:
        known = self.dangers
        if not (known and geometry.on_hexside(spot)):
            return known.get(spot, 0)
        one, two = hexes_of(spot)
        return max(known.get(one, 0), known.get(two, 0))

    def _openings(self) -> Iterator[tuple[float, _Node, str]]:
        """The headings that it can take where it is, by the rules of turning."""
        pose = self.pose
        yield 0, (pose.spot, pose.heading, pose.leg), "ahead"
        for verb, by in (("left", -30), ("right", 30)):
            after: Pose | None = pose
            for degrees in range(30, 181, 30):
                if (after := after and self.stepper.turn(after, by)) is None:
                    break
                paid = (pose.left - after.left) * (1 + self._danger(after.spot))
                yield paid + degrees * _TURNING, (after.spot, after.heading, pose.leg), verb

    def _onward(self, node: _Node) -> Iterator[tuple[float, float, _Node, str]]:
        """A step ahead with each turn that may follow: its price, and the estimate from there."""
        stepper, goal, (spot, heading, leg) = self.stepper, self.errand.goal, node
        to = geometry.ahead(spot, heading)
        if not self.sky.holds(to):
            if self.leaving and distance(spot, goal) <= NEAR_THE_GATE:
                yield 1, 0, (OFF_MAP, 0, leg), "ahead"
            return
        if self._is_barred(spot, to):
            return
        if stepper.course.path:
            if not stepper.course.allows(leg, spot, to):
                return
            leg = course.leg_at(self.position, self.flight, leg, to)
            if self.fenced and stepper.course.goal(leg, to) not in ("", goal):
                return
        price = 1 + self._danger(to)
        yield price, self._estimate((to, heading, leg)), (to, heading, leg), "ahead"
        for verb, sign in (("right", 1), ("left", -1)):
            spot = geometry.after_turn(to, heading, sign > 0)
            (far, bearing, weight), toll = self._prospect(spot), 1 + self._danger(spot)
            # It pays for a turn only towards its goal, unless that lies nearly astern.
            towards = sign * ((bearing - heading + 180) % 360 - 180)
            most = stepper.free if -120 < towards <= 0 and weight else stepper.most
            for degrees in range(30, min(most, 180) + 1, 30):
                after = (heading + sign * degrees) % 360
                paid = price + toll * (degrees > stepper.free) + degrees * _TURNING
                askew = abs((bearing - after + 180) % 360 - 180)
                yield paid, far + weight * askew, (spot, after, leg), verb

    def _prospect(self, spot: Spot) -> tuple[float, float, float]:
        """The cost of the distance to go, the bearing, and the cost of each degree off it."""
        reach, bearing = _sight_on(spot, self.errand.goal)
        gap = max(reach - self.radius, 0)
        matters = reach and (gap or self.errand.run or self.errand.radar)
        # Overrating the distance a little keeps the search narrow.
        return 1.2 * gap, bearing, 1 / 90 if matters else 0

    def _estimate(self, node: _Node) -> float:
        far, bearing, weight = self._prospect(node[0])
        return far + weight * abs((bearing - node[1] + 180) % 360 - 180)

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
