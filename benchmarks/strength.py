"""How well the computer plays, and how long it thinks.

For each scenario, side and seed, the computer, the random player and a player who only passes
each meet the random player. Scores are given from that side's point of view.
"""

import argparse
import gc
import json
import multiprocessing
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import sinaiwar
from sinaiwar import games
from sinaiwar.content.folders import RESOURCES
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.players.match import COMPUTER, PASSING, RANDOM, Match

SHORT = {
    "valley": ("valley/stouthearted-men", "valley/duel-for-the-golan"),
    "crisis": ("crisis/botzer", "crisis/badr"),
    "elusive": ("elusive/holding", "elusive/noose"),
}
SHARE_TO_BEAT = 0.9


class Trial(NamedTuple):
    scenario: str
    side: str
    seed: int
    player: str

    @property
    def key(self) -> str:
        """Two random players play one game, whichever side is being tried."""
        side = "both" if self.player == RANDOM else self.side
        return f"{self.scenario} {edition(self.scenario)} {side} {self.seed} {self.player}"


class Played(NamedTuple):
    score: int
    decisions: list[float]
    """Seconds of thought for each action."""
    phases: list[float]
    """Likewise between one heading of the log and the next: an activation, or a side’s turn."""
    fallbacks: list[str]


@cache
def edition(scenario: str) -> str:
    """It changes with the scenario and its game's components, and old baselines then lapse."""
    rules = sinaiwar.new_game(scenario).rules
    files = sorted((RESOURCES / rules.game.name).rglob("*.yaml"))
    return f"{zlib.crc32(b''.join([rules.source.text.encode(), *map(Path.read_bytes, files)])):x}"


def play(trial: Trial) -> Played:
    gc.set_threshold(20_000)  # as the command does
    game = sinaiwar.new_game(trial.scenario, trial.seed)
    match = Match(game, dict.fromkeys(SIDES, RANDOM) | {trial.side: trial.player}, trial.seed)
    decisions, phases, read = [], [0.0], 0
    for deed in match.play():
        if deed.player == COMPUTER:
            decisions.append(deed.thought)
            phases[-1] += deed.thought
        if any(entry.kind == "heading" for entry in game.clerk.entries[read:]):
            phases.append(0.0)
        read = len(game.clerk.entries)
    fallbacks = [f"seed {trial.seed}, {each}" for each in match.guard.fallbacks]
    return Played(game.score, decisions, list(filter(None, phases)), fallbacks)


def play_all(trials: list[Trial], cores: int) -> Iterator[Played]:
    if cores == 1:
        yield from map(play, trials)
        return
    with multiprocessing.get_context("spawn").Pool(cores) as pool:
        yield from pool.imap(play, trials)


def measure(scenario: str, side: str, seeds: range, cores: int, kept: dict[str, int]) -> bool:
    """Print the figures, add to the baselines, and say whether the computer is strong enough."""
    trials = {
        player: [Trial(scenario, side, seed, player) for seed in seeds]
        for player in (COMPUTER, RANDOM, PASSING)
    }
    missing = [each for each in trials[RANDOM] + trials[PASSING] if each.key not in kept]
    results = list(play_all(trials[COMPUTER] + missing, cores))
    ours, baselines = results[: len(seeds)], results[len(seeds) :]
    kept |= {trial.key: each.score for trial, each in zip(missing, baselines, strict=True)}
    sign = 1 if side == SIDES[0] else -1
    scores = {COMPUTER: [sign * each.score for each in ours]}
    scores |= {p: [sign * kept[trial.key] for trial in trials[p]] for p in (RANDOM, PASSING)}
    print(f"{scenario}, {side}, seeds {seeds[0]} to {seeds[-1]}")
    beaten = Counter[str]()
    for player, line in scores.items():
        beaten[player] = sum(a > b for a, b in zip(scores[COMPUTER], line, strict=True))
        verdict = "" if player == COMPUTER else f"  beaten in {beaten[player]} of {len(seeds)}"
        print(f"  {player:9}{''.join(f'{s:6}' for s in line)}  mean {mean(line):7.1f}{verdict}")
    for name, times in (
        ("a decision", [seconds for each in ours for seconds in each.decisions]),
        ("an activation or phase", [seconds for each in ours for seconds in each.phases]),
    ):
        if times:
            print(f"  {name}: median {median(times):.3f} s, longest {max(times):.2f} s")
    fallbacks = [line for each in ours for line in each.fallbacks]
    print(f"  fall-backs: {len(fallbacks)}", *fallbacks[:5], sep="\n    ", flush=True)
    return (
        beaten[RANDOM] >= SHARE_TO_BEAT * len(seeds)
        and mean(scores[COMPUTER]) > mean(scores[PASSING])
        and not fallbacks
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=games.GAMES, help="only its two short scenarios")
    parser.add_argument("--scenario", action="append", help="in their place; may be repeated")
    parser.add_argument("--side", choices=SIDES)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--seeds", type=int, default=10, help="how many")
    parser.add_argument("--cores", type=int, default=1)
    parser.add_argument("--baselines", type=Path, help="keeps the random and passing scores")
    given = parser.parse_args()
    chosen = [given.game] if given.game else games.GAMES
    file, seeds = given.baselines, range(given.seed, given.seed + given.seeds)
    kept: dict[str, int] = json.loads(file.read_text()) if file and file.exists() else {}
    short = []
    for scenario in given.scenario or [each for game in chosen for each in SHORT[game]]:
        for side in [given.side] if given.side else SIDES:
            if not measure(scenario, side, seeds, given.cores, kept):
                short.append(f"{scenario} {side}")
            if file:
                file.write_text(json.dumps(kept, indent=0))
    print(f"Falls short in: {', '.join(short)}" if short else "Strong enough throughout.")
    return bool(short)


if __name__ == "__main__":
    sys.exit(main())
