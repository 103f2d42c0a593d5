"""The Early Warning Phase, and pre-raid forces on the map (28.5, 28.66)."""

from math import ceil

import pytest

from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM, distance
from tests.games.dice import two_dice
from tests.games.elusive.briefing import Briefing


def planning(*options):
    return Briefing("priha", *options).until("air_plan")


def warned(plan, total):
    plan.roll(*two_dice(total))
    return plan.accept()


def level(plan):
    return next(e.text[-1] for e in plan.clerk.entries if e.text.startswith("Early Warning"))


def told(plan):
    return " ".join(entry.text for entry in plan.clerk.entries if "is coming" in entry.text)


@pytest.mark.rule("28.5")
def test_there_is_no_roll_unless_the_scenario_asks_for_one():
    assert not any("Early Warning" in line for line in Briefing("etgar").until("radars").log)


@pytest.mark.rule("28.5", "28.63")
@pytest.mark.parametrize(("total", "letter"), [(4, "D"), (5, "C"), (10, "B"), (16, "A")])
def test_the_roll_sets_what_is_told_and_how_many_may_be_airborne(total, letter):
    plan = planning()
    ingress = plan.state.commands["israeli"].raids[0].path[0].hex
    counters = len(warned(plan, total).position.flights("arab"))
    assert level(plan) == letter
    facts = ["from the" in told(plan), ingress in told(plan), "on turn 1" in told(plan)]
    assert facts == [letter in "ABC", letter in "AB", letter == "A"]
    for flight in plan.position.flights("arab"):
        if flight.place == "ground":
            plan.do("cycle", flight, word="start")
    most = {"D": 0, "C": 1, "B": ceil(counters / 2), "A": counters}[letter]
    assert len(plan.position.aloft("arab")) == most


@pytest.mark.rule("28.5", "28.64")
@pytest.mark.parametrize(
    ("total", "band", "detected"),
    [(16, LOW, True), (15, LOW, False), (10, MEDIUM, True), (9, MEDIUM, False)],
)
def test_the_level_decides_who_enters_detected(total, band, detected):
    plan = planning()
    (mirages,) = plan.flights("israeli", task="cap")
    mirages.band = band
    assert warned(plan, total).until("radars") and mirages.detected == detected


@pytest.mark.rule("28.5", "2.11")
def test_a_jammer_on_early_warning_duty_lowers_the_roll_and_jams_nothing_else():
    plan = planning()
    (jammer,) = plan.flights("israeli", task="jamming")
    while jammer.place != "warning":
        plan.do("cycle", jammer, word="start")
    assert level(warned(plan, 11)) == "C"
    assert plan.until("admin").state.turn == 1 and jammer.jamming is None


@pytest.mark.rule("28.5", "2.11")
def test_a_raid_on_the_deck_lowers_the_roll_even_off_the_table():
    plan = planning()
    for flight in plan.position.flights("israeli"):
        flight.band = DECK
    assert level(warned(plan, 2)) == "D"
    (entry,) = (each for each in plan.clerk.entries if each.text.startswith("Early Warning"))
    assert [modifier.value for modifier in entry.modifiers] == [-3]


@pytest.mark.rule("28.66")
def test_pre_raid_flights_start_off_the_map_without_the_option():
    plan = planning()
    (jammer,) = plan.flights("israeli", wave="pre")
    for _ in range(4):
        plan.do("cycle", jammer, word="start")
        assert jammer.place != "air"


@pytest.mark.rule("28.66")
def test_a_pre_raid_flight_on_the_map_is_detected_warns_the_eaf_and_keeps_migs_away():
    plan = planning("pre-raid-set-up")
    (jammer,) = plan.flights("israeli", wave="pre")
    while jammer.place != "air":
        plan.do("cycle", jammer, word="start")
    plan.move(jammer.id, "3022")
    jammer.band = DECK
    assert level(warned(plan, 9)) == "B" and jammer.detected
    assert any("over 3022" in entry.text and not entry.secret for entry in plan.clerk.entries)
    hexes = plan.hexes_for(plan.position.aloft("arab")[0].id)
    assert min(distance(hex, "3022") for hex in hexes) == 11
