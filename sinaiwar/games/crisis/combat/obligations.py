"""Who may attack what, and the attacks that are owed (9.0).

A unit may take on several hexes, and several units one hex. So every obligation can be met for
as long as each unit that owes an attack has a target left, and each hex an attacker.
"""

from collections.abc import Collection, Sequence

from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import strongpoints
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex


def can_attack(position: Position, piece: Piece) -> bool:
    return not (piece.fought or position.kind(piece).defends_only) and position.combat(piece) > 0


def reaches(position: Position, piece: Piece, hex: Hex) -> bool:
    """Only amphibious units attack over a Lake hexside."""
    origin = where(piece)
    return hex in position.grid.neighbours[origin] and (
        position.land.barrier(origin, hex) != "lake" or position.has(piece, "amphibious")
    )


def targets(position: Position, piece: Piece) -> list[Hex]:
    enemies, spent = position.stacks[other(piece.side)], position.state.spent
    around = position.grid.neighbours[where(piece)]
    return [h for h in around if h in enemies and h not in spent and reaches(position, piece, h)]


def attackers(position: Position, side: str, hex: Hex) -> list[Piece]:
    around = (p for near in position.grid.neighbours[hex] for p in position.at(near, side))
    return [p for p in around if can_attack(position, p) and reaches(position, p, hex)]


def open_hexes(position: Position, side: str) -> list[Hex]:
    """Every enemy hex that could be attacked now."""
    fresh = sorted(position.stacks[other(side)].keys() - position.state.spent)
    return [hex for hex in fresh if attackers(position, side, hex)]


def fix(play: Play, side: str) -> None:
    """As the phase or segment begins."""
    zoc, owed = front(play, other(side)).zoc, set()
    for piece in play.on_map(side):
        if piece.hex in zoc and can_attack(play, piece):
            if piece.hex in play.state.bridgeheads:
                play.clerk.cite("14.3")
            elif strongpoints.is_inside(play, piece):
                play.clerk.cite("16.1")
            else:
                piece.owes = True
                owed.update(zoc[where(piece)])
    play.state.owed, play.state.spent = sorted(owed), []


def dues(position: Position, piece: Piece) -> list[Hex]:
    """6.2.1: the hexes whose ZOCs bind a unit. Its attack has to take in one of them."""
    if not piece.owes or piece.fought:
        return []
    binding = front(position, other(piece.side)).zoc.get(where(piece), ())
    return [hex for hex in targets(position, piece) if hex in binding]


def _free_for(position: Position, side: str, hex: Hex) -> list[Piece]:
    """Those that could attack this hex and no other."""
    return [p for p in attackers(position, side, hex) if hex in (dues(position, p) or [hex])]


def owed_hexes(position: Position, side: str) -> list[Hex]:
    state, enemies = position.state, position.stacks[other(side)]
    standing = (hex for hex in state.owed if hex in enemies and hex not in state.spent)
    return [hex for hex in standing if _free_for(position, side, hex)]


def debtors(position: Position, side: str) -> list[Piece]:
    return [piece for piece in position.on_map(side) if dues(position, piece)]


def stranded_hexes(position: Position, units: Sequence[Piece], hexes: Collection[Hex]) -> list[Hex]:
    side, used = units[0].side, {unit.id for unit in units}
    near = {hex for unit in units for hex in targets(position, unit)}
    others = (hex for hex in position.state.owed if hex in near and hex not in hexes)
    able = {hex: {piece.id for piece in _free_for(position, side, hex)} for hex in others}
    return [hex for hex, ids in able.items() if ids and ids <= used]


def refuse(position: Position, units: Sequence[Piece], hexes: Sequence[Hex]) -> Refusal | None:
    """Why this attack may not be declared."""
    if not units or not hexes:
        return Refusal("An attack needs a unit and a target", "9.2.1")
    for unit in units:
        if far := [hex for hex in hexes if not reaches(position, unit, hex)]:
            return Refusal(f"{position.name(unit)} cannot attack {far[0]}", "9.2.1")
        if (due := dues(position, unit)) and set(due).isdisjoint(hexes):
            text = f"{position.name(unit)} has to attack {' or '.join(due)}, whose ZOC it is in"
            return Refusal(text, "6.2.1")
    if stranded := stranded_hexes(position, units, hexes):
        return Refusal(f"This would leave nobody to attack {stranded[0]}", "9.0")
    for piece in (p for hex in hexes for p in attackers(position, units[0].side, hex)):
        if piece not in units and (due := dues(position, piece)) and set(due) <= set(hexes):
            return Refusal(f"This would leave {position.name(piece)} nothing to attack", "9.0")
    return None


def propose(position: Position, side: str, hex: Hex) -> tuple[list[Piece], list[Hex]]:
    """The strongest legal attack on a hex. Units in strongpoints are kept out if they can be."""
    able, hexes = _free_for(position, side, hex), [hex]
    if not able:  # only as part of an attack that is owed, which the player may have to adjust
        bound = attackers(position, side, hex)
        hexes.append(dues(position, bound[0])[0])
        able = [piece for piece in bound if hexes[1] in dues(position, piece)]
    units = [p for p in able if p.owes or not strongpoints.is_inside(position, p)] or able
    while stranded := stranded_hexes(position, units, hexes):
        if len(units) == 1:
            hexes.append(stranded[0])
        else:
            units.remove(min(_free_for(position, side, stranded[0]), key=position.combat))
    return units, hexes
