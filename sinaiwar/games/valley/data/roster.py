"""The counter file: every Formation, unit and type of Air Unit."""

import re
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs, to_builtins

from sinaiwar.content.names import lower_keys, proper_name
from sinaiwar.content.provenance import Provenance
from sinaiwar.content.reader import Document, Record

Side = Literal["israeli", "arab"]
MovementClass = Literal["leg", "tac", "truck"]
Capability = Literal["as", "sead", "deep", "cas"]
Trait = Literal[
    "hard",
    "recon",
    "breakthrough",
    "amphibious",
    "static",
    "no_rebuild",
    "atgm",
    "bmp",
    "sagger",
    "raider",
    "airborne",
    "towed",
    "zvika",
]
Rating = Annotated[int, Meta(ge=0, le=99)]
Steps = Annotated[int, Meta(ge=1, le=99)]


class Values(Record):
    """What is printed on one side of a counter (BCS 1.1a)."""

    arrow: bool = False
    av: Rating | None = None
    av_type: Literal["red", "limited", "standoff", "light"] | None = None
    ar: Rating = 0
    range: Steps = 1
    ma: Rating = 0
    ma_type: MovementClass = "leg"

    @property
    def unprepared(self) -> bool:
        """BCS 1.1d."""
        return not self.arrow and self.av is None

    @property
    def dual(self) -> bool:
        return self.arrow and self.av is not None


class UnitClass(Record):
    provenance: Provenance
    kind: str
    steps: Steps
    traits: list[Trait] = []
    deployed: Values | None = None
    move: Values | None = None
    support: Values | None = None
    picture: str = ""
    why: str = ""


class Changes(Record):
    """Where one side of a counter differs from that of its class."""

    arrow: bool | None = None
    av: Rating | None = None
    av_type: Literal["red", "limited", "standoff", "light"] | None = None
    ar: Rating | None = None
    range: Steps | None = None
    ma: Rating | None = None
    ma_type: MovementClass | None = None


class UnitEntry(Record):
    like: str
    """The class whose values it has, but for those given here."""
    steps: Steps | None = None
    ar: Rating | None = None
    kind: str | None = None
    nation: str | None = None
    picture: str | None = None
    traits: list[Trait] = []
    aka: list[str] = []
    deployed: Changes | None = None
    move: Changes | None = None
    support: Changes | None = None


class Headquarters(Record):
    radius: Steps
    activation: Rating
    arty: Rating
    ma: Rating
    ma_type: MovementClass


class Group(Record):
    side: Side
    nation: str
    front: Literal["golan", "sinai"]
    provenance: Provenance
    units: dict[str, str | UnitEntry]


class FormationEntry(Group):
    name: str
    size: Literal["division", "brigade", "task_force", "group", "command"]
    type: Literal["armor", "mech", "infantry", "airborne", "commando", "amphibious"]
    hq: Headquarters
    stripe: str = "#555555"
    revives_tanks: bool = False
    """VoT 2.3: it may bring back a tank company in Extreme Tempo."""


class AirType(Record):
    missions: list[Capability]
    provenance: Provenance
    split: bool = False
    """VoT 2.2: it is shared between the Fronts."""
    repl: str = ""
    picture: str = ""


class RosterFile(Record):
    counters: str
    """The game."""
    classes: dict[str, UnitClass]
    formations: dict[str, FormationEntry]
    independents: dict[str, Group]
    aircraft: dict[str, dict[str, AirType]]
    """By Home Nation, then type."""


class Unit(Struct, frozen=True):
    """A counter as printed."""

    id: str
    name: str
    side: str
    nation: str
    front: str
    formation: str | None
    """The Formation of an Intrinsic unit; None for an Independent (BCS 1.3b)."""
    kind: str
    role: Literal["combat", "hq", "trains", "bridge"]
    steps: int
    traits: frozenset[str]
    faces: dict[str, Values]
    """Of `deployed`, `move` and `support`, those that it has."""
    provenance: Provenance
    picture: str = ""
    why: str = ""
    aka: tuple[str, ...] = ()

    @property
    def short_name(self) -> str:
        return self.name if self.role in ("hq", "trains") else self.name.split()[0]

    @property
    def takes_av_repls(self) -> bool:
        """BCS 2.2a, VoT 3.1d."""
        return any(face.av for face in self.faces.values())


class Roster(Struct, frozen=True):
    units: dict[str, Unit]
    formations: dict[str, FormationEntry]
    aircraft: dict[str, dict[str, AirType]]
    classes: dict[str, UnitClass] = {}


