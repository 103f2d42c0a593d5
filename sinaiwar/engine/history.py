"""The history: how each action changed the position, so that a replay never runs a rule.

An entry is one line of JSON, since long lists of mappings make YAML slow.
"""

from collections.abc import Sequence
from typing import Any

import msgspec

from sinaiwar.engine.decisions import Option

_GONE = "$gone"
"""In a difference, the list of keys that were removed. Null is a value like any other."""


class Entry(msgspec.Struct, omit_defaults=True):
    side: str = ""
    chose: tuple[Option, ...] = ()
    log: int = 0
    """The length of the log afterwards."""
    position: dict[str, Any] | None = None
    """The whole state, at the start and once a turn."""
    changed: dict[str, Any] = {}
    """Otherwise, what differs from the entry before."""


def difference(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    gone = [key for key in before if key not in after]
    changed: dict[str, Any] = {_GONE: gone} if gone else {}
    for key, new in after.items():
        old = before.get(key)
        if old != new or key not in before:
            both_mappings = isinstance(old, dict) and isinstance(new, dict)
            changed[key] = difference(before[key], new) if both_mappings else new
    return changed


def _patch(position: dict[str, Any], changed: dict[str, Any]) -> None:
    for key, new in changed.items():
        if key == _GONE:
            for gone in new:
                position.pop(gone, None)
        elif isinstance(new, dict) and isinstance(position.get(key), dict):
            _patch(position[key], new)
        else:
            position[key] = new


def encode(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()


def decode(line: str) -> Entry:
    return msgspec.json.decode(line, type=Entry)


def position_after(history: Sequence[str], index: int) -> dict[str, Any]:
    """The state, as plain data, after entry `index`, which counts as in a list."""
    index = range(len(history))[index]
    later: list[dict[str, Any]] = []
    for line in reversed(history[: index + 1]):
        entry = decode(line)
        if entry.position is not None:
            for changed in reversed(later):
                _patch(entry.position, changed)
            return entry.position
        later.append(entry.changed)
    raise IndexError(f"the history has no whole position at or before entry {index}")
