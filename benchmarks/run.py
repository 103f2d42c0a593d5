"""Measures the window on each game's campaign at 1920×1080, against baselines in the same run.

docs/performance.md explains each figure. The exit status is 1 if a goal is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from statistics import mean, median, quantiles

from campaigns import CAMPAIGNS

HERE = Path(__file__).resolve().parent
SCREEN = {"name": "screen", "x": 0, "y": 0, "width": 1920, "height": 1080}
IN_WINDOW = ("pan", "play", "zoom")
MOST_MEGABYTES = 275
LEAST_DECISIONS_A_SECOND = 300


@dataclass(frozen=True)
class Row:
    name: str
    value: float
    unit: str = "ms"
    baseline: float | None = None
    goal: float | None = None
    """The greatest ratio to the baseline, or with no baseline the greatest value."""

    @property
    def missed(self) -> bool:
        return self.goal is not None and self.value / (self.baseline or 1) > self.goal

    def cells(self) -> list[str]:
        def amount(value: float) -> str:
            return f"{value:.{0 if value >= 100 else 1 if value >= 3 else 2}f} {self.unit}"

        against = ["", ""]
        if self.baseline:
            against = [amount(self.baseline), f"{self.value / self.baseline:.1f}×"]
        verdict = ["", ""]
        if self.goal:
            goal = f"{self.goal:g}×" if self.baseline else amount(self.goal)
            verdict = [goal, "MISSED" if self.missed else "met"]
        return [self.name, amount(self.value), *against, *verdict]


class Bench:
    """Starts processes on a virtual screen, away from the user's own files."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._numbers = folder, count()
        (folder / "screen.json").write_text(
            json.dumps({"windowFrameMargins": False, "screens": [SCREEN]})
        )
        unwanted = ("PYTHONDONTWRITEBYTECODE", "SINAIWAR_PLAIN_MAP", "QT_SCALE_FACTOR")
        self._environment = {k: v for k, v in os.environ.items() if k not in unwanted} | {
            "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
            "PYTHONPATH": str(HERE.parent),
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        }

    def new_home(self) -> Path:
        return self._folder / f"home{next(self._numbers)}"

    def start(self, script: str, arguments: list[str], home: Path) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [sys.executable, str(HERE / script), *arguments],
            cwd=self._folder,
            env=self._environment | {"SINAIWAR_HOME": str(home)},
            stdout=subprocess.PIPE,
            text=True,
        )

    def output(self, script: str, arguments: list[str]) -> str:
        with self.start(script, arguments, self.new_home()) as process:
            printed = process.stdout.read()
        if process.returncode:
            sys.exit(f"{script} failed")
        return printed

    def milliseconds(self, arguments: list[str], home: Path) -> float:
        """From starting a probe to the last thing that it reports."""
        start = time.perf_counter()
        with self.start("probe.py", arguments, home) as process:
            times = [time.perf_counter() - start for _ in process.stdout]
        if process.returncode:
            sys.exit(f"probe.py {' '.join(arguments)} failed")
        return 1000 * times[-1]


def _play(game: str) -> list[str]:
    return ["play", game, "--seed", "1"]


def launches(bench: Bench, game: str, rounds: int) -> Iterator[Row]:
    # This compiles the bytecode, as an installer does, and leaves a home that has been played in.
    used = bench.new_home()
    bench.milliseconds(["empty"], used)
    bench.milliseconds(["art", *_play(game)], used)
    times = defaultdict(list)
    for number in range(rounds):
        times["empty"].append(bench.milliseconds(["empty"], used))
        times["first"].append(bench.milliseconds(["launch", *_play(game)], bench.new_home()))
        times["later"].append(bench.milliseconds(["launch", *_play(game)], used))
        if number % 8 == 0:
            times["first art"].append(bench.milliseconds(["art", *_play(game)], bench.new_home()))
            times["later art"].append(bench.milliseconds(["art", *_play(game)], used))
    # A shared machine has fast spells and slow ones, which a mean weighs alike for every kind.
    empty = mean(times["empty"])
    for which, name in (("first", "very first"), ("later", "later")):
        yield Row(f"Launch to a drawn map, {name}", mean(times[which]), "ms", empty, 3)
        yield Row("    fastest", min(times[which]), "ms", min(times["empty"]))
    for which, name in (("first art", "very first"), ("later art", "later")):
        yield Row(f"Launch to finished art, {name}", median(times[which]) / 1000, "s")


