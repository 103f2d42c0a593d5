"""Plotting a raid's flight path, altitudes and Rally Point (8.11, 8.12, 8.31, 8.51, 8.53)."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.elusive.flights import airfields, counters
from sinaiwar.games.elusive.flights.tasks import ON_THE_PATH
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, HIGH, LOW, MEDIUM, distance, span
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.planning import zones
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import ARAB, Raid, Waypoint
from sinaiwar.hexes import Hex

MOST_WAYPOINTS = 6
NEAR_THE_FIELD = 6
RALLY_CLEAR_OF_TARGET = 10
SPARE, RALLY = "spare", "rally"
PREFIX = "point-"


def marker_id(raid: int, point: int | str) -> str:
    return f"{PREFIX}{raid}-{point}"


def starts_aloft(position: Position, side: str, raid: Raid) -> bool:
    """The scenario sets its flights up in the air, so that its ingress hex is theirs."""
    order = position.force(side).raids[raid.order]
    return all(group.start in ("air", "off_map") for group in order.flights)


def _launch_fields(position: Position, side: str, raid: Raid) -> list[Hex]:
    """28.63: those that can take all of the raid's bombers and recon flights."""
    fields = airfields.open_fields(position, side) or position.force(side).open
    flights = [
        flight
        for flight in counters.real(position, side)
        if position.raid_of(flight) is raid and log_of(flight).task in ON_THE_PATH
    ]
    return [h for h in fields if all(airfields.suits(position, f, h) for f in flights)] or fields


def egress_hexes(position: Position, side: str, raid: Raid) -> list[Hex]:
    fields = _launch_fields(position, side, raid) if side == ARAB else []
    return fields or position.sky.on_edges(position.force(side).edges)


def ingress_hexes(position: Position, side: str, raid: Raid, egress: Hex) -> list[Hex]:
    sky, wanted = position.sky, position.force(side).raids[raid.order].ingress
    if starts_aloft(position, side, raid) and wanted:
        return sorted(zones.any_of(position, side, wanted, position.grid.axial)) or [egress]
    if side == ARAB:
        near = position.grid.within(egress, NEAR_THE_FIELD)
        return [hex for hex in near if hex not in sky.water and hex not in sky.sinai] or [egress]
    edges = sky.on_edges(position.force(side).edges)
    return sorted(zones.any_of(position, side, wanted, edges).intersection(edges)) or edges


def rally_hexes(position: Position, side: str, raid: Raid) -> list[Hex]:
    hexes = course.target_hexes(position, raid)
    places = position.sky.landmarks.union(airfields.open_fields(position, side))
    return sorted(h for h in places if all(distance(h, t) >= RALLY_CLEAR_OF_TARGET for t in hexes))


def _way_home(position: Position, side: str, raid: Raid, target: Hex, random: Random) -> Hex:
    """The nearest, give or take; but a minor airfield launches too few flights for a raid."""
    hexes, fields = egress_hexes(position, side, raid), position.sky.airfields
    roomy = [hex for hex in hexes if hex not in fields or fields[hex].major]
    return zones.near(roomy or hexes, target, random, 6)


def propose(position: Position, side: str, raid: Raid, random: Random) -> None:
    # A raid that found nothing to aim at still needs somewhere to fly to.
    waiting = course.target_hexes(position, raid) or [random.choice(position.sky.midline)]
    egress = _way_home(position, side, raid, waiting[0], random)
    band = MEDIUM if position.special("medium_approach", side) else LOW
    anchor = egress if starts_aloft(position, side, raid) else waiting[0]
    ingress = zones.near(ingress_hexes(position, side, raid, egress), anchor, random, 3)
    raid.path = [Waypoint(ingress, band, "ingress")]
    while waiting:
        waiting.sort(key=lambda hex: distance(hex, raid.path[-1].hex))
        raid.path.append(Waypoint(waiting.pop(0), band, "target"))
    last = raid.path[-1].hex
    raid.path.append(Waypoint(egress, LOW, "egress"))
    rallies = rally_hexes(position, side, raid) if position.advanced else []
    raid.rally = min(rallies, key=lambda hex: 2 * span(last, hex) + span(hex, egress), default="")


