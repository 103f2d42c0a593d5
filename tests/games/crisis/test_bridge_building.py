"""Bridge equipment, and building and taking up pontoon bridges."""

from unittest.mock import patch

import pytest

from sinaiwar.games.crisis.combat import odds
from tests.games.crisis.depots import EAST, TASA, WEST, Depots


def site(turn=3, held=True):
    bench = Depots(turn=turn)
    if held:
        bench.state.passed[EAST] = "arab"
    return bench, *bench.stack(WEST, "PMP2", "EngE2a")


def begun():
    bench, equipment, engineer = site()
    bench.play("arab", "end").do("build", equipment, EAST)
    bench.do("done")
    return bench, equipment, engineer


@pytest.mark.rule("15.1", "15.2", "15.2.1", "3.3.7")
def test_c42_ferry_on_turn_1_start_on_2_finish_on_3_and_cross_on_4():
    bench, equipment, _ = site(turn=1, held=False)
    brigade, tanks = bench.unit("Inf4", WEST, 3), bench.unit("Tank24", WEST)
    bench.play("arab", "movement", "end").do("cross", brigade, EAST)
    bench.do("done")
    assert not bench.offered("build")
    bench.later("arab", "movement", "end").do("done")
    assert bench.hexes("build") == {EAST, "2316"}  # 2316 is in the brigade's ZOC
    bench.do("build", equipment, EAST)
    bench.do("done")
    assert not bench.state.bridges
    bench.later("arab", "movement", "end")
    assert EAST not in bench.steps_from(tanks) and not bench.offered("lead", equipment)
    bench.do("done")
    assert (equipment.hex, list(bench.state.bridges), bench.bridge_score()) == (None, ["PMP2"], -15)
    assert EAST in bench.later("arab", "movement").steps_from(tanks)


@pytest.mark.rule("15.2", "15.2.1")
@pytest.mark.parametrize("lack", ["nothing", "far bank", "engineer", "rest", "bank", "hexside"])
def test_starting_needs_an_unmoved_engineer_on_the_bank_and_the_far_hex(lack):
    bench, equipment, engineer = site(held=lack != "far bank")
    if lack in ("engineer", "rest", "bank"):
        engineer.hex = "2116" if lack != "bank" else "2117"
    if lack == "bank":
        equipment.hex = engineer.hex
    if lack == "hexside":
        bench.bridge("TPP2", WEST, EAST)
    bench.play("arab", "movement", "end")
    if lack == "rest":
        bench.move(engineer, WEST)
    bench.do("done")
    assert bool(bench.offered("build")) == (lack == "nothing")


@pytest.mark.rule("15.2.1")
@pytest.mark.parametrize("gives_up", [False, True])
def test_with_the_far_hex_lost_the_builder_waits_or_gives_up(gives_up):
    bench, equipment, _ = begun()
    raider = bench.unit("I173", "2418")
    bench.unit("I9400", "2318")
    bench.later("arab", "end")
    assert not bench.state.bridges
    if gives_up:
        bench.do("abandon", equipment)
    del bench.state.pieces[raider.id], bench.state.pieces["I9400"]
    bench.later("arab", "movement", "end")
    assert bool(bench.offered("lead", equipment)) == gives_up
    bench.do("done")
    assert bool(bench.state.bridges) != gives_up


@pytest.mark.rule("15.2.1")
@pytest.mark.parametrize("lapse", ["leaves", "returns", "ferries"])
def test_work_is_lost_if_the_engineer_leaves_or_ferries(lapse):
    bench, equipment, engineer = begun()
    passenger = bench.unit("Kuwait", WEST)
    bench.later("arab", "movement", "end")
    if lapse == "ferries":
        bench.do("cross", passenger, EAST)
    else:
        bench.move(engineer, "2116", *[WEST] * (lapse == "returns"))
    bench.do("done")
    assert not bench.state.bridges and equipment.works is None and not bench.offered("build")


@pytest.mark.rule("15.2.1")
def test_an_engineer_builds_one_bridge_at_a_time_and_may_start_the_next_as_it_ends():
    bench, equipment, _ = site()
    second, bench.state.passed["2316"] = bench.unit("TPP2", WEST), "arab"
    bench.play("arab", "end").do("build", equipment, EAST)
    assert not bench.offered("build")
    assert bench.later("arab", "end").hexes("build", second) == {"2316"}


@pytest.mark.rule("15.1.1")
@pytest.mark.parametrize(("raider", "overrun"), [("T113", True), ("TruckI1", False)])
def test_equipment_alone_is_overrun_by_a_unit_with_a_combat_factor(raider, overrun):
    bench = Depots()
    equipment, piece = bench.unit("PMP2", "3119"), bench.unit(raider, "3120")
    assert ("3119" in bench.play("israeli", "movement").steps_from(piece)) == overrun
    if overrun:
        bench.move(piece, "3119")
        assert (equipment.place, bench.score) == ("eliminated", 5)


