"""Who may move as a reserve, and where to."""

import pytest

from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import egyptians, fight, israelis, points


def movers(bench):
    return {option.piece for option in bench.offered("lead")}


def after_a_breakthru(bench, side, phase):
    bench.state.breakthroughs = 1
    return bench.play(side, phase)


@pytest.mark.rule("8.0")
def test_an_hq_sends_combat_units_and_commanders_but_no_hq_and_no_other_divisions_units():
    bench = egyptians()
    bench.unit("HQ-E4", "1034", dispatches=True)
    bench.stack("1034", "Tank2", "Qabil", "AT3Rgt", "AT34", "HQ-E7", "PMP4")
    bench.unit("Tank3", "1134")
    assert movers(after_a_breakthru(bench, "arab", "exploitation")) == {"Tank2", "Qabil", "AT3Rgt"}


@pytest.mark.rule("8.0")
@pytest.mark.parametrize(
    ("name", "hex", "able"),
    [
        ("HQ-162", "3121", True),
        ("HQ-14", "3121", False),
        ("HQ-162", "3119", False),
        ("HQ-162", "1034", False),
    ],
)
def test_it_has_to_be_above_a_brigade_out_of_enemy_zocs_and_in_supply(name, hex, able):
    bench = Bench()
    bench.unit("Inf16", "3019")
    bench.unit(name, hex, dispatches=True)
    bench.unit("T9", hex)
    assert bool(movers(after_a_breakthru(bench, "israeli", "exploitation"))) == able


def under_attack(bench, hex="3016"):
    bench.unit("T184", hex)
    bench.unit("Tank35", "3015")
    fight(bench.play("arab", "combat"), hex)
    bench.until("combat_movement")
    return bench


@pytest.mark.rule("8.1")
def test_one_unit_and_one_commander_go_and_enter_only_the_attackers_zocs():
    bench = israelis()
    tank, *_ = bench.stack("3121", "T9", "T52", "Mandler", "Magen")
    bench.unit("HQ-162", "3221")
    bench.unit("Inf16", "2821")
    under_attack(bench)
    reach = bench.reach(tank)
    assert "3016" in reach and "3115" in reach
    assert "2921" not in reach and "3221" not in reach
    bench.move(tank, "3120")
    assert points(bench, tank) == 14 and movers(bench) == {"T9", "Mandler", "Magen"}


@pytest.mark.rule("8.1")
def test_either_of_two_hqs_in_a_hex_may_be_the_one_that_sends():
    bench = egyptians()
    tanks, *_ = bench.stack("1034", "Tank25", "HQ-E7", "HQ-E4", "Badawi", "Qabil")
    bench.unit("Tank22", "1434")
    bench.unit("T9", "1534")
    fight(bench.play("israeli", "combat"), "1434")
    bench.until("combat_movement")
    bench.move(tanks, "1134")
    assert movers(bench) == {"Tank25", "Badawi", "Qabil"}


@pytest.mark.rule("8.2", "8.3")
@pytest.mark.parametrize(
    ("side", "phase", "with_brigade"),
    [("arab", "withheld", True), ("israeli", "exploitation", False)],
)
def test_reserves_keep_out_of_zocs_and_away_from_other_hqs(side, phase, with_brigade):
    bench = Bench()
    bench.unit("HQ-252", "3121", dispatches=True)
    bench.unit("HQ-162", "3122")
    bench.unit("HQ-14", "3222")
    bench.unit("Inf16", "3019")
    tank = bench.unit("T9", "3121")
    hexes = after_a_breakthru(bench, side, phase).reach(tank)
    assert "3120" in hexes and not {"3119", "3122"} & hexes.keys()
    assert ("3222" in hexes) == with_brigade


@pytest.mark.rule("3.3.6")
def test_an_amphibious_unit_with_no_marker_opens_no_exploitation_movement():
    bench = egyptians()
    bench.bridge("PMP1", "2112", "2212")
    bench.unit("Amph602", "1034")
    assert bench.play("arab", "exploitation").decision.topic == "end_phase"
