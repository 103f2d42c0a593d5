"""Kills a playing child process at random moments, and checks that only its last action is lost.

Each child goes on from what the last one left. The exit status is 1 if anything more is lost.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.saves.killing import kill_once

SCENARIOS = ("valley/duel-for-the-golan", "crisis/botzer", "elusive/lake")
LONGEST_LIFE = 0.25
"""Seconds of play."""
START = "fork" if sys.platform == "linux" else "spawn"
"""A forked child need not import the games again."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, metavar="N")
    parser.add_argument("--seed", type=int, default=1973, metavar="N")
    parser.add_argument("--scenario", nargs="+", default=SCENARIOS)
    arguments = parser.parse_args()
    chance, tally, failures = Random(arguments.seed), Counter[str](), 0
    with tempfile.TemporaryDirectory() as folder:
        for number in range(arguments.kills):
            which = number % len(arguments.scenario)
            os.environ["SINAIWAR_HOME"] = f"{folder}/{which}"
            scenario, seconds = arguments.scenario[which], chance.uniform(0, LONGEST_LIFE)
            try:
                tally += kill_once(scenario, arguments.seed + number, seconds, START)
            except Exception as error:
                failures += 1
                print(f"kill {number + 1}, in {scenario}: {error!r}", flush=True)
            print(f"\r{number + 1} of {arguments.kills}", end="", file=sys.stderr)
    print(file=sys.stderr)
    print(*(f"{count} {what}" for what, count in tally.items()), f"{failures} failures", sep=", ")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
