"""Retreats of Combat Units (BCS 5.5, 4.8)."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

from sinaiwar.engine.decisions import Option
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.asking import pick_hex
from sinaiwar.games.valley.basics.command import distance_to_hq, uses_prepared_defense
from sinaiwar.games.valley.basics.control import put
from sinaiwar.games.valley.basics.safe_paths import has_safe_path
from sinaiwar.games.valley.basics.supply import would_block_msr
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.combat.losses import destroy, lose_steps, remove
from sinaiwar.games.valley.ground import Ground
from sinaiwar.games.valley.movement.bridges import unhitch
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Grid, Hex
from sinaiwar.hexes.search import flood

RETREAT_HEXES = 3
LONGEST_DRY_WAY = 6

Kind = Literal["engagement", "situational", "automatic", "voluntary", "screen"]
_RULES = {
    "situational": "BCS 5.5d",
    "automatic": "BCS 5.5e",
    "voluntary": "BCS 4.8a",
    "screen": "BCS 4.6a",
}


def narrowed(hexes: list[Hex], *guidelines: Callable[[Hex], bool]) -> list[Hex]:
    """Apply each guideline in turn, passing over any that no hex would meet."""
    for guideline in guidelines:
        hexes = [hex for hex in hexes if guideline(hex)] or hexes
    return hexes


def leads_away(grid: Grid, start: Hex, end: Hex, threat: Hex) -> bool:
    """BCS 5.5b. Any hex 3 away is further from an adjacent enemy, even one behind his back, so
    it must also lie no nearer to him than to the hex that is given up."""
    gap = grid.distance(end, threat)
    return gap > grid.distance(start, threat) and gap >= grid.distance(end, start)


def _open_to(position: Position, units: Sequence[Piece], hexes: list[Hex]) -> list[Hex]:
    """BCS 5.5g: free of the enemy, and fit for every unit's Move-side."""
    zones = zones_for(position, units[0])
    modes = {position.mode(unit, "move") for unit in units}
    free = (hex for hex in hexes if hex not in zones.occupied)
    return [hex for hex in free if all(zones.ground.can_stand(hex, mode) for mode in modes)]


def _dry_shod(position: Position, units: Sequence[Piece], hexes: list[Hex]) -> list[Hex]:
    """The house rule that keeps a retreat from hopping water which its Move-side cannot cross."""
    if not position.uses(Variant.DRY_RETREATS):
        return hexes
    ground, modes = position.ground(units[0].front), {position.mode(u, "move") for u in units}
    reached = dry_ways(ground, where(units[0]), frozenset(modes))
    return [hex for hex in hexes if hex in reached]


@lru_cache(maxsize=256)
def dry_ways(ground: Ground, start: Hex, modes: frozenset[str]) -> dict[Hex, int]:
    def onward(hex: Hex) -> list[Hex]:
        return [
            to
            for to in ground.grid.neighbours[hex]
            if not ground.land.is_wet(hex, to) or all(to in ground.exits(hex, m) for m in modes)
        ]

    return flood([start], onward, LONGEST_DRY_WAY)


def retreat_hexes(position: Position, units: Sequence[Piece], threat: Hex) -> list[Hex]:
    """BCS 5.5b: the ending hexes that best meet the guidelines, the suggestion first."""
    lead = units[0]
    start, land, zoc = where(lead), position.lands[lead.front], zones_for(position, lead).zoc
    grid, formation = land.grid, position.formation_of(lead)
    trains = position.trains(formation).hex if formation else None

    def to_source(hex: Hex) -> int:
        return min((grid.distance(hex, source) for source in land.sources[lead.side]), default=0)

    def to_home(hex: Hex) -> int:
        return distance_to_hq(position, lead, hex) if formation else to_source(hex)

    def exposed(hex: Hex) -> bool:
        return land.cover(hex) == "open"

    has_zoc = not lead.screen and any(not position.unit(u).faces["move"].unprepared for u in units)
    hexes = narrowed(
        _open_to(position, units, _dry_shod(position, units, grid.ring(start, RETREAT_HEXES))),
        lambda hex: leads_away(grid, start, hex, threat),
        lambda hex: hex not in zoc,
        lambda hex: not exposed(hex) or to_home(hex) <= to_home(start),
        lambda hex: not would_block_msr(position, lead.front, lead.side, hex, has_zoc),
    )
    return sorted(
        hexes,
        key=lambda h: (
            exposed(h),
            to_home(h),
            grid.distance(h, trains) if trains else to_source(h),
        ),
    )


def _edge_entries(position: Position, unit: Piece) -> list[Hex]:
    """BCS 5.5h: the Entry hexes along any edge that the unit could retreat over."""
    land, control = position.lands[unit.front], position.state.fronts[unit.front].entry_control
    near = land.grid.within(where(unit), RETREAT_HEXES - 1)
    edges = [
        edge
        for edge in land.edges
        if not edge.isdisjoint(near) and any(control[h] == unit.side for h in control if h in edge)
    ]
    return [hex for hex in control if any(hex in edge for edge in edges)]


def has_way_out(position: Position, unit: Piece) -> bool:
    """BCS 5.5g, 5.5h: whether a retreat of 3 hexes could end anywhere."""
    if "move" not in position.unit(unit).faces:
        return False
    memo = zones_for(position, unit).memo
    key = ("room", unit.hex, position.mode(unit, "move"), position.uses(Variant.DRY_RETREATS))
    if key not in memo:
        ring = position.grid(unit.front).ring(where(unit), RETREAT_HEXES)
        hexes = _dry_shod(position, [unit], ring)
        memo[key] = any(_open_to(position, [unit], [hex]) for hex in hexes)
    return bool(memo[key] or _edge_entries(position, unit))


