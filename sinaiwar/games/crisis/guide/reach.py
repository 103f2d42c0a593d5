"""Where a unit, a stack or a whole formation can end its move, and by what route."""

from collections.abc import Sequence
from functools import cached_property

import msgspec
from msgspec import structs

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.ruleset import Placing, Reach, Route, other
from sinaiwar.games.crisis import deployment
from sinaiwar.games.crisis.basics import commanders, supply
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.combat import ambush
from sinaiwar.games.crisis.movement import boundaries, effort, party, restrictions
from sinaiwar.games.crisis.movement.gait import COAST_ROAD, Gait, Leg
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Piece, State
from sinaiwar.hexes import Hex


def _gathering(heads: Sequence[Piece]) -> list[Option]:
    return [Option("lead", heads[0].id), *(Option("with", head.id) for head in heads[1:])]


class StackReach(Reach):
    def __init__(self, position: Position, heads: Sequence[Piece], via: Sequence[Hex] = ()) -> None:
        self._position, self.heads, self.gait = position, heads, Gait(position, heads)
        origin: Leg | None = None
        for waypoint in via:
            through = (leg for leg in self.gait.legs(origin) if not leg.halts)
            origin = next((leg for leg in through if leg.hex == waypoint), origin)
        self.ends: dict[Hex, Leg] = {}
        for leg in self.gait.legs(origin):
            fresh = leg.hex not in self.ends and leg.hex != self.gait.start
            if fresh and not self.gait.refuse_stopping(leg.hex):
                self.ends[leg.hex] = leg

    def _spent(self, leg: Leg) -> int:
        """By the unit that has paid most, counting what it spent before."""
        earlier = (head.effort.spent if head.effort else 0 for head in self.heads)
        return max(
            e + was - left for e, was, left in zip(earlier, self.gait.left, leg.left, strict=True)
        )

    @cached_property
    def costs(self) -> dict[Hex, str]:
        return {hex: str(self._spent(leg)) for hex, leg in self.ends.items()}

    @cached_property
    def stops(self) -> frozenset[Hex]:
        return frozenset(hex for hex, leg in self.ends.items() if leg.halts)

    def options(self, destination: Hex) -> list[Option]:
        options = [] if self._position.movement.party else _gathering(self.heads)
        options += [
            Option("move", self.heads[0].id, leg.hex) for leg in self.ends[destination].path()[1:]
        ]
        return options + [Option("done")] * (destination not in self.stops)

    def route(self, destination: Hex) -> Route:
        legs = self.ends[destination].path()
        path = tuple(
            (leg.hex, str(self._spent(leg)) if leg.before else "") for leg in legs if leg.hex
        )
        warning = "; ".join(self._warnings(legs))
        return Route(tuple(self.options(destination)), path, destination in self.stops, warning)

    def _is_hasty(self, legs: Sequence[Leg]) -> bool:
        position, gait, end = self._position, self.gait, legs[-1]
        bridged = any(
            leg.before and gait.bridge_used(leg.before.hex, leg.hex, leg.before.left)
            for leg in legs
        )
        efforts = effort.foreseen(position, self.heads)
        for head, was, before, left in zip(self.heads, efforts, gait.left, end.left, strict=True):
            then = structs.replace(
                was,
                spent=was.spent + before - left,
                hexes=was.hexes + len(legs) - 1,
                bridged=was.bridged or bridged,
                leader=effort.leader_of(position, head, self.heads),
            )
            riders, in_zoc = position.with_loads([head]), end.hex in end.gait.enemy.zoc
            if any(effort.is_hasty(position, head, then, piece, in_zoc) for piece in riders):
                return True
        return False

    def _warnings(self, legs: Sequence[Leg]) -> list[str]:
        position, end, side = self._position, legs[-1].hex, self.gait.side
        troops = [
            p
            for p in self.gait.pieces
            if position.arm(p) != "commander" and not position.self_reliant(p)
        ]
        alone_with_hq = side != "israeli" and any(position.arm(piece) == "hq" for piece in troops)
        judged = [p for p in troops if position.arm(p) == "hq"] if alone_with_hq else troops
        checks = {
            "stops in an enemy ZOC": end in self.stops,
            "takes a Hasty Attack marker": self._is_hasty(legs),
            "passes commandos, who may ambush": any(
                leg.hex and ambush.lurking(position, leg.hex, other(side)) for leg in legs[1:]
            ),
            "may be Out of Supply there": any(
                not supply.has_line(position, p, end) for p in judged
            ),
        }
        return [text for text, holds in checks.items() if holds]


class FormationReach(Reach):
    """Each stack in turn goes as near to the hex as it can, without closing with the enemy."""

    def __init__(self, position: Position, stacks: Sequence[Sequence[Piece]]) -> None:
        self._position, self._stacks = position, stacks
        self._routes: dict[Hex, Route] = {}

    @cached_property
    def costs(self) -> dict[Hex, str]:
        reaches = [StackReach(self._position, stack) for stack in self._stacks]
        return {hex: "" for each in reaches for hex in each.ends if hex not in each.stops}

    @property
    def stops(self) -> frozenset[Hex]:
        return frozenset()

    def route(self, destination: Hex) -> Route:
        if destination not in self._routes:
            self._routes[destination] = self._plan(destination)
        return self._routes[destination]

    def _plan(self, goal: Hex) -> Route:
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(self._position.state), type=State)
        play, options, paths = Play(self._position.theatre, state, Clerk()), [], []
        for stack in self._stacks:
            heads = [state.pieces[piece.id] for piece in stack]
            reach = StackReach(play, heads)
            open = [hex for hex in reach.ends if hex not in reach.stops]
            to = min(open, key=lambda hex: play.grid.distance(hex, goal), default=None)
            start = reach.gait.start
            if to is None or (
                start and play.grid.distance(start, goal) <= play.grid.distance(to, goal)
            ):
                continue
            options += reach.options(to)
            paths.append(reach.route(to).path)
            _rehearse(play, reach.gait, reach.ends[to])
        warning = f"{len(paths)} of {len(self._stacks)} stacks move, each as near as it can"
        return Route(tuple(options), max(paths, key=len, default=((goal, ""),)), warning=warning)


