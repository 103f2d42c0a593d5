"""Who may attack what, and the run that each kind of attack needs (17.1-17.3)."""

import pytest

from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from tests.games.elusive.bench import Bench
from tests.games.elusive.strikes import (
    TARGET,
    attacks,
    bomb,
    runs_offered,
    strike,
    totals,
)


def prey(bench, flight):
    return {each.id for each in targets.of_flight(bench.position, flight)}


@pytest.mark.rule("17.1")
@pytest.mark.parametrize("hindrance", ["disordered", "aborted", "avoided", "anti_radar"])
def test_a_hindered_flight_cannot_attack(hindrance):
    bench, _, flight = strike()
    bench.fly(flight, "c3").do("run", word="dive")
    setattr(flight if hasattr(flight, hindrance) else flight.sheet, hindrance, True)
    bench.do("ahead")
    assert not bench.offered("attack")


@pytest.mark.rule("17.1")
def test_one_attack_a_turn():
    bench, target, flight = strike()
    bench.site("aaa", "4023", on=False, orders={"aaa": "silent"})
    bomb(bench.fly(flight, "c3"), target, 10, amount=1)
    bench.do("run", hex="4023", word="dive")
    bench.do("ahead")
    assert not bench.offered("attack")


@pytest.mark.rule("17.11")
def test_bombers_attack_the_target_hex_and_the_defences_next_to_it():
    bench, target, flight = strike()
    allowed = [bench.site("armor", TARGET), bench.site("aaa", "4023"), bench.site("sa2", "4122")]
    bench.site("armor", "4023")
    bench.site("aaa", "4024")
    bench.site("sa2", "4021", shown="warning")
    bench.site("aaa", TARGET, shown="hidden", on=False)
    assert prey(bench, flight) == {target.id, *(site.id for site in allowed)}


@pytest.mark.rule("17.11")
def test_sead_attacks_defences_anywhere_and_nothing_else():
    bench, _, flight = strike(task="sead")
    allowed = [bench.site(kind, "3010") for kind in ("aaa", "fire_can", "gun_dish", "sa6")]
    bench.site("armor", TARGET)
    assert prey(bench, flight) == {site.id for site in allowed}
    flight.sheet.task = "cap"
    assert not prey(bench, flight)


@pytest.mark.rule("17.12")
def test_eogbs_are_only_for_the_raid_target():
    bench, target, flight = strike(out=2, load=("maverick",))
    bench.site("sa2", TARGET)
    bench.fly(flight, "c3").do("run", word="maverick")
    bench.do("ahead")
    assert [option.word for option in bench.offered("attack")] == [target.id]


@pytest.mark.rule("17.12", "17.36")
@pytest.mark.parametrize(("profile", "allowed"), [("A", False), ("B", True), ("D", True)])
def test_guns_cannot_hurt_profile_a(profile, allowed):
    bench, _, flight = strike(band=DECK, load=(), aim={"profile": profile})
    assert runs_offered(bench.fly(flight, "c3")) == ({"strafe"} if allowed else set())


@pytest.mark.rule("17.2")
def test_there_is_no_attack_without_a_run_or_after_a_turn():
    bench, _, flight = strike()
    bench.fly(flight, "c3").do("ahead")
    assert not bench.offered("attack")
    bench, _, flight = strike()
    bench.fly(flight, "c3").do("run", word="dive")
    bench.steps("ahead right")
    assert not bench.offered("attack")


@pytest.mark.rule("17.2")
def test_a_run_starts_with_the_target_dead_ahead():
    bench, _, flight = strike()
    flight.heading = 60
    assert not runs_offered(bench.fly(flight, "c3"))


@pytest.mark.rule("17.2")
def test_the_move_goes_on_after_an_attack_but_without_a_free_turn():
    bench, target, flight = strike()
    bomb(bench.fly(flight, "c3"), target, 10)
    assert bench.state.move.pose.left == 2
    bench.do("right")
    assert bench.state.move.pose.left == 1


@pytest.mark.rule("17.3")
def test_only_visual_attacks_need_a_line_of_sight():
    for out, kinds in ((1, set()), (2, {"radar"})):
        bench, _, flight = strike(out=out, band=MEDIUM, bench=Bench(dense_cloud=True))
        bench.state.clouds = [LOW]
        assert runs_offered(bench.fly(flight, "c3")) == kinds


