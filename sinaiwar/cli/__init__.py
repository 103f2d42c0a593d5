"""The command line."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from sinaiwar.content.errors import FileError
from sinaiwar.engine.game import RuleFault
from sinaiwar.engine.ruleset import SIDES

_Run = Callable[[argparse.Namespace], int]

BAD_INPUT = 2
_SUFFIXES = (".yaml", ".yml", ".sinaiwar")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message}; see '{self.prog} --help'\n")


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}, not {text}")
        return int(text)

    return number


def _names(text: str) -> list[str]:
    return [name for name in text.split(",") if name.strip()]


def _named(name: str) -> _Run:
    """A command's module is imported only to run it, since it would slow every launch."""
    module, function = name.split(".")
    return lambda arguments: getattr(import_module(f"{__name__}.{module}"), function)(arguments)


def _register(arguments: argparse.Namespace) -> int:
    from sinaiwar.cli.register import register

    register(remove=arguments.remove)
    return 0


def _set(arguments: argparse.Namespace) -> int:
    return _named(f"sets.{arguments.action}_set")(arguments)


def _version(arguments: argparse.Namespace) -> int:
    from importlib.metadata import version

    print("sinaiwar", version("sinaiwar"))
    return 0


def _add_options(starting: argparse.ArgumentParser) -> None:
    starting.add_argument(
        "--option",
        dest="options",
        action="extend",
        type=_names,
        default=[],
        metavar="ID[,ID]",
        help="use an optional rule or house rule; 'sinaiwar options GAME' lists them",
    )


