"""The counter file as tables."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import structs

from sinaiwar.engine.counter_tables import (
    Cell,
    CounterTables,
    Line,
    PartTables,
    Sheet,
    Specimen,
    cells,
    columns,
)
from sinaiwar.engine.scene import Counter, Face
from sinaiwar.games.crisis.data.components import shipped
from sinaiwar.games.crisis.data.roster import (
    AirType,
    Figure,
    Kind,
    Roster,
    Unit,
    UnitEntry,
)
from sinaiwar.games.crisis.display.printing import air_face, unit_face
from sinaiwar.games.crisis.state import State
from sinaiwar.games.crisis.workshop.schedule_tables import ScheduleTables

_KIND = {
    "combat": "Combat, by step", "antitank": "Antitank, by step", "ma": "MA", "move": "Moves as",
    "defends_only": "Defends only", "range": "Range", "radius": "Radius, and Replacement's",
    "remnant_ma": "Remnant's MA", "towed_ma": "Towed MA", "size": "Size", "traits": "Traits",
    "pool": "Rebuilt from", "upgrade": "Upgrades to", "arm": "Arm", "name": "Name",
}  # fmt: skip
_UNIT = {"title": "Designation", "kind": "Kind", "rating": "Leadership Rating", "name": "Name"}
_AIR = {
    "combat": "Air combat", "defends_only": "Defends only", "pilot": "Pilot", "cas": "CAS",
    "strike": "Strike", "lift": "Lift", "count": "Counters", "helicopter": "Helicopter",
}  # fmt: skip
_PARTS = {"4": "At 4 steps", "3": "At 3 steps", "2": "At 2 steps", "1": "At 1 step"}
_CONVERSION = {
    "carrier": "Carrier", "infantry": "Infantry",
    "new_carrier": "Carrier becomes", "new_infantry": "Infantry becomes",
}  # fmt: skip
_OURS = ("pool", "upgrade", "arm", "name")
"""Not values that are printed on a counter."""


def _kinds(data: Any) -> Iterator[Line]:
    for id, kind in data["kinds"].items():
        path, source = ("kinds", id), kind.get("provenance", "reconstructed")
        title = f"{kind.get('name')} ({id})"
        yield Line(id, id, path, cells(Kind, path, _KIND), source, title)


def _units(data: Any) -> Iterator[Line]:
    for index, formation in enumerate(data["formations"]):
        for place, unit in enumerate(formation["units"]):
            path, id = ("formations", index, "units", place), unit["id"]
            yield Line(id, id, path, cells(UnitEntry, path, _UNIT), "sourced")


def _aircraft(data: Any) -> Iterator[Line]:
    for id, type in data["aircraft"].items():
        path = ("aircraft", id)
        yield Line(id, id, path, cells(AirType, path, _AIR), "reconstructed", type["name"])


def _breakdowns(data: Any) -> Iterator[Line]:
    for id in data["breakdowns"]:
        parts = tuple(Cell(("breakdowns", id, steps), list[str]) for steps in _PARTS)
        yield Line(id, id, ("breakdowns", id), parts, None)


def _spares(data: Any) -> Iterator[Line]:
    for side, counts in data["breakdown_counters"].items():
        for id in counts:
            path = ("breakdown_counters", side, id)
            yield Line(id, id, path, (Cell(path, Figure),), None)


def _conversions(data: Any) -> Iterator[Line]:
    for index in range(len(data["conversions"])):
        path, id = ("conversions", index), str(index + 1)
        title = f"Conversion {id}"
        yield Line(id, id, path, tuple(Cell((*path, n)) for n in range(4)), "printed", title)


def _sides(roster: Roster, unit: Unit) -> dict[str, Face]:
    kind = roster.kinds[unit.kind]
    faces = {
        f"{steps} steps" if steps > 1 else "1 step" if kind.steps > 1 else "Front": unit_face(
            roster, unit, kind, steps
        )
        for steps in range(kind.steps, 0, -1)
    }
    if kind.arm in ("hq", "commander", "bridging"):
        faces["Back"] = unit_face(roster, unit, kind, kind.steps, back=True)
    return faces


def _sides_of_kind(roster: Roster, id: str) -> dict[str, Face]:
    """On a unit of that kind, but with the image that all of them share."""
    unit = next((unit for unit in roster.units.values() if unit.kind == id), None)
    if unit is None and roster.kinds[id].arm == "hq":
        return {}
    side = "arab" if id.startswith("eg") else "israeli"
    faces = _sides(roster, unit or Unit(id, id, "", "", side))
    return {name: structs.replace(f, art=f.art.rpartition("|")[2]) for name, f in faces.items()}


class CrisisTables(CounterTables):
    def of(self, part: str) -> PartTables:
        return ScheduleTables() if part == "schedule" else self

    def sheets(self, data: Any) -> Sequence[Sheet]:
        return (
            Sheet(
                "kinds", "Kinds of unit", "Kind", columns(_KIND, _OURS), tuple(_kinds(data)),
                "Figures run from full strength down, as 6 4 3 1.", patterns=True,
            ),
            Sheet(
                "units", "Units", "Unit", columns(_UNIT, _OURS), tuple(_units(data)),
                "To give one unit other values, copy its kind and name the copy here.",
            ),
            Sheet(
                "air", "Aircraft", "Type", columns(_AIR), tuple(_aircraft(data)),
                "Figures run from full strength to damaged, as 3 2.",
            ),
            Sheet(
                "breakdowns", "Breakdowns", "Kind", columns(_PARTS), tuple(_breakdowns(data)),
                "One kind for each step. Of kinds joined by | the player picks one.",
            ),
            Sheet(
                "spares", "Breakdown counters", "Kind", columns({"count": "Counters"}),
                tuple(_spares(data)),
            ),
            Sheet(
                "conversions", "Conversions", "Conversion", columns(_CONVERSION, [*_CONVERSION]),
                tuple(_conversions(data)), "Each is a kind of unit (6.3.3).", section="conversions",
            ),
        )  # fmt: skip

    def specimen(self, counters: Roster, sheet: str, line: str) -> Specimen:
        roster = counters
        if sheet == "air":
            type = roster.aircraft[line]
            steps = range(type.steps, 0, -1)
            faces = {n: air_face(type, s) for n, s in zip(("Full", "Damaged"), steps, strict=False)}
        elif sheet == "units":
            faces = _sides(roster, roster.units[line])
        elif sheet == "conversions":
            kinds = zip(_CONVERSION.values(), roster.conversions[int(line) - 1], strict=True)
            fronts = ((name, [*_sides_of_kind(roster, kind).values()]) for name, kind in kinds)
            faces = {name: sides[0] for name, sides in fronts if sides}
        else:
            faces = _sides_of_kind(roster, line)
        return Specimen(tuple(Counter(name, None, face, name) for name, face in faces.items()))

    def lines_of(self, state: State, piece: str) -> Iterable[tuple[str, str]]:
        if air := state.air.get(piece):
            return [("air", air.type)]
        if found := state.pieces.get(piece):
            return [("kinds", found.kind or shipped().roster.units[piece.partition("+")[0]].kind)]
        return []
