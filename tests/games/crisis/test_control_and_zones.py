"""The control of hexes, stacking and Zones of Control."""

import pytest

from sinaiwar.games.crisis.basics.zones import controller, front
from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import egyptians, israelis, points, steps, supplied, why_not

AROUND_3020 = {"3120", "3119", "3019", "2919", "2920", "3021"}


def zone(name, hex):
    bench = Bench()
    side = bench.unit(name, hex).side
    return set(front(bench.position, side).zoc)


@pytest.mark.rule("1.1")
@pytest.mark.parametrize(
    ("name", "side"),
    [
        ("Inf16", "arab"),
        ("HQ-E16", "arab"),
        ("Hafez", "israeli"),
        ("Cdo13", "israeli"),
        ("TruckE1", "israeli"),
    ],
)
def test_a_unit_holds_its_hex_in_an_enemy_zoc_unless_it_is_of_an_excepted_kind(name, side):
    bench = Bench()
    bench.unit("T9", "3019")
    bench.unit(name, "3020")
    assert controller(bench.position, "3020") == side


@pytest.mark.rule("1.1")
def test_a_zoc_controls_an_empty_hex_unless_the_enemy_has_one_there_too():
    bench = Bench()
    bench.unit("Inf16", "3020")
    bench.unit("T9", "3018")
    assert controller(bench.position, "3021") == "arab"
    assert controller(bench.position, "3019") is None


@pytest.mark.rule("1.1")
@pytest.mark.parametrize(("name", "side"), [("Tank35", "arab"), ("Cdo13", "israeli")])
def test_a_hex_stays_with_the_last_side_to_pass_through(name, side):
    bench = Bench()
    unit = bench.unit(name, "3121")
    bench.play("arab", "movement").move(unit, "3120", "3119", "3118")
    assert controller(bench.position, "3120") == side
    bench.unit("T9", "3221")
    assert controller(bench.position, "3120") == "israeli"


@pytest.mark.rule("1.1")
def test_a_hex_entered_in_an_enemy_zoc_is_kept_once_the_zoc_has_gone():
    bench = Bench()
    ours, theirs = bench.unit("Tank35", "3119"), bench.unit("T9", "3221")
    bench.play("arab", "movement").move(ours, "3120")
    bench.do("done")
    theirs.hex, ours.hex = "4024", "3016"
    assert controller(bench.position, "3120") == "arab"


@pytest.mark.rule("6.1")
def test_c22_a_third_brigade_may_not_stop_but_a_battalion_may():
    bench = egyptians()
    bench.unit("Inf5", "1034")
    bench.unit("Inf7", "1034", steps=1)
    guns, battalion = bench.stack("0934", "Art3A1", "AT3Rgt")
    bench.play("arab", "movement")
    assert "1034" not in bench.reach(guns)
    assert why_not(bench, guns, "1034").rule == "6.1"
    assert "1034" in bench.reach(battalion)


@pytest.mark.rule("6.1")
@pytest.mark.parametrize(("held", "room"), [(3, True), (4, False)])
def test_egypt_stacks_four_units_with_bridge_equipment_but_without_staff(held, room):
    bench = egyptians()
    bench.stack("1034", "HQ-E19", "Afifi", "PMP4", *["eg_tank_bn2"] * (held - 1))
    battalion, hq = bench.stack("0934", "AT3Rgt", "HQ-E7")
    bench.play("arab", "movement")
    assert ("1034" in bench.reach(battalion)) == room
    assert "1034" in bench.reach(hq)


@pytest.mark.rule("6.1")
@pytest.mark.parametrize(("held", "room"), [(5, True), (6, False)])
def test_israel_stacks_six_units_of_any_size(held, room):
    bench = israelis()
    bench.stack("3120", *["il_tank_co1"] * held)
    tank = bench.unit("T9", "3121")
    bench.play("israeli", "movement").lead(tank)
    bench.do("move", hex="3120")
    assert bool(bench.offered("done")) == room
    assert "3119" in bench.hexes("move")


@pytest.mark.rule("6.1")
def test_a_prefabricated_bridge_under_tow_counts():
    bench = israelis(turn=21)
    bench.stack("3120", *["il_tank_co1"] * 5)
    tank, _ = bench.stack("3121", "T9", "Prefab")
    bench.play("israeli", "movement").do("tow", tank)
    assert "3120" not in bench.reach(tank)
    assert "3119" in bench.reach(tank)


@pytest.mark.rule("6.1")
def test_the_owner_retreats_the_excess_one_hex_as_the_phase_ends():
    bench = israelis()
    stack = bench.stack("3119", *["il_tank_co1"] * 7)
    bench.play("israeli", "movement").do("done")
    assert bench.decision.side == "israeli"
    bench.game.choose(next(o for o in bench.decision.options if o.piece == stack[3].id))
    while stack[3].hex == "3119":
        bench.game.choose(bench.decision.options[0])
    assert bench.position.grid.distance(stack[3].hex, "3119") == 1
    assert len(bench.position.at("3119", "israeli")) == 6


@pytest.mark.rule("6.2")
@pytest.mark.parametrize("name", ["T9", "HQ-14", "Art252a", "TruckI1", "Inf16", "PMP1"])
def test_a_unit_has_a_zoc_all_round(name):
    assert zone(name, "3020") == AROUND_3020


@pytest.mark.rule("6.2", "6.2.1")
@pytest.mark.parametrize("name", ["Reshef", "Budapest", "Cdo13", "Matkal", "HaSinat"])
def test_commanders_garrisons_and_commandos_have_none(name):
    assert not zone(name, "3020")


