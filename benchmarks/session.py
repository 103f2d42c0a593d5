"""Pans and plays the campaign in the real window, and prints each gesture's seconds as JSON."""

import json
import os
import random
import subprocess
import sys
import time
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count, islice
from pathlib import Path

import probe
from campaigns import CAMPAIGNS
from PySide6.QtCore import QCoreApplication, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from sinaiwar.engine.actions import Action
from sinaiwar.players.random_player import random_choice
from tests.ui import crisis_player, elusive_player
from tests.ui.hands import LEFT, NO_KEYS, Hands

SEED = 1
FRAME = 1 / 60
PAUSE = 0.04
"""Seconds before each click, far fewer than a person takes."""
ACTS_AN_HOUR = 1200
SECONDS_AN_ACT = 3600 / ACTS_AN_HOUR
"""Only before memory is read does play pause for so long."""
IDLE = 5
DECISIONS = {"golan": 100, "sinai": 140}
MOST_TIMES_OVER = 5
"""Play goes on past those numbers until there has been a combat."""


@cache
def _timed_loop() -> tuple[QEventLoop, QTimer]:
    """One for the whole run, since PySide keeps a little memory for every connection."""
    loop, timer = QEventLoop(), QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    return loop, timer


def idle_until(moment: float) -> None:
    """Let the program do whatever it does when left alone."""
    loop, timer = _timed_loop()
    timer.start(max(int((moment - time.perf_counter()) * 1000), 0))
    loop.exec()


