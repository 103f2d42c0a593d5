"""A bench for rule tests: set out a few units, load the dice, and play through real decisions."""

from functools import cache

import msgspec

from sinaiwar import games
from sinaiwar.engine.game import Account, Game
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.runner import Runner
from sinaiwar.games.crisis.box import CrisisRules
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.position import Play, Theatre
from sinaiwar.games.crisis.state import Piece, Task
from tests.games.dice import LoadedDice

PHASES = {
    "movement": ("open", "Movement"),
    "strike": ("strike", "Strike"),
    "bombardment": ("bombard", "Bombardment"),
    "combat": ("engage", "Ground Combat"),
    "withheld": ("withheld", "Withheld Reserves"),
    "exploitation": ("exploit", "Exploitation"),
    "exploitation_combat": ("engage", "Exploitation"),
}


@cache
def _published(name):
    return games.open_scenario(games.find_scenario(f"crisis/{name}"))


class Bench:
    """The real map with nothing on it, unless `keep` leaves the scenario's set-up.

    No scenario's special rules apply and no aircraft are ready, unless `keep` or `air` says so.
    Turn 3 is the day of 7 October.
    """

    def __init__(
        self, scenario="campaign-historical", *, turn=None, keep=False, air=False, options=()
    ):
        published = _published(scenario)
        theatre = published.theatre
        if not keep:
            plain = msgspec.structs.replace(theatre.scenario, special=[])
            theatre = Theatre(theatre.components, plain, theatre.land, published.source)
        self.rules = CrisisRules(published.game, published.source, theatre)
        state = self.state = self.rules.start(options)
        if not keep:
            state.pieces, state.bridges, state.bridgeheads = {}, {}, {}
            state.passed, state.holders = {}, {}
        if not (keep or air):
            state.air = {}
        state.turn = turn or (state.turn if keep else 3)
        self.clerk, self.dice, self.game = Clerk(), LoadedDice(0), None

    @property
    def position(self):
        """A fresh one, so a test may change the state as it likes before play starts."""
        return Play(self.rules.theatre, self.state, self.clerk)

    def unit(self, name, hex=None, steps=None, **fields):
        """A counter by id, or the next breakdown counter of a kind. With no hex, give `place`."""
        roster = self.rules.theatre.components.roster
        spares = (id for id in roster.spares.get(name, ()) if id not in self.state.pieces)
        unit = roster.units[next(spares, name)]
        steps = roster.kinds[unit.kind].steps if steps is None else steps
        piece = Piece(unit.id, unit.side, **{"place": "map", "steps": steps, "hex": hex, **fields})
        self.state.pieces[unit.id] = piece
        return piece

    def stack(self, hex, *names):
        return [self.unit(name, hex) for name in names]

    def bridge(self, name, west, east):
        equipment = self.unit(name, place="built")
        return bridges.span(self.position, equipment, west, east)

    def roll(self, *faces):
        """Load the next dice, one face each; `*two_dice(7)` gives a total."""
        self.dice.script.extend(faces)

    def run(self, *tasks):
        """Start play at these tasks of the sequence. A last question then holds the game open."""
        self.state.agenda = [*tasks, Task("build", "arab", "End")]
        self.rules._play = None  # the test may have changed the state since the last run
        runner = Runner(self.rules, self.state, self.dice, self.clerk)
        runner.run()
        self.game = Game(runner, Account(), [])
        return self

    def play(self, side, *phases):
        """Start play at some phases of a side's player-turn: those of `PHASES`, or `end`."""
        self.state.phasing, enemy, tasks = side, {"arab": "israeli", "israeli": "arab"}[side], []
        for phase in phases:
            if phase == "end":
                tasks += [Task(name, side, "End") for name in ("works", "build", "close")]
            else:
                name, word = PHASES[phase]
                tasks.append(Task(name, enemy if phase == "withheld" else side, word))
        return self.run(*tasks)

    @property
    def decision(self):
        return self.game.decision

    def offered(self, verb, piece=None, hex=None, word=None):
        """The options with this verb, and with whichever of the rest are given."""
        return [
            option
            for option in self.decision.options
            if option.verb == verb
            and (piece is None or option.piece == piece.id)
            and hex in (None, option.hex)
            and word in (None, option.word)
        ]

    def hexes(self, verb, piece=None):
        return {option.hex for option in self.offered(verb, piece)}

    def do(self, verb, piece=None, hex=None, word=None):
        """Take the first such option."""
        options = self.offered(verb, piece, hex, word)
        verbs = sorted({option.verb for option in self.decision.options})
        assert options, f"'{self.decision.prompt}' offers no such {verb}; it has {verbs}"
        self.game.choose(options[0])

    def lead(self, *pieces):
        """Pick up a stack, so that `hexes("move")` gives its next steps."""
        self.do("lead", pieces[0])
        for piece in pieces[1:]:
            self.do("with", piece)

    def move(self, pieces, *hexes):
        """Move one piece, or a list of them, through these hexes, and stop."""
        self.lead(*(pieces if isinstance(pieces, list) else [pieces]))
        for hex in hexes:
            self.do("move", hex=hex)
        if self.decision.topic == "moving":
            self.do("done")

    def reach(self, *pieces):
        """The cost of each hex in which they could end a move together."""
        found = self.guide().reach_together([piece.id for piece in pieces])
        return {hex: int(cost) for hex, cost in found.costs.items()} if found else {}

    def until(self, *topics):
        """Take the suggested answers until a decision on one of these topics comes up."""
        for _ in range(200):
            if self.decision.topic in topics:
                return
            self.game.choose(self.decision.default or self.decision.options[0])
        raise AssertionError(f"no decision on {topics} came up")

    def guide(self, viewer="all"):
        return self.rules.guide(self.game.known_to(viewer))

    @property
    def log(self):
        return [str(entry) for entry in self.clerk.entries]
