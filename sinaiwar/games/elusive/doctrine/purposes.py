"""What each flight is to do in this turn, and why."""

from sinaiwar.games.elusive.attack import shrike, targets
from sinaiwar.games.elusive.doctrine import ambush, patrols, strikes
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.patrols import Purpose, go_home
from sinaiwar.games.elusive.doctrine.peril import Peril, is_under_guns
from sinaiwar.games.elusive.doctrine.strikes import Strike
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, FIGHTERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import DECK, LOW, distance, off_nose
from sinaiwar.games.elusive.movement import course, errands
from sinaiwar.games.elusive.movement.errands import Errand, errand_of
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight, Raid
from sinaiwar.hexes import Hex

RUN_IN = 7
"""Hexes from a target at which a flight starts to think about how to attack it."""
WORTH_A_PASS = 0.3
"""The least that strafing must promise, for the guns that have yet to show themselves."""
WORTH_A_BOMB = 0.2
"""The least that bombs must promise, to be carried any further."""
NERVE, RESOLVE = 0.75, 0.5
"""The share of its risk that an attack must promise, since turning back is not free either.
The second is for a target that has yet to be attacked.
"""
CAUTION = 1.25
"""Likewise for anything but the raid's own target."""
LEAD = 4
"""Hexes by which suppression tries to be ahead of the bombers."""
HOLD_OFF = 2
"""Near enough to attack in the next move, before a SAM has locked on again."""
LAST_CALL = 10
"""Once the bombers have done, suppression goes no further than this for a point or two."""
DETOUR = 0.12
"""What each hex of the way to a site costs a suppression flight, in unseen flak and missiles."""
LEAST_FUEL = 1
RESERVE = 2
"""Fuel that a bomber keeps for its run and for getting away."""
PASS = 4
"""The barrages that a flight draws in crossing a target."""
SHRIKE = 0.7
"""What it is worth to drive a radar off the air while bombers are about."""


def purpose_of(outlook: Outlook, flight: Flight, peril: Peril) -> Purpose:
    position, sheet = outlook.position, log_of(flight)
    raid = position.raid_of(flight)
    if sheet.dummy:
        return _decoy(outlook, flight, raid)
    if sheet.aborted:
        return go_home(outlook, flight, "has aborted, and makes for home")
    if raid and course.is_showing_off(position, flight):
        hex = errands.own_target(position, flight, raid)[1]
        close = distance(flight.spot, hex) <= 5
        return Purpose(Errand(hex, DECK, pace=close), "runs in low for its supersonic pass", 6)
    if sheet.task in FIGHTERS:
        return patrols.purpose_of(outlook, flight)
    if raid and sheet.task == "recon":
        return _photograph(outlook, flight, peril)
    if sheet.disordered or not sheets.sound(sheet):
        return go_home(outlook, flight, "can attack no more, and makes for home")
    if raid and sheet.task in (*BOMBERS, *SUPPRESSORS):
        duty = _bomb if sheet.task in BOMBERS else _suppress
        return duty(outlook, flight, raid, peril) or go_home(outlook, flight)
    return Purpose(errand_of(position, flight), "keeps to its task")


def _decoy(outlook: Outlook, flight: Flight, raid: Raid | None) -> Purpose:
    if (rule := outlook.position.special("errand", flight.side)) and rule.hex:
        return Purpose(Errand(rule.hex, DECK, 1, pace=1), "flies like the rest, to draw the enemy")
    if raid is None or (ambush.lies_in_wait(outlook) and not sheets.is_laden(log_of(flight))):
        return patrols.stand_guard(outlook, flight)
    errand = errand_of(outlook.position, flight)
    return Purpose(errand._replace(band=DECK), "flies like a raider, to draw the defence")


