"""All the displays beside the map, in the order of their tabs."""

from sinaiwar.engine.boards import Board
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive.display.aircraft_board import data_cards
from sinaiwar.games.elusive.display.airfields_board import airfield_display
from sinaiwar.games.elusive.display.briefing_board import briefing
from sinaiwar.games.elusive.display.defences_board import defences
from sinaiwar.games.elusive.display.flights_board import flight_log
from sinaiwar.games.elusive.display.key_board import key
from sinaiwar.games.elusive.display.turn_board import turn_record
from sinaiwar.games.elusive.display.victory_board import victory
from sinaiwar.games.elusive.position import Position


def boards(position: Position) -> list[Board]:
    return [
        briefing(position),
        *(flight_log(position, side) for side in SIDES),
        *(
            make(position)
            for make in (data_cards, defences, airfield_display, turn_record, victory, key)
        ),
    ]
