"""A bench for rule tests: set out a few flights, load the dice, and play through real decisions."""

from datetime import date
from functools import cache

from msgspec.structs import replace

from sinaiwar import games
from sinaiwar.engine.game import Account, Game
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.runner import Runner
from sinaiwar.games.elusive.box import ElusiveRules
from sinaiwar.games.elusive.data.scenario import Force
from sinaiwar.games.elusive.geometry import MEDIUM
from sinaiwar.games.elusive.planning import loadout
from sinaiwar.games.elusive.position import Play, Theatre
from sinaiwar.games.elusive.state import (
    SOUND,
    Flight,
    Raid,
    Sheet,
    Site,
    State,
    Step,
    Target,
    Waypoint,
)
from tests.games.dice import LoadedDice


@cache
def _published():
    return games.open_scenario(games.find_scenario("elusive/bridges"))


class Bench:
    """The real map with nothing on it, on turn 2 of a clear day in October 1973.

    `changes` are fields of the scenario. Nothing is rolled for but what a test brings about.
    """

    def __init__(self, *, options=(), **changes):
        published = _published()
        raids = published.theatre.scenario.israeli.raids
        plain = {"date": date(1973, 10, 17), "options": [], "handicap": 0}
        plain |= {side: Force(gci=9, raids=raids) for side in ("israeli", "arab")}
        scenario = replace(published.theatre.scenario, **plain | changes)
        theatre = Theatre(published.theatre.components, scenario)
        self.rules = ElusiveRules(published.game, published.source, theatre)
        self.state = State(list(options), turn=2)
        for command in self.state.commands.values():
            command.unveiled = ["ground", "air"]
        self.clerk, self.dice, self.game = Clerk(), LoadedDice(0), None

    @property
    def position(self):
        return Play(self.rules.theatre, self.state, self.clerk)

    def flight(self, type, spot, heading=90, band=MEDIUM, *, size=4, load=(), **fields):
        """Tasked CAP, with Aggression 0 and its best weapons. `fields` are of it or its sheet."""
        card, number = self.position.cards.aircraft[type], len(self.state.flights) + 1
        sheet = Sheet(type, "cap", [SOUND] * size, aggression=0)
        sheet.name = "Arava" if card.side == "israeli" else "Asad"
        flight = Flight(f"{card.side}-{number}", card.side, "air", sheet, spot, heading, band)
        sheet.weapons = loadout.weapon_sets(self.position, card)[0]
        for name, value in fields.items():
            setattr(sheet if name in Sheet.__struct_fields__ else flight, name, value)
        if load:
            loadout.load(self.position, flight, load)
        self.state.flights[flight.id] = flight
        return flight

    def site(self, kind, hex, side="arab", **fields):
        """Located and switched on, unless `fields` say otherwise. A SAM's kind is its type."""
        system = self.position.cards.sams.get(kind)
        usual = {"type": kind, "shots": system.shots} if system else {}
        id = f"{side}-0-{chr(65 + len(self.state.sites))}"
        fields = {"shown": "located", "on": True} | usual | fields
        site = self.state.sites[id] = Site(id, side, "sam" if system else kind, hex, **fields)
        return site

    def raid(self, hex, *path, side="israeli", kind="structure", band=MEDIUM, **fields):
        """A raid on one target, whose flights are given `raid=0`. The path is ingress to egress."""
        target = Target(f"{side}-{hex}", side, "The target", hex, kind, **fields)
        points = [Waypoint(each, band, "target" if each == hex else "turn") for each in path]
        if points:
            points[0].kind, points[-1].kind = "ingress", "egress"
        self.state.targets[target.id] = target
        self.state.commands[side].raids.append(Raid(0, targets=[target.id], path=points))
        return target

    def roll(self, *faces):
        """Load the next dice, open or secret, one face each; `*two_dice(7)` gives a total."""
        self.dice.script.extend(faces)

    def run(self, *steps):
        """Start play at these steps of `sequence`, each a name or (name, side).

        A last question, on the topic `admin`, then holds the game open.
        """
        steps = [Step(step) if isinstance(step, str) else Step(*step) for step in steps]
        self.state.agenda = [*steps, Step("admin", "israeli")]
        runner = Runner(self.rules, self.state, self.dice, self.clerk)
        runner.run()
        self.game = Game(runner, Account(), [])
        return self

    def fly(self, flight, speed, *then):
        """Start its move at a speed such as `c3` or `d5`, with its side free to move everything."""
        self.state.mover, self.state.chit, self.state.phase = flight.side, -1, "Movement"
        self.run("move", *then)
        self.do("speed", flight, word=speed)
        return self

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

    def do(self, verb, piece=None, hex=None, word=None):
        """Take the first such option."""
        options = self.offered(verb, piece, hex, word)
        verbs = sorted({option.verb for option in self.decision.options})
        assert options, f"'{self.decision.prompt}' offers no such {verb}; it has {verbs}"
        self.game.choose(options[0])

    def commit(self, verb, piece=None):
        """Make an Admin Phase choice, let it take effect, and come back to the same player."""
        side = self.decision.side
        self.do(verb, piece)
        self.run("unseal", ("admin", side))

    def steps(self, verbs):
        """Such as `ahead right right end`. A step is not taken if the one before drew fire."""
        for verb in verbs.split():
            self.do(verb)

    def guide(self, viewer="all"):
        return self.rules.guide(self.game.known_to(viewer))

    @property
    def log(self):
        return [str(entry) for entry in self.clerk.entries]
