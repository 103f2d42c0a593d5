import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import golan, piece
from tests.games.valley.bench import Bench

TOWARD_THE_FIRER = {"28.21", "29.22", "30.22", "31.22", "32.21"}
"""Of the hexes 3 from 30.19, those nearer than that to 30.20."""


def shoot_tank_out(bench, hex="30.19", firer_hex="30.20"):
    firer, tank = bench.unit("il-36/77-7", firer_hex), bench.unit("sy-7/i-78", hex)
    bench.activities("il-36")
    bench.engage(firer, hex, 12)
    return tank


def beat(bench, modified_roll, defense, hex="30.19", attacker_hex="30.20"):
    """Attack with an Action Rating of 4."""
    attacker = bench.unit("il-36/12-1", attacker_hex)
    bench.activities("il-36", objectives=[hex])
    bench.attack(attacker, hex, modified_roll - 4 + defense)
    return attacker


def encircle(bench):
    bench.unit("il-36/13-1", "30.18")


def wood_everywhere():
    return golan(terrain={"cultivated": sorted(golan().around("30.19", 3))})


@pytest.mark.rule("BCS 5.5", "BCS 5.5a", "BCS 5.5b")
def test_the_owner_picks_a_hex_three_away_but_never_one_behind_the_firer():
    bench = wood_everywhere()
    tank = shoot_tank_out(bench)

    assert bench.decision.side == "arab"
    assert bench.hexes("place") == bench.around("30.19", 3) - TOWARD_THE_FIRER
    bench.do("place", hex="27.18")
    assert (tank.hex, tank.face, tank.steps) == ("27.18", "move", 2)


@pytest.mark.rule("BCS 5.5a", "BCS 5.5b")
def test_a_retreat_ends_in_terrain_or_no_further_from_the_hq():
    bench = golan(terrain={"village": ["27.20"]})
    piece(bench, "sy-7/hq").hex = "30.10"
    shoot_tank_out(bench)

    rearward = {"27.18", "28.17", "29.17", "30.16", "31.17", "32.17", "33.18"}
    assert bench.hexes("place") == rearward | {"27.20"}
    assert bench.decision.default.hex == "27.20"


@pytest.mark.rule("BCS 5.5b", "BCS 5.5c")
def test_a_cut_off_tank_escapes_but_not_into_an_ezoc_or_onto_the_enemys_only_road():
    bench = golan(
        terrain={"cultivated": sorted(golan().around("30.19", 3))},
        roads=[("primary", [f"26.{row}" for row in range(23, 16, -1)])],
    )
    piece(bench, "il-36/hq").hex = "26.18"
    bench.unit("il-36/71-7", "30.18")
    bench.unit("il-36/82-188", "34.19")
    shoot_tank_out(bench)

    beside_the_road = {"27.18", "27.19", "27.20", "27.21"}
    barred = TOWARD_THE_FIRER | beside_the_road | {"33.19", "33.20"}
    assert bench.hexes("place") == bench.around("30.19", 3) - barred


@pytest.mark.rule("BCS 5.5c")
def test_infantry_with_no_safe_path_stays_and_loses_another_step():
    bench = golan()
    defender = bench.unit("sy-7/151-68", "30.19")
    encircle(bench)

    attacker = beat(bench, 11, defense=2)

    assert (defender.steps, defender.hex, attacker.hex) == (4, "30.19", "30.20")


@pytest.mark.rule("BCS 5.5c", "BCS 5.5f")
def test_each_unit_of_a_cut_off_stack_is_judged_by_its_own_movement_class():
    bench = golan()
    infantry, tank = bench.unit("sy-7/151-68", "30.19"), bench.unit("sy-7/i-78", "30.19")
    encircle(bench)
    firer = bench.unit("il-36/77-7", "30.20")
    bench.activities("il-36")

    bench.engage(firer, "30.19", 12)
    bench.do("place")

    assert (infantry.hex, infantry.steps) == ("30.19", 5)
    assert tank.hex in bench.around("30.19", 3)


