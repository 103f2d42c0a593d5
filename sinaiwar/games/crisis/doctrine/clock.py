"""How long the game has to run, and what that does to the worth of all that is not a VP."""

from sinaiwar.games.crisis.position import Position

MATERIEL = 1.0
"""What a step is worth beyond its VPs, for the fighting that it could yet do."""


def turns_left(position: Position) -> int:
    """After this one, unless the ceasefire is broken."""
    return (position.state.ceasefire or position.scenario.last_turn) - position.state.turn


def is_last_turn(position: Position) -> bool:
    return turns_left(position) <= 0


def future(position: Position) -> float:
    """The share that is left of any advantage that only later turns could turn into VPs."""
    return min(max(turns_left(position), 0) / 2, 1)


def materiel(position: Position) -> float:
    return MATERIEL * future(position)
