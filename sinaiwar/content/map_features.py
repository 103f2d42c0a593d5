"""A map taken apart into what lies in each hex and on each hexside, and put together again."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import groupby, pairwise, starmap
from typing import Any, Literal, get_args

from msgspec.structs import replace

from sinaiwar.content.maps import Area, HexMap, Hexsides, Line, MapFile, Place, Site
from sinaiwar.content.provenance import OWNER, Provenance
from sinaiwar.content.reader import FrozenRecord
from sinaiwar.hexes import Hex
from sinaiwar.hexes.sides import between, chains, trails

Layer = Literal["terrain", "hexsides", "roads", "boundaries", "sites", "places", "regions"]
LAYERS: tuple[Layer, ...] = get_args(Layer)
LINES: tuple[Layer, ...] = ("roads", "boundaries")
BETWEEN_HEXES: tuple[Layer, ...] = ("hexsides", *LINES)

Where = str
"""A hex, or two neighbours as `between` joins them."""


class Feature(FrozenRecord, frozen=True):
    kind: str
    name: str = ""
    side: str | None = None
    label: str = ""
    across: Hex | None = None
    opens: date | None = None
    low: Hex | None = None
    """The foot of a slope. One without rises on both sides."""


Features = dict[Layer, dict[Where, tuple[Feature, ...]]]
Changes = Mapping[Where, tuple[Feature, ...]]
"""All that one layer has at each place where it is not as shipped."""


def is_slope(file: MapFile, kind: str) -> bool:
    return file.legend[kind].style == "slope"


def _of_site(site: Site) -> Feature:
    return Feature(site.kind, site.name, site.side, site.label, site.across, site.opens)


def _of_side(file: MapFile, group: Hexsides, first: Hex) -> Feature:
    one_way = is_slope(file, group.kind) and not group.both_sides
    return Feature(group.kind, low=first if one_way else None)


def each_feature(file: MapFile) -> Iterator[tuple[Layer, Where, Feature, Provenance]]:
    for area in file.terrain:
        cover = Feature(area.kind)
        yield from (("terrain", hex, cover, area.provenance) for hex in area.hexes)
    for area in file.regions:
        region = Feature(area.kind, area.name)
        yield from (("regions", hex, region, area.provenance) for hex in area.hexes)
    for group in file.hexsides:
        for a, b in group.pairs:
            yield "hexsides", between(a, b), _of_side(file, group, a), group.provenance
    for layer in LINES:
        for line in getattr(file, layer):
            for a, b in pairwise(line.path):
                yield layer, between(a, b), Feature(line.kind, line.name), line.provenance
    for site in file.sites:
        yield "sites", site.hex, _of_site(site), site.provenance
    for place in file.places:
        yield "places", place.hex, Feature(place.kind, place.name), place.provenance


def features_of(file: MapFile) -> Features:
    found: Features = {layer: {} for layer in LAYERS}
    for layer, where, feature, _ in each_feature(file):
        if feature not in (here := found[layer].get(where, ())):
            found[layer][where] = (*here, feature)
    return found


def spots_of(part: Area | Hexsides | Line | Site | Place) -> Iterator[Where]:
    match part:
        case Area():
            return iter(part.hexes)
        case Hexsides():
            return starmap(between, part.pairs)
        case Line():
            return starmap(between, pairwise(part.path))
    return iter([part.hex])


def _confirmed(file: MapFile, changes: Mapping[Layer, Changes]) -> MapFile:
    """A reconstructed feature is the owner's once he has said what is in every place of it."""

    def tagged(part: Any, stated: Changes) -> Any:
        whole = part.provenance == "reconstructed" and all(at in stated for at in spots_of(part))
        return replace(part, provenance=OWNER) if whole else part

    layers = {
        str(layer): [tagged(part, stated) for part in getattr(file, layer)]
        for layer, stated in changes.items()
    }
    return replace(file, **layers)


