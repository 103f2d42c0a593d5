"""SAM acquisition (15.21-15.27), and Safe Passage Corridors (15.43)."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Modifier, Refusal, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.asking import order
from sinaiwar.games.elusive.defences import flak, radars
from sinaiwar.games.elusive.flights import counters
from sinaiwar.games.elusive.geometry import DECK, LOW, distance, hexes_of
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.sensing import jamming
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Corridor, Flight, Site
from sinaiwar.hexes import Hex

DECONFLICTION = 4
CORRIDOR_LENGTH, CORRIDOR_SPEEDS = 10, (3, 4)
HOLD = "-"
"""The aim of a site that is not to roll."""


def corridor_hexes(corridor: Corridor) -> list[Hex]:
    hexes, beside = [], geometry.ahead(corridor.hex, (corridor.heading + 60) % 360)
    for hex in (corridor.hex, beside):
        for _ in range(CORRIDOR_LENGTH):
            hexes.append(hex)
            hex = geometry.ahead(hex, corridor.heading) if hex.isdecimal() else hex
    return hexes


def corridor_of(position: Position, flight: Flight) -> Corridor | None:
    for corridor in position.state.commands[ARAB].corridors:
        flies_so = flight.band == corridor.band and flight.speed in CORRIDOR_SPEEDS
        if flies_so and set(hexes_of(flight.spot)) <= set(corridor_hexes(corridor)):
            return corridor
    return None


def friends_near(position: Position, site: Site, target: Flight) -> list[Flight]:
    friends = position.aloft(site.side)
    return [friend for friend in friends if distance(friend.spot, target.spot) <= DECONFLICTION]


def passes_for_a_friend(position: Position, site: Site, target: Flight) -> bool:
    """15.43."""
    inside = target.side == ISRAELI and corridor_of(position, target) is not None
    return inside and bool(friends_near(position, site, target))


def refuse_holding(position: Position, site: Site, flight: Flight) -> Refusal | None:
    """15.22, 15.24, 15.25."""
    if distance(site.hex, flight.spot) > position.system(site).acquisition_range:
        return Refusal("It is out of acquisition range", "15.24")
    sky = position.sky
    if flight.band == DECK and (
        sky.is_rough(flight.spot) or sky.cuts_a_ridge(site.hex, flight.spot)
    ):
        return Refusal("The terrain masks it", "15.25")
    return None


def refuse(position: Position, site: Site, flight: Flight) -> Refusal | None:
    if not radars.may_radiate(position, site):
        return Refusal("Its radar cannot be used", "15.2")
    if site.fired and site.lock != flight.id:
        return Refusal("Having launched, it can only keep its target", "15.21")
    if not (site.on or flight.detected):
        return Refusal("A quick acquisition needs a detected target", "15.22")
    if passes_for_a_friend(position, site, flight):
        return Refusal("It cannot be told from a friend in the corridor", "15.43")
    return refuse_holding(position, site, flight)


def _let_go(play: Play, site: Site, why: Refusal) -> None:
    flight = play.state.flights[site.lock]
    site.lock, site.full = "", False
    text = f"{play.name(site)} loses {play.name(flight)}"
    play.log(text, why.rule, site.side, spots=[site.hex, flight.spot], detail=why.reason)


def drop_masked(play: Play, flight: Flight) -> None:
    for site in play.acquirers(flight):
        if why := refuse_holding(play, site, flight):
            _let_go(play, site, why)


def open_modifiers(position: Position, site: Site, flight: Flight) -> list[Modifier]:
    """All but the target's own jamming."""
    system = position.system(site)
    height = {DECK: system.deck, LOW: system.low}.get(flight.band, 0)
    return [
        Modifier(system.acquire, system.short, "15.23"),
        Modifier(height, "Target is low", "15.23"),
        jamming.standoff(position, site, flight.spot),
        *position.modifiers(anti_radar=flight.anti_radar),
    ]


def quick_modifiers(position: Position, site: Site) -> list[Modifier]:
    return position.modifiers(quick=not site.on and not radars.is_stealthy(position, site))


def column_for(site: Site, flight: Flight) -> str:
    return "acquired" if site.lock == flight.id else "detected" if flight.detected else "undetected"


async def attempt(
    play: Play, site: Site, flight: Flight, extra: Sequence[Modifier] = (), *, improve: bool = True
) -> None:
    """15.23."""
    column = column_for(site, flight)
    if not site.on:
        radars.switch(play, site, on=True)
    radars.give_away(play, site)
    jammed = await jamming.facing_sam(play, site, flight, flight.spot)
    modifiers = [*open_modifiers(play, site, flight), *extra, jamming.defensive(jammed)]
    dice = await d10(2, secret=True)
    result = play.look_up("acquisition", sum(dice) + total(modifiers), column)
    site.lock = "" if result == "-" else flight.id
    site.full = result == "Full" and (improve or site.full)
    words = "Full Acquisition" if site.full else "Partial Acquisition" if site.lock else "nothing"
    text = f"{play.name(site)} on {play.name(flight)}: {words}"
    rule, spots = "15.24" if column == "acquired" else "15.23", [site.hex, flight.spot]
    cover = jamming.cover_for(text, modifiers)
    play.log(
        text, rule, flight.side, spots=spots, dice=dice, modifiers=modifiers, cover=cover,
        cells=play.rolled("acquisition", sum(dice) + total(modifiers), column),
    )  # fmt: skip
    if site.full and log_of(flight).dummy:
        counters.remove_dummy(play, flight, "fully acquired", "15.27")