def fight(bench, side, hex, result):
    bench.roll(*[1] * 4, *[6] * 4)
    bench.play(side, "combat").do("attack", hex=hex)
    with patch.object(odds, "result", return_value=result):
        bench.do("declare")
        bench.until("advance")


@pytest.mark.rule("15.1.1")
def test_equipment_neither_retreats_nor_advances():
    bench = Depots()
    theirs, brigade = bench.stack("3119", "PMP2", "Tank24")
    ours, tanks = bench.stack("3120", "Uniflote1", "T113")
    fight(bench, "israeli", "3119", "DR")
    assert theirs.place == "eliminated" and brigade.hex not in (None, "3119")
    assert bench.offered("advance", tanks) and not bench.offered("advance", ours)


@pytest.mark.rule("15.1.2")
def test_egyptian_equipment_moves_six_by_itself_on_roads_only():
    bench, equipment, _ = site()
    bench.play("arab", "movement")
    assert bench.steps_from(equipment) == {"2116", "2218"}
    assert max(bench.reach(equipment).values()) == 6


@pytest.mark.rule("15.1.2")
@pytest.mark.parametrize(("name", "allowance"), [("Uniflote1", 4), ("Prefab", 2)])
def test_israeli_equipment_is_towed_by_a_slowed_tank_unit_on_roads_only(name, allowance):
    bench = Depots()
    equipment, tanks, infantry = bench.stack(TASA, name, "T113", "M86")
    bench.play("israeli", "movement")
    assert not bench.offered("lead", equipment) and not bench.offered("tow", infantry)
    bench.do("tow", tanks)
    reach = bench.reach(tanks)
    assert max(reach.values()) == allowance and reach.keys() <= bench.position.land.roads.keys()
    bench.move(tanks, "3120", "3119")
    assert equipment.hex == "3119"


@pytest.mark.rule("15.1.2")
def test_the_tank_must_begin_the_phase_with_the_equipment():
    bench = Depots()
    _, first = bench.stack(TASA, "Uniflote1", "T113")
    waiting, late = bench.unit("T126", "3120"), bench.unit("T142", "3122")
    bench.play("israeli", "movement").move(late, TASA)
    assert not bench.offered("tow", late)
    bench.do("tow", first)
    bench.move(first, "3120")
    assert not bench.offered("tow", waiting)


@pytest.mark.rule("15.0", "15.1.2")
def test_the_gilowa_ferries_a_tank_company_but_not_its_tow_nor_a_battalion():
    bench = Depots()
    company, battalion, *_ = bench.stack(EAST, "il_tank_co2", "T113", "Gilowa", "Uniflote1")
    bench.play("israeli", "movement")
    assert bench.offered("cross", company) and not bench.offered("cross", battalion)
    bench.do("tow", company)
    assert not bench.offered("cross", company)


@pytest.mark.rule("14.1.1", "15.2.1")
def test_an_engineer_aboard_a_truck_neither_ferries_nor_builds():
    bench, _, engineer = site()
    engineer.carrier = bench.unit("TruckE1", WEST).id
    bench.unit("Kuwait", WEST)
    assert not bench.play("arab", "movement", "end").offered("cross")
    bench.do("done")
    assert not bench.offered("build")


@pytest.mark.rule("15.7", "3.3.7")
def test_c61_a_bridge_is_built_taken_up_and_built_again():
    bench, equipment, engineer = begun()
    bench.later("arab", "end").do("done")
    scores = [bench.bridge_score()]
    bench.later("arab", "end").do("take_up", engineer)
    scores.append(bench.bridge_score())
    assert not bench.state.bridges and equipment.hex == WEST
    bench.later("arab", "movement", "end")
    assert not bench.offered("lead", equipment)
    bench.do("done")
    bench.later("arab", "movement", "end")
    assert bench.offered("lead", equipment)
    bench.do("done")
    bench.do("build", equipment, EAST)
    scores.append(bench.later("arab", "end").bridge_score())
    assert scores == [-15, 0, -15]


@pytest.mark.rule("15.7")
@pytest.mark.parametrize("lack", ["nothing", "engineer", "far bank"])
def test_taking_up_needs_an_engineer_at_one_end_and_both_ends(lack):
    bench = Depots()
    bench.bridge("PMP2", WEST, EAST)
    bench.unit("Kuwait" if lack == "engineer" else "EngE2a", EAST)
    if lack == "far bank":
        bench.unit("I173", "2117"), bench.unit("I9400", "2116")
    assert bool(bench.play("arab", "end").offered("take_up")) == (lack == "nothing")


@pytest.mark.rule("15.7")
def test_taking_up_waits_while_an_end_is_not_friendly():
    bench, equipment, engineer = begun()
    bench.later("arab", "end").do("take_up", engineer)
    bench.unit("I173", "2318")
    bench.later("arab", "end").do("done")
    assert not bench.later("arab", "movement").offered("lead", equipment)
