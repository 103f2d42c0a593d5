"""Step losses (BCS 1.1b)."""

from sinaiwar.engine.asking import count
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.basics.control import take_off_map
from sinaiwar.games.valley.movement.bridges import unhitch
from sinaiwar.games.valley.position import Play
from sinaiwar.games.valley.state import Piece, Place


def lose_steps(
    play: Play, piece: Piece, steps: int, rule: str, why: str = "", host: Piece | None = None
) -> None:
    """`host` is the unit that a Support unit was with."""
    if steps <= 0 or not piece.steps:
        return
    activation, hex = play.state.activation, (host or piece).hex
    counts = play.lands[piece.front].urban and play.role(piece) == "combat"  # BCS 6.1d
    if activation and hex and counts and piece.side != play.active.side:
        activation.losses[hex] = activation.losses.get(hex, 0) + min(steps, piece.steps)
    if steps >= piece.steps:
        destroy(play, piece, rule, why)
        return
    _count(play, piece, steps)
    piece.steps -= steps
    play.log(
        f"{play.name(piece)} loses {count(steps, 'step')}, leaving {piece.steps}",
        rule,
        piece.side,
        piece.hex,
        detail=why,
        secret=fog.is_buried(play, piece),
        loss=f"−{steps}",
    )


def _count(play: Play, piece: Piece, steps: int) -> None:
    """Of a buried unit, the enemy learns only that it is destroyed."""
    seen = int(steps == piece.steps > 0) if fog.is_buried(play, piece) else steps
    if seen:
        play.state.fronts[piece.front].losses_of(piece.side).ground += seen
    if steps > seen:
        play.state.fronts[piece.front].losses_of(piece.side).unseen += steps - seen


def destroy(play: Play, piece: Piece, rule: str, why: str = "") -> None:
    _count(play, piece, piece.steps)
    play.log(
        f"{play.name(piece)} is destroyed",
        rule,
        piece.side,
        piece.hex,
        detail=why,
        loss="Destroyed",
    )
    piece.steps, piece.across, piece.tower, piece.entries = 0, None, None, []
    remove(play, piece, "dead")


def remove(play: Play, piece: Piece, place: Place) -> None:
    """Take a unit out of the fight."""
    unhitch(play, piece)
    activation = play.state.activation
    if activation and activation.kind == "tempo" and piece.effort and not play.has(piece, "zvika"):
        activation.tempo_places_lost += piece.effort.began or piece.effort.flipped
    take_off_map(piece, place)
