"""The kinds of question that many rules put."""

from collections.abc import Sequence

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex


async def pick_hex(
    piece: Piece,
    topic: str,
    prompt: str,
    rule: str,
    hexes: Sequence[Hex],
    *,
    routine: str = "",
    instead: Sequence[Option] = (),
    hint: str = "",
    suggestion: Option | None = None,
) -> Option:
    """Ask where a piece goes. The first hex is the suggestion, unless another is given."""
    places = [Option("place", piece.id, hex, label=f"To {hex}", manner="pick") for hex in hexes]
    options = (*places, *instead)
    focus = tuple(filter(None, (piece.hex, *hexes[:1])))
    return await ask(
        Decision(
            piece.side,
            topic,
            prompt,
            rule,
            options,
            hint,
            suggestion or options[0],
            piece.id,
            focus,
            routine=routine,
        )
    )


async def pick_piece(
    position: Position,
    side: str,
    topic: str,
    prompt: str,
    rule: str,
    pieces: Sequence[Piece],
    routine: str = "",
) -> Piece:
    """Ask for one of some pieces. The first is the suggestion."""
    options = tuple(Option(topic, p.id, label=position.name(p), manner="pick") for p in pieces)
    focus = tuple(piece.hex for piece in pieces if piece.hex)
    decision = Decision(
        side, topic, prompt, rule, options, default=options[0], hexes=focus, routine=routine
    )
    return position.state.pieces[(await ask(decision)).piece or ""]


async def confirm(
    piece: Piece, topic: str, prompt: str, rule: str, yes: str, no: str, routine: str = ""
) -> bool:
    """Ask yes or no about a piece. Yes is the suggestion."""
    options = (Option("yes", word=topic, label=yes), Option("no", word=topic, label=no))
    focus = (piece.hex,) if piece.hex else ()
    decision = Decision(
        piece.side, topic, prompt, rule, options, default=options[0], hexes=focus, routine=routine
    )
    return (await ask(decision)).verb == "yes"
