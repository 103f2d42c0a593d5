"""All that an action brings down on a flight, in order."""

from collections.abc import Sequence

from sinaiwar.engine.reasons import total
from sinaiwar.games.elusive.defences import acquisition, flak, missiles
from sinaiwar.games.elusive.flights import crews, losses
from sinaiwar.games.elusive.geometry import DECK
from sinaiwar.games.elusive.position import Play, log_of
from sinaiwar.games.elusive.sensing import jamming
from sinaiwar.games.elusive.state import LOST, Flight


async def draw_fire(
    play: Play,
    flight: Flight,
    bands: Sequence[int] = (),
    *,
    entered: bool = False,
    scattered: bool = False,
) -> None:
    """`bands` are those in which a barrage may catch it; with none, only aimed fire can."""
    # Even silence tells the mover something, so it is final whether or not anything lies hidden.
    play.clerk.binding = "the defences have had their chance to fire"
    while flight.place == "air":
        if entered:
            await _risk_collision(play, flight)
        if flight.place != "air":
            return
        await jamming.tend_marker(play, flight)
        acquisition.drop_masked(play, flight)
        if flight.anti_radar:
            await acquisition.shake_off(play, flight)
        if flight.place != "air":
            return
        await flak.wake(play, flight, bands or [flight.band])
        if bands:
            await flak.barrage(play, flight, flight.spot, bands, scattered=scattered)
        if flight.run:
            for band in bands:
                found = flak.bombing_modifier(play, flight.side, flight.spot, band)
                flight.run.flak = min(flight.run.flak, found)
        await flak.aimed_fire(play, flight)
        before = flight.band
        if not await missiles.opportunity(play, flight):
            return
        bands, entered, scattered = (before, flight.band), True, False


async def _risk_collision(play: Play, flight: Flight) -> None:
    """23.22."""
    sheet = log_of(flight)
    if not play.night or flight.band != DECK or flight.stage or flight.dared_the_deck:
        return
    move = play.state.move
    if move and move.flight == flight.id and move.must_land:
        return
    flight.dared_the_deck = True
    modifiers = play.modifiers(
        no_moon=play.scenario.night == "no_moon", rough_ground=play.sky.is_rough(flight.spot)
    )
    for index in [index for index, state in enumerate(sheet.aircraft) if state != LOST]:
        crashes, dice = await play.test("crash", total(modifiers), secret=True)
        if crashes:
            sheet.aircraft[index] = LOST
            text = f"An aircraft of {play.name(flight)} flies into the ground"
            spots = [flight.spot]
            play.log(
                text, "23.22", flight.side, spots=spots, dice=dice, modifiers=modifiers,
                cells=play.tested("crash"), loss="Crashed",
            )  # fmt: skip
            losses.count_loss(play, flight, "crashed")
            for _ in range(play.card(flight).crew):
                crews.lose(play, flight.side, "killed", "killed")
    play.clerk.cite("23.22", "23.11")
    if not sheet.dummy:
        losses.settle(play, flight)