@pytest.mark.rule("17.31", "17.32", "17.33", "17.34")
@pytest.mark.parametrize(
    ("out", "kinds"),
    [(1, {"dive", "level", "strafe"}), (2, {"radar"}), (3, set()), (4, {"toss"}), (5, set())],
)
def test_each_profile_has_its_initial_point(out, kinds):
    bench, _, flight = strike(out=out)
    assert runs_offered(bench.fly(flight, "d4" if out > 1 else "c3")) == kinds


@pytest.mark.rule("17.31")
def test_a_dive_may_descend_but_not_to_the_deck():
    bench, _, flight = strike(band=DECK)
    assert "dive" not in runs_offered(bench.fly(flight, "c3"))
    for band, allowed in ((MEDIUM, True), (LOW, False)):
        bench, _, flight = strike(band=band)
        bench.fly(flight, "c3").do("run", word="dive")
        bench.steps("ahead descend")
        assert bool(bench.offered("attack")) == allowed


@pytest.mark.rule("17.31", "17.32", "17.33", "17.36")
@pytest.mark.parametrize(
    ("kind", "out", "band", "steps"),
    [
        ("dive", 1, LOW, "climb ahead"),
        ("level", 1, MEDIUM, "ahead descend"),
        ("radar", 2, MEDIUM, "ahead descend ahead"),
        ("strafe", 1, DECK, "climb ahead descend"),
    ],
)
def test_a_forbidden_change_of_altitude_ends_the_run(kind, out, band, steps):
    bench, _, flight = strike(out=out, band=band)
    bench.fly(flight, "c3").do("run", word=kind)
    bench.steps(steps)
    assert not bench.offered("attack")


@pytest.mark.rule("17.33", "17.34")
def test_blind_bombing_needs_the_capability_and_tossing_a_speed_of_four():
    for type, out, speed in (("a4h", 2, "c3"), ("super_mystere", 4, "d4"), ("f4e", 4, "c3")):
        bench, _, flight = strike(type, out)
        assert not runs_offered(bench.fly(flight, speed))


@pytest.mark.rule("17.34")
def test_a_toss_is_made_from_two_hexes_for_an_mp():
    bench, _, flight = strike(out=4)
    bench.fly(flight, "d4").do("run", word="toss")
    bench.do("ahead")
    assert not bench.offered("attack")
    totals(bench, 15)
    bench.steps("ahead attack x3")
    assert (flight.spot, bench.state.move.pose.left) == ("4020", 1)
    assert attacks(bench) == [("12", -5, 2)]


@pytest.mark.rule("17.35")
@pytest.mark.parametrize(
    ("kind", "out", "releases"),
    [("walleye", 3, [True, True, False]), ("maverick", 2, [True, False])],
)
def test_eogbs_are_released_short_of_the_target(kind, out, releases):
    bench, _, flight = strike(out=out, load=(kind,))
    bench.fly(flight, "d4").do("run", word=kind)
    assert not bench.offered("attack")
    for allowed in releases:
        bench.do("ahead")
        assert bool(bench.offered("attack")) == allowed


@pytest.mark.rule("17.35")
def test_eogbs_do_not_work_from_high_or_through_cloud():
    bench, _, flight = strike(out=2, band=HIGH, load=("maverick",))
    bench.fly(flight, "c3").do("run", word="maverick")
    bench.do("ahead")
    assert not bench.offered("attack")
    bench, _, flight = strike(out=2, band=MEDIUM, load=("maverick",))
    bench.state.clouds = [LOW]
    assert not runs_offered(bench.fly(flight, "c3"))


@pytest.mark.rule("17.36")
def test_strafing_needs_a_gun_combat_throttle_and_the_deck():
    bench, _, flight = strike(band=DECK, load=())
    assert not runs_offered(bench.fly(flight, "d4"))
    bench, _, flight = strike(band=DECK, load=())
    flight.sheet.weapons = ["AIM-9D"]
    assert not runs_offered(bench.fly(flight, "c3"))
    bench, _, flight = strike(load=())
    bench.fly(flight, "c3").steps("run ahead")
    assert not bench.offered("attack")
    bench.do("descend")
    assert bench.offered("attack")
