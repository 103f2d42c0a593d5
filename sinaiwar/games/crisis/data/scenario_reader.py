"""Reads a scenario, checks every name and hex in it, and gives each its one proper spelling."""

from collections.abc import Collection

from msgspec import Struct

from sinaiwar.content.errors import suggestion
from sinaiwar.content.folders import SCENARIOS
from sinaiwar.content.names import proper_name
from sinaiwar.content.proof import apart
from sinaiwar.content.reader import Document, Key, read
from sinaiwar.engine.rule_options import chosen
from sinaiwar.games.crisis.data.components import Components
from sinaiwar.games.crisis.data.roster import MOST_BRIGADES, MOST_UNITS, Kind
from sinaiwar.games.crisis.data.scenario import Arrival, Scenario, SetUp, Special
from sinaiwar.games.crisis.data.schedule_reader import ScheduleChecker
from sinaiwar.games.crisis.ground import Land
from sinaiwar.games.crisis.options import LATER_STARTS, options_for
from sinaiwar.hexes import Hex

OWN = "own"
"""The name of a scenario's own set-up."""


class Opening(Struct, frozen=True):
    """A set-up, and the special rules that go with it."""

    set_up: SetUp
    special: list[Special]
    lessons: list[str]


def may_carry(carrier: Kind, load: Kind) -> bool:
    if load.arm == "bridging":
        return carrier.arm == "tank"
    return carrier.arm == "transport" and load.move == "leg" and load.arm != "garrison"


def borrowed(document: Document, name: str, *path: Key) -> Document:
    files = {file.stem: file for file in (SCENARIOS / "crisis").glob("*.yaml")}
    lender = read(files[name]) if name in files else None
    if lender is None or lender.key("set_up") not in lender.data:
        cause = f"no shipped scenario '{name}' has a set-up{suggestion(name, files)}"
        raise document.error(cause, *path)
    return lender


def read_outline(document: Document) -> Scenario:
    """The scenario, with a borrowed set-up in place but nothing checked against the components."""
    scenario = document.convert(Scenario)
    scenario.scenario = scenario.scenario.strip().lower()
    scenario.set_up_of = scenario.set_up_of.strip().lower()
    if (scenario.set_up is None) != bool(scenario.set_up_of):
        raise document.error("a scenario needs either 'set_up' or 'set_up_of'", "scenario")
    if scenario.set_up_of:
        lender = borrowed(document, scenario.set_up_of, "set_up_of").convert(Scenario)
        scenario.set_up, scenario.lessons = lender.set_up, scenario.lessons or lender.lessons
        scenario.special = [*scenario.special, *lender.special]
    assert scenario.set_up
    with apart(document):
        if scenario.last_turn < scenario.set_up.turn:
            raise document.error("'last_turn' comes before the turn of the set-up", "last_turn")
    with apart(document):
        if scenario.victory.marginal < scenario.victory.draw:
            raise document.error("'marginal' must be at least 'draw'", "victory")
    for index, start in enumerate(scenario.later_starts):
        start.set_up_of = start.set_up_of.strip().lower()
        if start.set_up_of not in LATER_STARTS:
            cause = f"a later start is one of {', '.join(LATER_STARTS)}, not '{start.set_up_of}'"
            raise document.error(cause, "later_starts", index)
    return scenario


def read_scenario(document: Document, components: Components) -> tuple[Scenario, Land]:
    scenario = read_outline(document)
    names = _Checker(document, components)
    scenario.area = names.runs(scenario.area, "area")
    land = Land(components.map, components.charts["terrain"], scenario.area)
    for side, hexes in scenario.supply_sources.items():
        scenario.supply_sources[side] = names.runs(hexes, "supply_sources", side)
    for index, special in enumerate(scenario.special):
        with apart(document):
            special.hexes = names.runs(special.hexes, "special", index, "hexes")
            if special.rule == "steps_across" and not special.count:
                raise document.error("this rule needs a 'count' of at least 1", "special", index)
    for side, hexes in scenario.supply_sources.items():
        with apart(document):
            if outside := [hex for hex in hexes if hex not in land.grid]:
                raise document.error(f"{outside[0]} is not a hex in play", "supply_sources", side)
    with apart(document):
        scenario.focus = names.runs(scenario.focus, "focus")
        if outside := [hex for hex in scenario.focus if hex not in land.grid]:
            raise document.error(f"{outside[0]} is not a hex in play", "focus")
    with apart(document):
        scenario.fixed = [names.unit(id, "fixed", i) for i, id in enumerate(scenario.fixed)]
    assert scenario.set_up
    names.set_up(scenario.set_up, land)
    names.arrivals(scenario.arrivals, land)
    try:
        scenario.options = chosen(options_for(scenario), scenario.options)
    except ValueError as error:
        raise document.error(str(error), "options") from None
    return scenario, land


