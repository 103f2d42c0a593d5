"""Carries work over from one view to the next, since a click changes few of the pieces."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import attrgetter, is_not, ne
from typing import Any, TypeVar

from sinaiwar.games.valley.state import Piece, State
from sinaiwar.hexes import Hex

T = TypeVar("T")
_LAST = 10**9


def army_key(front: str, side: str) -> str:
    """For a result that depends on all of one side's pieces and Formations on a Front."""
    return f"{front} {side}"


def roster_key(formation: str) -> str:
    return f"roster {formation}"


def _setting(state: State) -> object:
    """What bears on every piece."""
    return state.day, state.options, state.agenda[:1], state.activation is None


def _differing(
    before: Mapping[str, T],
    after: Mapping[str, T],
    differ: Callable[[object, object], bool] = is_not,
) -> list[T]:
    """The old and the new form of each thing that has changed."""
    ids = list(compress(after, map(differ, after.values(), map(before.get, after))))
    if len(before) + sum(id not in before for id in ids) > len(after):
        ids += before.keys() - after.keys()
    return [each[id] for id in ids for each in (before, after) if id in each]


class Recall:
    """Results that depend only on a piece, stack or Formation, on the Formations in it, and
    on the setting.

    It is shown one view after another, and none of them may change afterwards.
    """

    def __init__(self, order: Mapping[str, int] | None = None) -> None:
        """`order` numbers the pieces of the true state."""
        self._last: State | None = None
        self.kept: dict[Hex | str, Any] = {}
        """By hex, or by the id of a piece, Air Unit or Formation, or by `army_key`."""
        self.by_hex: dict[Hex, list[Piece]] = {}
        self.members: dict[str, list[Piece]] = {}
        self._order = {} if order is None else order

    def _refile(
        self, files: dict[str, list[Piece]], field: str, changed: list[Piece], state: State
    ) -> dict[str, list[Piece]]:
        """A copy, with each list in the order of the state's pieces and placeholders last."""
        files, ids, file_of = dict(files), {piece.id for piece in changed}, attrgetter(field)
        arrived: dict[str, list[Piece]] = {}
        for piece in (piece for piece in changed if file_of(piece)):
            here = arrived.setdefault(file_of(piece), [])
            here += [piece] * (state.pieces.get(piece.id) is piece)
        for name, filed in arrived.items():
            filed += (piece for piece in files.get(name, ()) if piece.id not in ids)
            files[name] = sorted(filed, key=lambda p: (self._order.get(p.id, _LAST), p.id))
            if not filed:
                del files[name]
        return files

    def catch_up(self, state: State) -> None:
        """Forget what no longer holds."""
        last, self._last = self._last, state
        self.kept = dict(self.kept)  # an earlier view may still be asked, and fill in its own
        pieces = _differing(last.pieces if last else {}, state.pieces)
        self.by_hex = self._refile(self.by_hex, "hex", pieces, state)
        self.members = self._refile(self.members, "formation", pieces, state)
        bridged = any(piece.across or piece.tower for piece in pieces)  # that changes the ground
        if last is None or bridged or _setting(last) != _setting(state):
            self.kept.clear()
            return
        changed = _differing(last.formations, state.formations, ne)  # redaction copies some
        for army in {(p.front, p.side) for p in pieces} | {(f.front, f.side) for f in changed}:
            self.kept.pop(army_key(*army), None)
        for each in (last, state):
            laid_open = {*each.revealed, each.activation and each.activation.mover}
            pieces += [each.pieces[id] for id in laid_open if id and id in each.pieces]
        for unit in _differing(last.air, state.air):
            self.kept.pop(unit.id, None)
        formations = {formation.id for formation in changed}
        formations.update(piece.formation for piece in pieces if piece.formation)
        formations.update(each.activation.formation for each in (last, state) if each.activation)
        for id in formations:
            self.kept.pop(id, None)
            self.kept.pop(roster_key(id), None)
            pieces += self.members.get(id, ())
        for piece in pieces:
            self.kept.pop(piece.id, None)
            self.kept.pop(piece.hex or "", None)

    def get(self, key: Hex | str, work_out: Callable[[], T]) -> T:
        if key not in self.kept:
            self.kept[key] = work_out()
        found: T = self.kept[key]
        return found
