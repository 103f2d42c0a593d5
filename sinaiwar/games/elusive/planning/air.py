"""Raid Planning and Air Deployment, where a player adjusts the proposal (28.32, 28.63, 28.64)."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import TypeVar

from sinaiwar.engine.asking import choose, count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.elusive.data.scenario import WAVES
from sinaiwar.games.elusive.flights import counters, sheets
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES, may_fly
from sinaiwar.games.elusive.geometry import BAND_NAMES
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.planning import loadout, muster, paths, zones
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.state import ARAB, SOUND, Flight, Place
from sinaiwar.hexes import Hex

T = TypeVar("T")
MOST_IN_A_FLIGHT = 4
MOST_ON_WARNING_DUTY = 2
_STARTS = {
    "waiting": "Enters", "air": "Airborne", "jamming": "Jams from the edge", "ready": "Ready",
    "warning": "Early warning jamming", "unready": "Unready", "revetted": "Revetted",
}  # fmt: skip
_PLACES: tuple[Place, ...] = ("waiting", "air", "jamming", "warning")


def _after(items: Sequence[T], item: T) -> T:
    return items[(items.index(item) + 1) % len(items)] if item in items else items[0]


def start_of(flight: Flight) -> str:
    return flight.readiness if flight.place == "ground" else flight.place


def starts(position: Position, flight: Flight) -> list[str]:
    group, sheet = position.group_of(flight), log_of(flight)
    if group and group.start != "enter":
        return [start_of(flight)]
    aloft = ["air"] * muster.may_be_aloft(position, flight)
    if flight.side == ARAB:
        return ["ready", *aloft, "revetted", "unready"]
    if sheet.task != "jamming":
        return ["waiting", *aloft]
    on_duty = sum(len(log_of(f).aircraft) for f in position.flights() if f.place == "warning")
    limited = position.uses(Variant.WARNING_JAMMING)
    room = not limited or on_duty + len(sheet.aircraft) <= MOST_ON_WARNING_DUTY
    useful = (position.scenario.early_warning or limited) and room
    return ["jamming", "waiting", *aloft, *["warning"] * useful]


def _cycles(position: Position, flight: Flight) -> Iterator[tuple[str, str, int]]:
    """Each thing that can be changed, how it now stands, and how many ways it could."""
    sheet, card, group = log_of(flight), position.card(flight), position.group_of(flight)
    yield "start", _STARTS[start_of(flight)], len({*starts(position, flight), start_of(flight)})
    if flight.place in ("air", "waiting"):
        yield "band", BAND_NAMES[flight.band], len(muster.bands_for(position, flight))
    if sheet.dummy:
        yield "cover", f"Poses as {card.family}", len(counters.cover_types(position, flight.side))
        return
    tasks = [task for task in group.tasks if may_fly(card, task)] if group else []
    yield "task", TASK_NAMES[sheet.task], len(tasks)
    load = sheets.describe_load(sheet)
    yield "load", load[0].upper() + load[1:], len(loadout.loadouts(position, flight))
    missiles = [name for name in sheet.weapons if position.cards.weapons[name].kind != "gun"]
    yield "weapons", ", ".join(missiles), len(loadout.weapon_sets(position, card))


def _offers(position: Position, flight: Flight) -> Iterator[Option]:
    id, sheet, group = flight.id, log_of(flight), position.group_of(flight)
    appears = flight.place == "waiting" and group is not None and group.start == "air"
    if appears or flight.place != "waiting" or not position.raid_of(flight):
        yield Option("lift", id, label="Move it", manner="step")
    for subject, now, ways in _cycles(position, flight):
        yield from [Option("cycle", id, word=subject, label=f"{now} ▸")] * (ways > 1)
    if appears or flight.place in ("air", "jamming"):
        yield Option("face", id, word="-30", label="Left")
        yield Option("face", id, word="30", label="Right")
    if group and group.start == "enter" and flight.place in ("waiting", "ground"):
        if sheet.turn > group.turn:
            yield Option("time", id, word="-1", label="Enter a turn sooner")
        if sheet.turn < position.scenario.turns:
            yield Option("time", id, word="1", label="Enter a turn later")
    if group is None and not sheet.dummy:
        card, size = position.card(flight), len(sheet.aircraft)
        extra = muster.price(card, 2) - muster.price(card, 1)
        if size < MOST_IN_A_FLIGHT and extra <= muster.purse(position, flight.side):
            yield Option("size", id, word="1", label=f"Add an aircraft ({extra})")
        yield Option("size", id, word="-1", label="One fewer" if size > 1 else "Give it back")
    elif sheet.dummy:
        yield Option("size", id, word="-1", label="Keep it in reserve")


def _wave_faults(position: Position, side: str, raid: int) -> Iterator[Refusal]:
    """Of the flights whose turn of entry is the player's to plot."""
    turns: dict[str, list[int]] = {wave: [] for wave in WAVES}
    for flight in counters.real(position, side):
        sheet, group = log_of(flight), position.group_of(flight)
        plotted = group and group.start == "enter" and flight.place in ("waiting", "ground")
        if sheet.raid == raid and plotted:
            turns[sheet.wave].append(sheet.turn)
    for early, late in combinations(WAVES, 2):
        if turns[early] and turns[late] and min(turns[late]) <= max(turns[early]):
            yield Refusal(f"The {early}-raid flights must all come before the {late}-raid", "28.32")


