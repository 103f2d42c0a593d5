"""The one reader of YAML files.

Scalars stay text until a schema says what they are, so `0110`, `50.20` and `NO` are never
mistaken for numbers or truth values. Lines are found only when a message needs one.
"""

import codecs
import io
import os
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from sinaiwar.content.errors import FileError
from sinaiwar.content.limits import (
    MOST_BYTES,
    MOST_LETTERS,
    MOST_LINES,
    MOST_VALUES,
    SO_MANY_LETTERS,
)
from sinaiwar.content.quick_yaml import quickly
from sinaiwar.content.spelling import Misfit, plain, respell

if TYPE_CHECKING:
    from sinaiwar.content.full_yaml import Tree

T = TypeVar("T")
Key = str | int
Confirmed = frozenset[tuple[Key, ...]]

_SAMPLE = 1_000_000
"""Bytes from which the encoding is told."""
_MOST_FOR_QUICK_PARSER = MOST_VALUES * 5 // 3
"""Characters. It counts nothing, and no text so short can pass a limit."""


class Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A mapping in a file. A key that is not known is an error, never ignored."""


class FrozenRecord(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, frozen=True):
    """A `Record` that can be a key."""


@dataclass
class Document:
    """A parsed file: mappings, lists and text, with the line of each."""

    file: str
    text: str
    data: Any

    @cached_property
    def _tree(self) -> "Tree":
        return _parse_fully(self.text, self.file)

    def line(self, *path: Key) -> int:
        """The line of the value at `path`, or of the nearest thing that encloses it."""
        node, line = self._tree.data, 1
        for name in path:
            key, lines = _as_written(node, name), self._tree.lines.get(id(node), {})
            if key not in lines:
                break
            node, line = node[key], lines[key]
        return line

    @cached_property
    def confirmed(self) -> Confirmed:
        """Where an owner's values are laid over it: the paths, by name, that lead to them."""
        return frozenset()

    def key(self, name: str) -> str:
        """A top-level key as this file spells it, whatever the letter case."""
        return str(_as_written(self.data, name))

    def error(self, cause: str, *path: Key) -> FileError:
        error = FileError(self.file, cause, self.line(*path))
        error.path = path
        return error

    def convert(self, schema: type[T], *path: Key) -> T:
        """The value at `path` as a `schema`."""
        node = self.data
        for key in path:
            node = node[_as_written(node, key)]
        try:
            return msgspec.convert(node, schema, strict=False, str_keys=True)
        except msgspec.ValidationError:
            pass
        # Only a file that fails as it stands pays for the search for other spellings.
        try:
            return msgspec.convert(respell(node, schema), schema, strict=False, str_keys=True)
        except Misfit as misfit:
            raise self.error(misfit.cause, *path, *misfit.path) from None
        except msgspec.ValidationError as error:
            raise self.error(str(error), *path) from None


def _as_written(node: Any, name: Key) -> Key:
    if isinstance(node, dict) and isinstance(name, str) and name not in node:
        wanted = plain(name)
        return next((str(key) for key in node if plain(key) == wanted), name)
    return name


def read(path: str | Path) -> Document:
    return from_bytes(read_bytes(path), path)


def read_bytes(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # nought for a pipe
            raw = b"" if size > MOST_BYTES else file.read(size or MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise FileError(path, f"cannot be read: {cause.lower()}") from None
    if max(size, len(raw)) > MOST_BYTES:
        raise FileError(path, f"is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    return raw


def from_bytes(raw: bytes, path: str | Path) -> Document:
    try:
        return parse(_as_text(raw, path), str(path))
    except MemoryError:
        raise FileError(path, "there is too little memory to read it") from None


def read_text(path: str | Path) -> str:
    return _as_text(read_bytes(path), path)


def _as_text(raw: bytes, path: str | Path) -> str:
    _check_lines(raw, path)
    if len(raw) > MOST_LETTERS:
        _check_limits(raw, path)
    return _unpasted(decode(raw, path))


def _check_limits(raw: bytes, path: str | Path) -> None:
    """A line at a time, since as one text it could take several times the memory of the file."""
    file, left = io.TextIOWrapper(io.BytesIO(raw), _encoding(raw), "replace"), MOST_LETTERS
    without_annals = io.StringIO()
    while line := file.readline(MOST_LETTERS + 1):
        counts = len(line) > MOST_LETTERS or not line.lstrip(" ").startswith("- '")
        left -= counts * (len(line) - 1)
        if left <= 0:
            raise FileError(path, f"holds more than the limit of {SO_MANY_LETTERS}")
        without_annals.write(line if counts else "\n")
    try:
        _parse_fully(without_annals.getvalue(), str(path))
    except FileError as error:
        if "more than" in error.cause:  # any fault but an excess is for the whole file to show
            raise


def _check_lines(raw: bytes, path: str | Path) -> None:
    if len(raw) > MOST_LINES and any(raw.count(end) > MOST_LINES for end in b"\n\r"):
        raise FileError(path, f"is longer than the limit of {MOST_LINES:,} lines")


def parse(text: str, file: str) -> Document:
    data = quickly(text) if len(text) <= _MOST_FOR_QUICK_PARSER else None
    return Document(file, text, data or _parse_fully(text, file).data)


def _parse_fully(text: str, file: str) -> "Tree":
    from sinaiwar.content.full_yaml import parse_fully  # most launches never need PyYAML

    return parse_fully(text, file)


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if raw[1:2] == b"\0" != raw[:1]:
        return "utf-16-le"
    if raw[:1] == b"\0" != raw[1:2]:
        return "utf-16-be"
    parts = (raw[start : start + _SAMPLE + 3] for start in range(0, len(raw), _SAMPLE))
    if (sample := next(filterfalse(bytes.isascii, parts), None)) is None:
        return "ascii"
    text = sample.decode(errors="replace")
    bad = text.count("\ufffd") - sample.count("\ufffd".encode())
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    # A damaged byte must not turn UTF-8 into Windows-1252, nor a chance pair the other way round.
    return "cp1252" if bad > 2 * good else "utf-8"


def decode(raw: bytes, path: str | Path) -> str:
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "ignore").count("\n") + 1
        cause = "not a text file in UTF-8, UTF-16 or Windows-1252"
        if error.end == len(raw):
            cause = "the file is cut off in the middle of a letter"
        raise FileError(path, cause, line) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _unpasted(text: str) -> str:
    """Without what copying from a web page adds: a code fence, and no-break spaces for layout."""
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```\w* *$", "", text)
    if "\xa0" in text:
        layout = r"(?m)^[ \xa0-]*(?:[^'\"\n:]+:[ \xa0]+)?"
        text = re.sub(layout, lambda match: match[0].replace("\xa0", " "), text)
    return text
