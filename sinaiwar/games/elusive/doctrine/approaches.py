"""The ways into a target and out again that draw the least flak, by heading as well as by hex."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.airspace import Sky
from sinaiwar.games.elusive.attack import runs
from sinaiwar.games.elusive.geometry import HEADINGS, Spot, distance, hexes_of, off_nose, span
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import FAR, costs_to

RADIUS = 7
OVER_A_RIDGE = 1.5

Costs = dict[str, float]
"""In MPs, from each spot and heading, for a flight that must next fly straight on."""


class Ground(NamedTuple):
    """A target's neighbourhood, as one flight sees it."""

    sky: Sky
    target: Hex
    band: int
    turns: tuple[int, int]
    """Free, and at most (6.32)."""
    tolls: tuple[tuple[Hex, float], ...]
    """The MPs that it would fly to be spared one in each hex."""


def _key(spot: Spot, heading: int) -> str:
    return f"{spot} {heading}"


def _turned(spot: Spot, heading: int, most: int) -> Iterator[tuple[Spot, int, int]]:
    for by in range(-most, most + 1, 30):
        yield geometry.after_turn(spot, heading, by > 0) if by else spot, (heading + by) % 360, by


@lru_cache(maxsize=4)
def _steps(
    sky: Sky, target: Hex, band: int, turns: tuple[int, int]
) -> dict[str, list[tuple[str, Spot, Spot, int, float]]]:
    """To each place: where from, the spot left, the spot entered, the MPs, and any climb."""
    area, found = sky.around(target, RADIUS), defaultdict(list)
    places = [(hex, heading) for hex in sorted(area) for heading in HEADINGS]
    places += [
        (geometry.ahead(hex, heading), heading) for hex, heading in places if not heading % 60
    ]
    for spot, heading in places:
        to, origin = geometry.ahead(spot, heading), _key(spot, heading)
        if area.issuperset((*hexes_of(spot), *hexes_of(to))):
            climb = OVER_A_RIDGE * sky.bars(spot, to, band)
            for end, facing, by in _turned(to, heading, turns[1]):
                found[_key(end, facing)].append((origin, spot, to, 1 + (abs(by) > turns[0]), climb))
    return dict(found)


def _solve(ground: Ground, ends: Costs, zone: frozenset[Hex] = frozenset()) -> Costs:
    steps, tolls = _steps(*ground[:4]), dict(ground.tolls)

    @cache
    def price(spot: Spot, to: Spot) -> float:
        if zone and zone.isdisjoint(hexes_of(to)):  # 8.32, 8.33
            nearer = distance(to, ground.target) < distance(spot, ground.target)
            if not (nearer and zone.isdisjoint(hexes_of(spot))):
                return FAR
        return 1 + max(tolls.get(hex, 0) for hex in hexes_of(to))

    def ways(place: str) -> list[tuple[str, float]]:
        return [(key, n * price(a, b) + climb) for key, a, b, n, climb in steps.get(place, ())]

    return costs_to(ends, ways)


@lru_cache(maxsize=16)
def way_out(ground: Ground, home: Hex) -> Costs:
    rim = ground.sky.grid.ring(ground.target, RADIUS)
    rim = rim + [home] * (distance(home, ground.target) < RADIUS)
    ends = {_key(h, to): span(h, home) + off_nose(h, to, home) / 75 for h in rim for to in HEADINGS}
    return _solve(ground, ends)


@lru_cache(maxsize=16)
def way_in(ground: Ground, home: Hex, start: int, release: int, zone: frozenset[Hex]) -> Costs:
    """To the Initial Point that is best for the run and the way home. Any `zone` confines it."""
    out, tolls, target, ends = way_out(ground, home), dict(ground.tolls), ground.target, {}
    for heading in HEADINGS:
        line = [target]
        while distance(line[-1], target) <= start:
            line.append(geometry.ahead(line[-1], (heading + 180) % 360))
        drop = max(n for n, at in enumerate(line) if distance(at, target) == release) * (
            release > 0
        )
        for n, spot in enumerate(line):
            if runs.is_dead_ahead(spot, heading, target, start):
                run = (1 + max(tolls.get(h, 0) for h in hexes_of(at)) for at in line[drop:n])
                ends[_key(spot, heading)] = sum(run) + cost(out, line[drop], heading)
    least = min(ends.values())
    return _solve(ground, {key: each - least for key, each in ends.items() if each < FAR}, zone)


def cost(costs: Costs, spot: Spot, heading: int, turn: int = 0) -> float:
    """For a flight that may first turn so far."""
    return min(costs.get(_key(at, facing), FAR) for at, facing, _ in _turned(spot, heading, turn))
