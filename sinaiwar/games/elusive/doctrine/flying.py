"""The Movement Phase: who goes first, who takes off, and each flight's move."""

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.elusive.attack import runs
from sinaiwar.games.elusive.doctrine import ambush, attacking, patrols
from sinaiwar.games.elusive.doctrine.moves import Search
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.patrols import Purpose
from sinaiwar.games.elusive.doctrine.peril import Peril, is_under_guns
from sinaiwar.games.elusive.doctrine.purposes import purpose_of
from sinaiwar.games.elusive.doctrine.tracks import Start
from sinaiwar.games.elusive.flights import airfields, sheets
from sinaiwar.games.elusive.flights.tasks import FIGHTERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import DECK, LOW, distance, hexes_of, off_nose
from sinaiwar.games.elusive.movement import course, errands, initiative, launch, move, pilot
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight

STRIKING_DISTANCE = 5
CLOSE_TO_HOME = 12
"""An enemy so near its field scrambles a flight, however busy the controllers are."""


def _is_poised(outlook: Outlook, flight: Flight) -> bool:
    """It could fight or bomb in this move, before the enemy gets away or gets at it."""
    position, raid = outlook.position, outlook.position.raid_of(flight)
    if patrols.can_fight(position, flight):
        spots = [enemy.spot for enemy in outlook.bogeys if enemy.detected]
    else:
        sheet = log_of(flight)
        suppresses = sheet.task in SUPPRESSORS and sheet.strength and not sheet.aborted
        loaded = suppresses or errands.has_yet_to_attack(flight)
        spots = course.target_hexes(position, raid) if raid and loaded else []
    return any(distance(flight.spot, spot) <= STRIKING_DISTANCE for spot in spots)


def first_or_second(outlook: Outlook) -> Advice | None:
    if any(_is_poised(outlook, flight) for flight in outlook.position.aloft(outlook.side)):
        return outlook.advise("yes", None, None, "Move first: a flight can strike at once.")
    return outlook.advise("no", None, None, "Move second, and see where the enemy goes.")


def _would_scramble(outlook: Outlook, flight: Flight) -> bool:
    """10.12: more fighters than the controllers can handle would blind them."""
    position, sheet = outlook.position, log_of(flight)
    raider = position.raid_of(flight) and not (
        sheet.task in FIGHTERS and ambush.lies_in_wait(outlook)
    )
    if raider or "landed" in sheet.deeds or airfields.is_overdue(position, flight):
        return "landed" not in sheet.deeds
    patrolling = (each for each in position.aloft(flight.side) if log_of(each).task == "cap")
    up = sum(patrols.can_fight(position, friend) for friend in patrolling)
    if ambush.lies_in_wait(outlook):
        return up <= position.force(flight.side).gci and ambush.would_scramble(outlook, flight)
    coming = [f for f in position.flights(outlook.enemy) if f.place in ("air", "entering")]
    gap = min((distance(enemy.spot, flight.spot) for enemy in coming), default=None)
    room = sheet.dummy or up < position.force(flight.side).gci or not outlook.stakes
    return gap is not None and (room or gap <= CLOSE_TO_HOME)


def next_flight(outlook: Outlook) -> Advice | None:
    position, side = outlook.position, outlook.side
    ready = [f for f in initiative.may_take_off(position, side) if _would_scramble(outlook, f)]
    flights = pilot.order_of_flying(position, initiative.must_move(position, side) + ready)
    if not flights:
        return outlook.advise("pass", None, None, "No more flights are needed in the air.")

    def rank(flight: Flight) -> tuple[bool, ...]:
        """A fighter with no attack to make waits, to see where the enemy goes."""
        sheet, grounded = log_of(flight), flight.place == "ground"
        suppresses = sheet.task in SUPPRESSORS and not grounded
        poised, waits = _is_poised(outlook, flight), patrols.can_fight(position, flight)
        return not poised, not suppresses, grounded and sheet.dummy, grounded, waits

    flight = min(flights, key=rank)
    return _take_off(outlook, flight) if flight.place == "ground" else _begin(outlook, flight)


