"""The best way to fly one move: a search of the rules' own steps, for progress less peril."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.attack import runs, shrike
from sinaiwar.games.elusive.combat import engagement
from sinaiwar.games.elusive.doctrine import patrols
from sinaiwar.games.elusive.doctrine.duels import Duel
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.patrols import Purpose
from sinaiwar.games.elusive.doctrine.peril import Peril
from sinaiwar.games.elusive.geometry import Spot, distance, hexes_of, off_nose, span
from sinaiwar.games.elusive.movement import course, steering
from sinaiwar.games.elusive.movement.steps import Stepper
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight, Move, Pose, RunKind
from sinaiwar.games.elusive.victory.special import SUPERSONIC
from sinaiwar.tactics.searching import Lead, best_first

LEAST_EFFORT, MOST_EFFORT = 14, 90
FUEL = 0.06
"""The price of a point, while there is some to spare."""
FENCE = 8
"""MPs charged for leaving the target's neighbourhood, where the path would not let it back."""
DONE = 1.0
"""For making now an attack that it could still make later."""


class Start(NamedTuple):
    stepper: Stepper
    pose: Pose
    dash: bool
    options: tuple[Option, ...] = ()
    """The speed to declare, if it has yet to."""


class Node(NamedTuple):
    start: Start
    pose: Pose
    risk: float
    before: "Node | None" = None
    step: tuple[str, str] = ("", "")
    acts: tuple[Option, ...] = ()
    """What it does on getting there. Dice follow, so the search goes no further."""

    def options(self) -> tuple[Option, ...]:
        steps, node, id = [], self, self.start.stepper.flight.id
        while node.before:
            verb, word = node.step
            steps.append(
                Option(verb, id, node.pose.spot if verb == "enter" else None, word or None)
            )
            node = node.before
        return *self.start.options, *reversed(steps), *self.acts


