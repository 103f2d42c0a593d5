"""Feeds damaged files to each reader. Every one must be refused cleanly or survive a round trip.

The first file to cause each fault is kept. The exit status is 1 if there is any.
"""

import argparse
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.content.kinds import KINDS, Kind
from tests.content.mutants import is_read, mutant
from tests.content.side_files import TRIALS

MOST_SECONDS = 10
MOST_MEMORY = 2 << 30


class Hang(BaseException):
    """Not an `Exception`, which a reader might turn into a refusal."""


def _hang(*_: object) -> None:
    raise Hang(f"over {MOST_SECONDS} s")


def _yaml_is_read(kinds: list[Kind], folder: Path, random: Random) -> bool:
    kind, path = random.choice(kinds), folder / "mutant.yaml"
    path.write_bytes(mutant(kind.sample(), random))
    return is_read(kind, path)


READERS: dict[str, Callable[[Path, Random], bool]] = {
    kind.name: partial(_yaml_is_read, [each for each in KINDS if each.name == kind.name])
    for kind in KINDS
} | TRIALS


def fuzz(reader: str, minutes: float, seed: int, kept: Path) -> Counter[str]:
    counts, seen = Counter[str](), set()
    end = time.process_time() + minutes * 60
    while time.process_time() < end:
        number = counts.total()
        with tempfile.TemporaryDirectory() as folder:
            signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
            try:
                read = READERS[reader](Path(folder), Random(f"{seed}/{number}"))
                counts["read" if read else "refused"] += 1
            except (Exception, Hang) as error:
                counts["faults"] += 1
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (place := f"{frame.filename}:{frame.lineno}") not in seen:
                    seen.add(place)
                    copy = kept / f"{reader}-{seed}-{number}"
                    shutil.copytree(folder, copy, dirs_exist_ok=True)
                    print(f"{copy}: {error!r:.300} at {place}", flush=True)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reader", nargs="+", choices=READERS, default=list(READERS))
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, default=Path(tempfile.gettempdir(), "sinaiwar-fuzz"))
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    signal.signal(signal.SIGVTALRM, _hang)
    faults = 0
    for reader in arguments.reader:
        counts = fuzz(reader, arguments.minutes, arguments.seed, arguments.keep)
        told = ", ".join(f"{counts[what]} {what}" for what in ("read", "refused", "faults"))
        print(f"{reader}: {told}", flush=True)
        faults += counts["faults"]
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
