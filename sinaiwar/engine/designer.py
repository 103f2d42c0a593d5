"""What a game offers for the designing of its scenarios."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document, Record
from sinaiwar.engine.design_forms import Act, Page, Path, Refused
from sinaiwar.engine.scene import Counter, Face, Livery, Mark
from sinaiwar.hexes import Hex

R = TypeVar("R", bound=Record)

FLIP, REDUCE, RESTORE, REMOVE = "F", "R", "Shift+R", "Del"
"""The keys of the acts that most pieces have."""


@dataclass
class Stock:
    """A counter in the tray."""

    group: str
    counter: Counter
    put: Callable[[Hex], str]
    """Brings it to a hex, from wherever it is, and returns the id of the piece."""
    map: str
    used: str = ""
    """Where it already is, if there is only the one."""


@dataclass
class Placed:
    """A counter on the map."""

    counter: Counter
    map: str
    hex: Hex
    path: Path
    move: Callable[[Hex], object]
    acts: Sequence[Act]
    across: Hex | None = None


def stranger(id: str, name: str) -> Counter:
    """For a name that no counter has, so that it can be seen and taken off."""
    return Counter(id, None, Face(Livery("#888888", "#ffffff", "#ffffff"), "marker", big="?"), name)


def step_acts(
    steps: int, most: int, set_steps: Callable[[int], object], step: str = "step"
) -> list[Act]:
    def change(by: int) -> None:
        if not 1 <= steps + by <= most:
            raise Refused("It is at full strength" if by > 0 else f"It has only one {step}")
        set_steps(steps + by)

    acts = [Act("Reduce", partial(change, -1), REDUCE), Act("Restore", partial(change, 1), RESTORE)]
    return acts * (most > 1)


def tags(map: str, hexes: Iterable[Hex], text: str) -> Iterator[Mark]:
    return (Mark(map, hex, "tag", text) for hex in hexes)


def absent(names: Mapping[str, str], present: set[str], what: str) -> Iterator[tuple[str, Path]]:
    """The omission of each side that has nothing to play with."""
    for side in (side for side in names if side not in present):
        yield f"the {names[side]} side has no {what}: drag one from the tray", ()


class LeftBehind:
    """What a scenario that is taken from a game could not carry over."""

    def __init__(self, *always: str) -> None:
        self._always, self._names = always, dict[str, list[str]]()

    def note(self, why: str, who: str) -> None:
        self._names.setdefault(why, []).append(who)

    def sentences(self) -> list[str]:
        return [*self._always, *(f"{why}: {', '.join(who)}." for why, who in self._names.items())]


class Designer(ABC, Generic[R]):
    """It changes `scenario` in place. That always fits the schema, but need not be playable."""

    schema: type[R]
    scenario: R

    @abstractmethod
    def blank(self) -> R:
        """A scenario with nothing in it."""

    @abstractmethod
    def adopt(self, document: Document) -> R:
        """The scenario of a file, with its names spelled as ids wherever they can be."""

    @abstractmethod
    def capture(self, rules: Any, state: Any) -> LeftBehind:
        """Make `scenario`, which is that of a game, start where the game stands."""

    @property
    @abstractmethod
    def maps(self) -> dict[str, HexMap]:
        """Those that it is played on."""

    @abstractmethod
    def tray(self) -> Iterable[Stock]: ...

    @abstractmethod
    def pieces(self) -> Iterable[Placed]:
        """In each hex, from the top down."""

    @abstractmethod
    def pages(self) -> Sequence[Page]: ...

    def area(self, map: str) -> Sequence[Hex]:
        """The playing area; empty if that is the whole map."""
        return ()

    def marks(self) -> Iterable[Mark]:
        return ()

    def omissions(self) -> Iterable[tuple[str, Path]]:
        """What it lacks to be a game, though the rules would start it."""
        return ()

    def review(self, state: Any) -> None:
        """It is sound, and begins in this state."""
