"""Towing and emplacing the Israeli bridges and ferry (VoT 1.4c)."""

from sinaiwar.games.valley.movement.effort import begin, effort, refuse_acting, towed_by
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex


def towable(position: Position, piece: Piece) -> list[Piece]:
    """The bridges that a unit could take in tow: it must begin an Initial Activation with one."""
    if piece.hex is None or position.activation.kind != "initial" or refuse_acting(position, piece):
        return []
    done = effort(piece)
    tank = position.has(piece, "hard") and position.values(piece).av_type == "red"
    if not tank or done.began or done.finished or towed_by(position, piece):
        return []
    return [
        bridge
        for bridge in position.at(piece.hex)
        if position.has(bridge, "towed") and bridge.effort and not (bridge.tower or bridge.across)
    ]


def hitch(play: Play, piece: Piece, bridge: Piece) -> None:
    bridge.tower = piece.id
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


def unhitch(position: Position, piece: Piece) -> None:
    if bridge := towed_by(position, piece):
        bridge.tower = None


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
