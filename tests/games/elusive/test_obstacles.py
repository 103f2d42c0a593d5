"""What is in a flight's way: ridges, friends, hexsides and the edge of the map."""

import pytest

from sinaiwar.games.elusive.airspace import Sky
from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM, distance
from tests.games.dice import two_dice
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import BOMBS, flying, mp_left, verbs, where


@pytest.fixture
def ridge(monkeypatch):
    """Make one hexside the only Ridgeline that bars flight."""

    def put(*hexes):
        sky = Bench().position.sky
        ridged = Sky(sky.map)
        ridged._ridge_sides = [hexes]
        monkeypatch.setattr(sky, "bars", ridged.bars)

    return put


@pytest.mark.rule("6.34")
def test_g13_a_ridge_bars_only_the_deck(ridge):
    ridge("4020", "4021")
    assert "ahead" not in verbs(flying("f4e", "c4", "4020", 90, DECK)[0])
    bench, flight = flying("f4e", "c4", "4020", 90, LOW)
    bench.steps("ahead descend")
    assert where(flight) == ("4021", 90, DECK)


@pytest.mark.rule("6.34")
def test_g14_a_ridge_bars_its_corners(ridge):
    ridge("4020", "4120")
    assert "ahead" not in verbs(flying("f4e", "c4", "4020", 0, DECK)[0])
    assert "ahead" in verbs(flying("f4e", "c4", "4020", 330, DECK)[0])


@pytest.mark.rule("6.34")
def test_the_printed_ridges_bar_flight():
    assert "ahead" not in verbs(flying("f4e", "c4", "2832", 90, DECK)[0])


def beside(type, spot, band, start="3820"):
    """An A-4 at Low flies north at speed 3, towards another flight."""
    bench = Bench()
    bench.flight(type, spot, 0, band, moved=True)
    flight = bench.flight("a4h", start, 0, LOW)
    return bench.fly(flight, "c3")


@pytest.mark.rule("6.4", "6.12")
def test_g11_a_move_may_not_end_on_the_side_of_a_friends_hex():
    bench = beside("f4e", "4120", LOW)
    bench.steps("ahead ahead ahead")
    assert "end" not in verbs(bench) and "right" in verbs(bench)
    bench.steps("left end")


@pytest.mark.rule("6.4", "6.41")
@pytest.mark.parametrize(
    "other",
    [
        ("f4e", "4120", MEDIUM),
        ("f4e", "4020", LOW),
        ("f4e", "4021/4120", LOW),
        ("mig17f", "4120", LOW),
    ],
    ids=["another band", "passed through", "another hexside", "an enemy"],
)
def test_g11_g12_what_is_not_stacking(other):
    bench = beside(*other)
    bench.steps("ahead ahead ahead end")
    assert bench.state.move is None


@pytest.mark.rule("6.4")
def test_a_zoom_may_not_be_the_last_mp_into_a_friend():
    bench = Bench()
    bench.flight("f4e", "4021", moved=True)
    bench.fly(bench.flight("f4e", "4020", band=DECK), "d4").steps("climb ahead")
    assert mp_left(bench) == 2 and "climb" not in verbs(bench)


@pytest.mark.rule("6.4")
def test_a_flight_with_no_other_move_ends_stacked():
    bench = Bench()
    bench.flight("f4e", "4020", moved=True)
    bench.fly(bench.flight("f4e", "4020", maneuver=True, avoidance=1), "c3").do("end")
    assert bench.state.move is None


@pytest.mark.rule("6.12", "6.41")
def test_b5_a_flight_slides_off_its_hexside_to_avoid_even_into_a_friend():
    bench = Bench()
    flight = bench.flight("a4h", "4020", 0, detected=True)
    friend = bench.flight("f4e", "4121", band=LOW, moved=True)
    bench.site("sa2", "4124", lock=flight.id, full=True, orders={"sam": "first"})
    bench.fly(flight, "c2").roll(*two_dice(2), *two_dice(11))
    bench.steps("ahead ahead right90")
    assert where(flight) == where(friend) and mp_left(bench) == 0
    bench.do("end")


@pytest.mark.rule("6.12")
@pytest.mark.parametrize(("target", "open"), [("4220", True), ("4119", False), ("4120", False)])
def test_g15_no_bombing_sideways_from_a_hexside(target, open):
    bench = Bench()
    bench.raid(target)
    flight = bench.flight("a4h", "4020", 0, task="bombing", raid=0, load=BOMBS)
    bench.fly(flight, "c3").do("ahead")
    runs = {option.word for option in bench.offered("run")}
    assert runs >= {"dive", "level"} if open else not runs and "attack" not in verbs(bench)


@pytest.mark.rule("6.36", "8.11")
def test_entry_is_within_two_hexes_of_the_ingress_hex_for_one_mp_or_more():
    bench, flight = flying("f4e", "c4", "4052", place="entering")
    hexes = {option.hex for option in bench.offered("enter")}
    assert hexes == {"3852", "3952", "4052", "4152", "4252"}
    assert max(distance(hex, "4052") for hex in hexes) == 2
    bench.steps("wait wait wait")
    assert "wait" not in verbs(bench)
    bench.do("enter", word="4152 270")
    assert (flight.place, flight.spot, mp_left(bench)) == ("air", "4152", 0)


@pytest.mark.rule("6.36")
def test_leaving_the_map_takes_an_mp():
    bench, flight = flying("f4e", "c3", "4049")
    bench.steps("ahead ahead ahead")
    assert "ahead" not in verbs(bench)
    bench, flight = flying("f4e", "c4", "4049")
    bench.steps("ahead ahead ahead ahead")
    assert flight.place == "home" and bench.state.move is None
