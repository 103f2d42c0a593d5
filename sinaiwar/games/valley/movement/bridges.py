"""Towing and emplacing the Israeli bridges and ferry (VoT 1.4c)."""

from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.movement.effort import begin, effort, refuse_acting, towed_by
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex


def can_tow(position: Position, piece: Piece) -> bool:
    return position.is_hard_red(piece)


def towable(position: Position, piece: Piece) -> list[Piece]:
    """The bridges that a unit could take in tow: it must begin the Activation with one."""
    if piece.hex is None or refuse_acting(position, piece):
        return []
    done = effort(piece)
    if not can_tow(position, piece) or done.began or done.finished or towed_by(position, piece):
        return []
    stack = position.at(piece.hex)
    return [
        bridge
        for bridge in stack
        if position.has(bridge, "towed")
        and bridge.effort
        and not bridge.across
        and not any(towed_by(position, other) is bridge for other in stack)
        and (position.activation.kind == "initial" or not bridge.abandoned)
    ]


def hitch(play: Play, piece: Piece, bridge: Piece) -> None:
    bridge.tower, bridge.abandoned = piece.id, False
    play.log(
        f"{play.name(piece)} takes {play.name(bridge)} in tow", "VoT 1.4c", piece.side, piece.hex
    )


def may_unhitch(position: Position, piece: Piece) -> bool:
    """A unit that has towed must end the Activation with its bridge."""
    return (
        bool(towed_by(position, piece))
        and not refuse_acting(position, piece)
        and not effort(piece).began
    )


def unhitch(position: Position, piece: Piece, *, by_choice: bool = False) -> None:
    if bridge := towed_by(position, piece):
        bridge.tower, bridge.abandoned = None, not by_choice


def holds_back(position: Position, piece: Piece, hex: Hex) -> bool:
    """Whether its bridge, which enters no EZOC and never moves once emplaced, bars an advance."""
    if towed_by(position, piece):
        return hex in zones_for(position, piece).zoc
    return effort(piece).towed


def far_banks(position: Position, bridge: Piece) -> list[Hex]:
    """The hexes to which a bridge could be thrown from where it stands."""
    if position.role(bridge) != "bridge" or bridge.hex is None or bridge.across:
        return []
    if refuse_acting(position, bridge):
        return []
    ground, hex = position.ground(bridge.front), bridge.hex
    return [
        bank
        for bank in ground.grid.neighbours[hex]
        if ground.land.is_canal(hex, bank) and not ground.crossing(hex, bank)
    ]


def emplace(play: Play, bridge: Piece, bank: Hex) -> None:
    begin(play, bridge).finished = True
    bridge.across, bridge.tower = bank, None
    text = f"{play.name(bridge)} spans the canal from {where(bridge)} to {bank}"
    play.log(text, "VoT 1.4c", bridge.side, bridge.hex, bank)
