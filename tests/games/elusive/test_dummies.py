"""Generic counters, dummies, identification and splitting."""

import pytest

from sinaiwar.games.elusive.flights import counters
from sinaiwar.games.elusive.geometry import LOW
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, LOST, SOUND, Sighting
from tests.games.dice import two_dice
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import BOMBS, bench_with, flying, verbs, where

SECOND_COUNTER = 2


def in_admin(dummies=2, type="mig17f", *, options=(), **fields):
    bench = bench_with("arab", dummies=dummies, open=["3814"], options=options)
    flight = bench.flight(type, "4020", **fields)
    return bench.run(("admin", "arab")), flight


def shed(verb, **fields):
    bench, flight = in_admin(**fields)
    bench.roll(SECOND_COUNTER)
    bench.commit(verb, flight)
    return bench, flight, bench.state.flights["eaf-B"]


@pytest.mark.rule("4.13")
def test_b2_a_swap_cannot_be_told_from_a_plain_spawn():
    (plain, kept, dummy), (swapped, old, new) = shed("spawn"), shed("swap")
    assert where(dummy) == where(kept) == where(old) == where(new)
    assert [f.sheet.dummy for f in (kept, dummy, old, new)] == [False, True, True, False]
    assert plain.game.view("israeli") == swapped.game.view("israeli")


@pytest.mark.rule("4.13")
def test_a_counter_sheds_one_dummy_a_phase():
    bench, _, _ = shed("spawn", dummies=5)
    assert "spawn" not in verbs(bench)


@pytest.mark.rule("4.13")
def test_a_dummy_circles_with_the_wheel_that_shed_it():
    bench, _, dummy = shed("spawn", wheel=True, orders={"wheel": "yes"})
    bench.run("initiative")
    assert dummy.wheel


@pytest.mark.rule("4.13")
@pytest.mark.parametrize(
    ("fields", "able"),
    [
        ({"dummy": True, "size": 0}, True),
        ({"dummy": True, "size": 0, "dummies": 1}, False),
        ({"dummies": 0}, False),
        ({"detected": True}, False),
        ({"identified": True}, False),
    ],
)
def test_only_an_undetected_generic_counter_sheds_within_the_allowance(fields, able):
    assert ("spawn" in verbs(in_admin(**fields)[0])) == able


@pytest.mark.rule("4.13")
@pytest.mark.parametrize("readiness", ["unready", "revetted"])
def test_a_dummy_is_set_up_at_an_open_airfield_in_any_state_as_any_type(readiness):
    bench, _ = in_admin()
    bench.flight("su7b", "4030")
    assert [option.word for option in bench.offered("decoy")] == ["3814"]
    bench.roll(SECOND_COUNTER)
    bench.do("decoy")
    dummy = bench.state.flights["eaf-B"]
    assert (dummy.spot, dummy.readiness, dummy.sheet.type) == ("3814", "ready", "mig17f")
    bench.do("ready", dummy, word=readiness)
    bench.do("cover", dummy)
    assert (dummy.readiness, dummy.sheet.type) == (readiness, "su7b")


@pytest.mark.rule("4.12")
def test_withdrawing_a_hidden_dummy_tells_the_enemy_nothing():
    bench, _ = in_admin(options=["hidden-airfields"])
    bench.roll(SECOND_COUNTER)
    bench.steps("decoy dismiss")
    assert not bench.game.log("israeli")


@pytest.mark.rule("4.12")
def test_a_dummy_moves_but_does_not_engage_and_may_be_taken_off():
    bench = Bench()
    dummy = bench.flight("f4e", "4020", size=0, dummy=True)
    bench.flight("mig17f", "4022", detected=True, moved=True)
    bench.fly(dummy, "c4").do("ahead")
    assert dummy.spot == "4021" and "engage" not in verbs(bench)
    bench.do("dismiss")
    assert dummy.id not in bench.state.flights and bench.state.move is None


@pytest.mark.rule("4.12")
def test_a_detected_dummy_is_removed_and_can_come_back():
    bench, dummy = in_admin(1, size=0, dummy=True)
    counters.detect(bench.position, dummy)
    assert not bench.state.flights and counters.spare_dummies(bench.position, "arab") == 1


def through_flak(*dice, **fields):
    bench = Bench()
    flight = bench.flight("a4h", "4020", band=LOW, **fields)
    bench.site("aaa", "4121")
    bench.fly(flight, "c3").roll(*dice)
    bench.steps("ahead ahead")
    return bench, flight


@pytest.mark.rule("4.12")
def test_flak_removes_a_dummy_only_with_a_result():
    bench, dummy = through_flak(*two_dice(2), size=0, dummy=True)
    assert dummy.id in bench.state.flights
    bench, dummy = through_flak(*two_dice(20), *two_dice(20), size=0, dummy=True)
    assert dummy.id not in bench.state.flights


@pytest.mark.rule("4.11", "4.2")
def test_the_enemy_sees_only_a_generic_counter():
    bench, flight = flying(load=BOMBS, speed="c3")
    bench.do("ahead")
    seen = bench.game.known_to("arab").flights[flight.id]
    assert seen.sheet is None and seen.seen == Sighting()
    assert not any("Arava" in str(entry) for entry in bench.game.log("arab"))


@pytest.mark.rule("4.11", "4.21", "4.22")
def test_h5_identification_tells_family_numbers_and_load():
    bench, flight = through_flak(1, 1, load=BOMBS, aircraft=[SOUND, DAMAGED, SOUND, SOUND])
    (told,) = (entry for entry in bench.game.log("arab") if entry.rule == "10.4")
    assert told.detail == "A-4 Skyhawk, 4 aircraft, 1 damaged, laden"
    seen = bench.game.known_to("arab").flights[flight.id]
    assert seen.sheet is None and seen.seen == Sighting("a4h", "Arava", 4, 1, 0, laden=True)
    flight.sheet.aircraft[:] = [LOST, DAMAGED, CRIPPLED, CRIPPLED]
    seen = bench.game.known_to("arab").flights[flight.id].seen
    assert (seen.aircraft, seen.damaged, seen.crippled) == (3, 1, 2)


@pytest.mark.rule("4.14")
def test_a_split_takes_every_cripple_and_one_sound_aircraft():
    shared = {"fuel": 2, "aggression": -1, "disordered": True, "task": "bombing"}
    aircraft = [CRIPPLED, DAMAGED, SOUND, CRIPPLED]
    bench, flight = in_admin(aircraft=aircraft, load=BOMBS, **shared)
    bench.roll(SECOND_COUNTER, 2)
    bench.commit("split")
    old, new = flight.sheet, bench.state.flights["eaf-B"].sheet
    assert (old.aircraft, sorted(new.aircraft)) == ([DAMAGED], [SOUND, CRIPPLED, CRIPPLED])
    assert {name: getattr(new, name) for name in shared} == shared
    assert (new.strength, new.weapons) == (old.strength, old.weapons) and new.name != old.name


@pytest.mark.rule("4.14")
@pytest.mark.parametrize(
    "aircraft",
    [[SOUND, CRIPPLED, LOST], [SOUND, SOUND, DAMAGED], [DAMAGED, DAMAGED, CRIPPLED]],
    ids=["only two", "no cripple", "no escort"],
)
def test_flights_that_may_not_split(aircraft):
    assert "split" not in verbs(in_admin(aircraft=aircraft)[0])


@pytest.mark.rule("10.4")
def test_a_flight_with_a_name_of_the_players_own_is_identified():
    bench, flight = through_flak(1, 1, name="Red Section")
    assert flight.identified and any("identified as Red Section" in line for line in bench.log)
