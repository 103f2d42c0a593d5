"""How the computer plays Elusive Victory: it weighs every choice in Victory Points."""

from collections.abc import Callable
from random import Random

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice, Doctrine
from sinaiwar.engine.ruleset import Guide
from sinaiwar.games.elusive.doctrine import (
    attacking,
    batteries,
    flying,
    layout,
    lineup,
    routing,
    watch,
)
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.reckoner import Reckoner
from sinaiwar.games.elusive.guide.guide import ElusiveGuide
from sinaiwar.games.elusive.position import Theatre

_ADVISERS: dict[str, Callable[[Outlook], Advice | None]] = {
    "ground_plan": layout.advise,
    "air_plan": lineup.advise,
    "target": routing.pick_target,
    "radars": watch.administer,
    "admin": watch.administer,
    "acquisition": batteries.acquire,
    "initiative": flying.first_or_second,
    "flights": flying.next_flight,
    "takeoffs": flying.next_flight,
    "move": flying.go_on,
    "amount": attacking.how_much,
    "weapon": attacking.which_weapon,
}
_REASONS = {
    "raid": "Vary the raids, so that the enemy cannot foresee them.",
    "placing": "Put it down. The plan can be changed again afterwards.",
    "weapon": "This is the best use of the shot.",
    "amount": "This much gives the attack a good chance.",
    "break": "Break the way that loses the least ground.",
    "jettison": "A laden flight fights badly, and loses its load in any fight.",
    "depletion": "Give up the poorest weapon.",
    "split": "Keep the attack whole.",
    "sam_fire": "Missiles are few: fire at a flight known to be real, when the chance is best.",
    "commence": "Take up a fight only if unladen and at least as agile as the enemy.",
    "disengage": "Disengage if the enemy's shots would cost more than yours could gain.",
}
"""For the choices in which the rules' own suggestion is sound."""


class ElusiveDoctrine(Doctrine):
    def __init__(self, theatre: Theatre) -> None:
        self._reckoner = Reckoner(theatre)

    def advise(self, guide: Guide, decision: Decision, whim: Random) -> Advice:
        assert isinstance(guide, ElusiveGuide)
        outlook = Outlook(guide, decision, self._reckoner, whim)
        adviser = _ADVISERS.get(decision.topic)
        usual = _REASONS.get(decision.topic, "This is what the standing orders call for.")
        return (adviser(outlook) if adviser else None) or outlook.as_suggested(usual)
