"""What the ruler says."""

import pytest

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
