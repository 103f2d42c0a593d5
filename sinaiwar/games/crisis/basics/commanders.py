"""Commanders (5.0): whose they are, how far they may stray, and whom they may lead."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.decisions import Option
from sinaiwar.games.crisis.basics import command, sectors
from sinaiwar.games.crisis.ground import row
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ARAB, Piece
from sinaiwar.hexes import Hex


def hq_id(position: Position, commander: Piece) -> str:
    return commander.post or position.unit(commander).hq


def is_brigade_commander(position: Position, piece: Piece) -> bool:
    hq = position.roster.units.get(hq_id(position, piece))
    return (
        position.arm(piece) == "commander"
        and hq is not None
        and position.roster.kinds[hq.kind].level == "brigade"
    )


def straying(position: Position, commander: Piece, hex: Hex, hq_at: Hex | None = None) -> int:
    """5.1: how far a hex is outside his HQ's Command Radius or Sector."""
    hq = position.state.pieces.get(hq_id(position, commander))
    hq_at = hq_at or (hq.hex if hq else None)
    if hq is None or hq_at is None or command.covers(position, hq, hex, hq_at):
        return 0
    if (reach := command.radius(position, hq)) is not None:
        return position.grid.distance(hq_at, hex) - reach
    rows = range(1, position.land.last_row + 1)
    army = position.unit(hq).army
    home = (r for r in rows if sectors.sector_of(position, f"{hex[:2]}{r:02}") == army)
    return min((abs(r - row(hex)) for r in home), default=0)


def may_lead(position: Position, commander: Piece, units: Sequence[Piece]) -> bool:
    """5.3."""
    if commander.committed or not commander.hex:
        return False
    hq = position.standing(hq_id(position, commander))
    stripe = position.unit(commander).stripe if commander.side == ARAB else ""
    troops = [unit for unit in units if position.arm(unit) not in ("hq", "commander")]
    if stripe and not any(position.unit(unit).stripe == stripe for unit in troops):
        return False
    if any(unit.hex == commander.hex for unit in units):
        return True
    return (
        hq is not None
        and hq.hex == commander.hex
        and not is_brigade_commander(position, commander)
        and all(command.covers(position, hq, where(unit)) for unit in units)
    )


def leaders(position: Position, units: Sequence[Piece]) -> list[Piece]:
    """The best first, and among equals one who is on the spot."""
    hexes = {unit.hex for unit in units}
    able = (
        piece
        for piece in position.on_map(units[0].side)
        if position.arm(piece) == "commander" and may_lead(position, piece, units)
    )
    return sorted(able, key=lambda piece: (-position.unit(piece).rating, piece.hex not in hexes))


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    """5.4: the Commander with no HQ of his own may take over a division's."""
    if position.arm(piece) != "commander" or position.unit(piece).hq or piece.effort:
        return
    for hq in position.at(piece.hex, piece.side):
        began_here = not (hq.effort or hq.moved or piece.moved)
        if position.kind(hq).level == "division" and began_here and hq.id != piece.post:
            yield Option("take_command", piece.id, word=hq.id, label=f"Take {position.name(hq)}")


def holder_of(position: Position, hq: str) -> list[Piece]:
    pieces = position.state.pieces.values()
    return [p for p in pieces if position.arm(p) == "commander" and hq_id(position, p) == hq]


async def take_command(play: Play, option: Option) -> None:
    commander, hq = play.state.pieces[option.piece or ""], play.state.pieces[option.word or ""]
    for relieved in holder_of(play, hq.id):
        play.remove(relieved, "gone")
    commander.post = hq.id
    play.log(f"{play.name(commander)} takes command of {play.name(hq)}", "5.4", commander.side)
