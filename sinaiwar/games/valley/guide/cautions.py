"""Warnings before an answer that throws something away, and the secrets that a decision touches."""

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option, Plan
from sinaiwar.games.valley.air.tasking import HOME, faults
from sinaiwar.games.valley.basics import marches
from sinaiwar.games.valley.basics.command import in_command
from sinaiwar.games.valley.combat.attack import salvo_of
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position, where
from sinaiwar.games.valley.state import ISRAELI, Formation

_SPENDING_AIR = ("activities", "attack_barrage")
_UNIT_ACTS = ("move", "enter", "engage", "attack", "shock", "fire")


def caution(position: Position, decision: Decision, option: Option) -> str:
    forces = position.state.fronts.get(position.state.agenda[0].front)
    match decision.topic, option.verb:
        case "activities", "finish":
            able = {o.piece for o in decision.options if o.verb in _UNIT_ACTS}
            members = position.members(position.active)
            idle = [p for p in members if p.id in able and p.effort and not p.effort.began]
            idle = [piece for piece in idle if position.role(piece) == "combat"]
            land = position.lands[position.active.front]
            if afloat := sum(land.is_water(where(p)) for p in position.troops(position.active)):
                return f"{count(afloat, 'unit')} still afloat will be lost."
            strays = [p for p in position.troops(position.active) if not in_command(position, p)]
            if strays and position.uses(Variant.LOOSE_RADIUS):
                return f"{count(len(strays), 'unit')} will be left Out of Command."
            if idle:
                return f"{count(len(idle), 'unit')} could still move or fight."
            return _left_to_do(position, decision)
        case "orders", "done" if forces:
            formations = position.in_play(forces.id, decision.side)
            stuck = sum(_has_nothing_to_do(position, formation) for formation in formations)
            return f"{count(stuck, 'HQ')} will be unable to move this turn." if stuck else ""
        case "objective", "done" if not position.activation.objectives:
            return "Without an OBJ there can be no attack, artillery or taking of victory hexes."
        case "objective", "done" if len(decision.options) > 1:
            left = position.activation.objectives_left
            return f"{count(left, 'OBJ')} could still be placed (BCS 3.3d)." if left else ""
        case "assignment", "done" if forces and any(o.verb == "add_arty" for o in decision.options):
            return f"{count(forces.forces[decision.side].arty_free, 'Arty Point')} will stand idle."
        case "assignment", "done" if any(o.verb == "assign" for o in decision.options):
            return "An Independent unit that is not assigned will not activate (BCS 2.3a)."
        case "tasking", "commit" if decision.draft:
            return _left_at_home(position, decision.draft.proposal)
        case "replacements", "done" if len(decision.options) > 1:
            return "Repls that are not spent now are lost."
    return ""


def _left_to_do(position: Position, decision: Decision) -> str:
    """Air Strikes go unmentioned: the other player may be reading (BCS 1.10)."""
    verbs = {option.verb for option in decision.options}
    if "relocate" in verbs and position.trains(position.active).hex is None:
        return "The Combat Trains could come back on to the map (BCS 4.7b)."
    if verbs & {"attack", "shock"} and not position.activation.attacked:
        return "An OBJ could still be attacked, and none has been (BCS 5.1)."
    if "barrage" in verbs:
        return f"{count(position.activation.arty, 'Arty Point')} could still fire (BCS 5.4a)."
    return ""


def _left_at_home(position: Position, proposal: Plan) -> str:
    """Measured against the proposal, which flies all that may. A fault in the plan comes first."""
    task, proposed = position.state.agenda[0], dict(proposal)
    missions = position.forces(task.front, task.side).missions
    boxes: dict[str, tuple[str, ...]] = dict.fromkeys(proposed, ())
    for mission, slots in missions.items():
        boxes[mission] = tuple(id for slot in slots for id in slot.units)
    flying = {id for ids in boxes.values() for id in ids}
    boxes[HOME] = tuple(id for ids in proposed.values() for id in ids if id not in flying)
    spare = len(boxes[HOME]) - len(proposed[HOME])
    if spare <= 0 or faults(position, task, tuple(boxes.items())):
        return ""
    return f"{count(spare, 'more Air Unit')} could fly (VoT 1.7)."


def _has_nothing_to_do(position: Position, formation: Formation) -> bool:
    order = marches.order_of(formation)
    return not (order.defend or order.recover or len(marches.route_ahead(position, formation)) > 1)


def is_private(option: Option) -> bool:
    """BCS 1.10: to see it offered is to know that an Air Point is left."""
    if option.verb in ("suppress", "destroy"):
        return bool(salvo_of(option).air)
    return option.verb == "air_strike"


def private_stock(position: Position, decision: Decision) -> tuple[str, str] | None:
    if decision.topic not in _SPENDING_AIR:
        return None
    forces = position.forces(position.active.front, decision.side)
    if decision.side == ISRAELI:
        return "Air Points", f"{forces.air_points} Inside, {forces.outside_air_points} Outside"
    return "Air Points", str(forces.air_points)
