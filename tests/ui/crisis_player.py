"""A player of both sides of Crisis, who moves whole stacks at the enemy and fights."""

import random
from collections import Counter

from PySide6.QtCore import Qt

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.position import Position

MOST_ACTS = 3000
APPEAL = {"cross": 10, "build": 10, "attack": 3, "declare": 5}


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
        self.topics[hands.game.decision.topic] += 1
        if hands.game.decision.bluff:
            hands.stop_being_asked()
        for attempt in range(50):
            option = self._choose(attempt)
            if option.manner != "step":
                self.seen[hands.play_one(self.seed, lambda *_, option=option: option)] += 1
                return
            if self._march(option.piece):
                return
        raise AssertionError(f"nothing can be done about '{hands.game.decision.prompt}'")

    def _choose(self, attempt):
        game = self.hands.game
        decision = game.decision
        weights = game.rules.guide(game.runner.state).weigh(decision)
        weights = [
            weight * APPEAL.get(option.verb, 1)
            for option, weight in zip(decision.options, weights, strict=True)
        ]
        chance = random.Random(f"{self.seed}:{game.account.decisions}:{attempt}")
        return chance.choices(decision.options, weights)[0]

    def _march(self, id):
        """Take the piece, with its stack if it has one, as near to the enemy as it can get."""
        hands, before = self.hands, self.hands.game.account.decisions
        hands.select(id)
        if any(button.words.startswith("With its stack") for button in hands.buttons()):
            hands.key(Qt.Key.Key_S)
        lit, party = list(hands.screen.map.highlights.reach), 1 + len(hands.controller.company)
        if not lit:
            return False
        hands.move(id, self._goal(id, lit), by_drag=before % 2 == 0)
        assert hands.game.account.decisions > before, hands.controller.refusal
        assert not hands.controller.fault
        self.seen["stack moves" if party > 1 else "moves"] += 1
        return True

    def _goal(self, id, lit):
        position, side = self.position, self.hands.game.decision.side
        distance, piece = position.grid.distance, position.state.pieces.get(id)
        start = self.hands.screen.table.own.hexes.get(id) or lit[0]
        if piece is None or not position.is_combat_unit(piece) or position.kind(piece).defends_only:
            return min(lit, key=lambda hex: distance(hex, start) or 2)
        prey = min(
            position.stacks[other(side)], key=lambda hex: distance(hex, start), default=start
        )
        return min(lit, key=lambda hex: distance(hex, prey))
