"""A bench for rule tests: set out a few units, load the dice, and play through real decisions."""

from datetime import date
from functools import cache

import msgspec

from sinaiwar import games
from sinaiwar.content.maps import Area, HexMap, Hexsides, Line
from sinaiwar.engine.dice import Dice
from sinaiwar.engine.game import Account, Game
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.runner import Runner
from sinaiwar.games.valley.activation.phases import takes_part
from sinaiwar.games.valley.basics.command import arty_points, in_command
from sinaiwar.games.valley.basics.supply import establish_routes
from sinaiwar.games.valley.box import ValleyRules
from sinaiwar.games.valley.data.components import Components, shipped
from sinaiwar.games.valley.data.roster import Unit, Values
from sinaiwar.games.valley.position import Play, Theatre
from sinaiwar.games.valley.state import Activation, Effort, Formation, Piece, Task

_BORDERS = ("purple_line_edge", "suez_canal", "harbour", "lake_channel")


class LoadedDice(Dice):
    """Shows the faces that it was given, and fails a test that rolls more."""

    script: list[int] = []

    def throw(self, request):
        assert len(self.script) >= request.dice, f"an unexpected roll of {request.dice} dice"
        return tuple(self.script.pop(0) for _ in range(request.dice))


def two_dice(total):
    return total // 2, total - total // 2


@cache
def _published(name):
    return games.open_scenario(games.find_scenario(f"valley/{name}"))


def _plain_map(real, terrain, hexsides, roads):
    """The same grid, boundaries and entry hexes, but only the features given."""
    features = msgspec.structs.replace(
        real.features,
        terrain=[Area(kind, "", "printed", hexes) for kind, hexes in terrain.items()],
        hexsides=[group for group in real.features.hexsides if group.kind in _BORDERS]
        + [Hexsides(kind, "", "printed", sides) for kind, sides in hexsides.items()],
        roads=[Line(kind, "", "printed", path) for kind, path in roads],
        sites=[site for site in real.features.sites if site.kind != "victory"],
    )
    by_hex = {}
    for kind, hexes in terrain.items():
        for hex in hexes:
            by_hex[hex] = (*by_hex.get(hex, ()), kind)
    return HexMap(features, real.grid, f"plain-{real.id}", by_hex)


