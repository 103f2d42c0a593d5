"""The start of a flight's move: its speed, its markers, and the set steps of landing."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.asking import order_option
from sinaiwar.games.elusive.defences import reaction
from sinaiwar.games.elusive.flights import airfields, sheets
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.movement.steps import Stepper
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.state import Flight, Move, Pose

FASTEST_WITH_BOMBS = 4
THROTTLES = {"c": "Combat", "d": "Dash", "l": "Land at"}
"""The first letter of a speed's word. `l` is combat throttle in order to land."""


def prepare(position: Position, flight: Flight, word: str) -> tuple[Stepper, Pose]:
    """Where a move at this speed would stand once the flight's markers are paid for."""
    speed = int(word[1:])
    speed = ceil(speed / 2) if flight.stage == "rolling" else speed
    stepper = Stepper(position, flight, speed, dash=word[0] == "d", must_land=word[0] == "l")
    pose = stepper.start()
    owed = ceil(speed / 2) * flight.maneuver + flight.avoidance
    return stepper, replace(pose, left=max(speed - owed, 0), locked=pose.locked or flight.maneuver)


def _can_end_well(position: Position, flight: Flight, word: str) -> bool:
    stepper, pose = prepare(position, flight, word)
    return stepper.ends_well(pose)


def speed_words(position: Position, flight: Flight, *, landing: bool = True) -> list[str]:
    """6.21, 6.22, 9.14. The usual one comes first."""
    combat, dash = sheets.speeds(position, flight)
    words = [f"c{speed}" for speed in reversed(combat)] + [f"d{speed}" for speed in dash]
    if log_of(flight).task == "close_escort":
        words = [word for word in words if _can_end_well(position, flight, word)] or words
    cruising = flight.place == "air" and not flight.stage
    if landing and cruising and not position.can(flight, "helicopter"):
        fields = airfields.landing_fields(position, flight)
        gap = min((distance(flight.spot, field) for field in fields), default=99)
        slow = (f"l{speed}" for speed in range(max(gap - 1, 1), combat[-1] + 1))
        words += [word for word in slow if _can_end_well(position, flight, word)]
    return words


def may_be_released(position: Position, flight: Flight) -> bool:
    """8.34."""
    if log_of(flight).task != "close_escort":
        return False
    combat, dash = sheets.speeds(position, flight)
    reach = max([*combat, *dash])
    detected = (enemy for enemy in position.enemies(flight) if enemy.detected)
    return any(distance(enemy.spot, flight.spot) <= reach for enemy in detected)


def height_offers(position: Position, flight: Flight) -> Iterator[Option]:
    """The band that its pointed paths make for, unless its plot settles that (8.53)."""
    if course.Course(position, flight).band(log_of(flight).leg, flight.spot) is None:
        yield order_option(position, flight, "height")


def offers(position: Position, flight: Flight, *, landing: bool = True) -> Iterator[Option]:
    """The speeds for `landing` take a search to find, and can be left out."""
    if flight.place == "ground":
        yield from airfields.takeoffs(position, flight)
    elif flight.stage in ("approach", "final"):
        label = "Land" if flight.stage == "final" else "Fly the approach"
        yield Option("go_on", flight.id, label=label)
    elif flight.stage == "down":
        yield Option("go_on", flight.id, label="Stay down")
        yield Option("lift_off", flight.id, label="Take off")
    else:
        for word in speed_words(position, flight, landing=landing):
            yield Option("speed", flight.id, None, word, f"{THROTTLES[word[0]]} {word[1:]}", "step")
        if may_be_released(position, flight):
            yield Option("release", flight.id, label="Leave the escort")


async def declare(play: Play, flight: Flight, word: str) -> Move:
    sheet = log_of(flight)
    if sheet.task == "close_escort" and not sheet.aborted:
        play.clerk.cite("8.34")
        if not course.charges(play, flight) or not _can_end_well(play, flight, word):
            sheets.become_cap(play, flight, "8.34")
    stepper, pose = prepare(play, flight, word)
    flight.speed, sheet.dash, flight.hard_turn = stepper.speed, word[0] == "d", False
    flight.stage = "climbing" if flight.stage == "rolling" else ""
    move = play.state.move = Move(flight.id, pose, flight.band, must_land=word[0] == "l")
    move.origin = pose.spot
    play.clerk.cite("6.2", "6.22" if sheet.dash else "6.21", *["16.21"] * sheets.is_laden(sheet))
    if flight.speed > FASTEST_WITH_BOMBS and sheets.has_bombs(sheet) and not sheet.ruined:
        sheet.ruined = True
        play.note(flight, "ruins its ordnance by its speed", "16.22")
    return move


async def pay_markers(play: Play, flight: Flight) -> None:
    """6.35, 15.33: each payment gives aimed fire its chance."""
    owed, flight.avoidance = flight.avoidance, 0
    if flight.maneuver:
        play.log(f"{play.name(flight)} pays off its Maneuver marker", "6.35", flight.side)
        flight.maneuver = False
        await reaction.draw_fire(play, flight)
    if owed and flight.place == "air":
        play.log(f"{play.name(flight)} pays for its SAM Avoidance", "15.33", flight.side)
        await reaction.draw_fire(play, flight)


async def lift_off(play: Play, flight: Flight) -> None:
    """25: it takes the helicopter's whole move."""
    flight.stage = ""
    log_of(flight).deeds.append("lifted")
    play.log(f"{play.name(flight)} takes off", "25", flight.side, spots=[flight.spot])
    await reaction.draw_fire(play, flight)


async def go_on(play: Play, flight: Flight) -> None:
    """9.14, 25."""
    if flight.stage == "approach":
        flight.spot, flight.stage = geometry.ahead(flight.spot, flight.heading), "final"
        flight.speed = 1
        text = f"{play.name(flight)} is over the runway"
        play.log(text, "9.14", flight.side, spots=[flight.spot])
        await reaction.draw_fire(play, flight, [flight.band], entered=True)
    elif flight.stage == "final":
        airfields.touch_down(play, flight)
    else:
        log_of(flight).deeds.append("sat")
