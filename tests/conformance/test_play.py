"""What holds at every decision of every game."""

import os
import subprocess
import sys

import pytest

from sinaiwar import games, new_game
from sinaiwar.content.rules_help import rules_help
from sinaiwar.engine.ruleset import SIDES
from tests.conformance.recording import (
    SEED,
    every_game,
    every_scenario,
    recording,
    scenarios_of,
    spread,
)


@every_scenario
def test_every_decision_can_be_answered(scenario):
    for moment in recording(scenario).decided:
        decision = moment.decision
        answers = [option.answer for option in decision.options]
        assert decision.side in SIDES and decision.prompt and decision.rule
        assert answers, decision.prompt
        assert len(set(answers)) == len(answers), decision.prompt
        assert decision.default in (None, *decision.options), decision.prompt
        assert decision.topic == decision.topic.lower(), "no standing order would match it"
        if draft := decision.draft:
            assert draft.commit(draft.proposal) in decision.options


@every_game
def test_every_option_is_played(box):
    played = {id for start in scenarios_of(box) for id in start.options}
    assert played == {option.id for option in games.game_box(box).options}


@every_scenario
def test_nothing_kept_from_earlier_steps_is_stale(scenario):
    played = recording(scenario)
    for moment in spread(played.decided, 25):
        afresh = played.game_at(moment)
        assert afresh.decision == moment.decision
        afresh.choose(played.choices[moment.index])
        assert afresh.runner.digest() == played.moments[moment.index + 1].digest


@every_scenario
def test_an_outline_leaves_out_only_the_buttons_of_pieces_that_can_move(scenario):
    played = recording(scenario)
    for moment in spread(played.decided, 25):
        question, whole = played.game_at(moment).runner.question, moment.decision
        outline = question.outlined()
        movers = {option.piece for option in outline.options if option.manner == "step"}
        assert outline.default == whole.default
        assert [o for o in whole.options if o in outline.options] == list(outline.options)
        for option in set(whole.options) - set(outline.options):
            assert option.manner == "button" and option.piece in movers
            assert question.match(option) == option
        for piece in {option.piece for option in whole.options}:
            assert question.options_of(piece) == [o for o in whole.options if o.piece == piece]


@every_scenario
def test_the_random_player_uses_no_secret(scenario):
    played = recording(scenario)
    rules = played.game.rules
    for moment in played.one_of_each_topic() + spread(played.decided, 10):
        view = rules.redact(played.state_at(moment), moment.decision.side)
        knowing = rules.guide(played.state_at(moment)).weigh(moment.decision)
        assert rules.guide(view).weigh(moment.decision) == knowing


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
    arguments = f"selfplay {scenario.id} --seed {SEED} --stop-after {len(played.choices)}"
    arguments += "".join(f" --option {id}" for id in scenario.options) + " --save"
    subprocess.run(
        [sys.executable, "-m", "sinaiwar", *arguments.split(), file],
        env={**os.environ, "PYTHONHASHSEED": other_seed},
        check=True,
    )
    assert file.read_text(encoding="utf-8").splitlines() == played.game.save_text().splitlines()


@every_game
def test_forgetting_what_was_worked_out_changes_nothing(box):
    scenario = scenarios_of(box)[0]
    played, game = recording(scenario), new_game(scenario.id, SEED)
    for moment, choice in zip(played.decided[:100], played.choices, strict=False):
        scene = game.rules.guide_for(game.runner.state, "arab").scene()
        game.rules.forget()
        assert (game.decision, game.runner.digest()) == (moment.decision, moment.digest)
        assert game.rules.guide_for(game.runner.state, "arab").scene() == scene
        game.choose(choice)
