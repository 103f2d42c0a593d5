"""Fog of war (BCS 1.10, 4.2a): the one place where secrets are cut from a state."""

from collections.abc import Iterable
from functools import partial

from msgspec import structs

from sinaiwar.games.valley.basics.command import uses_prepared_defense
from sinaiwar.games.valley.basics.zones import Zoc, armament
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.recall import Recall
from sinaiwar.games.valley.state import Piece, State
from sinaiwar.games.valley.turn import seats
from sinaiwar.hexes import Hex

_ROLES = ("combat", "hq", "trains", "bridge")


def claim_to_top(position: Position, piece: Piece) -> tuple[int, int]:
    """BCS 4.2a: the longest range lies on top, then the greatest AV."""
    values = position.values(piece)
    return (0, 0) if values.av is None else (values.range, values.av)


def stacking_order(position: Position, pieces: Iterable[Piece]) -> list[Piece]:
    """The pieces of one hex, from the top down."""

    def depth(piece: Piece) -> tuple[object, ...]:
        reach, av = claim_to_top(position, piece)
        unprepared = position.values(piece).unprepared
        role = _ROLES.index(position.role(piece))
        return role, piece.hidden, -reach, -av, -piece.rank, unprepared, piece.id

    return sorted(pieces, key=depth)


def is_buried(position: Position, piece: Piece) -> bool:
    """Whether the enemy cannot see this unit."""
    state = position.state
    if piece.hex is None or position.role(piece) != "combat" or piece.id in state.revealed:
        return False
    if piece.screen or (state.activation and state.activation.mover == piece.id):
        return False
    return stacking_order(position, position.combat_units(piece.hex, piece.side))[0] is not piece


def hides_units(position: Position, hexes: Iterable[Hex], side: str) -> bool:
    """Whether a choice among the units there must pause, lest its absence give one away."""
    return any(is_buried(position, p) for hex in hexes for p in position.combat_units(hex, side))


def reveal(play: Play, pieces: Iterable[Piece]) -> None:
    """Lay open the units that a combat uses."""
    for piece in pieces:
        if is_buried(play, piece):
            play.clerk.reveal()
        if piece.id not in play.state.revealed:
            play.state.revealed.append(piece.id)


Veil = list[tuple[str, Piece]]
"""The buried units of one stack, each with the placeholder that stands for it."""


def _veil(position: Position, hex: Hex, own: dict[str, str]) -> Veil:
    buried, told, shown = list[Piece](), list[tuple[int, bool]](), int(Zoc.NONE)
    for piece in stacking_order(position, position.at(hex)):
        if piece.side == own[piece.front]:
            continue
        zoc = armament(position, piece)
        if is_buried(position, piece):
            buried.append(piece)
            # The owner must tell the enemy what the stack does to his moves and his fire.
            if zoc > shown:
                first_av = shown < Zoc.SUPPORT_AV <= zoc
                told.append((int(zoc), first_av and uses_prepared_defense(position, piece)))
        shown = max(shown, zoc)
    # He need not say how deep that unit lies, nor that a plain ZOC lies above a stronger one.
    told = [(zoc, dug_in) for zoc, dug_in in told if zoc >= min(shown, Zoc.SUPPORT_AV)]
    told += [(0, False)] * (len(buried) - len(told))
    return [
        (piece.id, _blank(piece, number, *each))
        for number, (piece, each) in enumerate(zip(buried, told, strict=True), 1)
    ]


def _blank(piece: Piece, number: int, zoc: int, dug_in: bool) -> Piece:
    return Piece(
        f"?{piece.hex}#{number}", piece.side, piece.front, "map", 1, hex=piece.hex, hidden=True,
        veiled_zoc=zoc, veiled_dug_in=dug_in,
    )  # fmt: skip


def redact(position: Position, viewer: str, recall: Recall | None = None) -> State:
    """Pieces and Formations are replaced rather than changed, as views may share them."""
    state, recall = position.state, recall or Recall()
    seat = seats.seat(state, viewer, seats.front_in_play(state))
    own = {front: seats.seat(state, seat, front) for front in state.fronts}
    deep = sorted(hex for hex, stack in position.by_hex().items() if len(stack) > 1)
    buried = dict(
        pair for hex in deep for pair in recall.get(hex, partial(_veil, position, hex, own))
    )
    for id, blank in buried.items():
        del state.pieces[id]
        state.pieces[blank.id] = blank
    for piece in [piece for piece in state.pieces.values() if piece.tower in buried]:
        state.pieces[piece.id] = structs.replace(piece, tower=None)
    _redact_activation(state, viewer)
    _redact_forces(state, own)
    if position.uses(Variant.ORDERS):
        _redact_orders(state, own)
    state.violators = [side for side in state.violators if side == viewer]
    return state


def _redact_activation(state: State, viewer: str) -> None:
    activation = state.activation
    if activation is None or state.formations[activation.formation].side == viewer:
        return
    activation.screens_asked = []
    # BCS 5.1b: the defender names his unit before he learns who attacks.
    if activation.assault and activation.assault.attacker not in state.revealed:
        activation.assault.attacker = ""


def _redact_orders(state: State, own: dict[str, str]) -> None:
    """BCS 2.4b: an Order is shown while it is being carried out."""
    active = state.activation.formation if state.activation else None
    for formation in list(state.formations.values()):
        if formation.side != own[formation.front] and formation.id != active:
            state.formations[formation.id] = structs.replace(formation, order=None)
            state.plotting = None if state.plotting == formation.id else state.plotting


def _redact_forces(state: State, own: dict[str, str]) -> None:
    """`own` is the side that the viewer plays on each Front."""
    for front in state.fronts.values():
        front.losses = {
            side: lost if side == own[front.id] else structs.replace(lost, unseen=0)
            for side, lost in front.losses.items()
            if side == own[front.id] or lost.ground or lost.air
        }
        for side, forces in front.forces.items():
            if side != own[front.id]:
                forces.air_points = forces.outside_air_points = None
                # The kind of Repl just spent would tell what lies beneath a stack.
                forces.av_repls = forces.other_repls = 0
                if not front.tasking_shown:  # VoT 1.6
                    forces.missions = {}
