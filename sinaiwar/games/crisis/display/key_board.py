"""The key: how to read the counters and the marks on the map."""

from collections.abc import Iterator

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    BROWN,
    LEFT,
    TOP,
    WIDTH,
    tray,
)
from sinaiwar.engine.scene import Counter
from sinaiwar.engine.stock_boards import Rows, key_of
from sinaiwar.games.crisis.display.printing import air_face, unit_face
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI

_SAMPLES = (
    (ISRAELI, "tank", "Tanks"), (ARAB, "infantry", "Infantry"), (ISRAELI, "recon", "Recon"),
    (ARAB, "antitank", "Antitank"), (ISRAELI, "artillery", "Artillery"),
    (ARAB, "engineer", "Engineers"), (ISRAELI, "ferry", "Ferry"), (ARAB, "bridging", "Bridging"),
    (ISRAELI, "transport", "Transport"), (ISRAELI, "garrison", "Garrison"), (ARAB, "hq", "HQ"),
    (ISRAELI, "commander", "Commander"),
)  # fmt: skip
_UNITS = (
    ("Left figure", "Combat Factor. In parentheses, it only defends"),
    ("Raised figure", "Antitank Factor"),
    ("Middle figure", "A gun’s range, an HQ’s radius (* a Sector), a transport’s steps"),
    ("Right figure", "Movement Allowance. Square: tracked. Circle: motorized. Bare: leg"),
    ("White band", "The reduced side; on an HQ, a Replacement HQ (4.1)"),
    ("Rem", "A Remnant: the last two steps of four (2.2.5)"),
    ("Stripe", "It answers to the HQ with the same stripe"),
    ("Tinted symbol", "The units of one Israeli brigade share a tint"),
    ("T and a figure", "Bridge equipment: its allowance under tow"),
    ("Commander", "Leadership Rating, then Movement Allowance (5.0)"),
)
_TAGS = (
    ("OOS", "Out of Supply (7.0)"),
    ("OOC", "Out of Command (4.0)"),
    ("HASTY", "Any attack that it makes is a Hasty Attack (9.1.1)"),
    ("FIRED", "Artillery that has fired (10.1)"),
    ("BKTH", "A Breakthru marker: it may exploit (9.3.3)"),
    ("ABOARD, LOADED", "A passenger, and its transport"),
    ("TOWED, TOWS", "Bridge equipment, and the tanks that pull it"),
    ("ASSEMBLY", "The Prefabricated Bridge is not ready yet (15.2.2)"),
    ("Red tags", "Its part in the attack or bombardment in hand"),
    ("Dimmed", "It has moved or fought in this phase"),
)
_MAP = (
    ("Bridge", "The next crossing’s extra cost, or Blocked. Grey: work in hand"),
    ("Bridgehead", "A foothold on the far bank, in its side’s colour"),
    ("Wreck", "Tank steps lost there, which may be recovered (12.2.3)"),
    ("Flag", "A place worth VPs that has changed hands"),
    ("Red cross", "A destroyed SAM site (18.2.3)"),
    ("Crosshair", "A target; with LZ, a landing zone"),
    ("Red outline", "Enemy hexes that must be attacked (9.0)"),
)
_AIR = (
    ("Three figures", "Air Combat, CAS and Strike Ratings"),
    ("Two figures", "Air Combat Rating and Transport Capacity"),
    ("Parentheses", "It can neither escort nor intercept (18.3)"),
    ("Boxed figure", "Pilot Rating: lower is better"),
    ("White band", "Damaged"),
    ("2nd", "In Ready 2, with one mission left today"),
)
_COLOURS = (
    ("Blue", "Israel. Pale blue: its breakdown companies"),
    ("Ochre, green", "Egypt’s Second Army, and its Third"),
    ("Maroon, brown", "The Port Said Force, and the GHQ Reserve"),
    ("Orange", "Egypt’s allies"),
    ("Pale sand", "Egypt’s breakdown battalions"),
)


def key(position: Position) -> Board:
    samples = list(_samples(position))
    boxes: list[Box] = [tray("samples", "Counters", (LEFT, TOP, WIDTH), BROWN, samples, "2.2", 76)]
    tables: list[tuple[str, Rows]] = [("Ground units", _UNITS), ("Tags", _TAGS), ("The map", _MAP)]
    tables += [("Colours", _COLOURS), *[("Aircraft", _AIR)] * position.plays("air")]
    return key_of(boxes, tables)


def _samples(position: Position) -> Iterator[Cell]:
    """Straight from the counter sheet, so that they say nothing about the game in hand."""
    roster = position.roster
    for side, arm, label in _SAMPLES:
        for unit in roster.units.values():
            if unit.side == side and (kind := roster.kinds[unit.kind]).arm == arm:
                face = unit_face(roster, unit, kind, kind.steps)
                yield Cell((Counter(f"sample/{arm}", side, face, kind.name),), label)
                break
    for lifts, label in ((False, "Aircraft"), (True, "Helicopter")) * position.plays("air"):
        for type in [t for t in roster.aircraft.values() if t.helicopter == lifts][:1]:
            token = Counter(f"sample/{label}", type.side, air_face(type, type.steps), type.name)
            yield Cell((token,), label)
