"""Kills a child process while it plays, and sees what the next start would offer.

Run as a module, this is the child. It prints a mark of each position that it comes to.
"""

import os
import subprocess
import sys
import time
import zlib
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

import sinaiwar
from sinaiwar.controller.table import Table
from sinaiwar.engine.game import Action
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.files import TEMPORARY
from sinaiwar.saves.recent import recent_games

ROOT = Path(__file__).resolve().parents[2]


def mark(game):
    told = repr((game.clerk.entries[-3:], game.seating.sketch)).encode()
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
        table.keep()  # as after writing a note
    elif luck < 0.26 and table.can_undo:
        table.undo()
    elif luck < 0.6 and presets:
        table.edit(presets[number % len(presets)])
    else:
        table.act(Action((random_choice(game, seed),)))


def _play(scenario, seed, own_file):
    """It tells of each game as it is about to be written, and again once that is done."""
    game = go_on(scenario, seed)
    table, keep = Table(game.rules, game), Table._keep
    table.keep()

    def announced(table, write):
        print("writing", mark(game), flush=True)
        keep(table, write)

    with patch.object(Table, "_keep", announced):
        for number in range(sys.maxsize):
            print("done", mark(game), flush=True)
            if game.decision is None:
                sys.stdin.read()  # until it is killed, or its parent has gone
                return
            step(table, seed, number, own_file)


def kill_once(scenario, seed, seconds):
    """Raises `AssertionError` if anything is lost. Returns where the kill fell."""
    home = Path(os.environ["SINAIWAR_HOME"])
    home.mkdir(parents=True, exist_ok=True)
    own_file, litter = home / "mine.yaml", _litter(home)
    command = [sys.executable, "-m", __name__, scenario, str(seed), str(own_file)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as child:
        try:
            first = [child.stdout.readline() for _ in range(2)]  # by when it is playing
            time.sleep(seconds)
            assert child.poll() is None, "the child stopped by itself"
        finally:
            child.kill()
        lines = [line.split() for line in (*first, *child.stdout) if line.endswith("\n")]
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


if __name__ == "__main__":
    _play(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
