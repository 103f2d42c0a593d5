"""Finding flights, losing them, and learning what they are (10)."""

import pytest

from sinaiwar.games.elusive.data.scenario import Force
from sinaiwar.games.elusive.flights import counters
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.sensing import detection
from sinaiwar.games.elusive.state import DAMAGED, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import (
    as_seen,
    bloodless,
    duel,
    entries,
    modified,
    read_by,
    sums,
)

EGYPT, SINAI, HILLS, CANAL, SEA = "4222", "4238", "4044", "4232", "7850"


def look(bench, *totals):
    bench.roll(*sums(*totals))
    bench.run("detection")
    assert not bench.dice.script


def tries(bench, rule):
    """The rolls that the IAF makes under this rule, if every roll fails."""
    bench.roll(*[1] * 40)
    bench.run("detection")
    return [entry for entry in entries(bench, rule) if entry.side == "israeli"]


@pytest.mark.rule("10.1", "10.11", "10.2")
@pytest.mark.parametrize(("level", "needs"), list(zip("ABCDEF", range(8, 20, 2), strict=True)))
def test_each_level_has_its_column(level, needs):
    bench = Bench(arab=Force(detection=level))
    missed, found = bench.flight("a4h", EGYPT), bench.flight("a4h", EGYPT)
    look(bench, needs - 1, needs)
    assert (missed.detected, found.detected) == (False, True)


@pytest.mark.rule("10.2")
def test_b8_the_iaf_rolls_on_its_own_column_with_the_modifiers_for_an_eaf_target():
    bench = Bench(arab=Force(detection="A"))
    missed, found = bench.flight("mig17f", "3012"), bench.flight("mig17f", "3012")
    look(bench, 13, 14)
    assert (missed.detected, found.detected) == (False, True)


@pytest.mark.rule("10.2")
@pytest.mark.parametrize(
    ("spot", "band", "shift"),
    [(EGYPT, HIGH, 1), (EGYPT, LOW, -2), (EGYPT, DECK, -4), (HILLS, DECK, -8), ("3020", MEDIUM, 1)],
)
def test_height_and_place_modify_detection(spot, band, shift):
    bench = Bench()
    bench.flight("a4h", spot, band=band)
    look(bench, 2)
    assert modified(bench, "10.2") == [shift]


@pytest.mark.rule("10.2")
def test_a_dummy_is_removed_and_a_detected_flight_is_not_rolled_for():
    bench = Bench()
    known = bench.flight("a4h", EGYPT, detected=True)
    bench.flight("a4h", EGYPT, size=0, dummy=True)
    look(bench, 12)
    assert list(bench.state.flights) == [known.id]


@pytest.mark.rule("10.12")
def test_b7_one_cap_flight_too_many_costs_a_column():
    bench = Bench(arab=Force(detection="B", gci=3))
    for fields in [{}] * 4 + [{"dummy": True}] * 2 + [{"aborted": True}, {"task": "recon"}]:
        bench.flight("mig17f", "2010", detected=True, **fields)
    bench.flight("mig17f", "3917", place="ground")
    bench.flight("a4h", EGYPT)
    look(bench, 11)
    assert entries(bench, "10.2")[0].detail == "needs 12"


@pytest.mark.rule("10.11", "10.12")
def test_shifts_add_up_and_stop_at_f():
    bench = Bench(arab=Force(detection="D"))
    bench.state.commands["arab"].confused = 2
    assert detection.level(bench.position, "arab") == "E"
    for _ in range(3):
        bench.flight("mig17f", EGYPT)
    assert detection.level(bench.position, "arab") == "F"


@pytest.mark.rule("10.12")
def test_the_optional_rule_shows_the_enemy_only_the_outcomes():
    bench = Bench(options=["secret-detection"])
    bench.flight("a4h", EGYPT, suit="spade")
    bench.roll(*sums(20, 2))
    bench.run("detection", "track")
    assert [entry.dice for entry in read_by(bench, "israeli")] == [(), ()]


