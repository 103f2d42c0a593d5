"""A flight or a ground unit as a counter: its face, its markers and what the stack panel says."""

from collections.abc import Iterator

from sinaiwar.engine.scene import Badge, Counter, Face, Tone
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.display import printing
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES
from sinaiwar.games.elusive.geometry import BAND_NAMES
from sinaiwar.games.elusive.position import ARMY, SITE_NAMES, Position, label_of
from sinaiwar.games.elusive.state import (
    CRIPPLED,
    DAMAGED,
    DESTROYED,
    Flight,
    Sheet,
    Sighting,
    Site,
)

Condition = tuple[Badge | None, str]

DAMAGE_NAMES = ("Undamaged", "Slight damage", "Heavy damage", "Destroyed")
BAND_TONES: tuple[Tone, ...] = ("mixed", "good", "info", "special")
_STAGES = {
    "rolling": ("TAKEOFF", "Taking off (9.13)"), "climbing": ("TAKEOFF", "Climbing out (9.13)"),
    "approach": ("LANDING", "On the approach (9.14)"), "final": ("LANDING", "Landing (9.14)"),
    "down": ("LANDED", "On the ground (25)"),
}  # fmt: skip
_DUTIES = {
    "jamming": "Jams from beyond this edge (19.33)",
    "warning": "Jams the early warning radars",
    "home": "Has left the map", "gone": "Lost",
}  # fmt: skip


def _flight_face(position: Position, flight: Flight) -> Face:
    """It bears the name by which the log knows it."""
    sheet, seen, side = flight.sheet, flight.seen, flight.side
    suit, title = flight.suit * flight.detected, position.name(flight).partition(" ")[2]
    if sheet and sheet.dummy:
        return printing.dummy_face(side, label_of(flight.id), suit)
    if sheet:
        type, aircraft = sheet.type, sheets.flying(sheet)
    elif seen and seen.type:
        type, aircraft = seen.type, seen.aircraft
    else:
        return printing.generic_face(side, label_of(flight.id), suit)
    card = position.cards.aircraft[type]
    return printing.flight_face(side, title, card.family, card.picture, aircraft, suit, type)


def _hurt(damaged: int, crippled: int) -> Iterator[Condition]:
    if damaged:
        yield Badge(f"{damaged} DMG", "mixed"), f"{damaged} damaged (12.21)"
    if crippled:
        yield Badge(f"{crippled} CRIP", "bad"), f"{crippled} crippled (12.22)"


def _from_the_sheet(position: Position, flight: Flight, sheet: Sheet) -> Iterator[Condition]:
    card = position.card(flight)
    if sheet.dummy:
        yield None, f"A dummy, posing as the {card.family} (4.12)"
        return
    yield None, f"{sheets.flying(sheet)} × {card.name}, {TASK_NAMES[sheet.task]}"
    yield None, ", ".join([sheets.describe_load(sheet), *sheet.weapons])
    aggression = "" if sheet.aggression is None else f", Aggression {sheet.aggression:+d}"
    yield None, f"Fuel {card.fuel - sheet.fuel} of {card.fuel}{aggression}"
    yield from _hurt(sheet.aircraft.count(DAMAGED), sheet.aircraft.count(CRIPPLED))
    if sheet.disordered:
        yield Badge("DIS", "bad"), "Disordered (13.11)"
    if sheet.aborted:
        yield Badge("ABORT", "plain"), "Has aborted (8.4)"


def _from_sight(flight: Flight, seen: Sighting) -> Iterator[Condition]:
    if seen.type:
        yield None, f"{seen.aircraft} aircraft, {'laden' if seen.laden else 'clean'} (4.22)"
        yield from _hurt(seen.damaged, seen.crippled)
    else:
        yield None, "Seen to be a dummy" if flight.identified else "Not identified (10.4)"
    if seen.jamming:
        yield None, f"Its jamming is {seen.jamming} (10.24)"


def _whereabouts(position: Position, flight: Flight) -> Iterator[Condition]:
    sheet, band = flight.sheet, BAND_NAMES[flight.band]
    if flight.place == "ground":
        word = flight.readiness.upper()
        soon = f"; {flight.bound_for} in {flight.wait}" if flight.bound_for else ""
        badge = Badge(word, "good" if flight.readiness == "ready" else "plain")
        yield badge, f"On the ground, {flight.readiness}{soon} (9.12)"
    elif flight.place in _DUTIES:
        yield None, _DUTIES[flight.place]
    else:
        disc = Badge(band[0], BAND_TONES[flight.band], "right")
        speed = f", speed {flight.speed}" * bool(flight.speed)
        found = "detected" if flight.detected else "undetected"
        flying = f"{band}, heading {flight.heading:03}{speed}, {found}"
        yield disc, flying if flight.place == "air" else f"Enters at {band}"
    if flight.place == "entering":
        yield Badge("ENTERS", "info", "top"), "Comes onto the map this turn (6.36)"
    elif sheet and sheet.turn > max(position.state.turn, 1):
        yield Badge(f"TURN {sheet.turn}", "plain", "top"), f"Not before turn {sheet.turn}"


