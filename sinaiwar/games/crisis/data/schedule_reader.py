"""Reads the Reinforcement Schedule, and holds its names to the counters and the map."""

from collections.abc import Collection

from sinaiwar.content.maps import HexMap
from sinaiwar.content.names import proper_name
from sinaiwar.content.reader import Document, Key
from sinaiwar.games.crisis.data.roster import Kind, Roster
from sinaiwar.games.crisis.data.scenario import Arrival, GhqBox, Schedule


def read_schedule(document: Document, roster: Roster, hex_map: HexMap) -> Schedule:
    schedule, checker = document.convert(Schedule), ScheduleChecker(document, roster, hex_map)
    schedule.schedule = schedule.schedule.strip().lower()
    for index, arrival in enumerate(schedule.arrivals):
        checker.arrival(arrival, "arrivals", index)
    for index, group in enumerate(schedule.on_crossing):
        group.units = checker.units(group.units, "israeli", "on_crossing", index)
        group.hq = checker.staff(group.hq, "hq", "israeli", "on_crossing", index, "hq")
    for index, box in enumerate(schedule.ghq):
        box.box = box.box.strip()
        if box.box.lower() in (each.box.lower() for each in schedule.ghq[:index]):
            raise document.error(f"the box '{box.box}' is given twice", "ghq", index)
        checker.box(box, "ghq", index)
    for turn, ids in schedule.air.items():
        schedule.air[turn] = [
            checker.once(id, roster.air_units, "air unit", "air", str(turn), place)
            for place, id in enumerate(ids)
        ]
    for side, turn in schedule.airlifts.items():
        if turn % 2 == 0:
            cause = f"turn {turn} is a night, and an airlift begins by day"
            raise document.error(cause, "airlifts", side)
    return schedule


class ScheduleChecker:
    def __init__(self, document: Document, roster: Roster, hex_map: HexMap) -> None:
        self._document, self._roster, self._map = document, roster, hex_map
        self._named = [id for id, unit in roster.units.items() if unit.formation]
        self._used: set[str] = set()

    def _kind(self, id: str) -> Kind:
        return self._roster.kinds[self._roster.units[id].kind]

    def once(self, text: str, known: Collection[str], what: str, *path: Key) -> str:
        id = proper_name(self._document, text, known, what, *path)
        if id in self._used:
            raise self._document.error(f"'{id}' arrives twice", *path)
        self._used.add(id)
        return id

    def units(self, texts: list[str], side: str | None, *path: Key) -> list[str]:
        """They are all of one side: `side`, or else that of the first."""
        if not texts:
            raise self._document.error("'units' is empty", *path, "units")
        ids = [self.once(t, self._named, "unit", *path, "units", n) for n, t in enumerate(texts)]
        side = side or self._roster.units[ids[0]].side
        for place, id in enumerate(ids):
            if self._roster.units[id].side != side:
                cause = f"'{id}' is not on the {side} side"
                raise self._document.error(cause, *path, "units", place)
        return ids

    def staff(self, text: str, arm: str, side: str, *path: Key) -> str:
        if not text:
            return ""
        id = proper_name(self._document, text, self._named, "unit", *path)
        if self._kind(id).arm != arm or self._roster.units[id].side != side:
            what = "an HQ" if arm == "hq" else "a Commander"
            raise self._document.error(f"'{id}' is not {what} of the {side} side", *path)
        return id

    def _entries(self, texts: list[str], side: str, *path: Key) -> list[str]:
        letters = [site.label for site in self._map.sites("entry") if site.side == side]
        for place, text in enumerate(texts):
            if text.strip().upper() not in letters:
                cause = f"the Entry Hexes of the {side} side are {', '.join(letters)}, not '{text}'"
                raise self._document.error(cause, *path, "entries", place)
        return [text.strip().upper() for text in texts]

    def arrival(self, arrival: Arrival, *path: Key) -> None:
        arrival.units = self.units(arrival.units, None, *path)
        side = self._roster.units[arrival.units[0]].side
        arrival.entries = self._entries(arrival.entries, side, *path)
        arrival.joins = self.staff(arrival.joins, "hq", side, *path, "joins")
        arrival.relieves = self.staff(arrival.relieves, "commander", side, *path, "relieves")
        cause = ""
        if sum([bool(arrival.entries), bool(arrival.joins), arrival.how != "entry"]) > 1:
            cause = "an arrival takes only one of 'entries', 'joins' and 'how'"
        elif arrival.relieves and not arrival.joins:
            cause = "'relieves' needs 'joins'"
        elif arrival.how == "assembly":
            others = [id for id in arrival.units if self._kind(id).bridge != "prefab"]
            cause = f"'{others[0]}' is not a bridge that is assembled" if others else ""
        if cause:
            raise self._document.error(cause, *path)

    def box(self, box: GhqBox, *path: Key) -> None:
        box.units = self.units(box.units, "arab", *path)
        box.entries = self._entries(box.entries, "arab", *path)
