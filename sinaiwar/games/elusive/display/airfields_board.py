"""The airfields in use, and the flights on each (9)."""

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    GREY,
    HALF,
    HALVES,
    RED,
    SIDE_COLOURS,
    TOP,
    board,
    foot,
    text_box,
    tray,
    without_tags,
)
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive.display.faces import DAMAGE_NAMES, flight_counter
from sinaiwar.games.elusive.display.turn_board import now
from sinaiwar.games.elusive.flights import airfields
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import SIDE_NAMES, Position
from sinaiwar.games.elusive.state import Flight
from sinaiwar.hexes import Hex


def airfield_display(position: Position) -> Board:
    boxes: list[Box] = []
    for side in SIDES:
        parked, own = [f for f in position.flights(side) if f.place == "ground"], list[Box]()
        for hex in dict.fromkeys((*position.force(side).open, *(f.spot for f in parked))):
            here = [flight for flight in parked if flight.spot == hex]
            own.append(_field(position, side, hex, here, foot(own)))
        corner, text = (HALVES[side], TOP, HALF), "It has no open airfield on the map."
        boxes += own or [text_box(f"none/{side}", SIDE_NAMES[side], corner, GREY, [text])]
    return board("airfields", "Airfields", "Airfields", now(position), boxes)


def _status(flight: Flight) -> str:
    soon = f", {flight.bound_for} in {flight.wait}" * bool(flight.bound_for)
    return flight.readiness.title() + soon


def _field(position: Position, side: str, hex: Hex, flights: list[Flight], top: int) -> Box:
    state, field = position.state, position.sky.airfields[hex]
    launched = f"{state.launched.get(hex, 0)} of {airfields.MOST_AT_A_MINOR_FIELD} takeoffs"
    parts = ["major" if field.major else f"minor, {launched}"]
    parts.append("runway " + "/".join(f"{heading:03}" for heading in field.headings))
    if hex in state.closed:
        parts = [f"closed: {DAMAGE_NAMES[state.closed[hex]].lower()}"]
    elif state.turn and state.field_use.get(hex) == state.turn:
        parts.append("used this turn")
    id, title, corner = f"field/{side}/{hex}", f"{field.name} {hex}", (HALVES[side], top, HALF)
    colour, note = RED if hex in state.closed else SIDE_COLOURS[side], " · ".join(parts)
    if not flights:
        hidden = side in state.unseen and (
            position.uses(Variant.HIDDEN_AIRFIELDS) or not state.turn
        )
        text = "Nothing has been seen here." if hidden else "No flight is here."
        return text_box(id, title, corner, colour, [text], note)
    cells = [
        Cell(
            tuple(
                without_tags(flight_counter(position, f)) for f in flights if _status(f) == status
            ),
            status,
        )
        for status in sorted({_status(flight) for flight in flights})
    ]
    return tray(id, title, corner, colour, cells, note, 72)
