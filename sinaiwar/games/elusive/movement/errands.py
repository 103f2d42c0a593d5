"""What the autopilot wants a flight to do next. It goes only by what the flight's side knows."""

from functools import partial
from typing import NamedTuple

from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.attack import runs, shrike, targets
from sinaiwar.games.elusive.attack.targets import Prey
from sinaiwar.games.elusive.flights import airfields, fuel, sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, FIGHTERS, ON_THE_PATH, SUPPRESSORS
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM, Spot, distance
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import ARAB, Flight, Raid, RunKind
from sinaiwar.hexes import Hex

HUNTING_RANGE, ESCORT_RANGE, SUPPRESSION_RANGE = 44, 7, 6
APPROACH = 6
"""Hexes from a target or an airfield at which a flight starts to line up."""
DASH_IN = 12
STATION = 3
"""How far from its post a flight with nothing to do may wander."""
_PREFERRED: tuple[RunKind, ...] = ("maverick", "walleye", "dive", "level", "radar")


class Errand(NamedTuple):
    goal: Spot
    band: int
    radius: int = 0
    """Anywhere this near the goal will do, and it circles there."""
    run: RunKind | None = None
    """The run that it is to fly on the goal."""
    radar: str = ""
    """The site that it is to launch Shrikes at."""
    home: bool = False
    pace: int = 0
    """1 to dash, and -1 to dawdle."""


def errand_of(position: Position, flight: Flight) -> Errand:
    sheet, raid = log_of(flight), position.raid_of(flight)
    dry = not sheet.dummy and 0 < position.card(flight).fuel <= sheet.fuel
    if raid and course.is_showing_off(position, flight) and not (sheet.aborted or sheet.dummy):
        return _low_pass(position, flight, raid)
    if sheet.aborted or (sheet.disordered and sheet.task != "recon"):
        return way_home(position, flight)
    if sheet.task == "jamming":
        if raid and not course.charges(position, flight):
            return way_home(position, flight)
        return Errand(raid.path[0].hex if raid else sheet.base or flight.spot, HIGH, STATION)
    if raid is None or (sheet.task in FIGHTERS and not sheet.dummy):
        return way_home(position, flight) if dry else _patrol(position, flight, raid)
    if sheet.dummy:
        return _along_the_path(position, flight, raid)
    if sheet.task == "transport":
        return Errand(own_target(position, flight, raid)[1], DECK)
    duty = _suppress if sheet.task in SUPPRESSORS else _recon if sheet.task == "recon" else _strike
    return duty(position, flight, raid) or _along_the_path(position, flight, raid)


def own_target(position: Position, flight: Flight, raid: Raid) -> tuple[str, Hex]:
    """The flights of a raid share out its targets. One that has turned CAP keeps its share."""
    sheet, aims = log_of(flight), [position.state.targets[id] for id in raid.targets]
    if not aims:
        return "", raid.path[1].hex
    mates = [
        each
        for each in position.flights(flight.side)
        if (its := log_of(each)).raid == sheet.raid
        and not its.dummy
        and (its.task == "transport" or bool(its.load or its.guided)) == (sheet.task != "recon")
    ]
    target = aims[mates.index(flight) % len(aims) if flight in mates else 0]
    return target.id, target.hex


def quarry(position: Position, flight: Flight, within: int) -> Flight | None:
    """The enemy counter most worth chasing."""
    near = [
        enemy
        for enemy in position.enemies(flight)
        if distance(enemy.spot, flight.spot) <= within
        and not (enemy.identified and log_of(enemy).dummy)
    ]
    return min(near, key=lambda e: distance(e.spot, flight.spot) - 4 * e.detected, default=None)


def is_under_sams(position: Position, flight: Flight, margin: int = 3) -> bool:
    return any(
        site.shown != "hidden"
        and not site.damage
        and distance(site.hex, flight.spot) <= position.system(site).attack_range + margin
        for site in position.sites(other(flight.side), "sam")
    )


def _cruise(position: Position, flight: Flight, band: int) -> int:
    """Under the SAMs it keeps to the Deck, if there is light to do so by."""
    return DECK if not position.night and is_under_sams(position, flight) else max(band, LOW)


def way_home(position: Position, flight: Flight) -> Errand:
    sheet, fields = log_of(flight), airfields.landing_fields(position, flight)
    if fields and (flight.side == ARAB or sheet.base in fields):
        field = min(fields, key=lambda hex: distance(hex, flight.spot))
        near = distance(field, flight.spot) <= APPROACH and not position.night
        return Errand(field, DECK if near else _cruise(position, flight, LOW), home=True)
    edges = position.sky.on_edges(position.force(flight.side).edges)
    egress = fuel.egress_of(position, flight)
    gate = egress if egress in edges else min(edges, key=partial(distance, flight.spot))
    band = _cruise(position, flight, flight.band)
    return Errand(gate, band, home=True, pace=position.raid_of(flight) is not None)


