"""The copies of an autosave that are kept, one for each turn."""

import contextlib
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from sinaiwar.saves.files import TEMPORARY, Stamp, flush_aside, stamp_of, writing
from sinaiwar.saves.journal import journal_path

GAMES_WITH_TURNS = 12
_BYTES_AT_ONCE = 256 * 1024
_ABANDONED_AFTER = 3600
"""Seconds. A younger temporary file may belong to another copy of the program."""


def folder_of(autosave: Path) -> Path:
    return autosave.parent / "turns" / autosave.stem


def keep(autosave: Path, journal: Iterable[str], turn: int, *, anew: bool) -> Iterator[bool] | None:
    """A save is only ever replaced whole, so a second name for it is a copy that costs nothing.

    Some file systems have no links. The steps of a real copy are then left to the caller.
    """
    copy = folder_of(autosave) / f"turn-{turn:03}.yaml"
    if copy.exists() and not anew:
        return None
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.unlink(missing_ok=True)
    journal_path(copy).write_bytes("".join(journal).encode())
    try:
        os.link(autosave, copy)
    except OSError:
        return _copying(autosave, stamp_of(autosave), copy)
    return None


def _copying(autosave: Path, stamp: Stamp, copy: Path) -> Iterator[bool]:
    with autosave.open("rb") as file:
        if stamp_of(autosave) == stamp:  # or it is another copy's game by now
            yield from writing(copy, iter(partial(file.read, _BYTES_AT_ONCE), b""), flush_aside)


def rotate(autosaves: Path) -> None:
    """Drop the turns of older games, and what a kill left half written. Never a game itself."""
    with contextlib.suppress(OSError):
        for litter in autosaves.glob(TEMPORARY.format("*")):
            if time.time() - litter.stat().st_mtime > _ABANDONED_AFTER:
                litter.unlink()
        folders = sorted(autosaves.glob("turns/*"), key=lambda folder: folder.stat().st_mtime)
        for folder in folders[:-GAMES_WITH_TURNS]:
            shutil.rmtree(folder, ignore_errors=True)
