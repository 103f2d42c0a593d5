"""Commanders: their bonus, their leash, their fate and their leadership."""

import pytest

from sinaiwar.games.crisis.basics import commanders, losses
from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import LATERAL, combat_entry, fight, israelis, points, why_not
from tests.games.dice import two_dice


def leaders(bench, *units):
    return {each.id for each in commanders.leaders(bench.position, units)}


@pytest.mark.rule("5.0", "5.1")
@pytest.mark.parametrize(("name", "allowance"), [("Reshef", 10), ("Sharon", 8)])
def test_c13_only_a_brigade_commander_adds_his_rating_after_the_halving(name, allowance):
    bench = Bench()
    tank, leader = bench.stack("1034", "T9", name)
    bench.play("israeli", "movement").move([tank, leader], "1134")
    assert points(bench, tank) == allowance - 1


@pytest.mark.rule("5.1", "6.0")
def test_the_bonus_needs_the_commander_from_start_to_finish():
    bench = israelis()
    parted, hq, leader = bench.stack("3121", "T9", "HQ-401", "Reshef")
    joined = bench.unit("Rec424", "3119")
    bench.play("israeli", "movement").move([parted, hq, leader], "3120")
    assert points(bench, parted) == points(bench, hq) == 17 - 1
    bench.move(joined, "3120")
    bench.move(parted, "3119")
    bench.move([joined, leader], "3121")
    assert (points(bench, parted), points(bench, joined)) == (15 - 2, 18 - 2)


@pytest.mark.rule("5.0", "5.1")
def test_a_commander_keeps_within_the_radius_of_his_own_hq():
    bench = israelis()
    hq, leader = bench.stack("3121", "HQ-14", "Reshef")
    bench.play("israeli", "movement")
    assert "3118" in bench.reach(leader) and "3018" not in bench.reach(leader)
    assert why_not(bench, leader, "3018").rule == "5.1"
    assert "3018" in bench.reach(hq, leader)


@pytest.mark.rule("5.1")
def test_an_army_commander_keeps_within_its_sector():
    bench = Bench()
    leader = bench.unit("Mamoun", "0926")
    bench.unit("HQ-2Army", "0121")
    bench.play("arab", "movement")
    assert max(hex[2:] for hex in bench.reach(leader)) == "27"


@pytest.mark.rule("5.1")
def test_a_commander_who_is_outside_has_to_go_back():
    bench = israelis()
    bench.unit("HQ-14", "3121")
    leader = bench.unit("Reshef", LATERAL[-1])
    bench.play("israeli", "movement")
    assert not bench.offered("done")
    bench.do("comply")
    assert bench.position.grid.distance(leader.hex, "3121") <= 3
    assert bench.offered("done")


@pytest.mark.rule("5.1")
def test_a_commander_may_come_on_far_from_his_hq():
    bench = israelis()
    bench.unit("HQ-14", "3121")
    leader = bench.unit("Reshef", place="due", entries=["C"])
    bench.play("israeli", "movement")
    assert "4624" in bench.reach(leader)
    bench.move(leader, "4624")
    assert leader.hex == "4624" and bench.offered("comply")


@pytest.mark.rule("5.2")
@pytest.mark.parametrize(
    ("guard", "overrun"), [([], True), (["TruckE1"], True), (["AT35"], False), (["Cdo13"], False)]
)
def test_a_commander_with_no_guard_is_overrun(guard, overrun):
    bench = israelis()
    leader, *_ = bench.stack("3119", "Hafez", *guard)
    tank = bench.unit("T9", "3120")
    bench.play("israeli", "movement")
    assert ("3119" in bench.reach(tank)) == overrun
    if overrun:
        bench.move(tank, "3119")
        assert leader.place == "gone"


@pytest.mark.rule("5.2")
def test_a_commander_falls_with_the_last_of_his_stack():
    bench = Bench()
    leader, first, last = bench.stack("3119", "Hafez", "AT35", "AT33")
    losses.eliminate(bench.position, first, "9.3")
    assert leader.hex
    losses.eliminate(bench.position, last, "9.3")
    assert leader.place == "gone"


@pytest.mark.rule("5.3")
def test_one_commander_leads_once_and_modifies_both_rolls():
    bench = israelis()
    tank, *_ = bench.stack("3120", "T9", "Reshef", "Amir")
    bench.unit("eg_tank_bn2", "3119")
    bench.play("israeli", "combat")
    fight(bench, "3119", *two_dice(4))
    bench.until("advance", "casualty", "end_phase")
    snafu = next(e for e in bench.clerk.entries if e.text.startswith("Israeli Snafu"))
    assert [m.value for m in snafu.modifiers] == [-2]
    assert [m.value for m in combat_entry(bench).modifiers] == [2]
    assert leaders(bench, tank) == {"Amir"}


@pytest.mark.rule("5.3")
@pytest.mark.parametrize("phase", ["withheld", "end"])
def test_commanders_are_ready_again_after_the_withheld_reserve_and_end_phases(phase):
    bench = Bench()
    both = [
        bench.unit("Reshef", "3121", committed=True),
        bench.unit("Hafez", "1034", committed=True),
    ]
    bench.play("israeli", phase)
    assert not any(leader.committed for leader in both)


@pytest.mark.rule("5.3")
def test_only_a_higher_commander_leads_from_his_hq_and_only_if_it_covers_everyone():
    bench = israelis()
    bench.stack("3121", "Mandler", "Adan", "HQ-14", "Reshef")
    near, edge, far = map(bench.unit, ["T9", "T52", "T184"], ["3120", "3111", "3110"])
    assert leaders(bench, near, edge) == {"Mandler"}
    assert not leaders(bench, edge, far)
    bench.unit("Sharon", "3110")
    assert leaders(bench, edge, far) == {"Sharon"}


@pytest.mark.rule("5.3")
def test_an_egyptian_division_commander_needs_one_of_his_own_units():
    bench = Bench()
    bench.stack("0121", "HQ-2Army", "Mamoun")
    _, stranger = bench.stack("1020", "Hafez", "Inf4")
    assert leaders(bench, stranger) == {"Mamoun"}
    assert leaders(bench, stranger, bench.unit("Inf16", "1021")) == {"Mamoun", "Hafez"}
    assert not leaders(bench, bench.unit("Inf5", "1028"))


@pytest.mark.rule("5.4")
@pytest.mark.parametrize("alive", [True, False])
def test_magen_relieves_or_replaces_a_division_commander(alive):
    bench = israelis()
    mandler = bench.unit("Mandler", "3120") if alive else bench.unit("Mandler", place="gone")
    magen, _ = bench.stack("3121", "Magen", "HQ-14")
    tank = bench.unit("T9", "3118")
    bench.play("israeli", "movement")
    assert not leaders(bench, tank)
    assert [option.word for option in bench.offered("take_command", magen)] == ["HQ-252"]
    bench.do("take_command")
    assert mandler.place == "gone"
    assert leaders(bench, tank) == {"Magen"}


@pytest.mark.rule("5.4")
def test_magen_has_to_begin_the_phase_with_the_hq():
    bench = israelis()
    magen = bench.unit("Magen", "3120")
    bench.play("israeli", "movement").move(magen, "3121")
    assert not bench.offered("take_command")
