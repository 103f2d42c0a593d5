"""Who can cross the Canal alone, and who can ferry whom (14.1.1, 14.1.2)."""

from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Piece

MOST_STEPS = 3


def crosses_alone(position: Position, piece: Piece) -> bool:
    return position.arm(piece) == "engineer" or position.has(piece, "commando")


def ferrymen(position: Position, piece: Piece, *, advancing: bool = False) -> list[Piece]:
    """Those not at work on a bridge come first, since ferrying would undo it."""
    if position.load(piece):  # a tank company with a bridge in tow
        return []
    kind, turn = position.kind(piece), position.state.turn
    on_foot = kind.arm == "infantry" and kind.move == "leg" and piece.steps <= MOST_STEPS
    if on_foot or kind.arm == "antitank" or kind.level == "brigade":
        arms = ["engineer", "ferry"]
    else:
        arms = ["ferry"] * (kind.arm == "tank" and kind.size == "company" and not advancing)
    stack = position.at(piece.hex, piece.side)
    building = {each.works.engineer for each in stack if each.works}
    able = [
        each
        for each in stack
        if position.arm(each) in arms
        and not each.carrier
        and turn not in (each.ferried_on, each.worked_on)
    ]
    return sorted(able, key=lambda each: each.id in building)


def use(play: Play, ferryman: Piece, passenger: Piece) -> None:
    ferryman.ferried_on = play.state.turn
    play.clerk.cite("14.1.1", *["14.1.2"] * play.is_brigade(passenger))