class Bench:
    """An empty table, unless `keep` leaves the scenario's set-up on it.

    With `plain`, the map is all open ground but for `terrain` ({kind: hexes}), `hexsides`
    ({kind: ["a|b"]}) and `roads` ([(kind, path)]). A Formation with no unit is destroyed as
    soon as play starts, as the rules say.
    """

    def __init__(
        self, scenario="duel-for-the-golan", *, day=None, keep=False, plain=False,
        terrain=None, hexsides=None, roads=(), options=(),
    ):  # fmt: skip
        published, stock = _published(scenario), shipped()
        roster = msgspec.structs.replace(stock.roster, units=dict(stock.roster.units))
        maps = dict(published.maps)
        front = min(maps)
        if plain:
            maps[front] = _plain_map(maps[front], terrain or {}, hexsides or {}, roads)
        components = Components(stock.own)
        components.roster, components.charts, components.map = roster, stock.charts, maps.get
        theatre = Theatre(components, published.theatre.scenario)
        if not plain:
            theatre.lands = published.theatre.lands
        self.rules = ValleyRules(published.game, published.source, theatre)
        state = published.start(options)
        if not keep:
            state.pieces, state.formations = {}, {}
            state.arrivals_made = list(range(len(theatre.scenario.arrivals)))
        if plain:
            state.fronts[front].control = {}
        if day:
            state.day = date(1973, 10, day)
            state.turn = (state.day - theatre.scenario.first_day).days + 1
        self.state, self.clerk, self.dice = state, Clerk(), LoadedDice(0)
        self.position = Play(theatre, state, self.clerk)
        self.game = None

    def formation(self, id, hq, trains=None, **fields):
        """With no `trains` hex, its Combat Trains are off the map."""
        printed = self.position.roster.formations[id]
        side, front = printed.side, printed.front
        formation = self.state.formations[id] = Formation(id, side, front, "unused")
        for role, hex in (("hq", hq), ("trains", trains)):
            place = "map" if hex else "cut_off"
            self._add(Piece(f"{id}/{role}", side, front, place, 1, id, hex), {})
        for name, value in fields.items():
            setattr(formation, name, value)
        return formation

    def unit(self, id, hex=None, **fields):
        """A real counter, by the start of its id (`il-36/77-7`). Deployed, or else in Support."""
        units = self.position.roster.units
        found = [unit for key, unit in units.items() if key == id or key.startswith(f"{id}-")]
        (unit,) = found
        face = next(face for face in ("deployed", "move", "support") if face in unit.faces)
        piece = Piece(unit.id, unit.side, unit.front, "map", unit.steps, unit.formation, hex, face)
        if hex is None and "support" in unit.faces:
            piece.place = piece.face = "support"
        return self._add(piece, fields)

    def invent(self, formation, name, hex=None, *, steps=3, traits=(), kind="armor", **faces):
        """A counter from another game: `deployed=dict(av=4, av_type="red", ar=3, ...)`."""
        printed = self.position.roster.formations[formation]
        id = f"{formation}/{name}"
        sides = {face: Values(**values) for face, values in faces.items()}
        self.position.roster.units[id] = Unit(
            id, name, printed.side, printed.nation, printed.front, formation, kind, "combat",
            steps, frozenset(traits), sides, "printed",
        )  # fmt: skip
        return self.unit(id, hex)

    def _add(self, piece, fields):
        self.state.pieces = {**self.state.pieces, piece.id: piece}
        for name, value in fields.items():
            setattr(piece, name, value)
        return piece

    def roll(self, *faces):
        """Load the next dice, one face each; `*two_dice(7)` gives a total."""
        self.dice.script.extend(faces)

    def throw(self, total):
        self.roll(*two_dice(total))

    def run(self, *tasks):
        """Start play at these tasks of the sequence. A last question then holds the game open."""
        self.state.agenda = [*tasks, Task("review", front=next(iter(self.state.fronts)))]
        establish_routes(self.position)
        runner = Runner(self.rules, self.state, self.dice, self.clerk)
        runner.run()
        self.game = Game(runner, Account(), [])
        return self

    def activate(self, id, kind="initial", stage="preparation"):
        """Start play at a stage of this Formation's Activation."""
        formation = self.state.formations[id]
        formation.status = "used"
        if self.state.activation is None:
            self.state.activation = Activation(id, kind, stage)
        return self.run(Task("activations", front=formation.front))

    def activities(self, id, *, snafu="full", objectives=(), kind="initial", arty=None):
        """Start play in the Activities, with an OBJ on each of `objectives`."""
        position, formation = self.position, self.state.formations[id]
        markers = {hex: list(objectives).count(hex) for hex in objectives}
        arty = arty_points(position, formation) if arty is None else arty
        self.state.activation = Activation(id, kind, "activities", snafu, 0, markers, arty)
        for piece in position.members(formation):
            if takes_part(position, piece):
                hexes = [piece.hex] if piece.hex else piece.entries
                near = any(in_command(position, piece, hex) for hex in hexes)
                piece.effort = Effort(out_of_command=not near and position.role(piece) != "trains")
        return self.activate(id)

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

    def move(self, piece, *hexes):
        for hex in hexes:
            self.do("move", piece, hex)

    def accept(self, *topics):
        """Take the first option for as long as the question is on one of these topics."""
        while self.decision.topic in topics:
            self.game.choose(self.decision.options[0])

    def engage(self, firer, hex, total):
        self.throw(total)
        self.do("engage", firer, hex)
        self.accept("engagement_target")

    def attack(self, attacker, hex, total, *, verb="attack", assist=None, suppress=None):
        """Against the suggested defender. `suppress` is `1+0` for guns, `0+1` for air."""
        self.throw(total)
        self.do(verb, attacker, hex)
        self.accept("defender")
        if self.decision.topic == "assist":
            self.do("assist" if assist else "alone", assist)
        if self.decision.topic == "attack_barrage":
            self.do("suppress" if suppress else "no_barrage", word=suppress)

    def modifiers(self):
        """Those of the last roll of two dice, summed by rule."""
        entry = next(entry for entry in reversed(self.clerk.entries) if len(entry.dice) == 2)
        sums = {}
        for modifier in entry.modifiers:
            sums[modifier.rule] = sums.get(modifier.rule, 0) + modifier.value
        return sums

    def last_drm(self):
        """The sum of the modifiers of the last roll to have any."""
        entry = next(entry for entry in reversed(self.clerk.entries) if entry.modifiers)
        return sum(modifier.value for modifier in entry.modifiers)

    def _grid(self, hex):
        return self.position.grid(self.position.front_of(hex))

    def distance(self, a, b):
        return self._grid(a).distance(a, b)

    def around(self, hex, radius=1):
        """The hexes at just this distance."""
        return set(self._grid(hex).ring(hex, radius))

    def within(self, hex, radius):
        return set(self._grid(hex).within(hex, radius))

    def guide(self, viewer="all"):
        return self.rules.guide(self.game.known_to(viewer))

    @property
    def log(self):
        return [str(entry) for entry in self.clerk.entries]
