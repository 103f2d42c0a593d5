"""What happens when units enter a hex, whether they move, advance, retreat or land."""

from collections.abc import Sequence

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import defences
from sinaiwar.games.crisis.basics import losses, points, zones
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.forces import new_hqs
from sinaiwar.games.crisis.position import Play
from sinaiwar.games.crisis.state import ISRAELI, Bridgehead, Piece
from sinaiwar.hexes import Hex


async def enter(play: Play, heads: Sequence[Piece], hex: Hex) -> None:
    side, origin, pieces = heads[0].side, heads[0].hex, play.with_loads(heads)
    enemy = other(side)
    for piece in pieces:
        play.put(piece, hex)
        piece.inside = False
    there = zones.presence(play, hex, enemy)
    if there.bars and not there.armed:
        play.clerk.reveal()
        for victim in play.at(hex, enemy):
            rule = {"commander": "5.2", "bridging": "15.1.1"}.get(play.arm(victim), "2.2.2")
            losses.eliminate(play, victim, rule, " by being overrun")
    troops = [p for p in pieces if play.arm(p) != "commander" and not play.has(p, "commando")]
    if troops:
        zones.claim(play, hex, side)
        play.clerk.cite("1.1")
        defences.overrun_site(play, hex, side)
    ashore = origin and hex not in play.land.water and play.land.barrier(origin, hex)
    from_sea = origin and play.land.terrain[origin] == "sea"
    if (
        origin
        and ashore
        and not from_sea
        and any(play.arm(piece) != "engineer" for piece in troops)
    ):
        play.state.bridgeheads[hex] = Bridgehead(side, origin)
        play.clerk.cite("14.3")
    clear_bridgeheads(play)
    await bridges.meet(play, pieces, hex)
    if side == ISRAELI and hex in play.land.west:
        await new_hqs.follow_the_crossing(play)


def commit(play: Play, piece: Piece) -> None:
    """A reinforcement comes into play. Some cost their side VPs (19.1.3)."""
    box = play.schedule.box_of(piece.id)
    if box and box.costly and play.is_brigade(piece):
        scored = points.score(play, ISRAELI, "palace_guard")
        text = f"{play.name(piece)} leaves Cairo"
        play.log(text, "19.1.3", piece.side, detail=f"{scored} VP to Israel")


def clear_bridgeheads(play: Play) -> None:
    heads = play.state.bridgeheads
    for hex in [hex for hex, head in heads.items() if hex not in play.stacks[head.side]]:
        del heads[hex]
