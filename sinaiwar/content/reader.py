"""The one reader of YAML files.

Scalars stay text until a schema says what they are, so `0110`, `50.20` and `NO` are never
mistaken for numbers or truth values. Every key and item remembers its line.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from sinaiwar.content.errors import FileError
from sinaiwar.content.spelling import Misfit, plain, respell

T = TypeVar("T")
Key = str | int

MOST_BYTES = 200_000_000
MOST_DEPTH = 32
MOST_ALIASED_NODES = 200_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LONG_LIST = 200
_NOTHING = {"", "~", "null", "Null", "NULL"}


class Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A mapping in a file. A key that is not known is an error, never ignored."""


@dataclass
class Document:
    """A parsed file: mappings, lists and text, with the line of each."""

    file: str
    text: str
    data: Any = None
    _lines: dict[int, dict[Key, int]] = field(default_factory=dict)

    def line(self, *path: Key) -> int:
        """The line of the value at `path`, or of the nearest thing that encloses it."""
        node, line = self.data, 1
        for name in path:
            key, lines = _as_written(node, name), self._lines.get(id(node), {})
            if key not in lines:
                break
            node, line = node[key], lines[key]
        return line

    def key(self, name: str) -> str:
        """A top-level key as this file spells it, whatever the letter case."""
        return str(_as_written(self.data, name))

    def error(self, cause: str, *path: Key) -> FileError:
        return FileError(self.file, cause, self.line(*path))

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
        return next((str(key) for key in node if plain(key) == name), name)
    return name


def read(path: str | Path) -> Document:
    try:
        with Path(path).open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise FileError(path, f"cannot be read: {cause.lower()}") from None
    if len(raw) > MOST_BYTES:
        raise FileError(path, f"is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    return parse(_unpasted(_decode(raw, path)), str(path))


def parse(text: str, file: str) -> Document:
    return _parse_sparing_long_lists(text, file) or _parse_whole(text, file)


def _parse_sparing_long_lists(text: str, file: str) -> Document | None:
    """A save is mostly long top-level lists of quoted lines, which need no YAML parser.

    None at the first doubt, so that the parser has the last word and names any fault.
    """
    lines, lists = text.split("\n"), {}
    for start in [n for n, line in enumerate(lines) if line[-1:] == ":" and line[:-1].isalpha()]:
        quoted = takewhile(lambda line: line[:3] == "- '", islice(lines, start + 1, None))
        items = [line[3:] for line in quoted]
        if len(items) < _LONG_LIST:
            continue
        if not all(item[-1:] == "'" and "'" not in item[:-1].replace("''", "") for item in items):
            return None
        lists[lines[start][:-1]] = start, [item[:-1].replace("''", "'") for item in items]
        lines[start : start + len(items) + 1] = [f"{lines[start]} []", *[""] * len(items)]
    try:
        document = _parse_whole("\n".join(lines), file) if lists else None
    except FileError:
        return None
    if document is None or any(document.data.get(key) != [] for key in lists):
        return None
    for key, (start, items) in lists.items():
        document.data[key].extend(items)
        document._lines[id(document.data[key])] = {n: start + n + 2 for n in range(len(items))}
    document.text = text
    return document


def _parse_whole(text: str, file: str) -> Document:
    document = Document(file, text)
    try:
        _Builder(document).build()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, document) from None
    except yaml.YAMLError:
        odd = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else 1
        raise FileError(file, "not a text file: it holds a control character", line) from None
    if not isinstance(document.data, dict):
        cause = "the file is empty" if document.data is None else "expected 'key: value' lines"
        raise FileError(file, cause, 1)
    return document


