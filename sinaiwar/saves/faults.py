"""The report of a fault: a save that also says what failed, and what was being done."""

import contextlib
import os
import platform
import traceback
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import msgspec

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import user_folder
from sinaiwar.engine.actions import Action
from sinaiwar.saves import annals, format, journal
from sinaiwar.saves.files import unwritable, write_atomically
from sinaiwar.saves.format import Fault, Gesture
from sinaiwar.saves.game import Game, from_document

MOST_REPORTS = 20


def reports_folder() -> Path:
    return user_folder() / "faults"


def report(
    error: BaseException,
    game: Game | None,
    action: Action | None = None,
    gesture: Gesture | None = None,
) -> str:
    """Write a report, and return a sentence that says where it is or why there is none."""
    trace = "".join(traceback.format_exception(error)).encode(errors="backslashreplace").decode()
    fault = Fault(_release(), trace, journal.line(action).strip() if action else "", gesture)
    try:
        return f"A report is in {_write(fault, game)}"
    except FileError as trouble:
        return f"There is no report: {trouble}"


def _release() -> str:
    number = "(not installed)"
    with contextlib.suppress(PackageNotFoundError):
        number = version("sinaiwar")
    return f"sinaiwar {number}, Python {platform.python_version()}, {platform.system()}"


def _write(fault: Fault, game: Game | None) -> Path:
    folder = reports_folder()
    path = folder / f"fault-{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.yaml"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("fault-*"), reverse=True)[MOST_REPORTS - 1 :]:
            old.unlink()
    except OSError as error:
        raise unwritable(path, error) from None
    if game:
        with contextlib.suppress(Exception):  # the fault may lie in saving itself
            write_atomically(path, game.save_parts(fault))
            return path
    write_atomically(path := path.with_suffix(".txt"), f"{fault.release}\n{fault.trace}")
    return path


def read(path: str | Path) -> tuple[Game, Fault, Action | None]:
    document = annals.read(path)
    fault = format.from_document(document).fault
    if fault is None:
        raise FileError(path, "this is a saved game, not the report of a fault")
    try:
        action = msgspec.json.decode(fault.action, type=Action) if fault.action else None
    except (msgspec.DecodeError, RecursionError) as error:
        raise document.error(f"a damaged action: {error}", "fault", "action") from None
    return from_document(document), fault, action
