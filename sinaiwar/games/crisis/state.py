"""All that changes in a game, the cursor included."""

from typing import Literal

from msgspec import Struct, field

from sinaiwar.engine.ruleset import Outcome
from sinaiwar.hexes import Hex

ISRAELI, ARAB = "israeli", "arab"

Place = Literal["map", "due", "ghq", "standby", "lift", "breakdown", "built", "eliminated", "gone"]
"""`standby` waits for an HQ to cross (4.4), `lift` is the Air Transport box, and `built` is
equipment that has become a bridge."""
Stance = Literal["vehicles", "always", "never", "ask"]
Mode = Literal["set_up", "normal", "initiative", "combat", "withheld", "exploitation"]
AirBox = Literal["due", "ready1", "ready2", "flown", "golan", "eliminated"]


class Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Effort(Part):
    """What a unit has done in the movement under way."""

    halvings: int = 0
    """For being Out of Command or Supply when it started (4.3, 7.1)."""
    spent: int = 0
    hexes: int = 0
    leader: str = ""
    """The Brigade Commander who has been with it at every step (5.1)."""
    stopped: bool = False
    bridged: bool = False
    entered: bool = False
    """It has come on as a reinforcement (13.1.2)."""
    penned: Hex | None = None
    """Where it began, if it could not get clear of the Canal from there (6.5.1)."""
    uncommanded: bool = False


class Works(Part):
    """A bridge that is being built or taken up."""

    across: Hex
    turn: int
    engineer: str = ""
    """Empty while it is being taken up (15.7)."""


class Piece(Part):
    id: str
    """That of its counter. A second piece from one counter adds a `+` and a number."""
    side: str
    place: Place
    steps: int
    hex: Hex | None = None
    kind: str = ""
    """If it is no longer the counter's (6.3.3, 12.1.4)."""
    half: bool = False
    """Split from a counter by a conversion, so it never has more than one step."""
    carrier: str = ""
    """The transport that it rides in, or the tank unit that tows it."""
    towed_by: str = ""
    """Between Movement Phases, the tank unit that will take it in tow again."""
    due: int = 0
    """The first turn on which it may enter, fly or (the Prefabricated Bridge) be towed."""
    entries: list[str] = []
    how: Literal["entry", "joins", "town", "assembly", "unit"] = "entry"
    replacement: bool = False
    """A Replacement HQ (4.1)."""
    post: str = ""
    """The HQ that Magen has taken over (5.4)."""
    effort: Effort | None = None
    works: Works | None = None
    # Markers, and what it has done in this phase or turn.
    hasty: bool = False
    fired: bool = False
    committed: bool = False
    exploits: bool = False
    """It has a Breakthru marker of its own."""
    dispatches: bool = False
    """An HQ with a Breakthru marker for having commanded."""
    commanded: bool = False
    owes: bool = False
    """It must attack in this phase (9.0)."""
    fought: bool = False
    antitank_used: bool = False
    ambushed: bool = False
    moved: bool = False
    rested: bool = False
    """It began the Movement Phase fit to take a Replacement (12.1.1)."""
    refitted: bool = False
    ferried_on: int = 0
    worked_on: int = 0
    landed_on: int = 0
    # Its owner's standing choices.
    on_top: bool = False
    inside: bool = False
    swims: bool = False
    forgoes: bool = False
    """It leaves to other units the command that an HQ can give only to so many (4.3)."""
    stance: Stance = "vehicles"
    shown: bool = False
    """The enemy may see it, though it lies beneath another."""
    unsupplied: bool = False
    """Only in a view: the marker on an enemy unit."""


class Air(Part):
    id: str
    type: str
    side: str
    box: AirBox
    steps: int
    due: int = 0


class Bridge(Part):
    """Its id is that of the equipment that it was built from."""

    id: str
    side: str
    west: Hex
    east: Hex
    traffic: int = 0
    hits: int = 0
    tried: bool = False
    """The enemy has tried to demolish it in this phase."""
    wired: bool = False
    """Its owner wants to be asked about demolition, even with no enemy near."""


class Bridgehead(Part):
    side: str
    towards: Hex


class Wreck(Part):
    side: str
    hex: Hex
    pool: str


class Track(Part):
    radar: int
    sam: int


class Claim(Part):
    """A unit's share, for one phase, of an HQ that can command only so much (4.3)."""

    hq: str
    hex: Hex
    load: int
    choices: list[str]


