"""What a unit may still do in this Activation: MPs, Fire Events, STOP and FINISH (BCS 1.6, 3.4)."""

from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.valley.basics.planned_fatigue import FORCED_MARCH_PACE
from sinaiwar.games.valley.basics.support import return_saggers
from sinaiwar.games.valley.basics.zones import Zoc, zones_for
from sinaiwar.games.valley.ground import MP
from sinaiwar.games.valley.position import Play, Position, derived, lasting, muster_stamp
from sinaiwar.games.valley.state import Effort, Piece

FIRE_EVENTS = 2
TEMPO_UNITS = 4
"""VoT 2.3."""


def effort(piece: Piece) -> Effort:
    assert piece.effort, f"{piece.id} is not active"
    return piece.effort


def percent(position: Position, column: str) -> int:
    """The share of its MA or Arty Points that SNAFU leaves the active Formation."""
    return position.charts["snafu"].number(position.activation.snafu or "full", column)


@lasting(muster_stamp)
def _in_tow(position: Position) -> list[Piece]:
    return [piece for piece in position.state.pieces.values() if piece.tower]


@derived
def _towed(position: Position) -> dict[str, Piece]:
    """A reassignment or an Airlift can part a bridge from the unit that last towed it."""
    pieces = position.state.pieces
    pairs = ((pieces[bridge.tower], bridge) for bridge in _in_tow(position) if bridge.tower)
    return {
        tower.id: bridge
        for tower, bridge in pairs
        if (tower.hex, tower.formation) == (bridge.hex, bridge.formation)
    }


def towed_by(position: Position, piece: Piece) -> Piece | None:
    return _towed(position).get(piece.id)


def allowance(position: Position, piece: Piece) -> int:
    """BCS 4.0c, VoT 1.4c: its MA for this Activation, in quarters."""
    if piece.across or position.has(piece, "towed"):
        return 0
    printed = position.values(towed_by(position, piece) or piece).ma
    pace = FORCED_MARCH_PACE if position.activation.forced_march else 1
    return printed * pace * MP * percent(position, "movement") // 100


def remaining(position: Position, piece: Piece) -> int:
    return max(allowance(position, piece) - effort(piece).spent, 0)


def fire_events_left(position: Position, piece: Piece) -> int:
    """BCS 1.6a, VoT 3.1d."""
    if position.activation.snafu == "fail":
        return 0
    return (1 if position.values(piece).av == 0 else FIRE_EVENTS) - effort(piece).fired


def is_stopped(position: Position, piece: Piece) -> bool:
    done = effort(piece)
    if done.stopped or done.finished or piece.hex in position.activation.traffic:  # BCS 4.0d
        return True
    return done.pinned and zones_for(position, piece).zoc.get(piece.hex or "", 0) >= Zoc.SUPPORT_AV


@derived
def tempo_places_left(position: Position) -> int:
    chosen = sum(
        bool(piece.effort and (piece.effort.began or piece.effort.flipped))
        and not position.has(piece, "zvika")
        for piece in position.members(position.active)
    )
    return TEMPO_UNITS - chosen - position.activation.tempo_places_lost


def refuse_acting(position: Position, piece: Piece) -> Refusal | None:
    """Why a piece can take no part at all in the Activation."""
    activation, done = position.activation, piece.effort
    if piece.formation != activation.formation:
        return Refusal(f"Only the units of {position.title(position.active)} act now", "BCS 3.4a")
    if done is None:
        return Refusal(f"{position.name(piece)} takes no part in this Activation", "BCS 3.4a")
    if activation.kind != "tempo":
        return None
    chosen = done.began or done.flipped or position.has(piece, "zvika")
    if not chosen and tempo_places_left(position) <= 0:
        return Refusal("Every place in this Extreme Tempo Activation is taken", "VoT 2.3")
    return None


def refuse_going_on(position: Position, piece: Piece) -> Refusal | None:
    """Why a unit can use neither MPs nor Fire Events."""
    if refusal := refuse_acting(position, piece):
        return refusal
    activation, done = position.activation, effort(piece)
    if done.finished:
        return Refusal(f"{position.name(piece)} is FINISHED", "BCS 3.4h")
    if done.began and activation.mover != piece.id:
        return Refusal(f"{position.name(piece)} ended its move when another unit began", "BCS 3.4f")
    if activation.snafu == "fail":
        return Refusal("After a failed SNAFU roll, units neither move nor fire", "BCS 3.2k")
    return None


def refuse_moving(position: Position, piece: Piece) -> Refusal | None:
    return _refuse_moving(position, piece.id)


@derived
def _refuse_moving(position: Position, id: str) -> Refusal | None:
    piece = position.state.pieces[id]
    if refusal := refuse_going_on(position, piece):
        return refusal
    name = position.name(piece)
    if is_stopped(position, piece):
        return Refusal(f"{name} is STOPPED", "BCS 3.4e")
    if not remaining(position, piece):
        return Refusal(f"{name} has no Movement Points to spend", "BCS 4.0a")
    return None


def end_move(play: Play) -> None:
    """BCS 3.4d: whoever was moving has finished moving."""
    activation = play.activation
    if activation.mover:
        mover = play.state.pieces[activation.mover]
        if mover.effort:
            mover.effort.stopped = True
        activation.mover = None
        return_saggers(play)


def begin(play: Play, piece: Piece) -> Effort:
    """Make this the unit in motion."""
    done = effort(piece)
    if play.activation.mover != piece.id:
        end_move(play)
        play.activation.mover, done.began = piece.id, True
    done.softened = None
    return done


def spend_fire_event(play: Play, piece: Piece) -> None:
    done = begin(play, piece)
    done.fired += 1
    play.clerk.cite("BCS 1.6b")
    if fire_events_left(play, piece) <= 0:
        done.stopped = True


def strain(play: Play, row: str) -> None:
    """Note a cause of Fatigue (BCS 1.8b)."""
    if row not in play.activation.strain:
        play.activation.strain.append(row)
