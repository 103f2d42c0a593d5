"""Counts the clicks and hand-overs of three hotseat games, played by the tests' mouse players.

    python benchmarks/clicks.py [--seeds N] [--novice] [--topics] [--pictures FOLDER] [SCENARIO...]

They use the shortcuts that a practised player would: they play on past a briefing, tick “Don’t ask
again” where they always give the same answer, and bring arrivals on together. `--novice` uses none.
With PYTHONPATH set to another checkout, it counts that one.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[1]))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from sinaiwar import new_game
from tests.ui import crisis_player, elusive_player, player
from tests.ui.hands import Hands

STRETCHES = {"valley/duel-for-the-golan": 1, "crisis/botzer": 99, "elusive/lake": 99}
"""How many turns of each are played, if it lasts so long."""
COLUMNS = ("acts", "clicks", "hand-overs", "curtains", "briefings", "empty pauses", "are you sure")
BY_TOPIC = COLUMNS[:3]


class CountingHands(Hands):
    """A hand-over is a change of the player who must reach for the mouse."""

    def __init__(self) -> None:
        super().__init__((1366, 768))
        self.counts, self.topics = Counter[str](), Counter[tuple[str, str]]()

    def press(self, words: str) -> None:
        kinds = {"I am the": "curtains", "Got it": "briefings", "Yes": "are you sure"}
        self.counts[kinds.get(words, "buttons")] += 1
        super().press(words)


def _player(hands: Hands, scenario: str, seed: int) -> Any:
    if scenario.startswith("valley"):
        return player.Player(hands, seed, golan={"Engagements": 3, "attacks": 1, "barrages": 3})
    return (crisis_player if scenario.startswith("crisis") else elusive_player).Player(hands, seed)


def count(scenario: str, seed: int, pictures: Path | None, *, novice: bool) -> CountingHands:
    hands = CountingHands()
    hands.practised = not novice
    hands.window.play(game := new_game(scenario, seed=seed))
    hands.settle()
    playing, seated = _player(hands, scenario, seed), None
    while (decision := game.decision) and game.turn <= STRETCHES[scenario]:
        topic = f"{decision.side} {decision.topic}" + " (secret)" * decision.secret
        if pictures and (topic, "acts") not in hands.topics:
            if hands.screen.curtain.isVisible():
                hands.press("I am the")
            hands.window.grab().save(str(pictures / f"{scenario.partition('/')[0]} {topic}.jpg"))
        clicks, handed = hands.clicks, seated not in (None, decision.side)
        hands.counts["empty pauses"] += len(decision.options) == 1 and not decision.draft
        seated = decision.side
        playing.act()
        for kind, number in zip(BY_TOPIC, (1, hands.clicks - clicks, int(handed)), strict=True):
            hands.counts[kind] += number
            hands.topics[topic, kind] += number
    hands.window.close()
    return hands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(STRETCHES))
    parser.add_argument("--seeds", type=int, default=2, help="seeds 1 to this are played")
    parser.add_argument("--novice", action="store_true", help="use no shortcuts")
    parser.add_argument("--topics", action="store_true", help="also count each kind of question")
    parser.add_argument("--pictures", type=Path, help="keep a picture of each kind of question")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenarios) - set(STRETCHES):
        parser.error(f"{', '.join(unknown)} is not among {', '.join(STRETCHES)}")
    print(f"| Scenario | {' | '.join(COLUMNS)} |\n|{'---|' * (len(COLUMNS) + 1)}")
    for scenario in arguments.scenarios or STRETCHES:
        counts, topics = Counter[str](), Counter[tuple[str, str]]()
        for seed in range(1, arguments.seeds + 1):
            hands = count(scenario, seed, arguments.pictures, novice=arguments.novice)
            counts += hands.counts
            topics += hands.topics
        print(f"| {scenario} | {' | '.join(str(counts[each]) for each in COLUMNS)} |", flush=True)
        if arguments.topics:
            for topic in (topic for (topic, kind), _ in topics.most_common() if kind == "clicks"):
                print(f"| · {topic} | {' | '.join(str(topics[topic, k]) for k in BY_TOPIC)} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("SINAIWAR_HOME", home)
        main()
