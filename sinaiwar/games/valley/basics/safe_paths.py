"""Safe Paths (BCS 1.9), and the Dropped Support that waits on them (BCS 1.5i)."""

from functools import lru_cache

from sinaiwar.games.valley.basics.command import distance_to_hq, radius
from sinaiwar.games.valley.basics.support import support_units, without_support
from sinaiwar.games.valley.basics.zones import Zones, negated, zones_for
from sinaiwar.games.valley.ground import Ground
from sinaiwar.games.valley.position import Play, Position, front_stamp, lasting, where
from sinaiwar.games.valley.state import Formation, Piece
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import downhill, flood, reaches

EXTRA_LENGTH = 5


def _is_safe(zones: Zones, hex: Hex, mode: str, friends: frozenset[Hex]) -> bool:
    if hex in zones.defended:
        return False
    return hex not in zones.zoc or hex in friends or not zones.hurts(hex, mode)


def _safe_hexes(
    position: Position, piece: Piece, mode: str, joining: Formation | None = None
) -> dict[Hex, int]:
    """The length of the Safe Path from each hex that has one to the piece's HQ."""
    formation = joining or position.formation_of(piece)
    hq = position.hq(formation).hex if formation else None
    if formation is None or hq is None:
        return {}
    zones, friends = zones_for(position, piece), negated(position, piece.front, piece.side)
    limit = None if joining else radius(position, formation) + EXTRA_LENGTH
    key = ("safe", hq, mode, limit, friends)
    if key not in zones.memo:
        barred = {h for h in (*zones.defended, *zones.zoc) if not _is_safe(zones, h, mode, friends)}
        zones.memo[key] = flood(
            [] if hq in barred else [hq],
            lambda hex: [to for to in zones.ground.exits(hex, mode) if to not in barred],
            limit,
        )
    steps: dict[Hex, int] = zones.memo[key]
    return steps


def _mode(position: Position, piece: Piece, mode: str | None) -> str:
    """VoT 1.4a: an amphibious unit is always reached by water too."""
    return position.mode(piece) if mode is None or position.has(piece, "amphibious") else mode


def has_safe_path(position: Position, piece: Piece, mode: str | None = None) -> bool:
    """In the Movement Class `mode`, or else in the one that the unit shows."""
    hex = where(piece)
    if piece.formation is None or position.lands[piece.front].on_edge(hex):  # BCS 1.9g
        return True
    if distance_to_hq(position, piece) <= 1:  # BCS 1.9a
        return True
    return _is_open(position, piece, _mode(position, piece, mode))


def _is_open(position: Position, piece: Piece, mode: str) -> bool:
    formation, hex = position.state.formations[piece.formation or ""], where(piece)
    hq, longest = position.hq(formation).hex, radius(position, formation) + EXTRA_LENGTH
    # The hopeless cases, such as over an unbridged canal, need no look at the enemy.
    if hq is None or not terrain_allows(position.ground(piece.front), mode, hq, hex, longest):
        return False
    zones = zones_for(position, piece)
    friends = negated(position, piece.front, piece.side)

    def onward(hex: Hex) -> list[Hex]:
        return [to for to in zones.ground.exits(hex, mode) if _is_safe(zones, to, mode, friends)]

    key = ("open", hq, hex, mode, longest, friends)
    if key not in zones.memo:
        zones.memo[key] = _is_safe(zones, hq, mode, friends) and reaches(
            zones.ground.grid, hq, hex, onward, longest
        )
    return bool(zones.memo[key])


@lru_cache(maxsize=2048)
def terrain_allows(ground: Ground, mode: str, start: Hex, end: Hex, longest: int) -> bool:
    return reaches(ground.grid, start, end, lambda hex: ground.exits(hex, mode), longest)


def joins_hq(position: Position, piece: Piece, formation: Formation) -> bool:
    """Whether a Safe Path of any length leads to the HQ of a Formation that a unit would join."""
    return piece.hex in _safe_hexes(position, piece, position.mode(piece), formation)


def safe_path(position: Position, piece: Piece) -> list[Hex]:
    """A shortest Safe Path, for drawing."""
    mode = position.mode(piece)
    steps, ground = _safe_hexes(position, piece, mode), position.ground(piece.front)
    if piece.hex not in steps:
        return []

    def back(hex: Hex) -> list[Hex]:
        return [near for near in ground.grid.neighbours[hex] if hex in ground.exits(near, mode)]

    return downhill(where(piece), steps, back)


@lasting(front_stamp)
def _support_can_reach(position: Position, front: str, id: str) -> bool:
    return has_safe_path(position, position.state.pieces[id], "tac")


def settle_dropped_support(play: Play) -> None:
    """BCS 1.5i: Support returns along a Tac Safe Path, and stays away for want of one."""
    for piece in without_support(play):
        if (piece.dropped or piece.dropped_for_now) and piece.hex and piece.formation:
            reachable = _support_can_reach(play, piece.front, piece.id)
            if not reachable and not piece.dropped:
                piece.dropped = True
            elif reachable and piece.dropped and support_units(play, piece.formation):
                piece.dropped = False
