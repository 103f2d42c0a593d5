"""How the computer plays Crisis: Sinai 1973. Every worth in this package is in VPs."""

from collections.abc import Callable
from random import Random

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice, Doctrine
from sinaiwar.engine.ruleset import Guide
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.doctrine import fighting, flying, gunnery, moving, policy
from sinaiwar.games.crisis.doctrine.clock import turns_left
from sinaiwar.games.crisis.doctrine.outlook import Notebook, Outlook
from sinaiwar.games.crisis.guide.guide import CrisisGuide
from sinaiwar.games.crisis.position import Position, Theatre
from sinaiwar.games.crisis.state import ARAB

_THINKERS: dict[str, Callable[[Outlook, Decision], Advice]] = {
    "normal_movement": moving.move,
    "initiative_movement": moving.move,
    "withheld_movement": moving.move,
    "exploitation_movement": moving.move,
    "combat_movement": moving.send_reserve,
    "moving": moving.go_on,
    "bombardment": gunnery.bombard,
    "combat": fighting.attack,
    "declaration": fighting.declare,
    "advance": fighting.advance,
    "retreat": fighting.retreat,
    "casualty": fighting.casualty,
    "strike": flying.strike,
    "counterstrike": flying.strike,
    "cas": flying.close_support,
    "intercept": flying.intercept,
    "building": policy.build,
    "launch": policy.build,
    "enemy_bridge": policy.enemy_bridge,
    "new_hq": policy.new_hq,
    "violate": policy.ceasefire,
    "chits": policy.chit,
    "solidarity": policy.solidarity,
}
_PLAIN = {
    "set_up": "The units stand well enough as they are.",
    "support": "Use all the artillery and leadership that can reach the fight.",
    "antitank": "Fire at the stack with the most tanks.",
    "demolition": "We need the bridge, and blowing it would give the enemy its VPs.",
    "defensive_ambush": "An ambush costs nothing, and may stop some tanks.",
    "ambush_effect": "Commandos are too weak to stay and fight.",
    "riposte": "Commandos are weak once they have been found.",
    "press_on": "The mission is not worth a step.",
    "golan": "Send the aircraft that this front will miss least.",
    "golan_modifier": "Halving it today would only cost more tomorrow.",
    "breakthru": "The strongest stack can make most of the Breakthru.",
    "end_phase": "There is no bridge to start.",
}
"""Where the game's own suggestion is the best, why it is."""
URGENCY = 2.0
DARING = 0.5
"""The most by which a turn's whim raises or lowers the worth of an attack."""


def _urgency(position: Position, side: str) -> float:
    """A side that is just short of winning as the end nears has less to lose by attacking."""
    late, victory = turns_left(position) <= 2, position.scenario.victory
    lead = (points.total(position) - victory.par) * (-1 if side == ARAB else 1)
    return URGENCY * (late and -victory.marginal <= lead <= victory.draw)


class CrisisDoctrine(Doctrine):
    def __init__(self, theatre: Theatre) -> None:
        self._notebook: Notebook | None = None

    def advise(self, guide: Guide, decision: Decision, whim: Random) -> Advice:
        assert isinstance(guide, CrisisGuide)
        if decision.topic not in _THINKERS:
            why = _PLAIN.get(decision.topic, "The game's own suggestion is as good as any.")
            return Advice(decision.options[:1], why)
        notebook = self._notebook = self._notebook or Notebook(guide.position)
        daring = whim.uniform(-DARING, DARING) + _urgency(guide.position, decision.side)
        outlook = Outlook(guide.position, decision.side, notebook, daring)
        return _THINKERS[decision.topic](outlook, decision)
