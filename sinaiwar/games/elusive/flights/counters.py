"""Generic counters, dummies, identification and splitting (4.11-4.14, 10.4)."""

import copy
from collections.abc import Iterator
from string import ascii_uppercase
from typing import get_args

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.asking import react
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Play, Position, log_of, pick
from sinaiwar.games.elusive.state import (
    ARAB,
    CRIPPLED,
    DAMAGED,
    ISRAELI,
    NO_RAID,
    SOUND,
    Flight,
    Sheet,
    Suit,
)

SUITS: tuple[Suit, ...] = get_args(Suit)
LETTERS = [letter for letter in ascii_uppercase if letter not in "IO"]
_LABELS = {
    ISRAELI: [str(number) for number in range(201, 273)],
    ARAB: [letter + number for number in ("", "2", "3") for letter in LETTERS],
}
_CALL_SIGNS = {
    ISRAELI: "Arava Barak Carmel Dekel Erez Gefen Hermon Ilan Kedem Lavi Meron Nahal Oren Peleg "
    "Rotem Shaked Tavor Yarden Zait Agam Bashan Dror Eshel Gilboa",
    ARAB: "Asad Badr Dib Fahd Ghazal Hilal Jabal Karnak Lotus Misr Nasr Nil Qamar Raad Saqr Sahm "
    "Shams Tiba Wadi Zahra Amun Barq Delta Fajr",
}
_MIX = 24
"""Counters are drawn from the first so many that are free."""


def real(position: Position, side: str = "") -> list[Flight]:
    return [flight for flight in position.flights(side) if not log_of(flight).dummy]


def dummies(position: Position, side: str) -> list[Flight]:
    return [flight for flight in position.flights(side) if log_of(flight).dummy]


async def draw_counter(play: Play, flight: Flight) -> None:
    """Give a flight a generic counter at random, so that its label tells nothing."""
    prefix, labels = "iaf" if flight.side == ISRAELI else "eaf", _LABELS[flight.side]
    free = [n for n, label in enumerate(labels) if f"{prefix}-{label}" not in play.state.flights]
    number = free[await pick(min(len(free), _MIX))]
    flight.id, flight.suit = f"{prefix}-{labels[number]}", SUITS[number % len(SUITS)]
    play.state.flights = dict(sorted((play.state.flights | {flight.id: flight}).items()))
    sheet = log_of(flight)
    if not (sheet.dummy or sheet.name):
        taken = {log_of(each).name for each in play.flights(flight.side)}
        signs = (s + n for n in ("", " 2", " 3") for s in _CALL_SIGNS[flight.side].split(" "))
        unused = [sign for sign in signs if sign not in taken]
        sheet.name = unused[await pick(min(len(unused), _MIX))]
    play.clerk.cite("4.11")


def release_locks(play: Play, flight: Flight) -> None:
    for site in play.acquirers(flight):
        site.lock, site.full = "", False


def take_off_map(play: Play, flight: Flight) -> None:
    release_locks(play, flight)
    flight.run, flight.jamming, flight.wheel, flight.stage = None, None, False, ""
    flight.detected = flight.maneuver = False
    flight.avoidance = 0


def remove_dummy(play: Play, flight: Flight, why: str, rule: str = "4.12") -> None:
    unseen = why == "withdrawn" and flight.place == "ground" and play.uses(Variant.HIDDEN_AIRFIELDS)
    text = f"{play.name(flight)} was a dummy"
    play.log(text, rule, flight.side, spots=[flight.spot], detail=why, secret=unseen)
    take_off_map(play, flight)
    flight.place = "gone"
    del play.state.flights[flight.id]
    play.clerk.reveal()


def detect(play: Play, flight: Flight) -> None:
    play.clerk.cite("10.1")
    watcher = play.state.commands[other(flight.side)]
    if log_of(flight).dummy:
        watcher.alerted |= not play.special("scramble_on_real")
        remove_dummy(play, flight, "detected")
    else:
        flight.detected = watcher.alerted = True


async def identify(play: Play, flight: Flight) -> None:
    """10.4, 10.41, 4.22."""
    if play.night or flight.identified or flight.place != "air":
        play.clerk.cite(*["23.13"] * play.night)
        return
    sheet, generic = log_of(flight), play.name(flight)
    flight.identified = True
    play.clerk.reveal()
    if sheet.dummy:
        play.log(f"{generic} is seen to be a dummy", "10.4", flight.side, spots=[flight.spot])
        return
    signs, sign = _CALL_SIGNS[flight.side].split(" "), sheet.name.partition(" ")[0]
    flight.suit = SUITS[signs.index(sign) % len(SUITS)] if sign in signs else flight.suit
    counts = {"damaged": sheet.aircraft.count(DAMAGED), "crippled": sheet.aircraft.count(CRIPPLED)}
    facts = [play.card(flight).family, f"{sheets.flying(sheet)} aircraft"]
    facts += [f"{number} {word}" for word, number in counts.items() if number]
    facts.append("laden" if sheets.is_laden(sheet) else "clean")
    text = f"{generic} is identified as {sheet.name}"
    play.log(text, "10.4", flight.side, spots=[flight.spot], detail=", ".join(facts))
    play.clerk.cite("10.41", "4.22")


