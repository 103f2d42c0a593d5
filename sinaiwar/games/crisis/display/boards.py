"""All the displays beside the map, in the order of their tabs."""

from sinaiwar.engine.boards import Board
from sinaiwar.games.crisis.position import Position


def boards(position: Position) -> list[Board]:
    return []
