"""Why a click did nothing."""

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis import deployment
from sinaiwar.games.crisis.basics import command, supply
from sinaiwar.games.crisis.basics.zones import in_enemy_zoc
from sinaiwar.games.crisis.canal import building
from sinaiwar.games.crisis.combat import obligations
from sinaiwar.games.crisis.guide.reach import stack_with
from sinaiwar.games.crisis.movement import crossing, duties, effort, ferries
from sinaiwar.games.crisis.movement.gait import TOO_FAR, Gait, Leg
from sinaiwar.games.crisis.movement.party import members
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex


def why_not(
    position: Position, decision: Decision, piece: Piece | None, hex: Hex | None
) -> Refusal:
    found = None
    if hex and hex not in position.grid:
        found = Refusal("That hex is not in play", "20.1.2")
    elif decision.topic == "set_up":
        found = _set_up(position, piece, hex)
    elif decision.topic.endswith("_movement") or decision.topic == "moving":
        found = _movement(position, piece, hex)
    elif decision.topic in ("building", "end_phase"):
        if piece and piece.hex and piece.side == decision.side:
            found = building.refuse(position, piece, hex)
    elif piece and piece.hex and piece.side == decision.side and position.arm(piece) == "artillery":
        found = _gun(position, piece, decision)
    elif decision.topic in ("combat", "declaration"):
        found = _attack(position, decision.side, piece, hex)
    elif decision.topic == "bombardment" and piece and piece.side != decision.side:
        found = Refusal("No gun that is free to fire has it in range", "10.2")
    elif decision.topic == "retreat":
        found = Refusal("A retreat must keep out of ZOCs, and move away from the enemy", "9.3.1")
    return found or Refusal(f"Not now. {decision.hint or decision.prompt}", decision.rule)


def _set_up(position: Position, piece: Piece | None, hex: Hex | None) -> Refusal | None:
    if piece is None:
        return deployment.fault(position)
    if hex and deployment.may_shift(position, piece):
        stack = [piece, *position.pieces(stack_with(position, piece.id))]
        return deployment.refuse(position, [piece], hex) or deployment.refuse(position, stack, hex)
    return Refusal("Units keep their printed places, unless Free set-up is chosen", "20.1.1")


def _movement(position: Position, piece: Piece | None, hex: Hex | None) -> Refusal | None:
    if piece is None:
        return next((duty.why for duty in duties.duties(position)), None)
    party = position.movement.party
    if party and piece.id not in party:
        return Refusal("First finish the move that is under way", "6.0")
    if party and hex:
        return _refuse_hex(Gait(position, members(position)), hex)
    if (refusal := effort.refuse_moving(position, piece)) or hex is None:
        return refusal
    if hex in position.land.far_banks.get(piece.hex or "", ()) and effort.is_fresh(piece):  # noqa: SIM102
        if ferries.crosses_alone(position, piece) or ferries.ferrymen(position, piece):
            return crossing.refuse_far_bank(position, piece, hex)
    if refusal := _refuse_hex(Gait(position, [piece]), hex):
        return (_canal(position, piece, hex) if refusal == TOO_FAR else None) or refusal
    stack = [piece, *(position.state.pieces[id] for id in stack_with(position, piece.id))]
    refusal = _refuse_hex(Gait(position, stack), hex) or TOO_FAR
    return Refusal(
        f"It could go there alone, but not with the rest. {refusal.reason}", refusal.rule
    )


def _canal(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    """For a hex on the other side, when the unit can get to no hex there by moving."""
    land = position.land
    if piece.hex is None or hex in land.water or position.has(piece, "amphibious"):
        return None
    ours, legs = piece.hex in land.west, Gait(position, [piece]).legs()
    if (hex in land.west) == ours or any((leg.hex in land.west) != ours for leg in legs):
        return None
    if any(option.verb == "cross" for option in crossing.offers(position, piece)):
        return Refusal(
            "Crossing the Canal takes its whole move: click a lit hex on the far bank", "14.1"
        )
    if ferries.crosses_alone(position, piece):
        way = "a bridge, or to start its move on the bank"
    elif ferries.carriers(position, piece):
        way = "a bridge, or to start on the bank with a unit that can still ferry it"
    else:
        way = "an open bridge within its reach"
    return Refusal(f"The Canal is in the way. It needs {way}", "14.1")


def _refuse_hex(gait: Gait, hex: Hex) -> Refusal | None:
    legs = {leg.hex: leg for leg in reversed(list(gait.legs()))}
    if hex in legs:
        return gait.refuse_stopping(hex)
    origins = [Leg(gait.start, gait.left, None, gait)]
    origins += (leg for leg in legs.values() if not leg.halts)
    tries = (
        leg.gait.step(leg.hex, hex, leg.left) for leg in origins if hex in gait.onward(leg.hex)
    )
    reasons = [each for each in tries if isinstance(each, Refusal)]
    if not reasons and any(hex in gait.onward(h) for h in legs):
        return Refusal("It must stop in the enemy ZOC on the way", "6.2.1")
    return TOO_FAR if TOO_FAR in reasons or not reasons else reasons[0]


def _gun(position: Position, gun: Piece, decision: Decision) -> Refusal | None:
    rule = "10.2" if decision.topic in ("bombardment", "barrage") else "10.1"
    faults = {
        "It has fired": gun.fired,
        "It is Out of Supply": not supply.in_supply(position, gun),
        "It is Out of Command": not command.in_command(position, gun),
        "It is in an enemy ZOC": in_enemy_zoc(position, gun),
        "It is out of range, serves another division, or would be a fourth gun": decision.topic
        in ("declaration", "support", "barrage"),
    }
    return next((Refusal(text, rule) for text, holds in faults.items() if holds), None)


def _attack(position: Position, side: str, piece: Piece | None, hex: Hex | None) -> Refusal | None:
    battle = position.state.battle
    if piece is None:
        units = position.pieces(battle.attack.units) if battle else []
        return obligations.refuse(position, units, battle.hexes) if battle else None
    if piece.side == other(side):
        if piece.hex in position.state.spent:
            return Refusal("It has already been attacked in this phase", "9.0")
        return Refusal("No unit that can still attack is next to it", "9.0")
    if piece.fought:
        return Refusal("It has already attacked in this phase", "9.0")
    if position.kind(piece).defends_only:
        return Refusal("A unit with its Combat Factor in parentheses cannot attack", "2.2.2")
    return Refusal("It is not next to the target", "9.2.1") if battle else None
