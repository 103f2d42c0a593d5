"""Elusive Victory, from the library to the verdict, by mouse and keys alone."""

import pytest

from tests.ui.elusive_player import Player
from tests.ui.sitting import SEED, read_the_verdict, start_hotseat, stop_for_the_night

TITLES = {"israeli": "IAF victory", "arab": "EAF victory", "draw": "A draw"}


def play_out(hands, path):
    player, seated, stopped = Player(hands, SEED), None, False
    while decision := hands.game.decision:
        if decision.secret:
            assert hands.screen.curtain.isVisible() == (decision.side != seated)
            seated = decision.side
        elif decision.side != seated or not decision.routine:
            seated = None
        if decision.topic == "move" and hands.game.turn > 1 and not stopped:
            stop_for_the_night(hands, path)
            assert hands.screen.curtain.isVisible()
            stopped = True
        player.act()
    assert stopped
    assert all(flight.sheet for flight in hands.screen.table.own.guide.position.flights())
    read_the_verdict(hands, TITLES[hands.game.winner])
    return player


@pytest.mark.slow
def test_the_dogfight_over_the_lake_is_flown_to_its_verdict(hands, monkeypatch, tmp_path):
    start_hotseat(hands, monkeypatch, "elusive/lake")
    player = play_out(hands, tmp_path / "lake.yaml")
    assert player.seen["moves"] >= 3
    assert player.seen["engage"]


@pytest.mark.slow
def test_moked_is_planned_flown_and_bombed_to_its_verdict(hands, monkeypatch, tmp_path):
    start_hotseat(hands, monkeypatch, "elusive/moked")
    player = play_out(hands, tmp_path / "moked.yaml")
    assert player.topics["ground_plan"]
    assert player.topics["air_plan"] == 2
    assert player.seen["moves"] >= 10
    assert player.seen["attack"]
    assert any(target.struck for target in player.position.state.targets.values())
    assert player.cited["11.3"], "no air combat"
    assert player.cited["11.33"], "no shot in it"
