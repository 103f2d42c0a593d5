import pytest

from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.state import Task
from tests.games.crisis.bench import Bench
from tests.games.crisis.skies import entries, totals

NO_VOTES = (2, 2)


def variable(turn, options=(), soviet=0):
    bench = Bench("campaign-variable", turn=turn, options=options)
    bench.state.armies["arab"].airlift = soviet
    return bench


def politics(bench, *sums):
    bench.roll(*totals(*sums))
    bench.run(Task("politics"))
    assert not bench.dice.script
    return bench.state


def two_against_three():
    bench = variable(30)
    arab, israeli = bench.state.armies["arab"], bench.state.armies["israeli"]
    israeli.unit_losses = 200
    arab.unit_losses, arab.air_losses, bench.state.tracks["Suez"].sam = 250, 25, 3
    return bench


def end_turn(bench, turn):
    bench.state.turn = turn
    return bench.run(Task("next"))


@pytest.mark.rule("3.1")
@pytest.mark.parametrize(
    ("scenario", "votes"), [("campaign-variable", 2), ("campaign-historical", 0), ("badr", 0)]
)
def test_only_the_variable_campaign_has_a_political_step(scenario, votes):
    bench = Bench(scenario, turn=2)
    bench.roll(*totals(*NO_VOTES))
    bench.run(Task("turn"))
    assert len(entries(bench, "21.2.1")) == votes


@pytest.mark.rule("21.1", "21.1.2", "3.5")
@pytest.mark.parametrize(
    ("side", "turn", "gained"),
    [
        ("israeli", 13, []),
        ("israeli", 15, ["1 artillery"]),
        ("israeli", 16, []),
        ("israeli", 19, ["1 antitank"]),
        ("arab", 7, []),
        ("arab", 11, ["1 antitank"]),
        ("arab", 13, ["1 tank"]),
    ],
)
def test_the_airlifts_begin_on_10_and_13_october_and_deliver_by_day(side, turn, gained):
    bench = Bench(turn=turn).play(side, "movement")
    assert [e.text.removeprefix("Replacements: ") for e in entries(bench, "12.2.2")] == gained


@pytest.mark.rule("21.1.2")
@pytest.mark.parametrize(("lost", "arrives"), [("PMP1", True), ("TPP1", False)])
def test_the_airlift_brings_a_bridge_only_in_place_of_one_of_its_type(lost, arrives):
    bench = Bench(turn=17)  # the fifth day of the USSR Airlift
    bench.bridge(lost, "2217", "2317")
    tank = bench.unit("T113", "2417")
    bench.play("israeli", "movement").lead(tank)
    bench.do("move", hex="2317")
    bench.do("demolish")
    bench.state.movement = None
    hexes = bench.play("arab", "movement").hexes("arrive")
    assert ({"2020", "2128"} <= hexes) == arrives
    assert not hexes & {"3121", "1519"}


@pytest.mark.rule("3.1", "21.1.1")
@pytest.mark.parametrize(
    ("turn", "rolls", "begins"), [(5, [], 0), (7, [8], 0), (7, [9], 7), (8, [], 0), (9, [8], 9)]
)
def test_the_ussr_rolls_on_daylight_turns_after_8_october(turn, rolls, begins):
    state = politics(variable(turn), *NO_VOTES, *rolls)
    assert [state.armies[side].airlift for side in ("arab", "israeli")] == [begins, 0]


@pytest.mark.rule("21.1.1")
@pytest.mark.parametrize(
    ("soviet", "units", "air", "rolls", "begins"),
    [(9, 250, 25, [5], 23), (9, 250, 25, [4], 0), (9, 249, 25, [], 0), (0, 250, 25, [2], 0)],
)
def test_the_us_rolls_only_when_all_three_conditions_hold(soviet, units, air, rolls, begins):
    bench = variable(23, soviet=soviet)
    israel = bench.state.armies["israeli"]
    israel.unit_losses, israel.air_losses, israel.lift_losses = units, air - 1, 1
    politics(bench, *NO_VOTES, *rolls)
    assert israel.airlift == begins


@pytest.mark.rule("21.1.1")
def test_c60_twenty_four_air_steps_are_not_enough():
    bench = variable(23, soviet=9)
    israel = bench.state.armies["israeli"]
    israel.unit_losses, israel.air_losses = 260, 24
    politics(bench, *NO_VOTES)
    assert israel.airlift == 0


@pytest.mark.rule("21.1.1")
@pytest.mark.parametrize(
    ("turn", "rolls", "begins"), [(11, [], 0), (13, [8], 0), (13, [9], 13), (19, [2], 19)]
)
def test_c60_the_us_backstop_needs_no_losses_and_is_sure_in_five_days(turn, rolls, begins):
    state = politics(variable(turn, ["us-backstop"], soviet=9), *NO_VOTES, *rolls)
    assert state.armies["israeli"].airlift == begins


@pytest.mark.rule("21.2", "21.2.1")
def test_c56_two_votes_end_the_game_two_turns_later():
    bench = two_against_three()
    assert politics(bench, 6, 8).ceasefire == 32
    assert [entry.detail for entry in entries(bench, "21.2.1")] == ["needs 6", "needs 8"]
    politics(bench)
    assert end_turn(bench, 31).decision.topic != "violate"
    end_turn(bench, 32).do("no")
    bench.do("no")
    assert bench.game.outcome


@pytest.mark.rule("21.2.1")
@pytest.mark.parametrize("rolls", [(5, 12), (12, 7)])
def test_one_vote_is_not_enough(rolls):
    assert politics(two_against_three(), *rolls).ceasefire == 0


@pytest.mark.rule("21.2", "21.2.2")
@pytest.mark.parametrize("scenario", ["campaign-historical", "africa"])
def test_the_historical_ceasefire_is_put_to_israel_and_then_egypt_on_22_october(scenario):
    bench = end_turn(Bench(scenario), 33)
    assert (bench.decision.side, bench.decision.topic) == ("israeli", "violate")
    bench.do("no")
    assert bench.decision.side == "arab"
    bench.do("yes")
    assert (bench.state.turn, points.total(bench.position)) == (34, 50)


@pytest.mark.rule("21.2.2", "19.1.1")
def test_c57_four_violations_cost_200_and_there_is_no_fifth():
    bench = Bench()
    bench.state.initiative = True
    for turn in (33, 34, 35, 36):
        end_turn(bench, turn).do("yes")
        assert bench.decision.topic != "violate"
    assert end_turn(bench, 37).game.outcome
    assert points.total(bench.position) == -200


@pytest.mark.rule("21.2")
def test_the_variable_campaign_has_no_fixed_ceasefire_but_stops_after_turn_46():
    bench = variable(33)
    bench.roll(*totals(*NO_VOTES))
    assert end_turn(bench, 33).state.turn == 34
    assert end_turn(bench, 46).game.outcome