def _markers(position: Position, flight: Flight) -> Iterator[Condition]:
    if flight.stage:
        word, text = _STAGES[flight.stage]
        yield Badge(word, "info", "top"), text
    if run := flight.run:
        yield Badge(run.kind.upper(), "bad", "top"), f"On a {run.kind} run at {run.hex} (17.2)"
    if flight.wheel:
        yield Badge("WHEEL", "special", "top"), "In a Defensive Wheel (7.11)"
    if flight.jamming is not None:
        yield Badge("JAM", "special", "top"), f"Jamming on {flight.jamming:03} (19.3)"
    if holders := position.acquirers(flight):
        full = any(site.full for site in holders)
        names = ", ".join(
            f"{position.name(s)} ({'Full' if s.full else 'Partial'})" for s in holders
        )
        badge = Badge("FULL", "bad") if full else Badge("PART", "mixed")
        yield badge, f"Acquired by {names} (15.23)"
    if flight.maneuver:
        yield Badge("MNV", "mixed"), "Maneuver marker (6.35)"
    if flight.avoidance:
        yield Badge("AVOID", "mixed"), f"Owes {flight.avoidance} MP for SAM Avoidance (15.33)"
    if flight.anti_radar:
        yield Badge("ART", "info"), "Anti-Radar Tactics (15.26)"


def _split(conditions: list[Condition]) -> tuple[tuple[Badge, ...], tuple[str, ...]]:
    return tuple(badge for badge, _ in conditions if badge), tuple(text for _, text in conditions)


def flight_counter(position: Position, flight: Flight) -> Counter:
    state, sheet, seen = position.state, flight.sheet, flight.seen or Sighting()
    known = _from_the_sheet(position, flight, sheet) if sheet else _from_sight(flight, seen)
    where = _whereabouts(position, flight)
    first, second = (known, where) if sheet or seen.type else (where, known)
    badges, notes = _split([*first, *second, *_markers(position, flight)])
    moving = state.move is not None and state.move.flight == flight.id
    type = sheet.type if sheet and not sheet.dummy else seen.type
    owned = position.theatre.components.owners_note(f"aircraft {type}")
    return Counter(
        flight.id,
        flight.side,
        _flight_face(position, flight),
        position.name(flight),
        badges=badges,
        notes=notes + owned,
        provenance="owner" if owned else "reconstructed" if type else None,
        spent=bool(state.mover) and flight.moved and not moving,
        facing=flight.heading if flight.place == "air" and flight.stage != "down" else None,
    )


def _site_face(position: Position, site: Site) -> Face:
    kind: str = site.kind
    if kind == "sam":
        title = position.name(site)
        kind = "warning" if site.shown == "warning" else kind
    else:
        title = f"{site.density.title()} AAA" if kind == "aaa" else SITE_NAMES[kind]
    if site.damage == DESTROYED:
        state = "destroyed"
    elif site.shown == "hidden":
        state = "hidden"
    elif kind == "aaa":
        state = "" if site.on else "inactive"
    else:
        state = "" if kind in ARMY else "on" if site.on else "off"
    model = position.system(site).short if kind == "sam" else site.density * (kind == "aaa")
    return printing.site_face(site.side, kind, title, state, model)


def _site_conditions(position: Position, site: Site) -> Iterator[Condition]:
    own = site.side not in position.state.unseen
    if site.kind == "sam":
        system = position.system(site)
        reach = f"{system.min_range + 1}–{system.attack_range}"
        yield None, f"{system.name}: fires at {reach}, acquires at {system.acquisition_range}"
        if own and not site.dummy:
            yield None, f"{site.shots} of {system.shots} shots left (15.34)"
    if site.dummy:
        yield (
            Badge("DUMMY"),
            "A dummy radar (15.15)" if site.dummy == "radar" else "A dummy (15.14)",
        )
    if site.shown != "located":
        yield None, "Hidden from the enemy" if site.shown == "hidden" else "Heard, but not located"
    yield (
        None,
        f"Target profile {targets.site_profile(position, site)}" + ", revetted" * site.revetted,
    )
    if prey := position.state.flights.get(site.lock):
        how = "Full" if site.full else "Partial"
        yield None, f"{how} Acquisition of {position.name(prey)} (15.23)"
    if site.fired:
        yield Badge("LAUNCH" if site.kind == "sam" else "FIRED", "bad", "top"), "Fired this turn"
    if site.shut_down:
        yield Badge("SHUT", "info"), "Its radar has shut down (17.53)"
    if site.suppression:
        yield Badge(f"SUP {site.suppression}", "mixed"), f"Suppression {site.suppression}"
    if 0 < site.damage < DESTROYED:
        yield Badge("DMG" if site.damage == 1 else "HEAVY", "bad"), DAMAGE_NAMES[site.damage]
    if site.towards not in ("", site.hex):
        yield None, f"Moving towards {site.towards} (27.1)"


def site_counter(position: Position, site: Site) -> Counter:
    badges, notes = _split(list(_site_conditions(position, site)))
    owned = position.theatre.components.owners_note(f"sams {site.type}")
    return Counter(
        site.id,
        site.side,
        _site_face(position, site),
        position.name(site),
        badges=badges,
        notes=notes + owned,
        provenance="owner" if owned else "reconstructed" if site.kind == "sam" else None,
    )
