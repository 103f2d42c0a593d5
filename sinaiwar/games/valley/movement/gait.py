"""Which single steps the map allows a unit, and how far they take it (BCS 4.0 to 4.6)."""

import heapq
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct

from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.valley.basics import marches
from sinaiwar.games.valley.basics.supply import enemy_victory_hexes
from sinaiwar.games.valley.basics.zones import Zoc, Zones, negated, zones_against, zones_for
from sinaiwar.games.valley.ground import MP, Cost
from sinaiwar.games.valley.movement.effort import effort, towed_by
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import STACKING_LIMIT, Position, derived, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex

_MOST_SEARCHES_KEPT = 48
_MOST_STEPS_KEPT = 16


class Gait(NamedTuple):
    """All that matters about a unit for where it may step."""

    mode: str
    movement_class: str
    hq: bool
    duels: bool
    """It must fire where a Stopping Engagement is required."""
    screen: bool
    unprepared: bool
    deployed: bool
    jumps: bool
    bridge: bool
    forced_march: bool


class Surroundings(NamedTuple):
    """What its own side has done to the map."""

    traffic: frozenset[Hex]
    full: frozenset[Hex]
    """Those full hexes in which one more unit would matter."""
    closed: frozenset[Hex]
    negated: frozenset[Hex]
    crowded: frozenset[Hex] = frozenset()
    """The hexes with Unit Traffic."""
    rails: frozenset[tuple[Hex, Hex]] | None = None
    corridor: marches.Corridor | None = None


class Search(Struct):
    """The cheapest way to each hex: its cost in quarters, and the hex before it."""

    passing: dict[Hex, tuple[int, Hex | None]]
    halting: dict[Hex, tuple[int, Hex]]
    """The hexes that can be reached only by a step that ends the move."""
    memo: dict[object, Any] = {}

    def ends(self) -> list[Hex]:
        return [*self.passing, *self.halting]

    def path(self, end: Hex) -> list[tuple[Hex, int]]:
        cost, before = self.passing.get(end) or self.halting[end]
        path = [(end, cost)]
        while before is not None:
            hex = before
            cost, before = self.passing[hex]
            path.append((hex, cost))
        return path[::-1]


class Goal(NamedTuple):
    anchor: Hex
    within: int
    """No fit hex lies further than this from the anchor."""
    fit: Callable[[Hex], bool]
    hopeless: dict[Hex, int]
    """What earlier searches have shown: the budget that is too little from each hex."""


