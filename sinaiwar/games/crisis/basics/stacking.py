"""The stacking limits (6.1), and which counter lies on top (1.2)."""

from collections.abc import Iterable, Sequence

from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.crisis.data.roster import MOST_BRIGADES, MOST_UNITS
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece
from sinaiwar.hexes import Hex

FULL = {
    ISRAELI: Refusal("No more than six units may stop in a hex", "6.1"),
    ARAB: Refusal("No more than four units, and two brigades, may stop in a hex", "6.1"),
}
STAFF = ("hq", "commander")


def is_passenger(position: Position, piece: Piece) -> bool:
    return bool(piece.carrier) and position.arm(piece) != "bridging"


def overstacked(position: Position, pieces: Iterable[Piece], side: str) -> bool:
    units = brigades = 0
    for piece in pieces:
        kind = position.kind(piece)
        units += kind.arm not in STAFF and not is_passenger(position, piece)  # 6.3
        brigades += kind.size == "brigade"
    return units > MOST_UNITS[side] or (side == ARAB and brigades > MOST_BRIGADES)


def fits(position: Position, pieces: Sequence[Piece], hex: Hex) -> bool:
    """`pieces` includes any passengers. HQs and Commanders fit anywhere."""
    side, there = pieces[0].side, position.stacks[pieces[0].side].get(hex, [])
    if len(there) + len(pieces) <= MOST_BRIGADES:
        return True
    coming = {piece.id for piece in pieces}
    there = [piece for piece in there if piece.id not in coming]
    return not overstacked(position, (*there, *pieces), side) or all(
        position.arm(piece) in STAFF for piece in pieces
    )


def weight_on_top(position: Position, piece: Piece) -> int:
    """A loaded transport has its passengers' Combat Factor, and lies over them (6.3.1)."""
    riders = position.load(piece) if position.arm(piece) == "transport" else []
    return sum(map(position.combat, riders)) if riders else position.combat(piece)


def lies_beneath(position: Position, piece: Piece, pieces: Sequence[Piece]) -> bool:
    """6.3.1: an empty transport goes under the Leg units that it is not carrying."""
    return (
        position.arm(piece) == "transport"
        and not position.load(piece)
        and any(position.kind(each).move == "leg" and not each.carrier for each in pieces)
    )


def top_unit(position: Position, pieces: Sequence[Piece]) -> Piece:
    """The strongest. Among equals, the owner's choice, and otherwise not an HQ."""

    def rank(piece: Piece) -> tuple[int, bool, bool, bool, bool]:
        arm, free = position.arm(piece), not lies_beneath(position, piece, pieces)
        return weight_on_top(position, piece), free, arm != "commander", arm != "hq", piece.on_top

    if len(pieces) == 1:
        return pieces[0]
    heads = [piece for piece in pieces if not is_passenger(position, piece)]
    return max(heads or pieces, key=rank)


def in_sight(position: Position, pieces: Sequence[Piece]) -> list[Piece]:
    """What the enemy may see of a stack, from the top down."""
    top = top_unit(position, pieces)
    rest = [piece for piece in pieces if piece is not top]
    staff = [piece for piece in rest if piece.on_top and position.arm(piece) in STAFF]
    shown = [piece for piece in rest if (piece.shown or piece.works) and piece not in staff]
    return [*staff, top, *shown]
