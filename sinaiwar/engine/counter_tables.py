"""A file of components set out as tables, so that an owner can correct it. A game describes the
tables of its counter file; the workshop reads and writes the cells."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import Struct

from sinaiwar.content.components import Components
from sinaiwar.content.provenance import Provenance
from sinaiwar.content.reader import Document
from sinaiwar.content.spelling import Path
from sinaiwar.engine.boards import Box
from sinaiwar.engine.scene import Counter


class Cell(Struct, frozen=True):
    path: Path
    type: Any = str
    behind: tuple[Path, ...] = ()
    """Where the value is looked for next, if there is none at `path`."""
    provenance: Provenance | None = None
    """Given only where it is not the line's."""


class Column(Struct, frozen=True):
    id: str
    label: str
    printed: bool = True
    """Whether the owner can read it from his components."""


class Line(Struct, frozen=True):
    id: str
    name: str
    """No other line of the sheet has it."""
    path: Path
    cells: tuple[Cell | None, ...]
    provenance: Provenance | None
    group: str = ""
    """Lines of one group are one item of the checklist."""

    @property
    def title(self) -> str:
        """Its group's, where the name is only an id."""
        return self.name if self.group in self.name else self.group


class Sheet(Struct, frozen=True):
    id: str
    title: str
    heading: str
    """What the lines are."""
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]
    hint: str = ""
    shorthand: str = ""
    """The key that is meant where a line is written as one word."""
    patterns: bool = False
    """Other counters take their values from its lines, so an owner may need more of them."""
    listed: bool = True
    """In the checklist, which leaves out lines that only stand behind others."""
    section: str = ""
    """The key of the list that it shows, if the owner may add and remove any of its lines."""


class Specimen(Struct, frozen=True):
    """A line as the players will see it."""

    faces: tuple[Counter, ...]
    """Each is named for the side that it shows."""
    card: tuple[Box, ...] = ()
    card_title: str = "Data card"


class PartTables(ABC):
    def read(self, components: Components[Any], document: Document) -> Any:
        """What the rules make of a draft of the part. Raises `FileError`."""
        return components.read_counters(document)

    def in_use(self, components: Components[Any]) -> Any:
        return components.counters

    @abstractmethod
    def sheets(self, data: Any) -> Sequence[Sheet]:
        """From the parsed file, whose values may be faulty."""

    @abstractmethod
    def specimen(self, counters: Any, sheet: str, line: str) -> Specimen:
        """From what `read` or `in_use` gives."""


class CounterTables(PartTables):
    def of(self, part: str) -> PartTables:
        """Those of a part that is neither a chart nor a map."""
        return self

    @abstractmethod
    def lines_of(self, state: Any, piece: str) -> Iterable[tuple[str, str]]:
        """The sheets and lines that hold the values of a piece in play."""


@cache
def type_of(record: Any, key: str) -> Any:
    """The type of a record's value, or with dots of one further in: `hq.radius`."""
    first, _, rest = key.partition(".")
    found = get_type_hints(record, include_extras=True)[first]
    return type_of((*get_args(found), found)[0], rest) if rest else found


def columns(labels: dict[str, str], unprinted: Sequence[str] = ()) -> tuple[Column, ...]:
    return tuple(Column(key, label, key not in unprinted) for key, label in labels.items())


def cells(record: Any, path: Path, keys: Iterable[str]) -> tuple[Cell, ...]:
    return tuple(Cell((*path, *key.split(".")), type_of(record, key)) for key in keys)
