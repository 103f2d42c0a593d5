"""What a player may not know (1.2, 19.2), cut from the state in this one place."""

from functools import partial
from typing import NamedTuple

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis.basics import stacking, supply, zones
from sinaiwar.games.crisis.position import Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Force, Piece, Presence, State
from sinaiwar.games.crisis.victory import sudden_death
from sinaiwar.hexes import Hex

_MARKERS = ("hasty", "fired", "committed", "exploits", "dispatches", "works", "replacement")


class _Veil(NamedTuple):
    """What the enemy knows of a stack."""

    pieces: list[Piece]
    shadow: Presence | None
    """What it does to him, if that is more than those pieces suggest."""


def _as_seen(piece: Piece) -> Piece:
    """The counter and the markers on it, and nothing of its owner's intentions."""
    copy = Piece(piece.id, piece.side, piece.place, piece.steps, piece.hex, piece.kind, piece.half)
    for name in _MARKERS:
        setattr(copy, name, getattr(piece, name))
    copy.due, copy.entries, copy.how = piece.due, piece.entries, piece.how
    return copy


def _veil(position: Position, stack: list[Piece], cut_off: frozenset[str]) -> _Veil:
    shown, top = stacking.in_sight(position, stack), stacking.top_unit(position, stack)
    copies, ids = [_as_seen(piece) for piece in shown], {piece.id for piece in shown}
    for piece, copy in zip(shown, copies, strict=True):
        copy.carrier = piece.carrier if piece.carrier in ids else ""
        copy.fought, copy.shown = piece.fought and piece.shown, piece.shown
        copy.on_top = piece.on_top if position.arm(piece) in stacking.STAFF else piece is top
        copy.unsupplied = piece.id in cut_off
    if len(shown) == len(stack):
        return _Veil(copies, None)
    real, seeming = (zones.presence_of(position, where(top), each) for each in (stack, shown))
    return _Veil(copies, None if real == seeming else real)


def _outside(position: Position, side: str) -> tuple[dict[str, Piece], dict[Hex, Presence]]:
    """A side's pieces on the map as the enemy sees them, and its shadows."""
    stacks, cut_off = position.stacks[side], supply.cut_off(position, side)

    def work_out() -> tuple[dict[str, Piece], dict[Hex, Presence]]:
        veils = {
            hex: position.recall(
                ("veil", side, hex),
                (stack, cut_off.get(hex)),
                partial(_veil, position, stack, cut_off.get(hex, frozenset())),
            )
            for hex, stack in sorted(stacks.items())
        }
        pieces = {piece.id: piece for veil in veils.values() for piece in veil.pieces}
        return pieces, {hex: veil.shadow for hex, veil in veils.items() if veil.shadow}

    return position.recall(("outside", side), (stacks, cut_off), work_out)


def _off_map(position: Position, side: str) -> dict[str, Piece]:
    away = [p for p in position.state.pieces.values() if not p.hex and p.side == side]
    return position.recall(("off map", side), away, lambda: {p.id: _as_seen(p) for p in away})


def redact(position: Position, viewer: str, state: State) -> State:
    """The cuts are made in `state`: the position's own, or a copy that need have no pieces."""
    closed, pieces = [side for side in SIDES if side != viewer], position.state.pieces
    met = {side: sudden_death.met(position, side) for side in closed if position.scenario.campaign}
    known = {id: piece for id, piece in pieces.items() if piece.side == viewer}
    for side, (seen, shadows) in [(side, _outside(position, side)) for side in closed]:
        known |= seen | _off_map(position, side)
        if shadows:
            state.shadows[side] = shadows
        army = state.armies[side]
        army.attained = met.get(side, army.attained)
        army.chits = [sudden_death.SOLIDARITY] * bool(state.solidarity and side == ISRAELI)
    state.claims = {id: c for id, c in state.claims.items() if pieces[id].side == viewer}
    state.pieces, state.unseen = {id: known[id] for id in pieces if id in known}, closed
    _hide_intentions(state, closed)
    return state


def _hide_intentions(state: State, closed: list[str]) -> None:
    movement, battle = state.movement, state.battle
    if movement and movement.side in closed:
        movement.party, movement.movers, movement.homes = [], [], {}
        movement.rebuilt_at, movement.entitlements, movement.reserve = {}, {}, ""
    if ARAB in closed:
        state.recrossed = 0  # it would give away the size of a stack
    if state.barrage and state.barrage.side in closed:
        state.barrage = None
    for bridge in state.bridges.values():
        bridge.wired = bridge.wired and bridge.side not in closed
    if battle is None:
        return
    if battle.stage == "declaration" and battle.side in closed:
        state.battle = None
    elif closed != [battle.side]:
        battle.fire = {}
        if battle.stage == "support":
            battle.defence = Force(battle.defence.units)
        battle.defence.units = [id for id in battle.defence.units if id in state.pieces]
