"""The state of a game of Valley of Tears, cursor included."""

from datetime import date
from typing import Any, Literal

from msgspec import Struct

from sinaiwar.engine.ruleset import Outcome
from sinaiwar.games.valley.tracking import EDITS, Part, Tracked, muster_changed, setting_changed
from sinaiwar.hexes import Hex

ISRAELI, ARAB = "israeli", "arab"
FRESH, EXHAUSTED = -1, 4

Place = Literal[
    "map",
    "support",
    "due",  # on an Order of Arrival, or in an unreleased reserve
    "arriving",  # its day has come, and its owner has yet to place it
    "held",  # kept back until its Formation activates (BCS 2.1c)
    "waiting",  # off the map beside its Entry Area (BCS 2.1d)
    "retreated",  # back at its HQ next turn (BCS 5.5e)
    "off_edge",  # back at an Entry Area next turn (BCS 5.5h)
    "pool",  # an unassigned Independent off the map (BCS 2.3d)
    "cut_off",  # Combat Trains off the map (BCS 3.1)
    "dead",
    "rebuilt",  # out of the Dead Pile, but not yet back at its HQ (BCS 2.2e)
    "disbanded",  # pulled with its destroyed Formation (BCS 6.2b)
    "exited",
    "gone",
]
Snafu = Literal["full", "partial", "fail"]
Mission = Literal["as", "sead", "ram", "dominique", "cas_inside", "cas_outside", "cas"]


class Effort(Tracked):
    """What a unit has done in the current Activation."""

    spent: int = 0
    """Movement Points, in quarters."""
    fired: int = 0
    began: bool = False
    moved: bool = False
    flipped: bool = False
    stopped: bool = False
    pinned: bool = False
    """It entered an AV EZOC: a STOP that lasts only while the EZOC does (BCS 4.4b)."""
    finished: bool = False
    withdrew: bool = False
    """It made a Voluntary Retreat (BCS 4.8)."""
    lost_duel: bool = False
    """Its required Stopping Engagement left the target's EZOC standing (BCS 5.3c)."""
    out_of_command: bool = False
    """As the Activities began (BCS 1.4d)."""
    softened: Hex | None = None
    """The hex at which its last act was an Attack by Fire (BCS 5.3e)."""
    start: Hex | None = None
    nearest: int = 0
    """The least distance to its HQ that its move could reach (BCS 1.4e)."""
    held_at: Hex | None = None
    """A hex that the HQ must keep within its Command Radius."""
    towed: bool = False
    """It has moved a bridge, and stays its towing unit once that is emplaced (VoT 1.4c)."""
    passed_march: bool = False
    """It has been in the March OBJ's hex (BCS 2.4h)."""


_SETTING = frozenset({"front", "side", "across"})
_MUSTER = frozenset({"place", "formation", "tower"})
_DROPPED = frozenset({"dropped", "dropped_for_now", "saggers_dropped"})


class Piece(Tracked):
    id: str
    side: str
    front: str
    place: Place
    steps: int
    formation: str | None = None
    hex: Hex | None = None
    face: Literal["deployed", "move", "support"] = "move"
    rank: int = 0
    """Among units that tie for the top of a stack, the highest rank lies on top (BCS 4.2a)."""
    screen: bool = False
    dropped: bool = False
    dropped_for_now: bool = False
    saggers_dropped: bool = False
    holding_fire: bool = False
    """It Dropped its own Support for the rest of the Activation (BCS 5.2g)."""
    catching_up: bool = False
    """A reinforcement that has not yet begun an Activation in Command Radius (BCS 3.6b)."""
    arrival: int | None = None
    """Its line in the Order of Arrival, until it has arrived."""
    entries: list[Hex] = []
    """Where it may enter the map."""
    returning: bool = False
    """It is coming back from a retreat, on its Move-side and whatever the MSR (BCS 2.1f)."""
    repaired: bool = False
    reassigned: bool = False
    """It was unassigned this turn (BCS 2.3a)."""
    changed_support: bool = False
    lifted: bool = False
    waded: bool = False
    """It crossed the canal on foot."""
    tower: str | None = None
    abandoned: bool = False
    """A bridge whose towing unit retreated or was destroyed (VoT 1.4c)."""
    across: Hex | None = None
    """For an emplaced bridge, the hex on the other bank."""
    effort: Effort | None = None
    """Present while it takes part in an Activation."""
    hidden: bool = False
    """In a view: a placeholder for a unit beneath the top of an enemy stack."""
    veiled_zoc: int = 0
    """What a placeholder adds to its stack's ZOC, which its owner would have to announce."""
    veiled_dug_in: bool = False

    def note_change(self, name: str, value: Any) -> None:
        EDITS.note(self.id)
        if name == "effort":
            return
        EDITS.army[self.front, self.side] += 1
        EDITS.formation[self.formation] += 1
        EDITS.hex[self.hex] += 1
        if name == "hex":
            EDITS.places += 1
            EDITS.hex[value] += 1
        elif name == "formation":
            EDITS.formation[value] += 1
        elif name in _DROPPED:
            EDITS.dropped += 1
        if name in _SETTING or self.across:
            setting_changed()
        elif name in _MUSTER or (name == "hex" and None in (self.hex, value)):
            muster_changed()


