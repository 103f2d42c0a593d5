"""The autopilot: a plain, sensible move for any flight, from what its own side knows."""

from collections.abc import Sequence

from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.attack import runs, targets
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import ON_THE_PATH
from sinaiwar.games.elusive.geometry import DECK, LOW, distance, hexes_of, off_nose
from sinaiwar.games.elusive.movement import course, errands, launch, steering
from sinaiwar.games.elusive.movement.errands import Errand, errand_of
from sinaiwar.games.elusive.movement.steps import Stepper, Stride
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Move
from sinaiwar.games.elusive.victory.special import SUPERSONIC

SCRAMBLE_RANGE = 30
RESERVE = 2
"""Fuel that it will not spend on dashing, in case of a fight."""


def label(position: Position, flight: Flight) -> str:
    return "Follow the plan" if course.Course(position, flight).path else "Fly it for me"


def would_scramble(position: Position, flight: Flight) -> bool:
    sheet = log_of(flight)
    if position.raid_of(flight):
        return "landed" not in sheet.deeds
    return errands.quarry(position, flight, SCRAMBLE_RANGE) is not None and sheet.fuel == 0


def would_leave_escort(position: Position, flight: Flight) -> bool:
    return launch.may_be_released(position, flight)


def order_of_flying(position: Position, flights: Sequence[Flight]) -> list[Flight]:
    """Those furthest on go first, and escorts after their charges."""

    def rank(flight: Flight) -> tuple[bool, bool, int]:
        goal = course.next_point(position, flight)
        gap = distance(flight.spot, goal) if goal else 0
        return flight.place == "ground", log_of(flight).task not in ON_THE_PATH, gap

    return sorted(flights, key=rank)


def heading_out(position: Position, flight: Flight) -> int:
    goal = errand_of(position, flight).goal
    return geometry.heading_for(flight.spot, goal) if goal != flight.spot else flight.heading


def opening(position: Position, flight: Flight) -> Option:
    """Its runway, or its speed."""
    errand = errand_of(position, flight)
    options = list(launch.offers(position, flight, landing=errand.home))
    if flight.place == "ground":
        prey = errands.quarry(position, flight, 99)
        goal = course.next_point(position, flight) or (prey.spot if prey else flight.spot)
        return min(options, key=lambda o: off_nose(flight.spot, int(o.word or 0), goal))
    speeds = {option.word or "": option for option in options if option.verb == "speed"}
    return speeds[_speed(position, flight, errand, list(speeds))] if speeds else options[0]


def _speed(position: Position, flight: Flight, errand: Errand, words: list[str]) -> str:
    sheet = log_of(flight)
    most = launch.FASTEST_WITH_BOMBS if sheets.has_bombs(sheet) else 99
    landing, combat, dash = (
        {int(word[1:]): word for word in words if word[0] == throttle and int(word[1:]) <= most}
        for throttle in "lcd"
    )
    if errand.home and landing:
        return landing[min(landing)]
    if not combat:
        return dash[min(dash)] if dash else words[0]
    faster = [speed for speed in dash if speed > max(combat)]
    tossing = flight.run is not None and flight.run.kind == "toss"
    if errand.pace > 0 and faster and course.is_showing_off(position, flight):
        return dash[min(max(faster), SUPERSONIC)]
    to_spare = sheet.tanks or sheet.fuel < position.card(flight).fuel - RESERVE
    if faster and (tossing or (errand.pace > 0 and to_spare)):
        return dash[min(faster)]
    return combat[min(combat) if errand.pace < 0 else max(combat)]


def choose(
    position: Position,
    move: Move,
    stepper: Stepper,
    found: Sequence[Option],
    strides: Sequence[Stride],
    plan: steering.Plan,
) -> Option:
    """The next thing that the moving flight does."""
    flight, verbs = stepper.flight, {option.verb: option for option in reversed(found)}
    errand = plan.errand = plan.errand or errand_of(position, flight)
    sheet = log_of(flight)
    if "land" in verbs and (errand.home or move.must_land):
        return verbs["land"]
    if "set_down" in verbs and sheet.task == "transport" and distance(flight.spot, errand.goal) < 2:
        return verbs["hover" if sheet.dummy else "set_down"]
    if "jettison" in verbs and _would_jettison(position, flight, errand):
        return verbs["jettison"]
    if "evade" in verbs and _would_evade(position, flight, errand):
        return verbs["evade"]
    if act := _attack(position, flight, found) or _begin(position, move, flight, found, errand):
        return act
    stride = (
        _steer(stepper, move, strides, errand, plan) if strides and not move.must_land else None
    )
    if stride is None and "hover" in verbs:
        return verbs["hover"]
    if stride is None and ("end" in verbs or not strides):
        return verbs.get("end", found[0])
    stride = stride or min(strides, key=lambda each: each.pose.left)
    return next(o for o in found if (o.verb, o.word or "") == (stride.verb, stride.word))


def _would_jettison(position: Position, flight: Flight, errand: Errand) -> bool:
    """A load that is of no more use, or tanks that would keep it subsonic for its pass."""
    sheet = log_of(flight)
    if sheet.dummy or not sheets.is_laden(sheet):
        return False
    if sheets.has_bombs(sheet):
        return sheet.aborted or sheet.ruined
    return not sheet.tanks or (errand.pace > 0 and course.is_showing_off(position, flight))


