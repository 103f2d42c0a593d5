"""Weapons, maneuver, shots and depletion (11.1, 11.3, 11.4)."""

from datetime import date

import pytest

from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM
from sinaiwar.games.elusive.planning import loadout
from sinaiwar.games.elusive.state import DAMAGED, LOST, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import (
    AHEAD,
    KILLED,
    STEADY,
    bloodless,
    close_in,
    duel,
    entries,
    modified,
    read_by,
    said,
    sums,
)

GUN, SHAFRIR = "30mm DEFA", "Shafrir II"
AFTERMATH = (*STEADY, *STEADY, AHEAD, AHEAD)
IN_1970 = date(1970, 7, 30)


def mirages_with(bench, shots, *weapons, **fields):
    """Four Mirages have so many shots to take, and the MiGs none."""
    flights = duel(bench, ours={"weapons": list(weapons)}, **fields)
    edge = fields.get("band", MEDIUM) <= LOW
    bench.roll(*sums(20, 20, {1: 12, 2: 16, 3: 18}[shots] - edge, 2))
    bench.do("engage")
    return flights


def columns(bench):
    return [entry.detail for entry in entries(bench, "11.31")]


@pytest.mark.rule("11.11", "11.12")
def test_b9_a_flight_carries_one_weapon_of_each_class():
    position = Bench().position
    sets = loadout.weapon_sets(position, position.cards.aircraft["f4e"])
    assert sorted(sets) == [
        ["20mm Vulcan", missile, "AIM-7E-2"] for missile in ("AIM-9B", "AIM-9D", SHAFRIR)
    ]


@pytest.mark.rule("11", "11.33", "11.34", "13.1")
def test_a1_a2_a3_a4_mirages_bounce_migs():
    bench = Bench(date=IN_1970)
    ours = {"aggression": 2, "weapons": [GUN, SHAFRIR]}
    mirage, mig = duel(bench, defender="mig21pfm", ours=ours, aggression=-1)
    bench.roll(*sums(7, 15, 10, 12))
    bench.do("engage")
    assert said(bench, "with surprise")
    assert [entry.text.partition("gets ")[2] for entry in entries(bench, "11.31")] == [
        "2 shots",
        "no shots",
    ]
    bench.roll(*sums(12, 10), 5, 1, KILLED, 1, *sums(14, 10), AHEAD, AHEAD)
    bench.do(GUN)
    bench.do(GUN)
    assert mig.sheet.aircraft == [LOST, DAMAGED, SOUND, SOUND]
    assert mirage.sheet.weapons == [SHAFRIR]
    assert modified(bench, "13.1") == [3, -5]
    assert (mirage.sheet.disordered, mirage.sheet.aborted) == (True, False)
    assert (mig.sheet.disordered, mig.sheet.aborted, mig.sheet.aggression) == (True, True, -2)
    bench.run("fuel")
    for flight, spot in ((mirage, "4021"), (mig, "4022")):
        assert (flight.spot, flight.maneuver, flight.detected) == (spot, True, False)
        assert flight.sheet.fuel == 1


@pytest.mark.rule("11.31", "12.21")
@pytest.mark.parametrize(
    ("fields", "column"),
    [({}, 4), ({"aircraft": [SOUND, DAMAGED, SOUND, SOUND]}, 3), ({"disordered": True}, 1)],
)
def test_b13_the_column_is_the_undamaged_aircraft_unless_disordered(fields, column):
    bench = Bench()
    duel(bench, **fields)
    bloodless(bench)
    bench.do("engage")
    assert columns(bench)[1] == f"column {column}"
    assert modified(bench, "11.31")[1] == (-2 if column == 1 else 0)


@pytest.mark.rule("11.31")
def test_an_unarmed_flight_does_not_roll_and_the_enemy_cannot_tell():
    logs = []
    for weapons, maneuver in ((["R-3S"], [2, 2]), ([], [2])):
        bench = Bench()
        duel(bench, weapons=weapons, orders={"disengage": "never"})
        bench.roll(*sums(20, 20, *maneuver), *AFTERMATH)
        bench.do("engage")
        assert not bench.dice.script
        logs.append(read_by(bench, "israeli"))
    assert logs[0] == logs[1]


