"""A whole file of a game that goes on, and how the game differs from it afterwards."""

import operator
from collections.abc import Iterator
from itertools import compress, count

import msgspec

from sinaiwar.saves import journal
from sinaiwar.saves.game import Game


class Edition:
    """The game must not change until `parts` has been gone through."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._log = game.clerk.entries[:]
        self._history_length, self._cuts = len(game.history), len(game.history.cuts)
        self.heading = ""
        """The first line of its journal."""

    def parts(self) -> Iterator[bytes]:
        for part in self._game.save_parts():
            if part and not self.heading:
                self.heading = journal.heading(part.decode())
            yield part

    def restatement(self) -> str:
        """A line of the journal that leads from this file to the game as it stands."""
        game, log = self._game, self._game.clerk.entries
        changed = compress(count(), map(operator.is_not, self._log, log))
        log_kept = next(changed, min(len(self._log), len(log)))
        history_kept = min((self._history_length, *game.history.cuts[self._cuts :]))
        return journal.restatement_line(
            journal.Restatement(
                msgspec.to_builtins(game.head()),
                log_kept,
                [msgspec.json.encode(entry).decode() for entry in log[log_kept:]],
                history_kept,
                game.history[history_kept:],
            )
        )
