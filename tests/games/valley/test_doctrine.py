"""The computer's doctrine, point by point."""

import pytest

import sinaiwar
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.basics.command import in_command
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Task
from sinaiwar.players.computer import Computer
from sinaiwar.players.match import Match
from tests.games.valley.bench import Bench

NAFAH, HUSHNIYA = "30.27", "26.23"


def advice(bench):
    return Computer(bench.rules, 1).advise(bench.game)


def first(bench):
    return advice(bench).options[0]


def play(bench, *, until=lambda option: option.verb == "finish", die=4):
    """The computer answers for both sides, and every die shows one face. Returns its choices."""
    computer, chosen = Computer(bench.rules, 1), []
    bench.roll(*[die] * 999)
    while not until((advised := computer.advise(bench.game)).options[0]):
        assert advised.reason.endswith(".") and len(chosen) < 999
        chosen += advised.options
        bench.game.follow(advised.options)
    return chosen


def israelis(hq="30.27", trains="28.31", **fields):
    bench = Bench(day=7, **fields)
    bench.formation("il-36", hq, trains)
    return bench


def syrians(bench, hq="31.12", trains="32.01"):
    return bench.formation("sy-9", hq, trains)


def test_an_objective_goes_on_the_victory_hex_in_reach_and_a_unit_takes_it():
    bench = israelis()
    bench.unit("il-36/77-7", NAFAH)
    control = bench.state.fronts["golan"].control
    control[HUSHNIYA] = "arab"
    bench.activate("il-36")
    chosen = play(bench)
    assert [option.hex for option in chosen if option.verb == "objective"] == [HUSHNIYA]
    assert control[HUSHNIYA] == "israeli"


def test_no_objective_is_placed_where_nothing_can_be_reached():
    bench = israelis()
    bench.unit("il-36/77-7", NAFAH)
    syrians(bench, "61.08", "62.02")
    bench.unit("sy-9/187-33", "61.08")
    bench.activate("il-36")
    assert not [option for option in play(bench) if option.verb == "objective"]


def test_a_tank_fires_from_beyond_its_targets_range():
    bench = israelis()
    tank = bench.unit("il-36/77-7", NAFAH)
    syrians(bench)
    target = bench.unit("sy-9/211-43", "27.24", face="move")
    bench.activities("il-36")
    play(bench, until=lambda option: option.verb in ("engage", "finish"))
    assert (first(bench).verb, bench.distance(tank.hex, target.hex)) == ("engage", 2)
    assert bench.guide("israeli").forecast(first(bench)).summary in advice(bench).reason


def test_infantry_attacks_with_an_assist_and_suppression():
    bench = israelis()
    bench.unit("il-36/77-7", "44.35")
    syrians(bench, "27.17")
    fort = next(u.id for u in bench.position.roster.units.values() if u.name == "111 Fort Plt")
    bench.unit(fort, HUSHNIYA)
    bench.unit("sy-9/187-33", "26.21")
    bench.unit("sy-9/243-33", "26.21")
    bench.activities("sy-9", objectives=[HUSHNIYA])
    verbs = [option.verb for option in play(bench)]
    assert verbs[verbs.index("attack") :][:3] == ["attack", "assist", "suppress"]
    assert bench.state.pieces[fort].place == "dead"


def test_a_hopeless_attack_is_not_made():
    bench = israelis()
    bench.unit("il-36/77-7", "22.24")
    bench.unit("il-36/71-7", "22.24")
    syrians(bench, "27.17")
    bench.unit("sy-9/187-33", "22.23")
    bench.activities("sy-9", objectives=["22.24"], arty=0)
    assert bench.offered("attack")
    assert "attack" not in [option.verb for option in play(bench)]


def test_a_threatened_victory_hex_gets_a_garrison():
    bench = israelis()
    infantry = bench.unit("il-36/12-1", "27.25")
    syrians(bench)
    for name, hex in (("211-43", "26.19"), ("212-43", "26.19"), ("451-51", "27.19")):
        bench.unit(f"sy-9/{name}", hex)
    bench.activities("il-36")
    play(bench)
    assert infantry.hex in bench.state.fronts["golan"].control
    assert bench.distance(infantry.hex, "26.19") <= 6 and infantry.face == "deployed"


def test_an_advance_ends_in_command_and_with_the_trains_at_optimal_distance():
    bench = israelis()
    bench.unit("il-36/77-7", "44.35")
    formation = syrians(bench, "31.02", "32.01")
    units = [bench.unit(f"sy-9/{name}", "31.02") for name in ("211-43", "454-51")]
    bench.activities("sy-9")
    play(bench)
    assert bench.distance(bench.position.hq(formation).hex, "31.02") > 10
    assert all(in_command(bench.position, unit) for unit in units)
    assert supply(bench.position, formation).optimal


