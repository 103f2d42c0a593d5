"""Zones of Control (6.2) and the control of hexes (1.1)."""

from collections.abc import Iterable

from msgspec import Struct

from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Piece, Presence
from sinaiwar.hexes import Hex

NOBODY = Presence()


def presence_of(position: Position, hex: Hex, pieces: Iterable[Piece]) -> Presence:
    tanks = others = armed = holds = bars = regular = False
    for piece in pieces:
        kind = position.kind(piece)
        strong, commando = kind.combat[-piece.steps] > 0, "commando" in kind.traits
        solid = not position.infiltrates(piece)
        armed, holds = armed or strong, holds or (strong and not commando)
        bars, regular = bars or solid, regular or not commando
        if solid and kind.arm not in ("commander", "garrison"):
            tanks, others = tanks or kind.arm == "tank", others or kind.arm != "tank"
    zone = position.land.zone(hex, not others) if tanks or others else ()
    return Presence(zone, armed, holds, bars, regular)


def presence(position: Position, hex: Hex, side: str) -> Presence:
    stack = position.stacks[side].get(hex)
    if stack is None:
        return NOBODY
    known = position.presences[side]
    if hex not in known:
        shadow = position.state.shadows.get(side, {}).get(hex)
        known[hex] = shadow or presence_of(position, hex, stack)
    return known[hex]


class Front(Struct):
    """One side's stacks, as they bear on the other."""

    stacks: dict[Hex, Presence]
    zoc: dict[Hex, list[Hex]]
    """Each hex in a ZOC, with the stacks that exert it."""

    def without(self, gone: Hex) -> "Front":
        stacks = {hex: stack for hex, stack in self.stacks.items() if hex != gone}
        zoc = {near: [hex for hex in hexes if hex != gone] for near, hexes in self.zoc.items()}
        return Front(stacks, {near: hexes for near, hexes in zoc.items() if hexes})


def front(position: Position, side: str) -> Front:
    def work_out() -> Front:
        stacks = {hex: presence(position, hex, side) for hex in sorted(position.stacks[side])}
        zoc: dict[Hex, list[Hex]] = {}
        for hex, stack in stacks.items():
            for near in stack.zone:
                zoc.setdefault(near, []).append(hex)
        return Front(stacks, zoc)

    return position.keep(("front", side), position.edits[side], work_out)


def in_enemy_zoc(position: Position, piece: Piece) -> bool:
    return piece.hex in front(position, other(piece.side)).zoc


def controller(position: Position, hex: Hex) -> str | None:
    """None if the hex is disputed."""
    for side in SIDES:
        if presence(position, hex, side).holds:
            return side
    projecting = [side for side in SIDES if hex in front(position, side).zoc]
    if projecting:
        return projecting[0] if len(projecting) == 1 else None
    return position.state.passed.get(hex) or position.first_owners[hex]


def claim(play: Play, hex: Hex, side: str) -> None:
    """The side keeps the hex when nobody is near it."""
    if play.first_owners[hex] == side:
        play.state.passed.pop(hex, None)
    else:
        play.state.passed[hex] = side
