"""How far things are, by the terrain alone."""

from array import array
from collections.abc import Iterator, Mapping
from functools import lru_cache

from sinaiwar.games.valley.ground import MP, Ground, Land
from sinaiwar.hexes import Hex
from sinaiwar.tactics.influence import Influence
from sinaiwar.tactics.routes import costs_to

Link = tuple[Hex, Hex, float]
"""A way over the canal, open or still to come, with what it costs."""

LOST = 150.0
"""The distance from where there is no way at all."""
_STOP = 1.5


class Field:
    """The distance to a goal, in something between hexes and Movement Points."""

    def __init__(self, numbers: Mapping[Hex, int], costs: Mapping[Hex, float]) -> None:
        self._numbers = numbers
        self._costs = array("f", [costs.get(hex, LOST) for hex in numbers])

    def __getitem__(self, hex: Hex) -> float:
        return self._costs[self._numbers[hex]]


class Atlas:
    def __init__(self, land: Land) -> None:
        self._bare, self._whole = Ground(land, ()), land.map.grid
        self._numbers = {hex: number for number, hex in enumerate(land.grid.axial)}
        self._steps: dict[str, dict[Hex, list[tuple[Hex, float]]]] = {}
        self.influence = Influence(lambda hex: self._bare.exits(hex, "leg"))
        self.field = lru_cache(maxsize=200)(self._field)
        self.around = lru_cache(maxsize=400)(self._around)
        self.felt = lru_cache(maxsize=8)(self.influence.of)
        self.milestones = lru_cache(maxsize=2000)(self._milestones)
        self.march = lru_cache(maxsize=4000)(self._march)

    def _march(self, start: Hex, end: Hex, links: tuple[Link, ...]) -> float:
        """In hexes as the crow flies, but by a crossing if the canal lies between."""
        distance, west = self._whole.distance, self._bare.land.arab_side
        if not links or (start in west) == (end in west):
            return distance(start, end)
        return min(distance(start, a) + cost + distance(b, end) for a, b, cost in links)

    def _milestones(self, start: Hex, end: Hex) -> list[Hex]:
        """Some hexes along the straight way, but not its ends."""
        return self._whole.sight_lines(start, end)[0][3:-3:3]

    def _around(self, hex: Hex, reach: int) -> Mapping[Hex, float]:
        return self.influence.of([(hex, 1.0, reach)])

    def _onward(self, hex: Hex, mode: str) -> Iterator[tuple[Hex, float]]:
        for to, cost in self._bare.exits(hex, mode).items():
            yield to, 0.5 + min(cost.quarters / MP, 8) / 2 + _STOP * cost.stop

    def _field(self, goal: Hex, mode: str, links: tuple[Link, ...]) -> Field:
        known = self._steps.setdefault(mode, {})
        over: dict[Hex, list[tuple[Hex, float]]] = {}
        for a, b, cost in links:
            over.setdefault(a, []).append((b, cost))
            over.setdefault(b, []).append((a, cost))

        def ways(hex: Hex) -> list[tuple[Hex, float]]:
            if hex not in known:
                known[hex] = [*self._onward(hex, mode)]
            return known[hex] + over[hex] if hex in over else known[hex]

        # A goal that this mode cannot stand in is reached from beside it.
        goals = {near: 2.0 for near in self._bare.beside(goal) if not ways(goal)} | {goal: 0.0}
        return Field(self._numbers, costs_to(goals, ways, LOST))


atlas_of = lru_cache(maxsize=2)(Atlas)
