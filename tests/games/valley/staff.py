"""Plays a shipped scenario to a script: the Israelis by order, and the Arabs sitting still."""

import heapq
import math

from sinaiwar.engine.dice import Dice
from sinaiwar.engine.game import Account, Game
from sinaiwar.engine.runner import Runner
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import State
from tests.games.valley.bench import Bench

IDLE = ("recover", "finish", "done", "no")
MOST_ACTIVATIONS = 8


class KindDice(Dice):
    """Sixes in an Israeli Activation, never a Ceasefire, and otherwise the seeded dice."""

    state: State | None = None

    def throw(self, request):
        state = self.state
        if state.activation and state.formations[state.activation.formation].side == "israeli":
            return (request.sides,) * request.dice
        if state.agenda[0].name == "ceasefire":
            return (1,) * request.dice
        return super().throw(request)


class Staff:
    """Every act goes through `Game.choose`."""

    def __init__(self, scenario, seed=1):
        bench = Bench(scenario, keep=True)
        self.rules, self.state = bench.rules, bench.state
        runner = Runner(self.rules, self.state, KindDice(seed, state=self.state), bench.clerk)
        runner.run()
        self.game = Game(runner, Account(), [])

    @property
    def position(self):
        return Position(self.rules.theatre, self.state)

    @property
    def log(self):
        return [entry.text for entry in self.game.clerk.entries]

    def piece(self, id):
        """By the start of its id, as on the bench."""
        (found,) = (p for key, p in self.state.pieces.items() if f"{key}-".startswith(f"{id}-"))
        return found

    def msr(self, formation):
        return supply(self.position, self.state.formations[formation])

    def offered(self, verb, piece=None, hex=None, word=None):
        wanted = {"verb": verb, "piece": piece and piece.id, "hex": hex, "word": word}
        return [
            option
            for option in self.game.decision.options
            if all(value in (None, getattr(option, name)) for name, value in wanted.items())
        ]

    def do(self, verb, piece=None, hex=None, word=None):
        options = self.offered(verb, piece, hex, word)
        assert options, f"no {verb} {piece and piece.id} {hex} in: {self.game.decision.prompt}"
        self.game.choose(options[0])

    def idle_until(self, ready):
        """Both sides rest, or do the least that the rules allow."""
        while not ready():
            decision = self.game.decision
            quiet = (option for option in decision.options if option.verb in IDLE)
            self.game.choose(next(quiet, decision.default or decision.options[0]))
            assert self.game.decision, "the game ended first"

    def idle_until_asked(self, topic):
        self.idle_until(lambda: self.game.decision.topic == topic)

    def activate(self, formation, objectives=()):
        """Wait for its next Initial Activation, and go on to the Activities."""
        hq = self.state.pieces[f"{formation}/hq"]
        self.idle_until(lambda: self.offered("activate", hq) or self._prepares(formation))
        if not self._prepares(formation):
            self.do("activate", hq)
        self._begin(formation, objectives)

    def again(self, objectives=()):
        """End the Activities, and go on to those of the Second Activation."""
        formation = self.state.activation.formation
        self.idle_until_asked("second")
        self.do("yes", word="second")
        self._begin(formation, objectives)

    def _prepares(self, formation):
        return self.game.decision.topic == "preparation" and self.position.active.id == formation

    def _begin(self, formation, objectives):
        self.idle_until(lambda: self._prepares(formation))
        self.do("roll")
        for hex in objectives:
            self.do("objective", hex=hex)
        self.idle_until_asked("activities")

    def reach(self, piece):
        return self.rules.guide(self.game.known_to("israeli")).reach(piece.id, [])

    def go(self, piece, hex):
        """By the route that the window would offer."""
        reach = self.reach(piece)
        assert reach and hex in reach.costs, f"{piece.id} in {piece.hex} cannot reach {hex}"
        for option in reach.route(hex).options:
            self.game.choose(option)
            if option.verb != "relocate":
                self.idle_until_asked("activities")
        assert piece.hex == hex

    def strike(self, verb, piece, hex):
        self.do(verb, piece, hex)
        self.idle_until_asked("activities")

    def head_for(self, piece, goal):
        """As far along the best way as it can go, round the enemy and his ZOCs."""
        position, reach = self.position, self.reach(piece)
        if piece.hex == goal or not reach:
            return
        ground, mode = position.ground(piece.front), position.mode(piece)
        zones = zones_for(position, piece)
        costs, frontier = {}, [(0, goal)]
        while frontier:
            cost, hex = heapq.heappop(frontier)
            if hex not in costs and hex not in zones.occupied and hex not in zones.zoc:
                costs[hex] = cost
                for near, step in ground.exits(hex, mode).items():
                    heapq.heappush(frontier, (cost + step.quarters, near))
        roomy = (hex for hex in reach.costs if len(position.combat_units(hex, piece.side)) < 2)
        best = min([piece.hex, *roomy], key=lambda hex: costs.get(hex, math.inf))
        if best != piece.hex:
            self.go(piece, best)

    def march(self, formation, goals):
        """Activation after Activation, until each piece in `goals` ({id: hex}) is there."""
        pieces = {id: self.piece(id) for id in goals}
        for _ in range(MOST_ACTIVATIONS):
            activation = self.state.activation
            if activation and (activation.formation, activation.kind) == (formation, "initial"):
                self.again()
            else:
                self.activate(formation)
            for id, goal in goals.items():
                self.head_for(pieces[id], goal)
            if all(pieces[id].hex == goal for id, goal in goals.items()):
                return
        raise AssertionError(f"stuck in {[piece.hex for piece in pieces.values()]}")