def test_trains_that_are_off_the_map_come_back():
    bench = israelis(trains=None)
    bench.unit("il-36/77-7", NAFAH)
    bench.activities("il-36", snafu="fail")
    play(bench)
    assert supply(bench.position, bench.state.formations["il-36"]).optimal


def test_an_hq_leaves_the_enemys_path():
    bench = israelis(hq=HUSHNIYA)
    bench.unit("il-36/12-1", NAFAH)
    syrians(bench)
    for name in ("187-33", "243-33", "114-52", "159-52"):
        bench.unit(f"sy-9/{name}", "26.21" if name < "2" else "27.21")
    bench.activities("il-36")
    play(bench)
    assert bench.distance(bench.state.pieces["il-36/hq"].hex, "26.21") > 4


@pytest.mark.parametrize(
    ("fatigue", "day", "verb"), [(0, 7, "roll"), (4, 7, "recover"), (4, 9, "roll")]
)
def test_a_tired_formation_rests_except_on_the_last_day(fatigue, day, verb):
    bench = Bench(day=day)
    bench.formation("il-36", NAFAH, "28.31", fatigue=fatigue)
    bench.unit("il-36/77-7", NAFAH)
    assert first(bench.activate("il-36")).verb == verb


def test_under_orders_a_formation_is_sent_forward_and_the_writing_ends():
    bench = Bench(day=7, options=[Variant.ORDERS])
    formation = syrians(bench, "31.02", "32.01")
    bench.unit("sy-9/211-43", "31.02")
    bench.run(Task("orders", "arab", "golan"))
    play(bench, until=lambda option: option.verb == "done")
    assert bench.distance(formation.order.route[-1], HUSHNIYA) < bench.distance("31.02", HUSHNIYA)


def test_reduced_israeli_air_units_fly_only_where_they_cannot_be_hit():
    bench = Bench("stouthearted-men", keep=True)
    bench.roll(6)
    bench.run(Task("split"), Task("tasking", "israeli", "sinai"))
    plan = first(bench).plan
    assert not bench.game.check(plan)
    boxes = {box: [bench.state.air[id].steps for id in ids] for box, ids in plan}
    assert boxes["as"] and boxes["cas_inside"]
    assert {box for box, steps in boxes.items() if 1 in steps} <= {"home", "cas_outside"}


def test_egyptian_infantry_wades_the_canal_on_the_first_day():
    bench = Bench("sinai", keep=True)
    bench.activities("eg-16")
    play(bench)
    troops = bench.position.troops(bench.state.formations["eg-16"])
    east = [unit for unit in troops if unit.hex not in bench.position.lands["sinai"].arab_side]
    assert len(east) >= 6
    assert all(in_command(bench.position, unit) for unit in troops)


def test_an_egyptian_division_follows_by_the_bridges_and_digs_in():
    bench = Bench("sinai", day=7)
    formation = bench.formation("eg-16", "B19.14", "B17.10")
    bench.unit("eg-16/16-16", "B24.14")
    bench.activate("eg-16")
    play(bench, until=lambda option: option.word == "second")
    assert bench.position.hq(formation).hex not in bench.position.lands["sinai"].arab_side
    assert formation.prepared_defense


def test_israel_tows_its_bridges_launches_the_ferry_and_crosses():
    bench = Bench("stouthearted-men", keep=True)
    bench.activities("il-143")
    chosen = play(bench)
    assert [option.verb for option in chosen].count("tow") == 2
    assert bench.state.pieces[next(o.piece for o in chosen if o.verb == "emplace")].across
    west = bench.position.lands["sinai"].arab_side
    assert any(unit.hex in west for unit in bench.position.on_map("sinai", "israeli"))


def bridgehead(day=17, hq="B33.15"):
    """143 Div, with a bridge at Deversoir and three tank units over it."""
    bench = Bench("stouthearted-men", day=day)
    bench.formation("il-143", hq, "B41.18")
    for name, hex in (("79-14", "B21.10"), ("184-14", "B21.11"), ("257-421", "B20.10")):
        bench.unit(f"il-143/{name}", hex)
    span(bench, "630", "B23.10", across="B22.09")
    bench.state.fronts["sinai"].control["B22.09"] = "israeli"
    bench.formation("eg-16", "B21.18", "B15.19")
    bench.unit("eg-16/17-16", "B21.18")
    return bench


def span(bench, number, hex, **fields):
    units = bench.position.roster.units.values()
    id = next(unit.id for unit in units if unit.role == "bridge" and unit.name.startswith(number))
    return bench.unit(id, hex, formation="il-143", **fields)


