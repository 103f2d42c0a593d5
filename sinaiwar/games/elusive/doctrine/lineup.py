"""The air plan: what to buy, what to carry, and where and how high to start."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.combat import dogfight
from sinaiwar.games.elusive.doctrine import routing, strikes
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.flights import airfields, counters, sheets
from sinaiwar.games.elusive.flights.tasks import FIGHTERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, LOW, distance
from sinaiwar.games.elusive.planning import air, loadout, muster
from sinaiwar.games.elusive.planning.loadout import Loadout
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight

SHRIKES = 0.25
"""What a suppression flight's Shrikes are worth, where there are SAMs to use them on."""
BIDE = 9
"""The turn by which an enemy raid has struck, and its escorts are on their way home."""


def advise(outlook: Outlook) -> Advice | None:
    """One change at a time, towards a plan that does not depend on the changes so far."""
    for change in (_plot, _buy, _base, _task, _arm, _bide, _start_low, _orbit):
        if advice := next(filter(None, change(outlook)), None):
            return advice
    done = outlook.advise("done", None, None, "The plan is ready.")
    return done or outlook.advise("propose", None, None, "This plan is not legal. Start again.")


def _plot(outlook: Outlook) -> Iterator[Advice | None]:
    for number, raid in enumerate(outlook.position.state.commands[outlook.side].raids):
        yield from routing.changes(outlook, number, raid)


