"""The form of a scenario file."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta

from sinaiwar.content.provenance import Provenance
from sinaiwar.content.reader import Record
from sinaiwar.games.valley.data.roster import Rating, Side, Steps
from sinaiwar.hexes import Hex

Fatigue = Literal["fresh", "0", "1", "2", "3", "4"]


class Placement(Record):
    at: str
    """A hex, `support` or `dead`."""
    steps: Steps | None = None
    across: Hex | None = None
    """For an emplaced bridge, the hex on the other bank."""
    face: Literal["deployed", "move"] | None = None
    """Left out, it depends on how near the enemy is. Its owner may turn it over before play."""
    screen: bool = False
    dropped: bool = False
    towed_by: str | None = None
    """For a bridge, the unit in its hex that has it in tow."""


class FormationSetUp(Record):
    hq: Hex
    trains: Hex
    fatigue: Fatigue
    units: dict[str, str | Placement]
    """An Independent listed here starts assigned."""
    arty: Rating = 0
    prepared_defense: bool = False
    ghost: bool = False
    status: Literal["unused", "used", "done"] = "unused"
    coordination: bool = False
    msr_blocked: Annotated[int, Meta(ge=0, le=2)] = 0


class AirSetUp(Record):
    nation: str
    type: str
    count: Steps = 1
    reduced: Rating = 0
    """How many of them are Reduced."""
    dead: Rating = 0
    front: str | None = None
    """Left out for the types that are split between the Fronts."""
    back_on: date | None = None
    """They are sidelined until then."""


class Arrival(Record):
    """One line of an Order of Arrival."""

    side: Side
    day: date | None = None
    """Left out in a Strategic Reserve Group."""
    front: str | None = None
    """Left out for Air Units and Air Repls, and for Arty Points whose Front the owner picks."""
    formation: str | None = None
    """The Formation of the units named. Independents named with it arrive assigned to it."""
    fatigue: Fatigue | None = None
    """When given, the HQ and Combat Trains arrive too."""
    units: list[str] = []
    steps: dict[str, Steps] = {}
    """For those of `units` that arrive reduced."""
    entry: list[str] = []
    """Entry Area letters, or hexes at the edge of the playing area, to choose from."""
    one_entry: bool = False
    """All must use the Entry Area that the HQ chooses."""
    hex: Hex | None = None
    hq: str | None = None
    """A Formation at whose HQ they arrive, or `any`."""
    near: list[Hex] = []
    """VoT 3.4: raiders land within `radius` of one of these."""
    radius: Rating = 1
    airlift: bool = False
    remove: list[str] = []
    arty: Annotated[int, Meta(ge=-99, le=99)] = 0
    air: list[AirSetUp] = []
    air_repls: dict[str, Steps] = {}
    provenance: Provenance = "printed"
    why: str = ""


class ReserveGroup(Record):
    group: Steps
    parts: list[Arrival]


class Stores(Record):
    """What a side has in hand on a Front."""

    arty: Rating = 0
    av_repls: Rating = 0
    other_repls: Rating = 0


class FrontSetUp(Record):
    first_player: Side
    formations: dict[str, FormationSetUp]
    independents: dict[str, str | Placement] = {}
    """Those that start unassigned."""
    sheets: list[str] = []
    """The playing area, if it is not the whole map."""
    last_row: Rating | None = None
    """The highest row in play on the last of `sheets`."""
    area: list[str] = []
    """Hexes and runs of hexes, for a playing area of any shape."""
    supply_sources: dict[Side, list[Hex]] = {}
    control: Literal["border", "occupier_then_border", "occupier_then_nearest"] = "border"
    """Who holds each victory hex at the start."""
    held: dict[Side, list[Hex]] = {}
    """Victory hexes and entry hexes that are exceptions to that."""
    stores: dict[Side, Stores] = {}
    sam_controls_destroyed: list[Hex] = []
    reserves: list[ReserveGroup] = []
    """The Strategic Reserve Groups not yet released, in order."""
    reserves_released: Rating = 0
    arab_best_turn: Rating = 0
    arab_bonus: Rating = 0
    victory_hexes: dict[Side, list[Hex]] = {}
    """By the side that scores them. Any at all replace those of the map."""
    crossings_taken: list[Hex] = []
    """The Egyptian bridges that Israel holds, each by either of its hexes."""


class Victory(Record):
    kind: Literal["points", "arab_points_at_end", "forts_and_bridgehead", "points_and_bridgehead"]
    text: list[str]
    """The conditions, for the players to read."""
    sudden_death: bool = True
    arab_win: Rating = 0
    """For `arab_points_at_end`: the fewest points with which the Arabs win."""
    israeli_win: Rating = 0
    """Likewise, the most Arab points with which the Israelis win."""
    forts: list[Hex] = []
    forts_needed: Rating = 0
    bridgehead_armor: Rating = 0


class Scenario(Record):
    scenario: str
    """`valley/NAME`."""
    title: str
    description: str
    first_day: date
    fronts: dict[str, FrontSetUp]
    victory: Victory
    number: str = ""
    last_day: date | None = None
    """Left out when a ceasefire ends the game."""
    air: list[AirSetUp] = []
    air_repls: dict[str, Steps] = {}
    airlift_points: Rating = 0
    arrivals: list[Arrival] = []
    options: list[str] = []
    """Optional rules that are always in force."""
    ceasefires: Annotated[int, Meta(ge=0, le=1)] = 0
    """Those that have been called already."""