class Presence(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a stack does to the enemy. It is open knowledge, whatever the stack holds."""

    zone: tuple[Hex, ...] = ()
    armed: bool = False
    """It has a Combat Factor."""
    holds: bool = False
    """It controls its hex (1.1)."""
    bars: bool = False
    """The enemy cannot move or trace supply through it as if it were not there."""
    regular: bool = False
    """It is not all commandos."""


class Movement(Part):
    side: str
    mode: Mode
    movers: list[str] = []
    """Those that may move, in a mode that allows only some. In the set-up, those that the
    scenario leaves Out of Command or Supply."""
    party: list[str] = []
    """The stack in motion."""
    path: list[Hex] = []
    crossings: list[tuple[Hex, Hex]] = []
    """Made without a bridge, so that a Commander may follow (14.1)."""
    release_tried: bool = False
    transport_replaced: bool = False
    rebuilt_at: dict[str, int] = {}
    entitlements: dict[str, Claim] = {}
    """For a unit that could take a Replacement, the share of command that it needed as the phase
    began (12.1.1)."""
    relocated: bool = False
    """The Prefabricated Bridge has been taken up (15.7)."""
    reserve: str = ""
    """The HQ that has sent Combat Reserves."""
    homes: dict[str, Hex] = {}
    """In the set-up, the printed places of the units that have been shifted."""
    alarms: list[Hex] = []
    """The Israeli-held hexes that loosen the Canal restriction in this phase (6.5.1)."""
    quota: dict[str, int] = {}
    """How many units may then stop near the Canal in each Sector."""


class Force(Part, omit_defaults=False):
    """One side's part in a combat. msgspec knows a default by identity, which a figure or a
    chart's text can lose, so nothing here is omitted."""

    units: list[str] = []
    guns: list[str] = []
    leader: str = ""
    hq: str = ""
    cas: float = 0.0
    missions: int = 0
    snafu: str = "-"
    uncommanded: list[str] = []
    unsupplied: list[str] = []


class Battle(Part):
    side: str
    """The attacker."""
    hexes: list[Hex]
    attack: Force
    defence: Force = field(default_factory=Force)
    stage: Literal[
        "declaration", "attack_air", "support", "defence_air", "snafu", "reserve", "antitank",
        "result",
    ] = "declaration"  # fmt: skip
    fire: dict[str, Hex] = {}
    """Each antitank firer's target."""
    ambush: bool = False

    def force(self, side: str) -> Force:
        return self.attack if side == self.side else self.defence


class Barrage(Part):
    side: str
    hex: Hex
    target: str
    guns: list[str]


class Mission(Part):
    side: str
    kind: Literal["strike", "cas", "transport"]
    units: list[str] = []
    escorts: list[str] = []
    interceptors: list[str] = []
    hex: Hex | None = None
    target: str = ""
    landings: dict[str, Hex | None] = {}
    """Each passenger, and where it is to land."""


class Task(Part):
    name: str
    side: str = ""
    word: str = ""


class Army(Part):
    """One side's records."""

    replacements: dict[str, int] = {}
    points: dict[str, int] = {}
    """The VPs that it has scored, by item."""
    unit_losses: int = 0
    """In VPs (19.1.4)."""
    air_losses: int = 0
    lift_losses: int = 0
    """Steps of helicopters and transports, which `air_losses` leaves out."""
    airlift: int = 0
    """The turn on which it began."""
    lost_bridging: list[str] = []
    chits: list[str] = []
    attained: list[str] = []
    """Sudden Death conditions that it has met, of those that cannot be read off the map."""


class State(Part):
    set_up: str
    turn: int
    first_player: str
    pieces: dict[str, Piece]
    air: dict[str, Air]
    armies: dict[str, Army]
    tracks: dict[str, Track]
    boundaries: list[list[Hex]]
    """The markers of the northern and the southern Command Boundary, from west to east. The line
    runs along the south of a marker's row, as far as the next marker."""
    options: list[str] = []
    agenda: list[Task] = []
    phasing: str = ""
    phase: str = ""
    bridges: dict[str, Bridge] = {}
    at_stake: str = ""
    """The bridge whose fate a player is being asked."""
    bridgeheads: dict[Hex, Bridgehead] = {}
    wrecks: list[Wreck] = []
    passed: dict[Hex, str] = {}
    """Who last moved through a hex, where that is not who held it at the start (1.1)."""
    holders: dict[str, str] = {}
    """Who last scored each place that is worth VPs."""
    destroyed_sites: list[Hex] = []
    released: dict[str, int] = {}
    """The turn on which each GHQ Reserve box was Released."""
    claims: dict[str, Claim] = {}
    movement: Movement | None = None
    redrawing: bool = False
    battle: Battle | None = None
    barrage: Barrage | None = None
    mission: Mission | None = None
    owed: list[Hex] = []
    """Enemy hexes that had to be attacked when this phase began."""
    spent: list[Hex] = []
    """Enemy hexes in which every unit has been attacked in this phase."""
    breakthroughs: int = 0
    attacks: list[list[str]] = []
    """The attackers in each combat of this player-turn."""
    carried_points: int = 0
    initiative: bool = False
    israel_crossed: bool = False
    naval_landings: int = 0
    recrossed: int = 0
    """Quarter brigades that have gone back west in this turn (6.5.2)."""
    coast_entry_on: int = 0
    golan_doubled_on: int = 0
    solidarity: int = 0
    """The last turn for the Arab Solidarity Attack, once the chit is presented; −1 afterwards."""
    ceasefire: int = 0
    violations: int = 0
    outcome: Outcome | None = None
    unseen: list[str] = []
    """Only in a view: the sides whose stacks are closed."""
    shadows: dict[str, dict[Hex, Presence]] = {}
    """Only in a view: by side, the stacks that do more than their top counters suggest."""
