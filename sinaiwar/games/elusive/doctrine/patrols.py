"""What the fighters are to do: escort, intercept, rally, or go home."""

from typing import NamedTuple

from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.combat import engagement
from sinaiwar.games.elusive.doctrine.ambush import (
    is_fair_game,
    is_left_to_the_sams,
    is_needed_at_home,
    is_outclassed,
    lies_in_wait,
)
from sinaiwar.games.elusive.doctrine.duels import Duel, bomb_chance
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.peril import is_under_guns
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import SUPPRESSORS
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, Spot, distance
from sinaiwar.games.elusive.movement import course, errands
from sinaiwar.games.elusive.movement.errands import Errand
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight
from sinaiwar.games.elusive.turn import admin

LEASH = 8
"""How far from its bombers an escort will go for a fight."""
BEAT = 14
"""Likewise an interceptor from what it guards, when the enemy is over his own ground."""
SWOOP = 8
"""Hexes from its quarry at which a fighter gives up its height."""
CONSPICUOUS = 0.55
"""The chance of being detected in a turn, beyond which height is not worth its speed."""
STERN_CHASE = 1.5
"""How much longer it takes to reach a flight that is running away."""
ENOUGH = 2
"""Flights to go for one bomber, when more are coming."""
SHORT_LIST = 5
WORTH_A_CHASE = 0.1
CLEAR_OF_SAMS = 10
"""15.31: hexes from a target at which a flight no longer masks the SAMs that guard it."""
SANCTUARY = 4
"""Hexes from an enemy SAM, within which a chase is given up."""
COVERED = 0.2
"""The price of a fight near each of the enemy's guns and missiles."""


class Purpose(NamedTuple):
    errand: Errand
    reason: str
    """It follows the flight's name."""
    worth: float = 0
    """In points. The more there is to gain, the more it will risk to get there sooner."""
    quarry: str = ""


def go_home(
    outlook: Outlook, flight: Flight, why: str = "has done its work, and goes home"
) -> Purpose:
    errand = errands.way_home(outlook.position, flight)
    return Purpose(errand._replace(band=LOW * outlook.position.night, pace=1), why, 2)


def cruising_band(outlook: Outlook, flight: Flight, hexes: int) -> int:
    """6.21: for a long way, height is speed that costs no fuel, if SAMs and radar allow it."""
    position, lowest = outlook.position, LOW * outlook.position.night
    force, speeds = position.force(outlook.enemy), sheets.performance(position, flight).combat
    abroad = position.territory(flight.spot) == outlook.enemy
    if errands.is_under_sams(position, flight) or (abroad and force.sams):
        return lowest

    def turns(band: int) -> float:
        climbs = range(flight.band, band)
        left = hexes - sum(speeds[sheets.column(each)] - 1 for each in climbs)
        return len(climbs) + left / max(speeds[sheets.column(band)], 1) + band / 10

    unseen = (
        band
        for band in range(lowest, HIGH + 1)
        if band == lowest or outlook.reckoner.detection(force.detection, band) <= CONSPICUOUS
    )
    return min(unseen, key=turns)


def _has_fuel(position: Position, flight: Flight) -> bool:
    """20.2: a good fight is worth going a point over its allowance, but a rally is not."""
    sheet = log_of(flight)
    return sheet.fuel + sheet.disordered <= position.card(flight).fuel


def can_fight(position: Position, flight: Flight) -> bool:
    return _has_fuel(position, flight) and not engagement.refuse_to_start(position, flight)


def purpose_of(outlook: Outlook, flight: Flight) -> Purpose:
    position, sheet = outlook.position, log_of(flight)
    if not _has_fuel(position, flight):
        return go_home(outlook, flight, "has no fuel for a fight, and goes home")
    if not (sheets.sound(sheet) and sheet.weapons):
        return go_home(outlook, flight, "can fight no more, and goes home")
    if (rule := position.special("errand", flight.side)) and rule.hex:
        if "out" in sheet.deeds:
            return go_home(outlook, flight, "has had its look, and runs for home")
        return Purpose(Errand(rule.hex, DECK, pace=1), "makes for the place it must overfly", 3)
    if sheet.disordered:
        return _rally(outlook, flight)
    if not position.raid_of(flight) or (sheet.task == "cap" and _defends(outlook, flight)):
        return _patrol(outlook, flight)
    return _escort(outlook, flight)


