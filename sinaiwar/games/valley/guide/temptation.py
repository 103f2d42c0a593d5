"""Weights that make random play close with the enemy and fight, so that it tests the rules."""

from bisect import bisect
from collections.abc import Container

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics import marches, supply
from sinaiwar.games.valley.basics.command import BEYOND_REACH
from sinaiwar.games.valley.basics.zones import Zoc, armament, zones_against
from sinaiwar.games.valley.position import Position, derived, enemy_stamp, lasting, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Grid, Hex

_BY_VERB = {
    "engage": 60.0,
    "attack": 120.0,
    "shock": 1000.0,  # these two are seldom on offer: most hexes have AV or Support
    "fire": 1000.0,
    "recon": 60.0,
    "barrage": 4.0,
    "air_strike": 0.3,
    "emplace": 200.0,
    "tow": 50.0,
    "exit": 50.0,
    "enter": 15.0,
    "finish": 1.5,
    "withdraw": 0.01,
    "top": 0.02,
    "roll": 20.0,
    "prepare": 2.0,
    "leave_defense": 3.0,
    "unassign": 0.1,
    "remove_arty": 0.1,
    "add_arty": 5.0,
    "commit": 5.0,
    "hold": 0.2,
    "defend": 0.03,
    "rest": 0.03,
    "no_orders": 0.01,
    "via": 0.001,
    "cancel": 0.01,
    "reroute": 0.05,
    "forced_march": 10.0,
    "clear_traffic": 10.0,
}
_CLOSE = 3


class _Nearest(dict[Hex, int]):
    """The distance to the nearest of some hexes, worked out only where it is asked for."""

    def __init__(self, grid: Grid, hexes: set[Hex]) -> None:
        self._axial, self._places = grid.axial, sorted(grid.axial[hex] for hex in hexes)

    def __missing__(self, hex: Hex) -> int:
        q, r = self._axial[hex]
        middle, best = bisect(self._places, (q, r)), BEYOND_REACH
        for places in (self._places[middle:], reversed(self._places[:middle])):
            for a, b in places:
                if abs(q - a) >= best:  # and the rest are in columns further off still
                    break
                best = min(best, (abs(q - a) + abs(r - b) + abs(q + r - a - b)) // 2)
        found = self[hex] = best if self._places else 0
        return found


@lasting(enemy_stamp)
def _distance_to_prey(position: Position, front: str, side: str) -> dict[Hex, int]:
    zones = zones_against(position, front, side)
    if "prey" not in zones.memo:
        zones.memo["prey"] = _Nearest(zones.ground.grid, zones.occupied)
    steps: dict[Hex, int] = zones.memo["prey"]
    return steps


@derived
def _surroundings(position: Position) -> tuple[dict[Hex, int], Container[Hex]]:
    front, side = position.active.front, position.active.side
    return _distance_to_prey(position, front, side), position.ground(front).roads


def _step(position: Position, piece: Piece, hex: Hex) -> float:
    prey, roads = _surroundings(position)
    now, then, by_road = prey[piece.hex or hex], prey[hex], hex in roads
    under_way = position.activation.mover == piece.id
    if position.role(piece) == "hq":
        return (1.0 if then < now and then > 2 * _CLOSE and by_road else 0.01) * (
            20 if under_way else 1
        )
    return (4.0 if then < now else 0.05) * (2 if by_road else 1) * (25 if under_way else 1)


def _weight(position: Position, decision: Decision, option: Option) -> float:
    piece = position.state.pieces.get(option.piece or "")
    if piece and option.verb == "move" and option.hex:
        return _step(position, piece, option.hex)
    if piece and option.verb == "flip" and piece.hex:
        near = _distance_to_prey(position, piece.front, piece.side)[piece.hex] <= _CLOSE
        return 40.0 if near == (piece.face == "move") else 0.05
    if piece and option.verb == "march" and (formation := position.formation_of(piece)):
        return 0.01 if len(marches.route_ahead(position, formation)) > 1 else 3.0
    if piece and option.verb == "goal" and option.hex:
        prey = _distance_to_prey(position, piece.front, piece.side)[option.hex]
        gap = position.grid(piece.front).distance(where(piece), option.hex)
        return 1e4 / (1 + abs(prey - _CLOSE)) ** 2 / gap**3
    if option.verb == "done" and decision.rule == "BCS 6.4b":  # or he would buy OBJs till he drops
        return 300.0
    if option.verb == "relocate":
        return 0.02 if supply.supply(position, position.active).optimal else 10.0
    if option.verb == "objective" and option.hex:
        grid = position.grid(position.active.front)
        gap = min((grid.distance(option.hex, hex) for hex in decision.hexes), default=0)
        enemies = position.combat_units(option.hex, other(decision.side))
        soft = bool(enemies) and all(armament(position, unit) <= Zoc.NORMAL for unit in enemies)
        return (500.0 if soft else 100.0) / (1 + gap) ** 3
    if option.verb == "place" and option is not decision.options[0]:
        return 1 / len(decision.options)
    return _BY_VERB.get(option.verb, 1.0)


def weigh(position: Position, decision: Decision) -> list[float]:
    return [_weight(position, decision, option) for option in decision.options]
