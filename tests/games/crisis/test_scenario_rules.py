import pytest

import sinaiwar
from sinaiwar.content.errors import FileError
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.state import Task
from tests.games.crisis.bench import Bench
from tests.games.crisis.skies import UNSEEN, entries, fly, planes, strike

TANK_BRIGADES, OTHER_BRIGADES = ["Tank1", "Tank2", "Tank3", "Tank14"], ["Inf4", "Inf5"]
BATTALIONS = [f"T{n}" for n in (113, 126, 142, 19, 257, 264, 599, 429, 430, 433, 407)]
CAMPAIGNS = ["campaign-historical", "campaign-variable"]


def cleared(scenario, turn=None, options=()):
    """The scenario's special rules on an empty map."""
    bench = Bench(scenario, keep=True, turn=turn, options=options)
    state = bench.state
    state.pieces, state.bridges, state.bridgeheads, state.passed, state.air = {}, {}, {}, {}, {}
    return bench


def total(bench):
    return points.total(bench.position)


def finish(bench):
    bench.state.turn = bench.position.scenario.last_turn
    bench.run(Task("next"))
    while bench.decision:
        bench.do("no")
    return total(bench)


def surprises(bench, side):
    """Who adds what for surprise in an attack by this side."""
    bench.unit("T113", "3120")
    bench.unit("Tank1", "3020")
    bench.roll(*[3] * 20)
    bench.play(side, "combat").do("attack")
    bench.until("end_phase")
    return [
        (entry.side, modifier.value)
        for entry in bench.clerk.entries
        for modifier in entry.modifiers
        if modifier.reason == "Surprise"
    ]


@pytest.mark.rule("19.0")
@pytest.mark.parametrize(
    ("scenario", "first", "last", "player", "par", "draw", "marginal"),
    [
        ("botzer", 23, 25, "arab", 4, 1, 7),
        ("badr", 1, 5, "arab", -285, 10, 40),
        ("counterattack", 5, 9, "israeli", -65, 10, 40),
        ("offensive", 15, 19, "arab", 70, 10, 40),
        ("chinese-farm", 20, 26, "israeli", 105, 10, 40),
        ("africa", 27, 33, "israeli", 135, 10, 40),
        ("campaign-historical", 1, 33, "arab", -130, 25, 100),
        ("campaign-variable", 1, 46, "arab", -130, 25, 100),
    ],
)
def test_each_scenarios_length_and_victory_conditions(
    scenario, first, last, player, par, draw, marginal
):
    start = Bench(scenario, keep=True).state
    assert (start.turn, start.first_player, start.carried_points) == (first, player, 0)
    for margin, winner, level in (
        (draw, "draw", "The"),
        (-draw, "draw", "The"),
        (draw + 1, "israeli", "Marginal"),
        (-marginal, "arab", "Marginal"),
        (marginal + 1, "israeli", "Decisive"),
        (-marginal - 1, "arab", "Decisive"),
    ):
        bench = Bench(scenario)
        bench.state.carried_points = par + margin
        finish(bench)
        assert (bench.state.turn, bench.game.winner) == (last, winner)
        assert bench.game.outcome.reason.startswith(level)


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(
    ("name", "hex", "scored"), [("Tank25", "2426", -10), ("T113", "2729", 5), ("T113", "2426", 0)]
)
def test_botzer_scores_its_two_objectives_at_the_end_and_no_other_place(name, hex, scored):
    bench = cleared("botzer")
    bench.unit(name, hex)
    bench.state.turn = 25
    bench.run(Task("close", "israeli", "End"), Task("next"))
    assert total(bench) == scored


@pytest.mark.rule("19.0")
@pytest.mark.parametrize(
    ("margin", "result"), [(5, "Israel wins"), (0, "It is a draw"), (-5, "Egypt wins")]
)
def test_the_log_says_who_has_won(margin, result):
    bench = cleared("botzer")
    bench.state.turn = 25
    bench.state.carried_points = bench.position.scenario.victory.par + margin
    bench.run(Task("close", "israeli", "End"), Task("next"))
    assert any(f"The game is over. {result}" in str(entry) for entry in bench.clerk.entries)


