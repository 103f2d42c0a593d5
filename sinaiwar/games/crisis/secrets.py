"""Changes what a player may not know, so that tests can hold `fog` to account."""

from random import Random
from typing import get_args

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import Piece, Stance
from sinaiwar.games.crisis.victory import sudden_death


def _buried(position: Position, side: str) -> list[Piece]:
    """Units that lie beneath a stronger one, and whose weakening would change nothing else."""
    found = []
    for _, stack in sorted(position.stacks[side].items()):
        strongest = max(map(position.combat, stack))
        if not any(piece.carrier or piece.shown for piece in stack):
            found += [p for p in stack if position.combat(p) < strongest and not p.on_top]
    return found


def vary(position: Position, viewer: str, random: Random) -> bool:
    state, side = position.state, other(viewer)
    if state.outcome:
        return False
    varied = False
    for piece in _buried(position, side):
        if piece.steps > 1 and position.kind(piece).combat[1 - piece.steps]:
            piece.steps, varied = piece.steps - 1, True
        elif position.arm(piece) == "commander":
            piece.committed, varied = not piece.committed, True
    for piece in position.on_map(side):
        if position.has(piece, "commando"):
            others = [stance for stance in get_args(Stance) if stance != piece.stance]
            piece.stance, varied = random.choice(others), True
    army = state.armies[side]
    spare = [id for id in sudden_death.CONDITIONS[side] if id not in army.chits]
    unmet = [id for id in spare if army.chits and not sudden_death.is_met(position, side, id)]
    if unmet and sudden_death.SOLIDARITY not in (army.chits[-1], unmet[0]):
        army.chits, varied = [*army.chits[:-1], unmet[0]], True
    return varied
