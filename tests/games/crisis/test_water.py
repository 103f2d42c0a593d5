"""Getting over water without a bridge, and the Bridgeheads that result."""

import pytest

from sinaiwar.games.crisis.state import Bridgehead
from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import NIGHT, egyptians, israelis, points, steps, why_not

WEST, EAST = "2112", "2213"


def ferried(bench, piece):
    return [option for option in bench.offered("cross", piece) if option.word]


@pytest.mark.rule("6.4.1", "6.4.2", "14.1", "14.3")
@pytest.mark.parametrize("name", ["Eng2A1", "Cdo13"])
def test_an_engineer_or_commando_crosses_for_its_whole_move_and_makes_no_bridgehead(name):
    bench = egyptians()
    unit = bench.unit(name, WEST)
    bench.play("arab", "movement").do("cross", unit, EAST)
    assert unit.hex == EAST and not bench.offered("lead", unit)
    assert not bench.state.bridgeheads


@pytest.mark.rule("6.4.1", "6.4.2", "14.1")
@pytest.mark.parametrize("name", ["Eng2A1", "Cdo13"])
def test_it_has_to_start_on_the_bank(name):
    bench = egyptians()
    unit = bench.unit(name, "2113")
    bench.play("arab", "movement").move(unit, WEST)
    assert not bench.offered("cross")


@pytest.mark.rule("14.1")
@pytest.mark.parametrize("name", ["Tank15", "Mech3", "ArtE16", "HQ-E16", "Mot119", "TruckE1"])
def test_other_units_need_a_bridge(name):
    bench = egyptians()
    unit, _ = bench.stack(WEST, name, "Eng2A1")
    bench.play("arab", "movement")
    assert not bench.offered("cross", unit) and EAST not in steps(bench, unit)
    assert why_not(bench, unit, EAST).rule == "14.1"


@pytest.mark.rule("14.1", "14.1.1")
@pytest.mark.parametrize(
    ("ferry", "able"),
    [
        ("Eng605", {"P890", "AT252", "HQ-14"}),
        ("Gilowa", {"P890", "AT252", "HQ-14", "il_tank_co1-1"}),
    ],
)
def test_who_may_be_ferried(ferry, able):
    bench = israelis()
    stack = bench.stack(EAST, ferry, "P890", "AT252", "HQ-14", "HQ-162", "il_tank_co1", "T9", "M86")
    bench.play("israeli", "movement")
    assert {unit.id for unit in stack if ferried(bench, unit)} == able


@pytest.mark.rule("14.1", "14.1.1")
def test_an_engineer_ferries_one_unit_a_turn_and_may_then_cross_itself():
    bench = egyptians()
    engineer, first, second = bench.stack(WEST, "Eng2A1", "AT35", "Para182")
    bench.play("arab", "movement").do("cross", first, EAST)
    assert first.hex == EAST and not bench.offered("lead", first)
    assert not ferried(bench, second)
    assert bench.offered("cross", engineer)


@pytest.mark.rule("14.1.1")
def test_an_engineer_that_has_worked_on_a_bridge_in_this_turn_ferries_nobody():
    bench = egyptians()
    bench.unit("Eng2A1", WEST, worked_on=3)
    guns = bench.unit("AT35", WEST)
    assert not ferried(bench.play("arab", "movement"), guns)


@pytest.mark.rule("14.1")
def test_a_commander_crosses_only_with_a_combat_unit():
    bench = egyptians()
    commando, leader = bench.stack(WEST, "Cdo13", "Mamoun")
    bench.play("arab", "movement")
    assert not bench.offered("cross", leader)
    bench.do("cross", commando, EAST)
    assert bench.hexes("cross", leader) == {EAST}


@pytest.mark.rule("14.1.2")
@pytest.mark.parametrize(("strength", "able"), [(4, False), (3, True), (1, True)])
def test_a_leg_brigade_is_ferried_only_without_its_tanks(strength, able):
    bench = egyptians()
    bench.unit("Eng2A1", WEST)
    brigade = bench.unit("Inf16", WEST, steps=strength)
    assert bool(ferried(bench.play("arab", "movement"), brigade)) == able


@pytest.mark.rule("14.1.3")
@pytest.mark.parametrize("phase", ["movement", "exploitation"])
@pytest.mark.parametrize(
    ("hex", "name", "tanks", "strength"),
    [
        (EAST, "Inf16", "eg_tank_bn2", 4),
        (WEST, "Inf16", "eg_tank_bn2", 3),
        (EAST, "Inf16", "eg_tank_bn3", 3),
        (EAST, "Mech3", "eg_tank_bn2", 3),
    ],
)
def test_a_leg_brigade_takes_back_its_tanks_east_of_the_canal(hex, name, tanks, strength, phase):
    bench = egyptians()
    brigade = bench.unit(name, hex, steps=3)
    bench.unit(tanks, hex)
    bench.play("arab", phase)
    assert brigade.steps == strength
    assert len(bench.position.at(hex, "arab")) == (1 if strength == 4 else 2)


