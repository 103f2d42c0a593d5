"""The scenarios' set-ups, and the Free set-up option."""

import pytest

import sinaiwar
from sinaiwar.games.crisis.basics import stacking, zones
from sinaiwar.games.crisis.state import Task
from tests.games.crisis.bench import Bench
from tests.games.crisis.depots import Depots

FREE = ["free-set-up"]
SCENARIOS = {"badr": 16, "counterattack": 7, "offensive": 1, "chinese-farm": 1, "africa": 1}
ISLAND = {"2215", "2216"}


def deploying(side, scenario="badr", options=FREE):
    return Bench(scenario, keep=True, options=options).run(Task("deploy", side))


def places(bench, piece):
    bench.do("lead", piece)
    found = bench.hexes("place")
    if bench.decision.topic == "shift":
        bench.do("done")
    return found


def shift(bench, piece, hex):
    bench.do("lead", piece)
    bench.do("place", hex=hex)


@pytest.mark.rule("20.0", "20.1.1", "20.1.3")
@pytest.mark.parametrize(("scenario", "garrisons"), SCENARIOS.items())
def test_each_scenario_sets_up_within_the_rules(scenario, garrisons):
    position = Bench(scenario, keep=True).position
    assert sum(position.arm(p) == "garrison" for p in position.on_map("israeli")) == garrisons
    for side, stacks in position.stacks.items():
        for hex, stack in stacks.items():
            assert hex not in ISLAND and not stacking.overstacked(position, stack, side)
            if any(position.arm(piece) != "garrison" for piece in stack):
                assert not zones.in_enemy_zoc(position, stack[0])
                aloof = side == "israeli" and scenario != "africa"
                around = position.grid.within(hex, int(aloof))
                assert {position.first_owners[near] for near in around} == {side}


@pytest.mark.rule("20.1.2", "14.1.3")
def test_badr_starts_with_the_tanks_of_its_leg_brigades_apart():
    position = Bench("badr", keep=True).position
    kinds = [(position.kind_id(piece), piece.steps) for piece in position.on_map("arab")]
    brigades = [steps for kind, steps in kinds if kind.startswith("eg_inf_bde")]
    assert brigades == [3] * kinds.count(("eg_tank_bn2", 1)) and not position.state.bridges


@pytest.mark.rule("20.1.2")
def test_aircraft_are_set_up_as_they_stand_before_the_first_maintenance_step():
    game = sinaiwar.new_game("crisis/counterattack", seed=1)
    air = game.known_to("all").air
    assert [air[id].box for id in ("Phantom-5", "MiG17-1")] == ["due", "eliminated"]
    assert (air["Phantom-1"].box, air["Phantom-1"].steps) == ("ready1", 1)
    while game.decision.topic == "set_up":
        game.choose(game.decision.default)
    assert game.known_to("all").air["Phantom-5"].box == "ready1"


@pytest.mark.rule("20.0", "20.1.2")
def test_a_campaign_may_start_later_with_the_score_of_that_date():
    bench = Bench(keep=True, options=["start-chinese-farm"])
    state = bench.state
    assert (state.turn, state.first_player, state.initiative) == (20, "israeli", True)
    assert (state.carried_points, state.pieces["Prefab"].hex) == (-330, "2823")
    assert not bench.position.opening.special


@pytest.mark.rule("20.1.1")
def test_without_the_option_units_stay_put_but_may_break_down_where_there_is_room():
    bench = deploying("israeli", options=())
    pieces = bench.state.pieces
    assert not bench.offered("lead")
    bench.do("break_down", pieces["T46"])  # three battalions become six units
    assert len(bench.position.at("4524", "israeli")) == 8
    assert not bench.offered("break_down", pieces["T79"])
    assert all(piece.effort is None for piece in bench.state.pieces.values())


@pytest.mark.rule("20.1.1")
def test_egypt_and_then_israel_shift_units_and_play_begins():
    game = sinaiwar.new_game("crisis/badr", seed=1, options=FREE)
    for side, id, hex in (("arab", "Mech117", "2017"), ("israeli", "T184", "3120")):
        assert game.decision.side == side
        for wanted in (("lead", id, None), ("place", id, hex), ("done", None, None)):
            options = game.decision.options
            game.choose(next(o for o in options if (o.verb, o.piece, o.hex) == wanted))
        assert game.known_to("all").pieces[id].hex == hex
    assert game.decision.topic != "set_up"


