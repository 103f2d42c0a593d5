"""The invisible lines of the rules, for drawing on the map."""

from functools import lru_cache

from sinaiwar.engine.scene import Overlay
from sinaiwar.games.valley.air.airlift import SAM_REACH
from sinaiwar.games.valley.basics import command, marches, supply
from sinaiwar.games.valley.basics.blobs import blob
from sinaiwar.games.valley.basics.safe_paths import safe_path
from sinaiwar.games.valley.basics.zones import zones_against
from sinaiwar.games.valley.combat.objectives import objective_zone
from sinaiwar.games.valley.ground import Land
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Formation, Piece
from sinaiwar.hexes import Hex


def overlays(position: Position, piece: Piece | None) -> list[Overlay]:
    """Throughout a game the same titles, in the same order; those that do not apply have no hexes.

    They are about the piece, or else the active Formation, or else a side that is choosing one.
    """
    active = position.active if position.state.activation else None
    formation = position.formation_of(piece) if piece else active
    front, side = _standpoint(position, piece or active)
    planning = any(task.name in ("orders", "activations") for task in position.state.agenda[:1])
    whole_side = planning and bool(side) and not (piece or active)
    group = position.in_play(front, side) if whole_side else [formation] if formation else []
    zones = zones_against(position, front, side) if side else None
    scene_of_action = active.front if active else front
    fights = piece and piece.hex and position.role(piece) == "combat"
    listed = [
        Overlay(
            "Command Radius",
            front,
            _radius(position, formation),
            "outline",
            "plain",
            on_at_first=True,
        ),
        Overlay(
            "OBJ Zones",
            scene_of_action,
            tuple(sorted(objective_zone(position))) if active else (),
            "outline",
            "mixed",
            on_at_first=True,
        ),
        Overlay(
            "Supply route",
            front,
            tuple(dict.fromkeys(hex for each in group for hex in _supply_line(position, each)))
            if whole_side
            else _supply_line(position, formation),
            "wash" if whole_side else "route",
            "good",
        ),
        Overlay(
            "Blob",
            front,
            tuple(dict.fromkeys(hex for each in group for hex in _blob(position, each))),
            "wash",
            "special",
        ),
        Overlay("Enemy ZOCs", front, tuple(sorted(zones.zoc)) if zones else (), "wash", "bad"),
        Overlay(
            "Enemy Engagement Zones",
            front,
            tuple(sorted(zones.engagement)) if zones else (),
            "outline",
            "bad",
        ),
        Overlay(
            "Safe Path",
            front,
            tuple(safe_path(position, piece)) if piece and fights else (),
            "route",
            "info",
        ),
        Overlay(
            "SAM cover (no Airlift)",
            front,
            _sam_cover(
                position.lands[front], tuple(position.state.fronts[front].sam_controls_destroyed)
            ),
            "outline",
            "good",
        ),
    ]
    if position.uses(Variant.ORDERS):
        lane = _corridor(position)
        listed.insert(
            2, Overlay("March corridor", scene_of_action, lane, "wash", "good", on_at_first=True)
        )
    return listed


def _standpoint(position: Position, subject: Piece | Formation | None) -> tuple[str, str]:
    """The Front, and the side whose enemy's zones matter; empty if it is nobody's go."""
    if subject:
        return subject.front, subject.side
    state = position.state
    task = state.agenda[0] if state.agenda else None
    front = state.fronts[task.front if task and task.front else next(iter(position.lands))]
    if front.drawn:
        return front.id, state.formations[front.drawn[0]].side
    return front.id, (task.side if task else "") or front.to_act or ""


def _radius(position: Position, formation: Formation | None) -> tuple[Hex, ...]:
    hq = position.hq(formation).hex if formation else None
    if not (formation and hq):
        return ()
    return tuple(position.grid(formation.front).within(hq, command.radius(position, formation)))


def _blob(position: Position, formation: Formation) -> list[Hex]:
    """Only units in Command count, so no part of it lies beyond the Command Radius."""
    hull = blob(position, formation.id)
    return [hex for hex in _radius(position, formation) if hex in hull]


def _supply_line(position: Position, formation: Formation | None) -> tuple[Hex, ...]:
    """From the HQ, through the Combat Trains, to a Supply Source."""
    msr = supply.supply(position, formation).route if formation else ()
    if not (formation and msr):
        return ()
    return (*msr, *supply.network(position, formation.front, formation.side).rear_path(msr[-1])[1:])


@lru_cache(maxsize=4)
def _sam_cover(land: Land, destroyed: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """VoT 2.4."""
    working = (site.hex for site in land.map.sites("sam_control") if site.hex not in destroyed)
    return tuple(sorted({hex for at in working for hex in land.map.grid.within(at, SAM_REACH)}))


def _corridor(position: Position) -> tuple[Hex, ...]:
    """BCS 2.4h iii."""
    corridor = marches.corridor(position) if position.state.activation else None
    return tuple(sorted(corridor.lane)) if corridor else ()
