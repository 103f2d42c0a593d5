"""Makes the window's views, which share whatever has not changed since the one before."""

from collections import defaultdict
from functools import partial
from itertools import compress
from operator import is_not
from typing import Any

from msgspec import Raw, msgpack, structs

from sinaiwar.engine.history import Parts
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.guide.guide import ValleyGuide
from sinaiwar.games.valley.position import Position, Theatre
from sinaiwar.games.valley.recall import Recall
from sinaiwar.games.valley.state import AirUnit, Formation, Piece, State
from sinaiwar.hexes import Hex

_KINDS: dict[str, Any] = {"formations": Formation, "pieces": Piece, "air": AirUnit}
_DECODERS = {name: msgpack.Decoder(kind) for name, kind in _KINDS.items()}


class Snapshot(Position):
    """A position that never changes, and so needs no indexes of its own."""

    def __init__(self, theatre: Theatre, state: State, recall: Recall) -> None:
        super().__init__(theatre, state)
        self.recalled, self._by_hex, self._rolls = recall.kept, recall.by_hex, recall.members

    def by_hex(self) -> dict[Hex, list[Piece]]:
        return self._by_hex

    def stacks(self) -> dict[Hex, list[Piece]]:
        return self._by_hex

    def _members(self) -> dict[str, list[Piece]]:
        return self._rolls


class Viewing:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self._packed: dict[str, Parts] = {name: {} for name in _KINDS}
        self._unpacked: dict[str, dict[str | int, Any]] = {name: {} for name in _KINDS}
        self._order: dict[str, int] = {}
        self._veils: defaultdict[str, Recall] = defaultdict(partial(Recall, self._order))
        self._seen: defaultdict[str | None, Recall] = defaultdict(partial(Recall, self._order))

    def guide(self, parts: Parts, viewer: str | None) -> ValleyGuide:
        """With no viewer, nothing is cut."""
        state = self._unpack(parts)
        if len(self._order) != len(state.pieces):
            self._order.update((id, number) for number, id in enumerate(state.pieces))
        if viewer:
            uncut, veils = {name: self._unpacked[name] for name in _KINDS}, self._veils[viewer]
            veils.catch_up(structs.replace(state, **uncut))
            fog.redact(Snapshot(self._theatre, state, veils), viewer, veils)
        self._seen[viewer].catch_up(state)
        return ValleyGuide(Snapshot(self._theatre, state, self._seen[viewer]))

    def _unpack(self, parts: Parts) -> State:
        things: dict[str, Any] = {}
        for name, decoder in _DECODERS.items():
            packed, before, known = parts[name], self._packed[name], self._unpacked[name]
            assert not isinstance(packed, Raw)
            if packed is not before:
                known = dict(zip(packed, map(known.get, packed), strict=True))
                for id in compress(packed, map(is_not, packed.values(), map(before.get, packed))):
                    if before.get(id) != packed[id]:
                        known[id] = decoder.decode(packed[id])  # type: ignore[arg-type]
                self._packed[name], self._unpacked[name] = packed, known
            things[name] = known
        state = msgpack.decode(msgpack.encode(parts | {name: {} for name in _KINDS}), type=State)
        for name, known in things.items():
            getattr(state, name).update(known)
        return state
