"""A player of both sides who goes after the kinds of act that the game has yet to show."""

import random
from collections import Counter

from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics.zones import Zoc, armament
from sinaiwar.games.valley.combat.objectives import objective_zone
from sinaiwar.games.valley.position import Position

MOST_ACTS = 6000
LOGGED = {
    "moves": " moves to ",
    "Engagements": " Engages ",
    "attacks": " attacks ",
    "Shock Attacks": " Shocks ",
    "Attacks by Fire": "Fire from ",
    "barrages": "Barrage of ",
    "retreats": " retreats to ",
    "advances": " advances into ",
    "kills": " is destroyed",
}
LEADS_TO = {
    "engage": {"Engagements", "retreats"},
    "attack": {"attacks", "retreats", "advances"},
    "shock": {"Shock Attacks", "retreats", "advances"},
    "fire": {"Attacks by Fire"},
    "barrage": {"barrages"},
}
IDLE = ("recover", "prepare", "no", "finish")
EAGERNESS = 300
HASTE = 0.04
"""The chance of ending the Activities at each act, on a Front that has shown everything."""
NEAR = 5


class Player:
    """`aims` gives for each Front the least number wanted of a verb, of a kind in `LOGGED`, or
    of "crossings", which are Egyptian units that reach the east bank."""

    def __init__(self, hands, seed, **aims):
        self.hands, self.seed, self.aims = hands, seed, aims
        self.seen = {front: Counter() for front in aims}
        self.acts = 0

    @property
    def position(self):
        game = self.hands.game
        return Position(game.rules.theatre, game.runner.state)

    @property
    def front(self):
        position = self.position
        return position.active.front if position.state.activation else None

    def lacking(self, front):
        """How many more of each kind are wanted."""
        return Counter(self.aims[front]) - self.seen[front] if front else Counter()

    def act(self):
        self.acts += 1
        assert self.acts < MOST_ACTS
        if self.hands.practised and self.hands.game.decision.topic == "arrivals":
            self._bring_on()
            return
        front, lines, west = self.front, len(self.hands.game.clerk.entries), self._yet_to_cross()
        verb = self.hands.play_one(self.seed, self._choose, self._steer)
        if front:
            news = [entry.text for entry in self.hands.game.clerk.entries[lines:]]
            seen, pieces = self.seen[front], self.position.state.pieces
            seen[verb] += 1
            seen.update(kind for kind, words in LOGGED.items() for line in news if words in line)
            if verb == "move":
                seen["crossings"] += sum(bool(pieces[id].hex) for id in west - self._yet_to_cross())

    def _bring_on(self):
        """All on their Deployed side, and where the program suggests."""
        hands = self.hands
        hands.take_the_seat()
        flips = (b.words for b in hands.buttons() if b.words.startswith("All "))
        if flip := next((words for words in flips if "to Deployed" in words), None):
            hands.press(flip)
        else:
            hands.take(hands.game.decision.default)

    def _yet_to_cross(self):
        position = self.position
        if "sinai" not in self.aims:
            return set()
        west = position.lands["sinai"].arab_side
        return {p.id for p in position.on_map("sinai", "arab") if p.hex in west}

    def _choose(self, game, seed):
        decision, lacking = game.decision, self.lacking(self.front)
        chance = random.Random(f"{seed}:{game.account.decisions}")
        if decision.options[0].verb == "finish" and not lacking and chance.random() < HASTE:
            return decision.options[0]
        weights = game.rules.guide(game.runner.state).weigh(decision)
        if lacking or decision.topic == "activate":
            position = self.position
            weights = [
                weight * self._appeal(position, option, lacking)
                for option, weight in zip(decision.options, weights, strict=True)
            ]
        return chance.choices(decision.options, weights)[0]

    def _appeal(self, position, option, lacking):
        piece = position.state.pieces.get(option.piece)
        if option.verb == "activate":
            wanted = self.lacking(piece.front)
            return self._contact(position, position.formation_of(piece)) ** 3 if wanted else 1
        if option.verb == "objective" and lacking["retreats"]:
            units = position.combat_units(option.hex, other(position.active.side))
            return 20 if any(position.values(unit).ma for unit in units) else 1  # forts never run
        if lacking.keys() & {option.verb, *LEADS_TO.get(option.verb, ())}:
            return EAGERNESS
        if option.verb in IDLE:
            return 1 / EAGERNESS if option.verb != "finish" else 1 / 3
        return 1

    def _contact(self, position, formation):
        """More for a Formation that has more units near the enemy."""
        distance, enemies = position.grid(formation.front).distance, _enemies(position, formation)
        hexes = [unit.hex for unit in position.troops(formation) if unit.hex]
        return 1 + sum(any(distance(hex, enemy.hex) <= NEAR for enemy in enemies) for hex in hexes)

    def _steer(self, id, lit):
        """Up to an enemy who can be fought in a way that is wanted, or else over the canal."""
        position, lacking = self.position, self.lacking(self.front)
        piece = position.state.pieces[id]
        if position.role(piece) != "combat" or not lacking:
            return None
        grid, land = position.grid(piece.front), position.lands[piece.front]
        enemies, zone = _enemies(position, piece), objective_zone(position)
        prey = [unit for unit in enemies if unit.hex in zone]
        soft = [unit for unit in prey if armament(position, unit) <= Zoc.NORMAL]
        duels = lacking.keys() & LEADS_TO["engage"] and position.values(piece).av is not None
        armed = [unit for unit in enemies if duels and armament(position, unit) > Zoc.NORMAL]
        mobile = [unit for unit in prey if lacking["retreats"] and position.values(unit).ma]
        roomy = [hex for hex in lit if len(position.combat_units(hex, piece.side)) < 2]
        for units in (armed, mobile, soft, prey):
            for hex in roomy:
                beside = (unit.hex for unit in units if unit.hex in grid.neighbours[hex])
                if any(not land.is_canal(hex, target) for target in beside):
                    return hex
        if lacking["crossings"] and piece.side == "arab" and piece.hex in land.arab_side:
            return next((hex for hex in roomy if hex not in land.arab_side), None)
        return None


def _enemies(position, of):
    units = position.on_map(of.front, other(of.side))
    return [unit for unit in units if position.role(unit) == "combat"]