def faults(position: Position, side: str) -> Iterator[Refusal]:
    for number, raid in enumerate(position.state.commands[side].raids):
        yield from paths.faults(position, side, raid)
        yield from _wave_faults(position, side, number)
    alert = [flight for flight in position.flights(side) if muster.is_on_alert(position, flight)]
    most = muster.most_aloft(position, side, len(alert))
    if sum(flight.place == "air" for flight in alert) > most:
        yield Refusal(f"Only {most} may start in the air", "28.63")


def options(position: Position, side: str) -> list[Option]:
    found = [Option("done", label="Fly this plan")] * (not any(faults(position, side)))
    found.append(Option("propose", label="Propose another"))
    for type in muster.for_sale(position, side):
        card = position.cards.aircraft[type]
        found.append(Option("buy", word=type, label=f"{card.name} ({muster.price(card, 1)})"))
    for number, raid in enumerate(position.state.commands[side].raids):
        found += paths.offers(position, raid, number)
    return found + [option for f in position.flights(side) for option in _offers(position, f)]


def places(position: Position, side: str, id: str) -> list[Hex]:
    if id.startswith(paths.PREFIX):
        return paths.places(position, side, id)
    return muster.places(position, position.state.flights[id])


def _cycle(position: Position, flight: Flight, subject: str) -> None:
    sheet, card, group = log_of(flight), position.card(flight), position.group_of(flight)
    if subject == "start":
        start = _after(starts(position, flight), start_of(flight))
        flight.place = next((place for place in _PLACES if place == start), "ground")
        flight.readiness = (
            "revetted" if start == "revetted" else "unready" if start == "unready" else "ready"
        )
        sheet.turn = 1 if flight.place == "air" else sheet.turn
    elif subject == "band":
        flight.band = _after(muster.bands_for(position, flight), flight.band)
    elif subject == "cover":
        sheet.type = _after(counters.cover_types(position, flight.side), sheet.type)
        sheet.strength = 0
    elif subject == "task" and group:
        sheet.task = _after([task for task in group.tasks if may_fly(card, task)], sheet.task)
        loadout.equip(position, flight, group.ordnance)
    elif subject == "load":
        loadout.load(
            position, flight, _after(loadout.loadouts(position, flight), loadout.carried(sheet))
        )
    else:
        sheet.weapons = _after(loadout.weapon_sets(position, card), sheet.weapons)


async def _edit(play: Play, side: str, choice: Option) -> None:
    id, word, to = choice.piece or "", choice.word or "", ""
    flight, random = play.state.flights.get(id), Random(len(play.flights(side)))
    if choice.verb == "lift":
        spots = [Option("lay", id, hex, manner="pick") for hex in places(play, side, id)]
        laid = await choose(
            side, "placing", "Where does it go?", "28.32", spots, piece=id, secret=True
        )
        to = laid.hex or ""
    if choice.verb == "propose":
        muster.propose(play, side, await zones.chance())
    elif choice.verb == "buy":
        muster.start_as_usual(play, muster.buy(play, side, word, 2), random)
    elif flight is None:
        paths.edit(play, side, choice.verb, id, to)
    elif choice.verb == "cycle":
        _cycle(play, flight, word)
    elif choice.verb == "size":
        sheet = log_of(flight)
        sheet.aircraft = [SOUND] * max(len(sheet.aircraft) + int(word), 0)
        if not sheet.aircraft:
            del play.state.flights[id]
    else:
        flight.spot = to or flight.spot
        flight.heading = (flight.heading + int(word if choice.verb == "face" else 0)) % 360
        log_of(flight).turn += int(word if choice.verb == "time" else 0)
    for each in muster.escorts_last(play, side):
        muster.seat(play, each, random, keep=True)


def timing(position: Position, side: str) -> str:
    parts = []
    for number, raid in enumerate(position.state.commands[side].raids):
        flights = [f for f in counters.real(position, side) if log_of(f).raid == number]
        lead = next(
            (f for f in flights if log_of(f).wave == "main" and sheets.is_laden(log_of(f))), None
        )
        if lead := lead or next(iter(flights), None):
            speed, hexes = sheets.speeds(position, lead)[0][-1], paths.length(raid, to_target=True)
            arrival = log_of(lead).turn + hexes // speed
            parts.append(
                f"{hexes} hexes to the target, on turn {arrival}; {paths.length(raid)} in all"
            )
    return "  ·  ".join(parts)


def _funds(position: Position, side: str) -> str:
    if not position.force(side).purchase:
        return ""
    left = f"{count(muster.purse(position, side), 'MAP')} left"
    return left if muster.for_sale(position, side) else f"{left}: give aircraft back to buy others"


async def step(play: Play, side: str) -> bool:
    raids, fault = play.state.commands[side].raids, next(faults(play, side), None)
    what = "Drag a waypoint, or click a flight." if raids else "Click a flight to change it."
    parts = [f"Not yet: {fault}" if fault else what, timing(play, side), _funds(play, side)]
    focus = [h for raid in raids for h in course.target_hexes(play, raid)]
    choice = await choose(
        side, "air_plan", "Plan your raid" if raids else "Set up your flights",
        "28.32" if raids else "28.63", options(play, side), hint="  ·  ".join(filter(None, parts)),
        hexes=focus or [flight.spot for flight in play.flights(side)], secret=True,
    )  # fmt: skip
    if choice.verb != "done":
        await _edit(play, side, choice)
    return choice.verb == "done"