@pytest.mark.rule("BCS 5.5f")
def test_a_whole_stack_falls_back_together_even_when_its_tank_dies():
    bench = golan()
    stack = [bench.unit(f"sy-7/{name}", "30.19") for name in ("151-68", "241-68")]
    bench.unit("sy-7/i-78", "30.19", steps=1)
    firer = bench.unit("il-36/77-7", "30.20")
    bench.activities("il-36")

    bench.engage(firer, "30.19", 12)
    bench.do("place", hex="30.16")

    assert [(unit.hex, unit.face, unit.steps) for unit in stack] == [("30.16", "move", 6)] * 2


@pytest.mark.rule("BCS 5.5d")
def test_in_key_terrain_every_unit_stands_fast_and_loses_a_step():
    bench = golan(terrain={"fort": ["30.19"]})
    stack = [bench.unit(f"sy-7/{name}", "30.19") for name in ("151-68", "241-68")]

    attacker = beat(bench, 9, defense=4)

    assert [(unit.hex, unit.steps) for unit in stack] == [("30.19", 5)] * 2
    assert (attacker.steps, bench.state.activation.traffic) == (6, [])


@pytest.mark.rule("BCS 5.5d", "BCS 5.5f")
def test_in_prepared_defense_the_deployed_unit_holds_and_the_other_leaves():
    bench = golan()
    bench.state.formations["sy-7"].prepared_defense = True
    dug_in, tank = bench.unit("sy-7/183", "30.19"), bench.unit("sy-7/i-78", "30.19", face="move")
    attacker = bench.unit("il-36/12-1", "30.20")
    bench.activities("il-36", objectives=["30.19"]).roll(5, 5)

    bench.do("attack", attacker, "30.19")
    bench.do("defender", dug_in)
    bench.do("no_barrage")
    bench.do("place", tank, "30.16")

    assert (attacker.hex, attacker.steps) == ("30.20", 5)
    assert (dug_in.hex, dug_in.steps, tank.steps) == ("30.19", 2, 3)
    assert bench.state.activation.traffic == []


@pytest.mark.rule("BCS 5.5e", "BCS 5.5f")
def test_an_automatic_retreat_sends_infantry_to_its_hq_and_tanks_three_hexes():
    bench = golan()
    infantry, tank = bench.unit("sy-7/151-68", "30.19"), bench.unit("sy-7/i-78", "30.19")
    beat(bench, 11, defense=5)

    assert bench.hexes("place", infantry) == bench.within("33.13", 1)
    bench.do("place", infantry, "33.12")
    assert bench.hexes("place", tank) <= bench.around("30.19", 3)
    assert (infantry.hex, infantry.face) == ("33.12", "move")


@pytest.mark.rule("BCS 5.5e")
def test_an_hq_refuge_is_at_least_three_hexes_back():
    bench = golan()
    piece(bench, "sy-7/hq").hex = "30.17"
    bench.unit("sy-7/151-68", "30.19")

    beat(bench, 11, defense=2)

    assert bench.hexes("place") == {"29.17", "30.16", "31.17"}


@pytest.mark.rule("BCS 5.5e", "BCS 2.1f", "BCS 6.2a")
def test_with_no_refuge_infantry_leaves_the_map_and_is_back_at_its_unsupplied_hq_next_turn():
    bench = golan()
    formation = bench.formation("sy-7", hq="30.18")
    defender = bench.unit("sy-7/151-68", "30.19")

    beat(bench, 11, defense=2)
    assert (defender.hex, defender.steps, formation.status) == (None, 5, "unused")
    bench.state.activation = None
    bench.run(Task("arrivals", "arab"), Task("place", "arab", "golan"))

    assert bench.hexes("place", defender) == bench.within("30.18", 1) - {"30.19"}
    assert not bench.offered("flip")
    bench.do("place", defender, "30.17")
    assert (defender.hex, defender.face) == ("30.17", "move")


@pytest.mark.rule("BCS 5.5e")
def test_an_unassigned_independent_only_falls_back_three_hexes():
    bench = golan()
    defender = bench.unit("sy-7/151-68", "30.19", formation=None)

    beat(bench, 11, defense=2)
    bench.do("place")

    assert defender.hex in bench.around("30.19", 3)


def walled_in(*gaps):
    """Mountains in every hex 3 from 30.19 but these."""
    return golan(terrain={"mountain": sorted(golan().around("30.19", 3) - {*gaps})})


