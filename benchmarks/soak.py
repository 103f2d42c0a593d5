"""Plays whole random games of every scenario, and lists the enforced rules that none cited.

A game that fails, breaks an invariant or leaks a secret is written as a save, and makes the exit
status 1.
"""

import argparse
import gc
import os
import sys
import time
from collections import Counter, defaultdict
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from campaigns import CAMPAIGNS

from sinaiwar import Game, games, new_game
from sinaiwar.content.rules_help import rules_help
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.players.random_player import play_randomly
from tests.conformance.recording import Start, scenarios_of

CHECK_EVERY = 100
CHECK_AT_FIRST_EVERY = 10
"""Some games are over in fewer than a hundred decisions."""
MOST_DECISIONS = 200_000


class Result(NamedTuple):
    start: Start
    decisions: int
    seconds: float
    cited: list[str]
    failure: str


def check(game: Game) -> None:
    rules, number = game.rules, game.account.decisions
    assert number < MOST_DECISIONS, "it does not end"
    assert not (faults := rules.faults(game.runner.state)), faults[0]
    for viewer in SIDES if game.decision else ():  # the verdict turns everything face up
        varied = game.known_to(EVERYTHING)
        if rules.vary_secrets(varied, viewer, Random(number)):
            assert rules.redact(varied, viewer) == game.known_to(viewer), f"a leak to {viewer}"


def play(folder: Path, job: tuple[Start, int]) -> Result:
    start, seed = job
    gc.set_threshold(20_000)  # as the command does
    began, failure = time.process_time(), ""
    try:
        game = new_game(start.id, seed, start.options)
    except Exception as error:
        return Result(start, 0, time.process_time() - began, [], f"{error!r} on seed {seed}")
    try:
        for number, _ in enumerate(play_randomly(game, seed), 1):
            if number % (CHECK_EVERY if number > CHECK_EVERY else CHECK_AT_FIRST_EVERY) == 0:
                check(game)
        check(game)
    except Exception as error:
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{start.id.replace('/', '-')}-{len(start.options)}-options-{seed}.yaml"
        game.save(file)
        failure = f"{error!r}; see {file}"
    seconds = time.process_time() - began
    return Result(start, game.account.decisions, seconds, list(game.clerk.rules_used), failure)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=games.GAMES, default=games.GAMES)
    parser.add_argument("--short", type=int, default=20, metavar="N", help="games of each")
    parser.add_argument("--long", type=int, default=2, metavar="N", help="games of each campaign")
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    parser.add_argument("--failures", type=Path, default=Path("soak-failures"), metavar="FOLDER")
    return parser.parse_args()


def main() -> int:
    wanted, listings = _arguments(), {each.id: each for each in games.listings()}
    counts = {
        start: wanted.short if listings[start.id].turns < CAMPAIGNS[game].shortest else wanted.long
        for game in wanted.game
        for start in scenarios_of(game)
    }
    jobs = [(start, seed) for start, count in counts.items() for seed in range(1, count + 1)]
    jobs.sort(key=lambda job: counts[job[0]])  # the long ones first, so that the cores end together
    results, cited, totals = defaultdict(list), set(), Counter()
    with Pool(wanted.cores) as pool:
        for result in pool.imap_unordered(partial(play, wanted.failures), jobs):
            start = result.start
            results[start].append(result)
            cited.update((listings[start.id].game, rule) for rule in result.cited)
            totals.update(games=1, decisions=result.decisions, failures=bool(result.failure))
            if result.failure:
                print(f"{start} FAILED: {result.failure}", flush=True)
            if len(done := results[start]) == counts[start]:
                decisions = sum(each.decisions for each in done)
                rate = decisions / sum(each.seconds for each in done)
                progress = f"[{totals['games']}/{len(jobs)}] {start}: {len(done)} games"
                print(f"{progress}, {decisions} decisions, {rate:.0f} a second", flush=True)
    print(", ".join(f"{number} {what}" for what, number in totals.items()))
    for game in wanted.game:
        enforced = [rule.number for rule in rules_help(game) if rule.status == "enforced"]
        uncited = [number for number in enforced if (game, number) not in cited]
        print(f"{game}: {len(uncited)} of {len(enforced)} enforced rules were never cited:")
        print(", ".join(uncited))
    return int(bool(totals["failures"]))


if __name__ == "__main__":
    sys.exit(main())
