"""Switching radars on and off, and locating SAMs (14.42, 14.44, 15.11-15.13, 15.2, 28.51)."""

from collections.abc import Iterator

from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import SUPPRESSORS
from sinaiwar.games.elusive.geometry import DECK, distance
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Site

RADARS = ("sam", "fire_can", "ewr")
RULES = {"sam": "15.2", "fire_can": "14.44", "ewr": "28.51"}
LOCATING_RANGE, LAUNCH_PLUME = 3, 8


def sams_keep_silent(position: Position, side: str) -> bool:
    """By a scenario's rule."""
    state, rule = position.state, position.special("radars_off", side)
    early = rule is not None and state.turn < rule.turn + (state.phase == "Movement")
    return early or flak.is_asleep(position, side)


def may_radiate(position: Position, site: Site) -> bool:
    if site.kind not in RADARS or site.dummy == "site" or site.damage or site.shut_down:
        return False
    silent = sams_keep_silent if site.kind == "sam" else flak.is_asleep
    return not silent(position, site.side)


def is_stealthy(position: Position, site: Site) -> bool:
    """15.12, 15.22."""
    return site.kind == "sam" and position.system(site).mobile and site.shown != "located"


def give_away(play: Play, site: Site) -> None:
    if site.shown == "hidden":
        site.shown = "warning" if site.kind == "sam" else "located"
        rule = {"sam": "15.12", "fire_can": "14.42", "ewr": "28.51"}[site.kind]
        play.log(f"{play.name(site)} is heard in {site.hex}", rule, site.side, spots=[site.hex])
        play.clerk.reveal()


def switch(play: Play, site: Site, *, on: bool) -> None:
    if on and not is_stealthy(play, site):
        give_away(play, site)
    site.on, site.came_on = on, site.came_on or on
    if not on:
        site.lock, site.full = "", False
    text, hidden = f"{play.name(site)} switches {'on' if on else 'off'}", site.shown == "hidden"
    play.log(text, RULES[site.kind], site.side, spots=[site.hex], secret=hidden)


def shut_down(play: Play, site: Site, rule: str) -> None:
    site.on, site.shut_down, site.lock, site.full = False, True, "", False
    hidden = site.shown == "hidden"
    play.log(f"{play.name(site)} shuts down", rule, site.side, spots=[site.hex], secret=hidden)


async def restart(play: Play) -> None:
    """17.53."""
    for site in play.sites():
        if site.shut_down and not site.damage:
            hidden = site.shown == "hidden"
            back, dice = await play.test("restart", secret=hidden)
            site.on, site.shut_down = back, not back
            text = f"{play.name(site)} {'comes back on' if back else 'stays off'}"
            spots, cells = [site.hex], play.tested("restart")
            play.log(text, "17.53", site.side, spots=spots, dice=dice, secret=hidden, cells=cells)


def locate(play: Play, site: Site) -> None:
    site.shown = "located"
    play.clerk.cite("15.11")


def _searches(position: Position, site: Site) -> Iterator[list[Modifier]]:
    for flight in position.aloft(ISRAELI):
        gap, sheet = distance(flight.spot, site.hex), log_of(flight)
        near = gap <= (LAUNCH_PLUME if site.fired else LOCATING_RANGE)
        hunting = sheet.task in SUPPRESSORS and not sheet.dummy
        if hunting and near and sight.in_sight(position, flight.spot, flight.band, site.hex):
            receiver = sheets.rwr(position, flight) * site.on
            yield position.modifiers(
                locate_launch=site.fired,
                locate_rwr_a=receiver == "A",
                locate_rwr_b=receiver == "B",
                locate_close=gap <= 1,
                locate_deck=flight.band == DECK,
                locate_murk=sight.in_haze(position, DECK) or (position.night and not site.fired),
            )


async def location_phase(play: Play) -> None:
    """15.13. The roll is secret, since it would show where the SEAD flights are."""
    for site in play.sites(ARAB, "sam"):
        searches = list(_searches(play, site)) if site.shown == "warning" else []
        if searches:
            modifiers = max(searches, key=total)
            found, dice = await play.test("location", total(modifiers), secret=True)
            text = f"{play.name(site)} is {'located' if found else 'not located'}"
            play.log(
                text, "15.13", ISRAELI, spots=[site.hex], dice=dice, modifiers=modifiers,
                secret=True, cover=text * found, cells=play.tested("location"),
            )  # fmt: skip
            if found:
                locate(play, site)