def _would_evade(position: Position, flight: Flight, errand: Errand) -> bool:
    """15.26: it is how a bomber gets down to the Deck, but it costs this turn's attack."""
    attacking = errand.run or errand.radar
    close = distance(flight.spot, errand.goal) <= flight.speed + (4 if errand.radar else 0)
    if position.night or flight.run or (attacking and close):
        return False
    return flight.band > DECK and errands.is_under_sams(position, flight)


def _attack(position: Position, flight: Flight, found: Sequence[Option]) -> Option | None:
    """At the end of its run. It presses a dive home if it knows of no flak to make it pay."""
    raid, sheet = position.raid_of(flight), log_of(flight)
    attacks = [option for option in found if option.verb == "press"]
    if not attacks or flight.spot in steering.dangers(position, flight, flight.band, 1):
        attacks = [option for option in found if option.verb == "attack"]
    if not attacks:
        return None
    own = errands.own_target(position, flight, raid)[0] if raid else ""
    prey = {each.id: each for each in targets.of_flight(position, flight)}
    hunts_aircraft = sheet.load != "dibbers" and bool(position.special("ground_kills"))

    def appeal(option: Option) -> tuple[bool, ...]:
        each = prey[option.word or ""]
        return (
            hunts_aircraft and each.flight is not None,
            sheet.load == "dibbers" and each.is_runway,
            each.target is not None and each.target.id == own,
            each.target is not None,
            each.site is not None and each.site.kind == "sam",
        )

    return max(attacks, key=appeal)


def _begin(
    position: Position, move: Move, flight: Flight, found: Sequence[Option], errand: Errand
) -> Option | None:
    """A run, a Shrike or a fight, if the one that it wants is on offer."""
    word = f"recon {errand.goal}" if errand.run == "recon" else errand.run
    for option in () if flight.run or errand.run is None else found:
        aimed = errand.run == "recon" or option.hex == errand.goal
        if option.verb == "run" and option.word == word and aimed and not move.attacked:
            return option
    # A launch is the turn's one attack, so a flight that is about to bomb does not spend it.
    busy = flight.run or (errand.run and distance(flight.spot, errand.goal) <= move.pose.left)
    for option in () if busy else found:
        if option.verb == "shrike" and position.state.sites[option.word or ""].on:
            return option
    fights = (o for verb in ("engage", "bvr") for o in found if o.verb == verb)
    return None if errand.run else next(fights, None)


def _steer(
    stepper: Stepper, move: Move, strides: Sequence[Stride], errand: Errand, plan: steering.Plan
) -> Stride | None:
    """None if it would end its move, or hover."""
    pose, flight = move.pose, stepper.flight
    if not pose.spot:
        return _entry(stepper, strides, errand)
    by_verb = {stride.verb: stride for stride in reversed(strides)}
    ahead = by_verb.get("ahead")
    if flight.run and (ahead or not pose.left):
        diving = flight.run.kind == "dive" and pose.band > LOW
        return by_verb.get("descend", ahead) if diving else ahead
    may_turn = "left" in by_verb or "right" in by_verb
    verb = plan.verb(stepper, pose, errand) if may_turn else "ahead"
    turn = by_verb.get(verb) if verb != "ahead" else None
    if turn and turn.pose.left == pose.left:
        return turn
    stride = _change_band(stepper, move, strides, errand) or turn
    if stride or not pose.left:
        return stride
    if ahead and (ahead.pose.spot or errand.home):
        return ahead
    if stepper.hovers:
        return None
    # Its way is barred, by a ridge, its flight path or the edge of the map.
    turns = [by_verb[each] for each in ("left", "right") if each in by_verb]
    best = min(
        turns, key=lambda s: off_nose(s.pose.spot, s.pose.heading, errand.goal), default=None
    )
    return best or by_verb.get("climb") or next((s for s in strides if s.pose.spot), ahead)


def _entry(stepper: Stepper, strides: Sequence[Stride], errand: Errand) -> Stride:
    def rank(stride: Stride) -> tuple[bool, float, int]:
        spot, heading = stride.pose.spot, stride.pose.heading
        askew = off_nose(spot, heading, errand.goal) // 15
        return stepper.is_stacked(stride.pose), askew, distance(spot, stepper.flight.spot)

    return min((s for s in strides if s.verb == "enter"), key=rank, default=strides[0])


def _change_band(
    stepper: Stepper, move: Move, strides: Sequence[Stride], errand: Errand
) -> Stride | None:
    pose, position = move.pose, stepper.position
    plotted = stepper.course.band(pose.leg, pose.spot)
    wanted = min(errand.band if plotted is None else plotted, stepper.ceiling)
    ridged = not position.sky.beside_ridges.isdisjoint(hexes_of(pose.spot))
    if wanted == DECK and plotted is None and ridged and not (errand.run or errand.home):
        wanted = min(LOW, stepper.ceiling)
    if pose.band < wanted:
        return next((s for s in strides if s.verb == "climb" and not pose.climbs), None)
    # A free descent is worth waiting for, unless a run has to start at once.
    urgent = errand.run and distance(pose.spot, errand.goal) <= runs.PROFILES[errand.run].start
    for stride in strides if pose.band > wanted else ():
        if stride.verb == "descend" or (urgent and stride.pose.band == wanted):
            return stride
    return None
