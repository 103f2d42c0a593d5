"""Flight paths, plotted altitudes, escorts and aborts."""

import pytest

from sinaiwar.games.elusive.geometry import HIGH, LOW, MEDIUM, ahead, distance
from sinaiwar.games.elusive.movement import course
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import BOMBS, mp_left, to_move, verbs

PATH = ("4052", "4040", "4020", "7820")
"""Due west by way of 4040 to the target at 4020, and then due north."""


def raider(spot, heading=270, band=MEDIUM, *, path=PATH, options=(), type="a4h", **fields):
    bench = Bench(options=options)
    bench.raid("4020", *path)
    usual = {"task": "bombing", "raid": 0, "leg": 1, "load": BOMBS}
    return bench, bench.flight(type, spot, heading, band, **usual | fields)


@pytest.mark.rule("8.3", "8.32", "8.34")
@pytest.mark.parametrize(
    "task", ["bombing", "recon", "strike_cap", "cap", "sead", "armed_escort", "jamming"]
)
def test_only_bombers_and_recon_must_close_on_the_waypoint(task):
    bench, flight = raider("4046", 90, task=task)
    bench.fly(flight, "c3")
    assert ("ahead" not in verbs(bench)) == (task in ("bombing", "recon", "strike_cap"))


@pytest.mark.rule("8.32")
def test_the_corridor_is_two_hexes_either_side_of_the_line():
    lane = Bench().position.sky.corridor("4052", "4040")
    assert {"4246", "3846"} <= lane and lane.isdisjoint({"4346", "3746"})


@pytest.mark.rule("8.32")
@pytest.mark.parametrize(("spot", "allowed"), [("4050", True), ("4448", False)])
def test_a_step_that_closes_on_the_waypoint_must_also_stay_in_the_corridor(spot, allowed):
    bench, flight = raider(spot, 330, path=("4052", "5022", "4020", "7820"))
    assert distance(ahead(spot, 330), "5022") < distance(spot, "5022")
    assert ("ahead" in verbs(bench.fly(flight, "c3"))) == allowed


@pytest.mark.rule("8.32")
def test_a_waypoint_is_reached_at_two_hexes():
    bench, flight = raider("4044")
    bench.fly(flight, "c3").do("ahead")
    assert course.next_point(bench.position, flight) == "4040"
    bench.do("ahead")
    assert course.next_point(bench.position, flight) == "4020"


@pytest.mark.rule("8.32", "6.2")
def test_a_bomber_that_must_turn_for_its_next_leg_cannot_stop_instead():
    bench, flight = raider("4043", path=("4052", "4040", "6040", "4020", "7820"))
    bench.fly(flight, "c3").do("ahead")
    assert mp_left(bench) == 2 and "right" in verbs(bench)
    assert not verbs(bench) & {"ahead", "left", "end"}


@pytest.mark.rule("8.32")
def test_a_recon_flight_that_has_rallied_rejoins_at_the_nearest_waypoint():
    bench, flight = raider("4436", type="rf4e", task="recon", load=(), leg=2)
    course.rejoin(bench.position, flight)
    assert course.next_point(bench.position, flight) == "4040"


@pytest.mark.rule("8.33", "8.53")
@pytest.mark.parametrize(("spot", "free"), [("3820", True), ("3720", False)])
def test_a_bomber_is_free_only_within_two_hexes_of_the_target(spot, free):
    bench, flight = raider(spot, 180, leg=3)
    bench.fly(flight, "c3")
    assert verbs(bench) & {"ahead", "dive"} == ({"ahead", "dive"} if free else set())


@pytest.mark.rule("8.35")
def test_it_is_free_near_a_target_that_the_path_misses():
    bench, flight = raider("4046", 90)
    other = bench.raid("4246")
    bench.state.commands["israeli"].raids[0].targets.append(other.id)
    assert "ahead" in verbs(bench.fly(flight, "c3"))


