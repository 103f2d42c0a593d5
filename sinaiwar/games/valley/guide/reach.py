"""Where a piece can end its move, and by what route."""

from collections.abc import Sequence
from functools import cached_property

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import Reach, Route
from sinaiwar.games.valley.activation import activities
from sinaiwar.games.valley.activation.activities import refuse_starting
from sinaiwar.games.valley.basics import command, marches, supply
from sinaiwar.games.valley.basics.blobs import blobs_entered
from sinaiwar.games.valley.basics.zones import Zoc
from sinaiwar.games.valley.ground import MP, points
from sinaiwar.games.valley.movement import moves, tether
from sinaiwar.games.valley.movement.effort import effort, refuse_moving, remaining
from sinaiwar.games.valley.movement.gait import Search, steps_for
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position, where
from sinaiwar.games.valley.state import Formation, Piece
from sinaiwar.hexes import Hex

Leg = list[tuple[Hex, int]]


class TrainsReach(Reach):
    def __init__(self, position: Position, trains: Piece) -> None:
        self._trains = trains
        steps = supply.trains_hexes(position, position.active)
        self._steps = {hex: steps[hex] for hex in moves.trains_destinations(position, trains)}

    @property
    def costs(self) -> dict[Hex, str]:
        return {
            hex: str(steps) if steps in supply.OPTIMAL else "" for hex, steps in self._steps.items()
        }

    @property
    def stops(self) -> frozenset[Hex]:
        return frozenset()

    def route(self, destination: Hex) -> Route:
        id = self._trains.id
        options = (Option("relocate", id), Option("place", id, destination))
        warning = f"{self._steps[destination]} road steps from the HQ; the Trains turn Ghost"
        return Route(options, ((destination, ""),), warning=warning)


class MarchReach(Reach):
    """Where an HQ Move order could lead (BCS 2.4b)."""

    def __init__(self, position: Position, formation: Formation, via: Sequence[Hex]) -> None:
        self._position, self._via = position, via
        self._hq = position.hq(formation)
        self._ways, self._spent = marches.ways_on(position, formation, [where(self._hq)]), 0
        for waypoint in via:
            self._spent += self._ways.costs.get(waypoint, 0)
            self._ways = marches.ways_on(position, formation, self._ways.to(waypoint))

    @cached_property
    def costs(self) -> dict[Hex, str]:
        """Only what one Activation could cover is given a figure."""
        most = self._position.values(self._hq).ma * MP
        costs = ((hex, self._spent + self._ways.costs[hex]) for hex in self._ways.goals)
        return {hex: points(cost) if cost <= most else "" for hex, cost in costs}

    @property
    def stops(self) -> frozenset[Hex]:
        return frozenset()

    def route(self, destination: Hex) -> Route:
        position, hq = self._position, self._hq
        options = [] if position.state.plotting else [Option("march", hq.id)]
        options += [Option("via", hq.id, hex) for hex in self._via]
        options.append(Option("goal", hq.id, destination))
        warning = f"HQ Move order, {points(self._spent + self._ways.costs[destination])} MP"
        if not command.in_command(position, hq, destination):
            warning += "; units must keep near the route"
        path = tuple((hex, "") for hex in self._ways.to(destination))
        return Route(tuple(options), path, warning=warning)