class _Rebuilt:
    """A shipped feature that the owner has left where it was keeps its name and provenance."""

    def __init__(self, base: HexMap, changes: Mapping[Layer, Changes]) -> None:
        self._file, self._grid = _confirmed(base.features, changes), base.grid
        self._changes = changes
        self._before = features_of(base.features)

    def _stays(self, layer: Layer, where: Where, feature: Feature) -> bool:
        return feature in self._changes.get(layer, {}).get(where, (feature,))

    def _new(self, layer: Layer) -> dict[Feature, list[Where]]:
        new = defaultdict(list)
        for where, features in sorted(self._changes.get(layer, {}).items()):
            for feature in features:
                if feature not in self._before[layer].get(where, ()):
                    new[feature].append(where)
        return new

    def areas(self, layer: Layer) -> list[Area]:
        areas, new = [], self._new(layer)
        for area in getattr(self._file, layer):
            feature = Feature(area.kind, area.name if layer == "regions" else "")
            hexes = [hex for hex in area.hexes if self._stays(layer, hex, feature)]
            if layer == "regions" and feature in new:  # the rules take each entry as a whole
                area, hexes = replace(area, provenance=OWNER), hexes + new.pop(feature)
            areas += [replace(area, hexes=hexes)] * bool(hexes)
        return areas + [Area(each.kind, each.name, OWNER, hexes) for each, hexes in new.items()]

    def lines(self, layer: Layer) -> list[Line]:
        lines = []
        for line in getattr(self._file, layer):
            feature, steps = Feature(line.kind, line.name), list(pairwise(line.path))
            stay = [self._stays(layer, between(*step), feature) for step in steps]
            for stays, run in groupby(zip(stay, steps, strict=True), lambda pair: pair[0]):
                kept = [step for _, step in run]
                lines += [replace(line, path=[kept[0][0], *(b for _, b in kept)])] * stays
        for feature, places in self._new(layer).items():
            links = (where.partition("|")[::2] for where in places)
            lines += [Line(feature.kind, feature.name, OWNER, path) for path in trails(links)]
        return lines

    def hexsides(self) -> list[Hexsides]:
        groups = []
        for group in self._file.hexsides:
            sides = [
                f"{a}|{b}"
                for a, b in group.pairs
                if self._stays("hexsides", between(a, b), _of_side(self._file, group, a))
            ]
            groups += [replace(group, sides=sides)] * bool(sides)
        new: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for feature, places in self._new("hexsides").items():
            both = is_slope(self._file, feature.kind) and feature.low is None
            for a, b in (where.split("|") for where in places):
                new[feature.kind, both].append(f"{b}|{a}" if b == feature.low else f"{a}|{b}")
        for (kind, both), sides in new.items():
            # The painter wants sides in order, and the foot of a slope on one hand throughout.
            runs = chains(self._grid, sides, one_hand=is_slope(self._file, kind) and not both)
            groups += [Hexsides(kind, "", OWNER, run, both) for run in runs]
        return groups

    def sites(self) -> list[Site]:
        return [s for s in self._file.sites if self._stays("sites", s.hex, _of_site(s))] + [
            Site(new.kind, hex, OWNER, new.name, new.across, new.side, new.label, new.opens)
            for new, hexes in self._new("sites").items()
            for hex in hexes
        ]

    def places(self) -> list[Place]:
        return [
            place
            for place in self._file.places
            if self._stays("places", place.hex, Feature(place.kind, place.name))
        ] + [
            Place(hex, new.name, new.kind, OWNER)
            for new, hexes in self._new("places").items()
            for hex in hexes
        ]


def changed(base: HexMap, changes: Mapping[Layer, Changes]) -> MapFile:
    rebuilt = _Rebuilt(base, changes)
    return replace(
        base.features,
        terrain=rebuilt.areas("terrain"),
        regions=rebuilt.areas("regions"),
        hexsides=rebuilt.hexsides(),
        roads=rebuilt.lines("roads"),
        boundaries=rebuilt.lines("boundaries"),
        sites=rebuilt.sites(),
        places=rebuilt.places(),
    )
