"""What the umpire may change by hand: a game lists its subjects, and the settings of each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, Literal, Protocol, TypeVar

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, IllegalChoice, Option
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.ruleset import DRAW, Outcome
from sinaiwar.hexes import Hex

T = TypeVar("T")

GAME = "game"
"""The subject that holds the turn, the sequence of play and the verdict."""
HEX = "hex:"
"""Followed by a hex, the subject that holds its markers."""
MOVE = "move"
"""The setting that puts a piece in a hex."""
REMOVE = "remove"
YES, NO = "yes", "no"
AWARDED = "Awarded by the umpire"
MOST_AWARDED = 999
_BY_RULING = "By the umpire’s ruling."


class Refused(IllegalChoice):
    """The umpire cannot do this, for the reason given. Nothing has changed."""


@dataclass(slots=True)
class Setting:
    """One thing about a subject that can be set, or an act that can be done to it."""

    id: str
    label: str
    kind: Literal["act", "hex", "switch", "number", "choice"]
    put: Callable[[str], object]
    value: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The words for each value of a choice."""
    span: range = range(0)
    told: str = ""
    """How the log tells of an act, after the subject's name."""
    secret: bool = False
    """Only the subject's side may know it."""
    breaks_off: bool = False
    """It abandons the procedure that is under way, such as a combat."""

    def words(self, value: str) -> str:
        return self.choices.get(value, value)

    def require(self, value: str) -> None:
        if self.kind == "number" and value not in map(str, self.span):
            raise Refused(f"{self.label} must be from {self.span[0]} to {self.span[-1]}")
        if self.choices and value not in self.choices:
            raise Refused(f"{self.label} must be one of: {', '.join(self.choices)}")
        if self.kind != "act" and value == self.value:
            raise Refused("That is so already")


@dataclass(slots=True)
class Subject:
    """A piece, a hex, or a group of tracks."""

    id: str
    name: str
    settings: Callable[[], Iterable[Setting]]
    side: str | None = None
    where: str = ""
    """For a piece, its hex or its box. Tracks and hexes have none."""
    hex: Hex | None = None
    player: str = ""
    """Who has its side, where the players do not each have one (`Ruleset.player`)."""

    def setting(self, id: str) -> Setting | None:
        return next((each for each in self.settings() if each.id == id), None)


class Umpire(ABC):
    """Built on the true state it edits it. Built on a view it lists what that viewer can see."""

    HIGH_IS_GOOD: ClassVar[frozenset[str]] = frozenset()
    """The rules whose rolls the side that the log names would have high."""
    LOW_IS_GOOD: ClassVar[frozenset[str]] = frozenset()

    @abstractmethod
    def subjects(self) -> Iterator[Subject]: ...

    @abstractmethod
    def hex_subject(self, hex: Hex) -> Subject | None:
        """None if the hex is not in play."""

    @abstractmethod
    def settle(self) -> None:
        """After any change: drop what is cached, and bring up to date what follows from it."""

    def wish(self, entry: LogEntry) -> int:
        """1 if the entry's side hoped for high dice, -1 if for low, and 0 if for neither."""
        return (entry.rule in self.HIGH_IS_GOOD) - (entry.rule in self.LOW_IS_GOOD)

    def by_chance(self, decision: Decision, maybe_seen: bool) -> Option | None:
        """A secret choice for a solo player, where the random player's would be a foolish one.

        With `maybe_seen`, he may have had the game's proposal on the screen.
        """
        return None

    def subject(self, id: str) -> Subject | None:
        if id.startswith(HEX):
            return self.hex_subject(id.removeprefix(HEX))
        return next((each for each in self.subjects() if each.id == id), None)

    def find(self, subject: str, setting: str) -> tuple[Subject, Setting]:
        if (found := self.subject(subject)) is None:
            raise Refused(f"There is no '{subject}' in this game")
        if (wanted := found.setting(setting)) is None:
            raise Refused(f"{found.name} has no '{setting}' just now")
        return found, wanted

    def apply(self, subject: str, setting: str, value: str) -> None:
        """On `Refused` the state may be half changed, so edits are tried on a copy first."""
        _, found = self.find(subject, setting)
        found.require(value)
        found.put(value)
        self.settle()


class Entries:
    """Lets a mapping's entries be set as if they were fields."""

    def __init__(self, mapping: dict[str, Any], absent: object) -> None:
        vars(self).update(_mapping=mapping, _absent=absent)

    def __getattr__(self, key: str) -> Any:
        return self._mapping.get(key, self._absent)

    def __setattr__(self, key: str, value: object) -> None:
        if value == self._absent:
            self._mapping.pop(key, None)
        else:
            self._mapping[key] = value


