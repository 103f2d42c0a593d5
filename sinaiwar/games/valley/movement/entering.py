"""Entering a hex, by a step or by an Advance after Combat."""

from sinaiwar.games.valley.basics.control import claim_victory_hex, put
from sinaiwar.games.valley.basics.support import could_host
from sinaiwar.games.valley.combat.retreat import retreat
from sinaiwar.games.valley.movement.effort import towed_by
from sinaiwar.games.valley.movement.jumps import jump
from sinaiwar.games.valley.position import Play
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex


async def enter(play: Play, piece: Piece, hex: Hex) -> None:
    start = piece.hex
    if start:
        _cross(play, piece, start, hex)
    if bridge := towed_by(play, piece):
        put(play, bridge, hex)
    put(play, piece, hex)
    screens = [enemy for enemy in play.at(hex) if enemy.screen and enemy.side != piece.side]
    await retreat(play, screens, "screen", start or hex)  # BCS 4.6a ii
    await jump(play, piece, start or hex)
    claim_victory_hex(play, piece)


def _cross(play: Play, piece: Piece, start: Hex, end: Hex) -> None:
    ground = play.ground(piece.front)
    if could_host(play, piece) and end not in ground.exits(start, "tac"):
        piece.dropped = True  # BCS 1.5i
    crossing = ground.crossing(start, end)
    if ground.land.is_canal(start, end):
        piece.waded = crossing is None and play.mode(piece) == "leg" and not piece.waded
    built = ({site.hex, site.across or ""} for site in ground.land.map.sites("egyptian_bridge"))
    if crossing and {start, end} in built:  # VoT 4.1a
        play.state.fronts[piece.front].bridge_control[f"{crossing.a}|{crossing.b}"] = piece.side
