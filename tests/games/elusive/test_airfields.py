"""Readiness, takeoff and landing."""

from datetime import date

import pytest

from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.flights import airfields, sheets
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW
from sinaiwar.games.elusive.state import DAMAGED, LOST, SOUND
from tests.games.elusive.sorties import (
    bench_with,
    mp_left,
    next_turn,
    speeds,
    to_move,
    verbs,
    where,
)

ABU_SUEIR, INSHAS, HELWAN, EMBABA, TANTA = "4427", "3814", "2311", "3009", "5103"


def egypt(**more):
    return bench_with("arab", open=[ABU_SUEIR, INSHAS, HELWAN], **more)


def parked(bench, field=ABU_SUEIR, **fields):
    return bench.flight("mig17f", field, 0, DECK, place="ground", **fields)


def may_take_off(bench, flight):
    return bool(to_move(bench, "arab").offered("take_off", flight))


def carry_on(bench):
    to_move(next_turn(bench), "arab").do("go_on")


@pytest.mark.rule("9.13")
def test_m15_a_takeoff_moves_nothing_then_half_then_all():
    bench = egypt()
    flight = parked(bench)
    to_move(bench, "arab").do("take_off", word="270")
    assert where(flight) == (ABU_SUEIR, 270, DECK) and flight.moved and not flight.detected
    next_turn(bench).fly(flight, "c3")
    assert mp_left(bench) == 2
    bench.steps("ahead ahead end")
    assert mp_left(next_turn(bench).fly(flight, "c3")) == 3


@pytest.mark.rule("9.13")
@pytest.mark.parametrize(("field", "headings"), [(INSHAS, {30, 90, 210, 270}), (HELWAN, {90, 270})])
def test_even_a_dummy_takes_off_along_a_runway_or_stays_down(field, headings):
    bench = egypt()
    flight = parked(bench, field, size=0, dummy=True)
    to_move(bench, "arab")
    assert {int(option.word) for option in bench.offered("take_off")} == headings
    assert "speed" not in verbs(bench)
    bench.do("pass")
    assert flight.place == "ground" and bench.decision.topic == "admin"


@pytest.mark.rule("9.11", "9.12")
@pytest.mark.parametrize(
    "fields",
    [
        {"readiness": "unready"},
        {"readiness": "revetted"},
        {"aircraft": [SOUND, DAMAGED]},
        {"field": TANTA},
    ],
)
def test_only_a_ready_undamaged_flight_at_an_open_airfield_takes_off(fields):
    bench = egypt()
    assert not may_take_off(bench, parked(bench, **fields))


@pytest.mark.rule("9.11")
def test_a_damaged_runway_is_closed_both_ways():
    bench = egypt()
    flight, bench.state.closed[ABU_SUEIR] = parked(bench), 1
    assert not may_take_off(bench, flight)
    assert airfields.landing_fields(bench.position, flight) == [INSHAS, HELWAN]


@pytest.mark.rule("9.1", "9.11")
@pytest.mark.parametrize(("field", "launched"), [(ABU_SUEIR, [1, 2, 3]), (HELWAN, [1, 2, 2])])
def test_one_takeoff_a_turn_and_two_in_all_from_a_minor_field(field, launched):
    bench = egypt()
    flights = [parked(bench, field) for _ in range(3)]
    for number in launched:
        to_move(bench, "arab")
        while bench.offered("take_off"):
            bench.do("take_off")
        assert sum(flight.place == "air" for flight in flights) == number
        next_turn(bench)


@pytest.mark.rule("9.14", "6.21", "9.12", "9.1")
def test_a_landing_takes_three_turns_and_leaves_the_flight_unready_and_undetected():
    bench = egypt()
    flight = bench.flight("mig17f", "4425", 90, LOW, detected=True)
    assert speeds(to_move(bench, "arab"), flight) >= {"l1", "l2", "l3"}
    bench.fly(flight, "l1").do("ahead")
    assert not verbs(bench) & {"land", "end"}
    bench.steps("descend land")
    assert "speed" not in verbs(to_move(next_turn(bench), "arab"))
    bench.do("go_on")
    assert (flight.place, flight.spot) == ("air", ABU_SUEIR)
    carry_on(bench)
    assert (flight.place, flight.readiness, flight.detected) == ("ground", "unready", False)


@pytest.mark.rule("9.14")
def test_a_flight_may_dive_into_its_approach():
    bench = egypt()
    flight = bench.flight("mig17f", "4426", 90, HIGH)
    bench.fly(flight, "l1").steps("dive land")
    assert (flight.band, flight.stage) == (DECK, "approach")


@pytest.mark.rule("9.14")
@pytest.mark.parametrize(
    ("spot", "heading", "speed", "lands"),
    [("4423", 90, "c3", True), ("4423", 90, "d3", False), ("4025", 30, "c3", False)],
    ids=["lined up", "at dash", "across the runway"],
)
def test_a_landing_begins_at_combat_throttle_in_line_with_a_runway(spot, heading, speed, lands):
    bench = egypt()
    bench.fly(bench.flight("mig17f", spot, heading, DECK), speed).steps("ahead ahead ahead")
    assert ("land" in verbs(bench)) == lands and bench.decision.options[0].verb == "end"


@pytest.mark.rule("9.14")
def test_an_attack_that_misses_still_breaks_off_a_landing():
    bench = egypt()
    flight = bench.flight("mig17f", "4426", 90, DECK, stage="approach")
    bench.site("aaa", "4428", side="israeli")
    bench.roll(1, 1)
    carry_on(bench)
    assert "speed" in verbs(to_move(next_turn(bench), "arab")) and flight.place == "air"


