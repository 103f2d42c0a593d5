"""Which Support a unit can call on (BCS 1.5, VoT 3.2d)."""

from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics.command import uses_prepared_defense
from sinaiwar.games.valley.position import Position, derived, dropped_stamp, lasting, muster_stamp
from sinaiwar.games.valley.state import Piece


@lasting(muster_stamp)
def support_units(position: Position, formation: str) -> list[Piece]:
    members = position.members(position.state.formations[formation])
    return [piece for piece in members if piece.place == "support"]


def could_host(position: Position, piece: Piece) -> bool:
    """Whether a Dropped Support marker would mean anything on this unit."""
    faces = position.unit(piece).faces.values()
    return bool(piece.formation and support_units(position, piece.formation)) and any(
        face.arrow and face.av is None for face in faces
    )


def support_for(position: Position, piece: Piece) -> list[Piece]:
    """BCS 1.5a, 1.5h: the Support units that this unit can use now."""
    values = position.values(piece)
    if not (piece.formation and piece.hex and values.arrow and values.av is None):
        return []
    if piece.holding_fire:
        return []
    usable = []
    for support in support_units(position, piece.formation):
        if position.has(support, "sagger"):
            present = not piece.saggers_dropped and _sited_for_saggers(position, piece)
        else:
            dropped = piece.dropped or piece.dropped_for_now
            present = not dropped and position.ground(piece.front).can_stand(piece.hex, "tac")
        if present:
            usable.append(support)
    return usable


def _sited_for_saggers(position: Position, piece: Piece) -> bool:
    """VoT 3.2d: they go wherever men can walk, but only where the plan put them."""
    inside = piece.hex is not None and position.lands[piece.front].inside_sam(piece.hex)
    return inside and uses_prepared_defense(position, piece)


@lasting(dropped_stamp)
def without_support(position: Position) -> list[Piece]:
    """The units whose Support is Dropped, of whatever kind and for however long."""
    pieces = position.state.pieces.values()
    return [p for p in pieces if p.dropped or p.dropped_for_now or p.saggers_dropped]


@derived
def saggers_are_down(position: Position) -> bool:
    """Whether some Host would have its Saggers again if the moving unit were done."""
    enemy = (position.active.front, other(position.active.side))
    return any(
        piece.saggers_dropped
        and (piece.front, piece.side) == enemy
        and piece.formation
        and _sited_for_saggers(position, piece)
        and any(position.has(unit, "sagger") for unit in support_units(position, piece.formation))
        for piece in without_support(position)
    )


def return_saggers(position: Position) -> None:
    """VoT 3.2d: they are back as soon as the unit that Dropped them has had its chance."""
    for piece in without_support(position):
        piece.saggers_dropped = False
