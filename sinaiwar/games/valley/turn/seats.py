"""Who plays what when the Israelis are split between the players (VoT 5.2)."""

from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.state import ARAB, ISRAELI, State

PLAYERS = {ISRAELI: "Syria and the Sinai Israelis", ARAB: "Egypt and the Golan Israelis"}
"""Each player, by the side that he has in the Sinai."""


def front_in_play(state: State) -> str:
    """What concerns neither Front is settled as if in the Sinai."""
    return next((task.front for task in state.agenda[:1] if task.front), "sinai")


def seat(state: State, side: str, front: str) -> str:
    """Tells the two players apart: it is the side, unless they change sides with the Front."""
    swapped = front == "golan" and side in SIDES and Variant.SPLIT_ISRAELIS in state.options
    return other(side) if swapped else side


def player(state: State, side: str, front: str | None = None) -> str:
    if Variant.SPLIT_ISRAELIS not in state.options:
        return ""
    return PLAYERS[seat(state, side, front or front_in_play(state))]
