"""Packs a state again and again, without repacking the hundreds of pieces that stood still."""

from itertools import takewhile

from msgspec import Raw, msgpack, structs

from sinaiwar.engine.history import Parts, parts_of
from sinaiwar.games.valley.state import Piece, State
from sinaiwar.games.valley.tracking import EDITS


class Packer:
    def __init__(self, state: State) -> None:
        self.state, self.pieces, self._packed_at = state, state.pieces, EDITS.any
        self._packed: Parts = {id: Raw(msgpack.encode(piece)) for id, piece in self.pieces.items()}
        self._active: dict[str, Piece] = {id: p for id, p in self.pieces.items() if p.effort}
        """An Effort changes without its piece's knowing."""

    def serves(self, state: State) -> bool:
        same_pieces = state.pieces is self.pieces and len(state.pieces) == len(self._packed)
        return state is self.state and same_pieces

    def pack(self) -> Parts:
        latest = reversed(EDITS.pieces.items())
        changed = takewhile(lambda change: change[1] > self._packed_at, latest)
        due = self._active | {id: self.pieces[id] for id, _ in changed if id in self.pieces}
        self._packed.update({id: Raw(msgpack.encode(piece)) for id, piece in due.items()})
        self._active, self._packed_at = {id: p for id, p in due.items() if p.effort}, EDITS.any
        parts = parts_of(structs.replace(self.state, pieces={}))
        parts["pieces"] = self._packed.copy()
        return parts
