"""All the displays beside the map, in the order of their tabs."""

from sinaiwar.engine.boards import Board
from sinaiwar.games.valley.display import (
    air_boards,
    army_boards,
    key_board,
    record_boards,
    simple_air,
)
from sinaiwar.games.valley.display.formation_board import formation_board
from sinaiwar.games.valley.display.victory_board import victory_board
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import ARAB, ISRAELI


def boards(position: Position) -> list[Board]:
    return [
        record_boards.briefing(position),
        *(formation_board(position, front) for front in position.lands),
        *(display for front in position.lands for display in _displays(position, front)),
        army_boards.order_of_battle(position),
        army_boards.arrivals(position),
        army_boards.losses(position),
        record_boards.turn_record(position),
        victory_board(position),
        key_board.key(position),
    ]


def _displays(position: Position, front: str) -> list[Board]:
    if position.uses(Variant.SIMPLE_AIR):
        return [simple_air.display(position, front, side) for side in (ISRAELI, ARAB)]
    displays = (air_boards.israeli_display, air_boards.arab_display, air_boards.air_display)
    return [display(position, front) for display in displays]
