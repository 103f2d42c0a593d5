"""Everything that changes in play. Fields said to be secret are cut from views by `fog`."""

from typing import Literal

from msgspec import Struct, field

from sinaiwar.engine.ruleset import Outcome
from sinaiwar.games.elusive.data.scenario import Density, Profile, Quality, Task, Wave
from sinaiwar.games.elusive.geometry import Spot
from sinaiwar.hexes import Hex

ISRAELI, ARAB = "israeli", "arab"
SOUND, DAMAGED, CRIPPLED, LOST = range(4)
"""The state of an aircraft."""
SLIGHT, HEAVY, DESTROYED = 1, 2, 3
"""The damage to something on the ground."""
NO_RAID = -1

Place = Literal["waiting", "entering", "ground", "air", "jamming", "warning", "home", "gone"]
"""`jamming` and `warning` are the two duties off the map; `home` has left it or been delivered."""
Stage = Literal["", "rolling", "climbing", "approach", "final", "down"]
"""Of taking off or landing. `down` is a helicopter on the ground."""
Readiness = Literal["ready", "unready", "revetted"]
Suit = Literal["heart", "spade", "diamond"]
SiteKind = Literal["sam", "aaa", "fire_can", "gun_dish", "ewr", "infantry", "mechanized", "armor"]
RunKind = Literal["dive", "level", "radar", "toss", "walleye", "maverick", "strafe", "recon"]


class Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A misspelt key in a save is an error, never ignored."""


class Sheet(Part):
    """A flight's space on the log sheet (4.2), all of which is secret."""

    type: str
    task: Task
    aircraft: list[int]
    name: str = ""
    dummy: bool = False
    """It has no aircraft, but moves as the type and load that it pretends to be."""
    raid: int = NO_RAID
    group: int = -1
    """Its line of the raid's or the side's order of battle; -1 if it was bought."""
    wave: Wave = "main"
    mission: str = ""
    quality: Quality = "regular"
    aggression: int | None = None
    weapons: list[str] = []
    load: str = ""
    strength: float = 0
    guided: dict[str, int] = {}
    ruined: bool = False
    tanks: int | None = None
    """Turns of dash left in them."""
    pods: bool = False
    fuel: int = 0
    """Spent."""
    dash: bool = False
    dashed: bool = False
    """In the turn before."""
    disordered: bool = False
    aborted: bool = False
    turn: int = 1
    """On which it enters, appears or may take off."""
    base: Hex = ""
    """Its airfield, or for a flight with no raid the edge hex by which it comes and goes."""
    leg: int = 0
    """The point of the flight path that it is making for."""
    any_height: bool = False
    """It has been freed from the plotted altitude."""
    has_attacked: bool = False
    marker: Literal["", "placed", "barred"] = ""
    """Its Standoff Jamming marker this turn. If `barred`, it misses the next Jamming Phase."""
    photos: dict[Hex, int] = {}
    """The turn on which each target hex was photographed."""
    orders: dict[str, str] = {}
    deeds: list[str] = []
    """What it has done that a scenario's special rule asks about."""


