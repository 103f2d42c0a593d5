"""The road hexes that the enemy's supply cannot do without, once Israel has a bridge (7.1)."""

from collections.abc import Collection, Mapping, Sequence

from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.enemy import Picture
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.hexes import Hex

OFF_ROAD = {ISRAELI: 7, ARAB: 3}
"""Hexes: how far behind a stack the road has to be cut, or its line will simply go round."""
STARVED = {ISRAELI: 5.0, ARAB: 4.0}
"""What it is worth to cut off one of that side's stacks (19.1.2, 19.1.3)."""
HOME = ""
"""Stands for all the edges that supply comes from."""


def _guardians(roads: Mapping[Hex, Sequence[Hex]], closed: Collection[Hex]) -> dict[Hex, Hex]:
    """For each road hex in supply, the nearest hex that every way home from it must pass."""
    depth, low, parent = {HOME: 0}, {HOME: 0}, {HOME: HOME}
    path = [(HOME, iter(roads[HOME]))]
    while path:
        hex, ways = path[-1]
        near = next((each for each in ways if each not in closed), None)
        if near is None:
            path.pop()
            low[parent[hex]] = min(low[parent[hex]], low[hex])
        elif near in depth:
            low[hex] = min(low[hex], depth[near])
        else:
            depth[near] = low[near] = len(path)
            parent[near] = hex
            path.append((near, iter(roads.get(near, ()))))
    found = {HOME: HOME}
    for hex, above in parent.items():
        found[hex] = above if low[hex] >= depth[above] else found[above]
    return found


def chokes(
    country: Country,
    picture: Picture,
    enemy: str,
    spans: Sequence[tuple[Hex, Hex]],
    closed: Collection[Hex],
) -> dict[Hex, float]:
    """The worth of closing each one. `spans` are his bridges, and `closed` is shut already."""
    land, reach = country.land, OFF_ROAD[enemy]
    roads = {hex: list(ways) for hex, ways in land.roads.items()}
    edges = [(HOME, hex) for hex in sorted(land.region(f"{enemy}_supply"))]
    for a, b in (*edges, *spans):
        roads.setdefault(a, []).append(b)
        roads.setdefault(b, []).append(a)
    guardians, found = _guardians(roads, closed), dict[Hex, float]()
    for hex, foe in picture.foes.items():
        around = country.around(hex, reach) if foe.attack else {}
        choke = next((near for near in around if near in guardians), HOME)
        while choke := guardians[choke]:
            if choke not in around:
                found[choke] = found.get(choke, 0) + STARVED[enemy]
    return found
