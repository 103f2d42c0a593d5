"""The score and the winner, by side or, with the Israelis split (VoT 5.2), by player."""

from sinaiwar.engine.reasons import total
from sinaiwar.engine.ruleset import DRAW, Outcome
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI
from sinaiwar.games.valley.turn import seats

_BRIEFLY = {ISRAELI: "Syria + Sinai Israelis", ARAB: "Egypt + Golan Israelis"}
"""The players of `seats.PLAYERS`, where room is short."""


def points_by_front(position: Position, seat: str) -> dict[str, int]:
    """What one of the players of a split game has scored."""
    sides = {front: seats.seat(position.state, seat, front) for front in position.lands}
    return {front: total(victory.account(position, front, side)) for front, side in sides.items()}


def score_line(position: Position) -> str:
    if not position.uses(Variant.SPLIT_ISRAELIS):
        return victory.standing(position)
    totals = {name: points_by_front(position, seat) for seat, name in _BRIEFLY.items()}
    return "VPs: " + " · ".join(f"{name} {sum(each.values())}" for name, each in totals.items())


def who_plays(position: Position, side: str, front: str) -> str:
    """The side's name; or its player's, if he has the other side on the other Front."""
    if not position.uses(Variant.SPLIT_ISRAELIS):
        return SIDE_NAMES[side]
    return _BRIEFLY[seats.seat(position.state, side, front)]


def result(outcome: Outcome) -> str:
    if outcome.winner == DRAW:
        return "a draw"
    return f"{outcome.victor} win" if outcome.victor else f"{SIDE_NAMES[outcome.winner]} victory"
