"""Keeping to the flight path, the plotted altitude and the escorted flights (8.3, 8.53)."""

from sinaiwar.games.elusive.flights.tasks import BOMBERS, ON_THE_PATH
from sinaiwar.games.elusive.geometry import Spot, distance, hexes_of
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Raid
from sinaiwar.hexes import Hex

NEAR = 2
ESCORT_RANGE = 4
SIDE_LOOK = (0, 1, 3, 5)
"""24.11: the offset from each band."""


def target_hexes(position: Position, raid: Raid) -> list[Hex]:
    return list(dict.fromkeys(position.state.targets[id].hex for id in raid.targets))


def looks_sideways(position: Position, flight: Flight) -> bool:
    clear = position.state.haze < 0 and not position.state.clouds
    return position.uses(Variant.SIDE_CAMERAS) and clear and log_of(flight).task == "recon"


def _free_radius(position: Position, flight: Flight) -> int:
    return SIDE_LOOK[-1] if looks_sideways(position, flight) else NEAR


def leg_at(position: Position, flight: Flight, leg: int, spot: Spot) -> int:
    """8.32: a point is reached from two hexes away."""
    raid = position.raid_of(flight)
    path = raid.path if raid else []
    while leg < len(path):
        reach = _free_radius(position, flight) if path[leg].kind == "target" else NEAR
        if distance(spot, path[leg].hex) > reach:
            break
        leg += 1
    return leg


def next_point(position: Position, flight: Flight) -> Hex:
    raid = position.raid_of(flight)
    path = raid.path if raid else []
    return path[min(log_of(flight).leg, len(path) - 1)].hex if path else ""


def rejoin(position: Position, flight: Flight) -> None:
    """8.32: a flight that has rallied makes for the nearest waypoint."""
    raid, sheet = position.raid_of(flight), log_of(flight)
    if raid and raid.path and sheet.task == "recon":
        sheet.leg = min(
            range(len(raid.path)), key=lambda n: distance(flight.spot, raid.path[n].hex)
        )


def charges(position: Position, escort: Flight) -> list[Flight]:
    """8.34: the flights of its raid that it may keep company with."""
    raid = log_of(escort).raid
    return [
        flight
        for flight in position.flights(escort.side)
        if flight.place in ("air", "ground", "waiting", "entering")
        and (sheet := log_of(flight)).raid == raid
        and sheet.task in ON_THE_PATH
        and not (sheet.aborted or sheet.dummy or "landed" in sheet.deeds)
    ]


class Course:
    """What binds one flight just now. A flight that moves freely has an empty `path`."""

    def __init__(self, position: Position, flight: Flight) -> None:
        sheet, raid = log_of(flight), position.raid_of(flight)
        tasked = sheet.task in ON_THE_PATH or is_showing_off(position, flight)
        free = sheet.dummy or sheet.aborted or sheet.disordered or bool(flight.stage)
        free = free or "paths" in position.scenario.without
        self.path = raid.path if raid and tasked and not free else []
        self._sky, self._free = position.sky, frozenset[Hex]()
        if raid and self.path:
            self._free = self._sky.around_any(
                tuple(target_hexes(position, raid)), _free_radius(position, flight)
            )
        self._level = position.advanced and sheet.task in BOMBERS and not sheet.any_height

    def goal(self, leg: int, spot: Spot) -> Hex:
        """The point that it must make for; none near a target, or past the end of the path."""
        if leg >= len(self.path) or not self._free.isdisjoint(hexes_of(spot)):
            return ""
        return self.path[leg].hex

    def allows(self, leg: int, spot: Spot, to: Spot) -> bool:
        if not (goal := self.goal(leg, spot)):
            return True
        if not self._sky.holds(to) or distance(to, goal) >= distance(spot, goal):
            return False
        lane = self._sky.corridor(self.path[max(leg - 1, 0)].hex, goal)
        return lane.isdisjoint(hexes_of(spot)) or not lane.isdisjoint(hexes_of(to))

    def band(self, leg: int, spot: Spot) -> int | None:
        return self.path[leg].band if self._level and self.goal(leg, spot) else None


def is_showing_off(position: Position, flight: Flight) -> bool:
    """It has yet to make the low pass that its scenario asks for."""
    rule = position.special("low_pass", flight.side)
    return rule is not None and not position.state.first_blood