def _take_off(outlook: Outlook, flight: Flight) -> Advice:
    goal = purpose_of(outlook, flight, Peril(outlook, flight)).errand.goal
    runways = outlook.offered("take_off", flight.id)
    best = min(runways, key=lambda option: off_nose(flight.spot, int(option.word or 0), goal))
    why = "joins its raid" if outlook.position.raid_of(flight) else "scrambles to meet the enemy"
    return Advice((best,), f"{outlook.position.name(flight)} {why}.")


def _begin(outlook: Outlook, flight: Flight) -> Advice | None:
    position, sheet, id = outlook.position, log_of(flight), flight.id
    name, speeds = position.name(flight), outlook.offered("speed", id)
    if sheet.dummy and flight.identified:
        return outlook.advise("dismiss", id, None, f"{name} is known for a dummy: take it off.")
    if not speeds or position.can(flight, "helicopter"):
        return outlook.advise("auto", id, None, f"{name} goes on to where it is to land.")
    if released := outlook.advise("release", id, None, f"{name} leaves the bombers, to fight."):
        return released
    peril = Peril(outlook, flight)
    purpose = purpose_of(outlook, flight, peril)
    if sheet.dummy and purpose.errand.home:
        return outlook.advise("dismiss", id, None, f"{name} has served its turn as a dummy.")
    # 8.4: only so may it leave a path that leads on into the flak.
    if (
        purpose.errand.home
        and _is_bound_for_flak(outlook, flight)
        and not _gives_up(flight, purpose)
    ):
        return outlook.advise("abort", id, None, f"{name} {purpose.reason}.")
    landings = [option for option in speeds if (option.word or "")[0] == "l"]
    if landings and purpose.errand.home:
        return Advice((landings[0], Option("auto", id)), f"{name} lands.", gist=f"land {name}")
    starts = [
        Start(*launch.prepare(position, flight, word), word[0] == "d", (option,))
        for word, option in _speeds(outlook, flight, purpose, peril, speeds).items()
    ]
    if flight.run or _is_too_laden(outlook, flight, purpose):
        return _declaring(name, starts[0].options[0], f"{name} {purpose.reason}.")
    advice = _fly(outlook, flight, purpose, peril, starts)
    if advice and _is_held(outlook, flight) and not any(o.verb == "run" for o in advice.options):
        return _declaring(name, advice.options[0], advice.reason)  # it may yet evade
    return advice or outlook.advise("auto", id, None, f"{name} {purpose.reason}.")


def _gives_up(flight: Flight, purpose: Purpose) -> bool:
    """It is taking its bombs home, and would do better without: a Strike/CAP could then fight."""
    return purpose.errand.home and errands.has_yet_to_attack(flight)


def _declaring(name: str, speed: Option, reason: str) -> Advice:
    word = speed.word or ""
    manner = {"c": "on combat throttle", "d": "on dash throttle", "l": "to land"}[word[0]]
    gist = f"fly {name} at speed {word[1:]}, {manner}"
    return Advice((speed,), reason, gist=gist)


def _is_bound_for_flak(outlook: Outlook, flight: Flight) -> bool:
    """By what is left of its flight path, once it is clear of the target."""
    position = outlook.position
    ahead = course.Course(position, flight).path[log_of(flight).leg :]
    if not ahead or any(point.kind == "target" for point in ahead):
        return bool(ahead)
    line = position.grid.sight_lines(hexes_of(flight.spot)[0], ahead[0].hex)[0]
    return any(is_under_guns(outlook, hex) for hex in line)


