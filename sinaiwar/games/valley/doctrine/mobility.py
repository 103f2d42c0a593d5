"""Where a piece could get to, on either of its sides, even before the Activities begin."""

from typing import NamedTuple

from msgspec import structs

from sinaiwar.engine.decisions import Option
from sinaiwar.games.valley.basics import supply
from sinaiwar.games.valley.basics.zones import negated
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.movement.effort import allowance, remaining
from sinaiwar.games.valley.movement.gait import Gait, Search, Steps, Surroundings, steps_for
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex


class Posture(NamedTuple):
    """One way for a piece to begin its move."""

    piece: Piece
    """A copy, on the side that it would show and in the hex that it would start from."""
    opening: tuple[Option, ...]
    search: Search

    def route(self, end: Hex) -> tuple[Option, ...]:
        steps = (Option("move", self.piece.id, hex) for hex, _ in self.search.path(end)[1:])
        return (*self.opening, *steps)


def _steps(outlook: Outlook, piece: Piece, shown: Piece) -> Steps:
    position, zones = outlook.position, outlook.zones
    if piece.effort and shown.face == piece.face:
        return steps_for(position, piece)
    values, hq = position.values(shown), position.role(piece) == "hq"
    gait = Gait(
        mode=position.mode(shown),
        movement_class=values.ma_type,
        hq=hq,
        duels=values.av_type not in (None, "light") and values.ma_type == "tac",
        screen=False,
        unprepared=values.unprepared,
        deployed=shown.face == "deployed",
        jumps=not (values.unprepared or (piece.effort and piece.effort.out_of_command)),
        bridge=False,
        forced_march=position.activation.forced_march,
    )
    closed = frozenset(supply.enemy_victory_hexes(position, outlook.front, outlook.side))
    if piece.effort:
        closed = closed if values.unprepared else closed.difference(position.activation.objectives)
        around = steps_for(position, piece).around._replace(closed=closed)
    else:
        lifted = negated(position, outlook.front, outlook.side) if hq else frozenset()
        around = Surroundings(frozenset(), frozenset(), closed if hq else frozenset(), lifted)
    if (gait, around) not in zones.memo:
        zones.memo[gait, around] = Steps(zones, gait, around)
    steps: Steps = zones.memo[gait, around]
    return steps


def posture(
    outlook: Outlook, piece: Piece, start: Hex, face: str = "", *, moving: bool = True
) -> Posture:
    position = outlook.position
    shown = structs.replace(piece, hex=start, face=face or piece.face)
    opening = [Option("flip", piece.id)] * (shown.face != piece.face)
    opening += [Option("enter", piece.id, start)] * (piece.hex is None)
    budget = (remaining if piece.effort else allowance)(position, shown) if moving else 0
    unmoved = not (piece.effort and piece.effort.moved)
    return Posture(
        shown, tuple(opening), _steps(outlook, piece, shown).search(start, budget, unmoved)
    )
