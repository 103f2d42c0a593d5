"""The Detection and Track Phases (10.1-10.3, 28.51)."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.airspace import CAIRO
from sinaiwar.games.elusive.asking import react
from sinaiwar.games.elusive.data.scenario import Level
from sinaiwar.games.elusive.flights import counters, sheets
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, distance
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import SIDE_NAMES, Play, Position, d10, log_of
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import ISRAELI, Flight

LEVELS: tuple[str, ...] = get_args(Level)
SIGHTING_RANGE, FAR_SEARCH, NEAR_CAIRO = 4, 10, 10
EWR_RANGE, EWR_RANGE_ON_DECK, EWR_COLUMN = 20, 10, "b"


class Attempt(NamedTuple):
    means: str
    rule: str
    column: str
    modifiers: list[Modifier]
    by: Flight | None = None


def level(position: Position, side: str) -> str:
    """10.11, 10.12."""
    state, force = position.state, position.force(side)
    command, base = state.commands[side], LEVELS.index(force.detection)
    if (rule := position.special("deafened", side)) and state.turn >= rule.turn:
        base += rule.value
    logs = [log_of(flight) for flight in position.aloft(side)]
    fighters = sum(s.task == "cap" and not (s.dummy or s.aborted) for s in logs)
    confused = command.confused >= max(state.turn, 1)
    shifts = max(fighters - force.gci, 0) + command.jammed + confused
    return LEVELS[min(base + shifts, len(LEVELS) - 1)]


def network_modifiers(position: Position, target: Flight) -> list[Modifier]:
    return position.modifiers(
        detect_high=target.band == HIGH,
        detect_low=target.band == LOW,
        detect_deck=target.band == DECK,
        detect_rough=target.band == DECK and position.sky.is_rough(target.spot),
        detect_home=position.territory(target.spot) == target.side,
        detect_cairo=target.side == ISRAELI and distance(target.spot, CAIRO) <= NEAR_CAIRO,
    )


def _sightings(position: Position, watchers: list[Flight], target: Flight) -> Iterator[Attempt]:
    """10.21, 23.12."""
    for flight in () if position.night else watchers:
        gap = distance(flight.spot, target.spot)
        looking = gap <= SIGHTING_RANGE and not log_of(flight).aborted
        if not (looking and sight.sees(position, flight, target)):
            continue
        behind = not flight.wheel and geometry.is_behind(flight.spot, flight.heading, target.spot)
        modifiers = position.modifiers(
            sight_close=gap <= 1,
            sight_3=gap == 3,
            sight_4=gap == 4,
            sight_behind=behind,
            sight_bands=abs(flight.band - target.band) > 1,
            sight_deck=target.band == DECK,
            sight_haze=sight.in_haze(position, min(flight.band, target.band)),
        )
        yield Attempt("Visual sighting", "10.21", "visual", modifiers, flight)


def _searches(position: Position, watchers: list[Flight], target: Flight) -> Iterator[Attempt]:
    """10.22."""
    for flight in watchers:
        reach, gap = position.card(flight).search, distance(flight.spot, target.spot)
        ahead = geometry.in_forward_arc(flight.spot, flight.heading, target.spot)
        if reach and gap <= reach and ahead and not sight.looks_down(position, flight, target):
            modifiers = position.modifiers(
                search_weak=reach < FAR_SEARCH, search_far=gap >= FAR_SEARCH
            )
            yield Attempt("Radar search", "10.22", "radar", modifiers, flight)


def attempts(position: Position, target: Flight, column: str) -> Iterator[list[Attempt]]:
    """Each roll that may be made for it, with the ways of making it: the best is first."""
    side, usual = other(target.side), network_modifiers(position, target)
    yield [Attempt("Detection", "10.2", column.lower(), usual)]
    reach = EWR_RANGE_ON_DECK if target.band == DECK else EWR_RANGE
    for radar in position.sites(side, "ewr"):
        if radar.on and distance(radar.hex, target.spot) <= reach:
            yield [Attempt("Early Warning Radar", "28.51", EWR_COLUMN, usual)]
    watchers = [f for f in position.aloft(side) if not (log_of(f).dummy or log_of(f).disordered)]
    for kind in (_sightings, _searches):
        if ways := sorted(kind(position, watchers, target), key=lambda a: -total(a.modifiers)):
            yield ways


async def _choose_watcher(play: Play, target: Flight, ways: list[Attempt]) -> Attempt:
    """10.21, 10.22. Which flights are fit to look is a secret."""
    best, watchers = ways[0], {way.by.id: way for way in ways if way.by}
    if best.by is None or len(ways) == 1:
        return best
    answers = {id: play.name(play.state.flights[id]) for id in watchers}
    answer = await react(
        play, best.by, "watcher", f"{best.means}: which flight looks for {play.name(target)}?",
        best.rule, answers, best.by.id, spots=[target.spot], public=False,
    )  # fmt: skip
    return watchers[answer]


def _is_blind(position: Position, side: str) -> bool:
    asleep = position.special("asleep", side) and not position.state.first_blood
    return bool(asleep) or "detection" in position.scenario.without


def _is_hidden(position: Position, attempt: Attempt) -> bool:
    """A roll for a flight's own eyes or radar would show that it is no dummy."""
    return attempt.by is not None or position.uses(Variant.SECRET_DETECTION)


