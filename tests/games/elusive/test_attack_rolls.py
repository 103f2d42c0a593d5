"""The attack column and its modifiers, and special bombs (17.4, 17.6, 27.2)."""

from datetime import date

import pytest

from sinaiwar.games.elusive.attack import runs, targets
from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM
from sinaiwar.games.elusive.state import DAMAGED, DESTROYED
from tests.games.elusive.bench import Bench
from tests.games.elusive.strikes import (
    TARGET,
    attacks,
    barrages,
    bomb,
    runs_offered,
    strike,
    totals,
)

RUNWAY = {"kind": "runway", "profile": "B"}


@pytest.mark.rule("17.41")
def test_b23_only_undamaged_aircraft_count_and_the_value_rounds_down():
    bench, target, flight = strike("a4h")
    flight.sheet.aircraft[3] = DAMAGED
    bomb(bench.fly(flight, "c3"), target, 10, amount=3)
    assert attacks(bench)[0][0] == "8"


@pytest.mark.rule("17.41")
@pytest.mark.parametrize(("type", "column"), [("f4e", "2"), ("a4h", "4")])
def test_heavy_guns_strafe_at_double_strength(type, column):
    bench, target, flight = strike(type, band=DECK, load=())
    bench.fly(flight, "c3").roll(5, 5, 10)
    bomb(bench, target, kind="strafe")
    assert attacks(bench)[0][0] == column


@pytest.mark.rule("17.13", "17.42")
@pytest.mark.parametrize(("profile", "modifier"), [("A", -4), ("B", -2), ("C", 0), ("D", 2)])
def test_the_target_profile_modifies_the_roll(profile, modifier):
    bench, target, flight = strike("vautour_a", aim={"profile": profile})
    bomb(bench.fly(flight, "c3"), target, 10)
    assert attacks(bench)[0][1] == modifier


@pytest.mark.rule("17.32")
def test_level_bombing_has_its_penalty():
    bench, target, flight = strike("vautour_a")
    bomb(bench.fly(flight, "c3"), target, 10, kind="level")
    assert attacks(bench)[0][1] == -2


@pytest.mark.rule("17.31", "17.42")
def test_d1_a_pressed_dive_through_medium_flak():
    bench, target, flight = strike(out=2, aim={"profile": "B"})
    bench.site("aaa", TARGET, density="medium")
    bench.fly(flight, "c3").do("ahead")
    bomb(bench, target, 2, 2, 2, 12, verb="press")
    assert barrages(bench) == 3
    assert attacks(bench) == [("12", -1, 3)]
    totals(bench, 15)
    bench.state.move = None
    bench.run("verdict")
    assert target.damage == DESTROYED


@pytest.mark.rule("17.42")
def test_the_worst_flak_on_the_run_counts_even_if_it_is_behind():
    bench, target, flight = strike("vautour_a")
    bench.site("aaa", "4020", density="heavy")
    bench.site("aaa", "4023", density="light")
    bomb(bench.fly(flight, "c3"), target, 2, 10)
    assert attacks(bench)[0][1] == -3


@pytest.mark.rule("17.42", "17.33")
def test_flak_does_not_spoil_a_blind_attack():
    bench, _, flight = strike(out=2)
    bench.site("aaa", "4023", density="heavy")
    bench.fly(flight, "c3").do("run", hex=TARGET, word="radar")
    totals(bench, 2, 10)
    bench.steps("ahead ahead attack x3")
    assert attacks(bench) == [("12", -4, 1)]


@pytest.mark.rule("17.42", "17.41", "16.14")
def test_b24_each_eogb_rolls_on_the_pgm_column_with_its_own_modifiers():
    bench, target, flight = strike(out=2, band=MEDIUM, load=("maverick",), aim={"profile": "B"})
    bench.site("aaa", TARGET, density="heavy")
    bench.fly(flight, "c3").do("run", word="maverick")
    totals(bench, 2, 10, 6)
    bench.steps("ahead attack x2")
    assert attacks(bench) == [("PGM", -1, 3), ("PGM", -1, 1)]
    assert (target.successes, flight.sheet.guided) == ([3, 1], {"maverick": 6})


