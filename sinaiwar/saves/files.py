"""Writing a file so that it is never seen half written."""

import contextlib
import os
from pathlib import Path

from sinaiwar.content.errors import FileError


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file whole, or raise `FileError` and leave it as it was."""
    target = path.resolve()
    temporary = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        with temporary.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> FileError:
    return FileError(path, f"cannot be written: {(error.strerror or str(error)).lower()}")
