"""Cloud, haze and darkness (22, 23)."""

import pytest

from sinaiwar.games.elusive.data.scenario import Force, Purchase
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.planning import muster
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import LOST, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import (
    AHEAD,
    STEADY,
    as_seen,
    bloodless,
    close_in,
    duel,
    entries,
    modified,
    sums,
)

GUN = "30mm DEFA"


def night(moon="full_moon", **changes):
    return Bench(night=moon, **changes)


def cloudy(*layers, **changes):
    bench = Bench(**changes)
    bench.state.clouds = list(layers)
    return bench


def bomber(bench, spot, load="bombs", band=LOW):
    """Laden Phantoms start to fly east towards their target in 4024."""
    bench.raid("4024")
    flight = bench.flight("f4e", spot, band=band, load=[load], task="bombing", raid=0)
    close_in(bench, flight)
    return flight


@pytest.mark.rule("22", "22.2", "22.31")
def test_a_raid_starts_with_the_scenario_s_weather():
    bench = Bench(haze="low", cloud_above="medium")
    bench.roll(*[1] * 40)
    bench.run("raid")
    assert [sight.in_haze(bench.position, band) for band in range(4)] == [True, True, False, False]
    assert sight.cloud_between(bench.position, MEDIUM, HIGH)


@pytest.mark.rule("22.1", "22.31")
@pytest.mark.parametrize(
    ("spot", "bands", "dense", "sighted"),
    [
        ("4023", (LOW, DECK), False, False),
        ("4023", (DECK, MEDIUM), False, False),
        ("4022", (LOW, DECK), False, True),
        ("4022", (LOW, DECK), True, False),
        ("4023", (LOW, MEDIUM), True, True),
        ("4023", (DECK, DECK), True, True),
    ],
)
def test_b30_a_layer_blocks_only_sight_that_crosses_it(spot, bands, dense, sighted):
    bench = cloudy(DECK, dense_cloud=dense)
    bench.flight("a4h", "4020", band=bands[0], detected=True)
    bench.flight("mig17f", spot, band=bands[1])
    bench.roll(*sums(2, 2))
    bench.run("detection")
    assert bool(entries(bench, "10.21")) == sighted


@pytest.mark.rule("22.1")
@pytest.mark.parametrize(("band", "needs"), [(DECK, [14, 17]), (LOW, [9, 13])])
def test_a_ridge_between_flights_on_the_deck_gives_the_night_figures(band, needs):
    bench = Bench()
    mirage = bench.flight("mirage_iiicj", "2831", band=band)
    bench.flight("mig21mf", "2833", band=DECK, detected=True)
    close_in(bench, mirage)
    bench.roll(*sums(2, 2))
    bench.do("engage")
    assert [entry.detail for entry in entries(bench, "11.22")] == [f"needs {n}" for n in needs]


@pytest.mark.rule("22.1")
@pytest.mark.parametrize("layers", [(), (DECK,)])
def test_no_sight_means_no_visual_run_and_no_sam_location(layers):
    bench = cloudy(*layers, dense_cloud=True)
    flight = bomber(bench, "4022")
    assert bool(bench.offered("run", word="dive")) == (not layers)
    flight.sheet.task, bench.state.move = "sead", None
    bench.site(next(iter(bench.position.cards.sams)), "4025", shown="warning")
    bench.roll(1)
    bench.run("location")
    assert bool(entries(bench, "15.13")) == (not layers)


@pytest.mark.rule("22.2")
def test_haze_hinders_engaging_a_flight_that_is_in_it():
    bench = Bench()
    bench.state.haze = LOW
    duel(bench, band=LOW, ours={"band": MEDIUM}, heading=270)
    bench.roll(*sums(2, 2))
    bench.do("engage")
    assert modified(bench, "11.22") == [-2, -1]


@pytest.mark.rule("22.2", "22.4")
@pytest.mark.parametrize(
    ("haze", "contrast", "shift"), [(-1, False, 0), (DECK, False, -3), (-1, True, 2)]
)
def test_haze_and_contrast_modify_an_eogb(haze, contrast, shift):
    bench = Bench(contrast=contrast)
    bench.state.haze = haze
    bomber(bench, "4021", "maverick")
    bench.do("run", word="maverick")
    bench.roll(*[1] * 40)
    bench.steps("ahead attack")
    while not modified(bench, "17.42"):
        bench.game.choose(bench.decision.options[0])
    assert modified(bench, "17.42")[0] == shift


