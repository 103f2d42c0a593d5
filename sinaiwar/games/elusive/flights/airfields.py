"""Airfields: readiness, takeoff and landing (9)."""

from collections.abc import Iterator

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.data.scenario import WAVES
from sinaiwar.games.elusive.flights import counters, sheets
from sinaiwar.games.elusive.geometry import DECK, Spot
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.sensing.sight import in_sight
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Flight, Readiness, Sheet
from sinaiwar.hexes import Hex

READYING = {ISRAELI: 10, ARAB: 20}
REVETTING = 5
MOST_AT_A_MINOR_FIELD = 2
HIT_ON_THE_GROUND = "hit on the ground"
READINESS_WORDS: dict[Readiness, str] = {
    "ready": "Make ready", "unready": "Stand down", "revetted": "Into revetments",
}  # fmt: skip


def open_fields(position: Position, side: str) -> list[Hex]:
    """9.11."""
    return [hex for hex in position.force(side).open if hex not in position.state.closed]


def suits(position: Position, flight: Flight, hex: Hex) -> bool:
    return position.sky.airfields[hex].major or not position.can(flight, "major_fields")


def is_held_back(position: Position, flight: Flight) -> bool:
    """By a scenario's rule."""
    state, side = position.state, flight.side
    if position.special("asleep", side) and not state.first_blood:
        return True
    if position.special("scramble", side):
        crossed = any(position.territory(f.spot) == side for f in position.enemies(flight))
        return not (state.commands[side].alerted or crossed)
    waits = position.special("scramble_on_real", side)
    return bool(waits) and not (state.commands[side].alerted or state.first_blood)


def is_grounded(sheet: Sheet) -> bool:
    """9.12. The rest of a flight that lost an aircraft in the air may fly again."""
    return HIT_ON_THE_GROUND in sheet.deeds or sheets.sound(sheet) < sheets.flying(sheet)


def _is_ahead_of_its_wave(position: Position, flight: Flight) -> bool:
    sheet = log_of(flight)
    earlier = WAVES[: WAVES.index(sheet.wave)] if position.raid_of(flight) else ()
    return any(
        (mate := log_of(other_flight)).raid == sheet.raid
        and mate.wave in earlier
        and (other_flight.place, other_flight.readiness) == ("ground", "ready")
        and not is_grounded(mate)
        and "landed" not in mate.deeds
        and other_flight.spot not in position.state.closed
        for other_flight in counters.real(position, flight.side)
    )


def refuse_takeoff(position: Position, flight: Flight) -> Refusal | None:
    state, sheet, hex = position.state, log_of(flight), flight.spot
    if flight.readiness != "ready":
        return Refusal("It is not ready", "9.12")
    if is_grounded(sheet):
        return Refusal("It has damaged aircraft, or has been hit on the ground", "9.12")
    if hex not in open_fields(position, flight.side):
        return Refusal("The airfield is closed", "9.11")
    if state.field_use.get(hex) == state.turn:
        return Refusal("The runway has been used this turn", "9.11")
    minor = not position.sky.airfields[hex].major
    if minor and state.launched.get(hex, 0) >= MOST_AT_A_MINOR_FIELD:
        return Refusal("A minor airfield launches only two flights", "9.1")
    if state.turn < sheet.turn:
        return Refusal(f"It may not take off before turn {sheet.turn}", "28.32")
    if _is_ahead_of_its_wave(position, flight):
        return Refusal("An earlier part of its raid has yet to take off", "28.32")
    if is_held_back(position, flight):
        return Refusal("The scenario keeps it on the ground for now", "28.1")
    return None


def is_overdue(position: Position, flight: Flight) -> bool:
    """28.32: it could take off, and its mission's turn has come with none of it in the air."""
    sheet, group = log_of(flight), position.group_of(flight)
    plotted = position.raid_of(flight) and group and group.start == "enter" and not sheet.dummy
    if not plotted or refuse_takeoff(position, flight):
        return False
    return not any(
        mate.place not in ("ground", "waiting") or "landed" in its.deeds
        for mate in counters.real(position, flight.side)
        if ((its := log_of(mate)).raid, its.mission) == (sheet.raid, sheet.mission)
        if HIT_ON_THE_GROUND not in its.deeds
    )


def takeoffs(position: Position, flight: Flight) -> Iterator[Option]:
    if not refuse_takeoff(position, flight):
        for heading in position.sky.airfields[flight.spot].headings:
            yield Option(
                "take_off", flight.id, word=str(heading), label=f"Take off on {heading:03}"
            )


def take_off(play: Play, flight: Flight, heading: int) -> None:
    state, hex = play.state, flight.spot
    flight.place, flight.stage, flight.heading, flight.band = "air", "rolling", heading, DECK
    flight.detected, flight.turned, flight.bound_for, flight.speed = False, False, None, 0
    sheet = log_of(flight)
    sheet.deeds = [deed for deed in sheet.deeds if deed not in ("landed", "recovered")]
    state.field_use[hex], state.launched[hex] = state.turn, state.launched.get(hex, 0) + 1
    text = f"{play.name(flight)} takes off from {play.sky.airfields[hex].name}"
    play.log(text, "9.13", flight.side, spots=[hex])
    play.clerk.cite("9.1", "9.11")


