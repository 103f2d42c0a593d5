"""A game's charts, counters and maps as the rules use them, each read when it is first wanted."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from typing import Generic, Self, TypeVar

from sinaiwar.content.charts import Chart, mark_owned, read_chart
from sinaiwar.content.component_set import CHARTS, MAPS, ComponentSet
from sinaiwar.content.maps import HexMap, read_map
from sinaiwar.content.reader import Document

C = TypeVar("C")


class _Charts(Mapping[str, Chart]):
    def __init__(self, names: list[str], read: Callable[[str], Chart]) -> None:
        self._read = read
        self._charts: dict[str, Chart | None] = dict.fromkeys(names)

    def __getitem__(self, name: str) -> Chart:
        if (chart := self._charts[name]) is None:
            chart = self._charts[name] = self._read(name)
        return chart

    def __iter__(self) -> Iterator[str]:
        return iter(self._charts)

    def __len__(self) -> int:
        return len(self._charts)


class Components(ABC, Generic[C]):
    """`C` is the game's counters. Whatever the owner has not changed is shared between sets."""

    game: str
    CHARTS_NAMING_COUNTERS: tuple[str, ...] = ()

    def __init__(self, own: ComponentSet) -> None:
        self.own = own
        self.owned: dict[str, list[str]] = {}
        """For each counter, by a name of the game's choosing, the values that are the owner's."""
        self._charts: dict[str, Chart] = {}
        self._maps: dict[str, HexMap] = {}

    @classmethod
    def of(cls, own: ComponentSet | None = None) -> Self:
        """With None, those of the user's current set."""
        own = ComponentSet.current(cls.game) if own is None else own
        return _with_set(cls, own) if own else cls.shipped()  # type: ignore[return-value]

    @classmethod
    @cache
    def shipped(cls) -> Self:
        return cls(ComponentSet(cls.game))

    def _is_shared(self, *parts: str) -> bool:
        return bool(self.own) and all(self.own.text(part) is None for part in parts)

    @cached_property
    def counters(self) -> C:
        if self._is_shared("counters"):
            return self.shipped().counters
        counters = self.read_counters(document := self.own.document("counters"))
        if self.own:
            self.mark_counters(counters, self.shipped().counters, document)
        return counters

    @cached_property
    def charts(self) -> Mapping[str, Chart]:
        """An owner's are all read at once, so that a fault cannot come to light in mid-game."""
        names = [part.removeprefix(CHARTS) for part in self.own.parts if part.startswith(CHARTS)]
        charts = _Charts(names, self.chart)
        return dict(charts) if self.own else charts

    def chart(self, name: str) -> Chart:
        if self._is_shared(CHARTS + name, *["counters"] * (name in self.CHARTS_NAMING_COUNTERS)):
            return self.shipped().chart(name)
        if name not in self._charts:
            chart = read_chart(self.own.document(CHARTS + name))
            chart.table.chart = name
            pattern = self.shipped().chart(name) if self.own else chart
            self.fit_chart(chart, pattern)
            if self.own:
                mark_owned(chart.table, pattern.table, chart.document.confirmed)
            self._charts[name] = chart
        return self._charts[name]

    def hex_map(self, name: str) -> HexMap:
        if self._is_shared(MAPS + name):
            return self.shipped().hex_map(name)
        if name not in self._maps:
            document = self.own.document(MAPS + name)
            hex_map = read_map(document)
            if self.own:
                self.check_map(hex_map, document)
                hex_map.owned = _changed_hexes(hex_map, self.shipped().hex_map(name))
            else:
                self.fit_map(hex_map)
            self._maps[name] = hex_map
        return self._maps[name]

    def owners_note(self, *counters: str) -> tuple[str, ...]:
        """A line for a counter's notes, if any of its values are the owner's."""
        fields = self.owned and [field for each in counters for field in self.owned.get(each, ())]
        return (f"The owner’s values: {', '.join(fields)}",) if fields else ()

    def check(self, part: str) -> None:
        """Raise `FileError` unless the rules could use this part."""
        if part.startswith(CHARTS):
            self.chart(part.removeprefix(CHARTS))
        elif part.startswith(MAPS):
            self.hex_map(part.removeprefix(MAPS))
        else:
            getattr(self, part)

    @abstractmethod
    def read_counters(self, document: Document) -> C: ...

    @abstractmethod
    def mark_counters(self, counters: C, shipped: C, source: Document) -> None:
        """Fill `owned`, and tag those counters that carry their own provenance."""

    @abstractmethod
    def fit_chart(self, chart: Chart, pattern: Chart) -> None:
        """Respell a chart that is to stand in for `pattern`, or raise `FileError`."""

    @abstractmethod
    def check_map(self, hex_map: HexMap, source: Document) -> None:
        """Raise `FileError` unless the rules could use this in place of the map of its name."""

    def fit_map(self, hex_map: HexMap) -> None:
        """What `check_map` does besides checking, for a map that is known to be sound."""


def _changed_hexes(hex_map: HexMap, shipped: HexMap) -> frozenset[str]:
    from sinaiwar.content.map_features import each_feature  # most launches have no set

    now, before = ({each[:3] for each in each_feature(m.features)} for m in (hex_map, shipped))
    return frozenset(hex for _, where, _ in now ^ before for hex in where.split("|"))


@lru_cache(4)
def _with_set(kind: type[Components[C]], own: ComponentSet) -> Components[C]:
    return kind(own)