@pytest.mark.rule("8.36")
@pytest.mark.parametrize(("raid", "on_course"), [(0, False), (1, True)])
def test_each_raid_has_its_own_path(raid, on_course):
    bench, flight = raider("4046", 90)
    bench.raid("4052", "4030", "4052", "7852")
    flight.sheet.raid = raid
    assert ("ahead" in verbs(bench.fly(flight, "c3"))) == on_course


@pytest.mark.rule("8.53")
def test_a_bomber_climbs_to_its_plotted_altitude_and_keeps_to_it():
    bench, flight = raider("4048", band=LOW)
    bench.fly(flight, "c3")
    assert not verbs(bench) & {"ahead", "dive"}
    bench.steps("climb ahead")
    assert not verbs(bench) & {"climb", "dive", "descend"}


@pytest.mark.rule("8.53")
def test_a_bomber_that_can_turn_no_further_may_still_not_descend_from_its_altitude():
    bench, flight = raider("4048")
    bench.fly(flight, "c3").steps("ahead ahead left ahead right right")
    assert "end" in verbs(bench) and not verbs(bench) & {"right", "descend"}


@pytest.mark.rule("8.53")
def test_a_bomber_above_its_altitude_cannot_end_without_the_free_descent():
    bench, flight = raider("4048", band=HIGH)
    bench.fly(flight, "c1").do("ahead")
    assert "end" not in verbs(bench)
    bench.steps("descend end")


@pytest.mark.rule("8.53")
@pytest.mark.parametrize(
    "fields",
    [{"any_height": True}, {"aborted": True}, {"task": "recon"}, {"options": ["standard-rules"]}],
)
def test_who_may_change_altitude_freely(fields):
    bench, flight = raider("4048", **fields)
    assert verbs(bench.fly(flight, "c3")) >= {"climb", "dive"}


@pytest.mark.rule("8.4")
def test_an_abort_frees_a_flight_from_the_path_and_is_secret():
    bench, flight = raider("4046", 90)
    bench.fly(flight, "c3").do("abort")
    assert "ahead" in verbs(bench)
    assert not any("abort" in str(entry) for entry in bench.game.log("arab"))


@pytest.mark.rule("8.4")
@pytest.mark.parametrize(
    ("task", "load", "act"), [("bombing", BOMBS, "run"), ("cap", (), "engage")]
)
def test_an_aborted_flight_attacks_nothing(task, load, act):
    bench, flight = raider("4022", task=task, load=load, leg=3)
    bench.flight("mig17f", "4020", detected=True, moved=True)
    bench.fly(flight, "c3").do("ahead")
    assert act in verbs(bench)
    bench.do("abort")
    assert act not in verbs(bench)


def escorted(spot, heading):
    bench, _ = raider("4046", moved=True)
    return bench, bench.flight("f4e", spot, heading, task="close_escort", raid=0)


@pytest.mark.rule("8.34")
def test_a_close_escort_must_end_within_four_hexes():
    bench, escort = escorted("4045", 270)
    bench.fly(escort, "c4").steps("ahead ahead ahead")
    assert distance(escort.spot, "4046") == 4 and "ahead" not in verbs(bench)
    bench.steps("climb end")
    assert escort.sheet.task == "close_escort"


@pytest.mark.rule("8.34")
@pytest.mark.parametrize("spot", ["4020", "7850"], ids=["inland", "near the edge"])
def test_a_close_escort_that_cannot_keep_up_becomes_cap(spot):
    bench, escort = escorted(spot, 90)
    bench.fly(escort, "c4")
    assert escort.sheet.task == "cap"


@pytest.mark.rule("8.34")
@pytest.mark.parametrize(
    ("enemy", "detected", "free"),
    [("4039", True, True), ("4038", True, False), ("4039", False, False)],
)
def test_a_close_escort_may_leave_for_a_detected_enemy_within_its_move(enemy, detected, free):
    bench, escort = escorted("4045", 270)
    bench.flight("mig17f", enemy, detected=detected, moved=True)
    assert bool(to_move(bench, "israeli").offered("release", escort)) == free
    if free:
        bench.do("release")
        assert escort.sheet.task == "cap"
