"""Warnings before an answer that throws something away, and the secrets that a decision touches."""

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option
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
            return f"{count(len(idle), 'unit')} could still move or fight." if idle else ""
        case "orders", "done" if forces:
            formations = position.in_play(forces.id, decision.side)
            stuck = sum(_has_nothing_to_do(position, formation) for formation in formations)
            return f"{count(stuck, 'HQ')} will be unable to move this turn." if stuck else ""
        case "objective", "done" if not position.activation.objectives:
            return "Without an OBJ there can be no attack, artillery or taking of victory hexes."
        case "assignment", "done" if forces and any(o.verb == "add_arty" for o in decision.options):
            return f"{count(forces.forces[decision.side].arty_free, 'Arty Point')} will stand idle."
        case "replacements", "done" if len(decision.options) > 1:
            return "Repls that are not spent now are lost."
    return ""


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
