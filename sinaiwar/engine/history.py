"""The history: how each action changed the position, so that a replay never runs a rule.

An entry is one line of JSON, since long lists of mappings make YAML slow.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import Any, overload

import msgspec

from sinaiwar.engine.decisions import Option

_GONE = "$gone"
"""In a difference, the list of keys that were removed. Null is a value like any other."""
_ORDER = "$order"
"""In a difference, and last, all the keys of a collection whose things have changed places."""
_BUNDLE = 250
_MAPPING_TAGS = frozenset((*range(0x80, 0x90), 0xDE, 0xDF))

Parts = dict[str | int, "msgspec.Raw | Parts"]
"""A mapping whose values are packed as MessagePack, or are such mappings themselves."""

_unpack_top: Callable[[Any], Any] = msgspec.msgpack.Decoder(dict[str | int, msgspec.Raw]).decode


class Footing(msgspec.Struct, array_like=True, omit_defaults=True):
    """What it takes to play on from an entry: the last rest point, and the answers since."""

    decisions: int
    open_rolls: int
    secret_rolls: int
    log_length: int
    back: dict[str, Any] = {}
    """How the rest point differs from the entry's position."""
    tail: tuple[Option, ...] = ()
    own_dice: str = ""
    roller: str = ""


class Entry(msgspec.Struct, omit_defaults=True):
    side: str = ""
    chose: tuple[Option, ...] = ()
    log: int = 0
    """The length of the log afterwards."""
    position: dict[str, Any] | None = None
    """The whole state, at the start and once a turn."""
    changed: dict[str, Any] = {}
    """Otherwise, what differs from the entry before."""
    footing: Footing | None = None
    account: dict[str, Any] | None = None
    """The engine's account, if more than its count of decisions has changed."""
    amends: bool = False
    """It wrote the last line of the log anew, as when a move goes on."""


def parts_of(value: object) -> Parts:
    parts: Parts = _unpack_top(msgspec.msgpack.encode(value))
    return parts


def difference(before: Parts, after: Parts) -> dict[str, Any]:
    """Only what differs is unpacked."""
    same_keys = list(before) == list(after)
    gone = [] if same_keys else [str(key) for key in before if key not in after]
    changed: dict[str, Any] = {_GONE: gone} if gone else {}
    suspects = [
        key
        for key, new in after.items()
        if (was := before.get(key)) is not new and (type(new) is dict or was != new)
    ]
    for key in suspects:
        old, new = before.get(key), after[key]
        if isinstance(old, dict) and isinstance(new, dict):
            if inner := difference(old, new):
                changed[str(key)] = inner
        elif isinstance(new, dict):
            changed[str(key)] = msgspec.msgpack.decode(msgspec.msgpack.encode(new))
        else:
            changed[str(key)] = (
                difference(_unpack_top(old), _unpack_top(new))
                if isinstance(old, msgspec.Raw) and _is_mapping(old) and _is_mapping(new)
                else msgspec.msgpack.decode(new)
            )
    if not same_keys and _is_reordered(before, after):
        changed[_ORDER] = list(map(str, after))
    return changed


def _is_reordered(before: Parts, after: Parts) -> bool:
    """The order of a record's fields does not matter, as that of a collection of records may."""
    if not all(isinstance(each, dict) or _is_mapping(each) for each in after.values()):
        return False
    kept = [key for key in before if key in after]
    return list(after)[: len(kept)] != kept


def _is_mapping(packed: msgspec.Raw) -> bool:
    return memoryview(packed)[0] in _MAPPING_TAGS


def patch(position: dict[str, Any], changed: dict[str, Any]) -> None:
    for key, new in changed.items():
        if type(new) is dict and type(old := position.get(key)) is dict:
            patch(old, new)
        elif key == _GONE:
            for gone in new:
                position.pop(gone, None)
        elif key == _ORDER:
            position |= {each: position.pop(each) for each in new if each in position}
        else:
            position[key] = new


