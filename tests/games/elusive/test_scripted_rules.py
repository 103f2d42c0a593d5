"""Games that reach the rules which the other files check only by inspection."""

import pytest

from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM, heading_for
from sinaiwar.games.elusive.planning import loadout
from tests.games.elusive.bench import Bench
from tests.games.elusive.briefing import Briefing
from tests.games.elusive.fighting import entries, sums
from tests.games.elusive.sorties import flying, mp_left, speeds, to_move, where
from tests.games.elusive.strikes import TARGET, bomb, strike
from tests.games.elusive.test_jamming import jammer
from tests.games.elusive.under_fire import locked_on, phantoms

THEN_ADMIN = ("admin", "israeli")


@pytest.mark.rule("6.1")
def test_a_flight_that_faces_a_corner_flies_along_a_hexside():
    bench, flight = flying("f4e", "c4", "4020", 0)
    bench.do("ahead")
    assert where(flight) == ("4119/4120", 0, MEDIUM)
    bench.do("right")
    assert where(flight) == ("4120", 30, MEDIUM)


@pytest.mark.rule("2.21")
def test_range_to_a_hexside_is_counted_to_its_nearer_hex():
    bench = Bench()
    flight = bench.flight("f4e", "4020", 0)
    # Twelve hexes, which is as far as an SA-2 acquires, from 4120; and thirteen from 4119.
    sam = locked_on(bench, flight, "4132", orders={"sam": "hold"})
    bench.fly(flight, "c4").steps("ahead ahead")
    assert sam.lock == flight.id
    bench.do("ahead")
    assert sam.lock == ""


@pytest.mark.rule("2.22")
def test_a_rough_hex_hides_a_flight_that_flies_into_it_on_the_deck():
    bench = Bench()
    sky = bench.position.sky
    rough, flat = next(
        (a, b)
        for a in sorted(sky.rough - sky.beside_ridges)
        for b in sky.grid.neighbours[a]
        if b not in sky.rough
    )
    flight = bench.flight(
        "eaf_helicopter", flat, heading_for(flat, rough), DECK, size=1, detected=True
    )
    bench.fly(flight, "c1", "track").steps("ahead end")
    assert (flight.spot, flight.detected) == (rough, False)


@pytest.mark.rule("4.1")
def test_each_flight_moves_by_the_card_of_its_type():
    bench = Bench()
    phantom, mig = phantoms(bench), bench.flight("mig17f", "3020")
    assert max(speeds(to_move(bench, "israeli"), phantom)) == "d6"
    assert "d6" not in speeds(to_move(bench, "arab"), mig)
    assert mp_left(bench.fly(phantom, "d6")) == 6


@pytest.mark.rule("7")
def test_a_flight_that_is_told_to_circle_takes_up_the_formation():
    bench = Bench()
    flight = bench.flight("mig17f", "4020")
    bench.run(("admin", "arab"), "initiative").do("order", flight, word="wheel")
    bench.do("done")
    assert flight.wheel


@pytest.mark.rule("10.24")
def test_the_enemy_is_told_when_a_hard_turn_spoils_the_jamming():
    bench, flight = flying(pods=True, detected=True)
    bench.steps("ahead right right")
    assert bench.game.known_to("arab").flights[flight.id].seen.jamming == "on"
    bench.do("right")
    assert bench.game.known_to("arab").flights[flight.id].seen.jamming == "lost"


@pytest.mark.rule("14.53")
def test_a_gun_dish_is_bombed_apart_from_its_unit_as_profile_b():
    bench, _, flight = strike(task="sead", bench=Bench(options=["standard-rules"]))
    unit, dish = bench.site("armor", TARGET), bench.site("gun_dish", TARGET, fired=True)
    bomb(bench.fly(flight, "c3"), dish, 20, 20)
    assert "Target profile B" in [each.reason for each in entries(bench, "17.42")[0].modifiers]
    assert dish.damage and not unit.damage


@pytest.mark.rule("16.11")
def test_the_planner_goes_round_the_loads_that_a_bomber_may_have():
    plan = Briefing("tagar").until("air_plan", "israeli")
    bomber, loads = plan.flights("israeli", task="bombing", type="f4e")[0], []
    while loadout.carried(bomber.sheet) not in loads:
        loads.append(loadout.carried(bomber.sheet))
        plan.do("cycle", bomber, word="load")
    assert loads[0] == ("bombs",) and {("cbu",), ("shrike",)} <= set(loads)
    assert ("maverick",) not in loads


@pytest.mark.rule("19.43")
def test_a_ten_from_an_early_warning_jammer_costs_the_next_detection_a_level():
    def needs(die):
        bench = Bench(options=["early-warning-jamming"])
        jammer(bench, "3052", None, place="warning")
        phantoms(bench)
        bench.run(THEN_ADMIN, "jamming", "detection").roll(die, *sums(2))
        bench.do("done")
        return entries(bench, "10.2")[0].detail

    chart = Bench().position.charts["detection"]
    assert (needs(9), needs(10)) == (f"needs {chart.number('c')}", f"needs {chart.number('d')}")


@pytest.mark.rule("22")
@pytest.mark.parametrize(("name", "haze"), [("commandos", LOW), ("mitla", -1)])
def test_the_sky_is_clear_unless_the_scenario_says_otherwise(name, haze):
    state = Briefing(name).until("radars").state
    assert (state.haze, state.clouds) == (haze, [])


@pytest.mark.rule("23", "23.12")
@pytest.mark.parametrize("night", [None, "full_moon"])
def test_an_enemy_in_the_next_hex_is_looked_for_only_by_day(night):
    bench = Bench(**{"night": night} if night else {})
    bench.flight("a4h", "4020", detected=True)
    bench.flight("mig21mf", "4021")
    bench.run(THEN_ADMIN, "detection").roll(*sums(2, 2))
    bench.do("done")
    assert bool(entries(bench, "10.21")) == (night is None)


@pytest.mark.rule("27.1")
@pytest.mark.parametrize(("kind", "hex"), [("armor", "4023"), ("infantry", TARGET)])
def test_tanks_move_on_after_the_fifteenth_turn_is_flown(kind, hex):
    bench, _, flight = strike(out=9)
    unit, bench.state.turn = bench.site(kind, TARGET, towards="4030"), 15
    bench.fly(flight, "c3", ("upkeep", "israeli")).steps("ahead ahead ahead end")
    assert unit.hex == hex