def test_the_hq_crosses_and_stays_by_its_only_bridge():
    bench = bridgehead(day=19)
    for name in ("7-3", "8-3", "9-3", "16-16", "18-16", "334-112"):
        bench.unit(f"eg-16/{name}", "B19.12" if name < "7" else "B22.13")
    bench.activities("il-143")
    play(bench)
    assert victory.has_bridgehead(bench.position)
    assert bench.distance(bench.state.pieces["il-143/hq"].hex, "B22.09") <= 2


def test_another_division_goes_for_the_unit_that_cuts_the_road_to_the_bridge():
    bench = bridgehead(hq="B22.09")
    blocker = bench.unit("eg-16/18-16", "B24.09")
    bench.formation("il-162", "B35.16", "B42.19")
    bench.unit("il-162/86-460", "B30.12")
    assert advice(bench.activate("il-162")).reason == f"Its mission is to take {blocker.hex}."
    play(bench, until=lambda option: option.verb in ("objective", "finish"))
    assert first(bench).hex == blocker.hex


def test_egypt_cuts_the_road_behind_an_hq_that_has_crossed():
    bench = bridgehead(day=19, hq="B22.09")
    bench.unit("eg-16/16-16", "B22.14")  # Egypt’s own bridge would be a way round
    bench.unit("eg-16/18-16", "B24.13")
    assert victory.has_bridgehead(bench.activities("eg-16").position)
    play(bench)
    assert not victory.has_bridgehead(bench.position)


@pytest.mark.parametrize(("day", "laid"), [(12, False), (15, True)])
def test_with_days_in_hand_the_ferry_waits_for_the_bridges(day, laid):
    bench = Bench("sinai", day=day)
    bench.formation("il-143", "B30.11", "B36.16")
    bench.unit("il-143/79-14", "B30.11")
    ferry = span(bench, "634", "B27.10")
    bench.activities("il-143")
    play(bench)
    assert bool(ferry.across) == laid


def test_a_second_bridge_is_laid_beside_the_first():
    bench = bridgehead(hq="B30.11")
    roller = span(bench, "605", "B24.09")
    bench.unit("il-143/264-421", "B24.09")
    bench.activities("il-143")
    play(bench)
    assert roller.across


@pytest.mark.parametrize(("day", "verb"), [(10, "recover"), (20, "roll")])
def test_in_the_lull_a_division_rests_rather_than_attack(day, verb):
    bench = Bench("sinai", day=day)
    bench.formation("il-143", "B36.20", "B42.19", fatigue=1)
    bench.unit("il-143/79-14", "B35.21")
    bench.state.fronts["sinai"].control["B30.21"] = "arab"
    assert first(bench.activate("il-143")).verb == verb


@pytest.mark.parametrize(("day", "verb"), [(16, "yes"), (19, "no")])
def test_a_tired_division_rests_after_a_failed_snafu_roll_except_on_the_last_day(day, verb):
    bench = Bench("stouthearted-men", day=day)
    bench.formation("il-143", "B36.20", "B42.19", fatigue=3)
    bench.unit("il-143/79-14", "B35.21")
    bench.activate("il-143").roll(1, 1)
    bench.do("roll")
    assert (bench.decision.topic, first(bench).verb) == ("failure_flip", verb)


@pytest.mark.parametrize(("day", "expected"), [(7, "il-36"), (9, "il-210")])
def test_on_the_last_day_the_strongest_formation_goes_last(day, expected):
    bench = Bench(day=day)
    bench.formation("il-36", NAFAH, "28.31")
    bench.formation("il-210", "19.33", "19.35")
    for name in ("il-36/77-7", "il-36/71-7", "il-210/57-679"):
        bench.unit(name, NAFAH if "36/" in name else "19.33")
    bench.state.fronts["golan"].to_act = "israeli"
    assert first(bench.run(Task("activations", front="golan"))).piece == f"{expected}/hq"


@pytest.mark.parametrize(("scenario", "crosses"), [("duel-for-the-golan", False), ("golan", True)])
def test_israel_frees_the_syrian_reserves_only_where_it_can_score(scenario, crosses):
    bench = israelis(hq=HUSHNIYA, scenario=scenario)
    bench.unit("il-36/77-7", "26.22", face="move")
    garrisons = {"71-7": HUSHNIYA, "82-188": "23.20", "12-1": "21.21", "51-1": NAFAH}
    for name, hex in (*garrisons.items(), ("75-7", "31.24")):
        bench.unit(f"il-36/{name}", hex)
    syrians(bench)
    bench.unit("sy-9/211-43", "28.17", face="move")
    bench.activities("il-36")
    play(bench)
    assert bool(bench.state.fronts["golan"].reserves_triggered) == crosses


def test_a_hex_on_which_raiders_may_land_tomorrow_gets_a_garrison():
    bench = Bench(day=8)
    bench.formation("il-36", "28.31", "26.35")
    infantry = bench.unit("il-36/12-1", "29.29")
    bench.activities("il-36")
    play(bench)
    assert infantry.hex == NAFAH


