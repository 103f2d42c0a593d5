"""Packs a state again and again, without repacking the hundreds of things that stood still."""

from collections.abc import Mapping

from msgspec import Raw, msgpack, structs

from sinaiwar.engine.history import Parts, parts_of
from sinaiwar.games.valley.state import State
from sinaiwar.games.valley.tracking import EDITS, Tracked

_COLLECTIONS = ("formations", "pieces", "air")


class Packer:
    def __init__(self, state: State) -> None:
        self.state, self._packed_at = state, EDITS.any
        self._sources: dict[str, Mapping[str, Tracked]] = {
            name: getattr(state, name) for name in _COLLECTIONS
        }
        self._packed: dict[str, Parts] = {
            name: {id: Raw(msgpack.encode(thing)) for id, thing in source.items()}
            for name, source in self._sources.items()
        }
        self._active = [id for id, piece in state.pieces.items() if piece.effort]
        """An Effort changes without its piece's knowing."""

    def serves(self, state: State) -> bool:
        return state is self.state and all(
            getattr(state, name) is source and len(source) == len(self._packed[name])
            for name, source in self._sources.items()
        )

    def pack(self) -> Parts:
        if self._packed_at != EDITS.any:
            self._repack()
        parts = parts_of(structs.replace(self.state, formations={}, pieces={}, air={}))
        for name in _COLLECTIONS:
            parts[name] = self._packed[name]
        return parts

    def _repack(self) -> None:
        pieces, due = self.state.pieces, {*self._active, *EDITS.since(self._packed_at)}
        for name, source in self._sources.items():
            repacked: Parts = {id: Raw(msgpack.encode(source[id])) for id in due if id in source}
            if repacked:
                self._packed[name] = self._packed[name] | repacked  # earlier ones are still held
        self._active = [id for id in due if id in pieces and pieces[id].effort]
        self._packed_at = EDITS.any
