"""Names in a file, which may be in any letter case."""

from collections.abc import Callable, Collection
from typing import TypeVar

from sinaiwar.content.errors import suggestion
from sinaiwar.content.reader import Document, Key

T = TypeVar("T")


def proper_name(
    document: Document, text: str, known: Collection[str], what: str, *path: Key
) -> str:
    if text in known:
        return text
    if text.lower() in known:
        return text.lower()
    names = {name.lower(): name for name in known}
    if (found := names.get(text.strip().lower())) is None:
        raise document.error(f"unknown {what} '{text}'{suggestion(text, names.values())}", *path)
    return found


def lower_keys(
    document: Document, named: dict[str, T], *path: Key, spell: Callable[[str], str] = str.lower
) -> dict[str, T]:
    """The mapping at `path`, whose keys are ids that the program knows in small letters."""
    found: dict[str, T] = {}
    for name, value in named.items():
        if (id := spell(name)) in found:
            raise document.error(f"'{name}' is given twice", *path, name)
        found[id] = value
    return found