def _megabytes(process: int, file: str, key: str) -> float:
    for line in Path(f"/proc/{process}/{file}").read_text().splitlines():
        if line.startswith(key):
            return int(line.split()[1]) * 1024 / 1e6
    return 0


def _watch_memory(window: subprocess.Popen[str]) -> dict[str, float]:
    """The most that the window and its worker ever held. Empty where there is no /proc.

    Together they hold the window's resident memory and what the worker shares with nobody.
    """
    peaks: dict[str, float] = defaultdict(float)
    while window.poll() is None:
        with suppress(OSError):
            now = _megabytes(window.pid, "status", "VmRSS:")
            peaks["window"] = max(_megabytes(window.pid, "status", "VmHWM:"), peaks["window"])
            for child in Path(f"/proc/{window.pid}/task/{window.pid}/children").read_text().split():
                if b"map_art.worker" in Path(f"/proc/{child}/cmdline").read_bytes():
                    own = ("Private_Clean:", "Private_Dirty:")
                    now += sum(_megabytes(int(child), "smaps_rollup", key) for key in own)
            peaks["together"] = max(now, peaks["together"])
        time.sleep(0.25)
    return peaks


def session(bench: Bench, game: str, parts: list[str]) -> Iterator[Row]:
    with bench.start("session.py", [game, *parts], bench.new_home()) as process:
        peaks = _watch_memory(process)
        report = process.stdout.read()
    if process.returncode:
        sys.exit("session.py failed")
    times, played = (json.loads(report)[key] for key in ("times", "played"))
    for key, name, blits, centile, goals in (
        ("pan new", "Pan frame, new ground", "pan new", 95, (15, 45)),
        ("pan cached", "Pan frame, cached art", "pan cached", 95, (15, 45)),
        ("zoom", "Zoom frame", "zoom", 95, (15, 45)),
        ("zoom to sharp", "Zoom step to a sharp map", "zoom", 95, (None, None)),
        ("decide", "Click to next decision", "play", 99, (50, 300)),
        ("decide and panels", "The same, and the side panels", "play", 99, (None, None)),
        ("select", "Select a unit", "play", 95, (None, None)),
        ("point", "Pointer move over a reach", "play", 95, (None, None)),
    ):
        if samples := times.get(key):
            blit = 1000 * median(times[f"blit {blits}"])
            figures = (median(samples), quantiles(samples, n=100, method="inclusive")[centile - 1])
            labels = (f"{name}, median of {len(samples)}", f"    {centile}th percentile")
            for label, figure, goal in zip(labels, figures, goals, strict=True):
                yield Row(label, 1000 * figure, "ms", blit, goal)
    if peaks:
        yield Row("Peak memory of the window", peaks["window"], "MB", goal=MOST_MEGABYTES)
        yield Row("    with the painter at work", peaks["together"], "MB", goal=MOST_MEGABYTES)
    if played:
        print("Played:", "; ".join(f"{number} {what}" for what, number in sorted(played.items())))


def scrubbing(bench: Bench, game: str, click: float) -> Iterator[Row]:
    times = json.loads(bench.output("session.py", [game, "scrub"]))["times"]
    scrubs = times["scrub"]
    yield Row(f"Scrub, median of {len(scrubs)}", 1000 * median(scrubs), "ms", click, 3)
    yield Row("    95th percentile", 1000 * quantiles(scrubs, n=20)[-1], "ms", click, 3)
    yield Row("    slowest", 1000 * max(scrubs), "ms", click, 3)
    yield Row("Open the replay", 1000 * times["open replay"][0])


