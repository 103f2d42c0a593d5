import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import golan, piece
from tests.games.valley.bench import Bench

SYRIAN_GOALS = ["10.27", "18.35", "21.21", "23.20", "25.28", "26.23", "27.35"]
ISRAELI_GOALS = ["25.09", "31.12", "35.06", "48.07", "37.15", "38.10"]


def hold(bench, front, side, hexes):
    bench.state.fronts[front].control |= dict.fromkeys(hexes, side)


def neutral_golan(bench):
    """Take Hermon, which Israel holds and scores from the start, out of the count."""
    control = bench.state.fronts["golan"].control
    del control["50.24"], control["50.25"]


def finish(bench):
    bench.state.ceasefire_today, bench.state.ceasefires = True, 2
    return bench.run(Task("turn_end")).game


def shoot_down(bench, front, number):
    for unit in [u for u in bench.state.air.values() if u.side == "israeli"][:number]:
        unit.steps, unit.lost_on = 0, front


@pytest.mark.rule("VoT 4.1a")
@pytest.mark.parametrize("supplied", [True, False])
def test_a_supplied_unit_takes_a_victory_hex_and_keeps_it_after_moving_on(supplied):
    bench = Bench(keep=True)
    if not supplied:
        bench.formation("sy-9", hq="31.12")
    infantry = piece(bench, "sy-9/412")
    infantry.hex = "23.19"
    before = bench.activities("sy-9", objectives=["23.20"]).game.score

    bench.move(infantry, "23.20", "23.19")

    assert bench.state.fronts["golan"].control["23.20"] == ("arab" if supplied else "israeli")
    assert bench.game.score == before - supplied


@pytest.mark.rule("VoT 4.1b")
def test_syria_scores_its_best_turn_and_a_war_with_split_fronts_is_drawn():
    bench = Bench("campaign")
    neutral_golan(bench)
    hold(bench, "golan", "arab", SYRIAN_GOALS)
    hold(bench, "golan", "israeli", ISRAELI_GOALS)
    bench.run(Task("turn_end"))
    hold(bench, "golan", "israeli", SYRIAN_GOALS)
    hold(bench, "golan", "arab", ISRAELI_GOALS)

    outcome = finish(bench).outcome

    assert outcome.winner == "draw"
    assert "Golan VPs: Israel 0, Arabs 7" in outcome.reason


@pytest.mark.rule("VoT 4.1b")
def test_egypt_counts_only_at_the_end_and_both_fronts_win_the_war():
    bench = Bench("campaign")
    east = [hex for hex, side in bench.state.fronts["sinai"].control.items() if side == "israeli"]
    hold(bench, "sinai", "arab", east)
    bench.run(Task("turn_end"))
    hold(bench, "sinai", "israeli", east)

    assert finish(bench).winner == "israeli"


@pytest.mark.rule("VoT 4.1d", "VoT 4.1a")
@pytest.mark.parametrize(("groups", "winner"), [(0, "arab"), (1, "draw"), (2, "israeli")])
def test_israel_scores_its_own_victory_hexes_and_the_reserves_released(groups, winner):
    bench = Bench("golan")
    neutral_golan(bench)
    hold(bench, "golan", "arab", SYRIAN_GOALS[:4])
    hold(bench, "golan", "israeli", ISRAELI_GOALS[:3])
    bench.state.fronts["golan"].reserves_released = groups

    game = finish(bench)

    assert (game.score, game.winner) == (3 + groups - 4, winner)


@pytest.mark.rule("VoT 4.1c")
@pytest.mark.parametrize(
    ("hq_hex", "entry", "scores"),
    [("44.28", "44.35", True), ("44.10", "44.35", False), ("37.28", "37.35", False)],
    ids=["in command", "out of command", "the other hex of area I"],
)
def test_syrians_in_command_trigger_the_homeland_without_an_msr(hq_hex, entry, scores):
    bench = Bench("golan")
    bench.formation("sy-7", hq=hq_hex)
    bench.unit("sy-7/151-68", entry)
    before = bench.activities("sy-7").game.score

    bench.do("finish")

    assert bench.game.score == before - scores


