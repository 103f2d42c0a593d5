"""Whole games and a campaign turn, from the library onward, by mouse and keys alone."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt

from tests.ui.player import Player
from tests.ui.sitting import SEED, read_the_verdict, start_hotseat, stop_for_the_night

FIGHTING = {
    "moves": 30,
    "Engagements": 3,
    "attacks": 1,
    "barrages": 3,
    "retreats": 1,
    "advances": 1,
}


def test_the_first_activations_are_played_saved_and_reopened(hands, monkeypatch, tmp_path):
    start_hotseat(hands, monkeypatch, "valley/duel-for-the-golan")
    verbs = Counter(hands.play_one(SEED) for _ in range(40))
    stop_for_the_night(hands, tmp_path / "first evening.yaml")
    verbs.update(hands.play_one(SEED) for _ in range(20))
    assert verbs["commit"] >= 2
    assert verbs["move"] + verbs["enter"] >= 5


@pytest.mark.slow
def test_duel_for_the_golan_is_fought_to_its_verdict(hands, monkeypatch, tmp_path):
    start_hotseat(hands, monkeypatch, "valley/duel-for-the-golan")
    verbs = ("engage", "attack", "shock", "fire", "barrage", "air_strike", "flip", "enter")
    deeds = {"moves": 100, "Engagements": 10, "barrages": 5, "retreats": 3, "kills": 5}
    deeds |= {"Shock Attacks": 1, "Attacks by Fire": 1, **dict.fromkeys(verbs, 1)}
    player, stops = Player(hands, SEED, golan=FIGHTING | deeds), set()
    while decision := hands.game.decision:
        occasion = "mid-combat" if decision.topic == "retreat" else f"turn {hands.game.turn}"
        if occasion not in stops:
            stops.add(occasion)
            stop_for_the_night(hands, tmp_path / f"{occasion}.yaml")
        player.act()

    assert stops == {"turn 1", "turn 2", "turn 3", "turn 4", "mid-combat"}
    assert not player.lacking("golan")

    points = sum(holder == "arab" for holder in arab_victory_hexes(hands.game))
    state = hands.game.view().state
    points += state.homeland + sum(u.side == "israeli" and not u.steps for u in state.air.values())
    expected = "Arab victory" if points >= 5 else "A draw" if points >= 3 else "Israeli victory"
    read_the_verdict(hands, expected)


def arab_victory_hexes(game):
    control = game.view().state.fronts["golan"].control
    return [control[s.hex] for s in game.rules.maps["golan"].sites("victory") if s.side == "arab"]


@pytest.mark.slow
def test_aryeh_dov_is_fought_to_its_verdict(hands, monkeypatch):
    start_hotseat(hands, monkeypatch, "valley/aryeh-dov")
    player, turns = Player(hands, SEED, sinai=FIGHTING | {"recon": 1}), set()
    while hands.game.decision:
        turns.add(hands.game.turn)
        player.act()

    assert turns == {1, 2}
    assert not player.lacking("sinai")
    west_bank = hands.game.rules.theatre.lands["sinai"].arab_side
    headquarters = (hands.game.view().state.pieces[f"il-{number}/hq"] for number in (143, 162))
    assert not any(hq.hex in west_bank for hq in headquarters), "so there is no bridgehead"
    read_the_verdict(hands, "Arab victory")


@pytest.mark.slow
def test_a_turn_of_the_campaign_is_fought_on_both_fronts(hands, monkeypatch):
    start_hotseat(hands, monkeypatch, "valley/campaign")
    # Few Israeli tanks are near the canal on the first day.
    player = Player(
        hands, SEED, golan=FIGHTING, sinai=FIGHTING | {"Engagements": 1, "crossings": 5}
    )
    activated, out_of_sight, looked_away = set(), set(), set()
    while hands.game.turn == 1:
        hands.take_the_seat()
        state, decision = hands.game.runner.state, hands.game.decision
        if state.activation:
            front = state.formations[state.activation.formation].front
            assert shown(hands) == front
            if decision.topic == "preparation" and decision.hexes:
                activated.add(state.activation.formation)
                if not in_sight(hands, decision.hexes[0]):
                    out_of_sight.add(state.activation.formation)
            if decision.topic == "activities" and front not in looked_away:
                looked_away.add(front)
                look_at_the_other_front(hands)
        player.act()

    assert hands.game.decision
    assert looked_away == {"golan", "sinai"}
    assert {id[:2] for id in activated} >= {"eg", "sy", "il"}
    assert not player.lacking("golan")
    assert not player.lacking("sinai")
    assert not out_of_sight, "the map did not go to these HQs when they were activated"


def shown(hands):
    return hands.screen.map.hex_map.id


def in_sight(hands, hex):
    view = hands.screen.map
    return view.isVisible() and view.rect().contains(view.point_of(hex))


def look_at_the_other_front(hands):
    """W goes there and comes back to the very same view, and the game is none the wiser."""
    view, front, decision = hands.screen.map, shown(hands), hands.game.decision
    landmark = view.hex_at(view.rect().center())
    place = view.point_of(landmark)
    hands.key(Qt.Key.Key_W)
    assert shown(hands) != front
    assert any(in_sight(hands, s.hex) for s in view.scene.stacks if s.map == shown(hands))
    hands.key(Qt.Key.Key_W)
    assert (shown(hands), view.point_of(landmark)) == (front, place)
    assert hands.game.decision == decision