class TimedHands(Hands):
    def __init__(self, window, blitter: subprocess.Popen) -> None:
        self.window, self.clicks, self._blitter = window, 0, blitter
        self.times: dict[str, array[float]] = defaultdict(lambda: array("f"))
        self.played: Counter[str] = Counter()
        self.box = self.game.rules.game.name
        self._canal = CAMPAIGNS[self.box].canal_map
        self._drawn_at: float | None = None
        self.screen.side.decision_drawn.connect(self._note_drawn)
        window.activateWindow()
        self.settle()

    def _note_drawn(self) -> None:
        self._drawn_at = time.perf_counter()

    def blit(self, beside: str) -> None:
        print(file=self._blitter.stdin, flush=True)
        self.times[f"blit {beside}"].append(float(self._blitter.stdout.readline()))

    def timed(self, pause: float, events: Callable[[], object]) -> float:
        """From when the events are due, so that background work which holds them up counts."""
        due = time.perf_counter() + pause
        idle_until(due)
        start = min(due, time.perf_counter())
        self._drawn_at = None
        events()
        self.let_it_draw()
        end = time.perf_counter()
        self._panels_took = end - (self._drawn_at or end)
        return end - start

    def _gesture(self, events: Callable[[], object]) -> None:
        decisions, selected = self.game.account.decisions, self.controller.selected
        seconds = self.timed(PAUSE, events)
        if self.game.account.decisions > decisions:
            self.times["decide"].append(seconds - self._panels_took)
            self.times["decide and panels"].append(seconds)
        elif self.controller.selected not in (selected, None):
            self.times["select"].append(seconds)

    def click(self, widget, point=None, keys=NO_KEYS, button=LEFT):
        self.settle()
        handle = self.window.windowHandle()
        point = widget.mapTo(self.window, point or widget.rect().center())
        QTest.mouseMove(handle, point)
        self._gesture(lambda: QTest.mouseClick(handle, button, keys, point))

    def move(self, piece, destination, *, by_drag=False):
        """Sweep the pointer from the unit to where it is to go, and click there."""
        self.select(piece)
        view, handle = self.screen.map, self.window.windowHandle()
        end = self.bring_into_view(destination)
        start = view.point_of(self.screen.table.own.hexes.get(piece) or destination)
        for step in range(1, 9):
            point, before = start + (end - start) * step / 8, self.controller.pointer
            if view.rect().contains(point):
                at = view.mapTo(self.window, point)
                seconds = self.timed(FRAME, lambda at=at: QTest.mouseMove(handle, at))
                if self.controller.pointer != before:
                    self.times["point"].append(seconds)
        super().move(piece, destination)

    @property
    def front(self) -> str | None:
        """Where a formation is active, if one is."""
        scene = self.screen.table.own.scene
        return scene.map if scene.initiative else None

    def play(self) -> None:
        players = {"crisis": crisis_player.Player, "elusive": elusive_player.Player}
        if self.box in players:
            self._play_as(players[self.box](self, SEED))
        else:
            self._play_on_both_fronts()

    def _play_as(self, player) -> None:
        lines = len(self.game.clerk.entries)
        for number in range(sum(DECISIONS.values())):
            player.act()
            if number % 10 == 0:
                self.blit("play")
        self.played["moves"] = player.seen["moves"] + player.seen["stack moves"]
        self.played["combats"] = sum(e.kind == "combat" for e in self.game.clerk.entries[lines:])
        assert self.played["moves"] and self.played["combats"], self.played

    def play_for(self, hours: int, *, again: bool) -> None:
        """As many acts as a quick player would make, noting the memory every ten minutes."""
        acts = self._same_hour_again() if again else self._acts()
        for number, act in enumerate(islice(acts, hours * ACTS_AN_HOUR), 1):
            act()
            if number % 10 == 0:
                self.blit("hour")
            if number % (ACTS_AN_HOUR // 6) == 0:
                idle_until(time.perf_counter() + SECONDS_AN_ACT)
                pages = Path("/proc/self/statm").read_text().split()[1:3]
                whole, files = (int(each) * os.sysconf("SC_PAGE_SIZE") / 1e6 for each in pages)
                self.times["megabytes"].append(whole)
                self.times["own megabytes"].append(whole - files)
                self.times["log"].append(len(self.game.clerk.entries))

    def _acts(self) -> Iterator[Callable[[], object]]:
        """When the game ends, the save is opened again and played another way."""
        players = {"crisis": crisis_player.Player, "elusive": elusive_player.Player}
        for seed in count(SEED):
            player = players[self.box](self, seed) if self.box in players else None
            while self.game.decision:
                yield player.act if player else partial(self.play_one, seed)
            self._reopen()

    def _same_hour_again(self) -> Iterator[Callable[[], object]]:
        """The game's own record then does not lengthen, so any growth is a leak."""
        while True:
            yield from islice(self._acts(), ACTS_AN_HOUR)
            self._reopen()

    def _reopen(self) -> None:
        self.window.open(Path(sys.argv[1]))
        self.screen.side.decision_drawn.connect(self._note_drawn)
        idle_until(time.perf_counter() + 1)

    def idle(self) -> None:
        assert self.screen.map.wait_for_art(120)
        idle_until(time.perf_counter() + IDLE)
        start = time.process_time()
        idle_until(time.perf_counter() + IDLE)
        self.times["idle"].append((time.process_time() - start) / IDLE)

    def _play_on_both_fronts(self) -> None:
        for front, wanted in DECISIONS.items():
            for number in range(MOST_TIMES_OVER * wanted):
                if number >= wanted and self.played[f"combats, {front}"]:
                    break
                while self.front != front:
                    self._skip()
                lines = len(self.game.clerk.entries)
                if self.play_one(SEED) in ("move", "enter"):
                    self.played[f"moves, {front}"] += 1
                if any(entry.kind == "combat" for entry in self.game.clerk.entries[lines:]):
                    self.played[f"combats, {front}"] += 1
                if number % 10 == 0:
                    self.blit("play")
            assert self.played[f"moves, {front}"] and self.played[f"combats, {front}"], self.played

    def _skip(self) -> None:
        """One decision, quickly and untimed."""
        hurry = random.Random(self.game.account.decisions).random() < 0.7
        option = (self.game.decision.default if hurry else None) or random_choice(self.game, SEED)
        self.screen.do(lambda: self.controller.command(Action((option,))))

    def show_canal(self) -> None:
        if self.screen.curtain.isVisible():
            self.press("I am the")
        self.key(Qt.Key.Key_M)
        if self.screen.map.hex_map.id != self._canal:
            self.key(Qt.Key.Key_W)

    def _pan_steps(self) -> Iterator[QPoint]:
        """Down the canal from Port Said, through the armies on both banks, and away inland."""
        view = self.screen.map
        stacks = [view.point_of(s.hex) for s in view.scene.stacks if s.map == self._canal]
        length = max(point.y() for point in stacks) - view.height() // 2
        for frame in range(length // 20):
            yield QPoint(9 if frame // 40 % 2 else -9, -20)
        for _ in range(100):
            yield QPoint(-20, 9)

    def pan(self, name: str, *, wait_for_art: bool = False) -> None:
        view, handle = self.screen.map, self.window.windowHandle()
        stacks = [stack.hex for stack in view.scene.stacks if stack.map == self._canal]
        stacks.sort(key=lambda hex: view.point_of(hex).y())
        view.centre_on(stacks[0])
        idle_until(time.perf_counter() + 0.3)
        middle, button = view.mapTo(self.window, view.rect().center()), Qt.MouseButton.MiddleButton
        pointer = middle
        for frame, step in enumerate(self._pan_steps()):
            if frame % 16 == 0:
                # The hand has run out of room, and takes hold again.
                QTest.mouseRelease(handle, button, NO_KEYS, pointer)
                QTest.mousePress(handle, button, NO_KEYS, pointer := middle)
                if wait_for_art:
                    assert view.wait_for_art(120)
            pointer, before = pointer + step, view.visible_area
            at_60_hertz = FRAME - time.perf_counter() % FRAME
            seconds = self.timed(at_60_hertz, lambda at=pointer: QTest.mouseMove(handle, at))
            if view.visible_area != before:
                self.times[name].append(seconds)
            if frame % 48 == 0:
                self.blit(name)
        QTest.mouseRelease(handle, button, NO_KEYS, pointer)

    def _zoom_step(self, key: Qt.Key) -> None:
        """Each frame from the key to the first sharp one, with any work that held it up."""
        view, frames = self.screen.map, self.times["zoom"]
        watcher, began = probe.watch_painting(view), time.perf_counter() + PAUSE
        frames.append(self.timed(PAUSE, lambda: QTest.keyClick(self.window.windowHandle(), key)))
        sharp = not view.zooming.isActive()
        while not sharp:
            watcher.painted, start = False, time.perf_counter()
            ended = not view.zooming.isActive()
            QCoreApplication.processEvents()
            if watcher.painted:
                frames.append(time.perf_counter() - start)
            sharp = ended
        self.times["zoom to sharp"].append(time.perf_counter() - began)
        view.removeEventFilter(watcher)

    def zoom_through(self) -> None:
        """Every zoom, with its art, to fill the caches before memory is judged."""
        for key, steps in ((Qt.Key.Key_Plus, 4), (Qt.Key.Key_Minus, 14), (Qt.Key.Key_Plus, 10)):
            for _ in range(steps):
                self._zoom_step(key)
                self.blit("zoom")
                assert self.screen.map.wait_for_art(120)


def _session(window) -> None:
    if "scrub" in sys.argv:  # a finished game opens on its verdict
        idle_until(time.perf_counter() + 2)
    else:
        probe.wait_for_map(window)
    command = [sys.executable, str(Path(__file__).with_name("blit.py"))]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as blitter:
        hands = TimedHands(window, blitter)
        if "pan" in sys.argv:
            hands.show_canal()
            hands.screen.map.open_at(next(iter(hands.screen.map.hex_map.grid.axial)), 80)
            hands.pan("pan new")
            hands.pan("pan to cache", wait_for_art=True)
            hands.pan("pan cached")
            hands.screen.follower.show_map(hands.screen.table.own.scene.map)
        if "play" in sys.argv:
            hands.play()
        if "hour" in sys.argv:
            hands.play_for(sys.argv.count("hour"), again="again" in sys.argv)
            hands.idle()
        if "scrub" in sys.argv:
            import scrub  # not before, as it would add to the memory of the other parts

            hands.times |= scrub.time_scrubs(hands, hands.timed)
        if "zoom" in sys.argv:
            hands.show_canal()
            hands.zoom_through()
    print(json.dumps({"times": hands.times, "played": hands.played}, default=list))


if __name__ == "__main__":
    probe.in_sinaiwar(["play", sys.argv[1], "--seed", str(SEED)], _session)
