"""The overlays that a player can switch on."""

from collections.abc import Callable, Container, Iterable

from sinaiwar.engine.ruleset import other
from sinaiwar.engine.scene import Overlay, Tone
from sinaiwar.games.crisis.air import defences
from sinaiwar.games.crisis.basics import command, commanders, supply
from sinaiwar.games.crisis.basics.sectors import sector_of
from sinaiwar.games.crisis.basics.zones import controller, front
from sinaiwar.games.crisis.data.components import MAP
from sinaiwar.games.crisis.movement import restrictions
from sinaiwar.games.crisis.position import Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece
from sinaiwar.hexes import Hex

SECTORS = "Sectors"
_SECTOR_TONES: dict[str, Tone] = {"port_said": "bad", "second": "mixed", "third": "good"}
"""After the colours of their counters."""
Shape = Callable[[Position, Piece | None], Iterable[Hex]]


def _side(position: Position, piece: Piece | None) -> str:
    state = position.state
    return (
        piece.side if piece else state.movement.side if state.movement else state.phasing or ISRAELI
    )


def _command(position: Position, piece: Piece | None) -> Iterable[Hex]:
    """An HQ's own reach; for anyone else, that of the HQs that could command it."""
    if piece is None or not piece.hex or piece.side in position.state.unseen:
        return ()
    arm, stripe, hqs = position.arm(piece), position.unit(piece).stripe, position.hqs(piece.side)
    if arm in ("hq", "commander"):
        hqs = [hq for hq in hqs if hq.id in (piece.id, commanders.hq_id(position, piece))]
    elif stripe:
        hqs = [hq for hq in hqs if position.unit(hq).stripe == stripe]
    else:
        brigades = (hq for hq in hqs if position.kind(hq).level == "brigade")
        hqs = sorted(brigades, key=lambda hq: position.grid.distance(where(hq), where(piece)))[:1]
    radii = ((hq, command.radius(position, hq)) for hq in hqs)
    return sorted(
        {h for hq, reach in radii if reach for h in position.grid.within(where(hq), reach)}
    )


def _supply(position: Position, piece: Piece | None) -> Iterable[Hex]:
    side = _side(position, piece)
    if side in position.state.unseen:
        return ()
    dry = (hex for hex in position.grid.axial if hex not in position.land.water)
    if piece:
        return (hex for hex in dry if supply.has_line(position, piece, hex))
    return (hex for hex in dry if supply.line_to(position, hex, side))


def _range(position: Position, piece: Piece | None) -> Iterable[Hex]:
    reach = position.kind(piece).range if piece and piece.hex else 0
    return position.grid.within(where(piece), reach) if piece and reach else ()


def _held_by(side: str) -> Shape:
    def hexes(position: Position, piece: Piece | None) -> Iterable[Hex]:
        land = position.land
        return (
            h for h in land.grid.axial if h not in land.water and controller(position, h) == side
        )

    return hexes


def _sams(position: Position, piece: Piece | None) -> Iterable[Hex]:
    land, tracks = position.land, position.state.tracks
    covered = (h for h in land.grid.axial if defences.under_sams(position, ARAB, h))
    return (hex for hex in covered if tracks[land.radar_zones[hex]].sam and position.plays("air"))


def _strip(position: Position, piece: Piece | None) -> Iterable[Hex]:
    if piece is None or piece.side != ARAB or not restrictions.in_force(position):
        return ()
    return restrictions.restricted(position) if restrictions.applies_to(position, piece) else ()


_SHAPES: dict[str, tuple[Shape, Tone, bool, bool]] = {
    "Command Radius": (_command, "special", False, True),
    "Artillery range": (_range, "mixed", False, True),
    "Canal restriction": (_strip, "bad", False, True),
    "Supply": (_supply, "good", True, False),
    "Enemy ZOCs": (
        lambda p, piece: sorted(front(p, other(_side(p, piece))).zoc),
        "bad",
        True,
        False,
    ),
    "Israeli control": (_held_by(ISRAELI), "info", True, False),
    "Egyptian control": (_held_by(ARAB), "mixed", True, False),
    "Egyptian SAM cover": (_sams, "bad", True, False),
}
"""Each with its tone, whether it is a wash, and whether it is on at first."""


def overlays(position: Position, piece: Piece | None, only: Container[str] | None) -> list[Overlay]:
    return [
        Overlay(
            title,
            MAP,
            tuple(shape(position, piece)) if only is None or title in only else (),
            "wash" if wash else "outline",
            tone,
            at_first,
        )
        for title, (shape, tone, wash, at_first) in _SHAPES.items()
    ] + sectors(position, drawn=only is None or SECTORS in only)


def sectors(position: Position, *, drawn: bool = True) -> list[Overlay]:
    """They share a title, and so a switch."""
    hexes = position.grid.axial if drawn else ()
    return [
        Overlay(SECTORS, MAP, tuple(h for h in hexes if sector_of(position, h) == id), "wash", tone)
        for id, tone in _SECTOR_TONES.items()
    ]