def _bends(position: Position, raid: Raid) -> int:
    """A point on the straight line only marks a change of altitude, and is no waypoint."""
    path = raid.path
    return sum(
        point.kind == "turn"
        and not any(point.hex in line for line in position.grid.sight_lines(a.hex, b.hex))
        for a, point, b in zip(path, path[1:], path[2:], strict=False)
    )


def faults(position: Position, side: str, raid: Raid) -> Iterator[Refusal]:
    if _bends(position, raid) > MOST_WAYPOINTS:
        yield Refusal("A flight path may have only six waypoints", "8.31")
    if rule := position.special("medium_approach", side):
        flown = 0
        first = next(n for n, point in enumerate(raid.path) if point.kind == "target")
        for before, point in reversed(list(pairwise(raid.path[: first + 1]))):
            if flown < rule.value and point.band != MEDIUM:
                yield Refusal(f"The last {rule.value} hexes must be flown at Medium", "8.53")
            flown += distance(before.hex, point.hex)


def length(raid: Raid, *, to_target: bool = False) -> int:
    last = next(
        n for n, p in enumerate(raid.path) if p.kind == ("target" if to_target else "egress")
    )
    return sum(distance(a.hex, b.hex) for a, b in pairwise(raid.path[: last + 1]))


def offers(position: Position, raid: Raid, number: int) -> Iterator[Option]:
    plotted = "paths" not in position.scenario.without
    several = sum(point.kind == "target" for point in raid.path) > 1
    for index, point in enumerate(raid.path):
        id = marker_id(number, index)
        if point.kind != "target":
            yield Option("lift", id, label="Move this point", manner="step")
        if position.advanced and plotted and index:
            yield Option("band", id, label=f"Fly to it at {BAND_NAMES[point.band]} ▸")
        if point.kind == "turn" or (point.kind == "target" and several):
            yield Option("erase", id, label="Take it off the path")
    if plotted and len(raid.path) < 3 * MOST_WAYPOINTS:
        yield Option("lift", marker_id(number, SPARE), label="Add a waypoint", manner="step")
    if raid.rally:
        yield Option("lift", marker_id(number, RALLY), label="Move the Rally Point", manner="step")


def _parse(position: Position, side: str, id: str) -> tuple[Raid, str]:
    _, raid, point = id.split("-")
    return position.state.commands[side].raids[int(raid)], point


def places(position: Position, side: str, id: str) -> list[Hex]:
    raid, point = _parse(position, side, id)
    kind = raid.path[int(point)].kind if point.isdecimal() else point
    if kind == "ingress":
        return ingress_hexes(position, side, raid, raid.path[-1].hex)
    if kind == "egress":
        return egress_hexes(position, side, raid)
    return rally_hexes(position, side, raid) if kind == RALLY else list(position.grid.axial)


def edit(position: Position, side: str, verb: str, id: str, hex: Hex = "") -> None:
    raid, point = _parse(position, side, id)
    path = raid.path
    if point == RALLY:
        raid.rally = hex
    elif point == SPARE:
        detours = [
            span(a.hex, hex) + span(hex, b.hex) - span(a.hex, b.hex) for a, b in pairwise(path)
        ]
        index = detours.index(min(detours)) + 1
        path.insert(index, Waypoint(hex, path[index].band))
    elif verb == "erase":
        del path[int(point)]
    elif verb == "band":
        path[int(point)].band = path[int(point)].band + 1 if path[int(point)].band < HIGH else DECK
    else:
        path[int(point)].hex = hex
    if path[0].hex not in (starts := ingress_hexes(position, side, raid, path[-1].hex)):
        path[0].hex = min(starts, key=lambda start: span(start, path[1].hex))
