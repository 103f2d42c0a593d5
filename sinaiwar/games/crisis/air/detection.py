"""Radar Detection and SAM Fire (18.4.1 to 18.4.3)."""

from typing import NamedTuple

from sinaiwar.engine.reasons import Modifier
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import defences, fleet
from sinaiwar.games.crisis.combat import hits
from sinaiwar.games.crisis.forces import deliveries
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Mission

LAST_DAY_OF_SURPRISE = 7
MOBILE_SAM_VALUE = 1


class Exposure(NamedTuple):
    radar: int
    sam: int
    """0 outside a SAM zone."""


class Salvo(NamedTuple):
    column: int
    modifiers: list[Modifier]


class Alarm(NamedTuple):
    intercept: bool
    salvo: Salvo | None


def exposure(position: Position, mission: Mission) -> Exposure:
    enemy, tracks = other(mission.side), position.state.tracks
    if mission.target == defences.DISPLAY:
        every = [tracks[zone] for zone in defences.zones(position, enemy)]
        return Exposure(min(t.radar for t in every), min(t.sam for t in every))
    if hits.row(mission.target) == "track":
        track = tracks[mission.target.partition(":")[2]]
        return Exposure(track.radar, track.sam)
    hexes = [hex for hex in (mission.hex, *mission.landings.values()) if hex]
    if bridge := position.state.bridges.get(mission.target.removeprefix(hits.BRIDGE)):
        hexes = [bridge.west if enemy == ARAB else bridge.east]
    over = {hex: tracks[defences.zone_of(position, enemy, hex)] for hex in hexes}
    covered = (t.sam for hex, t in over.items() if defences.under_sams(position, enemy, hex))
    return Exposure(max((t.radar for t in over.values()), default=0), max(covered, default=0))


def _by_helicopter(position: Position, mission: Mission) -> bool:
    return any(position.air_type(air).helicopter for air in fleet.units(position, mission.units))


def modifiers(position: Position, mission: Mission) -> list[Modifier]:
    conditions = {
        "radar_helicopter": _by_helicopter(position, mission),
        "radar_night": position.night,
        "radar_deep": mission.target == defences.DISPLAY,
    }
    found = [position.modifier(id) for id, holds in conditions.items() if holds]
    napping = position.special("caught_napping", other(mission.side))
    if napping and position.state.phasing == mission.side:
        found.append(Modifier(napping.points, "Surprise", "20.1.2"))
    return found


def _salvo(position: Position, mission: Mission, value: int, mobile: bool) -> Salvo:
    chart, shifts = position.charts["sam"], position.charts["sam-shifts"]
    column = chart.table.columns.index(chart.column_for(value))
    by_egypt = mission.side == ISRAELI
    conditions = {
        "sam_mobile": mobile,
        "sam_slow": mission.kind == "transport",
        "sam_surprise": by_egypt and position.october <= LAST_DAY_OF_SURPRISE,
        "sam_jamming": by_egypt and deliveries.airlift_day(position, ISRAELI) > 0,
        "sam_night": position.night,
    }
    found = [position.modifier(id) for id, holds in conditions.items() if holds]
    return Salvo(max(column - int(shifts.row_for(value).cells[0]), 0), found)


def alarm(position: Position, mission: Mission, modified: int) -> Alarm:
    chart, by_egypt = position.charts["radar"], mission.side == ISRAELI
    radar, sam = exposure(position, mission)
    cell = chart.cell(chart.row_for(modified).id, chart.column_for(radar).id)
    intercept = "I" in cell or ("i" in cell and not by_egypt)
    mobile = by_egypt and "*" in cell
    if sam and ("S" in cell or ("s" in cell and by_egypt)):
        return Alarm(intercept, _salvo(position, mission, sam, mobile))
    weakest = position.charts["sam"]
    stray = Salvo(weakest.table.columns.index(weakest.column_for(MOBILE_SAM_VALUE)), [])
    return Alarm(intercept, stray if mobile else None)


def sam_result(position: Position, salvo: Salvo, modified: int) -> str:
    return position.charts["sam"].row_for(modified).cells[salvo.column]