@pytest.mark.rule("20.1.2")
def test_botzer_keeps_everyone_on_his_own_bank_and_the_army_hq_in_place():
    bench = Bench("botzer", keep=True)
    tank = bench.state.pieces["Tank25"]
    tank.hex = "2933"
    bench.play("arab", "movement")
    assert not bench.offered("lead", bench.state.pieces["HQ-3Army"])
    assert "2834" not in bench.reach(tank)
    assert not bench.state.air


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(("turn", "supports"), [(1, True), (2, False)])
def test_badr_opening_barrage(turn, supports):
    bench = cleared("badr", turn)
    bench.stack("1421", "HQ-2Army", "Tank15")
    bench.unit("T113", "1420")
    gun = bench.unit("Art2A1", "1422", fired=True)
    bench.play("arab", "combat").do("attack")
    assert (gun.id in bench.state.battle.attack.guns) == supports


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(
    ("turn", "side", "surprised"), [(1, "arab", True), (1, "israeli", False), (3, "arab", False)]
)
def test_badr_surprise_adds_two_to_israeli_snafus(turn, side, surprised):
    assert surprises(cleared("badr", turn), side) == [("israeli", 2)] * surprised


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(("turn", "surprised"), [(1, True), (3, False)])
def test_badr_surprise_dulls_israels_radar_and_grounds_its_bombers(turn, surprised):
    bench = cleared("badr", turn)
    planes(bench, "Su7-1", "Skyhawk-1")
    bench.unit("T113", "3120")
    bench.unit("Tank1", "3020")
    strike(bench, "arab", "exposed", "3120")
    fly(bench, *UNSEEN, 6)
    assert [m.value for m in entries(bench, "18.4.1")[0].modifiers] == [2] * surprised
    assert bool(bench.run(Task("strike", "israeli", "Strike")).offered("strike")) != surprised


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize("scenario", ["badr", *CAMPAIGNS])
@pytest.mark.parametrize(
    ("turn", "third", "scored"), [(1, "2417", 0), (2, "2517", -10), (2, "2705", 0), (3, "2517", 0)]
)
def test_badr_plan_dovecote_wants_three_tank_stacks_forward(scenario, turn, third, scored):
    bench = cleared(scenario, turn)
    bench.unit("Budapest", "2604")
    for name, hex in zip(BATTALIONS, ("2318", "2318", "2322", third), strict=False):
        bench.unit(name, hex)
    bench.play("israeli", "movement").do("done")
    assert total(bench) == scored


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(("turn", "scored"), [(5, -20), (7, 0)])
def test_counterattack_wants_three_attacks_by_tank_battalions(turn, scored):
    bench = cleared("counterattack", turn)
    units = [bench.unit(name, "3121").id for name in ("T113", "T126", "M86", "il_tank_co2")]
    bench.state.attacks = [units[:2], units[2:]]
    bench.play("israeli", "combat", "exploitation_combat")
    assert total(bench) == scored


