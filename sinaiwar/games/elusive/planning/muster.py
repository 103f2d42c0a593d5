"""Raising flights and dummies, and proposing where they start (28.2, 28.31, 28.63, 28.64)."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from math import ceil
from random import Random

from sinaiwar.content.charts import band
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.data.cards import Card
from sinaiwar.games.elusive.data.scenario import BANDS, WAVES, Group, Quality
from sinaiwar.games.elusive.flights import airfields, counters, sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, FIGHTERS, ON_THE_PATH
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.planning import loadout, paths, siting, zones
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.state import (
    ARAB,
    CRIPPLED,
    DAMAGED,
    ISRAELI,
    NO_RAID,
    SOUND,
    Flight,
    Raid,
    Sheet,
)
from sinaiwar.hexes import Hex

ORBIT = 3
ESCORT_RANGE = 4
CLEAR_OF_PRE_RAID = 10
FLIGHTS_A_TURN = 3
RECON_DELAY = {ISRAELI: 9, ARAB: 6}
"""Turns by which the proposal holds the post-raid flights back, so that the dust may settle."""
MOST_TYPE_ROLLS = 40


def quality_of(position: Position, side: str, card: Card) -> Quality:
    force = position.force(side)
    return force.qualities.get(card.family, force.quality)


def enlist(position: Position, side: str, sheet: Sheet) -> Flight:
    flight = Flight(zones.draft_id(side, position.state.flights), side, "waiting", sheet)
    position.state.flights[flight.id] = flight
    return flight


def has_counter(position: Position, side: str, type: str) -> bool:
    used = sum(log_of(flight).type == type for flight in counters.real(position, side))
    return used < position.cards.aircraft[type].flights


async def _type_of(play: Play, side: str, group: Group, zone: int) -> str:
    type = group.type
    for _ in range(MOST_TYPE_ROLLS * (type not in play.cards.aircraft)):
        dice = await d10(secret=True)
        type = play.look_up("type-rolls", dice[0], group.type)
        text = f"Aircraft type: {play.cards.aircraft[type].name}"
        cells = play.rolled("type-rolls", dice[0], group.type)
        play.log(text, "28.31", side, dice=dice, cells=cells, secret=True)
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
            rule, flight = play.special("fuel_spent", side), enlist(play, side, sheet)
            sheet.fuel = group.fuel_spent or (rule.value if rule else 0)
            loadout.equip(play, flight, group.ordnance)
            if group.unloaded:
                loadout.load(play, flight, ())
            hit = [CRIPPLED] * group.crippled + [DAMAGED] * group.damaged
            sheet.aircraft = [*sheet.aircraft, *hit][len(hit) :]
            sheet.aborted = group.aborted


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
    group, sheet = position.group_of(flight), log_of(flight)
    if group and group.start != "enter":
        return group.start == "air"
    if flight.side == ISRAELI:
        # 28.66: it would be detected, which is the end of a dummy.
        return position.uses(Variant.PRE_RAID) and sheet.wave == "pre" and not sheet.dummy
    if sheet.wave == "post" or (group and group.turn > 1) or not _air_hexes(position, flight):
        return False
    if not is_on_alert(position, flight):
        return True
    alert = [f for f in position.flights(ARAB) if is_on_alert(position, f)]
    up = sum(f.place == "air" for f in alert if f is not flight)
    return up < most_aloft(position, ARAB, len(alert))


def _parked_at(position: Position, flight: Flight, hex: Hex) -> int:
    mates = (f for f in counters.real(position, flight.side) if f is not flight)
    return sum(mate.place == "ground" and mate.spot == hex for mate in mates)


def fields_for(position: Position, flight: Flight) -> list[Hex]:
    side, group, raid = flight.side, position.group_of(flight), position.raid_of(flight)
    fields = airfields.open_fields(position, side) or position.force(side).open
    if group and group.zone and group.start != "air":
        # A flight that is caught on a closed runway stays there; a campaign's go elsewhere.
        among = fields if position.scenario.campaign else position.force(side).open
        named = zones.any_of(position, side, group.zone, among)
        fields = [hex for hex in among if hex in named] or fields
    elif raid and side == ARAB and log_of(flight).task in ON_THE_PATH:
        return [raid.path[-1].hex]
    most = position.force(side).most_at_a_field
    roomy = [
        hex
        for hex in fields
        if airfields.suits(position, flight, hex)
        and (log_of(flight).dummy or _parked_at(position, flight, hex) < most)
    ]
    return roomy or fields


def _around(position: Position, hexes: Iterable[Hex], reach: int) -> set[Hex]:
    return {near for hex in hexes for near in position.grid.within(hex, reach)}


def _orbit_points(position: Position, side: str) -> set[Hex]:
    """8.52."""
    return _around(position, airfields.open_fields(position, side), ORBIT)


def _forming_up(position: Position, flight: Flight, raid: Raid) -> set[Hex]:
    """8.12: where a flight of an EAF raid may start airborne. A dummy may pose as any of them."""
    sheet, sky, found = log_of(flight), position.sky, set()
    if sheet.dummy or sheet.task not in FIGHTERS:
        found |= _around(position, [raid.path[0].hex], course.NEAR) - sky.water - sky.sinai
    if sheet.dummy or sheet.task == "close_escort":
        charges = [
            f.spot
            for f in counters.real(position, flight.side)
            if f.place == "air" and log_of(f).raid == sheet.raid and log_of(f).task in ON_THE_PATH
        ]
        found |= _around(position, charges, ESCORT_RANGE) - sky.sinai
    if sheet.task == "cap":
        found |= _orbit_points(position, flight.side)
    return found


def _air_hexes(position: Position, flight: Flight) -> set[Hex]:
    side, group, raid = flight.side, position.group_of(flight), position.raid_of(flight)
    scripted, everywhere = group is not None and group.start == "air", set(position.grid.axial)
    if group and group.zone and scripted:
        found = zones.any_of(position, side, group.zone, everywhere)
    elif raid and scripted:
        found = _around(position, [raid.path[0].hex], course.NEAR)
    elif raid and side == ARAB:
        found = _forming_up(position, flight, raid)
    else:
        found = everywhere if side == ISRAELI and not scripted else _orbit_points(position, side)
    early = [f.spot for f in pre_raid_flights(position) if f.side != side]
    clear = found - _around(position, early, CLEAR_OF_PRE_RAID)
    return (clear or found or everywhere) if scripted else clear


def pre_raid_flights(position: Position) -> list[Flight]:
    """28.66: those that were set up on the map."""
    flights = counters.real(position, ISRAELI)
    return [flight for flight in flights if flight.place == "air" and log_of(flight).wave == "pre"]


def places(position: Position, flight: Flight) -> list[Hex]:
    """Where it may start, as it now is: on the ground, in the air or off the map."""
    side, group, raid = flight.side, position.group_of(flight), position.raid_of(flight)
    if flight.place == "ground":
        return fields_for(position, flight)
    entering = flight.place == "waiting" and group and group.start != "air"
    if entering and raid:
        return [raid.path[0].hex]
    if entering or flight.place in ("jamming", "warning"):
        return position.sky.on_edges(position.force(side).edges)
    found, mates = _air_hexes(position, flight), position.aloft(side)
    taken = {f.spot for f in mates if f is not flight and f.band == flight.band}
    return sorted(found - taken or found)


def bands_for(position: Position, flight: Flight) -> list[int]:
    group, raid = position.group_of(flight), position.raid_of(flight)
    if group and group.bands:
        return [BANDS.index(name) for name in group.bands]
    plotted = position.advanced and "paths" not in position.scenario.without
    if raid and plotted and log_of(flight).task in BOMBERS:
        return [min(raid.path[1].band, sheets.ceiling(position, flight))]
    return list(range(sheets.ceiling(position, flight) + 1))


def _usual_band(position: Position, flight: Flight) -> int:
    if log_of(flight).dummy and flight.side == ISRAELI:
        return DECK if position.scenario.early_warning else LOW  # 28.64: too low to be detected
    return HIGH if log_of(flight).task == "jamming" else LOW if position.raid_of(flight) else MEDIUM


def escorts_last(position: Position, side: str) -> list[Flight]:
    """The order in which to seat them, since an escort or a dummy is placed by the bombers."""
    flights = position.flights(side)
    return sorted(flights, key=lambda f: log_of(f).task == "close_escort" or log_of(f).dummy)


def anchor_of(position: Position, flight: Flight, random: Random) -> Hex:
    raid = position.raid_of(flight) or next(iter(position.state.commands[flight.side].raids), None)
    if raid:
        return raid.path[1].hex
    return random.choice(siting.anchors(position, flight.side) or position.sky.midline)


def _uncrowded(position: Position, flight: Flight, fields: list[Hex]) -> list[Hex]:
    """9.1: those from which it could still take off."""
    most, known = airfields.MOST_AT_A_MINOR_FIELD, position.sky.airfields
    return [h for h in fields if known[h].major or _parked_at(position, flight, h) < most] or fields


def seat(position: Position, flight: Flight, random: Random, *, keep: bool = False) -> None:
    """Give it a legal place, band and heading. With `keep`, only where it has lost them."""
    sheet, raid, bands = log_of(flight), position.raid_of(flight), bands_for(position, flight)
    if not keep or flight.band not in bands:
        usual = _usual_band(position, flight)
        flight.band = min(bands, key=lambda each: abs(each - usual))
    legal, anchor = places(position, flight), anchor_of(position, flight, random)
    if not legal:
        flight.place = "ground"
        legal = places(position, flight)
    if not keep or flight.spot not in legal:
        legal = _uncrowded(position, flight, legal) if flight.place == "ground" else legal
        centre = raid.path[0].hex if raid and flight.place == "air" else anchor
        flight.spot = zones.near(legal, centre, random, 30 if flight.place == "ground" else 3)
        flight.heading = geometry.heading_for(flight.spot, anchor) if flight.spot != anchor else 0
        if (group := position.group_of(flight)) and group.heading is not None:
            flight.heading = group.heading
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
        flight.place = "air" if may_be_aloft(position, flight) else "ground"
        flight.readiness = "unready" if start == "unready" else "ready"
    seat(position, flight, random)


def _time_the_waves(position: Position, side: str) -> None:
    for number in range(len(position.state.commands[side].raids)):
        flights = [f for f in counters.real(position, side) if log_of(f).raid == number]
        turn = 1
        for wave in WAVES:
            due = [
                f for f in flights if log_of(f).wave == wave and f.place in ("waiting", "ground")
            ]
            due.sort(key=lambda flight: log_of(flight).task in ON_THE_PATH)
            turn += RECON_DELAY[side] * (wave == "post")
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
    for flight in escorts_last(position, side):
        start_as_usual(position, flight, random)
    _time_the_waves(position, side)
    _deal_dummies(position, side, random)
