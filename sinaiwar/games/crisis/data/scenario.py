"""The shape of a scenario file, and of the schedule that all scenarios share."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from sinaiwar.content.reader import Record
from sinaiwar.games.crisis.data.roster import Pool, Side
from sinaiwar.hexes import Hex

Turn = Annotated[int, Meta(ge=1, le=48)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Chapter = Literal["air", "breakdown", "strongpoints", "reinforcements", "restrictions", "places"]
SpecialName = Literal[
    "opening_barrage", "caught_napping", "night_surprise", "no_crossing", "forward_defence",
    "attack_with_tanks", "attack_with_brigades", "attack_with_tank_brigades", "hold", "relief",
    "past_the_lateral_road", "steps_across", "needs_a_bridge",
]  # fmt: skip
LOSSES = ("unit_losses", "air_losses", "lift_losses")


class Victory(Record):
    par: int
    draw: Count
    """The greatest distance from par that is a draw."""
    marginal: Count


class Special(Record):
    rule: SpecialName
    side: Side
    text: str
    turns: list[Turn] = []
    """If empty, every turn."""
    hexes: list[Hex] = []
    count: Count = 0
    points: Count = 0


class BridgeEntry(Record):
    unit: str
    hex: Hex
    across: Hex
    engineer: str = ""


class TrackEntry(Record):
    radar: Count | None = None
    sam: Count | None = None


class SetUp(Record):
    turn: Turn
    first_player: Side
    units: dict[Hex, list[str]]
    ground_held: dict[Side, list[Hex]] = {}
    in_contact: bool = False
    """Israeli units may set up next to the front line (20.1.3)."""
    garrisons: list[str] = []
    bridges: list[BridgeEntry] = []
    bridgeheads: dict[Hex, Hex] = {}
    boundaries: tuple[Count, Count] | None = None
    """The last row of each of the two northern Sectors. By default, those of the Radar zones."""
    air_transport: list[str] = []
    eliminated: list[str] = []
    broken_down: list[str] = []
    """Units in the Breakdown box, which their parts may recombine into."""
    absent: list[str] = []
    """Units that never come, though the schedule has them."""
    released: list[str] = []
    prefab_ready: Turn | None = None
    magen_commands: str = ""
    tracks: dict[str, TrackEntry] = {}
    destroyed_sites: list[Hex] = []
    air: dict[str, Count] = {}
    replacements: dict[Side, dict[Pool, Count]] = {}
    points: int = 0
    """The VP Total so far."""
    carried: dict[str, str] = {}
    """For a unit that is aboard or in tow, the one in its hex that has it."""
    unit_losses: dict[Side, Count] = {}
    air_losses: dict[Side, Count] = {}
    lift_losses: dict[Side, Count] = {}


class LaterStart(Record):
    set_up_of: str
    first_player: Side
    points: int
    unit_losses: dict[Side, Count] = {}
    air_losses: dict[Side, Count] = {}
    lift_losses: dict[Side, Count] = {}


class Arrival(Record):
    turn: Turn
    units: list[str]
    entries: list[str] = []
    how: Literal["entry", "town", "assembly"] = "entry"
    joins: str = ""
    relieves: str = ""


class Scenario(Record):
    scenario: str
    title: str
    last_turn: Turn
    victory: Victory
    number: str = ""
    description: str = ""
    set_up: SetUp | None = None
    set_up_of: str = ""
    """A shipped scenario, whose set-up and special rules this one borrows."""
    later_starts: list[LaterStart] = []
    campaign: bool = False
    ceasefire: Literal["none", "fixed", "rolled"] = "none"
    """A fixed one falls on the last turn. With a rolled one, so are the airlifts."""
    special: list[Special] = []
    lessons: list[str] = []
    without: list[Chapter] = []
    area: list[Hex] = []
    focus: list[Hex] = []
    """Where the map opens."""
    supply_sources: dict[Side, list[Hex]] = {}
    fixed: list[str] = []
    arrivals: list[Arrival] = []
    """For these units, they take the place of the schedule's."""
    options: list[str] = []
    """Optional rules that are always in force."""


class OnCrossing(Record):
    units: list[str]
    hq: str = ""


class GhqBox(Record):
    box: str
    units: list[str]
    released: Turn | None = None
    """The turn on which it is Released without a roll."""
    earliest: Turn = 1
    delay: Count = 0
    after_crossing: bool = False
    costly: bool = False
    entries: list[str] = []


class Schedule(Record):
    schedule: str
    arrivals: list[Arrival]
    on_crossing: list[OnCrossing]
    airlifts: dict[Side, Turn]
    ghq: list[GhqBox]
    air: dict[Turn, list[str]] = {}

    def with_arrivals(self, own: list[Arrival]) -> "Schedule":
        taken = {id for arrival in own for id in arrival.units}
        boxes = [
            structs.replace(box, units=[id for id in box.units if id not in taken])
            for box in self.ghq
        ]
        return structs.replace(self, arrivals=[*own, *self.arrivals], ghq=boxes) if own else self

    def box_of(self, id: str) -> GhqBox | None:
        return next((box for box in self.ghq if id in box.units), None)

    def arrival_of(self, id: str) -> Arrival | None:
        return next((arrival for arrival in self.arrivals if id in arrival.units), None)
