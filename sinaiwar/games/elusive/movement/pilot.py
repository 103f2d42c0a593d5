"""The autopilot: a plain, sensible move for any flight, from what its own side knows."""

from collections.abc import Sequence
from typing import NamedTuple

from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.attack import shrike, targets
from sinaiwar.games.elusive.flights import airfields, fuel, sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, ON_THE_PATH, SUPPRESSORS
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM, Spot, distance, off_nose
from sinaiwar.games.elusive.movement import course, launch
from sinaiwar.games.elusive.movement.steps import Stepper, Stride
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import ARAB, Flight, Move, Raid
from sinaiwar.hexes import Hex

HUNTING_RANGE, ESCORT_RANGE, SCRAMBLE_RANGE = 22, 7, 30
_RUNS = ("recon", "walleye", "maverick", "dive", "radar", "level", "strafe")
"""In order of preference."""


class Errand(NamedTuple):
    goal: Spot
    band: int
    home: bool = False
    hurry: bool = False


def label(position: Position, flight: Flight) -> str:
    if position.uses(Variant.OPEN_TABLE):
        return "Fly it for me"  # the other words would tell an onlooker its task
    return "Follow the plan" if course.Course(position, flight).path else "Fly it for me"


def _own_target(position: Position, flight: Flight, raid: Raid) -> tuple[str, Hex]:
    """The flights of a raid share out its targets."""
    sheet, all_targets = log_of(flight), [position.state.targets[id] for id in raid.targets]
    mates = [f for f in position.flights(flight.side) if log_of(f).raid == sheet.raid]
    mates = [f for f in mates if (log_of(f).task in BOMBERS) == (sheet.task in BOMBERS)]
    if not all_targets:
        return "", raid.path[1].hex
    target = all_targets[mates.index(flight) % len(all_targets)]
    return target.id, target.hex


def _way_home(position: Position, flight: Flight) -> Errand:
    sheet, fields = log_of(flight), airfields.landing_fields(position, flight)
    if fields and (flight.side == ARAB or sheet.base in fields):
        field = min(fields, key=lambda hex: distance(hex, flight.spot))
        near = distance(field, flight.spot) <= 5
        return Errand(field, DECK if near and not position.night else LOW, home=True)
    edges = position.sky.on_edges(position.force(flight.side).edges)
    egress = fuel.egress_of(position, flight)
    gate = egress if egress in edges else min(edges, key=lambda hex: distance(hex, flight.spot))
    return Errand(gate, max(flight.band, LOW), home=True)


def _quarry(position: Position, flight: Flight, within: int) -> Flight | None:
    seen_through = [e for e in position.enemies(flight) if e.identified and log_of(e).dummy]
    near = [e for e in position.enemies(flight) if distance(e.spot, flight.spot) <= within]
    near = [enemy for enemy in near if enemy not in seen_through]
    return min(near, key=lambda e: distance(e.spot, flight.spot) - 4 * e.detected, default=None)


def _patrol(position: Position, flight: Flight, raid: Raid | None) -> Errand:
    sheet = log_of(flight)
    escorting = sheet.task == "close_escort"
    prey = None if escorting else _quarry(position, flight, ESCORT_RANGE if raid else HUNTING_RANGE)
    if prey and position.special("errand", flight.side) is None:
        hurry = prey.detected and 2 < distance(prey.spot, flight.spot) < 8
        band = max(prey.band, LOW)
        return Errand(prey.spot, band, hurry=hurry and sheet.fuel < position.card(flight).fuel - 2)
    if (errand := position.special("errand", flight.side)) and "out" not in sheet.deeds:
        return Errand(errand.hex or "", LOW)
    charges = [f for f in course.charges(position, flight) if f.place == "air"] if raid else []
    if charges:
        lead = min(charges, key=lambda f: distance(f.spot, flight.spot))
        return Errand(geometry.ahead(lead.spot, lead.heading), lead.band if escorting else MEDIUM)
    if raid and course.charges(position, flight):
        return Errand(raid.path[1].hex, MEDIUM)
    if raid or errand:
        return _way_home(position, flight)
    prey = _quarry(position, flight, 2 * HUNTING_RANGE)
    return Errand(prey.spot if prey else sheet.base or flight.spot, MEDIUM)


