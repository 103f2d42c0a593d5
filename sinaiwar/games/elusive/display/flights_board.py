"""A side's flight log (4.2): the whole sheet for its owner, and for anyone else what was seen."""

from collections.abc import Iterator

from msgspec.structs import replace

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import (
    GAP,
    GREY,
    LEFT,
    SIDE_COLOURS,
    TOP,
    WIDTH,
    board,
    columns,
    foot,
    levelled,
    prose_box,
    text_box,
    without_tags,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.games.elusive.asking import ORDERS, order
from sinaiwar.games.elusive.display.faces import flight_counter
from sinaiwar.games.elusive.display.turn_board import now
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES
from sinaiwar.games.elusive.geometry import BAND_NAMES
from sinaiwar.games.elusive.position import SIDE_NAMES, Position, label_of
from sinaiwar.games.elusive.state import Flight, Sheet, Sighting

Line = tuple[str, str]

AIRCRAFT_BOXES = ("[OK]", "[DMG]", "[CRIP]", "[LOST]")
_COUNTER_WIDTH, _LEAST_HEIGHT = 140, 150
_PLACES = {
    "entering": "Entering the map", "jamming": "Jamming from the map’s edge",
    "warning": "Jamming the early warning radars", "home": "Has left the map", "gone": "Lost",
}  # fmt: skip


def flight_log(position: Position, side: str) -> Board:
    flights, name, boxes = position.flights(side), SIDE_NAMES[side], list[Box]()
    flights.sort(key=lambda flight: flight.sheet.dummy if flight.sheet else not flight.identified)
    closed = side in position.state.unseen
    if closed or not flights:
        text = "Only what has been seen is listed. A flight that is not identified may be a dummy."
        text = (
            text if flights else "No flight has been seen." if closed else "It has no flights yet."
        )
        boxes.append(
            text_box(
                "note",
                "Intelligence" if closed else "Flights",
                (LEFT, TOP, WIDTH),
                GREY,
                [text],
                "4.22",
            )
        )
    halves = columns(LEFT, WIDTH, 1, 1)
    for start in range(0, len(flights), len(halves)):
        top, pairs = foot(boxes), zip(halves, flights[start:], strict=False)
        boxes += levelled(
            [b for (left, width), f in pairs for b in _entry(position, f, left, top, width)]
        )
    return board(f"flights/{side}", f"{name} log", f"{name} flight log", now(position), boxes)


def _entry(position: Position, flight: Flight, left: int, top: int, width: int) -> list[Box]:
    sheet, seen, cards = flight.sheet, flight.seen or Sighting(), position.cards.aircraft
    if sheet and sheet.dummy:
        title, note, rows = "Dummy", "4.12", [("Poses as", position.card(flight).family)]
    elif sheet:
        title = " · ".join(filter(None, (sheet.name, position.card(flight).name)))
        note, rows = TASK_NAMES[sheet.task], list(_logged(position, flight, sheet))
    else:
        unknown = "Dummy" if flight.identified else "Not identified"
        title = f"{seen.name} · {cards[seen.type].family}" if seen.type else unknown
        note, rows = "", list(_seen(seen))
    rows.append(("State", _state(position, flight)))
    if sheet and not sheet.dummy:
        rows.append(("Orders", _orders(position, flight)))
    colour = GREY if flight.place in ("home", "gone") else SIDE_COLOURS[flight.side]
    cells = (Cell((replace(without_tags(flight_counter(position, flight)), facing=None),)),)
    rect, inset = (left, top, _COUNTER_WIDTH, _LEAST_HEIGHT), _COUNTER_WIDTH + GAP // 3
    table = Table((), tuple(rows), first_width=125)
    return [
        Box(f"counter/{flight.id}", label_of(flight.id), rect, colour, cells=cells),
        prose_box(
            f"log/{flight.id}", title, (left + inset, top, width - inset), colour, table, note
        ),
    ]


def _logged(position: Position, flight: Flight, sheet: Sheet) -> Iterator[Line]:
    most = position.card(flight).fuel
    yield "Aircraft", " ".join(AIRCRAFT_BOXES[state] for state in sheet.aircraft)
    spirit = "Not rolled yet" if sheet.aggression is None else signed(sheet.aggression)
    yield "Aggression", f"{spirit} ({sheet.quality})"
    left = (
        f"{most - sheet.fuel} of {most} left"
        if sheet.fuel <= most
        else f"{sheet.fuel - most} beyond its {most}"
    )
    yield "Fuel", left + f"; tanks for {count(sheet.tanks or 0, 'turn')}" * bool(sheet.tanks)
    yield "Weapons", ", ".join(sheet.weapons) or "None"
    load = sheets.describe_load(sheet)
    jams = sheet.pods and position.card(flight).jammer is not None
    film = [f"film of {', '.join(sheet.photos)}"] * bool(sheet.photos)
    yield "Ordnance", ", ".join([load[0].upper() + load[1:], *["jammer"] * jams, *film])


def _seen(seen: Sighting) -> Iterator[Line]:
    if seen.type:
        states = (
            [0] * (seen.aircraft - seen.damaged - seen.crippled)
            + [1] * seen.damaged
            + [2] * seen.crippled
        )
        yield "Aircraft", " ".join(AIRCRAFT_BOXES[state] for state in states)
        yield "Load", "Laden" if seen.laden else "Clean"
    if seen.jamming:
        yield "Jamming", seen.jamming.title()


def _state(position: Position, flight: Flight) -> str:
    sheet, field = flight.sheet, position.sky.airfields.get(flight.spot)
    if flight.place == "ground":
        where = f"At {field.name if field else flight.spot}, {flight.readiness}"
    elif flight.place == "waiting":
        where = f"Due on turn {sheet.turn}" if sheet else "Due later"
    elif flight.place == "air":
        height = "landed" if flight.stage == "down" else BAND_NAMES[flight.band]
        where = f"{flight.spot}, {height}, {'detected' if flight.detected else 'undetected'}"
    else:
        where = _PLACES[flight.place]
    flags = {
        "disordered": sheet and sheet.disordered,
        "aborted": sheet and sheet.aborted,
        "in a wheel": flight.wheel,
    }
    return ", ".join([where, *(word for word, holds in flags.items() if holds)])


def _orders(position: Position, flight: Flight) -> str:
    subjects = [
        "commence",
        "jettison",
        "disengage",
        *["wheel"] * position.can(flight, "defensive_wheel"),
    ]
    return ". ".join(
        f"{ORDERS[s].title}: {ORDERS[s].presets[order(position, flight, s)]}" for s in subjects
    )