async def _look_for(play: Play, target: Flight, column: str) -> Attempt | None:
    """The attempt that finds it, if any does."""
    for ways in attempts(play, target, column):
        attempt = await _choose_watcher(play, target, ways)
        hidden, needs = _is_hidden(play, attempt), play.charts["detection"].number(attempt.column)
        play.clerk.cite(*["10.23"] * (attempt.column == "radar"))
        dice = await d10(2, secret=hidden)
        found = sum(dice) + total(attempt.modifiers) >= needs
        play.log(
            f"{attempt.means}: {play.name(target)} {'is detected' if found else 'is not found'}",
            attempt.rule, other(target.side), spots=[target.spot], dice=dice,
            detail=f"needs {needs}", modifiers=attempt.modifiers, secret=hidden,
            cells=[play.charts["detection"].at(attempt.column)],
        )  # fmt: skip
        if found:
            return attempt
    return None


async def phase(play: Play) -> None:
    """Both sides roll against the position as the phase began."""
    found = []
    play.clerk.cite(*["23", "23.12"] * play.night)
    for side in (side for side in SIDES if not _is_blind(play, side)):
        column = level(play, side)
        play.clerk.cite("10.11", *["10.12"] * (column != play.force(side).detection))
        for target in (flight for flight in play.aloft(other(side)) if not flight.detected):
            if attempt := await _look_for(play, target, column):
                found.append((target, attempt))
    for target, attempt in sorted(found, key=lambda each: each[0].id):
        if _is_hidden(play, attempt) and not log_of(target).dummy:
            news = f"{play.name(target)} is detected"  # whoever rolled has read it already
            play.log("", "10.2", other(target.side), spots=[target.spot], cover=news)
        counters.detect(play, target)
        if attempt.by and log_of(attempt.by).task == "close_escort":
            sheets.become_cap(play, attempt.by, "8.34")


def _lose(play: Play, flight: Flight, why: str) -> None:
    flight.detected = False
    text = f"Track of {play.name(flight)} is lost"
    play.log(text, "10.3", other(flight.side), spots=[flight.spot], detail=why)


async def track(play: Play) -> None:
    for flight in play.aloft():
        if flight.detected and flight.band == DECK and play.sky.is_rough(flight.spot):
            _lose(play, flight, "on the Deck in Rough")
    secret = play.uses(Variant.SECRET_DETECTION)
    for side in (side for side in SIDES if not _is_blind(play, side)):
        tracked = [flight for flight in play.aloft(other(side)) if flight.detected]
        if not tracked:
            continue
        dice, column = await d10(2, secret=secret), level(play, side)
        result = play.look_up("track", sum(dice), column.lower())
        text = f"{SIDE_NAMES[side]} Track roll: {'no effect' if result == '-' else result}"
        detail, cells = f"column {column}", play.rolled("track", sum(dice), column.lower())
        play.log(text, "10.3", side, dice=dice, detail=detail, secret=secret, cells=cells)
        for flight in tracked:
            home = flight.band == LOW and play.territory(flight.spot) == flight.side
            liable = "(" not in result or flight.band == DECK or home
            if liable and flight.suit[0].upper() in result:
                _lose(play, flight, flight.suit)
