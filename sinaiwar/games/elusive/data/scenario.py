"""What a scenario file holds (28.1, 29.2). docs/file-formats.md describes the keys."""

from datetime import date as Day
from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from sinaiwar.content.reader import Record
from sinaiwar.games.elusive.data.cards import Count, Guided, Load, Side
from sinaiwar.hexes import Hex

Level = Literal["A", "B", "C", "D", "E", "F"]
Profile = Literal["A", "B", "C", "D"]
BandName = Literal["deck", "low", "medium", "high"]
Quality = Literal["rookie", "trained", "regular", "veteran", "ace"]
Density = Literal["light", "medium", "heavy"]
Edge = Literal["north", "east", "south", "west"]
Wave = Literal["pre", "main", "post"]
Arm = Literal["infantry", "mechanized", "armor"]
Task = Literal[
    "bombing", "sead", "cap", "armed_escort", "close_escort", "recon", "jamming", "strike_cap",
    "transport",
]  # fmt: skip
Turn = Annotated[int, Meta(ge=1, le=200)]
Damage = Annotated[int, Meta(ge=0, le=2)]
"""None, slight or heavy."""
Aircraft = Annotated[int, Meta(ge=0, le=4)]
BANDS: tuple[BandName, ...] = get_args(BandName)
WAVES: tuple[Wave, ...] = get_args(Wave)

UNLIMITED = 999


class Zone(Record):
    """The hexes that meet all of these conditions. Of a list of zones, any one will do."""

    near: list[Hex] = []
    near_target: bool = False
    within: Count = 0
    beyond: Count = 0
    """The least distance from the nearest of those hexes."""
    bank: Literal["", "east", "west"] = ""
    canal: tuple[Count, Count] | None = None
    """The least and greatest distance from the Suez Canal."""
    rows: tuple[Count, Count] | None = None
    clear_of_enemy: Count = 0
    """The least distance from ground that the enemy holds."""
    any_terrain: bool = False


class Group(Record):
    """Flights of one line of an order of battle. Those of a wave and task form a mission."""

    type: str
    """An aircraft, or a column of the chart of type rolls."""
    tasks: list[Task]
    count: Annotated[int, Meta(ge=1, le=20)] = 1
    size: Annotated[int, Meta(ge=1, le=4)] = 4
    half_on: str = ""
    """The rolls of a die on which a flight has half as many aircraft."""
    quality: Quality | None = None
    wave: Wave = "main"
    start: Literal["enter", "air", "ready", "unready", "off_map"] = "enter"
    """An EAF flight that is to `enter` is ready at an open airfield instead."""
    zone: list[Zone] = []
    """Where it may start. By default that is an Orbit Point, or any open airfield."""
    bands: list[BandName] = []
    turn: Turn = 1
    """The first turn on which it may enter, appear or take off."""
    ordnance: Load | Guided | Literal["tanks"] | None = None
    dummies: Count = 0
    """How many of the side's dummies start with it."""
    detected: bool = False
    bait: bool = False
    heading: Annotated[int, Meta(ge=0, le=330, multiple_of=30)] | None = None
    """For one that starts in the air. Left out, it faces where it is bound."""
    fuel_spent: Count = 0
    unloaded: bool = False
    """It has already dropped its ordnance."""
    damaged: Aircraft = 0
    crippled: Aircraft = 0
    aborted: bool = False


class Aim(Record):
    name: str
    hex: Hex
    kind: Literal["structure", "runway", "airfield", "site", "point"] = "structure"
    """An `airfield` is a runway, revetments and a tower. A `site` is the unit in the hex. A
    `point` is to be photographed, flown over or landed at, and not attacked."""
    profile: Profile = "C"
    major: bool = False
    damage: list[Annotated[int, Meta(ge=0, le=3)]] = []
    """Done before the start, to each of its parts."""


class Rolled(Record):
    aims: list[Aim] = []
    rolls: str = "1 to 10"
    choose: Literal["", "sam", "army", "aims"] = ""
    """The attacker picks `count` of the enemy's located SAMs or army units, or of `aims`."""
    count: Count = 1
    spread: Count = 99
    """The furthest apart that two of those picked may be."""


class RaidOrder(Record):
    flights: list[Group]
    targets: list[Rolled] = []
    name: str = ""
    ingress: list[Zone] = []
    """In place of the map's edges or the EAF's airfields."""
    open_target: bool = False
    summed: bool = False
    """The targets' points are added, not averaged."""
    most: Count = UNLIMITED
    """In a campaign, how many raids may be of this kind."""


