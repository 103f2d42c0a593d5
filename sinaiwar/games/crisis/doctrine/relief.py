"""Who has to be driven off, for a side's starving units to be In Supply again (7.1)."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import points, supply
from sinaiwar.games.crisis.basics.zones import presence
from sinaiwar.games.crisis.doctrine import crossing
from sinaiwar.games.crisis.doctrine.clock import turns_left
from sinaiwar.games.crisis.doctrine.guarding import depot_of
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.doctrine.severing import roads_with
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import costs_to, way_down

HEMMED_IN = 15
"""The most that it is worth to drive off one who only stands next to a starving team."""
FORESIGHT = 3
"""The turns for which a road that is reopened is expected to stay open."""
MOST_WORTH = 80
"""Of driving off any one stack."""


def _drains(outlook: Outlook) -> Counter[Hex]:
    """The VPs that are lost each turn, by the road hex to which supply would have to come."""
    position, side, found = outlook.position, outlook.side, Counter[Hex]()
    price = points.worth(position, "unsupplied", side) * position.plays("places")
    for team in outlook.homing.starving:
        if side == ARAB:
            brigades = filter(position.is_brigade, team.heads)
            for depot in filter(None, (depot_of(position, b, team.hex) for b in brigades)):
                found[depot] += price
        else:
            near = outlook.country.around(team.hex, supply.OFF_ROAD)
            if road := next((hex for hex in near if hex in outlook.land.roads), None):
                found[road] += price * team.battalions
    return found


def _blockers(outlook: Outlook, hex: Hex) -> list[Hex]:
    """The enemy stacks that close a road hex. A friend who stands there opens a ZOC (7.1.1)."""
    picture = outlook.picture
    if presence(outlook.position, hex, other(outlook.side)).bars:
        found = [hex]
    else:
        opened = presence(outlook.position, hex, outlook.side).armed
        found = [] if opened else picture.zoc.get(hex, [])
    return [each for each in found if each in picture.foes]


def _roadblocks(outlook: Outlook) -> Iterator[tuple[Hex, float]]:
    """Those on the road that is most weakly held, since one road is enough."""
    position, foes = outlook.position, outlook.picture.foes
    fed = supply.lines(position, outlook.side).roads
    drains = {hex: vps for hex, vps in _drains(outlook).items() if hex not in fed}
    if not drains:
        return
    links = roads_with(outlook.land, crossing.spans_of(position, outlook.side))

    @cache
    def toll(hex: Hex) -> float:
        held = sum(2 + foes[each].defence for each in _blockers(outlook, hex))
        return 0.05 + held / (1 if hex in foes else 4)

    def ways(hex: Hex) -> list[tuple[Hex, float]]:
        return [(near, (toll(hex) + toll(near)) / 2) for near in links.get(hex, ())]

    costs = costs_to({hex: toll(hex) for hex in outlook.country.sources[outlook.side]}, ways)
    turns = min(turns_left(position) + 1, FORESIGHT)
    for end, vps in sorted(drains.items()):
        path = way_down(end, costs, ways) if end in costs else []
        blockers = {each for hex in path for each in _blockers(outlook, hex)}
        yield from ((hex, vps * turns / len(blockers)) for hex in sorted(blockers))


def relief(outlook: Outlook) -> dict[Hex, float]:
    """What it is worth to drive off the enemy in each hex."""
    beside, astride = Counter[Hex](), dict[Hex, float]()
    for team in (team for team in outlook.homing.starving if team.weight):
        for hex in sorted(outlook.picture.foes.keys() & outlook.country.around(team.hex, 2)):
            beside[hex] += 3 * max(team.battalions, 1)
    for hex, worth in _roadblocks(outlook):
        astride[hex] = astride.get(hex, 0) + worth
    return {
        hex: max(min(beside[hex], HEMMED_IN), min(astride.get(hex, 0), MOST_WORTH))
        for hex in (*beside, *astride)
    }
