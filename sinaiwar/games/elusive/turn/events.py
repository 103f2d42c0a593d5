"""The Random Events Phase (21)."""

from collections.abc import Sequence
from typing import TypeVar

from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.asking import react
from sinaiwar.games.elusive.defences import acquisition, flak, missiles, radars, reaction
from sinaiwar.games.elusive.flights import counters, losses, sheets
from sinaiwar.games.elusive.geometry import LOW, MEDIUM, distance, hexes_of
from sinaiwar.games.elusive.position import Play, d10, log_of, pick
from sinaiwar.games.elusive.state import ARAB, DAMAGED, ISRAELI, SOUND

T = TypeVar("T")


async def _any(things: Sequence[T]) -> T | None:
    return things[await pick(len(things))] if things else None


async def _fault(play: Play, side: str) -> None:
    flights = [flight for flight in play.aloft(side) if sheets.sound(log_of(flight))]
    if flight := await _any(flights):
        aircraft = log_of(flight).aircraft
        if (await play.test("fault", secret=True))[0]:
            aircraft[aircraft.index(SOUND)] = DAMAGED
            play.note(flight, "has an aircraft damaged by a fault", "21")
            losses.settle(play, flight)
        else:
            sheets.abort(play, flight, "a mechanical fault", "21")


async def _fratricide(play: Play) -> None:
    pairs = [
        (site, min(near, key=lambda flight: distance(site.hex, flight.spot)))
        for site in play.sites(ARAB, "sam")
        if site.on and site.shots
        if (near := [f for f in play.aloft(ARAB) if missiles.aim_point(play, site, f)])
    ]
    if (pair := await _any(pairs)) is None:
        return
    site, flight = pair
    if corridor := acquisition.corridor_of(play, flight):
        answers = {"yes": "Reveal the corridor", "no": "Let it fire"}
        prompt = f"{play.name(site)} is about to fire at {play.name(flight)}"
        if corridor.revealed:
            return
        answer = await react(play, site, "corridor", prompt, "15.43", answers, "yes", public=False)
        if answer == "yes":
            corridor.revealed = True
            play.log("A Safe Passage Corridor is revealed", "15.43", ARAB, spots=[corridor.hex])
            return
    radars.give_away(play, site)
    band = flight.band
    if await missiles.fire_one(play, site, flight):
        await reaction.draw_fire(play, flight, (band, flight.band), entered=True)


async def _ambush(play: Play) -> None:
    low = [f for f in play.aloft() if f.band <= LOW and not flak.is_asleep(play, other(f.side))]
    exposed = [f for f in low if not play.held_by(other(f.side)).isdisjoint(hexes_of(f.spot))]
    if flight := await _any(exposed):
        modifiers = flak.target_modifiers(play, flight, aimed=False)
        modifiers += play.modifiers(flak_blind=play.night)
        await flak.fire(play, flight, flak.Shot(None, "medium", flight.band, modifiers), "21")


async def _observer(play: Play) -> None:
    abroad = [f for f in play.aloft() if play.territory(f.spot) == other(f.side) and not f.detected]
    if flight := await _any([f for f in abroad if not flak.is_asleep(play, other(f.side))]):
        play.log(f"{play.name(flight)} is reported", "21", flight.side, spots=[flight.spot])
        counters.detect(play, flight)


async def _radar_fault(play: Play) -> None:
    live = [s for s in play.sites("", "sam", "fire_can") if s.on and s.shown != "hidden"]
    if site := await _any(live):
        radars.shut_down(play, site, "21")


async def _cloud(play: Play) -> None:
    dice, chart, state = await d10(), play.charts["rolls"], play.state
    if dice[0] in chart.rolls("clear_sky"):
        state.clouds, text = [], "The sky clears"
    else:
        layer = LOW if dice[0] in chart.rolls("low_cloud") else MEDIUM
        state.clouds = sorted({*state.clouds, layer})
        text = f"Cloud forms above {'Low' if layer == LOW else 'Medium'}"
    play.log(
        text, "22.31", dice=dice, cells=play.tested("low_cloud" if state.clouds else "clear_sky")
    )


async def phase(play: Play) -> None:
    state = play.state
    if state.turn == 1 or "events" in play.scenario.without:
        return
    dice = await d10(2)
    event, effect = (play.look_up("events", sum(dice), column) for column in ("event", "effect"))
    detail, cells = effect * (event != "None"), play.rolled("events", sum(dice))
    play.log(f"Random event: {event}", "21", dice=dice, detail=detail, cells=cells)
    side = ISRAELI if event.startswith("IAF") else ARAB
    if event in ("IAF fault", "EAF fault"):
        await _fault(play, side)
    elif event.endswith("confusion"):
        state.commands[side].confused = state.turn + 1
    elif event == "Dust":
        state.haze = LOW if state.haze < 0 else -1
        play.log("Haze rises to Low" if state.haze >= 0 else "The haze clears", "22.2")
    elif event != "None":
        happenings = {
            "Fratricide": _fratricide, "Ambush": _ambush, "Observer": _observer,
            "Radar fault": _radar_fault, "Cloud": _cloud,
        }  # fmt: skip
        await happenings[event](play)