class Steps:
    def __init__(self, zones: Zones, gait: Gait, around: Surroundings) -> None:
        self.zones, self.gait, self.around = zones, gait, around
        self._binding = Zoc.SUPPORT_AV if gait.movement_class == "tac" else Zoc.NORMAL
        self._onward: dict[Hex, dict[Hex, Cost]] = {}
        self._searches: dict[tuple[Hex, int, bool], Search] = {}
        self._found: dict[tuple[Hex, int], Hex] = {}
        """Where `finds` last got to, from a hex with a budget. It is likely to be fit again."""
        self._cheapest = zones.ground.cheapest_step(gait.mode)
        self.memo: dict[object, Any] = {}

    def in_ezoc(self, hex: Hex) -> bool:
        """Whether an EZOC that affects this unit reaches the hex (BCS 4.3d)."""
        return self.zones.zoc.get(hex, 0) >= self._binding and hex not in self.around.negated

    def refuse_hex(self, hex: Hex) -> Refusal | None:
        """Why the unit may not enter a hex from any side."""
        zones, gait, around = self.zones, self.gait, self.around
        if hex in zones.defended:
            return Refusal("An enemy unit holds that hex", "BCS 4.0a")
        if hex in zones.screens and not (gait.deployed and gait.movement_class == "leg"):
            return Refusal("Only Deployed Leg units can push a Screen back", "BCS 4.6a")
        if hex in zones.staff and not gait.jumps:
            return Refusal("This unit cannot Jump an HQ or Combat Trains", "BCS 4.7d")
        if hex in around.closed and gait.unprepared:
            return Refusal("HQs and Unprepared units stay out of enemy victory hexes", "BCS 1.1d")
        if hex in around.closed:
            return Refusal("An enemy victory hex needs an OBJ marker in it", "BCS 3.3a")
        if gait.unprepared and not gait.hq and hex in zones.screened:
            return Refusal("Unprepared units cannot enter a Screen Zone", "BCS 4.6d")
        if hex in around.traffic and hex in around.full:
            return Refusal("Traffic blocks a hex that is already full", "BCS 4.0d")
        if gait.hq and hex in zones.engagement:
            return Refusal("An HQ cannot enter an Engagement Zone", "BCS 4.5a")
        zoc = zones.zoc.get(hex, 0)
        if not zoc:
            return None
        if gait.hq and hex not in around.negated:
            return Refusal("An HQ enters an EZOC only where a friendly unit stands", "BCS 4.3d")
        if gait.bridge:
            return Refusal("A bridge cannot move into an EZOC", "VoT 1.4c")
        if zoc >= Zoc.STAND_OFF_SUPPORT and gait.screen:
            return Refusal("A Screen cannot go where it would have to Engage", "BCS 4.6a")
        if zoc >= Zoc.STAND_OFF_SUPPORT and gait.duels and gait.forced_march:
            return Refusal("A Forced March cannot go where it would have to Engage", "BCS 6.4e")
        if zoc >= Zoc.STAND_OFF_SUPPORT and gait.duels and hex in around.full:
            return Refusal(
                "Over-stacked there, it could not fire its Stopping Engagement", "BCS 4.2b"
            )
        return None

    def terrain(self, start: Hex, end: Hex) -> Cost | Refusal:
        ground, mode = self.zones.ground, self.gait.mode
        cost = ground.exits(start, mode).get(end)
        if cost is None:
            return Refusal("The terrain is prohibited to this unit", "BCS 4.1d")
        if end not in self.around.crowded:
            return cost
        return ground.across_country(start, end, mode) or Refusal(
            "Unit Traffic blocks the road, and there is no other way in", "BCS 4.0e"
        )

    def _refuse_straying(self, start: Hex, end: Hex) -> Refusal | None:
        rails, corridor = self.around.rails, self.around.corridor
        if rails is not None and (start, end) not in rails:
            return self.refuse_leaving_route()
        if corridor and start not in corridor.home and end not in corridor.lane:
            return Refusal("Away from its HQ, it keeps within 2 hexes of the route", "BCS 2.4h")
        return None

    def refuse_leaving_route(self) -> Refusal:
        if self.around.rails:
            return Refusal("The HQ must keep to the route in its Order", "BCS 2.4b")
        return Refusal("The HQ has no HQ Move order left to carry out", "BCS 2.4c")

    def step(self, start: Hex, end: Hex) -> Cost | Refusal:
        zones, gait = self.zones, self.gait
        cost = self.terrain(start, end)
        if isinstance(cost, Refusal):
            return cost
        if gait.hq and gait.mode != "amphibious" and end not in zones.ground.exits(start, "truck"):
            return Refusal("An HQ goes only where trucks can", "BCS 4.7a")
        if refusal := self.refuse_hex(end) or self._refuse_straying(start, end):
            return refusal
        in_ezoc = self.in_ezoc(end)
        if in_ezoc and self.in_ezoc(start):
            return Refusal("No unit moves straight from one EZOC to another", "BCS 4.3d")
        slowed = not gait.deployed and end in zones.screened  # BCS 4.6d
        under_fire = gait.movement_class == "truck" and end in zones.engagement  # BCS 4.5a
        stop = cost.stop or in_ezoc or under_fire or end in self.around.traffic
        return Cost(cost.quarters + MP * slowed, stop)

    def onward(self, hex: Hex) -> dict[Hex, Cost]:
        if hex not in self._onward:
            exits = self.zones.ground.exits(hex, self.gait.mode)
            if self._troubled is None or not self._troubled.isdisjoint(exits):
                steps = ((to, self.step(hex, to)) for to in exits)
                exits = {to: cost for to, cost in steps if isinstance(cost, Cost)}
            elif self.gait.hq and self.gait.mode not in ("truck", "amphibious"):
                by_truck = self.zones.ground.exits(hex, "truck")
                exits = {to: cost for to, cost in exits.items() if to in by_truck}
            self._onward[hex] = exits
        return self._onward[hex]

    @cached_property
    def _troubled(self) -> set[Hex] | None:
        """The hexes where `step` has more to consider than terrain. None if that is everywhere."""
        zones, around = self.zones, self.around
        if around.rails is not None or around.corridor:
            return None
        under_fire = zones.engagement if self.gait.hq or self.gait.movement_class == "truck" else ()
        enemy = zones.occupied.union(zones.zoc, zones.screened, under_fire)
        return enemy.union(around.traffic, around.closed, around.crowded)

    def finds(self, start: Hex, budget: int, goal: Goal) -> bool:
        """Whether a move could go on from `start` to some hex that is fit for the goal."""
        axial, cheapest = self.zones.ground.grid.axial, self._cheapest
        anchor, within, fit, hopeless = goal
        if budget <= hopeless.get(start, -1):
            return False
        last = self._found.get((start, budget))
        if last and self.zones.ground.grid.distance(last, anchor) <= within and fit(last):
            return True
        aq, ar = axial[anchor]
        left, frontier = hopeless | {start: budget}, [(0, start)]
        while frontier:
            hex = heapq.heappop(frontier)[1]
            had = left[hex]
            for to, (quarters, stop) in self.onward(hex).items():
                rest = had - quarters
                if rest <= left.get(to, -1):
                    continue
                q, r = axial[to]
                gap = (abs(q - aq) + abs(r - ar) + abs(q + r - aq - ar)) // 2 - within
                if gap <= 0 and to not in left and fit(to):
                    self._found[start, budget] = to
                    return True
                if not stop and rest >= cheapest and rest >= gap * cheapest:
                    left[to] = rest
                    heapq.heappush(frontier, (2 * gap * cheapest - rest, to))
        hopeless.update(left)
        return False

    def search(self, start: Hex, budget: int, unmoved: bool) -> Search:
        key = (start, budget, unmoved)
        if key not in self._searches:
            if len(self._searches) > _MOST_SEARCHES_KEPT:
                self._searches.clear()
            self._searches[key] = self._search(start, budget, unmoved)
        return self._searches[key]

    def _search(self, start: Hex, budget: int, unmoved: bool) -> Search:
        passing: dict[Hex, tuple[int, Hex | None]] = {start: (0, None)}
        halting: dict[Hex, tuple[int, Hex]] = {}
        frontier = [(0, start)]
        while frontier:
            spent, hex = heapq.heappop(frontier)
            if spent > passing[hex][0] or spent == budget:
                continue
            for to, (quarters, stop) in self.onward(hex).items():
                cost = spent + quarters
                if cost > budget:
                    if not (unmoved and hex == start):
                        continue
                    cost, stop = budget, True  # BCS 4.1f
                if stop:
                    if to not in halting or cost < halting[to][0]:
                        halting[to] = (cost, hex)
                elif to not in passing or cost < passing[to][0]:
                    passing[to] = (cost, hex)
                    heapq.heappush(frontier, (cost, to))
        return Search(passing, {hex: way for hex, way in halting.items() if hex not in passing})