@cache
def hq_id(formation: str) -> str:
    return f"{formation}/hq"


@cache
def trains_id(formation: str) -> str:
    return f"{formation}/trains"


def read_roster(document: Document) -> Roster:
    file = document.convert(RosterFile)
    _respell(document, file)
    for name, unit_class in file.classes.items():
        faces = faces_of(unit_class, UnitEntry(name))
        if not faces:
            raise document.error("a class needs a deployed, move or support side", "classes", name)
        _check_faces(document, faces, "classes", name)
    units = {}
    for id, formation in file.formations.items():
        units.update({unit.id: unit for unit in _staff(id, formation)})
    for section, groups in (("formations", file.formations), ("independents", file.independents)):
        for id, group in groups.items():
            _check_group(document, group, section, id)
            for name, written in group.units.items():
                entry = UnitEntry(written) if isinstance(written, str) else written
                path = (section, id, "units", name)
                like = proper_name(document, entry.like, file.classes, "class", *path)
                unit = _unit(id, group, name, entry, file.classes[like])
                if entry.deployed or entry.move or entry.support:
                    _check_faces(document, unit.faces, *path)
                if unit.id in units:
                    raise document.error(f"'{name}' is given twice", *path)
                units[unit.id] = unit
    return Roster(units, file.formations, file.aircraft, file.classes)


def _respell(document: Document, file: RosterFile) -> None:
    """The rules know ids and nations in small letters."""
    file.formations = lower_keys(document, file.formations, "formations")
    file.independents = lower_keys(document, file.independents, "independents")
    file.aircraft = lower_keys(document, file.aircraft, "aircraft")
    for group in (*file.formations.values(), *file.independents.values()):
        group.nation = group.nation.lower()
    for types in file.aircraft.values():
        for type in types.values():
            type.picture = type.picture.lower()


def _check_group(document: Document, group: Group, *path: str) -> None:
    if isinstance(group, FormationEntry) and not re.fullmatch("#[0-9a-fA-F]{6}", group.stripe):
        raise document.error("'stripe' must be a colour such as \"#1f4f96\"", *path, "stripe")


def _check_faces(document: Document, faces: dict[str, Values], *path: str) -> None:
    for side, face in faces.items():
        if (face.av is None) != (face.av_type is None):
            raise document.error("'av' and 'av_type' go together", *path, side)


def faces_of(unit_class: UnitClass, entry: UnitEntry) -> dict[str, Values]:
    faces = {}
    for name in ("deployed", "move", "support"):
        face, own = getattr(unit_class, name), getattr(entry, name)
        changes = {} if entry.ar is None else {"ar": entry.ar}
        if own:
            changes |= to_builtins(own)
        if face or own:
            faces[name] = structs.replace(face or Values(), **changes) if changes else face
    return faces


def unit_id(group: str, name: str) -> str:
    return f"{group}/{'-'.join(re.findall('[a-z0-9]+', name.lower()))}"


def _unit(group_id: str, group: Group, name: str, entry: UnitEntry, like: UnitClass) -> Unit:
    kind = (entry.kind or like.kind).lower()
    return Unit(
        id=unit_id(group_id, name),
        name=name,
        side=group.side,
        nation=(entry.nation or group.nation).lower(),
        front=group.front,
        formation=group_id if isinstance(group, FormationEntry) else None,
        kind=kind,
        role="bridge" if kind in ("bridge", "ferry") else "combat",
        steps=entry.steps or like.steps,
        traits=frozenset(like.traits + entry.traits),
        faces=faces_of(like, entry),
        provenance=group.provenance,
        picture=(entry.picture or like.picture).lower(),
        why=like.why,
        aka=tuple(entry.aka),
    )


def _staff(id: str, formation: FormationEntry) -> list[Unit]:
    """A Formation's HQ and Combat Trains."""
    hq = formation.hq
    amphibious = frozenset(["amphibious"] if formation.type == "amphibious" else [])
    parts: list[tuple[Literal["hq", "trains"], str, Values, Provenance]] = [
        ("hq", "HQ", Values(ma=hq.ma, ma_type=hq.ma_type), "reconstructed"),
        ("trains", "Combat Trains", Values(ma_type="truck"), "printed"),
    ]
    return [
        Unit(
            id=f"{id}/{role}",
            name=f"{formation.name} {title}",
            side=formation.side,
            nation=formation.nation,
            front=formation.front,
            formation=id,
            kind=role,
            role=role,
            steps=1,
            traits=amphibious if role == "hq" else frozenset(),
            faces={"move": face},
            provenance=provenance,
        )
        for role, title, face, provenance in parts
    ]
