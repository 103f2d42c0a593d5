"""The Prefabricated Bridge, and a whole Israeli crossing.

The road from 2318 runs by 2317 to 2316. Both face 2217, and 2317 also faces 2218.
"""

from unittest.mock import patch

import pytest

from sinaiwar.games.crisis.combat import odds
from tests.games.crisis.bench import Bench
from tests.games.crisis.depots import EAST, WEST, Depots

YARD = "2624"


def ordered(turn):
    bench = Depots(turn=turn)
    prefab = bench.state.pieces["Prefab"] = Bench(keep=True).state.pieces["Prefab"]
    return bench.play("israeli", "movement"), prefab


def front():
    """Israel near the bank, with Egypt's division out of the way."""
    bench = Depots(turn=21)
    del bench.state.pieces["HQ-E2"]
    bench.state.pieces["HQ-162"].hex = bench.state.pieces["HQ-217"].hex = "2418"
    return bench


@pytest.mark.rule("15.2", "15.2.2")
def test_c44_assembly_starts_on_turn_11_and_ends_on_turn_17():
    assert not ordered(10)[0].offered("assemble")
    bench, prefab = ordered(11)
    bench.do("assemble", prefab, YARD)
    tanks = bench.unit("T113", YARD)
    assert not bench.later("israeli", "movement", turns=5).offered("tow")
    assert bench.later("israeli", "movement").offered("tow", tanks)


@pytest.mark.rule("15.2.2")
def test_it_is_assembled_on_a_road_on_or_east_of_the_artillery_road():
    bench, _ = ordered(11)
    yards = bench.hexes("assemble")
    assert {"2516", YARD, "3121", "4524"} <= yards
    assert not yards & {"2418", EAST, "2020"} and yards <= bench.position.land.roads.keys()


@pytest.mark.rule("15.2.2")
def test_assembly_that_is_broken_off_takes_six_turns_again():
    bench, prefab = ordered(11)
    bench.do("assemble", prefab, YARD)
    bench.unit("T113", YARD)
    bench.later("israeli", "movement", turns=3).do("dismantle", prefab)
    assert prefab.hex is None
    bench.do("assemble", prefab, YARD)
    assert not bench.later("israeli", "movement", turns=5).offered("tow")
    assert bench.later("israeli", "movement").offered("tow")


@pytest.mark.rule("15.1.2", "15.2.2", "15.3", "14.1.1")
def test_c4_israel_ferries_paratroops_tows_the_bridge_up_and_crosses_at_once():
    bench = front()
    paras, _ = bench.stack(EAST, "P890", "Eng271")
    prefab, tower, tanks = bench.stack("2418", "Prefab", "T113", "T126")
    bench.play("israeli", "movement").do("cross", paras, WEST)
    bench.do("tow", tower)
    bench.move(tower, "2318", EAST)
    assert bench.decision.topic == "launch" and bench.hexes("launch") == {WEST, "2218"}
    bench.do("launch", hex=WEST)
    assert (prefab.place, bench.score) == ("built", 15)
    bench.move(tanks, "2318", EAST, WEST, "2116")
    assert (tanks.hex, tanks.effort.spent) == ("2116", 5)  # four road hexes, and 1 for the bridge
    assert not bench.rules.faults(bench.state)


@pytest.mark.rule("15.2.2")
def test_on_the_bank_it_opens_the_moment_that_the_far_side_is_israeli():
    bench = front()
    prefab, paras, _ = bench.stack("2318", "Prefab", "P890", "Eng271")
    assert not bench.play("israeli", "movement").state.bridges
    bench.do("cross", paras, "2218")
    assert prefab.place == "built"


@pytest.mark.rule("15.2.2", "15.5")
def test_it_can_open_in_the_midst_of_combat_and_carry_the_advance():
    bench = front()
    prefab, tanks = bench.stack("2318", "Prefab", "T113")
    bench.unit("Kuwait", "2218"), bench.unit("P890", WEST)
    bench.roll(*[1] * 4, *[6] * 4)
    bench.play("israeli", "combat").do("attack", hex="2218")
    if tanks.id not in bench.state.battle.attack.units:
        bench.do("unit", tanks)
    with patch.object(odds, "result", return_value="D1R"):
        bench.do("declare")
        bench.until("advance")
    assert prefab.place == "built"
    bench.do("advance", tanks)
    assert tanks.hex == "2218"


@pytest.mark.rule("15.7")
def test_a_tank_tows_it_to_a_new_site_and_nothing_crosses_in_that_phase():
    bench = front()
    bench.bridge("Prefab", WEST, EAST)
    bench.unit("P890", WEST), bench.unit("Eng271", EAST)
    tower, tanks = bench.unit("T113", EAST), bench.unit("T126", "2316")
    assert not bench.play("israeli", "end").offered("take_up")
    bench.later("israeli", "movement").do("tow", tower)
    bench.move(tower, "2316")
    assert WEST not in bench.steps_from(tanks)
    bench.do("done")
    bench.do("launch", hex=WEST)
    (bridge,) = bench.state.bridges.values()
    assert (bridge.west, bridge.east, bench.bridge_score()) == (WEST, "2316", 0)
    assert WEST in bench.later("israeli", "movement").steps_from(tanks)


@pytest.mark.rule("15.7")
def test_it_is_not_towed_away_in_the_phase_in_which_it_was_laid():
    bench = front()
    bench.unit("P890", "2218")
    _, tower = bench.stack("2418", "Prefab", "T113")
    waiting = bench.unit("T126", "2318")
    bench.play("israeli", "movement").do("tow", tower)
    bench.move(tower, "2318")
    assert bench.state.bridges and not bench.offered("tow", waiting)
