"""The overlays that a player can switch on. They show only what the viewer knows of."""

from collections.abc import Callable, Container, Iterable

from sinaiwar.engine.scene import Overlay, Tone
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.data.components import MAP
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.display import marks
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.sensing import jamming
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Flight, Site
from sinaiwar.hexes import Hex

Piece = Flight | Site | None
Shape = Callable[[Position, Piece], Iterable[Hex]]
_ARCS_DRAWN_TO = 4


def _arc(arc: geometry.Arc) -> Shape:
    def hexes(position: Position, piece: Piece) -> Iterable[Hex]:
        if not isinstance(piece, Flight) or piece.place != "air":
            return ()
        near = position.grid.within(geometry.hexes_of(piece.spot)[0], _ARCS_DRAWN_TO)
        return (hex for hex in near if arc in geometry.arcs(piece.spot, piece.heading, hex))

    return hexes


def _lane(position: Position, piece: Piece) -> Iterable[Hex]:
    """8.32: what the selected flight must keep within, on its present leg."""
    if not isinstance(piece, Flight) or piece.sheet is None or piece.place != "air":
        return ()
    bound, leg = course.Course(position, piece), piece.sheet.leg
    goal = bound.goal(leg, piece.spot)
    return position.sky.corridor(bound.path[max(leg - 1, 0)].hex, goal) if goal else ()


def _sams(side: str) -> Shape:
    def hexes(position: Position, piece: Piece) -> Iterable[Hex]:
        armed = (site for site in position.sites(side, "sam") if not (site.damage or site.dummy))
        within = position.grid.within
        return (hex for s in armed for hex in within(s.hex, position.system(s).attack_range))

    return hexes


def _own_reach(position: Position, piece: Piece) -> Iterable[Hex]:
    if not isinstance(piece, Site) or piece.kind not in ("sam", "fire_can"):
        return ()
    reach = position.system(piece).attack_range if piece.kind == "sam" else flak.FIRE_CAN_RANGE
    return position.grid.within(piece.hex, reach)


def _acquisition(position: Position, piece: Piece) -> Iterable[Hex]:
    if not isinstance(piece, Site) or piece.kind != "sam":
        return ()
    return position.grid.within(piece.hex, position.system(piece).acquisition_range)


def _flak(position: Position, piece: Piece) -> Iterable[Hex]:
    for site in position.sites():
        column, reach = flak.barrage_of(position, site)
        if column:
            yield from position.grid.within(site.hex, reach)


def _jamming(position: Position, piece: Piece) -> Iterable[Hex]:
    for flight in (flight for flight in position.flights() if flight.jamming is not None):
        covered = (hex for hex in position.grid.axial if jamming.covers(flight, hex))
        yield from (hex for hex in covered if jamming.strength_at(position, flight, hex))


_SHAPES: dict[str, tuple[Shape, Tone, bool, bool]] = {
    "Egyptian SAM reach": (_sams(ARAB), "bad", False, True),
    "HAWK reach": (_sams(ISRAELI), "good", False, True),
    "Flak": (_flak, "mixed", True, True),
    "Firing range": (_own_reach, "bad", True, True),
    "Acquisition range": (_acquisition, "special", False, True),
    "Flight path limits": (_lane, "good", False, False),
    "Forward arc": (_arc("forward"), "good", True, False),
    "Rear arc": (_arc("rear"), "bad", True, False),
    "Standoff jamming": (_jamming, "special", True, False),
    "Israeli-held ground": (lambda position, _: position.held_by(ISRAELI), "info", True, False),
}
"""Each with its tone, whether it is a wash, and whether it is on at first."""


def overlays(position: Position, id: str | None, only: Container[str] | None) -> list[Overlay]:
    state = position.state
    piece: Piece = state.flights.get(id or "") or state.sites.get(id or "")
    found = [Overlay(marks.PLANNED_ROUTE, MAP, (), "line", "info", on_at_first=True)]
    for title, (shape, tone, wash, at_first) in _SHAPES.items():
        hexes = sorted(set(shape(position, piece))) if only is None or title in only else []
        found.append(
            Overlay(title, MAP, tuple(hexes), "wash" if wash else "outline", tone, at_first)
        )
    if state.turn and (only is None or marks.PLANNED_ROUTE in only):
        found += marks.planned_route(position)
    return found