def _syntax_error(error: yaml.MarkedYAMLError, document: Document) -> FileError:
    lines, mark = document.text.rstrip().split("\n"), error.problem_mark
    row, column = (mark.line, mark.column) if mark else (0, 0)
    line = min(row + 1, len(lines))
    cause = f"not valid YAML: {error.problem}"
    if "\t" in lines[line - 1]:
        return FileError(document.file, f"{cause} (this line has a tab; indent with spaces)", line)
    if error.context and error.context_mark:
        cause += f", {error.context} that starts on line {error.context_mark.line + 1}"
    if (row, column) >= (len(lines) - 1, len(lines[-1])):
        cause += "; the file may be cut off"
    return FileError(document.file, cause, line)


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if raw[1:2] == b"\0" != raw[:1]:
        return "utf-16-le"
    if raw[:1] == b"\0" != raw[1:2]:
        return "utf-16-be"
    # One damaged byte in a UTF-8 file must not turn all its other letters into Windows-1252.
    return "cp1252" if raw.decode(errors="ignore").isascii() else "utf-8"


def _decode(raw: bytes, path: str | Path) -> str:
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


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been read yet."""

    node: Any
    lines: dict[Key, int]
    anchor: str | None
    line: int
    nodes_before: int
    key: str | None = None


class _Builder:
    """Builds from parser events on its own stack, so no nesting can overflow Python's."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = self.aliased = 0
        # Lines are filed by object identity, so every container must outlive the build.
        self.kept: list[Any] = []

    def build(self) -> None:
        events: Iterator[Any] = iter(_LOADER(self.document.text).get_event, None)
        for event in events:
            line = event.start_mark.line + 1
            if type(event) is yaml.ScalarEvent and not event.tag:
                value = None if not event.style and event.value in _NOTHING else event.value
                if event.anchor:
                    self.anchors[event.anchor] = (value, 1)
                self.add(value, line)
            elif getattr(event, "tag", None):
                raise self.refuse(f"YAML tags such as '{event.tag}' are not allowed", line)
            elif isinstance(event, yaml.CollectionStartEvent):
                self.open({} if isinstance(event, yaml.MappingStartEvent) else [], event, line)
            elif isinstance(event, yaml.CollectionEndEvent):
                self.close()
            elif isinstance(event, yaml.AliasEvent):
                self.repeat(event.anchor or "", line)

    def refuse(self, cause: str, line: int) -> FileError:
        return FileError(self.document.file, cause, line)

    def open(self, node: Any, event: yaml.CollectionStartEvent, line: int) -> None:
        if len(self.stack) >= MOST_DEPTH:
            raise self.refuse(f"nested more than {MOST_DEPTH} deep", line)
        self.kept.append(node)
        lines = self.document._lines[id(node)] = {}
        self.stack.append(_Open(node, lines, event.anchor, line, self.nodes))

    def close(self) -> None:
        done = self.stack.pop()
        if isinstance(done.node, dict):
            merged = done.node.pop("<<", [])
            for source in merged if isinstance(merged, list) else [merged]:
                if not isinstance(source, dict):
                    raise self.refuse("'<<' can merge only a mapping", done.lines["<<"])
                for key, value in source.items():
                    done.node.setdefault(key, value)
                    done.lines.setdefault(key, done.lines["<<"])
        if done.anchor:
            self.anchors[done.anchor] = (done.node, self.nodes - done.nodes_before + 1)
        self.add(done.node, done.line)

    def repeat(self, anchor: str, line: int) -> None:
        if anchor not in self.anchors:
            raise self.refuse(f"the alias '*{anchor}' has no anchor before it", line)
        value, size = self.anchors[anchor]
        self.nodes += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_NODES:
            raise self.refuse(f"aliases expand to more than {MOST_ALIASED_NODES:,} values", line)
        self.add(value, line)

    def add(self, value: Any, line: int) -> None:
        self.nodes += 1
        if not self.stack:
            if self.document.data is not None and value is not None:
                raise self.refuse("a second YAML document starts here; only one is allowed", line)
            if value is not None:
                self.document.data = value
            return
        into = self.stack[-1]
        if isinstance(into.node, list):
            into.lines[len(into.node)] = line
            into.node.append(value)
        elif into.key is not None:
            into.node[into.key], into.key = value, None
        elif not isinstance(value, str):
            raise self.refuse("a key must be plain text", line)
        elif value in into.lines:
            raise self.refuse(f"'{value}' is given twice; first on line {into.lines[value]}", line)
        else:
            into.key, into.lines[value] = value, line
