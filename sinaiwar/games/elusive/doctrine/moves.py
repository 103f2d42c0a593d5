"""The best way to fly one move: a search of the rules' own steps, for progress less peril."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive.attack import runs
from sinaiwar.games.elusive.doctrine import approaches
from sinaiwar.games.elusive.doctrine.openings import DONE, Openings
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.patrols import Purpose
from sinaiwar.games.elusive.doctrine.peril import Peril
from sinaiwar.games.elusive.doctrine.tracks import Node, Start
from sinaiwar.games.elusive.geometry import Spot, distance, hexes_of, off_nose, span
from sinaiwar.games.elusive.movement import course, steering, steps
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight, Pose
from sinaiwar.tactics.routes import FAR
from sinaiwar.tactics.searching import Lead, best_first

LEAST_EFFORT, MOST_EFFORT = 24, 120
CAUTION, IDLE_CAUTION = 2, 4
"""Flak counts so many times over against haste, since an MP's delay seldom costs its price."""
WARINESS = 2.5
"""Likewise fighters and SAMs, for a flight that has only to get away."""
FENCE = 8
"""MPs charged for leaving the target's neighbourhood, where the path would not let it back."""


class Search:
    def __init__(self, outlook: Outlook, flight: Flight, purpose: Purpose, peril: Peril) -> None:
        position = self.position = outlook.position
        self.outlook, self.flight, self.peril = outlook, flight, peril
        self.purpose, self.errand = purpose, purpose.errand
        self.price = 0.08 + 0.04 * min(purpose.worth, 5)
        """Of each MP still to be flown."""
        self.caution = IDLE_CAUTION if self.errand.home or self.errand.radar else CAUTION
        self._wariness = WARINESS if self.errand.home or log_of(flight).disordered else 1
        self.course = course.Course(position, flight)
        self.openings = Openings(outlook, flight, purpose, peril)
        self._seen: dict[tuple[int, Pose], float] = {}
        self._legs = self._remaining_legs()
        free = not self.course.goal(log_of(flight).leg, flight.spot)
        free = free and not self.errand.radar  # no Shrike is worth crossing flak for
        goal, radius, low = self.errand.goal, self.errand.radius, int(position.night)
        self._approach = self._near_a_target(free)
        free = free and not self._approach
        self._detours = peril.detours(goal, radius, low, self.price / self.caution) if free else {}

    def _near_a_target(self, free: bool) -> approaches.Costs:
        """The way to its Initial Point, or out of the flak and home, if there is one."""
        position, errand, flight = self.position, self.errand, self.flight
        raid, band = position.raid_of(flight), int(position.night)
        if raid is None or flight.place != "air" or errand.run == "recon":
            return {}
        hexes = course.target_hexes(position, raid)
        if errand.run and (free or len(self._legs) == log_of(flight).leg + 1):
            target, reach = errand.goal, approaches.RADIUS
        elif errand.home and free and hexes:
            target, reach = min(hexes, key=lambda hex: distance(hex, flight.spot)), course.NEAR
        else:
            return {}
        if distance(target, flight.spot) > reach:
            return {}
        tolls = self.peril.tolls(target, band, self.price / self.caution)
        ground = approaches.Ground(
            position.sky, target, band, steps.turn_limits(position, 3), tolls
        )
        if errand.run:
            profile = runs.PROFILES[errand.run]
            zone = position.sky.around_any(tuple(hexes) if self.course.path else (), course.NEAR)
            home, release = raid.path[-1].hex, max(profile.release)
            costs = approaches.way_in(ground, home, profile.start, release, zone)
        else:
            costs = approaches.way_out(ground, errand.goal)
        return costs if approaches.cost(costs, flight.spot, flight.heading, 120) < FAR else {}

    def best(self, starts: Sequence[Start]) -> Node | None:
        nodes = [Node(s, s.pose, self.openings.fuel * (s.dash and bool(s.options))) for s in starts]
        leads = [lead for node in nodes for lead in self._leads(node)]
        least = LEAST_EFFORT * bool(self.peril.is_near or self.openings.prey)
        return best_first(leads, self._onward, least, MOST_EFFORT)

    def _remaining_legs(self) -> list[float]:
        """From each point of its path to its goal, for as long as the path leads there."""
        hexes = [point.hex for point in self.course.path]
        leg, goal = log_of(self.flight).leg, self.errand.goal
        later = (n for n in range(leg, len(hexes)) if distance(hexes[n], goal) <= 1)
        hexes = hexes[: next(later, len(hexes) - 1 if self.errand.home else leg - 1) + 1]
        lengths = [span(a, b) for a, b in pairwise([*hexes, goal])]
        return [sum(lengths[n:]) for n in range(len(hexes))]

    def _by_the_approach(self, pose: Pose, turn: int) -> float:
        errand, spot = self.errand, pose.spot or self.flight.spot
        way = approaches.cost(self._approach, spot, pose.heading, turn)
        toll = 1 + self.peril.passing(spot, int(self.position.night)) * self.caution / self.price
        if not (pose.locked or pose.turned):  # 6.32: it may turn about, for an MP
            way = min(way, toll + approaches.cost(self._approach, spot, pose.heading, 120))
        if way >= FAR:
            way = distance(spot, errand.goal) + (0 if errand.home else 5 * FENCE)
        point = self.course.goal(pose.leg, spot)
        climb = errand.band - pose.band
        way += climb * toll if climb > 0 else -0.4 * climb
        return way + 2 * FENCE * bool(point and distance(point, errand.goal) > 1)

    def _to_go(self, pose: Pose, turn: int = 0, *, detours: bool = True) -> float:
        """Roughly the MPs that its errand has yet to take."""
        if self._approach and detours:
            return self._by_the_approach(pose, turn)
        errand, spot, extra = self.errand, pose.spot or self.flight.spot, 0.0
        goal, radius = errand.goal, errand.radius
        if point := self.course.goal(pose.leg, spot):
            if pose.leg < len(self._legs):
                goal, extra = point, self._legs[pose.leg]
            elif errand.run or radius:
                extra = FENCE
        gap, askew = span(spot, goal), off_nose(spot, pose.heading, goal)
        if errand.run and not extra and gap < runs.PROFILES[errand.run].start:
            gap, askew = runs.PROFILES[errand.run].start + 1.5, 90  # it must go out and come back
        elif errand.radar:
            gap, radius = abs(gap - radius), 0
        elif gap < radius - 1 and not self.purpose.quarry:
            askew = 0
        climb = errand.band - pose.band
        height = climb * (1.0 if errand.run else 1.5) if climb > 0 else -0.4 * climb
        if self._detours and detours:
            detour = min(self._detours.get(hex, 0) for hex in hexes_of(spot))
            extra, askew = extra + detour, askew / (2 if detour > 1 and not errand.run else 1)
        return max(gap - radius, 0) + askew / 75 + height + extra

    def _worth(self, node: Node, to_go: float) -> float:
        spot, exposure = node.pose.spot, 0.0
        if spot:
            there = self.peril.staying(spot, node.pose.band)
            exposure = self._wariness * there
            # Once it has resolved to attack, what even the Deck cannot spare it must not deter it.
            # Nor must it earn a bonus by climbing over a place where the Deck is worse.
            if self.errand.run or self.errand.radar:
                exposure -= 0.85 * min(self.peril.staying(spot, int(self.position.night)), there)
        return -node.risk - self.price * to_go - exposure

    def _leads(self, node: Node) -> Iterator[Lead[Node]]:
        pose, to_go = node.pose, self._to_go(node.pose)
        if pose.spot:
            for gain, acts in self.openings.at(node):
                yield self._worth(node, to_go) + gain, True, node._replace(acts=acts)
        if pose.spot and not pose.left and node.start.stepper.may_end(pose):
            ending, speed = (Option("end", self.flight.id),), node.start.stepper.speed
            # To stop short of an attack in the next turn loses all of that turn.
            late = bool(self.errand.run) and self._to_go(pose, detours=False) > max(speed, 3) + 0.3
            worth = self._worth(node, to_go + late) + self.openings.stalking(pose)
            yield worth, True, node._replace(acts=ending)
        if pose.left or (pose.action and not pose.fell):
            aims = self.openings.prey or (self.errand.run and self.openings.may_attack)
            if self._approach and pose.action and not (pose.fell or pose.locked):
                stepper = node.start.stepper
                most = stepper.most if pose.action == "turn" else stepper.free
                to_go = min(to_go, self._to_go(pose, max(most - abs(pose.turned), 0)))
            gap = self._to_go(pose, detours=False) if self._approach else to_go
            hope = DONE * bool(aims and gap <= pose.left + 1.5)
            yield self._worth(node, max(to_go - 0.8 * pose.left, 0)) + hope, False, node

    def _onward(self, node: Node) -> Iterator[Lead[Node]]:
        start, pose, peril = node.start, node.pose, self.peril
        for verb, word, after in start.stepper.all_strides(pose):
            if not after.spot:
                if pose.spot and self._may_leave(pose.spot) and not start.stepper.charges:
                    yield -node.risk + DONE, True, Node(start, after, node.risk, node, (verb, word))
                continue
            risk = node.risk + 0.001
            if after.left < pose.left:
                bands = pose.band, after.band
                risk += self.caution * max(peril.passing(after.spot, band) for band in bands)
            elif (after.spot, after.band) != (pose.spot, pose.band):
                here = peril.passing(pose.spot, pose.band)
                risk += self.caution * max(peril.passing(after.spot, after.band) - here, 0)
            if risk < self._seen.get((id(start), after), 1e9):
                self._seen[id(start), after] = risk
                yield from self._leads(Node(start, after, risk, node, (verb, word)))

    def _may_leave(self, spot: Spot) -> bool:
        errand = self.errand
        by_the_edge = errand.home and errand.goal not in self.position.sky.airfields
        return by_the_edge and distance(spot, errand.goal) <= steering.NEAR_THE_GATE
