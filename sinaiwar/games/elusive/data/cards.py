"""The Aircraft Data Charts (2.8), with the weapons and the missile systems."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta

from sinaiwar.content.names import lower_keys, proper_name
from sinaiwar.content.provenance import Provenance
from sinaiwar.content.reader import Document, Record

Side = Literal["israeli", "arab"]
Count = Annotated[int, Meta(ge=0, le=999)]
Small = Annotated[int, Meta(ge=0, le=12)]
Strength = Annotated[float, Meta(ge=0, le=24, multiple_of=0.5)]
ByBand = tuple[Small, Small, Small]
"""Deck and Low, Medium, High. A speed of 0 bars the band."""
Load = Literal["bombs", "cbu", "rockets", "dibbers"]
Guided = Literal["shrike", "walleye", "maverick"]
Capability = Literal[
    "defensive_wheel", "night", "recon", "standoff_jamming", "poor_sam_defense", "strike_cap",
    "radar_bombing", "no_dive_bombing", "helicopter", "tanks", "radar", "major_fields",
]  # fmt: skip


class Dated(Record, kw_only=True):
    since: date = date(1967, 1, 1)
    until: date = date(1973, 12, 31)
    evidence: dict[Provenance, str] = {}
    """Which of its values are better than reconstructed."""

    def serves(self, day: date) -> bool:
        """1.5."""
        return self.since <= day <= self.until


class Weapon(Dated, kw_only=True):
    kind: Literal["gun", "irm", "rhm"]
    value: int
    strafe: Strength = 0
    bvr: tuple[Count, Count] | None = None
    defensive: bool = False


class Performance(Record):
    combat: ByBand
    dash: ByBand
    maneuver: ByBand


class Jammer(Dated, kw_only=True):
    kind: Literal["noise", "deception"]
    strength: Count


class Card(Dated, kw_only=True):
    name: str
    family: str
    """What visual identification tells."""
    side: Side
    picture: str
    crew: Count
    fuel: Count
    flights: Count
    """The counter mix."""
    clean: Performance
    laden: Performance | None = None
    cost: tuple[Count, Count] | None = None
    bombs: tuple[Strength, Strength] = (0, 0)
    """The full load, and the load for a long flight."""
    radius: tuple[Count, Count] = (3, 3)
    """The furthest zone that it reaches with each."""
    bombsight: int = 0
    rwr: Literal["", "A", "B"] = ""
    rwr_since: date = date(1967, 1, 1)
    jammer: Jammer | None = None
    search: Count = 0
    weapons: dict[str, Count] = {}
    """Each with its depletion number."""
    exclusive: list[str] = []
    """Weapons of which it carries only one."""
    loads: list[Load] = []
    guided: dict[Guided, Count] = {}
    bombs_with_shrike: Strength = 0
    standoff: dict[int, Strength] = {}
    """Jamming strength out to each range."""
    capabilities: list[Capability] = []


class System(Dated, kw_only=True):
    name: str
    short: str
    side: Side
    acquisition_range: Count
    attack_range: Count
    min_range: Count
    shots: Count
    acquire: int
    attack: int
    deck: int
    low: int
    mobile: bool = False
    """It has the special rules of the SA-6."""


class Cards(Record):
    counters: str
    weapons: dict[str, Weapon]
    aircraft: dict[str, Card]
    sams: dict[str, System]


def read_cards(document: Document) -> Cards:
    cards = document.convert(Cards)
    cards.counters = cards.counters.strip().lower()
    cards.aircraft = lower_keys(document, cards.aircraft, "aircraft")
    cards.sams = lower_keys(document, cards.sams, "sams")
    families: dict[str, str] = {}

    def weapon(name: str, id: str, key: str) -> str:
        return proper_name(document, name, cards.weapons, "weapon", "aircraft", id, key)

    for id, card in cards.aircraft.items():
        card.picture = card.picture.lower()
        card.family = families.setdefault(card.family.lower(), card.family)
        card.weapons = {weapon(name, id, "weapons"): n for name, n in card.weapons.items()}
        card.exclusive = [weapon(name, id, "exclusive") for name in card.exclusive]
        armed = card.bombs[0] or card.guided or "tanks" in card.capabilities
        if armed and card.laden is None:
            raise document.error("a type that carries a load needs 'laden' values", "aircraft", id)
        for name in ("clean", "laden"):
            if (performance := getattr(card, name)) and not performance.combat[0]:
                raise document.error("every type must be able to fly low", "aircraft", id, name)
    return cards
