"""Reading a file for all its faults, where a reader would stop at the first."""

from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field

from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import Document, Key


@dataclass
class Proof(Document):
    """Data that is being edited, and so has no lines."""

    faults: list[tuple[str, tuple[Key, ...]]] = field(default_factory=list)
    """The cause and the path of each error that was raised about it."""

    def line(self, *path: Key) -> int:
        return 0

    def error(self, cause: str, *path: Key) -> FileError:
        self.faults.append((cause, path))
        return FileError(self.file, cause)


def apart(document: Document) -> AbstractContextManager[None]:
    """Round a check that the others can do without. In a proof, they go on after it fails."""
    return suppress(FileError) if isinstance(document, Proof) else nullcontext()


def on_line(document: Document, words: str, *path: Key) -> str:
    """To add to a message that points to a second place."""
    line = document.line(*path)
    return f"{words} on line {line}" if line else ""
