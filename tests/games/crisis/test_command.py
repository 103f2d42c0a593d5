"""The Chain of Command, Command Sectors, and the loss and arrival of HQs."""

import pytest

from sinaiwar.games.crisis.basics import losses, sectors
from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import (
    combat_entry,
    commanded,
    egyptians,
    fight,
    israelis,
    points,
    supplied,
)
from tests.games.dice import two_dice

BATTALIONS = ["T9", "T52", "T184", "T46", "T79", "T195"]


def brigade():
    """14 Brigade's HQ in 3118, In Command through Reshef, with no division on the map."""
    bench = Bench()
    bench.stack("3118", "HQ-14", "Reshef")
    return bench


@pytest.mark.rule("4.0")
@pytest.mark.parametrize(
    ("name", "hex", "allowance"),
    [("T9", "3121", 8), ("P890", "3121", 3), ("Matkal", "3121", 8), ("Cdo13", "1034", 8)],
)
def test_out_of_command_halves_the_allowance_of_all_but_commandos(name, hex, allowance):
    bench = Bench()
    unit = bench.unit(name, hex)
    bench.play(unit.side, "movement")
    assert points(bench, unit) == allowance


@pytest.mark.rule("4.0")
def test_out_of_command_halves_an_egyptian_combat_factor_but_not_an_israeli_one():
    bench = Bench()
    bench.unit("HQ-E16", "0934")
    bench.unit("Tank1", "1134")
    bench.unit("T9", "1234")
    bench.play("arab", "combat")
    fight(bench, "1234", *two_dice(7))
    bench.until("casualty", "retreat", "end_phase")
    assert combat_entry(bench).detail.startswith("5 to 3")  # the Israeli is Out of Supply


@pytest.mark.rule("4.0")
@pytest.mark.parametrize(("name", "factor"), [("Para170", 3), ("Airmob150", 2), ("Mot119", 2)])
def test_airborne_brigades_are_halved_for_supply_but_not_for_command(name, factor):
    bench = Bench()
    bench.unit(name, "3120")
    bench.unit("P890", "3119")
    bench.play("arab", "combat")
    fight(bench, "3119", *two_dice(7))
    bench.until("casualty", "retreat", "end_phase")
    assert combat_entry(bench).detail.startswith(f"{factor} to 4")


@pytest.mark.rule("4.1")
def test_a_lost_hq_returns_next_turn_with_a_supplied_unit_or_at_any_entry_hex():
    bench = Bench()
    hq = bench.unit("HQ-14", "3120")
    bench.unit("T9", "3121")
    bench.unit("T52", "1034")
    bench.state.armies["israeli"].replacements = {"tank": 3, "infantry": 3}
    losses.lose_steps(bench.position, hq, 1, "9.3")
    bench.play("israeli", "movement")
    assert not [option for option in bench.decision.options if option.piece == hq.id]
    bench.state.turn += 1
    bench.play("israeli", "movement")
    assert bench.hexes("arrive", hq) == {"3121"}
    assert set(bench.position.land.entries("israeli").values()) <= bench.reach(hq).keys()
    bench.do("arrive", hq)
    assert (hq.hex, hq.replacement) == ("3121", True)
    losses.lose_steps(bench.position, hq, 1, "9.3")
    assert (hq.place, hq.due) == ("due", 5)


@pytest.mark.rule("4.2", "4.3.2")
@pytest.mark.parametrize(
    ("name", "hexes"),
    [
        ("Inf30", {"0110"}),
        ("Tank15", {"0111", "4627"}),
        ("Tank25", {"0128"}),
        ("Tank35", {"0110", "0111", "4627", "0128"}),
        ("Algeria8", {"0110", "0111", "4627", "0128"}),
    ],
)
def test_an_independent_unit_is_commanded_in_the_sector_of_its_colour(name, hexes):
    bench = egyptians()
    bench.unit("HQ-PortSaid", "2101")
    places = ["0110", "0111", "4627", "0128"]
    assert {hex for hex in places if commanded(bench, bench.unit(name, hex))} == hexes


@pytest.mark.rule("4.2")
def test_a_sector_with_no_hq_commands_nobody():
    bench = Bench()
    assert not commanded(bench, bench.unit("Tank15", "1020"))


def redraw(bench, marker, hex):
    bench.do("redraw")
    bench.game.choose(next(o for o in bench.offered("lift") if o.piece == f"boundary/{marker}"))
    spots = bench.hexes("lay")
    bench.do("lay", hex=hex)
    bench.do("done")
    return spots


