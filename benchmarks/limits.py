"""Measures the refusal of files past each limit, and the opening of ever longer saves.

Each is a process of its own, with its memory capped. Times are CPU seconds after the imports.
The exit status is 1 if a refusal takes over a second, or time or memory outgrows the file.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from sinaiwar.content import limits
from sinaiwar.content.errors import FileError
from sinaiwar.saves import annals
from sinaiwar.saves.game import load, new_game
from tests.content.excess import EXCESSES

REFUSAL_CAP, OPENING_CAP = 400, 1500
"""Megabytes of address space."""
TIMES = (1, 3, 10)
MOST_GROWTH = 1.5
"""How much dearer a megabyte may be in the longest save than in the shortest."""


def open_here(path: str, cap: int) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (cap * 10**6, cap * 10**6))
    new_game("valley/aryeh-dov")
    before, began, cause = _peak(), time.process_time(), ""
    try:
        len(load(path).history)
    except FileError as error:
        cause = error.cause
    print(json.dumps([time.process_time() - began, _peak() - before, cause]))


def _peak() -> float:
    """Unlike `getrusage`, this is not inherited from the parent."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1000


def opened(path: Path, cap: int) -> tuple[float, float, str]:
    command = [sys.executable, __file__, "--open", str(path), "--cap", str(cap)]
    return tuple(json.loads(subprocess.check_output(command, timeout=120)))


def lengthened(save: Path, times: int) -> bytes:
    """The save with its log and history repeated."""
    document = annals.read(save)
    assert isinstance(document, annals.Vouched), "the save has been edited"
    log, past = ([line.encode() for line in each] for each in (document.log, document.history))
    head = f"{annals.head_of(document.text)}\n".encode()
    return head + b"".join(annals.written(log * times, past * times))


def excesses(path: Path, save: Path) -> Iterator[tuple[str, str]]:
    with path.open("wb") as file:
        file.truncate(limits.MOST_BYTES + 1)
    yield "bytes", "larger than the limit"
    for name, (make, cause) in EXCESSES.items():
        path.write_text(make(), encoding="utf-8")
        yield name, cause
    path.write_bytes("a: Sa’ar\r\n".encode() + (b"#" * 300 + b"\r\n") * 630_000)
    yield "190 MB of wide characters", "limit of 20,000,000 characters"
    path.write_bytes(save.read_bytes() + b"a: " + b"[" * 100)
    yield "brackets after a campaign", "nested more than"


def refusals(path: Path, save: Path) -> bool:
    sound = True
    for name, wanted in excesses(path, save):
        seconds, megabytes, cause = opened(path, REFUSAL_CAP)
        print(f"{name:26} {seconds:5.2f} s {megabytes:4.0f} MB  {cause}", flush=True)
        sound &= seconds < 1 and wanted in cause
    return sound


def growth(path: Path, save: Path) -> bool:
    sound = True
    for form, history in (("as written", b"\nhistory:"), ("edited", b"\n# a note\nhistory:")):
        costs = []
        for times in TIMES:
            size = path.write_bytes(lengthened(save, times).replace(b"\nhistory:", history)) / 1e6
            seconds, megabytes, cause = opened(path, OPENING_CAP)
            label = f"{form}, {size:.0f} MB"
            print(f"{label:26} {seconds:5.2f} s {megabytes:4.0f} MB  {cause}", flush=True)
            costs.append((seconds / size, megabytes / size))
            sound &= not cause
        sound &= all(b < a * MOST_GROWTH for a, b in zip(costs[0], costs[-1], strict=True))
    return sound


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "save", nargs="?", type=Path, help="a finished campaign; else one is played"
    )
    parser.add_argument("--open", help=argparse.SUPPRESS)
    parser.add_argument("--cap", type=int, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.open:
        open_here(arguments.open, arguments.cap)
        return 0
    with tempfile.TemporaryDirectory() as folder:
        path, save = Path(folder, "file.yaml"), arguments.save or Path(folder, "finished.yaml")
        if not arguments.save:
            script = Path(__file__).with_name("headless.py")
            subprocess.run([sys.executable, script, "valley", path, save], check=True)
        return int(not all([refusals(path, save), growth(path, save)]))


if __name__ == "__main__":
    sys.exit(main())