@pytest.mark.rule("11.32")
@pytest.mark.parametrize(
    ("day", "size", "shots"),
    [
        (IN_1970, 4, "2 shots"),
        (IN_1970, 3, "2 shots"),
        (IN_1970, 2, "1 shot"),
        (date(1973, 1, 1), 4, "3 shots"),
    ],
)
def test_a5_soviet_doctrine_halves_an_attacking_flight(day, size, shots):
    bench = Bench(date=day)
    duel(bench, "mig21mf", "mirage_iiicj", ours={"size": size})
    bench.roll(*sums(20, 20, 17, 2))
    bench.do("engage")
    assert said(bench, f"EAF Asad gets {shots}")


@pytest.mark.rule("11.32")
def test_a5_soviet_doctrine_spares_a_defender():
    bench = Bench(date=IN_1970)
    duel(bench)
    bloodless(bench)
    bench.do("engage")
    assert columns(bench) == ["column 4", "column 4"]


@pytest.mark.rule("11.13")
@pytest.mark.parametrize(
    ("weapon", "band", "outcome"),
    [(SHAFRIR, DECK, "a miss"), (SHAFRIR, LOW, "shot down"), (GUN, DECK, "shot down")],
)
def test_a6_a_missile_adds_nothing_against_the_deck(weapon, band, outcome):
    bench = Bench()
    mirages_with(bench, 2, weapon, band=band)
    bench.roll(*sums(13))
    bench.do(weapon)
    assert entries(bench, "11.33")[0].text.endswith(outcome)


@pytest.mark.rule("11.33", "11.34", "12.23")
def test_b11_a_shot_may_be_declined_and_then_uses_no_ammunition():
    bench = Bench()
    mirage, mig = mirages_with(bench, 2, GUN, size=1)
    bench.roll(*sums(20), 5, KILLED, *STEADY, AHEAD)
    bench.do(GUN)
    assert bench.decision.options[0].verb == "decline"
    bench.do("decline")
    assert (mirage.sheet.weapons, mig.place) == ([GUN], "gone")


@pytest.mark.rule("11.33")
def test_a_doomed_aircraft_still_fires():
    bench = Bench()
    mirage, mig = duel(bench, ours={"size": 1, "weapons": [GUN]}, size=1)
    bench.roll(*sums(20, 20, 14, 14, 20, 20), 10, 10, KILLED, KILLED)
    bench.do("engage")
    bench.do(GUN)
    assert (mirage.place, mig.place) == ("gone", "gone")


@pytest.mark.rule("11.34", "11.12")
@pytest.mark.parametrize(
    ("used", "die", "left"),
    [
        ([GUN], 5, [GUN, SHAFRIR]),
        ([GUN], 4, [SHAFRIR]),
        ([GUN, SHAFRIR], 8, [GUN, SHAFRIR]),
        ([GUN, SHAFRIR], 7, [GUN]),
        ([GUN, SHAFRIR], 3, [GUN]),
        ([GUN, GUN, GUN], 3, []),
    ],
)
def test_a7_depletion(used, die, left):
    bench = Bench()
    mirage, _ = mirages_with(bench, len(used), GUN, SHAFRIR)
    bench.roll(*sums(*[2] * len(used)), die, *AFTERMATH)
    for weapon in used:
        bench.do(weapon)
    assert mirage.sheet.weapons == left
    assert mirage.sheet.aborted == (not left)


@pytest.mark.rule("11.34")
def test_the_owner_picks_the_second_weapon_to_be_depleted():
    bench = Bench()
    mirage, _ = mirages_with(bench, 1, GUN, SHAFRIR, "Matra 530")
    bench.roll(*sums(2), 1, *AFTERMATH)
    bench.do(GUN)
    bench.do(SHAFRIR)
    assert mirage.sheet.weapons == ["Matra 530"]


