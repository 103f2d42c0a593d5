"""Answers "why?" from one view of Valley of Tears."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.explainer import Act, Explainer, Reason, barred, first_fault, legs, unoffered
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import Route, other
from sinaiwar.games.valley.activation import activities
from sinaiwar.games.valley.basics import command, supply
from sinaiwar.games.valley.basics.zones import zones_against
from sinaiwar.games.valley.combat import barrage, objectives
from sinaiwar.games.valley.ground import MP, Cost, points
from sinaiwar.games.valley.guide import alternatives, refusals, standing
from sinaiwar.games.valley.movement import effort, moves, tether
from sinaiwar.games.valley.movement.gait import Steps, steps_for
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position, Theatre
from sinaiwar.games.valley.state import Piece, State
from sinaiwar.games.valley.turn.replacements import refuse_repl
from sinaiwar.hexes import Hex

_CLASSES = ("leg", "tac", "truck")
_SPELLED = {"ot": "as the other terrain", "P": "only by road", "ALL": "the whole move"}
_COVER = {"terrain": "Terrain", "city": "a City"}


class ValleyExplainer(Explainer):
    def __init__(self, theatre: Theatre, state: State) -> None:
        self._position, self._state = Position(theatre, state), state

    def standing(self, piece: str) -> Iterable[Reason]:
        if piece in self._state.pieces:
            return standing.of_piece(self._position, self._state.pieces[piece])
        return standing.of_air(self._state.air[piece]) if piece in self._state.air else ()

    def _own(self, decision: Decision, id: str | None) -> Piece | None:
        piece = self._state.pieces.get(id or "")
        return piece if piece and piece.side == decision.side and not piece.hidden else None

    def withheld(self, decision: Decision, piece: str | None) -> Iterable[Reason]:
        position, unit = self._position, self._own(decision, piece)
        acts: Iterable[Act] = ()
        if unit and decision.topic == "activities":
            acts = _in_activities(position, decision, unit)
        elif unit and decision.topic == "replacements":
            acts = _repl(position, decision, unit)
        elif piece is None and decision.topic == "activities":
            acts = [
                ("finish", "Finish activities", refusals.why_not(position, decision, None, None))
            ]
        elif piece is None and decision.topic == "preparation":
            acts = _in_preparation(position)
        return unoffered(decision, piece, acts)

    def against(self, decision: Decision, piece: str | None, hex: Hex) -> Iterable[Reason]:
        position, unit = self._position, self._own(decision, piece)
        foes = [each for each in position.at(hex) if each.side == other(decision.side)]
        if decision.topic != "activities" or not foes or foes[0].front != position.active.front:
            return ()
        if unit is None:
            why = barrage.refuse_target(position, hex, activities.ARTY)
            return [barred("Artillery Barrage", why)] if why else []
        if why := effort.refuse_acting(position, unit):
            return [barred("Any combat", why)]
        found = alternatives.ruled_out(position, unit, hex)
        if not position.activation.arty:
            label, refuse = activities.STRIKES["barrage"]
            found += [(label, why)] if (why := refuse(position, unit, hex)) else []
        if position.forces(unit.front, unit.side).air_points is not None:  # else they are secret
            label, refuse = activities.STRIKES["air_strike"]
            found += [(label, why)] if (why := refuse(position, unit, hex)) else []
        if position.has(unit, "recon") and (why := objectives.refuse_recon(position, unit, hex)):
            found.append(("Recon", why))
        if why := activities.refuse_starting(position, unit):
            found.insert(0, ("Anything but spotting", why))
        offered = {
            option.label
            for option in decision.options
            if option.hex == hex and option.piece == piece
        }
        return [barred(act, why) for act, why in found if act not in offered]

    def ground(self, hex: Hex, side: str | None) -> Iterator[Reason]:
        position = self._position
        front = position.front_of(hex)
        land = position.lands[front]
        if hex not in land.grid:
            yield Reason("Not in play", "It is outside this scenario's area", "BCS 1.0e", "bad")
            return
        roads = {kind for kinds in land.roads.get(hex, {}).values() for kind in kinds}
        sides = {
            k for near in land.grid.neighbours[hex] for k in land.hexsides.get((hex, near), ())
        }
        for kind in (*(land.terrain(hex) or ["open"]), *sorted(roads), *sorted(sides)):
            cells = {name.title(): land.chart.cell(kind, name) for name in _CLASSES}
            text = " · ".join(f"{name} {_SPELLED.get(cell, cell)}" for name, cell in cells.items())
            if set(cells.values()) == {"ot"}:
                text = "It costs what the other terrain in the hex does"
            yield Reason(
                land.chart.row(kind).label, text, "BCS 4.1c" if kind in roads else "BCS 4.1"
            )
        if cover := _COVER.get(land.cover(hex)):
            text = f"A defender here is in {cover}" + ", and in Key Terrain" * land.is_key(hex)
            yield Reason("Cover", text, "BCS 5.0a")
        if land.blocks_sight(hex):
            yield Reason("It blocks sight", "No line of sight passes through it", "BCS 4.5c")
        if side:
            yield from _zones(position, hex, front, side)

    def cost(self, pieces: Sequence[str], route: Route) -> Iterator[Reason]:
        position, piece = self._position, self._state.pieces.get(pieces[0])
        if not (piece and piece.effort) or all(option.verb != "move" for option in route.options):
            return
        steps, left = steps_for(position, piece), effort.remaining(position, piece)
        if spent := piece.effort.spent:
            yield Reason(f"Already spent: {points(spent)} MP", "", "BCS 4.0a")
        hexes = [hex for hex, _ in route.path]
        yield from legs(filter(None, (_leg(steps, a, b, left) for a, b in pairwise(hexes))))


def _leg(steps: Steps, start: Hex, end: Hex, left: int) -> tuple[Hex, str, str, str] | None:
    whole, terrain = steps.step(start, end), steps.terrain(start, end)
    if not (isinstance(whole, Cost) and isinstance(terrain, Cost)):
        return None
    ground, mode = steps.zones.ground, steps.gait.mode
    land, roads = ground.land, ground.roads.get(start, {}).get(end)
    crowded = end in steps.around.crowded
    if roads and not crowded and terrain != ground.across_country(start, end, mode):
        ferry = any(each.ferry and {each.a, each.b} == {start, end} for each in ground.crossings)
        best = min(roads, key=[row.id for row in land.chart.table.rows].index)
        kinds, rule = [best, *["ferry"] * ferry, *["at_ditch"] * terrain.stop], "BCS 4.1c"
    else:
        kinds = [*(land.terrain(end) or ["open"]), *land.hexsides.get((start, end), ())]
        rule = "BCS 4.1a" if len(land.terrain(end)) > 1 else "BCS 4.1"
    cause = f"{', '.join(land.chart.row(kind).label for kind in kinds)}, for {mode.title()}"
    if roads and crowded:
        cause, rule = f"{cause}; Unit Traffic denies it the road", "BCS 4.0e"
    if whole.quarters > terrain.quarters:
        cause, rule = f"{cause}; {points(MP)} more in a Screen Zone", "BCS 4.6d"
    if whole.quarters > left:
        return end, points(left), f"{cause}; any unit may move one hex, for all its MPs", "BCS 4.1f"
    return end, points(whole.quarters), cause, "BCS 4.1e" if terrain.stop else rule


def _zones(position: Position, hex: Hex, front: str, side: str) -> Iterator[Reason]:
    zones, activation = zones_against(position, front, side), position.state.activation
    if zoc := zones.zoc.get(hex):
        yield standing.zone_of_control(zoc)
    if hex in zones.engagement:
        text = "Enemy guns can see it: Truck units STOP, and HQs cannot enter"
        yield Reason("In an Engagement Zone", text, "BCS 4.5a", "bad")
    if hex in zones.screened:
        text = "It costs 1 MP more to all but Deployed units, and Unprepared ones cannot enter"
        yield Reason("In a Screen Zone", text, "BCS 4.6d", "bad")
    if hex in supply.enemy_victory_hexes(position, front, side):
        yield Reason("An enemy victory hex", "It is entered only with an OBJ in it", "BCS 3.3a")
    if activation and position.active.front == front:
        if hex in activation.traffic:
            yield Reason("Traffic", "Every unit STOPS here", "BCS 4.0d", "bad")
        if objectives.in_double_objective_zone(position, hex):
            yield Reason("In a Double OBJ Zone", "Combat here has a bonus", "BCS 3.3b", "good")
        elif hex in objectives.objective_zone(position):
            yield Reason("In an OBJ Zone", "Attacks and Barrages are allowed", "BCS 3.3a", "good")


def _repl(position: Position, decision: Decision, piece: Piece) -> Iterator[Act]:
    if all(option.piece != piece.id for option in decision.options):
        yield "", "Take a Repl", refuse_repl(position, piece)


def _in_activities(position: Position, decision: Decision, piece: Piece) -> Iterator[Act]:
    if why := effort.refuse_acting(position, piece) or _tempo_is_full(position, decision, piece):
        yield "", "Move or fight", why
        return
    values, role = position.values(piece), position.role(piece)
    waiting = activities.refuse_starting(position, piece)
    stuck = None if role == "trains" else effort.refuse_moving(position, piece)
    why = waiting or stuck or refusals.why_not(position, decision, piece.id, None)
    yield "move enter relocate", "Move", why
    if role != "combat":
        return
    if values.av is not None:
        far = Refusal(f"No enemy that it may fire at is in its range of {values.range}", "BCS 5.2a")
        yield "engage fire", "Fire", waiting or tether.refuse_fire_event(position, piece) or far
    yield "attack", "Regular Attack", waiting or _refuse_any_attack(position, piece)
    if moves.other_face(position, piece):
        yield "flip", "Flip", waiting or moves.refuse_flip(position, piece)
    if position.has(piece, "recon"):
        faults = {
            "A Screen is set up only in an Initial Activation": position.activation.kind
            != "initial",
            "It must show its Move-side": piece.face != "move",
            "It must be alone in a hex": piece.hex is None or len(position.at(piece.hex)) > 1,
            "It is FINISHED": effort.effort(piece).finished,
        }
        yield "screen", "Screen", waiting or first_fault(faults, "BCS 4.6")
    if values.ma and piece.hex:
        moved = effort.effort(piece).moved or effort.is_stopped(position, piece)
        faults = {"It is made in place of a move": moved}
        why = effort.refuse_going_on(position, piece) or first_fault(
            faults, "BCS 4.8", "It has nowhere to retreat to"
        )
        yield "withdraw", "Voluntary Retreat", waiting or why


def _tempo_is_full(position: Position, decision: Decision, piece: Piece) -> Refusal | None:
    """An onlooker cannot count the chosen units beneath a stack, but sees that no other is lit."""
    if position.activation.kind != "tempo" or position.has(piece, "zvika"):
        return None
    units = (p for p in position.members(position.active) if not position.has(p, "zvika"))
    idle = {p.id for p in units if p.effort and not (p.effort.began or p.effort.flipped)}
    if piece.id not in idle or any(option.piece in idle for option in decision.options):
        return None
    return Refusal("Every place in this Extreme Tempo Activation is taken", "VoT 2.3")


def _refuse_any_attack(position: Position, piece: Piece) -> Refusal | None:
    if not position.values(piece).arrow:
        return Refusal("The side that it shows has no Assault Arrow", "BCS 5.1h")
    beside = position.grid(piece.front).neighbours[piece.hex] if piece.hex else ()
    for hex in beside:
        if position.combat_units(hex, other(piece.side)):
            return activities.STRIKES["attack"][1](position, piece, hex)
    return Refusal("No enemy Combat Unit is next to it", "BCS 5.1a")


def _in_preparation(position: Position) -> Iterator[Act]:
    formation, later = position.active, position.activation.kind != "initial"
    timing = {
        "Only in an Initial Activation": later,
        "Under Orders, only with the order for it": position.uses(Variant.ORDERS),
    }
    cut = {"It has no Complete MSR": not supply.supply(position, formation).complete}
    why = first_fault(timing, "BCS 3.7a") or first_fault(cut, "BCS 3.7b")
    yield "recover", "Rest and recover", why
    if formation.prepared_defense:
        ordered = Refusal("Its Order is Prepared Defense", "BCS 2.4d")
        yield "leave_defense", "Leave Prepared Defense", ordered
    else:
        faults = {
            "It has no Arty Point": not command.arty_points(position, formation),
            "It is MSR Blocked": formation.msr_blocked,
        }
        yield "prepare", "Enter Prepared Defense", first_fault(timing | faults, "BCS 1.7a")
    rule = "BCS 2.4e" if position.uses(Variant.ORDERS) else "BCS 6.4c"
    yield "roll", "Roll SNAFU", Refusal("The Formation is bound to rest", rule)
