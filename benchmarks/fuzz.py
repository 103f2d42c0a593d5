"""Feeds damaged files to each reader. Every one must be refused cleanly or survive a round trip.

The first file to cause each fault is kept. The exit status is 1 if there is any.
"""

import argparse
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.content.kinds import KINDS, Kind
from tests.content.mutants import is_read, mutant

MOST_SECONDS = 10
MOST_MEMORY = 2 << 30


class Hang(BaseException):
    """Not an `Exception`, which a reader might turn into a refusal."""


def _hang(*_: object) -> None:
    raise Hang(f"over {MOST_SECONDS} s")


def fuzz(kinds: list[Kind], minutes: float, seed: int, kept: Path) -> Counter[str]:
    counts, seen = Counter[str](), set()
    end = time.process_time() + minutes * 60
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mutant.yaml")
        while time.process_time() < end:
            number = counts.total()
            kind = kinds[number % len(kinds)]
            path.write_bytes(mutant(kind.sample(), Random(f"{seed}/{number}")))
            signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
            try:
                counts["read" if is_read(kind, path) else "refused"] += 1
            except (Exception, Hang) as error:
                counts["faults"] += 1
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (place := f"{frame.filename}:{frame.lineno}") not in seen:
                    seen.add(place)
                    kept.mkdir(parents=True, exist_ok=True)
                    copy = kept / f"{kind.game}-{kind.name}-{seed}-{number}.yaml"
                    copy.write_bytes(path.read_bytes())
                    print(f"{copy}: {error!r:.300} at {place}", flush=True)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return counts


def main() -> int:
    readers = list(dict.fromkeys(kind.name for kind in KINDS))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reader", nargs="+", choices=readers, default=readers)
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, default=Path(tempfile.gettempdir(), "sinaiwar-fuzz"))
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    signal.signal(signal.SIGVTALRM, _hang)
    faults = 0
    for reader in arguments.reader:
        kinds = [kind for kind in KINDS if kind.name == reader]
        counts = fuzz(kinds, arguments.minutes, arguments.seed, arguments.keep)
        told = ", ".join(f"{counts[what]} {what}" for what in ("read", "refused", "faults"))
        print(f"{reader}: {told}", flush=True)
        faults += counts["faults"]
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
