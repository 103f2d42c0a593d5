"""Soft Jumps (BCS 4.7i)."""

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import roll
from sinaiwar.games.valley.asking import pick_hex
from sinaiwar.games.valley.basics import supply
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Formation, Piece
from sinaiwar.hexes import Hex

SOFT = range(1, 5)
ELBOW_ROOM = 2
"""The suggested hex is further than this from the enemy, if it can be."""


async def try_soft_jump(play: Play, hex: Hex) -> None:
    """Roll once for the hex. Whatever is still there afterwards is Jumped as usual."""
    activation, side = play.activation, play.active.side
    staff = [p for p in play.at(hex) if p.side != side and play.role(p) in ("hq", "trains")]
    if not (staff and play.uses(Variant.SOFT_JUMPS)) or activation.hard_jump == hex:
        return
    dice, activation.hard_jump = await roll(), hex
    text = f"{'Soft' if dice[0] in SOFT else 'Hard'} Jump in {hex}"
    play.log(text, "BCS 4.7i", side, hex, detail=f"Soft on {SOFT[-1]} or less", dice=dice)
    if dice[0] in SOFT:
        for id in dict.fromkeys(piece.formation or "" for piece in staff):
            formation = play.state.formations[id]
            for piece in (play.hq(formation), play.trains(formation)):
                if piece.hex:
                    await _shift(play, formation, piece, hex)


def _hiding_places(position: Position, formation: Formation, piece: Piece, lost: Hex) -> list[Hex]:
    """BCS 4.7i v, the suggestion first."""
    front, side, start = piece.front, piece.side, where(piece)
    zones, grid = zones_for(position, piece), position.grid(front)
    barred = {lost, *zones.occupied, *zones.zoc, *zones.engagement}
    barred |= supply.enemy_lifelines(position, front, side)
    barred |= supply.enemy_victory_hexes(position, front, side)
    is_hq = position.role(piece) == "hq"
    steps = {} if is_hq else supply.trains_hexes(position, formation)
    sources = position.lands[front].sources[side]
    harried = {hex for at in (lost, *zones.occupied) for hex in grid.within(at, ELBOW_ROOM)}

    def depth(hex: Hex) -> int:
        return min((grid.distance(hex, source) for source in sources), default=0)

    # Hard by its own map edge, a Formation has no rear but what lies to either side.
    line = max(depth(lost), depth(position.hq(formation).hex or lost), 2 * ELBOW_ROOM)

    def demerit(hex: Hex) -> tuple[int, ...]:
        fed = supply.would_be_supplied(position, formation, hex) if is_hq else hex in steps
        optimal = is_hq or steps.get(hex) in supply.OPTIMAL
        return depth(hex) > line, not fed, hex in harried, not optimal, grid.distance(hex, start)

    hexes = (hex for hex in zones.ground.tracks_and_roads if hex not in barred and hex != start)
    return sorted(hexes, key=demerit)


async def _shift(play: Play, formation: Formation, piece: Piece, lost: Hex) -> None:
    start, hexes = where(piece), _hiding_places(play, formation, piece, lost)
    stay = [Option("stay", label="Leave it where it is")] * (start != lost)
    if not hexes:
        return
    choice = await pick_hex(
        piece,
        "soft_jump",
        f"A Soft Jump. Where was {play.name(piece)} all along?",
        "BCS 4.7i",
        hexes,
        instead=stay,
        suggestion=next(iter(stay), None),
        routine="Where a Soft Jump leaves an HQ and its Trains",
    )
    if choice.hex:
        piece.hex = choice.hex  # not by `put`, since it gains no Coordination marker
        text = f"{play.name(piece)} turns out to be in {piece.hex}"
        play.log(text, "BCS 4.7i", piece.side, start, piece.hex)
