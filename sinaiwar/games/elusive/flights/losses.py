"""Damage to aircraft, and the morale check that follows (12, 13.1)."""

from collections.abc import Sequence

from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.asking import is_steered, react
from sinaiwar.games.elusive.flights import counters, crews, sheets
from sinaiwar.games.elusive.geometry import hexes_of
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.state import ARAB, CRIPPLED, DAMAGED, LOST, SOUND, Flight, Site
from sinaiwar.hexes import Hex

LEVELS = {"D": DAMAGED, "C": CRIPPLED, "K": LOST}
RESULT_NAMES = {"D": "damaged", "C": "crippled", "K": "shot down"}


def hurt(hits: str) -> str:
    """For the map. An aircraft that is shot down has a line of its own."""
    return "Crippled" if "C" in hits else "Damaged" * ("D" in hits)


def describe(hits: str) -> str:
    return ", ".join(RESULT_NAMES[hit] for hit in hits if hit in LEVELS) or "no effect"


async def inflict(
    play: Play, flight: Flight, hits: str, *, at: Hex = "", by: Flight | Site | None = None
) -> None:
    """`hits` are letters of `LEVELS`. The attacker orders them, by default the worst first."""
    owed = sorted((hit for hit in hits if hit in LEVELS), key=LEVELS.__getitem__, reverse=True)
    sheet = log_of(flight)
    while owed and sheets.flying(sheet):
        hit = owed[0]
        if by and len(set(owed)) > 1:
            answers = {each: RESULT_NAMES[each].capitalize() for each in owed}
            prompt = f"Which result falls on {play.name(flight)} next?"
            hit = await react(play, by, "allocation", prompt, "12.1", answers, hit)
        owed.remove(hit)
        victim = await _victim(play, flight)
        before = sheet.aircraft[victim]
        sheet.aircraft[victim] = LEVELS[hit] if hit == "K" or before == SOUND else before + 1
        play.clerk.cite("12.1", ("12.21", "12.22", "12.23")[sheet.aircraft[victim] - 1])
        if sheet.aircraft[victim] == LOST:
            await shoot_down(play, flight, at or hexes_of(flight.spot)[0])
    settle(play, flight)


async def _victim(play: Play, flight: Flight) -> int:
    aircraft = log_of(flight).aircraft
    alive = [index for index, state in enumerate(aircraft) if state != LOST]
    if len(alive) == 1:
        return alive[0]
    (die,) = await d10(secret=True)
    result = play.look_up("allocation", die, str(len(alive)))
    text = f"Damage allocation for {play.name(flight)}: {result}"
    cells = play.rolled("allocation", die, str(len(alive)))
    play.log(text, "12.1", flight.side, dice=[die], cells=cells, secret=True)
    if result[0] == "C" and CRIPPLED in aircraft:
        return aircraft.index(CRIPPLED)
    return alive[min(int(result[-1]), len(alive)) - 1]


def count_loss(play: Play, flight: Flight, how: str, *, secret: bool = False) -> None:
    command = play.state.commands[flight.side]
    command.aircraft_lost += not secret
    command.aircraft_lost_unseen += secret
    reason = f"{play.name(flight)}: an aircraft {how}"
    play.score(other(flight.side), play.worth(f"{flight.side}_aircraft"), reason, secret=secret)


async def shoot_down(play: Play, flight: Flight, hex: Hex) -> None:
    text = f"{play.name(flight)} loses an aircraft"
    play.log(text, "12.23", flight.side, spots=[hex], loss="Shot down")
    count_loss(play, flight, "shot down")
    if flight.side == ARAB and play.sky.is_open_sea(hex):
        play.score(other(ARAB), play.worth("at_sea"), "It fell over the open sea")
    await crews.bail_out(play, flight, hex)


def settle(play: Play, flight: Flight) -> None:
    """After any of its aircraft have been hurt."""
    sheet, card = log_of(flight), play.card(flight)
    if not sheets.flying(sheet):
        play.log(f"{play.name(flight)} is wiped out", "12.23", flight.side, spots=[flight.spot])
        _leave_wheel(play, flight)
        counters.take_off_map(play, flight)
        flight.place = "gone"
        return
    for kind, each in card.guided.items():
        if sheet.guided.get(kind, 0) > each * sheets.sound(sheet):
            sheet.guided[kind] = each * sheets.sound(sheet)
            play.clerk.cite("16.14")
    if sheets.sound(sheet) < len(sheet.aircraft):
        flight.jamming = None
    _review_wheel(wheel_of(play, flight))
    sheets.review_task(play, flight)