def _rehearse(play: Play, gait: Gait, end: Leg) -> None:
    """Make a move on a copy, as far as it takes up what the next stack might need."""
    legs, penned = end.path()[1:], gait.penned
    for head, done in zip(gait.heads, effort.begin(play, gait.heads), strict=True):
        done.hexes, done.penned = done.hexes + len(legs), penned.get(head.id)
    for leg in legs:
        assert leg.before
        if bridge := gait.bridge_used(leg.before.hex, leg.hex, leg.before.left):
            bridges.cross(play, bridge, gait.heads)
    if gait.start:
        restrictions.note_crossing(play, gait.heads, gait.start, end.hex)
    elif play.land.sites("entry")[legs[0].hex].label == COAST_ROAD:
        play.state.coast_entry_on = play.state.turn
    for piece in gait.pieces:
        play.put(piece, end.hex)


def _can_move(position: Position, piece: Piece) -> bool:
    movement = position.state.movement
    if movement is None:
        return False
    if movement.mode == "set_up":
        return deployment.may_shift(position, piece)
    return not effort.refuse_moving(position, piece)


def _fellows(position: Position, piece: Piece) -> list[Piece]:
    formation = position.roster.formations.get(position.unit(piece).formation)
    found = map(position.state.pieces.get, (u.id for u in formation.units)) if formation else ()
    return [each for each in found if each and each is not piece and _can_move(position, each)]


def _gather(position: Position, first: Piece, others: Sequence[Piece]) -> list[Piece]:
    heads = [first]
    for piece in others:
        if position.movement.mode == "set_up":
            heads += [piece] * (
                piece is not first and piece.hex == first.hex and _can_move(position, piece)
            )
        elif party.may_join(position, heads, piece):
            heads.append(piece)
    return heads


def stack_with(position: Position, id: str) -> list[str]:
    """It leaves behind what has already moved, if this has not, and anyone at work on a bridge."""
    piece = position.state.pieces.get(id)
    if piece is None or not _can_move(position, piece):
        return []
    if position.movement.party:
        return position.movement.party[1:]
    stack = position.at(piece.hex, piece.side) if piece.hex else _fellows(position, piece)
    busy = {each.works.engineer for each in stack if each.works}
    if piece.hex in position.land.far_banks:
        busy.update(each.id for each in stack if position.arm(each) in ("engineer", "bridging"))
    alike = [
        p
        for p in stack
        if p.id not in busy
        and bool(p.effort and p.effort.hexes) == bool(piece.effort and piece.effort.hexes)
    ]
    alike.sort(key=lambda each: position.arm(each) not in ("hq", "commander"))
    return [] if id in busy else [each.id for each in _gather(position, piece, alike)[1:]]


def formation_with(position: Position, id: str) -> list[str]:
    piece, movement = position.state.pieces.get(id), position.state.movement
    if (
        piece is None
        or movement is None
        or movement.party
        or movement.mode not in ("normal", "initiative")
    ):
        return []
    if not position.unit(piece).hq:
        return []
    guards = {hex for bridge in position.state.bridges.values() for hex in bridges.ends(bridge)}
    return [
        each.id
        for each in _fellows(position, piece)
        if not (position.arm(each) == "engineer" and each.hex in guards)
        and bool(each.hex) == bool(piece.hex)
    ]


def reach(position: Position, ids: Sequence[str], via: Sequence[Hex]) -> Reach | None:
    if position.state.redrawing:
        if ids[0] not in (boundaries.marker_id(*each) for each in boundaries.markers(position)):
            return None
        return Placing(boundaries.places(position, ids[0]), [Option("lift", ids[0])], "lay")
    found = (position.state.pieces.get(id) for id in ids)
    pieces = [piece for piece in found if piece and _can_move(position, piece)]
    if not pieces and not (position.state.movement and position.movement.party):
        return None
    if position.movement.party:
        return StackReach(position, party.members(position), via)
    stacks = []
    while pieces:
        stacks.append(_gather(position, pieces[0], pieces[1:]))
        pieces = [piece for piece in pieces if piece not in stacks[-1]]
    if position.movement.mode == "set_up":
        return Placing(deployment.places(position, stacks[0]), _gathering(stacks[0]), "place")
    if len(stacks) == 1:
        return StackReach(position, stacks[0], via)

    def order(stack: Sequence[Piece]) -> bool:
        """An HQ goes first, so that its Commander may follow."""
        hqs = {
            commanders.hq_id(position, piece)
            for each in stacks
            for piece in each
            if position.arm(piece) == "commander"
        }
        return hqs.isdisjoint(piece.id for piece in stack)

    return FormationReach(position, sorted(stacks, key=order))
