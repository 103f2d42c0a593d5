"""Multiple attacks, slashes and BVR shots (11.5)."""

from datetime import date

import pytest

from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import (
    AHEAD,
    STEADY,
    close_in,
    entries,
    modified,
    said,
    sums,
)

SPARROW = "AIM-7E-2"


def two_targets(bench, size=4):
    mirage = bench.flight("mirage_iiicj", "4019", size=size)
    for band in (LOW, MEDIUM):
        bench.flight("mig21mf", "4021", band=band, detected=True)
    close_in(bench, mirage)
    return mirage


@pytest.mark.rule("11.51", "11.31")
def test_two_fights_are_rolled_on_column_1_and_leave_the_attacker_disordered():
    bench = Bench()
    mirage = two_targets(bench)
    bench.roll(*sums(20, 20, 20, 20, 2, 2, 2, 2), *STEADY * 3, AHEAD, AHEAD, AHEAD)
    bench.do("double")
    assert [entry.detail for entry in entries(bench, "11.31")] == ["column 1", "column 4"] * 2
    assert modified(bench, "11.31") == [0, 0, 1, -1]
    assert (mirage.band, mirage.sheet.disordered, bench.dice.script) == (LOW, True, [])


@pytest.mark.rule("11.51")
def test_a_multiple_attack_that_finds_nobody_costs_nothing():
    bench = Bench()
    mirage = two_targets(bench)
    bench.roll(*sums(2, 2, 2, 2))
    bench.do("double")
    assert not mirage.sheet.disordered


@pytest.mark.rule("11.51")
@pytest.mark.parametrize(("size", "options"), [(1, []), (4, ["standard-rules"])])
def test_a_multiple_attack_needs_two_aircraft_and_the_advanced_rules(size, options):
    bench = Bench(options=options)
    two_targets(bench, size)
    assert bench.offered("engage")
    assert not bench.offered("double")


def dash_in(bench, speed="d5", band=MEDIUM, dashed=True, types=("nesher", "mig21mf"), **theirs):
    attacker = bench.flight(types[0], "4019", band=band, dashed=dashed)
    defender = bench.flight(types[1], "4021", band=band, detected=True, **theirs)
    close_in(bench, attacker, speed)
    return attacker, defender


@pytest.mark.rule("11.52")
@pytest.mark.parametrize(
    ("fields", "allowed"),
    [
        ({}, True),
        ({"heading": 30}, True),
        ({"heading": 0}, False),
        ({"speed": "c4"}, False),
        ({"dashed": False}, False),
        ({"band": DECK}, False),
    ],
)
def test_when_a_flight_may_slash(fields, allowed):
    bench = Bench()
    dash_in(bench, **fields)
    assert bool(bench.offered("slash")) == allowed


@pytest.mark.rule("11.52")
def test_there_is_no_slash_after_a_climb():
    bench = Bench()
    dash_in(bench)
    bench.do("climb")
    assert bench.offered("engage")
    assert not bench.offered("slash")


@pytest.mark.rule("11.52")
@pytest.mark.parametrize(("year", "allowed"), [(1972, False), (1973, True)])
def test_the_eaf_slashes_from_1973(year, allowed):
    bench = Bench(date=date(year, 6, 1))
    dash_in(bench, types=("mig21mf", "nesher"))
    assert bool(bench.offered("slash")) == allowed


@pytest.mark.rule("11.52")
@pytest.mark.parametrize(
    ("rolls", "shots"),
    [((20, 2, 13), "2 shots"), ((20, 20, 16), "1 shot"), ((2, 20, 16), "1 shot")],
)
def test_a_slash_without_surprise_has_one_shot_fewer(rolls, shots):
    bench = Bench()
    dash_in(bench)
    bench.roll(*sums(*rolls, 2))
    bench.do("slash")
    assert modified(bench, "11.22")[0] == -1
    assert said(bench, f"Arava gets {shots}")