def _shopping_list(outlook: Outlook) -> Counter[tuple[str, int]]:
    """Types and sizes. Any flight can make bombers jettison, but only a fast one catches them."""
    position, whim, cards = outlook.position, outlook.whim("buy"), outlook.position.cards.aircraft
    purchase, campaign = position.force(outlook.side).purchase, position.scenario.campaign
    wanted = Counter[tuple[str, int]]()
    if purchase is None or not airfields.open_fields(position, outlook.side):
        return wanted
    raids = len(campaign.days) * campaign.raids_a_day if campaign else 1
    raids -= position.state.raids_flown
    purse = min(position.state.commands[outlook.side].points // raids, purchase.most_a_raid)
    flown = Counter(
        log_of(f).type for f in counters.real(position, outlook.side) if log_of(f).group >= 0
    )
    types = [
        type
        for type in purchase.types
        if cards[type].serves(position.date)
        and (not position.night or "night" in cards[type].capabilities)
    ]

    def merit(choice: tuple[str, int]) -> float:
        card, size = cards[choice[0]], choice[1]
        dash = sum(card.clean.dash[:2]) / 2
        spirit = outlook.reckoner.aggression(muster.quality_of(position, outlook.side, card))
        aim = max(position.cards.weapons[name].value for name in card.weapons)
        drilled = position.date.year < dogfight.END_OF_SOVIET_DOCTRINE  # 11.32
        punch = (
            (2 + size / (4 if drilled else 2)) * (3 + spirit + aim + (len(card.weapons) > 1)) * dash
        )
        return punch / math.pow(muster.price(card, size), 0.8) * whim.uniform(0.75, 1.25)

    while choices := [
        (type, size)
        for type in types
        for size in (2, 4)
        if muster.price(cards[type], size) <= purse and flown[type] < cards[type].flights
    ]:
        type, size = max(choices, key=merit)
        wanted[type, size] += 1
        flown[type] += 1
        purse -= muster.price(cards[type], size)
    return wanted


def _buy(outlook: Outlook) -> Iterator[Advice | None]:
    position, lacking, spare = outlook.position, _shopping_list(outlook), []
    for flight in muster.bought(position, outlook.side):
        have = log_of(flight).type, len(log_of(flight).aircraft)
        if lacking[have]:
            lacking[have] -= 1
        else:
            spare.append((flight.id, *have))
    for id, type, size in spare:
        if len(spare) == 1 and lacking[type, 4] and size < 4:
            yield outlook.advise("size", id, "1", "Four aircraft get more shots than two.")
        yield outlook.advise("size", id, "-1", "These points buy more in another flight.", size)
    for type, _ in sorted(+lacking, key=lambda choice: -choice[1]):
        name = position.cards.aircraft[type].name
        yield outlook.advise("buy", None, type, f"The {name} gives good value as an interceptor.")
    alert = [f for f in position.flights(outlook.side) if muster.is_on_alert(position, f)]
    aloft = [flight for flight in alert if flight.place == "air"]
    if len(aloft) > muster.most_aloft(position, outlook.side, len(alert)):
        flight = max(aloft, key=lambda each: log_of(each).dummy)
        yield outlook.advise(
            "cycle",
            flight.id,
            "start",
            "Too many would start in the air.",
            gist="start on the ground",
        )
    for flight in alert:
        if flight.place == "ground" and flight.readiness != "ready":
            starts = air.starts(position, flight)
            times = -starts.index(flight.readiness) % len(starts)
            yield outlook.advise(
                "cycle", flight.id, "start", "Have it ready to scramble.", times, "start ready"
            )


def _base(outlook: Outlook) -> Iterator[Advice | None]:
    """Interceptors stand at the fields nearest the likely targets, two or so to a runway."""
    position, stakes, used = outlook.position, outlook.stakes, Counter[str]()
    alert = [f for f in position.flights(outlook.side) if muster.is_on_alert(position, f)]
    for flight in alert if stakes else ():
        fields = muster.fields_for(position, flight) if flight.place == "ground" else []
        known, most = position.sky.airfields, airfields.MOST_AT_A_MINOR_FIELD
        fields = [hex for hex in fields if known[hex].major or used[hex] < most]
        if not fields or position.force(outlook.side).most_at_a_field < len(alert):
            continue
        aim = outlook.whim(flight.id).choices(list(stakes), list(stakes.values()))[0]
        field = min(fields, key=lambda hex: distance(hex, aim) + 3 * used[hex])
        used[field] += 1
        if flight.spot != field:
            yield outlook.carry(flight.id, field, f"{known[field].name} is near a likely target.")


def _orbit(outlook: Outlook) -> Iterator[Advice | None]:
    """Those that start in the air, where they may choose, do so on the side of the danger."""
    position, stakes = outlook.position, outlook.stakes
    aloft = [f for f in position.aloft(outlook.side) if not position.raid_of(f)]
    for flight in aloft if stakes else ():
        aim = outlook.whim(flight.id).choices(list(stakes), list(stakes.values()))[0]
        best = min(muster.places(position, flight), key=partial(distance, aim))
        if distance(aim, best) + 1 < distance(aim, flight.spot):
            yield outlook.carry(flight.id, best, "Start as near as may be to a likely target.")


def _task(outlook: Outlook) -> Iterator[Advice | None]:
    for option in outlook.offered("cycle", None, "task"):
        flight = outlook.position.state.flights[option.piece or ""]
        group = outlook.position.group_of(flight)
        if group and "strike_cap" in group.tasks and log_of(flight).task == "bombing":
            why = "As Strike/CAP it bombs just as well, and can fight once its bombs are gone."
            yield outlook.advise("cycle", flight.id, "task", why, gist="task it Strike/CAP")


def _worth(outlook: Outlook, flight: Flight, load: Loadout) -> float:
    """By the forecast for its likeliest prey. Guns are the same whatever it carries."""
    position, trial = outlook.position, replace(flight, sheet=replace(log_of(flight)), band=LOW)
    loadout.load(position, trial, load)
    suppresses = log_of(flight).task in SUPPRESSORS
    prey = list(targets.of_flight(position, trial))
    prey = [each for each in prey if each.target] or prey[:3]
    worths = [
        max(
            (
                strikes.likely_gain(outlook, trial, each, kind, band, [0, 0.4, 0.8, 1])
                for kind, band in strikes.deliveries(position, trial, each)
                if kind != "strafe"
            ),
            default=0,
        )
        for each in prey[:4]
    ]
    radars = suppresses and "shrike" in load and position.force(outlook.enemy).sams
    return sum(worths) / max(len(worths), 1) + SHRIKES * bool(radars) + 0.01 * ("tanks" in load)


def _arm(outlook: Outlook) -> Iterator[Advice | None]:
    position = outlook.position
    for option in outlook.offered("cycle", None, "load"):
        flight = position.state.flights[option.piece or ""]
        loads, now = loadout.loadouts(position, flight), loadout.carried(log_of(flight))
        group = position.group_of(flight)
        # What the scenario has loaded for a purpose, such as dibbers or Shrikes, is kept.
        asked = group.ordnance if group and group.ordnance not in (None, "bombs") else ""
        allowed = [load for load in loads if not asked or asked in load] or loads
        best = max(allowed, key=lambda load: (_worth(outlook, flight, load), load == now))
        times = (loads.index(best) - (loads.index(now) if now in loads else -1)) % len(loads)
        what = " and ".join(sheets.ORDNANCE_NAMES.get(kind, kind) for kind in best)
        why = f"For this {position.card(flight).name}'s task, the best load is {what or 'none'}."
        yield outlook.advise(
            "cycle",
            flight.id,
            "load",
            why,
            times,
            f"give {position.name(flight)} {what or 'no load'}",
        )


def _bide(outlook: Outlook) -> Iterator[Advice | None]:
    """A raid with no escort would meet the enemy's head on, so it lets them come and go first."""
    position = outlook.position

    def is_escorted(side: str) -> bool:
        groups = (group for raid in position.force(side).raids for group in raid.flights)
        return any(group.tasks[0] in FIGHTERS for group in groups)

    if is_escorted(outlook.side) or not is_escorted(outlook.enemy):
        return
    for option in outlook.offered("time", None, "1") if position.scenario.turns > 3 * BIDE else ():
        flight = position.state.flights[option.piece or ""]
        sheet = log_of(flight)
        if position.raid_of(flight) and sheet.wave != "pre":
            turn = BIDE + (sheet.task not in SUPPRESSORS) + BIDE * (sheet.wave == "post")
            why = "The raid has no escort, so let the enemy's fighters come and go first."
            gist = f"have {position.name(flight)} enter on turn {turn}"
            yield outlook.advise("time", flight.id, "1", why, max(turn - sheet.turn, 0), gist)


def _start_low(outlook: Outlook) -> Iterator[Advice | None]:
    position = outlook.position
    for option in outlook.offered("cycle", None, "band"):
        flight = position.state.flights[option.piece or ""]
        bands = muster.bands_for(position, flight)
        lowest = min(bands, key=lambda band: abs(band - (LOW if position.night else DECK)))
        if log_of(flight).task != "jamming" and flight.band in bands:
            times = (bands.index(lowest) - bands.index(flight.band)) % len(bands)
            why = "Start low, where the enemy's radar is least likely to see it."
            yield outlook.advise(
                "cycle",
                flight.id,
                "band",
                why,
                times,
                f"start {position.name(flight)} at {BAND_NAMES[lowest]}",
            )
