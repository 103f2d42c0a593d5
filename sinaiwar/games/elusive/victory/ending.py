"""The end of a raid (3.3, 28.7)."""

from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive.attack import effects
from sinaiwar.games.elusive.flights import counters, crews, fuel, sheets
from sinaiwar.games.elusive.position import SIDE_NAMES, Play, Position, log_of
from sinaiwar.games.elusive.state import ARAB, NO_RAID, Flight, Raid
from sinaiwar.games.elusive.victory import special


def _is_in_play(flight: Flight) -> bool:
    sheet = log_of(flight)
    whole = sheets.sound(sheet) == len(sheet.aircraft) and flight.readiness == "ready"
    waiting = flight.place == "ground" and whole and "landed" not in sheet.deeds
    return waiting or flight.place in ("air", "entering", "waiting")


def is_over(position: Position) -> bool:
    state = position.state
    if state.turn >= position.scenario.turns or all(c.would_end for c in state.commands.values()):
        return True
    active = [flight for flight in counters.real(position) if _is_in_play(flight)]
    if any(command.raids for command in state.commands.values()):
        return all(log_of(flight).raid == NO_RAID for flight in active)
    return len({flight.side for flight in active}) < len(SIDES)


def _develop_the_film(play: Play, side: str, raid: Raid) -> None:
    """24.1: a later attack spoils a picture."""
    flights = [f for f in counters.real(play, side) if log_of(f).task == "recon"]
    targets = [play.state.targets[id] for id in raid.targets]
    for sheet in (log_of(flight) for flight in flights if "recovered" in log_of(flight).deeds):
        for target in targets:
            if sheet.photos.get(target.hex, -1) > target.attacked:
                target.photographed = raid.photographed = True
    if not flights and not play.scenario.campaign:
        return
    text = f"The {SIDE_NAMES[side]} has {'pictures' if raid.photographed else 'no pictures'} of its target"
    play.log(text, "24.1", side)
    if rule := play.special("recon_points", side):
        play.score(side, rule.value * raid.photographed, "A successful reconnaissance", "28.1")
    elif not (raid.photographed or play.scenario.campaign):
        play.score(other(side), play.worth("no_bda"), f"The {SIDE_NAMES[side]} has no BDA")


async def wind_up(play: Play) -> None:
    state = play.state
    play.log("The raid is over", "28.7", kind="heading")
    play.clerk.cite("3.3", "28.8")
    await crews.descend(play, all_the_way=True)
    for flight in counters.real(play):
        if flight.place == "air":
            await fuel.recover(play, flight)
    for side in SIDES:
        for raid in state.commands[side].raids:
            _develop_the_film(play, side, raid)
    special.score_shirkers(play)


async def assess_everything(play: Play) -> None:
    for target in play.state.targets.values():
        await effects.assess(play, target)
    if play.scenario.campaign:
        struck = {t.hex for t in play.state.targets.values() if t.struck}
        for hex in sorted(struck - {t.hex for t in play.state.targets.values() if t.photographed}):
            play.score(ARAB, play.worth("no_bda"), f"No BDA of {hex}")
