"""The counter file: kinds of unit, the units of each formation, and the aircraft."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sinaiwar.content.errors import suggestion
from sinaiwar.content.names import lower_keys, proper_name
from sinaiwar.content.provenance import Provenance
from sinaiwar.content.reader import Document, Key, Record

Side = Literal["israeli", "arab"]
Arm = Literal[
    "tank", "recon", "infantry", "antitank", "artillery", "engineer", "ferry", "transport",
    "bridging", "garrison", "hq", "commander",
]  # fmt: skip
Trait = Literal[
    "mech", "halftrack", "parachute", "airmobile", "commando", "amphibious", "infiltrator",
    "road_only", "mortars", "rocket",
]  # fmt: skip
MovementClass = Literal["leg", "tracked", "motorized"]
Pool = Literal["tank", "ti67", "infantry", "antitank", "artillery", "transport"]
Army = Literal["port_said", "second", "third", "ghq", "allies"]
Figure = Annotated[int, Meta(ge=0, le=99)]

MOST_UNITS, MOST_BRIGADES = {"israeli": 6, "arab": 4}, 2
"""In a hex (6.1)."""


class Kind(Record):
    name: str
    arm: Arm
    move: MovementClass
    ma: Figure
    combat: list[Figure]
    """From full strength down, a figure for each step. Of four, the last two are the Remnant's."""
    antitank: list[Figure] = []
    size: Literal["company", "battalion", "brigade"] | None = None
    defends_only: bool = False
    """Its Combat Factor is in parentheses."""
    pool: Pool | None = None
    """The Replacements that rebuild it."""
    range: Figure = 0
    remnant_ma: Figure = 0
    towed_ma: Figure = 0
    bridge: Literal["pmp", "tpp", "lpp", "uniflote", "prefab"] | None = None
    level: Literal["brigade", "division", "force", "army", "front"] | None = None
    radius: tuple[Figure, Figure] | None = None
    """An HQ's, and its Replacement's. An HQ without one commands a Sector."""
    upgrade: str = ""
    traits: list[Trait] = []
    provenance: Provenance = "reconstructed"
    note: str = ""

    @property
    def steps(self) -> int:
        return len(self.combat)


class UnitEntry(Record):
    id: str
    kind: str
    title: str
    name: str
    rating: Figure = 0
    """A Commander's Leadership Rating."""


class Formation(Record):
    id: str
    name: str
    side: Side
    units: list[UnitEntry]
    army: Army | None = None
    striped: bool = False
    doubles: str = ""
    """The formation whose stripe its HQ shares (4.4)."""


class AirType(Record):
    name: str
    side: Side
    count: Annotated[int, Meta(ge=1, le=99)]
    pilot: int
    combat: list[Figure]
    """At full strength and, for a unit of two steps, damaged."""
    defends_only: bool = False
    cas: list[Annotated[float, Meta(ge=0, le=99)]] = []
    strike: list[Figure] = []
    lift: list[Figure] = []
    helicopter: bool = False
    mainstay: bool = False
    """One of the types that the Golan Front wants most (18.1.2)."""

    @property
    def steps(self) -> int:
        return len(self.combat)


class CounterFile(Record):
    counters: str
    kinds: dict[str, Kind]
    breakdowns: dict[str, dict[int, list[str]]]
    breakdown_counters: dict[Side, dict[str, Figure]]
    conversions: list[tuple[str, str, str, str]]
    formations: list[Formation]
    aircraft: dict[str, AirType]


class Unit(Struct, frozen=True):
    id: str
    kind: str
    title: str
    name: str
    side: str
    formation: str = ""
    """Empty for a breakdown counter."""
    army: Army | None = None
    stripe: str = ""
    """The formation whose stripe it wears: Israeli Independent or Egyptian Dedicated."""
    hq: str = ""
    """Its formation's, which for a Commander is his corresponding HQ."""
    rating: int = 0


class Roster(Struct, eq=False):
    kinds: dict[str, Kind]
    formations: dict[str, Formation]
    aircraft: dict[str, AirType]
    conversions: list[tuple[str, str, str, str]]
    breakdowns: dict[str, dict[int, list[list[str]]]] = {}
    """By kind and steps, the parts; each part is a choice of kinds."""
    units: dict[str, Unit] = {}
    spares: dict[str, list[str]] = {}
    """The ids of the breakdown counters of each kind."""

    @property
    def air_units(self) -> dict[str, str]:
        """The type of each."""
        types = self.aircraft.items()
        return {f"{id}-{n}": id for id, type in types for n in range(1, type.count + 1)}


