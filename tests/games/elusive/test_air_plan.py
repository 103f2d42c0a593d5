"""Orders of battle, purchases, and where and when flights start (28.1-28.4, 28.63, 28.64)."""

from datetime import date

import pytest

from sinaiwar.games.elusive.data.scenario import Group, Purchase
from sinaiwar.games.elusive.flights import airfields
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM, distance
from tests.games.elusive.briefing import Briefing, force
from tests.games.elusive.sorties import bench_with, next_turn, to_move


def shopping(points, *types, **changes):
    """The EAF's Air Deployment, with nothing bought."""
    arab = force("glass", "arab", purchase=Purchase(points, list(types)), dummies=0)
    plan = Briefing("glass", arab=arab, **changes).until("air_plan", "arab")
    for flight in plan.flights("arab"):
        del plan.state.flights[flight.id]
    return plan.resume()


def cycle_to(plan, flight, subject, field, value):
    for _ in range(5):
        if getattr(flight, field) != value:
            plan.do("cycle", flight, word=subject)
    assert getattr(flight, field) == value


@pytest.mark.rule("28", "28.1")
@pytest.mark.parametrize(("die", "hex"), [(4, "4049"), (5, "5637"), (10, "4438")])
def test_the_target_is_rolled_in_secret(die, hex):
    plan = Briefing("eyes").until("air_plan", "israeli")
    plan.flights("israeli")[0].sheet.aggression = 0
    plan.roll(die)
    plan.accept()
    assert [target.hex for target in plan.aimed_at("arab")] == [hex]
    assert not plan.sees("israeli").targets
    assert all(entry.secret for entry in plan.clerk.entries if "The target" in entry.text)


@pytest.mark.rule("28.1")
def test_units_that_must_lie_together_cannot_be_picked_so_as_to_leave_fewer():
    plan = Briefing("holding").until("ground_plan", "arab")
    units = plan.position.sites("arab", "infantry", "mechanized", "armor")
    hexes = ["4432", "4532", "4632", "4732", "5232", "3933", "2937"]
    for unit, hex in zip(units, hexes, strict=True):
        unit.hex = hex
    plan.accept()
    assert {option.hex for option in plan.offered("target")} == set(hexes[:4])
    assert len(plan.until("air_plan").aimed_at()) == 3


@pytest.mark.rule("28.2", "28.21")
def test_b32_a_mig_17_flight_of_two_costs_6_and_of_four_10():
    plan = shopping(26, "mig17f")
    plan.do("buy", word="mig17f")
    (flight,) = plan.flights("arab")
    assert len(flight.sheet.aircraft) == 2 and "20 MAPs left" in plan.decision.hint
    plan.do("size", flight, word="1")
    plan.do("size", flight, word="1")
    assert "16 MAPs left" in plan.decision.hint and not plan.offered("size", flight, word="1")


@pytest.mark.rule("28.21")
def test_the_prices_are_the_printed_ones():
    cards = Briefing("lake").position.cards.aircraft
    prices = {
        "mig17f": (4, 2), "mig19s": (6, 3), "mig21f13": (8, 5), "mig21pfm": (8, 5),
        "mig21pf": (8, 4), "mig21r": (8, 4), "mig21mf": (9, 5), "su7b": (6, 3), "su20": (7, 4),
        "il28": (10, 5), "hunter": (8, 5), "mirage5": (9, 5), "l29": (4, 2),
    }  # fmt: skip
    assert {type: cards[type].cost for type in prices} == prices


@pytest.mark.rule("28.21")
def test_purchases_are_held_to_the_list_the_purse_and_the_counter_mix():
    assert [option.word for option in shopping(7, "mig17f", "mig21f13").offered("buy")] == [
        "mig17f"
    ]
    plan = shopping(300, "mig19s")
    while plan.offered("buy"):
        plan.do("buy")
    assert len(plan.flights("arab")) == plan.position.cards.aircraft["mig19s"].flights


@pytest.mark.rule("1.5")
def test_a_type_cannot_be_bought_before_its_date():
    assert not shopping(26, "su20").offered("buy")
    assert shopping(26, "su20", date=date(1973, 10, 6)).offered("buy")