def _strike(position: Position, flight: Flight, raid: Raid) -> Errand:
    sheet, (_, hex) = log_of(flight), _own_target(position, flight, raid)
    if sheet.task in SUPPRESSORS:
        radars = [s.hex for s in shrike.sites_for(position, flight) if s.on] * bool(sheet.guided)
        sites = [
            prey.hex
            for prey in targets.of_flight(position, flight)
            if prey.site and not prey.site.damage
        ]
        near = [each for each in radars or sites * bool(sheet.strength) if distance(each, hex) <= 6]
        if near or course.charges(position, flight):
            goal = min(near, key=lambda each: distance(each, flight.spot), default=hex)
            return Errand(goal, MEDIUM if sheet.guided else LOW)
        return _way_home(position, flight)
    point = raid.path[min(sheet.leg, len(raid.path) - 1)]
    bound, loaded = course.Course(position, flight), sheets.has_bombs(sheet) and not sheet.ruined
    showing = course.is_showing_off(position, flight)
    busy = loaded or showing or (sheet.task == "recon" and not sheet.photos)
    if sheet.task == "transport" and not sheet.dummy:
        return Errand(hex, DECK)
    if busy and not bound.goal(sheet.leg, flight.spot) and distance(flight.spot, hex) <= 6:
        low = sheet.task == "recon" and position.state.haze >= 0
        return Errand(hex, DECK if low else LOW, hurry=showing)
    if point.kind == "egress" and not bound.goal(sheet.leg, flight.spot):
        return (
            _way_home(position, flight)
            if distance(point.hex, flight.spot) <= 5 or not bound.path
            else Errand(point.hex, point.band)
        )
    return Errand(point.hex, point.band, hurry=showing and distance(flight.spot, hex) <= 7)


def errand_of(position: Position, flight: Flight) -> Errand:
    sheet, raid = log_of(flight), position.raid_of(flight)
    dry = not sheet.dummy and 0 < position.card(flight).fuel <= sheet.fuel
    if (
        sheet.aborted
        or (sheet.disordered and sheet.task != "recon")
        or (dry and sheet.task == "cap")
    ):
        return _way_home(position, flight)
    if sheet.task == "jamming":
        return Errand(raid.path[0].hex if raid else flight.spot, HIGH)
    on_task = sheet.task in (*ON_THE_PATH, *SUPPRESSORS, "transport") or sheet.dummy
    if raid and (on_task or course.is_showing_off(position, flight)):
        return _strike(position, flight, raid)
    return _patrol(position, flight, raid)


def would_scramble(position: Position, flight: Flight) -> bool:
    if position.raid_of(flight):
        return "landed" not in log_of(flight).deeds
    return _quarry(position, flight, SCRAMBLE_RANGE) is not None and log_of(flight).fuel == 0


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


def opening(position: Position, flight: Flight, options: Sequence[Option]) -> Option:
    if flight.place == "ground":
        prey = _quarry(position, flight, 99)
        goal = course.next_point(position, flight) or (prey.spot if prey else flight.spot)
        return min(options, key=lambda o: off_nose(flight.spot, int(o.word or 0), goal))
    speeds = {option.word or "": option for option in options if option.verb == "speed"}
    if not speeds:
        return options[0]
    errand, sheet = errand_of(position, flight), log_of(flight)
    landing = [word for word in speeds if word[0] == "l"]
    dashes = [w for w in speeds if w[0] == "d" and (int(w[1:]) <= 4 or not sheets.has_bombs(sheet))]
    if errand.home and landing:
        return speeds[landing[0]]
    if errand.hurry and dashes:
        return speeds[
            dashes[min(1, len(dashes) - 1)]
            if sheet.task == "cap" and not course.is_showing_off(position, flight)
            else dashes[-1]
        ]
    safe = [word for word in speeds if int(word[1:]) <= 4 or not sheets.has_bombs(sheet)]
    return speeds[(safe or list(speeds))[0]]


