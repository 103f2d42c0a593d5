"""Defensive and standoff jamming (19)."""

from collections.abc import Iterator
from math import floor

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Modifier
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import DECK, HEADINGS, HIGH, Spot, distance, hexes_of, swing
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.state import ARAB, Flight, Site
from sinaiwar.hexes import Hex

BURN_THROUGH = 2
POD_FORMATION = 3
HALF_ARC = 30


def carried(position: Position, flight: Flight) -> int:
    """19.2. On a view, a flight known to jam is taken to do so as well as its family can."""
    if flight.sheet is None:
        return 2 * bool(flight.seen and flight.seen.jamming)
    jammer = position.card(flight).jammer
    return jammer.strength if jammer and flight.sheet.pods else 0


def is_lost(flight: Flight) -> bool:
    """19.21."""
    return flight.hard_turn or flight.maneuver or flight.anti_radar


def against_guns(position: Position, flight: Flight) -> int:
    return 0 if is_lost(flight) else carried(position, flight)


def against_sams(position: Position, flight: Flight) -> int:
    """Before any burn-through (19.41)."""
    if flight.sheet is None:
        return carried(position, flight) * bool(flight.seen and flight.seen.jamming == "on")
    sheet, jammer = flight.sheet, position.card(flight).jammer
    diving = flight.run is not None and flight.run.kind == "dive"
    loose = sheets.flying(sheet) < POD_FORMATION or sheet.disordered or flight.avoided
    noisy = position.advanced and jammer is not None and jammer.kind == "noise"
    if noisy and (loose or diving or flight.band == DECK):
        return 0
    return against_guns(position, flight)


def slant_range(position: Position, site: Site, spot: Spot, band: int) -> int:
    """15.42."""
    return distance(site.hex, spot) + (position.advanced and band == HIGH)


async def facing_sam(play: Play, site: Site, flight: Flight, spot: Spot) -> int:
    """19.22, 19.42: the strength that is left after burn-through."""
    strength, reach = against_sams(play, flight), slant_range(play, site, spot, flight.band)
    play.clerk.cite(*["19.2"] * bool(strength))
    if carried(play, flight) and not strength:
        play.clerk.cite("19.21" if is_lost(flight) else "19.41")
    if not strength or reach > BURN_THROUGH:
        return strength
    play.clerk.cite("19.22")
    if reach < BURN_THROUGH or not play.advanced:
        return 0
    play.clerk.cite("19.42")
    burnt, _ = await play.test("burn_through", secret=True)
    return 0 if burnt else strength


def marker_hex(flight: Flight) -> Hex:
    return hexes_of(flight.spot)[0]


def covers(flight: Flight, hex: Hex) -> bool:
    """19.3."""
    pointing = flight.jamming
    return pointing is not None and geometry.off_nose(marker_hex(flight), pointing, hex) <= HALF_ARC


def strength_at(position: Position, flight: Flight, hex: Hex) -> float:
    if flight.sheet is None:  # an estimate, from the type that is in service
        cards = (c for c in position.cards.aircraft.values() if c.standoff)
        card, aircraft = next(c for c in cards if c.serves(position.date)), 1
    else:
        card, aircraft = position.card(flight), sheets.sound(flight.sheet)
    gap = distance(marker_hex(flight), hex)
    return aircraft * next((s for most, s in sorted(card.standoff.items()) if gap <= most), 0)


def _radar_arcs(radar: Hex, target: Hex) -> list[int]:
    """19.31: those that hold the whole of the target's hex."""
    if radar == target:
        return list(HEADINGS)
    x, y = geometry.xy(radar)
    corners = [geometry.bearing_of(cx - 3 * x, cy - 3 * y) for cx, cy in geometry.corners(target)]
    whole = [h for h in HEADINGS if all(abs(swing(h, each)) <= HALF_ARC for each in corners)]
    return whole or [geometry.heading_for(radar, target)]


def standoff(position: Position, site: Site, spot: Spot) -> Modifier:
    """The radar takes the arc, and the hex of a hexside, that suffers least."""
    jammers = [
        (marker_hex(flight), strength_at(position, flight, site.hex))
        for flight in position.flights()
        if flight.side != site.side and covers(flight, site.hex)
    ]
    totals = (
        sum(s if geometry.off_nose(site.hex, arc, hex) <= HALF_ARC else s / 2 for hex, s in jammers)
        for target in hexes_of(spot)
        for arc in (_radar_arcs(site.hex, target) if jammers else ())
    )
    return Modifier(-floor(min(totals, default=0) + 0.5), "Standoff jamming", "19.31")


def _may_jam(flight: Flight) -> bool:
    """19.32."""
    sheet = log_of(flight)
    whole = sheets.sound(sheet) == len(sheet.aircraft)
    return flight.place == "air" and flight.band == HIGH and whole and not flight.maneuver


def aim_of(position: Position, flight: Flight) -> Hex:
    raids = position.state.commands[flight.side].raids
    raid = position.raid_of(flight) or next(iter(raids), None)
    targets = [position.state.targets[id].hex for id in raid.targets] if raid else []
    return targets[0] if targets else min(position.sky.canal)


def orders(position: Position, flight: Flight) -> Iterator[Option]:
    """Where the marker is to point, and off the map to be, from the next Jamming Phase."""
    if log_of(flight).task != "jamming" or flight.place not in ("air", "jamming"):
        return
    spot, pointing = flight.next_jamming or (flight.spot, _pointing(position, flight))
    if flight.place == "air":
        turns, places = [(pointing + turn) % 360 for turn in (-30, 30)], []
    else:
        now = _pointing(position, flight)
        turns = [each % 360 for each in (now - 60, now, now + 60) if each % 360 != pointing]
        edges = position.sky.on_edges(position.force(flight.side).edges)
        places = [hex for hex in edges if distance(hex, flight.spot) <= 1 and hex != spot]
    for heading in turns:
        yield Option("jam", flight.id, word=f"{spot} {heading}", label=f"Jam on {heading:03}")
    for hex in places:
        yield Option("jam", flight.id, word=f"{hex} {pointing}", label=f"Shift to {hex}")


def give_order(flight: Flight, word: str) -> None:
    spot, heading = word.split()
    flight.next_jamming = spot, int(heading)


def _pointing(position: Position, flight: Flight) -> int:
    if flight.place == "jamming":
        return flight.heading
    return geometry.heading_for(flight.spot, aim_of(position, flight))


async def phase(play: Play) -> None:
    play.state.commands[ARAB].jammed = 0
    for flight in play.flights():
        sheet, ordered, flight.next_jamming = log_of(flight), flight.next_jamming, None
        if flight.place == "warning" and play.uses(Variant.WARNING_JAMMING):
            for _ in range(sheets.sound(sheet)):
                tells, dice = await play.test("warning_jam")
                play.state.commands[ARAB].jammed += tells
                text = f"Early warning jamming {'blinds the EAF' if tells else 'has no effect'}"
                play.log(text, "19.43", flight.side, dice=dice)
        elif flight.place == "jamming":
            flight.spot, flight.heading = ordered or (flight.spot, flight.heading)
            flight.jamming = flight.heading
            play.clerk.cite("19.3", "19.33")
        elif sheet.task == "jamming" and not sheet.aborted and _may_jam(flight):
            flight.jamming = ordered[1] if ordered else _pointing(play, flight)
            play.clerk.cite("19.3", "19.32")
        else:
            flight.jamming = None