@pytest.mark.rule("20.1.2")
def test_counterattack_scores_the_garrisons_relieved():
    bench = cleared("counterattack")
    for name, hex in (("Budapest", "2503"), ("Hizayon", "2318"), ("Matzmed", "2325")):
        bench.unit(name, hex)
    bench.unit("Inf4", "2418")
    bench.unit("Inf120", "2317")
    bench.unit("Inf5", "2319")
    assert finish(bench) == 5


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(
    ("turn", "tanks", "others", "scored"), [(17, 4, 2, 0), (17, 3, 1, 30), (15, 0, 0, 0)]
)
def test_offensive_wants_six_brigades_to_attack_four_of_them_tanks(turn, tanks, others, scored):
    bench = cleared("offensive", turn)
    names = TANK_BRIGADES[:tanks] + OTHER_BRIGADES[:others]
    bench.state.attacks = [[bench.unit(name, place="eliminated", steps=0).id] for name in names]
    bench.play("arab", "combat", "exploitation_combat")
    assert total(bench) == scored


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(("bridged", "scored"), [(True, -20), (False, 0)])
def test_offensive_scores_supplied_brigades_on_the_lateral_road_or_beyond(bridged, scored):
    bench = cleared("offensive")
    bench.unit("HQ-2Army", "1421")
    if bridged:
        bench.bridge("PMP1", "2217", "2317")
    for name, hex in (("Tank15", "3121"), ("Tank24", "3420"), ("Para182", "2820")):
        bench.unit(name, hex)
    bench.unit("AT1Rgt", "3121")
    assert finish(bench) == scored


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(("scenario", "crosses"), [("offensive", False), ("chinese-farm", True)])
def test_offensive_keeps_israel_east_of_the_canal(scenario, crosses):
    bench = cleared(scenario)
    bench.bridge("Uniflote1", "2225", "2325")
    planes(bench, "CH53-1")
    tank, paras = bench.unit("T113", "2325"), bench.unit("P890", place="lift")
    assert ("2225" in bench.play("israeli", "movement").reach(tank)) == crosses
    bench.do("airlift", paras)
    assert ("1519" in bench.hexes("drop")) == crosses


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(("turn", "surprised"), [(20, True), (22, False)])
def test_chinese_farm_surprise_adds_to_egyptian_snafus_and_lifts_the_night_shift(turn, surprised):
    bench = cleared("chinese-farm", turn)
    assert surprises(bench, "israeli") == [("arab", 2)] * surprised
    assert ("Night" in entries(bench, "9.2.6")[0].detail) != surprised


@pytest.mark.rule("20.1.2")
@pytest.mark.parametrize(
    ("bridged", "units", "scored"), [(True, 2, 4), (True, 11, 20), (False, 2, -25)]
)
def test_chinese_farm_scores_supplied_steps_across_and_needs_a_bridge(bridged, units, scored):
    bench = cleared("chinese-farm")
    if bridged:
        bench.bridge("Uniflote1", "2225", "2325")
    for number, name in enumerate(BATTALIONS[:units]):
        bench.unit(name, ("2225", "2125")[number % 2])
    assert finish(bench) == scored


@pytest.mark.rule("20.1.2", "3.6", "21.1")
@pytest.mark.parametrize("scenario", CAMPAIGNS)
@pytest.mark.parametrize(
    ("start", "turn", "player", "score", "units", "air"),
    [
        ("counterattack", 5, "arab", -275, [24, 56], [5, 2]),
        ("offensive", 15, "arab", -360, [70, 130], [9, 6]),
        ("chinese-farm", 20, "israeli", -330, [114, 146], [12, 7]),
        ("africa", 27, "israeli", -265, [182, 218], [20, 9]),
    ],
)
def test_a_later_start_has_that_set_up_and_score_but_not_its_special_rules(
    scenario, start, turn, player, score, units, air
):
    bench = Bench(scenario, keep=True, options=[f"start-{start}"])
    state, armies = bench.state, [bench.state.armies[side] for side in ("arab", "israeli")]
    assert (state.turn, state.first_player, total(bench)) == (turn, player, score)
    assert state.initiative == (player == "israeli")
    assert [army.unit_losses for army in armies] == units
    assert [army.air_losses + army.lift_losses for army in armies] == air
    rolled = scenario == "campaign-variable" and start == "counterattack"
    assert [army.airlift for army in armies] == ([0, 0] if rolled else [9, 15])
    assert state.pieces == Bench(start, keep=True).state.pieces
    assert not bench.position.opening.special


def test_two_later_starts_exclude_each_other():
    with pytest.raises(FileError, match="cannot be used together"):
        sinaiwar.new_game("crisis/campaign-historical", 1, ["start-africa", "start-offensive"])


@pytest.mark.rule("20.1.1")
def test_units_shift_two_hexes_at_most_and_only_with_free_set_up():
    assert not Bench("badr", keep=True).run(Task("deploy", "arab")).offered("lead")
    bench = Bench("badr", keep=True, options=["free-set-up"]).run(Task("deploy", "arab"))
    bench.do("lead", bench.state.pieces["Tank15"])
    assert {bench.position.grid.distance("1814", hex) for hex in bench.hexes("place")} == {1, 2}
