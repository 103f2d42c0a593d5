"""Writing a file so that it is never seen half written."""

import contextlib
import os
import shutil
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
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
    content = content.encode() if isinstance(content, str) else content
    for _ in writing(path, [content] if isinstance(content, bytes) else content, _flush_now):
        pass


def _flush_now(file: int) -> Iterable[bool]:
    os.fsync(file)
    return ()


def write_without_waiting(path: Path, content: bytes) -> None:
    """As `write_atomically`, but a power cut in the next moment may leave the file empty."""
    if os.name == "nt":  # where a file that is still open cannot be replaced
        for thread in threading.enumerate():
            if thread.name == str(path):
                thread.join()
    for _ in writing(path, [content], lambda file: ()):
        pass
    with contextlib.suppress(OSError), path.open("rb+") as file:
        _Flush(file.fileno(), str(path)).start()


class _Flush(threading.Thread):
    def __init__(self, file: int, name: str | None = None) -> None:
        super().__init__(name=name)
        self._file = os.dup(file)  # the write may be given up meanwhile
        self.error: OSError | None = None

    def run(self) -> None:
        try:
            os.fsync(self._file)
        except OSError as error:
            self.error = error
        finally:
            os.close(self._file)


def flush_aside(file: int) -> Iterator[bool]:
    """Wait for the disk in another thread."""
    (flush := _Flush(file)).start()
    while flush.is_alive():
        yield True
    if flush.error:
        raise flush.error


def writing(
    path: Path, parts: Iterable[bytes], flush: Callable[[int], Iterable[bool]]
) -> Generator[bool, None, None]:
    """As `write_atomically`, in steps that each say whether they only waited for the disk.

    If it is closed before the last, the file stays as it was.
    """
    target = require_writable(path)
    temporary = temporary_in(target.parent)
    try:
        yield from filling(temporary, parts, flush)
        put_in_place(temporary, target)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        remove(temporary)


def temporary_in(folder: Path) -> Path:
    return folder / TEMPORARY.format(os.urandom(4).hex())


def filling(
    temporary: Path, parts: Iterable[bytes], flush: Callable[[int], Iterable[bool]]
) -> Generator[bool, None, None]:
    with temporary.open("wb") as file:
        for part in parts:
            file.write(part)
            yield False
        file.flush()
        yield from flush(file.fileno())


def put_in_place(temporary: Path, target: Path) -> None:
    with contextlib.suppress(OSError):
        shutil.copymode(target, temporary)
    temporary.replace(target)


def remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def unwritable(path: Path, error: OSError) -> FileError:
    if isinstance(error, FileExistsError | NotADirectoryError):
        for file in filter(os.path.isfile, path.parents):
            return FileError(path, f"cannot be written: '{file.name}' is a file, not a folder")
    return FileError(path, f"cannot be written: {(error.strerror or str(error)).lower()}")
