"""What follows from a flight's log sheet: its strength, load, speeds and ratings."""

from collections.abc import Iterator

from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive.data.cards import Performance
from sinaiwar.games.elusive.flights.tasks import FIGHTERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import LOW
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.state import CRIPPLED, LOST, SOUND, Flight, RunKind, Sheet

EOGBS: tuple[RunKind, ...] = ("walleye", "maverick")
LEAST_AGGRESSION = -3
ORDNANCE_NAMES = {
    "bombs": "bombs", "cbu": "CBU", "rockets": "rockets", "dibbers": "dibbers", "shrike": "Shrike",
    "walleye": "Walleye", "maverick": "Maverick",
}  # fmt: skip


def sound(sheet: Sheet) -> int:
    """12.21."""
    return sheet.aircraft.count(SOUND)


def flying(sheet: Sheet) -> int:
    return sum(state != LOST for state in sheet.aircraft)


def has_bombs(sheet: Sheet) -> bool:
    return sheet.strength > 0 or any(sheet.guided.get(kind) for kind in EOGBS)


def has_ordnance(sheet: Sheet) -> bool:
    return has_bombs(sheet) or bool(sheet.guided.get("shrike"))


def is_laden(sheet: Sheet) -> bool:
    """16.21: Shrikes do not count."""
    return has_bombs(sheet) or sheet.tanks is not None


def performance(position: Position, flight: Flight) -> Performance:
    card = position.card(flight)
    return card.laden if card.laden and is_laden(log_of(flight)) else card.clean


def column(band: int) -> int:
    """2.81: the Deck uses the figures for Low."""
    return max(band - LOW, 0)


def ceiling(position: Position, flight: Flight) -> int:
    """6.2."""
    return LOW + max(i for i, speed in enumerate(performance(position, flight).combat) if speed)


def speeds(position: Position, flight: Flight) -> tuple[range, range]:
    """At combat throttle and at dash (6.21, 6.22, 12.22)."""
    band = flight.band if flight.first_band is None else flight.first_band
    figures, band = performance(position, flight), min(band, ceiling(position, flight))
    combat, dash = figures.combat[column(band)], figures.dash[column(band)]
    dash *= CRIPPLED not in log_of(flight).aircraft
    return range(max(combat - 1, 1), combat + 1), range(combat, dash + 1)


def rating(position: Position, flight: Flight) -> int:
    """11.42, 9.15."""
    if flight.stage and position.uses(Variant.SLOW_ON_THE_RUNWAY):
        return 1
    printed = performance(position, flight).maneuver[column(flight.band)]
    return max(printed - min(flight.climbs, 2), 0)


def rwr(position: Position, flight: Flight) -> str:
    card = position.card(flight)
    return card.rwr if card.rwr_since <= position.date else ""


def gun(position: Position, sheet: Sheet) -> str:
    return next((name for name in sheet.weapons if position.cards.weapons[name].kind == "gun"), "")


async def aggression(play: Play, flight: Flight) -> int:
    """28.4: rolled when it is first needed, if it was not at the start."""
    sheet = log_of(flight)
    if sheet.aggression is None:
        dice = await d10(2, secret=True)
        sheet.aggression = int(play.look_up("quality", sum(dice), sheet.quality))
        text = f"{play.name(flight)} has Aggression {sheet.aggression:+d}"
        detail, cells = sheet.quality.title(), play.rolled("quality", sum(dice), sheet.quality)
        play.log(text, "28.4", flight.side, dice=dice, detail=detail, secret=True, cells=cells)
    return sheet.aggression


def abort(play: Play, flight: Flight, why: str, rule: str = "8.4") -> None:
    sheet = log_of(flight)
    if not sheet.aborted:
        sheet.aborted = sheet.any_height = True
        flight.run = None
        play.note(flight, f"aborts: {why}", rule)
        play.clerk.cite("8.4")


def become_cap(play: Play, flight: Flight, rule: str) -> None:
    log_of(flight).task = "cap"
    play.note(flight, "is now tasked CAP", rule)


def jettison(play: Play, flight: Flight, *, forced: bool, shrikes: bool = False) -> None:
    """16.23."""
    sheet = log_of(flight)
    ordnance = has_ordnance(sheet) if shrikes else has_bombs(sheet)
    if not (ordnance or is_laden(sheet)):
        return
    sheet.strength, sheet.tanks, sheet.ruined = 0, None, False
    sheet.guided = {k: n for k, n in sheet.guided.items() if k == "shrike" and not shrikes}
    play.note(flight, "jettisons its load", "16.23")
    if flight.run and flight.run.kind not in ("strafe", "recon"):
        flight.run = None
    if ordnance and sheet.task == "bombing" and (forced or not sheet.has_attacked):
        abort(play, flight, "its ordnance is gone", "8.2")
    review_task(play, flight)


def jettison_offers(flight: Flight) -> Iterator[Option]:
    """16.23: what makes it laden goes first, and Shrikes only when they are named."""
    sheet = log_of(flight)
    if is_laden(sheet):
        yield Option("jettison", flight.id, label="Jettison")
    if sheet.tanks is not None and has_bombs(sheet):
        yield Option("jettison", flight.id, word="tanks", label="Drop only the tanks")
    if sheet.guided.get("shrike"):
        label = "Jettison, Shrikes too" if is_laden(sheet) else "Jettison the Shrikes"
        yield Option("jettison", flight.id, word="shrikes", label=label)


def jettison_by_choice(play: Play, flight: Flight, word: str | None) -> None:
    if word == "tanks":
        log_of(flight).tanks = None
        play.note(flight, "drops its tanks", "16.23")
    else:
        jettison(play, flight, forced=False, shrikes=word == "shrikes")


def review_task(play: Play, flight: Flight) -> None:
    """8.2: what becomes of a flight that has nothing left to do its job with."""
    sheet = log_of(flight)
    if sheet.dummy or sheet.aborted:
        return
    if sheet.task in ("strike_cap", *SUPPRESSORS) and not has_ordnance(sheet):
        if sheet.task == "sead":
            abort(play, flight, "it has no ordnance left", "8.2")
        else:
            become_cap(play, flight, "8.2")
    if sheet.task in FIGHTERS and not sheet.weapons:
        abort(play, flight, "its weapons are depleted", "8.2")
    if sheet.task == "jamming" and sound(sheet) < len(sheet.aircraft):
        abort(play, flight, "it is damaged", "8.2")


def describe_load(sheet: Sheet) -> str:
    parts = [f"{ORDNANCE_NAMES[sheet.load]} {sheet.strength:g}"] if sheet.strength else []
    parts += [f"{shots} {ORDNANCE_NAMES[kind]}" for kind, shots in sheet.guided.items() if shots]
    parts += ["tanks"] * (sheet.tanks is not None)
    return (", ".join(parts) or "clean") + " (ruined)" * sheet.ruined
