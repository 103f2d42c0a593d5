"""Forming and leaving Defensive Wheels, as a Movement Phase begins (7.1)."""

from sinaiwar.games.elusive.asking import order, orders_of, react
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import HEADINGS, hexes_of
from sinaiwar.games.elusive.movement import pilot
from sinaiwar.games.elusive.movement.steps import fits_in_wheel, may_circle
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.state import Flight
from sinaiwar.hexes import Hex


def _circling(position: Position, flight: Flight, hex: Hex) -> list[Flight]:
    """The other flights that are in a wheel there, at its altitude."""
    friends = (f for f in position.aloft(flight.side) if f.wheel and f is not flight)
    return [friend for friend in friends if (friend.spot, friend.band) == (hex, flight.band)]


def _is_enough(flight: Flight, mates: list[Flight]) -> bool:
    return bool(mates) or log_of(flight).dummy or sheets.flying(log_of(flight)) > 1


def _hexes_to_circle_in(position: Position, flight: Flight) -> list[Hex]:
    """7.11. A wheel has no heading, so it cannot stay on a hexside."""
    wheels = {hex: _circling(position, flight, hex) for hex in hexes_of(flight.spot)}
    return [
        hex
        for hex, mates in wheels.items()
        if may_circle(position, flight)
        and _is_enough(flight, mates)
        and fits_in_wheel(flight, mates)
    ]


async def _form(play: Play, flight: Flight, hexes: list[Hex]) -> None:
    if len(hexes) > 1:
        prompt = f"In which hex does {play.name(flight)} circle?"
        answers = {f"in{hex}": f"In {hex}" for hex in hexes}
        answer = await react(
            play, flight, "hexside", prompt, "7.11", answers, f"in{hexes[0]}", spots=hexes,
            moving=True,
        )  # fmt: skip
        hexes = [answer.removeprefix("in")]
    flight.spot, flight.wheel, flight.run, flight.maneuver = hexes[0], True, None, False
    flight.speed = sheets.speeds(play, flight)[0][-1]
    play.log(f"{play.name(flight)} forms a Defensive Wheel", "7.11", flight.side, spots=hexes)


async def _leave(play: Play, flight: Flight) -> None:
    """7.13."""
    answers = {f"to{heading}": f"Heading {heading:03}" for heading in HEADINGS}
    prompt = f"Which way does {play.name(flight)} leave the wheel?"
    usual = f"to{pilot.heading_out(play, flight)}"
    way = await react(play, flight, "wheel_exit", prompt, "7.13", answers, usual, moving=True)
    flight.wheel, flight.turned, flight.heading = False, False, int(way.removeprefix("to"))
    play.log(f"{play.name(flight)} leaves its wheel", "7.13", flight.side, spots=[flight.spot])


async def review(play: Play, side: str) -> None:
    for flight in play.aloft(side):
        hexes = _hexes_to_circle_in(play, flight)
        if not (flight.wheel or hexes):
            continue
        # That a flight is able to circle is a secret until it does.
        answer = await react(
            play, flight, "wheel", f"Does {play.name(flight)} fly a Defensive Wheel?", "7.11",
            {"yes": "Circle", "no": "Fly on"}, order(play, flight, "wheel"), spots=[flight.spot],
            public=flight.wheel,
        )  # fmt: skip
        orders_of(flight)["wheel"] = answer
        if answer == "yes" and not flight.wheel:
            await _form(play, flight, hexes)
        elif answer == "no" and flight.wheel:
            await _leave(play, flight)
    for flight in play.aloft(side):
        if flight.wheel and not _is_enough(flight, _circling(play, flight, flight.spot)):
            await _leave(play, flight)
