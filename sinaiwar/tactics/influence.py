"""Influence maps: how much strength can be brought to bear on each hex."""

from collections import defaultdict
from collections.abc import Iterable

from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import Onward, flood


class Influence:
    """Strength fades evenly with each step, and is spent one step beyond its reach."""

    def __init__(self, onward: Onward) -> None:
        self._onward = onward
        self._shares: dict[tuple[Hex, int], list[tuple[Hex, float]]] = {}

    def of(self, sources: Iterable[tuple[Hex, float, int]]) -> defaultdict[Hex, float]:
        """Each source is a hex, a strength and a reach."""
        felt = defaultdict[Hex, float](float)
        for origin, strength, reach in sources:
            for hex, share in self._around(origin, reach):
                felt[hex] += strength * share
        return felt

    def _around(self, origin: Hex, reach: int) -> list[tuple[Hex, float]]:
        if (origin, reach) not in self._shares:
            steps = flood([origin], self._onward, reach)
            self._shares[origin, reach] = [(hex, 1 - n / (reach + 1)) for hex, n in steps.items()]
        return self._shares[origin, reach]
