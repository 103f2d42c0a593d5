"""Designing a scenario of Valley of Tears."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import structs

from sinaiwar.content.errors import FileError
from sinaiwar.content.maps import HexMap
from sinaiwar.content.proof import Proof
from sinaiwar.content.reader import Document
from sinaiwar.engine.design_forms import Page, Path, expanded
from sinaiwar.engine.designer import Designer, LeftBehind, Placed, Stock, absent, tags
from sinaiwar.engine.scene import Mark
from sinaiwar.games.valley.data.components import FRONTS, Components
from sinaiwar.games.valley.data.scenario import Placement, Scenario, Victory
from sinaiwar.games.valley.data.scenario_names import Names
from sinaiwar.games.valley.data.scenario_reader import EARLIEST_START
from sinaiwar.games.valley.display.faces import printed_counter
from sinaiwar.games.valley.ground import Land
from sinaiwar.games.valley.position import SIDE_NAMES
from sinaiwar.games.valley.state import State
from sinaiwar.games.valley.workshop.designer import capture, conditions, counters, pages
from sinaiwar.games.valley.workshop.designer.order import Order, empty_front
from sinaiwar.hexes import Hex


class ValleyDesigner(Designer[Scenario]):
    schema = Scenario

    def __init__(self, components: Components) -> None:
        self._components = components
        self._deployed: set[str] = set()

    @property
    def _order(self) -> Order:
        return Order(self.scenario, self._components, self._deployed)

    def blank(self) -> Scenario:
        victory = Victory("points", [], sudden_death=False)
        victory.text = conditions.wording(victory)
        day, fronts = EARLIEST_START, {FRONTS[0]: empty_front()}
        return Scenario("", "", "", day, fronts, victory, last_day=day)

    def adopt(self, document: Document) -> Scenario:
        scenario, components = document.convert(Scenario), self._components
        front = partial(Names(document, components).word, known=FRONTS, what="front")
        scenario.fronts = {front(k, path=("fronts", k)): v for k, v in scenario.fronts.items()}
        chart = components.charts["terrain"]
        lands = {id: Land(components.map(id), v, chart) for id, v in scenario.fronts.items()}
        _respell(scenario, Names(Proof(document.file, "", None), components, lands))
        return scenario

    def capture(self, rules: Any, state: State) -> LeftBehind:
        return capture.capture(rules.theatre, state, self.scenario)

    @property
    def maps(self) -> dict[str, HexMap]:
        return {front: self._components.map(front) for front in self.scenario.fronts}

    def tray(self) -> Iterator[Stock]:
        order, roster = self._order, self._components.roster
        used = order.whereabouts()
        for unit in sorted(roster.units.values(), key=partial(counters.tray_order, roster)):
            if unit.front in self.scenario.fronts:
                owner = roster.formations[unit.formation].name if unit.formation else "independents"
                counter = printed_counter(self._components, unit.id, unit.formation)
                group, put = f"{SIDE_NAMES[unit.side]}: {owner}", partial(order.put, unit)
                yield Stock(group, counter, put, unit.front, used.get(unit.id, ""))

    def pieces(self) -> Iterator[Placed]:
        return counters.placed(self._order)

    def pages(self) -> Sequence[Page]:
        return pages.pages(self._order)

    def _land(self, front: str) -> Land:
        set_up, hex_map = self.scenario.fronts[front], self._components.map(front)
        set_up = structs.replace(set_up, area=expanded(hex_map, set_up.area))
        return Land(hex_map, set_up, self._components.charts["terrain"])

    def area(self, map: str) -> Sequence[Hex]:
        land = self._land(map)
        return () if land.grid is land.map.grid else list(land.grid.axial)

    def marks(self) -> Iterator[Mark]:
        for front, set_up in self.scenario.fronts.items():
            for side, hexes in set_up.supply_sources.items():
                yield from tags(front, hexes, f"{SIDE_NAMES[side]} supply")
            for side, hexes in set_up.victory_hexes.items():
                yield from tags(front, hexes, f"{SIDE_NAMES[side]} VP")
            yield from (Mark(front, hex, "cross") for hex in set_up.sam_controls_destroyed)
            yield from (Mark(front, hex, "target") for hex in self.scenario.victory.forts)

    def omissions(self) -> Iterator[tuple[str, Path]]:
        formations = self._components.roster.formations
        ids = [id for set_up in self.scenario.fronts.values() for id in set_up.formations]
        sides: set[str] = {formations[id].side for id in ids if id in formations}
        sides |= {line.side for line in self.scenario.arrivals if line.fatigue}
        yield from absent(SIDE_NAMES, sides, "Formation")
        for front, set_up in self.scenario.fronts.items():
            if set_up.area and not self._land(front).sites("victory"):
                cause = "the playing area has no victory hex: pick some"
                yield cause, ("fronts", front, "victory_hexes")

    def review(self, state: State) -> None:
        self._deployed = {id for id, piece in state.pieces.items() if piece.face == "deployed"}


def _respell(scenario: Scenario, names: Names) -> None:
    """What cannot be found stays as it is written, for the list of problems."""

    def formation(text: str, front: str | None, side: str | None = None) -> str:
        with suppress(FileError):
            return names.formation(text, front, side, ())
        return text

    def unit(text: str, owner: str | None, front: str | None, side: str | None) -> str:
        with suppress(FileError):
            return names.unit(text, owner, front, side, ()).id
        return text

    def placements(
        written: dict[str, str | Placement], owner: str | None, front: str
    ) -> dict[str, str | Placement]:
        printed, found = names.components.roster.formations.get(owner or ""), {}
        for text, value in written.items():
            at = Placement(value) if isinstance(value, str) else value
            at.at = names.lands[front].map.find(at.at) or at.at.strip().lower()
            found[unit(text, owner, front, printed.side if printed else None)] = at
        return dict(found)

    for front, set_up in scenario.fronts.items():
        find = names.lands[front].map.find
        set_up.formations = {formation(k, front): v for k, v in set_up.formations.items()}
        set_up.independents = placements(set_up.independents, None, front)
        for id, start in set_up.formations.items():
            start.hq, start.trains = find(start.hq) or start.hq, find(start.trains) or start.trains
            start.units = placements(start.units, id, front)
    for line, held_back_on in Order(scenario, names.components, set()).lines():
        where = line.front = line.front.strip().lower() if line.front else None
        where = where or held_back_on
        line.formation = line.formation and formation(line.formation, where, line.side)
        line.hq = line.hq and formation(line.hq, where, line.side)
        spell = partial(unit, owner=line.formation, front=where, side=line.side)
        line.units, line.remove = list(map(spell, line.units)), list(map(spell, line.remove))
        line.steps = {spell(text): steps for text, steps in line.steps.items()}
