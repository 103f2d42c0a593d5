"""Autosave: a journal line after every action, and the whole file at the end of each phase."""

import contextlib
import os
from datetime import datetime
from itertools import chain
from pathlib import Path

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import user_folder
from sinaiwar.engine.game import Action
from sinaiwar.saves import journal, turns
from sinaiwar.saves.files import stamp_of, unwritable, write_atomically
from sinaiwar.saves.game import Game

MOST_JOURNAL_LINES = 200
LOG_ENTRIES_PER_LINE_WAITED = 60
"""A long game is slow to write, so a short phase of one is left in the journal."""


def autosave_folder() -> Path:
    return user_folder() / "autosaves"


class Autosave:
    """Each method may raise `FileError`; the next call then writes the whole file."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._lines: list[str] | None = None
        self._log_length = 0
        self._turn: int | None = None
        self.unlisted = False
        """The file is new, or had vanished, and the list of recent games may lack it."""
        self.parted = False
        """Another copy of the program has written the file, so this one has begun its own."""
        if game.path and game.path.resolve().parent == autosave_folder().resolve():
            self.path = game.path
        else:
            self.path = self._new_path()
        self._stamp = stamp_of(self.path)
        self._journal_stamp = self._stamp and stamp_of(journal.journal_path(self.path))
        """It matters only until the first write, which is whole, as another copy's would be."""

    def _new_path(self) -> Path:
        scenario = self._game.rules.listing.id.partition("/")[2]
        name = "".join(c if c.isalnum() else "-" for c in scenario)
        stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}"
        return autosave_folder() / f"{name}-{stamp}.yaml"

    def record(self, *actions: Action) -> None:
        news = self._game.clerk.entries[self._log_length :]
        new_phase = any(entry.kind == "heading" for entry in news)
        lines, self._lines = self._lines, None
        new_phase &= len(lines or ()) * LOG_ENTRIES_PER_LINE_WAITED >= self._log_length
        if lines is None or new_phase or len(lines) > MOST_JOURNAL_LINES or not self._as_left():
            self.write_whole()
            return
        added = [journal.line(action) for action in actions]
        lines += added
        self._append(added)
        self._written(lines)

    def record_sketch(self) -> None:
        """Its line is not among those that undo counts back through."""
        lines, self._lines = self._lines, None
        if lines is None or not self._as_left():
            self.write_whole()
        else:
            self._append([journal.sketch_line(self._game.seating.sketch)])
            self._lines = lines

    def record_undo(self) -> None:
        lines, self._lines = self._lines, None
        if lines is None or len(lines) == 1 or self._game.seating.sketch or not self._as_left():
            self.write_whole()
        else:
            self._start_journal(lines[:-1])

    def write_whole(self) -> None:
        self._lines = None
        if self._written_by_another():
            self.path, self.parted = self._new_path(), True
        if stamp_of(self.path) is None:
            self.unlisted, self._turn = True, None
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(self.path, error) from None
        parts = self._game.save_parts()
        head = next(parts)
        write_atomically(self.path, chain([head], parts))
        self._stamp, self._journal_stamp = stamp_of(self.path), None
        self._start_journal([journal.heading(head.decode())])

    def _as_left(self) -> bool:
        unchanged = stamp_of(self.path) == self._stamp
        return unchanged and stamp_of(journal.journal_path(self.path)) is not None

    def _written_by_another(self) -> bool:
        """No lock is held, since a kill would leave it behind."""
        stamp = stamp_of(self.path)
        if stamp and self._journal_stamp not in (None, stamp_of(journal.journal_path(self.path))):
            return True
        return stamp not in (None, self._stamp)

    def _append(self, lines: list[str]) -> None:
        try:
            with journal.journal_path(self.path).open("a", encoding="utf-8", newline="\n") as file:
                file.writelines(lines)
        except OSError as error:
            raise unwritable(self.path, error) from None

    def _start_journal(self, lines: list[str]) -> None:
        write_atomically(journal.journal_path(self.path), "".join(lines))
        self._written(lines)

    def _written(self, lines: list[str]) -> None:
        game = self._game
        self._lines, self._log_length = lines, len(game.clerk.entries)
        if (turn := game.rules.printed_turn(game.runner.state)) != self._turn:
            onward = self._turn is not None and turn > self._turn
            with contextlib.suppress(OSError, FileError):  # the game itself is safe
                turns.keep(self.path, lines, turn, anew=onward)
                self._turn = turn
