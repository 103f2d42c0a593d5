"""Where ground units may stand, and what is wrong with a plan (14.1, 28.51, 28.62, 29.45)."""

from collections.abc import Iterator
from math import ceil

from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.data.scenario import Zone
from sinaiwar.games.elusive.planning import zones
from sinaiwar.games.elusive.position import ARMY, Position
from sinaiwar.games.elusive.state import Site
from sinaiwar.hexes import Hex


def _sam_hexes(position: Position, site: Site) -> set[Hex]:
    sky, wanted = position.sky, position.force(site.side).sams[site.line].zone
    held, found = position.held_by(site.side), set()
    broken = (sky.rough | sky.marsh).difference(sky.urban, sky.highways)
    for zone in wanted or [Zone()]:
        ground = zones.hexes(position, site.side, zone, held)
        if zone.within or not zone.near:  # otherwise the scenario fixes the hex
            ground = ground.difference(sky.beside_ridges, () if zone.any_terrain else broken)
        found |= ground if wanted else ground & sky.beside_towns.union(sky.highways)
    return found


def _aaa_hexes(position: Position, site: Site) -> set[Hex]:
    side, sky, found = site.side, position.sky, set()
    broken = sky.rough | sky.marsh
    if site.density == "light":
        broken = broken.difference(sky.urban, sky.highways, sky.airfields, anchors(position, side))
    for zone in position.force(side).aaa_zone or [Zone()]:
        ground = zones.hexes(position, side, zone, position.held_by(side))
        found |= ground if zone.any_terrain else ground - broken
    return found


def anchors(position: Position, side: str) -> list[Hex]:
    """What the side has to guard, as far as it knows."""
    secret = [raid for raid in position.force(other(side)).raids if not raid.open_target]
    listed = [aim.hex for raid in secret for row in raid.targets for aim in row.aims]
    return list(dict.fromkeys(zones.open_targets(position, other(side)) + listed))


def room_for_cans(position: Position, side: str, hex: Hex) -> int:
    """14.41."""
    here = [site for site in position.sites(side, "aaa", "fire_can") if site.hex == hex]
    chart = position.charts["aaa-points"]
    allowed = sum(chart.number(s.density, "fire_cans") for s in here if s.kind == "aaa")
    return allowed - sum(site.kind == "fire_can" for site in here)


def allowed(position: Position, site: Site) -> set[Hex]:
    """Whatever else may be there."""
    side = site.side
    if site.kind == "sam":
        return _sam_hexes(position, site)
    if site.kind == "aaa":
        return _aaa_hexes(position, site)
    if site.kind == "ewr":
        return {*position.country_of(side) & position.held_by(side) - position.sky.marsh}
    if site.kind in ARMY:
        wanted = position.force(side).army[site.line].zone
        return zones.any_of(position, side, wanted, position.held_by(side))
    hosts = position.sites(side, *(ARMY if site.kind == "gun_dish" else ["aaa"]))
    return {host.hex for host in hosts}


def places(position: Position, site: Site, among: set[Hex] | None = None) -> list[Hex]:
    found = allowed(position, site) if among is None else among
    if site.kind == "fire_can":
        return sorted(
            h for h in found if h == site.hex or room_for_cans(position, site.side, h) > 0
        )
    rivals = position.sites(site.side, *(ARMY if site.kind in ARMY else [site.kind]))
    return sorted(found - {rival.hex for rival in rivals if rival is not site})


def is_emplaced(site: Site) -> bool:
    return site.line >= 0 and site.kind != "sam" and site.kind not in ARMY


def bought(position: Position, side: str, kind: str) -> list[Site]:
    """Those that the player sites, and not the map or the scenario."""
    return [site for site in position.sites(side, kind) if not (site.printed or is_emplaced(site))]


def is_fixed(position: Position, site: Site) -> bool:
    if is_emplaced(site):
        return True
    force, later = position.force(site.side), position.state.day > 0
    if site.kind == "sam" or site.kind in ARMY:
        wanted = force.sams[site.line].zone if site.kind == "sam" else force.army[site.line].zone
        one_place = len(wanted) == 1 and len(wanted[0].near) == 1 and not wanted[0].within
        return one_place or (later and site.kind in ARMY)
    return site.printed or (site.kind == "ewr" and (later or site.hex == force.ewr_at))


def cost(position: Position, site: Site, density: str = "") -> int:
    """14.11."""
    column = "upgrade" if site.printed else "cost"
    price = position.charts["aaa-points"].number(density or site.density, column)
    return 0 if is_emplaced(site) else price


def points_left(position: Position, side: str) -> int:
    return position.force(side).aaa - sum(cost(position, s) for s in position.sites(side, "aaa"))


def _redeployment_faults(position: Position, side: str) -> Iterator[Refusal]:
    force, guns = position.force(side), position.sites(side, "aaa")
    kept = [s for s in guns if s.hex == s.last_hex]
    still = sum(min(cost(position, s), cost(position, s, s.last_density)) for s in kept)
    if sum(cost(position, site) for site in guns) - still > ceil(force.aaa / 2):
        yield Refusal(f"Only {ceil(force.aaa / 2)} AAA points may be redeployed", "29.45")
    cans = position.sites(side, "fire_can")
    if sum(can.last_hex not in ("", can.hex) for can in cans) > ceil(force.fire_cans / 2):
        yield Refusal(f"Only {ceil(force.fire_cans / 2)} Fire Cans may be redeployed", "29.45")


def faults(position: Position, side: str) -> Iterator[Refusal]:
    force = position.force(side)
    guns = bought(position, side, "aaa")
    if 2 * sum(site.shown == "located" for site in guns) < len(guns):
        yield Refusal(f"{ceil(len(guns) / 2)} of the AAA that you bought must be shown", "28.61")
    for line, order in enumerate(force.sams):
        sams = [site for site in position.sites(side, "sam") if site.line == line]
        if sum(site.shown == "located" for site in sams) < min(order.located, len(sams)):
            short = position.cards.sams[order.type].short
            yield Refusal(f"{order.located} of the {short}s must be located", "28.62")
    for can in bought(position, side, "fire_can"):
        if room_for_cans(position, side, can.hex) < 0:
            yield Refusal(f"The AAA in {can.hex} cannot have so many Fire Cans", "14.41")
    if position.state.day:
        yield from _redeployment_faults(position, side)
