"""The commands that need Qt. They alone import it, and only when they run."""

import gc
import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sinaiwar.cli.qt_loading import preload_qt, without_pysides_extras
from sinaiwar.content.errors import FileError
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.saves.files import require_writable
from sinaiwar.saves.format import Gesture
from sinaiwar.saves.game import Game, load, open_game


def _require_qt(*, needs_screen: bool) -> None:
    """Fail with advice where Qt itself would abort."""
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        if needs_screen:
            raise FileError(
                "the window", "there is no screen: neither DISPLAY nor WAYLAND_DISPLAY is set"
            )
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        with without_pysides_extras():
            import sinaiwar.ui.theme  # noqa: F401
    except ImportError as error:
        cause = f"Qt cannot be loaded ({error}); docs/install.md lists the libraries that it needs"
        raise FileError("the window", cause) from None


def library(arguments: Namespace) -> int:
    _require_qt(needs_screen=True)
    from sinaiwar.ui.app import run

    return run(file=arguments.file)


def play(arguments: Namespace) -> int:
    gc.disable()  # until the window is drawn: what a launch builds is kept to the end
    try:
        preload_qt()
        opened = [open_game(arguments.game, arguments.seed, arguments.options)]
        _seat(opened[0], arguments)
        if arguments.screenshot:
            require_writable(arguments.screenshot)
        _require_qt(needs_screen=arguments.screenshot is None)
        from sinaiwar.ui.app import run

        return run(opened.pop(), arguments.screenshot)  # so that only the window holds it
    finally:
        gc.enable()


def _seat(game: Game, arguments: Namespace) -> None:
    from sinaiwar.controller import seating

    given = {seat: getattr(arguments, seat) for seat in seating.SEATS}
    computer = [seat for seat, player in given.items() if player == "computer"]
    if game.path is None and not computer:
        game.seating.mode = "solo" if arguments.solo else "hotseat"
        return
    seats = game.seating if game.path else seating.against_computer(computer)
    for seat in sorted(filter(given.get, seating.SEATS), key=computer.__contains__):
        seats = seating.handed(seats, seat, to_computer=seat in computer)
    seating.reseat(game, replace(seats, mode="solo") if arguments.solo else seats)


def export(rules: Ruleset[Any], png: Path | None, pdf: Path | None) -> None:
    for path in filter(None, (png, pdf)):
        require_writable(path)  # before the map is painted, which takes a while
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _require_qt(needs_screen=False)
    from sinaiwar.ui.export import export_set_up

    export_set_up(rules, png, pdf)


def reproduce(game: Game, gesture: Gesture) -> BaseException | None:
    os.environ["QT_QPA_PLATFORM"], os.environ["SINAIWAR_PLAIN_MAP"] = "offscreen", "1"
    _require_qt(needs_screen=False)
    from sinaiwar.ui import faults
    from sinaiwar.ui.app import application

    application()
    return faults.reproduce(game, gesture)


def report(arguments: Namespace) -> int:
    """With no side given, it shows what the window would show on opening the save."""
    from sinaiwar.controller.table import Table
    from sinaiwar.controller.timeline import DamagedHistory, Timeline

    game = load(arguments.save)
    for notice in game.notices:
        print(notice, file=sys.stderr)
    path = arguments.output or Path(arguments.save).with_suffix(".html")
    viewer = arguments.side or Table(game.rules, game).viewer
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _require_qt(needs_screen=False)
    from sinaiwar.ui.aids.aftermath.report import writing
    from sinaiwar.ui.app import application

    application()
    try:
        *_, done = writing(Timeline(game, viewer), path)
    except DamagedHistory as error:
        raise FileError(arguments.save, str(error)) from None
    print(done)
    return 0
