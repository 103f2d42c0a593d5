"""Autosave: a journal line after every action, and the whole file at the end of each phase."""

import os
from datetime import datetime
from itertools import chain
from pathlib import Path

from sinaiwar.content.folders import user_folder
from sinaiwar.engine.game import Action
from sinaiwar.saves import journal
from sinaiwar.saves.files import unwritable, write_atomically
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
        if game.path and game.path.resolve().parent == autosave_folder().resolve():
            self.path = game.path
        else:
            name = "".join(
                c if c.isalnum() else "-" for c in game.rules.listing.id.partition("/")[2]
            )
            stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}"
            self.path = autosave_folder() / f"{name}-{stamp}.yaml"

    def record(self, *actions: Action) -> None:
        news = self._game.clerk.entries[self._log_length :]
        new_phase = any(entry.kind == "heading" for entry in news)
        lines, self._lines = self._lines, None
        new_phase &= len(lines or ()) * LOG_ENTRIES_PER_LINE_WAITED >= self._log_length
        if lines is None or new_phase or len(lines) > MOST_JOURNAL_LINES or not self._on_disk():
            self.write_whole()
            return
        added = [journal.line(action) for action in actions]
        lines += added
        try:
            with journal.journal_path(self.path).open("a", encoding="utf-8", newline="\n") as file:
                file.writelines(added)
        except OSError as error:
            raise unwritable(self.path, error) from None
        self._lines, self._log_length = lines, len(self._game.clerk.entries)

    def record_undo(self) -> None:
        lines, self._lines = self._lines, None
        if lines is None or len(lines) == 1 or not self._on_disk():
            self.write_whole()
        else:
            self._start_journal(lines[:-1])

    def write_whole(self) -> None:
        self._lines = None
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(self.path, error) from None
        parts = self._game.save_parts()
        head = next(parts)
        write_atomically(self.path, chain([head], parts))
        self._start_journal([journal.heading(head.decode())])

    def _on_disk(self) -> bool:
        return all(map(os.path.exists, (self.path, journal.journal_path(self.path))))

    def _start_journal(self, lines: list[str]) -> None:
        write_atomically(journal.journal_path(self.path), "".join(lines))
        self._lines, self._log_length = lines, len(self._game.clerk.entries)
