"""A player's standing choices about his pieces: what lies on top, when to ambush, and who
goes without command."""

from collections.abc import Iterator
from typing import get_args

from sinaiwar.engine.decisions import Option
from sinaiwar.games.crisis.basics import command, stacking
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Piece, Stance

STANCES: dict[Stance, str] = {
    "vehicles": "Ambush armour only",
    "always": "Ambush anything",
    "never": "Never ambush",
    "ask": "Ask before ambushing",
}


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if position.has(piece, "commando") and piece.place in ("map", "lift"):
        for stance, label in STANCES.items():
            if stance != piece.stance:
                yield Option("stance", piece.id, word=stance, label=label)
    if piece.forgoes or (piece.hex and command.competes(position, piece)):
        label = "Claim command again" if piece.forgoes else "Leave command to others"
        yield Option("forgo", piece.id, label=label)
    stack = position.stacks[piece.side].get(piece.hex or "", ())
    if len(stack) < 2 or piece.carrier:
        return
    top = position.keep(
        ("top", piece.hex, piece.side),
        position.edits[piece.side],
        lambda: stacking.top_unit(position, stack),
    )
    if piece is top or stacking.lies_beneath(position, piece, stack):
        return
    if position.arm(piece) in stacking.STAFF:
        yield Option("top", piece.id, label="Hide it" if piece.on_top else "Show it on top")
    elif stacking.weight_on_top(position, piece) == stacking.weight_on_top(position, top):
        yield Option("top", piece.id, label="Put it on top")


async def put_on_top(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    if play.arm(piece) in stacking.STAFF:
        piece.on_top = not piece.on_top
    else:
        for each in play.at(piece.hex, piece.side):
            if play.arm(each) not in stacking.STAFF:
                each.on_top = each is piece
    play.touch(piece)
    play.clerk.cite("1.2")


async def forgo(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    piece.forgoes = not piece.forgoes
    text = "leaves command to others" if piece.forgoes else "claims command again"
    play.log(f"{play.name(piece)} {text}", "4.3", piece.side, secret=True)


async def set_stance(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    piece.stance = next(stance for stance in get_args(Stance) if stance == option.word)
    text = f"Standing order for {play.name(piece)}: {STANCES[piece.stance].lower()}"
    play.log(text, "17.2", piece.side, secret=True)
