"""The invisible lines of the rules, for drawing on the map."""

from sinaiwar.engine.scene import Overlay
from sinaiwar.games.valley.basics import command, supply
from sinaiwar.games.valley.basics.blobs import blob
from sinaiwar.games.valley.basics.safe_paths import safe_path
from sinaiwar.games.valley.basics.zones import zones_against
from sinaiwar.games.valley.combat.objectives import objective_zone
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex


def overlays(position: Position, piece: Piece | None) -> list[Overlay]:
    """Always the same titles, in the same order; those that do not apply have no hexes."""
    activation = position.state.activation
    formation = (position.formation_of(piece) if piece else None) or (
        position.active if activation else None
    )
    front = formation.front if formation else next(iter(position.lands))
    hq = position.hq(formation).hex if formation else None
    radius: list[Hex] = []
    hull = route = zoc = engagement = radius
    if formation and hq:
        radius = position.grid(front).within(hq, command.radius(position, formation))
        hull = [hex for hex in radius if hex in blob(position, formation.id)]
        if msr := supply.supply(position, formation).route:
            route = [*msr, *supply.network(position, front, formation.side).rear_path(msr[-1])[1:]]
        zones = zones_against(position, front, formation.side)
        zoc, engagement = sorted(zones.zoc), sorted(zones.engagement)
    objectives = sorted(objective_zone(position)) if activation else []
    path = (
        safe_path(position, piece)
        if piece and piece.hex and position.role(piece) == "combat"
        else []
    )
    return [
        Overlay("Command Radius", front, tuple(radius), "outline", "plain"),
        Overlay(
            "OBJ Zones",
            position.active.front if activation else front,
            tuple(objectives),
            "outline",
            "mixed",
        ),
        Overlay("Supply route", front, tuple(route), "route", "good"),
        Overlay("Blob", front, tuple(hull), "wash", "special"),
        Overlay("Enemy ZOCs", front, tuple(zoc), "wash", "bad"),
        Overlay("Enemy Engagement Zones", front, tuple(engagement), "outline", "bad"),
        Overlay("Safe Path", front, tuple(path), "route", "info"),
    ]