def landing_fields(position: Position, flight: Flight) -> list[Hex]:
    """9.1, 8.12: a minor field that is not open takes one flight, and only in an emergency."""
    state, sheet, held = position.state, log_of(flight), position.held_by(flight.side)
    opened, fields = open_fields(position, flight.side), []
    landing = [_runway_of(f) for f in position.aloft(flight.side) if f.stage and f is not flight]
    hurt = sheets.sound(sheet) < sheets.flying(sheet)
    emergency = hurt or (not sheet.dummy and sheet.fuel >= position.card(flight).fuel)
    today = position.date
    for hex, field in position.sky.airfields.items():
        if not (emergency or hex in opened) or hex not in held or hex in state.closed:
            continue
        if field.opens and field.opens > today:
            continue
        landed = state.recovered.get(hex, 0) + landing.count(hex)
        if hex in opened:
            room = field.major or landed < MOST_AT_A_MINOR_FIELD
            fields += [hex] * (room and (emergency or suits(position, flight, hex)))
        elif emergency and not field.major and not landed:
            fields.append(hex)
    if flight.side == ARAB and position.raid_of(flight) and sheet.base in fields and not hurt:
        strips = [hex for hex in fields if emergency and not position.sky.airfields[hex].major]
        return list(dict.fromkeys((sheet.base, *strips)))
    return fields


def _runway_of(flight: Flight) -> Hex:
    """The airfield at which it has begun to land, if any."""
    if flight.stage == "approach":
        return geometry.ahead(flight.spot, flight.heading)
    return flight.spot if flight.stage == "final" else ""


def lined_up(position: Position, fields: list[Hex], spot: Spot, heading: int, band: int) -> Hex:
    """9.14: the airfield on which it could begin to land, if any."""
    hex = geometry.ahead(spot, heading)
    ready = band == DECK and hex in fields and heading in position.sky.airfields[hex].headings
    return hex if ready else ""


def touch_down(play: Play, flight: Flight) -> None:
    state, sheet, hex = play.state, log_of(flight), flight.spot
    if hex in state.closed:
        flight.stage = ""
        play.log(f"{play.name(flight)} finds the runway closed", "9.11", flight.side, spots=[hex])
        return
    if state.field_use.get(hex) == state.turn:
        play.log(f"{play.name(flight)} waits for the runway", "9.11", flight.side, spots=[hex])
        return
    counters.take_off_map(play, flight)
    flight.place, flight.readiness, flight.speed = "ground", "unready", 0
    state.field_use[hex], state.recovered[hex] = state.turn, state.recovered.get(hex, 0) + 1
    sheet.deeds += ["landed", "arriving"]
    text = f"{play.name(flight)} lands at {play.sky.airfields[hex].name}"
    play.log(text, "9.14", flight.side, spots=[hex])


def readiness_offers(position: Position, flight: Flight) -> Iterator[Option]:
    """9.12."""
    changes: dict[Readiness, tuple[Readiness, ...]] = {
        "ready": ("unready",), "unready": ("ready", "revetted"), "revetted": ("ready",),
    }  # fmt: skip
    if counters.is_being_set_up(flight):
        changes[flight.readiness] = tuple(to for to in changes if to != flight.readiness)
    for to in changes[flight.readiness] if flight.place == "ground" else ():
        barred = to == "ready" and position.special("never_readied", flight.side)
        if to != flight.bound_for and not barred:
            yield Option("ready", flight.id, word=to, label=READINESS_WORDS[to])


def change_readiness(play: Play, flight: Flight, word: str) -> None:
    to = next(each for each in READINESS_WORDS if each == word)
    if to == "unready" or counters.is_being_set_up(flight):
        flight.readiness, flight.bound_for = to, None
    else:
        flight.bound_for, flight.wait = to, READYING[flight.side] if to == "ready" else REVETTING
    play.note(flight, f"is to be {to}", "9.12")


def work_on_flights(play: Play) -> None:
    """As an Admin Phase begins, so that the one in which work starts is not counted."""
    for flight in play.flights():
        if flight.place == "ground" and flight.bound_for:
            flight.wait -= 1
            if flight.wait <= 0:
                flight.readiness, flight.bound_for = flight.bound_for, None
                play.note(flight, f"is {flight.readiness}", "9.12")


def is_overflown(position: Position, flight: Flight) -> bool:
    """9.12: an enemy within a hex sees what is on the ground."""
    return any(
        geometry.distance(enemy.spot, flight.spot) <= 1
        and in_sight(position, enemy.spot, enemy.band, flight.spot)
        for enemy in position.aloft(other(flight.side))
    )
