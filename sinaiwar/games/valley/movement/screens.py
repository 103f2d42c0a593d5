"""Screening (BCS 4.6)."""

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.valley.movement.effort import effort, refuse_acting
from sinaiwar.games.valley.position import Play, Position, lasting, setting_stamp, where
from sinaiwar.games.valley.state import Piece


def may_screen(position: Position, piece: Piece) -> bool:
    return (
        position.activation.kind == "initial"
        and position.has(piece, "recon")
        and piece.face == "move"
        and not piece.screen
        and piece.hex is not None
        and not refuse_acting(position, piece)
        and not effort(piece).finished
        and len(position.at(piece.hex)) == 1
    )


def set_screen(play: Play, piece: Piece, screening: bool) -> None:
    piece.screen = screening
    text = f"{play.name(piece)} {'begins' if screening else 'stops'} Screening"
    play.log(text, "BCS 4.6", piece.side, piece.hex)


@lasting(setting_stamp)
def _scouts(position: Position) -> list[Piece]:
    return [piece for piece in position.state.pieces.values() if position.has(piece, "recon")]


def enemy_screens(position: Position) -> list[Piece]:
    active = position.active
    return [
        p
        for p in _scouts(position)
        if p.screen and p.side != active.side and p.front == active.front
    ]


async def offer_to_lift(play: Play, screens: list[Piece], occasion: str) -> bool:
    """The owner may lift a Screen at any time. Ask once for each occasion; say if he did."""
    lifted = False
    for screen in screens:
        key = f"{screen.id} {occasion}"
        if key in play.activation.screens_asked:
            continue
        play.activation.screens_asked.append(key)
        options = (Option("keep", label="Keep Screening"), Option("lift", label="Stop Screening"))
        decision = Decision(
            screen.side,
            "lift_screen",
            f"{occasion}. Does {play.name(screen)} go on Screening?",
            "BCS 4.6",
            options,
            default=options[0],
            hexes=(where(screen),),
            routine="Whether to stop Screening in the enemy's Activation",
        )
        if (await ask(decision)).verb == "lift":
            set_screen(play, screen, False)
            lifted = True
    return lifted


def settle_screens(play: Play) -> None:
    """BCS 4.6a: a Screen that comes to rest with another unit is a Screen no more."""
    mover = play.state.activation.mover if play.state.activation else None
    for piece in _scouts(play):
        if piece.screen and piece.id != mover:
            company = [p for p in play.at(where(piece)) if p.id != mover and p.side == piece.side]
            if len(company) > 1:
                set_screen(play, piece, False)
