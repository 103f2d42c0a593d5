"""The Reinforcement Schedule as tables."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sinaiwar.content.keyed import record_names
from sinaiwar.content.reader import Document
from sinaiwar.engine.boards import Table
from sinaiwar.engine.counter_tables import Cell, Line, PartTables, Sheet, Specimen, cells, columns
from sinaiwar.engine.layout import LEFT, SIDE_COLOURS, TOP, WIDTH, table_box
from sinaiwar.games.crisis.calendar import october
from sinaiwar.games.crisis.data.roster import Roster
from sinaiwar.games.crisis.data.scenario import Arrival, GhqBox, OnCrossing, Schedule, Turn
from sinaiwar.games.crisis.data.schedule_reader import read_schedule

_ARRIVAL = {
    "turn": "Turn", "entries": "Entry Hexes", "units": "Units", "how": "Comes by",
    "joins": "Joins", "relieves": "Relieves",
}  # fmt: skip
_CROSSING = {"units": "Units", "hq": "When this HQ crosses"}
_BOX = {
    "box": "Name", "units": "Units", "released": "Released on", "earliest": "Earliest attempt",
    "delay": "Delay", "entries": "Entry Hexes", "after_crossing": "Only after a crossing",
    "costly": "Gives Israel VPs",
}  # fmt: skip
_AIRLIFTS = {"arab": "USSR", "israeli": "US"}
_TURNS = range(1, 49)
_NAMES = "Units go by the names of their rows under Units."


class Timetable(NamedTuple):
    roster: Roster
    schedule: Schedule


def _names(section: str, records: Sequence[Any]) -> list[str]:
    return record_names(section, list(records)) or []


def _listed(
    data: Any, section: str, title: str, heading: str, record: Any, labels: dict[str, str]
) -> Sheet:
    lines = tuple(
        Line(name, name, (section, n), cells(record, (section, n), labels), "reconstructed")
        for n, name in enumerate(_names(section, data[section]))
    )
    return Sheet(section, title, heading, columns(labels, ["box"]), lines, _NAMES, section=section)


def _line(id: str, name: str, section: str, type: Any) -> Line:
    return Line(id, name, (section, id), (Cell((section, id), type),), "reconstructed")


def _when(turn: int) -> str:
    return f"Turn {turn}: {'' if turn % 2 else 'the night of '}{october(turn)} October"


class ScheduleTables(PartTables):
    def read(self, components: Any, document: Document) -> Timetable:
        roster = components.roster
        return Timetable(roster, read_schedule(document, roster, components.map))

    def in_use(self, components: Any) -> Timetable:
        return Timetable(components.roster, components.schedule)

    def sheets(self, data: Any) -> Sequence[Sheet]:
        air = tuple(_line(str(turn), f"Turn {turn}", "air", list[str]) for turn in _TURNS)
        airlifts = tuple(_line(side, name, "airlifts", Turn) for side, name in _AIRLIFTS.items())
        return (
            _listed(data, "arrivals", "Arrivals", "Group", Arrival, _ARRIVAL),
            _listed(data, "on_crossing", "Arrivals on crossing", "Group", OnCrossing, _CROSSING),
            _listed(data, "ghq", "GHQ Reserve", "Box", GhqBox, _BOX),
            Sheet(
                "air_arrivals", "Air arrivals", "Turn", columns({"units": "Air Units"}), air,
                "Each is a type and the number of its counter, as Phantom-5.",
            ),
            Sheet("airlifts", "Airlifts", "From", columns({"turn": "Begins on turn"}), airlifts),
        )  # fmt: skip

    def specimen(self, counters: Timetable, sheet: str, line: str) -> Specimen:
        roster, schedule = counters
        side, rows = "israeli", list[tuple[str, str]]()
        if sheet == "airlifts":
            side, title = line, _when(dict[str, int](schedule.airlifts.items()).get(line, 1))
        elif sheet == "air_arrivals":
            title = _when(int(line))
            for id in schedule.air.get(int(line), ()):
                type = roster.aircraft[roster.air_units[id]]
                side, rows = type.side, [*rows, (id, type.name)]
        else:
            groups = getattr(schedule, sheet)
            written = [{"units": g.units, "box": getattr(g, "box", "")} for g in groups]
            names = [name.lower() for name in _names(sheet, written)]
            if line.lower() not in names:
                return Specimen(())
            group = groups[names.index(line.lower())]
            others = {"ghq": f"Box {line}", "on_crossing": "Once across the Canal"}
            title, side = others.get(sheet) or _when(group.turn), roster.units[group.units[0]].side
            rows = [(id, roster.units[id].name) for id in group.units]
        table = Table((), tuple(rows), first_width=130)
        box = table_box("arrivals", title, (LEFT, TOP, WIDTH), SIDE_COLOURS[side], table, "")
        return Specimen((), (box,), "Reinforcements")
