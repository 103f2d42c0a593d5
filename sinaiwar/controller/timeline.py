"""The past of a game, as one viewer may know it."""

import contextlib
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import msgspec

from sinaiwar.controller.sight import Sight
from sinaiwar.engine import history
from sinaiwar.engine.log import EVERYTHING, LogEntry, readable
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.saves import Game

_DAMAGE = (msgspec.DecodeError, IndexError, TypeError)


class DamagedHistory(Exception):
    """A past position cannot be rebuilt. The message is for the player."""


class Turn(NamedTuple):
    number: int
    stop: int
    """The first at which it had begun."""


def with_key_frames(game: Game) -> history.Cursor:
    """For a timeline on which any jump must be quick."""
    game.history.compress()
    cursor = history.Cursor(game.history)
    with contextlib.suppress(*_DAMAGE):  # it is reported if the player goes there
        cursor.keep_key_frames()
    return cursor


class Timeline:
    """A row of stops, numbered from 0 to `last`. It holds until the game moves on.

    A viewer from whom things are hidden has a stop only where his own log has news, since the
    mere number of the enemy's secret decisions would tell him something.
    """

    def __init__(
        self, game: Game, viewer: str, since: int = 0, cursor: history.Cursor | None = None
    ) -> None:
        """Given `since`, a length of the log, it covers only what came after."""
        self.game, self.viewer, self._player = game, viewer, game.player(viewer)
        self._cursor = cursor or history.Cursor(game.history)
        self._entries, self._lengths = array("i"), array("i")
        """For each stop, its entry of the history and how many of `lines` had been written."""
        self._amending: set[int] = set()
        self._whole: list[tuple[int, int]] = []
        """Each entry that holds a whole position, and the stop that it comes at or just before."""
        if not since:
            game.history.compress()
        self._lay_out(self._entry_before(since))

    def _entry_before(self, log_length: int) -> int:
        past = self.game.history
        earlier = range(len(past) - 1 if log_length else 0, 0, -1)
        return next((n for n in earlier if history.skim(past[n]).log <= log_length), 0)

    def _lay_out(self, first: int) -> None:
        past, log = self.game.history, self.game.clerk.entries
        start = history.skim(past[first]).log if first else 0
        self.lines, lengths, legible = _read(log[start:], self.viewer, self._player)
        before, last = 0, len(past) - 1
        for index in range(first, last + 1):
            entry = history.skim(past[index])
            written = min(max(entry.log - start, 0), len(legible))
            amends = entry.amends and before > 0 and legible[before - 1]
            if entry.position:
                self._whole.append((index, len(self._entries)))
            news = amends or any(legible[before:written])
            if news or self.viewer == EVERYTHING or entry.position or index == first:
                if amends or (news and lengths[written] == lengths[before]):
                    self._amending.add(len(self._entries))
                self._entries.append(index)
                self._lengths.append(lengths[written])
            before = written
        if len(self._entries) > 1 or last == first:
            self._entries[-1] = last  # so that it ends on what the table shows
        else:
            self._entries.append(last)
            self._lengths.append(len(self.lines))

    @property
    def last(self) -> int:
        return len(self._entries) - 1

    def entry(self, stop: int) -> int:
        """Its index in the history."""
        return self._entries[stop]

    def stop_at(self, entry: int) -> int:
        return max(bisect_right(self._entries, entry) - 1, 0)

    def log(self, stop: int) -> Sequence[LogEntry]:
        return self.lines[: self._lengths[stop]]

    def news(self, stop: int, since: int | None = None) -> Sequence[LogEntry]:
        """The lines that tell how the stop before, or the stop `since`, led to this one."""
        since = max(stop - 1, 0) if since is None else since
        amended = any(
            each in self._amending and self._lengths[each - 1] == self._lengths[since]
            for each in range(since + 1, stop + 1)
        )
        return self.lines[max(self._lengths[since] - amended, 0) : self._lengths[stop]]

    def end_of_move(self, stop: int) -> int:
        """The last of the stops from here on that only take the same move further."""
        while stop + 1 in self._amending and self._lengths[stop + 1] == self._lengths[stop]:
            stop += 1
        return stop

    def state(self, stop: int) -> Any:
        """As the viewer knew it then."""
        rules, state = self.game.rules, self._true_state(self._entries[stop])
        if self.viewer == EVERYTHING:
            return state
        # A player who changes sides knew what was known to the side that he had then.
        sides = (side for side in SIDES if self._player == rules.player(state, side) != "")
        return rules.redact(state, next(sides, self.viewer))

    def sight(self, stop: int) -> Sight:
        return Sight(self.game.rules.guide(self.state(stop)))

    def _true_state(self, entry: int) -> Any:
        try:
            position = self._cursor.after(entry)
            return msgspec.convert(position, self.game.rules.state_type, str_keys=True)
        except _DAMAGE as error:
            raise DamagedHistory(
                f"Entry {entry} of this game's history is damaged, or was written by another "
                f"release: {error}"
            ) from None

    @cached_property
    def turns(self) -> list[Turn]:
        turns: list[Turn] = []
        for entry, stop in self._whole:
            number = self.game.rules.printed_turn(self._true_state(entry))
            if not turns or number != turns[-1].number:
                turns.append(Turn(number, stop))
        return turns

    def turn_at(self, stop: int) -> Turn:
        return self.turns[max(bisect_right(self.turns, stop, key=lambda turn: turn.stop) - 1, 0)]

    def turn_before(self, stop: int) -> int:
        return max((turn.stop for turn in self.turns if turn.stop < stop), default=0)

    def turn_after(self, stop: int) -> int:
        return min((turn.stop for turn in self.turns if turn.stop > stop), default=self.last)


def _read(
    log: Sequence[LogEntry], viewer: str, player: str
) -> tuple[Sequence[LogEntry], Sequence[int], bytearray]:
    """What the viewer reads; how much of it each length of the log gives; which entries show."""
    lengths, legible, thread = array("i", [0]), bytearray(), ""
    for entry in log:
        read = readable((entry,), viewer, player) if entry.secret else (entry,)
        legible.append(len(read))
        joined = bool(read and thread and read[0].thread == thread)
        lengths.append(lengths[-1] + len(read) - joined)
        thread = read[0].thread if read else thread
    return readable(log, viewer, player), lengths, legible
