"""Who may move as a reserve, or to exploit (8.0)."""

from collections.abc import Sequence

from sinaiwar.games.crisis.basics import command, supply
from sinaiwar.games.crisis.basics.zones import in_enemy_zoc
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import ARAB, Battle, Piece


def at_hand(position: Position, hq: Piece) -> list[Piece]:
    """The units and Commanders that this HQ could dispatch."""
    if position.kind(hq).level == "brigade" or in_enemy_zoc(position, hq):
        return []

    def obeys(piece: Piece) -> bool:
        stripe = position.unit(piece).stripe if piece.side == ARAB else ""
        able = position.is_combat_unit(piece) or position.arm(piece) == "commander"
        return able and stripe in ("", position.unit(hq).stripe)

    ready = [
        piece
        for piece in position.at(hq.hex, hq.side)
        if not piece.carrier
        and position.arm(piece) != "garrison"
        and all(map(obeys, position.load(piece) or [piece]))
    ]
    return ready if ready and supply.in_supply(position, hq) else []


def released_by_breakthrough(position: Position, side: str) -> list[str]:
    """8.2, 8.3."""
    hqs = (hq for hq in position.hqs(side) if hq.dispatches)
    return list(dict.fromkeys(piece.id for hq in hqs for piece in at_hand(position, hq)))


def exploiters(position: Position, side: str) -> list[str]:
    """3.3.6."""
    marked = [piece.id for piece in position.on_map(side) if piece.exploits]
    return list(dict.fromkeys([*marked, *released_by_breakthrough(position, side)]))


def for_combat(position: Position, battle: Battle, side: str) -> dict[str, list[Piece]]:
    """8.1: by HQ."""
    near = (
        hq
        for hq in position.hqs(side)
        if any(command.covers(position, hq, hex) for hex in battle.hexes)
    )
    fresh = {
        hq.id: [p for p in at_hand(position, hq) if not p.fought and p.hex not in battle.hexes]
        for hq in near
    }
    return {id: pieces for id, pieces in fresh.items() if pieces}


def may_join(position: Position, party: Sequence[Piece], piece: Piece) -> bool:
    """8.1: one unit and one Commander, from one HQ."""
    battle = position.state.battle
    if position.movement.mode != "combat" or battle is None:
        return True
    commanders = [position.arm(each) == "commander" for each in (*party, piece)]
    if len(set(commanders)) < len(commanders):
        return False
    sent = for_combat(position, battle, piece.side).values()
    return bool(position.movement.reserve) or any(party[0] in s and piece in s for s in sent)


def dispatch(play: Play, party: Sequence[Piece]) -> None:
    """As they take a step. Whoever else could have been a Combat Reserve now stays."""
    movement, battle = play.movement, play.state.battle
    rules = {"combat": ["8.0", "8.1"], "withheld": ["8.0", "8.2"]}.get(movement.mode, [])
    dispatched = movement.mode == "exploitation" and not all(piece.exploits for piece in party)
    play.clerk.cite(*rules, *["8.3"] * dispatched)
    if movement.mode != "combat" or battle is None:
        return
    if not movement.reserve:
        sent = for_combat(play, battle, movement.side)
        # HQs that share a hex may both be able to send it, and differ in who could follow.
        able = [hq for hq, pieces in sent.items() if all(p in pieces for p in party)]
        movement.reserve = able[0]
        movement.movers = list(dict.fromkeys(piece.id for hq in able for piece in sent[hq]))
    taken = {play.arm(piece) == "commander" for piece in party}
    movement.movers = [
        piece.id
        for piece in play.pieces(movement.movers)
        if piece in party or (play.arm(piece) == "commander") not in taken
    ]