def _parser(first_word: str = "") -> argparse.ArgumentParser:
    """For a command that opens the window, it leaves out the others."""
    parser = _Parser(
        prog="sinaiwar",
        description="Board wargames of the 1973 war. With no command, opens the scenario library.",
    )
    parser.set_defaults(run=_named("window.library"), file=None)
    parser.add_argument(
        "--version", dest="run", action="store_const", const=_version, help="print the version"
    )
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument(
        "--components", type=Path, metavar="DIR", help="your own charts, counters and maps"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: _Run | str, help: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=help, description=help)
        added.set_defaults(run=_named(run) if isinstance(run, str) else run)
        if name not in ("play", "open", "check", "report", "register", "reproduce", "set"):
            added.add_argument(
                "--json", action="store_true", default=argparse.SUPPRESS, help="print JSON"
            )
        return added

    scenario = "GAME/NAME, or the path of a scenario file"
    play = command("play", "window.play", "open the window on a scenario or a saved game")
    play.add_argument("game", metavar="SCENARIO|SAVE", help=f"{scenario} or of a save")
    play.add_argument(
        "--screenshot", type=Path, metavar="F", help="save the window as a PNG and exit"
    )
    play.add_argument("--solo", action="store_true", help="show everything, with no curtain")
    play.add_argument("--seed", type=int, help="for the dice of a new game")
    for side in SIDES:
        play.add_argument(
            f"--{side}", type=str.lower, choices=["person", "computer"], help="who plays it"
        )
    _add_options(play)

    opening = command("open", "window.library", "open a file, and tell of any fault in the window")
    opening.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a save or a scenario")
    if first_word in ("play", "open"):
        return parser

    command("list", "reports.list_scenarios", "list the scenarios")

    setup = command("setup", "reports.setup", "show a scenario's set-up")
    setup.add_argument("scenario", metavar="SCENARIO", help=scenario)
    setup.add_argument("--png", type=Path, metavar="F", help="draw the map and counters")
    setup.add_argument("--pdf", type=Path, metavar="F", help="draw the map, counters and displays")

    show = command("show", "reports.show", "show a saved game")
    show.add_argument("save", metavar="SAVE")
    show.add_argument("--side", type=str.lower, choices=SIDES, help="only what this side may know")

    report = command("report", "window.report", "write a saved game's maps, plots and log as HTML")
    report.add_argument("save", metavar="SAVE")
    report.add_argument(
        "--output", "-o", type=Path, metavar="F", help="default: beside the save, ending in .html"
    )
    report.add_argument("--side", type=str.lower, choices=SIDES, help="only what this side knew")

    checking = command("check", "check.check", "validate saves, scenarios and component files")
    checking.add_argument("files", nargs="+", metavar="FILE")

    again = command("reproduce", "reproduce.reproduce", "make a reported fault happen again")
    again.add_argument("report", metavar="REPORT")

    auto = command("selfplay", "selfplay.selfplay", "play without a window")
    auto.add_argument("game", metavar="SCENARIO|SAVE", help=f"{scenario} or of a save")
    auto.add_argument(
        "--seed", type=int, metavar="N", help="the first seed (default: a save's, or 1)"
    )
    auto.add_argument("--games", type=_at_least(1), default=1, metavar="N", help="on all cores")
    for side in SIDES:
        auto.add_argument(
            f"--{side}",
            type=str.lower,
            choices=["random", "computer"],
            default="random",
            help="who plays it",
        )
    auto.add_argument("--stop-after", type=_at_least(0), metavar="DECISIONS")
    auto.add_argument("--save", type=Path, metavar="F", help="save the last game played")
    auto.add_argument("--report", type=Path, metavar="F", help="plot all the games, as HTML")
    auto.add_argument(
        "--cores", type=_at_least(1), metavar="N", help="how many games to play at a time"
    )
    _add_options(auto)

    options = command("options", "reference.options", "list the optional rules and house rules")
    options.add_argument("game", metavar="GAME", type=str.lower)

    rules = command("rules", "reference.rules", "print the rules help")
    rules.add_argument("game", metavar="GAME", type=str.lower)
    rules.add_argument("number", nargs="*", metavar="NUMBER", help="such as 'BCS 5.2d'")

    chart = command("chart", "reference.chart", "print the charts")
    chart.add_argument("game", metavar="GAME", type=str.lower)
    chart.add_argument("name", nargs="?", metavar="NAME")
    chart.add_argument("--export", type=Path, metavar="F", help="write it as a file to edit")

    packing = command("set", _set, "export or import your components and scenarios as one zip")
    packing.add_argument("action", choices=("export", "import"), type=str.lower)
    packing.add_argument("zip", type=Path, metavar="ZIP")
    packing.add_argument(
        "games", nargs="*", type=str.lower, metavar="GAME", help="export only these"
    )

    registering = command("register", _register, "add sinaiwar to the desktop, to open its saves")
    registering.add_argument("--remove", action="store_true", help="take it away again")
    return parser


def _with_components(arguments: argparse.Namespace) -> int:
    from sinaiwar.cli.sets import components_from

    with components_from(arguments.components, may_be_new=arguments.run is _set):
        status: int = arguments.run(arguments)
    return status


def _with_command(arguments: Sequence[str]) -> Sequence[str]:
    """A file that is dropped on the program, or opened with it, comes with no command."""
    if len(arguments) == 1 and Path(arguments[0]).suffix.lower() in _SUFFIXES:
        return ["open", *arguments]
    return arguments


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # Windows gives none to a program without a console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def main(arguments: Sequence[str] | None = None) -> int:
    # Maps and positions are many small objects and few cycles. At Python's usual threshold
    # of 700, looking for cycles slows every launch and stalls a click for a tenth of a second.
    gc.set_threshold(20_000)
    _prepare_streams()
    words = _with_command(sys.argv[1:] if arguments is None else arguments)
    try:
        parsed = _parser(*words[:1]).parse_args(words)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        status: int = _with_components(parsed) if parsed.components else parsed.run(parsed)
        sys.stdout.flush()
    except (FileError, RuleFault) as error:
        print(f"sinaiwar: {error}", file=sys.stderr)
        return BAD_INPUT if isinstance(error, FileError) else 1
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python must not try to flush to it at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