def test_a_unit_guards_the_homeland_from_tanks_that_have_broken_through():
    bench = israelis(hq="37.33", trains="37.35")
    infantry = bench.unit("il-36/12-1", "43.33")
    syrians(bench, "48.22")
    for name in ("211-43", "212-43"):
        bench.unit(f"sy-9/{name}", "46.30")
    bench.state.fronts["golan"].control["46.30"] = "arab"
    bench.activities("il-36")
    play(bench)
    assert infantry.hex == "44.35"


def test_tanks_pass_by_a_hex_that_has_enough_takers():
    bench = Bench(day=8)
    bench.formation("il-210", "14.26", "19.35")
    tanks = [bench.unit(f"il-210/{name}", "12.26") for name in ("39-4", "96-179")]
    for name, hex in (("57-679", "11.27"), ("93-679", "10.26"), ("289-679", "10.28")):
        bench.unit(f"il-210/{name}", hex)
    bench.state.fronts["golan"].control |= {"10.27": "arab", "21.21": "arab"}
    bench.activities("il-210")
    play(bench)
    assert any(bench.distance(tank.hex, "21.21") <= 2 for tank in tanks)


def test_air_clears_a_raider_out_before_the_tanks_move():
    bench = israelis()
    bench.unit("il-36/77-7", NAFAH)
    raider = next(u.id for u in bench.position.roster.units.values() if "1/411" in u.name)
    bench.unit(raider, HUSHNIYA)
    bench.state.fronts["golan"].control[HUSHNIYA] = "arab"
    bench.position.forces("golan", "israeli").air_points = 2
    bench.activities("il-36", objectives=[HUSHNIYA])
    assert (first(bench).verb, first(bench).hex) == ("air_strike", HUSHNIYA)


def test_a_scout_screens_at_the_end_of_its_move_and_stops_before_the_next():
    bench = Bench("stouthearted-men")
    bench.formation("eg-21", "B17.10", "B9.10")
    scout = bench.unit("eg-21/9", "B16.15", face="move")
    bench.formation("il-143", "B33.15", "B41.18")
    bench.unit("il-143/79-14", "B15.04")
    bench.activities("eg-21").move(scout, "B16.14")
    bench.move(scout, "B16.13")
    bench.move(scout, "B17.13")
    play(bench)
    assert scout.screen
    assert first(bench.activities("eg-21")).verb == "screen"


@pytest.mark.parametrize(("lost", "verb"), [(False, "violate"), (True, "honour")])
def test_the_side_that_is_ahead_honours_a_ceasefire(lost, verb):
    bench = Bench("golan", day=22, keep=True)
    bench.state.ceasefire_today, bench.state.ceasefires = True, 1
    bench.state.fronts["golan"].arab_best_turn = 9 if lost else 0
    assert first(bench.run(Task("truce", "arab"))).verb == verb


def computers(game, seed=1):
    return Match(game, dict.fromkeys(("israeli", "arab"), "computer"), seed)


def test_a_cold_start_on_a_plain_view_gives_the_same_advice():
    game = sinaiwar.new_game("valley/aryeh-dov", seed=3)
    warm = Computer(game.rules, 1)
    for _ in range(45):
        decision, advised = game.decision, warm.advise(game)
        guide = game.rules.guide(game.known_to(decision.side))
        assert Computer(game.rules, 1).think(guide, decision, game.turn) == advised
        game.follow(advised.options)


_MIXTURES = (
    ("aryeh-dov", "orders unit-traffic soft-jumps realistic-targets modified-random-selection"),
    ("aryeh-dov", "planned-fatigue radius-only-warns simplified-air stand-off-fire smoothing"),
    ("stouthearted-men", "long-range-duels free-air-allocation no-retreat-over-water"),
    ("iraqi-intervention", "random-selection chosen-emphasis no-air-after-fail"),
)


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "options"), _MIXTURES)
def test_it_plays_to_a_verdict_without_falling_back(scenario, options):
    game = sinaiwar.new_game(f"valley/{scenario}", seed=1, options=options.split())
    match = computers(game)
    assert all(deed.advice.reason for deed in match.play())
    assert game.outcome and not match.guard.fallbacks


@pytest.mark.slow
@pytest.mark.parametrize("egypt", ["passing", "random"])
def test_it_wins_its_bridgehead(egypt):
    game = sinaiwar.new_game("valley/stouthearted-men", seed=1)
    for _ in Match(game, {"israeli": "computer", "arab": egypt}, 1).play():
        pass
    assert victory.has_bridgehead(Position(game.rules.theatre, game.runner.state))
    assert game.winner == "israeli"
