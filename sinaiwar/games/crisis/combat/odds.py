"""Strengths, column shifts and die modifiers of a ground combat (9.2.5, 9.2.6, 9.4)."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import strongpoints
from sinaiwar.games.crisis.combat import snafu
from sinaiwar.games.crisis.data.chart_forms import ODDS
from sinaiwar.games.crisis.position import SIDE_NAMES, Position, where
from sinaiwar.games.crisis.state import ARAB, Battle, Force, Piece
from sinaiwar.hexes import Hex


class Odds(NamedTuple):
    attack: int
    defence: int
    base: int
    """The column before any shift."""
    shifts: list[Modifier]
    column: int
    modifiers: list[Modifier]


def is_unsupplied(position: Position, force: Force, piece: Piece) -> bool:
    failed = "S" in snafu.read(force.snafu).flags and not position.self_reliant(piece)
    return failed or piece.id in force.unsupplied


def strength(position: Position, battle: Battle, piece: Piece) -> int:
    """All the halvings are applied, and the result rounded up once."""
    force, attacking = battle.force(piece.side), piece.side == battle.side
    loaded = position.arm(piece) == "transport" and position.load(piece)
    if loaded or (piece.fought and not attacking and not battle.ambush):
        return 0
    airborne = position.has(piece, "parachute") or position.has(piece, "airmobile")
    halvings = (
        piece.side == ARAB and piece.id in force.uncommanded and not airborne,
        is_unsupplied(position, force, piece),
        attacking and any(position.land.halves(where(piece), hex) for hex in battle.hexes),
    )
    doubled = not attacking and strongpoints.is_inside(position, piece)
    return ceil(position.combat(piece) * (1 + doubled) / (1 << sum(halvings)))


def by_hex(pieces: Sequence[Piece]) -> dict[Hex, list[Piece]]:
    stacks: dict[Hex, list[Piece]] = {}
    for piece in pieces:
        stacks.setdefault(where(piece), []).append(piece)
    return stacks


def has_combined_arms(position: Position, battle: Battle, stack: Sequence[Piece]) -> bool:
    """9.4, for the attacking units in one hex."""
    origin = where(stack[0])
    over_canal = any(position.land.barrier(origin, hex) == "suez" for hex in battle.hexes)
    surprised = battle.ambush and any(p.ambushed for p in position.pieces(battle.defence.units))
    if over_canal or surprised or "C" in snafu.read(battle.attack.snafu).flags:  # 17.2.1
        return False
    tanks: Counter[str] = Counter()
    infantry: Counter[str] = Counter()
    for piece in stack:
        stripe = position.unit(piece).stripe if piece.side == ARAB else ""
        tanks[stripe] += piece.steps * (position.arm(piece) == "tank")
        infantry[stripe] += piece.steps * (position.arm(piece) in ("infantry", "garrison"))
    borrowed = sum(max(ceil(tanks[s] / 2) - infantry[s], 0) for s in tanks if s)
    return 0 < tanks.total() <= 2 * infantry.total() and borrowed <= infantry[""]


def _ratios(position: Position) -> list[tuple[int, int]]:
    def work_out() -> list[tuple[int, int]]:
        columns = position.charts["combat"].table.columns
        matches = (ODDS.fullmatch(column.label) for column in columns)
        return [(int(match[1]), int(match[2])) for match in matches if match]

    return position.keep("ratios", None, work_out)


def column_for(position: Position, attack: int, defence: int) -> int:
    reached = [i for i, (a, d) in enumerate(_ratios(position)) if attack * d >= defence * a]
    return max(reached, default=0)


def shifted(position: Position, column: int, shift: int) -> int:
    return min(max(column + shift, 0), len(_ratios(position)) - 1)


def _terrain(position: Position, defenders: Sequence[Piece]) -> Modifier:
    land = position.land
    hex = max(map(where, defenders), key=land.combat_modifier)
    return Modifier(-land.combat_modifier(hex), land.chart.row(land.terrain[hex]).label, "9.2.5")


def _support(battle: Battle, side: str) -> list[Modifier]:
    force, sign, who = battle.force(side), 1 if side == battle.side else -1, SIDE_NAMES[side]
    trouble, air = snafu.read(force.snafu), int(force.cas)
    return [
        Modifier(sign * len(force.guns), f"{who} artillery", "10.1"),
        Modifier(sign * air, f"{who} air support", "18.8"),
        Modifier(
            -sign * min(trouble.support, len(force.guns) + air),
            f"{who} fire support fails",
            "9.2.5",
        ),
        Modifier(-sign * trouble.columns, f"{who} poor coordination", "9.2.5"),
    ]


def shifts(position: Position, battle: Battle) -> list[Modifier]:
    side, attackers = battle.side, position.pieces(battle.attack.units)
    found = [_terrain(position, position.pieces(battle.defence.units))]
    if position.night and not position.special("night_surprise", other(side)):
        found.append(position.modifier("night"))
    if any(piece.hasty or piece.refitted for piece in attackers):
        found.append(position.modifier(f"{side}_hasty"))
    found += [*_support(battle, side), *_support(battle, other(side))]
    return [shift for shift in found if shift.value]


def modifiers(position: Position, battle: Battle) -> list[Modifier]:
    attackers, defenders = map(position.pieces, (battle.attack.units, battle.defence.units))
    terrain = _terrain(position, defenders)
    found = [Modifier(terrain.value, terrain.reason, "9.2.6")]
    for force, sign in ((battle.attack, 1), (battle.defence, -1)):
        if position.standing(force.leader):  # he may have died in the Antitank Fire
            unit = position.roster.units[force.leader]
            found.append(Modifier(sign * unit.rating, f"{unit.name} leads", "5.3"))
    if all(has_combined_arms(position, battle, stack) for stack in by_hex(attackers).values()):
        found.append(position.modifier(f"{battle.side}_combined"))
    if len(defenders) == 1 and strongpoints.is_inside(position, defenders[0]):
        found.append(position.modifier("strongpoint"))
    return [modifier for modifier in found if modifier.value]


def odds(position: Position, battle: Battle) -> Odds:
    attack, defence = (
        sum(strength(position, battle, piece) for piece in position.pieces(force.units))
        for force in (battle.attack, battle.defence)
    )
    base, moved = column_for(position, attack, defence), shifts(position, battle)
    column = shifted(position, base, total(moved))
    return Odds(attack, defence, base, moved, column, modifiers(position, battle))


def column_name(position: Position, column: int) -> str:
    return position.charts["combat"].table.columns[column].label


def result(position: Position, column: int, modified: int) -> str:
    return position.charts["combat"].row_for(modified).cells[column]
