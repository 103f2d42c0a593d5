"""A side's last move of the game, in which empty places that score come before any attack."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.doctrine import teams
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import FAR

TRIFLE = 2
"""An objective that is worth no more can wait until the attacks are made up."""
DASH = 8
"""Hexes."""


def _free(outlook: Outlook, places: Iterable[Hex]) -> set[Hex]:
    return set(places) - outlook.picture.foes.keys() - outlook.picture.zoc.keys()


def _units(outlook: Outlook, spare: Iterable[Team]) -> Iterator[Team]:
    return (teams.part_of(outlook.position, team, [head]) for team in spare for head in team.heads)


def _send_the_weakest(
    outlook: Outlook,
    spare: Iterable[Team],
    free: set[Hex],
    worth: Callable[[Team, Hex], float],
    cost: Callable[[Team, Hex], float],
    inertia: Callable[[Team], float],
    why: Callable[[Hex], str],
) -> Advice | None:
    """Of those that can reach a free place, and would gain by it."""
    for team in sorted(spare, key=lambda team: team.attack):
        staying = worth(team, team.hex)
        merit = {hex: gain for hex in free if (gain := worth(team, hex))} | {team.hex: staying}
        if max(merit.values()) > staying:
            march = March(outlook, team)
            merit = dict.fromkeys(march.range, -FAR) | merit
            if advice := march.settle(merit, partial(cost, team), inertia(team), why):
                return advice
    return None


def take_an_objective(outlook: Outlook) -> Advice | None:
    objectives = outlook.aims.objectives
    free = _free(outlook, (hex for hex in objectives if outlook.at_stake(hex) > TRIFLE))
    spare = [t for t in outlook.teams if free and t.ready and t.hex and t.weight]
    if outlook.has_last_word:  # with no reply to fear, one unit will do, if it can get there
        spare = [*spare, *_units(outlook, spare)]
    return _send_the_weakest(
        outlook,
        (team for team in spare if team.attack),
        free,
        worth=outlook.stake,
        cost=lambda team, hex: outlook.danger([team, *outlook.others(team, hex)], hex),
        inertia=lambda team: 1,
        why=lambda hex: f"hold {objectives[hex][1]}",
    )


def take_a_prize(outlook: Outlook) -> Advice | None:
    """The unit that the last attacks will miss least goes alone to an empty place that scores."""
    position, prizes = outlook.position, outlook.aims.prizes
    free = _free(outlook, prizes) - outlook.stacks.keys() - outlook.aims.objectives.keys()
    near = (
        team
        for team in outlook.teams
        if team.ready and team.hex and team.role == "line" and team.hex not in prizes
        if any(position.grid.distance(team.hex, hex) <= DASH for hex in free)
    )
    return _send_the_weakest(
        outlook,
        (u for u in _units(outlook, near) if position.arm(u.heads[0]) in ("tank", "recon")),
        free,
        worth=lambda unit, hex: prizes[hex][0] if hex in free else 0,
        cost=outlook.hardship,
        inertia=lambda unit: outlook.hardship(unit, unit.hex) + unit.attack / 2,
        why=lambda hex: f"take {prizes[hex][1]}",
    )
