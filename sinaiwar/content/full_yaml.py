"""The full YAML parser, which knows the line of every key and item, and names each fault."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from sinaiwar.content import long_lists
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.limits import MOST_DEPTH, MOST_LETTERS, MOST_VALUES, SO_MANY_LETTERS

Key = str | int

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"nested more than {MOST_DEPTH} deep"
_NOTHING = {"", "~", "null", "Null", "NULL"}


@dataclass
class Tree:
    file: str
    text: str
    data: Any = None
    lines: dict[int, dict[Key, int]] = field(default_factory=dict)
    """By the identity of each list and mapping."""


def parse_fully(text: str, file: str) -> Tree:
    lifted = long_lists.lift(text)
    tree = _parse(lifted.rest, file)
    if lifted.runs and not long_lists.restore(text, lifted, tree.data, tree.lines):
        return _parse(text, file)
    return tree


def _parse(text: str, file: str) -> Tree:
    if len(text) > MOST_LETTERS:
        raise FileError(file, f"holds more than the limit of {SO_MANY_LETTERS}")
    tree = Tree(file, text)
    try:
        _Builder(tree).build()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, tree) from None
    except yaml.YAMLError:
        odd = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else 1
        raise FileError(file, "not a text file: it holds a control character", line) from None
    if not isinstance(tree.data, dict):
        cause = "the file is empty" if tree.data is None else "expected 'key: value' lines"
        raise FileError(file, cause, 1)
    return tree


def _syntax_error(error: yaml.MarkedYAMLError, tree: Tree) -> FileError:
    lines, mark = tree.text.rstrip().split("\n"), error.problem_mark
    row, column = (mark.line, mark.column) if mark else (0, 0)
    line = min(row + 1, len(lines))
    cause = f"not valid YAML: {error.problem}"
    if "nesting depth" in cause:  # libyaml looks ahead, and may meet a limit of its own first
        return FileError(tree.file, _TOO_DEEP, line)
    if "\t" in lines[line - 1]:
        return FileError(tree.file, f"{cause} (this line has a tab; indent with spaces)", line)
    if error.context and error.context_mark:
        cause += f", {error.context} that starts on line {error.context_mark.line + 1}"
    if (row, column) >= (len(lines) - 1, len(lines[-1])):
        cause += "; the file may be cut off"
    return FileError(tree.file, cause, line)


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been read yet."""

    node: Any
    lines: dict[Key, int]
    anchor: str | None
    line: int
    nodes_before: int
    letters_before: int
    key: str | None = None
    depth: int = 0
    """Of the deepest thing in it."""


class _Anchored(NamedTuple):
    value: Any
    nodes: int
    letters: int
    depth: int


class _Builder:
    """Builds from parser events on its own stack, so no nesting can overflow Python's."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.stack: list[_Open] = []
        self.anchors: dict[str, _Anchored] = {}
        self.nodes = self.letters = 0
        # Lines are filed by object identity, so every container must outlive the build.
        self.kept: list[Any] = []

    def build(self) -> None:
        events: Iterator[Any] = iter(_LOADER(self.tree.text).get_event, None)
        for event in events:
            line = event.start_mark.line + 1
            if type(event) is yaml.ScalarEvent and not event.tag:
                value = None if not event.style and event.value in _NOTHING else event.value
                if event.anchor:
                    self.anchors[event.anchor] = _Anchored(value, 0, len(event.value), 0)
                self.letters += len(event.value)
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
        return FileError(self.tree.file, cause, line)

    def open(self, node: Any, event: yaml.CollectionStartEvent, line: int) -> None:
        self.check_depth(1, line)
        self.kept.append(node)
        lines = self.tree.lines[id(node)] = {}
        self.stack.append(_Open(node, lines, event.anchor, line, self.nodes, self.letters))

    def check_depth(self, more: int, line: int) -> None:
        if len(self.stack) + more > MOST_DEPTH:
            raise self.refuse(_TOO_DEEP, line)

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
            size = self.nodes - done.nodes_before, self.letters - done.letters_before
            self.anchors[done.anchor] = _Anchored(done.node, *size, done.depth + 1)
        self.add(done.node, done.line, done.depth + 1)

    def repeat(self, anchor: str, line: int) -> None:
        if anchor not in self.anchors:
            hint = suggestion(anchor, self.anchors)
            raise self.refuse(f"the alias '*{anchor}' has no anchor before it{hint}", line)
        value, nodes, letters, depth = self.anchors[anchor]
        self.check_depth(depth, line)
        self.nodes += nodes
        self.letters += letters
        if self.nodes >= MOST_VALUES:
            raise self.refuse(f"aliases expand to more than {MOST_VALUES:,} values", line)
        if self.letters > MOST_LETTERS:
            raise self.refuse(f"aliases expand to more than {MOST_LETTERS:,} characters", line)
        self.add(value, line, depth)

    def add(self, value: Any, line: int, depth: int = 0) -> None:
        self.nodes += 1
        if self.nodes > MOST_VALUES:
            raise self.refuse(f"holds more than the limit of {MOST_VALUES:,} values", line)
        if not self.stack:
            if self.tree.data is not None and value is not None:
                raise self.refuse("a second YAML document starts here; only one is allowed", line)
            if value is not None:
                self.tree.data = value
            return
        into = self.stack[-1]
        if depth > into.depth:
            into.depth = depth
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