@pytest.mark.rule("BCS 5.5g")
def test_with_no_ending_hex_a_unit_stays_and_loses_another_step():
    bench = walled_in("30.16")
    piece(bench, "il-36/trains").hex = "30.16"

    tank = shoot_tank_out(bench)

    assert (tank.hex, tank.steps) == ("30.19", 1)


@pytest.mark.rule("BCS 5.5g", "BCS 5.5")
@pytest.mark.parametrize(("watcher", "tank_steps"), [("12-1", 2), ("71-7", 1)])
def test_any_ezoc_at_the_end_costs_infantry_a_step_but_tanks_only_a_real_av_one(
    watcher, tank_steps
):
    bench = walled_in("30.16")
    bench.unit(f"il-36/{watcher}", "30.15")
    infantry = bench.unit("sy-7/151-68", "30.19")

    tank = shoot_tank_out(bench)

    assert (tank.hex, tank.steps) == ("30.16", tank_steps)
    assert (infantry.hex, infantry.steps) == ("30.16", 5)


@pytest.mark.rule("BCS 5.5")
def test_a_retreat_has_no_path_and_so_may_end_across_the_canal():
    bench = Bench("sinai")
    bench.formation("il-162", hq="B38.30")
    bench.formation("eg-2", hq="B18.30")
    firer = bench.unit("il-162/113-217", "B24.30")
    bench.unit("eg-2/239", "B23.30")
    bench.activities("il-162")

    bench.engage(firer, "B23.30", 12)

    assert "B20.30" in bench.hexes("place")


@pytest.mark.rule("BCS 5.5h")
@pytest.mark.parametrize(("hex", "may_leave"), [("40.02", True), ("40.03", False)])
def test_a_unit_may_retreat_over_an_edge_that_is_less_than_three_hexes_away(hex, may_leave):
    bench = golan()
    piece(bench, "il-36/hq").hex = "40.10"

    shoot_tank_out(bench, hex, "40.04")

    assert bool(bench.offered("leave")) == may_leave


@pytest.mark.rule("BCS 5.5h", "BCS 6.2c", "BCS 6.2d")
def test_a_last_unit_that_comes_back_over_the_edge_revives_its_formation():
    bench = golan()
    piece(bench, "il-36/hq").hex = "40.10"
    tank = shoot_tank_out(bench, "40.02", "40.03")
    bench.do("leave")
    formation = bench.state.formations["sy-7"]
    assert (tank.hex, formation.status) == (None, "destroyed")

    bench.state.activation = None
    bench.run(Task("arrivals", "arab"), Task("place", "arab", "golan"))
    bench.do("place", piece(bench, "sy-7/trains"), "33.01")

    assert bench.hexes("place", tank) == {"33.01"}
    assert (piece(bench, "sy-7/hq").hex, formation.fatigue) == ("33.01", 2)


@pytest.mark.rule("BCS 5.5h")
@pytest.mark.parametrize(("holder", "entries"), [("arab", {"1.06", "1.10"}), ("israeli", {"1.06"})])
def test_it_returns_at_any_entry_hex_on_that_edge_that_its_side_then_controls(holder, entries):
    bench = golan()
    control = bench.state.fronts["golan"].entry_control
    piece(bench, "il-36/hq").hex, control["1.10"] = "5.15", "israeli"
    bench.unit("sy-7/183", "33.12")
    tank = shoot_tank_out(bench, "3.15", "4.15")
    bench.do("leave")

    control["1.10"], bench.state.activation = holder, None
    bench.run(Task("arrivals", "arab"), Task("place", "arab", "golan"))

    assert bench.hexes("place", tank) == entries


@pytest.mark.rule("BCS 5.5i", "VoT 2.1a")
def test_a_static_unit_that_must_leave_its_hex_is_destroyed():
    bench = golan()
    bench.unit("il-36/77-7", "26.27")
    fort = bench.unit("il-golan/107", "30.20")
    attacker = bench.unit("sy-7/183", "30.19")
    bench.activities("sy-7", objectives=["30.20"])

    bench.attack(attacker, "30.20", 10)

    assert (fort.place, attacker.hex) == ("dead", "30.20")
