"""Between the moves: radars, standing orders and dummies."""

from collections.abc import Iterator

from msgspec.structs import replace

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.elusive import asking
from sinaiwar.games.elusive.doctrine import batteries, duels
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.peril import Peril
from sinaiwar.games.elusive.doctrine.purposes import purpose_of
from sinaiwar.games.elusive.flights import counters, sheets
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight
from sinaiwar.games.elusive.turn import admin, sealing

SHELL_GAME = 12
"""An enemy within so many hexes is worth showing a new dummy to."""


def _presses(subject: str, now: str, wanted: str) -> int:
    presets = list(asking.ORDERS[subject].presets)
    return (presets.index(wanted) - presets.index(now)) % len(presets)


def _orders(outlook: Outlook) -> Iterator[Advice | None]:
    position, side = outlook.position, outlook.side
    times = _presses("aaa", asking.side_order(position, side, "aaa"), "eager")
    why = "Have the flak fire at anything, since raiders on the Deck are seldom detected."
    yield outlook.advise("side_order", None, "aaa", why, times, "have AAA fire on anything")
    times = _presses("shrike", asking.side_order(position, side, "shrike"), "stay")
    why = (
        "Have the radars stay on: a Shrike seldom does harm, and its target's crew may yet see it."
    )
    yield outlook.advise("side_order", None, "shrike", why, times, "have radars stay on")
    for site in position.sites(side, "sam"):
        name = position.name(site)
        if position.system(site).mobile:
            times = _presses("loal", asking.order(position, site, "loal"), "close")
            why = f"{name} is hard to spot, so let it launch at whatever strays close."
            yield outlook.advise("order", site.id, "loal", why, times, "allow LOAL at half range")
        if prey := position.state.flights.get(site.lock):
            wanted, when = batteries.fire_order(outlook, site, prey)
            times = _presses("sam", asking.order(position, site, "sam"), wanted)
            why = f"Have {name} fire at {position.name(prey)} {when}."
            yield outlook.advise(
                "order", site.id, "sam", why, times, f"change the orders of {name}"
            )


def _decoys(outlook: Outlook) -> Iterator[Advice | None]:
    position = outlook.position
    for option in outlook.offered("swap"):
        flight = position.state.flights[option.piece or ""]
        hunted = any(distance(enemy.spot, flight.spot) <= SHELL_GAME for enemy in outlook.bogeys)
        held = outlook.is_acquired(flight)
        going = log_of(flight).aborted or log_of(flight).has_attacked or flight.stage
        if (hunted or held) and not (going or sealing.verbs_for(position, flight)):
            verb = outlook.whim(flight.id).choice(("spawn", "swap"))
            why = f"A dummy beside {position.name(flight)} leaves the enemy guessing which is real."
            yield outlook.advise(verb, flight.id, None, why)


def _would_end(outlook: Outlook) -> bool:
    """28.7: it can attack nothing more, and its raid is homeward bound or the enemy has offered."""
    position, commands = outlook.position, outlook.position.state.commands
    raids = any(command.raids for command in commands.values()) or bool(outlook.stakes)
    flights = counters.real(position, outlook.side)
    if not (commands[outlook.enemy].would_end or commands[outlook.side].raids or not raids):
        return False
    for flight in flights:
        raider = position.raid_of(flight) is not None
        unflown = flight.place == "ground" and "landed" not in log_of(flight).deeds
        if flight.place in ("waiting", "entering") or (unflown and (raider or not raids)):
            return False
    for flight in (each for each in flights if each.place == "air"):
        purpose = purpose_of(outlook, flight, Peril(outlook, flight))
        on_guard = raids and position.raid_of(flight) is None and not purpose.quarry
        if not (purpose.errand.home or on_guard):
            return False
    return not any(
        distance(site.hex, enemy.spot) <= position.system(site).attack_range + 2
        for site in position.sites(outlook.side, "sam")
        for enemy in (outlook.bogeys if site.shots and not site.damage else ())
    )


def _if_attacked(outlook: Outlook, flight: Flight) -> str:
    """11.25, 11.41: a flight that is still laden when it must choose has been surprised."""
    enemy = min(outlook.bogeys, key=lambda each: distance(each.spot, flight.spot))
    duel = duels.Duel(outlook, flight, replace(enemy, seen=None, maneuver=False, fought=False))
    even, surprised = duel.standing(surprised=False), duel.standing(surprised=True)
    if sheets.is_laden(log_of(flight)):
        return "laden" if even > 0 else "always"
    return "helpless" if even + surprised > 0 else "always"


def _escapes(outlook: Outlook) -> Advice | None:
    """11.41: a flight should run if it has more to lose than to win."""
    position, presses = outlook.position, []
    for option in outlook.offered("order", None, "disengage"):
        flight = position.state.flights[option.piece or ""]
        near = any(distance(each.spot, flight.spot) <= SHELL_GAME for each in outlook.bogeys)
        if near and flight.place == "air" and not log_of(flight).dummy:
            now = asking.order(position, flight, "disengage")
            presses += [option] * _presses("disengage", now, _if_attacked(outlook, flight))
    why = "Flights that would have the better of a fight are to stay in it. The rest disengage."
    return Advice(tuple(presses), why, gist="order them to fight or disengage") if presses else None


def administer(outlook: Outlook) -> Advice | None:
    position, commands = outlook.position, outlook.position.state.commands
    agrees = bool(position.state.turn) and _would_end(outlook)
    if agrees != commands[outlook.side].would_end:
        why = "Nothing more can be gained: end the raid." if agrees else "There is more to be done."
        if offer := outlook.advise("offer", None, None, why):
            return offer
    if advice := next(filter(None, _orders(outlook)), None):
        return advice
    if advice := _escapes(outlook) or next(filter(None, _decoys(outlook)), None):
        return advice
    why = "Nothing else needs doing."
    if admin.suggested(position, outlook.side):
        why = "Switch on the radars that are known already, or that have the enemy near."
    return outlook.advise("done", None, None, why)
