"""What a game has to say about a map that is being edited, beyond whether it can be played."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Mapping
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from sinaiwar.content.maps import HexMap
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood
from sinaiwar.hexes.sides import Corner, Side, between, ends_of


class Flaw(NamedTuple):
    hex: Hex | None
    text: str


class Reviewer(ABC):
    """It must bear with any map that `read_map` accepts."""

    NOTES: ClassVar[Mapping[str, str]] = {}
    """For a kind of feature or a layer, what the rules make of it where that is not plain."""

    def __init__(self, hex_map: HexMap) -> None:
        self.map, self.file, self.grid = hex_map, hex_map.features, hex_map.grid

    @abstractmethod
    def flaws(self) -> Iterator[Flaw]: ...

    def set_up_flaws(self, rules: Ruleset[Any], state: Any) -> Iterator[Flaw]:
        """Of a scenario's first state on this map."""
        return iter(())

    def called(self, kind: str) -> str:
        return self.file.legend[kind].label.partition(",")[0] if kind in self.file.legend else kind

    def covered_by(self, *kinds: str) -> set[Hex]:
        return {hex for area in self.file.terrain if area.kind in kinds for hex in area.hexes}

    def sides(self, *kinds: str) -> set[Side]:
        groups = (group for group in self.file.hexsides if group.kind in kinds)
        return {between(*pair) for group in groups for pair in group.pairs}

    def links(self, *kinds: str) -> dict[Hex, list[Hex]]:
        links = defaultdict(list)
        for road in (road for road in self.file.roads if road.kind in kinds):
            for a, b in pairwise(road.path):
                links[a].append(b)
                links[b].append(a)
        return dict(links)

    def _loose_ends(self, sides: Collection[Side]) -> dict[Corner, Side]:
        meeting = defaultdict(list)
        for side in sorted(sides):
            for corner in ends_of(self.grid, side):
                meeting[corner].append(side)
        return {corner: found[0] for corner, found in meeting.items() if len(found) == 1}

    def breaks(self, title: str, sides: Collection[Side], water: Container[Hex]) -> Iterator[Flaw]:
        """Side a line that must divide the map stops short of water and of the edge."""
        for corner, side in self._loose_ends(sides).items():
            a, b = side.split("|")
            for ahead in set(self.grid.neighbours[a]).intersection(self.grid.neighbours[b]):
                dry = not any(hex in water for hex in (a, b, ahead))
                if dry and corner in ends_of(self.grid, between(a, ahead)):
                    yield Flaw(a, f"The {title} breaks off at the side shared with {b}")

    def gaps(self, *kinds: str) -> Iterator[Flaw]:
        """Side one hexside is missing from a line."""
        for kind in kinds:
            sides = self.sides(kind)
            ends = self._loose_ends(sides)
            beside = {hex for side in ends.values() for hex in side.split("|")}
            near = {between(hex, to) for hex in beside for to in self.grid.neighbours[hex]}
            for side in sorted(near - sides):
                if all(corner in ends for corner in ends_of(self.grid, side)):
                    a, b = side.split("|")
                    yield Flaw(a, f"{self.called(kind)}: a gap at the side shared with {b}")

    def leaks(
        self, bank: Container[Hex], title: str, sides: Container[Side], water: Container[Hex]
    ) -> Iterator[Flaw]:
        """Side one can walk off the region called `title` without crossing one of `sides`."""
        for hex in (hex for hex in self.grid.axial if hex in bank and hex not in water):
            for to in self.grid.neighbours[hex]:
                if to not in bank and to not in water and between(hex, to) not in sides:
                    yield Flaw(hex, f"The region '{title}' ends here, with no canal toward {to}")
                    break

    def blocked_roads(
        self, kinds: Collection[str], water: Container[Hex], barriers: Collection[str]
    ) -> Iterator[Flaw]:
        barred = {side: kind for kind in barriers for side in self.sides(kind)}
        for kind in kinds:
            for hex, onward in self.links(kind).items():
                if hex in water:
                    yield Flaw(hex, f"{self.called(kind)}: it runs through water")
                for to in (to for to in onward if hex < to and between(hex, to) in barred):
                    barrier = self.called(barred[between(hex, to)])
                    yield Flaw(hex, f"{self.called(kind)}: it crosses to {to} over the {barrier}")

    def stray_roads(self, kinds: Collection[str], banks: Container[Hex]) -> Iterator[Flaw]:
        """Each bank has one network. `banks` holds the hexes of one of the two."""
        links = self.links(*kinds)
        networks, left = [], set(links)
        while left:
            networks.append(flood([min(left)], links.__getitem__).keys())
            left -= networks[-1]
        served = set()
        for network in sorted(networks, key=len, reverse=True):
            if (bank := min(network) in banks) in served:
                end = min(network, key=lambda hex: (len(links[hex]), hex))
                yield Flaw(end, "This road joins none of the others on its bank")
            served.add(bank)

    def misplaced(
        self, kinds: Collection[str], *, among: Container[Hex], fault: str
    ) -> Iterator[Flaw]:
        for site in self.file.sites:
            if site.kind in kinds and site.hex not in among:
                yield Flaw(site.hex, f"{self.called(site.kind)}: {fault}")

    def edge(self) -> set[Hex]:
        """The hexes on the edge of the map, among those with a site."""
        return {site.hex for site in self.file.sites if len(self.grid.neighbours[site.hex]) < 6}

    def mixed_terrain(self) -> Iterator[Flaw]:
        for hex, kinds in self.map.terrain.items():
            if len(kinds) > 1:
                yield Flaw(hex, f"It is both {' and '.join(map(self.called, kinds))}")
