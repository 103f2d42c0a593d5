"""What a player may not know (1.2, 19.2), cut from the state in this one place."""

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis.basics import stacking, supply, zones
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Force, Piece, State
from sinaiwar.games.crisis.victory import sudden_death

_MARKERS = ("hasty", "fired", "committed", "exploits", "dispatches", "works", "replacement")


def _as_seen(position: Position, piece: Piece, seen: set[str]) -> Piece:
    """The counter and the markers on it, and nothing of its owner's intentions."""
    copy = Piece(piece.id, piece.side, piece.place, piece.steps, piece.hex, piece.kind, piece.half)
    for name in _MARKERS:
        setattr(copy, name, getattr(piece, name))
    copy.due, copy.entries, copy.how = piece.due, piece.entries, piece.how
    if piece.hex:
        copy.carrier = piece.carrier if piece.carrier in seen else ""
        copy.fought, copy.shown = piece.fought and piece.shown, piece.shown
        copy.on_top = piece.on_top and position.arm(piece) in stacking.STAFF
        copy.unsupplied = not supply.in_supply(position, piece)
    return copy


def redact(position: Position, viewer: str) -> State:
    state = position.state
    if state.outcome:
        return state
    closed = [side for side in SIDES if side != viewer]
    stacks = [s for side in closed for _, s in sorted(position.stacks[side].items())]
    seen = {piece.id for stack in stacks for piece in stacking.in_sight(position, stack)}
    tops = {stacking.top_unit(position, stack).id for stack in stacks}
    met = {side: sudden_death.met(position, side) for side in closed if position.scenario.campaign}
    pieces = {}
    for id, piece in state.pieces.items():
        if piece.side not in closed:
            pieces[id] = piece
        elif id in seen or not piece.hex:
            pieces[id] = _as_seen(position, piece, seen)
            pieces[id].on_top |= id in tops and position.arm(piece) not in stacking.STAFF
    for side in closed:
        for hex, stack in sorted(position.stacks[side].items()):
            real, shown = zones.presence(position, hex, side), [p for p in stack if p.id in seen]
            if len(shown) < len(stack) and real != zones.presence_of(position, hex, shown):
                state.shadows.setdefault(side, {})[hex] = real
        army = state.armies[side]
        army.attained = met.get(side, army.attained)
        army.chits = [sudden_death.SOLIDARITY] * bool(state.solidarity and side == ISRAELI)
    state.claims = {id: c for id, c in state.claims.items() if state.pieces[id].side == viewer}
    state.pieces, state.unseen = pieces, closed
    _hide_intentions(state, closed)
    return state


def _hide_intentions(state: State, closed: list[str]) -> None:
    movement, battle = state.movement, state.battle
    if movement and movement.side in closed:
        movement.party, movement.movers, movement.homes = [], [], {}
        movement.rebuilt_at, movement.reserve = {}, ""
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
