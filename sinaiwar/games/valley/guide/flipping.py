"""Flipping a whole Formation with one click, as it arrives or activates (BCS 2.1g, 4.0b)."""

from collections.abc import Iterator

from sinaiwar.engine.decisions import Batch, Decision
from sinaiwar.games.valley.fog import is_buried
from sinaiwar.games.valley.movement.moves import other_face
from sinaiwar.games.valley.position import Position


def batches(position: Position, decision: Decision, id: str) -> Iterator[Batch]:
    """A Screen is left standing, and the places of an Extreme Tempo are filled one by one."""
    pieces, activation = position.state.pieces, position.state.activation
    flips = {o.piece: o for o in decision.options if o.verb == "flip" and o.piece}
    if id not in flips or (activation and activation.kind == "tempo"):
        return
    piece = pieces[id]
    others = [
        each
        for each in map(pieces.__getitem__, flips)
        if each is not piece and not each.screen
        if (each.formation, each.face) == (piece.formation, piece.face)
    ]
    # The button must not tell an onlooker which side a buried unit shows.
    if not all(is_buried(position, each) for each in others):
        formation = position.formation_of(piece)
        whom = position.title(formation) if formation else "Independents"
        label = f"All {whom} to {str(other_face(position, piece)).title()}"
        yield Batch(label, "A", tuple(flips[each.id] for each in (piece, *others)))