@pytest.mark.rule("VoT 4.1c")
def test_egypt_scores_supplied_infantry_divisions_over_the_canal_and_dead_aircraft():
    bench = Bench("aryeh-dov", keep=True)
    late = Bench("sinai", day=8)
    before = late.run().game.score
    late.state.pieces, late.state.formations = bench.state.pieces, bench.state.formations
    assert late.run().game.score == before - 2

    piece(late, "eg-2/trains").place, piece(late, "eg-2/trains").hex = "cut_off", None
    shoot_down(late, "sinai", 3)

    assert late.run().game.score == before - 1 - 3


@pytest.mark.parametrize(
    ("hexes", "aircraft", "winner"),
    [(2, 0, "israeli"), (3, 0, "draw"), (3, 1, "draw"), (5, 0, "arab"), (4, 1, "arab")],
)
def test_the_duel_for_the_golan_goes_by_arab_points_at_the_end(hexes, aircraft, winner):
    bench = Bench(day=9)
    bench.state.fronts["golan"].arab_best_turn = 7
    hold(bench, "golan", "israeli", ISRAELI_GOALS)
    hold(bench, "golan", "arab", SYRIAN_GOALS[:hexes])
    shoot_down(bench, "golan", aircraft)

    assert bench.run(Task("turn_end")).game.winner == winner


@pytest.mark.parametrize(("hexes", "winner"), [(4, "arab"), (5, "draw"), (6, "israeli")])
def test_in_the_iraqi_intervention_israel_must_beat_a_best_turn_of_five(hexes, winner):
    bench = Bench("iraqi-intervention", day=16)
    bench.state.fronts["golan"].control = dict.fromkeys(ISRAELI_GOALS[:hexes], "israeli")

    assert bench.run(Task("turn_end")).game.winner == winner


def bridgehead(scenario, day, tanks=3, *, supplied=True):
    """162 Div's HQ and tanks stand at the western end of an Egyptian bridge."""
    bench = Bench(scenario, day=day)
    bench.formation("il-162", hq="B21.14", trains="B42.19" if supplied else None)
    for name in ("113-217", "126-217", "142-217", "429-500", "430-500", "433-500")[:tanks]:
        bench.unit(f"il-162/{name}", "B21.14")
    bench.unit("il-162/86-460", "B21.14")
    return bench


@pytest.mark.parametrize(
    ("forts", "tanks", "supplied", "winner"),
    [(2, 3, True, "israeli"), (1, 3, True, "arab"), (2, 2, True, "arab"), (2, 3, False, "arab")],
)
def test_aryeh_dov_needs_two_forts_and_a_supplied_bridgehead(forts, tanks, supplied, winner):
    bench = bridgehead("aryeh-dov", 9, tanks, supplied=supplied)
    for name, hex in (("hizayon", "B22.26"), ("purkan", "B20.21"))[:forts]:
        bench.unit(f"il-sinai/{name}", hex)

    assert bench.run(Task("turn_end")).game.winner == winner


@pytest.mark.parametrize(
    ("tanks", "holder", "winner"),
    [(3, "israeli", "israeli"), (2, "israeli", "arab"), (3, "arab", "arab")],
)
def test_stouthearted_men_needs_the_bridgehead_as_well_as_the_points(tanks, holder, winner):
    bench = bridgehead("stouthearted-men", 19, tanks)
    hold(bench, "sinai", holder, list(bench.state.fronts["sinai"].control))

    assert bench.run(Task("turn_end")).game.winner == winner


def test_in_africa_egypt_starts_with_a_point_and_israel_with_two_for_the_reserves():
    bench = Bench("africa")
    bench.state.fronts["sinai"].control = {}

    assert "Israel 2, Arabs 1" in finish(bench).outcome.reason


def at_the_exit(bench, id, hex, units, *, supplied=True):
    """A Formation's HQ, Trains and first few units, tanks foremost, all in one hex."""
    bench.formation(id, hq=hex, trains=hex if supplied else None)
    roster = bench.position.roster.units.values()
    members = [u for u in roster if u.formation == id and u.role == "combat" and "move" in u.faces]
    members.sort(key=lambda unit: unit.kind != "armor")
    return [bench.unit(unit.id, hex, face="move") for unit in members[:units]]


def jordan_bridge(day):
    """A road runs from Syria's Entry Area N to the exit at J."""
    road = [f"33.{row}" for row in range(14, 36)] + [f"{column}.35" for column in range(32, 25, -1)]
    bench = golan(day=day, roads=[("primary", road)])
    bench.formation("il-36", hq="50.35")
    bench.unit("il-36/77-7", "50.35")
    return bench


