"""The road hexes that the enemy's supply cannot do without, once Israel has a bridge (7.1)."""

from functools import cache

from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.enemy import Picture
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import Onward, choke_points, downhill, flood

OFF_ROAD = {ISRAELI: 7, ARAB: 3}
"""Hexes: how far behind a stack the road has to be cut, or its line will simply go round."""
STARVED = {ISRAELI: 5.0, ARAB: 4.0}
"""What it is worth to cut off one of that side's stacks (19.1.2, 19.1.3)."""
HOME = ""
"""Stands for all the edges that supply comes from."""
Spans = tuple[tuple[Hex, Hex], ...]


def _open_roads(country: Country, enemy: str, spans: Spans, closed: set[Hex]) -> Onward:
    land = country.land
    roads = {hex: list(ways) for hex, ways in land.roads.items()}
    edges = [(HOME, hex) for hex in sorted(land.region(f"{enemy}_supply"))]
    for a, b in (*edges, *spans):
        roads.setdefault(a, []).append(b)
        roads.setdefault(b, []).append(a)
    return {hex: [h for h in ways if h not in closed] for hex, ways in roads.items()}.__getitem__


def chokes(
    country: Country, picture: Picture, enemy: str, spans: Spans, closed: set[Hex]
) -> dict[Hex, float]:
    """The worth of closing each one. `spans` are his bridges, and `closed` is shut already."""
    key = spans, frozenset(closed)
    if key not in picture.chokes:
        onward, found = _open_roads(country, enemy, spans, closed), dict[Hex, float]()
        steps = flood([HOME], onward)
        behind = cache(lambda hex: choke_points(downhill(hex, steps, onward), onward)[1:-1])
        for hex, foe in picture.foes.items():
            around = country.around(hex, OFF_ROAD[enemy]) if foe.attack else {}
            for choke in behind(next((near for near in around if near in steps), HOME)):
                if choke not in around:
                    found[choke] = found.get(choke, 0) + STARVED[enemy]
        picture.chokes[key] = found
    return picture.chokes[key]
