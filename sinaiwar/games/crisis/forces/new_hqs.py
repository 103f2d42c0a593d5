"""The HQs that take over the east bank when the old ones cross the Canal (4.4)."""

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.games.crisis.basics import stacking, supply
from sinaiwar.games.crisis.position import Play
from sinaiwar.games.crisis.state import ISRAELI, Piece
from sinaiwar.hexes import Hex


async def follow_the_crossing(play: Play) -> None:
    across = [
        hq.id
        for hq in play.hqs(ISRAELI)
        if hq.hex in play.land.west and play.kind(hq).level == "division"
    ]
    for group in play.schedule.on_crossing if across else ():
        found = map(play.state.pieces.get, group.units)
        pieces = [piece for piece in found if piece and piece.place == "standby"]
        if not pieces or (group.hq and group.hq not in across):
            continue
        options = [
            Option("place", pieces[0].id, hex, label=f"With the stack in {hex}", manner="pick")
            for hex in supply.supplied_hexes(play, ISRAELI)
            if hex not in play.land.west and stacking.fits(play, pieces, hex)
        ]
        if options:
            prompt = f"Place {play.names(pieces)} with a supplied unit east of the Canal"
            choice = await choose(ISRAELI, "new_hq", prompt, "4.4", options, piece=pieces[0].id)
            for piece in pieces:
                _place(play, piece, choice.hex or "")


def _place(play: Play, piece: Piece, hex: Hex) -> None:
    play.put(piece, hex)
    piece.moved = play.arm(piece) in stacking.STAFF  # 5.4: it did not begin the phase here
    play.log(f"{play.name(piece)} arrives", "4.4", piece.side)
    movement = play.state.movement
    if movement and (movement.side, movement.mode) == (ISRAELI, "exploitation"):
        # It may move in the phase in which it appears, whichever that is.
        movement.movers, piece.exploits = [*movement.movers, piece.id], True