@pytest.mark.rule("11.41", "13.24")
def test_a_flight_that_disengages_takes_no_shots_and_stays_put():
    bench = Bench()
    bench.state.commands["arab"].asks = True
    mirage, mig = duel(bench)
    bench.roll(*sums(20, 20, 11), *STEADY, *STEADY, AHEAD)
    bench.steps("engage keep yes")
    assert (modified(bench, "11.31"), modified(bench, "13.1")) == ([-3], [0, -2])
    assert (mig.spot, mig.maneuver, mig.detected) == ("4021", False, False)
    assert (mirage.spot, mirage.maneuver) == ("4021", True)


@pytest.mark.rule("11.42")
@pytest.mark.parametrize(("band", "climbs"), [(LOW, 1), (DECK, 2)])
def test_climbing_into_a_fight_costs_rating(band, climbs):
    bench = Bench()
    mirage = bench.flight("mirage_iiicj", "4020", band=band)
    bench.flight("mig21mf", "4021", detected=True)
    bloodless(bench)
    bench.fly(mirage, "d5").steps("climb " * climbs + "engage")
    assert modified(bench, "11.31") == [-climbs, climbs]


@pytest.mark.rule("11.42")
def test_a_rating_stops_at_zero():
    bench = Bench()
    duel(bench, defender="tu16", climbs=2)
    bloodless(bench)
    bench.do("engage")
    assert modified(bench, "11.31") == [6, -6]


def wheel(bench, **second):
    mirage = bench.flight("mirage_iiicj", "4019")
    first = bench.flight("mig17f", "4021", wheel=True, detected=True)
    mate = bench.flight("mig17f", "4021", **{"wheel": True, "detected": True} | second)
    close_in(bench, mirage)
    return first, mate


@pytest.mark.rule("11.43", "11.25", "13.21")
def test_a9_a_wheel_rolls_once_and_only_a_flight_that_breaks_scatters():
    bench = Bench()
    first, mate = wheel(bench)
    assert len(bench.offered("engage")) == 1
    bench.roll(*sums(20, 2, 2, 2, 20, 20, 17), AHEAD, AHEAD)
    bench.do("engage")
    assert (modified(bench, "11.22"), modified(bench, "11.31")) == ([0, 0], [0, 0])
    assert columns(bench) == ["column 4", "column 1"]
    assert (first.spot, first.wheel, first.maneuver) == ("4021", True, False)
    assert (mate.spot, mate.wheel, mate.maneuver) == ("4022", False, True)


@pytest.mark.rule("11.43")
def test_shots_at_a_wheel_are_shared_out_before_any_is_rolled():
    bench = Bench()
    first, mate = wheel(bench)
    bench.roll(*sums(20, 2, 16, 2))
    bench.steps(f"engage {mate.id} {first.id}")
    bench.roll(*sums(10, 2), 10, 1, *STEADY * 3, AHEAD)
    bench.do(GUN)
    bench.do(GUN)
    assert (first.sheet.aircraft[0], mate.sheet.aircraft[0]) == (SOUND, DAMAGED)


@pytest.mark.rule("11.43")
def test_a_dummy_in_a_wheel_is_removed_by_the_fight():
    bench = Bench()
    _, dummy = wheel(bench, dummy=True, size=0, detected=False)
    bench.roll(*sums(20, 2, 2, 2), *STEADY * 2, AHEAD)
    bench.do("engage")
    assert dummy.id not in bench.state.flights


@pytest.mark.rule("13.21")
def test_one_aircraft_cannot_keep_up_a_wheel_when_the_rest_break():
    bench = Bench()
    _, mate = wheel(bench, size=1)
    bench.roll(*sums(20, 2, 2, 2, 20, 17, 20), AHEAD, AHEAD, AHEAD)
    bench.do("engage")
    assert (mate.wheel, mate.spot) == (False, "4022")
