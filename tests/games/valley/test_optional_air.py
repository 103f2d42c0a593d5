"""The simplified air rules, and the Israeli player's choices in splitting his Air Force."""

import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import begin_turn, morning
from tests.games.valley.bench import Bench, two_dice
from tests.games.valley.field import SYRIAN_INFANTRY, Field
from tests.games.valley.test_air_tasking import A4S, F4S, commit, faults, most_slots

SPLIT = [
    Task("split"),
    Task("tasking", "israeli", "golan"),
    Task("reveal", front="golan"),
    Task("tasking", "israeli", "sinai"),
]


def points(bench):
    fronts = bench.state.fronts.items()
    return {id: (f.forces["israeli"].air_points, f.forces["arab"].air_points) for id, f in fronts}


@pytest.mark.rule("VoT 5.1")
@pytest.mark.parametrize(("die", "golan", "sinai"), [(4, 8, 4), (5, 4, 8)])
def test_each_nation_rolls_for_its_points_and_the_emphasis_shares_out_israels(die, golan, sinai):
    bench = Bench("campaign", day=7, options=["simplified-air"])
    arab = {"golan": 12, "sinai": 4}
    bench.roll(
        die, *two_dice(7), *(face for id in bench.state.fronts for face in two_dice(arab[id]))
    )
    assert points(bench.run(Task("air_points"))) == {"golan": (golan, 3), "sinai": (sinai, 1)}


@pytest.mark.rule("VoT 5.1", "VoT 1.2k")
def test_on_one_front_the_emphasis_is_still_rolled_and_there_is_no_air_phase():
    bench = Bench("iraqi-intervention", keep=True, options=["simplified-air"])
    bench.roll(6, *two_dice(7) * 2)
    begin_turn(bench)
    while bench.decision.topic != "activate":
        assert bench.decision.topic not in ("tasking", "air_display")
        bench.game.choose(bench.decision.options[0])
    assert points(bench) == {"golan": (4, 2)}


@pytest.mark.rule("VoT 5.1")
def test_there_are_no_air_units_or_repls_to_arrive_or_to_score():
    bench = morning(7, "campaign", options=["simplified-air"])
    bench.run(Task("arrivals", "israeli"))
    while bench.decision.topic != "air_display":
        bench.game.choose(bench.decision.default)
    assert (bench.state.air, bench.state.air_repls) == ({}, {})


@pytest.mark.rule("VoT 5.1")
@pytest.mark.parametrize(
    ("side", "inside", "dice"),
    [("israeli", False, 3), ("israeli", True, 2), ("arab", False, 1), ("arab", True, 2)],
)
def test_a_point_rolls_as_at_israeli_level_two(side, inside, dice):
    field = Field(options=["simplified-air"])
    land = field.position.lands["golan"]
    row = next(n for n in range(12, 35) if land.inside_sam(f"30.{n}") == inside)
    hexes = [f"30.{row}", f"30.{row - 1}"][:: 1 if side == "israeli" else -1]
    field.hq(field.arab).hex = f"33.{row}"
    field.unit(SYRIAN_INFANTRY, hexes[0])
    field.unit("il-36/12-1", hexes[1])
    field.roll(1, *two_dice(7) * 2)
    field.run(Task("air_points"))
    field.activities(getattr(field, side).id).roll(*[1] * dice)
    field.do("air_strike")
    assert field.dice.script == []


@pytest.mark.rule("VoT 2.2")
@pytest.mark.parametrize(("front", "more"), [("golan", True), ("sinai", False)])
def test_by_option_the_israeli_picks_the_emphasis(front, more):
    bench = Bench("campaign", day=7, options=["chosen-emphasis"]).run(*SPLIT)
    assert bench.decision.side == "israeli"
    bench.do(front)
    golan, sinai = (bench.state.fronts[id].air_quota for id in ("golan", "sinai"))
    assert (golan > sinai) == more


@pytest.mark.rule("VoT 2.2")
@pytest.mark.parametrize("bar", ["6 October", "Homeland", "canal"])
def test_but_not_where_no_die_would_be_rolled(bar):
    bench = Bench("campaign", day=6 if bar == "6 October" else 7, options=["chosen-emphasis"])
    bench.state.homeland = bar == "Homeland"
    if bar == "canal":
        bench.formation("il-162", hq="B18.23")
        bench.unit("il-162/113-217", "B18.23")
    assert bench.run(*SPLIT).decision.topic == "tasking"


@pytest.mark.rule("VoT 5.3")
@pytest.mark.parametrize("options", [["free-air-allocation"], []])
def test_with_free_allocation_the_whole_air_force_may_fly_on_either_front(options):
    for first in ("golan", "sinai"):
        bench = Bench("campaign", options=options)
        bench.run(Task("split"), Task("tasking", "israeli", first))
        units = bench.state.air.values()
        fighters = [u.id.split("/")[1] for u in units if u.type in ("Nesher", "Mirage IIICJ")]
        strike = [id for id in (*F4S, *A4S) if f"israel/{id}" in bench.state.air]
        assert (not faults(bench, cas_outside=strike, **{"as": fighters})) == bool(options)


@pytest.mark.rule("VoT 5.3")
def test_an_air_unit_still_flies_only_once_a_day():
    bench = Bench("campaign", options=["free-air-allocation"]).run(*SPLIT)
    everything = most_slots(bench)
    commit(bench, cas_outside=F4S[:4])
    assert most_slots(bench) == everything - 4


@pytest.mark.rule("VoT 5.1", "VoT 4.1c")
def test_once_the_homeland_is_triggered_the_golan_has_the_larger_share_without_a_roll():
    bench = Bench("campaign", day=15, options=["simplified-air"])
    bench.state.homeland = True
    bench.roll(*two_dice(7) * 3)
    assert points(bench.run(Task("air_points"))) == {"golan": (8, 2), "sinai": (4, 2)}


@pytest.mark.rule("VoT 5.1", "VoT 4.1c")
def test_short_of_that_a_crossing_of_the_canal_gives_it_to_the_sinai():
    bench = Bench("campaign", day=7, options=["simplified-air"])
    bench.formation("il-162", hq="B18.23")
    bench.unit("il-162/113-217", "B18.23")
    bench.roll(*two_dice(7) * 3)
    assert points(bench.run(Task("air_points"))) == {"golan": (4, 2), "sinai": (8, 2)}