class Search:
    def __init__(self, outlook: Outlook, flight: Flight, purpose: Purpose, peril: Peril) -> None:
        position = self.position = outlook.position
        self.outlook, self.flight, self.peril = outlook, flight, peril
        self.purpose, self.errand = purpose, purpose.errand
        self.move = position.state.move or Move(flight.id, Pose("", 0, 0, 0))
        self.price = 0.08 + 0.04 * min(purpose.worth, 5)
        """Of each MP still to be flown."""
        self.course = course.Course(position, flight)
        self.may_attack = not runs.refuse_attacking(flight, self.move)
        dodging = flight.avoided or flight.anti_radar or self.move.engaged
        self.prey = [
            enemy
            for enemy in (outlook.bogeys if patrols.can_fight(position, flight) else ())
            if enemy.detected and not dodging and distance(enemy.spot, flight.spot) <= 8
            if enemy.id not in self.move.tried and self.move.bvr in ("", enemy.id)
        ]
        self._duels: dict[str, Duel] = {}
        self._seen: dict[tuple[int, Pose], float] = {}
        self._legs = self._remaining_legs()
        free = not self.course.goal(log_of(flight).leg, flight.spot)
        goal, radius, low = self.errand.goal, self.errand.radius, int(position.night)
        self._detours = peril.detours(goal, radius, low, self.price) if free else {}

    def best(self, starts: Sequence[Start]) -> Node | None:
        nodes = [Node(s, s.pose, FUEL * (s.dash and bool(s.options))) for s in starts]
        leads = [lead for node in nodes for lead in self._leads(node)]
        least = LEAST_EFFORT * bool(self.peril.is_near or self.prey)
        return best_first(leads, self._onward, least, MOST_EFFORT)

    def _remaining_legs(self) -> list[float]:
        """From each point of its path to its goal, for as long as the path leads there."""
        hexes = [point.hex for point in self.course.path]
        leg, goal = log_of(self.flight).leg, self.errand.goal
        later = (n for n in range(leg, len(hexes)) if distance(hexes[n], goal) <= 1)
        hexes = hexes[: next(later, len(hexes) - 1 if self.errand.home else leg - 1) + 1]
        lengths = [span(a, b) for a, b in pairwise([*hexes, goal])]
        return [sum(lengths[n:]) for n in range(len(hexes))]

    def _to_go(self, pose: Pose, *, detours: bool = True) -> float:
        """Roughly the MPs that its errand has yet to take."""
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
            exposure = self.peril.staying(spot, node.pose.band)
            # Once it has resolved to attack, what even the Deck cannot spare it must not deter it.
            if self.errand.run or self.errand.radar:
                exposure -= 0.85 * self.peril.staying(spot, int(self.position.night))
        return -node.risk - self.price * to_go - exposure

    def _leads(self, node: Node) -> Iterator[Lead[Node]]:
        pose, to_go = node.pose, self._to_go(node.pose)
        if pose.spot:
            for gain, acts in self._acts(node):
                yield self._worth(node, to_go) + gain, True, node._replace(acts=acts)
        if pose.spot and not pose.left and node.start.stepper.may_end(pose):
            ending, speed = (Option("end", self.flight.id),), node.start.stepper.speed
            # To stop short of an attack in the next turn loses all of that turn.
            late = bool(self.errand.run) and self._to_go(pose, detours=False) > max(speed, 3) + 0.3
            yield self._worth(node, to_go + late), True, node._replace(acts=ending)
        if pose.left or (pose.action and not pose.fell):
            aims = self.prey or (self.errand.run and self.may_attack)
            hope = DONE * bool(aims and to_go <= pose.left + 1.5)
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
                risk += max(peril.passing(after.spot, band) for band in (pose.band, after.band))
            elif (after.spot, after.band) != (pose.spot, pose.band):
                here = peril.passing(pose.spot, pose.band)
                risk += max(peril.passing(after.spot, after.band) - here, 0)
            if risk < self._seen.get((id(start), after), 1e9):
                self._seen[id(start), after] = risk
                yield from self._leads(Node(start, after, risk, node, (verb, word)))

    def _may_leave(self, spot: Spot) -> bool:
        errand = self.errand
        by_the_edge = errand.home and errand.goal not in self.position.sky.airfields
        return by_the_edge and distance(spot, errand.goal) <= steering.NEAR_THE_GATE

    def _acts(self, node: Node) -> Iterator[tuple[float, tuple[Option, ...]]]:
        errand, pose, id = self.errand, node.pose, self.flight.id
        gap = distance(pose.spot, errand.goal)
        if errand.run == "recon" and gap <= course.SIDE_LOOK[-1] + 2:
            for over, seen in runs.photo_runs(self.position, self.flight, pose):
                if pose.left and seen == errand.goal and not self.flight.run:
                    yield DONE + self.purpose.worth, (Option("run", id, over, f"recon {seen}"),)
        elif errand.run and errand.run != "recon":
            if self.may_attack and gap == runs.PROFILES[errand.run].start:
                yield from self._run(node, errand.run)
        elif errand.radar:
            site, stepper = self.position.state.sites[errand.radar], node.start.stepper
            how = shrike.delivery(pose.spot, pose.heading, pose.band, site)
            spent = pose.left < stepper.speed and (how == "direct" or pose.left)
            if how and spent and self.may_attack:
                yield self.purpose.worth, (Option("shrike", id, site.hex, site.id),)
        elif node.before and self._overflies(node):
            yield DONE + self.purpose.worth, ()
        if pose.travelled:
            yield from self._fights(node)

    def _overflies(self, node: Node) -> bool:
        """For the scenarios that score a flight's passing over a hex."""
        position, pose = self.position, node.pose
        if self.errand.goal not in hexes_of(pose.spot) or self.errand.home:
            return False
        if course.is_showing_off(position, self.flight):
            return node.start.stepper.speed >= SUPERSONIC and pose.band <= geometry.LOW
        rule, sheet = position.special("errand", self.flight.side), log_of(self.flight)
        return bool(rule and rule.hex == self.errand.goal) and not sheet.dummy

    def _run(self, node: Node, kind: RunKind) -> Iterator[tuple[float, tuple[Option, ...]]]:
        position, flight, pose, stepper = self.position, self.flight, node.pose, node.start.stepper
        hex, profile = self.errand.goal, runs.PROFILES[kind]
        placed = pose.band == self.errand.band or (kind == "dive" and pose.band > self.errand.band)
        if flight.run and not node.before:
            return
        if not (placed and pose.left and runs.may_begin(position, flight, kind, pose, hex)):
            return
        if kind not in runs.kinds_for(position, flight, speed=stepper.speed, dash=node.start.dash):
            return
        spot, steps = pose.spot, 0
        while distance(spot, hex) not in profile.release or (hex in spot and spot != hex):
            to = geometry.ahead(spot, pose.heading)
            if position.sky.bars(spot, to, pose.band) or not position.sky.holds(to):
                return
            spot, steps = to, steps + 1
            if steps == pose.left and stepper.is_stacked(replace(pose, spot=spot)):
                return
        completed = steps + (kind == "toss") <= pose.left
        gain = DONE + self.purpose.worth + self.price * profile.start
        yield gain * (1 if completed else 0.4), (Option("run", flight.id, hex, kind),)

    def _fights(self, node: Node) -> Iterator[tuple[float, tuple[Option, ...]]]:
        pose, flight = node.pose, self.flight
        for enemy in self.prey:
            gap = distance(pose.spot, enemy.spot)
            if gap > 1 or pose.band - enemy.band not in (0, 1):
                continue
            if gap and not geometry.in_forward_arc(pose.spot, pose.heading, enemy.spot):
                continue
            move = replace(self.move, came_from=self._came_from(node))
            arcs = engagement.aspect(move, replace(flight, spot=pose.spot), enemy)
            if enemy.id not in self._duels:
                self._duels[enemy.id] = Duel(self.outlook, flight, enemy)
            gain = self._duels[enemy.id].worth(pose.band, arcs) - 0.2 * pose.climbs
            gain -= 2 * self.peril.passing(enemy.spot, enemy.band)
            # A fight breaks a flight up, which is the end of any other errand.
            gain -= self.purpose.worth / 2 * (not self.purpose.quarry)
            if gain > 0:
                hex = hexes_of(enemy.spot)[0]
                yield gain + DONE / 2, (Option("engage", flight.id, hex, enemy.id),)

    def _came_from(self, node: Node) -> Spot:
        while node.before and node.before.pose.spot == node.pose.spot:
            node = node.before
        return node.before.pose.spot if node.before else self.move.came_from
