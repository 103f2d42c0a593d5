"""Descriptions of the pages and controls with which a scenario is designed."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import groupby
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from msgspec import inspect

from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Key
from sinaiwar.engine.rule_options import RuleOption
from sinaiwar.hexes import Hex

T = TypeVar("T")
Path = tuple[Key, ...]
"""A place in the scenario's file."""
Kind = Literal[
    "line", "text", "paragraphs", "number", "date", "switch", "choice", "ticks", "several", "hex",
    "hexes",
]  # fmt: skip
"""`ticks` and `several` both pick a list: from a few choices, or from many and in order."""

_ANY_NUMBER = range(-9999, 10000)
_BRIEFING: dict[str, tuple[str, Kind | None]] = {
    "title": ("Title", None), "description": ("Situation", "text"),
    "history": ("What happened", "text"), "lessons": ("How to go about it", None),
    "time": ("Time of day", None), "number": ("Number, shown before the title", None),
}  # fmt: skip
_ROW = re.compile(r"(.*)([0-9]{2})")


class Refused(Exception):
    """An edit that cannot be made, with the reason for the designer to read."""


@dataclass
class Field:
    label: str
    kind: Kind
    value: Any
    set: Callable[[Any], object]
    path: Path = ()
    choices: Mapping[Any, str] = field(default_factory=dict)
    span: range = _ANY_NUMBER
    none: str = ""
    """What having no value is called, if it may have none."""
    hint: str = ""
    map: HexMap | None = None


@dataclass
class Act:
    label: str
    run: Callable[[], "Path | None"]
    """It may return the place to turn to."""
    key: str = ""


@dataclass
class Note:
    text: str
    heading: bool = False


@dataclass
class Page:
    title: str
    path: Path
    """All that it holds lies under this."""
    fill: "Callable[[], Iterable[Item]]"
    summary: str = ""
    remove: Callable[[], object] | None = None
    id: Hashable = None
    """For one whose title may change."""
    lit: Callable[[], Iterable[Hex]] | None = None
    """Hexes to tint while it is open."""

    @property
    def key(self) -> Hashable:
        return self.title if self.id is None else self.id


Item = Field | Act | Note | Page


def spoken(word: object) -> str:
    text = str(word).replace("_", " ")
    return text[:1].upper() + text[1:]


def expanded(hex_map: HexMap, runs: Iterable[str]) -> list[Hex]:
    return list(dict.fromkeys(hex for run in runs for hex in hex_map.find_run(run) or ()))


def as_runs(hexes: Iterable[Hex]) -> list[str]:
    """Neighbouring rows of a column are written as one, as in `2323-26`."""
    parts = sorted({(m[1], int(m[2])) for m in map(_ROW.fullmatch, hexes) if m})
    runs = []
    for _, run in groupby(enumerate(parts), key=lambda each: (each[1][0], each[1][1] - each[0])):
        (column, first), *rest = (part for _, part in run)
        runs.append(f"{column}{first:02}" + (f"-{rest[-1][1]:02}" if rest else ""))
    return runs


@cache
def _types(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


def _words(annotation: Any) -> list[Any]:
    """The fixed words that it allows, in the schema's order."""
    parts = get_args(annotation)
    if get_origin(annotation) is Literal:
        return list(parts)
    return [word for part in parts for word in _words(part)]


def _fit(made: Field, annotation: Any) -> None:
    """Choose the control that suits a type of the schema."""
    made.choices = made.choices or {word: spoken(word) or "None" for word in _words(annotation)}
    type = inspect.type_info(annotation)
    type = type.types[0] if isinstance(type, inspect.UnionType) else type
    if isinstance(type, inspect.CollectionType):
        made.kind = "ticks" if made.choices else "paragraphs"
    elif made.choices:
        made.kind = "choice"
    elif isinstance(type, inspect.BoolType):
        made.kind = "switch"
    elif isinstance(type, inspect.DateType):
        made.kind = "date"
    elif isinstance(type, inspect.IntType):
        made.kind = "number"
        if type.ge is not None and type.le is not None:
            made.span = range(type.ge, type.le + 1)


@dataclass
class Form:
    """Makes the controls for one record of a scenario, which they change in place."""

    record: Any
    path: Path
    map: HexMap | None = None

    def __call__(
        self,
        name: str,
        label: str,
        kind: Kind | None = None,
        choices: Mapping[Any, str] | None = None,
        *,
        none: str = "",
        hint: str = "",
    ) -> Field:
        made = Field(
            label, "line", getattr(self.record, name), partial(setattr, self.record, name),
            (*self.path, name), choices or {}, none=none, hint=hint, map=self.map,
        )  # fmt: skip
        schema: type = type(self.record)
        _fit(made, _types(schema)[name])
        made.kind = kind or made.kind
        return made

    def briefing(self) -> Iterator[Item]:
        """Whichever of the usual texts the scenario has."""
        texts = (each for each in _BRIEFING.items() if hasattr(self.record, each[0]))
        return (self(name, label, kind) for name, (label, kind) in texts)

    def options(self, offered: Iterable[RuleOption]) -> Field:
        hint = "The players may add any of the others when a game starts."
        titles = {option.id: option.title for option in offered}
        return self("options", "Always in force", choices=titles, hint=hint)

    def area(self, name: str, label: str, hint: str = "") -> Field:
        """Hexes that the file may write as runs."""
        made = self(name, label, "hexes", hint=hint)
        made.set = lambda hexes: setattr(self.record, name, as_runs(hexes))
        return made

    def entry(
        self, name: str, key: str, label: str, kind: Kind, blank: object = None, **more: Any
    ) -> Field:
        """For one key of a mapping, which is left out while its value is `blank`."""
        mapping = getattr(self.record, name)

        def put(value: object) -> None:
            mapping[key] = value
            if value == blank:
                del mapping[key]

        path = (*self.path, name, key)
        return Field(label, kind, mapping.get(key, blank), put, path, map=self.map, **more)

    def pair(self, name: str, labels: Sequence[str], span: range, none: str) -> Iterator[Field]:
        """Two numbers that are given together or not at all."""
        both = getattr(self.record, name)

        def put(index: int, value: int | None) -> None:
            numbers = list(getattr(self.record, name) or (span[0], span[-1]))
            numbers[index] = value
            setattr(self.record, name, None if value is None else tuple(numbers))

        for index, label in enumerate(labels):
            value, path = both[index] if both else None, (*self.path, name)
            yield Field(label, "number", value, partial(put, index), path, span=span, none=none)

    def pages(
        self,
        name: str,
        adding: str,
        new: Callable[[], T],
        describe: Callable[[T], tuple[str, str]],
        fill: "Callable[[Form], Iterable[Item]]",
        lit: Callable[[T], Iterable[Hex]] | None = None,
    ) -> Iterator[Item]:
        """A page for each record of a list, with its title and summary, and a way to add one."""
        records: list[T] = getattr(self.record, name)
        for index, record in enumerate(records):
            path, (title, summary) = (*self.path, name, index), describe(record)
            filling, remove = partial(fill, Form(record, path, self.map)), records.pop
            tint = partial(lit, record) if lit else None
            yield Page(title, path, filling, summary, partial(remove, index), path, tint)

        def add() -> Path:
            records.append(new())
            return (*self.path, name, len(records) - 1)

        yield Act(adding, add)


def tabs(subject: T, fills: Mapping[str, Callable[[T], Iterable[Item]]]) -> list[Page]:
    return [Page(title, (), partial(fill, subject)) for title, fill in fills.items()]


def heading(text: str) -> Note:
    return Note(text, heading=True)
