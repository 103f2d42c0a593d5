"""Changes what a player may not know, so that tests can hold `fog` to account."""

from random import Random

from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Site


def vary(position: Position, viewer: str, random: Random) -> bool:
    state, side = position.state, other(viewer)
    if state.outcome:
        return False
    for flight in position.flights(side):
        sheet = log_of(flight)
        if not sheet.dummy:
            sheet.fuel += 1
            sheet.aggression = random.choice([n for n in range(-3, 4) if n != sheet.aggression])
            sheet.orders["disengage"] = (
                "always" if sheet.orders.get("disengage") != "always" else "never"
            )
    for site in position.sites(side, "sam"):
        site.shots += bool(site.shots)
    for raid in state.commands[side].raids:
        raid.rally = random.choice(sorted(position.sky.landmarks - {raid.rally}))
    state.commands[side].points += 1
    # A site that never stirs may stand anywhere, even under the viewer's flights.
    spots = [flight.spot[:4] for flight in position.aloft(viewer)] or ["3010"]
    silent = Site(f"{side}-0-99", side, "aaa", random.choice(spots), orders={"aaa": "silent"})
    if "ground" in state.commands[side].unveiled and "react-by-hand" not in state.options:
        state.sites[silent.id] = silent
    return True
