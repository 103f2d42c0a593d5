"""Lays an owner's file over a shipped one, value by value, and finds what such a file must say."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.keyed import (
    UNNAMED,
    Cells,
    Records,
    keyed,
    keyed_path,
    naming_field,
    record_names,
    spelled,
    unkeyed,
    value_at,
)
from sinaiwar.content.provenance import OWNER
from sinaiwar.content.reader import Document, Key
from sinaiwar.content.spelling import plain

CHANGES_TO = "changes_to"
"""The key that marks a file as holding only changes, and names their game."""
REMOVED, ORDER = "(removed)", "(order)"

Path = tuple[Key, ...]


@dataclass
class Overlaid(Document):
    """A shipped file with an owner's values in it. Its faults are told at the owner's lines."""

    own: Document
    named: dict[str, Any]
    """`data` in its keyed form."""
    origins: dict[Path, Path] = field(default_factory=dict)
    """Where in the owner's file each thing in `named` was written."""
    stated: set[Path] = field(default_factory=set)
    """The values in `named` that he gives, even where they are the shipped ones."""
    removed: dict[str, Path] = field(default_factory=dict)
    hints: dict[Path, str] = field(default_factory=dict)
    """For each new name that is much like a shipped one."""

    @cached_property
    def confirmed(self) -> frozenset[Path]:
        return frozenset(path[:end] for path in self.stated for end in range(len(path) + 1))

    def line(self, *path: Key) -> int:
        return self.own.line(*self.origins.get(self._nearest(path), ()))

    def error(self, cause: str, *path: Key) -> FileError:
        found = self._nearest(path)
        gone = (at for name, at in self.removed.items() if f"'{name}'" in cause)
        hint = self.hints.get(found, "") if cause.endswith("is missing") else ""
        error = FileError(
            self.file, cause + hint, self.own.line(*self.origins.get(next(gone, found), ()))
        )
        error.path = path
        return error

    def _nearest(self, path: Path) -> Path:
        """The last thing that the owner wrote on the way to `path`."""
        found = keyed_path(self.named, path)
        while found and found not in self.origins:
            found = found[:-1]
        return found


def is_whole(own: Document, shipped: Document) -> bool:
    """Whether the file is an edited copy of the shipped one, in which what is left out is gone."""
    given = {plain(key): value for key, value in own.data.items()}
    if CHANGES_TO in given:
        return False
    missing = shipped.data.keys() - given.keys() - {"chart", "notes", "counters", "schedule"}
    if "chart" in shipped.data:  # one key that is missing is a slip, for the reader to name
        listed = all(isinstance(given.get(key), list) for key in ("columns", "rows"))
        return listed and len(missing) <= 1
    return not missing and 2 * _size(own.data) > _size(shipped.data)


def _size(node: Any) -> int:
    if isinstance(node, dict | list):
        return sum(map(_size, node.values() if isinstance(node, dict) else node))
    return 1


def laid_over(shipped: Document, own: Document) -> Document:
    if is_whole(own, shipped):
        return own
    merged = Overlaid(own.file, shipped.text + own.text, None, own, keyed(shipped.data))
    values = {key: value for key, value in own.data.items() if plain(key) != CHANGES_TO}
    _Layer(merged).lay(merged.named, values, (), ())
    merged.data = unkeyed(merged.named)
    return merged


