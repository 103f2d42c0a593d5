"""Writing a file so that it is never seen half written."""

import contextlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from sinaiwar.content.errors import FileError

TEMPORARY = ".sinaiwar-{}.tmp"

Stamp = tuple[int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    """It changes whenever the file is written. None if there is no file."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def require_writable(path: Path) -> Path:
    """The file that `path` leads to, unless it is plain already that it cannot be written."""
    try:
        target = Path(os.path.realpath(path))
        if not target.parent.is_dir():
            cause = "its folder does not exist"
        elif target.exists() and not target.is_file():
            cause = "it is a folder" if target.is_dir() else "it is not an ordinary file"
        elif target.exists() and not os.access(target, os.W_OK):
            cause = "it is read-only"  # a rename would replace it all the same
        else:
            return target
    except OSError as error:
        raise unwritable(path, error) from None
    except ValueError as error:
        cause = str(error)
    raise FileError(path, f"cannot be written: {cause}")


def write_atomically(path: Path, content: str | bytes | Iterable[bytes]) -> None:
    """Replace the file whole, or raise `FileError` and leave it as it was."""
    target = require_writable(path)
    temporary = target.with_name(TEMPORARY.format(os.urandom(4).hex()))
    try:
        with temporary.open("wb") as file:
            content = content.encode() if isinstance(content, str) else content
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def unwritable(path: Path, error: OSError) -> FileError:
    return FileError(path, f"cannot be written: {(error.strerror or str(error)).lower()}")
