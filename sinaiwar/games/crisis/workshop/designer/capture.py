"""A scenario that starts where a game stands."""

from typing import get_args

from sinaiwar.engine.design_forms import as_runs
from sinaiwar.engine.designer import LeftBehind
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.data.roster import Pool, Side
from sinaiwar.games.crisis.data.scenario import (
    LOSSES,
    Arrival,
    BridgeEntry,
    Scenario,
    SetUp,
    TrackEntry,
)
from sinaiwar.games.crisis.data.scenario_reader import OWN
from sinaiwar.games.crisis.ground import row
from sinaiwar.games.crisis.options import START
from sinaiwar.games.crisis.position import Position, Theatre
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece, State
from sinaiwar.games.crisis.victory import places
from sinaiwar.games.crisis.workshop.designer.order import Order

_SIDES: tuple[Side, ...] = get_args(Side)
_LAST_TURN, _MOST_LOST = 48, 9999
_ALWAYS = (
    "The turn starts again from its beginning, so this turn’s markers and sorties are cleared.",
    "Wrecks, hits on bridges, Sudden Death chits, and airlift and ceasefire rolls are not carried "
    "over.",
)


def capture(theatre: Theatre, state: State, scenario: Scenario) -> LeftBehind:
    first: Side = "arab" if state.first_player == ARAB else "israeli"
    scenario.set_up = SetUp(min(state.turn, _LAST_TURN), first, {}, in_contact=True)
    scenario.last_turn = max(scenario.last_turn, scenario.set_up.turn)
    scenario.options = [id for id in state.options if not id.startswith(START)]
    scenario.later_starts, scenario.arrivals, scenario.focus, scenario.lessons = [], [], [], []
    scenario.special = scenario.special if state.set_up == OWN else []
    taking = _Capture(Position(theatre, state), Order(scenario, theatre.components))
    for piece in state.pieces.values():
        taking.take(piece)
    taking.ground()
    taking.records()
    return taking.lost


class _Capture:
    def __init__(self, position: Position, order: Order) -> None:
        self.position, self.state, self.order = position, position.state, order
        self.set_up = order.set_up
        self.lost = LeftBehind(*_ALWAYS)

    def _note(self, why: str, piece: Piece) -> None:
        self.lost.note(why, self.position.name(piece))

    def take(self, piece: Piece) -> None:
        set_up, id, kind = self.set_up, piece.id, self.order.kind(piece.id)
        if kind is None:
            if piece.steps:
                self._note("Split from another counter, and left out", piece)
            return
        entry = self.order.entry(id, piece.steps)
        if piece.steps and (piece.kind or piece.replacement):
            self._note("Now as first printed, and no longer converted or replaced", piece)
        set_up.magen_commands = piece.post or set_up.magen_commands
        if piece.hex:
            self._on_the_map(piece, entry)
        elif bridge := self.state.bridges.get(id):
            set_up.bridges.append(BridgeEntry(id, bridge.west, bridge.east))
        elif piece.place == "due":
            self._to_come(piece)
        elif piece.place == "lift" and {"parachute", "airmobile", "commando"} & {*kind.traits}:
            set_up.air_transport.append(entry)
        elif (
            piece.place == "breakdown"
            and self.position.unit(piece).kind in self.order.roster.breakdowns
        ):
            set_up.broken_down.append(entry)
        elif piece.place == "eliminated" and not kind.bridge:
            set_up.eliminated.append(id)
        elif piece.place not in ("ghq", "standby") and self.position.unit(piece).formation:
            set_up.absent.append(id)
            if piece.place in ("lift", "breakdown"):
                self._note("Off the map, and left out", piece)

    def _is_as_printed(self, *pieces: Piece) -> bool:
        return all(self.order.kind(piece.id) and not piece.kind for piece in pieces)

    def _on_the_map(self, piece: Piece, entry: str) -> None:
        hex, water, movement = piece.hex or "", self.position.land.water, self.state.movement
        if movement and hex in water:
            hex = next((each for each in reversed(movement.path) if each not in water), hex)
            self._note("Crossing a lake, and now back on the shore", piece)
        self.set_up.units.setdefault(hex, []).append(entry)
        if piece.how == "assembly":
            self.set_up.prefab_ready = min(piece.due, _LAST_TURN) or None
        carrier = self.state.pieces.get(piece.carrier or piece.towed_by)
        if carrier and carrier.hex == piece.hex and self._is_as_printed(piece, carrier):
            self.set_up.carried[piece.id] = carrier.id
        elif piece.carrier:
            self._note("No longer aboard or in tow", piece)
        if piece.works:
            self._note("Work on the bridge starts again", piece)

    def _to_come(self, piece: Piece) -> None:
        position, arrivals = self.position, self.order.scenario.arrivals
        usual, shared = position.schedule.arrival_of(piece.id), position.theatre.components.schedule
        if not position.unit(piece).formation:
            self._note("Off the map, and left out", piece)
            return
        if piece.steps < position.kind(piece).steps:
            self._note("Yet to arrive, and now at full strength", piece)
        as_usual = usual and (usual.turn, usual.entries) == (piece.due, piece.entries)
        if as_usual and usual is shared.arrival_of(piece.id) and position.plays("reinforcements"):
            return
        line = Arrival(min(max(piece.due, self.set_up.turn), _LAST_TURN), [], list(piece.entries))
        if piece.how == "joins" and usual:
            line.joins, line.relieves = usual.joins, usual.relieves
        elif piece.how in ("town", "assembly"):
            line.how = "town" if piece.how == "town" else "assembly"
        line.units = [piece.id]
        arrivals.append(line)

    def ground(self) -> None:
        position, set_up, state = self.position, self.set_up, self.state
        owners, west = position.first_owners | state.passed, position.land.west
        owners |= {p.hexes[0]: places.holder(position, p) for p in places.prizes(position)}
        for side in _SIDES:
            taken = (
                h for h, by in owners.items() if by == side and (h in west) == (side == ISRAELI)
            )
            set_up.ground_held[side] = as_runs(taken)
        heads = state.bridgeheads.items()
        set_up.bridgeheads = {hex: head.towards for hex, head in heads if hex in set_up.units}
        north, south = sorted(row(line[-1]) for line in state.boundaries)
        set_up.boundaries = north, south
        if any(len(line) > 1 for line in state.boundaries):
            self.lost.note("Straightened", "the Sector boundaries")

    def records(self) -> None:
        position, set_up, state = self.position, self.set_up, self.state
        set_up.points, set_up.released = points.total(position), list(state.released)
        set_up.destroyed_sites = list(state.destroyed_sites)
        set_up.air = {
            a.id: a.steps for a in state.air.values() if a.steps < position.air_type(a).steps
        }
        set_up.tracks = {zone: TrackEntry(t.radar, t.sam) for zone, t in state.tracks.items()}
        for side in _SIDES:
            army, saved = state.armies[side], state.armies[side].replacements
            for name in LOSSES:
                if lost := min(getattr(army, name), _MOST_LOST):
                    getattr(set_up, name)[side] = lost
            set_up.replacements[side] = {p: saved[p] for p in get_args(Pool) if saved.get(p)}
