"""What could be so, for all that the other player can see. Only this decides whether play pauses.

Which units are on the map is open knowledge, and the log names each gun that fires.
"""

from collections.abc import Iterable

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import command, stacking
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.position import Position, where
from sinaiwar.games.crisis.state import Battle, Piece
from sinaiwar.hexes import Hex


def whereabouts(position: Position, piece: Piece) -> set[Hex]:
    """Its own hex if it is in sight, and otherwise that of any friendly stack."""
    stacks = position.stacks[piece.side]
    seen = any(each is piece for each in stacking.in_sight(position, stacks[where(piece)]))
    return {where(piece)} if seen else set(stacks)


def _near(position: Position, places: Iterable[Hex], hexes: Iterable[Hex], reach: int) -> bool:
    return any(position.grid.distance(a, b) <= reach for a in hexes for b in places)


def could_shell(position: Position, side: str, hexes: list[Hex]) -> bool:
    return any(
        _near(position, whereabouts(position, gun), hexes, position.kind(gun).range)
        for gun in position.on_map(side)
        if position.kind(gun).range and not gun.fired
    )


def _could_cover(position: Position, hq: Piece, places: set[Hex], hexes: list[Hex]) -> bool:
    if radii := position.kind(hq).radius:
        return _near(position, places, hexes, max(radii))
    return bool(places) and any(command.covers(position, hq, hex) for hex in hexes)


def could_send_reserves(position: Position, battle: Battle) -> bool:
    """For the defender (8.1)."""
    barred = {*battle.hexes, *front(position, battle.side).zoc}
    return any(
        _could_cover(position, hq, whereabouts(position, hq) - barred, battle.hexes)
        for hq in position.hqs(other(battle.side))
        if position.kind(hq).level != "brigade"
    )


def could_support_defence(position: Position, battle: Battle) -> bool:
    """With a gun, or a choice of HQs, from outside the stacks that are about to be shown."""
    side, hexes = other(battle.side), battle.hexes
    guns = (p for p in position.on_map(side) if position.kind(p).range and not p.fired)
    if any(
        _near(position, whereabouts(position, gun) - {*hexes}, hexes, position.kind(gun).range)
        for gun in guns
        if gun.hex not in hexes
    ):
        return True
    hqs = [
        hq
        for hq in position.hqs(side)
        if hq.hex in hexes
        or _could_cover(position, hq, whereabouts(position, hq) - {*hexes}, hexes)
    ]
    return len(hqs) > 1 and any(hq.hex not in hexes for hq in hqs)
