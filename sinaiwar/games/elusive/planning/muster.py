"""Raising a side's flights and dummies, and proposing where they start (28.2, 28.31, 28.63, 28.64)."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil
from random import Random

from sinaiwar.content.charts import band
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.data.cards import Card
from sinaiwar.games.elusive.data.scenario import Group, Quality
from sinaiwar.games.elusive.flights import airfields, counters, sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, ON_THE_PATH
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, HIGH, LOW, MEDIUM, distance
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.planning import loadout, paths, siting, zones
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.state import ARAB, ISRAELI, NO_RAID, SOUND, Flight, Sheet
from sinaiwar.hexes import Hex

ORBIT = 3
CLEAR_OF_PRE_RAID = 10
FLIGHTS_A_TURN = 3
RECON_DELAY = 9
MOST_TYPE_ROLLS = 40


def quality_of(position: Position, side: str, card: Card) -> Quality:
    force = position.force(side)
    return force.qualities.get(card.family, force.quality)


def enlist(position: Position, side: str, sheet: Sheet) -> Flight:
    position.state.serial += 1
    flight = Flight(f"{side}-new-{position.state.serial}", side, "waiting", sheet)
    position.state.flights[flight.id] = flight
    return flight


def has_counter(position: Position, side: str, type: str) -> bool:
    used = sum(log_of(flight).type == type for flight in counters.real(position, side))
    return used < position.cards.aircraft[type].flights


async def _type_of(play: Play, side: str, group: Group, zone: int) -> str:
    type = group.type
    for _ in range(MOST_TYPE_ROLLS * (type not in play.cards.aircraft)):
        type = play.look_up("type-rolls", (await d10(secret=True))[0], group.type)
        play.clerk.cite("28.31")
        if has_counter(play, side, type) and zone <= play.cards.aircraft[type].radius[1]:
            break
    return type


async def raise_flights(
    play: Play, side: str, groups: Sequence[Group], raid: int = NO_RAID
) -> None:
    zone = loadout.zone_of(play, play.state.commands[side].raids[raid]) if raid != NO_RAID else 1
    for line, group in enumerate(groups):
        for _ in range(group.count):
            halved = group.half_on and (await d10(secret=True))[0] in (band(group.half_on) or ())
            type = await _type_of(play, side, group, zone)
            sheet = Sheet(type, group.tasks[0], [SOUND] * ceil(group.size / (2 if halved else 1)))
            sheet.raid, sheet.group, sheet.wave, sheet.turn = raid, line, group.wave, group.turn
            sheet.mission = f"{group.wave} {'strike' if sheet.task in BOMBERS else sheet.task}"
            sheet.quality = group.quality or quality_of(play, side, play.cards.aircraft[type])
            if rule := play.special("fuel_spent", side):
                sheet.fuel = rule.value
            loadout.equip(play, enlist(play, side, sheet), group.ordnance)


def price(card: Card, aircraft: int) -> int:
    """28.21."""
    assert card.cost
    return card.cost[0] + card.cost[1] * (aircraft - 1)


def bought(position: Position, side: str) -> list[Flight]:
    return [flight for flight in counters.real(position, side) if log_of(flight).group < 0]


def spent(position: Position, side: str) -> int:
    return sum(price(position.card(f), len(log_of(f).aircraft)) for f in bought(position, side))


def purse(position: Position, side: str) -> int:
    purchase = position.force(side).purchase
    points = min(position.state.commands[side].points, purchase.most_a_raid) if purchase else 0
    return points - spent(position, side)


def for_sale(position: Position, side: str) -> list[str]:
    purchase, cards = position.force(side).purchase, position.cards.aircraft
    return [
        type
        for type in (purchase.types if purchase and airfields.open_fields(position, side) else ())
        if cards[type].serves(position.date)
        and (not position.night or "night" in cards[type].capabilities)
        and has_counter(position, side, type)
        and price(cards[type], 1) <= purse(position, side)
    ]


def buy(position: Position, side: str, type: str, aircraft: int) -> Flight:
    card = position.cards.aircraft[type]
    size = max(n for n in range(1, aircraft + 1) if price(card, n) <= purse(position, side))
    sheet = Sheet(
        type, "cap", [SOUND] * size, quality=quality_of(position, side, card), mission="cap"
    )
    flight = enlist(position, side, sheet)
    loadout.equip(position, flight)
    return flight


def most_aloft(position: Position, side: str, total: int) -> int:
    """28.5, 28.63: of the flights that may start at an Orbit Point or on the ground."""
    purchase = position.force(side).purchase
    if not position.state.warning:
        return purchase.aloft if purchase else 0
    share = position.charts["early-warning"].cell(position.state.warning, "airborne")
    return {"none": 0, "one": 1, "half": ceil(total / 2), "all": total}[share]


def is_on_alert(position: Position, flight: Flight) -> bool:
    """An EAF flight with no raid, whose start the scenario leaves to the player."""
    group = position.group_of(flight)
    free = group is None or group.start == "enter"
    return flight.side == ARAB and free and log_of(flight).raid == NO_RAID


def may_be_aloft(position: Position, flight: Flight) -> bool:
    group = position.group_of(flight)
    if is_on_alert(position, flight):
        alert = [f for f in position.flights(ARAB) if is_on_alert(position, f)]
        up = sum(f.place == "air" for f in alert if f is not flight)
        return up < most_aloft(position, ARAB, len(alert))
    if group and group.start == "enter" and flight.side == ISRAELI:
        return position.uses(Variant.PRE_RAID) and log_of(flight).wave == "pre"
    return group is not None and group.start in ("air", "enter")


def fields_for(position: Position, flight: Flight) -> list[Hex]:
    side, group, raid = flight.side, position.group_of(flight), position.raid_of(flight)
    fields = airfields.open_fields(position, side) or position.force(side).open
    if group and group.zone and group.start != "air":
        fields = sorted(zones.any_of(position, side, group.zone, fields).intersection(fields))
    elif raid and side == ARAB and log_of(flight).task in ON_THE_PATH:
        return [raid.path[-1].hex]
    mates = [
        f.spot for f in counters.real(position, side) if f.place == "ground" and f is not flight
    ]
    roomy = [
        hex
        for hex in fields
        if airfields.suits(position, flight, hex)
        and (log_of(flight).dummy or mates.count(hex) < position.force(side).most_at_a_field)
    ]
    return roomy or fields


def places(position: Position, flight: Flight) -> list[Hex]:
    """Where it may start, as it now is: on the ground, in the air or off the map."""
    side, group, raid, grid = (
        flight.side,
        position.group_of(flight),
        position.raid_of(flight),
        position.grid,
    )
    if flight.place == "ground":
        return fields_for(position, flight)
    if flight.place in ("jamming", "warning") or (
        flight.place == "waiting" and group and group.start != "air"
    ):
        edges = position.sky.on_edges(position.force(side).edges)
        return [raid.path[0].hex] if raid and flight.place == "waiting" else edges
    if group and group.zone:
        found = zones.any_of(position, side, group.zone, grid.axial)
    elif raid and (side == ARAB or (group and group.start == "air")):
        found = set(grid.within(raid.path[0].hex, course.NEAR))
    elif raid:
        found = set(grid.axial)
    else:
        found = {
            hex
            for field in airfields.open_fields(position, side)
            for hex in grid.within(field, ORBIT)
        }
    others = [f for f in position.flights() if f.place == "air" and f is not flight]
    early = [f.spot for f in others if f.side != side and log_of(f).wave == "pre"]
    found = {hex for hex in found if all(distance(hex, spot) > CLEAR_OF_PRE_RAID for spot in early)}
    taken = {f.spot for f in others if f.side == side and f.band == flight.band}
    return sorted(found - taken or found)


def bands_for(position: Position, flight: Flight) -> list[int]:
    group, raid = position.group_of(flight), position.raid_of(flight)
    if group and group.bands:
        return [[name.lower() for name in BAND_NAMES].index(each) for each in group.bands]
    plotted = position.advanced and "paths" not in position.scenario.without
    if raid and plotted and log_of(flight).task in BOMBERS:
        return [min(raid.path[1].band, sheets.ceiling(position, flight))]
    return list(range(sheets.ceiling(position, flight) + 1))


def anchor_of(position: Position, flight: Flight, random: Random) -> Hex:
    raid = position.raid_of(flight) or next(iter(position.state.commands[flight.side].raids), None)
    if raid:
        return raid.path[1].hex
    return random.choice(siting.anchors(position, flight.side) or sorted(position.sky.canal))


def seat(position: Position, flight: Flight, random: Random, *, keep: bool = False) -> None:
    """Give it a legal place, band and heading. With `keep`, only where it has lost them."""
    sheet, raid, bands = log_of(flight), position.raid_of(flight), bands_for(position, flight)
    if not keep or flight.band not in bands:
        usual = HIGH if sheet.task == "jamming" else LOW if raid else MEDIUM
        flight.band = min(bands, key=lambda each: abs(each - usual))
    legal, anchor = places(position, flight), anchor_of(position, flight, random)
    if not legal:
        flight.place = "ground"
        legal = places(position, flight)
    if not keep or flight.spot not in legal:
        flight.spot = zones.near(legal, anchor, random, 30 if flight.place == "ground" else 3)
        flight.heading = geometry.heading_for(flight.spot, anchor) if flight.spot != anchor else 0
    flight.band = DECK if flight.place == "ground" else flight.band
    if flight.place == "ground" or (
        flight.side == ISRAELI and flight.place == "waiting" and not raid
    ):
        sheet.base = flight.spot
    elif raid and flight.side == ARAB:
        sheet.base = raid.path[-1].hex


def start_as_usual(position: Position, flight: Flight, random: Random) -> None:
    group = position.group_of(flight)
    start = group.start if group else "enter"
    if start == "off_map" or (start == "enter" and log_of(flight).task == "jamming"):
        flight.place = "jamming"
    elif start == "air":
        flight.place = "air" if log_of(flight).turn == 1 else "waiting"
    elif start == "enter" and flight.side == ISRAELI:
        flight.place = "waiting"
    else:
        aloft = (
            start == "enter" and log_of(flight).wave != "post" and may_be_aloft(position, flight)
        )
        flight.place = "air" if aloft else "ground"
        flight.readiness = "unready" if start == "unready" else "ready"
    seat(position, flight, random)


def _time_the_waves(position: Position, side: str) -> None:
    for number in range(len(position.state.commands[side].raids)):
        flights = [f for f in counters.real(position, side) if log_of(f).raid == number]
        turn = 1
        for wave in ("pre", "main", "post"):
            due = [
                f for f in flights if log_of(f).wave == wave and f.place in ("waiting", "ground")
            ]
            due.sort(key=lambda flight: log_of(flight).task in ON_THE_PATH)
            turn += RECON_DELAY * (wave == "post" and side == ISRAELI) + 6 * (
                wave == "post" and side == ARAB
            )
            for count, flight in enumerate(due):
                group = position.group_of(flight)
                if group and group.start == "enter":
                    log_of(flight).turn = max(group.turn, turn + count // FLIGHTS_A_TURN)
            turn = max((log_of(flight).turn + 1 for flight in due), default=turn)


def _deal_dummies(position: Position, side: str, random: Random) -> None:
    real = [f for f in counters.real(position, side) if f.place not in ("jamming", "warning")]
    listed = {id(g): (g, f) for f in real if (g := position.group_of(f)) and g.dummies}
    hosts = [flight for group, flight in listed.values() for _ in range(group.dummies)]
    others = cycle(random.sample(real, len(real)))
    for number in range(position.force(side).dummies if real else 0):
        host = hosts[number] if number < len(hosts) else next(others)
        dummy = enlist(position, side, counters.dummy_like(log_of(host)))
        start_as_usual(position, dummy, random)


def propose(position: Position, side: str, random: Random) -> None:
    """Everything but the order of battle, which is not the player's to roll again."""
    state = position.state
    spare = [*counters.dummies(position, side), *bought(position, side)]
    state.flights = {id: flight for id, flight in state.flights.items() if flight not in spare}
    for raid in state.commands[side].raids:
        paths.propose(position, side, raid, random)
    campaign = position.scenario.campaign
    raids_left = len(campaign.days) * campaign.raids_a_day - state.raids_flown if campaign else 1
    budget = state.commands[side].points / raids_left
    while (types := for_sale(position, side)) and spent(position, side) + 6 < budget:
        buy(position, side, random.choice(types), random.choice((2, 4)))
    for flight in position.flights(side):
        flight.place = "waiting"
    for flight in position.flights(side):
        start_as_usual(position, flight, random)
    _time_the_waves(position, side)
    _deal_dummies(position, side, random)
