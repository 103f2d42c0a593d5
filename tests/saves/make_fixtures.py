"""Writes the fixtures of the present format: `python -m tests.saves.make_fixtures`.

Those of a format that has been released are never made again, since they stand for players' files.
"""

import gzip
from pathlib import Path

import sinaiwar
from sinaiwar.players.random_player import play_randomly
from sinaiwar.saves.format import FORMAT

FOLDER = Path(__file__).parent / "fixtures"
SEED = 3
FIGHTS = {"valley/aryeh-dov": "retreat", "crisis/botzer": "retreat", "elusive/rimon20": "weapon"}
"""For each game a short scenario, and a topic that is asked about in the middle of a combat."""


def in_mid_combat(game):
    """With an answer given since the last rest point, so that loading has to run the rules."""
    topic = game.decision and game.decision.topic
    return bool(game.runner.tail) and topic == FIGHTS[game.rules.listing.id]


def stages(scenario):
    game = sinaiwar.new_game(scenario, SEED)
    yield "start", game
    playing = play_randomly(game, SEED)
    if not any(in_mid_combat(game) for _ in playing):
        raise RuntimeError(f"{scenario} came to no combat with seed {SEED}")
    yield "middle", game
    list(playing)
    yield "end", game


def main():
    folder = FOLDER / f"format-{FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    for scenario in FIGHTS:
        for stage, game in stages(scenario):
            file = folder / f"{scenario.partition('/')[0]}-{stage}.yaml.gz"
            file.write_bytes(gzip.compress(game.save_text().encode(), mtime=0))
            topic = game.decision.topic if game.decision else game.winner
            print(f"{file.name}: {file.stat().st_size} bytes, {game.account.decisions}, {topic}")


if __name__ == "__main__":
    main()
