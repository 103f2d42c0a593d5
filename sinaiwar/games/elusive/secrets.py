"""Changes what a player may not know, so that tests can hold `fog` to account."""

from random import Random

from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import ARAB, Flight, Site


def _vary_flight(flight: Flight, random: Random, *, on_autopilot: bool) -> None:
    """The autopilot stands for the owner, who may rightly choose another speed on other fuel."""
    sheet = log_of(flight)
    flight.spawned ^= flight.place == "air"
    if not sheet.dummy:
        sheet.fuel += not on_autopilot
        sheet.aggression = random.choice([n for n in range(-3, 4) if n != sheet.aggression])
        eager = sheet.orders.get("disengage") == "always"
        sheet.orders["disengage"] = "never" if eager else "always"


def _lay_traps(position: Position, side: str, random: Random) -> None:
    """A site that never stirs may stand anywhere, even under the viewer's flights."""
    hexes = [flight.spot[:4] for flight in position.aloft(other(side))] or ["3010"]
    traps = [Site(f"{side}-0-99", side, "aaa", random.choice(hexes), orders={"aaa": "silent"})]
    if side == ARAB and position.state.turn:
        traps += [
            Site(f"{side}-0-98", side, "fire_can", traps[0].hex),
            Site(f"{side}-0-Z9", side, "sam", random.choice(hexes), type="sa2", dummy="radar"),
        ]
    position.state.sites.update({trap.id: trap for trap in traps})


def vary(position: Position, viewer: str, random: Random) -> bool:
    state, side = position.state, other(viewer)
    if state.outcome:
        return False
    command = state.commands[side]
    for flight in position.flights(side):
        _vary_flight(flight, random, on_autopilot=state.on_autopilot and state.mover == side)
    for site in position.sites(side, "sam"):
        site.shots += bool(site.shots)
    for raid in command.raids:
        raid.rally = random.choice(sorted(position.sky.landmarks - {raid.rally}))
    command.points += 1
    command.orders["commence"] = "never" if command.orders.get("commence") != "never" else "always"
    if "ground" in command.unveiled and not position.uses(Variant.BY_HAND):
        _lay_traps(position, side, random)
    return True
