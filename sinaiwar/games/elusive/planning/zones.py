"""The hexes that a scenario's zones stand for."""

from collections.abc import Collection, Sequence
from random import Random

from sinaiwar.engine.dice import roll
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.data.scenario import Zone
from sinaiwar.games.elusive.geometry import distance, span
from sinaiwar.games.elusive.position import Position
from sinaiwar.hexes import Hex


async def chance() -> Random:
    """For a proposal that the other player cannot foresee."""
    return Random((await roll(sides=1 << 30, secret=True))[0])


def hexes(position: Position, side: str, zone: Zone, among: Collection[Hex]) -> set[Hex]:
    sky, grid = position.sky, position.grid
    targets = [target.hex for target in position.state.targets.values()] * zone.near_target
    found = set(among)
    if centres := [*zone.near, *targets]:
        near = {hex for centre in centres for hex in grid.within(centre, zone.within)}
        near = {hex for hex in near if min(distance(hex, c) for c in centres) >= zone.beyond}
        found = near & found if zone.within else near
    if zone.bank:
        found = {hex for hex in found if sky.bank(hex) == zone.bank}
    if zone.canal:
        found = {hex for hex in found if zone.canal[0] <= sky.from_canal[hex] <= zone.canal[1]}
    if zone.rows:
        found = {hex for hex in found if zone.rows[0] <= int(hex[:2]) <= zone.rows[1]}
    if zone.clear_of_enemy:
        enemy, gap = position.held_by(other(side)), zone.clear_of_enemy - 1
        found = {hex for hex in found if enemy.isdisjoint(grid.within(hex, gap))}
    return found


def any_of(
    position: Position, side: str, zones: Sequence[Zone], among: Collection[Hex]
) -> set[Hex]:
    return {hex for zone in zones or [Zone()] for hex in hexes(position, side, zone, among)}


def near(places: Collection[Hex], anchor: Hex, random: Random, slack: float = 2) -> Hex:
    """One of the places, give or take `slack` hexes the nearest."""
    close = sorted(places, key=lambda hex: (span(hex, anchor), hex))[:60]
    return min(close, key=lambda hex: span(hex, anchor) + slack * random.random())
