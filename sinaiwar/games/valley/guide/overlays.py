"""The invisible lines of the rules, for drawing on the map."""

from collections.abc import Callable, Container, Iterable
from functools import lru_cache, partial

from msgspec import structs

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


def overlays(
    position: Position, piece: Piece | None, only: Container[str] | None = None
) -> list[Overlay]:
    """Throughout a game the same titles, in the same order; those that do not apply have no hexes.

    They are about the piece, or else the active Formation, or else a side that is choosing one.
    """
    active = position.active if position.state.activation else None
    formation = position.formation_of(piece) if piece else active
    front, side = _standpoint(position, piece or active)
    planning = any(task.name in ("orders", "activations") for task in position.state.agenda[:1])
    whole_side = planning and bool(side) and not (piece or active)
    group = position.in_play(front, side) if whole_side else [formation] if formation else []
    zones = partial(zones_against, position, front, side)
    scene_of_action = active.front if active else front
    fights = piece and piece.hex and position.role(piece) == "combat"

    def supply_lines() -> Iterable[Hex]:
        lines = (hex for each in group for hex in _supply_line(position, each))
        return dict.fromkeys(lines) if whole_side else lines

    def sam_cover() -> Iterable[Hex]:
        destroyed = position.state.fronts[front].sam_controls_destroyed
        return _sam_cover(position.lands[front], tuple(destroyed))

    listed: list[tuple[Overlay, Callable[[], Iterable[Hex]]]] = [
        (
            Overlay("Command Radius", front, (), "outline", "plain", on_at_first=True),
            lambda: _radius(position, formation),
        ),
        (
            Overlay("OBJ Zones", scene_of_action, (), "outline", "mixed", on_at_first=True),
            lambda: sorted(objective_zone(position)) if active else (),
        ),
        (
            Overlay("Supply route", front, (), "wash" if whole_side else "route", "good"),
            supply_lines,
        ),
        (
            Overlay("Blob", front, (), "wash", "special"),
            lambda: dict.fromkeys(hex for each in group for hex in _blob(position, each)),
        ),
        (
            Overlay("Enemy ZOCs", front, (), "wash", "bad"),
            lambda: sorted(zones().zoc) if side else (),
        ),
        (
            Overlay("Enemy Engagement Zones", front, (), "outline", "bad"),
            lambda: sorted(zones().engagement) if side else (),
        ),
        (
            Overlay("Safe Path", front, (), "route", "info"),
            lambda: safe_path(position, piece) if piece and fights else (),
        ),
        (Overlay("SAM cover (no Airlift)", front, (), "outline", "good"), sam_cover),
    ]
    if position.uses(Variant.ORDERS):
        lane = Overlay("March corridor", scene_of_action, (), "wash", "good", on_at_first=True)
        listed.insert(2, (lane, partial(_corridor, position)))
    return [
        structs.replace(overlay, hexes=tuple(hexes()))
        if only is None or overlay.title in only
        else overlay
        for overlay, hexes in listed
    ]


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
    return _within(position.lands[formation.front], hq, command.radius(position, formation))


@lru_cache(maxsize=8)
def _within(land: Land, centre: Hex, radius: int) -> tuple[Hex, ...]:
    return tuple(land.grid.within(centre, radius))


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
