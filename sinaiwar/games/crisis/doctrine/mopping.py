"""A side's last move of the game, in which empty places that score come before any attack."""

from functools import partial

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.doctrine import teams
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.tactics.routes import FAR

DASH = 8
"""Hexes."""


def take_an_objective(outlook: Outlook) -> Advice | None:
    """The weakest team that can reach one, and is likely to gain by it, goes there."""
    objectives = outlook.aims.objectives
    free = objectives.keys() - outlook.picture.foes.keys() - outlook.picture.zoc.keys()
    spare = [t for t in outlook.teams if free and t.ready and t.hex and t.weight]
    if outlook.has_last_word:  # with no reply to fear, one unit will do, if it can get there
        spare += [teams.part_of(outlook.position, t, [head]) for t in spare for head in t.heads]
    for team in sorted((t for t in spare if t.attack), key=lambda team: team.attack):
        merit = {hex: outlook.stake(team, hex) for hex in (*free, team.hex)}
        if max(merit.values()) <= merit[team.hex]:
            continue
        march = March(outlook, team)
        if advice := march.settle(
            dict.fromkeys(march.range, -FAR)
            | {h: w for h, w in merit.items() if w or h == team.hex},
            partial(outlook.danger, [team]),
            1,
            lambda hex: f"hold {objectives[hex][1]}",
        ):
            return advice
    return None


def take_a_prize(outlook: Outlook) -> Advice | None:
    """The unit that the last attacks will miss least goes alone to an empty place that scores."""
    position, prizes, picture = outlook.position, outlook.aims.prizes, outlook.picture
    free = prizes.keys() - outlook.stacks.keys() - picture.foes.keys() - picture.zoc.keys()
    free -= outlook.aims.objectives.keys()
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
