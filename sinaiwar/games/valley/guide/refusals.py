"""Why a click does nothing."""

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.activation import activities
from sinaiwar.games.valley.basics import supply
from sinaiwar.games.valley.combat.engagement import av_units
from sinaiwar.games.valley.display.words import long_day
from sinaiwar.games.valley.ground import points
from sinaiwar.games.valley.movement import moves, tether
from sinaiwar.games.valley.movement.effort import effort, refuse_acting, refuse_moving, remaining
from sinaiwar.games.valley.movement.gait import steps_for
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import Piece
from sinaiwar.games.valley.turn.replacements import refuse_repl
from sinaiwar.hexes import Hex

_BY_TOPIC = {
    "objective": "An OBJ goes on an enemy unit or a victory hex",
    "activate": "Only a Formation that is not yet Done can activate: click its HQ",
    "retreat": "A retreat ends 3 hexes away, to the rear and clear of the enemy where it can",
    "hq_retreat": "An HQ retreats 3 or more hexes to a safe Legal hex, or to one of its units",
    "trains_retreat": "Jumped Trains go at least 10 hexes back along their MSR",
    "trains": "Combat Trains go only where they complete an MSR",
    "trains_entry": "Combat Trains go only where they complete an MSR",
    "arrivals": "An arriving unit goes in a lit hex",
    "assist": "An Assist is next to the defender, and next to or with the Attack unit",
    "orders": "An HQ Move order ends on a road or track that the HQ could reach",
    "route": "An HQ Move order ends on a road or track that the HQ could reach",
    "soft_jump": "It goes on a road clear of the enemy, his zones and his only MSR",
    "withdrawal": "A Withdrawal goes one hex, to where there is no enemy",
    "sides": "Only your own two-sided units can be flipped",
}


def why_not(position: Position, decision: Decision, id: str | None, hex: Hex | None) -> Refusal:
    piece = position.state.pieces.get(id or "")
    if piece and piece.side != decision.side and decision.topic != "objective":
        return Refusal(
            f"It is for the {SIDE_NAMES[decision.side]} player to decide, and that is not his unit",
            decision.rule,
        )
    refusal = None
    if decision.topic == "activities":
        refusal = _in_activities(position, piece, hex)
    elif decision.topic == "replacements" and piece:
        refusal = refuse_repl(position, piece)
    on_map = any(option.piece or option.hex for option in decision.options)
    unlit = "Only what is lit can be chosen now" if on_map else "Answer with one of the buttons"
    return refusal or Refusal(
        _BY_TOPIC.get(decision.topic, unlit),
        decision.rule,
    )


def _in_activities(position: Position, piece: Piece | None, hex: Hex | None) -> Refusal | None:
    if piece is None:
        if hex:
            return Refusal("Select one of the lit units first", "BCS 3.4b")
        waiting = activities.unsettled(position)
        refusal = tether.must_move(position, waiting[0], trusting_hq=False) if waiting else None
        more = f" (and {len(waiting) - 1} more must move)" if len(waiting) > 1 else ""
        return Refusal(refusal.reason + more, refusal.rule) if refusal else None
    if refusal := refuse_acting(position, piece):
        return refusal
    if refusal := activities.refuse_starting(position, piece):
        return refusal
    if position.role(piece) == "trains":
        return _for_trains(position, piece, hex)
    steps = steps_for(position, piece)
    if steps.around.rails is not None and not any(hex == to for _, to in steps.around.rails):
        return refuse_moving(position, piece) or steps.refuse_leaving_route()
    if position.has(piece, "towed") and not piece.across:
        return Refusal(
            "A bridge is towed by a tank unit that begins with it, and Emplaced by its own button",
            "VoT 1.4c",
        )
    if hex is None:
        return refuse_moving(position, piece) or Refusal(
            "It has nowhere to go and nothing to fight", "BCS 3.4b"
        )
    if hex not in position.grid(piece.front):
        return Refusal("That hex is outside the playing area", "BCS 1.0e")
    enemies = position.combat_units(hex, other(piece.side))
    fights = position.role(piece) == "combat" and not all(enemy.screen for enemy in enemies)
    refusal = _against(position, piece, hex) if fights else None
    return refusal or refuse_moving(position, piece) or _toward(position, piece, hex)


def _for_trains(position: Position, trains: Piece, hex: Hex | None) -> Refusal:
    formation = position.active
    if effort(trains).began or effort(trains).stopped:
        return Refusal("The Trains have had their move", "BCS 4.7b")
    if not supply.trains_are_free(position, formation):
        return Refusal("Combat Trains cannot move out of a hex that is not Legal", "BCS 4.7b")
    if hex in supply.enemy_lifelines(position, formation.front, formation.side):
        return Refusal("Combat Trains may not block an enemy's only MSR", "BCS 3.1a")
    if hex in supply.enemy_victory_hexes(position, formation.front, formation.side):
        return Refusal("Combat Trains stay out of enemy victory hexes", "BCS 1.1d")
    return Refusal(_BY_TOPIC["trains"], "BCS 4.7b")


def _against(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    """The refusal of the kind of combat that this unit would most naturally use."""
    values = position.values(piece)
    armed = values.av_type not in (None, "light")
    if armed and av_units(position, hex, other(piece.side)):
        verb = "engage"
    else:
        verb = "attack" if values.arrow else "fire" if values.av is not None else "barrage"
    return activities.STRIKES[verb][1](position, piece, hex)


def _over_canal(position: Position, piece: Piece, hex: Hex, beside: list[Hex]) -> Refusal | None:
    """For a hex just across the canal from some that the unit can reach."""
    land, steps = position.lands[piece.front], steps_for(position, piece)
    ground = steps.zones.ground
    banks = [near for near in beside if hex not in ground.exits(near, steps.gait.mode)]
    if not beside or not all(near in banks and land.is_canal(near, hex) for near in beside):
        return None
    for site in land.map.sites("egyptian_bridge"):
        if site.opens and any({site.hex, site.across} == {hex, bank} for bank in banks):
            return Refusal(f"The bridge there opens on {long_day(site.opens)}", "VoT 1.4b")
    return Refusal("Vehicles cross the Suez Canal only by a bridge or ferry", "VoT 1.1d")


def _toward(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    steps = steps_for(position, piece)
    if refusal := steps.refuse_hex(hex):
        return refusal
    if piece.hex is None:
        entries, grid = moves.entry_hexes(position, piece), position.grid(piece.front)
        if not entries:
            return Refusal("No hex of its Entry Area is open to it", "BCS 2.1e")
        entry = min(entries, key=lambda entry: grid.distance(entry, hex))
        return _toward(*position.with_piece_in(piece, entry), hex)
    search = tether.search(position, piece)
    if hex in search.passing or hex in search.halting:
        return tether.refuse_end(position, piece, hex)
    beside = [near for near in position.grid(piece.front).neighbours[hex] if near in search.passing]
    if refusal := _over_canal(position, piece, hex, beside):
        return refusal
    tries = [steps.step(near, hex) for near in ([piece.hex] if piece.hex in beside else beside)]
    if tries and all(isinstance(step, Refusal) for step in tries):
        return next(step for step in tries if isinstance(step, Refusal))
    ground = steps.zones.ground
    afloat = steps.gait.mode == "amphibious" and ground.land.is_water(hex)
    if not afloat and not ground.can_stand(hex, steps.gait.mode):
        return Refusal("The terrain is prohibited to this unit", "BCS 4.1d")
    left = points(remaining(position, piece))
    return Refusal(
        f"No route gets there with the {left} MP it has left, without a STOP on the way", "BCS 4.0a"
    )