@pytest.mark.rule("4.2.1")
def test_a_second_marker_bends_a_boundary_and_the_two_never_cross():
    bench = egyptians().play("arab", "movement")
    spots = redraw(bench, "1/spare", "2030")
    assert "2010" in spots and "2009" not in spots
    found = [sectors.sector_of(bench.position, hex) for hex in ("1928", "2030", "4630", "2031")]
    assert found == ["third", "second", "second", "third"]


@pytest.mark.rule("4.2.2")
@pytest.mark.parametrize("phase", ["movement", "end"])
def test_egypt_moves_its_boundaries_in_its_movement_and_end_phases(phase):
    bench = egyptians()
    tanks = bench.unit("Tank15", "1030")
    assert not commanded(bench, tanks)
    redraw(bench.play("arab", phase), "1/1227", "1230")
    assert commanded(bench, tanks)


@pytest.mark.rule("4.2.2")
def test_boundaries_stay_put_at_other_times():
    assert not israelis().play("israeli", "movement").offered("redraw")
    bench = egyptians()
    bench.unit("Tank25", "1034", exploits=True)
    assert bench.play("arab", "exploitation").decision.topic == "exploitation_movement"
    assert not bench.offered("redraw")


@pytest.mark.rule("4.3")
def test_command_is_fixed_as_a_unit_starts_to_move():
    bench = brigade()
    leaving, coming = bench.unit("T9", "3016"), bench.unit("T52", "2913")
    bench.play("israeli", "movement").move(leaving, "3015", "3014")
    bench.move(coming, "3014", "3015", "3016")
    assert (points(bench, leaving), points(bench, coming)) == (15 - 2, 8 - 3)


@pytest.mark.rule("4.3")
def test_the_enemy_does_not_break_a_chain_of_command():
    bench = brigade()
    for hex in bench.position.grid.neighbours["3118"]:
        bench.unit("eg_tank_bn2", hex)
    assert commanded(bench, bench.unit("T9", "3121"))


@pytest.mark.rule("4.3.1", "4.3.2")
@pytest.mark.parametrize("name", ["HQ-252", "HQ-SoC", "HQ-E16", "HQ-2Army"])
def test_higher_hqs_are_always_in_command(name):
    bench = Bench()
    assert commanded(bench, bench.unit(name, "3140"))


@pytest.mark.rule("4.3.1")
@pytest.mark.parametrize(("hex", "within"), [("3111", True), ("3110", False)])
def test_a_brigade_needs_its_hq_in_a_divisions_radius(hex, within):
    bench = israelis()
    bench.unit("HQ-SoC", "3112")
    assert commanded(bench, bench.unit("HQ-14", hex)) == within
    assert commanded(bench, bench.unit("T9", "3108")) == within


@pytest.mark.rule("4.3.1")
def test_a_brigade_hq_commands_only_within_its_radius_and_no_striped_unit():
    bench = brigade()
    assert commanded(bench, bench.unit("T46", "3121"))
    assert not commanded(bench, bench.unit("T9", "3122"))
    assert not commanded(bench, bench.unit("Rec424", "3119"))


@pytest.mark.rule("4.3.1")
def test_striped_units_need_the_hq_of_their_stripe():
    bench = israelis()
    hexes = ["3111", "3112", "3113"]
    own = map(bench.unit, ["Rec424", "Art252a", "AT252"], hexes)
    assert commanded(bench, *own)
    assert not commanded(bench, *map(bench.unit, ["Rec189", "Art162a"], hexes))
    assert not commanded(bench, bench.unit("Eng252", "3110"))


@pytest.mark.rule("4.3.1")
def test_c14_a_brigade_hq_commands_four_battalions_or_their_worth_in_companies():
    bench = brigade()
    units = bench.stack("3119", *BATTALIONS[:3]) + bench.stack("3018", *["il_tank_co1"] * 5)
    bench.play("israeli", "movement")
    for unit in units:
        bench.move(unit, "3120" if unit.hex == "3119" else "3017")
    assert [points(bench, unit) for unit in units] == [14] * 7 + [7]


@pytest.mark.rule("4.3.1")
def test_a_claim_moves_to_another_hq_to_make_room():
    bench = brigade()
    bench.stack("3122", "HQ-401", "Shomron")
    between, north = bench.stack("3119", *BATTALIONS[:4]), bench.unit("T79", "3017")
    bench.play("israeli", "movement").move(between, "3120")
    assert points(bench, north) == 15


@pytest.mark.rule("4.3.1")
def test_a_division_hq_commands_one_stack_directly():
    bench = israelis()
    stack, other = bench.stack("3119", *BATTALIONS), bench.unit("T19", "3018")
    bench.play("israeli", "movement").move(stack, "3120")
    assert {points(bench, unit) for unit in stack} == {14}
    assert points(bench, other) == 8