class Purchase(Record):
    """MiG Availability Points (28.21)."""

    points: Count
    types: list[str]
    aloft: Count = 0
    most_a_raid: Count = UNLIMITED


class SamOrder(Record):
    type: str
    count: Count = 1
    located: Count = 0
    dummy: Literal["", "site", "radar"] = ""
    zone: list[Zone] = []
    revetted: bool = False
    damage: Damage = 0
    shots_fired: Count = 0


class ArmyOrder(Record):
    arm: Arm
    zone: list[Zone]
    count: Count = 1
    towards: Hex | None = None
    damage: Damage = 0


class Emplacement(Record):
    """AAA or a radar that the scenario sites. It costs no points, and stays where it is."""

    kind: Literal["aaa", "fire_can", "gun_dish", "ewr"]
    hex: Hex
    density: Density = "light"
    located: bool = False
    damage: Damage = 0


class Force(Record):
    detection: Level = "C"
    gci: Count = 0
    quality: Quality = "regular"
    qualities: dict[str, Quality] = {}
    """By family of aircraft, where it differs."""
    edges: list[Edge] = field(default_factory=lambda: ["north", "east"])
    open: list[Hex] = []
    most_at_a_field: Count = UNLIMITED
    dummies: Count = 0
    flights: list[Group] = []
    """Those that belong to no raid."""
    raids: list[RaidOrder] = []
    purchase: Purchase | None = None
    ordnance: dict[Load | Guided, Count] = {}
    """What is allowed beyond bombs and rockets, and for how many flights in all."""
    most_eogbs: Count = UNLIMITED
    """How many flights in all may carry Walleyes or Mavericks, of whichever kind."""
    pods: bool = False
    sams: list[SamOrder] = []
    aaa: Count = 0
    aaa_zone: list[Zone] = []
    heaviest: Density = "heavy"
    fire_cans: Count = 0
    ewrs: Count = 0
    ewr_at: Hex | None = None
    """One of them stands here, located."""
    army: list[ArmyOrder] = []
    gun_dishes: Count = 0
    emplaced: list[Emplacement] = []

    @property
    def groups(self) -> list[Group]:
        """All its flights, whether or not they belong to a raid."""
        return [*self.flights, *(group for raid in self.raids for group in raid.flights)]


SpecialName = Literal[
    "errand", "asleep", "never_readied", "ground_kills", "scramble", "scramble_on_real",
    "recon_points", "low_pass", "medium_approach", "bait", "deafened", "shirkers", "radars_off",
    "deliveries", "targets_only", "rescue", "sheltered", "fuel_spent", "collateral", "overrun",
    "no_new_sams", "sam_targets", "guided_from", "corridors", "note",
]  # fmt: skip


class Special(Record):
    rule: SpecialName
    text: str
    side: Side = "arab"
    value: int = 0
    turn: Turn = 1
    hex: Hex | None = None


class Campaign(Record):
    days: list[Day]
    raids_a_day: Annotated[int, Meta(ge=1, le=6)]
    levels: tuple[int, int, int, int]
    """The least totals for a Defeat, an Inconclusive result, a Victory and a Decisive Victory."""


class Scenario(Record):
    scenario: str
    number: str
    title: str
    description: str
    date: Day
    israeli: Force
    arab: Force
    time: str = ""
    history: str = ""
    turns: Turn = 40
    handicap: int = 0
    front: Day | None = None
    """The date of the front line, if it is not the scenario's."""
    night: Literal["", "full_moon", "no_moon"] = ""
    haze: BandName | None = None
    cloud_above: BandName | None = None
    dense_cloud: bool = False
    contrast: bool = False
    early_warning: bool = False
    without: list[Literal["events", "detection", "paths", "printed_aaa"]] = []
    options: list[str] = []
    """Optional rules that are always in force."""
    special: list[Special] = []
    lessons: list[str] = []
    campaign: Campaign | None = None
    area: list[Hex] = []
    """Two opposite corners of the playing area, if it is not the whole map."""
    levels: tuple[int, int, int, int] | None = None
    """As a campaign's, in place of the chart's."""

    @property
    def own_levels(self) -> tuple[int, int, int, int] | None:
        return self.campaign.levels if self.campaign else self.levels

    def force(self, side: str) -> Force:
        return self.israeli if side == "israeli" else self.arab