def spare_dummies(position: Position, side: str) -> int:
    promised = sum(each.verb in ("spawn", "swap") for each in position.state.commands[side].sealed)
    return position.force(side).dummies - len(dummies(position, side)) - promised


def may_spawn(position: Position, flight: Flight) -> bool:
    """4.13, 15.27."""
    held = any(site.full for site in position.acquirers(flight))
    generic = flight.place == "air" and not (flight.detected or flight.identified)
    return generic and not (held or flight.spawned) and spare_dummies(position, flight.side) > 0


def dummy_like(sheet: Sheet) -> Sheet:
    """It copies all that shows in how a flight moves, such as its load and whether it circles."""
    return Sheet(
        sheet.type, "transport" if sheet.task == "transport" else "cap", [], dummy=True,
        raid=sheet.raid, group=sheet.group, wave=sheet.wave, load=sheet.load, turn=sheet.turn,
        strength=sheet.strength, base=sheet.base, leg=sheet.leg, tanks=sheet.tanks,
        guided=dict(sheet.guided), orders=dict(sheet.orders),
    )  # fmt: skip


async def spawn(play: Play, flight: Flight, *, swap: bool) -> None:
    flight.spawned = True
    twin = copy.deepcopy(flight)
    twin.sheet, twin.jamming, twin.next_jamming = dummy_like(log_of(flight)), None, None
    await draw_counter(play, twin)
    if swap:
        flight.sheet, twin.sheet = twin.sheet, flight.sheet
        flight.jamming, twin.jamming = None, flight.jamming
        flight.next_jamming, twin.next_jamming = None, flight.next_jamming
    text = f"{play.name(twin)} appears beside {play.name(flight)}"
    play.log(text, "4.13", flight.side, spots=[flight.spot])
    for site in play.sites(other(flight.side), "sam"):
        if site.lock == flight.id:
            answers = {"keep": play.name(flight), "follow": play.name(twin)}
            prompt = f"Which counter does {play.name(site)} keep acquired?"
            answer = await react(
                play, site, "lock", prompt, "15.27", answers, "keep", spots=[flight.spot]
            )
            site.lock = twin.id if answer == "follow" else flight.id


def cover_types(position: Position, side: str) -> list[str]:
    """The types that a dummy may pretend to be."""
    purchase = position.force(side).purchase
    flown = (log_of(flight).type for flight in real(position, side))
    return list(dict.fromkeys((*flown, *(purchase.types if purchase else ()))))


async def spawn_at(play: Play, side: str, field: str) -> None:
    sheet = Sheet(cover_types(play, side)[0], "cap", [], dummy=True, raid=NO_RAID, base=field)
    dummy = Flight("", side, "ground", sheet, field, spawned=True)
    await draw_counter(play, dummy)
    play.note(dummy, "is set up as a dummy", "4.13")


def is_being_set_up(flight: Flight) -> bool:
    """4.13: a dummy put at an airfield in this Admin Phase, whose state is still to be chosen."""
    return flight.place == "ground" and flight.spawned


def cover_offers(position: Position, flight: Flight) -> Iterator[Option]:
    if is_being_set_up(flight) and len(cover_types(position, flight.side)) > 1:
        yield Option("cover", flight.id, label=f"Poses as {position.card(flight).name} ▸")


def next_cover(position: Position, dummy: Flight) -> None:
    sheet, types = log_of(dummy), cover_types(position, dummy.side)
    sheet.type = types[(types.index(sheet.type) + 1) % len(types)]


def may_split(flight: Flight) -> bool:
    """4.14."""
    sheet = log_of(flight)
    cripples = sheet.aircraft.count(CRIPPLED)
    able = flight.place == "air" and cripples and sheets.sound(sheet)
    return bool(able) and sheets.flying(sheet) > cripples + 1


async def split(play: Play, flight: Flight) -> None:
    escort, sheet = copy.deepcopy(flight), log_of(flight)
    new, before = log_of(escort), sheets.sound(sheet)
    new.aircraft, new.name = [SOUND, *[CRIPPLED] * sheet.aircraft.count(CRIPPLED)], ""
    sheet.aircraft.remove(SOUND)
    sheet.aircraft = [state for state in sheet.aircraft if state != CRIPPLED]
    new.guided = {kind: shots // before for kind, shots in sheet.guided.items()}
    sheet.guided = {kind: shots - new.guided[kind] for kind, shots in sheet.guided.items()}
    await draw_counter(play, escort)
    for site in play.acquirers(flight):
        if sheets.flying(new) > sheets.flying(sheet):
            site.lock = escort.id
    # To the enemy an unidentified flight that splits looks like one that spawns a dummy.
    text = f"{play.name(escort)} appears beside {play.name(flight)}"
    play.log(text, "4.14" if flight.identified else "4.13", flight.side, spots=[flight.spot])
    play.note(escort, "splits off to take the cripples home", "4.14")
