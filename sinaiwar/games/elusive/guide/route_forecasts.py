"""What a path would bring on: the attack that it leads to, or else the flak on the way."""

from collections.abc import Iterator
from math import prod

from msgspec.structs import replace

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Forecast
from sinaiwar.engine.ruleset import Route, other
from sinaiwar.engine.scene import Tone
from sinaiwar.games.elusive.defences import flak, missiles
from sinaiwar.games.elusive.guide import ground_forecasts, odds
from sinaiwar.games.elusive.movement import launch, move
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import Flight

_FATES: dict[bool, tuple[str, Tone]] = {
    False: ("Unharmed", "good"),
    True: ("An aircraft damaged, or worse", "bad"),
}


def _stages(
    position: Position, flight: Flight, route: Route
) -> Iterator[tuple[Option, Flight, bool]]:
    """Each option, the flight as it then stands, and whether an MP has been spent on it."""
    options = list(route.options)
    if under_way := position.state.move:
        stepper, pose = move.stepper_for(position, under_way), under_way.pose
    else:
        stepper, pose = launch.prepare(position, flight, options.pop(0).word or "")
    for option in options:
        before, wanted = pose, (option.verb, option.word or "")
        strides = stepper.all_strides(pose)
        pose = next((each.pose for each in strides if (each.verb, each.word) == wanted), pose)
        if pose.spot:
            there = replace(
                flight, spot=pose.spot, heading=pose.heading, band=pose.band, speed=stepper.speed
            )
            yield option, there, pose.left < before.left


def _worst_barrage(position: Position, flight: Flight, bands: set[int]) -> float:
    shots = (
        flak.barrage_shot(position, flight, site, column, flight.spot, band)
        for site, column in flak.zones(position, flight.spot)
        if site.side != flight.side
        for band in bands
    )
    return max((flak.chance_of_harm(position, shot) for shot in shots), default=0)


def _risks(position: Position, flight: Flight, stages: list[tuple[Flight, bool]]) -> list[float]:
    """14.31: one barrage for each action, where it ends and in any band that it has touched."""
    actions: list[tuple[Flight, set[int]]] = []
    band = flight.band
    for there, paid in stages:
        if paid:
            actions.append((there, {band, there.band}))
        elif actions:
            actions[-1] = there, actions[-1][1] | {there.band}
        band = there.band
    return [risk for there, bands in actions if (risk := _worst_barrage(position, there, bands))]


def forecast(position: Position, flight: Flight, route: Route) -> Forecast | None:
    stages = list(_stages(position, flight, route))
    risks = _risks(position, flight, [(there, paid) for _, there, paid in stages])
    harm = 1 - prod(1 - risk for risk in risks)
    holders = [
        position.name(site)
        for site in position.sites(other(flight.side), "sam")
        if site.lock == flight.id
        if any(not missiles.refuse_in_public(position, site, there) for _, there, _ in stages)
    ]
    notes = [f"{', '.join(holders)} could fire at it on the way (15.31)."] * bool(holders)
    for option, there, _ in stages:
        if option.verb == "run" and (attack := ground_forecasts.run(position, None, there, option)):
            notes += [f"Known barrages harm it {odds.percent(harm)} of the time."] * bool(risks)
            return replace(attack, notes=(*attack.notes, *notes))
    if not (risks or holders):
        return None
    return Forecast(
        f"The path of {position.name(flight)}", "14.31",
        f"Known barrages on the way: {len(risks)}",
        odds.listed({False: 1 - harm, True: harm}, _FATES),
        notes=(*notes, "The chances leave out aimed fire, and guns that have yet to open up."),
        estimate=True,
    )  # fmt: skip
