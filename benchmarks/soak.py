"""Plays whole random games of every scenario, and lists the enforced rules that none cited.

The exit status is 1 if a game fails or does not finish.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from campaigns import CAMPAIGNS

from sinaiwar import games
from sinaiwar.content.rules_help import rules_help
from tests.conformance.recording import Start, scenarios_of


def play(start: Start, count: int) -> list[dict]:
    command = [sys.executable, "-m", "sinaiwar", "selfplay", start.id, "--json"]
    command += ["--games", str(count), *(f"--option={id}" for id in start.options)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        print(f"{start}: {done.stderr.strip().splitlines()[-1]}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=games.GAMES, default=games.GAMES)
    parser.add_argument("--short", type=int, default=20, metavar="N", help="games of each")
    parser.add_argument("--long", type=int, default=2, metavar="N", help="games of each campaign")
    arguments = parser.parse_args()
    listings, cited, failed = {each.id: each for each in games.listings()}, Counter(), False
    for start in (start for game in arguments.game for start in scenarios_of(game)):
        listing = listings[start.id]
        short = listing.turns < CAMPAIGNS[listing.game].shortest
        count = arguments.short if short else arguments.long
        results = play(start, count)
        finished = sum(result["finished"] for result in results)
        decisions, seconds = (sum(r[key] for r in results) for key in ("decisions", "seconds"))
        rate = f"{decisions / seconds:.0f} a second" if seconds else ""
        print(f"{start}: {finished} of {count} finished, {decisions} decisions, {rate}", flush=True)
        failed |= finished < count
        for result in results:
            cited.update((listing.game, rule) for rule in result["rules_used"])
    for game in arguments.game:
        enforced = [rule.number for rule in rules_help(game) if rule.status == "enforced"]
        uncited = [number for number in enforced if not cited[game, number]]
        print(f"{game}: {len(uncited)} of {len(enforced)} enforced rules were never cited:")
        print(", ".join(uncited))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
