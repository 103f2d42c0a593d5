"""The attack that is proposed when a hex is clicked. It uses only what the attacker can see."""

from collections.abc import Sequence

from msgspec import structs

from sinaiwar.engine.reasons import total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import command, stacking, strongpoints
from sinaiwar.games.crisis.combat import obligations, odds, snafu, support
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import Battle, Force, Piece
from sinaiwar.hexes import Hex

SLIGHT = 4
"""A unit adds little if it has no more than one part in so many of the attack's strength."""


def propose(position: Position, side: str, hex: Hex) -> Battle:
    units, hexes = obligations.propose(position, side, hex)
    battle = Battle(side, hexes, Force([unit.id for unit in _prudent(position, units, hexes)]))
    suggest_support(position, battle)
    return battle


def _has_equipment(position: Position, unit: Piece) -> bool:
    return any(position.arm(piece) == "bridging" for piece in position.at(unit.hex, unit.side))


def endangered(position: Position, units: Sequence[Piece]) -> list[Hex]:
    """Where a retreat would leave bridge equipment alone, and so lose it (15.1.1)."""
    return [
        hex
        for hex, fighters in odds.by_hex(units).items()
        if _has_equipment(position, fighters[0])
        and all(
            piece in fighters or position.kind(piece).defends_only
            for piece in position.at(hex, fighters[0].side)
        )
    ]


def _prudent(position: Position, units: list[Piece], hexes: Sequence[Hex]) -> list[Piece]:
    """Engineers stay with their equipment, and failing them a unit that would add little."""
    strength = sum(map(position.combat, units))
    for unit in sorted(units, key=lambda u: (position.arm(u) != "engineer", position.combat(u))):
        if position.arm(unit) == "engineer":
            stays = _has_equipment(position, unit)
        else:
            slight = position.combat(unit) * SLIGHT <= strength
            stays = slight and unit.hex in endangered(position, units)
        rest = [each for each in units if each is not unit]
        if stays and not obligations.refuse(position, rest, hexes):
            units = rest
    return units


def _apparent_defence(position: Position, piece: Piece) -> int:
    fits = piece.steps == 1 and position.arm(piece) in ("infantry", "garrison")
    return position.combat(piece) * (
        1 + (fits and strongpoints.is_strongpoint(position, piece.hex))
    )


def spare_columns(position: Position, battle: Battle) -> int:
    """How far past the table's last column the shifts would go, against the units in sight."""
    units = position.pieces(battle.attack.units)
    stacks = filter(None, (position.at(hex, other(battle.side)) for hex in battle.hexes))
    seen = [piece for stack in stacks for piece in stacking.in_sight(position, stack)]
    if not (units and seen):
        return 0
    trial = Battle(
        battle.side, battle.hexes, structs.replace(battle.attack), Force([p.id for p in seen])
    )
    judged = snafu.judged(position, units)
    snafu.note_status(position, trial.attack, judged, command.judge(position, judged)[0])
    attack = sum(odds.strength(position, trial, unit) for unit in units)
    base = odds.column_for(position, attack, sum(_apparent_defence(position, p) for p in seen))
    last = len(position.charts["combat"].table.columns) - 1
    return base + total(odds.shifts(position, trial)) - last


def suggest_support(position: Position, battle: Battle) -> None:
    """All that the attacker has, but for the guns that would shift no column."""
    support.suggest(position, battle, battle.side)
    if guns := battle.attack.guns:
        battle.attack.guns = guns[: max(len(guns) - max(spare_columns(position, battle), 0), 0)]


def roll_call(position: Position, battle: Battle) -> str:
    """Who attacks, the strongest first, and with what support."""
    force = battle.attack
    units = sorted(position.pieces(force.units), key=lambda unit: -position.combat(unit))
    parts = [position.names(units)]
    if force.guns:
        parts.append(f"guns: {position.names(position.pieces(force.guns))}")
    elif support.guns(position, battle, battle.side):
        parts.append("guns held back")
    parts += [f"led by {position.name(each)}" for each in position.pieces([force.leader])]
    return "; ".join(parts)
