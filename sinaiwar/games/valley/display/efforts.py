"""How far each unit has got in the current Activation, in a player's words."""

from sinaiwar.engine.asking import count
from sinaiwar.games.valley.ground import points
from sinaiwar.games.valley.movement.effort import (
    allowance,
    fire_events_left,
    is_stopped,
    refuse_going_on,
    remaining,
)
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Piece


def effort_notes(position: Position, piece: Piece) -> tuple[str, ...]:
    if piece.effort is None or position.state.activation is None:
        return ()
    if piece.effort.finished:
        return ("FINISHED: it can only spot",)
    if position.has(piece, "towed") and not piece.across:
        return () if piece.tower else ("A tank unit that starts in its hex can tow it (VoT 1.4c)",)
    moves = f"{points(remaining(position, piece))} of {points(allowance(position, piece))} MPs left"
    parts = ["STOPPED" if is_stopped(position, piece) else moves]
    if _has_use_for_fire_events(position, piece):
        parts.append(f"{count(_shots(position, piece), 'Fire Event')} left")
    return (" · ".join(parts),)


def is_spent(position: Position, piece: Piece) -> bool:
    """FINISHED, or STOPPED with no shot left and nobody beside it to attack."""
    if piece.effort is None or position.state.activation is None:
        return False
    return piece.effort.finished or (piece.effort.stopped and not _may_fight(position, piece))


def progress(position: Position) -> str:
    activation = position.state.activation
    if activation is None or activation.stage != "activities":
        return ""
    acting = [
        (piece, piece.effort)
        for piece in position.members(position.active)
        if piece.effort and position.role(piece) != "trains"
    ]
    done = sum(
        is_spent(position, piece) or (effort.began and piece.id != activation.mover)
        for piece, effort in acting
    )
    return f"{done} of {len(acting)} units done" if acting else ""


def _has_use_for_fire_events(position: Position, piece: Piece) -> bool:
    values = position.values(piece)
    can_shock = values.arrow and values.ma_type == "tac"
    return values.av is not None or can_shock or position.has(piece, "recon")


def _shots(position: Position, piece: Piece) -> int:
    return 0 if refuse_going_on(position, piece) else max(fire_events_left(position, piece), 0)


def _may_fight(position: Position, piece: Piece) -> bool:
    values = position.values(piece)
    if values.av is not None and _shots(position, piece):
        return True
    if not (piece.hex and values.arrow):
        return False
    beside = position.grid(piece.front).neighbours[piece.hex]
    return any(other.side != piece.side for hex in beside for other in position.at(hex))
