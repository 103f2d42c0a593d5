"""The last move of the game, to which there is no reply."""

from functools import partial

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.doctrine import teams
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import Outlook

DASH = 8
"""Hexes."""


def take_a_prize(outlook: Outlook) -> Advice | None:
    """The unit that the last attacks will miss least goes alone to an empty place that scores."""
    position, prizes, picture = outlook.position, outlook.aims.prizes, outlook.picture
    free = prizes.keys() - outlook.stacks.keys() - picture.foes.keys() - picture.zoc.keys()
    spare = [
        teams.part_of(position, team, [head])
        for team in outlook.teams
        if team.ready and team.hex and team.role == "line" and team.hex not in prizes
        if any(position.grid.distance(team.hex, hex) <= DASH for hex in free)
        for head in team.heads
        if position.arm(head) in ("tank", "recon")
    ]
    merit = {hex: float(prizes[hex][0]) for hex in free}
    for unit in sorted(spare, key=lambda unit: unit.attack):
        cost, march = partial(outlook.hardship, unit), March(outlook, unit)
        if not free.isdisjoint(march.range) and (
            advice := march.settle(
                merit, cost, cost(unit.hex) + unit.attack / 2, lambda h: f"take {prizes[h][1]}"
            )
        ):
            return advice
    return None