@pytest.mark.rule("6.2")
def test_no_zoc_crosses_the_canal_even_at_a_bridge():
    bench = Bench()
    bench.bridge("PMP1", "2112", "2212")
    bench.unit("Inf16", "2212")
    assert not {"2111", "2112"} & front(bench.position, "arab").zoc.keys()


@pytest.mark.rule("6.2")
@pytest.mark.parametrize(("hex", "over"), [("2221", "2120"), ("2426", "2427"), ("3140", "3041")])
def test_no_zoc_crosses_a_lake_or_sea_hexside(hex, over):
    assert over in Bench().position.grid.neighbours[hex]
    assert over not in zone("Inf16", hex)


@pytest.mark.rule("6.2")
def test_a_zoc_enters_mountains_by_road_but_not_by_trail():
    assert "4132" in zone("P890", "4032")
    assert "4131" not in zone("P890", "4032")
    assert "4632" not in zone("P890", "4631")


@pytest.mark.rule("6.2")
def test_c18_a_tank_zoc_does_not_enter_cultivated_land_across_country():
    assert "2123" not in zone("Tank1", "2023")
    assert "2123" in zone("Inf16", "2023")


@pytest.mark.rule("6.2")
def test_a_tank_zoc_enters_swamp_and_cultivated_land_by_road_or_trail():
    assert "2211" in zone("T9", "2212")
    assert "2211" not in zone("T9", "2311")
    assert "2122" in zone("T9", "2022")
    assert "1011" in zone("T9", "1012")


@pytest.mark.rule("6.2.1")
def test_entering_a_zoc_ends_the_move_for_the_phase():
    bench = israelis()
    bench.unit("Inf16", "3019")
    tank = bench.unit("T9", "3121")
    bench.play("israeli", "movement").move(tank, "3120", "3119")
    assert not bench.offered("lead", tank)


@pytest.mark.rule("6.2.1")
def test_c17_a_unit_steps_out_of_a_zoc_before_it_steps_into_another():
    bench = israelis()
    bench.unit("Inf16", "3019")
    bench.unit("T52", "3020")
    tank = bench.unit("T9", "3119")
    bench.play("israeli", "movement")
    assert steps(bench, tank) == {"3120", "3219", "3220"}
    bench.move(tank, "3120", "3020")
    assert not bench.offered("lead", tank)


@pytest.mark.rule("6.2.1")
@pytest.mark.parametrize("name", ["Gilowa", "Uniflote1", "Prefab"])
def test_bridging_never_enters_a_zoc_even_with_an_escort(name):
    bench = israelis(turn=21)
    bench.unit("Inf16", "3019")
    tank, gear = bench.stack("3120", "T9", name)
    bench.play("israeli", "movement")
    if name != "Gilowa":
        bench.do("tow", tank)
    hexes = steps(bench, tank, *[gear] * (name == "Gilowa"))
    assert "3121" in hexes and "3119" not in hexes


@pytest.mark.rule("6.2.1")
@pytest.mark.parametrize("name", ["Art252a", "HQ-14", "APC1"])
def test_a_parenthesized_unit_enters_a_zoc_with_or_to_join_a_fighting_unit(name):
    bench = israelis()
    bench.unit("Inf16", "3019")
    bench.unit("Art252b", "3020")
    unit, tank = bench.stack("3120", name, "T9")
    bench.play("israeli", "movement")
    assert not {"3119", "3020"} & steps(bench, unit)
    assert "3119" in steps(bench, unit, tank)
    bench.move(tank, "3119")
    assert "3119" in steps(bench, unit)


@pytest.mark.rule("6.2.1")
def test_a_zoc_compels_an_attack():
    bench = israelis()
    bench.unit("Inf16", "3019")
    bench.unit("T9", "3119")
    bench.play("israeli", "combat")
    assert bench.hexes("attack") == {"3019"} and not bench.offered("done")


@pytest.mark.rule("6.2.1", "6.4.2")
def test_a_commando_goes_from_zoc_to_zoc_for_one_more_point():
    bench = Bench()
    bench.unit("T9", "3019")
    commando = bench.unit("Cdo13", "3120")
    bench.play("arab", "movement").move(commando, "3119")
    assert points(bench, commando) == 8 - 1
    bench.move(commando, "3118", "3018")
    assert points(bench, commando) == 8 - 1 - 2 - 2


@pytest.mark.rule("6.2.1", "6.4.2")
def test_a_commando_does_not_take_other_units_through_a_zoc():
    bench = egyptians()
    bench.unit("T9", "3019")
    commando, tanks = bench.stack("3120", "Cdo13", "Tank35")
    bench.play("arab", "movement").move([commando, tanks], "3119")
    assert bench.offered("lead", commando) and not bench.offered("lead", tanks)


@pytest.mark.rule("6.2.1", "7.1.1", "17.1.3")
def test_c46_a_commando_on_the_road_cuts_no_supply_and_may_be_passed_through():
    bench = Bench()
    bench.unit("Hafez", "4135")  # which closes the western way out of the Mitla Pass
    bench.unit("Cdo13", "4334", stance="never")
    tank, leader = bench.stack("4235", "T9", "Magen")
    assert supplied(bench, tank)
    bench.play("israeli", "movement").lead(tank, leader)
    bench.do("move", hex="4334")
    assert not bench.offered("done")
    bench.do("move", hex="4435")
    bench.do("done")
    assert tank.hex == "4435"
