"""Weapons and ordnance (11.12, 16.1, 28.32)."""

from datetime import date
from itertools import product

from sinaiwar.games.elusive.data.cards import Card
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.fuel import TANK_TURNS
from sinaiwar.games.elusive.flights.tasks import BOMBERS, SUPPRESSORS
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import ISRAELI, Flight, Raid, Sheet

FIRST_ISSUED = {
    "shrike": date(1970, 1, 1),
    "walleye": date(1973, 1, 1),
    "maverick": date(1973, 10, 16),
}
NEAR_ZONE, MIDDLE_ZONE = 6, 16
Loadout = tuple[str, ...]


def zone_of(position: Position, raid: Raid | None) -> int:
    """Of the Aircraft Combat Radius Table."""
    hexes = course.target_hexes(position, raid) if raid else []
    depth = max(
        (position.sky.from_canal[h] for h in hexes if h not in position.sky.sinai), default=0
    )
    return 1 + (depth > NEAR_ZONE) + (depth > MIDDLE_ZONE)


def weapon_sets(position: Position, card: Card) -> list[list[str]]:
    """One of each class, the best set first."""
    weapons = position.cards.weapons
    dated = [name for name in card.weapons if weapons[name].serves(position.date)]
    classes = [[n for n in dated if weapons[n].kind == kind] for kind in ("gun", "irm", "rhm")]
    sets = [list(each) for each in product(*filter(None, classes))]
    for each in [each for each in sets if card.exclusive and set(card.exclusive) <= set(each)]:
        sets.remove(each)
        sets += [
            [n for n in each if n == kept or n not in card.exclusive] for kept in card.exclusive
        ]
    return sorted(sets, key=lambda each: -sum(weapons[name].value for name in each))


def carried(sheet: Sheet) -> Loadout:
    bombs = [sheet.load] * bool(sheet.strength)
    return (*bombs, *sheet.guided, *["tanks"] * (sheet.tanks is not None))


def _is_issued(position: Position, flight: Flight, kind: str) -> bool:
    """16.11, 29.51."""
    state, side = position.state, flight.side
    if kind in ("bombs", "rockets"):
        return kind == "bombs" or position.advanced
    rule = position.special("guided_from")
    early = position.date < FIRST_ISSUED.get(kind, date.min)
    if early or (kind in FIRST_ISSUED and rule and state.day + 1 < rule.turn):
        return False
    planned = [*position.flights(side), *(f for sortie in state.shelved for f in sortie.flights)]
    loads = [carried(log_of(f)) for f in planned if f is not flight and not log_of(f).dummy]

    def users(kind: str) -> int:
        earlier = state.commands[side].ordnance_used.get(kind, 0)
        return earlier + sum(kind in each for each in loads)

    force = position.force(side)
    if kind in sheets.EOGBS and sum(map(users, sheets.EOGBS)) >= force.most_eogbs:
        return False
    limit = next((n for each, n in force.ordnance.items() if each == kind), 0)
    special_bomb = kind in ("cbu", "dibbers") and not position.advanced
    return not special_bomb and users(kind) < limit


def loadouts(position: Position, flight: Flight) -> list[Loadout]:
    card, task = position.card(flight), log_of(flight).task
    found: list[Loadout] = [()]
    if task in (*BOMBERS, *SUPPRESSORS):
        kinds = [k for k in ("bombs", *card.loads, *card.guided) if _is_issued(position, flight, k)]
        found = [(kind,) for kind in kinds if task in BOMBERS or kind not in sheets.EOGBS]
        if "shrike" in kinds and card.bombs_with_shrike:
            found += [(kind, "shrike") for kind in ("bombs", "cbu") if kind in kinds]
    if (
        task in ("cap", "strike_cap")
        and position.can(flight, "tanks")
        and position.uses(Variant.TANKS)
    ):
        found += [(*each, "tanks") for each in found]
    return found


def load(position: Position, flight: Flight, loadout: Loadout) -> None:
    sheet, card = log_of(flight), position.card(flight)
    far = flight.side == ISRAELI and zone_of(position, position.raid_of(flight)) > card.radius[0]
    sheet.load = next((k for k in loadout if k in ("bombs", *card.loads)), "")
    strength = (
        min(card.bombs[far], card.bombs_with_shrike) if "shrike" in loadout else card.bombs[far]
    )
    sheet.strength = strength if sheet.load else 0
    sheet.guided = {k: n * sheets.sound(sheet) for k, n in card.guided.items() if k in loadout}
    if (rule := position.special("guided_from")) and rule.value:
        sheet.guided = {kind: min(shots, rule.value) for kind, shots in sheet.guided.items()}
    sheet.tanks = TANK_TURNS if "tanks" in loadout else None


def equip(position: Position, flight: Flight, wanted: str | None = None) -> None:
    """With the best weapons, and the ordnance that is asked for if it can be had."""
    sheet, card = log_of(flight), position.card(flight)
    sheet.weapons = weapon_sets(position, card)[0]
    sheet.pods = bool(
        position.force(flight.side).pods and card.jammer and card.jammer.serves(position.date)
    )
    wanted = wanted or ("shrike" if sheet.task in SUPPRESSORS else "")
    choices = loadouts(position, flight)
    load(position, flight, next((each for each in choices if wanted in each), choices[0]))