def _photograph(outlook: Outlook, flight: Flight, peril: Peril) -> Purpose:
    position = outlook.position
    errand, raid = errand_of(position, flight), position.raid_of(flight)
    ahead = [p.hex for p in raid.path[log_of(flight).leg :] if p.kind == "target"] if raid else []
    rule = position.special("recon_points", flight.side)
    prize = rule.value if rule else position.worth("no_bda")
    struck = raid and any(position.state.targets[id].struck for id in raid.targets)
    coming = any(map(errands.has_yet_to_attack, course.charges(position, flight)))
    if not (rule or struck or coming):
        return go_home(outlook, flight, "turns back, since nothing has been hit")
    passes = 2 if errand.radius else 1
    on_a_run = position.modifier("barrage_run").value
    risk = PASS * passes * peril.flak(errand.goal, DECK, on_a_run) + peril.patrolled(errand.goal)
    if (errand.run or errand.radius) and risk > prize:
        return go_home(outlook, flight, "turns back, since the pictures are not worth the risk")
    if errand.run:
        return Purpose(errand._replace(band=DECK, pace=1), "goes in to photograph the target", 2)
    if errand.radius:
        return Purpose(errand._replace(band=DECK), "waits for the dust to settle")
    if ahead and not errand.home:
        return Purpose(Errand(ahead[0], DECK), "follows the path to the target")
    return go_home(outlook, flight, "takes its film home")


def _attack(outlook: Outlook, flight: Flight, strike: Strike) -> Purpose:
    if flight.anti_radar or flight.avoided:
        errand = Errand(strike.prey.hex, LOW * outlook.position.night, HOLD_OFF)
        return Purpose(errand, "cannot attack in this turn, and keeps out of the flak", 1)
    way = {"strafe": "strafe", "dive": "dive on", "toss": "toss its bombs at"}
    hurried = strike.kind != "strafe" and distance(flight.spot, strike.prey.hex) <= RUN_IN
    errand = Errand(strike.prey.hex, strike.band, run=strike.kind, pace=hurried)
    why = f"goes to {way.get(strike.kind, 'attack')} {strikes.mention(strike.prey)}"
    return Purpose(errand, f"{why}, for about {strike.gain:.1f} points", strike.gain)


def _bomb(outlook: Outlook, flight: Flight, raid: Raid, peril: Peril) -> Purpose | None:
    position, sheet = outlook.position, log_of(flight)
    loaded = sheets.has_bombs(sheet) and not sheet.ruined
    others = [each for each in course.charges(position, flight) if each is not flight]
    last = not any(map(errands.has_yet_to_attack, others))  # so silencing guns helps nobody
    prey = [
        each
        for each in targets.of_flight(position, flight)
        if strikes.is_within_reach(position, flight, each.hex)
        if not (last and each.site and each.site.kind in ("aaa", "fire_can", "gun_dish"))
    ]
    nearest = min((p.hex for p in prey), key=lambda hex: distance(hex, flight.spot), default="")
    if loaded and nearest and (ahead_of_it := _awaited(outlook, flight, nearest, peril)):
        goal = next((p.hex for p in raid.path[sheet.leg :] if p.kind == "target"), nearest)
        why = f"hangs back, for {position.name(ahead_of_it)} to suppress the defences first"
        return Purpose(Errand(goal, LOW * position.night, pace=-1), why, 2)
    if loaded and nearest and distance(nearest, flight.spot) > RUN_IN:
        ahead = (point.hex for point in raid.path[sheet.leg :] if point.kind == "target")
        spare = position.card(flight).fuel - sheet.fuel
        errand = Errand(next(ahead, nearest), DECK, pace=peril.is_hunted and spare > RESERVE)
        return Purpose(errand, "follows the path to the target", 2)
    left = strikes.share_out(outlook, flight) if loaded else {}

    def appeal(strike: Strike) -> float:
        share = left.get(strike.prey.id, 1)
        return strike.gain * share - _stake(outlook, strike) - _trouble(flight, strike.prey.hex)

    found = filter(None, (strikes.best_strike(outlook, flight, each, peril) for each in prey))
    best = max(found, key=appeal, default=None)
    if best is None or not (loaded or _is_worth_a_pass(outlook, flight, best, peril)):
        return None
    if best.gain < max(_stake(outlook, best), WORTH_A_BOMB):
        return go_home(outlook, flight, "has nothing left to attack that is worth the flak")
    return _attack(outlook, flight, best)


def _stake(outlook: Outlook, strike: Strike) -> float:
    target = strike.prey.target
    if target and not target.struck:
        return strike.risk * RESOLVE
    return strike.risk * outlook.dearness * (NERVE if target else CAUTION)