@pytest.mark.rule("23", "23.12")
def test_nobody_sights_at_night_but_radar_still_searches():
    bench = night()
    bench.flight("f4e", "4020", detected=True)
    bench.flight("mig21mf", "4021")
    bench.roll(*sums(2, 2))
    bench.run("detection")
    assert [entry.rule for entry in bench.clerk.entries] == ["10.2", "10.22"]


@pytest.mark.rule("23.11", "23.31", "11.22", "11.23")
@pytest.mark.parametrize(("moon", "shifts"), [("full_moon", [3, -1]), ("no_moon", [2, -2])])
def test_engagement_by_moon_and_radar(moon, shifts):
    bench = night(moon)
    duel(bench)
    bench.roll(*sums(2, 2))
    bench.do("engage")
    assert [entry.detail for entry in entries(bench, "11.22")] == ["needs 14", "needs 17"]
    assert modified(bench, "11.22") == shifts


@pytest.mark.rule("23.13", "23.31")
def test_a_night_fight_ignores_ratings_and_identifies_nobody():
    bench = night()
    mirage, bombers = duel(bench, defender="il28")
    bloodless(bench)
    bench.do("engage")
    assert modified(bench, "11.31") == [-3, -3]
    assert not (as_seen(bench, mirage).type or as_seen(bench, bombers).type)


@pytest.mark.rule("23.13")
def test_the_suggested_shot_does_not_tell_the_size_of_an_unidentified_flight():
    bench = night()
    duel(bench, ours={"weapons": [GUN]}, size=1)
    bench.roll(*sums(20, 20, 19, 2, 20))
    bench.do("engage")
    bench.do(GUN)
    assert bench.decision.options[0].verb == GUN


@pytest.mark.rule("23.21")
def test_only_night_fighters_can_be_bought():
    bench = night(arab=Force(open=["3917"], purchase=Purchase(40, ["mig17f", "mig21mf"])))
    bench.state.commands["arab"].points = 40
    assert muster.for_sale(bench.position, "arab") == ["mig21mf"]


@pytest.mark.rule("23.21")
def test_no_turn_at_night_exceeds_60_degrees():
    bench = night()
    bench.fly(bench.flight("a4h", "4020"), "c2").steps("ahead right right")
    assert not bench.offered("right")


@pytest.mark.rule("23.22", "23.11")
@pytest.mark.parametrize(
    ("moon", "start", "crashes"),
    [
        ("full_moon", "4019", 1),
        ("no_moon", "4019", 2),
        ("full_moon", "4043", 2),
        ("no_moon", "4043", 3),
    ],
)
def test_each_aircraft_risks_the_first_hex_on_the_deck(moon, start, crashes):
    bench = night(moon)
    flight = bench.flight("a4h", start, band=DECK)
    bench.roll(1, 2, 3, 4)
    bench.fly(flight, "c3")
    while flight.moved and bench.offered("ahead"):
        bench.do("ahead")
    assert flight.sheet.aircraft == [LOST] * crashes + [SOUND] * (4 - crashes)


@pytest.mark.rule("23.22")
def test_scatter_on_the_deck_risks_a_crash_except_just_after_takeoff():
    bench = night()
    mirage, mig = duel(bench, band=DECK, ours={"band": LOW, "size": 2}, stage="rolling")
    bench.roll(*sums(20, 20, 2, 2), *STEADY * 2, AHEAD, AHEAD, 1, 2)
    bench.do("engage")
    assert (mirage.sheet.aircraft, mig.sheet.aircraft) == ([LOST, SOUND], [SOUND] * 4)


@pytest.mark.rule("23.32")
def test_a_barrage_at_night_fires_blind():
    bench = night()
    bench.site("aaa", "4021")
    bench.roll(*sums(20, 12))
    bench.fly(bench.flight("a4h", "4019", band=LOW), "c3").steps("ahead ahead")
    assert modified(bench, "14.31") == [0, -3]


@pytest.mark.rule("23.33")
def test_only_blind_bombing_is_allowed_at_night():
    bench = night()
    bomber(bench, "4021")
    assert [option.word for option in bench.offered("run")] == ["radar"]
    bench.do("ahead")
    assert not bench.offered("run")