def for_hours(bench: Bench, game: str, hours: int, *, again: bool) -> Iterator[Row]:
    parts = [game, *["hour"] * hours, *["again"] * again]
    times = json.loads(bench.output("session.py", parts))["times"]
    for tens, megabytes in enumerate(times["megabytes"], 1):
        yield Row(f"Memory after {tens}0 minutes' play", megabytes, "MB", goal=MOST_MEGABYTES)
        yield Row("    without the libraries' files", times["own megabytes"][tens - 1], "MB")
        yield Row("    entries in the log", times["log"][tens - 1], "")
    if again and hours > 2:
        second, last = median(times["megabytes"][6:12]), median(times["megabytes"][-6:])
        yield Row("Growth an hour, from the second", (last - second) / (hours - 2), "MB", goal=0.5)
    clicks, blit = times["decide"], 1000 * median(times["blit hour"])
    slow = quantiles(clicks, n=100, method="inclusive")[98]
    yield Row(f"Every click, median of {len(clicks)}", 1000 * median(clicks), "ms", blit, 50)
    yield Row("    99th percentile", 1000 * slow, "ms", blit, 300)
    yield Row("CPU use when idle", 100 * times["idle"][0], "%", goal=0.1)


def saving(bench: Bench, file: str) -> Iterator[Row]:
    times = json.loads(bench.output("saving.py", [file]))
    for job in ("open", "save"):
        yield Row(job.title(), 1000 * median(times[job]), "ms", 1000 * median(times["parse"]), 4)
    yield Row(f"Step of an autosave, median of {len(times['step'])}", 1000 * median(times["step"]))
    yield Row("    longest", 1000 * max(times["step"]), goal=1000 / 60)
    yield Row("Restatement in the journal, longest", 1000 * max(times["change"]), goal=1000 / 60)


def headless(bench: Bench, box: str) -> Iterator[Row]:
    report = json.loads(bench.output("headless.py", [box]))
    for scenario, (decisions, seconds) in report["games"].items():
        name = f"One of {decisions} decisions, {scenario}"
        yield Row(name, 1000 * seconds / decisions, goal=1000 / LEAST_DECISIONS_A_SECOND)
        yield Row("    that is, a second", decisions / seconds, "")
        yield Row("    beside a flood", 1000 * seconds / decisions, "ms", 1000 * report["flood"])


def _print(title: str, rows: list[Row]) -> None:
    table = [[title, "Figure", "Baseline", "Ratio", "Goal", ""], *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for name, *figures in table:
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")
    print(flush=True)


def _tables(bench: Bench, box: str, wanted: argparse.Namespace) -> Iterator[tuple[str, list[Row]]]:
    campaign, end = CAMPAIGNS[box], [f"{box}-end.yaml"] * bool({"scrub", "save"} & {*wanted.only})
    for stage in wanted.at if wanted.only != ["headless"] else ():
        game, title, rows = campaign.scenario, "at the set-up", []
        if stage == "middle":
            game, title = f"{box}.yaml", f"from a save of turn {campaign.middle_turn}"
            bench.output("headless.py", [box, game, *end])
        if "launch" in wanted.only:
            rows += launches(bench, game, max(wanted.launches, 1))
        if parts := [part for part in IN_WINDOW if part in wanted.only]:
            bench.milliseconds(["art", *_play(game)], bench.new_home())
            rows += session(bench, game, parts)
        if "hour" in wanted.only and stage == "middle":
            rows += for_hours(bench, game, wanted.hours, again=wanted.again)
        yield title, rows
        if "save" in wanted.only and stage == "middle":
            yield "finished, against a bare parse", list(saving(bench, end[0]))
        clicks = [row.value for row in rows if row.name.startswith("Click")]
        if stage == "middle" and "scrub" in wanted.only and clicks:
            yield "finished, against that click", list(scrubbing(bench, end[0], clicks[0]))
    if "headless" in wanted.only:
        yield "without a window", list(headless(bench, box))


def main() -> int:
    known, stages = ["launch", *IN_WINDOW, "hour", "save", "scrub", "headless"], ["start", "middle"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=CAMPAIGNS, default=list(CAMPAIGNS))
    parser.add_argument("--only", nargs="+", choices=known, default=known)
    parser.add_argument("--at", nargs="+", choices=stages, default=stages, help="of the campaign")
    parser.add_argument("--launches", type=int, default=15, metavar="N", help="of each kind")
    parser.add_argument("--hours", type=int, default=1, metavar="N", help="of play, for memory")
    parser.add_argument("--again", action="store_true", help="play the same hour each time")
    arguments = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for box in arguments.game:
            for title, rows in _tables(bench, box, arguments):
                _print(f"{box}, {title}", rows)
                missed |= any(row.missed for row in rows)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
