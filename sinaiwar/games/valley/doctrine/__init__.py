"""How the computer plays Valley of Tears."""

from collections.abc import Callable
from random import Random
from typing import Any

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice, Doctrine
from sinaiwar.engine.ruleset import Guide
from sinaiwar.games.valley.doctrine import activities, air, fighting, objectives, rear, staff
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.guide.guide import ValleyGuide
from sinaiwar.games.valley.position import Position, Theatre

_THOUGHT: dict[str, Callable[[Outlook, Decision], Advice]] = {
    "sides": rear.sides,
    "replacements": rear.replacements,
    "reserves": rear.reserves,
    "arrivals": rear.arrivals,
    "hq_entry": rear.enter_hq,
    "landing": rear.enter_hq,
    "trains_entry": rear.place_trains,
    "assignment": rear.assignment,
    "tasking": air.task,
    "orders": staff.orders,
    "route": staff.route,
    "activate": staff.activate,
    "tempo": staff.activate,
    "preparation": staff.prepare,
    "failure_flip": staff.failure_flip,
    "objective": objectives.place,
    "activities": activities.act,
    "assist": fighting.assist,
    "attack_barrage": fighting.attack_barrage,
    "trains": rear.place_trains,
    "trains_retreat": rear.place_trains,
    "retreat": rear.retreat,
    "hq_retreat": rear.retreat,
    "second": staff.second,
    "ceasefire": rear.ceasefire,
}
_SUGGESTED = {
    "defender": "This unit gives the best defense.",
    "engagement_target": "This unit is the hardest to beat.",
    "tied_targets": "This Target gives the best odds.",
    "loss": "This unit can best bear the loss.",
    "advance": "Two units hold the hex better than one.",
    "late_defense": "Dug in, the division can use its Saggers.",
    "air_repls": "A repair saves an Air Unit from the Dead Pile, where it is an Arab VP.",
    "stand_off": "The shot may strip the attack of its tanks.",
    "assemble": "This is the roomiest safe hex beside the HQ.",
    "face": "It fights better Deployed.",
}
"""The questions for which the rules' own suggestion is the best answer."""
_BETWEEN_FRONTS = ("front", "arty_front", "emphasis")


class ValleyDoctrine(Doctrine):
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self._tables: dict[object, Any] = {}

    def advise(self, guide: Guide, decision: Decision, whim: Random) -> Advice:
        assert isinstance(guide, ValleyGuide)
        position = guide.position
        if decision.topic in _BETWEEN_FRONTS:
            return self._neediest_front(position, decision, whim)
        if think := _THOUGHT.get(decision.topic):
            front = _front_of(position, decision)
            return think(Outlook(position, front, decision.side, whim, self._tables), decision)
        reason = _SUGGESTED.get(decision.topic, "Little hangs on this choice.")
        return Advice((decision.default or decision.options[0],), reason)

    def _neediest_front(self, position: Position, decision: Decision, whim: Random) -> Advice:
        def need(front: str) -> float:
            if front not in position.state.fronts:
                return -1
            outlook = Outlook(position, front, decision.side, whim, self._tables)
            fighting_now = sum(map(outlook.contact, position.in_play(front, decision.side)))
            return (1 + fighting_now) / (2 + position.forces(front, decision.side).arty_free)

        option = max(decision.options, key=lambda option: need(option.verb))
        return Advice((option,), "This Front has the harder fighting, for what it has been sent.")


def _front_of(position: Position, decision: Decision) -> str:
    state = position.state
    if piece := state.pieces.get(decision.piece or ""):
        return piece.front
    return state.agenda[0].front or next(iter(state.fronts))
