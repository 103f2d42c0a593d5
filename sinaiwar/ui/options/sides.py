"""Asks which side the player will take against the computer."""

from collections.abc import Callable
from functools import partial

from sinaiwar.controller import seating
from sinaiwar.controller.seating import SEATS, Seat
from sinaiwar.saves import Game
from sinaiwar.ui.controls import Choice
from sinaiwar.ui.table.cards import Notice


def offer_sides(notice: Notice, game: Game, play: Callable[[Game], None]) -> None:
    def begin(*computer: Seat) -> None:
        seating.reseat(game, seating.against_computer(computer))
        play(game)

    sides = [
        Choice(f"Play {seating.name_of(game, seat)}", partial(begin, rival), str(number), gold=True)
        for number, (seat, rival) in enumerate((SEATS, SEATS[::-1]), 1)
    ]
    notice.tell(
        "Play the computer",
        f"{game.rules.listing.title}. Neither of you sees the other’s secrets. "
        "Either side can change hands later, from the Computer menu.",
        [Choice("Back", lambda: None, "Esc"), Choice("Watch", partial(begin, *SEATS), "3"), *sides],
    )
