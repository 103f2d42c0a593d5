"""What is still reconstructed, with what comes into play most often first."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from sinaiwar.content.component_set import CHARTS, MAPS, ComponentSet
from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.map_features import spots_of
from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Record, read
from sinaiwar.hexes import Hex
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables.ledger import COUNTERS, Ledger, counter_parts


class Influence(Record):
    """As benchmarks/influence.py measured it."""

    games: int
    actions: int
    uses: dict[str, int]

    def of(self, places: Iterable[str]) -> float:
        """In a thousand actions."""
        return 1000 * sum(self.uses.get(place, 0) for place in places) / self.actions


class Item(Struct, frozen=True):
    title: str
    place: str
    """For a bench to turn to."""
    left: int
    """How many of its values are still reconstructed."""
    total: int
    influence: float


class MapPart(Struct):
    title: str
    spots: set[tuple[Hex, ...]]
    """Its hexes, or its hexsides."""


def influence(game: str) -> Influence:
    return read(RESOURCES / game / "influence.yaml").convert(Influence)


def _ranked(items: Iterable[Item]) -> list[Item]:
    return sorted((item for item in items if item.total), key=lambda i: (not i.left, -i.influence))


def charts(desk: Desk, measure: Influence) -> list[Item]:
    def item(part: str) -> Item:
        ledger = Ledger(desk, part)
        left, total = map(
            sum, zip(*(ledger.reconstructed(*key) for key in ledger.lines), strict=True)
        )
        return Item(ledger.sheets[""].title, part, left, total, measure.of([part]))

    return _ranked(item(part) for part in desk.parts if part.startswith(CHARTS))


def counters(desk: Desk, measure: Influence) -> list[Item]:
    groups = defaultdict(list)
    for part in counter_parts(desk):
        ledger = Ledger(desk, part)
        for (sheet, id), line in ledger.lines.items():
            if ledger.sheets[sheet].listed and (tally := ledger.reconstructed(sheet, id))[1]:
                title = line.group or line.name if part == COUNTERS else ledger.sheets[sheet].title
                groups[sheet, title].append((f"{part}/{sheet}#{id}", *tally))
    items = []
    for (_, title), lines in groups.items():
        places, left, total = zip(*lines, strict=True)
        first_open = next((place for place, open, _ in lines if open), places[0])
        items.append(Item(title, first_open, sum(left), sum(total), measure.of(places)))
    return _ranked(items)


def map_parts(hex_map: HexMap) -> dict[str, MapPart]:
    """What is reconstructed of each kind of feature that bears on play, by its place."""
    parts, file = dict[str, MapPart](), hex_map.features
    for section in ("terrain", "hexsides", "roads", "sites", "regions"):
        features: list[Any] = getattr(file, section)
        for feature in (each for each in features if each.provenance == "reconstructed"):
            entry = file.legend.get(feature.kind)
            label = entry.label if entry else feature.kind.replace("_", " ").capitalize()
            place = f"{MAPS}{file.map}#{section}/{feature.kind}"
            part = parts.setdefault(place, MapPart(f"{label}, {file.map.title()}", set()))
            part.spots.update(tuple(where.split("|")) for where in spots_of(feature))
    return parts


def maps(desk: Desk, measure: Influence) -> list[Item]:
    items = []
    for name in desk.box.map_names:
        ours = map_parts(desk.box.components(ComponentSet(desk.game)).hex_map(name))
        try:
            now = map_parts(desk.box.components(desk.own).hex_map(name))
        except FileError:
            now = ours  # until the owner has mended it, none of his map is in use
        for place, part in ours.items():
            left = len(now[place].spots) if place in now else 0
            # A region bears on few of the actions within it, so the count says nothing of it.
            weight = 0 if "#regions/" in place else measure.of([place])
            items.append(Item(part.title, place, left, len(part.spots), weight))
    return _ranked(items)
