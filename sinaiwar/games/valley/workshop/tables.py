"""The counter file as tables."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec import structs

from sinaiwar.content.component_set import ComponentSet
from sinaiwar.engine.counter_tables import (
    Cell,
    CounterTables,
    Line,
    Sheet,
    Specimen,
    cells,
    columns,
    type_of,
)
from sinaiwar.engine.scene import Counter, Face
from sinaiwar.games.valley.data.components import Components
from sinaiwar.games.valley.data.roster import (
    AirType,
    FormationEntry,
    Roster,
    UnitClass,
    UnitEntry,
    faces_of,
    unit_id,
)
from sinaiwar.games.valley.display import printing
from sinaiwar.games.valley.state import State

_VALUES = {
    "av": "AV", "av_type": "AV type", "range": "range", "arrow": "arrow", "ar": "AR", "ma": "MA",
    "ma_type": "MA type",
}  # fmt: skip
_SIDES = {
    f"{side}.{key}": f"{side.title()} {label}"
    for side in ("deployed", "move", "support")
    for key, label in _VALUES.items()
    if side != "support" or not key.startswith("ma")
}
_UNIT = {"steps": "Steps", **_SIDES, "kind": "Kind", "picture": "Picture"}
_CLASS = _UNIT | {"traits": "Traits"}
_HQ = {
    "hq.radius": "Command Radius", "hq.activation": "Second Activation", "hq.arty": "Arty Points",
    "hq.ma": "MA", "hq.ma_type": "MA type", "stripe": "Stripe",
}  # fmt: skip
_AIR = {"missions": "Missions", "split": "Shared by the Fronts", "picture": "Picture"}
_OURS = ("kind", "picture", "like", "stripe")
"""Not values that are printed on a counter."""


def _title(data: Any, group: Any) -> str:
    nation = group["nation"].title()
    if "name" not in group:
        return f"{nation} Independents, {group['front'].title()}"
    namesakes = [each for each in data["formations"].values() if each["name"] == group["name"]]
    return f"{group['name']} ({nation})" if len(namesakes) > 1 else str(group["name"])


@lru_cache(1000)
def _unit_cells(path: tuple[str, ...], like: str, given: frozenset[str]) -> tuple[Cell, ...]:
    """`given` is the keys of the unit and its class. Kept, since every edit sets out all units."""
    own = []
    for key in _UNIT:
        keys = key.split(".")
        both_sides = ((*path, "ar"),) if keys[-1] == "ar" else ()
        behind = (*both_sides, ("classes", like, *keys)) if keys[0] in given else ()
        own.append(Cell((*path, *keys), type_of(UnitClass, key), behind))
    return (*own, *cells(UnitEntry, path, ("traits", "like")))


def _units(data: Any) -> Iterator[Line]:
    classes = {name.lower(): name for name in data["classes"]}
    for section in ("formations", "independents"):
        for id, group in data[section].items():
            title = _title(data, group)
            for name, entry in group["units"].items():
                entry = entry if isinstance(entry, dict) else {"like": entry}
                path = (section, id, "units", name)
                like = classes.get(str(entry.get("like")).lower(), "")
                own = _unit_cells(path, like, frozenset([*entry, *data["classes"].get(like, ())]))
                source = group["provenance"]
                yield Line(unit_id(id, name), f"{name}, {title}", path, own, source, title)


def _lines(data: Any) -> dict[str, Iterable[Line]]:
    def line(record: Any, keys: Iterable[str], id: str, name: str, source: Any, *path: str) -> Line:
        title = f"{name} HQ" if record is FormationEntry else name
        return Line(id, name, path, cells(record, path, keys), source, title)

    formations = data["formations"].items()
    return {
        "units": _units(data),
        "hqs": (
            line(FormationEntry, _HQ, id, _title(data, each), "reconstructed", "formations", id)
            for id, each in formations
        ),
        "air": (
            line(
                AirType, _AIR, f"{nation}/{type}", f"{type}, {nation.title()}",
                each["provenance"], "aircraft", nation, type,
            )
            for nation, types in data["aircraft"].items()
            for type, each in types.items()
        ),
        "classes": (
            line(UnitClass, _CLASS, id, id, each["provenance"], "classes", id)
            for id, each in data["classes"].items()
        ),
    }  # fmt: skip


def _with(roster: Roster) -> Components:
    components = Components(ComponentSet(Components.game))
    components.roster = roster
    return components


def _class_faces(components: Components, like: UnitClass, name: str) -> dict[str, Face]:
    """On the counter of a unit of its side."""
    roster = components.roster
    side = "israeli" if name.startswith("il") else "arab"
    unit = structs.replace(
        next(unit for unit in roster.units.values() if (unit.side, unit.role) == (side, "combat")),
        name="Unit", kind=like.kind, picture=like.picture, steps=like.steps,
        traits=frozenset(like.traits), faces=faces_of(like, UnitEntry(name)),
    )  # fmt: skip
    sample = _with(Roster({unit.id: unit}, {}, {}))
    faces = {
        side: printing.unit_face.__wrapped__(sample, unit.id, side, None) for side in unit.faces
    }
    return {side.title(): structs.replace(face, art="") for side, face in faces.items()}


def _faces(components: Components, sheet: str, line: str) -> dict[str, Face]:
    """Past the caches, which would keep every draft of the roster."""
    if sheet == "hqs":
        hq, trains = printing.hq_face.__wrapped__, printing.trains_face.__wrapped__
        return {
            "HQ": hq(components, line, False),
            "HQ, used": hq(components, line, True),
            "Combat Trains": trains(components, line, False),
            "Ghost Trains": trains(components, line, True),
        }
    if sheet == "air":
        nation, _, type = line.partition("/")
        air = printing.air_face.__wrapped__
        return {
            "Full": air(components, nation, type, 2),
            "Reduced": air(components, nation, type, 1),
        }
    unit = components.roster.units[line]
    return {
        side.title(): printing.unit_face.__wrapped__(components, line, side, unit.formation)
        for side in (*unit.faces, *["emplaced"] * (unit.role == "bridge"))
    }


class ValleyTables(CounterTables):
    def sheets(self, data: Any) -> Sequence[Sheet]:
        lines = {id: tuple(each) for id, each in _lines(data).items()}
        unit = columns(_UNIT | {"traits": "More traits", "like": "Class"}, _OURS)
        hint = "A unit has the values of its class, but for those that you give it here."
        return (
            Sheet("units", "Units", "Unit", unit, lines["units"], hint, shorthand="like"),
            Sheet("hqs", "HQs", "Formation", columns(_HQ, _OURS), lines["hqs"]),
            Sheet("air", "Air Units", "Type", columns(_AIR, _OURS), lines["air"]),
            Sheet(
                "classes", "Classes of unit", "Class", columns(_CLASS, _OURS), lines["classes"],
                "A change here reaches every unit of the class.", patterns=True, listed=False,
            ),
        )  # fmt: skip

    def specimen(self, counters: Roster, sheet: str, line: str) -> Specimen:
        components = _with(counters)
        if sheet == "classes":
            faces = _class_faces(components, counters.classes[line], line)
        else:
            faces = _faces(components, sheet, line)
        return Specimen(tuple(Counter(name, None, face, name) for name, face in faces.items()))

    def lines_of(self, state: State, piece: str) -> Iterable[tuple[str, str]]:
        if air := state.air.get(piece):
            return [("air", f"{air.nation}/{air.type}")]
        formation, _, role = piece.partition("/")
        return [("hqs", formation) if role in ("hq", "trains", "") else ("units", piece)]
