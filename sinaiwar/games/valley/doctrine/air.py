"""Tasking the Air Units (VoT 1.7)."""

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley.air import tasking
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.state import ARAB, AirUnit

_FULL = 2
_SLOTS_FOR_EACH_SEAD = 3


def _wanted_outside(outlook: Outlook) -> int:
    """A slot for each two enemy stacks that have left their SAMs behind."""
    return (sum(not outlook.land.inside_sam(hex) for hex in outlook.enemies) + 1) // 2


def _israeli(outlook: Outlook, flying: list[AirUnit]) -> dict[str, list[str]]:
    """A dead Air Unit is an Arab VP, so Reduced ones fly only where they cannot be hit."""
    boxes: dict[str, list[str]] = {mission: [] for mission in tasking.MISSIONS[outlook.side]}

    def can(unit: AirUnit, mission: str) -> bool:
        return mission in tasking.air_type(outlook.position, unit).missions

    worn = [unit.id for unit in flying if unit.steps < _FULL and can(unit, "cas")]
    boxes["cas_outside"] = worn[: len(worn) // 2 * 2]
    whole = [unit for unit in flying if unit.steps == _FULL]
    boxes["as"] = [unit.id for unit in whole if not can(unit, "cas") and can(unit, "as")]
    bombers = [unit for unit in whole if can(unit, "cas")]
    outside = max(_wanted_outside(outlook) - len(worn) // 2, 0)
    wanted = [("dominique", "deep")] * (2 if len(bombers) > 7 else len(bombers) > 3)
    wanted += [("cas_outside", "cas")] * min(outside, len(bombers) // 2)
    wanted += [("sead", "sead")] * ((len(bombers) - len(wanted)) // (_SLOTS_FOR_EACH_SEAD + 1))
    for mission, ability in wanted:
        if unit := next((unit for unit in bombers if can(unit, ability)), None):
            bombers.remove(unit)
            boxes[mission].append(unit.id)
    boxes["cas_inside"] = [unit.id for unit in bombers]
    return boxes


def task(outlook: Outlook, decision: Decision) -> Advice:
    position, draft = outlook.position, decision.draft
    proposal = Advice(decision.options[:1], "Fighters contest the sky, and the rest fly CAS.")
    if draft is None or outlook.side == ARAB:
        return proposal
    flying = [
        position.state.air[id] for box, ids in draft.proposal if box != tasking.HOME for id in ids
    ]
    boxes = _israeli(outlook, flying)
    tasked = {id for ids in boxes.values() for id in ids}
    home = tuple(id for _, ids in draft.proposal for id in ids if id not in tasked)
    plan = ((tasking.HOME, home), *((box, tuple(ids)) for box, ids in boxes.items()))
    if tasking.faults(position, position.state.agenda[0], plan):
        return proposal
    reason = "Most fly CAS, with SEAD to shield them. Reduced units keep clear of the SAMs."
    return Advice((draft.commit(plan),), reason)
