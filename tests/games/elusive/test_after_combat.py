"""Damage, morale, disorder, panic and scatter (12, 13)."""

import pytest

from sinaiwar.games.elusive.data.scenario import Force
from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, LOST, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import (
    ABOUT,
    AHEAD,
    KILLED,
    LEFT_DOWN,
    RIGHT,
    STEADY,
    bloodless,
    close_in,
    duel,
    entries,
    modified,
    read_by,
    sums,
)

GUN = "30mm DEFA"
SHOTS = {"D": 11, "C": 12, "K": 13}
"""The roll for each result, with the gun alone."""


def hit(bench, results, *dice, **theirs):
    """`dice` follow the shots and depletion."""
    _, mig = duel(bench, ours={"weapons": [GUN]}, **theirs)
    bench.roll(
        *sums(20, 20, {1: 12, 2: 16, 3: 18}[len(results)], 2, *(SHOTS[each] for each in results)),
        10,
    )
    bench.roll(*dice, *STEADY * 2, AHEAD, AHEAD)
    bench.do("engage")
    if bench.offered("keep"):
        bench.do("keep")
    for _ in results:
        bench.do(GUN)
    return mig


@pytest.mark.rule("12.1", "12.23")
def test_b12_each_result_is_applied_before_the_next_is_allocated():
    bench = Bench()
    mig = hit(bench, "DCK", 1, KILLED, KILLED, size=2)
    assert (mig.sheet.aircraft, mig.place) == ([LOST, LOST], "gone")
    assert len(entries(bench, "26.1")) == 2


@pytest.mark.rule("12.1")
@pytest.mark.parametrize(
    ("before", "result", "dice", "after"),
    [
        ([SOUND] * 4, "C", [5], [SOUND, SOUND, CRIPPLED, SOUND]),
        ([SOUND] * 4, "D", [10], [SOUND, SOUND, SOUND, DAMAGED]),
        ([DAMAGED, SOUND], "D", [1], [CRIPPLED, SOUND]),
        ([DAMAGED, SOUND], "C", [1], [CRIPPLED, SOUND]),
        ([CRIPPLED, SOUND], "D", [10, KILLED], [LOST, SOUND]),
        ([LOST, SOUND, SOUND], "D", [1], [LOST, DAMAGED, SOUND]),
    ],
)
def test_allocation(before, result, dice, after):
    assert hit(Bench(), result, *dice, aircraft=list(before)).sheet.aircraft == after


@pytest.mark.rule("12.1")
def test_the_attacker_may_order_the_results():
    bench = Bench()
    bench.state.commands["israeli"].asks = True
    mig = hit(bench, "CD", 1, 1, size=2)
    bench.do("D")
    assert mig.sheet.aircraft == [CRIPPLED, SOUND]


@pytest.mark.rule("12.22")
@pytest.mark.parametrize(("result", "dashes"), [("D", True), ("C", False)])
def test_a_cripple_keeps_its_flight_from_dashing(result, dashes):
    bench = Bench()
    mig = hit(bench, result, 1)
    bench.state.turn += 1
    bench.run("move")
    assert bench.offered("speed", mig, word="c4")
    assert bool(bench.offered("speed", mig, word="d5")) == dashes


@pytest.mark.rule("13.1")
def test_only_fresh_harm_counts_against_morale():
    bench = Bench()
    hit(bench, "KD", 7, KILLED, 4, aircraft=[DAMAGED, SOUND, SOUND, SOUND])
    assert modified(bench, "13.1") == [0, -3]


@pytest.mark.rule("13.1")
@pytest.mark.parametrize(
    ("spirit", "roll", "after"),
    [
        (0, 18, (False, False, 0)),
        (0, 17, (True, False, 0)),
        (0, 9, (True, False, -1)),
        (0, 6, (True, True, -1)),
        (0, 3, (True, True, -2)),
        (-2, 5, (True, True, -3)),
    ],
)
def test_morale_is_checked_in_secret_even_if_nobody_fired(spirit, roll, after):
    bench = Bench()
    _, mig = duel(bench, aggression=spirit)
    bloodless(bench, morale=(20, roll))
    bench.do("engage")
    assert (mig.sheet.disordered, mig.sheet.aborted, mig.sheet.aggression) == after
    assert all(
        entry.side == "israeli" for entry in read_by(bench, "israeli") if entry.rule == "13.1"
    )


@pytest.mark.rule("13", "13.1")
@pytest.mark.parametrize(("damage", "checks"), [(2, []), (10, [-1])])
def test_flak_brings_a_morale_check_only_if_it_hurts_and_nothing_else(damage, checks):
    bench = Bench()
    flight = bench.flight("a4h", "4019", band=LOW, detected=True)
    bench.site("aaa", "4021")
    bench.roll(*sums(20, damage), 1, *sums(11))
    bench.fly(flight, "c3").steps("ahead ahead")
    assert modified(bench, "13.1") == checks
    assert (flight.sheet.disordered, flight.maneuver, flight.detected) == (False, False, True)


@pytest.mark.rule("13")
def test_the_whole_procedure_comes_before_any_fire_from_the_ground():
    bench = Bench()
    bench.site("aaa", "3819", density="heavy")
    duel(bench)
    bench.roll(*sums(20, 20, 2, 2), *STEADY * 2, 10, AHEAD, *sums(2))
    bench.do("engage")
    rules = [entry.rule for entry in bench.clerk.entries]
    assert rules[rules.index("13.1") :] == ["13.1", "13.1", "13.2", "13.2", "14.31"]


