"""All the displays beside the map, in the order of their tabs."""

from sinaiwar.engine.boards import Board
from sinaiwar.games.valley.display import air_boards, army_boards, key_board, record_boards
from sinaiwar.games.valley.position import Position


def boards(position: Position) -> list[Board]:
    displays = (air_boards.israeli_display, air_boards.arab_display, air_boards.air_display)
    return [
        record_boards.briefing(position),
        *(display(position, front) for front in position.lands for display in displays),
        army_boards.order_of_battle(position),
        army_boards.arrivals(position),
        army_boards.losses(position),
        record_boards.turn_record(position),
        record_boards.victory_board(position),
        key_board.key(),
    ]