@pytest.mark.rule("28.31")
def test_b33_a_line_of_the_order_of_battle_gives_two_flights_of_four():
    flights = Briefing("boxer").until("air_plan").flights("israeli", type="a4h")
    assert [(len(f.sheet.aircraft), f.sheet.task) for f in flights] == [(4, "bombing")] * 2


@pytest.mark.rule("28.31")
def test_b34_table_c_rolls_for_size_and_then_for_type():
    plan = Briefing("badr").until("ground_plan", "arab")
    plan.roll(6, 2, 7, 8)
    flights = plan.accept().flights("israeli", group=0)
    assert [(len(f.sheet.aircraft), f.sheet.type) for f in flights] == [(4, "f4e"), (2, "nesher")]


@pytest.mark.rule("28.32")
def test_the_post_raid_flights_must_come_after_all_of_the_main_force():
    plan = Briefing("priha").until("air_plan")
    (recon,) = plan.flights("israeli", wave="post")
    while recon.sheet.turn > 2:
        plan.do("time", recon, word="-1")
    assert plan.may_finish
    plan.do("time", plan.flights("israeli", wave="main")[0], word="1")
    assert not plan.may_finish
    assert plan.accept().may_finish


@pytest.mark.rule("28.32")
def test_one_flight_of_a_mission_must_enter_on_its_turn_and_the_rest_may_wait():
    plan = Briefing("mitla").until("air_plan")
    first, second = plan.flights("israeli")
    plan.do("time", first, word="1")
    plan.do("time", second, word="1")
    plan.until("admin", "israeli").do("delay", second)
    assert not plan.offered("delay", first)
    plan.until("flights", "israeli")
    assert first.place != "waiting" and second.place == "waiting"


@pytest.mark.rule("28.32")
def test_a_later_wave_does_not_take_off_before_an_earlier_one():
    plan = Briefing("badr").until("radars")
    (recon,) = plan.flights("arab", wave="post")
    plan.state.turn = 20
    assert not airfields.refuse_takeoff(plan.position, recon)
    main = next(flight for flight in plan.flights("arab", raid=0) if flight is not recon)
    main.place, main.spot = "ground", recon.spot
    assert airfields.refuse_takeoff(plan.position, recon).rule == "28.32"


@pytest.mark.rule("28.4")
@pytest.mark.parametrize(("options", "rolled"), [((), True), (("late-quality",), False)])
def test_aggression_is_rolled_against_the_training_level_now_or_when_needed(options, rolled):
    plan = Briefing("lake", *options).until("air_plan", "arab")
    plan.roll(10, 10, 10, 10)
    spirits = {flight.sheet.aggression for flight in plan.accept().flights("arab")}
    assert spirits == {1 if rolled else None}  # The best that Trained pilots can be.


@pytest.mark.rule("8.12")
def test_a_close_escort_starts_within_four_hexes_of_its_airborne_charges():
    plan = Briefing("eyes").until("air_plan", "arab")
    (recon,), (escort,) = (plan.flights("arab", task=task) for task in ("recon", "close_escort"))
    assert {distance(hex, recon.spot) for hex in plan.hexes_for(escort.id)} - {0} == {1, 2, 3, 4}
    plan.do("cycle", recon, word="start")
    assert (recon.place, escort.place) == ("ground", "ground")
    assert recon.spot == plan.state.commands["arab"].raids[0].path[-1].hex


@pytest.mark.rule("8.12")
def test_an_eaf_ingress_hex_is_within_six_of_the_airfield_and_not_over_water_or_the_sinai():
    plan = Briefing("eyes").until("air_plan", "arab")
    sky, (recon,) = plan.position.sky, plan.flights("arab", task="recon")
    assert plan.hexes_for("point-0-2") == {"5513", "4427"}
    plan.move("point-0-2", "4427")
    hexes = plan.hexes_for("point-0-0")
    assert max(distance(hex, "4427") for hex in hexes) == 6
    assert (hexes | plan.hexes_for(recon.id)).isdisjoint(sky.water | sky.sinai)