def rally(bench, roll, spot="4222", **fields):
    flight = bench.flight("mig21mf", spot, disordered=True, aggression=1, **fields)
    bench.roll(*sums(roll))
    return flight


@pytest.mark.rule("13.11")
@pytest.mark.parametrize(("roll", "disordered"), [(18, True), (19, False)])
def test_a_flight_recovers_on_20(roll, disordered):
    bench = Bench()
    flight = rally(bench, roll)
    bench.run(("upkeep", "israeli"))
    assert flight.sheet.disordered == disordered


@pytest.mark.rule("13.11")
@pytest.mark.parametrize(
    ("spot", "hindrance", "disordered"),
    [
        ("4045", "", False),
        ("4046", "", True),
        ("4045", "acquired", True),
        ("4045", "fought", True),
        ("4045", "fired_on", True),
    ],
)
def test_e2_a_rally_point_helps_a_flight_that_is_left_in_peace(spot, hindrance, disordered):
    bench = Bench()
    bench.raid("4020")
    bench.state.commands["israeli"].raids[0].rally = "4044"
    flight = bench.flight("a4h", spot, disordered=True, aggression=1, raid=0, task="bombing")
    if hindrance == "acquired":
        bench.site("sam", "4040", lock=flight.id, type=next(iter(bench.position.cards.sams)))
    elif hindrance:
        setattr(flight, hindrance, True)
    bench.roll(*sums(11))
    bench.run(("upkeep", "israeli"))
    assert flight.sheet.disordered == disordered
    assert bool(bench.dice.script) == bool(hindrance)


@pytest.mark.rule("13.11")
@pytest.mark.parametrize(("spot", "disordered"), [("3921", False), ("3922", True)])
def test_e7_cap_rallies_near_an_open_airfield(spot, disordered):
    bench = Bench(arab=Force(open=["3917"]))
    flight = rally(bench, 11, spot)
    bench.run(("upkeep", "israeli"))
    assert flight.sheet.disordered == disordered


@pytest.mark.rule("13.11")
@pytest.mark.parametrize(("type", "task", "runs"), [("f4e", "bombing", 0), ("rf4e", "recon", 1)])
def test_disorder_stops_a_bomb_run_but_not_recon(type, task, runs):
    bench = Bench()
    bench.raid("4022")
    load = ["bombs"] * (task == "bombing")
    close_in(bench, bench.flight(type, "4019", load=load, task=task, raid=0, disordered=True))
    assert len(bench.offered("run")) == runs


@pytest.mark.rule("13.11")
def test_a_recon_flight_that_recovers_makes_for_the_nearest_waypoint():
    bench = Bench()
    bench.raid("2010", "4050", "4026", "2010", "2050")
    flight = bench.flight("rf4e", "4222", task="recon", raid=0, disordered=True, leg=3)
    bench.roll(*sums(20))
    bench.run(("upkeep", "israeli"))
    assert flight.sheet.leg == 1


@pytest.mark.rule("13.12")
@pytest.mark.parametrize(("task", "laden"), [("bombing", [0, 1, 1, 1]), ("cap", [1, 1, 1, 1])])
def test_an_attack_on_a_bomber_may_panic_the_bombers_of_its_mission(task, laden):
    bench = Bench()
    others = [
        bench.flight("su7b", "2010", load=["bombs"], task=job, mission=mission)
        for job, mission in (("bombing", "a"), ("bombing", "a"), ("bombing", "b"), ("sead", "a"))
    ]
    duel(bench, task=task, mission="a")
    bench.roll(*sums(20, 20, 2, 2), *STEADY * 2, *[1, 2] * (task == "bombing"), AHEAD, AHEAD)
    bench.do("engage")
    assert [bool(flight.sheet.strength) for flight in others] == laden
    assert not bench.dice.script


@pytest.mark.rule("13.2", "13.3")
@pytest.mark.parametrize(
    ("band", "die", "after"),
    [
        (MEDIUM, LEFT_DOWN, ("4119/4120", 0, LOW)),
        (MEDIUM, ABOUT, ("4020", 270, LOW)),
        (MEDIUM, RIGHT, ("3920", 150, MEDIUM)),
        (DECK, ABOUT, ("4020", 270, DECK)),
    ],
)
def test_g16_scatter(band, die, after):
    bench = Bench()
    mirage, mig = duel(bench, band=band, ours={"detected": True})
    bench.roll(*sums(20, 20, 2, 2), *STEADY * 2, die, AHEAD)
    bench.do("engage")
    assert (mirage.spot, mirage.heading, mirage.band) == after
    assert [(each.maneuver, each.detected) for each in (mirage, mig)] == [(True, False)] * 2


@pytest.mark.rule("13.2")
@pytest.mark.parametrize(("start", "hex", "band"), [("4050", "4052", LOW), ("2830", "2832", DECK)])
def test_scatter_off_the_map_or_into_a_ridge_is_rolled_again(start, hex, band):
    bench = Bench()
    mirage = bench.flight("mirage_iiicj", start, band=band)
    mig = bench.flight("mig21mf", hex, band=band, detected=True)
    close_in(bench, mirage)
    bench.roll(*sums(20, 20, 2, 2), *STEADY * 2, ABOUT, AHEAD, AHEAD, ABOUT)
    bench.do("engage")
    assert (mig.spot, mig.heading, bench.dice.script) == (hex, 270, [])