@pytest.mark.rule("20.1.1", "20.1.3")
def test_a_unit_shifts_two_hexes_at_most_and_not_over_the_canal_or_into_a_full_hex():
    bench = deploying("arab")
    brigade, grid = bench.state.pieces["Mech117"], bench.position.grid  # in 2117
    found = places(bench, brigade)
    assert {"2017", "1917", "2115"} <= found <= set(grid.within("2117", 2))
    assert not found & {"2216", "2317", "2116", "2217"}
    shift(bench, brigade, "1917")
    assert places(bench, brigade) <= set(grid.within("2117", 2))


@pytest.mark.rule("20.1.1")
def test_garrisons_and_a_bridge_under_assembly_stay():
    bench = deploying("israeli", "offensive")
    assert not {"Budapest", "Prefab"} & {option.piece for option in bench.offered("lead")}


@pytest.mark.rule("20.1.1")
def test_nobody_sets_up_on_el_ballah_island():
    bench = Depots(scenario="counterattack", options=FREE)
    assert bench.position.first_owners["2215"] == "arab"
    commandos = bench.unit("Cdo256", "2314")
    found = places(bench.run(Task("deploy", "arab")), commandos)
    assert "2315" in found and not found & ISLAND


@pytest.mark.rule("20.1.1")
def test_nobody_sets_up_in_an_enemy_zoc():
    bench = Depots(options=FREE)
    tanks, _ = bench.unit("T113", "3120"), bench.unit("Kuwait", "3117")
    found = places(bench.run(Task("deploy", "israeli")), tanks)
    assert "3119" in found and "3118" not in found


@pytest.mark.rule("20.1.3")
@pytest.mark.parametrize(
    ("scenario", "name", "hex", "open", "closed"),
    [
        ("badr", "T113", "2418", "2417", "2317"),  # on the front line
        ("africa", "T113", "2425", "2324", "2323"),  # next to it is allowed here, but not over it
        ("offensive", "Inf4", "2518", "2517", "2618"),
    ],
)
def test_each_side_stays_behind_the_front_line(scenario, name, hex, open, closed):
    bench = Depots(scenario=scenario, options=FREE)
    piece = bench.unit(name, hex)
    found = places(bench.run(Task("deploy", piece.side)), piece)
    assert open in found and closed not in found


@pytest.mark.rule("20.1.1")
@pytest.mark.parametrize("fault", ["supply", "command", "stacking"])
def test_the_set_up_cannot_end_in_breach_and_can_all_be_put_back(fault):
    bench = deploying("arab" if fault == "supply" else "israeli")
    printed, pieces = Bench("badr", keep=True).state.pieces, bench.state.pieces
    if fault == "supply":  # an Egyptian HQ off the road
        hq = pieces["HQ-E6"]
        shift(bench, hq, min(places(bench, hq) - bench.position.land.roads.keys()))
    elif fault == "command":
        shift(bench, pieces["T52"], "3536")  # only its printed hex excuses it
    else:
        bench.do("break_down", pieces["T46"])
        bench.do("break_down", pieces["T79"])
    assert not bench.offered("done")
    bench.do("restore")
    assert bench.offered("done") and bench.state.pieces == printed
    assert not bench.rules.faults(bench.state)


@pytest.mark.rule("20.1.1")
def test_a_brigade_hq_commands_only_four_battalions_in_the_set_up():
    bench = Depots(options=FREE)
    del bench.state.pieces["HQ-162"]
    bench.unit("Nir", "3121"), bench.unit("HQ-14", "3015"), bench.unit("Reshef", "3015")
    bench.stack("3120", "T113", "T126", "T142", "T19")
    fifth = bench.unit("T9", "3018")
    shift(bench.run(Task("deploy", "israeli")), fifth, "3119")
    assert not bench.offered("done")
