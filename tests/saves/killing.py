"""Kills a child process while it plays, and sees what the next start would offer."""

import contextlib
import itertools
import multiprocessing
import os
import time
import zlib
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

import sinaiwar
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.files import TEMPORARY
from sinaiwar.saves.margin import Remark
from sinaiwar.saves.recent import recent_games


def mark(game):
    told = repr((game.clerk.entries[-3:], game.seating.sketch, game.margin)).encode()
    return f"{game.runner.digest()}/{game.account.decisions}/{len(game.history)}/{zlib.crc32(told)}"


def go_on(scenario, seed):
    """With the game that the library offers first, or with a new one if that is over."""
    game = next((sinaiwar.load(recent.path) for recent in recent_games()), None)
    return game if game and game.decision else sinaiwar.new_game(scenario, seed)


def step(table, seed, number, own_file):
    """One thing that a player does. The same numbers always give the same thing."""
    game, luck = table.game, Random(f"{seed}:{number}").random()
    presets = [option.plan for option in game.decision.options if option.plan]
    if luck < 0.08:
        table.save(own_file)
    elif luck < 0.16:
        game.margin.remarks.append(Remark(0, f"Note {number}"))
        table.keep_soon()
    elif luck < 0.26 and table.can_undo:
        table.undo()
    elif luck < 0.5 and game.can_redo:
        table.redo()
    elif luck < 0.6 and presets:
        table.edit(presets[number % len(presets)])
    else:
        table.act(Action((random_choice(game, seed),)))


def _play(scenario, seed, own_file, pipe):
    """The child. It tells of each position as it is about to be written, and once that is done."""
    game = go_on(scenario, seed)
    table, keep = Table(game.rules, game), Table._keep
    if game.path is None:
        table.keep()
        table = Table(game.rules, game := sinaiwar.load(table.autosave.path))
    prepared = _as_in_the_window(table, prepared=True)

    def announced(table, write):
        pipe.send(("writing", mark(game)))
        keep(table, write)

    with patch.object(Table, "_keep", announced):
        for number in itertools.count():
            pipe.send(("done", mark(game)))
            if game.decision is None:
                multiprocessing.parent_process().join()  # until it is killed
                return
            may_wait = not (prepared or table.autosave.holds_game)
            step(table, seed, number, own_file)
            for _ in range(Random(number).choice((0, 2, 50))):  # the player pauses, or does not
                table.go_on_keeping(0.001)
            if table.autosave.behind:  # the window holds the next gesture for this
                assert may_wait, "only an action straight after opening has to wait"
                table.go_on_keeping()
            if (luck := Random(f"sitting {seed}:{number}").random()) < 0.12:
                table.autosave.drop_spare()
                game.path = table.autosave.path
                prepared = _as_in_the_window(table := Table(game.rules, game), luck < 0.06)


def _as_in_the_window(table, prepared):
    """A moment after opening, or at once."""
    table.autosave.remind = lambda: None
    if prepared:
        table.autosave.prepare()
        table.go_on_keeping()
    return prepared


def kill_once(scenario, seed, seconds, start="spawn"):
    """Raises `AssertionError` if anything is lost. Returns where the kill fell."""
    home = Path(os.environ["SINAIWAR_HOME"])
    home.mkdir(parents=True, exist_ok=True)
    own_file, litter = home / "mine.yaml", _litter(home)
    context = multiprocessing.get_context(start)
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_play, args=(scenario, seed, own_file, theirs))
    child.start()
    theirs.close()
    try:
        lines = [ours.recv(), ours.recv()]  # by when it is playing
        time.sleep(seconds)
        assert child.is_alive(), "the child stopped by itself"
    finally:
        child.kill()
        child.join()
    with ours, contextlib.suppress(EOFError):
        while True:
            lines.append(ours.recv())
    done = max(index for index, (word, _) in enumerate(lines) if word == "done")
    game = sinaiwar.load(recent_games()[0].path)
    assert game.notices == [], game.notices
    assert mark(game) in [each for _, each in lines[done:]], "more than the last action was lost"
    if game.decision:
        game.choose(random_choice(game, seed))
    for file in (*home.glob(own_file.name), *sorted(home.glob("autosaves/turns/*/*.yaml"))[-1:]):
        assert sinaiwar.load(file).notices == [], file
    return Counter(
        {
            "kills": 1,
            "while autosaving": lines[-1][0] == "writing",
            "with a file half written": len(_litter(home) - litter),
            "steps before them": sum(word == "done" for word, _ in lines) - 1,
        }
    )


def _litter(home):
    return set(home.rglob(TEMPORARY.format("*")))
