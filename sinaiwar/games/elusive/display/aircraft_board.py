"""The data cards (2.8) of every type that the scenario could bring into play."""

from collections.abc import Iterable, Iterator
from datetime import date

from msgspec.structs import replace

from sinaiwar.content.provenance import Provenance
from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import (
    BROWN,
    GAP,
    LEFT,
    SIDE_COLOURS,
    WIDTH,
    board,
    foot,
    levelled,
    prose_box,
    table_box,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Counter
from sinaiwar.games.elusive.data.cards import Card, Cards, Dated, Weapon
from sinaiwar.games.elusive.display.printing import flight_face
from sinaiwar.games.elusive.flights.sheets import ORDNANCE_NAMES
from sinaiwar.games.elusive.guide.guesses import possible_types
from sinaiwar.games.elusive.position import SIDE_NAMES, Position

_PICTURE, _FIGURES = 150, 480
_KINDS = {"gun": "Gun", "irm": "Infrared missile", "rhm": "Radar missile"}
_CAPABILITIES = {
    "defensive_wheel": "Defensive Wheel", "poor_sam_defense": "poor SAM defense",
    "strike_cap": "Strike/CAP", "tanks": "drop tanks", "major_fields": "major airfields only",
}  # fmt: skip


def provenance(entry: Dated) -> str:
    evidence = {kind.title(): what.replace("_", " ") for kind, what in entry.evidence.items()}
    why = evidence.pop("Reconstructed", "")
    rest = ("Otherwise reconstructed" if evidence else "Reconstructed") + f": {why}" * bool(why)
    return ". ".join([*(f"{kind}: {what}" for kind, what in evidence.items()), rest])


def data_cards(position: Position) -> Board:
    boxes, cards = list[Box](), position.cards
    types = dict.fromkeys(type for side in SIDES for type in possible_types(position, side))
    for type in types:
        boxes += card_boxes(cards, type, position.date, foot(boxes))
    carried = (_weapons(cards, cards.aircraft[type], position.date) for type in types)
    if names := dict.fromkeys(name for each in carried for name in each):
        boxes.append(weapons_box(cards, names, foot(boxes)))
    subtitle = "of the types that may fly in this scenario"
    return board("aircraft", "Aircraft", "Aircraft data", subtitle, boxes)


def weapons_box(cards: Cards, names: Iterable[str], top: int) -> Box:
    rows = tuple(_weapon(name, cards.weapons[name]) for name in names)
    table = Table(("Weapon", "Kind", "Combat", "Strafe", "BVR range", "Provenance"), rows)
    return table_box("weapons", "Weapons", (LEFT, top, WIDTH), BROWN, table, "11.13")


def _weapons(cards: Cards, card: Card, day: date | None) -> list[str]:
    return [name for name in card.weapons if not day or cards.weapons[name].serves(day)]


def _weapon(name: str, weapon: Weapon) -> tuple[str, ...]:
    kind = _KINDS[weapon.kind] + ", defensive" * weapon.defensive
    reach = "–".join(map(str, dict.fromkeys(weapon.bvr))) if weapon.bvr else "–"
    strafe = f"{weapon.strafe:g}" if weapon.strafe else "–"
    return name, kind, signed(weapon.value), strafe, reach, provenance(weapon)


def card_boxes(cards: Cards, type: str, day: date | None, top: int) -> list[Box]:
    """With no day, it lists all that the type ever carries."""
    card = cards.aircraft[type]
    colour, face = (
        SIDE_COLOURS[card.side],
        flight_face(card.side, "", card.family, card.picture, 1, "", type),
    )
    face = replace(face, boxed="", figures=())
    tag: Provenance = "owner" if "owner" in card.evidence else "reconstructed"
    cells = (Cell((Counter(f"card/{type}", card.side, face, card.name, provenance=tag),)),)
    loads = [each for each in (card.clean, card.laden) if each]
    rows = tuple(
        (
            name,
            *(
                " / ".join(
                    str(getattr(each, field)[band] if each.combat[band] else "–") for each in loads
                )
                for band in range(3)
            ),
        )
        for name, field in (
            ("Combat speed", "combat"),
            ("Dash speed", "dash"),
            ("Maneuver", "maneuver"),
        )
    )
    figures = Table(
        ("Clean / laden" if card.laden else "Clean", "Deck, Low", "Medium", "High"), rows
    )
    middle = LEFT + _PICTURE + GAP // 3
    right = middle + _FIGURES + GAP // 3
    facts = Table((), tuple(_facts(cards, card, day)), first_width=125)
    return levelled(
        [
            Box(
                f"picture/{type}",
                SIDE_NAMES[card.side],
                (LEFT, top, _PICTURE, 0),
                colour,
                cells=cells,
            ),
            table_box(
                f"figures/{type}", card.name, (middle, top, _FIGURES), colour, figures, "2.81"
            ),
            prose_box(
                f"facts/{type}",
                f"Crew {card.crew} · fuel {card.fuel}",
                (right, top, LEFT + WIDTH - right),
                colour,
                facts,
                "depletion numbers in brackets",
            ),
        ]
    )


def _facts(cards: Cards, card: Card, day: date | None) -> Iterator[tuple[str, str]]:
    jammer = card.jammer if card.jammer and (not day or card.jammer.serves(day)) else None
    stores = [
        f"strength {card.bombs[0]:g} ({card.bombs[1]:g} on a long flight)",
        f"bombsight {signed(card.bombsight)}",
    ] * bool(card.bombs[0])
    stores += [ORDNANCE_NAMES[load] for load in card.loads]
    stores += [f"{shots} {ORDNANCE_NAMES[kind]}" for kind, shots in card.guided.items()]
    systems = [f"RWR {card.rwr}"] * bool(card.rwr and (not day or card.rwr_since <= day))
    systems += [f"{jammer.kind} jammer {jammer.strength}"] if jammer else []
    systems += [f"search range {card.search}"] * bool(card.search)
    systems += [f"jams {strength:g} out to {reach}" for reach, strength in card.standoff.items()]
    systems += [_CAPABILITIES.get(each, each.replace("_", " ")) for each in card.capabilities]
    lists = {
        "Weapons": [f"{name} [{card.weapons[name]}]" for name in _weapons(cards, card, day)],
        "Ordnance": stores,
        "Systems": systems,
        "Cost": [f"{card.cost[0]} MAPs, and {card.cost[1]} for each further aircraft"]
        if card.cost
        else [],
        "Provenance": [provenance(card)],
    }
    for name, items in lists.items():
        if text := ", ".join(items):
            yield name, text[0].upper() + text[1:]
