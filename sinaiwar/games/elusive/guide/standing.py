"""Why a flight or a ground unit is as it is."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.explainer import Reason
from sinaiwar.games.elusive.defences import missiles, radars
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import BAND_NAMES
from sinaiwar.games.elusive.movement.steps import turn_limits
from sinaiwar.games.elusive.position import ARMY, Position
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, DESTROYED, Flight, Sheet, Site

_PLACES = {
    "waiting": Reason("Yet to enter", "It comes on at the turn in its plan", "28.32"),
    "entering": Reason("Entering", "It comes onto the map in this turn", "6.36"),
    "jamming": Reason("Off the map", "It jams from there", "19.33"),
    "warning": Reason("Off the map", "It jams the early warning radars", "19.43"),
    "home": Reason("It has left the map", "It is out of this raid", "6.36"),
    "gone": Reason("Lost", "It has no aircraft left", "12.23", "bad"),
}
_STAGES = {
    "rolling": Reason("Taking off", "It starts no fight until it has left the runway", "9.13"),
    "climbing": Reason("Climbing out", "It has half its speed in this turn", "9.13"),
    "approach": Reason("On the approach", "It can only go on to the runway", "9.14"),
    "final": Reason("Landing", "It can only go on to the runway", "9.14"),
    "down": Reason("Landed", "Taking off again takes its whole move", "25"),
}
_HIDING = {"aaa": "14.2", "fire_can": "14.42", "gun_dish": "14.51", "ewr": "28.51"}
_SHOWN = {
    "hidden": Reason("Hidden", "The enemy does not know of it, and cannot attack it", "15.11"),
    "warning": Reason("Not located", "Only Shrikes can attack it", "15.11"),
    "located": Reason("Located", "Any flight whose task allows it can attack it", "15.11"),
}


def of_flight(position: Position, flight: Flight) -> Iterator[Reason]:
    yield from filter(None, (_PLACES.get(flight.place), _STAGES.get(flight.stage)))
    if flight.place == "ground":
        text = "Only a ready flight can take off"
        text += f"; it is {flight.bound_for} in {count(flight.wait, 'turn')}" * bool(
            flight.bound_for
        )
        yield Reason(f"On the ground, {flight.readiness}", text, "9.12")
    if flight.place == "air":
        yield from _aloft(position, flight)
    if flight.sheet and flight.place not in ("home", "gone"):
        yield from _from_the_sheet(position, flight, flight.sheet)
    elif flight.seen:
        yield from _hurt(flight.seen.damaged, flight.seen.crippled)


def _aloft(position: Position, flight: Flight) -> Iterator[Reason]:
    state = position.state
    if state.move and state.move.flight == flight.id:
        yield Reason(
            f"{state.move.pose.left} of {flight.speed} MP left", "It must fly them", "6.31"
        )
    elif state.mover and flight.moved:
        yield Reason("Spent", "A flight moves once in a turn", "5.2", "mixed")
    if flight.detected:
        text = f"Flights can attack it, until a Track roll loses the {flight.suit}s (10.3)"
        yield Reason("Detected", text, "10.1", "mixed")
    else:
        yield Reason("Undetected", "No flight can attack it until it is detected", "10.1")
    if not flight.identified:
        text = "By day its type shows in a dogfight, or to flak or a nearby SAM that fires on it"
        yield Reason("Not identified", text, "10.4")
    for site in position.acquirers(flight):
        lead = f"{'Full' if site.full else 'Partial'} Acquisition"
        yield Reason(lead, f"{position.name(site)} has it, and may fire (15.31)", "15.23", "bad")
    markers = (
        (flight.maneuver, "Maneuver marker", "It scattered, and owes half its next MP", "6.35"),
        (flight.avoidance, "SAM Avoidance", f"It owes {flight.avoidance} MP for a break", "15.33"),
        (flight.anti_radar, "Anti-Radar Tactics", "It may not climb, engage or attack", "15.26"),
        (flight.wheel, "In a Defensive Wheel", "It circles in its hex", "7.11"),
        (flight.jamming is not None, "Jamming", "It hinders the SAMs in its arc", "19.32"),
    )
    yield from (Reason(lead, text, rule, "mixed") for on, lead, text, rule in markers if on)
    if run := flight.run:
        yield Reason(f"On a {run.kind} run", f"It is bound for {run.hex}", "17.2", "mixed")


def _hurt(damaged: int, crippled: int) -> Iterator[Reason]:
    if damaged:
        yield Reason(f"{damaged} damaged", "They add nothing to its attacks", "12.21", "bad")
    if crippled:
        text = "They count as damaged, and keep it from dashing"
        yield Reason(f"{crippled} crippled", text, "12.22", "bad")


def _from_the_sheet(position: Position, flight: Flight, sheet: Sheet) -> Iterator[Reason]:
    if sheet.dummy:
        yield Reason("A dummy", "It moves like a flight, but cannot fight", "4.12")
    yield from _hurt(sheet.aircraft.count(DAMAGED), sheet.aircraft.count(CRIPPLED))
    if sheet.disordered:
        text = "It failed a morale check, and cannot sight, search or attack until it recovers"
        yield Reason("Disordered", text, "13.11", "bad")
    if sheet.aborted:
        yield Reason("Aborted", "It may not attack, and should make for home", "8.4", "bad")
    if sheet.ruined:
        yield Reason("Ordnance ruined", "It flew too fast for its load", "16.22", "bad")
    if sheets.is_laden(sheet):
        text = "Its bombs or tanks give it its laden speeds and maneuver ratings"
        yield Reason("Laden", text, "16.21", "mixed")
    if flight.place in ("air", "entering"):
        combat, dash = sheets.speeds(position, flight)
        free, most = turn_limits(position, flight.speed or combat[-1])
        lead = f"Speed {combat[0]} to {combat[-1]}" + (f", or dash to {dash[-1]}" if dash else "")
        band = BAND_NAMES[flight.band if flight.first_band is None else flight.first_band]
        text = f"From its card, at {band}. It turns {free}° free, and {most}° for an MP (6.32)"
        yield Reason(lead, text, "6.2")
    if not sheet.dummy and sheet.fuel:
        allowed = position.card(flight).fuel
        text = "It burns a point in each turn of dash or combat"
        text += "; having overspent, it may not get home (20.2)" * (sheet.fuel > allowed)
        yield Reason(f"Fuel {allowed - sheet.fuel} of {allowed}", text, "20")


def of_site(position: Position, site: Site) -> Iterator[Reason]:
    if site.damage == DESTROYED:
        yield Reason("Destroyed", "", "18.2", "bad")
        return
    own = site.side not in position.state.unseen
    if site.kind == "sam":
        yield _SHOWN[site.shown]
    elif site.shown == "hidden":
        yield Reason("Hidden", "The enemy does not know of it", _HIDING.get(site.kind, "28.33"))
    if site.dummy:
        yield Reason("A dummy", "It cannot fire", "15.15" if site.dummy == "radar" else "15.14")
    if site.damage:
        yield Reason("Damaged", "An attack has put it out of action", "18.2", "bad")
    if site.suppression:
        text = "Its flak is weaker until a roll in an Admin Phase lifts this"
        yield Reason(f"Suppression {site.suppression}", text, "18.21", "mixed")
    if site.shut_down:
        text = "It shut down against Shrikes, and rolls to come back in the Admin Phase"
        yield Reason("Radar shut down", text, "17.53", "mixed")
    elif site.kind == "sam" and not (site.on or site.damage or site.dummy == "site"):
        text = "It can still switch on for a quick acquisition of a detected flight"
        yield Reason("Radar off", text, "15.22")
    elif site.kind in radars.RULES and not site.on:
        yield Reason("Radar off", "It can do nothing until that is on", radars.RULES[site.kind])
    elif site.kind == "aaa":
        text = "It fires at flights in its hex and the next" if site.on else "It does nothing yet"
        yield Reason("Active" if site.on else "Inactive", text, "14.3" if site.on else "14.2")
    if site.fired:
        rule = {"sam": "15.31", "fire_can": "14.43"}.get(site.kind, "14.52")
        yield Reason("Fired", "It fires once in a turn", rule, "mixed")
    if site.kind == "sam":
        yield from _sam(position, site, own=own)
    if site.kind in ARMY:
        guns = "small arms (14.61)" if site.kind == "infantry" else "light flak (14.62)"
        yield Reason("An army unit", f"It is a target, and covers its hex with {guns}", "27.1")


def _sam(position: Position, site: Site, *, own: bool) -> Iterator[Reason]:
    system, prey = position.system(site), position.state.flights.get(site.lock)
    lead = f"Range {system.min_range + 1} to {system.attack_range}"
    yield Reason(lead, f"It acquires at up to {system.acquisition_range}", "15.3")
    if own and not site.dummy and not site.shots:
        yield Reason("It cannot fire", "It has no missiles left", "15.34", "bad")
    elif prey is None:
        yield Reason("It cannot fire", "It has acquired no flight", "15.31", "mixed")
    elif why := missiles.refuse_in_public(position, site, prey):
        yield Reason(f"It cannot fire at {position.name(prey)}", why.reason, why.rule, "mixed")
    elif own and missiles.is_masked(position, site, prey):
        text = "A friendly flight is too near the target"
        yield Reason(f"It cannot fire at {position.name(prey)}", text, "15.31", "mixed")
    else:
        text = "It may fire when that flight next spends an MP"
        yield Reason(f"It has acquired {position.name(prey)}", text, "15.31")
