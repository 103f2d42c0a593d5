"""The autopilot, flying whole sorties on the bench and in the published scenarios."""

import pytest

import sinaiwar
from sinaiwar.games.elusive.data.scenario import Force
from sinaiwar.games.elusive.geometry import DECK, HEADINGS, LOW, MEDIUM, distance
from sinaiwar.games.elusive.movement import steering
from sinaiwar.games.elusive.turn import admin
from tests.games.elusive.bench import Bench
from tests.games.elusive.strikes import TARGET, attacks, barrages

GATE = "4052"


def fly(bench, flight, turns):
    """Its moves alone, with every die a 3: no flak hits, and no SAM acquires. Gives its track."""
    state, track = bench.state, []
    for _ in range(turns):
        if flight.place != "air":
            break
        bench.dice.script[:] = [3] * 200
        state.mover, state.chit = flight.side, -1
        for each in state.flights.values():
            each.moved = each is not flight
        bench.run("move", "fuel").do("auto", flight)
        track.append((flight.spot, flight.heading, flight.band))
        admin.close_turn(bench.position)
        state.turn += 1
    return track


def sortie(type="f4e", load=("bombs",), spot="4032", heading=270, *, bench=None, **fields):
    bench = bench or Bench()
    target = bench.raid(TARGET, GATE, TARGET, GATE, band=LOW)
    fields = {"task": "bombing", "raid": 0, "leg": 1} | fields
    return bench, target, bench.flight(type, spot, heading, LOW, load=load, **fields)


def runs_flown(bench):
    return [entry.detail for entry in bench.clerk.entries if "begins a run" in entry.text]


@pytest.mark.parametrize(
    ("type", "load", "run"),
    [
        ("f4e", "bombs", "Dive bombing"),
        ("mystere_iv", "dibbers", "Level bombing"),
        ("a4h", "rockets", "Dive bombing"),
        ("a4h", "walleye", "Walleye"),
        ("f4e", "maverick", "Maverick"),
    ],
)
@pytest.mark.parametrize("spot", ["4032", "4231", "3831"])
def test_a_bomber_attacks_on_its_first_pass_and_goes_home(type, load, run, spot):
    bench, _, flight = sortie(type, (load,), spot)
    fly(bench, flight, 5)
    assert runs_flown(bench) == [run]
    assert attacks(bench)
    fly(bench, flight, 14)
    assert flight.place == "home"
    assert distance(flight.spot, GATE) <= 5


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_bomber_beside_its_target_lines_up_from_any_heading(heading):
    bench, _, flight = sortie(spot="4023", heading=heading, leg=2)
    fly(bench, flight, 3)
    assert attacks(bench)


@pytest.mark.parametrize(("type", "run"), [("f4e", "Toss bombing"), ("il28", "Radar bombing")])
def test_at_night_it_bombs_blind_and_keeps_off_the_deck(type, run):
    bench = Bench(night="full_moon")
    side = bench.position.cards.aircraft[type].side
    bench.raid(TARGET, GATE, TARGET, GATE, band=LOW, side=side)
    flight = bench.flight(type, "4032", 270, LOW, load=("bombs",), task="bombing", raid=0, leg=1)
    track = fly(bench, flight, 6)
    assert runs_flown(bench) == [run]
    assert attacks(bench)
    assert all(band > DECK for _, _, band in track)


def test_it_flies_out_of_the_flak_before_it_pays_to_turn():
    bench, _, flight = sortie()
    bench.site("aaa", TARGET, density="heavy")
    fly(bench, flight, 8)
    assert attacks(bench)
    assert barrages(bench) == 3  # the Initial Point, the target, and one hex beyond


@pytest.mark.parametrize("spot", ["4032", "4530", "3326"])
def test_sead_launches_at_a_radar(spot):
    bench, _, flight = sortie(load=("shrike",), spot=spot, task="sead")
    bench.site("sa2", "4122")
    fly(bench, flight, 4)
    assert flight.sheet.guided["shrike"] < 8


@pytest.mark.parametrize("attacked", [0, 2, 4])
def test_recon_waits_for_the_dust_and_brings_its_pictures_home(attacked):
    bench, target, flight = sortie("rf4e", (), task="recon", size=1)
    target.attacked = attacked
    fly(bench, flight, 22)
    assert flight.sheet.photos[TARGET] >= attacked + 5 * bool(attacked)
    assert flight.place == "home"


def test_cap_circles_clear_of_its_own_flak():
    bench = Bench(arab=Force(open=["4427"]))
    bench.site("aaa", "4427", density="heavy")
    flight = bench.flight("mig21mf", "4420", 90, MEDIUM, base="4427")
    track = fly(bench, flight, 12)
    assert not barrages(bench)
    assert all(distance(spot, "4427") <= 5 for spot, _, _ in track[2:])


@pytest.mark.parametrize(
    ("type", "task", "load"),
    [("f4e", "cap", ()), ("vautour_ew", "jamming", ()), ("a4h", "sead", ("shrike",))],
)
def test_support_goes_home_when_there_is_nobody_left_to_support(type, task, load):
    bench, _, flight = sortie(type, load, task=task)
    fly(bench, flight, 12)
    assert flight.place == "home"


def test_an_aborted_bomber_drops_its_load_and_an_egyptian_lands():
    bench = Bench(arab=Force(open=["4427"]))
    flight = bench.flight("su7b", "4020", load=("bombs",), task="bombing", aborted=True)
    fly(bench, flight, 9)
    assert (flight.place, flight.spot, flight.sheet.strength) == ("ground", "4427", 0)


def test_it_flies_the_same_whatever_the_enemy_is_hiding():
    def track(*, secrets):
        bench, _, flight = sortie()
        bench.flight("mig21mf", "4526", dummy=secrets)
        if secrets:
            bench.site("aaa", "4020", shown="hidden", on=False, orders={"aaa": "silent"})
            bench.site("sa6", "4127", shown="hidden", on=False)
        return fly(bench, flight, 8)

    assert track(secrets=True) == track(secrets=False)


def test_a_hidden_gun_dish_does_not_change_what_it_fears():
    bench, _, flight = sortie(spot="4024")
    bench.site("infantry", TARGET)
    before = steering.dangers(bench.position, flight, DECK, 5)
    bench.site("gun_dish", TARGET, shown="hidden")
    assert steering.dangers(bench.position, flight, DECK, 5) == before != {}


@pytest.mark.parametrize(
    ("scenario", "deed"),
    [("glass", "booms the target"), ("eyes", "photographs"), ("night", "attacks")],
)
def test_it_does_what_a_published_scenario_asks(scenario, deed):
    def done(seed):
        game = sinaiwar.new_game(f"elusive/{scenario}", seed)
        while game.decision:
            game.choose(game.decision.options[0])
            if any(deed in entry.text for entry in game.clerk.entries[-20:]):
                return True
        return False

    # The defences may stop any one sortie.
    assert any(done(seed) for seed in (1, 2, 3))
