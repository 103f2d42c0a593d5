"""Designing a scenario of Elusive Victory."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document
from sinaiwar.engine.design_forms import Page, Path
from sinaiwar.engine.designer import Designer, LeftBehind, Placed, Stock, tags
from sinaiwar.engine.scene import Mark
from sinaiwar.games.elusive.data.components import MAP, Components
from sinaiwar.games.elusive.data.scenario import Force, Scenario
from sinaiwar.games.elusive.position import SIDE_NAMES
from sinaiwar.games.elusive.state import State
from sinaiwar.games.elusive.workshop.designer import capture, counters, pages, tray
from sinaiwar.games.elusive.workshop.designer.order import Order
from sinaiwar.hexes import Hex


class ElusiveDesigner(Designer[Scenario]):
    schema = Scenario

    def __init__(self, components: Components) -> None:
        self._components, self._middles = components, dict[bytes, Hex]()

    @property
    def _order(self) -> Order:
        return Order(self.scenario, self._components, self._middles)

    def blank(self) -> Scenario:
        return Scenario("", "", "", "", date(1970, 7, 30), Force(), Force(), turns=20)

    def adopt(self, document: Document) -> Scenario:
        scenario = document.convert(Scenario)
        Order(scenario, self._components, {}).respell()
        return scenario

    def capture(self, rules: Any, state: State) -> LeftBehind:
        return capture.capture(rules.theatre, state, self.scenario)

    @property
    def maps(self) -> dict[str, HexMap]:
        return {MAP: self._components.sky.map}

    def tray(self) -> Iterator[Stock]:
        return tray.stock(self._order)

    def pieces(self) -> Iterator[Placed]:
        return counters.placed(self._order)

    def pages(self) -> Sequence[Page]:
        return pages.pages(self._order)

    def area(self, map: str) -> Sequence[Hex]:
        grid = self._order.position.grid
        return () if grid is self._components.sky.grid else list(grid.axial)

    def marks(self) -> Iterator[Mark]:
        for side, name in SIDE_NAMES.items():
            yield from tags(MAP, self.scenario.force(side).open, f"{name} open")

    def omissions(self) -> Iterator[tuple[str, Path]]:
        for index, rule in enumerate(self.scenario.special):
            if not rule.text.strip():
                yield "the players are not told of this rule", ("special", index, "text")
        forces = [self.scenario.force(side) for side in SIDE_NAMES]
        if not any(force.raids for force in forces):
            for (side, name), force in zip(SIDE_NAMES.items(), forces, strict=True):
                if not (force.flights or force.purchase):
                    yield (
                        f"with no raid, the {name} needs a flight: drag one from the tray",
                        (side,),
                    )
