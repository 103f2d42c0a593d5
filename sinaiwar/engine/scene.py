"""Descriptions of what is on the map. A game makes them from a view; the window draws them."""

from typing import Literal

from msgspec import Struct

from sinaiwar.content.provenance import Provenance
from sinaiwar.hexes import Hex

Colour = str
"""`#rrggbb`."""

Tone = Literal["plain", "good", "mixed", "bad", "info", "special"]
"""What a thing means to the player; the window picks the colour."""

Emblem = Literal["disc", "triangle", "diamond", "square", "star", "wedge", "none"]

Echelon = Literal[
    "", "platoon", "company", "battalion", "regiment", "brigade", "division", "corps", "army",
    "front",
]  # fmt: skip


class Livery(Struct, frozen=True):
    """A nation's colours, and the shape that tells it apart without them."""

    body: Colour
    ink: Colour
    plate: Colour
    emblem: Emblem = "none"


class Figure(Struct, frozen=True):
    """One value at the foot of a counter."""

    text: str = ""
    style: Literal[
        "black", "red", "white", "red_outline", "arrow", "word", "icon", "square", "circle"
    ] = "black"
    """`arrow` draws an arrow, `word` is small text, and for `icon` the text names a symbol.
    On a classic counter, `square` and `circle` set the text on a white ground of that shape."""
    raised: str = ""
    dot: Colour | None = None


class Face(Struct, frozen=True):
    """One side of a counter. Equal faces look the same, so their pictures can be shared."""

    livery: Livery
    layout: Literal[
        "unit", "headquarters", "aircraft", "marker", "blank", "classic", "flight", "site"
    ] = "unit"
    """`classic` has no plate: a unit or aircraft, with its stripe under the figures at the foot.
    A `flight` keeps its lettering upright as it turns, and its one figure is its suit.
    A `site` has its figures as words on a stripe at the foot."""
    title: str = ""
    corner: str = ""
    stripe: Colour | None = None
    symbol: str = ""
    """A map symbol, vehicle, aircraft or marker icon, by the painter's name for it."""
    symbol_fill: Colour | None = None
    """Fills a map symbol's box, or underlines a vehicle."""
    echelon: Echelon = ""
    boxed: str = ""
    """A small figure left of the symbol; on a headquarters, in a disc at the right."""
    big: str = ""
    """A marker's large text."""
    figures: tuple[Figure, ...] = ()
    chevrons: bool = False
    arrow: bool = False
    """An arrow right of the symbol, for a counter whose plate has no room for it."""
    band: bool = False
    """A white band across the middle."""
    faded: bool = False
    """The symbol is drawn faint."""
    count: int = 1
    """How many aircraft are drawn."""
    staff: bool = False
    """On a classic counter, the symbol flies from a staff: it is a headquarters."""
    struck: bool = False
    """On a site, the symbol is crossed out."""
    art: str = ""
    """Names for an owner's image of this face, between bars, the most particular first."""


class Badge(Struct, frozen=True):
    """A marker, shrunk to sit on the counter that it affects."""

    text: str
    tone: Tone = "plain"
    place: Literal["right", "foot", "top", "die"] = "foot"
    """`right` is a disc, `foot` and `top` are tags, and `die` shows the text as a die's pips."""
    owner: str = ""
    """For a stack's tag, the counter beneath that it speaks for."""


class Counter(Struct, frozen=True):
    id: str
    side: str | None
    face: Face
    name: str = ""
    back: Face | None = None
    badges: tuple[Badge, ...] = ()
    notes: tuple[str, ...] = ()
    provenance: Provenance | None = None
    spent: bool = False
    """It has done all that it can for now."""
    facing: int | None = None
    """Degrees clockwise from north, in a game where counters turn."""
    private: tuple[str, ...] = ()
    """The notes, and the texts of the badges, that only its owner knows."""


class Stack(Struct, frozen=True):
    map: str
    hex: Hex
    counters: tuple[Counter, ...]
    """From the top down."""
    across: Hex | None = None
    """When given, the stack stands on the side between the two hexes."""
    tags: tuple[Badge, ...] = ()
    """Shown under the stack, whichever counter is on top."""
    buried: int = 0
    """How many counters at the bottom the other player does not know to be there."""

    @property
    def place(self) -> str:
        """Its hex, or its hexside written `4119/4120`."""
        return f"{self.hex}/{self.across}" if self.across else self.hex


class Mark(Struct, frozen=True):
    """A marker that belongs to a hex or hexside rather than to a counter."""

    map: str
    hex: Hex
    shape: Literal["tag", "target", "flag", "cross", "bridge", "bridgehead", "wreck"]
    """A `bridgehead` lies in `hex` and points at `across`. The text of a `wreck` is its count."""
    text: str = ""
    tone: Tone = "plain"
    colour: Colour | None = None
    across: Hex | None = None


class Overlay(Struct, frozen=True):
    """Hexes to tint or outline, or a route to trace."""

    title: str
    map: str
    hexes: tuple[Hex, ...]
    style: Literal["wash", "outline", "route", "line", "shroud"] = "outline"
    """`shroud` darkens everything but these hexes. A `line` is a thin, straight `route`, and either
    may pass through the `Stack.place` of a hexside."""
    tone: Tone = "info"
    on_at_first: bool = False
    """For one that the player can switch on and off."""


class Stage(Struct, frozen=True):
    """One row of the sequence of play."""

    title: str
    steps: tuple[str, ...]
    current: int | None


class RosterLine(Struct, frozen=True):
    """A formation in the list beside the overview map."""

    counter: Counter
    map: str
    hex: Hex | None
    detail: str
    status: str
    tone: Tone = "plain"
    name: str = ""
    """If the counter's own title would not do."""


class Scene(Struct, frozen=True):
    stacks: tuple[Stack, ...]
    marks: tuple[Mark, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    """Those that are always shown."""
    off_map: tuple[Counter, ...] = ()
    """Counters elsewhere that a decision could be about."""
    map: str = ""
    """The map on which the action is."""
    initiative: str = ""
    """The side whose go it is, even while the other answers a question; empty if neither's."""
    headline: str = ""
    turn: str = ""
    score: str = ""
    stages: tuple[Stage, ...] = ()
    roster: tuple[RosterLine, ...] = ()
    combat: tuple[Hex, Hex] | None = None
    """The attacker's hex and the defender's, for as long as a combat lasts."""
    progress: str = ""
    frame: tuple[Hex, ...] = ()
    """Hexes to show all at once, for a decision that is made on the whole of a plan."""
