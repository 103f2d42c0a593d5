"""Autosave: a journal line after every action, and the whole file at the end of each phase."""

import contextlib
import os
import time
from collections.abc import Callable, Generator, Iterator
from datetime import datetime
from itertools import chain
from pathlib import Path

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import user_folder
from sinaiwar.engine.actions import Action
from sinaiwar.saves import journal, turns
from sinaiwar.saves.edition import Edition
from sinaiwar.saves.files import stamp_of, unwritable
from sinaiwar.saves.game import Game
from sinaiwar.saves.spare import Spare

SLICE = 0.002
"""Seconds of work on a whole file that fit between two frames."""
_FOR_THE_DISK = 0.0002
"""Seconds between looks at a flush, where there are no frames to draw."""
MOST_JOURNAL_LINES = 200
MOST_LINES_WITHOUT_A_LULL = 1000
"""Opening an autosave plays its journal again, which must not take long."""
LOG_ENTRIES_PER_LINE_WAITED = 60
"""A long game is slow to write, so a short phase of one is left in the journal."""


def autosave_folder() -> Path:
    return user_folder() / "autosaves"


class Autosave:
    """Each method may raise `FileError`; the next call then writes the whole file."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._lines: list[str] | None = None
        self._edition: Edition | None = None
        self._spare: Spare | None = None
        self._log_length = 0
        self._turn: int | None = None
        self.remind: Callable[[], object] | None = None
        """If set, no action waits for a whole file: this is told to call `work` for it."""
        self.due = False
        """A whole file is wanted."""
        self._job: Generator[bool, None, None] | None = None
        self._copying: Iterator[bool] | None = None
        """What is left of keeping a turn. It is done before any whole file."""
        self.changed = datetime.now()
        """When it was last told of a change to the game."""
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

    @property
    def holds_game(self) -> bool:
        return self._lines is not None

    @property
    def is_whole(self) -> bool:
        """The file is as it was left, and its journal has no action."""
        return not self.due and len(self._lines or ()) == 1 and self._as_left()

    @property
    def behind(self) -> bool:
        """The last change is not on the disk, since there is no whole file to go on from."""
        return self.due and self._lines is None

    @property
    def pressing(self) -> bool:
        """The work cannot wait for a pause in play."""
        long = self.due and len(self._lines or ()) > MOST_LINES_WITHOUT_A_LULL
        return self.behind or long or self._copying is not None

    @property
    def busy(self) -> bool:
        """Whether `work` has anything to do."""
        return self.due or bool(self._job or self._copying)

    def prepare(self) -> None:
        """Have `work` write a file for the first action to go on from."""
        if not (self._edition or self._spare or self.busy):
            self._spare = Spare(self.path)
            self._job = self._write_ahead(self._spare)

    def _write_ahead(self, spare: Spare) -> Generator[bool, None, None]:
        """It keeps its temporary name, since a game in which nothing is done leaves no file."""
        while self._game.history.compress_some():  # or writing would spread it over the memory
            yield False
        try:
            yield from spare.write(self._game)
        except OSError:  # there is nothing to lose yet
            spare.close()

    def record(self, *actions: Action) -> None:
        news = self._game.clerk.entries[self._log_length :]
        new_phase = any(entry.kind == "heading" for entry in news)
        if (lines := self._take_journal()) is None:
            return
        self.due |= len(lines) > MOST_JOURNAL_LINES or (
            new_phase and len(lines) * LOG_ENTRIES_PER_LINE_WAITED >= self._log_length
        )
        if self.due and not self.remind:
            self.write_whole()
            return
        added = [journal.line(action) for action in actions]
        lines += added
        self._append(added)
        self._written(lines)

    def record_sketch(self) -> None:
        """Its line is not among those that undo counts back through."""
        if (lines := self._take_journal()) is not None:
            self._append([journal.sketch_line(self._game.seating.sketch)])
            self._written(lines)

    def record_undo(self) -> None:
        if (lines := self._take_journal()) is None:
            return
        if len(lines) > 1 and not self._game.seating.sketch and self._drop(lines[-1].encode()):
            self._written(lines[:-1])
        else:
            self._restate()

    def _drop(self, last: bytes) -> bool:
        """Cut an action off the journal, unless something else has been written after it."""
        path = journal.journal_path(self.path)
        with contextlib.suppress(OSError):
            before, found, after = path.read_bytes().rpartition(b"\n" + last)
            sketches = all(map(journal.is_sketch, after.splitlines()))
            if found and sketches and not journal.is_restatement(last):
                os.truncate(path, len(before) + 1)
                self._append([journal.sketch_line(None)])
                return True
        return False

    def record_all(self) -> None:
        """For a change that is not an action."""
        if self._take_journal() is not None:
            self._restate()

    def _restate(self) -> None:
        """The journal takes the change at once, and a whole file follows in a pause."""
        if not (self.remind and self._edition):
            self.write_whole()
            return
        line = self._edition.restatement()
        self._append([line])
        self.due = True
        self._written([self._edition.heading, line])

    def _take_journal(self) -> list[str] | None:
        """Its lines, to be handed back once the disk agrees. None if it has kept the change."""
        self.changed = datetime.now()
        self._give_up()
        lines, self._lines = self._lines, None
        if lines is not None and self._as_left():
            return lines
        if self._take_spare():
            self._restate()
        elif self.remind:
            self.due = True
            self.remind()
        else:
            self.write_whole()
        return None

    def _take_spare(self) -> bool:
        spare, self._spare = self._spare, None
        if spare is None:
            return False
        with contextlib.closing(spare), contextlib.suppress(OSError, FileError):
            if spare.edition:
                self._adopt(spare)
                return True
        return False

    def _give_up(self) -> None:
        """The game has changed under the file that was being written."""
        if self._job:
            self._job.close()
            self._job = None

    def drop_spare(self) -> None:
        if self._spare:
            self._give_up()
            self._spare.close()
            self._spare = None

    def write_whole(self) -> None:
        self.drop_spare()
        self._give_up()
        self.due = True
        self.finish()

    def finish(self) -> None:
        while self.busy:
            if self.work(1):
                time.sleep(_FOR_THE_DISK)

    def work(self, seconds: float) -> bool:
        """Write the whole file for about so long. True if there is now the disk to wait for."""
        end = time.perf_counter() + seconds
        for waiting in self._copying or ():
            if waiting or time.perf_counter() > end:
                return waiting
        self._copying = None
        if not self.busy:
            return False
        self._job = self._job or self._steps()
        try:
            for waiting in self._job:
                if waiting or time.perf_counter() > end:
                    return waiting
        except BaseException:
            self._job, self._lines, self.due = None, None, False
            raise
        self._job = None
        return False

    def _steps(self) -> Generator[bool, None, None]:
        try:
            with contextlib.closing(Spare(self.path)) as spare:
                yield from spare.write(self._game)
                edition = self._adopt(spare)
        except OSError as error:
            raise unwritable(self.path, error) from None
        self.due = False
        self._written([edition.heading])

    def _adopt(self, spare: Spare) -> Edition:
        """The path is claimed last, since another copy may have taken it during the writing."""
        self._claim_path()
        edition = spare.become(self.path)
        self._edition, self._stamp, self._journal_stamp = edition, stamp_of(self.path), None
        self._append([edition.heading], "w")  # a journal that is cut off here loses nothing
        return edition

    def _claim_path(self) -> None:
        if self._written_by_another():
            taken, self.path, self.parted = self.path, self._new_path(), True
            if self._game.path == taken:  # a table that is laid anew must not go back to it
                self._game.path = self.path
        if stamp_of(self.path) is None:
            self.unlisted, self._turn = True, None

    def _as_left(self) -> bool:
        unchanged = stamp_of(self.path) == self._stamp
        return unchanged and stamp_of(journal.journal_path(self.path)) is not None

    def _written_by_another(self) -> bool:
        """No lock is held, since a kill would leave it behind."""
        stamp = stamp_of(self.path)
        if stamp and self._journal_stamp not in (None, stamp_of(journal.journal_path(self.path))):
            return True
        return stamp not in (None, self._stamp)

    def _append(self, lines: list[str], mode: str = "a") -> None:
        try:
            with journal.journal_path(self.path).open(mode, encoding="utf-8", newline="\n") as file:
                file.writelines(lines)
        except OSError as error:
            if self.due and self.remind:  # or it would stay pressing with nobody at work on it
                self.remind()
            raise unwritable(self.path, error) from None

    def _written(self, lines: list[str]) -> None:
        game = self._game
        self._lines, self._log_length = lines, len(game.clerk.entries)
        if (turn := game.rules.printed_turn(game.runner.state)) != self._turn:
            with contextlib.suppress(OSError):  # the game itself is safe
                self._keep_turn(turn, lines)
        if (self.due or self._copying) and self.remind:
            self.remind()

    def _keep_turn(self, turn: int, lines: list[str]) -> None:
        onward = self._turn is not None and turn > self._turn
        copying, self._turn = turns.keep(self.path, lines, turn, anew=onward), turn
        if copying and self.remind:
            self._copying = chain(self._copying or (), self._copy(copying))
        elif copying:
            for _ in filter(None, self._copy(copying)):
                time.sleep(_FOR_THE_DISK)

    def _copy(self, steps: Iterator[bool]) -> Iterator[bool]:
        try:
            yield from steps
        except (OSError, FileError):
            self._turn = None  # the next action tries again
