"""A whole autosave under a temporary name, until it is known which file it is to become."""

import os
import weakref
from collections.abc import Generator
from pathlib import Path

from sinaiwar.saves import files
from sinaiwar.saves.edition import Edition
from sinaiwar.saves.game import Game


class Spare:
    """Its methods raise `OSError`, or `FileError` for a path that is plainly unwritable."""

    def __init__(self, beside: Path) -> None:
        self._path = files.temporary_in(Path(os.path.realpath(beside)).parent)
        self.edition: Edition | None = None
        """What it holds, once it is written."""
        self.close = weakref.finalize(self, files.remove, self._path)

    def write(self, game: Game) -> Generator[bool, None, None]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        edition = Edition(game)
        yield False
        yield from files.filling(self._path, edition.parts(), files.flush_aside)
        self.edition = edition

    def become(self, path: Path) -> Edition:
        assert self.edition
        files.put_in_place(self._path, files.require_writable(path))
        return self.edition
