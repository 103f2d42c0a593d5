"""What a game tells the map tools: ranges, lines of sight and the order of battle."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import Struct

from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.scene import Counter
from sinaiwar.hexes import Hex


class Viewpoint(Struct, frozen=True):
    """One end of a line."""

    place: str
    """A hex, or the `Stack.place` of a hexside."""
    height: int = 0
    label: str = ""


class Measure(Struct, frozen=True):
    range: int
    clear: bool | None
    """None in a game that has no rule for line of sight."""
    verdict: str
    """Like the notes, it cites its rule in brackets."""
    notes: tuple[str, ...] = ()
    obstacles: dict[str, str] = {}
    """The hexes and hexsides that block the line, each with what it is."""


class Element(Struct, frozen=True):
    """A line of the order of battle: a side, a formation or a unit."""

    name: str
    state: str = ""
    whereabouts: str = ""
    hex: Hex | None = None
    counter: Counter | None = None
    parts: "tuple[Element, ...]" = ()
    aliases: tuple[str, ...] = ()
    """Other names by which it may be looked for."""

    def descendants(self) -> Iterator[tuple["Element", "Element"]]:
        """Each, after the element that it is part of."""
        for part in self.parts:
            yield self, part
            yield from part.descendants()


class Surveyor(ABC):
    """It is given one view, and so cannot tell more than that viewer knows."""

    MOVES: ClassVar[frozenset[str]] = frozenset()
    """The rules under which a log line with two hexes is a move from the one to the other."""

    def arrival(self, entry: LogEntry) -> str | None:
        """The hex, or the `Stack.place` of a hexside, to which the line tells of a move."""
        moved = entry.rule in self.MOVES and len(set(entry.hexes)) == 2
        return entry.hexes[-1] if moved else None

    def viewpoints(self, hex: Hex) -> Sequence[Viewpoint]:
        """Where in a hex a line may end, the likeliest first."""
        return (Viewpoint(hex),)

    @abstractmethod
    def measure(self, start: Viewpoint, end: Viewpoint) -> Measure:
        """Both are on one map."""

    @abstractmethod
    def order_of_battle(self) -> Sequence[Element]:
        """An element for each side."""


def groups(members: dict[str, list[Element]]) -> list[Element]:
    """An element for each heading that has any members."""
    return [Element(name, parts=tuple(parts)) for name, parts in members.items() if parts]
