"""A player of both sides of Elusive Victory, who flies many moves by hand and takes every shot."""

import random
from collections import Counter

from PySide6.QtCore import Qt

from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Position

MOST_ACTS = 6000
SHOTS = ("attack", "engage", "bvr", "shrike")
ALWAYS_AS_SUGGESTED = ("admin", "initiative")


class Player:
    """`seen` counts his acts by verb, and `cited` the rules that the log has named."""

    def __init__(self, hands, seed):
        self.hands, self.seed = hands, seed
        self.seen, self.topics = Counter(), Counter()

    @property
    def position(self):
        game = self.hands.game
        return Position(game.rules.theatre, game.runner.state)

    @property
    def cited(self):
        return Counter(entry.rule for entry in self.hands.game.clerk.entries)

    def act(self):
        assert self.seen.total() < MOST_ACTS
        hands = self.hands
        hands.take_the_seat()
        decision, before = hands.game.decision, hands.game.account.decisions
        self.topics[decision.topic] += 1
        if decision.topic in ALWAYS_AS_SUGGESTED:
            hands.stop_being_asked()
        chance = random.Random(f"{self.seed}:{before}")
        shots = [option for option in decision.options if option.verb in SHOTS]
        movers = [option.piece for option in decision.options if option.verb in ("speed", "ahead")]
        if shots:
            self._take(shots[0])
        elif not (movers and self._fly(movers[0], chance)):
            own = (o for o in decision.options if o.verb == "auto" and o.piece in movers)
            self._take(next(own, decision.default or decision.options[0]))
        assert hands.game.account.decisions > before, hands.controller.refusal
        assert not hands.controller.fault

    def _take(self, option):
        self.seen[self.hands.play_one(self.seed, lambda *_: option)] += 1

    def _goal(self, flight):
        """Where a flight with work to do is bound; the autopilot takes the others home."""
        position, sheet = self.position, flight.sheet
        if sheet.dummy or sheet.aborted or sheet.disordered or sheet.has_attacked or flight.stage:
            return None
        if sheet.task in ("bombing", "strike_cap"):
            return course.next_point(position, flight)
        hunting = sheet.task == "cap" and sheet.fuel < position.card(flight).fuel // 2
        prey = [enemy.spot for enemy in position.enemies(flight) if enemy.detected and hunting]
        return min(prey, key=lambda spot: distance(flight.spot, spot), default=None)

    def _fly(self, id, chance):
        hands, flight = self.hands, self.position.state.flights[id]
        goal = self._goal(flight)
        if not goal or chance.random() < 0.25:
            return False
        hands.select(id)
        reach = hands.screen.map.highlights.reach
        lit = [hex for hex, cost in reach.items() if "D" not in cost and distance(hex, flight.spot)]
        end = min(lit, key=lambda hex: distance(hex, goal), default=None)
        if end is None or distance(end, goal) >= distance(flight.spot, goal):
            return False
        if hands.screen.offers.for_key("F") and distance(goal, flight.spot) > 6:
            hands.key(Qt.Key.Key_F)
            self.seen["steps"] += 1
        else:
            hands.move(id, end, by_drag=chance.random() < 0.5)
            self.seen["moves"] += 1
        return True
