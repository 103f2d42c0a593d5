"""What each side sees, and when play pauses for a reaction."""

import pytest

from sinaiwar.games.elusive import asking
from sinaiwar.games.elusive.geometry import HIGH, LOW
from sinaiwar.games.elusive.state import (
    DAMAGED,
    DESTROYED,
    HEAVY,
    SOUND,
    Corridor,
    Launch,
    Sighting,
)
from tests.games.elusive.bench import Bench
from tests.games.elusive.under_fire import (
    MISS,
    acquire,
    act,
    ask,
    locked_on,
    phantoms,
    seen,
    start,
    totals,
)


def experience(bench, viewer):
    decision = bench.decision
    mine = decision if decision.side == viewer else decision.side
    return bench.game.view(viewer), mine, bench.game.can_undo


def flown_past(kind, *, asks, **fields):
    """All that the IAF sees and is asked in one move."""
    bench = Bench()
    bench.state.commands["arab"].asks = asks
    flight = phantoms(bench, LOW, detected=True)
    if kind:
        bench.site(kind, "4022", **{"on": False} | fields)
    start(bench, flight)
    told = []
    for verb in ("ahead", "ahead", "ahead", "ahead", "end"):
        bench.do(verb)
        while bench.decision.side == "arab":
            told.append(experience(bench, "israeli"))
            bench.do("hold")
        told.append(experience(bench, "israeli"))
    return told


@pytest.mark.rule("14.2", "14.42", "14.51", "15.11")
@pytest.mark.parametrize("asks", [False, True])
@pytest.mark.parametrize("kind", ["aaa", "fire_can", "gun_dish", "sa2", "sa6", "ewr"])
def test_h1_a_hidden_site_that_holds_its_fire_is_as_no_site(kind, asks):
    fields = {"shown": "hidden", "orders": {"aaa": "silent", "dish": "hold"}, "on": kind == "sa6"}
    assert flown_past(kind, asks=asks, **fields) == flown_past(None, asks=asks)


@pytest.mark.rule("15.14", "15.15", "15.34")
@pytest.mark.parametrize(
    ("public", "secret"),
    [
        ({"on": True, "lock": "israeli-1"}, {"dummy": "radar", "shots": 0}),
        ({"on": True, "lock": "israeli-1"}, {"shots": 0}),
        ({}, {"dummy": "site", "shots": 0}),
    ],
)
def test_h2_a_sam_that_cannot_fire_pauses_play_like_one_that_can(public, secret):
    def flown(fields):
        bench = Bench()
        ask(bench)
        flight = phantoms(bench, detected=True)
        bench.site("sa2", "4026", **{"on": False} | fields)
        act(bench, flight)
        return experience(bench, "israeli"), bench.decision.prompt, bench.decision.routine

    assert flown(public) == flown(public | secret)
    assert flown(public)[0][1] == "arab"


@pytest.mark.rule("14.2")
@pytest.mark.parametrize(
    ("shown", "way", "asked"),
    [
        ("located", "orders", False),
        ("located", "ask me", True),
        ("hidden", "ask me", False),
        ("hidden", "react-by-hand", True),
    ],
)
def test_hidden_sites_ask_only_when_every_reaction_is_by_hand(shown, way, asked):
    bench = Bench(options=[way] * (way == "react-by-hand"))
    gun = bench.site("aaa", "4022", on=False, shown=shown, orders={"aaa": "silent"})
    if way == "ask me":
        bench.run(("admin", "arab")).do("asks")
        assert seen(bench).commands["arab"].asks
    act(bench, phantoms(bench))
    assert (bench.decision.topic == "activate") == asked
    if asked:
        assert (bench.decision.default.verb, bench.decision.secret) == ("no", True)
        bench.do("yes")
    assert gun.on == asked


