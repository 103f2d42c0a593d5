"""What things are worth, in steps of an Arab T-55 battalion."""

from functools import cache

from sinaiwar.games.valley.data.roster import Values
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Piece

VICTORY_HEX = 6.0
_T55 = 9
"""Its AV and Action Rating together. Each 2½ more makes a tank twice as hard to beat."""
_UNSEEN_STEPS = 3
_LAST_STEP = 1.2
_SOFT = 0.6
"""Missile teams hit hard, but die to any shell."""


@cache
def _by_values(av: int | None, ar: int) -> float:
    return 0.25 + 0.15 * ar if not av else max(2 ** ((av + ar - _T55) / 2.5), 0.4)


def _quality(values: Values) -> float:
    return _by_values(values.av, values.ar) * (_SOFT if values.av_type == "limited" else 1)


def step(position: Position, piece: Piece) -> float:
    """One step of a unit."""
    if piece.hidden or piece.face == "support":
        return 0.8
    unit = position.unit(piece)
    if unit.role == "bridge":
        return 1.5
    if "zvika" in unit.traits:  # he always finds another tank (VoT 2.1b)
        return 0.6
    best = _quality(unit.faces.get("deployed") or unit.faces["move"])
    if "bmp" in unit.traits:  # its missiles show only on its Move side
        best = (best + _quality(unit.faces["move"])) / 2
    return best * _LAST_STEP if piece.steps == 1 else best


def strength(position: Position, piece: Piece) -> float:
    return step(position, piece) * (_UNSEEN_STEPS if piece.hidden else piece.steps)
