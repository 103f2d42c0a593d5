"""One map as it is being edited."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import takewhile

from sinaiwar.content.component_set import MAPS, ComponentSet
from sinaiwar.content.errors import FileError
from sinaiwar.content.map_changes import stated, written
from sinaiwar.content.map_features import (
    BETWEEN_HEXES,
    LAYERS,
    Feature,
    Layer,
    Where,
    each_feature,
    features_of,
)
from sinaiwar.content.maps import HexMap, read_map
from sinaiwar.content.overlay import CHANGES_TO
from sinaiwar.content.provenance import OWNER, Provenance
from sinaiwar.content.reader import parse
from sinaiwar.content.spelling import plain
from sinaiwar.content.writer import yaml_text
from sinaiwar.hexes import Hex
from sinaiwar.hexes.sides import between
from sinaiwar.workshop.desk import Desk

Spot = tuple[Layer, Where]
_PREAMBLE = "# Your own hexes and hexsides. Whatever is not here is as it was shipped.\n"


class Draft:
    """What is `put` shows at once, and is written as one step to undo by `commit`."""

    def __init__(self, desk: Desk, name: str) -> None:
        self.desk, self.part = desk, MAPS + name
        self.shipped_map = desk.box.components(ComponentSet(desk.game)).hex_map(name)
        self.shipped = features_of(self.shipped_map.features)
        self.features = {layer: dict(found) for layer, found in self.shipped.items()}
        self.map: HexMap = self.shipped_map
        """As it was last read. Strokes change neither its grid nor its legend."""
        self.owned: set[Spot] = set()
        self._confirmed: set[Spot] = set()
        """Those of `owned` that are as they were shipped."""
        self._written_confirmed: set[Spot] = set()
        self.trouble: FileError | None = None
        """Why the owner's file cannot be edited until it is mended."""
        self.watchers: list[Callable[[Layer, Where], object]] = []
        self._unwritten: dict[Spot, tuple[Feature, ...]] = {}
        self._writing = self._refused = False
        self._heading, self._keeps_more = "", False
        self.reread()
        desk.listeners.append(self._desk_changed)

    def _desk_changed(self, part: str) -> None:
        if part == self.part and not self._writing:
            self.reread()

    def as_written(self) -> HexMap:
        own = self.desk.own
        return (
            self.shipped_map if own.text(self.part) is None else read_map(own.document(self.part))
        )

    def reread(self) -> None:
        try:
            self.map, self.trouble = self.as_written(), None
        except FileError as error:
            self.map, self.trouble = self.shipped_map, error
        now = self.shipped if self.map is self.shipped_map else features_of(self.map.features)
        for layer in LAYERS:
            for where in now[layer].keys() | self.features[layer].keys():
                self.put(layer, where, now[layer].get(where, ()))
        given = set() if now is self.shipped else stated(self.desk.own.document(self.part))
        self._written_confirmed = given - (self.owned - self._confirmed)
        self._set_confirmed(self._written_confirmed)
        self._heading, self._keeps_more = self._rest_of_file()
        self._unwritten.clear()

    def _set_confirmed(self, spots: set[Spot]) -> None:
        changed = spots ^ self._confirmed
        self.owned = (self.owned - self._confirmed) | spots
        self._confirmed = set(spots)
        for layer, where in changed:
            for watcher in self.watchers:
                watcher(layer, where)

    def confirm(self, layer: Layer, kind: str, name: str = "") -> None:
        """Wherever the layer has this kind, the owner's map is as ours."""
        spots = {
            (layer, where)
            for where, here in self.features[layer].items()
            if any(each.kind == kind and name in ("", each.name) for each in here)
        }
        self._set_confirmed(self._confirmed | (spots - self.owned))

    def _rest_of_file(self) -> tuple[str, bool]:
        """Its opening comments and other keys, and whether those say anything."""
        text = "" if self.trouble else self.desk.own.text(self.part) or ""
        lines = [f"{line}\n" for line in text.splitlines()]
        comments = "".join(takewhile(lambda line: line.startswith("#"), lines))
        has_keys = any(line.strip()[:1] not in "#" for line in lines)
        given = parse(text, self.part).data if has_keys else {}
        rest = {k: v for k, v in given.items() if plain(k) not in (*LAYERS, "map", CHANGES_TO)}
        heading = {"map": self.shipped_map.id, CHANGES_TO: self.desk.game}
        return (comments or _PREAMBLE) + yaml_text(heading | rest), bool(rest)

    def _text(self) -> str | None:
        changes: dict[Layer, dict[Where, tuple[Feature, ...]]] = {layer: {} for layer in LAYERS}
        for layer, where in self.owned:
            changes[layer][where] = self.at(layer, where)
        return self._heading + written(changes) if self.owned or self._keeps_more else None

    @cached_property
    def _sources(self) -> dict[tuple[Layer, Where, Feature], Provenance]:
        return {each[:3]: each[3] for each in each_feature(self.shipped_map.features)}

    def provenance(self, layer: Layer, where: Where, feature: Feature) -> Provenance:
        source = self._sources.get((layer, where, feature), OWNER)
        return OWNER if source == "reconstructed" and (layer, where) in self._confirmed else source

    def at(self, layer: Layer, where: Where) -> tuple[Feature, ...]:
        return self.features[layer].get(where, ())

    def spots_of(self, hex: Hex, layers: Iterable[Layer] = LAYERS) -> list[Spot]:
        """The hex itself, and its sides."""
        sides = [between(hex, to) for to in self.map.grid.neighbours[hex]]
        return [(each, at) for each in layers for at in (sides if each in BETWEEN_HEXES else [hex])]

    def put(self, layer: Layer, where: Where, features: Iterable[Feature]) -> None:
        before, after = self.at(layer, where), tuple(features)
        if after == before or set(after) == set(before):
            return
        self._unwritten.setdefault((layer, where), before)
        self.features[layer][where] = after
        self._confirmed.discard((layer, where))
        if set(after) == set(self.shipped[layer].get(where, ())):
            self.owned.discard((layer, where))
        else:
            self.owned.add((layer, where))
        for watcher in self.watchers:
            watcher(layer, where)

    def reset(self, hex: Hex) -> None:
        for layer, where in (spots := self.spots_of(hex)):
            self.put(layer, where, self.shipped[layer].get(where, ()))
        if not self._confirmed.isdisjoint(spots):
            self._set_confirmed(self._confirmed.difference(spots))

    def cancel(self) -> None:
        for spot, before in list(self._unwritten.items()):
            self.put(*spot, before)
        self._set_confirmed(self._written_confirmed)
        self._unwritten.clear()

    def commit(self, label: str) -> int:
        """How many places changed. If the disk refuses, they are written with the next stroke."""
        changed = [spot for spot, old in self._unwritten.items() if self.at(*spot) != old]
        changed += self._confirmed ^ self._written_confirmed
        self._written_confirmed = set(self._confirmed)
        self._unwritten.clear()
        if changed or self._refused:
            self._writing = self._refused = True
            try:
                self.desk.write(self.part, self._text(), label)
                self._refused = False
            finally:
                self._writing = False
        return len({where for _, where in changed})
