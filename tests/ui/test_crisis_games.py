"""Crisis: Sinai 1973, from the library onward, by mouse and keys alone."""

import pytest

from tests.ui.crisis_player import Player
from tests.ui.sitting import SEED, read_the_verdict, start_hotseat, stop_for_the_night

MOVE, ATTACK, COMBAT_RESULT, LOSS, RETREAT = "6.0", "9.2.1", "9.2.6", "9.3", "9.3.1"
ADVANCE, BOMBARDMENT, FERRYING, NEW_BRIDGE, CAS = "9.3.2", "10.2.2", "14.1.1", "15.2.1", "18.8"


@pytest.mark.slow
def test_botzer_is_fought_to_its_verdict(hands, monkeypatch, tmp_path):
    start_hotseat(hands, monkeypatch, "crisis/botzer")
    player, stops = Player(hands, SEED), set()
    while decision := hands.game.decision:
        assert not hands.screen.curtain.isVisible(), "nothing here is decided in secret"
        occasion = "mid-combat" if decision.topic == "casualty" else f"turn {hands.game.turn}"
        if occasion not in stops:
            stops.add(occasion)
            stop_for_the_night(hands, tmp_path / f"{occasion}.yaml")
        player.act()

    assert stops == {"turn 1", "turn 2", "turn 3", "mid-combat"}
    assert player.seen["stack moves"] >= 5
    assert player.cited[COMBAT_RESULT] >= 5
    assert all(player.cited[rule] for rule in (MOVE, LOSS, RETREAT, BOMBARDMENT))
    titles = {"israeli": "Israeli victory", "arab": "Egyptian victory", "draw": "A draw"}
    read_the_verdict(hands, titles[hands.game.winner])


@pytest.mark.slow
def test_the_first_turn_of_badr_crosses_the_canal_and_storms_the_forts(hands, monkeypatch):
    start_hotseat(hands, monkeypatch, "crisis/badr")
    player = Player(hands, 2)  # some seeds end the movement after a handful of stacks
    west = player.position.land.west
    waiting = [piece.id for piece in player.position.on_map("arab") if piece.hex in west]
    while hands.game.turn == 1:
        player.act()

    across = [p for p in player.position.on_map("arab") if p.id in waiting and p.hex not in west]
    assert sum(piece.steps for piece in across) >= 20
    assert player.seen["cross"] >= 3
    assert player.cited[ATTACK] >= 5
    assert all(player.cited[rule] for rule in (FERRYING, NEW_BRIDGE, CAS, LOSS, ADVANCE))
