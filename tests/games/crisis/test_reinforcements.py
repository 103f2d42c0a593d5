"""Scheduled Reinforcements, and Egypt's GHQ Reserve."""

import pytest

from sinaiwar.games.crisis.state import Task
from tests.games.crisis.bench import Bench
from tests.games.crisis.depots import Depots
from tests.games.dice import two_dice

A, C, D = "4608", "4624", "4631"
ISRAELI_ENTRIES = {A, "4618", C, D, "4636", "4641", "4145", "3345"}
ENTRY_I, ENTRY_M, ENTRY_P = "2345", "0121", "1901"
EGYPTIAN_ENTRIES = {ENTRY_I, "0138", "0134", "0130", ENTRY_M, "0117", "0106", ENTRY_P}


def waiting(turn, *names, **settings):
    """These units are off the map, as the campaign starts them."""
    bench, printed = Depots(turn=turn, **settings), Bench(keep=True).state.pieces
    bench.state.pieces.update({name: printed[name] for name in names})
    return bench, *(printed[name] for name in names)


def across(bench, hex="2116"):
    """An Israeli unit on the west bank, supplied over a bridge."""
    bench.bridge("Uniflote1", "2217", "2317")
    return bench.unit("I173", hex)


@pytest.mark.rule("13.0", "13.1.1")
@pytest.mark.parametrize(("turn", "come"), [(2, 0), (3, 3), (9, 3), (25, 4)])
def test_an_hq_brings_its_commander_and_those_striped_units_not_listed_later(turn, come):
    names = ("HQ-143", "Sharon", "Art143a", "Eng271")
    bench, *pieces = waiting(turn, *names)
    bench.play("israeli", "movement")
    assert [bool(bench.offered("lead", p)) for p in pieces] == [n < come for n in range(4)]


@pytest.mark.rule("13.1.1")
def test_bar_lev_relieves_gonen():
    bench, bar_lev = waiting(9, "BarLev")
    _, gonen = bench.stack("4024", "HQ-SoC", "Gonen")
    bench.play("israeli", "movement")
    assert (bar_lev.hex, gonen.hex) == ("4024", None)


@pytest.mark.rule("13.1.2", "3.3.1")
def test_a_reinforcement_enters_where_it_is_listed_with_its_whole_allowance():
    bench, tanks = waiting(1, "T196")
    bench.play("israeli", "movement")
    assert bench.steps_from(tanks) == {C, D}
    bench.move(tanks, D)
    assert (tanks.hex, tanks.effort.spent) == (D, 1)
    assert max(bench.reach(tanks).values()) == 15
    assert max(bench.later("israeli", "movement").reach(tanks).values()) == 8


@pytest.mark.rule("13.1.2")
def test_reinforcements_do_not_enter_in_the_exploitation_phase():
    bench, tanks = waiting(1, "T196")
    bench.unit("T113", "3121", exploits=True)
    bench.state.breakthroughs = 1
    bench.play("israeli", "exploitation")
    assert bench.offered("lead") and not bench.offered("lead", tanks)


@pytest.mark.rule("13.1.2")
@pytest.mark.parametrize(
    ("blockers", "freed"),
    [({C: "Inf4", D: "Kuwait"}, True), ({C: "Inf4"}, False), ({C: "Inf4", D: "Cdo13"}, False)],
)
def test_a_unit_whose_entry_hexes_are_all_held_may_use_any_on_the_next_turn(blockers, freed):
    bench, tanks = waiting(1, "T196")
    for hex, name in blockers.items():
        bench.unit(name, hex)
    bench.play("israeli", "movement")
    assert bench.steps_from(tanks) == (set() if freed else {D})
    bench.do("done")
    found = bench.later("israeli", "movement").steps_from(tanks)
    assert found == (ISRAELI_ENTRIES - {C, D} if freed else {D})


@pytest.mark.rule("13.1.2", "3.3.1")
def test_paratroops_may_go_to_the_air_transport_box_and_fly_at_once_or_wait():
    bench, paras, tanks = waiting(7, "P890", "T225", air=True)
    bench.play("israeli", "movement")
    assert not bench.offered("embark", tanks)
    bench.do("embark", paras)
    assert paras.place == "lift" and bench.offered("airlift", paras)
    bench.do("done")
    assert paras.place == "lift"


@pytest.mark.rule("13.1.2")
@pytest.mark.parametrize(("turn", "box"), [(3, "due"), (5, "ready1")])
def test_new_aircraft_go_to_ready_1_in_the_maintenance_step(turn, box):
    bench = Depots(turn=turn, air=True)
    assert bench.run(Task("maintenance")).state.air["Phantom-5"].box == box


@pytest.mark.rule("13.1.2")
def test_uniflotes_are_placed_in_a_friendly_town():
    bench, equipment = waiting(11, "Uniflote1")
    bench.unit("Inf4", "2908")
    towns = bench.play("israeli", "movement").hexes("arrive")
    assert {"3121", "4524"} <= towns and not towns & {"2908", "2020", "3120"}
    bench.do("arrive", hex="3121")
    assert equipment.hex == "3121"


@pytest.mark.rule("13.1.3")
@pytest.mark.parametrize(("turn", "hex"), [(30, None), (31, "1215")])
def test_the_composite_brigade_appears_with_its_division_however_that_is_placed(turn, hex):
    bench, hq, tamari = waiting(turn, "HQ-Composite", "Tamari")
    bench.state.pieces["HQ-162"].hex = "1215"
    bench.unit("Inf4", "1216")
    bench.play("israeli", "movement")
    assert hq.hex == tamari.hex == hex
    assert hex or not bench.offered("lead", hq)


