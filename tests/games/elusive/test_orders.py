"""Sealed Admin choices, orders for a whole side, and asking to be asked."""

import pytest

from sinaiwar.games.elusive import asking
from sinaiwar.games.elusive.data.scenario import SamOrder
from sinaiwar.games.elusive.state import CRIPPLED, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import bench_with, next_turn, to_move
from tests.games.elusive.under_fire import MISS, act, lines, locked_on, phantoms


def egyptian_admin():
    bench = bench_with("arab", dummies=2, open=["3814"])
    pieces = {
        "switch": bench.site("sa2", "4025", on=False, shown="hidden"),
        "activate": bench.site("aaa", "4125", on=False, shown="hidden"),
        "spawn": bench.flight("mig17f", "4020"),
        "split": bench.flight("mig17f", "3020", aircraft=[SOUND, SOUND, CRIPPLED], detected=True),
        "decoy": None,
    }
    pieces["swap"] = pieces["spawn"]
    bench.run(("admin", "arab"), ("admin", "israeli"), "unseal").roll(1, 1)
    return bench, pieces


@pytest.mark.rule("3.2")
@pytest.mark.parametrize("verb", ["switch", "activate", "spawn", "swap", "split", "decoy"])
def test_the_second_player_makes_his_admin_choices_without_seeing_the_firsts(verb):
    (idle, _), (bench, pieces) = egyptian_admin(), egyptian_admin()
    bench.do(verb, pieces[verb])
    for each in (idle, bench):
        each.do("done")
    assert bench.decision.side == "israeli" and bench.decision == idle.decision
    assert bench.game.view("israeli") == idle.game.view("israeli")
    for each in (idle, bench):
        each.do("done")
    seen, usual = (next_turn(each).game.known_to("israeli") for each in (bench, idle))
    assert len(seen.flights) + len(seen.sites) == len(usual.flights) + len(usual.sites) + 1


@pytest.mark.rule("3.2")
def test_a_sealed_choice_shows_to_its_owner_and_can_be_taken_back():
    bench, pieces = egyptian_admin()
    bench.do("switch", pieces["switch"])
    assert [mark.text for mark in bench.guide("arab").scene().marks] == ["Will switch on"]
    assert bench.offered("switch")[0].label == "Do not switch on"
    bench.steps("switch done done")
    assert not pieces["switch"].on


@pytest.mark.rule("4.13")
def test_sealed_dummies_count_against_the_allowance():
    bench = bench_with("arab", dummies=1, open=["3814"])
    one, two = bench.flight("mig17f", "4020"), bench.flight("mig17f", "3020")
    bench.run(("admin", "arab")).do("spawn", one)
    assert not bench.offered("spawn", two) and not bench.offered("decoy")


@pytest.mark.rule("14.2")
@pytest.mark.parametrize(("own", "wakes"), [({}, False), ({"aaa": "eager"}, True)])
def test_the_sides_order_binds_every_unit_that_has_none_of_its_own(own, wakes):
    bench = Bench()
    gun = bench.site("aaa", "4022", on=False, orders=dict(own))
    before = bench.run(("admin", "arab")).game.view("israeli")
    for _ in range(3):
        bench.do("side_order", word="aaa")
    assert bench.offered("side_order", word="aaa")[0].label == "AAA opens fire: never ▸"
    assert bench.game.view("israeli") == before
    act(bench, phantoms(bench, detected=True, band=1), dice=MISS * wakes)
    assert gun.on == wakes


def test_a_unit_that_comes_round_to_its_sides_order_follows_it_again():
    bench = Bench()
    flight = phantoms(bench, orders={"jettison": "no"})
    bench.run().do("order", flight, word="jettison")
    bench.do("side_order", word="jettison")
    assert asking.order(bench.position, flight, "jettison") == "no"


def test_the_mover_may_change_his_sides_orders_before_he_moves():
    bench = Bench()
    flight = phantoms(bench)
    to_move(bench, "israeli").do("side_order", word="commence")
    assert asking.order(bench.position, flight, "commence") == "always"
    assert bench.offered("speed", flight)


@pytest.mark.rule("14.2", "15.31")
@pytest.mark.parametrize(("kind", "topic"), [("flak", "activate"), ("sams", "sam_fire")])
def test_a_player_is_asked_only_about_the_kinds_that_he_has_named(kind, topic):
    bench = Bench()
    flight = phantoms(bench)
    bench.site("aaa", "4022", on=False, orders={"aaa": "silent"})
    locked_on(bench, flight, orders={"sam": "hold"})
    bench.run(("admin", "arab")).do("asks", word=kind)
    assert bench.game.known_to("israeli").commands["arab"].asks_about == [kind]
    act(bench, flight)
    assert bench.decision.topic == topic
    bench.game.choose(bench.decision.default)
    assert bench.decision.topic == "move"


def test_one_kind_can_be_left_to_orders_after_asking_about_everything():
    bench = Bench().run(("admin", "arab"))
    bench.do("asks")
    bench.do("asks", word="flak")
    asked = [t for t in asking.ROUTINES if asking.is_asked(bench.position, "arab", t)]
    assert set(asking.ROUTINES) - set(asked) == {"activate", "barrage", "aimed_fire"}
    assert lines(bench, "will be asked about SAM fire, Shrike warnings")


@pytest.mark.rule("15.21")
@pytest.mark.parametrize(
    ("fields", "listed", "stops"),
    [
        ({}, 1, True),
        ({"hex": "1010"}, 1, False),
        ({"on": False}, 1, False),
        ({"fired": True}, 1, False),
        ({"damage": 1, "on": False}, 1, False),
        ({"dummy": "site"}, 1, True),
        ({"hex": "1010"}, 2, True),
    ],
)
def test_acquisition_is_skipped_only_when_both_know_that_no_sam_can_try(fields, listed, stops):
    bench = bench_with("arab", sams=[SamOrder("sa2", count=listed)])
    bench.site("sa2", **{"hex": "4025"} | fields)
    phantoms(bench)
    bench.flight("mig17f", "3020")
    assert (bench.run("aim").decision.topic == "acquisition") == stops


def test_a_position_with_an_unknown_order_or_phase_is_faulted():
    bench = Bench().run()
    bench.site("sa2", "4025", orders={"sam": "at will"})
    phantoms(bench, orders={"jettison": "perhaps"})
    bench.state.phase, bench.state.commands["arab"].asks_about = "ADMIN", ["weather"]
    assert len(bench.rules.faults(bench.state)) == 4