class Sighting(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the enemy knows of a flight (4.22, 10.24). Only a view has these."""

    type: str = ""
    """The first card of its family."""
    name: str = ""
    aircraft: int = 0
    damaged: int = 0
    crippled: int = 0
    laden: bool = False
    jamming: Literal["", "on", "lost"] = ""


class Run(Part):
    kind: RunKind
    hex: Hex
    flak: int = 0
    """The worst modifier met so far."""
    target: Hex = ""
    """What a side-looking camera is aimed at."""
    arrived: bool = False


class Flight(Part):
    """A counter, real or dummy."""

    id: str
    side: str
    place: Place
    sheet: Sheet | None
    spot: Spot = ""
    heading: int = 0
    band: int = 0
    suit: Suit = "heart"
    detected: bool = False
    identified: bool = False
    """A dummy that is identified has been seen through."""
    seen: Sighting | None = None
    stage: Stage = ""
    readiness: Readiness = "ready"
    bound_for: Readiness | None = None
    wait: int = 0
    """Admin Phases until it is `bound_for`."""
    speed: int = 0
    first_band: int | None = None
    """Its band as this Movement Phase began, which sets its speed (6.2)."""
    moved: bool = False
    turned: bool = False
    """In the hex and band where it now is."""
    climbs: int = 0
    maneuver: bool = False
    avoidance: int = 0
    """MPs that it owes."""
    wheel: bool = False
    hard_turn: bool = False
    anti_radar: bool = False
    avoided: bool = False
    fought: bool = False
    fired_on: bool = False
    sam_attacks: int = 0
    dared_the_deck: bool = False
    spawned: bool = False
    run: Run | None = None
    jamming: int | None = None
    """Where its Standoff Jamming marker points."""
    jams_from: Hex = ""
    """The hex that holds the marker while the flight is on a hexside."""
    next_jamming: tuple[Spot, int] | None = None
    """Secret: where the marker is to be, and point, in the next Jamming Phase."""


class Site(Part):
    """A ground unit."""

    id: str
    side: str
    kind: SiteKind
    hex: Hex
    shown: Literal["hidden", "warning", "located"] = "hidden"
    type: str = ""
    density: Density = "light"
    printed: bool = False
    on: bool = False
    """Its radar is on, or it is active."""
    shut_down: bool = False
    fired: bool = False
    damage: int = 0
    suppression: int = 0
    revetted: bool = False
    lock: str = ""
    """The flight that it has acquired."""
    full: bool = False
    towards: Hex = ""
    # The rest is secret.
    dummy: Literal["", "site", "radar"] = ""
    shots: int = 0
    line: int = -1
    """Of the scenario's list of SAMs or army units."""
    orders: dict[str, str] = {}
    aim: str = ""
    """The flight that it will roll to acquire."""
    rolled: bool = False
    came_on: bool = False
    first_shown: Literal["hidden", "warning", "located"] = "hidden"
    last_hex: Hex = ""
    """Where it stood the day before, in a campaign."""
    last_density: Density = "light"


class Target(Part):
    id: str
    side: str
    """The attacker."""
    name: str
    hex: Hex
    kind: Literal["structure", "runway", "site", "point"]
    profile: Profile = "C"
    major: bool = False
    site: str = ""
    successes: list[int] = []
    """Markers whose damage has yet to be rolled."""
    damage: int = 0
    assessed: bool = True
    """If not, the attacker does not know the damage."""
    attacked: int = 0
    """The turn of the last attack in this raid."""
    struck: bool = False
    photographed: bool = False


class Waypoint(Part):
    hex: Hex
    band: int
    """Flown on the way to it."""
    kind: Literal["ingress", "turn", "target", "egress"] = "turn"


class Raid(Part):
    order: int
    """Its line of the scenario's raids."""
    row: int = 0
    """Of that line's table of targets."""
    targets: list[str] = []
    path: list[Waypoint] = []
    rally: Hex = ""
    photographed: bool = False


class Corridor(Part):
    hex: Hex
    heading: int
    band: int
    revealed: bool = False


class Sealed(Struct, frozen=True, array_like=True):
    """An Admin Phase choice that takes effect once both players have made theirs."""

    verb: str
    piece: str


class Command(Part):
    """One side's affairs."""

    raids: list[Raid] = []
    corridors: list[Corridor] = []
    points: int = 0
    """MAPs in hand."""
    unveiled: list[Literal["ground", "air"]] = []
    """Which of its set-ups are complete, and so may be seen."""
    asks: bool = False
    """The player wants to be asked about every reaction whose chance is public."""
    asks_about: list[str] = []
    """Or only about these kinds."""
    orders: dict[str, str] = {}
    """For units that have none of their own."""
    sealed: list[Sealed] = []
    confused: int = 0
    """The last turn on which its detection is a column worse."""
    jammed: int = 0
    alerted: bool = False
    passed: bool = False
    would_end: bool = False
    ordnance_used: dict[str, int] = {}
    """Flights that carried each kind in a campaign's earlier raids."""
    aircraft_lost: int = 0
    aircraft_lost_unseen: int = 0
    """More, of which the enemy does not learn until the end."""


class Pose(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where a moving flight is, and what it may still do."""

    spot: Spot
    heading: int
    band: int
    left: int
    action: Literal["", "move", "turn", "climb", "dive"] = ""
    """The one under way. It is over, and draws fire, when the player does something else."""
    turned: int = 0
    locked: bool = False
    """It may not turn again in this hex and band."""
    paid: bool = False
    fell: bool = False
    climbs: int = 0
    vertical: Literal["", "climb", "dive"] = ""
    """What it has paid for in this hex."""
    travelled: bool = False
    leg: int = 0


class Move(Part):
    flight: str
    pose: Pose
    from_band: int = 0
    """Before the action under way."""
    came_from: Spot = ""
    entered: bool = False
    """The action under way entered a hex."""
    begun: bool = False
    auto: bool = False
    must_land: bool = False
    must_descend: bool = False
    tried: list[str] = []
    """Flights that it may not try to engage."""
    engaged: bool = False
    bvr: str = ""
    attacked: bool = False
    origin: Spot = ""
    spins: int = 0
    """Turns made by a helicopter, which has no limit to them."""


class Chute(Part):
    side: str
    hex: Hex
    turns: int


class Launch(Part):
    """A pre-emptive Shrike attack."""

    flight: str
    site: str
    shots: int
    detected: bool


class Score(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    side: str
    points: int
    reason: str
    rule: str
    parked: str = ""
    """The flight, if it is for aircraft destroyed on the ground."""


class Sortie(Struct, forbid_unknown_fields=True):
    """A campaign raid that has been planned and not yet flown."""

    raid: Raid
    flights: list[Flight]


class Step(Struct, frozen=True, array_like=True):
    name: str
    side: str = ""


class State(Part):
    options: list[str] = []
    agenda: list[Step] = []
    phase: str = ""
    turn: int = 0
    turns_flown: int = 0
    """In earlier raids."""
    day: int = 0
    raids_flown: int = 0
    commands: dict[str, Command] = field(
        default_factory=lambda: {ISRAELI: Command(), ARAB: Command()}
    )
    flights: dict[str, Flight] = {}
    sites: dict[str, Site] = {}
    targets: dict[str, Target] = {}
    shelved: list[Sortie] = []
    orders_used: list[int] = []
    mover: str = ""
    chit: int = 0
    """Flights that `mover` has still to move; -1 for all of them."""
    chits: bool = False
    move: Move | None = None
    on_autopilot: bool = False
    """The rest of the chit is being flown by the program."""
    last_mover: str = ""
    fight: tuple[Spot, Spot] | None = None
    warning: str = ""
    """The row of the Early Warning Table."""
    haze: int = -1
    """The highest band that has it."""
    clouds: list[int] = []
    """The bands that have a layer above them."""
    closed: dict[Hex, int] = {}
    """Airfields, with the damage to their runways."""
    field_use: dict[Hex, int] = {}
    """The last turn on which each had a takeoff or a landing."""
    launched: dict[Hex, int] = {}
    recovered: dict[Hex, int] = {}
    chutes: list[Chute] = []
    launches: list[Launch] = []
    collateral: list[Hex] = []
    scores: list[Score] = []
    """Those that are settled as they happen. The rest are reckoned from the position."""
    secret_scores: list[Score] = []
    """Those that would tell a player something before the end."""
    first_blood: bool = False
    """A ground attack has been resolved, or the scenario's low pass made."""
    unseen: list[str] = []
    """In a view, the sides whose secrets have been cut."""
    outcome: Outcome | None = None
