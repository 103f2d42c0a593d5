"""The key: how to read the counters and their tags."""

from collections.abc import Iterator

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    BROWN,
    LEFT,
    WIDTH,
    foot,
    tray,
)
from sinaiwar.engine.scene import Counter, Face
from sinaiwar.engine.stock_boards import key_of
from sinaiwar.games.elusive.display import printing
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import ARAB, ISRAELI

_SITES = (
    ("sam", "SA-2 A", "on", "SAM"), ("warning", "SA-3 B", "off", "SAM, heard"),
    ("sam", "SA-6 C", "hidden", "SAM, hidden"), ("aaa", "Light AAA", "", "AAA"),
    ("aaa", "Heavy AAA", "inactive", "AAA, inactive"), ("fire_can", "Fire Can", "on", "Fire Can"),
    ("gun_dish", "Gun Dish", "on", "Gun Dish"), ("ewr", "EWR", "destroyed", "EWR, destroyed"),
    ("infantry", "Infantry", "", "Infantry"), ("mechanized", "Mechanized", "", "Mechanized"),
    ("armor", "Armor", "", "Armor"),
)  # fmt: skip
_MARKERS = (
    ("ingress", "", "Ingress"), ("waypoint", "1", "Waypoint"), ("target", "", "Target"),
    ("egress", "", "Egress"), ("rally", "", "Rally Point"), ("jammer", "Jam", "Jamming"),
    ("corridor", "", "Corridor"), ("parachute", "2", "Crew, and turns to fall"),
)  # fmt: skip
_TABLES = {
    "A flight": (
        ("Its nose", "Points along its heading (6.1)"),
        ("Black disc", "How many aircraft are still flying"),
        ("? or a suit", "Undetected; or detected, with the suit that a track roll may lose (10.3)"),
        ("D, L, M, H", "Its altitude: Deck, Low, Medium or High (6.13)"),
        ("Dart", "Not identified: it may be a dummy (4.12)"),
        ("Dimmed", "It has moved in this phase"),
        ("[OK] [DMG]", "In a log, one box for each aircraft; also [CRIP] and [LOST] (12.2)"),
    ),
    "Tags on a flight": (
        ("DMG, CRIP", "Aircraft that are damaged, or crippled (12.2)"),
        ("DIS, ABORT", "Disordered (13.11); aborted (8.4)"),
        ("PART, FULL", "A SAM has Partial or Full Acquisition (15.23)"),
        ("MNV, AVOID", "It owes MP for a fight (6.35), or for dodging a SAM (15.33)"),
        ("ART", "Anti-Radar Tactics (15.26)"),
        ("DIVE, LEVEL…", "The kind of run that it is on (17.2)"),
        ("WHEEL, JAM", "A Defensive Wheel (7.11); standoff jamming (19.3)"),
    ),
    "On the ground and off the map": (
        ("READY", "It may take off; an UNREADY or REVETTED flight may not (9.12)"),
        ("TAKEOFF", "Rolling or climbing out (9.13)"),
        ("LANDING", "On the approach, or over the runway (9.14)"),
        ("ENTERS, TURN", "It comes on in this turn, or not before the one shown (6.36)"),
    ),
    "Tags on a ground unit": (
        ("LAUNCH, FIRED", "It has fired in this turn"),
        ("SHUT", "Its radar has shut down (17.53)"),
        ("SUP", "Its level of suppression (18.21)"),
        ("DMG, HEAVY", "Slight or heavy damage (18.2)"),
        ("DUMMY", "A dummy site or radar (15.14)"),
    ),
    "Marks on the map": (
        ("Crosshair", "A raid’s target"),
        ("Success", "An attack whose damage has yet to be rolled (18.1)"),
        ("Flag", "A Rally Point (8.51)"),
        ("Cross", "A closed airfield (9.11)"),
        ("Collateral", "Collateral damage (18.3)"),
    ),
    "Lines on the map": (
        ("From a SAM", "To the flight that it has acquired, or will roll for (15.23)"),
        ("From a flight", "To the target of its run (17.2)"),
        ("Between points", "The planned flight path (8.31)"),
    ),
}


def key(position: Position) -> Board:
    sites = [(label, printing.site_face(ARAB, *face)) for *face, label in _SITES]
    markers = [(label, printing.marker_face(ISRAELI, kind, text)) for kind, text, label in _MARKERS]
    boxes: list[Box] = []
    for title, faces in (
        ("Flights", list(_flights(position))),
        ("Ground units", sites),
        ("Markers", markers),
    ):
        cells = [
            Cell((Counter(f"sample/{label}", None, face, label),), label) for label, face in faces
        ]
        boxes.append(tray(title, title, (LEFT, foot(boxes), WIDTH), BROWN, cells, size=76))
    return key_of(boxes, list(_TABLES.items()))


def _flights(position: Position) -> Iterator[tuple[str, Face]]:
    """Straight from the counter sheet, so that they say nothing about the game in hand."""
    for side, name in ((ISRAELI, "IAF"), (ARAB, "EAF")):
        card = next(card for card in position.cards.aircraft.values() if card.side == side)
        yield f"{name}, undetected", printing.generic_face(side, "A", "")
        yield f"{name}, detected", printing.generic_face(side, "A", "spade")
        yield (
            f"{name}, identified",
            printing.flight_face(side, "Name", card.family, card.picture, 4, "heart"),
        )
    yield "Your own dummy", printing.dummy_face(ISRAELI, "B", "")