@dataclass
class _Layer:
    merged: Overlaid

    def lay(self, base: dict[str, Any], values: Any, at: Path, written: Path) -> None:
        """Change `base`, which is at `at`, by the `values` at `written` in the owner's file."""
        entries = self._entries(values, str(at[-1]) if at else "", written)
        others = {key: value for key, value in base.items() if key not in entries}
        seen = set()
        # A chart's columns come first, since its cells are named by them.
        for name, (key, value) in sorted(entries.items(), key=lambda e: plain(e[0]) != "columns"):
            name = name if name in base else spelled(name, others)
            if isinstance(base, Cells):
                name = self._column(name, value, (*written, key))
            elif at == ("rows",) and isinstance(values, dict) and name not in base:
                name = name if _has_label(value) else _labelled(name, others)
            if name in seen:
                raise self.merged.own.error(f"'{name}' is given twice", *written, key)
            seen.add(name)
            if name != ORDER:
                self._set(base, name, value, at, (*written, key))
        if ORDER in entries:
            self._order(base, entries[ORDER][1], (*written, ORDER))

    def _entries(self, values: Any, section: str, written: Path) -> dict[str, tuple[Key, Any]]:
        if isinstance(values, dict):
            return {key: (key, value) for key, value in values.items()}
        names = self._columns() if section == "cells" else record_names(section, values)
        if names is None or UNNAMED in names:
            cause = f"each of the {section} needs its '{naming_field(section)}'"
            raise self.merged.own.error(cause, *written)
        return dict(zip(names, enumerate(values), strict=True))

    def _set(self, base: dict[str, Any], name: str, value: Any, at: Path, written: Path) -> None:
        here, old = (*at, name), base.get(name)
        self.merged.origins[here] = written
        if isinstance(value, str) and value.lower() == REMOVED:
            self._remove(base, name, here)
            return
        if isinstance(value, dict) and not isinstance(old, dict):
            old = self._new(base, name, at)
        is_row = isinstance(old, Cells) and isinstance(value, list)
        listed = isinstance(old, Records) or (is_row and len(value) == len(self._columns()))
        if isinstance(value, dict) or (listed and isinstance(value, list)):
            self.lay(base[name], value, here, written)
        elif value is not None or not isinstance(old, dict):
            base[name] = value
            if not (len(at) > 1 and naming_field(str(at[-2])) == name != "units"):
                self.merged.stated.add(here)
            for index in range(len(value) if isinstance(value, list) else 0):
                self.merged.origins[(*here, index)] = (*written, index)

    def _remove(self, base: dict[str, Any], name: str, here: Path) -> None:
        """What is not there may have been shipped once, unless the file was typed by hand."""
        own = self.merged.own
        if (
            name not in base
            and own.key(CHANGES_TO) not in own.data
            and (hint := suggestion(name, base))
        ):
            cause = f"there is no '{name}' to remove{hint}"
            raise own.error(cause, *self.merged.origins[here])
        base.pop(name, None)
        self.merged.removed[name] = here

    def _new(self, base: dict[str, Any], name: str, at: Path) -> dict[str, Any]:
        new: dict[str, Any] = {}
        if at[:1] == ("rows",) and plain(name) == "cells":
            new = Cells()
        elif name not in base:
            if len(self.merged.hints) < 20:
                self.merged.hints[(*at, name)] = suggestion(name, base)
            if isinstance(base, Records) and not name.startswith(UNNAMED):
                new[naming_field(str(at[-1]))] = name
            if base and all(isinstance(v, dict) and "provenance" in v for v in base.values()):
                new["provenance"] = OWNER
        base[name] = new
        return new

    def _columns(self) -> list[str]:
        columns = self.merged.named.get("columns")
        return list(columns) if isinstance(columns, Records) else []

    def _column(self, name: str, value: Any, written: Path) -> str:
        columns = self.merged.named.get("columns")
        if not isinstance(columns, Records) or value == REMOVED:
            return name
        if (name := _labelled(spelled(name, columns), columns)) not in columns:
            cause = f"there is no column '{name}'{suggestion(name, columns)}"
            raise self.merged.own.error(f"{cause}; the columns are {', '.join(columns)}", *written)
        return name

    def _order(self, base: dict[str, Any], names: Any, written: Path) -> None:
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise self.merged.own.error(f"'{ORDER}' must be a list of names", *written)
        first = [name for name in (spelled(name, base) for name in names) if name in base]
        for name in dict.fromkeys([*first, *base]):
            base[name] = base.pop(name)


def _has_label(row: Any) -> bool:
    return isinstance(row, dict) and spelled("label", row) in row


def _labelled(name: str, records: dict[str, Any]) -> str:
    """The id of the row or column that is printed with this label, or `name` itself."""
    labels = {str(value_at(each, ("label",))): id for id, each in records.items()}
    return name if name in records else labels.get(spelled(name, labels), name)


def respelled(data: dict[str, Any], shipped: dict[str, Any]) -> dict[str, Any]:
    """A whole file's data, with the keys that it shares with the shipped one spelled as there."""

    def fit(node: Any, like: Any) -> Any:
        if not (isinstance(node, dict) and isinstance(like, dict)):
            return node
        others = {key: None for key in like if key not in node}
        names = (spelled(key, others) for key in node)
        pairs = zip(names, node.values(), strict=True)
        return type(node)((name, fit(value, like.get(name))) for name, value in pairs)

    return unkeyed(fit(keyed(data), keyed(shipped)))


def changes(
    shipped: dict[str, Any], wanted: dict[str, Any], pinned: Iterable[Path] = ()
) -> dict[str, Any]:
    """What an owner's file must say to turn `shipped` into `wanted`. Both are keyed.

    The values at `pinned` are given even where they are the shipped ones.
    """
    unknown = copy.deepcopy(shipped)
    for *above, last in pinned:
        holder = value_at(unknown, tuple(above))
        if isinstance(holder, dict) and last in holder:
            _forget(holder, str(last))
    return _changes(unknown, wanted, "")


def _forget(holder: dict[str, Any], name: str) -> None:
    """Make each value there differ from any that is wanted."""
    if isinstance(inner := holder[name], dict):
        for key in inner.keys() - {"id", "box", "provenance", "evidence"}:
            _forget(inner, key)
    else:
        holder[name] = object()


def _changes(old: dict[str, Any], new: dict[str, Any], section: str) -> dict[str, Any]:
    found: dict[str, Any] = {name: REMOVED for name in old if new.get(name, REMOVED) == REMOVED}
    if isinstance(old, Cells) and isinstance(new, Cells):  # they go with their columns
        found.clear()
    for name, value in new.items():
        before = old.get(name)
        if isinstance(before, dict) and isinstance(value, dict):
            if inner := _changes(before, value, name):
                found[name] = inner
        elif isinstance(before, dict) and not value:
            found[name] = dict.fromkeys(before, REMOVED) if value == [] else REMOVED
        elif name not in old or before != value:
            found[name] = _written(value)
            if isinstance(new, Records):
                implied = (naming_field(section), name)
                found[name] = dict(pair for pair in found[name].items() if pair != implied)
    if isinstance(new, Records) and list(new) != [name for name in old | new if name in new]:
        found[ORDER] = list(new)
    return found


def _written(value: Any) -> Any:
    """A new value. Its own lists of records are written as lists."""
    if isinstance(value, Records):
        return list(map(_written, value.values()))
    return {k: _written(v) for k, v in value.items()} if isinstance(value, dict) else value