def drive_off(bench, id, units):
    bench.activities(id)
    for unit in (*units, piece(bench, f"{id}/hq")):
        bench.do("exit", unit)


@pytest.mark.rule("VoT 4.1e")
def test_syria_wins_at_once_when_a_second_armored_division_follows_the_first_off_the_map():
    bench = jordan_bridge(7)
    bench.unit("sy-7/151-68", "33.13")
    drive_off(bench, "sy-1", at_the_exit(bench, "sy-1", "26.35", 8))
    assert bench.run(Task("turn_end")).game.outcome is None

    drive_off(bench, "sy-3", at_the_exit(bench, "sy-3", "26.35", 8))

    assert (bench.game.winner, bench.decision) == ("arab", None)
    assert bench.guide("israeli").scene()


@pytest.mark.rule("VoT 4.1e")
def test_the_hq_cannot_leave_with_seven_units_and_its_spent_division_is_destroyed():
    bench = jordan_bridge(8)
    *first, last = at_the_exit(bench, "sy-1", "26.35", 7)
    bench.activities("sy-1")
    for unit in first:
        bench.do("exit", unit)
    assert not bench.offered("exit", piece(bench, "sy-1/hq"))

    bench.do("exit", last)

    assert (bench.state.formations["sy-1"].status, bench.game.outcome) == ("destroyed", None)


@pytest.mark.rule("VoT 4.1e")
@pytest.mark.parametrize(
    ("id", "day", "supplied", "hq_hex"),
    [
        ("sy-1", 9, True, "26.35"),
        ("sy-9", 8, True, "26.35"),
        ("sy-1", 8, False, "26.35"),
        ("sy-1", 8, True, "33.20"),
    ],
    ids=["too late", "infantry", "no MSR", "out of command"],
)
def test_who_may_not_exit(id, day, supplied, hq_hex):
    bench = jordan_bridge(day)
    at_the_exit(bench, id, "26.35", 2, supplied=supplied)
    piece(bench, f"{id}/hq").hex = hq_hex

    assert not bench.activities(id).offered("exit")


@pytest.mark.rule("VoT 4.1e")
@pytest.mark.parametrize("day", [12, 13])
def test_israel_wins_by_driving_an_hq_and_six_tank_units_off_toward_damascus(day):
    bench = Bench("golan", day=day)
    tanks = at_the_exit(bench, "il-210", "62.02", 6)

    if day == 12:
        drive_off(bench, "il-210", tanks)
        assert bench.game.winner == "israeli"
    else:
        assert not bench.activities("il-210").offered("exit")


@pytest.mark.rule("VoT 4.1e")
def test_egypt_wins_with_an_armored_and_a_mechanized_division():
    bench = Bench("sinai", day=14)

    for id in ("eg-21", "eg-6"):
        drive_off(bench, id, at_the_exit(bench, id, "B62.13", 8))

    assert bench.game.winner == "arab"


@pytest.mark.rule("VoT 4.1e")
@pytest.mark.parametrize(
    ("day", "tanks", "bridges", "wins"),
    [(9, 6, 3, True), (10, 6, 3, False), (9, 5, 3, False), (9, 6, 2, False)],
)
def test_israel_wins_with_three_bridges_and_a_division_over_the_canal(day, tanks, bridges, wins):
    bench = bridgehead("sinai", day, tanks)
    taken = ["B21.25|B22.25", "B20.23|B21.23"][: bridges - 1]
    bench.state.fronts["sinai"].bridge_control = dict.fromkeys(taken, "israeli")
    last = piece(bench, "il-162/113-217")
    last.hex = "B22.14"

    bench.activities("il-162").move(last, "B21.14")

    assert bench.game.winner == ("israeli" if wins else None)


@pytest.mark.rule("VoT 4.1c")
def test_an_hq_is_a_unit_and_triggers_the_homeland_too():
    bench = Bench("golan", plain=True, roads=[("primary", ["26.34", "26.35"])])
    hq = bench.position.hq(bench.formation("sy-7", hq="26.34"))
    bench.unit("sy-7/151-68", "26.33")

    bench.activities("sy-7").move(hq, "26.35")

    assert bench.state.homeland
