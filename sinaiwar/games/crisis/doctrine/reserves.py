"""Reserves (8.0): who waits with a higher HQ, ready for the enemy's attack."""

from sinaiwar.games.crisis.doctrine import teams
from sinaiwar.games.crisis.doctrine.outlook import SOLID, Outlook
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.hexes import Hex

IN_HAND = 2.0
"""What a reserve is worth, where it can reach the line."""
FEW = 4
"""With fewer teams than this, no brigade can be spared."""
BEHIND = range(2, 7)
"""Hexes from the enemy: clear of his ZOC, and within a move of the fight."""


def suits(outlook: Outlook, hq: Team, team: Team) -> bool:
    """A single unit on wheels or tracks, which this HQ could dispatch."""
    position = outlook.position
    if position.kind(hq.chief).level not in ("division", "army") or len(team.heads) > 1:
        return False
    if position.is_brigade(team.chief) and sum(t.weight >= SOLID for t in outlook.teams) < FEW:
        return False
    own = position.unit(team.chief).stripe in ("", position.unit(hq.chief).stripe)
    mobile = team.weight >= 3 and teams.is_mounted(position, team.chief)
    return mobile and (own or outlook.side != ARAB)


def has_one(outlook: Outlook, hq: Team, hex: Hex, besides: Team) -> bool:
    return any(suits(outlook, hq, each) for each in outlook.others(besides, hex))


def worth(outlook: Outlook, hex: Hex) -> float:
    """Nothing on the bank where no enemy is, since a reserve would be too slow over a bridge."""
    return IN_HAND * (outlook.picture.gap(hex) in BEHIND and hex in outlook.picture.threat)
