"""Names in a file, which may be in any letter case."""

from collections.abc import Collection

from sinaiwar.content.errors import suggestion
from sinaiwar.content.reader import Document, Key


def proper_name(
    document: Document, text: str, known: Collection[str], what: str, *path: Key
) -> str:
    if text in known:
        return text
    names = {name.lower(): name for name in known}
    if (found := names.get(text.strip().lower())) is None:
        raise document.error(f"unknown {what} '{text}'{suggestion(text, names.values())}", *path)
    return found
