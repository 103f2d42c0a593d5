"""Who has each seat, a person or the computer; and changes of seating, which go into the log.

A seat is a side, except where the players change sides (`Ruleset.seat`).
"""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from sinaiwar.engine.actions import Action
from sinaiwar.engine.interventions import Intervention
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.saves import Game
from sinaiwar.saves.format import Seating

Seat = Literal["israeli", "arab"]
SEATS: tuple[Seat, Seat] = ("israeli", "arab")


def side_of(game: Game, seat: str) -> str:
    """The side that is played from this seat just now."""
    return next(side for side in SIDES if game.rules.seat(game.runner.state, side) == seat)


def name_of(game: Game, seat: str) -> str:
    return game.player(side_of(game, seat)) or f"the {game.rules.game.side_names[seat]} side"


def is_computers(game: Game, side: str) -> bool:
    seats = game.seating.computer
    return bool(seats) and game.rules.seat(game.runner.state, side) in seats


def onlooker(game: Game) -> str:
    """Whose knowledge the person has, in a game with the computer.

    One who has handed over his own side as well knows no more than he did, until he asks to.
    """
    seating = game.seating
    if len(seating.computer) == len(SIDES) and not seating.fog:
        return EVERYTHING
    return side_of(game, other(seating.computer[0]))


def against_computer(seats: Iterable[Seat]) -> Seating:
    """For a new game."""
    computer = tuple(seats)
    return Seating("solo", fog=len(computer) < len(SIDES), computer=computer)


def handed(seating: Seating, seat: Seat, *, to_computer: bool) -> Seating:
    if (seat in seating.computer) == to_computer:
        return seating
    seats = (*(each for each in seating.computer if each != seat), *[seat] * to_computer)
    return replace(seating, computer=seats, fog=seating.fog or len(seats) == len(SIDES))


def reseat(game: Game, seating: Seating) -> None:
    """Any change may open secrets, so both players can read of it afterwards."""
    if set(seating.computer) - set(game.seating.computer):
        _ = game.decision  # the computer needs it whole, so a fault in it must come first
    before, game.seating = game.seating, seating
    if seating.computer:
        game.margin.lesson = None  # its coach would play the same side
    if game.pending is None:
        return
    for line in _changes(game, before, seating):
        game.perform(Action(intervention=Intervention(note=line)))
    given = [seat for seat in seating.computer if seat not in before.computer]
    players = {game.player(side_of(game, seat)) or seat for seat in given}
    for order in game.account.orders:
        if (order.player or order.side) in players:  # the computer answers for itself
            game.perform(Action(cancel=order))
    if before != seating:
        game.close_undo("the seating has changed")


def _changes(game: Game, before: Seating, after: Seating) -> Iterator[str]:
    for seat in SEATS:
        if seat in after.computer and seat not in before.computer:
            yield f"Seating: the computer takes {name_of(game, seat)}"
        elif seat in before.computer and seat not in after.computer:
            yield f"Seating: a person takes {name_of(game, seat)} from the computer"
    if (manner := _manner(game, after)) and manner != _manner(game, before):
        yield f"Seating: {manner}"


def _manner(game: Game, seating: Seating) -> str:
    if len(seating.computer) == len(SIDES):
        shown = "one side’s secrets" if seating.fog else "everything"
        return f"the computer plays itself, with {shown} shown"
    if seating.computer:
        return ""
    if seating.mode == "hotseat":
        return "hotseat, with each side’s secrets hidden"
    if seating.by_chance:
        side = game.rules.game.side_names[seating.by_chance]
        return f"solo, with the {side} side’s secret choices left to chance"
    return f"solo, with {'the secrets of the side to move' if seating.fog else 'everything'} shown"
