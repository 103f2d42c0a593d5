"""Fuel, and the roll to get home (20)."""

from math import ceil

from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.elusive.flights import counters, losses, sheets
from sinaiwar.games.elusive.geometry import Spot, distance
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, ISRAELI, LOST, SOUND, Flight

TANK_TURNS = 5
NEAR_EGRESS = 5
WRONG_EDGE = 3


def burn(play: Play) -> None:
    for flight in play.flights():
        sheet = log_of(flight)
        if sheet.dash and sheet.tanks and not flight.fought:
            sheet.tanks -= 1
            play.clerk.cite("20.1")
        elif (sheet.dash or flight.fought) and not play.can(flight, "helicopter"):
            sheet.fuel += not sheet.dummy
            play.clerk.cite("20")
        sheet.dashed, sheet.dash = sheet.dash, False


def over(position: Position, flight: Flight) -> int:
    return max(log_of(flight).fuel - position.card(flight).fuel, 0)


def egress_of(position: Position, flight: Flight) -> Spot:
    raid = position.raid_of(flight)
    return raid.path[-1].hex if raid and raid.path else log_of(flight).base


def _detour(position: Position, flight: Flight) -> int | None:
    """8.11: None unless it left by the wrong place; then the fuel that the house rule charges."""
    if flight.place != "home" or "landed" in log_of(flight).deeds:
        return None
    edges = position.sky.on_edges(position.force(ISRAELI).edges)
    strict, egress = position.uses(Variant.LONG_WAY_HOME), egress_of(position, flight)
    if strict and all(distance(flight.spot, hex) for hex in edges):
        return WRONG_EDGE
    astray = distance(flight.spot, egress) - NEAR_EGRESS if egress else 0
    if flight.side != ISRAELI or astray <= 0:
        return None
    return ceil(astray / NEAR_EGRESS) if strict and not log_of(flight).aborted else 0


def recovery_modifiers(position: Position, flight: Flight, state: int) -> list[Modifier]:
    points = over(position, flight) + (_detour(position, flight) or 0)
    hurt = position.modifiers(recover_damaged=state == DAMAGED, recover_crippled=state == CRIPPLED)
    return [position.modifier("fuel_over", points), *hurt]


async def recover(play: Play, flight: Flight) -> None:
    """20.2: once for each time that it leaves the map, lands, or is aloft at the end."""
    sheet = log_of(flight)
    everyone = over(play, flight) > 0 or _detour(play, flight) is not None
    play.clerk.cite(*["8.11"] * (_detour(play, flight) is not None))
    for index, state in enumerate(sheet.aircraft):
        if state == LOST or (state == SOUND and not everyone):
            continue
        modifiers = recovery_modifiers(play, flight, state)
        safe, dice = await play.test("recovery", total(modifiers), secret=True)
        text = f"An aircraft of {play.name(flight)} {'gets home' if safe else 'is lost going home'}"
        play.log(
            text, "20.2", flight.side, dice=dice, modifiers=modifiers, secret=True,
            cells=play.tested("recovery"),
        )  # fmt: skip
        if not safe:
            sheet.aircraft[index] = LOST
            losses.count_loss(play, flight, "lost on the way home", secret=True)
    if sheets.flying(sheet):
        sheet.deeds.append("recovered")


async def phase(play: Play) -> None:
    burn(play)
    for flight in counters.real(play):
        if "arriving" in log_of(flight).deeds:
            log_of(flight).deeds.remove("arriving")
            await recover(play, flight)
