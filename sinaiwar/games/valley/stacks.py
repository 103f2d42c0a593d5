"""What stands in each hex, kept up by moving only the pieces that have changed."""

from collections.abc import Mapping
from functools import cached_property

from sinaiwar.games.valley.state import Piece
from sinaiwar.games.valley.tracking import EDITS
from sinaiwar.hexes import Hex


def stacks_of(pieces: Mapping[str, Piece]) -> dict[Hex, list[Piece]]:
    stacks: dict[Hex, list[Piece]] = {}
    for piece in pieces.values():
        if piece.hex:
            stacks.setdefault(piece.hex, []).append(piece)
    return stacks


class Stacks:
    """Each stack is in the order of the state's pieces, however it came together."""

    def __init__(self, pieces: Mapping[str, Piece]) -> None:
        self.pieces, self.by_hex, self._seen_at = pieces, stacks_of(pieces), EDITS.any

    @cached_property
    def _filed(self) -> dict[str, Hex | None]:
        """Like `_order`, it is never wanted for a view, in which nothing moves."""
        return {piece.id: hex for hex, stack in self.by_hex.items() for piece in stack}

    @cached_property
    def _order(self) -> dict[str, int]:
        return {id: number for number, id in enumerate(self.pieces)}

    def catch_up(self) -> None:
        for id in EDITS.since(self._seen_at):
            piece, was = self.pieces.get(id), self._filed.get(id)
            if piece is None or piece.hex == was:
                continue
            # A stack is replaced whole, since a rule may be going through the old one.
            if was:
                self.by_hex[was] = [other for other in self.by_hex[was] if other is not piece]
            if piece.hex:
                stack = [*self.by_hex.get(piece.hex, ()), piece]
                self.by_hex[piece.hex] = sorted(stack, key=lambda each: self._order[each.id])
            self._filed[id] = piece.hex
        self._seen_at = EDITS.any
