"""The kinds of combat that a unit is built for but cannot use against a hex, and why."""

from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.activation.activities import STRIKES
from sinaiwar.games.valley.combat.engagement import av_units
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex


def ruled_out(position: Position, piece: Piece, hex: Hex) -> list[tuple[str, Refusal]]:
    values = position.values(piece)
    armored = bool(av_units(position, hex, other(piece.side)))
    suited = {
        "engage": armored and values.av is not None,
        "attack": values.arrow,
        "shock": values.ma_type == "tac" and not values.unprepared and not armored,
        "fire": values.av is not None and not armored,
        "barrage": position.activation.arty > 0,
    }
    tried = (STRIKES[verb] for verb, fits in suited.items() if fits)
    return [(label, why) for label, refuse in tried if (why := refuse(position, piece, hex))]
