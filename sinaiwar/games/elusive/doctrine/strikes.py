"""What to attack on the ground, and how."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from sinaiwar.engine.reasons import total
from sinaiwar.games.elusive.attack import bombing, runs, targets
from sinaiwar.games.elusive.attack.targets import Prey
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.peril import Peril, barrage_of
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, LOW, MEDIUM, distance
from sinaiwar.games.elusive.guide import ground_forecasts, odds
from sinaiwar.games.elusive.movement import course, errands
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import DESTROYED, Flight, Run, RunKind, Site, Target
from sinaiwar.games.elusive.victory import score
from sinaiwar.hexes import Hex

Gains = list[float]
"""The points that each level of damage would add."""
LEVELS = range(DESTROYED + 1)
_SILENCING = {
    "light": 0.15, "medium": 0.45, "heavy": 0.8, "fire_can": 0.3, "gun_dish": 0.3, "sam": 0.2,
}  # fmt: skip
"""What it is worth to each of the bombers that follow."""


class Strike(NamedTuple):
    prey: Prey
    kind: RunKind
    band: int
    gain: float
    risk: float


def mention(prey: Prey) -> str:
    """Its name, in the middle of a sentence."""
    return f"t{prey.name[1:]}" if prey.name.startswith("The ") else prey.name


def _worse(one: dict[int, float], two: dict[int, float]) -> dict[int, float]:
    return odds.then(one, lambda old: odds.then(two, lambda new: {max(old, new): 1}))


def _target_gains(outlook: Outlook, target: Target) -> Gains:
    position = outlook.position
    now = {target.damage: 1.0}
    for success in target.successes:
        unrolled = ground_forecasts.damage_from(position, {success: 1}, weak=False)
        now = _worse(now, unrolled)
    if not target.assessed:
        now = {0: 0.3, 2: 0.7}
    raid = next(r for r in position.state.commands[target.side].raids if target.id in r.targets)
    among = [position.state.targets[id] for id in raid.targets]
    if position.scenario.campaign:
        among = [each for each in among if each.hex == target.hex]
    shared = 1 if position.force(target.side).raids[raid.order].summed else len(among)
    points = [score.target_points(position, replace(target, damage=n)) / shared for n in LEVELS]
    return [sum(p * max(points[n] - points[old], 0) for old, p in now.items()) for n in LEVELS]


def _site_gains(outlook: Outlook, site: Site) -> Gains:
    position = outlook.position
    points = [score.sam_points(position, replace(site, damage=n)) for n in LEVELS]
    flying = (f for f in position.flights(outlook.side) if f.place in ("air", "entering"))
    bombers = sum(map(errands.has_yet_to_attack, flying)) * (not (site.damage or site.suppression))
    reach = position.system(site).attack_range if site.kind == "sam" else 1
    aimed_at = (t.hex for t in position.state.targets.values() if t.side == outlook.side)
    guarded = [hex for hex in aimed_at if distance(site.hex, hex) <= reach]
    relief = _SILENCING.get(site.density if site.kind == "aaa" else site.kind, 0)
    if site.kind == "aaa":  # 14.31: any other that covers the target will fire in its place
        rivals = (
            _SILENCING[each.density]
            for each in outlook.defences
            if each.kind == "aaa" and each is not site and not each.suppression
            if any(distance(each.hex, hex) <= 1 for hex in guarded)
        )
        relief = max(relief - max(rivals, default=0), relief / 4)
    relief *= bool(guarded) * min(bombers, 4)
    return [max(points[n] - points[site.damage], 0) + relief * bool(n) for n in LEVELS]


def _parked_gains(position: Position, side: str, parked: Flight) -> Gains:
    rule, ready = position.special("ground_kills", side), parked.readiness == "ready"
    groups, value = position.force(parked.side).flights, rule.value if rule else 0
    aircraft = next((group.size for group in groups if (group.start == "ready") == ready), 3)
    # A parked flight's strength is never shown, but the score tells what it has lost.
    scored = sum(line.points for line in position.state.scores if line.parked == parked.id)
    aircraft = max(aircraft - scored // max(value, 1), 1)
    burnt = (0, 0, ceil(aircraft / 2), aircraft)
    scrambles = ready and not scored and parked.spot not in position.state.closed
    return [burnt[n] * value + 0.7 * scrambles * bool(n) for n in LEVELS]


def share_of_dummies(outlook: Outlook) -> float:
    """Among the located SAMs, at most. 28.62 says how many real ones had to be shown."""
    lines = outlook.position.force(outlook.enemy).sams
    shown = sum(site.kind == "sam" and site.shown == "located" for site in outlook.defences)
    surplus = shown - sum(line.located for line in lines if line.dummy != "site")
    dummies = sum(line.count for line in lines if line.dummy == "site")
    return max(min(surplus, dummies), 0) / max(shown, 1)


def _chance_real(outlook: Outlook, site: Site) -> float:
    """15.14: a dummy site has no radar, so one that keeps silent among others is suspect."""
    if site.kind != "sam" or site.on or site.shut_down or site.damage:
        return 1
    shown = [each for each in outlook.defences if each.kind == "sam" and each.shown == "located"]
    silent = sum(not (each.on or each.shut_down or each.damage) for each in shown)
    return max(1 - outlook.once(share_of_dummies) * len(shown) / max(silent, 1), 0)


def gains(outlook: Outlook, prey: Prey) -> Gains:
    position, parts = outlook.position, [[0.0] * len(LEVELS)]
    raids = position.state.commands[outlook.side].raids
    target = prey.target
    ordered = target and any(target.id in raid.targets for raid in raids)
    if target and ordered and not (position.scenario.campaign and score.is_a_sam(position, target)):
        parts.append(_target_gains(outlook, target))
    if prey.is_runway and prey.hex not in position.state.closed:
        parts.append([0, 1, 1, 1])
    if prey.site:
        parts.append(_site_gains(outlook, prey.site))
    if prey.flight:
        parts.append(_parked_gains(position, outlook.side, prey.flight))
    real = _chance_real(outlook, prey.site) if prey.site else 1
    return [real * sum(each) for each in zip(*parts, strict=True)]


def _aim_spoiled(outlook: Outlook, hex: Hex, band: int) -> int:
    """14.32, if all the known guns open fire."""
    chart, worst = outlook.position.charts["flak-modifiers"], 0
    for site in outlook.defences:
        if (gap := distance(site.hex, hex)) <= 1:
            column, reach = barrage_of(outlook, site)
            if column and gap <= reach:
                worst = min(
                    worst, chart.number(BAND_NAMES[band].lower(), column) + site.suppression
                )
    return worst


def deliveries(position: Position, flight: Flight, prey: Prey) -> Iterator[tuple[RunKind, int]]:
    """Guns come last, and it climbs high only if it is free to do so on the way in."""
    early = distance(flight.spot, prey.hex) > 3 and not course.Course(position, flight).path
    highest = max(flight.band, MEDIUM if early else LOW)
    fastest = max(speed for speeds in sheets.speeds(position, flight) for speed in speeds)
    kinds = list(runs.kinds_for(position, flight, speed=fastest, dash=False))
    for kind in kinds:
        begun = flight.run and (flight.run.kind, flight.run.hex) == (kind, prey.hex)
        too_near = not begun and distance(flight.spot, prey.hex) < runs.PROFILES[kind].start
        saved = kind == "strafe" and sheets.has_bombs(log_of(flight))
        if saved or (kind == "toss" and too_near) or not runs.suits(kind, prey):
            continue
        for band in runs.release_bands(position, flight, kind):
            blind = runs.PROFILES[kind].visual and sight.cloud_between(position, band, DECK)
            if band <= highest and not (blind or (position.night and band == DECK)):
                yield kind, band


def likely_gain(
    outlook: Outlook, flight: Flight, prey: Prey, kind: RunKind, band: int, worth: Gains
) -> float:
    position, sheet = outlook.position, log_of(flight)
    run = Run(kind, prey.hex, _aim_spoiled(outlook, prey.hex, band))
    there = replace(flight, spot=prey.hex, band=band)
    shift = total(bombing.modifiers(position, there, run, prey, pressed=kind == "dive"))
    value = bombing.attack_value(position, flight, run, prey, sheet.strength)
    guided = kind in sheets.EOGBS
    column = "pgm" if guided else bombing.column_for(position, value)
    chances = outlook.reckoner.damage(column, shift, sheet.guided[kind] if guided else 1)
    return sum(chance * worth[level] for level, chance in chances.items())


def best_strike(outlook: Outlook, flight: Flight, prey: Prey, peril: Peril) -> Strike | None:
    worth, found = gains(outlook, prey), []
    on_a_run, dearness = outlook.position.modifier("barrage_run").value, outlook.dearness
    for kind, band in deliveries(outlook.position, flight, prey) if any(worth) else ():
        reach = max(runs.PROFILES[kind].release)
        over = (reach == 0) * (2 if kind == "dive" else 1)  # 14.3e: pressing draws another
        beside = (reach <= 1) * (4 if kind == "strafe" else 3)  # a strafer must also turn about
        beside -= (reach <= 1) * (distance(flight.spot, prey.hex) <= 1)  # it must get out anyway
        risk = over * peril.flak(prey.hex, band, on_a_run) + beside * peril.skirting(prey.hex, band)
        risk += max(peril.staying(prey.hex, band) - peril.staying(flight.spot, DECK) / 2, 0) / 2
        gain = likely_gain(outlook, flight, prey, kind, band, worth)
        found.append(Strike(prey, kind, band, gain, risk))
    return max(found, key=lambda strike: strike.gain - dearness * strike.risk, default=None)


def is_within_reach(position: Position, flight: Flight, hex: Hex) -> bool:
    """8.32, 8.33: whether its flight path can still take it there."""
    bound, leg = course.Course(position, flight), log_of(flight).leg
    if not bound.path or any(distance(point.hex, hex) <= 1 for point in bound.path[leg:-1]):
        return True
    near = (p.hex for p in bound.path if p.kind == "target" and distance(p.hex, flight.spot) <= 2)
    gaps = [distance(each, hex) for each in near]
    on_the_path = any(point.hex == hex for point in bound.path)
    return bool(gaps) and min(gaps) <= (4 if on_the_path else 1)


def share_out(outlook: Outlook, flight: Flight) -> dict[str, float]:
    """How much of each target is left for this flight, once those before it have had their pick."""
    position, raid = outlook.position, outlook.position.raid_of(flight)
    if raid is None or len(raid.targets) < 2:
        return {}
    prey = [each for each in targets.of_flight(position, flight) if each.target]
    worth, left = {each.id: gains(outlook, each)[-1] for each in prey}, dict[str, float]()
    for mate in position.flights(flight.side):
        if mate is flight:
            break
        flying = mate.place in ("air", "entering", "waiting") and not log_of(mate).aborted
        if flying and position.raid_of(mate) is raid and errands.has_yet_to_attack(mate):
            within = [each.id for each in prey if is_within_reach(position, mate, each.hex)]
            if pick := max(within, key=lambda id: worth[id] * left.get(id, 1), default=""):
                left[pick] = left.get(pick, 1) / 2
    return left
