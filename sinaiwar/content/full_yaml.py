"""The full YAML parser, which knows the line of every key and item, and names each fault."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from sinaiwar.content.errors import FileError

Key = str | int

MOST_DEPTH = 32
MOST_ALIASED_NODES = 200_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = {"", "~", "null", "Null", "NULL"}


@dataclass
class Tree:
    file: str
    text: str
    data: Any = None
    lines: dict[int, dict[Key, int]] = field(default_factory=dict)
    """By the identity of each list and mapping."""


def parse_fully(text: str, file: str) -> Tree:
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
    key: str | None = None


class _Builder:
    """Builds from parser events on its own stack, so no nesting can overflow Python's."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = self.aliased = 0
        # Lines are filed by object identity, so every container must outlive the build.
        self.kept: list[Any] = []

    def build(self) -> None:
        events: Iterator[Any] = iter(_LOADER(self.tree.text).get_event, None)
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
        return FileError(self.tree.file, cause, line)

    def open(self, node: Any, event: yaml.CollectionStartEvent, line: int) -> None:
        if len(self.stack) >= MOST_DEPTH:
            raise self.refuse(f"nested more than {MOST_DEPTH} deep", line)
        self.kept.append(node)
        lines = self.tree.lines[id(node)] = {}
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
            if self.tree.data is not None and value is not None:
                raise self.refuse("a second YAML document starts here; only one is allowed", line)
            if value is not None:
                self.tree.data = value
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
