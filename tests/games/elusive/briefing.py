"""A bench that starts from a shipped scenario, and goes through its planning."""

from contextlib import suppress
from functools import cache

from msgspec.structs import replace

from sinaiwar import games
from sinaiwar.engine.dice import Dice
from sinaiwar.engine.game import Account, Game
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.runner import Runner
from sinaiwar.games.elusive.box import ElusiveRules
from sinaiwar.games.elusive.position import Theatre
from sinaiwar.games.elusive.victory import score
from tests.games.elusive.bench import Bench


@cache
def published(name):
    return games.open_scenario(games.find_scenario(f"elusive/{name}"))


def force(name, side, **changes):
    return replace(published(name).theatre.scenario.force(side), **changes)


class PartlyLoadedDice(Dice):
    """Ten-sided dice show the faces that were given, while those last."""

    script: list[int] = []

    def throw(self, request):
        if request.sides == 10 and len(self.script) >= request.dice:
            return tuple(self.script.pop(0) for _ in range(request.dice))
        return super().throw(request)


class Briefing(Bench):
    """`changes` are fields of the scenario, and `rolls` the first dice."""

    def __init__(self, name, *options, seed=1, rolls=(), **changes):
        rules = published(name)
        theatre = Theatre(rules.theatre.components, replace(rules.theatre.scenario, **changes))
        self.rules = ElusiveRules(rules.game, rules.source, theatre)
        self.state, self.clerk = self.rules.start(options), Clerk()
        self.dice = PartlyLoadedDice(seed)
        self.roll(*rolls)
        self.resume()

    def resume(self):
        """Ask afresh, after the state has been changed by hand."""
        runner = Runner(self.rules, self.state, self.dice, self.clerk)
        runner.run()
        self.game = Game(runner, Account(), [])
        return self

    def until(self, topic, side=None):
        """Take the first option of every other decision."""
        while self.decision.topic != topic or side not in (None, self.decision.side):
            self.game.choose(self.decision.options[0])
        return self

    def accept(self):
        self.game.choose(self.decision.options[0])
        return self

    def end_the_raid(self):
        """From the Radar Phase, without flying it."""
        names = [step.name for step in self.state.agenda]
        del self.state.agenda[: names.index("turn")]
        self.state.agenda[0] = replace(self.state.agenda[0], name="wind_up")
        return self.resume()

    def lift(self, id):
        self.game.choose(next(o for o in self.offered("lift") if o.piece == id))

    def hexes_for(self, id):
        """Where the plan lets it go. The plan is left as it was."""
        self.lift(id)
        hexes = {option.hex for option in self.offered("lay")}
        self.resume()
        return hexes

    def move(self, id, hex):
        self.lift(id)
        self.do("lay", hex=hex)

    def flights(self, side, **fields):
        """The real ones whose sheets have these fields."""
        wanted = {"dummy": False} | fields
        return [
            flight
            for flight in self.position.flights(side)
            if all(getattr(flight.sheet, name) == value for name, value in wanted.items())
        ]

    def sites(self, kind, side="arab", **fields):
        sites = self.position.sites(side, kind)
        return [s for s in sites if all(getattr(s, k) == v for k, v in fields.items())]

    def aimed_at(self, side="israeli", raid=0):
        return [self.state.targets[id] for id in self.state.commands[side].raids[raid].targets]

    def points(self, side):
        return sum(line.points for line in score.account(self.position) if line.side == side)

    def sees(self, side):
        return self.game.known_to(side)

    @property
    def may_finish(self):
        return bool(self.offered("done"))

    def resolve(self, rule):
        """Run a coroutine of the rules that rolls dice and asks nothing."""
        with suppress(StopIteration):
            request = rule.send(None)
            while True:
                request = rule.send(self.dice.throw(request))
