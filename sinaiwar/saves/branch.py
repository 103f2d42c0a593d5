"""A game as it stood at an earlier point, to be played on from there."""

from itertools import islice

import msgspec

from sinaiwar.content.errors import FileError
from sinaiwar.engine import history
from sinaiwar.engine.footing import NoFooting, account_after, runner_after
from sinaiwar.engine.game import Account
from sinaiwar.engine.log import Clerk
from sinaiwar.saves.game import Game
from sinaiwar.saves.margin import Margin


def game_after(game: Game, index: int) -> Game:
    """A new game, with no file, as `game` stood after an entry of its history.

    `game` is left as it is. The same choices bring the same dice. Raises `NoFooting`.
    """
    past = game.history
    index = range(len(past))[index]
    entry = history.decode(past[index])
    clerk = Clerk()
    try:
        runner = runner_after(game.rules_at(index), game.seed, past, index, clerk)
    except FileError as error:
        raise NoFooting(f"The components of that moment cannot be used: {error}") from None
    assert entry.footing
    # A line that was written anew later tells of what has not happened yet.
    clerk.entries = game.clerk.entries[: entry.log - _amended_later(past, index)]
    for line in clerk.entries:
        clerk.cite(line.rule, *(modifier.rule for modifier in line.modifiers))
    count = {"decisions": entry.footing.decisions}
    account = msgspec.convert(account_after(past, index) | count, Account)
    branch = Game(runner, account, islice(past, index + 1))
    branch.earlier_components = [each for each in game.earlier_components if each[0] <= index]
    branch.history.compress()  # copied now, since the other game may go on
    seen = {player: min(length, len(clerk.entries)) for player, length in game.seating.seen.items()}
    branch.seating = msgspec.structs.replace(
        game.seating, sketch=None, seen=seen, unwarned=list(game.seating.unwarned)
    )
    branch.margin = Margin(
        remarks=[remark for remark in game.margin.remarks if remark.at <= index],
        map_notes=list(game.margin.map_notes),
    )
    return branch


def _amended_later(past: history.History, index: int) -> bool:
    length = history.skim(past[index]).log
    for later in range(index + 1, len(past)):
        entry = history.skim(past[later])
        if entry.amends or entry.log != length:
            return entry.amends
    return False
