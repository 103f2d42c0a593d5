"""What must hold of any position. A save that breaks one of these is refused."""

from collections.abc import Iterator

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive import geometry, sequence
from sinaiwar.games.elusive.asking import ORDERS, REACTIONS
from sinaiwar.games.elusive.geometry import HEADINGS, HIGH
from sinaiwar.games.elusive.options import OPTIONS
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import NO_RAID, Command, Flight
from sinaiwar.games.elusive.turn import sealing


def _lines(position: Position, flight: Flight) -> int:
    force, raid = position.force(flight.side), position.raid_of(flight)
    if raid is None:
        return len(force.flights)
    return len(force.raids[raid.order].flights) if 0 <= raid.order < len(force.raids) else 0


def _flight_faults(position: Position, flight: Flight) -> Iterator[str]:
    sheet = flight.sheet
    if sheet is None or sheet.type not in position.cards.aircraft or flight.side not in SIDES:
        yield "has no known type or side"
        return
    raids = position.state.commands[flight.side].raids
    if not NO_RAID <= sheet.raid < len(raids):
        yield "belongs to no raid"
    elif not -1 <= sheet.group < _lines(position, flight):
        yield "is not in the order of battle"
    if not set(sheet.weapons) <= position.card(flight).weapons.keys():
        yield "has a weapon that its type cannot carry"
    if len(sheet.aircraft) > 4 or sheet.strength < 0 or any(n < 0 for n in sheet.guided.values()):
        yield "has an impossible strength or load"
    if flight.heading not in HEADINGS or not 0 <= flight.band <= HIGH:
        yield "has no proper heading or altitude"
    elif flight.place in ("air", "ground", "entering") and not position.sky.holds(flight.spot):
        yield "is not on the map"
    elif flight.place == "air" and geometry.on_hexside(flight.spot):
        one, two = geometry.hexes_of(flight.spot)
        if geometry.off_nose(one, flight.heading, two) != 90:
            yield "does not face along its hexside"
    if not _are_presets(sheet.orders):
        yield "has a standing order that is not known"
    if flight.detected and sheet.dummy:
        yield "is a detected dummy"


def _are_presets(orders: dict[str, str]) -> bool:
    return all(orders[subject] in ORDERS[subject].presets for subject in orders.keys() & ORDERS)


def _has_known_orders(command: Command) -> bool:
    sealed = (choice.verb in sealing.VERBS for choice in command.sealed)
    return (
        _are_presets(command.orders) and all(sealed) and set(command.asks_about) <= set(REACTIONS)
    )


def faults(position: Position) -> Iterator[str]:
    state, campaign = position.state, position.scenario.campaign
    if set(state.commands) != set(SIDES) or not set(state.options) <= {o.id for o in OPTIONS}:
        yield "the sides or the options are not this game's"
        return
    if not 0 <= state.day < (len(campaign.days) if campaign else 1):
        yield "the day is not one of the scenario's"
    for id, flight in state.flights.items():
        yield from (f"{id} {fault}" for fault in _flight_faults(position, flight))
    for id, site in state.sites.items():
        if site.hex not in position.grid or site.side not in SIDES:
            yield f"{id} is not on the map"
        if site.kind == "sam" and (site.type not in position.cards.sams or site.shots < 0):
            yield f"{id} is no known SAM, or has fewer than no shots"
        if not _are_presets(site.orders):
            yield f"{id} has a standing order that is not known"
        if site.lock and not (site.on and site.lock in state.flights):
            yield f"{id} holds an acquisition that it cannot"
    for side, command in state.commands.items():
        if not _has_known_orders(command):
            yield f"an order of the {side} side is not one of this game's"
        for raid in command.raids:
            known = set(raid.targets) <= state.targets.keys() and side in SIDES
            if not known or not 0 <= raid.order < len(position.force(side).raids):
                yield f"a raid of the {side} side is not the scenario's"
            if any(point.hex not in position.grid for point in raid.path):
                yield f"a flight path of the {side} side leaves the map"
    if state.phase not in ("", *sequence.PHASES):
        yield f"'{state.phase}' is not one of the phases: {', '.join(sequence.PHASES)}"
    steps = {step.name for step in state.agenda}
    if not (steps or state.outcome) or not steps <= set(sequence.STEPS):
        yield "the agenda is empty, or has a step that is not known"