def _along_the_path(position: Position, flight: Flight, raid: Raid) -> Errand:
    sheet = log_of(flight)
    point = raid.path[min(sheet.leg, len(raid.path) - 1)]
    bound = course.Course(position, flight)
    finished = not bound.path and not sheet.dummy
    if finished or (point.kind == "egress" and distance(point.hex, flight.spot) <= APPROACH):
        return way_home(position, flight)
    band = point.band if sheet.dummy else _cruise(position, flight, point.band)
    return Errand(point.hex, band, pace=point.kind == "egress" and not sheet.dummy)


def _is_at_hand(position: Position, flight: Flight, hex: Hex) -> bool:
    """Whether its flight path lets it make for this hex now (8.32, 8.33)."""
    bound, leg = course.Course(position, flight), log_of(flight).leg
    goal = bound.goal(leg, flight.spot)
    if goal or not bound.path or leg >= len(bound.path):
        return goal in ("", hex)
    reach = course.SIDE_LOOK[-1] if course.looks_sideways(position, flight) else course.NEAR + 1
    return distance(flight.spot, hex) <= reach or bound.path[leg].hex == hex


def _low_pass(position: Position, flight: Flight, raid: Raid) -> Errand:
    hex = own_target(position, flight, raid)[1]
    if not _is_at_hand(position, flight, hex):
        return _along_the_path(position, flight, raid)
    return Errand(hex, _cruise(position, flight, LOW), pace=distance(flight.spot, hex) <= DASH_IN)


def _best_run(position: Position, flight: Flight, prey: Prey) -> RunKind | None:
    sheet, gap = log_of(flight), distance(flight.spot, prey.hex)
    speed = flight.speed if flight.moved else runs.TOSS_SPEED
    kinds = [
        kind
        for kind in runs.kinds_for(position, flight, speed=speed, dash=sheet.dash)
        if runs.suits(kind, prey) and runs.release_bands(position, flight, kind)
    ]
    best = next((kind for kind in _PREFERRED if kind in kinds), None)
    # Tossing is only a little worse than radar bombing, and keeps it out of the flak.
    may_toss = best == "radar" and "toss" in kinds and gap >= runs.PROFILES["toss"].start
    return "toss" if may_toss else best


def _attack(position: Position, flight: Flight, prey: Prey) -> Errand | None:
    kind, gap = _best_run(position, flight, prey), distance(flight.spot, prey.hex)
    if kind is None:
        return None
    bands = runs.release_bands(position, flight, kind)
    band = LOW if LOW in bands else bands[0]
    if kind in sheets.EOGBS and sight.cloud_between(position, band, DECK):
        band = DECK
    if gap > runs.PROFILES[kind].start + 1:
        band = _cruise(position, flight, band)
    return Errand(prey.hex, band, run=kind, pace=gap <= DASH_IN)


def _launch(position: Position, flight: Flight, near: Hex) -> Errand | None:
    if not log_of(flight).guided.get("shrike"):
        return None
    live = [site for site in shrike.sites_for(position, flight) if site.on]
    live = [
        site
        for site in live
        if min(distance(site.hex, near), distance(site.hex, flight.spot)) <= SUPPRESSION_RANGE
    ]
    site = min(live, key=lambda s: distance(s.hex, flight.spot) - 2 * bool(s.lock), default=None)
    if site is None:
        return None
    far = distance(site.hex, flight.spot) > APPROACH
    return Errand(site.hex, _cruise(position, flight, LOW) if far else flight.band, radar=site.id)


def _can_attack(position: Position, flight: Flight) -> bool:
    return any(runs.kinds_for(position, flight, speed=runs.TOSS_SPEED, dash=log_of(flight).dash))


def _strike(position: Position, flight: Flight, raid: Raid) -> Errand | None:
    own = own_target(position, flight, raid)[1]
    found = list(targets.of_flight(position, flight)) if _can_attack(position, flight) else []
    # It saves its load for its own target, if the path has yet to bring it there.
    later = any(point.hex == own for point in raid.path[log_of(flight).leg :])
    if later and any(prey.hex == own for prey in found):
        found = [prey for prey in found if prey.hex == own]
    found.sort(key=lambda p: (p.target is None, p.hex != own, distance(p.hex, flight.spot)))
    at_hand = {hex for hex in {prey.hex for prey in found} if _is_at_hand(position, flight, hex)}
    for prey in found:
        if prey.hex in at_hand and (errand := _attack(position, flight, prey)):
            return errand
    errand = _launch(position, flight, own)
    return errand if errand and _is_at_hand(position, flight, errand.goal) else None


