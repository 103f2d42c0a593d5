"""Counts how often each chart, counter and part of a map comes into play, for the workshop's
checklist, and writes resources/GAME/influence.yaml.

Random players play each scenario once, up to a limit of actions. An action counts for a chart if
it reads the chart or cites the rule of a reconstructed row (each step of a move reads the terrain
chart), for a counter that acts or is aimed at, and for a part of the map in the action's hex.
"""

import argparse
import gc
import os
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from sinaiwar import Game, games, new_game
from sinaiwar.content.charts import Chart
from sinaiwar.content.folders import COMPONENTS, RESOURCES
from sinaiwar.players.random_player import random_choice
from sinaiwar.workshop.checklist import map_parts

SEED, MOST_ACTIONS = 1, 2000
ONLY_UNDER = {"valley": {"charts/air-points": "simplified-air"}}
"""Charts that only an optional rule reads. They are counted in games that have that rule."""


def _rules_of(chart: Chart) -> set[str]:
    table = chart.table
    ours = [row for row in table.rows if (row.provenance or table.provenance) == "reconstructed"]
    return {row.rule or table.rule for row in ours}


def _parts_by_hex(game: Game) -> dict[str, set[str]]:
    parts = defaultdict(set)
    for hex_map in game.rules.maps.values():
        for place, part in map_parts(hex_map).items():
            for hex in chain.from_iterable(part.spots):
                parts[hex].add(place)
    return parts


def _uses(game: Game, most: int) -> Iterator[set[str]]:
    """For each action, what came into it."""
    box, clerk, parts = game.rules.game, game.clerk, _parts_by_hex(game)
    tables, charts = box.counter_tables(), {id: _rules_of(c) for id, c in box.charts().items()}
    for _ in range(most):
        if game.decision is None:
            return
        option, state = random_choice(game, SEED), game.runner.state
        pieces = {option.piece} - {None}
        if option.manner == "strike":
            pieces |= {each.id for each in game.rules.pieces(state) if each.hex == option.hex}
        lines = (line for piece in pieces for line in tables.lines_of(state, piece))
        used = {f"counters/{sheet}#{line}" for sheet, line in lines} | parts[option.hex]
        if option.manner == "step" and "terrain" in charts:  # which prices it without a word
            used.add("charts/terrain")
        written = len(clerk.entries)
        clerk.rules_used.clear()
        game.choose(option)
        used |= {f"charts/{id}" for id, rules in charts.items() if rules & clerk.rules_used.keys()}
        yield used | {f"charts/{c.chart}" for entry in clerk.entries[written:] for c in entry.cells}


def uses_under(scenarios: list[str], option: str, place: str, most: int) -> int:
    played = (new_game(id, SEED, options=[option]) for id in scenarios)
    return sum(place in used for game in played for used in _uses(game, most))


def measure(name: str, most: int) -> str:
    scenarios = [id for id in games.shipped_scenarios() if id.startswith(f"{name}/")]
    uses, actions = Counter[str](), 0
    for id in scenarios:
        for used in _uses(new_game(id, SEED), most):
            uses.update(used)
            actions += 1
    for place, option in ONLY_UNDER.get(name, {}).items():
        uses[place] = uses_under(scenarios, option, place, most)
    lines = [
        "# Written by benchmarks/influence.py: in how many actions of sample games each came in.",
        f"games: {len(scenarios)}",
        f"actions: {actions}",
        "uses:",
        *(f'  "{place}": {count}' for place, count in sorted(uses.items())),
    ]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=games.GAMES, default=games.GAMES)
    parser.add_argument("--actions", type=int, default=MOST_ACTIONS, help="the most in one game")
    wanted = parser.parse_args()
    os.environ[COMPONENTS] = tempfile.mkdtemp()  # the shipped values, whatever this user has
    gc.set_threshold(20_000)  # as the command does
    for name in wanted.game:
        path = RESOURCES / name / "influence.yaml"
        path.write_text(measure(name, wanted.actions), encoding="utf-8")
        print(path)


if __name__ == "__main__":
    main()
