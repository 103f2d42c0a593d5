"""A quick test of whether a runway is within a flight's reach, to cut short the search for a way.

It allows every turn that the Turn Table does, whatever else might forbid it. So a "no" is certain.
"""

from collections.abc import Iterator
from functools import lru_cache

from sinaiwar.games.elusive.geometry import Spot, after_turn, ahead, distance

Gates = frozenset[tuple[Spot, int]]
"""The hexes in which a landing can begin, each with the runway's heading."""


def _turns(spot: Spot, heading: int, most: int) -> Iterator[tuple[Spot, int]]:
    yield spot, heading
    for degrees in range(30, min(most, 180) + 1, 30):
        yield after_turn(spot, heading, True), (heading + degrees) % 360
        yield after_turn(spot, heading, False), (heading - degrees) % 360


@lru_cache(maxsize=1 << 12)
def might_line_up(
    gates: Gates, limits: tuple[int, int], spot: Spot, heading: int, left: int, turn: int
) -> bool:
    """With `left` MP, after a turn of up to `turn` degrees that costs it nothing more."""
    if all(distance(spot, gate) > left for gate, _ in gates):
        return False
    if turn:
        poses = _turns(spot, heading, turn)
        return any(might_line_up(gates, limits, *pose, left, 0) for pose in poses)
    if (spot, heading) in gates or not left:
        return (spot, heading) in gates
    free, most = limits
    onward = (ahead(spot, heading), free), (spot, most)
    return any(might_line_up(gates, limits, to, heading, left - 1, by) for to, by in onward)
