"""Command Radius (BCS 1.4) and Prepared Defense (BCS 1.7)."""

from sinaiwar.engine.reasons import Modifier
from sinaiwar.games.valley.data.roster import hq_id
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import Formation, Order, Piece
from sinaiwar.hexes import Hex

BEYOND_REACH = 999


def radius(position: Position, formation: Formation) -> int:
    return position.roster.formations[formation.id].hq.radius


def distance_to_hq(position: Position, piece: Piece, hex: Hex | None = None) -> int:
    """BCS 1.4b: a plain count of hexes, from where the piece is or from `hex`."""
    hex = hex or piece.hex
    hq = position.state.pieces[hq_id(piece.formation)].hex if piece.formation else None
    return position.lands[piece.front].grid.distance(hex, hq) if hex and hq else BEYOND_REACH


def in_command(position: Position, piece: Piece, hex: Hex | None = None) -> bool:
    formation = position.formation_of(piece)
    return bool(formation and distance_to_hq(position, piece, hex) <= radius(position, formation))


def arty_points(position: Position, formation: Formation) -> int:
    """BCS 5.4b: printed and assigned together."""
    return position.printed(formation).hq.arty + formation.arty


def may_prepare_defense(position: Position, formation: Formation) -> bool:
    """BCS 1.7a, but for the timing."""
    return arty_points(position, formation) > 0 and not formation.msr_blocked


def uses_prepared_defense(position: Position, piece: Piece) -> bool:
    """BCS 1.7d, 1.1d."""
    if piece.hidden:
        return piece.veiled_dug_in
    formation = position.formation_of(piece)
    return (
        formation is not None
        and formation.prepared_defense
        and piece.face == "deployed"
        and not position.values(piece).unprepared
        and in_command(position, piece)
    )


def prepare_defense(play: Play, formation: Formation, rule: str = "BCS 1.7a") -> None:
    formation.prepared_defense = True
    text = f"{play.title(formation)} enters Prepared Defense"
    play.log(text, rule, formation.side, play.hq(formation).hex)


def lose_prepared_defense(play: Play, formation: Formation, why: str) -> None:
    if formation.prepared_defense:
        formation.prepared_defense = False
        if formation.order and formation.order.defend:  # BCS 2.4d, 2.4e
            formation.order = Order()
        text = f"{play.title(formation)} leaves Prepared Defense"
        play.log(text, "BCS 1.7b", formation.side, play.hq(formation).hex, detail=why)


def is_raiding(position: Position, piece: Piece) -> bool:
    """VoT 3.4: a raider is an ordinary unit once it has joined a Formation."""
    return position.has(piece, "raider") and (piece.formation is None or piece.catching_up)


def is_egyptian(position: Position, piece: Piece) -> bool:
    return position.unit(piece).nation == "egypt"


def off_plan(position: Position, piece: Piece, target: Hex) -> list[Modifier]:
    """VoT 3.2a: what an Egyptian's Action Rating loses in a fight Outside the SAM Boundary."""
    applies = (
        is_egyptian(position, piece)
        and not is_raiding(position, piece)
        and position.values(piece).ar > 0
        and not position.lands[piece.front].inside_sam(target)
    )
    return [position.modifier("combat-modifiers", "outside_sam")] if applies else []
