"""Egypt's armour goes back over the Canal to meet Israel's crossing, as fast as 6.5.2 allows."""

from sinaiwar.games.crisis.doctrine import crossing
from sinaiwar.games.crisis.doctrine.clock import turns_left
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.doctrine.teams import Team, is_mobile, is_mounted
from sinaiwar.games.crisis.state import ISRAELI

UNDER_WAY = 3
"""The brigades that may be waiting for the bridges, or making for them, at once."""
WORTH_RECALLING = 4
"""The least weight of a team that is given the turn's one crossing."""
HOME_AGAIN = 0.8
"""For each point of weight that gets back."""


def _may_go(outlook: Outlook, team: Team) -> bool:
    """The infantry divisions hold the bridgehead, and keep their own brigades."""
    position, chief = outlook.position, team.chief
    free = not position.unit(chief).stripe or is_mobile(position, chief)
    fit = team.weight >= WORTH_RECALLING and is_mounted(position, chief)
    east = bool(team.hex) and team.hex not in outlook.land.west
    return free and fit and east and position.is_brigade(chief)


def recalled(outlook: Outlook) -> set[tuple[int, str]]:
    """The `Team.turn` of each: the nearest to a bridge, and first those that need no HQ."""
    position, distance = outlook.position, outlook.land.grid.distance
    allowed = outlook.is_invaded and crossing.bridges_of(position, ISRAELI)
    if not (allowed and outlook.bridges and turns_left(position) and position.plays("places")):
        return set()

    def delay(team: Team) -> int:
        way = min(distance(team.hex, bridge.east) for bridge in outlook.bridges)
        return way + 6 * bool(position.unit(team.chief).stripe)

    able = [team for team in outlook.teams if _may_go(outlook, team)]
    return {team.turn for team in sorted(able, key=delay)[:UNDER_WAY]}
