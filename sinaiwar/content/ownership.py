"""Which values of a counter are the owner's."""

from collections.abc import Iterator
from typing import Any

import msgspec

from sinaiwar.content.reader import Document, Key

_NOT_VALUES = ("provenance", "evidence", "note", "why")


def owned_fields(
    entry: object, shipped: object, source: Document, *paths: tuple[Key, ...]
) -> list[str]:
    """Those that are not as shipped, or that `source` confirms under one of `paths`."""
    if shipped is None:
        return ["all"]
    found = []
    if entry != shipped:
        now, before = (
            dict(_leaves(msgspec.to_builtins(e, order="sorted"))) for e in (entry, shipped)
        )
        found += [name for name in now | before if now.get(name) != before.get(name)]
    for path in filter(source.confirmed.__contains__, paths):
        under = {each[len(path) :] for each in source.confirmed if each[: len(path)] == path}
        found += sorted(under - {each[:-1] for each in under})
    names = (" ".join(map(str, name)).removeprefix("faces ").replace("_", " ") for name in found)
    return [name for name in dict.fromkeys(names) if name not in _NOT_VALUES]


def _leaves(node: Any, path: tuple[Key, ...] = ()) -> Iterator[tuple[tuple[Key, ...], Any]]:
    if not isinstance(node, dict):
        yield path, node
    elif path != ("evidence",):
        for key, value in node.items():
            yield from _leaves(value, (*path, key))