@pytest.mark.rule("4.3.1")
def test_a_commander_puts_an_israeli_stack_in_command_but_not_an_egyptian_one():
    bench = Bench()
    assert commanded(bench, *bench.stack("3140", "Magen", "HQ-14", "Rec424", *BATTALIONS[:5]))
    assert not commanded(bench, *bench.stack("1034", "Hafez", "Inf16"))


@pytest.mark.rule("4.3.2")
def test_a_dedicated_unit_needs_the_radius_of_its_own_division():
    bench = Bench()
    bench.unit("HQ-E16", "1020")
    assert commanded(bench, bench.unit("Inf16", "1025"))
    assert not commanded(bench, bench.unit("Inf112", "1026"))
    assert not commanded(bench, bench.unit("Inf4", "1020"))


@pytest.mark.rule("4.3.2")
def test_each_army_commands_one_more_stack_and_the_port_said_force_none():
    bench = egyptians()
    bench.unit("HQ-PortSaid", "2101")
    second, third = bench.stack("1020", "Inf16", "Inf4"), bench.stack("1034", "Inf5", "Inf8")
    assert commanded(bench, *second, *third)
    assert not commanded(bench, *second, bench.unit("Inf112", "1021"))
    assert not commanded(bench, bench.unit("Inf90", "1005"))


@pytest.mark.rule("4.4")
@pytest.mark.parametrize(("name", "new"), [("HQ-162", ["HQ-440"]), ("HQ-14", [])])
def test_the_440th_division_appears_when_a_division_hq_crosses(name, new):
    assert cross_with(name) == new


@pytest.mark.rule("4.4")
def test_granit_force_appears_when_the_252nd_crosses():
    assert cross_with("HQ-252") == ["HQ-440", "HQ-Granit"]


@pytest.mark.rule("4.4")
@pytest.mark.parametrize("phase", ["movement", "exploitation"])
def test_the_440th_appears_at_the_instant_of_crossing_and_both_hqs_move_on(phase):
    bench = Bench()
    bench.bridge("Uniflote1", "2112", "2212")
    new, hq = bench.unit("HQ-440", place="standby"), bench.unit("HQ-162", "2212", exploits=True)
    bench.unit("T9", "3121"), bench.unit("T52", "3120")
    bench.state.breakthroughs = 1
    bench.play("israeli", phase).lead(hq)
    bench.do("move", hex="2112")
    bench.do("place", hex="3121")
    bench.do("move", hex="2113")
    bench.do("done")
    bench.move(new, "3120")
    assert (hq.hex, new.hex) == ("2113", "3120")


def cross_with(name):
    """The new HQs, each of which has to be with its Commander and free to move."""
    bench = Bench()
    bench.bridge("Uniflote1", "2112", "2212")
    waiting = [bench.unit(n, place="standby") for n in ("HQ-440", "Meron", "HQ-Granit", "Granit")]
    for tank, hex in (("T9", "3121"), ("T52", "3120"), ("T184", "2113"), ("T46", "4138")):
        bench.unit(tank, hex)
    hq = bench.unit(name, "2212")
    bench.play("israeli", "movement").lead(hq)
    bench.do("move", hex="2112")
    while bench.decision.topic == "new_hq":
        assert bench.hexes("place") == {"3120", "3121"}
        bench.do("place", hex="3121")
    bench.do("done")
    for new, commander in (waiting[:2], waiting[2:]):
        assert new.hex == commander.hex
        assert not new.hex or points(bench, new) == 15
    return [new.id for new in waiting[::2] if new.hex]


@pytest.mark.rule("4.4")
def test_granit_force_commands_the_striped_units_of_the_252nd():
    bench = Bench()
    bench.unit("HQ-Granit", "3121")
    units = [bench.unit("Rec424", "3119"), bench.unit("Art252a", "3118")]
    assert commanded(bench, *units) and supplied(bench, units[0])


@pytest.mark.rule("4.3.1", "4.3.2")
@pytest.mark.parametrize("side", ["israeli", "arab"])
def test_the_player_may_keep_a_scarce_share_for_another_unit(side):
    bench = israelis() if side == "israeli" else egyptians()
    names = ["T9", "T52"] if side == "israeli" else ["Tank1", "Mech18"]
    first, second = map(bench.unit, names, ["3119", "3017"])
    bench.play(side, "movement", "movement").do("forgo", first)
    bench.move(first, "3120")
    assert commanded(bench, second) and not commanded(bench, first)
    bench.do("done")
    assert commanded(bench, first)


def test_nobody_is_asked_to_forgo_command_that_is_not_scarce():
    bench = brigade()
    bench.stack("3119", *BATTALIONS[:4])
    assert not bench.play("israeli", "movement").offered("forgo")
    bench.unit("il_tank_co1", "3018")
    assert len(bench.play("israeli", "movement").offered("forgo")) == 5