@pytest.mark.rule("14.1.3")
def test_the_campaign_starts_with_leg_brigades_of_three_steps_and_their_tanks_apart():
    position = Bench(keep=True).position
    units = list(position.on_map("arab"))
    brigades = [unit for unit in units if position.kind_id(unit) == "eg_inf_bde"]
    assert {brigade.steps for brigade in brigades} == {3}
    assert sum(position.kind_id(unit) == "eg_tank_bn2" for unit in units) >= len(brigades)


@pytest.mark.rule("6.4.3", "14.1", "14.3")
def test_an_amphibious_unit_swims_the_canal_for_three_more_with_its_commander():
    bench = egyptians()
    marines, leader = bench.stack("2832", "Amph602", "Wassel")
    bench.play("arab", "movement").move([marines, leader], "2932")
    assert points(bench, marines) == 15 - 3 - 2
    assert leader.hex == "2932"
    assert bench.state.bridgeheads == {"2932": Bridgehead("arab", "2832")}


@pytest.mark.rule("6.4.3", "14.3")
def test_an_amphibious_unit_pays_four_for_a_lake_hex_and_may_not_stop_there():
    bench = egyptians()
    marines = bench.unit("Amph602", "2730")
    bench.play("arab", "movement").lead(marines)
    bench.do("move", hex="2830")
    assert points(bench, marines) == 15 - 4 and not bench.offered("done")
    bench.do("move", hex="2930")
    bench.do("done")
    assert "2930" in bench.state.bridgeheads


@pytest.mark.rule("6.4.3", "6.5.2")
def test_a_swim_that_returns_to_the_same_bank_is_no_crossing():
    bench = egyptians()
    marines = bench.unit("Amph602", "2730")
    bench.play("arab", "movement").move(marines, "2830", "2730")
    assert points(bench, marines) < 15 - 4


@pytest.mark.rule("6.4.4")
@pytest.mark.parametrize(
    ("port", "beach", "other"), [("2101", "2604", "3140"), ("2838", "3140", "2604")]
)
def test_a_commando_lands_on_an_empty_beach_of_its_own_sea(port, beach, other):
    bench = Bench(turn=NIGHT)
    commando = bench.unit("Cdo203", port)
    bench.unit("T9", "2503")
    bench.unit("T52", "3141")
    beaches = bench.play("arab", "movement").hexes("land", commando)
    assert not {other, "2503", "3141", "3708"} & beaches
    bench.do("land", commando, beach)
    assert commando.hex == beach and not bench.offered("lead", commando)


@pytest.mark.rule("6.4.4")
@pytest.mark.parametrize(
    ("turn", "hex", "able"),
    [(8, "2101", True), (7, "2101", False), (10, "2101", False), (8, "2102", False)],
)
def test_landings_start_from_a_port_by_night_before_10_october(turn, hex, able):
    bench = Bench(turn=turn)
    bench.unit("Cdo203", hex)
    assert bool(bench.play("arab", "movement").offered("land")) == able


@pytest.mark.rule("6.4.4")
def test_there_are_two_landings_in_a_game():
    bench = Bench(turn=NIGHT)
    bench.stack("2101", "Cdo203", "Cdo213", "Cdo13")
    bench.play("arab", "movement").do("land", hex="2604")
    bench.do("land", hex="2605")
    assert not bench.offered("land")


@pytest.mark.rule("14.3")
def test_a_bridgehead_may_be_made_in_a_zoc_and_need_not_attack():
    bench = egyptians()
    bench.unit("T9", "2313")
    _, brigade = bench.stack(WEST, "Eng2A1", "Para182")
    bench.play("arab", "movement", "combat").do("cross", brigade, EAST)
    assert bench.state.bridgeheads == {EAST: Bridgehead("arab", WEST)}
    bench.do("done")
    assert bench.offered("done") and bench.offered("attack")


@pytest.mark.rule("14.3")
def test_a_bridgehead_goes_with_the_last_unit_to_leave():
    bench = egyptians()
    first, last = bench.stack(EAST, "Tank15", "Tank24")
    bench.state.bridgeheads[EAST] = Bridgehead("arab", WEST)
    bench.play("arab", "movement").move(first, "2313")
    assert bench.state.bridgeheads
    bench.move(last, "2313")
    assert not bench.state.bridgeheads
