"""Reads a scenario, and checks it against the cards and the map."""

from collections.abc import Sequence

from sinaiwar.content.charts import band
from sinaiwar.content.names import proper_name
from sinaiwar.content.proof import apart
from sinaiwar.content.reader import Document, Key
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive.data.components import Components
from sinaiwar.games.elusive.data.scenario import (
    BANDS,
    Campaign,
    Force,
    Group,
    Rolled,
    Scenario,
    Zone,
)
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES, may_fly
from sinaiwar.games.elusive.options import OPTIONS
from sinaiwar.hexes import Hex

DIE = range(1, 11)
MOST_COUNTERS = 40
LEAST_AREA = 12
"""Hexes each way. A jet needs some room to turn."""


def read_outline(document: Document) -> Scenario:
    scenario = document.convert(Scenario)
    scenario.scenario = scenario.scenario.strip().lower()
    if scenario.campaign and not scenario.campaign.days:
        raise document.error("a campaign needs at least one day", "campaign", "days")
    return scenario


def read_scenario(document: Document, components: Components) -> Scenario:
    scenario = read_outline(document)
    _Checker(document, components, scenario).check()
    return scenario


class _Checker:
    def __init__(self, document: Document, components: Components, scenario: Scenario) -> None:
        self.document, self.scenario, self.error = document, scenario, document.error
        self.cards, self.sky = components.cards, components.sky
        self.type_rolls = components.charts["type-rolls"]

    def check(self) -> None:
        scenario, ids = self.scenario, [option.id for option in OPTIONS]
        with apart(self.document):
            scenario.options = [
                proper_name(self.document, id, ids, "option", "options", i)
                for i, id in enumerate(scenario.options)
            ]
        with apart(self.document):
            self.area()
        with apart(self.document):
            if scenario.levels and list(scenario.levels) != sorted(scenario.levels):
                raise self.error("the levels must rise", "levels")
        for i, special in enumerate(scenario.special):
            with apart(self.document):
                special.hex = special.hex and self.hex(special.hex, "special", i, "hex")
                if special.rule in ("errand", "overrun") and not special.hex:
                    raise self.error(f"the rule '{special.rule}' needs a hex", "special", i)
        for side in SIDES:
            with apart(self.document):
                self.force(scenario.force(side), side)
        if scenario.campaign:
            self.campaign(scenario.campaign)

    def area(self) -> None:
        area = self.scenario.area = [self.hex(text, "area") for text in self.scenario.area]
        if len(area) not in (0, 2):
            raise self.error("a playing area is given by two opposite corners", "area")
        sky = self.sky.between(area)
        if min(map(len, sky.edges.values())) < LEAST_AREA:
            raise self.error(f"a playing area must be at least {LEAST_AREA} hexes each way", "area")
        self.sky = sky

    def campaign(self, campaign: Campaign) -> None:
        if not self.scenario.israeli.raids:
            raise self.error("a campaign needs the kinds of raid that the IAF may fly", "israeli")
        if self.scenario.arab.raids:
            raise self.error("only the IAF raids in a campaign (29.1)", "arab", "raids")
        if list(campaign.levels) != sorted(campaign.levels):
            raise self.error("the levels must rise", "campaign", "levels")
        if campaign.days != sorted(campaign.days):
            raise self.error("the days must be in order", "campaign", "days")

    def counter_mix(self, force: Force, side: str) -> None:
        raids = [sum(group.count for group in raid.flights) for raid in force.raids]
        at_once = max(raids, default=0) if self.scenario.campaign else sum(raids)
        counters = at_once + sum(group.count for group in force.flights) + force.dummies
        if counters > MOST_COUNTERS:
            cause = f"{counters} flights and dummies are more than the {MOST_COUNTERS} counters"
            raise self.error(cause, side)

    def hex(self, text: str, *path: Key) -> Hex:
        if (hex := self.sky.map.find(text)) is None:
            raise self.error(f"'{text}' is not a hex of the map", *path)
        if hex not in self.sky.grid:
            raise self.error(f"{hex} is outside the playing area", *path)
        return hex

    def zones(self, zones: Sequence[Zone], *path: Key) -> None:
        for i, zone in enumerate(zones):
            zone.near = [self.hex(text, *path, i, "near", j) for j, text in enumerate(zone.near)]
            if zone.beyond > zone.within:
                raise self.error("'beyond' may not be more than 'within'", *path, i)
            if zone.within and not (zone.near or zone.near_target):
                raise self.error("'within' needs 'near' or 'near_target'", *path, i)

    def force(self, force: Force, side: str) -> None:
        force.open = [self.hex(text, side, "open", i) for i, text in enumerate(force.open)]
        for i, hex in enumerate(force.open):
            with apart(self.document):
                field = self.sky.airfields.get(hex)
                if field is None or (field.opens and field.opens > self.scenario.date):
                    raise self.error(f"there is no airfield in {hex} at this date", side, "open", i)
        with apart(self.document):
            if not force.edges:
                raise self.error("at least one edge is needed", side, "edges")
        force.ewr_at = force.ewr_at and self.hex(force.ewr_at, side, "ewr_at")
        families = {card.family for card in self.cards.aircraft.values() if card.side == side}
        force.qualities = {
            proper_name(self.document, name, sorted(families), "family", side, "qualities"): level
            for name, level in force.qualities.items()
        }
        with apart(self.document):
            self.counter_mix(force, side)
        with apart(self.document):
            self.zones(force.aaa_zone, side, "aaa_zone")
        for i, group in enumerate(force.flights):
            with apart(self.document):
                self.group(group, side, side, "flights", i)
        for i, raid in enumerate(force.raids):
            with apart(self.document):
                if not raid.flights:
                    raise self.error("a raid needs flights", side, "raids", i, "flights")
                self.zones(raid.ingress, side, "raids", i, "ingress")
            for j, group in enumerate(raid.flights):
                with apart(self.document):
                    self.group(group, side, side, "raids", i, "flights", j)
            with apart(self.document):
                self.targets(raid.targets, side, "raids", i, "targets")
        if purchase := force.purchase:
            known = [id for id, c in self.cards.aircraft.items() if c.cost and c.side == side]
            purchase.types = [
                proper_name(self.document, id, known, "type for sale", side, "purchase", "types", i)
                for i, id in enumerate(purchase.types)
            ]
            with apart(self.document):
                if not (purchase.types and force.open):
                    raise self.error(
                        "MAPs need types to buy and an open airfield", side, "purchase"
                    )
        systems = [id for id, system in self.cards.sams.items() if system.side == side]
        for i, sam in enumerate(force.sams):
            with apart(self.document):
                sam.type = proper_name(
                    self.document, sam.type, systems, "SAM", side, "sams", i, "type"
                )
                self.zones(sam.zone, side, "sams", i, "zone")
                if not (system := self.cards.sams[sam.type]).serves(self.scenario.date):
                    cause = f"the {system.short} is not in service at this date"
                    raise self.error(cause, side, "sams", i, "type")
                if sam.located > sam.count:
                    raise self.error("more are located than there are", side, "sams", i, "located")
        for i, army in enumerate(force.army):
            with apart(self.document):
                self.zones(army.zone, side, "army", i, "zone")
                army.towards = army.towards and self.hex(army.towards, side, "army", i, "towards")
        for i, unit in enumerate(force.emplaced):
            unit.hex = self.hex(unit.hex, side, "emplaced", i, "hex")

    def group(self, group: Group, side: str, *path: Key) -> None:
        chart, aircraft = self.type_rolls, self.cards.aircraft
        columns = [column.id for column in chart.table.columns]
        group.type = proper_name(self.document, group.type, [*aircraft, *columns], "type", *path)
        rolled = group.type in columns
        types = {chart.cell(row.id, group.type) for row in chart.table.rows if rolled}
        if not group.tasks:
            raise self.error("a flight needs a task", *path, "tasks")
        for card in map(aircraft.__getitem__, sorted(types) or [group.type]):
            if card.side != side:
                raise self.error(f"the {card.name} belongs to the other side", *path, "type")
            if not card.serves(self.scenario.date):
                raise self.error(f"the {card.name} is not in service at this date", *path, "type")
            if self.scenario.night and "night" not in card.capabilities:
                raise self.error(f"the {card.name} cannot fly at night (23.21)", *path, "type")
            if not may_fly(card, group.tasks[0]):
                cause = f"the {card.name} cannot be tasked {TASK_NAMES[group.tasks[0]]} (8.2)"
                raise self.error(cause, *path, "tasks")
            for name in group.bands:
                if not card.clean.combat[max(BANDS.index(name) - 1, 0)]:
                    raise self.error(f"the {card.name} cannot fly at {name}", *path, "bands")
        if group.start == "off_map" and group.tasks[0] != "jamming":
            raise self.error("only a jammer may stay off the map (19.33)", *path, "start")
        if group.damaged + group.crippled > group.size:
            raise self.error("more aircraft are hit than there are", *path, "damaged")
        if group.half_on and band(group.half_on) is None:
            raise self.error("'half_on' must be rolls such as '7 to 10'", *path, "half_on")
        grounded = group.start in ("ready", "unready") or (group.start, side) == ("enter", "arab")
        needs_field = grounded or (group.start == "air" and not group.zone and "raids" not in path)
        if needs_field and not self.scenario.force(side).open:
            raise self.error("this flight needs an open airfield", *path)
        self.zones(group.zone, *path, "zone")

    def targets(self, table: Sequence[Rolled], *path: Key) -> None:
        if not table:
            raise self.error("a raid needs a target", *path)
        for i, row in enumerate(table):
            if band(row.rolls) is None:
                raise self.error("'rolls' must be rolls such as '1 to 4'", *path, i, "rolls")
            if not row.aims and row.choose in ("", "aims"):
                raise self.error("a target needs 'aims', or a kind of unit to 'choose'", *path, i)
            for j, aim in enumerate(row.aims):
                aim.hex = self.hex(aim.hex, *path, i, "aims", j, "hex")
                if aim.kind in ("runway", "airfield") and aim.hex not in self.sky.airfields:
                    raise self.error(f"there is no airfield in {aim.hex}", *path, i, "aims", j)
        for face in DIE:
            if sum(face in (band(row.rolls) or ()) for row in table) != 1:
                raise self.error(f"exactly one target must be given for a roll of {face}", *path)
