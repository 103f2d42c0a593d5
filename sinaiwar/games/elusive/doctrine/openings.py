"""The runs, launches and fights that a move may lead to, and what each is worth."""

from collections.abc import Iterator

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
from sinaiwar.games.elusive.doctrine.tracks import Node
from sinaiwar.games.elusive.geometry import Spot, distance, hexes_of
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight, Move, Pose, RunKind
from sinaiwar.games.elusive.victory.special import SUPERSONIC

DONE = 1.0
"""For making now an attack that it could still make later."""

Opening = tuple[float, tuple[Option, ...]]


class Openings:
    def __init__(self, outlook: Outlook, flight: Flight, purpose: Purpose, peril: Peril) -> None:
        position = self.position = outlook.position
        self.outlook, self.flight, self.peril = outlook, flight, peril
        self.purpose, self.errand = purpose, purpose.errand
        self.move = position.state.move or Move(flight.id, Pose("", 0, 0, 0))
        self.may_attack = not runs.refuse_attacking(flight, self.move)
        dodging = flight.avoided or flight.anti_radar or self.move.engaged
        self.prey = [
            enemy
            for enemy in (outlook.bogeys if patrols.can_fight(position, flight) else ())
            if enemy.detected and not dodging and distance(enemy.spot, flight.spot) <= 8
            if enemy.id not in self.move.tried and self.move.bvr in ("", enemy.id)
        ]
        self._duels: dict[str, Duel] = {}

    def at(self, node: Node) -> Iterator[Opening]:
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

    def _run(self, node: Node, kind: RunKind) -> Iterator[Opening]:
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
        gain = DONE + self.purpose.worth + profile.start / 5
        beyond = geometry.ahead(spot, pose.heading)
        if position.sky.holds(beyond):  # 17.2: it may have to fly straight on
            gain -= min(self.peril.flak(beyond, pose.band), DONE / 2)
        yield gain * (1 if completed else 0.4), (Option("run", flight.id, hex, kind),)

    def _fights(self, node: Node) -> Iterator[Opening]:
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
