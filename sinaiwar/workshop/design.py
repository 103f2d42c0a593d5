"""One of the user's own scenarios while it is designed. Every edit is written as it is made."""

import re
import textwrap
from collections.abc import Callable, Hashable, Sequence
from itertools import chain, count, takewhile
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from sinaiwar import games
from sinaiwar.content import reader
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import FileError
from sinaiwar.content.writer import as_text, yaml_text
from sinaiwar.engine.design_forms import Refused
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.saves.files import stamp_of, unwritable, write_atomically
from sinaiwar.saves.game import Game, start

T = TypeVar("T")

_LONGEST_NAME = 60
_DEVICES = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")
"""Windows allows no file of these names."""


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.lower()))[:_LONGEST_NAME]


def _is_taken(game: str, name: str) -> bool:
    return f"{game}/{name}" in games.shipped_scenarios() | games.own_scenarios()


def _free_path(game: str, wanted: str) -> Path:
    names = chain([wanted], (f"{wanted}-{number}" for number in count(2)))
    return games.own_folder(game) / f"{next(n for n in names if not _is_taken(game, n))}.yaml"


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None


class Design:
    def __init__(self, own: ComponentSet, path: Path) -> None:
        self.box, self.own, self.path = games.game_box(own.game), own, path
        self.designer = self.box.designer(own)
        self.left_behind: Sequence[str] = ()
        """What could not be carried over from a game."""
        self.trouble = ""
        """Why the file is not as the design is, or what else happened to it."""
        self.unsaved = False
        self._named_by_title = False
        self._comments, self._stamp = "", stamp_of(path)
        self._done: list[bytes] = []
        self._undone: list[bytes] = []
        self._typing: Hashable = None

    @classmethod
    def blank(cls, own: ComponentSet) -> "Design":
        design = cls(own, _free_path(own.game, "new-scenario"))
        design._named_by_title = True
        return design._begin(design.designer.blank(), "New scenario")

    @classmethod
    def like(cls, own: ComponentSet, document: reader.Document) -> "Design":
        """A copy of a shipped scenario, or of another of the user's."""
        name = _slug(Path(document.file).stem).removeprefix("my-")
        design = cls(own, _free_path(own.game, f"my-{name}"))
        scenario = design.designer.adopt(document)
        return design._begin(scenario, scenario.title)

    @classmethod
    def from_game(cls, own: ComponentSet, game: Game) -> "Design":
        rules, state = game.rules, game.known_to(EVERYTHING)
        name, turn = _slug(rules.listing.id.partition("/")[2]), rules.printed_turn(state)
        design = cls(own, _free_path(own.game, f"{name}-turn-{turn}"))
        theirs = rules.game.designer(rules.own)
        scenario = theirs.scenario = theirs.adopt(rules.source)
        notes = theirs.capture(rules, state).sentences()
        if game.outcome:
            notes.append("That game is over, so what it scored at the end can be scored again.")
        if rules.own != own:
            notes.append("That game has other charts, counters or maps; this will use your own.")
        design.left_behind = notes
        design._comments = "".join(
            textwrap.fill(note, 100, initial_indent="# ", subsequent_indent="#   ") + "\n"
            for note in notes
        )
        return design._begin(scenario, f"{rules.listing.title}, from turn {turn}")

    @classmethod
    def open(cls, own: ComponentSet, path: Path) -> "Design":
        """Nothing is written until something is changed."""
        design = cls(own, path)
        design._read()
        return design

    def _read(self) -> None:
        stamp, document = stamp_of(self.path), reader.read(self.path)
        self.designer.scenario, self._stamp = self.designer.adopt(document), stamp
        comments = takewhile(lambda line: line.startswith("#"), document.text.split("\n"))
        self._comments = "".join(f"{line}\n" for line in comments)

    def _begin(self, scenario: Any, title: str) -> "Design":
        scenario.title, scenario.number = title, ""
        self.designer.scenario = scenario
        self.write()
        return self

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def id(self) -> str:
        return f"{self.box.name}/{self.name.lower()}"

    def use(self, own: ComponentSet) -> None:
        """Go on with other components."""
        scenario, self.own = self.designer.scenario, own
        self.designer = self.box.designer(own)
        self.designer.scenario = scenario

    @property
    def data(self) -> dict[str, Any]:
        """As the reader would find it in the file."""
        data: dict[str, Any] = as_text(msgspec.to_builtins(self.designer.scenario))
        return data | {"scenario": self.id}

    def document(self) -> reader.Document:
        return reader.parse(self._comments + yaml_text(self.data), str(self.path))

    def new_game(self) -> Game:
        return start(self.box.open(self.document(), self.own))

    def write(self) -> None:
        """If the disk refuses, the design is whole in memory and the next edit tries again."""
        self.trouble, self.unsaved = "", False
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.changed_elsewhere:
                kept = self.path.rename(_free_path(self.box.name, f"{self.name}-as-edited"))
                self.trouble = f"{self.path.name} was changed elsewhere. That is now {kept.name}."
            self._follow_the_title()
            write_atomically(self.path, self._comments + yaml_text(self.data))
            self._stamp = stamp_of(self.path)
        except (OSError, FileError) as error:
            fault = error if isinstance(error, FileError) else unwritable(self.path, error)
            self.trouble, self.unsaved = f"Not saved: {fault}", True

    def _follow_the_title(self) -> None:
        """Until the designer of a new scenario has given its file a name."""
        name = _slug(self.designer.scenario.title) if self._named_by_title else ""
        if name and not _DEVICES.fullmatch(name) and not _is_taken(self.box.name, name):
            self._move_to(name)

    def _move_to(self, name: str) -> None:
        path = self.path.with_name(f"{name}.yaml")
        self.path = self.path.rename(path) if self.path.exists() else path

    @property
    def changed_elsewhere(self) -> bool:
        return stamp_of(self.path) not in (None, self._stamp)

    def reread(self) -> None:
        """Take up what another program has made of the file, as one step that can be undone."""
        before = self._packed()
        self._read()
        self._done.append(before)
        self._typing = None

    def _packed(self) -> bytes:
        return msgspec.msgpack.encode(self.designer.scenario)

    def _unpack(self, packed: bytes) -> None:
        self.designer.scenario = msgspec.msgpack.decode(packed, type=self.designer.schema)

    def edit(self, change: Callable[[], T], typing: Hashable = None) -> T:
        """One step to undo; successive changes with the same `typing` make one together."""
        before = self._packed()
        try:
            result = change()
        except Refused:
            self._unpack(before)
            raise
        if self._packed() != before:
            if typing is None or typing != self._typing:
                self._done.append(before)
            self._undone.clear()
            self._typing = typing
            self.write()
        return result

    def undo(self) -> bool:
        return self._reverse(self._done, self._undone)

    def redo(self) -> bool:
        return self._reverse(self._undone, self._done)

    def _reverse(self, source: list[bytes], target: list[bytes]) -> bool:
        if not source:
            return False
        target.append(self._packed())
        self._unpack(source.pop())
        self._typing = None
        self.write()
        return True

    def rename(self, text: str) -> None:
        name = _slug(text)
        if not name or _DEVICES.fullmatch(name):
            raise Refused(f"“{text}” cannot be the name of a file: use letters and digits")
        if name == self.name.lower():
            return
        if _is_taken(self.box.name, name):
            raise Refused(f"There is a scenario called {self.box.name}/{name} already")
        try:
            self._move_to(name)
        except OSError as error:
            raise Refused(str(unwritable(self.path, error))) from None
        self._named_by_title = False
        self.write()

    def copy(self) -> "Design":
        twin = Design(self.own, _free_path(self.box.name, f"{_slug(self.name)}-copy"))
        twin._comments = self._comments
        twin._unpack(self._packed())
        twin.write()
        return twin
