"""Where air-transported units may land, and where they do (18.9.2, 18.9.3)."""

from collections.abc import Sequence

from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.basics import losses, sectors, stacking
from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.movement import effort, entering, restrictions
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import ARAB, Air, Mission, Piece
from sinaiwar.hexes import Hex

_DROP_ZONES = ("clear", "cultivated", "sand")
_NO_HELICOPTERS = ("city", "mountain", "sea", "lake")
_CLOCKWISE_FROM_NORTH = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def is_survivable(position: Position, side: str, hex: Hex | None, helicopter: bool) -> bool:
    terrain = position.land.terrain.get(hex or "")
    suits = terrain not in (*_NO_HELICOPTERS, None) if helicopter else terrain in _DROP_ZONES
    return suits and hex not in position.stacks[other(side)]


def by_helicopter(position: Position, mission: Mission) -> bool:
    return all(position.air_type(air).helicopter for air in fleet.units(position, mission.units))


def zones(position: Position, mission: Mission, piece: Piece) -> list[Hex]:
    side, helicopter, army = piece.side, by_helicopter(position, mission), position.unit(piece).army
    others = [
        (position.state.pieces[id], h) for id, h in mission.landings.items() if id != piece.id
    ]
    barred: set[Hex | None] = {
        hex
        for hex in (*position.stacks[side], *(hex for _, hex in others if hex))
        if not stacking.fits(position, [piece, *(p for p, h in others if h == hex)], hex)
    }
    if restrictions.in_force(position):
        quota = restrictions.quota_left(position)
        bound = (hex for hex in position.land.strip if restrictions.is_bound(position, piece, hex))
        barred.update(hex for hex in bound if quota[sectors.sector_of(position, hex)] <= 0)
    if position.special("no_crossing", side):
        barred.update(h for h in position.grid.axial if (h in position.land.west) != (side == ARAB))
    return [
        hex
        for hex in position.grid.axial
        if hex not in barred
        and is_survivable(position, side, hex, helicopter)
        and (army not in sectors.SECTORS or sectors.sector_of(position, hex) == army)
    ]


def is_safe_airbase(position: Position, side: str, hex: Hex) -> bool:
    return hex in position.land.sites("airbase") and controller(position, hex) == side


def modifiers(position: Position, mission: Mission, penalty: int = 0) -> list[Modifier]:
    conditions = {
        "scatter_helicopter": by_helicopter(position, mission),
        "scatter_night": position.night,
        "scatter_arab": mission.side == ARAB,
    }
    found = [position.modifier(id) for id, holds in conditions.items() if holds]
    return [*found, Modifier(penalty, "Harried", "18.4.4")]


def drift(position: Position, modified: int) -> int:
    return int(position.charts["scatter"].row_for(modified).cells[0])


async def land(play: Play, mission: Mission, piece: Piece, penalty: int) -> None:
    target = mission.landings[piece.id] or ""
    hex: Hex | None = target
    dice: Sequence[int] = ()
    found = []
    if not is_safe_airbase(play, piece.side, target):
        found, dice = modifiers(play, mission, penalty), await roll(2)
        hexes, (q, r) = drift(play, sum(dice) + total(found)), play.grid.axial[target]
        dq, dr = _CLOCKWISE_FROM_NORTH[min(dice) - 1]
        place = (q + dq * hexes, r + dr * hexes)
        hex = next((h for h in play.grid.ring(target, hexes) if play.grid.axial[h] == place), None)
    fate = "lands in" if hex == target else "scatters to" if hex else "scatters off the map near"
    text = f"{play.name(piece)} {fate} {hex or target}"
    play.log(
        text, "18.9.3", piece.side, hexes=[target, hex], dice=dice, modifiers=found,
        cells=[play.charts["scatter"].rolled(sum(dice) + total(found))] if dice else [],
    )  # fmt: skip
    play.clerk.cite("18.9", "18.9.2")
    if hex and is_survivable(play, piece.side, hex, by_helicopter(play, mission)):
        effort.spend_all(play, piece)
        piece.landed_on, piece.due, piece.entries = play.state.turn, 0, []
        await entering.enter(play, [piece], hex)
    else:
        losses.eliminate(play, piece, "18.9.3", " on landing")


def seat(
    position: Position, carriers: Sequence[Air], riders: Sequence[Piece]
) -> dict[str, list[Piece]]:
    """Each passenger boards the roomiest carrier, and shares two only if it must (18.9)."""
    aboard: dict[str, list[Piece]] = {air.id: [] for air in carriers}

    def room(air: Air) -> int:
        return int(fleet.rating(position, air, "lift")) - len(aboard[air.id])

    for piece in sorted(riders, key=lambda piece: -piece.steps):
        left = piece.steps
        for air in sorted(carriers, key=lambda air: (-room(air), len(aboard[air.id]))):
            taken = min(left, room(air))
            aboard[air.id] += [piece] * taken
            left -= taken
    return aboard
