"""Saves and opens a game, beside a bare C parse of its file: `saving.py SAVE` prints JSON.

It also gives each stretch for which an autosave holds up the window, from the start of a sitting.
"""

import gc
import json
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from pathlib import Path

import sinaiwar
from sinaiwar.saves.autosave import SLICE, Autosave

ROUNDS = 9


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def bare_parse(file: Path) -> None:
    """LibYAML's events, from which nothing is built."""
    import yaml  # not before, since the first autosave of a sitting has to import it

    deque(yaml.parse(file.read_bytes(), Loader=yaml.CBaseLoader), maxlen=0)


def steps(autosave: Autosave) -> Iterator[float]:
    while autosave.busy:
        yield seconds(lambda: autosave.work(SLICE))
        time.sleep(0.001)


def measure(file: Path) -> dict[str, list[float]]:
    game, times = sinaiwar.load(file), defaultdict(list)
    gc.freeze()
    for _ in range(ROUNDS):
        autosave = Autosave(game)
        autosave.remind = lambda: None
        autosave.prepare()
        times["step"] += steps(autosave)
        times["change"] += [seconds(autosave.record_all) for _ in range(2)]
        assert not autosave.behind
        times["step"] += steps(autosave)
        game.path = autosave.path
    for _ in range(ROUNDS):
        times["parse"].append(seconds(lambda: bare_parse(file)))
        times["open"].append(seconds(lambda: sinaiwar.load(file)))
        times["save"].append(seconds(lambda: game.save(autosave.path.with_name("saved.yaml"))))
    return times


if __name__ == "__main__":
    gc.set_threshold(20_000)  # as the command does
    print(json.dumps(measure(Path(sys.argv[1]))))
