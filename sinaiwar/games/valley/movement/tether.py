"""Where a move may end (BCS 1.4d, 1.4e, 4.7a, VoT 1.4a).

A move is made one step at a time, so a step is allowed only while some legal end can still be
reached. The HQ may move before or after its units: a unit may outrun the Command Radius on the
promise that the HQ will follow, and the HQ is then held to it.
"""

from functools import partial

from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.valley.basics.command import BEYOND_REACH, distance_to_hq, radius
from sinaiwar.games.valley.basics.planned_fatigue import refuse_on_forced_march
from sinaiwar.games.valley.basics.supply import would_block_msr
from sinaiwar.games.valley.basics.zones import OBJECTIVE_RADIUS, zoc_of, zones_for
from sinaiwar.games.valley.ground import Cost
from sinaiwar.games.valley.movement.effort import (
    effort,
    fire_events_left,
    refuse_going_on,
    refuse_moving,
    remaining,
)
from sinaiwar.games.valley.movement.gait import Goal, Search, steps_for
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position, derived, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex
from sinaiwar.hexes.spans import WithinAll, WithinAny


def search(position: Position, piece: Piece) -> Search:
    budget = remaining(position, piece)
    return steps_for(position, piece).search(where(piece), budget, not effort(piece).moved)


@derived
def _promises(position: Position, but: str) -> tuple[Hex, ...]:
    """The hexes that the HQ must keep in Command Radius, for the units other than `but`."""
    efforts = (p.effort for p in position.members(position.active) if p.id != but)
    return tuple(done.held_at for done in efforts if done and done.held_at)


def _but(piece: Piece) -> str:
    """All the units that have been promised nothing share one answer."""
    return piece.id if piece.effort and piece.effort.held_at else ""


@derived
def _posts(position: Position, but: str) -> WithinAll:
    """Where the HQ would keep those promises."""
    active = position.active
    return WithinAll(
        position.grid(active.front), _promises(position, but), radius(position, active)
    )


def _keeps_promises(position: Position, hex: Hex, but: str = "") -> bool:
    return hex in _posts(position, but)


@derived
def _hq_moves(position: Position) -> Search | None:
    """Where the HQ could still go after some other unit has moved."""
    hq = position.hq(position.active)
    if hq.hex is None or refuse_moving(position, hq) or effort(hq).began:
        return None
    return search(position, hq)


@derived
def _hq_may_stay(position: Position, but: str) -> bool:
    hq = position.hq(position.active).hex
    return hq is None or _keeps_promises(position, hq, but) or not _could_cover(position, but)


@derived
def _could_cover(position: Position, but: str) -> WithinAny:
    """The hexes that the HQ could bring into Command Radius while keeping its promises."""
    active, moves = position.active, _hq_moves(position)
    ground, reach = position.ground(active.front), radius(position, active)
    if moves is None:
        return WithinAny(ground.grid, (), reach)
    key = ("cover", active.id, _promises(position, but))
    if key not in moves.memo:
        if "roads" not in moves.memo:
            moves.memo["roads"] = [hex for hex in moves.ends() if hex in ground.tracks_and_roads]
        posts = filter(_posts(position, but).__contains__, moves.memo["roads"])
        moves.memo[key] = WithinAny(ground.grid, posts, reach)
    found: WithinAny = moves.memo[key]
    return found


def nearest(position: Position, piece: Piece) -> int:
    """How close to its HQ an Out of Command unit can come without entering an EZOC."""
    return effort(piece).nearest if effort(piece).moved else _nearest(position, piece.id)


@derived
def _nearest(position: Position, id: str) -> int:
    piece = position.state.pieces[id]
    distance, hq = distance_to_hq(position, piece), position.hq(position.active).hex
    if hq is None or distance <= radius(position, position.active):
        return distance
    moves, grid = search(position, piece), position.grid(piece.front)
    if hq not in moves.memo:
        moves.memo[hq] = sorted((grid.distance(hex, hq), hex) for hex in moves.ends())
    zoc, land = zones_for(position, piece).zoc, position.lands[piece.front]
    fit = (
        int(away)
        for away, hex in moves.memo[hq]
        if away < distance
        and hex not in zoc
        and not land.is_water(hex)
        and not _blocks(position, piece, hex)
    )
    return next(fit, distance)