def _review_wheel(wheel: Sequence[Flight]) -> None:
    """7.11: one aircraft cannot keep up a wheel."""
    if len(wheel) == 1 and sheets.flying(log_of(wheel[0])) == 1:
        wheel[0].wheel = False


def _leave_wheel(position: Position, flight: Flight) -> None:
    rest = [each for each in wheel_of(position, flight) if each is not flight]
    flight.wheel = False
    _review_wheel(rest)


def wheel_of(position: Position, flight: Flight) -> list[Flight]:
    """All that circle with it, or else itself alone."""
    place = flight.spot, flight.band
    mates = [f for f in position.aloft(flight.side) if f.wheel and (f.spot, f.band) == place]
    return mates if flight.wheel else [flight]


async def check_morale(
    play: Play, flight: Flight, before: Sequence[int], column: str, extra: Sequence[Modifier] = ()
) -> None:
    """`before` is the state of its aircraft as the combat began."""
    sheet = log_of(flight)
    if flight.place != "air" or play.can(flight, "helicopter"):
        return
    changed = [now for was, now in zip(before, sheet.aircraft, strict=True) if now != was]
    spirit = await sheets.aggression(play, flight)
    modifiers = [
        Modifier(spirit, "Aggression", "13.1"),
        play.modifier("morale_lost", changed.count(LOST)),
        play.modifier("morale_hurt", len(changed) - changed.count(LOST)),
        *extra,
    ]
    dice = await d10(2, secret=True)
    roll = sum(dice) + total(modifiers)
    result = play.look_up("morale", roll, column)
    words = {"J": "jettison", "D": "disordered", "A": "abort"}
    outcome = ", ".join(words[letter] for letter in result if letter in words) or "holds"
    text = f"Morale of {play.name(flight)}: {outcome}"
    cells = play.rolled("morale", roll, column) + play.rolled("morale", roll, "aggression")
    play.log(text, "13.1", flight.side, dice=dice, modifiers=modifiers, secret=True, cells=cells)
    shaken = spirit + int(play.look_up("morale", roll, "aggression"))
    sheet.aggression = max(shaken, sheets.LEAST_AGGRESSION)
    if "J" in result:
        sheets.jettison(play, flight, forced=True)
    if "D" in result:
        disorder(play, flight)
    if "A" in result:
        sheets.abort(play, flight, "its morale has broken", "13.1")


def disorder(play: Play, flight: Flight) -> None:
    """13.11. A recon run goes on."""
    log_of(flight).disordered = True
    _leave_wheel(play, flight)
    if flight.run and flight.run.kind != "recon":
        flight.run = None
    play.clerk.cite("13.11")


async def hit_from_the_ground(
    play: Play, flight: Flight, hits: str, at: Hex = "", *, by: Site | None = None
) -> None:
    sheet = log_of(flight)
    if not any(hit in LEVELS for hit in hits):
        return
    if sheet.dummy:
        counters.remove_dummy(play, flight, "hit")
        return
    before = list(sheet.aircraft)
    await inflict(play, flight, hits, at=at, by=by)
    await check_morale(play, flight, before, "ground")


def under_attack(play: Play, flight: Flight) -> None:
    """9.14: any attack breaks off a landing."""
    flight.fired_on = True
    if flight.stage in ("approach", "final"):
        flight.stage = ""
        play.log(f"{play.name(flight)} breaks off its landing", "9.14", flight.side)


async def ask_to_jettison(play: Play, flight: Flight, ordered: bool) -> None:
    """11.25."""
    laden = sheets.is_laden(log_of(flight))
    answers = {"keep": "Keep the load", "drop": "Jettison"} if laden else {"keep": "Fight"}
    answer = await react(
        play, flight, "jettison", f"Does {play.name(flight)} jettison before the combat?", "11.25",
        answers, "drop" if laden and ordered else "keep", spots=[flight.spot],
        moving=is_steered(play, flight),
    )  # fmt: skip
    if answer == "drop":
        sheets.jettison(play, flight, forced=True)
