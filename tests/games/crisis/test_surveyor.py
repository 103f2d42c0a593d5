"""What the ruler says."""

import pytest

from sinaiwar import new_game
from sinaiwar.controller import aftermath
from sinaiwar.controller.timeline import Timeline
from sinaiwar.engine.surveyor import Viewpoint
from tests.games.crisis.bench import Bench


@pytest.mark.rule("2.2.2")
def test_range_counts_the_target_but_not_the_firer_and_nothing_blocks():
    bench = Bench()
    reach = bench.position.kind(bench.unit("Art162a", "3310")).range
    surveyor = bench.rules.surveyor(bench.state)
    for distance, words in ((reach, "reaches it"), (reach + 1, "falls short")):
        found = surveyor.measure(Viewpoint("3310"), Viewpoint(f"33{10 + distance}"))
        assert (found.range, found.clear, found.obstacles) == (distance, None, {})
        assert words in found.notes[0]


def test_the_replay_and_the_plots_number_turns_as_the_table_does():
    game = new_game("crisis/botzer", 1)
    timeline = Timeline(game, "all")
    assert [turn.number for turn in timeline.turns] == [23]
    assert "turn 23" in timeline.sight(0).scene.turn.lower()
    assert "turn 23" in aftermath.result(game)
