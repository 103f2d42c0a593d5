"""The ground units that a scenario gives a side, laid out as a proposal."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil
from random import Random
from typing import get_args

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive.airspace import CAIRO
from sinaiwar.games.elusive.data.scenario import Density
from sinaiwar.games.elusive.flights.counters import LETTERS
from sinaiwar.games.elusive.geometry import MEDIUM, distance
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.planning import siting, zones
from sinaiwar.games.elusive.position import ARMY, Position
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Corridor, Site, SiteKind
from sinaiwar.hexes import Hex

DENSITIES: tuple[Density, ...] = get_args(Density)
REVETTED_NEAR_CAIRO = 4
CORRIDORS = 2


def print_the_map(position: Position) -> None:
    """14.1: printed AAA belongs to whoever holds its hex."""
    if "printed_aaa" in position.scenario.without:
        return
    for printed in position.sky.map.sites("aaa"):
        field = position.sky.airfields.get(printed.hex)
        if field and field.opens and field.opens > position.date:
            continue
        for side in (side for side in SIDES if printed.hex in position.held_by(side)):
            id = f"printed-{printed.hex}"
            position.state.sites[id] = Site(id, side, "aaa", printed.hex, "located", printed=True)


def add(position: Position, side: str, kind: SiteKind) -> Site:
    return Site(zones.draft_id(side, position.state.sites), side, kind, "")


def put(position: Position, site: Site, places: Sequence[Hex], anchor: Hex, random: Random) -> bool:
    if places:
        site.hex = zones.near(places, anchor, random, 1.5 if site.kind == "aaa" else 5)
        position.state.sites[site.id] = site
    return bool(places)


def _centres(position: Position, side: str, random: Random) -> list[Hex]:
    centres = siting.anchors(position, side) + [s.hex for s in position.sites(side, *ARMY)]
    canal = position.sky.midline
    centres = centres or [random.choice(canal[len(canal) // 6 : len(canal) * 3 // 5] or canal)]
    random.shuffle(centres)
    return centres


def _emplace(position: Position, side: str) -> None:
    for line, order in enumerate(position.force(side).emplaced):
        if order.kind == "aaa":
            position.state.sites.pop(f"printed-{order.hex}", None)
        site = add(position, side, order.kind)
        site.hex, site.line, site.density = order.hex, line, order.density
        site.shown, site.damage = "located" if order.located else "hidden", order.damage
        position.state.sites[site.id] = site


def _raise_army(position: Position, side: str, random: Random) -> None:
    force, anchor = position.force(side), _centres(position, side, random)[0]
    for line, order in enumerate(force.army):
        for _ in range(order.count):
            unit = add(position, side, order.arm)
            unit.line, unit.shown, unit.towards = line, "located", order.towards or ""
            unit.damage = order.damage
            put(position, unit, siting.places(position, unit), anchor, random)
    for _ in range(force.gun_dishes):
        dish = add(position, side, "gun_dish")
        put(position, dish, siting.places(position, dish), anchor, random)


def disguises(position: Position, site: Site) -> list[str]:
    """15.14, 15.15: the types that a dummy may pose as. None imitates a mobile system."""
    types = dict.fromkeys(order.type for order in position.force(site.side).sams if site.dummy)
    return [type for type in types if not position.cards.sams[type].mobile]


def site_sams(position: Position, side: str, random: Random, *, new: bool = True) -> None:
    """Those that are lacking, if `new` ones may be had; then choose which are located."""
    anchors = cycle(_centres(position, side, random))
    for line, order in enumerate(position.force(side).sams):
        there = [site for site in position.sites(side, "sam") if site.line == line]
        ground: set[Hex] = set()
        replaced = position.state.day == 0 or order.dummy == "site" or (new and not order.dummy)
        for _ in range((order.count - len(there)) * replaced):
            site = add(position, side, "sam")
            site.type, site.line, site.dummy = order.type, line, order.dummy
            site.type = random.choice(disguises(position, site) or [site.type])
            site.shots = 0 if site.dummy else position.system(site).shots
            site.damage = 0 if position.state.day else order.damage
            ground = ground or siting.allowed(position, site)
            if put(position, site, siting.places(position, site, ground), next(anchors), random):
                there.append(site)
        random.shuffle(there)
        for number, site in enumerate(there):
            always = side == ISRAELI or order.dummy == "site"
            site.shown = "located" if always or number < order.located else "hidden"


def _buy_aaa(position: Position, side: str, random: Random) -> None:
    force, sams = position.force(side), [s.hex for s in position.sites(side, "sam") if not s.dummy]
    centres = _centres(position, side, random)
    anchors = cycle(centres + sams if siting.anchors(position, side) else sams + centres)
    ground: dict[str, set[Hex]] = {}
    while (left := siting.points_left(position, side)) > 0:
        site = add(position, side, "aaa")
        kinds = DENSITIES[: DENSITIES.index(force.heaviest) + 1]
        affordable = [each for each in kinds if siting.cost(position, site, each) <= left]
        if not affordable:
            break
        site.density = random.choice([*affordable, affordable[min(1, len(affordable) - 1)]])
        if site.density not in ground:
            ground[site.density] = siting.allowed(position, site)
        places = siting.places(position, site, ground[site.density])
        if not put(position, site, places, next(anchors), random):
            break


def show_half(position: Position, side: str, random: Random) -> None:
    bought = siting.bought(position, side, "aaa")
    random.shuffle(bought)
    for number, site in enumerate(bought):
        site.shown = "located" if number < ceil(len(bought) / 2) else "hidden"


def site_fire_cans(position: Position, side: str, random: Random) -> None:
    sams = [site.hex for site in position.sites(side, "sam")]
    anchors = cycle(_centres(position, side, random) + sams)
    for _ in range(position.force(side).fire_cans - len(siting.bought(position, side, "fire_can"))):
        can = add(position, side, "fire_can")
        put(position, can, siting.places(position, can), next(anchors), random)


def has_corridors(position: Position, side: str) -> bool:
    permitted = position.special("corridors") and position.uses(Variant.CORRIDORS)
    return bool(permitted) and side == ARAB and position.advanced


def propose(position: Position, side: str, random: Random) -> None:
    state, force = position.state, position.force(side)
    state.sites = {id: s for id, s in state.sites.items() if s.side != side or s.printed}
    for site in position.sites(side):
        site.density = "light"
    _emplace(position, side)
    _raise_army(position, side, random)
    site_sams(position, side, random)
    _buy_aaa(position, side, random)
    show_half(position, side, random)
    site_fire_cans(position, side, random)
    centres = _centres(position, side, random)
    for number in range(force.ewrs):
        radar, fixed = add(position, side, "ewr"), force.ewr_at if number == 0 else None
        radar.shown = "located" if fixed else "hidden"
        places = [fixed] if fixed else siting.places(position, radar)
        put(position, radar, places, centres[number % len(centres)], random)
    starts = (force.open + centres)[:CORRIDORS] * has_corridors(position, side)
    state.commands[side].corridors = [Corridor(hex, 90, MEDIUM) for hex in starts]


def _deal_labels(position: Position, side: str, random: Random) -> None:
    """Afresh, so that they tell nothing of what was bought or where it has moved."""
    state = position.state
    mine = [site for site in position.sites(side) if not site.printed]
    sets = range(1, 2 + sum(site.kind == "sam" for site in mine) // len(LETTERS))
    letters = [f"{letter}{n}" if n > 1 else letter for n in sets for letter in LETTERS]
    random.shuffle(letters)
    numbers = random.sample(range(100, max(1000, 100 + len(mine))), len(mine))
    renamed = {}
    for site, number in zip(mine, numbers, strict=True):
        del state.sites[site.id]
        renamed[site.id] = f"{side}-{state.day}-{letters.pop() if site.kind == 'sam' else number}"
        site.id = renamed[site.id]
    state.sites = dict(sorted((state.sites | {site.id: site for site in mine}).items()))
    for target in state.targets.values():
        target.site = renamed.get(target.site, target.site)


def commit(position: Position, side: str, random: Random) -> None:
    """The Ground Deployment Phase."""
    state, force = position.state, position.force(side)
    _deal_labels(position, side, random)
    for site in position.sites(side):
        site.first_shown, site.last_hex, site.last_density = site.shown, site.hex, site.density
        if site.kind == "sam":
            dug_in = site.shown == "located" or distance(site.hex, CAIRO) <= REVETTED_NEAR_CAIRO
            site.revetted = dug_in or side == ISRAELI or force.sams[site.line].revetted
            fired = 0 if state.day else force.sams[site.line].shots_fired
            site.shots = 0 if site.dummy else max(position.system(site).shots - fired, 0)
    state.commands[side].unveiled.append("ground")
