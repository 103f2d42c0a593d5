"""Answers "why?" from one view of Crisis: Sinai 1973."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.explainer import Act, Explainer, Reason, barred, first_fault, legs, unoffered
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import Route, other
from sinaiwar.games.crisis.air import missions
from sinaiwar.games.crisis.basics import command, strongpoints, supply
from sinaiwar.games.crisis.basics.zones import front, in_enemy_zoc
from sinaiwar.games.crisis.canal import bridges, building
from sinaiwar.games.crisis.combat import bombardment, obligations, support
from sinaiwar.games.crisis.forces import ghq
from sinaiwar.games.crisis.guide import refusals, standing
from sinaiwar.games.crisis.movement import duties, effort, ferries
from sinaiwar.games.crisis.movement.gait import OFF_MAP, Gait
from sinaiwar.games.crisis.position import Position, Theatre, where
from sinaiwar.games.crisis.state import ARAB, Piece, State
from sinaiwar.hexes import Hex

_CLASSES = ("leg", "tracked", "motorized")
_PLENTY = 1000
"""MPs with which to price a step, whatever the unit has left."""
_FIRING = ("bombardment", "barrage")
_STRIKING = ("strike", "counterstrike")


class CrisisExplainer(Explainer):
    def __init__(self, theatre: Theatre, state: State) -> None:
        self._position, self._state = Position(theatre, state), state

    def standing(self, piece: str) -> Iterable[Reason]:
        position, state = self._position, self._state
        if piece in state.pieces:
            return standing.of_piece(position, state.pieces[piece])
        return standing.of_air(position, state.air[piece]) if piece in state.air else ()

    def withheld(self, decision: Decision, piece: str | None) -> Iterable[Reason]:
        position, unit = self._position, self._state.pieces.get(piece or "")
        if decision.side in self._state.unseen:
            return ()
        if piece is None:
            return unoffered(decision, None, _of_the_side(position, decision))
        if unit is None or unit.side != decision.side:
            return ()
        return unoffered(decision, piece, _of_a_unit(position, decision, unit))

    def against(self, decision: Decision, piece: str | None, hex: Hex) -> Iterable[Reason]:
        position, side, topic = self._position, decision.side, decision.topic
        foes = position.at(hex, other(side)) if hex in position.grid else []
        offered = any(option.hex == hex for option in decision.options)
        if offered or not foes:
            return ()
        if topic.endswith("_movement") or topic == "moving":
            return [barred("Attack", Refusal("Attacks wait for the Ground Combat Phase", "3.3.4"))]
        if side in self._state.unseen:
            return ()
        if topic == "combat":
            return [barred("Attack", refusals.why_not(position, decision, foes[0], None))]
        if topic == "bombardment":
            return [barred("Bombard", _out_of_range(position, side, hex))]
        if topic in _STRIKING:
            far = Refusal("In the enemy's turn, only units in your ZOCs can be struck", "3.3.2")
            return [barred("Strike", _grounded(position, side) or far)]
        return ()

    def ground(self, hex: Hex, side: str | None) -> Iterator[Reason]:
        position, land = self._position, self._position.land
        if hex not in land.grid:
            yield Reason("Not in play", "It is outside this scenario's area", "20.1.2", "bad")
            return
        around = land.grid.neighbours[hex]
        sides = {kind for near in around for kind in land.hexsides.get((hex, near), ())}
        for kind in (
            land.terrain[hex],
            *sorted({*land.ways.get(hex, {}).values()}),
            *sorted(sides),
        ):
            prices = (f"{each.title()} {land.price(kind, each) or 'barred'}" for each in _CLASSES)
            yield Reason(land.chart.row(kind).label, " · ".join(prices), "6.0")
        if cover := land.combat_modifier(hex):
            yield Reason(f"Combat Modifier {cover}", "Its terrain helps a defender", "9.2.6")
        if hex in land.far_banks:
            text = "Most units cross only by a bridge or a ferry"
            yield Reason("On the Suez Canal", text, "14.1")
        if strongpoints.is_strongpoint(position, hex):
            yield Reason(
                "A strongpoint", "It shelters a garrison or a one-step infantry unit", "16.1"
            )
        for bridge in self._state.bridges.values():
            yield from [_tolls(position, bridge.id)] * (hex in bridges.ends(bridge))
        if side and (causes := front(position, other(side)).zoc.get(hex)):
            yield standing.enemy_zoc(causes)

    def cost(self, pieces: Sequence[str], route: Route) -> Iterator[Reason]:
        position, known = self._position, self._state.pieces
        moving = {option.piece for option in route.options if option.verb == "move"}
        if pieces[0] not in known or not moving or self._state.movement is None:
            return
        lead = known[pieces[0]]
        ids = position.movement.party or pieces
        heads = [known[id] for id in ids if id in known and known[id].hex == lead.hex]
        hexes = [OFF_MAP] * (lead.hex is None) + [hex for hex, _ in route.path]
        if not heads or hexes[0] != (lead.hex or OFF_MAP):
            return
        if spent := max(head.effort.spent if head.effort else 0 for head in heads):
            yield Reason(f"Already spent: {spent} MP", "", "6.0")
        gait, steps = Gait(position, heads), []
        for start, end in pairwise(hexes):
            steps.append(_leg(gait, start, end))
            gait = gait.beyond(end)
        priced = list(filter(None, steps))
        yield from legs(priced)
        whole = route.path[-1][1]
        rest = int(whole) - spent - sum(int(step[1]) for step in priced) if whole.isdecimal() else 0
        if rest > 0 and lead.side in self._state.unseen:
            yield Reason(f"Besides: {rest} MP", "Spent before, or by a unit beneath the top", "1.2")
        if len({position.kind(head).move for head in heads}) > 1:
            yield Reason(
                "A mixed stack", "Each unit pays for its own class; the most is shown", "6.0"
            )


def _tolls(position: Position, id: str) -> Reason:
    bridge = position.state.bridges[id]
    costs = ", ".join(f"+{cost}" for cost in bridges.costs_left(position, bridge))
    text = f"Its next crossings cost {costs} MP" if costs else "It can take no more in this turn"
    return Reason(bridges.name(position, bridge), text, "15.3", "plain" if costs else "bad")


def _leg(gait: Gait, start: Hex, end: Hex) -> tuple[Hex, str, str, str] | None:
    position, land, plenty = gait.position, gait.land, (_PLENTY,) * len(gait.heads)
    left = gait.step(start, end, plenty)
    if isinstance(left, Refusal):
        return None
    dearest = position.kind(gait.heads[left.index(min(left))]).move.title()
    if start == OFF_MAP:
        cause, rule = "Coming on at the Entry Hex", "13.1.2"
    elif not land.barrier(start, end):
        way = land.way(start, end)
        kinds = [way] if way else [land.terrain[end], *sorted(land.hexsides.get((start, end), ()))]
        cause, rule = " and ".join(land.chart.row(kind).label for kind in kinds), "6.0"
    elif bridge := gait.bridge_used(start, end, plenty):
        cause, rule = f"The far bank, and the toll of the {bridges.name(position, bridge)}", "15.3"
    else:
        cause, rule = "Swimming", "6.4.3"
    cause += f", for {dearest}"
    if start in gait.enemy.zoc and end in gait.enemy.zoc:
        cause, rule = f"{cause}; 1 more to slip from ZOC to ZOC", "6.4.2"
    return end, str(_PLENTY - min(left)), cause, rule


def _unready(position: Position, piece: Piece) -> dict[str, object]:
    return {
        "It is in an enemy ZOC": in_enemy_zoc(position, piece),
        "It is Out of Supply": not supply.in_supply(position, piece),
        "It is Out of Command": not command.in_command(position, piece),
    }


def _of_a_unit(position: Position, decision: Decision, piece: Piece) -> Iterator[Act]:
    topic, arm = decision.topic, position.arm(piece)
    if topic.endswith("_movement") and not position.movement.party:
        stuck = Refusal("It has no hex to go to", "6.0")
        yield "lead cross arrive land", "Move", effort.refuse_moving(position, piece) or stuck
        if piece.hex and position.movement.mode == "normal":
            yield from _in_movement(position, piece)
    elif piece.hex is None:
        if all(option.piece != piece.id for option in decision.options):
            yield "", "Take part", Refusal("It is not on the map", "13.0")
    elif topic in ("building", "end_phase") and arm in ("engineer", "bridging"):
        if all(option.piece != piece.id for option in decision.options):
            yield "", "Build a bridge", building.refuse(position, piece, None)
    elif topic in _FIRING and position.kind(piece).range:
        faults = {"It has fired": piece.fired, **_unready(position, piece)}
        yield "", "Bombard", first_fault(faults, "10.2")
    elif topic in ("declaration", "support") and position.kind(piece).range:
        if all(option.piece != piece.id for option in decision.options):
            yield "", "Give Support", _refuse_support(position, piece)
    elif topic == "combat":
        faults = {
            "It has already attacked in this phase": piece.fought,
            "It can only defend": not obligations.can_attack(position, piece),
            "It is next to no enemy that can be attacked": not obligations.targets(position, piece),
        }
        yield "", "Attack", first_fault(faults, "9.0")


def _refuse_support(position: Position, gun: Piece) -> Refusal | None:
    battle, reach = position.state.battle, position.kind(gun).range
    units = support.troops(position, battle, gun.side) if battle else []
    if not (battle and units):
        return None
    if gun in support.guns(position, battle, gun.side):
        return Refusal("No more than three distant guns may support a side", "10.1")
    gap = min(position.grid.distance(where(gun), where(unit)) for unit in units)
    faults = {
        "It has fired": gun.fired,
        f"The combat is {count(gap, 'hex')} away, and its Range is {reach}": gap > reach,
        **_unready(position, gun),
    }
    return first_fault(faults, "10.1", "It does not serve the units in this combat")


def _in_movement(position: Position, piece: Piece) -> Iterator[Act]:
    kind, poor = position.kind(piece), "It has too few MPs left"
    if position.kind_id(piece) in position.roster.breakdowns:
        faults = {
            "This scenario has no breakdown": not position.plays("breakdown"),
            "It is carried, or has a load": piece.carrier or position.load(piece),
            **_unready(position, piece),
        }
        lacking = "It lacks the steps or the MPs, or no counters are free for its parts"
        yield "break_down", "Break down", first_fault(faults, "11.1", lacking)
    if piece.steps < position.full_steps(piece) and kind.pool and not kind.upgrade:
        stock = position.state.armies[piece.side].replacements.get(kind.pool)
        faults = {
            f"There is no {kind.pool} Replacement": not stock and kind.pool != "transport",
            "It has had one in this phase": piece.refitted,
            "It must first unload": piece.carrier,
            "It did not begin the phase In Supply, In Command and clear of ZOCs": not piece.rested,
        }
        yield "absorb", "Absorb a Replacement", first_fault(faults, "12.1.1", poor)
    if piece.hex in position.land.far_banks and not position.has(piece, "amphibious"):
        able = ferries.crosses_alone(position, piece) or ferries.ferrymen(position, piece)
        faults = {
            "Crossing takes a whole move": not effort.is_fresh(piece),
            "It needs a bridge, or a unit that can still ferry it": not able,
        }
        why = first_fault(faults, "14.1", "No hex on the far bank is open to it")
        yield "cross", "Cross the Canal by boat", why


def _of_the_side(position: Position, decision: Decision) -> Iterator[Act]:
    topic, side = decision.topic, decision.side
    if topic.endswith("_movement"):
        yield "done", "End movement", next((duty.why for duty in duties.duties(position)), None)
        held = [box for box in position.schedule.ghq if ghq.held_in(position, box)]
        if side == ARAB and held and position.movement.mode == "normal":
            faults = {"GHQ may be asked once in a phase": position.movement.release_tried}
            early = "No box can be released yet"
            yield "release", "Ask for the GHQ Reserve", first_fault(faults, "13.2.2", early)
    elif topic == "combat":
        owed = obligations.owed_hexes(position, side)
        text = (
            f"{', '.join(owed)} must be attacked" if owed else "A unit in a ZOC has yet to attack"
        )
        yield "done", "End combat", Refusal(text, "9.0")
    elif topic == "declaration":
        yield "", "Declare this attack", _undeclarable(position)
    elif topic in _STRIKING:
        yield "strike", "Fly a Strike", _grounded(position, side)
    elif topic == "bombardment":
        yield "bombard", "Bombard", _out_of_range(position, side, None)


def _undeclarable(position: Position) -> Refusal | None:
    battle = position.state.battle
    units = position.pieces(battle.attack.units) if battle else []
    return obligations.refuse(position, units, battle.hexes) if battle else None


def _grounded(position: Position, side: str) -> Refusal | None:
    if position.night:
        return Refusal("At night only Transport missions fly", "18.3.1")
    able = missions.able(position, side, "strike")
    return None if able else Refusal("No aircraft with a Strike rating is free to fly", "18.3")


def _out_of_range(position: Position, side: str, hex: Hex | None) -> Refusal:
    guns = bombardment.ready_guns(position, side)
    if not guns:
        return Refusal("No gun is unfired, In Supply, In Command and clear of ZOCs", "10.2")
    if hex is None:
        return Refusal("No gun that is free to fire has a target in range", "10.2")
    gaps = {gun.id: position.grid.distance(where(gun), hex) for gun in guns}
    gun = min(guns, key=lambda gun: gaps[gun.id] - position.kind(gun).range)
    text = f"The best placed gun, {position.name(gun)}, is {count(gaps[gun.id], 'hex')} away"
    return Refusal(f"{text}, and its Range is {position.kind(gun).range}", "10.2")