@pytest.mark.rule("28.63")
def test_an_eaf_flight_starts_in_any_readiness_at_an_open_airfield():
    plan = shopping(26, "mig17f")
    plan.do("buy")
    (flight,), seen = plan.flights("arab"), set()
    for _ in range(4):
        plan.do("cycle", flight, word="start")
        seen.add((flight.place, flight.readiness))
    assert seen == {("ground", "ready"), ("ground", "unready"), ("ground", "revetted")}
    assert plan.hexes_for(flight.id) == {"3814", "3203"}


@pytest.mark.rule("28.63")
def test_an_airborne_eaf_flight_starts_undetected_at_any_band_within_three_of_an_airfield():
    plan = Briefing("portsaid").until("air_plan", "arab")
    (flight,) = plan.position.aloft("arab")
    assert max(distance(hex, "5513") for hex in plan.hexes_for(flight.id)) == 3
    for band in (DECK, LOW, MEDIUM, HIGH):
        cycle_to(plan, flight, "band", "band", band)
    assert not plan.until("radars").position.aloft("arab")[0].detected


@pytest.mark.rule("28.64", "3.1")
@pytest.mark.parametrize(("band", "detected"), [(LOW, False), (MEDIUM, True)])
def test_a_flight_lines_up_at_its_ingress_hex_detected_if_it_is_high_enough(band, detected):
    plan = Briefing("glass").until("air_plan")
    (flight,) = plan.flights("israeli")
    cycle_to(plan, flight, "band", "band", band)
    plan.until("radars")
    ingress = plan.state.commands["israeli"].raids[0].path[0].hex
    assert (flight.place, flight.spot, flight.detected) == ("entering", ingress, detected)


@pytest.mark.rule("28.64")
def test_a_later_flight_lines_up_only_at_the_end_of_the_turn_before():
    plan = Briefing("commandos").until("admin")
    (flight,) = plan.flights("israeli", turn=2)
    assert flight.id not in plan.sees("arab").flights
    plan.state.agenda[:] = plan.state.agenda[2:]
    plan.resume()
    assert plan.state.turn == 2 and flight.id in plan.sees("arab").flights


@pytest.mark.rule("28.64")
def test_a_dummy_that_would_enter_detected_does_not_appear():
    plan = Briefing("glass").until("air_plan")
    cycle_to(plan, plan.flights("israeli", dummy=True)[0], "band", "band", MEDIUM)
    assert len(plan.until("radars").flights("israeli", dummy=True)) == 2 - 1


def test_a_flight_whose_turn_is_scripted_cannot_block_the_plan():
    (raid,) = force("moked", "israeli").raids
    late = Group("mystere_iv", ["bombing"], wave="pre", start="air", turn=9)
    raids = [type(raid)([*raid.flights, late], raid.targets, ingress=raid.ingress)]
    israeli = force("moked", "israeli", raids=raids)
    assert Briefing("moked", israeli=israeli).until("air_plan").may_finish


@pytest.mark.rule("28.32")
@pytest.mark.parametrize(("die", "load"), [(8, 0), (6, 1)])
def test_a_far_target_cuts_the_bomb_load(die, load):
    """Tel el Kebir is within the Phantom's full-load radius, and Dahshur is not."""
    plan = Briefing("priha", rolls=[die]).until("air_plan")
    flight = plan.flights("israeli", type="f4e")[0]
    assert flight.sheet.strength == plan.position.card(flight).bombs[load]


@pytest.mark.rule("28.32", "9.13")
def test_one_flight_of_a_mission_must_take_off_on_its_turn_and_the_rest_may_wait():
    bench = bench_with("arab", open=["4427"])
    bench.raid("4040", "4428", "4040", "4427", side="arab")
    fields = {"place": "ground", "task": "bombing", "raid": 0, "group": 0, "turn": 3}
    first, second = (bench.flight("mig17f", "4427", 0, 0, **fields) for _ in range(2))
    assert to_move(bench, "arab").offered("pass") and not bench.offered("take_off")
    assert not to_move(next_turn(bench), "arab").offered("pass")
    assert bench.offered("take_off", first)
    bench.do("take_off", second)
    next_turn(bench)
    second.moved = True
    assert to_move(bench, "arab").offered("pass") and bench.offered("take_off", first)
