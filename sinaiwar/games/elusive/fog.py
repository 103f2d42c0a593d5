"""What a player may not know, cut from the state in this one place."""

from typing import Any, Literal

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.flights import counters, sheets
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.sensing import jamming
from sinaiwar.games.elusive.state import (
    ARAB,
    CRIPPLED,
    DAMAGED,
    DESTROYED,
    ISRAELI,
    Command,
    Flight,
    Move,
    Pose,
    Run,
    Sighting,
    Site,
    State,
)

# What is not named here is cut, so a new field is a secret until it is listed.
_OF_A_FLIGHT = (
    "id", "side", "place", "spot", "heading", "band", "first_band", "suit", "detected",
    "identified", "stage", "readiness", "speed", "moved", "turned", "climbs", "maneuver",
    "avoidance", "wheel", "hard_turn", "anti_radar", "avoided", "fought", "fired_on",
    "sam_attacks", "jamming", "jams_from",
)  # fmt: skip
_OF_A_SITE = (
    "id", "side", "kind", "hex", "shown", "type", "density", "printed", "on", "shut_down", "fired",
    "damage", "suppression", "lock", "full", "towards",
)  # fmt: skip
_OF_A_COMMAND = (
    "unveiled",
    "asks",
    "asks_about",
    "confused",
    "jammed",
    "passed",
    "would_end",
    "aircraft_lost",
)


def _fields(source: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _jamming_as_seen(position: Position, flight: Flight) -> Literal["", "on", "lost"]:
    """10.24."""
    if not (flight.detected and jamming.carried(position, flight)):
        return ""
    return "on" if jamming.against_sams(position, flight) else "lost"


def sighting(position: Position, flight: Flight) -> Sighting:
    """4.22, 10.24."""
    sheet, family = log_of(flight), position.card(flight).family
    if not flight.identified or sheet.dummy:
        return Sighting(jamming=_jamming_as_seen(position, flight))
    return Sighting(
        next(id for id, card in position.cards.aircraft.items() if card.family == family),
        sheet.name,
        sheets.flying(sheet),
        sheet.aircraft.count(DAMAGED),
        sheet.aircraft.count(CRIPPLED),
        sheets.is_laden(sheet),
        _jamming_as_seen(position, flight),
    )


def _is_seen(position: Position, flight: Flight) -> bool:
    if "air" not in position.state.commands[flight.side].unveiled:
        return False
    if flight.place == "ground":
        return not counters.is_being_set_up(flight) and targets.is_in_view(position, flight)
    return flight.place in ("air", "entering") or flight.jamming is not None


def _flight_as_seen(position: Position, flight: Flight) -> Flight:
    run = flight.run and Run(flight.run.kind, flight.run.hex, arrived=flight.run.arrived)
    seen = sighting(position, flight)
    return Flight(sheet=None, seen=seen, run=run, **_fields(flight, _OF_A_FLIGHT))


def _site_as_seen(site: Site, *, deployed: bool) -> Site | None:
    if site.printed and not deployed:
        return Site(site.id, site.side, "aaa", site.hex, "located", printed=True)
    if site.shown == "hidden" or not deployed:
        return None
    return Site(
        revetted=site.revetted and site.shown == "located",
        dummy=site.dummy if site.damage == DESTROYED else "",  # 15.14, 15.15
        **_fields(site, _OF_A_SITE),
    )


def _command_as_seen(command: Command) -> Command:
    revealed = [corridor for corridor in command.corridors if corridor.revealed]  # 15.43
    return Command(corridors=revealed, **_fields(command, _OF_A_COMMAND))


def redact(position: Position, viewer: str) -> State:
    state = position.state
    if state.outcome:
        return state
    closed = [side for side in SIDES if side != viewer]
    flights = {
        id: _flight_as_seen(position, flight) if flight.side in closed else flight
        for id, flight in state.flights.items()
        if flight.side not in closed or _is_seen(position, flight)
    }
    sites = {}
    for id, site in state.sites.items():
        deployed = "ground" in state.commands[site.side].unveiled
        if seen := _site_as_seen(site, deployed=deployed) if site.side in closed else site:
            sites[id] = seen
    _hide_targets(position, closed, sites)
    for side in closed:
        state.commands[side] = _command_as_seen(state.commands[side])
    if state.move and state.mover in closed:
        pose = state.move.pose
        state.move = Move(state.move.flight, Pose(pose.spot, pose.heading, pose.band, pose.left))
    if ISRAELI in closed:
        state.shelved, state.orders_used, state.launches = [], [], []
    state.secret_scores = [s for s in state.secret_scores if s.side != viewer and viewer in SIDES]
    state.on_autopilot &= state.mover not in closed
    state.flights, state.sites, state.unseen = flights, sites, closed
    return state


def _hide_targets(position: Position, closed: list[str], in_view: dict[str, Site]) -> None:
    state = position.state
    known = {
        id
        for side in SIDES
        for raid in state.commands[side].raids
        if side not in closed or position.force(side).raids[raid.order].open_target
        for id in raid.targets
    }
    state.targets = {
        id: target
        for id, target in state.targets.items()
        if target.side not in closed or target.struck or id in known
    }
    for target in state.targets.values():
        target.photographed &= target.side not in closed
        if target.site not in in_view:
            target.site = ""
        if not target.assessed and ARAB in closed:
            target.damage = 0
            state.closed.pop(target.hex, None)
