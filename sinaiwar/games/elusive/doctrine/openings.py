"""The runs, launches and fights that a move may lead to, and what each is worth."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from msgspec.structs import replace

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import total
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.attack import runs, shrike
from sinaiwar.games.elusive.combat import engagement
from sinaiwar.games.elusive.doctrine import ambush, patrols
from sinaiwar.games.elusive.doctrine.duels import Duel
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.patrols import Purpose
from sinaiwar.games.elusive.doctrine.peril import Peril
from sinaiwar.games.elusive.doctrine.tracks import Node
from sinaiwar.games.elusive.flights import fuel, sheets
from sinaiwar.games.elusive.geometry import Spot, distance, hexes_of
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.sensing import detection
from sinaiwar.games.elusive.state import Flight, Move, Pose, RunKind
from sinaiwar.games.elusive.victory.special import SUPERSONIC

DONE = 1.0
"""For making now an attack that it could still make later."""
FUEL = 0.06
"""The price of a point, while there is some to spare."""
PATIENCE = (0.2, 0.35, 0.45)
"""The share of the best fight in sight that one must promise, since it may well be the last.

It grows with the number of other enemies about.
"""
BETTER_PREY = 0.4
"""The least that a fight must promise, to one that is waiting for laden bombers."""
IN_SIGHT = 10
LAST_TURNS = 4
SCATTERED = 0.3
"""11.51: for each aircraft, the price of splitting a flight that is sure to end disordered."""

Opening = tuple[float, tuple[Option, ...]]


class Openings:
    def __init__(self, outlook: Outlook, flight: Flight, purpose: Purpose, peril: Peril) -> None:
        position = self.position = outlook.position
        self.outlook, self.flight, self.peril = outlook, flight, peril
        self.purpose, self.errand = purpose, purpose.errand
        self.move = position.state.move or Move(flight.id, Pose("", 0, 0, 0))
        self.may_attack = not runs.refuse_attacking(flight, self.move)
        dodging = flight.avoided or flight.anti_radar or self.move.engaged
        self.fuel = self._price_of_fuel()
        self.prey = [
            enemy
            for enemy in (() if engagement.refuse_to_start(position, flight) else outlook.bogeys)
            if enemy.detected and not dodging and distance(enemy.spot, flight.spot) <= 8
            if enemy.id not in self.move.tried and self.move.bvr in ("", enemy.id)
        ]
        self._duels: dict[tuple[str, bool], Duel] = {}

    def _price_of_fuel(self) -> float:
        """20.2: past its allowance, each point makes it likelier to lose aircraft going home."""
        position, sheet, passes = self.position, log_of(self.flight), self.outlook.reckoner.passes
        if sheet.dummy or sheet.fuel < position.card(self.flight).fuel:
            return FUEL
        over, each = fuel.over(position, self.flight), position.modifier("fuel_over").value
        risk = passes("recovery", over * each) - passes("recovery", (over + 1) * each)
        return risk * sheets.flying(sheet) * position.worth(f"{self.flight.side}_aircraft")

    @cached_property
    def _patience(self) -> float:
        """What it gives up by fighting now, and not when it can come unseen from astern."""
        position, flight = self.position, replace(self.flight, detected=False)
        near = [e for e in self.outlook.bogeys if distance(e.spot, flight.spot) <= IN_SIGHT]
        best = max(Duel(self.outlook, flight, each).worth(each.band, {"rear"}) for each in near)
        time = min((position.scenario.turns - position.state.turn) / LAST_TURNS, 1)
        share = PATIENCE[min(len(near), len(PATIENCE)) - 1]
        return max(best * share, BETTER_PREY * ambush.lies_in_wait(self.outlook), 0) * time

    def stalking(self, pose: Pose) -> float:
        """What it gains by ending its move here, to sight its quarry and pounce from astern."""
        enemy = self.position.state.flights.get(self.purpose.quarry)
        if enemy is None or not pose.spot:
            return 0
        at = patrols.next_spot(self.position, enemy)
        gap, position = distance(pose.spot, at), self.position
        if gap > detection.SIGHTING_RANGE:
            return 0
        askew = geometry.off_nose(pose.spot, pose.heading, at)
        terms = position.modifiers(
            sight_close=gap <= 1, sight_3=gap == 3, sight_4=gap == 4, sight_behind=askew > 90,
            sight_bands=abs(pose.band - enemy.band) > 1, sight_deck=enemy.band == geometry.DECK,
        )  # fmt: skip
        least = position.charts["detection"].number("visual") - total(terms)
        seen = self.outlook.reckoner.at_least(least) * (not position.night)
        seen += (1 - seen) * (0.7 if enemy.detected else 0.1)
        astern = gap and geometry.off_nose(at, enemy.heading, pose.spot) > 90
        poised = (1 if askew <= 60 else 0.6) * (1 if pose.band >= enemy.band else 0.7)
        return self.purpose.worth / 2 * seen * poised * (1 if astern else 0.6)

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
                getaway = 2 * self.peril.passing(pose.spot, pose.band)
                yield self.purpose.worth - getaway, (Option("shrike", id, site.hex, site.id),)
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
            band = self.errand.band if spot == hex else pose.band  # a dive must end there too
            if steps == pose.left and stepper.is_stacked(replace(pose, spot=spot, band=band)):
                return
        completed = steps + (kind == "toss") <= pose.left
        gain = DONE + self.purpose.worth + profile.start / 5
        beyond = geometry.ahead(spot, pose.heading)
        if position.sky.holds(beyond):  # 17.2: it may have to fly straight on
            gain -= min(self.peril.flak(beyond, pose.band), DONE / 2)
        yield gain * (1 if completed else 0.4), (Option("run", flight.id, hex, kind),)

    def _fights(self, node: Node) -> Iterator[Opening]:
        pose, id = node.pose, self.flight.id
        near = [
            enemy
            for enemy in self.prey
            if (gap := distance(pose.spot, enemy.spot)) <= 1 and pose.band - enemy.band in (0, 1)
            if not gap or geometry.in_forward_arc(pose.spot, pose.heading, enemy.spot)
        ]
        if not near:
            return
        # A fight breaks a flight up, which is the end of any other errand.
        errand = self.purpose.worth / 2 * (not (self.purpose.quarry or self.errand.home))
        price = errand + self.fuel * (not node.start.dash)
        least = 0 if self.errand.home else self._patience
        for enemy in near:
            if (gain := self._duel(node, enemy) - price) > least:
                yield gain + DONE / 2, (Option("engage", id, hexes_of(enemy.spot)[0], enemy.id),)
        aircraft = sheets.flying(log_of(self.flight))
        able = self.position.advanced and aircraft > 1
        for one, two in combinations([each for each in near if able and not each.wheel], 2):
            gain = self._duel(node, one, alone=True) + self._duel(node, two, alone=True)
            if (gain := gain - price - SCATTERED * aircraft) > least:
                option = Option("double", id, hexes_of(one.spot)[0], f"{one.id} {two.id}")
                yield gain + DONE / 2, (option,)

    def _duel(self, node: Node, enemy: Flight, *, alone: bool = False) -> float:
        pose, move = node.pose, replace(self.move, came_from=self._came_from(node))
        arcs = engagement.aspect(move, replace(self.flight, spot=pose.spot), enemy)
        if (enemy.id, alone) not in self._duels:
            self._duels[enemy.id, alone] = Duel(self.outlook, self.flight, enemy, alone=alone)
        gain = self._duels[enemy.id, alone].worth(pose.band, arcs) - 0.2 * pose.climbs
        return gain - 2 * self.peril.passing(enemy.spot, enemy.band)

    def _came_from(self, node: Node) -> Spot:
        while node.before and node.before.pose.spot == node.pose.spot:
            node = node.before
        return node.before.pose.spot if node.before else self.move.came_from
