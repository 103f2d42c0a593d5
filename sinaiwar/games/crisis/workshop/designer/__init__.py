"""Designing a scenario of Crisis."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document
from sinaiwar.engine.design_forms import Act, Page, Path, expanded
from sinaiwar.engine.designer import (
    FLIP,
    REMOVE,
    Designer,
    LeftBehind,
    Placed,
    Stock,
    absent,
    step_acts,
    stranger,
    tags,
)
from sinaiwar.engine.scene import Badge, Counter, Mark
from sinaiwar.games.crisis.data.components import MAP, Components
from sinaiwar.games.crisis.data.scenario import Scenario, SetUp, Victory
from sinaiwar.games.crisis.data.scenario_reader import read_outline
from sinaiwar.games.crisis.display.marks import COLOURS
from sinaiwar.games.crisis.display.printing import unit_face
from sinaiwar.games.crisis.position import SIDE_NAMES
from sinaiwar.games.crisis.state import State
from sinaiwar.games.crisis.workshop.designer import capture, pages
from sinaiwar.games.crisis.workshop.designer.order import Order, Post
from sinaiwar.hexes import Hex


class CrisisDesigner(Designer[Scenario]):
    schema = Scenario

    def __init__(self, components: Components) -> None:
        self._components = components

    @property
    def _order(self) -> Order:
        return Order(self.scenario, self._components)

    def blank(self) -> Scenario:
        scenario = Scenario("", "", 2, Victory(0, 2, 10), set_up=SetUp(1, "arab", {}))
        scenario.without = ["air", "strongpoints", "reinforcements", "restrictions", "places"]
        return scenario

    def adopt(self, document: Document) -> Scenario:
        scenario = document.convert(Scenario)
        if scenario.set_up is None or scenario.set_up_of:
            scenario = read_outline(document)
            scenario.set_up_of = ""
        Order(scenario, self._components).respell()
        return scenario

    def capture(self, rules: Any, state: State) -> LeftBehind:
        return capture.capture(rules.theatre, state, self.scenario)

    @property
    def maps(self) -> dict[str, HexMap]:
        return {MAP: self._components.map}

    def _counter(self, id: str, steps: int = 0) -> Counter:
        roster = self._components.roster
        if (unit := roster.units.get(id)) is None:
            return stranger(id, id)
        kind, carried = roster.kinds[unit.kind], self._order.set_up.carried
        face = unit_face(roster, unit, kind, min(steps, kind.steps) or kind.steps)
        badges = (Badge("TOWED" if kind.bridge else "ABOARD", "info"),) * (id in carried)
        return Counter(id, unit.side, face, unit.name, badges=badges, provenance=kind.provenance)

    def tray(self) -> Iterator[Stock]:
        order, roster = self._order, self._components.roster
        used = {post.id: post.where for post in order.posts()}
        for side, nation in SIDE_NAMES.items():
            for unit in (u for u in roster.units.values() if u.side == side and u.formation):
                group = f"{nation}: {roster.formations[unit.formation].name}"
                put = partial(order.put, unit.id)
                yield Stock(group, self._counter(unit.id), put, MAP, used.get(unit.id, ""))
            for ids in roster.spares.values():
                free = next((id for id in ids if id not in used), None)
                if free and roster.units[free].side == side:
                    group = f"{nation}: breakdown counters"
                    yield Stock(group, self._counter(free), partial(order.put, free), MAP)

    def pieces(self) -> Iterator[Placed]:
        order = self._order
        for post in (post for post in order.posts() if post.hex):
            counter, move = self._counter(post.id, post.steps), partial(order.put, post.id)
            acts = [*self._acts(post), Act("Remove", partial(order.remove, post.id), REMOVE)]
            yield Placed(counter, MAP, post.hex, post.path, move, acts, post.across)

    def _acts(self, post: Post) -> Iterator[Act]:
        order = self._order
        most = kind.steps if (kind := order.kind(post.id)) else 1
        steps, put = min(post.steps or most, most), partial(order.set_steps, post.id)
        if most > 1 and not post.across:
            other_side = steps + (1 if (most - steps) % 2 else -1)
            yield from [Act("Flip", partial(put, other_side), FLIP)] * (other_side > 0)
            yield from step_acts(steps, most, put)

    def pages(self) -> Sequence[Page]:
        return pages.pages(self._order)

    def area(self, map: str) -> Sequence[Hex]:
        return expanded(self._components.map, self.scenario.area)

    def marks(self) -> Iterator[Mark]:
        order, hexes = self._order, partial(expanded, self._components.map)
        for side, runs in self.scenario.supply_sources.items():
            yield from tags(MAP, hexes(runs), f"{SIDE_NAMES[side]} supply")
        for rule in self.scenario.special:
            for hex in hexes(rule.hexes):
                yield Mark(MAP, hex, "tag", f"{rule.points} VP", colour=COLOURS[rule.side])
        for hex, towards in order.set_up.bridgeheads.items():
            yield Mark(MAP, hex, "bridgehead", colour="#9a958a", across=towards)
        yield from (Mark(MAP, hex, "cross") for hex in hexes(order.set_up.destroyed_sites))

    def omissions(self) -> Iterator[tuple[str, Path]]:
        units = self._components.roster.units
        posts = (post for post in self._order.posts() if post.hex and post.id in units)
        yield from absent(SIDE_NAMES, {units[post.id].side for post in posts}, "unit on the map")
        scenario, area = self.scenario, self.area(MAP)
        given = {str(side) for side, hexes in scenario.supply_sources.items() if hexes}
        for side in (side for side in SIDE_NAMES if area and side not in given):
            if self._components.map.region(f"{side}_supply").isdisjoint(area):
                cause = f"the {SIDE_NAMES[side]} side has no supply source in the playing area"
                yield cause, ("supply_sources", side)
        for index, rule in enumerate(scenario.special):
            if rule.rule in ("hold", "relief") and not rule.hexes:
                yield "it needs hexes to score", ("special", index, "hexes")
            if not rule.text.strip():
                yield "the players are not told of this rule", ("special", index, "text")