def _best_act(
    position: Position, flight: Flight, move: Move, found: Sequence[Option], goal: Spot
) -> Option | None:
    raid, sheet = position.raid_of(flight), log_of(flight)
    wanted = _own_target(position, flight, raid)[0] if raid else ""
    if attacks := [option for option in found if option.verb == "attack" and flight.run]:
        assert flight.run
        prey = {each.id: each for each in targets.of_flight(position, flight)}

        def appeal(option: Option) -> tuple[bool, bool, bool]:
            each = prey[option.word or ""]
            parked = (
                each.flight is not None
                and sheet.load != "dibbers"
                and bool(position.special("ground_kills"))
            )
            return parked, bool(each.target and each.target.id == wanted), each.target is not None

        return max(attacks, key=appeal)
    armed = sheets.has_bombs(sheet) or sheet.task == "recon"
    begun = [o for o in found if o.verb == "run" and goal in (o.hex, (o.word or "")[-4:])]
    ranked = [o for kind in _RUNS[:-1] for o in begun if (o.word or "").startswith(kind)]
    if ranked and armed and not (flight.run or move.attacked):
        return ranked[0]
    for verb in ("shrike", "engage", "bvr"):
        for option in (option for option in found if option.verb == verb):
            if verb != "shrike" or position.state.sites[option.word or ""].on:
                return option
    return None


def _steer(
    stepper: Stepper, move: Move, strides: Sequence[Stride], errand: Errand
) -> Stride | None:
    pose, goal, flight = move.pose, errand.goal, stepper.flight
    if not pose.spot:
        entries = [stride for stride in strides if stride.verb == "enter"] or list(strides)
        return min(
            entries,
            key=lambda s: (
                stepper.is_stacked(s.pose),
                off_nose(s.pose.spot, s.pose.heading, goal) // 15,
                distance(s.pose.spot, flight.spot),
            ),
        )
    by_verb = {stride.verb: stride for stride in reversed(strides)}
    ahead = by_verb.get("ahead")
    leaving = errand.home and distance(pose.spot, goal) <= 1 and goal not in stepper.sky.airfields
    if leaving:
        outward = {"north": 0, "east": 90, "south": 180, "west": 270}
        edge = next((name for name, hexes in stepper.sky.edges.items() if goal in hexes), "east")

    def error(spot: Spot, heading: int) -> float:
        return (
            abs(geometry.swing(heading, outward[edge]))
            if leaving
            else off_nose(spot, heading, goal)
        )

    if flight.run and ahead:
        return ahead
    now, close = error(pose.spot, pose.heading), 0 < distance(pose.spot, goal) <= 2
    blocked = pose.left > 0 and (ahead is None or (not ahead.pose.spot and not errand.home))
    turns = [by_verb[verb] for verb in ("left", "right") if verb in by_verb]
    best = min(turns, key=lambda s: error(s.pose.spot, s.pose.heading), default=None)
    if best and error(best.pose.spot, best.pose.heading) < now:
        if best.pose.left == pose.left or now > (20 if close else 75) or blocked:
            return best
    wanted = stepper.course.band(pose.leg, pose.spot)
    wanted = min(errand.band if wanted is None else wanted, stepper.ceiling)
    if pose.band > wanted and "descend" in by_verb:
        return by_verb["descend"]
    dive = next((s for s in strides if s.verb == "dive" and s.pose.band == wanted), None)
    if dive and pose.band > wanted + 1 and close:
        return dive
    if (
        "climb" in by_verb
        and (pose.band < wanted or (blocked and pose.band == DECK))
        and not pose.climbs
    ):
        return by_verb["climb"]
    return (best or ahead) if blocked else ahead


def choose(
    position: Position,
    move: Move,
    stepper: Stepper,
    found: Sequence[Option],
    strides: Sequence[Stride],
) -> Option:
    flight, verbs = stepper.flight, {option.verb: option for option in found}
    errand = errand_of(position, flight)
    if "land" in verbs and (errand.home or move.must_land):
        return verbs["land"]
    if (
        "set_down" in verbs
        and log_of(flight).task == "transport"
        and distance(flight.spot, errand.goal) <= 1
    ):
        return verbs["hover" if log_of(flight).dummy else "set_down"]
    if act := _best_act(position, flight, move, found, errand.goal):
        return act
    stride = _steer(stepper, move, strides, errand) if strides and not move.must_land else None
    if stride is None and "end" in verbs:
        return verbs["end"]
    if stride is None and not strides:
        return found[0]
    stride = stride or min(strides, key=lambda each: each.pose.left)
    return next(o for o in found if (o.verb, o.word or "") == (stride.verb, stride.word))
