"""Which set of components is used, and the commands that send one away and take one in."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import COMPONENTS
from sinaiwar.games import GAMES
from sinaiwar.workshop import archive


@contextmanager
def components_from(folder: Path, *, may_be_new: bool) -> Iterator[None]:
    """It goes by the environment, which the processes that are started inherit."""
    if not os.path.isdir(folder):  # noqa: PTH112
        if os.path.lexists(folder):
            raise FileError(folder, "not a folder; --components wants the one that holds GAME/")
        if not may_be_new:
            raise FileError(folder, "there is no such folder of components")
    elif not any(os.path.isdir(folder / game) for game in GAMES) and any(folder.glob("*.yaml")):  # noqa: PTH112
        print(f"sinaiwar: {folder}: not used, since a chart is DIR/GAME/NAME.yaml", file=sys.stderr)
    before = os.environ.get(COMPONENTS)
    os.environ[COMPONENTS] = str(folder.absolute())
    try:
        yield
    finally:
        del os.environ[COMPONENTS]
        os.environ.update({} if before is None else {COMPONENTS: before})


def export_set(arguments: Namespace) -> int:
    files = archive.export_set(arguments.zip, arguments.games or GAMES)
    print(f"{arguments.zip}: {archive.counted(files)}")
    return 0


def import_set(arguments: Namespace) -> int:
    if arguments.games:
        raise FileError(arguments.zip, "a zip is imported whole, so name no game")
    print(archive.import_set(arguments.zip).summary)
    return 0
