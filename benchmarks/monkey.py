"""Clicks, drags and types at random in the real window, and reports every exception.

The exit status is 1 if there was one. A scenario's events follow from the seed.
"""

import argparse
import faulthandler
import os
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.update(QT_QPA_PLATFORM="offscreen", SINAIWAR_PLAIN_MAP="1")

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from sinaiwar import games, new_game
from tests.conformance.recording import STARTS
from tests.ui.hands import LEFT, NO_KEYS, Hands

KEY, HELD = Qt.Key, Qt.KeyboardModifier
KEYS = [
    *[KEY.Key_Return] * 10, *[KEY.Key_Escape] * 8, *[KEY.Key_Tab] * 4, KEY.Key_Space,
    KEY.Key_Backspace, KEY.Key_Delete, KEY.Key_Left, KEY.Key_Right, KEY.Key_Up, KEY.Key_Down,
    KEY.Key_Home, KEY.Key_End, KEY.Key_Plus, KEY.Key_Minus, KEY.Key_Question, KEY.Key_F1,
    KEY.Key_F2, KEY.Key_F6, *map(KEY, b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"),
]  # fmt: skip
MODIFIERS = [*[NO_KEYS] * 12, HELD.ShiftModifier, HELD.ControlModifier, HELD.AltModifier]
MOST_EVENTS_AWAY = 40
"""After so many in the library or at a finished game, it sits down at a new one."""


class Monkey(Hands):
    def __init__(self, scenario: str, seed: int) -> None:
        super().__init__((1366, 768))
        self._scenario, self._chance, self._away = scenario, Random(f"{scenario} {seed}"), 0
        self.faults, self.decisions = Counter[str](), 0
        self._sit_down()
        self._escape = QTimer(interval=200)  # a field's own menu keeps the click from returning
        self._escape.timeout.connect(self._close_menus)
        self._escape.start()

    def _close_menus(self) -> None:
        while popup := QApplication.activePopupWidget():
            popup.close()

    def _sit_down(self) -> None:
        start = self._chance.choice([each for each in STARTS if each.id == self._scenario])
        game = new_game(start.id, self._chance.randrange(10**6), start.options)
        game.seating.mode = self._chance.choice(["hotseat", "solo"])
        self.window.play(game)
        self.screen.fault.connect(lambda what: self.faults.update([f"rule fault: {what}"]))
        self._away = 0

    def _spot(self) -> QPoint:
        """More often than not, something that can be used."""
        chance, window, view = self._chance, self.window, self.screen.map
        kind, lit = chance.random(), view.highlights
        if kind < 0.3 and (buttons := self.buttons()):
            button = chance.choice(buttons)
            return window.mapFromGlobal(button.mapToGlobal(button.rect().center()))
        places = sorted(chance.choice([lit.may_act, lit.reach, lit.targets, lit.choices]))
        hexes = [hex for hex in places if view.hex_map and hex in view.hex_map.grid]
        if kind < 0.75 and hexes:
            return view.mapTo(window, view.point_of(chance.choice(hexes)))
        return QPoint(chance.randrange(window.width()), chance.randrange(window.height()))

    def _command(self) -> None:
        _, action = self._chance.choice(self.screen.aids.actions)
        if action.shortcut().isEmpty():
            action.trigger()
        else:
            QTest.keySequence(self.window.windowHandle(), action.shortcut())

    def act(self) -> None:
        chance, handle, game = self._chance, self.window.windowHandle(), self.game
        kind, before = chance.random(), game.account.decisions if game else 0
        if kind < 0.5:
            button = LEFT if chance.random() < 0.92 else Qt.MouseButton.RightButton
            QTest.mouseMove(handle, spot := self._spot())
            QTest.mouseClick(handle, button, chance.choice(MODIFIERS), spot)
        elif kind < 0.58:
            self.drag(self.window, self._spot(), self._spot())
        elif kind < 0.6:
            QTest.mouseDClick(handle, LEFT, NO_KEYS, self._spot())
        elif kind < 0.63:
            QTest.wheelEvent(handle, QPointF(self._spot()), QPoint(0, chance.choice([-120, 120])))
        elif kind < 0.66:
            self._command()
        elif kind < 0.68:
            QTest.keySequence(handle, QKeySequence(chance.choice(["Ctrl+Z", "Ctrl+Y"])))
        else:
            QTest.keyClick(handle, chance.choice(KEYS))
        self.settle()
        self.decisions += max(game.account.decisions - before, 0) if game else 0
        self._come_back()

    def _come_back(self) -> None:
        """Out of menus and file dialogs, which could quit or write elsewhere."""
        self._close_menus()
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        self.window.activateWindow()
        playing = self.game and self.game.pending and self.screen.isVisible()
        self._away = 0 if playing else self._away + 1
        if self._away > MOST_EVENTS_AWAY:
            self._sit_down()


def run(job: tuple[str, int, int]) -> tuple[str, int, Counter[str]]:
    scenario, seed, events = job
    with tempfile.TemporaryDirectory() as home:
        os.environ["SINAIWAR_HOME"] = home
        qInstallMessageHandler(lambda *_: None)  # what an offscreen window cannot do
        monkey = Monkey(scenario, seed)
        sys.excepthook = lambda *error: monkey.faults.update(
            ["".join(traceback.format_exception(*error))]
        )
        for _ in range(events):
            try:
                monkey.act()
            except Exception:
                sys.excepthook(*sys.exc_info())
        return scenario, monkey.decisions, monkey.faults


def run_apart(job: tuple[str, int, int]) -> tuple[str, int, Counter[str]]:
    """In a process of its own, so that a crash in Qt is reported like any other fault."""
    with ProcessPoolExecutor(1, get_context("spawn"), faulthandler.enable) as pool:
        try:
            return pool.submit(run, job).result()
        except BrokenProcessPool:
            return job[0], 0, Counter(["the process crashed"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help="all, if none is named")
    parser.add_argument("--events", type=int, default=5000, help="in each scenario")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    wanted, failed = parser.parse_args(), False
    scenarios = wanted.scenarios or games.shipped_scenarios()
    jobs = [(scenario, wanted.seed, wanted.events) for scenario in scenarios]
    with ThreadPoolExecutor(wanted.cores) as pool:
        for scenario, decisions, faults in pool.map(run_apart, jobs):
            print(f"{scenario}: {decisions} decisions, {faults.total()} exceptions", flush=True)
            for fault, times in faults.items():
                print(f"{times} times: {fault}", flush=True)
            failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
