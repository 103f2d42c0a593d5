"""The end of a raid (3.3, 28.7)."""

from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive.attack import effects
from sinaiwar.games.elusive.flights import counters, crews, fuel, sheets
from sinaiwar.games.elusive.position import SIDE_NAMES, Play, Position, log_of
from sinaiwar.games.elusive.state import NO_RAID, Flight, Raid
from sinaiwar.games.elusive.victory import campaign, special


def _is_in_play(position: Position, flight: Flight) -> bool:
    """One on the ground is, while it has yet to fly and still could."""
    if flight.place != "ground":
        return flight.place in ("air", "entering", "waiting")
    sheet, readied = log_of(flight), "ready" in (flight.readiness, flight.bound_for)
    whole = sheets.sound(sheet) == len(sheet.aircraft)
    unflown = "landed" not in sheet.deeds
    return whole and readied and unflown and flight.spot not in position.state.closed


def is_over(position: Position) -> bool:
    state = position.state
    if state.turn >= position.scenario.turns or all(c.would_end for c in state.commands.values()):
        return True
    active = [flight for flight in counters.real(position) if _is_in_play(position, flight)]
    if any(command.raids for command in state.commands.values()):
        return all(log_of(flight).raid == NO_RAID for flight in active)
    return len({flight.side for flight in active}) < len(SIDES)


def _develop_the_film(play: Play, side: str, raid: Raid) -> None:
    """24.1: a later attack spoils a picture, even one of an earlier raid."""
    logs = [log_of(f) for f in counters.real(play, side) if log_of(f).task == "recon"]
    films = [sheet.photos for sheet in logs if "recovered" in sheet.deeds]
    for target in (play.state.targets[id] for id in raid.targets):
        pictured = any(film.get(target.hex, -1) > target.attacked for film in films)
        target.photographed = pictured or (target.photographed and not target.attacked)
        raid.photographed |= pictured


def _score_the_film(play: Play, side: str, raid: Raid) -> None:
    groups, goes_on = play.force(side).raids[raid.order].flights, bool(play.scenario.campaign)
    if not (goes_on or any("recon" in group.tasks for group in groups)):
        return
    name, pictures = SIDE_NAMES[side], "pictures" if raid.photographed else "no pictures"
    play.log(f"The {name} has {pictures} of its target", "24.1", side, secret=goes_on)
    if rule := play.special("recon_points", side):
        play.score(side, rule.value * raid.photographed, "A successful reconnaissance", "28.1")
    elif not (raid.photographed or goes_on):
        play.score(other(side), play.worth("no_bda"), f"The {name} has no BDA")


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
            _score_the_film(play, side, raid)
    special.score_deeds(play)


async def assess_everything(play: Play) -> None:
    for target in play.state.targets.values():
        await effects.assess(play, target)
    if play.scenario.campaign:
        campaign.score_no_bda(play, list(play.state.targets.values()))
