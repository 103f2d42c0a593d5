"""The markers that lie on the map, and the lines that show who threatens whom."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import structs

from sinaiwar.engine.scene import Badge, Counter, Mark, Overlay
from sinaiwar.games.elusive.data.components import MAP
from sinaiwar.games.elusive.defences import acquisition
from sinaiwar.games.elusive.display.faces import BAND_TONES, DAMAGE_NAMES
from sinaiwar.games.elusive.display.printing import marker_face
from sinaiwar.games.elusive.geometry import BAND_NAMES, hexes_of
from sinaiwar.games.elusive.planning import ground, paths
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Raid, Site, Target
from sinaiwar.games.elusive.turn import sealing
from sinaiwar.hexes import Hex

PLANNED_ROUTE = "Planned route"
_INKS = {ISRAELI: "#245fa8", ARAB: "#80500e"}
_POINTS = {"ingress": "Ingress", "turn": "Waypoint", "target": "Target", "egress": "Egress"}


def planner(position: Position, step: str) -> str:
    """The side that is at this step of the agenda, if the viewer may watch it."""
    state = position.state
    now = state.agenda[0] if state.agenda else None
    return now.side if now and now.name == step and now.side not in state.unseen else ""


def raids(position: Position) -> list[Raid]:
    """Those whose plans the viewer knows."""
    return [raid for command in position.state.commands.values() for raid in command.raids]


def _points(
    position: Position, side: str, number: int, raid: Raid
) -> Iterator[tuple[Hex, Counter]]:
    for index, point in enumerate(raid.path):
        kind, band = _POINTS[point.kind], BAND_NAMES[point.band]
        face = marker_face(side, kind.lower(), str(index) if point.kind == "turn" else kind)
        plotted = bool(index) and position.advanced
        badges = (Badge(band[0], BAND_TONES[point.band], "right"),) * plotted
        notes = (f"Flown to at {band} (8.53)",) * plotted
        id = paths.marker_id(number, index)
        yield point.hex, Counter(id, side, face, f"{kind} {point.hex}", None, badges, notes)
    rally, spare = marker_face(side, "rally", "Rally"), marker_face(side, "waypoint", "+")
    if raid.rally:
        yield raid.rally, Counter(paths.marker_id(number, paths.RALLY), side, rally, "Rally Point")
    yield "", Counter(paths.marker_id(number, paths.SPARE), side, spare, "A spare waypoint")


def loose_markers(position: Position) -> Iterator[tuple[Hex, Counter]]:
    """Those that are drawn as counters, each with its hex; a spare has none."""
    state = position.state
    if side := planner(position, "plan"):
        for number, raid in enumerate(state.commands[side].raids):
            yield from _points(position, side, number, raid)
    if side := planner(position, "ground"):
        for number, corridor in enumerate(state.commands[side].corridors):
            face = marker_face(side, "corridor", BAND_NAMES[corridor.band])
            id = f"{ground.CORRIDOR}{number}"
            yield corridor.hex, Counter(id, side, face, "Safe Passage Corridor")
    for number, chute in enumerate(state.chutes):
        face = marker_face(chute.side, "parachute", str(chute.turns))
        crew = Counter(f"chute-{number}", chute.side, structs.replace(face, title="Crew"), "Crew")
        yield chute.hex, structs.replace(crew, notes=(f"Lands in {chute.turns} turns (26.1)",))


def target_news(target: Target) -> str:
    """Its damage if that is known, and the success markers that have yet to be rolled for."""
    damage = [DAMAGE_NAMES[target.damage]] * bool(target.damage)
    return ", ".join(damage + [f"Success {success}" for success in target.successes])


def marks(position: Position) -> Iterator[Mark]:
    state = position.state
    for hex, side in dict.fromkeys((t.hex, t.side) for t in state.targets.values()):
        yield Mark(MAP, hex, "target", tone="bad" if side != ARAB else "mixed")
    for target in state.targets.values():
        if news := target_news(target):
            yield Mark(MAP, target.hex, "tag", news, "bad")
        if target.photographed:
            yield Mark(MAP, target.hex, "tag", "Photographed", "info")
    for hex in state.closed:
        yield Mark(MAP, hex, "cross", tone="bad")
    for hex in dict.fromkeys(state.collateral):
        yield Mark(MAP, hex, "tag", "Collateral", "mixed")
    for side, command in state.commands.items():
        colour = _INKS[side]
        for choice in command.sealed:
            if piece := state.sites.get(choice.piece) or state.flights.get(choice.piece):
                hex = piece.hex if isinstance(piece, Site) else hexes_of(piece.spot)[0]
                yield Mark(
                    MAP, hex, "tag", f"Will {sealing.label(piece, choice.verb).lower()}", "info"
                )
        for raid in command.raids if side != planner(position, "plan") else ():
            for index, point in enumerate(raid.path):
                if point.kind != "target" and (index or state.turn < 2):
                    text = _POINTS[point.kind] + f" {index}" * (point.kind == "turn")
                    yield Mark(MAP, point.hex, "tag", text, colour=colour)
            if raid.rally:
                yield Mark(MAP, raid.rally, "flag", colour=colour)


def planned_route(position: Position) -> Iterator[Overlay]:
    for raid in raids(position):
        for start, end in pairwise(raid.path):
            yield Overlay(PLANNED_ROUTE, MAP, (start.hex, end.hex), "line", "info")


def lines(position: Position) -> Iterator[Overlay]:
    state = position.state
    if not state.turn or planner(position, "plan"):
        yield from planned_route(position)
    for corridor in state.commands[ARAB].corridors:
        hexes = tuple(hex for hex in acquisition.corridor_hexes(corridor) if hex in position.grid)
        yield Overlay("Safe Passage Corridor", MAP, hexes, "wash", "good")
    for site in state.sites.values():
        if prey := state.flights.get(site.lock):
            ends = site.hex, prey.spot
            if site.full:
                yield Overlay("Full Acquisition", MAP, ends, "route", "bad")
            else:
                yield Overlay("Partial Acquisition", MAP, ends, "line", "mixed")
        if site.aim != site.lock and (prey := state.flights.get(site.aim)):
            yield Overlay("Will roll to acquire", MAP, (site.hex, prey.spot), "line", "special")
    for flight in position.aloft():
        if flight.run:
            yield Overlay("Attack run", MAP, (flight.spot, flight.run.hex), "route", "special")
