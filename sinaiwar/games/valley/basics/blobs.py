"""Blobs, Buddies and Mixed Formations (BCS 1.3c, 3.2d, VoT 1.2b)."""

from functools import lru_cache

from sinaiwar.games.valley.basics.command import in_command
from sinaiwar.games.valley.position import (
    Play,
    Position,
    formation_stamp,
    lasting,
    setting_stamp,
    where,
)
from sinaiwar.games.valley.state import ISRAELI, Formation, Piece
from sinaiwar.hexes import Hex
from sinaiwar.hexes.hull import Hull

_MOUNTED = ("armor", "mech")
_hull = lru_cache(maxsize=128)(Hull)


def buddies(position: Position, a: Formation, b: Formation) -> bool:
    one, two = position.printed(a), position.printed(b)
    if a.side == ISRAELI:
        return True
    if not one.nation == two.nation == "egypt":
        return False
    return "amphibious" in (one.type, two.type) or (one.type in _MOUNTED) != (two.type in _MOUNTED)


def rivals(position: Position, formation: Formation) -> list[Formation]:
    """The friendly Formations that it can get in the way of."""
    friends = position.in_play(formation.front, formation.side)
    strangers = _not_buddies(position, formation.id)
    return [friend for friend in friends if friend.id in strangers]


@lasting(setting_stamp)
def _not_buddies(position: Position, id: str) -> set[str]:
    formations = position.state.formations
    others = (f for f in formations.values() if f.id != id and f.side == formations[id].side)
    return {other.id for other in others if not buddies(position, formations[id], other)}


def _counts(position: Position, piece: Piece, hex: Hex | None = None) -> bool:
    role = position.role(piece)
    return role == "hq" or (role == "combat" and in_command(position, piece, hex))


@lasting(formation_stamp)
def _outline(position: Position, formation: str) -> list[Hex]:
    members = position.members(position.state.formations[formation])
    return [where(piece) for piece in members if piece.hex and _counts(position, piece)]


@lasting(formation_stamp)
def blob(position: Position, formation: str) -> Hull:
    front = position.state.formations[formation].front
    return _hull(position.grid(front), tuple(_outline(position, formation)))


def mixed_with(position: Position, formation: Formation) -> list[Formation]:
    def intrudes(a: Formation, b: Formation) -> bool:
        return any(hex in blob(position, b.id) for hex in _outline(position, a.id))

    return [
        f for f in rivals(position, formation) if intrudes(f, formation) or intrudes(formation, f)
    ]


def blobs_entered(position: Position, piece: Piece, hex: Hex) -> list[Formation]:
    """The Formations that the piece would disturb by entering `hex`."""
    formation = position.formation_of(piece)
    if formation is None or not _counts(position, piece, hex):
        return []
    return [f for f in rivals(position, formation) if hex in blob(position, f.id)]


def mark_coordination(play: Play, formation: Formation, others: list[Formation]) -> None:
    """BCS 3.2d iii: each Formation involved gets a marker."""
    unmarked = [f for f in (formation, *others) if others and not f.coordination]
    if unmarked:
        for each in unmarked:
            each.coordination = True
        text = f"{play.title(formation)} mixes with {' and '.join(map(play.title, others))}"
        detail = f"Coordination marker for {' and '.join(map(play.title, unmarked))}"
        play.log(text, "BCS 3.2d", formation.side, play.hq(formation).hex, detail=detail)
