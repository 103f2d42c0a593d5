"""The Bar-Lev strongpoints (16.1)."""

from collections.abc import Iterator

from sinaiwar.engine.decisions import Option
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex


def is_strongpoint(position: Position, hex: Hex | None) -> bool:
    return hex in position.land.sites("strongpoint") and position.plays("strongpoints")


def _could_fit(position: Position, hex: Hex | None, side: str) -> list[Piece]:
    if not is_strongpoint(position, hex):
        return []
    stack = position.at(hex, side)
    garrisons = [piece for piece in stack if position.arm(piece) == "garrison"]
    return garrisons or [
        p for p in stack if position.arm(p) == "infantry" and p.steps == 1 and not p.carrier
    ]


def occupant(position: Position, hex: Hex | None, side: str) -> Piece | None:
    """The garrison; or else the owner's choice, which by default is the strongest step."""
    able = _could_fit(position, hex, side)
    return max(able, key=lambda piece: (piece.inside, position.combat(piece)), default=None)


def is_inside(position: Position, piece: Piece) -> bool:
    return occupant(position, piece.hex, piece.side) is piece


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if piece in _could_fit(position, piece.hex, piece.side) and not is_inside(position, piece):
        yield Option("occupy", piece.id, label="Into the strongpoint")


async def occupy(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    for other in play.at(piece.hex, piece.side):
        other.inside = other is piece
    text = f"{play.name(piece)} occupies the strongpoint"
    play.log(text, "16.1", piece.side, hexes=[piece.hex], secret=True)