@pytest.mark.rule("9.11")
def test_a_runway_is_not_used_for_a_takeoff_and_a_landing_in_one_turn():
    bench = egypt()
    parked(bench)
    flight = bench.flight("mig17f", ABU_SUEIR, 90, DECK, stage="final")
    to_move(bench, "arab").steps("take_off go_on")
    assert flight.place == "air"
    carry_on(bench)
    assert flight.place == "ground"


@pytest.mark.rule("9.1")
def test_a_minor_field_that_is_not_open_takes_one_flight_in_an_emergency():
    bench = egypt()
    sound, hurt = (bench.flight("mig17f", "3005", aircraft=[state]) for state in (SOUND, DAMAGED))
    assert EMBABA not in airfields.landing_fields(bench.position, sound)
    assert EMBABA in airfields.landing_fields(bench.position, hurt)
    bench.flight("mig17f", "3008", 90, DECK, stage="approach")
    assert EMBABA not in airfields.landing_fields(bench.position, hurt)


@pytest.mark.rule("9.1")
def test_an_open_minor_field_recovers_two_flights():
    bench = egypt()
    flight = bench.flight("mig17f", "3005")
    for landed, room in ((1, True), (2, False)):
        bench.state.recovered = {HELWAN: landed, INSHAS: 9}
        fields = airfields.landing_fields(bench.position, flight)
        assert (HELWAN in fields) == room and INSHAS in fields


@pytest.mark.rule("9.1")
@pytest.mark.parametrize(("year", "built"), [(1967, False), (1968, True)])
def test_an_airfield_does_not_exist_before_its_year(year, built):
    bench = bench_with("arab", open=[TANTA], changes={"date": date(year, 7, 1)})
    fields = airfields.landing_fields(bench.position, bench.flight("mig17f", "5105"))
    assert (TANTA in fields) == built


@pytest.mark.rule("8.12")
@pytest.mark.parametrize(
    ("fields", "elsewhere"), [({}, False), ({"fuel": 9}, False), ({"aircraft": [DAMAGED]}, True)]
)
def test_only_a_hurt_eaf_raider_may_land_at_another_major_field(fields, elsewhere):
    bench = egypt()
    bench.raid("4049", side="arab")
    flight = bench.flight("mig17f", "4020", raid=0, base=ABU_SUEIR, **fields)
    open = airfields.landing_fields(bench.position, flight)
    assert ABU_SUEIR in open and (INSHAS in open) == elsewhere


@pytest.mark.rule("9.12")
@pytest.mark.parametrize(
    ("type", "before", "after", "phases"),
    [
        ("a4h", "unready", "ready", 10),
        ("a4h", "revetted", "ready", 10),
        ("mig17f", "unready", "ready", 20),
        ("mig17f", "unready", "revetted", 5),
        ("mig17f", "ready", "unready", 0),
    ],
)
def test_how_long_a_change_of_readiness_takes(type, before, after, phases):
    bench = egypt()
    flight = bench.flight(type, ABU_SUEIR, place="ground", readiness=before)
    bench.run(("admin", flight.side)).do("ready", flight, word=after)
    for _ in range(phases):
        assert flight.readiness == before
        airfields.work_on_flights(bench.position)
    assert flight.readiness == after


@pytest.mark.rule("9.12")
@pytest.mark.parametrize(("year", "profiles"), [(1969, "DDB"), (1973, "DDA")])
def test_revetments_and_later_shelters_make_harder_targets(year, profiles):
    bench = egypt(changes={"date": date(year, 10, 17)})
    flights = [parked(bench, readiness=each) for each in ("ready", "unready", "revetted")]
    assert [targets.parked_profile(bench.position, flight) for flight in flights] == list(profiles)


@pytest.mark.rule("9.12")
@pytest.mark.parametrize(
    ("options", "enemy", "seen"),
    [
        ([], "4429", True),
        (["hidden-airfields"], "4429", False),
        (["hidden-airfields"], "4428", True),
    ],
)
def test_hidden_flights_are_seen_from_one_hex(options, enemy, seen):
    bench = egypt(options=options)
    flight = parked(bench)
    bench.flight("f4e", enemy, band=LOW)
    assert (flight.id in bench.run().game.known_to("israeli").flights) == seen


@pytest.mark.rule("9.15")
@pytest.mark.parametrize(("options", "slow"), [([], 6), (["takeoff-maneuver"], 1)])
def test_the_rating_is_1_for_two_phases_of_takeoff_and_while_landing(options, slow):
    bench = egypt(options=options)
    flight = parked(bench)
    to_move(bench, "arab").do("take_off")
    assert sheets.rating(bench.position, flight) == slow
    next_turn(bench).fly(flight, "c2").do("ahead")
    assert sheets.rating(bench.position, flight) == slow
    bench.do("end")
    assert sheets.rating(bench.position, flight) == 6
    landing = bench.flight("mig17f", "4426", 90, DECK, stage="approach")
    assert sheets.rating(bench.position, landing) == slow


@pytest.mark.rule("9.12")
@pytest.mark.parametrize("bombed", [False, True])
def test_a_loss_grounds_a_flight_only_if_it_was_suffered_on_the_ground(bombed):
    bench = egypt()
    flight = parked(bench, aircraft=[SOUND, LOST], deeds=["landed"])
    flight.sheet.deeds += [airfields.HIT_ON_THE_GROUND] * bombed
    assert may_take_off(bench, flight) != bombed
