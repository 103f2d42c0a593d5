"""Who moves when."""

import pytest

from sinaiwar.games.elusive.data.scenario import Force
from tests.games.elusive.bench import Bench

# The place in the cup of a chit with each value.
SMALL, LARGE = {0: 1, 1: 3, 2: 6, 3: 10}, {1: 1, 2: 2, 3: 5, 4: 7, 5: 10}


def forces(israeli, arab, bench):
    """Over Egypt, far enough apart not to meet."""
    for number in range(israeli):
        bench.flight("a4h", f"{40 + 2 * number}20")
    for number in range(arab):
        bench.flight("mig17f", f"{40 + 2 * number}05")
    return bench


def defended(**force):
    """The IAF has the only raid."""
    return Bench(arab=Force(**force))


def order_of_moves(bench):
    """Fly every flight straight on, and give the initials of the movers."""
    sides = ""
    while bench.decision.topic == "flights":
        sides += bench.decision.side[0]
        bench.do("speed", word="c2")
        bench.steps("ahead ahead end")
    return sides


@pytest.mark.rule("5", "5.2", "5.22")
def test_b3_the_sides_alternate_by_chit_until_one_has_finished():
    bench = forces(10, 3, defended()).run("initiative", "move")
    assert (bench.decision.side, bench.decision.topic) == ("arab", "initiative")
    bench.roll(LARGE[3], SMALL[0], LARGE[4], SMALL[1], LARGE[5])
    bench.do("no")
    assert order_of_moves(bench) == "iii" + "iiii" + "a" + "iii" + "aa"
    assert not bench.dice.script


@pytest.mark.rule("5", "5.1")
def test_the_iaf_defends_if_both_raid_and_a_chit_can_come_up_again():
    bench = forces(3, 3, Bench()).run("initiative", "move")
    assert bench.decision.side == "israeli"
    bench.roll(SMALL[2], SMALL[2], SMALL[2])
    bench.do("yes")
    assert order_of_moves(bench) == "iiaaia"


@pytest.mark.rule("5.21")
def test_with_no_chits_the_defender_moves_everything_first():
    bench = defended()
    for row in ("40", "42"):
        bench.flight("a4h", f"{row}45")
        bench.flight("mig17f", f"{row}05")
    assert order_of_moves(bench.run("initiative", "move")) == "aaii"


@pytest.mark.rule("5.21")
@pytest.mark.parametrize(
    ("israeli", "arab", "place", "chits"),
    [
        ("4040", "4028", "air", False),
        ("4040", "4029", "air", True),
        ("4025", "4005", "air", True),
        ("2050", "5040", "air", True),
        ("7820", "4005", "entering", True),
    ],
    ids=["12 apart", "11 apart", "over Egypt", "over Sinai", "entering west of the canal"],
)
def test_when_chits_are_drawn(israeli, arab, place, chits):
    bench = defended()
    bench.flight("a4h", israeli, place=place)
    bench.flight("mig17f", arab)
    assert (bench.run("initiative", "move").decision.topic == "initiative") == chits


@pytest.mark.rule("5.22")
@pytest.mark.parametrize(
    ("type", "tenth", "chit"),
    [
        ("a4h", {"dummy": True}, 5),
        ("a4h", {"place": "entering"}, 5),
        ("a4h", {"place": "ground"}, 3),
        ("a4h", {"stage": "rolling", "moved": True}, 3),
        ("iaf_helicopter", {"stage": "down"}, 3),
    ],
)
def test_which_flights_make_a_large_force(type, tenth, chit):
    bench = forces(9, 1, defended())
    bench.flight(type, "4052", band=0, **tenth)
    bench.run("initiative", "move").roll(10)
    bench.do("no")
    assert bench.state.chit == chit


@pytest.mark.rule("5.2")
def test_the_first_option_always_sees_the_phase_out():
    bench = forces(2, 2, defended(open=["3814"]))
    bench.flight("mig17f", "3814", place="ground", base="3814")
    bench.run("initiative", "move").roll(*[SMALL[1]] * 6)
    for _ in range(12):
        if bench.decision.topic != "admin":
            bench.game.choose(bench.decision.options[0])
    assert bench.decision.topic == "admin" and all(f.moved for f in bench.position.aloft())
