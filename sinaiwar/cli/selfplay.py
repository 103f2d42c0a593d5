"""Playing without a window."""

import sys
import time
from argparse import Namespace

from sinaiwar.cli.output import print_json
from sinaiwar.players.random_player import play_randomly
from sinaiwar.saves.game import Game, open_game

PROGRESS_EVERY = 500


def selfplay(arguments: Namespace) -> int:
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        game, began = open_game(arguments.game, seed), time.perf_counter()
        try:
            for made, _ in enumerate(play_randomly(game, seed, arguments.stop_after), 1):
                if made % PROGRESS_EVERY == 0:
                    print(f"seed {seed}: turn {game.turn}, {made} decisions", file=sys.stderr)
        finally:
            # A game that a fault or Ctrl+C has stopped is the one most worth keeping.
            if arguments.save:
                game.save(arguments.save)
        _report(game, seed, time.perf_counter() - began, as_json=arguments.json)
    return 0


def _report(game: Game, seed: int, seconds: float, *, as_json: bool) -> None:
    decisions = game.account.decisions
    if as_json:
        print_json(
            {
                "seed": seed,
                "finished": game.outcome is not None,
                "winner": game.winner,
                "score": game.score,
                "turns": game.turn,
                "decisions": decisions,
                "seconds": round(seconds, 3),
                "rules_used": dict(sorted(game.clerk.rules_used.items())),
            }
        )
    else:
        result = f"{game.outcome.winner}. {game.outcome.reason}" if game.outcome else "unfinished."
        print(f"seed {seed}: {result} Turn {game.turn}, {decisions} decisions, {seconds:.1f} s")