def _speeds(
    outlook: Outlook, flight: Flight, purpose: Purpose, peril: Peril, offered: list[Option]
) -> dict[str, Option]:
    """Those worth trying. A point of fuel is always kept back for a fight."""
    sheet, errand = log_of(flight), purpose.errand
    most = launch.FASTEST_WITH_BOMBS if sheets.has_bombs(sheet) else 99
    options = {option.word or "": option for option in offered}
    combat, dash = (
        sorted(int(word[1:]) for word in options if word[0] == throttle and int(word[1:]) <= most)
        for throttle in "cd"
    )
    close = distance(flight.spot, errand.goal) <= errand.radius + STRIKING_DISTANCE
    words = [f"c{speed}" for speed in dict.fromkeys(combat[-1:] + combat[:1] * close)]
    spare = outlook.position.card(flight).fuel - sheet.fuel + 3 * bool(sheet.tanks)
    pressed = peril.is_hunted or (peril.is_near and spare > 3) or not errand.home
    if flight.run and flight.run.kind == "toss":
        fast = [word for word in options if word[0] != "l" and int(word[1:]) == runs.TOSS_SPEED]
        return {word: options[word] for word in fast[:1] or list(options)[:1]}
    if errand.pace < 0:
        return {word: options[word] for word in [f"c{speed}" for speed in combat[:1]] or options}
    faster = [speed for speed in dash if speed > max(combat, default=0)]
    if not words or (
        errand.pace > 0 and pressed and spare > (0 if purpose.quarry and close else 1)
    ):
        words += [f"d{speed}" for speed in dict.fromkeys(faster[:1] * close + faster[-1:])]
    return {word: options[word] for word in words or list(options)[:1]}


def _is_held(outlook: Outlook, flight: Flight) -> bool:
    """By a SAM that it could shake off, and that is near enough to fire."""
    position = outlook.position
    able = sheets.rwr(position, flight) and not position.night
    return bool(able) and any(
        site.lock == flight.id
        and distance(site.hex, flight.spot) <= position.system(site).attack_range + 2
        for site in outlook.defences
    )


def _is_too_laden(outlook: Outlook, flight: Flight, purpose: Purpose) -> bool:
    """With bombs that it cannot use, or tanks that are dry or would keep it subsonic."""
    sheet = log_of(flight)
    if sheet.dummy or not sheets.is_laden(sheet):
        return False
    if sheets.has_bombs(sheet):
        return (
            sheet.aborted or sheet.ruined or not sheets.sound(sheet) or _gives_up(flight, purpose)
        )
    showing_off = course.is_showing_off(outlook.position, flight)
    return not sheet.tanks or (showing_off and distance(flight.spot, purpose.errand.goal) <= 9)


def _fly(
    outlook: Outlook, flight: Flight, purpose: Purpose, peril: Peril, starts: list[Start]
) -> Advice | None:
    node = Search(outlook, flight, purpose, peril).best(starts)
    options = node.options() if node else ()
    if not (node and options and options[0].answer in [o.answer for o in outlook.decision.options]):
        return None
    position, why = outlook.position, purpose.reason
    if options[-1].verb in ("engage", "double"):
        why = "attacks " + " and ".join(map(outlook.name, (options[-1].word or "").split()))
    return Advice(options, f"{position.name(flight)} {why}.", node.path())


def go_on(outlook: Outlook) -> Advice | None:
    """With a move that is under way."""
    position, under_way = outlook.position, outlook.position.state.move
    assert under_way
    flight = position.state.flights[under_way.flight]
    name, id = position.name(flight), flight.id
    if under_way.must_land or position.can(flight, "helicopter"):
        return outlook.advise("auto", id, None, f"{name} goes on to where it is to land.")
    if under_way.must_descend and flight.band != DECK:
        lower = outlook.advise("dive", id, str(LOW * position.night), f"{name} dives for cover.")
        return lower or outlook.advise("auto", id, None, f"{name} goes down, under the radar.")
    peril = Peril(outlook, flight)
    purpose = purpose_of(outlook, flight, peril)
    if _is_too_laden(outlook, flight, purpose):
        return outlook.advise("jettison", id, None, f"{name} sheds a load that only slows it.")
    if advice := attacking.advise(outlook, flight, purpose, peril):
        return advice
    start = Start(move.stepper_for(position, under_way), under_way.pose, log_of(flight).dash)
    advice = _fly(outlook, flight, purpose, peril, [start])
    strikes = advice and advice.options[-1].verb in ("run", "engage", "double", "shrike")
    if not strikes and _is_held(outlook, flight):
        why = f"{name} is acquired, and uses Anti-Radar Tactics to break the lock."
        advice = outlook.advise("evade", id, None, why) or advice
    return advice or outlook.advise("auto", id, None, f"{name} {purpose.reason}.")
