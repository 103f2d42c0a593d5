"""Checks a scenario's Order of Arrival and its Strategic Reserves."""

from msgspec import Struct

from sinaiwar.content.errors import suggestion
from sinaiwar.content.proof import apart, on_line
from sinaiwar.games.valley.data.roster import Unit, hq_id, trains_id
from sinaiwar.games.valley.data.scenario import Arrival, Scenario
from sinaiwar.games.valley.data.scenario_muster import Muster
from sinaiwar.games.valley.data.scenario_names import Path

ANY_HQ = "any"
_PLACES = ("entry", "hex", "hq", "near", "airlift")


class _Line(Struct):
    arrival: Arrival
    path: Path
    group: int | None = None
    """Its Strategic Reserve Group, if it has no day."""

    def is_sure_to_follow(self, other: "_Line") -> bool:
        """A reserve may come on any day or never, so it is in order only with other reserves."""
        if self.group and other.group:
            return other.group <= self.group
        day, other_day = self.arrival.day, other.arrival.day
        return bool(day and other_day and other_day <= day)


class ArrivalChecker:
    def __init__(self, scenario: Scenario, muster: Muster) -> None:
        self.scenario, self.muster, self.names = scenario, muster, muster.names
        self.roster, self.error = muster.names.components.roster, muster.names.error

    def check(self, front_paths: dict[str, Path]) -> None:
        lines = [_Line(a, ("arrivals", i)) for i, a in enumerate(self.scenario.arrivals)]
        for line in lines:
            with apart(self.names.document):
                self._day(line.arrival, line.path)
        for front, path in front_paths.items():
            with apart(self.names.document):
                lines += self._reserves(front, path)
        for line in lines:
            with apart(self.names.document):
                self._line(line.arrival, line.path)
        with_hq = {line.arrival.formation: line for line in lines if line.arrival.fatigue}
        for line in lines:
            with apart(self.names.document):
                self._order(line, with_hq)

    def _day(self, arrival: Arrival, path: Path) -> None:
        if arrival.day is None:
            raise self.error("'day' is missing", path)
        if arrival.day < self.scenario.first_day:
            cause = f"{arrival.day} is before the first day, {self.scenario.first_day}"
            raise self.error(cause, (*path, "day"))

    def _reserves(self, front: str, front_path: Path) -> list[_Line]:
        set_up, lines = self.scenario.fronts[front], []
        for i, group in enumerate(set_up.reserves):
            path, due = (*front_path, "reserves", i), set_up.reserves_released + i + 1
            if group.group != due:
                cause = f"this must be group {due}: groups count on from 'reserves_released'"
                raise self.error(cause, (*path, "group"))
            if not group.parts:
                raise self.error("a reserve group needs at least one part", (*path, "parts"))
            for j, part in enumerate(group.parts):
                at = (*path, "parts", j)
                if part.side != "arab":
                    raise self.error("only the arab side has strategic reserves", (*at, "side"))
                if part.day:
                    raise self.error("a reserve has no day: its owner chooses", (*at, "day"))
                if part.front and self.names.front(part.front, (*at, "front")) != front:
                    raise self.error(f"this is a reserve of the {front} front", (*at, "front"))
                part.front = front
                lines.append(_Line(part, at, group.group))
        return lines

    def _line(self, arrival: Arrival, path: Path) -> None:
        self._owner(arrival, path)
        units = self._units(arrival, "units", path)
        removed = self._units(arrival, "remove", path)
        arrival.steps = self._steps(arrival, units, (*path, "steps"))
        for i, unit in enumerate(units):
            self.muster.enlist(unit, arrival.formation, None, (*path, "units", i))
        if arrival.fatigue:
            if not arrival.formation:
                raise self.error("'fatigue' brings an HQ, so it needs 'formation'", path)
            for id in (hq_id(arrival.formation), trains_id(arrival.formation)):
                self.muster.enlist(self.roster.units[id], None, None, (*path, "fatigue"))
        self._place(arrival, units, path)
        self.muster.check_air(arrival.air, arrival.side, (*path, "air"))
        arrival.air_repls = self.muster.air_repls(arrival.air_repls, (*path, "air_repls"))
        if arrival.air_repls and arrival.side != "israeli":
            raise self.error("only the israeli side has air repls", (*path, "air_repls"))
        if arrival.arty < 0 and not arrival.front:
            raise self.error("'front' is missing: say which front loses the arty", path)
        if not any((units, removed, arrival.fatigue, arrival.arty, arrival.air, arrival.air_repls)):
            raise self.error("nothing arrives or leaves on this line", path)

    def _owner(self, arrival: Arrival, path: Path) -> None:
        """Settle the line's Formation, and its Front where that is already plain."""
        names = self.names
        if arrival.front:
            arrival.front = names.front(arrival.front, (*path, "front"))
        elif len(names.lands) == 1:
            arrival.front = next(iter(names.lands))
        if arrival.formation:
            at = (*path, "formation")
            arrival.formation = names.formation(arrival.formation, arrival.front, arrival.side, at)
            arrival.front = self.roster.formations[arrival.formation].front

    def _units(self, arrival: Arrival, key: str, path: Path) -> list[Unit]:
        units = []
        for i, text in enumerate(getattr(arrival, key)):
            at = (*path, key, i)
            units.append(self.names.unit(text, arrival.formation, arrival.front, arrival.side, at))
            arrival.front = units[-1].front
        setattr(arrival, key, [unit.id for unit in units])
        return units

    def _steps(self, arrival: Arrival, units: list[Unit], path: Path) -> dict[str, int]:
        steps = {}
        for text, count in arrival.steps.items():
            at = (*path, text)
            unit = self.names.unit(text, arrival.formation, arrival.front, arrival.side, at)
            if unit not in units:
                raise self.error(f"'{text}' is not among the units of this line", at)
            if count > unit.steps:
                raise self.error(f"'{text}' cannot have {count} steps: it has {unit.steps}", at)
            steps[unit.id] = count
        return steps

    def _place(self, arrival: Arrival, units: list[Unit], path: Path) -> None:
        given, front = [key for key in _PLACES if getattr(arrival, key)], arrival.front
        if not (front and (units or arrival.fatigue)):
            if given:
                raise self.error(f"'{given[0]}' is given, but no unit arrives", (*path, given[0]))
            return
        if not given:
            raise self.error(f"say where they arrive, with one of {', '.join(_PLACES)}", path)
        if len(given) > 1:
            cause = f"'{given[0]}' and '{given[1]}' are two places; give only one"
            raise self.error(cause, (*path, given[1]))
        at = (*path, given[0])
        self._check_means(arrival, units, at)
        if arrival.entry:
            arrival.entry = self._entries(arrival, front, at)
        elif arrival.near:
            arrival.near = self.names.hexes(arrival.near, front, at)
        elif arrival.hex:
            arrival.hex = self.names.hex(arrival.hex, front, at)
            for unit in units:
                if set(unit.faces) != {"support"}:
                    self.muster.check_footing(unit, arrival.hex, at)
        elif arrival.hq and arrival.hq.lower() == ANY_HQ:
            arrival.hq = ANY_HQ
        elif arrival.hq:
            arrival.hq = self.names.formation(arrival.hq, front, arrival.side, at)

    def _check_means(self, arrival: Arrival, units: list[Unit], path: Path) -> None:
        """Whether these units can come in the way that the line says."""
        if arrival.fatigue and not (arrival.entry or arrival.airlift):
            raise self.error("an HQ can arrive only by 'entry' or by 'airlift'", path)
        if arrival.one_entry and not (arrival.entry and arrival.fatigue):
            raise self.error("'one_entry' needs 'entry' and an arriving HQ", path)
        if arrival.airlift and not (arrival.side == "israeli" and arrival.fatigue):
            raise self.error("only an israeli formation, with its HQ, arrives by airlift", path)
        for unit in units:
            if "raider" in unit.traits and not arrival.near:
                raise self.error(f"'{unit.name}' is a raider, and lands by 'near'", path)
            if arrival.near and "raider" not in unit.traits:
                raise self.error(f"'{unit.name}' is not a raider, so cannot land by 'near'", path)
            if "static" in unit.traits and arrival.hq:
                raise self.error(f"'{unit.name}' is static, and cannot join an HQ", path)
        if arrival.airlift and arrival.formation:
            for unit in [self.roster.units[hq_id(arrival.formation)], *units]:
                if any(face.ma_type != "leg" for face in unit.faces.values()):
                    raise self.error(f"'{unit.name}' has vehicles, and cannot be airlifted", path)

    def _entries(self, arrival: Arrival, front: str, path: Path) -> list[str]:
        """The Entry Areas named, but for those that lie outside the playing area."""
        land = self.names.lands[front]
        # VoT 5.2: a whole Formation may have Entry Areas on both Fronts.
        lands = list(self.names.lands.values()) if arrival.fatigue else [land]
        sides = {site.label: site.side for each in lands for site in each.map.sites("entry")}
        entries = []
        for i, text in enumerate(arrival.entry):
            at, letter = (*path, i), text.strip().upper()
            if letter in sides:
                if sides[letter] != arrival.side:
                    raise self.error(f"entry area {letter} belongs to the {sides[letter]} side", at)
                entries += [letter] if any(each.entry_hexes([letter]) for each in lands) else []
            elif "." in text:
                hex = self.names.hex(text, front, at)
                if not land.on_edge(hex) and hex not in land.sources[arrival.side]:
                    raise self.error(f"{hex} is not at the edge of the playing area", at)
                entries.append(hex)
            else:
                ours = [label for label, side in sides.items() if side == arrival.side]
                hint = suggestion(text, ours) or f" (known: {', '.join(ours)})"
                raise self.error(f"unknown entry area '{text}'{hint}", at)
        if not entries:
            raise self.error("none of these entry areas is in the playing area", path)
        return list(dict.fromkeys(entries))

    def _order(self, line: _Line, with_hq: dict[str | None, _Line]) -> None:
        """Whatever the line counts on must be in the scenario, and in time."""
        arrival, listed = line.arrival, self.muster.listed
        for key in ("formation", "hq"):
            id = getattr(arrival, key)
            if id not in (None, ANY_HQ) and hq_id(id) not in listed:
                cause = f"the HQ of {id} never appears: set it up, or give a line its 'fatigue'"
                raise self.error(cause, (*line.path, key))
        hq_line = with_hq.get(arrival.formation)
        if arrival.units and hq_line and not line.is_sure_to_follow(hq_line):
            when = on_line(self.names.document, ", which comes", *hq_line.path)
            cause = f"these units could arrive before their HQ{when}"
            raise self.error(cause, line.path)
        if hq_line and (arrival.hex or arrival.near):
            lands = self.names.lands.items()
            if any(id != arrival.front and x.entry_hexes(hq_line.arrival.entry) for id, x in lands):
                cause = "their Formation may enter on another Front, so they cannot be given a hex"
                raise self.error(cause, line.path)
        for i, id in enumerate(arrival.remove):
            if id not in listed:
                cause = f"'{self.roster.units[id].name}' is removed, but is never in play"
                raise self.error(cause, (*line.path, "remove", i))
