"""The scenario rules that score for something a flight does."""

from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.flights import counters
from sinaiwar.games.elusive.geometry import LOW, distance, hexes_of
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Play, log_of
from sinaiwar.games.elusive.state import Flight

SUPERSONIC = 5
IN_THE_FIGHT = 5


def note_flight(play: Play, flight: Flight) -> None:
    """After each step of its move."""
    sheet, side, hexes = log_of(flight), flight.side, hexes_of(flight.spot)
    if sheet.dummy:
        return
    if errand := play.special("errand", side):
        home = all(play.sky.bank(hex) == "west" for hex in hexes)
        if errand.hex in hexes and "out" not in sheet.deeds:
            sheet.deeds.append("out")
        elif home and "out" in sheet.deeds and "back" not in sheet.deeds and not sheet.aborted:
            sheet.deeds.append("back")
            play.note(flight, "has completed its errand", "28.1")
            play.score(
                side, errand.value, f"{play.name(flight)} flew its errand", "28.1", secret=True
            )
    rule, raid = play.special("low_pass", side), play.raid_of(flight)
    if rule and raid and not play.state.first_blood:
        over = not set(hexes).isdisjoint(course.target_hexes(play, raid))
        if over and flight.band <= LOW and flight.speed >= SUPERSONIC:
            play.state.first_blood = True
            play.log(f"{play.name(flight)} booms the target", "28.1", side, spots=[flight.spot])
            play.score(side, rule.value, "The supersonic pass", "28.1")
    for enemy in play.enemies(flight):
        if distance(enemy.spot, flight.spot) <= IN_THE_FIGHT:
            for each in (flight, enemy):
                if play.special("shirkers", each.side) and "closed" not in log_of(each).deeds:
                    log_of(each).deeds.append("closed")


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


def score_shirkers(play: Play) -> None:
    for flight in counters.real(play):
        rule = play.special("shirkers", flight.side)
        if rule and "closed" not in log_of(flight).deeds:
            play.score(other(flight.side), rule.value, f"{play.name(flight)} never closed", "28.1")
