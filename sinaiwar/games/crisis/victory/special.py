"""The VPs that a scenario's own rules give (20.1.2)."""

from collections.abc import Iterator

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import points, supply
from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.data.scenario import Special
from sinaiwar.games.crisis.ground import LATERAL_ROAD
from sinaiwar.games.crisis.position import NATIONS, Play, Position, where
from sinaiwar.games.crisis.state import Piece

NEAR = 2
"""Hexes."""
ITEMS = {
    "forward_defence": "Plan Dovecote abandoned",
    "attack_with_tanks": "Ordered attacks not made",
    "attack_with_brigades": "Ordered attacks not made",
    "attack_with_tank_brigades": "Ordered attacks not made",
    "hold": "Objectives held",
    "relief": "Garrisons relieved",
    "past_the_lateral_road": "Brigades on the Lateral Road",
    "steps_across": "Steps across the Canal",
    "needs_a_bridge": "No enemy bridge",
}
_REWARDS = ("hold", "relief", "past_the_lateral_road", "steps_across")
"""The other rules are penalties, which the enemy scores."""


def prospects(position: Position, side: str) -> Iterator[tuple[str, str]]:
    """The items that a side may score, each with its wording in the account."""
    forts = position.land.sites("strongpoint")
    for rule in position.opening.special:
        if rule.rule in ITEMS and (rule.side == side) == (rule.rule in _REWARDS):
            item = ITEMS[rule.rule]
            names = ", ".join(forts[hex].name if hex in forts else hex for hex in rule.hexes)
            yield (
                item,
                f"Holding {names} at the end: {rule.points}" if rule.rule == "hold" else item,
            )


def _award(play: Play, side: str, rule: Special, scored: int) -> None:
    if scored > 0:
        points.score(play, side, ITEMS[rule.rule], scored)
        play.log(ITEMS[rule.rule], "20.1.2", side, detail=f"{scored} VP to {NATIONS[side]}")


def forward_shortfall(position: Position, side: str) -> int:
    """The VPs that ending the Movement Phase now would cost."""
    rule = position.special("forward_defence", side)
    if rule is None:
        return 0
    pieces = list(position.on_map(side))
    forts = {piece.hex for piece in pieces if position.arm(piece) == "garrison"}
    tanks = {where(piece) for piece in pieces if position.arm(piece) == "tank"}
    shore, within = position.land.east_shore, position.grid.within
    # As in 6.5.1, the bank is the first hex from the Canal.
    forward = sum(
        not (shore.isdisjoint(within(hex, NEAR - 1)) and forts.isdisjoint(within(hex, NEAR)))
        for hex in tanks
    )
    return rule.points * (forward < rule.count)


def after_movement(play: Play, side: str) -> None:
    if rule := play.special("forward_defence", side):
        _award(play, other(side), rule, forward_shortfall(play, side))


def attacking_brigades(position: Position) -> list[Piece]:
    ids = dict.fromkeys(id for attack in position.state.attacks for id in attack)
    found = filter(None, map(position.state.pieces.get, ids))
    return [piece for piece in found if position.is_brigade(piece)]


def attack_shortfalls(position: Position, side: str) -> Iterator[tuple[Special, int]]:
    """The VPs that making no more attacks would cost."""
    pieces, brigades = position.state.pieces, attacking_brigades(position)

    def is_tank_battalion(id: str) -> bool:
        kind = position.kind(pieces[id]) if id in pieces else None
        return kind is not None and kind.arm == "tank" and kind.size == "battalion"

    made = {
        "attack_with_tanks": sum(any(map(is_tank_battalion, a)) for a in position.state.attacks),
        "attack_with_brigades": len(brigades),
        "attack_with_tank_brigades": sum(position.arm(piece) == "tank" for piece in brigades),
    }
    for rule in position.opening.special:
        if rule.rule in made and position.special(rule.rule, side) is rule:
            yield rule, max(rule.count - made[rule.rule], 0) * rule.points


def after_combat(play: Play, side: str, exploiting: bool) -> None:
    """Tank battalions have the whole turn for their attacks; brigades, the Ground Combat Phase."""
    for rule, scored in list(attack_shortfalls(play, side)):
        if exploiting == (rule.rule == "attack_with_tanks"):
            _award(play, other(side), rule, scored)


def _final(position: Position, rule: Special) -> tuple[str, int]:
    side, land = rule.side, position.land
    troops = (p for p in position.on_map(side) if position.is_combat_unit(p))
    supplied = (piece for piece in troops if supply.has_line(position, piece))
    match rule.rule:
        case "hold":
            return side, rule.points * sum(controller(position, h) == side for h in rule.hexes)
        case "relief":
            forts = (p for p in supplied if position.arm(p) == "garrison" and p.hex in rule.hexes)
            return side, rule.points * len(list(forts))
        case "past_the_lateral_road":
            brigades = (where(piece) for piece in supplied if position.is_brigade(piece))
            return side, rule.points * sum(land.on_or_east_of(LATERAL_ROAD, h) for h in brigades)
        case "steps_across":
            steps = sum(piece.steps for piece in supplied if piece.hex in land.west)
            return side, min(steps // rule.count, rule.points)
        case "needs_a_bridge":
            bridged = any(bridge.side == side for bridge in position.state.bridges.values())
            return other(side), rule.points * (not bridged)
    return side, 0


def at_the_end(play: Play) -> None:
    for rule in play.opening.special:
        side, scored = _final(play, rule)
        _award(play, side, rule, scored)