async def shake_off(play: Play, flight: Flight) -> None:
    """15.26."""
    for site in play.sites("", "sam"):
        if site.lock == flight.id and not site.rolled and flight.place == "air":
            site.rolled = True
            await attempt(play, site, flight, improve=False)


def candidates(position: Position, site: Site) -> list[Flight]:
    return [flight for flight in position.enemies(site) if not refuse(position, site, flight)]


def suggestion(position: Position, site: Site) -> str:
    """Keep what it has; else the nearest likely flight. A silent radar waits for a near one."""
    found, reach = candidates(position, site), position.system(site).attack_range
    if site.lock in (flight.id for flight in found):
        return site.lock
    if not site.on and order(position, site, "loal") != "never":
        return HOLD  # it needs its radar off (15.41)
    heard = site.on and site.shown != "hidden"
    watched = [each.lock or each.aim for each in position.sites(site.side, "sam")]
    found = [f for f in found if heard or distance(site.hex, f.spot) <= reach + 1]
    found = [flight for flight in found if not flak.is_exposed(flight)]

    def cost(flight: Flight) -> int:
        return distance(site.hex, flight.spot) + 2 * watched.count(flight.id) - 3 * flight.detected

    return min(found, key=cost).id if found and (site.shots or site.dummy) else HOLD


def open_phase(play: Play, side: str) -> None:
    for site in play.sites(side, "sam"):
        site.rolled, site.aim = False, ""
    for site in play.sites(side, "sam"):
        site.aim = suggestion(play, site)


def _offers(position: Position, site: Site) -> Iterator[Option]:
    verb = "designate" if position.uses(Variant.DESIGNATE_FIRST) else "acquire"
    for flight in () if site.rolled else candidates(position, site):
        label = f"{'Keep' if site.lock == flight.id else 'Acquire'} {position.name(flight)}"
        yield Option(verb, site.id, hexes_of(flight.spot)[0], flight.id, label, "strike")
    if site.aim != HOLD and not site.rolled:
        yield Option("hold", site.id, label="Drop its target" if site.lock else "Do not roll")


async def _roll(play: Play, site: Site) -> None:
    flight, site.rolled = play.state.flights.get(site.aim), True
    if flight and flight.place == "air" and not refuse(play, site, flight):
        play.clerk.cite("15.21", "15.22")
        await attempt(play, site, flight, quick_modifiers(play, site))
    elif site.lock:
        # The same words whatever the cause, which may be a secret corridor.
        _let_go(play, site, Refusal("It does not roll to keep it", "15.24"))
    site.aim = ""


def _might_try(position: Position, site: Site) -> bool:
    """As the enemy would judge it, who knows of no dummy and no corridor."""
    if site.damage or site.shut_down:
        return False
    prey = (flight for flight in position.enemies(site) if site.on or flight.detected)
    within_reach = (flight for flight in prey if not refuse_holding(position, site, flight))
    return bool(site.lock) or (not site.fired and any(within_reach))


def could_matter(position: Position, side: str) -> bool:
    """Judged on what both know: a SAM in view might try, or one may be lying hidden."""
    if radars.sams_keep_silent(position, side) or not position.aloft(other(side)):
        return False
    shown = [
        site
        for site in position.state.sites.values()
        if (site.side, site.kind) == (side, "sam") and site.shown != "hidden"
    ]
    unaccounted = len(shown) < sum(line.count for line in position.force(side).sams)
    return unaccounted or any(_might_try(position, site) for site in shown)


async def step(play: Play, side: str) -> bool:
    sites = play.sites(side, "sam")
    aimed = sum(site.aim not in ("", HOLD) for site in sites)
    done = Option("done", label=f"Roll for {aimed} as marked" if aimed else "No more acquisitions")
    options = [done, *(option for site in sites for option in _offers(play, site))]
    hint = f"To {'change' if aimed else 'give'} a target, click the SAM and then a flight."
    if len(options) == 1:
        hint = "No SAM can try for a target. You are asked so that the enemy cannot tell."
    choice = await choose(
        side, "acquisition", "Acquire targets for your SAMs", "15.21", options, hint=hint,
        routine="SAM acquisition", secret=True,
    )  # fmt: skip
    if choice.verb == "done":
        for site in (site for site in sites if not site.rolled):
            await _roll(play, site)
        return True
    site = play.state.sites[choice.piece or ""]
    site.aim = choice.word or HOLD
    if choice.verb == "acquire":
        await _roll(play, site)
    return False
