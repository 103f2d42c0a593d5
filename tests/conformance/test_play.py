"""What holds at every decision of every game."""

import os
import subprocess
import sys

import pytest

from sinaiwar.content.rules_help import rules_help
from sinaiwar.engine.ruleset import SIDES
from tests.conformance.recording import SEED, every_scenario, recording, spread


@every_scenario
def test_every_decision_can_be_answered(scenario):
    for moment in recording(scenario).decided:
        decision = moment.decision
        answers = [option.answer for option in decision.options]
        assert decision.side in SIDES and decision.prompt and decision.rule
        assert answers, decision.prompt
        assert len(set(answers)) == len(answers), decision.prompt
        assert decision.default in (None, *decision.options), decision.prompt
        if draft := decision.draft:
            assert draft.commit(draft.proposal) in decision.options


@every_scenario
def test_the_invariants_hold(scenario):
    assert [(m.index, m.faults) for m in recording(scenario).moments if m.faults] == []


@every_scenario
def test_every_rule_cited_is_in_the_rules_help(scenario):
    game = recording(scenario).game
    known = {rule.number for rule in rules_help(game.rules.game.name)}
    assert game.clerk.rules_used
    assert set(game.clerk.rules_used) - known == set()


@every_scenario
def test_the_history_rebuilds_each_position(scenario):
    played = recording(scenario)
    assert len(played.game.history) == len(played.moments)
    for moment in spread(played.moments, 30):
        assert played.game.position_after(moment.index) == played.state_at(moment)


@every_scenario
def test_the_side_that_decides_can_be_shown_everything_from_its_own_view(scenario):
    played = recording(scenario)
    rules = played.game.rules
    for moment in played.one_of_each_topic() + spread(played.decided, 10):
        decision = moment.decision
        view = rules.redact(played.state_at(moment), decision.side)
        guide = rules.guide(view)
        assert guide.scene().stacks
        assert decision.board in ("", *(board.id for board in guide.boards()))
        for forecast in filter(None, map(guide.forecast, decision.options)):
            # They add up to one for each piece that is rolled against.
            total = sum(chance.probability for chance in forecast.chances)
            assert total == pytest.approx(round(total)), forecast
        if decision.draft:
            assert guide.arranged(decision, decision.draft.proposal).boards()
        assert view == rules.redact(played.state_at(moment), decision.side), "the guide changed it"


@every_scenario
def test_the_game_is_the_same_under_another_hash_seed(scenario, tmp_path):
    played, file = recording(scenario), tmp_path / "game.yaml"
    other_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    arguments = f"selfplay {scenario} --seed {SEED} --stop-after {len(played.choices)} --save"
    subprocess.run(
        [sys.executable, "-m", "sinaiwar", *arguments.split(), file],
        env={**os.environ, "PYTHONHASHSEED": other_seed},
        check=True,
    )
    assert file.read_text(encoding="utf-8").splitlines() == played.game.save_text().splitlines()
