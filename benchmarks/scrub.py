"""Scrubs through a saved game in the real window: `python benchmarks/scrub.py SAVE`."""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import probe
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from sinaiwar.ui.aids.replay import Replay
from tests.ui.hands import LEFT, NO_KEYS, Hands

SCRUBS = 120
PAUSE = 0.04
LOOKING = 1000
"""Milliseconds that a person takes to find the timeline."""

Timer = Callable[[float, Callable[[], object]], float]
"""Waits for a pause, sends some events, and gives the seconds until all is painted."""


def time_scrubs(hands: Hands, timed: Timer) -> dict[str, list[float]]:
    """Open the replay, click all over its timeline, and close it again.

    The first clicks land just before each new turn, which is furthest from a whole position.
    """
    handle, aid = hands.window.windowHandle(), hands.screen.aids.find(Replay)
    if hands.window.notice.isVisible():
        hands.key(Qt.Key.Key_Escape)
    hands.take_the_seat()
    opening = timed(PAUSE, partial(QTest.keyClick, handle, Qt.Key.Key_F5))
    QTest.qWait(LOOKING)
    bar, turns = aid.view.bar, aid.view.timeline.turns
    places = [int(bar.x_of(turn.stop)) - 1 for turn in reversed(turns[1:])][: SCRUBS // 2]
    places += random.Random(1).sample(range(bar.width()), SCRUBS - len(places))
    scrubs = []
    for x in places:
        before, point = bar.value(), bar.mapTo(hands.window, QPoint(x, bar.height() // 2))
        seconds = timed(PAUSE, partial(QTest.mouseClick, handle, LEFT, NO_KEYS, point))
        scrubs += [seconds] * (aid.view.playhead.stop != before)
    hands.key(Qt.Key.Key_Escape)
    return {"open replay": [opening], "scrub": scrubs}


class _Hands(Hands):
    def __init__(self, window) -> None:
        self.window, self.clicks = window, 0
        window.activateWindow()
        self.settle()

    def cpu_seconds(self, pause: float, events: Callable[[], object]) -> float:
        QTest.qWait(round(pause * 1000))
        start = time.thread_time()
        events()
        self.settle()
        return time.thread_time() - start


def _session(window) -> None:
    hands = _Hands(window)
    QTest.qWait(600)
    times = time_scrubs(hands, hands.cpu_seconds)
    scrubs = sorted(times["scrub"])
    seconds = {
        "open": times["open replay"][0],
        "median": statistics.median(scrubs),
        "95th percentile": scrubs[len(scrubs) * 95 // 100],
        "worst": scrubs[-1],
    }
    print(json.dumps({f"{name}, ms of CPU": round(1000 * each) for name, each in seconds.items()}))


if __name__ == "__main__":
    probe.in_sinaiwar(["play", sys.argv[1]], _session)