def _blocks(position: Position, piece: Piece, hex: Hex) -> bool:
    """BCS 1.4d: a unit that began Out of Command may not stop across an enemy's only MSR."""
    done = effort(piece)
    if not done.out_of_command or hex == (done.start or piece.hex):
        return False
    has_zoc = bool(zoc_of(position, piece))
    return would_block_msr(_before_move(position, piece.id), piece.front, piece.side, hex, has_zoc)


@derived
def _before_move(position: Position, id: str) -> Position:
    """An MSR that the unit cuts only in passing must still count as Complete."""
    piece = position.state.pieces[id]
    start = effort(piece).start
    return position if start in (None, piece.hex) else position.with_piece_in(piece, start or "")[0]


def _leash(position: Position, piece: Piece) -> int:
    """How far from the HQ's present hex the move may end without a new promise."""
    return _leash_of(position, piece.id)


@derived
def _leash_of(position: Position, id: str) -> int:
    piece = position.state.pieces[id]
    if position.uses(Variant.LOOSE_RADIUS):
        return BEYOND_REACH
    reach, closest = radius(position, position.active), nearest(position, piece)
    if closest > reach:
        return closest
    return reach if _hq_may_stay(position, _but(piece)) else -1


def _on_leash(position: Position, piece: Piece, hex: Hex) -> bool:
    leash = _leash(position, piece)
    near = leash >= 0 and distance_to_hq(position, piece, hex) <= leash
    return near or hex in _could_cover(position, _but(piece))