def _hq_refuge(position: Position, units: Sequence[Piece]) -> list[Hex]:
    """BCS 5.5e."""
    lead, formation = units[0], position.formation_of(units[0])
    hq = position.hq(formation).hex if formation else None
    grid, zoc = position.grid(lead.front), zones_for(position, lead).zoc
    far = (
        [h for h in grid.within(hq, 1) if grid.distance(where(lead), h) >= RETREAT_HEXES]
        if hq
        else []
    )
    return sorted(
        _open_to(position, units, far), key=lambda hex: (hex in zoc, len(position.at(hex)))
    )


async def retreat(play: Play, units: Sequence[Piece], kind: Kind, threat: Hex) -> None:
    """Carry out a retreat result for the units of one stack, each by its own case (BCS 5.5f)."""
    # Every case is judged before anything changes, since the units suffer the result together.
    cases = [(unit, _case(play, unit, kind, threat)) for unit in units if unit.hex]
    fog.reveal(play, (unit for unit, _ in cases))
    to_hq: dict[str | None, list[Piece]] = {}
    falling_back = []
    for unit, case in cases:
        if case == "cut off":
            lose_steps(play, unit, 1, "BCS 5.5c", "it has no Safe Path, and cannot retreat")
        elif case == "holds":
            lose_steps(play, unit, 1, "BCS 5.5d", "it stands fast")
        elif case == "in the streets":
            lose_steps(play, unit, 1, "BCS 6.1b", "there is no retreat from an Urban hex")
        elif case == "rooted":
            destroy(play, unit, "BCS 5.5i", "it cannot retreat")
        elif case == "routs":
            to_hq.setdefault(unit.formation, []).append(unit)
        else:
            falling_back.append(unit)
    for group in to_hq.values():
        await _run_to_hq(play, group)
    if falling_back:
        await _fall_back(play, falling_back, kind, threat)


def will_clear(position: Position, units: Sequence[Piece], kind: Kind, threat: Hex) -> bool:
    """Whether this result will leave none of the units in their hex."""
    leaving = ("rooted", "routs", "falls back")
    return all(unit.steps == 1 or _case(position, unit, kind, threat) in leaving for unit in units)


def _case(position: Position, unit: Piece, kind: Kind, threat: Hex) -> str:
    values = position.values(unit)
    if kind not in ("voluntary", "screen") and unit.hex in position.lands[unit.front].urban:
        return "in the streets"
    on_foot_or_trucks = values.ma_type != "tac"
    if on_foot_or_trucks and kind != "voluntary" and not has_safe_path(position, unit):
        return "cut off"
    key_terrain = position.lands[unit.front].is_key(where(unit), threat)
    if kind == "situational" and (key_terrain or uses_prepared_defense(position, unit)):
        return "holds"
    if not values.ma or "move" not in position.unit(unit).faces:
        return "rooted"
    return "routs" if kind == "automatic" and on_foot_or_trucks and unit.formation else "falls back"


def _names(position: Position, units: Sequence[Piece]) -> str:
    return " and ".join(map(position.name, units))


async def _run_to_hq(play: Play, units: list[Piece]) -> None:
    hexes = _hq_refuge(play, units)
    if hexes:
        prompt = f"Retreat {_names(play, units)} to the HQ."
        choice = await pick_hex(
            units[0], "retreat", prompt, "BCS 5.5e", hexes, routine="Where units retreat"
        )
        _land(play, units, choice.hex or hexes[0], "automatic")
    elif len(units) > 1:
        for unit in units:
            await _run_to_hq(play, [unit])
    else:
        text = f"{play.name(units[0])} retreats off the map"
        detail = "there is no HQ Refuge; it returns next turn"
        play.log(text, "BCS 5.5e", units[0].side, units[0].hex, detail=detail)
        units[0].face = "move"
        remove(play, units[0], "retreated")


async def _fall_back(play: Play, units: list[Piece], kind: Kind, threat: Hex) -> None:
    lead = units[0]
    hexes, entries = retreat_hexes(play, units, threat), _edge_entries(play, lead)
    if not hexes and len(units) > 1:
        for unit in units:
            await _fall_back(play, [unit], kind, threat)
        return
    if not hexes and not entries:
        lose_steps(play, lead, 1, "BCS 5.5g", "it has nowhere to retreat to")
        return
    choice = await pick_hex(
        lead,
        "retreat",
        f"Retreat {_names(play, units)}.",
        "BCS 5.5b",
        hexes,
        routine="Where units retreat",
        instead=[Option("leave", label="Retreat off the map")] if entries else [],
        hint="The lit hexes meet the retreat guidelines equally well.",
    )
    if choice.hex:
        _land(play, units, choice.hex, kind)
    else:
        play.log(f"{_names(play, units)}: retreat off the map", "BCS 5.5h", lead.side, lead.hex)
        for unit in units:
            remove(play, unit, "off_edge")
            unit.face, unit.entries = "move", entries
    if kind == "voluntary":
        lose_steps(play, lead, 1, "BCS 4.8a", "the price of a Voluntary Retreat")


def _land(play: Play, units: Sequence[Piece], hex: Hex, kind: Kind) -> None:
    for unit in units:
        text = f"{play.name(unit)} retreats to {hex}"
        play.log(text, _RULES.get(kind, "BCS 5.5a"), unit.side, unit.hex, hex)
        unhitch(play, unit)
        unit.face = "move"
        put(play, unit, hex)
    for unit in units:
        if zones_for(play, unit).hurts(hex, play.values(unit).ma_type):
            lose_steps(play, unit, 1, "BCS 5.5g", "it retreated into an EZOC")
