"""A whole file written before the first action of a sitting, so that the action need not wait."""

import contextlib
import os
import weakref
from collections.abc import Generator
from pathlib import Path

from sinaiwar.content.errors import FileError
from sinaiwar.saves.edition import Edition
from sinaiwar.saves.files import TEMPORARY, flush_aside, require_writable, writing
from sinaiwar.saves.game import Game


class Spare:
    """It has a temporary name, since a game in which nothing is done is to leave no file."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / TEMPORARY.format(os.urandom(4).hex())
        self._edition: Edition | None = None
        self.discard = weakref.finalize(self, _remove, self._path)

    def write(self, game: Game) -> Generator[bool, None, None]:
        """A failure is passed over, as there is nothing to lose yet."""
        while game.history.compress_some():  # or writing would spread it over the memory
            yield False
        with contextlib.suppress(OSError, FileError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            edition = Edition(game)
            yield False
            yield from writing(self._path, edition.parts(), flush_aside)
            self._edition = edition

    def become(self, path: Path) -> Edition | None:
        """None if it is not ready, or cannot take that name."""
        with contextlib.suppress(OSError, FileError):
            if self._edition:
                self._path.replace(require_writable(path))
                return self._edition
        return None


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
