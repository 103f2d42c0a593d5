"""Defensive and standoff jamming (19)."""

from collections.abc import Iterator, Sequence
from math import floor

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Modifier, signed
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.asking import order, order_option, react
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import DECK, HEADINGS, HIGH, Spot, distance, hexes_of, swing
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.state import ARAB, Flight, Site
from sinaiwar.hexes import Hex

BURN_THROUGH = 2
POD_FORMATION = 3
HALF_ARC = 30
DEFENSIVE_RULE, STANDOFF_RULE = "19.2", "19.31"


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
    if strength:
        play.clerk.cite("19", "19.1", "19.2")
    elif carried(play, flight):
        play.clerk.cite("19.21" if is_lost(flight) else "19.41")
    if not strength or reach > BURN_THROUGH:
        return strength
    play.clerk.cite("19.22")
    if reach < BURN_THROUGH or not play.advanced:
        return 0
    burnt, dice = await play.test("burn_through", secret=True)
    verb = "burns through" if burnt else "fails to burn through"
    text = f"{play.name(site)} {verb} the jamming of {play.name(flight)}"
    spots, cells = [site.hex, flight.spot], play.tested("burn_through")
    play.log(text, "19.42", flight.side, spots=spots, dice=dice, secret=True, cells=cells)
    return 0 if burnt else strength


def defensive(strength: int) -> Modifier:
    return Modifier(-strength, "Jamming", DEFENSIVE_RULE)


def cover_for(text: str, modifiers: Sequence[Modifier]) -> str:
    """What a radar's owner reads of a roll. The dice would tell him the strength of the jamming."""
    secret = DEFENSIVE_RULE, STANDOFF_RULE
    public = (each for each in modifiers if each.value and each.rule not in secret)
    known = ", ".join(f"{each.reason} {signed(each.value)}" for each in public)
    return f"{text} ({known})" if known else text


def marker_hex(flight: Flight) -> Hex:
    hexes = hexes_of(flight.spot)
    return flight.jams_from if flight.jams_from in hexes else hexes[0]


def covers(flight: Flight, hex: Hex) -> bool:
    """19.3."""
    pointing = flight.jamming
    return pointing is not None and geometry.off_nose(marker_hex(flight), pointing, hex) <= HALF_ARC


def jammers_of(position: Position, site: Site) -> list[Flight]:
    return [f for f in position.flights() if f.side != site.side and covers(f, site.hex)]


def strength_at(position: Position, flight: Flight, hex: Hex) -> float:
    if flight.sheet is None:  # an estimate, from the type that is in service
        cards = [card for card in position.cards.aircraft.values() if card.standoff]
        card, aircraft = max(cards, key=lambda card: card.serves(position.date)), 1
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
        for flight in jammers_of(position, site)
    ]
    totals = (
        sum(s if geometry.off_nose(site.hex, arc, hex) <= HALF_ARC else s / 2 for hex, s in jammers)
        for target in hexes_of(spot)
        for arc in (_radar_arcs(site.hex, target) if jammers else ())
    )
    return Modifier(-floor(min(totals, default=0) + 0.5), "Standoff jamming", STANDOFF_RULE)


def _is_steady(flight: Flight) -> bool:
    """19.32."""
    sheet = log_of(flight)
    whole = sheets.sound(sheet) == len(sheet.aircraft)
    return flight.place == "air" and flight.band == HIGH and whole and not flight.maneuver


async def tend_marker(play: Play, flight: Flight) -> None:
    """19.32: after an on-map jammer has moved, or its marker has been placed."""
    sheet = log_of(flight)
    if sheet.marker and not _is_steady(flight):
        flight.jamming, sheet.marker = None, "barred"
    pointing, hexes = flight.jamming, hexes_of(flight.spot)
    if pointing is None or not geometry.on_hexside(flight.spot):
        flight.jams_from = ""
    elif flight.jams_from not in hexes:
        foremost = min(hexes, key=lambda hex: geometry.off_nose(flight.spot, pointing, hex))
        prompt = f"Which hex holds the jamming marker of {play.name(flight)}?"
        answers = {hex: f"Hex {hex}" for hex in hexes}
        flight.jams_from = await react(
            play, flight, "hexside", prompt, "19.32", answers, foremost, spots=hexes
        )


def aim_of(position: Position, flight: Flight) -> Hex:
    raids = position.state.commands[flight.side].raids
    raid = position.raid_of(flight) or next(iter(raids), None)
    targets = [position.state.targets[id].hex for id in raid.targets] if raid else []
    return targets[0] if targets else position.sky.midline[0]


def orders(position: Position, flight: Flight) -> Iterator[Option]:
    """Where the marker is to point, and off the map to be, from the next Jamming Phase."""
    if log_of(flight).task != "jamming" or flight.place not in ("air", "jamming"):
        return
    spot, pointing = flight.next_jamming or (flight.spot, _pointing(position, flight))
    if flight.place == "air":
        yield order_option(position, flight, "jam")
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


async def _jam_early_warning(play: Play, flight: Flight) -> None:
    """19.43. The EAF hears only of a success, or he could count the aircraft."""
    for _ in range(sheets.sound(log_of(flight))):
        tells, dice = await play.test("warning_jam", secret=True)
        play.state.commands[ARAB].jammed += tells
        text = f"Early warning jamming {'blinds the EAF' if tells else 'has no effect'}"
        cover, cells = text if tells else "", play.tested("warning_jam")
        play.log(text, "19.43", flight.side, dice=dice, secret=True, cover=cover, cells=cells)


async def _place_on_map(play: Play, flight: Flight) -> None:
    """19.32. A direction that has been ordered holds until it is changed."""
    sheet = log_of(flight)
    willing = sheet.task == "jamming" and not sheet.aborted and order(play, flight, "jam") == "on"
    able = _is_steady(flight) and sheet.marker != "barred"
    flight.jamming, flight.jams_from, sheet.marker = None, "", ""
    if willing and able:
        ordered = flight.next_jamming
        flight.jamming, sheet.marker = ordered[1] if ordered else _pointing(play, flight), "placed"
        play.clerk.cite("19.3", "19.32")
        await tend_marker(play, flight)


async def phase(play: Play) -> None:
    play.state.commands[ARAB].jammed = 0
    for flight in play.flights():
        if flight.place == "warning" and play.uses(Variant.WARNING_JAMMING):
            await _jam_early_warning(play, flight)
        elif flight.place == "jamming":
            flight.spot, flight.heading = flight.next_jamming or (flight.spot, flight.heading)
            flight.jamming, flight.next_jamming = flight.heading, None
            play.clerk.cite("19.3", "19.33")
        else:
            await _place_on_map(play, flight)