@pytest.mark.rule("10.21", "10.4")
def test_the_best_placed_flight_makes_one_secret_sighting_roll_which_identifies_nothing():
    bench = Bench()
    for spot in ("4218", "4221"):
        bench.flight("a4h", spot, detected=True)
    mig = bench.flight("mig17f", EGYPT)
    look(bench, 2, 11)
    assert mig.detected
    assert not mig.identified
    assert all(entry.rule != "10.21" for entry in read_by(bench, "arab"))
    for reader in ("israeli", "arab", "public", "all"):
        assert sum(entry.text.endswith("is detected") for entry in read_by(bench, reader)) == 1


@pytest.mark.rule("10.21")
def test_a_player_who_reacts_by_hand_picks_the_flight_that_looks():
    bench = Bench(options=["react-by-hand"])
    far, _ = (bench.flight("a4h", spot, detected=True) for spot in ("4218", "4221"))
    bench.flight("mig17f", EGYPT)
    bench.roll(*sums(2, 2))
    bench.run("detection").do(far.id)
    assert modified(bench, "10.21") == [-2]


@pytest.mark.rule("10.21", "13.11")
@pytest.mark.parametrize(
    ("spot", "fields", "rolls"),
    [
        ("4218", {}, 1),
        ("4217", {}, 0),
        ("4218", {"disordered": True}, 0),
        ("4218", {"aborted": True}, 0),
        ("4218", {"dummy": True}, 0),
    ],
)
def test_who_may_sight(spot, fields, rolls):
    bench = Bench()
    bench.flight("a4h", spot, **fields)
    bench.flight("mig17f", EGYPT)
    assert len(tries(bench, "10.21")) == rolls


@pytest.mark.rule("10.22", "13.11")
@pytest.mark.parametrize(
    ("type", "spot", "fields", "rolls"),
    [
        ("f4e", "4210", {}, 1),
        ("f4e", "4209", {}, 0),
        ("mirage_iiicj", "4217", {}, 1),
        ("mirage_iiicj", "4216", {}, 0),
        ("rf4e", "4217", {}, 0),
        ("f4e", "4217", {"heading": 30}, 0),
        ("f4e", "4217", {"disordered": True}, 0),
    ],
)
def test_who_may_search(type, spot, fields, rolls):
    bench = Bench()
    for _ in range(2):
        bench.flight(type, spot, **fields)
    bench.flight("mig17f", EGYPT)
    assert len(tries(bench, "10.22")) == rolls


@pytest.mark.rule("10.22")
def test_a_search_detects_and_frees_a_close_escort():
    bench = Bench()
    escort = bench.flight("f4e", "4216", task="close_escort", detected=True)
    mig = bench.flight("mig17f", EGYPT)
    look(bench, 2, 12)
    assert mig.detected
    assert escort.sheet.task == "cap"


@pytest.mark.rule("10.23")
@pytest.mark.parametrize(
    ("spot", "band", "reaches"),
    [
        (EGYPT, DECK, [LOW, MEDIUM, HIGH]),
        (EGYPT, LOW, [MEDIUM, HIGH]),
        (EGYPT, MEDIUM, [MEDIUM, HIGH]),
        (EGYPT, HIGH, [HIGH]),
        (CANAL, HIGH, [MEDIUM, HIGH]),
        ("3932", HIGH, [MEDIUM, HIGH]),
        ("3932", MEDIUM, [MEDIUM, HIGH]),
    ],
)
def test_lookdown(spot, band, reaches):
    bench = Bench()
    bench.flight("f4e", spot, band=band)
    migs = [bench.flight("mig17f", str(int(spot) + 6), band=each) for each in range(4)]
    searched = " ".join(entry.text for entry in tries(bench, "10.22"))
    assert [mig.band for mig in migs if bench.position.name(mig) in searched] == reaches


