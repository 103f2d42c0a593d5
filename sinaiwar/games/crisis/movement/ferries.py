"""Who can cross the Canal alone, and who can ferry whom (14.1.1, 14.1.2)."""

from sinaiwar.games.crisis.canal import building
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Piece

MOST_STEPS = 3


def crosses_alone(position: Position, piece: Piece) -> bool:
    return position.arm(piece) == "engineer" or position.has(piece, "commando")


def carriers(position: Position, piece: Piece, *, advancing: bool = False) -> list[str]:
    """The arms that could ferry it."""
    if position.load(piece):  # a tank company with a bridge in tow
        return []
    kind = position.kind(piece)
    on_foot = kind.arm == "infantry" and kind.move == "leg" and piece.steps <= MOST_STEPS
    if on_foot or kind.arm == "antitank" or kind.level == "brigade":
        return ["engineer", "ferry"]
    return ["ferry"] * (kind.arm == "tank" and kind.size == "company" and not advancing)


def ferrymen(position: Position, piece: Piece, *, advancing: bool = False) -> list[Piece]:
    """Last come those who could start a bridge, and then those at work on one (15.2.1)."""
    arms, turn = carriers(position, piece, advancing=advancing), position.state.turn
    stack = position.at(piece.hex, piece.side)
    able = [
        each
        for each in stack
        if position.arm(each) in arms
        and not each.carrier
        and turn not in (each.ferried_on, each.worked_on)
    ]
    idle = building.idle_engineers(position, where(piece), piece.side) if able else []
    return sorted(able, key=lambda each: (building.is_building(position, each), each in idle))


def billing(position: Position, ferryman: Piece) -> str:
    """Its name, and what ferrying would cost."""
    name = position.name(ferryman)
    if building.is_building(position, ferryman):
        return f"{name} (stops its bridge)"
    costly = building.costs_a_start(position, where(ferryman), ferryman.side, [ferryman.id])
    return name + " (forfeits a bridge start)" * costly


def use(play: Play, ferryman: Piece, passenger: Piece) -> None:
    ferryman.ferried_on = play.state.turn
    play.clerk.cite("14.1.1", *["14.1.2"] * play.is_brigade(passenger))
