"""Playing without a window."""

import os
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from sinaiwar.cli.output import print_json
from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import parse
from sinaiwar.engine.game import RuleFault
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.saves.files import require_writable, write_atomically
from sinaiwar.saves.game import open_document, open_game

if TYPE_CHECKING:
    from sinaiwar.controller.series.record import Record

PROGRESS_EVERY = 500
MOST_FALLBACKS_TOLD = 10
FIRST_SEED = 1


class Fixture(NamedTuple):
    """What all the games have in common."""

    text: str
    file: str
    options: list[str]
    players: dict[str, str]
    most: int | None
    saving: bool
    reporting: bool


class Result(NamedTuple):
    """What is kept of one game, which may have been played in another process."""

    figures: dict[str, Any]
    sentence: str
    save_text: str
    record: "Record | None"
    stopped_by: RuleFault | KeyboardInterrupt | None


def selfplay(arguments: Namespace) -> int:
    save: Path | None = arguments.save
    game = open_game(arguments.game, FIRST_SEED, arguments.options)
    report: Path | None = arguments.report
    saves = {require_writable(save) if save else None, game.path and game.path.resolve()}
    if report and require_writable(report) in (*saves, Path(game.rules.source.file).resolve()):
        raise FileError(report, "this is the game’s own file; name another for the report")
    for notice in game.notices:
        print(notice, file=sys.stderr)
    first = game.seed if arguments.seed is None else arguments.seed
    seeds = range(first, first + arguments.games)
    # The games start from this text, since `--save` may write over the file that it came from.
    text = game.save_text() if game.path else game.rules.source.text
    file, options = game.rules.source.file, arguments.options
    players = {side: getattr(arguments, side) for side in SIDES}
    fixture = Fixture(text, file, options, players, arguments.stop_after, bool(save), bool(report))
    records = []
    with _results(partial(_play, fixture), seeds, arguments.cores or _cores()) as results:
        for result in results:
            # A game that a fault or Ctrl+C has stopped is the one most worth keeping.
            if save:
                write_atomically(save, result.save_text)
            if result.stopped_by:
                raise result.stopped_by
            if arguments.json:
                print_json(result.figures)
            else:
                print(result.sentence, flush=True)
            records += [result.record] if result.record else []
    if report:
        from sinaiwar.controller.series.report import page

        write_atomically(report, page(game, players, records))
        print(f"The report is in {report}", file=sys.stderr)
    return 0


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _results(play: Callable[[int], Result], seeds: range, cores: int) -> Iterator[Iterator[Result]]:
    """The games in the order of their seeds."""
    workers = min(cores, len(seeds))
    if workers == 1:
        yield map(play, seeds)
        return
    import multiprocessing  # here, since it would slow every launch

    leave_interrupts = (signal.SIGINT, signal.SIG_IGN)
    context = multiprocessing.get_context("spawn")
    with context.Pool(workers, signal.signal, leave_interrupts) as pool:
        yield pool.imap(play, seeds)


def _play(fixture: Fixture, seed: int) -> Result:
    from sinaiwar.players.match import Match  # here, since it would slow every launch

    game = open_document(parse(fixture.text, fixture.file), seed, fixture.options)
    match, began = Match(game, fixture.players, seed), time.perf_counter()
    fallbacks, told, first, progress = match.guard.fallbacks, 0, game.account.decisions, 0
    stopped_by: RuleFault | KeyboardInterrupt | None = None
    try:
        for _ in match.play(fixture.most):
            if told < min(len(fallbacks), MOST_FALLBACKS_TOLD):
                print(f"seed {seed}: {fallbacks[told]}", file=sys.stderr)
                told += 1
            if (made := game.account.decisions - first) // PROGRESS_EVERY > progress:
                progress = made // PROGRESS_EVERY
                print(f"seed {seed}: turn {game.turn}, {made} decisions", file=sys.stderr)
    except RuleFault as fault:
        stopped_by = RuleFault(f"seed {seed}, after {game.account.decisions} decisions: {fault}")
    except KeyboardInterrupt as interrupt:
        stopped_by = interrupt
    if fallbacks:
        print(f"seed {seed}: fall-backs in all: {len(fallbacks)}", file=sys.stderr)
    seconds, decisions = time.perf_counter() - began, game.account.decisions
    figures = {
        "seed": seed,
        "finished": game.outcome is not None,
        "winner": game.winner,
        "score": game.score,
        "turns": game.turn,
        "decisions": decisions,
        "seconds": round(seconds, 3),
        "rules_used": dict(sorted(game.clerk.rules_used.items())),
    }
    verdict = f"{game.outcome.winner}. {game.outcome.reason}" if game.outcome else "unfinished."
    sentence = f"seed {seed}: {verdict} Turn {game.turn}, {decisions} decisions, {seconds:.1f} s"
    record = None
    if fixture.reporting and not stopped_by:
        from sinaiwar.controller.series.record import record_of

        record = record_of(game, seed, len(fallbacks))
    return Result(figures, sentence, game.save_text() if fixture.saving else "", record, stopped_by)