@pytest.mark.rule("13.2.1")
@pytest.mark.parametrize(("turn", "free"), [(5, []), (6, ["Tank2"]), (7, ["Tank2", "Tank1"])])
def test_the_4th_and_21st_divisions_come_on_their_dates_without_using_the_attempt(turn, free):
    bench, *pieces = waiting(turn, "Tank2", "Tank1", "Mech116")
    bench.play("arab", "movement")
    assert [piece.id for piece in pieces if bench.offered("lead", piece)] == free
    assert bench.offered("release", word="C")


@pytest.mark.rule("13.2.1", "13.2.2", "3.3.1")
@pytest.mark.parametrize(("dice", "released"), [(10, False), (11, True)])
def test_one_box_a_phase_may_be_tried_against_the_release_value(dice, released):
    bench, tanks, other = waiting(5, "Tank2", "Mech116")
    bench.roll(*two_dice(dice))
    bench.play("arab", "movement").do("release", word="A")
    assert bool(bench.offered("lead", tanks)) == released
    assert not bench.offered("release") and not bench.offered("lead", other)


@pytest.mark.rule("13.2.2", "3.3.1")
def test_there_is_no_attempt_outside_egypts_movement_phase():
    bench, _ = waiting(5, "Tank2")
    assert not bench.play("israeli", "movement").offered("release")
    bench.unit("Tank24", "2118", exploits=True)
    bench.state.breakthroughs = 1
    bench.later("arab", "exploitation", turns=0)
    assert bench.offered("lead") and not bench.offered("release")


@pytest.mark.rule("13.2.2")
@pytest.mark.parametrize(
    ("israelis", "dice", "released"),
    [("supplied", 9, True), ("supplied", 8, False), ("cut off", 11, False), ("dropped", 9, True)],
)
def test_c53_a_supplied_israeli_unit_west_of_the_canal_adds_three(israelis, dice, released):
    bench, brigade = waiting(21, "Mech116")
    if israelis == "supplied":
        across(bench)
    else:
        bench.unit("P890", "1215", landed_on=21 if israelis == "dropped" else 20)
    bench.roll(*two_dice(dice))
    bench.play("arab", "movement").do("release", word="C")
    assert (brigade.place == "due") == released


@pytest.mark.rule("13.2.2")
@pytest.mark.parametrize(
    ("hex", "dice", "released"),
    [("0117", 9, False), ("0117", 10, True), ("0217", 9, False), (ENTRY_I, 9, True)],
)
def test_israel_on_a_western_entry_hex_makes_the_value_a_plain_ten(hex, dice, released):
    bench, brigade = waiting(21, "Mech116")
    del bench.state.pieces["HQ-2Army"], bench.state.pieces["HQ-E2"]
    across(bench, hex)
    bench.roll(*two_dice(dice))
    bench.play("arab", "movement").do("release", word="C")
    assert (brigade.place == "due") == released


@pytest.mark.rule("13.2.2")
def test_released_units_enter_apart_and_p_takes_one_a_turn_and_no_tanks():
    bench, tanks, mech, guns, recon = waiting(6, "Tank2", "Mech6", "ArtE4", "RecE8")
    bench.play("arab", "movement")
    assert bench.steps_from(tanks) == EGYPTIAN_ENTRIES - {ENTRY_P}
    assert bench.steps_from(mech) == EGYPTIAN_ENTRIES
    assert bench.steps_from(mech, guns) == EGYPTIAN_ENTRIES - {ENTRY_P}
    bench.move(mech, ENTRY_P), bench.move(tanks, ENTRY_M)
    assert bench.steps_from(guns) == EGYPTIAN_ENTRIES - {ENTRY_P}
    bench.do("done")
    assert bench.later("arab", "movement").steps_from(recon) == EGYPTIAN_ENTRIES


@pytest.mark.rule("13.2.2")
def test_units_left_in_a_released_box_need_no_second_roll():
    bench, paras = waiting(3, "Para170", air=True)
    bench.roll(6, 6)
    bench.play("arab", "movement").do("release", word="F")
    bench.do("done")
    bench.later("arab", "movement", turns=2)
    assert not bench.offered("release")
    assert bench.offered("lead", paras) and bench.offered("embark", paras)


@pytest.mark.rule("13.2.2")
@pytest.mark.parametrize("crossed", [False, True])
def test_box_d_waits_for_an_israeli_crossing_and_its_brigades_cost_five_each(crossed):
    bench, brigade, guns = waiting(25, "TankNasir", "ArtE3")
    if crossed:
        across(bench)
    assert bool(bench.play("arab", "movement").offered("release", word="D")) == crossed
    if crossed:
        bench.roll(6, 6)
        bench.do("release")
        bench.move(brigade, ENTRY_M)
        assert bench.score == 5 and guns.place == "due"


@pytest.mark.rule("13.2.2")
def test_the_optional_box_opens_on_17_october_and_takes_two_turns():
    bench, brigade = waiting(22, "Algeria8")
    assert not bench.play("arab", "movement").offered("release")
    bench.roll(6, 6)
    bench.later("arab", "movement").do("release", word="Optional")
    assert not bench.offered("lead", brigade)
    assert not bench.later("arab", "movement").offered("lead", brigade)
    assert bench.later("arab", "movement").offered("lead", brigade)


@pytest.mark.rule("13.2.2")
def test_the_red_sea_box_enters_at_i():
    bench, brigade = waiting(3, "Mot119")
    bench.roll(6, 6)
    bench.play("arab", "movement").do("release", word="Red Sea")
    assert bench.steps_from(brigade) == {ENTRY_I}
