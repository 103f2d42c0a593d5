"""Reinforcements that are placed rather than moved on (4.1, 13.1)."""

from collections.abc import Iterator

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import stacking, supply
from sinaiwar.games.crisis.basics.zones import controller, presence
from sinaiwar.games.crisis.movement import effort, entering
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Effort, Piece
from sinaiwar.hexes import Hex


def _towns(position: Position, piece: Piece) -> list[Hex]:
    terrain = position.land.terrain
    towns = position.keep(
        "towns", None, lambda: [hex for hex in terrain if terrain[hex] in ("town", "city")]
    )
    return [
        hex
        for hex in towns
        if controller(position, hex) == piece.side
        and hex not in position.stacks[other(piece.side)]
        and stacking.fits(position, [piece], hex)
    ]


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if piece.how in ("unit", "town") and effort.is_waiting(position, piece):
        with_a_unit = piece.how == "unit"
        for hex in (
            supply.supplied_hexes(position, piece.side) if with_a_unit else _towns(position, piece)
        ):
            yield Option("arrive", piece.id, hex, label="Place it here", manner="pick")


def place(play: Play, piece: Piece, hex: Hex, rule: str) -> None:
    """Where it goes is seen only if it lands on top."""
    play.put(piece, hex)
    piece.due, piece.entries, piece.how = 0, [], "entry"
    entering.commit(play, piece)
    play.log(f"{play.name(piece)} arrives", rule, piece.side)


async def arrive(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    place(play, piece, option.hex or "", "4.1" if piece.replacement else "13.1.2")
    piece.moved = play.arm(piece) in stacking.STAFF  # 5.4: it did not begin the phase here
    if play.arm(piece) == "bridging":
        piece.effort = Effort(stopped=True)


def open_phase(play: Play, side: str) -> None:
    """Those that join an HQ do so as soon as they are due and it is on the map."""
    for piece in play.state.pieces.values():
        if piece.side != side or piece.place != "due" or piece.due > play.state.turn:
            continue
        play.clerk.cite("13.0", "13.1.1")
        arrival = play.schedule.arrival_of(piece.id) if piece.how == "joins" else None
        if arrival and (hq := play.standing(arrival.joins)):
            place(play, piece, where(hq), "13.1.1" if arrival.relieves else "13.1.3")
            if relieved := play.state.pieces.get(arrival.relieves):
                play.remove(relieved, "gone")


def close_phase(play: Play, side: str) -> None:
    """13.1.2: a unit whose Entry Hexes are all held may use any from the next turn."""
    hexes = play.land.entries(side)
    for piece in play.state.pieces.values():
        if piece.side == side and piece.entries and effort.is_waiting(play, piece):  # noqa: SIM102
            if all(presence(play, hexes.get(e, ""), other(side)).regular for e in piece.entries):
                piece.entries = []
                text = f"{play.name(piece)} may use any Entry Hex from the next turn"
                play.log(text, "13.1.2", side, detail="the enemy holds its own")
