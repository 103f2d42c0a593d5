"""The owner's set of components for one game, while he edits it."""

import copy
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from sinaiwar import games
from sinaiwar.content import overlay
from sinaiwar.content.component_set import MAPS, ComponentSet, file_name, part_files, read_folder
from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import components_folder
from sinaiwar.content.keyed import keyed, keyed_path, unkeyed, value_at
from sinaiwar.content.reader import read_bytes, read_text
from sinaiwar.content.writer import as_text, yaml_text
from sinaiwar.saves.files import unwritable, write_atomically
from sinaiwar.workshop.sheet import Data, Place, Sheet

_PREAMBLE = "# Your own values. Whatever is not here is as it was shipped.\n"


class _Step(NamedTuple):
    label: str
    contents: dict[str, str | bytes | None]
    """What each part, or other file, held before the step."""


class Desk:
    """Every change is on the disk when the call returns. A path leads into `data(part)`."""

    def __init__(self, game_name: str) -> None:
        self.game, self.box = game_name, games.game_box(game_name)
        self.folder = components_folder() / game_name
        self.listeners: list[Callable[[str], object]] = []
        """Each is told the name of a part, or other file, that has changed."""
        self.own, self.strays = read_folder(game_name, self.folder)
        """`strays` tells of the files that could not be read, or are no part's."""
        self.parts = self.own.parts
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._open: _Step | None = None
        self._written: set[str] = set()
        self._shipped: dict[str, Data] = {}
        self._sheets: dict[str, Sheet] = {}

    def reload(self) -> None:
        """Take up what has been changed on the disk by other means."""
        before = self.own
        self.own, self.strays = read_folder(self.game, self.folder)
        changed = [part for part in self.parts if self.own.text(part) != before.text(part)]
        for steps in (self._done, self._undone):
            steps[:] = [step for step in steps if step.contents.keys().isdisjoint(changed)]
        for part in changed:
            self._sheets.pop(part, None)
            self._written.discard(part)
        self._tell(changed)

    @property
    def sound(self) -> ComponentSet:
        """The set without its faulty parts."""
        return self.box.sound(self.own)

    def problems(self, part: str) -> list[FileError]:
        try:
            self.box.components(self.own).check(part)
        except FileError as error:
            return [error]
        return [error for error in self.strays if error.file == str(self._path(part))]

    def shipped(self, part: str) -> Data:
        return copy.deepcopy(self._sheet(part).shipped)

    def data(self, part: str) -> Data:
        """The shipped values with the owner's over them, unless his file cannot be made out."""
        return copy.deepcopy(self._sheet(part).data)

    def _sheet(self, part: str) -> Sheet:
        if part not in self._shipped:
            self._shipped[part] = self.own.shipped(part).data
        if part not in self._sheets:
            self._sheets[part] = Sheet(self.own, part, self._shipped[part])
        return self._sheets[part]

    def is_owned(self, part: str, path: Place = ()) -> bool:
        """Whether the owner has changed or confirmed anything at or under `path`."""
        if self.own.text(part) is None:
            return False
        sheet = self._sheet(part)
        path = keyed_path(sheet.now, tuple(path))
        changed = value_at(sheet.now, path) != value_at(sheet.before, path)
        return changed or sheet.is_pinned(path)

    def change(
        self,
        part: str,
        data: Data,
        label: str,
        pin: Iterable[Place] = (),
        unpin: Iterable[Place] = (),
    ) -> None:
        """Make `data` the part's values. A faulty value is kept.

        Those at `pin` are confirmed from now on, and those at `unpin` no longer.
        """
        wanted = keyed(as_text(data))
        pins = [keyed_path(wanted, tuple(path)) for path in pin]
        pins += self._sheet(part).pins_apart_from(keyed_path(wanted, tuple(p)) for p in unpin)
        self._become(part, wanted, pins, label)

    def reset(self, part: str, path: Place = ()) -> None:
        """Go back to the shipped value. What the owner added there is taken away."""
        if not path:
            self.write(part, None, "Reset")
            return
        sheet = self._sheet(part)
        wanted = keyed(sheet.data)
        path = keyed_path(wanted, tuple(path))
        holder, old = value_at(wanted, path[:-1]), value_at(sheet.before, path)
        if old is not None and holder is not None:
            holder[path[-1]] = old
        elif isinstance(holder, dict):
            holder.pop(path[-1], None)
        pins = sheet.pins_apart_from([path])
        self._become(part, keyed(unkeyed(wanted)), pins, "Reset")

    def _become(self, part: str, wanted: Data, pins: list[Place], label: str) -> None:
        if part.startswith(MAPS):
            raise ValueError("a map's changes go hex by hex, through `write`")
        text = None
        if changes := overlay.changes(self._sheet(part).before, wanted, pins):
            kind, name = self.own.heading(part)
            lines = (self.own.text(part) or "").splitlines(keepends=True)
            comments = "".join(takewhile(lambda line: line[0] == "#" and line[-1] == "\n", lines))
            heading = {kind: name, overlay.CHANGES_TO: self.game}
            text = (comments or _PREAMBLE) + yaml_text(heading | changes)
        self.write(part, text, label)

    def write(self, part: str, text: str | None, label: str) -> None:
        """Make `text` the owner's file for a part. With none, there is no file."""
        if (text or None) != self.own.text(part) or (self.strays and self._path(part).exists()):
            self._record(part, text or None, label)

    def change_file(self, name: str, content: bytes | None, label: str) -> None:
        """Write or delete another file in the set's folder, such as a picture."""
        self._record(name, content, label)

    def _record(self, name: str, content: str | bytes | None, label: str) -> None:
        with self.step(label):
            assert self._open
            self._open.contents.setdefault(name, self._put(name, content))

    @contextmanager
    def step(self, label: str) -> Iterator[None]:
        """All that is changed within it is undone together, and told of at its end."""
        if self._open is not None:
            yield
            return
        step = self._open = _Step(label, {})
        try:
            yield
        finally:
            self._open = None
            if step.contents:
                self._done.append(step)
                self._undone.clear()
                self._tell(step.contents)

    @property
    def undo_label(self) -> str:
        return self._done[-1].label if self._done else ""

    @property
    def redo_label(self) -> str:
        return self._undone[-1].label if self._undone else ""

    def undo(self) -> str:
        """The label of the step that was taken back; empty if there was none."""
        return self._reverse(self._done, self._undone)

    def redo(self) -> str:
        return self._reverse(self._undone, self._done)

    def _reverse(self, source: list[_Step], target: list[_Step]) -> str:
        if not source:
            return ""
        label, contents = source[-1]
        target.append(_Step(label, {name: self._put(name, old) for name, old in contents.items()}))
        source.pop()
        self._tell(contents)
        return label

    def _path(self, name: str) -> Path:
        if name not in self.parts:
            return self.folder / name
        return part_files(self.game, self.folder)[0].get(name, self.folder / file_name(name))

    def _put(self, name: str, content: str | bytes | None) -> str | bytes | None:
        """Write a file or delete it, and give what it held."""
        path, is_part = self._path(name), name in self.parts
        try:
            before = self.own.text(name) if is_part or not path.exists() else read_bytes(path)
            if is_part and path.exists() and not self._is_known(name, path):
                _set_aside(path)
            if content is None:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, content)
        except OSError as error:
            raise unwritable(path, error) from None
        if not isinstance(content, bytes) and is_part:
            self.own = self.own.with_text(name, content, path)
            self.strays = [error for error in self.strays if error.file != str(path)]
            self._sheets.pop(name, None)
            self._written.add(name)
        return before

    def _is_known(self, part: str, path: Path) -> bool:
        """False for a file that is damaged, or has been changed by hand since it was read."""
        try:
            same = read_text(path) == self.own.text(part)
        except FileError:
            return False
        return same and (part in self._written or self._sheet(part).legible)

    def _tell(self, names: Iterable[str]) -> None:
        for name in names:
            for listener in list(self.listeners):
                listener(name)


def _set_aside(path: Path) -> None:
    """Keep a file whose values the desk does not have, under a name that is not read."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    path.rename(next(name for name in names if not os.path.lexists(name)))
