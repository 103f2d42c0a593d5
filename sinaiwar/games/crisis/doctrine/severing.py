"""The road hexes that a side's supply cannot do without (7.1)."""

from collections.abc import Mapping, Set
from functools import cache

from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.ground import Land
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import choke_points, downhill, flood

OFF_ROAD = {ISRAELI: 7, ARAB: 3}
"""Hexes: how far behind a stack the road has to be cut, or its line will simply go round."""
STARVED = {ISRAELI: 5.0, ARAB: 4.0}
"""What it is worth to cut off one of that side's stacks (19.1.2, 19.1.3)."""
HOME = ""
"""Stands for all the edges that supply comes from."""
Spans = tuple[tuple[Hex, Hex], ...]


def roads_with(land: Land, spans: Spans) -> dict[Hex, list[Hex]]:
    roads = {hex: list(ways) for hex, ways in land.roads.items()}
    for a, b in spans:
        roads.setdefault(a, []).append(b)
        roads.setdefault(b, []).append(a)
    return roads


class Roads:
    """One side's supply roads. `spans` are its bridges, and `closed` is shut already."""

    def __init__(self, country: Country, side: str, spans: Spans, closed: Set[Hex]) -> None:
        land, self._around = country.land, country.around
        edges = [(HOME, hex) for hex in country.sources[side]]
        roads = roads_with(land, (*edges, *spans))
        onward = {h: [n for n in ways if n not in closed] for h, ways in roads.items()}.__getitem__
        steps = self._steps = flood([HOME], onward)
        self._behind = cache(lambda hex: choke_points(downhill(hex, steps, onward), onward)[1:-1])
        self._chokes = cache(self._chokes_of)

    def _chokes_of(self, hex: Hex, reach: int) -> list[Hex]:
        around = self._around(hex, reach)
        road = next((near for near in around if near in self._steps), HOME)
        return [choke for choke in self._behind(road) if choke not in around]

    def cuts(self, loads: Mapping[Hex, float], reach: int) -> dict[Hex, float]:
        """For each choke, the sum of the loads that lie more than `reach` beyond it."""
        found = dict[Hex, float]()
        for hex, load in loads.items():
            for choke in self._chokes(hex, reach):
                found[choke] = found.get(choke, 0) + load
        return found