@pytest.mark.rule("13.22", "11.2")
def test_a_slasher_flies_on_but_may_not_fight_again():
    bench = Bench()
    bench.flight("mig21mf", "4022", detected=True)
    nesher, mig = dash_in(bench)
    bench.roll(*sums(20, 20, 2, 2), *STEADY * 2, AHEAD)
    bench.do("slash")
    assert (nesher.spot, nesher.maneuver, bench.state.move.pose.left) == ("4020", False, 4)
    assert (mig.spot, mig.maneuver) == ("4022", True)
    bench.do("ahead")
    assert not bench.offered("engage")


@pytest.mark.rule("13.22")
def test_a_slasher_on_a_hexside_stays_on_it():
    bench = Bench()
    nesher = bench.flight("nesher", "4020", 0, dashed=True)
    bench.flight("mig21mf", "4220", 0, detected=True)
    close_in(bench, nesher, "d5")
    bench.roll(*sums(20, 20, 2, 2), *STEADY * 2, AHEAD)
    bench.do("slash")
    assert nesher.spot == bench.state.move.pose.spot == "4119/4120"


def stand_off(bench, spot="4025", type="f4e", bands=(MEDIUM, MEDIUM), **theirs):
    """The firer is in 4020, and its target comes head-on unless told otherwise."""
    firer = bench.flight(type, "4019", band=bands[0])
    fields = {"heading": 270, "detected": True} | theirs
    mig = bench.flight("mig21mf", spot, band=bands[1], **fields)
    close_in(bench, firer, "c4")
    return firer, mig


@pytest.mark.rule("11.53", "10.23")
@pytest.mark.parametrize(
    ("fields", "allowed"),
    [
        ({"spot": "4021"}, False),
        ({"spot": "4022"}, True),
        ({"spot": "4025"}, True),
        ({"spot": "4026"}, False),
        ({"spot": "4322"}, False),
        ({"spot": "4022", "type": "mirage_iiicj"}, True),
        ({"spot": "4023", "type": "mirage_iiicj"}, False),
        ({"spot": "4022", "type": "nesher"}, False),
        ({"detected": False}, False),
        ({"bands": (HIGH, HIGH)}, True),
        ({"bands": (HIGH, MEDIUM)}, False),
        ({"bands": (MEDIUM, HIGH)}, False),
        ({"bands": (LOW, LOW)}, False),
    ],
)
def test_when_a_bvr_shot_is_possible(fields, allowed):
    bench = Bench()
    stand_off(bench, **fields)
    assert bool(bench.offered("bvr")) == allowed


@pytest.mark.rule("11.54")
@pytest.mark.parametrize(
    ("heading", "friend", "allowed"),
    [
        (270, "4029", False),
        (270, "4030", True),
        (30, "4029", False),
        (90, "4027", False),
        (90, "4028", True),
    ],
)
def test_a8_a_friend_near_the_target_forbids_the_shot(heading, friend, allowed):
    bench = Bench()
    bench.flight("a4h", friend, dummy=True, size=0)
    stand_off(bench, heading=heading)
    assert bool(bench.offered("bvr")) == allowed


@pytest.mark.rule("11.53", "11.13", "13.23", "13.3")
def test_a_bvr_shot_draws_no_reply_and_moves_nobody():
    bench = Bench()
    phantom, mig = stand_off(bench, task="close_escort")
    bench.roll(*sums(11, 13), 1, *STEADY)
    bench.steps(f"bvr {SPARROW}")
    assert entries(bench, "11.33")[0].text.endswith("a miss")
    assert phantom.sheet.weapons == ["20mm Vulcan", "AIM-9D"]
    assert modified(bench, "13.1") == [4]
    assert (mig.spot, mig.maneuver, mig.detected, mig.identified) == ("4025", False, True, False)
    assert (phantom.spot, phantom.maneuver, bench.state.move.pose.left) == ("4020", False, 3)
    assert mig.sheet.task == "cap"


@pytest.mark.rule("13.23", "11.53", "11.2")
def test_after_one_bvr_shot_only_its_target_may_be_engaged():
    bench = Bench()
    bench.flight("mig21mf", "4022", detected=True, band=LOW)
    _, mig = stand_off(bench, "4022", heading=90)
    bench.roll(*sums(12), *STEADY)
    bench.do("bvr")
    assert modified(bench, "11.31") == [-2]
    assert not bench.offered("bvr")
    bench.do("ahead")
    assert [option.word for option in bench.offered("engage")] == [mig.id]
