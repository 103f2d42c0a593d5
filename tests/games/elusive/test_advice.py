"""Why a click is refused, and which choices get a second thought."""

import pytest

import sinaiwar
from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM
from tests.games.elusive.bench import Bench


def why(bench, piece, hex=None):
    return bench.guide(bench.decision.side).why_not(bench.decision, piece.id, hex)


def caution(bench, verb, word=None):
    option = bench.offered(verb, word=word)[0]
    return bench.guide(bench.decision.side).caution(bench.decision, option)


def to_move(bench, side="israeli"):
    bench.state.mover, bench.state.chit, bench.state.phase = side, -1, "Movement"
    return bench.run("move")


def bomber(bench, spot="4020", type="a4h", band=LOW):
    flight = bench.flight(type, spot, band=band, task="bombing", raid=0, leg=1)
    flight.sheet.load, flight.sheet.strength = "bombs", 3
    return flight


@pytest.mark.parametrize(("hex", "rule"), [("4030", "6.31"), ("4017", "6.32")])
def test_too_far_or_too_sharp(hex, rule):
    bench = Bench()
    flight = bench.flight("f4e", "4020")
    assert why(bench.fly(flight, "c3"), flight, hex).rule == rule


def test_the_flight_path():
    bench = Bench()
    bench.raid("4035", "4010", "4035", "4045", band=LOW)
    flight = bomber(bench)
    refusal = why(bench.fly(flight, "c3"), flight, "4220")
    assert (refusal.rule, refusal.reason[-4:]) == ("8.32", "4035")


def test_the_plotted_altitude():
    bench = Bench()
    bench.raid("4035", "4010", "4035", "4045", band=MEDIUM)
    flight = bomber(bench)
    assert why(bench.fly(flight, "c3"), flight, "4023").rule == "8.53"


def test_a_ridge():
    bench = Bench()
    sky = bench.position.sky
    hex = next(h for h in sorted(sky.beside_ridges) if sky.bars(h, geometry.ahead(h, 90), DECK))
    flight = bench.flight("f4e", hex, band=DECK)
    beyond = geometry.ahead(geometry.ahead(geometry.ahead(hex, 90), 90), 90)
    assert why(bench.fly(flight, "c3"), flight, beyond).rule == "6.34"


def test_stacking_and_one_move_at_a_time():
    bench = Bench()
    flight, friend = (bench.flight("f4e", hex, band=DECK) for hex in ("4020", "4023"))
    for hexside in ("3922/4023", "4023/4122"):
        bench.flight("f4e", hexside, 0, DECK)
    bench.fly(flight, "c3").steps("ahead ahead")
    assert why(bench, flight, "4023").rule == "6.4"
    assert "finish its move" in why(bench, friend).reason


def test_an_undetected_enemy_cannot_be_engaged():
    bench = Bench()
    flight, enemy = bench.flight("f4e", "4020"), bench.flight("mig21mf", "4024")
    bench.fly(flight, "c3").steps("ahead ahead ahead")
    assert "undetected" in why(bench, flight, "4024").reason
    assert "enemy’s" in why(bench, enemy).reason


def test_an_attack_needs_a_run_and_the_right_task():
    bench = Bench()
    bench.raid("4023")
    flight = bomber(bench)
    bench.fly(flight, "c3").steps("ahead ahead ahead")
    assert why(bench, flight, "4023").rule == "17.2"
    flight.sheet.task = "cap"
    assert why(bench, flight, "4023").rule == "8.2"


def test_an_unready_flight_cannot_take_off():
    bench = Bench()
    bench.flight("mig21mf", "4020")
    parked = bench.flight("mig21mf", "4518", place="ground", readiness="unready")
    assert why(to_move(bench, "arab"), parked).rule == "9.12"


def test_siting_and_unspent_points():
    game = sinaiwar.new_game("elusive/bridges", seed=1)
    while (game.decision.side, game.decision.topic) != ("arab", "ground_plan"):
        game.choose(game.decision.options[0])
    game.choose(next(option for option in game.decision.options if option.verb == "sell"))
    guide, decision = game.rules.guide(game.known_to("arab")), game.decision
    sam, can = (guide.position.sites("arab", kind)[0] for kind in ("sam", "fire_can"))
    assert "land" in guide.why_not(decision, sam.id, min(guide.position.sky.water)).reason
    assert "hold" in guide.why_not(decision, sam.id, "4049").reason
    assert guide.why_not(decision, can.id, "4049").rule == "14.41"
    assert "unspent" in guide.caution(decision, Option("done"))


def test_speeds_that_cost_bombs_or_fuel():
    bench = Bench()
    bench.raid("4035")
    flight = bomber(bench, type="f4e", band=geometry.HIGH)
    to_move(bench)
    assert "16.22" in caution(bench, "speed", "d5")
    assert not caution(bench, "speed", "d4")
    flight.sheet.fuel = bench.position.card(flight).fuel
    assert "20.2" in caution(bench, "speed", "d4")
    assert not caution(bench, "speed", "c3")


def test_giving_up_the_attack():
    bench = Bench()
    bench.raid("4023")
    bench.fly(bomber(bench), "c3").steps("ahead ahead run ahead")
    assert "8.4" in caution(bench, "abort")
    assert "aborts" in caution(bench, "jettison")
    assert "can attack" in caution(bench, "end")
    assert not caution(bench, "attack")


def test_leaving_the_map():
    bench = Bench(without=["paths"])
    east = bench.position.sky.edges["east"]
    bench.raid("4023", east[0], "4023", east[0])
    bench.fly(bomber(bench, east[20]), "c3")
    assert "bombs" in caution(bench, "ahead")
    assert "20 hexes" in caution(bench, "ahead")
