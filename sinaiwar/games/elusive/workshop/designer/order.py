"""The forces of a scenario that is being designed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from sinaiwar.engine.design_forms import Path
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive.data.cards import Card
from sinaiwar.games.elusive.data.components import Components
from sinaiwar.games.elusive.data.scenario import Group, RaidOrder, Scenario, Zone
from sinaiwar.games.elusive.geometry import span
from sinaiwar.games.elusive.planning import zones
from sinaiwar.games.elusive.position import Position, Theatre
from sinaiwar.games.elusive.state import State
from sinaiwar.hexes import Hex

_SAMPLES = 30


class Line(NamedTuple):
    """A line of flights in an order of battle."""

    group: Group
    among: list[Group]
    path: Path


class Order:
    def __init__(
        self, scenario: Scenario, components: Components, middles: dict[bytes, Hex]
    ) -> None:
        self._middles = middles
        self.scenario, self.components = scenario, components
        self.cards, self.sky = components.cards, components.sky
        self.position = Position(Theatre(components, scenario), State())

    def lines(self, side: str) -> Iterator[Line]:
        force = self.scenario.force(side)
        for i, group in enumerate(force.flights):
            yield Line(group, force.flights, (side, "flights", i))
        for i, raid in enumerate(force.raids):
            for j, group in enumerate(raid.flights):
                yield Line(group, raid.flights, (side, "raids", i, "flights", j))

    def raid(self, side: str) -> RaidOrder:
        """The side's latest, which is made if it has none."""
        raids = self.scenario.force(side).raids
        raids += [RaidOrder([])] * (not raids)
        return raids[-1]

    def card(self, type: str) -> Card | None:
        """For a type that is rolled for, one that it could be."""
        chart = self.components.charts["type-rolls"]
        if type in (column.id for column in chart.table.columns):
            type = chart.cell(chart.table.rows[0].id, type)
        return self.cards.aircraft.get(type)

    def types(self, side: str) -> dict[str, str]:
        names = {id: card.name for id, card in self.cards.aircraft.items()}
        columns = self.components.charts["type-rolls"].table.columns
        names |= {column.id: f"Rolled: {column.label}" for column in columns}
        return {id: name for id, name in names.items() if (c := self.card(id)) and c.side == side}

    def hexes(self, side: str, wanted: Sequence[Zone]) -> set[Hex]:
        """As far as they are known before the target is."""
        grid = self.position.grid
        known = [z for z in wanted if not z.near_target and all(hex in grid for hex in z.near)]
        return zones.any_of(self.position, side, known, grid.axial) if known else set()

    def middle(self, side: str, wanted: Sequence[Zone], *, on_land: bool) -> Hex:
        """A hex that stands for a zone in which the players will choose."""
        scenario = self.scenario
        if any(zone.near_target for zone in wanted):
            raids = [*scenario.force(other(side)).raids, *scenario.force(side).raids]
            aims = (aim.hex for raid in raids for row in raid.targets for aim in row.aims)
            if target := next((hex for hex in aims if hex in self.position.grid), None):
                wanted = [Zone([target], within=2, beyond=2)]
        facts = side, wanted, on_land, scenario.front or scenario.date, scenario.area
        if (key := msgspec.msgpack.encode(facts)) not in self._middles:
            hexes = self.hexes(side, wanted) or set(self.position.grid.axial)
            hexes = (on_land and hexes & self.position.held_by(side)) or hexes
            spread = sorted(hexes)[:: len(hexes) // _SAMPLES + 1]
            self._middles[key] = min(spread, key=lambda hex: sum(span(hex, h) for h in spread))
        return self._middles[key]

    def respell(self) -> None:
        """Give every hex and type its one spelling. What cannot be found stays as it is."""

        def hex(text: str) -> Hex:
            return self.sky.map.find(text) or text

        for side in SIDES:
            force, groups = self.scenario.force(side), [line.group for line in self.lines(side)]
            force.open = list(map(hex, force.open))
            for group in groups:
                group.type = group.type.strip().lower()
            for sam in force.sams:
                sam.type = sam.type.strip().lower()
            lists = (
                [g.zone for g in groups]
                + [s.zone for s in force.sams]
                + [a.zone for a in force.army]
            )
            for zone in (zone for each in lists for zone in each):
                zone.near = list(map(hex, zone.near))
            for aim in (aim for raid in force.raids for row in raid.targets for aim in row.aims):
                aim.hex = hex(aim.hex)
            for unit in force.emplaced:
                unit.hex = hex(unit.hex)
