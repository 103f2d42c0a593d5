"""The log and the history, which end a save and are nearly all of it.

Each is a YAML list of quoted JSON lines. They are written without the YAML dumper, and while their
checksum holds they are read without a YAML parser: either would take ten times as long.
"""

import contextlib
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from sinaiwar.content import reader
from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import Document

_LOG, _HISTORY = b"log:\n", b"history:\n"
_LINES_AT_ONCE = 200
_NOT_FOR_YAML = "[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]"


class Lines:
    """The items of one of the lists, which are unquoted only when they are gone through."""

    def __init__(self, raw: bytes, start: int) -> None:
        self._raw, self._start = raw, start

    def __iter__(self) -> Iterator[str]:
        file = io.BytesIO(self._raw)
        file.seek(self._start)
        for line in file:
            if line[:1] != b"-":
                return
            item = line[3:-2].decode()
            yield item.replace("''", "'") if "'" in item else item


class Amended:
    """The first items of a list, and then others. It too is read only when it is gone through."""

    def __init__(self, items: Iterable[str], kept: int, others: Iterable[str]) -> None:
        self._items, self._kept, self._others = items, kept, others

    def __iter__(self) -> Iterator[str]:
        return chain(islice(self._items, self._kept), self._others)


class Vouched(Document):
    """A save whose log and history are as they were written. `text` and `data` leave them out."""

    log: Iterable[str]
    history: Iterable[str]


def head_of(save_text: str) -> str:
    return save_text.partition("\nlog:")[0].rstrip("\n")


def written(log: Iterable[bytes], history: Iterable[bytes]) -> Iterator[bytes]:
    checksum = 0
    for part in chain([_LOG], _quoted(iter(log)), [_HISTORY], _quoted(iter(history))):
        checksum = zlib.crc32(part, checksum)
        yield part
    yield _ending(checksum)


def _ending(checksum: int) -> bytes:
    return f"checksum: '{checksum:08x}'\nend: complete\n".encode()


def _quoted(lines: Iterator[bytes]) -> Iterator[bytes]:
    while some := [line.replace(b"'", b"''") for line in islice(lines, _LINES_AT_ONCE)]:
        items = b"- '%b'\n" % b"'\n- '".join(some)
        if not items.isascii() or b"\x7f" in items:
            items = re.sub(_NOT_FOR_YAML, lambda c: f"\\u{ord(c[0]):04x}", items.decode()).encode()
        yield items


def read(path: str | Path) -> Document:
    """As `reader.read`, but quicker for a save."""
    raw = reader.read_bytes(path)
    if raw.endswith(b"\nend: complete\r\n"):  # as mail or Git on Windows leaves a save
        raw = raw.replace(b"\r\n", b"\n")
    # Whatever is wrong is named by the reading of the whole file.
    with contextlib.suppress(FileError, ValueError):
        log = raw.index(b"\n" + _LOG) + 1
        history, end = raw.index(b"\n" + _HISTORY, log) + 1, len(raw) - len(_ending(0))
        if raw.endswith(_ending(zlib.crc32(memoryview(raw)[log:end]))):
            rest = reader.from_bytes(raw[:log] + b"log: []\n" + raw[end:], path)
            document = Vouched(rest.file, rest.text, rest.data)
            document.log = Lines(raw, log + len(_LOG))
            document.history = Lines(raw, history + len(_HISTORY))
            return document
    return reader.from_bytes(raw, path)