def _suppress(position: Position, flight: Flight, raid: Raid) -> Errand:
    hex, sheet = own_target(position, flight, raid)[1], log_of(flight)
    if errand := _launch(position, flight, hex):
        return errand
    area = position.sky.around(hex, SUPPRESSION_RANGE) if sheet.strength else frozenset()
    found = [
        (site.kind != "sam", distance(site.hex, hex), index, prey)
        for index, prey in enumerate(targets.of_flight(position, flight, area))
        if (site := prey.site) and not (site.damage or site.suppression)
    ]
    if found and sheet.strength and (errand := _attack(position, flight, min(found)[-1])):
        return errand
    if any(has_yet_to_attack(each) for each in course.charges(position, flight)):
        return Errand(hex, _cruise(position, flight, MEDIUM), SUPPRESSION_RANGE - 1)
    return way_home(position, flight)


def has_yet_to_attack(flight: Flight) -> bool:
    sheet = log_of(flight)
    able = sheets.sound(sheet) and not (sheet.disordered or sheet.ruined)
    return bool(sheet.task in BOMBERS and sheets.has_bombs(sheet) and able)


def _recon(position: Position, flight: Flight, raid: Raid) -> Errand | None:
    sheet, turn = log_of(flight), position.state.turn
    hexes = course.target_hexes(position, raid)
    wanted = [hex for hex in hexes if sheet.photos.get(hex, -1) < runs.clear_from(position, hex)]
    if position.night or (len(wanted) < len(hexes) and not position.scenario.campaign):
        return None
    wanted = [hex for hex in wanted if _is_at_hand(position, flight, hex)]
    if not wanted:
        return None
    hex = min(wanted, key=lambda each: distance(each, flight.spot))
    gap, band = distance(hex, flight.spot), _cruise(position, flight, LOW)
    # 24.1: a picture is no good until the bombers are done and the dust has settled.
    bombers = [each for each in course.charges(position, flight) if has_yet_to_attack(each)]
    coming = any(is_inbound(position, each) for each in bombers)
    wait = runs.DUST_SETTLES + 1 if coming else runs.clear_from(position, hex) - turn
    if wait > gap // 4 and turn + wait < position.scenario.turns:
        return Errand(hex, band, course.NEAR, pace=-1)
    return Errand(hex, DECK if sight.in_haze(position, DECK) else band, run="recon")


def is_inbound(position: Position, flight: Flight) -> bool:
    raid = position.raid_of(flight)
    ahead = raid.path[log_of(flight).leg :] if raid else []
    free = not course.Course(position, flight).goal(log_of(flight).leg, flight.spot)
    return flight.place != "ground" and (free or any(point.kind == "target" for point in ahead))


def _is_a_sweep(position: Position, flight: Flight, raid: Raid) -> bool:
    """A raid of fighters, with nobody to look after and no pass to make."""
    groups = position.force(flight.side).raids[raid.order].flights
    escorted = any(task in ON_THE_PATH for group in groups for task in group.tasks)
    return not escorted and position.special("low_pass", flight.side) is None


def _chase(position: Position, flight: Flight, prey: Flight) -> Errand:
    hurry = prey.detected and 2 < distance(prey.spot, flight.spot) < 8
    return Errand(prey.spot, max(prey.band, LOW) if position.night else prey.band, pace=hurry)


def _patrol(position: Position, flight: Flight, raid: Raid | None) -> Errand:
    sheet = log_of(flight)
    if rule := position.special("errand", flight.side):
        return way_home(position, flight) if "out" in sheet.deeds else Errand(rule.hex or "", LOW)
    if raid is None:
        prey = quarry(position, flight, HUNTING_RANGE)
        idle = Errand(sheet.base or flight.spot, MEDIUM, STATION)
        return _chase(position, flight, prey) if prey else idle
    charges = course.charges(position, flight)
    escorting = sheet.task == "close_escort"
    covering = charges or _is_a_sweep(position, flight, raid)
    prey = quarry(position, flight, ESCORT_RANGE) if covering and not escorting else None
    if prey:
        return _chase(position, flight, prey)
    # A Strike/CAP flight that has bombed goes home rather than wait for the cameras.
    if not charges or (sheet.has_attacked and not any(map(has_yet_to_attack, charges))):
        return way_home(position, flight)
    aloft = [each for each in charges if each.place == "air"]
    lead = min(aloft, key=lambda each: distance(each.spot, flight.spot), default=None)
    if lead is None:
        return Errand(raid.path[0].hex, MEDIUM, STATION)
    band = max(lead.band, position.night) if escorting else _cruise(position, flight, MEDIUM)
    return Errand(geometry.ahead(lead.spot, lead.heading), band, 2 if escorting else STATION)
