"""The air plan: what to buy, what to carry, and where and how high to start."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.combat import dogfight
from sinaiwar.games.elusive.doctrine import ambush, duels, routing, strikes
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.flights import airfields, counters, sheets
from sinaiwar.games.elusive.flights.tasks import FIGHTERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, LOW, distance
from sinaiwar.games.elusive.planning import air, loadout, muster
from sinaiwar.games.elusive.planning.loadout import Loadout
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import SOUND, Flight, Sheet

SHRIKES = 0.25
"""What a suppression flight's Shrikes are worth, where there are SAMs to use them on."""
EXPOSURE = 0.05
"""What each aircraft is likely to give away, by being there to be shot at."""
BELT = 3
"""So many mobile SAMs are more to be feared than the MiGs."""
BIDE = 9
"""The turn by which an enemy raid has struck, and its escorts are on their way home."""


def advise(outlook: Outlook) -> Advice | None:
    """One change at a time, towards a plan that does not depend on the changes so far."""
    for change in (_plot, _buy, _hold_back, _base, _task, _arm, _bide, _mass, _start_low, _orbit):
        if advice := next(filter(None, change(outlook)), None):
            return advice
    done = outlook.advise("done", None, None, "The plan is ready.")
    return done or outlook.advise("propose", None, None, "This plan is not legal. Start again.")


def _plot(outlook: Outlook) -> Iterator[Advice | None]:
    for number, raid in enumerate(outlook.position.state.commands[outlook.side].raids):
        yield from routing.changes(outlook, number, raid)


def _interception(outlook: Outlook, type: str, size: int) -> float:
    """What a flight should gain by trying to surprise a laden bomber, less what it may lose."""
    position, reckoner, prey = outlook.position, outlook.reckoner, duels.usual_bomber(outlook)
    card, theirs = position.cards.aircraft[type], position.cards.aircraft[prey]
    weapons = loadout.weapon_sets(position, card)[0]
    flight = Flight("", outlook.side, "air", Sheet(type, "cap", [SOUND] * size))
    spirit = reckoner.aggression(muster.quality_of(position, outlook.side, card))
    edge = card.clean.maneuver[0] - (theirs.laden or theirs.clean).maneuver[0]
    column = dogfight.column_for(position, flight, attacking=True)
    shots = reckoner.shots(column, spirit + edge + position.modifier("surprise").value)
    aim = max(position.cards.weapons[name].value for name in weapons) + (len(weapons) > 1)
    engages = reckoner.at_least(position.charts["engagement"].number("day", "detected") - spirit)
    gain = engages * (shots * reckoner.shot(aim, prey) + duels.mission_kill(outlook))
    return gain * sum(card.clean.dash[:2]) / 8 - EXPOSURE * size