class UnitReach(Reach):
    """From where the piece stands, or from each Entry hex open to it."""

    def __init__(self, position: Position, piece: Piece, via: Sequence[Hex]) -> None:
        self._position, self._piece = position, piece
        self._entering = piece.hex is None
        starts = [piece.hex] if piece.hex else moves.entry_hexes(position, piece)
        self._ways = [way for start in starts if (way := self._follow(start, via))]

    def _follow(self, start: Hex, via: Sequence[Hex]) -> tuple[Leg, Search] | None:
        position, piece = self._position, self._piece
        steps, budget = steps_for(position, piece), remaining(position, piece)
        leg: Leg = [(start, 0)]
        for waypoint in (*via, None):
            hex, spent = leg[-1]
            search = steps.search(hex, budget - spent, len(leg) == 1 and not effort(piece).moved)
            if waypoint is None:
                return leg, search
            if waypoint not in search.passing:
                break
            leg += [(to, spent + cost) for to, cost in search.path(waypoint)[1:]]
        return None

    @cached_property
    def _best(self) -> dict[Hex, tuple[int, Leg, Search]]:
        position, piece = self._position, self._piece
        best: dict[Hex, tuple[int, Leg, Search]] = {}
        for leg, search in self._ways:
            # The limits of Command Radius are judged from where the move begins.
            standing = (
                position.with_piece_in(piece, leg[0][0]) if self._entering else (position, piece)
            )
            for hex in search.ends():
                cost = leg[-1][1] + (search.passing.get(hex) or search.halting[hex])[0]
                fresh = hex != piece.hex and (hex not in best or cost < best[hex][0])
                at_entry = self._entering and not cost
                if fresh and (at_entry or tether.may_halt(*standing, hex)):
                    best[hex] = (cost, leg, search)
        return best

    @cached_property
    def costs(self) -> dict[Hex, str]:
        spent = effort(self._piece).spent
        return {hex: points(spent + cost) for hex, (cost, _, _) in self._best.items()}

    @cached_property
    def stops(self) -> frozenset[Hex]:
        return frozenset(hex for hex, (_, _, search) in self._best.items() if hex in search.halting)

    def route(self, destination: Hex) -> Route:
        _, leg, search = self._best[destination]
        piece, spent = self._piece, effort(self._piece).spent
        path = leg + [(hex, leg[-1][1] + cost) for hex, cost in search.path(destination)[1:]]
        options = [Option("enter", piece.id, path[0][0])] * self._entering
        options += [Option("move", piece.id, hex) for hex, _ in path[1:]]
        shown = tuple((hex, points(spent + cost) if cost else "") for hex, cost in path)
        warnings = self._warnings([hex for hex, _ in path[1:]], destination)
        return Route(tuple(options), shown, destination in self.stops, "; ".join(warnings))

    def _stop_cause(self, hex: Hex) -> str:
        steps = steps_for(self._position, self._piece)
        if steps.in_ezoc(hex):
            return "STOPs in an enemy ZOC"
        if hex in steps.around.traffic:
            return "STOPs in Traffic"
        if steps.gait.movement_class == "truck" and hex in steps.zones.engagement:
            return "STOPs in an Engagement Zone"
        return "the terrain ends the move"

    def _warnings(self, entered: list[Hex], end: Hex) -> list[str]:
        position, piece = self._position, self._piece
        steps, warnings = steps_for(position, piece), []
        if entered and steps.zones.zoc.get(end, 0) >= Zoc.STAND_OFF_SUPPORT and steps.gait.duels:
            warnings.append("must stop and Engage")
        elif end in self.stops:
            warnings.append(self._stop_cause(end))
        mixed = {
            position.title(f): f for hex in entered for f in blobs_entered(position, piece, hex)
        }
        if mixed:
            warnings.append(f"mixes with {' and '.join(mixed)}")
        if piece.hex and tether.binds_hq(position, piece, end):
            warnings.append("the HQ must follow")
        if position.uses(Variant.LOOSE_RADIUS):
            warnings += _strays(position, piece, end)
        mover = position.state.pieces.get(position.activation.mover or "")
        if mover and mover is not piece and _has_a_shot(position, mover):
            warnings.append(f"{position.unit(mover).short_name} loses its chance to fire")
        if steps.gait.hq and position.active.prepared_defense:
            warnings.append("ends Prepared Defense")
        if steps.gait.hq and not supply.would_be_supplied(position, position.active, end):
            warnings.append("no Complete MSR there until the Trains move")
        return warnings


def _strays(position: Position, piece: Piece, end: Hex) -> list[str]:
    if position.role(piece) != "hq":
        return [] if command.in_command(position, piece, end) else ["ends Out of Command"]
    ahead = position.with_piece_in(piece, end)[0]
    left = sum(not command.in_command(ahead, unit) for unit in ahead.troops(ahead.active))
    return [f"leaves {count(left, 'unit')} Out of Command"] if left else []


def _has_a_shot(position: Position, piece: Piece) -> bool:
    offered = activities.options(position, piece.id)
    return any(option.verb in ("engage", "fire", "shock") for option in offered)


def reach(position: Position, piece: Piece, via: Sequence[Hex]) -> Reach | None:
    state, formation = position.state, position.formation_of(piece)
    if state.plotting or state.agenda[0].name == "orders":
        return MarchReach(position, formation, via) if formation and piece.hex else None
    activation = state.activation
    if (
        activation is None
        or activation.stage != "activities"
        or activation.assault
        or piece.effort is None
    ):
        return None
    if refuse_starting(position, piece):
        return None
    if position.role(piece) == "trains":
        return TrainsReach(position, piece)
    return None if refuse_moving(position, piece) else UnitReach(position, piece, via)