def read_roster(document: Document) -> Roster:
    file = document.convert(CounterFile)
    _respell(document, file)
    roster = Roster(file.kinds, {}, file.aircraft, file.conversions)

    def kind(name: str, *path: Key) -> Kind:
        return file.kinds[proper_name(document, name, file.kinds, "kind", *path)]

    for id, values in file.kinds.items():
        if cause := _fault_in_kind(values):
            raise document.error(f"{id}: {cause}", "kinds", id)
        if values.upgrade:
            kind(values.upgrade, "kinds", id, "upgrade")
    for id, type in file.aircraft.items():
        ratings = (type.cas, type.strike, type.lift)
        if type.steps not in (1, 2) or any(len(each) not in (0, type.steps) for each in ratings):
            cause = f"{id}: each rating needs one figure for each of its one or two steps"
            raise document.error(cause, "aircraft", id)
    for index, formation in enumerate(file.formations):
        for place, entry in enumerate(formation.units):
            kind(entry.kind, "formations", index, "units", place)
        _add_formation(document, roster, formation, index)
    for side, counts in file.breakdown_counters.items():
        for id, count in counts.items():
            values = kind(id, "breakdown_counters", side, id)
            if values.steps != 1:
                cause = f"{id}: a breakdown counter has one step"
                raise document.error(cause, "breakdown_counters", side, id)
            name = values.name
            roster.spares[id] = [f"{id}-{n}" for n in range(1, count + 1)]
            for n, spare in enumerate(roster.spares[id], 1):
                army: Army | None = "ghq" if side == "arab" else None  # 11.1
                roster.units[spare] = Unit(spare, id, str(n), f"{name} {n}", side, army=army)
    for id, by_steps in file.breakdowns.items():
        most = kind(id, "breakdowns", id).steps
        for steps, parts in by_steps.items():
            if not 1 <= steps <= most or len(parts) != steps:
                cause = f"{id} has from 1 to {most} steps, and breaks into one part for each"
                raise document.error(cause, "breakdowns", id, str(steps))
        roster.breakdowns[id] = {n: [_choices(p) for p in parts] for n, parts in by_steps.items()}
        for part in (k for ways in roster.breakdowns[id].values() for way in ways for k in way):
            if part not in roster.spares:
                cause = f"'{part}' has no breakdown counters{suggestion(part, roster.spares)}"
                raise document.error(cause, "breakdowns", id)
    for index, conversion in enumerate(file.conversions):
        for name in conversion:
            kind(name, "conversions", index)
    return roster


def _respell(document: Document, file: CounterFile) -> None:
    """The rules know kinds and formations in small letters."""
    file.kinds = lower_keys(document, file.kinds, "kinds")
    file.breakdowns = lower_keys(document, file.breakdowns, "breakdowns")
    for side, counts in file.breakdown_counters.items():
        file.breakdown_counters[side] = lower_keys(document, counts, "breakdown_counters", side)
    file.conversions = [
        (a.lower(), b.lower(), c.lower(), d.lower()) for a, b, c, d in file.conversions
    ]
    for kind in file.kinds.values():
        kind.upgrade = kind.upgrade.lower()
    for formation in file.formations:
        formation.id, formation.doubles = formation.id.lower(), formation.doubles.lower()
        for entry in formation.units:
            entry.kind = entry.kind.lower()


def _choices(part: str) -> list[str]:
    return [kind.strip().lower() for kind in part.split("|")]


def _fault_in_kind(kind: Kind) -> str:
    if kind.steps not in (1, 2, 4):
        return "'combat' needs one, two or four figures"
    if len(kind.antitank) not in (0, kind.steps):
        return "'antitank' needs as many figures as 'combat'"
    if kind.arm == "bridging" and not kind.towed_ma:
        return "'towed_ma' is missing"
    if kind.level in ("brigade", "division", "front") and not kind.radius:
        return "'radius' is missing"
    needs = {"hq": "level", "artillery": "range", "bridging": "bridge"}.get(kind.arm)
    return f"'{needs}' is missing" if needs and not getattr(kind, needs) else ""


def _add_formation(document: Document, roster: Roster, formation: Formation, index: int) -> None:
    if formation.id in roster.formations:
        raise document.error(f"'{formation.id}' is given twice", "formations", index)
    if formation.doubles and formation.doubles not in roster.formations:
        cause = f"no formation '{formation.doubles}' comes before this one"
        raise document.error(cause, "formations", index, "doubles")
    if formation.side == "arab" and formation.army is None:
        raise document.error("an Egyptian formation needs its 'army'", "formations", index)
    roster.formations[formation.id] = formation
    hq = next((u.id for u in formation.units if roster.kinds[u.kind].arm == "hq"), "")
    stripe = (formation.doubles or formation.id) if formation.striped else ""
    for place, entry in enumerate(formation.units):
        if entry.id in roster.units:
            cause = f"the id '{entry.id}' is given twice"
            raise document.error(cause, "formations", index, "units", place)
        if not entry.id or set(entry.id) & set("+/ "):
            cause = f"the id '{entry.id}' must be one word, with no + or /"
            raise document.error(cause, "formations", index, "units", place)
        roster.units[entry.id] = Unit(
            entry.id, entry.kind, entry.title, entry.name, formation.side, formation.id,
            formation.army, stripe, hq, entry.rating,
        )  # fmt: skip
