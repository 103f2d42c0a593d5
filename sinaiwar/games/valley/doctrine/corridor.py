"""The road to Israel's crossing, which one side must keep open and the other should cut."""

from functools import partial
from typing import NamedTuple

from sinaiwar.games.valley.basics import supply
from sinaiwar.games.valley.basics.zones import VISIBILITY
from sinaiwar.games.valley.doctrine import crossing
from sinaiwar.games.valley.doctrine.outlook import Outlook, considered
from sinaiwar.games.valley.state import ISRAELI
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import costs_to, way_down

_PICKET = 2
"""From this far off the road, a unit's ZOC stops the enemy before his own can reach it."""


class Corridor(NamedTuple):
    road: tuple[Hex, ...] = ()
    """From the west bank back to a Supply Source."""
    blockers: tuple[Hex, ...] = ()
    """The enemy stacks that cut it, those furthest from the canal first."""
    prowlers: frozenset[Hex] = frozenset()
    """Those that could cut it in one move, or can spot for a Barrage on the bridge."""
    pickets: frozenset[Hex] = frozenset()


@considered
def corridor(outlook: Outlook) -> Corridor:
    banks = crossing.gate(outlook) if outlook.side == ISRAELI else None
    if banks is None:
        return Corridor()
    grounds = banks, outlook.zones, outlook.enemies
    return outlook.recall("corridor", grounds, lambda: _survey(outlook, *banks))


def _survey(outlook: Outlook, east: Hex, west: Hex) -> Corridor:
    ground, grid, defended = outlook.ground, outlook.grid, outlook.zones.defended
    cut = supply.network(outlook.position, outlook.front, ISRAELI).cut
    ways = partial(crossing.approaches, outlook)
    costs = costs_to(dict.fromkeys(outlook.land.sources[ISRAELI], 0.0), ways)
    road = (west, *way_down(east, costs, ways))
    beside = (near for hex in road[::-1] if hex in cut for near in (hex, *ground.beside(hex)))
    near = {at for hex in road for at in grid.within(hex, _PICKET + 1)}
    return Corridor(
        road,
        tuple(dict.fromkeys(hex for hex in beside if hex in defended)),
        frozenset(defended & near.union(grid.within(east, VISIBILITY))),
        frozenset(at for hex in road if outlook.danger(hex) for at in grid.within(hex, _PICKET)),
    )


@considered
def chokes(outlook: Outlook) -> frozenset[Hex]:
    """Where a ZOC would leave an Israeli HQ over the canal without its MSR."""
    position, west = outlook.position, outlook.land.arab_side
    if outlook.side == ISRAELI or outlook.front != "sinai":
        return frozenset()
    army = position.in_play(outlook.front, ISRAELI)
    vital = (
        hex
        for division in army
        if position.hq(division).hex in west
        for hex in supply.lifelines(position, division).intersection(
            supply.supply(position, division).route[1:]
        )
    )
    return frozenset(near for hex in vital for near in (hex, *outlook.ground.beside(hex)))