class Order(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What is written down for a Formation (BCS 2.4a). With nothing set, it is No Orders."""

    route: tuple[Hex, ...] = ()
    """An HQ Move order, from the HQ to the March OBJ."""
    defend: bool = False
    recover: bool = False


class Formation(Tracked):
    id: str
    side: str
    front: str
    status: Literal["due", "unused", "used", "done", "destroyed", "exited"]
    fatigue: int = 0
    """`FRESH`, or a level from 0 to 4."""
    arty: int = 0
    """Assigned Arty Points, beside those printed on the HQ."""
    prepared_defense: bool = False
    coordination: bool = False
    msr_blocked: int = 0
    ghost: bool = False
    route: list[Hex] = []
    """The MSR from the HQ to the Combat Trains (BCS 3.1)."""
    route_is_new: bool = False
    order: Order | None = Order()
    """None in the view of someone who may not know it."""
    may_reroute: bool = False
    """Its MSR has been cut since the Orders Phase (BCS 2.4f)."""
    no_second: bool = False
    """It has rested or made a Forced March this turn (BCS 2.5f, 6.4e)."""

    def note_change(self, name: str, value: Any) -> None:
        EDITS.note(self.id)
        EDITS.army[self.front, self.side] += 1
        EDITS.formation[self.id] += 1


class AirUnit(Tracked):
    id: str
    side: str
    nation: str
    type: str
    steps: int
    """2 when Full, 1 when Reduced, 0 in the Dead Pile."""
    front: str | None = None
    """None for a type that is split between the Fronts."""
    back_on: date | None = None
    """The day on which a sidelined unit returns."""
    lost_on: str | None = None
    """The Front on which it was destroyed."""
    flew_on: str | None = None
    """The Front on which it was Tasked this turn."""

    def note_change(self, name: str, value: Any) -> None:
        EDITS.note(self.id)


class Slot(Part):
    """A Full Air Unit, or a pair of Reduced ones, in a Mission Box (VoT 1.7b)."""

    units: list[str]
    die: int | None = None
    result: Literal["", "abort", "loss", "grounded"] = ""


class Forces(Part):
    """What one side has on one Front, off the map."""

    arty_free: int = 0
    arty_resting: int = 0
    """Unassigned this turn, and free from the next (BCS 2.3a)."""
    av_repls: int = 0
    other_repls: int = 0
    air_points: int | None = 0
    """Usable anywhere. None in the view of someone who may not know (BCS 1.10)."""
    outside_air_points: int | None = 0
    """Usable only Outside the SAM Boundary."""
    missions: dict[Mission, list[Slot]] = {}


class Smoothing(Part):
    """The cup of the side that has more Formations (BCS 2.5n)."""

    side: str
    ones: int
    twos: int
    again: bool = False
    """It drew a 2, and has the second of its Activations to come."""


class Losses(Part):
    """The steps that one side has lost on one Front, whether or not they were replaced."""

    ground: int = 0
    unseen: int = 0
    """More ground steps, lost beneath the top of a stack. Secret."""
    air: int = 0


class Front(Part):
    id: str
    forces: dict[str, Forces]
    control: dict[Hex, str] = {}
    """The side that holds each victory hex."""
    entry_control: dict[Hex, str] = {}
    bridge_control: dict[str, str] = {}
    """For each canal crossing, as `hex|hex`, the side that was last over it."""
    sam_controls_destroyed: list[Hex] = []
    reserves_triggered: date | None = None
    reserves_released: int = 0
    """Counting those released before the scenario began."""
    arab_best_turn: int = 0
    tasking_shown: bool = False
    air_level: str | None = None
    """The column of the Air Table."""
    sead: int = 0
    ram: int = 0
    dominique: int = 0
    air_quota: int = 0
    """How many F-4 and A-4 slots the split gives this Front, before the free ones."""
    to_act: str | None = None
    """The side whose turn it is to activate a Formation."""
    drawn: list[str] = []
    """The Formations whose chits are out of the cup, for one to be chosen (BCS 2.5m)."""
    smoothing: Smoothing | None = None
    partial_control: dict[Hex, str] = {}
    """The side of the Control marker in each Urban hex that has one (BCS 6.1a)."""
    losses: dict[str, Losses] = {}
    awarded: dict[str, int] = {}
    """The victory points that the umpire has given to each side, or taken."""

    def losses_of(self, side: str) -> Losses:
        return self.losses.setdefault(side, Losses())


class Assault(Part):
    """A Regular or Shock Attack, from its declaration to its result."""

    attacker: str
    hex: Hex
    shock: bool = False
    defender: str | None = None
    assist: str | None = None


class Activation(Tracked):
    formation: str
    kind: Literal["initial", "second", "tempo"] = "initial"
    stage: Literal[
        "preparation",
        "snafu",
        "objectives",
        "activities",
        "clean_up",
        "fatigue",
        "isolation",
        "second",
    ] = "preparation"
    snafu: Snafu | None = None
    objectives_left: int = 0
    objectives: dict[Hex, int] = {}
    """The number of OBJ markers in each hex."""
    arty: int = 0
    mover: str | None = None
    assault: Assault | None = None
    traffic: list[Hex] = []
    attacked: list[Hex] = []
    barraged: list[Hex] = []
    strain: list[str] = []
    """The rows of the Fatigue Increase Table that apply."""
    hq_retreated: bool = False
    must_try_second: bool = False
    revived: bool = False
    tempo_places_lost: int = 0
    """Places in Extreme Tempo used by a revived unit, or by one since destroyed."""
    screens_asked: list[str] = []
    forced_march: bool = False
    hq_start: Hex | None = None
    """Where the HQ stood as the Activities began."""
    march_route: list[Hex] = []
    """What the units must keep near, with the March OBJ first (BCS 2.4h)."""
    hard_jump: Hex | None = None
    """The hex for which the die has already refused a Soft Jump (BCS 4.7i)."""
    losses: dict[Hex, int] = {}
    """The steps that the inactive side has lost in each hex to the act under way (BCS 6.1d)."""


class Task(Part):
    """One item of the turn's sequence of play."""

    name: str
    side: str = ""
    front: str = ""


class State(Tracked):
    day: date
    turn: int
    fronts: dict[str, Front]
    formations: dict[str, Formation]
    pieces: dict[str, Piece]
    air: dict[str, AirUnit]
    options: list[str] = []
    agenda: list[Task] = []
    """What is left of the turn; the first item is under way."""
    activation: Activation | None = None
    revealed: list[str] = []
    """The units laid open by the combat under way."""
    plotting: str | None = None
    """The Formation whose HQ Move order is being written."""
    arrivals_made: list[int] = []
    air_repls: dict[str, int] = {}
    airlift_points: int = 0
    emphasis: str | None = None
    free_air_slots: int = 0
    homeland: bool = False
    sudden_death: str | None = None
    ceasefires: int = 0
    ceasefire_today: bool = False
    violators: list[str] = []
    outcome: Outcome | None = None

    def note_change(self, name: str, value: Any) -> None:
        if name in ("day", "pieces", "formations"):
            setting_changed()

    @property
    def day_of_october(self) -> int:
        """The date as the charts count it, running on past the 31st."""
        return (self.day - date(1973, 9, 30)).days