def _shopping_list(outlook: Outlook) -> Counter[tuple[str, int]]:
    """Types and sizes: a flight more than the controllers handle, each the best for its share."""
    position, whim, cards = outlook.position, outlook.whim("buy"), outlook.position.cards.aircraft
    force, campaign = position.force(outlook.side), position.scenario.campaign
    wanted, purchase = Counter[tuple[str, int]](), force.purchase
    if purchase is None or not airfields.open_fields(position, outlook.side):
        return wanted
    raids = len(campaign.days) * campaign.raids_a_day if campaign else 1
    raids -= position.state.raids_flown
    purse = min(position.state.commands[outlook.side].points // raids, purchase.most_a_raid)
    given = [log_of(f) for f in counters.real(position, outlook.side) if log_of(f).group >= 0]
    flown = Counter(sheet.type for sheet in given)
    fancies = {
        type: whim.uniform(0.85, 1.15)
        for type in purchase.types
        if cards[type].serves(position.date)
        and (not position.night or "night" in cards[type].capabilities)
    }
    merits = {
        (type, size): fancy * _interception(outlook, type, size)
        for type, fancy in fancies.items()
        for size in range(2, air.MOST_IN_A_FLIGHT + 1)
    }
    room = max(force.gci + 1 - sum(sheet.task == "cap" for sheet in given), 2)
    while prices := {
        (type, size): price
        for type, size in merits
        if (price := muster.price(cards[type], size)) <= purse and flown[type] < cards[type].flights
    }:
        share = max(purse / max(room - wanted.total(), 1), min(prices.values()))
        choice = max((each for each in prices if prices[each] <= share), key=merits.__getitem__)
        wanted[choice] += 1
        flown[choice[0]] += 1
        purse -= prices[choice]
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
        sizes = [wanted for each, wanted in +lacking if each == type and len(spare) == 1]
        if sizes and sizes[0] > size:
            yield outlook.advise("size", id, "1", "A larger flight gets more shots.")
        fewer = size - min(sizes[0] if sizes else 0, size)
        yield outlook.advise("size", id, "-1", "These points buy more in another flight.", fewer)
    for type, _ in +lacking:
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


def _hold_back(outlook: Outlook) -> Iterator[Advice | None]:
    """Outclassed escorts are of more use against the enemy's bombers than with their own."""
    position = outlook.position
    for flight in position.aloft(outlook.side) if ambush.lies_in_wait(outlook) else ():
        sheet, starts = log_of(flight), air.starts(position, flight)
        escorts = position.raid_of(flight) and sheet.task in FIGHTERS and not sheet.dummy
        if escorts and "ready" in starts:
            times, why = -starts.index("air") % len(starts), "Keep it back for the enemy's raid."
            yield outlook.advise("cycle", flight.id, "start", why, times, "start on the ground")


def _base(outlook: Outlook) -> Iterator[Advice | None]:
    """Interceptors stand at the fields nearest the likely targets, two or so to a runway."""
    position, stakes, used = outlook.position, outlook.stakes, Counter[str]()
    alert = [f for f in position.flights(outlook.side) if muster.is_on_alert(position, f)]
    if ambush.lies_in_wait(outlook):
        fighters = (f for f in counters.real(position, outlook.side) if log_of(f).task in FIGHTERS)
        alert += [flight for flight in fighters if position.raid_of(flight)]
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
    """Where both sides raid, the stronger deals with the enemy's fighters before it sets out."""
    position = outlook.position
    raids = position.force(outlook.enemy).raids
    escorted = any(group.tasks[0] in FIGHTERS for raid in raids for group in raid.flights)
    # 15.31: under a belt of mobile SAMs it is better off while the MiGs are up to mask them.
    lines = position.force(outlook.enemy).sams
    belt = sum(line.count for line in lines if position.cards.sams[line.type].mobile) >= BELT
    waits = escorted and not (belt or ambush.is_outclassed(outlook))
    for option in outlook.offered("time", None, "1") if position.scenario.turns > 3 * BIDE else ():
        flight = position.state.flights[option.piece or ""]
        sheet, turn, why = log_of(flight), 0, ""
        if not position.raid_of(flight) or sheet.wave == "pre":
            continue
        if sheet.task in FIGHTERS and ambush.lies_in_wait(outlook):
            turn = 1 + BIDE * outlook.once(ambush.has_an_umbrella)
            why = "Keep it on the ground until it is needed against the enemy's bombers."
        elif waits and sheet.task not in FIGHTERS:
            turn = BIDE + (sheet.task not in SUPPRESSORS) + BIDE * (sheet.wave == "post")
            why = "Let the enemy's fighters come and go first."
        gist = f"have {position.name(flight)} enter on turn {turn}"
        yield outlook.advise("time", flight.id, "1", why, max(turn - sheet.turn, 0), gist)


def _mass(outlook: Outlook) -> Iterator[Advice | None]:
    """A SAM fires once in a turn and a MiG fights once, so a raid that trickles in suffers more."""
    position = outlook.position
    waiting = [f for f in position.flights(outlook.side) if f.place == "waiting"]
    main = [f for f in waiting if position.raid_of(f) and log_of(f).wave == "main"]
    for flight in main:
        sheet = log_of(flight)
        mates = (each for f in main if (each := log_of(f)).raid == sheet.raid and not each.dummy)
        first = min((mate.turn for mate in mates if mate.task not in FIGHTERS), default=None)
        if first is not None and sheet.turn > first + 1:
            why = "Keep the raid together, so that the defence has little time to fire."
            gist = f"have {position.name(flight)} enter on turn {first + 1}"
            yield outlook.advise("time", flight.id, "-1", why, 1, gist)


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