def encode(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()


def decode(line: str) -> Entry:
    return msgspec.json.decode(line, type=Entry)


class _Unopened(Entry):
    position: dict[str, msgspec.Raw] | None = None
    changed: dict[str, msgspec.Raw] = {}


check: Callable[[str], object] = msgspec.json.Decoder(_Unopened).decode
"""Raises what `decode` would, without building what the entry holds."""


class Gist(msgspec.Struct, gc=False):
    """The small parts of an entry."""

    side: str = ""
    log: int = 0
    position: msgspec.Raw = msgspec.Raw()
    """Empty unless the entry holds the whole state."""
    account: dict[str, Any] | None = None
    amends: bool = False


skim: Callable[[str], Gist] = msgspec.json.Decoder(Gist).decode


class History(Sequence[str]):
    """The entries of a game. Old ones are seldom read, so they are kept compressed."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._bundles: list[bytes] = []
        self.cuts: list[int] = []
        """Each length that it has been cut back to."""
        self._given = iter(list(lines) if isinstance(lines, Sequence) else lines)

    @cached_property
    def _loose(self) -> list[str]:
        """Those of a save are not even split into lines until they are first wanted."""
        given, self._given = self._given, iter(())
        return list(given)

    def append(self, line: str) -> None:
        self._loose.append(line)
        # One bundle at a time, so that a long save holds up neither the launch nor a click.
        self._bundle_one()

    def _bundle_one(self) -> bool:
        if enough := len(self._loose) >= 2 * _BUNDLE:
            self._bundles.append(_bundled(self._loose[:_BUNDLE]))
            del self._loose[:_BUNDLE]
        return enough

    def compress_some(self) -> bool:
        """False once all is done. It never holds the whole of a save's history as lines."""
        lines = list(islice(self._given, _BUNDLE))
        if len(lines) == _BUNDLE:
            self._bundles.append(_bundled(lines))
            return True
        self._loose += lines
        return self._bundle_one()

    def compress(self) -> None:
        while self.compress_some():
            pass

    def cut_to(self, length: int) -> None:
        self.cuts.append(length)
        while length < len(self._bundles) * _BUNDLE:
            self._loose = [*_unbundled(self._bundles.pop())]
        del self._loose[length - len(self._bundles) * _BUNDLE :]

    def __len__(self) -> int:
        return len(self._bundles) * _BUNDLE + len(self._loose)

    def __iter__(self) -> Iterator[str]:
        """Of copies, since entries may be bundled while an autosave goes through them."""
        return chain(chain.from_iterable(map(_unbundled, self._bundles[:])), self._loose[:])

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        bundle, place = divmod(range(len(self))[index], _BUNDLE)
        if (beyond := bundle - len(self._bundles)) >= 0:
            return self._loose[beyond * _BUNDLE + place]
        return _unbundled(self._bundles[bundle])[place]

    def __eq__(self, other: object) -> bool:
        """A save writes some characters as escapes, so the same entry can be spelled two ways."""
        if not isinstance(other, History | list) or len(self) != len(other):
            return False
        return all(a == b or decode(a) == decode(b) for a, b in zip(self, other, strict=True))


def _bundled(lines: list[str]) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(lines), 1)


@lru_cache(maxsize=1)
def _unbundled(bundle: bytes) -> tuple[str, ...]:
    return msgspec.msgpack.decode(zlib.decompress(bundle), type=tuple[str, ...])


class _Change(msgspec.Struct, gc=False):
    position: dict[str, Any] | None = None
    changed: dict[str, Any] = {}


_change_in: Callable[[str], _Change] = msgspec.json.Decoder(_Change).decode


class Cursor:
    """Rebuilds past states, going on from the last one where that is the shorter way."""

    def __init__(self, history: Sequence[str]) -> None:
        self._history = history
        self._index = -1
        self._position: dict[str, Any] | None = None
        self._key_frames: dict[int, bytes] = {}

    def keep_key_frames(self) -> None:
        """Keep states to start from, compressed, so that none is far away."""
        for index in range(_BUNDLE // 2, len(self._history), _BUNDLE // 2):
            self._key_frames[index] = zlib.compress(msgspec.msgpack.encode(self.after(index)), 1)

    def after(self, index: int) -> dict[str, Any]:
        """The state, as plain data, after an entry. The next call may alter it."""
        index = range(len(self._history))[index]
        position, self._position = self._position, None
        later: list[dict[str, Any]] = []
        for earlier in range(index, -1, -1):
            if position is None or earlier != self._index:
                entry = self._entry(earlier)
                if entry.position is None:
                    later.append(entry.changed)
                    continue
                position = entry.position
            for changed in reversed(later):
                patch(position, changed)
            self._index, self._position = index, position
            return position
        raise IndexError(f"the history has no whole position at or before entry {index}")

    def _entry(self, index: int) -> _Change:
        if frame := self._key_frames.get(index):
            return _Change(msgspec.msgpack.decode(zlib.decompress(frame)))
        return _change_in(self._history[index])


def position_after(history: Sequence[str], index: int) -> dict[str, Any]:
    """The state, as plain data, after entry `index`, which counts as in a list."""
    return Cursor(history).after(index)
