"""All the displays beside the map, in the order of their tabs."""

from sinaiwar.engine.boards import Board
from sinaiwar.games.crisis.display.air_board import air_display
from sinaiwar.games.crisis.display.army_board import order_of_battle
from sinaiwar.games.crisis.display.briefing_board import briefing
from sinaiwar.games.crisis.display.ghq_board import ghq_display
from sinaiwar.games.crisis.display.key_board import key
from sinaiwar.games.crisis.display.records_board import records
from sinaiwar.games.crisis.display.turn_board import turn_track
from sinaiwar.games.crisis.display.victory_board import victory
from sinaiwar.games.crisis.position import Position


def boards(position: Position) -> list[Board]:
    makers = [
        briefing,
        *[air_display] * position.plays("air"),
        *[ghq_display] * position.plays("reinforcements"),
        turn_track,
        records,
        order_of_battle,
        victory,
        key,
    ]
    return [make(position) for make in makers]