def read_later_start(document: Document, name: str, components: Components, land: Land) -> Opening:
    lender = borrowed(document, name, "later_starts")
    set_up = lender.convert(SetUp, "set_up")
    _Checker(lender, components).set_up(set_up, land)
    return Opening(set_up, [], [])


class _Checker(Struct):
    document: Document
    components: Components
    used: set[str] = set()

    def name(self, text: str, known: Collection[str], what: str, *path: Key) -> str:
        return proper_name(self.document, text, known, what, *path)

    def kind(self, entry: str) -> Kind:
        roster = self.components.roster
        return roster.kinds[roster.units[entry.partition("/")[0]].kind]

    def unit(self, text: str, *path: Key) -> str:
        return self.name(text, self.components.roster.units, "unit", *path)

    def runs(self, texts: list[str], *path: Key) -> list[Hex]:
        hexes = []
        for index, text in enumerate(texts):
            if (run := self.components.map.find_run(text)) is None:
                cause = f"'{text}' is not a hex or run of hexes of the map"
                raise self.document.error(cause, *path, index)
            hexes += run
        return hexes

    def hex(self, text: str, land: Land, *path: Key, dry: bool = True) -> Hex:
        hex = self.components.map.find(text)
        if hex is None or hex not in land.grid:
            cause = (
                f"{hex} is outside the playing area" if hex else f"'{text}' is not a hex in play"
            )
            raise self.document.error(cause, *path)
        if dry and hex in land.water:
            raise self.document.error(f"{hex} is under water", *path)
        return hex

    def take(self, text: str, *path: Key) -> str:
        """A unit, or the next breakdown counter of a kind. Each may be set up only once."""
        roster = self.components.roster
        spares = roster.spares.get(text.strip().lower())
        id = next((id for id in spares or () if id not in self.used), None)
        if spares is not None and id is None:
            raise self.document.error(f"there are only {len(spares)} counters of {text}", *path)
        id = id or self.unit(text, *path)
        if id in self.used:
            raise self.document.error(f"'{id}' is set up twice", *path)
        self.used.add(id)
        return id

    def reduced(self, text: str, *path: Key) -> str:
        """As `take`, and always with its steps after a slash."""
        name, slash, steps = text.partition("/")
        roster, id = self.components.roster, self.take(name, *path)
        most = roster.kinds[roster.units[id].kind].steps
        if slash and steps.strip() not in map(str, range(1, most + 1)):
            raise self.document.error(f"'{text}': {id} has from 1 to {most} steps", *path)
        return f"{id}/{steps.strip() or most}"

    def set_up(self, set_up: SetUp, land: Land) -> None:
        self._units(set_up, land)
        self._canal(set_up, land)
        self._loads(set_up)
        with apart(self.document):
            self._off_map(set_up)
        with apart(self.document):
            self._air(set_up, land)
        for side, runs in set_up.ground_held.items():
            set_up.ground_held[side] = self.runs(runs, "set_up", "ground_held", side)
        with apart(self.document):
            north, south = set_up.boundaries or (1, 1)
            if not 1 <= north <= south <= land.last_row:
                cause = "'boundaries' are two rows of the map, the northern one first"
                raise self.document.error(cause, "set_up", "boundaries")

    def arrivals(self, arrivals: list[Arrival], land: Land) -> None:
        roster = self.components.roster
        checker = ScheduleChecker(self.document, roster, land.map)
        for index, arrival in enumerate(arrivals):
            path = ("arrivals", index)
            with apart(self.document):
                checker.arrival(arrival, *path)
                if twice := self.used.intersection(arrival.units):
                    raise self.document.error(f"'{min(twice)}' is set up and also arrives", *path)
                in_play = land.entries(roster.units[arrival.units[0]].side).keys()
                enters = arrival.how == "entry" and not arrival.joins
                if enters and in_play.isdisjoint(arrival.entries or in_play):
                    cause = "they have no Entry Hex in the playing area"
                    raise self.document.error(cause, *path, "entries")

    def _units(self, set_up: SetUp, land: Land) -> None:
        stacks: dict[Hex, list[str]] = {}
        for text, ids in set_up.units.items():
            path = ("set_up", "units", text)
            with apart(self.document):
                stack = stacks.setdefault(hex := self.hex(text, land, *path), [])
                stack += [self.reduced(id, *path, index) for index, id in enumerate(ids)]
                for entry in stack:
                    if not land.admits(self.kind(entry).move, hex):
                        cause = f"{entry.partition('/')[0]} cannot stand in the {land.terrain[hex]}"
                        raise self.document.error(f"{cause} of {hex}", *path)
                self._check_stack(stack, *path)
        forts = {site.name: site.hex for site in land.map.sites("strongpoint")}
        for index, name in enumerate(set_up.garrisons):
            where = ("set_up", "garrisons", index)
            with apart(self.document):
                entry = self.reduced(self.name(name, forts, "strongpoint", *where), *where)
                stack = stacks.setdefault(
                    self.hex(forts[entry.partition("/")[0]], land, *where), []
                )
                stack.append(entry)
                self._check_stack(stack, *where)
        for index, bridge in enumerate(set_up.bridges):
            where = ("set_up", "bridges", index)
            with apart(self.document):
                bridge.hex, bridge.across = (
                    self.hex(h, land, *where) for h in (bridge.hex, bridge.across)
                )
                if bridge.engineer:
                    stack = stacks.setdefault(bridge.hex, [])
                    stack.append(self.reduced(bridge.engineer, *where))
                    if self.kind(stack[-1]).arm != "engineer":
                        raise self.document.error(f"'{bridge.engineer}' is not an engineer", *where)
                    self._check_stack(stack, *where)
        set_up.units = stacks

    def _check_stack(self, stack: list[str], *path: Key) -> None:
        roster = self.components.roster
        sides = {roster.units[entry.partition("/")[0]].side for entry in stack}
        if len(sides) > 1:
            raise self.document.error("units of both sides are in one hex", *path)
        units = [kind for kind in map(self.kind, stack) if kind.arm not in ("hq", "commander")]
        most = MOST_UNITS[sides.pop()] if sides else 0
        if len(units) > most:
            cause = f"a hex holds at most {most} units, besides HQs and Commanders"
            raise self.document.error(cause, *path)
        if sum(kind.size == "brigade" for kind in units) > MOST_BRIGADES:
            raise self.document.error(f"a hex holds at most {MOST_BRIGADES} brigades", *path)

    def _loads(self, set_up: SetUp) -> None:
        hexes = {e.partition("/")[0]: hex for hex, stack in set_up.units.items() for e in stack}
        written, set_up.carried = set_up.carried, {}
        for text, by in written.items():
            path = ("set_up", "carried", text)
            with apart(self.document):
                load, carrier = self.unit(text, *path), self.unit(by, *path)
                if load not in hexes or hexes[load] != hexes.get(carrier):
                    raise self.document.error(f"{load} and {carrier} must be in one hex", *path)
                if not may_carry(self.kind(carrier), self.kind(load)):
                    raise self.document.error(f"{carrier} cannot carry or tow {load}", *path)
                set_up.carried[load] = carrier

    def _canal(self, set_up: SetUp, land: Land) -> None:
        roster, spans = self.components.roster, set()
        for index, bridge in enumerate(set_up.bridges):
            path = ("set_up", "bridges", index)
            with apart(self.document):
                bridge.unit = self.take(bridge.unit, *path)
                if not roster.kinds[roster.units[bridge.unit].kind].bridge:
                    raise self.document.error(f"'{bridge.unit}' is not bridge equipment", *path)
                span = frozenset((bridge.hex, bridge.across))
                if land.barrier(bridge.hex, bridge.across) != "suez" or span in spans:
                    cause = f"{bridge.hex} and {bridge.across} share no free side of the Suez Canal"
                    raise self.document.error(cause, *path)
                spans.add(span)
        heads = {}
        for text, towards in set_up.bridgeheads.items():
            where = ("set_up", "bridgeheads", text)
            with apart(self.document):
                hex = self.hex(text, land, *where)
                heads_to = self.hex(towards, land, *where, dry=False)
                if not (land.barrier(hex, heads_to) and set_up.units.get(hex)):
                    cause = "a Bridgehead needs a unit in it, and the Canal or a lake behind it"
                    raise self.document.error(cause, *where)
                heads[hex] = heads_to
        set_up.bridgeheads = heads

    def _off_map(self, set_up: SetUp) -> None:
        boxes = [box.box for box in self.components.schedule.ghq]
        set_up.air_transport = [
            self.reduced(id, "set_up", "air_transport", index)
            for index, id in enumerate(set_up.air_transport)
        ]
        for index, entry in enumerate(set_up.air_transport):
            if not {"parachute", "airmobile", "commando"}.intersection(self.kind(entry).traits):
                cause = f"{entry.partition('/')[0]} is not a parachute, airmobile or commando unit"
                raise self.document.error(cause, "set_up", "air_transport", index)
        set_up.eliminated = [
            self.take(id, "set_up", "eliminated", index)
            for index, id in enumerate(set_up.eliminated)
        ]
        set_up.broken_down = [
            self.reduced(id, "set_up", "broken_down", index)
            for index, id in enumerate(set_up.broken_down)
        ]
        for index, entry in enumerate(set_up.broken_down):
            id, roster = entry.partition("/")[0], self.components.roster
            if roster.units[id].kind not in roster.breakdowns:
                raise self.document.error(f"{id} cannot break down", "set_up", "broken_down", index)
        set_up.absent = [
            self.take(id, "set_up", "absent", index) for index, id in enumerate(set_up.absent)
        ]
        set_up.released = [
            self.name(box, boxes, "GHQ box", "set_up", "released", index)
            for index, box in enumerate(set_up.released)
        ]
        if set_up.magen_commands:
            set_up.magen_commands = self.unit(set_up.magen_commands, "set_up", "magen_commands")
            unit = self.components.roster.units[set_up.magen_commands]
            if unit.side != "israeli" or self.kind(unit.id).level != "division":
                cause = f"'{unit.id}' is not an Israeli division HQ"
                raise self.document.error(cause, "set_up", "magen_commands")

    def _air(self, set_up: SetUp, land: Land) -> None:
        roster, chart = self.components.roster, self.components.charts["air-defence"]
        types, air = roster.air_units, {}
        for text, steps in set_up.air.items():
            id = self.name(text, types, "air unit", "set_up", "air", text)
            if steps > roster.aircraft[types[id]].steps:
                raise self.document.error(f"{id} has fewer steps than that", "set_up", "air", text)
            air[id] = steps
        rows, tracks = {row.label: row.id for row in chart.table.rows}, {}
        for text, track in set_up.tracks.items():
            zone = self.name(text, rows, "zone", "set_up", "tracks", text)
            for column, value in (("radar", track.radar), ("sam", track.sam)):
                if (value or 0) > (most := chart.number(rows[zone], column)):
                    cause = f"the {column} track of {zone} ends at {most}"
                    raise self.document.error(cause, "set_up", "tracks", text)
            tracks[zone] = track
        set_up.air, set_up.tracks = air, tracks
        set_up.destroyed_sites = self.runs(set_up.destroyed_sites, "set_up", "destroyed_sites")
        for index, hex in enumerate(set_up.destroyed_sites):
            if hex not in land.sites("sam_site"):
                cause = f"{hex} has no SAM site"
                raise self.document.error(cause, "set_up", "destroyed_sites", index)
