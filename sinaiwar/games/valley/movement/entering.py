"""Entering a hex, by a step or by an Advance after Combat."""

from sinaiwar.games.valley.basics.command import distance_to_hq
from sinaiwar.games.valley.basics.control import claim_victory_hex, put
from sinaiwar.games.valley.basics.support import could_host
from sinaiwar.games.valley.combat.retreat import retreat
from sinaiwar.games.valley.movement.effort import effort, towed_by
from sinaiwar.games.valley.movement.jumps import jump
from sinaiwar.games.valley.movement.soft_jumps import try_soft_jump
from sinaiwar.games.valley.position import SIDE_NAMES, Play
from sinaiwar.games.valley.state import ARAB, Piece
from sinaiwar.hexes import Hex


async def enter(play: Play, piece: Piece, hex: Hex) -> None:
    start = piece.hex
    if start:
        _cross(play, piece, start, hex)
    if bridge := towed_by(play, piece):
        effort(piece).towed = True
        put(play, bridge, hex)
    put(play, piece, hex)
    await try_soft_jump(play, hex)  # BCS 4.7i: before any unit retreats
    screens = [enemy for enemy in play.at(hex) if enemy.screen and enemy.side != piece.side]
    await retreat(play, screens, "screen", start or hex)  # BCS 4.6a ii
    await jump(play, piece, start or hex)
    claim_victory_hex(play, piece)


async def advance(play: Play, piece: Piece, hex: Hex, rule: str) -> None:
    play.log(f"{play.name(piece)} advances into {hex}", rule, piece.side, piece.hex, hex)
    await enter(play, piece, hex)
    # The advance is free of Command Radius (BCS 5.6c), so the move may end here.
    done = effort(piece)
    done.start, done.nearest, done.moved = hex, distance_to_hq(play, piece), True
    done.pinned = False


def _cross(play: Play, piece: Piece, start: Hex, end: Hex) -> None:
    ground = play.ground(piece.front)
    if could_host(play, piece) and end not in ground.exits(start, "tac"):
        piece.dropped = True  # BCS 1.5i
    crossing = ground.crossing(start, end)
    if ground.land.is_canal(start, end):
        piece.waded = crossing is None and play.mode(piece) == "leg" and not piece.waded
    built = ({site.hex, site.across or ""} for site in ground.land.map.sites("egyptian_bridge"))
    if crossing and {start, end} in built:  # VoT 4.1a
        holders, key = play.state.fronts[piece.front].bridge_control, f"{crossing.a}|{crossing.b}"
        if holders.get(key, ARAB) != piece.side:
            text = f"The {SIDE_NAMES[piece.side]}s take the bridge at {start}"
            play.log(text, "VoT 4.1a", piece.side, start, end)
        holders[key] = piece.side
