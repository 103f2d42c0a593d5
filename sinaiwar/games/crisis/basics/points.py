"""The VP Total and its account (19.1)."""

from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI

_BRIDGES = ("bridge_built", "bridge_lost")


def worth(position: Position, item: str, side: str) -> int:
    if item in _BRIDGES and not position.plays("places"):
        return 0
    return position.charts["victory"].number(item, side)


def score(play: Play, side: str, item: str, points: int | None = None) -> int:
    """`item` is a row of the schedule, which gives the points, or else a scenario's rule."""
    points = worth(play, item, side) if points is None else points
    if points:
        account = play.state.armies[side].points
        account[item] = account.get(item, 0) + points
        play.clerk.cite("19.1", "19.1.3" if side == ISRAELI else "19.1.2")
    return points


def total(position: Position) -> int:
    state = position.state
    israeli, arab = (sum(state.armies[side].points.values()) for side in (ISRAELI, ARAB))
    return state.carried_points + israeli - arab


def attain(play: Play, side: str, condition: str, met: bool = True) -> None:
    """Note a Sudden Death condition that cannot be read off the map later."""
    army = play.state.armies[side]
    if met != (condition in army.attained):
        army.attained = sorted({*army.attained} ^ {condition})
