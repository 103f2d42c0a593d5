"""What a player may not know, cut from the state in this one place."""

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.flights import sheets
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


def sighting(position: Position, flight: Flight) -> Sighting:
    """4.22, 10.24."""
    sheet, family = log_of(flight), position.card(flight).family
    carries = flight.detected and jamming.carried(position, flight)
    working = jamming.against_guns(position, flight) and jamming.against_sams(position, flight)
    if not flight.identified or sheet.dummy:
        return Sighting(jamming="" if not carries else "on" if working else "lost")
    return Sighting(
        next(id for id, card in position.cards.aircraft.items() if card.family == family),
        sheet.name,
        sheets.flying(sheet),
        sheet.aircraft.count(DAMAGED),
        sheet.aircraft.count(CRIPPLED),
        sheets.is_laden(sheet),
        "" if not carries else "on" if working else "lost",
    )


def _is_seen(position: Position, flight: Flight) -> bool:
    if "air" not in position.state.commands[flight.side].unveiled:
        return False
    if flight.place == "ground":
        return targets.is_in_view(position, flight)
    return flight.place in ("air", "entering") or flight.jamming is not None


def _flight_as_seen(position: Position, flight: Flight) -> Flight:
    seen = sighting(position, flight)
    run = flight.run and Run(flight.run.kind, flight.run.hex, arrived=flight.run.arrived)
    flight = Flight(**{name: getattr(flight, name) for name in Flight.__struct_fields__})
    flight.sheet, flight.seen, flight.run, flight.next_jamming = None, seen, run, None
    flight.bound_for, flight.wait, flight.dared_the_deck = None, 0, False
    return flight


def _site_as_seen(site: Site, *, deployed: bool) -> Site | None:
    if not deployed:
        return (
            Site(site.id, site.side, "aaa", site.hex, "located", printed=True)
            if site.printed
            else None
        )
    if site.shown == "hidden":
        return None
    seen = Site(
        site.id, site.side, site.kind, site.hex, site.shown, site.type, site.density, site.printed
    )
    for name in ("on", "shut_down", "fired", "damage", "suppression", "lock", "full", "towards"):
        setattr(seen, name, getattr(site, name))
    seen.revetted = site.revetted and site.shown == "located"
    seen.dummy = site.dummy if site.damage == DESTROYED else ""
    return seen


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
    _hide_targets(position, closed)
    for side in closed:
        real = state.commands[side]
        state.commands[side] = Command(
            corridors=[corridor for corridor in real.corridors if corridor.revealed],
            unveiled=real.unveiled, asks=real.asks, confused=real.confused, jammed=real.jammed,
            passed=real.passed, would_end=real.would_end,
        )  # fmt: skip
    if state.move and state.mover in closed:
        pose = state.move.pose
        state.move = Move(state.move.flight, Pose(pose.spot, pose.heading, pose.band, pose.left))
    if ISRAELI in closed:
        state.shelved, state.orders_used, state.launches = [], [], []
    state.secret_scores = [s for s in state.secret_scores if s.side != viewer and viewer in SIDES]
    state.on_autopilot &= state.mover not in closed
    state.flights, state.sites, state.unseen, state.serial = flights, sites, closed, 0
    return state


def _hide_targets(position: Position, closed: list[str]) -> None:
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
        if not target.assessed and ARAB in closed:
            target.damage = 0
            state.closed.pop(target.hex, None)