@pytest.mark.rule("17.42")
def test_the_defender_is_told_the_success_and_not_the_column():
    bench, target, flight = strike()
    bomb(bench.fly(flight, "c3"), target, 10)
    (entry,) = (each for each in bench.game.log("arab") if "attacks" in each.text)
    assert entry.text.endswith("success 3")
    assert not (entry.detail or entry.dice or entry.modifiers)


@pytest.mark.rule("17.61")
@pytest.mark.parametrize(
    ("kind", "column"), [("sa2", "8"), ("armor", "8"), ("fire_can", "8"), ("", "2")]
)
def test_cbu_are_doubled_on_soft_targets_and_halved_on_others(kind, column):
    bench, target, flight = strike(band=MEDIUM, load=("cbu",))
    prey = bench.site(kind, TARGET, on=False) if kind else target
    bomb(bench.fly(flight, "c3"), prey, 2, 2, amount=1)
    assert attacks(bench)[0][0] == column


@pytest.mark.rule("17.61", "17.63", "17.64")
@pytest.mark.parametrize(
    ("load", "year", "dive", "level", "radar"),
    [
        ("cbu", 1969, (), (DECK,), (DECK,)),
        ("cbu", 1970, (LOW, MEDIUM), (DECK, LOW, MEDIUM), (DECK, LOW, MEDIUM)),
        ("rockets", 1973, (LOW,), (DECK,), ()),
        ("dibbers", 1973, (), (DECK, LOW), ()),
    ],
)
def test_special_bombs_have_their_own_deliveries(load, year, dive, level, radar):
    bench, _, flight = strike(bench=Bench(date=date(year, 6, 1)))
    flight.sheet.load = load
    found = [runs.release_bands(bench.position, flight, k) for k in ("dive", "level", "radar")]
    assert found == [dive, level, radar]


@pytest.mark.rule("17.62")
@pytest.mark.parametrize(("shares", "columns"), [("x6 x0", ["6", "6"]), ("x3 x3", ["6", "3", "3"])])
def test_b25_an_attack_on_flak_may_be_shared_with_its_fire_cans(shares, columns):
    bench, _, flight = strike("a4h")
    guns = bench.site("aaa", TARGET, density="medium")
    for _ in range(2):
        bench.site("fire_can", TARGET, on=False)
    bomb(bench.fly(flight, "c3"), guns, 2, *[2] * len(columns))
    bench.steps(shares)
    assert [column for column, _, _ in attacks(bench)] == columns


@pytest.mark.rule("17.63")
def test_rockets_are_as_strong_as_bombs():
    bench, target, flight = strike("mystere_iv", load=("rockets",))
    assert runs_offered(bench.fly(flight, "c3")) == {"dive", "strafe"}
    bomb(bench, target, 10)
    assert attacks(bench)[0][0] == "4"


@pytest.mark.rule("17.64")
@pytest.mark.parametrize(("aim", "column"), [(RUNWAY, "12"), ({}, "2")])
def test_d2_dibbers_are_trebled_on_a_runway_and_halved_on_a_tower(aim, column):
    bench, target, flight = strike("mystere_iv", load=("dibbers",), aim=aim)
    bomb(bench.fly(flight, "c3"), target, 2, kind="level")
    assert attacks(bench)[0][0] == column


@pytest.mark.rule("27.2")
@pytest.mark.parametrize(
    ("kind", "profile"), [("armor", "B"), ("mechanized", "C"), ("infantry", "D")]
)
def test_army_units_have_their_profiles(kind, profile):
    bench = Bench()
    assert targets.of_site(bench.position, bench.site(kind, TARGET)).profile == profile
