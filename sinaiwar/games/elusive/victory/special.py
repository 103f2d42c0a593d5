"""The scenario rules that score for something a flight does."""

from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.data.scenario import Special
from sinaiwar.games.elusive.flights import counters
from sinaiwar.games.elusive.geometry import LOW, distance, hexes_of
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Play, log_of
from sinaiwar.games.elusive.state import Flight

SUPERSONIC = 5
IN_THE_FIGHT = 5


def _note_errand(play: Play, flight: Flight, errand: Special) -> None:
    sheet, hexes = log_of(flight), hexes_of(flight.spot)
    home = all(play.sky.bank(hex) == "west" for hex in hexes)
    if errand.hex in hexes and "out" not in sheet.deeds:
        sheet.deeds.append("out")
    elif home and "out" in sheet.deeds and "back" not in sheet.deeds and not sheet.aborted:
        sheet.deeds.append("back")
        play.note(flight, "has completed its errand", "28.1")


def _note_low_pass(play: Play, flight: Flight, rule: Special) -> None:
    raid = play.raid_of(flight)
    over = raid and not set(hexes_of(flight.spot)).isdisjoint(course.target_hexes(play, raid))
    if over and flight.band <= LOW and flight.speed >= SUPERSONIC and not play.state.first_blood:
        play.state.first_blood = True
        play.log(f"{play.name(flight)} booms the target", "28.1", flight.side, spots=[flight.spot])
        play.score(flight.side, rule.value, "The supersonic pass", "28.1")


def note_flight(play: Play, flight: Flight) -> None:
    """After each step of its move."""
    real = not log_of(flight).dummy
    if real and (rule := play.special("errand", flight.side)):
        _note_errand(play, flight, rule)
    if real and (rule := play.special("low_pass", flight.side)):
        _note_low_pass(play, flight, rule)
    for enemy in play.enemies(flight) if play.special("shirkers") else ():
        if distance(enemy.spot, flight.spot) <= IN_THE_FIGHT:
            for sheet in (log_of(flight), log_of(enemy)):
                sheet.deeds += ["closed"] * ("closed" not in sheet.deeds)


def deliver(play: Play, flight: Flight) -> None:
    rule, raid = play.special("deliveries", flight.side), play.raid_of(flight)
    if not (rule and raid and flight.place == "air") or log_of(flight).dummy:
        return
    if any(distance(flight.spot, hex) <= 1 for hex in course.target_hexes(play, raid)):
        play.log(
            f"{play.name(flight)} has put down its troops", "25", flight.side, spots=[flight.spot]
        )
        play.score(flight.side, rule.value, f"{play.name(flight)} delivered", "28.1")
        counters.take_off_map(play, flight)
        flight.place = "home"


def score_deeds(play: Play) -> None:
    """At the end of the raid, since they would show which flights are real."""
    for flight in counters.real(play):
        name, deeds = play.name(flight), log_of(flight).deeds
        if (rule := play.special("errand", flight.side)) and "back" in deeds:
            play.score(flight.side, rule.value, f"{name} flew its errand", "28.1")
        if (rule := play.special("shirkers", flight.side)) and "closed" not in deeds:
            play.score(other(flight.side), rule.value, f"{name} never closed", "28.1")