class Members:
    """Lets what a list holds be switched as if by fields."""

    _items: list[Any]

    def __init__(self, items: list[Any]) -> None:
        vars(self).update(_items=items)

    def __getattr__(self, item: str) -> bool:
        return item in self._items

    def __setattr__(self, item: str, held: object) -> None:
        self._items[:] = [each for each in self._items if each != item] + [item] * bool(held)


def act(id: str, label: str, told: str, do: Callable[[], object], **more: Any) -> Setting:
    return Setting(id, label, "act", lambda _: do(), told=told, **more)


def move(now: Hex | None, put: Callable[[Hex], object], *, back: bool = False) -> Setting:
    """`back` is for a piece that has been destroyed."""
    return Setting(MOVE, "Restore to the map" if back else "Move", "hex", put, now or "")


def remove(do: Callable[[], object]) -> Setting:
    return act(REMOVE, "Remove", "is removed", do)


def switch(id: str, label: str, on: bool, put: Callable[[bool], object]) -> Setting:
    choices = {YES: YES, NO: NO}
    return Setting(id, label, "switch", lambda value: put(value == YES), YES if on else NO, choices)


class _Stepped(Protocol):
    steps: int


def steps(piece: _Stepped, full: int, destroy: Callable[[], object]) -> Iterator[Setting]:
    """To reduce and to restore, by a step at a time."""
    for id, left in (("reduce", piece.steps - 1), ("restore", piece.steps + 1)):
        if 0 <= left <= full:
            do = partial(setattr, piece, "steps", left) if left else destroy
            yield act(id, id.title(), f"is {id}d to {left} of {count(full, 'step')}", do)


class _Scheduled(Protocol):
    agenda: list[Any]


def skip(state: _Scheduled, phase: str, stop: Callable[[], object]) -> Setting:
    """To drop the step in hand, once `stop` has ended all that is under way in it."""

    def do() -> None:
        if len(state.agenda) < 2:
            raise Refused("The turn cannot end without this step")
        stop()
        del state.agenda[0]

    return act("skip", "Skip this step", f"skips a step of {phase}", do, breaks_off=True)


def pile(
    id: str,
    label: str,
    markers: list[T],
    is_here: Callable[[T], bool],
    make: Callable[[], T],
    most: int,
) -> Setting:
    """How many of a list of markers lie in one place."""
    here = list(filter(is_here, markers))

    def put(number: str) -> None:
        wanted = here[: int(number)] + [make() for _ in range(int(number) - len(here))]
        markers[:] = [each for each in markers if not is_here(each)] + wanted

    return Setting(id, label, "number", put, str(len(here)), span=range(max(len(here), most) + 1))


@dataclass(slots=True)
class Fields:
    """Makes settings of an object's fields. A setting's id is the field's name, unless given."""

    owner: object
    secret: bool = False

    def switch(self, name: str, label: str, id: str = "") -> Setting:
        on, put = bool(getattr(self.owner, name)), partial(setattr, self.owner, name)
        return replace(switch(id or name, label, on, put), secret=self.secret)

    def number(
        self,
        name: str,
        label: str,
        least: int,
        most: int,
        id: str = "",
        then: Callable[[], object] | None = None,
    ) -> Setting:
        value, put = int(getattr(self.owner, name) or 0), self._putter(name, int, then)
        span = range(min(least, value), max(most, value) + 1)
        return Setting(id or name, label, "number", put, str(value), span=span, secret=self.secret)

    def choice(
        self,
        name: str,
        label: str,
        words: Mapping[Any, str],
        id: str = "",
        then: Callable[[], object] | None = None,
    ) -> Setting:
        values, now = {str(each): each for each in words}, getattr(self.owner, name)
        value = next((text for text, each in values.items() if each == now), str(now))
        put, choices = self._putter(name, values.get, then), {str(k): w for k, w in words.items()}
        return Setting(id or name, label, "choice", put, value, choices, secret=self.secret)

    def _putter(
        self, name: str, read: Callable[[str], object], then: Callable[[], object] | None
    ) -> Callable[[str], None]:
        def put(value: str) -> None:
            setattr(self.owner, name, read(value))
            if then:
                then()

        return put


def verdict(
    outcome: Outcome | None, side_names: Mapping[str, str], end: Callable[[Outcome], object]
) -> Setting:
    """To end the game by ruling, or to overturn its result."""
    choices = {side: f"{name} victory" for side, name in side_names.items()} | {DRAW: "A draw"}
    choices = choices if outcome else {"": "None yet"} | choices
    return Setting(
        "verdict",
        "Verdict",
        "choice",
        lambda winner: end(Outcome(winner, _BY_RULING)),
        outcome.winner if outcome else "",
        choices,
        breaks_off=True,
    )


def is_by_ruling(outcome: Outcome) -> bool:
    return outcome.reason == _BY_RULING
