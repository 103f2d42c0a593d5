"""Duel for the Golan, from the library to the verdict, by mouse and keys alone."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt

CONTROL = Qt.KeyboardModifier.ControlModifier
SEED = 3
MOST_ACTS = 6000


def start_hotseat(hands, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: SEED)
    hands.window.show_library()
    card = next(c for c in hands.window.library.cards if c.listing.title == "Duel for the Golan")
    hands.click(card.hotseat)
    assert hands.game.seed == SEED


def stop_for_the_night(hands, path):
    """Save, leave for the library, and open the file again."""
    before, decision, game = hands.game.view(), hands.game.decision, hands.game
    hands.key(Qt.Key.Key_S, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    hands.type_file_name(path)
    hands.key(Qt.Key.Key_N, CONTROL)
    hands.press("Open a saved game")
    hands.type_file_name(path)
    assert hands.game is not game
    assert (hands.game.view(), hands.game.decision) == (before, decision)


def test_the_first_activations_are_played_saved_and_reopened(hands, monkeypatch, tmp_path):
    start_hotseat(hands, monkeypatch)
    verbs = Counter(hands.play_one(SEED) for _ in range(40))
    stop_for_the_night(hands, tmp_path / "first evening.yaml")
    verbs.update(hands.play_one(SEED) for _ in range(20))
    assert verbs["commit"] >= 2
    assert verbs["move"] + verbs["enter"] >= 5


@pytest.mark.slow
def test_the_scenario_is_fought_to_its_verdict(hands, monkeypatch, tmp_path):
    start_hotseat(hands, monkeypatch)
    verbs, stops = Counter(), set()
    while hands.game.decision:
        assert verbs.total() < MOST_ACTS
        decision = hands.game.decision
        occasion = "mid-combat" if decision.topic == "retreat" else f"turn {hands.game.turn}"
        if occasion not in stops:
            stops.add(occasion)
            stop_for_the_night(hands, tmp_path / f"{occasion}.yaml")
        verbs[hands.play_one(SEED)] += 1

    assert stops == {"turn 1", "turn 2", "turn 3", "turn 4", "mid-combat"}
    for verb in ("engage", "attack", "shock", "fire", "barrage", "air_strike", "flip", "enter"):
        assert verbs[verb], f"no {verb} was made"
    log = [entry.text for entry in hands.game.view().log]
    for words, least in {
        " moves to ": 100,
        " Engages ": 10,
        " attacks ": 1,
        " Shocks ": 1,
        "Fire from ": 1,
        "Barrage of ": 5,
        " retreats to ": 3,
        " advances into ": 1,
        " is destroyed": 5,
    }.items():
        assert sum(words in line for line in log) >= least, words

    points = sum(holder == "arab" for holder in arab_victory_hexes(hands.game))
    state = hands.game.view().state
    points += state.homeland + sum(u.side == "israeli" and not u.steps for u in state.air.values())
    expected = "Arab victory" if points >= 5 else "A draw" if points >= 3 else "Israeli victory"
    assert hands.window.notice.isVisible()
    assert hands.window.notice.title.text() == expected
    hands.press("See the score")
    assert hands.screen.stage.displays.board.id == "victory"
    assert hands.screen.stage.displays.isVisible()


def arab_victory_hexes(game):
    control = game.view().state.fronts["golan"].control
    return [control[s.hex] for s in game.rules.maps["golan"].sites("victory") if s.side == "arab"]
