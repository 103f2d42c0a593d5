"""Weights that make random play close with the enemy and fight, so that it tests the rules."""

from collections import Counter

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex

_BY_VERB = {
    "done": 1.0, "lead": 12.0, "with": 6.0, "cross": 4.0, "land": 0.3, "comply": 1.0, "build": 10.0,
    "arrive": 2.0, "release": 1.0, "airlift": 0.5, "embark": 0.05, "assemble": 1.0, "tow": 0.5,
    "absorb": 1.0, "rebuild": 0.5, "rearm": 1.0, "load": 0.3, "unload": 0.3, "convert": 0.5,
    "break_down": 0.2, "recombine": 1.0, "take_in": 1.0, "take_command": 0.5, "occupy": 0.2,
    "redraw": 0.03, "attack": 6.0, "declare": 12.0, "fire": 8.0, "fly": 12.0, "drop": 6.0,
    "bombard": 2.0, "strike": 1.5, "cas": 0.4, "all": 3.0, "place": 8.0, "retreat": 4.0,
    **dict.fromkeys(("top", "stance", "wire", "swim", "forgo", "dismantle", "unhitch"), 0.03),
    **dict.fromkeys(("take_up", "abandon", "cancel", "split"), 0.05),
    **dict.fromkeys(("unit", "target", "gun", "leader", "hq", "aim", "intercept"), 0.15),
    **dict.fromkeys(("crew", "escort", "passenger", "over", "lift", "erase"), 0.4),
}  # fmt: skip
"""For all the options with that verb together."""
_NEAR = 6


def _gap(position: Position, side: str, hex: Hex) -> int:
    enemy = other(side)
    known: dict[Hex, int] = position.keep(("gaps", side), position.edits[enemy], dict)
    if hex not in known:
        axial, (q, r) = position.grid.axial, position.grid.axial[hex]
        places = map(axial.__getitem__, position.stacks[enemy])
        known[hex] = (
            min([abs(q - a) + abs(r - b) + abs(q + r - a - b) for a, b in places], default=0) // 2
        )
    return known[hex]


def _step(position: Position, piece: Piece, hex: Hex) -> float:
    if piece.hex is None:
        return 20.0
    closer = _gap(position, piece.side, hex) < _gap(position, piece.side, piece.hex)
    shy = position.kind(piece).defends_only and _gap(position, piece.side, hex) < _NEAR // 2
    over = bool(position.land.barrier(piece.hex, hex))
    return (0.1 if shy else 6.0 if closer or over else 0.1) * (
        3 if position.land.way(piece.hex, hex) else 1
    )


def _weight(position: Position, decision: Decision, option: Option, shares: Counter[str]) -> float:
    piece = position.state.pieces.get(option.piece or "")
    if piece and option.verb == "move" and option.hex:
        return _step(position, piece, option.hex)
    if option.verb == "done" and decision.topic == "set_up":
        return 4.0
    if option.verb == "yes" and decision.topic in ("demolition", "violate"):
        return 0.05 if decision.topic == "demolition" else 0.5
    weight = _BY_VERB.get(option.verb, 1.0) / (1 if option.verb == "with" else shares[option.verb])
    if piece and option.verb == "with" and piece.hex is None:
        return weight / (
            1
            if position.unit(piece).formation
            == position.unit(position.state.pieces[decision.piece or ""]).formation
            else 30
        )
    if piece and option.verb == "lead":
        eager = piece.hex is None or 1 < _gap(position, piece.side, piece.hex) <= _NEAR
        return weight * (0.1 if piece.effort else 3.0 if eager else 0.5)
    return weight


def weigh(position: Position, decision: Decision) -> list[float]:
    shares = Counter(option.verb for option in decision.options)
    return [_weight(position, decision, option, shares) for option in decision.options]