def _awaited(outlook: Outlook, flight: Flight, hex: Hex, peril: Peril) -> Flight | None:
    """A suppression flight that the bomber would outrun. It waits for none once in danger."""
    position, gap = outlook.position, distance(flight.spot, hex)
    raid = position.raid_of(flight)
    in_danger = (
        peril.is_hunted or outlook.is_acquired(flight) or is_under_guns(outlook, flight.spot)
    )
    if raid is None or in_danger or not course.NEAR + 1 < gap <= errands.DASH_IN:
        return None
    for mate in position.aloft(flight.side):
        sheet = log_of(mate)
        armed = sheet.task in SUPPRESSORS and sheet.strength and position.raid_of(mate) is raid
        if armed and not sheet.dummy and gap - LEAD < distance(mate.spot, hex) <= gap + LEAD:
            errand = purpose_of(outlook, mate, Peril(outlook, mate)).errand
            if errand.run and distance(errand.goal, hex) <= course.NEAR:
                return mate
    return None


def _trouble(flight: Flight, hex: Hex) -> float:
    """Of getting there. It keeps a flight to the prey that it has turned towards."""
    return distance(flight.spot, hex) / 5 + off_nose(flight.spot, flight.heading, hex) / 130


def _is_worth_a_pass(outlook: Outlook, flight: Flight, strike: Strike, peril: Peril) -> bool:
    lingering = peril.staying(strike.prey.hex, DECK)
    fuel = outlook.position.card(flight).fuel - log_of(flight).fuel
    held = any(site.lock == flight.id and site.full for site in outlook.defences)
    profit = strike.gain - CAUTION * outlook.dearness * strike.risk - lingering
    return fuel >= LEAST_FUEL and not held and profit > WORTH_A_PASS


def _suppress(outlook: Outlook, flight: Flight, raid: Raid, peril: Peril) -> Purpose | None:
    """Bombs are for the sites that guard the target, and Shrikes for when the bombers come."""
    position, sheet = outlook.position, log_of(flight)
    hexes = course.target_hexes(position, raid) or [raid.path[1].hex]
    hex = min(hexes, key=lambda each: distance(each, flight.spot))
    charges = [f for f in course.charges(position, flight) if errands.has_yet_to_attack(f)]
    near = position.sky.around_any(tuple(hexes), errands.SUPPRESSION_RANGE)
    if distance(hex, flight.spot) > RUN_IN + errands.SUPPRESSION_RANGE:
        gaps = [distance(f.spot, hex) for f in charges if f.place == "air"]
        late = any(gap < distance(flight.spot, hex) + LEAD for gap in gaps)
        errand = Errand(hex, DECK, pace=late and position.card(flight).fuel - sheet.fuel > 3)
        going = Purpose(errand, "goes ahead of the bombers to the defences", 1)
        return going if charges else None
    area = near if charges else near & position.sky.around(flight.spot, LAST_CALL)
    prey = targets.of_flight(position, flight, area) if sheet.strength and not sheet.ruined else ()
    found = filter(None, (strikes.best_strike(outlook, flight, each, peril) for each in prey))
    due = any(f.place == "air" and distance(f.spot, hex) <= errands.DASH_IN for f in charges)

    def appeal(strike: Strike) -> float:
        return strike.gain - _stake(outlook, strike) - _trouble(flight, strike.prey.hex)

    best = max(found, key=appeal, default=None)
    if best and best.gain > _stake(outlook, best) + DETOUR * distance(flight.spot, best.prey.hex):
        lapses = best.prey.site and best.prey.site.kind == "aaa"  # 18.21
        if due or not lapses:
            return _attack(outlook, flight, best)
    if not charges:
        return None
    if is_under_guns(outlook, flight.spot):
        return go_home(outlook, flight, "gets clear of the flak")
    live = [s for s in shrike.sites_for(position, flight) if s.on and s.kind != "ewr"]
    live = [site for site in live if site.hex in near]
    if sheet.guided.get("shrike") and live and due:
        site = min(live, key=lambda s: _trouble(flight, s.hex) - bool(s.lock) / 4)
        errand = Errand(site.hex, LOW * position.night, shrike.LEAST_LOFT, radar=site.id)
        why = f"goes to drive {position.name(site)} off the air with Shrikes"
        return Purpose(errand, why, SHRIKE)
    return Purpose(Errand(hex, DECK, RUN_IN), "stands off until a radar shows itself")
