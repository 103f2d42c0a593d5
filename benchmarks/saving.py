"""Saves and opens a game, beside a bare C parse of its file: `saving.py SAVE` prints JSON.

It also gives how long each step takes when the window writes the whole autosave between frames.
"""

import gc
import json
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path

import yaml

import sinaiwar
from sinaiwar.saves.autosave import SLICE, Autosave

ROUNDS = 9


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def bare_parse(file: Path) -> None:
    """LibYAML's events, from which nothing is built."""
    deque(yaml.parse(file.read_bytes(), Loader=yaml.CBaseLoader), maxlen=0)


def measure(file: Path) -> dict[str, list[float]]:
    game, times = sinaiwar.load(file), defaultdict(list)
    game.history.compress()
    autosave = Autosave(game)
    autosave.write_whole()
    autosave.remind = lambda: None
    gc.freeze()
    for _ in range(ROUNDS):
        times["parse"].append(seconds(lambda: bare_parse(file)))
        times["open"].append(seconds(lambda: sinaiwar.load(file)))
        times["save"].append(seconds(lambda: game.save(autosave.path.with_name("saved.yaml"))))
        autosave.record_all()
        while autosave.due:
            times["step"].append(seconds(lambda: autosave.work(SLICE)))
            time.sleep(0.001)
    return times


if __name__ == "__main__":
    gc.set_threshold(20_000)  # as the command does
    print(json.dumps(measure(Path(sys.argv[1]))))