def test_a_standing_order_is_cycled_in_secret():
    bench = Bench()
    gun = bench.site("aaa", "4022", on=False)
    before, presets = bench.run(("admin", "arab")).game.view("israeli"), []
    for _ in range(4):
        bench.do("order", gun)
        presets.append(asking.order(bench.position, gun, "aaa"))
        assert bench.game.view("israeli") == before
    assert presets == ["guard", "eager", "silent", "ambush"]


@pytest.mark.rule("4.22")
@pytest.mark.parametrize("viewer", ["arab", "public"])
def test_a_generic_counter_tells_nothing_of_its_flight(viewer):
    def view(type, **fields):
        bench = Bench()
        bench.flight(type, "4020", **fields)
        return bench.run().game.view(viewer)

    secrets = {"fuel": 3, "disordered": True, "aborted": True, "dash": True, "spawned": True}
    laden = view("a4h", load=("bombs",), task="bombing", pods=True, next_jamming=("4020", 0))
    assert laden == view("f4e", size=2, **secrets) == view("f4e", size=0, dummy=True)


@pytest.mark.rule("4.22", "10.24")
def test_an_identified_flight_shows_its_family_numbers_and_load():
    bench = Bench()
    aircraft = [DAMAGED, SOUND, SOUND, SOUND]
    flight = bench.flight("a4n", "4020", load=("bombs",), identified=True, aircraft=aircraft)
    flight.sheet.pods = True
    known = seen(bench.run(), "arab").flights[flight.id]
    assert (known.sheet, known.seen) == (None, Sighting("a4h", "Arava", 4, 1, 0, laden=True))
    flight.detected = True
    assert seen(bench, "arab").flights[flight.id].seen.jamming == "on"


def test_the_raid_plan_and_flights_yet_to_enter_are_secret():
    bench = Bench()
    target = bench.raid("4030", "4052", "4030", "4152")
    flight = phantoms(bench, place="waiting")
    bench.state.launches = [Launch(flight.id, "arab-0-A", 1, detected=False)]
    bench.state.commands["israeli"].points = 5
    known = seen(bench.run(), "arab")
    command = known.commands["israeli"]
    assert (known.flights, known.launches, command.raids, command.points) == ({}, [], [], 0)
    target.struck, target.successes = True, [3]
    assert seen(bench, "arab").targets[target.id].successes == [3]


@pytest.mark.rule("15.14", "15.15", "15.34")
@pytest.mark.parametrize(("damage", "dummy"), [(HEAVY, ""), (DESTROYED, "radar")])
def test_a_dummy_is_known_only_when_destroyed_and_shots_never(damage, dummy):
    bench = Bench()
    sam = bench.site("sa2", "4025", dummy="radar", damage=damage, orders={"sam": "hold"}, line=1)
    known = seen(bench.run()).sites[sam.id]
    assert (known.dummy, known.shots, known.orders, known.line) == (dummy, 0, {}, -1)


@pytest.mark.rule("15.43")
def test_a_corridor_is_secret_until_revealed():
    bench = Bench()
    shown = Corridor("4018", 90, LOW, revealed=True)
    bench.state.commands["arab"].corridors = [Corridor("3018", 90, LOW), shown]
    assert seen(bench.run()).commands["arab"].corridors == [shown]


@pytest.mark.rule("19.1")
def test_the_radars_owner_cannot_tell_what_jams_him():
    def log(pods, jammers):
        bench = Bench()
        flight = phantoms(bench, pods=pods)
        bench.flight("vautour_ew", "4016", band=HIGH, size=jammers, jamming=90, moved=True)
        bench.site("fire_can", "4023", orders={"gun": "first"})
        sam = locked_on(bench, flight)
        act(bench, flight, dice=[*totals(15), *MISS * 3])
        bench.state.move = None
        acquire(bench, sam, flight, totals(20))
        return bench.game.view("arab").log

    assert log(True, 1) == log(False, 2)
    assert any("a miss (Full" in entry.text for entry in log(True, 1)), "the public modifier"
