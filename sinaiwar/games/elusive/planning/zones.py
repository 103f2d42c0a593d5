"""The hexes that a scenario's zones stand for."""

from collections.abc import Collection, Sequence
from itertools import count
from random import Random

from sinaiwar.engine.dice import roll
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.data.scenario import Zone
from sinaiwar.games.elusive.geometry import span, xy
from sinaiwar.games.elusive.position import Position
from sinaiwar.hexes import Hex

_CANDIDATES = 60


async def chance() -> Random:
    """For a proposal that the other player cannot foresee."""
    return Random((await roll(sides=1 << 30, secret=True))[0])


def open_targets(position: Position, attacker: str) -> list[Hex]:
    """Those of its targets that the defender knows."""
    state, orders = position.state, position.force(attacker).raids
    if attacker in state.unseen:  # a view has no raids of his, but keeps their open targets
        return [t.hex for t in state.targets.values() if t.side == attacker and not t.struck]
    raids = [raid for raid in state.commands[attacker].raids if orders[raid.order].open_target]
    return [state.targets[id].hex for raid in raids for id in raid.targets]


def _known_targets(position: Position, side: str) -> list[Hex]:
    state = position.state
    own = [state.targets[id].hex for raid in state.commands[side].raids for id in raid.targets]
    return own + open_targets(position, other(side))


def hexes(position: Position, side: str, zone: Zone, among: Collection[Hex]) -> set[Hex]:
    sky, grid = position.sky, position.grid
    targets = _known_targets(position, side) if zone.near_target else []
    found = set(among)
    if centres := [*zone.near, *targets]:
        near = {hex for centre in centres for hex in grid.within(centre, zone.within)}
        near = near.difference(*(grid.within(centre, zone.beyond - 1) for centre in centres))
        found = near & found if zone.within else near
    if zone.canal:
        found &= sky.beside_canal(*zone.canal)
    if zone.bank:
        found = {hex for hex in found if sky.bank(hex) == zone.bank}
    if zone.rows:
        found = {hex for hex in found if zone.rows[0] <= int(hex[:2]) <= zone.rows[1]}
    if zone.clear_of_enemy:
        enemy, gap = position.held_by(other(side)), zone.clear_of_enemy - 1
        front = [hex for hex in enemy if not enemy.issuperset(grid.neighbours[hex])]
        found -= enemy.union(*(grid.within(hex, gap) for hex in front))
    return found


def any_of(
    position: Position, side: str, zones: Sequence[Zone], among: Collection[Hex]
) -> set[Hex]:
    return {hex for zone in zones or [Zone()] for hex in hexes(position, side, zone, among)}


def draft_id(side: str, taken: Collection[str]) -> str:
    """For a piece that is being planned. It tells nothing of how many the enemy has."""
    return next(id for number in count(1) if (id := f"{side}-new-{number}") not in taken)


def near(places: Collection[Hex], anchor: Hex, random: Random, slack: float = 2) -> Hex:
    """One of the places, give or take `slack` hexes the nearest."""
    (x, y), at = xy(anchor), map(xy, places)
    squares = [(a - x) * (a - x) + 3 * (b - y) * (b - y) for a, b in at]  # quicker than `span`
    most = sorted(squares)[:_CANDIDATES][-1]
    nearest = (hex for hex, square in zip(places, squares, strict=True) if square <= most)
    close = sorted(nearest, key=lambda hex: (span(hex, anchor), hex))[:_CANDIDATES]
    return min(close, key=lambda hex: span(hex, anchor) + slack * random.random())