def _defends(outlook: Outlook, flight: Flight) -> bool:
    """Whether a raid's CAP is to guard its own side's ground, and not its bombers."""
    charges = course.charges(outlook.position, flight)
    early = outlook.stakes and charges and all(each.place == "waiting" for each in charges)
    return bool(early) or lies_in_wait(outlook) or (not charges and is_needed_at_home(outlook))


def _wards(outlook: Outlook) -> list[Flight]:
    """Its own side's bombers, unless it is needed against a raid that would do more harm."""
    aloft = () if lies_in_wait(outlook) else outlook.position.aloft(outlook.side)
    return [each for each in aloft if errands.has_yet_to_attack(each)]


def _patrol(outlook: Outlook, flight: Flight) -> Purpose:
    """With nothing to intercept, it looks after any bombers of its own side."""
    if hunt := _hunt(outlook, flight, _intruders(outlook, flight)):
        return hunt
    position, loaded = outlook.position, _wards(outlook)
    lead = min(loaded, key=lambda each: distance(each.spot, flight.spot), default=None)
    raid = position.raid_of(lead) if lead else None
    if lead and raid and all(bomb_chance(outlook, enemy) <= 0.2 for enemy in outlook.bogeys):
        target = errands.own_target(position, lead, raid)[1]
        if distance(flight.spot, lead.spot) > LEASH:
            why = f"goes to meet {position.name(lead)} short of its target"
            line = position.grid.sight_lines(target, geometry.hexes_of(lead.spot)[0])[0]
            return Purpose(Errand(line[: LEASH // 2][-1], DECK, 2), why)
        return _cover(outlook, flight, lead, target)
    return stand_guard(outlook, flight)


def _rally(outlook: Outlook, flight: Flight) -> Purpose:
    position = outlook.position
    points = sorted(admin.rally_points(position, flight), key=lambda p: distance(p[0], flight.spot))
    escorts = any(map(errands.has_yet_to_attack, course.charges(position, flight)))
    needed = escorts or not position.raid_of(flight) or _strays(outlook, flight)
    if not (points and needed):
        return go_home(outlook, flight, "is disordered, and goes home")
    hex, reach = points[0]
    way, spare = (
        distance(hex, flight.spot) - reach,
        position.card(flight).fuel - log_of(flight).fuel,
    )
    hunted = any(distance(enemy.spot, flight.spot) <= SWOOP for enemy in outlook.bogeys)
    band = LOW * position.night if hunted else cruising_band(outlook, flight, way)
    hurry = (hunted and flight.detected) or (way > SWOOP // 2 and spare > 3)
    errand = Errand(hex, band, max(reach - 1, 1), pace=hurry)
    return Purpose(errand, "is disordered, and goes to re-form at a rally point", 2)


def _intruders(outlook: Outlook, flight: Flight) -> list[Flight]:
    """It does not follow the enemy home, to his own guns and missiles."""
    position, guarded = outlook.position, outlook.stakes
    if lies_in_wait(outlook):
        return [enemy for enemy in outlook.bogeys if is_fair_game(outlook, enemy)]
    bombers = [each.spot for each in _wards(outlook)]
    return [
        enemy
        for enemy in outlook.bogeys
        if not guarded
        or any(distance(enemy.spot, spot) <= LEASH for spot in bombers)
        or (enemy.detected and distance(enemy.spot, flight.spot) <= 3)
        or position.territory(enemy.spot) == flight.side
        or any(
            (gap := distance(enemy.spot, hex)) <= BEAT
            and (gap <= BEAT // 2 or geometry.off_nose(enemy.spot, enemy.heading, hex) <= 45)
            for hex in guarded
        )
    ]


def _strays(outlook: Outlook, flight: Flight) -> list[Flight]:
    """The enemy flights that the stronger side stays for, when its bombers have done."""
    position = outlook.position
    return [
        enemy
        for enemy in (() if outlook.once(is_outclassed) else outlook.bogeys)
        if position.territory(enemy.spot) == flight.side
        or distance(enemy.spot, flight.spot) <= SWOOP
    ]


def _is_loaded(flight: Flight) -> bool:
    sheet = log_of(flight)
    return sheets.has_bombs(sheet) and not (sheet.dummy or sheet.aborted or sheet.disordered)


def _escort(outlook: Outlook, flight: Flight) -> Purpose:
    position, sheet = outlook.position, log_of(flight)
    charges = course.charges(position, flight)
    if sheet.has_attacked or all(log_of(f).task == "recon" and f.place != "air" for f in charges):
        charges = [each for each in charges if errands.has_yet_to_attack(each)]
    aloft = [each for each in charges if each.place == "air"]
    if charges and sheet.task == "cap":
        mates = (each for each in position.aloft(flight.side) if log_of(each).raid == sheet.raid)
        aloft += [each for each in mates if log_of(each).task in SUPPRESSORS and _is_loaded(each)]
    near = [
        enemy
        for enemy in outlook.bogeys
        if any(distance(enemy.spot, each.spot) <= LEASH for each in aloft)
        or (charges and distance(enemy.spot, flight.spot) <= LEASH // 2)
    ]
    if sheet.task == "cap" and (hunt := _hunt(outlook, flight, near)):
        return hunt
    raid = position.raid_of(flight)
    free = not charges or (sheet.task == "cap" and not any(map(errands.has_yet_to_attack, charges)))
    if free and outlook.stakes and any(bomb_chance(outlook, e) > 0.2 for e in outlook.bogeys):
        return _hunt(outlook, flight, _intruders(outlook, flight)) or stand_guard(outlook, flight)
    if free and sheet.task == "cap" and (hunt := _hunt(outlook, flight, _strays(outlook, flight))):
        return hunt
    if not (charges and raid):
        return go_home(outlook, flight)
    if not aloft:
        goal = raid.path[1].hex if sheet.task == "cap" else raid.path[0].hex
        return Purpose(Errand(goal, DECK, LEASH), "sweeps ahead while the bombers come up")
    loaded = [each for each in aloft if _is_loaded(each)] or aloft
    # It keeps ahead of the foremost bomber, unless it has bombed and only sees the rest through.
    front = flight.spot if sheet.has_attacked else errands.own_target(position, flight, raid)[1]
    lead = min(loaded, key=lambda each: distance(each.spot, front))
    return _cover(outlook, flight, lead, front)


def _cover(outlook: Outlook, flight: Flight, lead: Flight, front: Spot) -> Purpose:
    position = outlook.position
    inbound = not log_of(flight).has_attacked and _is_loaded(lead)
    cruise = max(sheets.speeds(position, flight)[0]) * lead.moved
    behind = inbound and distance(flight.spot, front) - cruise > distance(lead.spot, front)
    station = ahead_of(position, lead, 2 + 2 * (not lead.moved))
    radius = 3 if is_under_guns(outlook, station) else 1 if inbound else 2
    errand = Errand(station, lead.band, radius, pace=behind)
    return Purpose(errand, f"covers {position.name(lead)}")


def ahead_of(position: Position, flight: Flight, hexes: int) -> Spot:
    """Where it will be if it flies straight on, while that is on the map."""
    line = (geometry.along(flight.spot, flight.heading, n) for n in range(hexes, 0, -1))
    return next((hex for hex in line if hex in position.grid), flight.spot)


def next_spot(position: Position, flight: Flight) -> Spot:
    """Where it is likely to be when this Movement Phase ends."""
    staying = flight.moved or flight.wheel
    return (
        flight.spot
        if staying
        else ahead_of(position, flight, (flight.speed or 3) // (1 + flight.maneuver))
    )


def _meeting_point(position: Position, flight: Flight, enemy: Flight) -> Spot:
    combat, dash = sheets.speeds(position, flight)
    gap, speed = distance(flight.spot, enemy.spot), max([*combat, *dash])
    if enemy.wheel or (enemy.detected and gap <= speed + 1):
        return enemy.spot
    if gap <= speed + 2:
        return next_spot(position, enemy)
    moves = min(gap // (speed + 2), 2) + (not enemy.moved)
    return ahead_of(position, enemy, moves * min(enemy.speed or 2, gap // 2 + 1))


def _is_running(flight: Flight, enemy: Flight) -> bool:
    away = geometry.off_nose(enemy.spot, enemy.heading, flight.spot) > 120
    return away and enemy.speed > 2 and not (enemy.wheel or enemy.stage)


def _has_got_away(outlook: Outlook, enemy: Flight) -> bool:
    """It is back among its own missiles, and a danger to nobody."""
    position = outlook.position
    batteries = (site.hex for site in outlook.defences if site.kind == "sam" and not site.damage)
    if not any(distance(hex, enemy.spot) <= SANCTUARY for hex in batteries):
        return False
    loaded = filter(_is_loaded, position.aloft(outlook.side))
    menacing = any(distance(each.spot, enemy.spot) <= LEASH for each in loaded)
    return not menacing and bomb_chance(outlook, enemy) <= 0.3


def _hunt(outlook: Outlook, flight: Flight, enemies: list[Flight]) -> Purpose | None:
    """The best fight for the time that it takes to reach, leaving others to nearer friends."""
    position, found = outlook.position, []
    friends = [f for f in position.aloft(flight.side) if f is not flight and can_fight(position, f)]
    enemies = [enemy for enemy in enemies if not _has_got_away(outlook, enemy)]
    enemies.sort(key=lambda enemy: distance(enemy.spot, flight.spot) - 3 * enemy.detected)
    for enemy in enemies[:SHORT_LIST]:
        gap = distance(enemy.spot, flight.spot)
        worth = Duel(outlook, flight, enemy).worth(enemy.band, {"rear beam"})
        worth -= COVERED * sum(distance(site.hex, enemy.spot) <= 2 for site in outlook.defences)
        worth -= is_under_guns(outlook, enemy.spot)
        nearer = sum(distance(friend.spot, enemy.spot) < gap for friend in friends)
        if nearer >= ENOUGH and gap > SWOOP // 2 and lies_in_wait(outlook):
            continue
        way = 4 + gap * (1 + STERN_CHASE * _is_running(flight, enemy))
        found.append((worth * (1 + enemy.detected / 2) / way / (1 + nearer / 2), worth, enemy))
    if not found or (best := max(found, key=lambda each: each[0]))[1] < WORTH_A_CHASE:
        return None
    _, worth, enemy = best
    gap, name = distance(enemy.spot, flight.spot), position.name(enemy)
    spare = position.card(flight).fuel - log_of(flight).fuel
    tanks = bool(log_of(flight).tanks)
    # Fuel goes on the last pounce, and on heading off bombers; the rest is kept for fighting.
    racing = spare > 3 and bomb_chance(outlook, enemy) > 0.3
    hurry = (enemy.detected and gap <= 7) or (gap > 3 and (racing or tanks or spare > 5))
    band = enemy.band
    if gap > SWOOP:
        band = max(cruising_band(outlook, flight, gap - SWOOP // 2), min(band, flight.band))
    elif lies_in_wait(outlook) and not (flight.detected or (enemy.detected and gap <= 4)):
        band = max(band - 1, DECK)  # unseen, it will have surprise twice as often
    goal = _meeting_point(position, flight, enemy)
    errand = Errand(goal, max(band, position.night), 1 + is_under_guns(outlook, goal), pace=hurry)
    why = f"goes for {name}" if enemy.detected else f"closes on {name}, to sight it"
    return Purpose(errand, why, 2 * worth, enemy.id)


def stand_guard(outlook: Outlook, flight: Flight) -> Purpose:
    """Near the target that is most in danger, and on its safe side."""
    position = outlook.position
    coming = [f.spot for f in position.flights(outlook.enemy) if f.place in ("air", "entering")]

    def danger(hex: str) -> float:
        return outlook.stakes[hex] / (5 + min((distance(hex, spot) for spot in coming), default=0))

    base = log_of(flight).base or geometry.hexes_of(flight.spot)[0]
    if not outlook.stakes:
        nearest = min(coming, key=lambda spot: distance(spot, flight.spot), default=base)
        return Purpose(Errand(nearest, LOW * position.night, LEASH), "shadows the enemy")
    stake = max(outlook.stakes, key=danger)
    idle = log_of(flight).dummy or (lies_in_wait(outlook) and outlook.once(is_left_to_the_sams))
    if idle and (aside := _clear_of_the_sams(outlook, flight, stake, coming)):
        return Purpose(Errand(aside, LOW * position.night, 2), "keeps out of its own SAMs' way")
    post = position.grid.sight_lines(stake, base)[0][:4][-1]
    way = distance(post, flight.spot) - errands.STATION
    band = LOW * position.night if log_of(flight).dummy else cruising_band(outlook, flight, way)
    errand = Errand(post, band, errands.STATION)
    return Purpose(errand, "waits low, near what the enemy may attack")


def _clear_of_the_sams(outlook: Outlook, flight: Flight, stake: Spot, coming: list[Spot]) -> Spot:
    """A post away from the raiders, if SAMs that can hit them on the Deck guard the target."""
    position = outlook.position
    if not any(
        (system := position.system(site)).attack + system.deck >= 0
        and distance(site.hex, stake) <= system.attack_range
        for site in position.sites(flight.side, "sam")
        if site.shots and not site.damage
    ):
        return ""

    def nuisance(hex: Spot) -> int:
        return distance(hex, flight.spot) - min((distance(hex, at) for at in coming), default=0)

    held = position.held_by(flight.side)
    posts = (hex for hex in position.grid.ring(stake, CLEAR_OF_SAMS) if hex in held)
    return min(posts, key=nuisance, default="")
