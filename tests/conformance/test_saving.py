"""A game can be put away at any decision, and goes on as if it had not been."""

import sinaiwar
from tests.conformance.recording import (
    appearance,
    every_game,
    every_scenario,
    recording,
    scenarios_of,
    spread,
)

PLAYED_ON = 5


def mid_combat(played):
    return [moment for moment in played.decided if moment.has_rolled and moment.tail]


@every_scenario
def test_saving_and_loading_changes_nothing(scenario, tmp_path):
    played, file = recording(scenario), tmp_path / "game.yaml"
    secret = [moment for moment in played.decided if moment.decision.secret]
    for moment in spread(played.moments, 2) + spread(secret, 1) + spread(mid_combat(played), 2):
        saved = played.game_at(moment)
        saved.save(file)
        game = sinaiwar.load(file)
        assert game.notices == []
        assert appearance(game) == appearance(saved)
        assert game.save_text() == file.read_text(encoding="utf-8")
        choices = played.choices[moment.index :][:PLAYED_ON]
        for choice in choices:
            game.choose(choice)
        later = played.moments[moment.index + len(choices)]
        assert (game.runner.digest(), game.decision) == (later.digest, later.decision)
        assert (game.clerk.entries, game.clerk.rules_used) == (later.log, later.rules_used)
        assert game.history == played.game.history[: later.index + 1]


@every_scenario
def test_a_snapshot_and_its_answers_rebuild_each_kind_of_decision(scenario):
    """This is what loading rests on, and without the YAML it can be tried far more often."""
    played = recording(scenario)
    in_a_step = [moment for moment in played.moments if moment.tail]
    for moment in played.one_of_each_topic() + spread(in_a_step, 20):
        game = played.game_at(moment)
        assert (game.runner.digest(), game.decision) == (moment.digest, moment.decision)


@every_game
def test_some_saves_were_made_in_mid_combat(box):
    assert any(mid_combat(recording(scenario)) for scenario in scenarios_of(box))