@pytest.mark.rule("10.24")
def test_jamming_shows_only_while_the_flight_is_detected():
    bench = Bench()
    flight = bench.flight("f4e", EGYPT, pods=True)
    assert as_seen(bench, flight).jamming == ""
    look(bench, 20)
    assert as_seen(bench, flight).jamming == "on"
    flight.maneuver = True
    assert as_seen(bench, flight).jamming == "lost"


@pytest.mark.rule("10.3")
def test_the_deck_in_rough_loses_any_track():
    bench = Bench()
    places = [(HILLS, DECK), (HILLS, LOW), (SINAI, DECK)]
    flights = [bench.flight("a4h", spot, band=band, detected=True) for spot, band in places]
    bench.roll(*sums(20))
    bench.run("track")
    assert [flight.detected for flight in flights] == [False, True, True]


@pytest.mark.rule("10.3")
def test_each_side_loses_the_suits_that_it_rolls():
    bench = Bench()
    suits = ("heart", "spade", "diamond")
    flights = [
        bench.flight(type, EGYPT, suit=suit, detected=True)
        for type in ("mig17f", "a4h")
        for suit in suits
    ]
    bench.roll(*sums(7, 5))
    bench.run("track")
    assert [flight.detected for flight in flights] == [True, True, False, False, False, True]


@pytest.mark.rule("10.3")
@pytest.mark.parametrize(
    ("type", "spot", "band", "kept"),
    [
        ("a4h", EGYPT, DECK, False),
        ("a4h", SEA, DECK, False),
        ("a4h", SINAI, LOW, False),
        ("a4h", SINAI, MEDIUM, True),
        ("a4h", EGYPT, LOW, True),
        ("a4h", CANAL, LOW, True),
        ("mig17f", EGYPT, LOW, False),
        ("mig17f", SINAI, LOW, True),
        ("mig17f", SEA, LOW, True),
    ],
)
def test_a_bracketed_suit_touches_only_low_fliers(type, spot, band, kept):
    bench = Bench()
    flight = bench.flight(type, spot, band=band, detected=True)
    bench.roll(*sums(8))
    bench.run("track")
    assert flight.detected == kept


@pytest.mark.rule("10.4", "10.41", "11.3")
def test_a_dogfight_identifies_both_flights_for_good():
    bench = Bench(arab=Force(dummies=2))
    mirage, mig = duel(bench, aircraft=[SOUND, SOUND, DAMAGED])
    assert not as_seen(bench, mig).type
    bloodless(bench)
    bench.do("engage")
    seen = as_seen(bench, mig)
    assert (seen.name, seen.aircraft, seen.damaged, seen.laden) == ("Asad", 3, 1, False)
    assert mirage.identified
    assert not mig.detected
    assert not counters.may_spawn(bench.position, mig)
    assert counters.may_spawn(bench.position, bench.flight("mig17f", EGYPT))


@pytest.mark.rule("10.4")
@pytest.mark.parametrize(("clouds", "identified"), [([], True), ([DECK], False)])
def test_flak_identifies_what_it_can_see_without_detecting_it(clouds, identified):
    bench = Bench(dense_cloud=True)
    bench.state.clouds = clouds
    flight = bench.flight("a4h", "4019", band=LOW)
    bench.site("aaa", "4021")
    bench.roll(*sums(2))
    bench.fly(flight, "c3").steps("ahead ahead")
    assert (flight.identified, flight.detected) == (identified, False)


@pytest.mark.rule("10.4")
@pytest.mark.parametrize(("hex", "identified"), [("4022", True), ("4023", False)])
def test_a_sam_identifies_its_target_within_two_hexes(hex, identified):
    bench = Bench()
    flight = bench.flight("a4h", "4019", detected=True)
    bench.site("sa2", hex, lock=flight.id, full=True, orders={"sam": "first"})
    bench.roll(*sums(2, 20))
    bench.fly(flight, "c3").steps("ahead ahead")
    assert entries(bench, "15.32")
    assert flight.identified == identified
