"""What ending a phase would throw away."""

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.canal import building
from sinaiwar.games.crisis.combat import obligations, proposal
from sinaiwar.games.crisis.forces import ghq
from sinaiwar.games.crisis.position import Position, where
from sinaiwar.games.crisis.state import Piece
from sinaiwar.games.crisis.victory import special

FAIR_CHANCE = 0.25
_USED = ("ready2", "flown")


def caution(position: Position, decision: Decision, option: Option) -> str:
    side = decision.side
    if option.verb in ("cross", "advance", "all"):
        return _bridge_work(position, _crews_used(position, decision, option))
    if option.verb == "take_up" or (option.verb == "tow" and option.word in position.state.bridges):
        return "The enemy scores VPs for a bridge that is taken up (19.1)."
    if option.verb == "declare" and (battle := position.state.battle):
        hexes = proposal.endangered(position, position.pieces(battle.attack.units))
        text = f"A retreat would lose the bridge equipment in {', '.join(hexes)} (15.1.1)."
        return text * bool(hexes)
    if option.verb != "done":
        return ""
    if decision.topic == "normal_movement":
        return _movement(position, decision)
    if decision.topic == "building":
        return "An engineer could still start a bridge (15.2.1)."
    if decision.topic == "combat" and position.state.phase == "Ground Combat":
        lost = sum(points for _, points in special.attack_shortfalls(position, side))
        if lost:
            return f"The attacks that you were ordered to make will cost {lost} VP."
    return _passed_up(position, decision) if len(decision.options) > 1 else ""


def _passed_up(position: Position, decision: Decision) -> str:
    """A whole phase let go by. No unit is named or counted, as the enemy may be reading."""
    state, side = position.state, decision.side
    own = [piece for piece in state.pieces.values() if piece.side == side]
    match decision.topic:
        case "combat" if not any(piece.fought for piece in own):
            return "You could attack, and have not (9.0)."
        case "bombardment" if not any(piece.fired for piece in own):
            if not obligations.open_hexes(position, side):
                return "Your guns have targets in range, and no attack to Support (10.2)."
        case "strike" if all(a.box not in _USED for a in state.air.values() if a.side == side):
            return "No aircraft has flown in this turn (3.3.2)."
        case "initiative_movement" | "withheld_movement" | "exploitation_movement":
            able = any(option.verb == "lead" for option in decision.options)
            return "No stack has moved." * (able and not any(piece.effort for piece in own))
    return ""


def _crews_used(position: Position, decision: Decision, option: Option) -> list[Piece]:
    """Those that would leave their hex, and those that would ferry them."""
    if option.verb != "all":
        return position.pieces([option.piece or "", option.word or ""])
    origin, _, to = (option.word or "").partition(">")
    used: list[str] = []
    for way in decision.options:
        head = position.standing(way.piece or "")
        if head and (head.hex, way.hex) == (origin, to) and not {head.id, way.word} & set(used):
            used += filter(None, (head.id, way.word))
    return position.pieces(used)


def _bridge_work(position: Position, used: list[Piece]) -> str:
    for piece in used:
        if building.is_building(position, piece):
            return (
                f"The bridge that {position.name(piece)} is building must be begun again (15.2.1)."
            )
    ids = [piece.id for piece in used]
    if used and building.costs_a_start(position, where(used[0]), used[0].side, ids):
        return f"No engineer will be left to start a bridge from {used[0].hex} this turn (15.2.1)."
    return ""


def _movement(position: Position, decision: Decision) -> str:
    side, pieces = decision.side, position.state.pieces
    stacks = sorted(position.stacks[side].items())
    crowded = [hex for hex, stack in stacks if stacking.overstacked(position, stack, side)]
    movers = (pieces[o.piece] for o in decision.options if o.piece and o.verb in ("lead", "arrive"))
    waiting = len({piece.id for piece in movers if piece.place == "due"})
    lost = special.forward_shortfall(position, side)
    idle = not any(piece.effort for piece in pieces.values() if piece.side == side)
    parts = ["No stack has moved."] * (idle and any(o.verb == "lead" for o in decision.options))
    parts += [f"{', '.join(crowded)} is overstacked (6.1)."] * bool(crowded)
    unasked = any(option.verb == "release" for option in decision.options)
    if unasked and (chance := ghq.chance(position)) >= FAIR_CHANCE:
        parts.append(f"You could still ask GHQ for reserves, at {chance:.0%} (13.2.2).")
    parts += [f"{count(waiting, 'reinforcement')} could still enter."] * bool(waiting)
    return " ".join(parts + [f"Too few tanks are near the Canal: {lost} VP."] * bool(lost))
