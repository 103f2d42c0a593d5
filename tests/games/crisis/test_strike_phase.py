"""Who may strike what in the Strike Phase, and with which aircraft."""

import pytest

from sinaiwar.games.crisis.air import missions
from sinaiwar.games.crisis.state import Task
from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import NIGHT


def skies(turn=3):
    bench = Bench(air=True, turn=turn)
    bench.unit("Inf16", "3019")
    bench.unit("Tank1", "1034")
    bench.unit("T9", "3119")
    bench.unit("T52", "4024")
    return bench


@pytest.mark.rule("3.3.2")
def test_the_phasing_side_strikes_anywhere_and_then_the_other_only_in_its_zocs():
    bench = skies().run(Task("player_turns"))
    bench.do("done")
    assert (bench.decision.topic, bench.decision.side) == ("strike", "arab")
    assert bench.hexes("strike") == {"3119", "4024", None}
    bench.do("done")
    assert (bench.decision.topic, bench.decision.side) == ("counterstrike", "israeli")
    assert bench.hexes("strike") == {"3019"}


@pytest.mark.rule("3.3.2")
def test_there_are_no_strikes_at_night():
    bench = skies(NIGHT).run(Task("player_turns"))
    bench.until("strike", "counterstrike", "combat")
    assert bench.decision.topic == "combat"


@pytest.mark.rule("2.2.6")
def test_an_air_unit_flies_the_missions_for_which_its_counter_has_a_rating():
    position = skies().position

    def types(kind):
        return {air.type for air in missions.able(position, "israeli", kind)}

    assert {"Phantom", "Skyhawk"} <= types("strike") & types("cas")
    assert not {"CH53", "Noratlas"} & (types("strike") | types("cas"))
    assert "CH53" in types("transport") and "Phantom" not in types("transport")
