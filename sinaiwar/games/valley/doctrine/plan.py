"""How each army means to fight on each Front."""

from typing import NamedTuple

from sinaiwar.games.valley.state import ARAB, ISRAELI


class Plan(NamedTuple):
    """The defaults suit the Sinai, which has room to manoeuvre and is scored only at the end."""

    keeps_posts: bool = False
    """It mans and covers each victory hex that the enemy can reach, and shells those beside it."""
    sorties: bool = False
    """Its tanks take a long shot on the way to wherever they are wanted."""
    counterattacks_at: float = 0.0
    """It turns to win hexes back once the enemy is no more than this many times as strong."""
    last_stand: bool = False
    """On the last day it digs in, and heeds only the enemies who have yet to move."""
    hq_behind: int = 0
    """How far an HQ keeps behind the middle of its units, in hexes."""
    roams: bool = False
    """Its units may fight anywhere within reach, and not only where they stand or are bound."""
    seizes_empty_hexes: bool = False
    """However long the war, it takes one at once, before infantry can dig in there."""


_STRIKE_BACK = Plan(seizes_empty_hexes=True)
_HOLD_THE_HEIGHTS = _STRIKE_BACK._replace(
    keeps_posts=True, sorties=True, counterattacks_at=2.5, last_stand=True, roams=True
)
"""There is no ground to trade, and what is lost has to be won back in days."""
_BREAK_THROUGH = Plan(hq_behind=2, roams=True)
"""The tanks that are passed by are fast, and look for an HQ to Jump."""
_COVER_DAMASCUS = _BREAK_THROUGH._replace(last_stand=True)
"""Syria's, once its tide has turned. What is left to it is to deny Israel's hexes at the end."""

_PLANS = {
    (ISRAELI, "sinai"): _STRIKE_BACK,
    (ISRAELI, "golan"): _HOLD_THE_HEIGHTS,
    (ARAB, "golan"): _BREAK_THROUGH,
}


def plan_for(side: str, front: str, *, tide_has_turned: bool) -> Plan:
    if tide_has_turned and side == ARAB:
        return _COVER_DAMASCUS
    return _PLANS.get((side, front), Plan())