def _fit_end(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    if position.role(piece) == "hq":
        if hex not in position.ground(piece.front).tracks_and_roads:
            return Refusal("An HQ must end its move on a road or track", "BCS 4.7a")
        if not _keeps_promises(position, hex):
            return Refusal(
                "The HQ must keep the units that have moved in Command Radius", "BCS 1.4e"
            )
        return None
    if position.lands[piece.front].is_water(hex):
        return Refusal("An amphibious unit cannot end its move afloat", "VoT 1.4a")
    if _on_leash(position, piece, hex):
        return None
    if nearest(position, piece) > radius(position, position.active):
        return Refusal(
            "An Out of Command unit stays put or gets as near its HQ as it can", "BCS 1.4e"
        )
    return Refusal("A unit must end its move within Command Radius", "BCS 1.4e")


def refuse_end(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    if refusal := _fit_end(position, piece, hex):
        return refusal
    if _blocks(position, piece, hex):
        return Refusal("An Out of Command unit may not stop across an enemy's only MSR", "BCS 1.4d")
    return None


def binds_hq(position: Position, piece: Piece, hex: Hex) -> bool:
    """Whether ending here would oblige the HQ to move."""
    outside = distance_to_hq(position, piece, hex) > max(
        _leash(position, piece), radius(position, position.active)
    )
    return position.role(piece) != "hq" and outside and hex in _could_cover(position, _but(piece))


def hold_hq(position: Position, piece: Piece) -> None:
    """Oblige the HQ to keep this unit's hex in Command Radius, if it has it or has promised it."""
    hex = piece.hex
    if hex is None or position.role(piece) not in ("combat", "bridge"):
        return
    if position.uses(Variant.LOOSE_RADIUS):
        return
    reach = radius(position, position.active)
    if distance_to_hq(position, piece) <= reach:
        held = _on_leash(position, piece, hex)  # not if the HQ is already bound elsewhere
    else:
        stranded = not effort(piece).moved and nearest(position, piece) > reach
        held = not stranded and binds_hq(position, piece, hex)
    effort(piece).held_at = hex if held else None


@derived
def _goals(position: Position, id: str) -> list[Goal]:
    """Where to look for a legal end to a piece's move."""
    piece = position.state.pieces[id]
    hex, fit, bounds = where(piece), partial(may_halt, position, piece), []
    if position.role(piece) != "hq":
        if (leash := _leash(position, piece)) >= 0:
            bounds.append((position.hq(position.active).hex or hex, leash))
        if cover := _could_cover(position, _but(piece)):
            bounds.append(cover.bounds())
    elif promises := _promises(position, ""):
        furthest = max(promises, key=partial(position.grid(piece.front).distance, hex))
        bounds.append((furthest, radius(position, position.active)))
    else:
        bounds.append((hex, BEYOND_REACH))
    return [Goal(anchor, within, fit, {}) for anchor, within in bounds]


def _leads_on(position: Position, piece: Piece, hex: Hex, budget: int, stopped: bool) -> bool:
    """Whether a unit that steps into `hex` with `budget` left can still end its move legally."""
    if may_halt(position, piece, hex):
        return True
    if stopped or budget <= 0:
        return False
    steps = steps_for(position, piece)
    return any(steps.finds(hex, budget, goal) for goal in _goals(position, piece.id))


def may_halt(position: Position, piece: Piece, hex: Hex) -> bool:
    """Whether a move may lead to this hex and no further."""
    return not refuse_end(position, piece, hex) or _may_land_fighting(position, piece, hex)


def _may_land_fighting(position: Position, piece: Piece, hex: Hex) -> bool:
    """VoT 1.4a: an amphibian may halt afloat to attack the shore."""
    afloat = position.lands[piece.front].is_water(hex) and position.has(piece, "amphibious")
    if not afloat or position.values(piece).unprepared:
        return False
    grid, activation = position.grid(piece.front), position.activation
    return _on_leash(position, piece, hex) and any(
        grid.distance(shore, objective) <= OBJECTIVE_RADIUS
        for shore in grid.neighbours[hex]
        if shore in zones_for(position, piece).defended and shore not in activation.attacked
        for objective in activation.objectives
    )


def legal_steps(position: Position, piece: Piece) -> dict[Hex, Cost]:
    return _legal_steps(position, piece.id)


@derived
def _legal_steps(position: Position, id: str) -> dict[Hex, Cost]:
    piece = position.state.pieces[id]
    if piece.hex is None or refuse_moving(position, piece):
        return {}
    budget, legal = remaining(position, piece), {}
    # In the heart of the Command Radius, as most units are, any step is also a fit end.
    plain = (
        position.role(piece) == "combat"
        and not (effort(piece).out_of_command or position.has(piece, "amphibious"))
        and distance_to_hq(position, piece) < _leash(position, piece)
    )
    for to, cost in steps_for(position, piece).onward(piece.hex).items():
        if cost.quarters > budget and effort(piece).moved:
            continue
        paid = cost if cost.quarters <= budget else Cost(budget, cost.stop)  # BCS 4.1f
        if plain or _leads_on(position, piece, to, budget - paid.quarters, paid.stop):
            legal[to] = paid
    return legal


def must_move(position: Position, piece: Piece, *, trusting_hq: bool = True) -> Refusal | None:
    """Why a piece may not be left where it is. With `trusting_hq`, the HQ may yet come to it."""
    hex, role = piece.hex, position.role(piece)
    if hex is None or piece.effort is None or role == "trains" or refuse_moving(position, piece):
        return None
    if piece.effort.moved:
        refusal = refuse_end(position, piece, hex)
    elif role == "hq":
        stays = _keeps_promises(position, hex)
        refusal = (
            None if stays else Refusal("The HQ must follow the units that went ahead", "BCS 1.4e")
        )
    else:
        refusal = _refuse_staying(position, piece, trusting_hq)
    return refusal if refusal and legal_steps(position, piece) else None


def _refuse_staying(position: Position, piece: Piece, trusting_hq: bool) -> Refusal | None:
    if position.uses(Variant.LOOSE_RADIUS):
        return None
    name, reach = position.name(piece), radius(position, position.active)
    distance = distance_to_hq(position, piece)
    if distance <= reach:
        left_behind = not _on_leash(position, piece, where(piece))
        return Refusal(f"{name} must keep up with its HQ", "BCS 1.4e") if left_behind else None
    strays = nearest(position, piece) <= reach and distance < BEYOND_REACH
    if not strays or (trusting_hq and piece.hex in _could_cover(position, _but(piece))):
        return None
    return Refusal(f"{name} must get back into Command Radius", "BCS 1.4e")


def refuse_fire_event(position: Position, piece: Piece) -> Refusal | None:
    """BCS 1.6."""
    if refusal := refuse_going_on(position, piece) or refuse_on_forced_march(position):
        return refusal
    name, left = position.name(piece), fire_events_left(position, piece)
    if piece.hex is None:
        return Refusal("Off the map, a unit can make only a Regular Attack", "BCS 6.3c")
    if left <= 0:
        return Refusal(f"{name} has used its Fire Events", "BCS 1.6a")
    if position.over_stacked(piece):
        return Refusal("An over-stacked unit cannot use Fire Events", "BCS 1.6c")
    return must_move(position, piece) if left == 1 else None  # the last one would STOP it
