"""Makes the window's views, each of which takes over the work done on the one before."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from msgspec import msgpack, structs

from sinaiwar.engine.log import EVERYTHING
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis import fog
from sinaiwar.games.crisis.position import Position, Theatre
from sinaiwar.games.crisis.state import Piece, State

T = TypeVar("T")


class Snapshot(Position):
    """A position that never changes, so that its pieces can be kept and compared later."""

    def __init__(self, theatre: Theatre, state: State, earlier: "Snapshot | None") -> None:
        super().__init__(theatre, state)
        self._recalled: dict[Hashable, tuple[object, Any]] = earlier._recalled if earlier else {}
        if earlier and earlier.state.set_up == state.set_up:
            self._kept = earlier._kept.copy()
            for side in SIDES:
                self._inherit(earlier, side)

    def _inherit(self, earlier: "Snapshot", side: str) -> None:
        was, now = earlier.stacks[side], self.stacks[side]
        cast, casts = (each.state.shadows.get(side, {}) for each in (earlier, self))
        same = (
            was == now and cast == casts and earlier.state.pieces.keys() == self.state.pieces.keys()
        )
        self.edits[side] = earlier.edits[side] + (not same)
        self.presences[side] = {
            hex: presence
            for hex, presence in earlier.presences[side].items()
            if was[hex] == now.get(hex) and cast.get(hex) == casts.get(hex)
        }

    def recall(self, key: Hashable, inputs: object, work_out: Callable[[], T]) -> T:
        kept = self._recalled.get(key)
        if kept is None or kept[0] != inputs:
            kept = self._recalled[key] = inputs, work_out()
        result: T = kept[1]
        return result


class Viewing:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self._latest: dict[str, Snapshot] = {}

    def view(self, live: State, viewer: str) -> Position:
        rest = msgpack.encode(structs.replace(live, pieces={}))
        state = msgpack.decode(rest, type=State)
        state.pieces = self._copies(live.pieces)
        whole = self._take(state, EVERYTHING)
        if viewer == EVERYTHING or state.outcome:
            return whole
        return self._take(fog.redact(whole, viewer, msgpack.decode(rest, type=State)), viewer)

    def _copies(self, pieces: dict[str, Piece]) -> dict[str, Piece]:
        """A piece that has not changed keeps the copy that it had."""
        earlier = self._latest.get(EVERYTHING)
        known = earlier.state.pieces if earlier else {}
        changed = {id: piece for id, piece in pieces.items() if piece != known.get(id)}
        fresh = msgpack.decode(msgpack.encode(changed), type=dict[str, Piece])
        return {id: fresh.get(id) or known[id] for id in pieces}

    def _take(self, state: State, viewer: str) -> Snapshot:
        snapshot = self._latest[viewer] = Snapshot(self._theatre, state, self._latest.get(viewer))
        return snapshot
