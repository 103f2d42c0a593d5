"""Bailing out, capture and rescue (26)."""

import pytest

from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM, distance
from sinaiwar.games.elusive.state import Chute
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import AHEAD, STEADY, duel, modified, said, sums

DESERT, SEA, MARSH, TOWN, REFIDIM = "4222", "7850", "4930", "4016", "4049"
GUN = "30mm NR-30"


def shoot_down(bench, *dice, type="nesher", band=MEDIUM):
    """A lone IAF aircraft falls over 4021. `dice` are those of its crew."""
    duel(bench, "mig19s", type, band, size=1, weapons=[], orders={"disengage": "never"})
    bench.roll(*sums(20, 20, 12, 20), 10, *dice, *STEADY, AHEAD)
    bench.do("engage")
    while bench.decision.side == "israeli" and bench.offered("keep"):
        bench.steps("keep no")
    bench.do(GUN)
    if bench.offered("decline"):
        bench.do("decline")


def admin(bench):
    bench.run(("upkeep", "israeli"))


def come_down(bench, hex, *dice, side="israeli"):
    bench.state.chutes.append(Chute(side, hex, 1))
    bench.roll(*dice)
    admin(bench)
    assert not (bench.dice.script or bench.state.chutes)


def crew_points(bench):
    return sum(score.points for score in bench.state.scores if "crewman" in score.reason)


@pytest.mark.rule("26.1", "12.23")
def test_each_crewman_rolls_to_bail_out():
    bench = Bench()
    shoot_down(bench, 4, 5, type="f4e")
    assert [chute.hex for chute in bench.state.chutes] == ["4021"]
    assert crew_points(bench) == 1


@pytest.mark.rule("26.1")
@pytest.mark.parametrize(("band", "turns"), [(LOW, 2), (MEDIUM, 10), (HIGH, 10)])
def test_a_parachute_lands_in_an_admin_phase(band, turns):
    bench = Bench()
    bench.raid("2010")
    bench.flight("a4h", "2020", load=["bombs"], task="bombing", raid=0)  # keeps the raid going
    shoot_down(bench, 9, band=band)
    for _ in range(turns - 1):
        admin(bench)
    bench.roll(*sums(8))
    assert bench.state.chutes
    admin(bench)
    assert said(bench, "is rescued")


@pytest.mark.rule("26.1")
def test_from_the_deck_he_lands_at_once():
    bench = Bench()
    shoot_down(bench, 9, *sums(8), band=DECK)
    assert said(bench, "is rescued")


@pytest.mark.rule("26.1")
def test_on_a_10_his_owner_steers_him_a_die_roll_away():
    bench = Bench()
    bench.state.commands["israeli"].asks = True
    shoot_down(bench, 10, 3)
    assert [distance("4021", option.hex) for option in bench.offered("drift")] == [3] * 18
    bench.do("drift", hex="4024")
    assert [chute.hex for chute in bench.state.chutes] == ["4024"]


@pytest.mark.rule("26.1")
def test_a_helicopter_s_crew_bail_out_where_they_are():
    bench = Bench()
    shoot_down(bench, 10, 10, 10, type="iaf_helicopter", band=LOW)
    assert [chute.hex for chute in bench.state.chutes] == ["4021"] * 3


@pytest.mark.rule("26.11")
@pytest.mark.parametrize("hex", [TOWN, "3917", DESERT])
def test_a_town_an_airfield_or_an_enemy_unit_captures_him(hex):
    bench = Bench()
    bench.site("infantry", DESERT)
    come_down(bench, hex)
    assert crew_points(bench) == 2


@pytest.mark.rule("26.11")
@pytest.mark.parametrize(("options", "points"), [([], 2), (["friendly-ground"], 0)])
def test_e5_even_his_own_airfield_captures_him_but_for_the_house_rule(options, points):
    bench = Bench(options=options)
    come_down(bench, REFIDIM)
    assert crew_points(bench) == points


@pytest.mark.rule("26.11")
@pytest.mark.parametrize("hex", [SEA, MARSH])
@pytest.mark.parametrize(("dice", "fate"), [([3], "drowns"), ([4, 10, 10], "is rescued")])
def test_in_water_or_marsh_he_may_drown(hex, dice, fate):
    bench = Bench()
    come_down(bench, hex, *dice)
    assert said(bench, fate)


@pytest.mark.rule("26.2")
@pytest.mark.parametrize(("roll", "points"), [(7, 2), (8, 0)])
def test_he_is_rescued_on_8(roll, points):
    bench = Bench()
    come_down(bench, DESERT, *sums(roll))
    assert crew_points(bench) == points


@pytest.mark.rule("26.2")
@pytest.mark.parametrize(
    ("fields", "shift"), [({}, -2), ({"side": "israeli"}, 0), ({"shown": "hidden"}, 0)]
)
def test_only_an_enemy_unit_on_the_map_hinders_a_rescue(fields, shift):
    bench = Bench()
    bench.site("aaa", "4223", **fields)
    come_down(bench, DESERT, *sums(12))
    assert modified(bench, "26.2") == [shift]


@pytest.mark.rule("26.2")
@pytest.mark.parametrize(("side", "shift", "points"), [("israeli", -5, 2), ("arab", -2, 0)])
def test_e3_near_cairo_and_an_airfield(side, shift, points):
    bench = Bench()
    assert distance("3815", "3010") == 9
    come_down(bench, "3815", *sums(12), side=side)
    assert (modified(bench, "26.2"), crew_points(bench)) == ([shift], points)