def may_jump(position: Position, piece: Piece) -> bool:
    """BCS 4.7d."""
    return not (position.values(piece).unprepared or piece.screen or effort(piece).out_of_command)


@derived
def _surroundings(position: Position, unprepared: bool, hq: bool) -> Surroundings:
    activation, front, side = position.activation, position.active.front, position.active.side
    zoc = zones_against(position, front, side).zoc
    held = negated(position, front, side)
    full = frozenset(
        hex
        for hex in (() if hq else (*activation.traffic, *held))
        if (hex in activation.traffic or zoc.get(hex, 0) >= Zoc.STAND_OFF_SUPPORT)
        and len(position.combat_units(hex, side)) >= STACKING_LIMIT
    )
    closed = enemy_victory_hexes(position, front, side)
    return Surroundings(
        frozenset(activation.traffic),
        full,
        frozenset(closed if unprepared else closed - activation.objectives.keys()),
        held if hq else frozenset(),
        rails=marches.rails(position) if hq else None,
    )


@derived
def _jams(position: Position) -> dict[Hex, set[str]]:
    """BCS 4.0e: the pieces that make Unit Traffic. The enemy's Combat Units close their hexes."""
    active = position.active
    entries = {hex for hexes in position.lands[active.front].sources.values() for hex in hexes}

    def jams(piece: Piece) -> bool:
        role = position.role(piece)
        if role == "hq":
            return True
        enemy = role == "combat" and piece.side != active.side
        if role == "trains" or enemy or piece.hex in entries:
            return False
        deployed_and_active = piece.face == "deployed" and piece.formation == active.id
        return bool(piece.formation) and not (piece.screen or piece.across or deployed_and_active)

    found: dict[Hex, set[str]] = {}
    for side in SIDES:
        for piece in filter(jams, position.on_map(active.front, side)):
            found.setdefault(where(piece), set()).add(piece.id)
    return found


def _unit_traffic(position: Position, mover: Piece) -> frozenset[Hex]:
    jams, itself = _jams(position), {mover.id, (towed_by(position, mover) or mover).id}
    alone = [mover.hex] if mover.hex in jams and jams[where(mover)] <= itself else []
    return frozenset(jams).difference(alone)


def steps_for(position: Position, piece: Piece) -> Steps:
    """For a piece of the active Formation."""
    return _steps_for(position, piece.id)


@derived
def _steps_for(position: Position, id: str) -> Steps:
    piece = position.state.pieces[id]
    values, role = position.values(piece), position.role(piece)
    towing = towed_by(position, piece) is not None
    gait = Gait(
        mode="tac" if towing else position.mode(piece),
        movement_class=values.ma_type,
        hq=role == "hq",
        duels=values.av_type not in (None, "light") and values.ma_type == "tac",
        screen=piece.screen,
        unprepared=values.unprepared,
        deployed=piece.face == "deployed",
        jumps=may_jump(position, piece),
        bridge=towing or role == "bridge",
        forced_march=position.activation.forced_march,
    )
    around = _surroundings(position, gait.unprepared, gait.hq)
    if position.uses(Variant.UNIT_TRAFFIC):
        around = around._replace(crowded=_unit_traffic(position, piece))
    if position.activation.march_route and not gait.hq:
        at_goal = piece.hex == position.activation.march_route[0]
        if not (piece.catching_up or at_goal or effort(piece).passed_march):  # BCS 2.4h iv
            around = around._replace(corridor=marches.corridor(position))
    zones = zones_for(position, piece)
    key = (gait, around)
    steps: Steps | None = zones.memo.get(key)
    if steps is None:
        earlier = [old for old, each in zones.memo.items() if isinstance(each, Steps)]
        for old in earlier[:-_MOST_STEPS_KEPT]:
            del zones.memo[old]
        steps = zones.memo[key] = Steps(zones, *key)
    return steps
