import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import golan, ids, piece, pieces_offered
from tests.games.valley.bench import Bench, two_dice


def blocked_entry(blocker="sy-7/151-68", **features):
    """Infantry, tanks and a Dual unit of 36 Div wait beside Entry Area I, which a Syrian holds."""
    bench = golan(**features)
    piece(bench, "il-36/hq").hex = "40.30"
    defender = bench.unit(blocker, "44.35")
    waiting = [
        bench.unit(f"il-36/{name}", place="waiting", entries=["44.35"], catching_up=True)
        for name in ("12-1", "77-7", "75-7")
    ]
    return bench, defender, *waiting


@pytest.mark.rule("BCS 6.3", "BCS 6.3c", "BCS 2.1e")
@pytest.mark.parametrize("blocker", ["sy-7/151-68", "sy-7/i-78"])
def test_waiting_units_can_only_make_a_regular_attack_on_their_entry_hex(blocker):
    bench, _, infantry, tanks, dual = blocked_entry(blocker)
    bench.unit("sy-7/241-68", "45.35")
    bench.activities("il-36", objectives=["44.35"])

    acts = {
        (option.verb, option.piece, option.hex)
        for option in bench.decision.options
        if option.piece in ids(infantry, tanks, dual) and option.verb != "flip"
    }
    assert acts == {("attack", infantry.id, "44.35"), ("attack", dual.id, "44.35")}


@pytest.mark.rule("BCS 6.3", "BCS 6.3a", "BCS 6.3c", "BCS 6.3d")
def test_they_attack_at_plus_two_with_an_assist_and_a_barrage_and_both_may_enter():
    bench, defender, infantry, tanks, dual = blocked_entry()
    defender.steps = 1
    bench.unit("il-36/13-1", "44.34")
    bench.activities("il-36", objectives=["44.35"]).roll(*two_dice(4))

    bench.do("attack", infantry, "44.35")
    assert pieces_offered(bench, "assist") == ids(tanks, dual)
    bench.do("assist", tanks)
    bench.do("suppress")
    bench.do("yes")

    assert bench.last_drm() == (4 + 2 + 1 + 2) - 2
    assert (infantry.hex, tanks.hex, dual.hex) == ("44.35", "44.35", None)
    assert bench.hexes("enter", dual) == {"44.35"}


@pytest.mark.rule("BCS 6.3a")
@pytest.mark.parametrize("road", [True, False])
def test_the_imagined_hex_has_the_roads_of_the_entry_hex(road):
    roads = [("track", ["44.35", "44.34"])] * road
    bench, _, _, _, dual = blocked_entry(terrain={"mountain": ["44.35"]}, roads=roads)
    bench.activities("il-36", objectives=["44.35"])

    assert bool(bench.offered("attack", dual)) == road


@pytest.mark.rule("BCS 6.3a", "BCS 2.1d")
def test_the_enemy_cannot_touch_units_that_wait_off_the_map():
    bench, *_ = blocked_entry("sy-7/i-78")
    bench.position.forces("golan", "arab").air_points = 2
    bench.activities("sy-7", objectives=["44.35"])

    assert not [option for option in bench.decision.options if option.manner == "strike"]


@pytest.mark.rule("BCS 6.3b")
def test_they_attack_even_when_the_rest_of_the_formation_has_failed_its_snafu_roll():
    bench, _, infantry, _, dual = blocked_entry()
    bench.unit("il-36/13-1", "44.34")
    bench.activities("il-36", snafu="fail", arty=0)

    assert pieces_offered(bench, "attack") == ids(infantry, dual)


@pytest.mark.rule("BCS 6.3d")
def test_after_a_repulse_they_wait_and_may_try_again_in_the_next_activation():
    bench, _, infantry, _, _ = blocked_entry(terrain={"city": ["44.35"]})
    bench.activities("il-36", objectives=["44.35"])
    bench.attack(infantry, "44.35", 3)
    assert (infantry.hex, infantry.steps, bench.offered("attack")) == (None, 5, [])

    bench.roll(6, 6, 6, 6)
    for verb in ("finish", "yes", "roll"):
        bench.do(verb)
    bench.do("objective", hex="44.35")
    bench.do("done")

    assert bench.offered("attack", infantry, "44.35")


def test_infantry_off_the_map_has_its_formations_support():
    bench = golan()
    bench.unit("il-36/12-1", "33.01")
    bench.unit("sy-7/tank-arm")
    attacker = bench.unit("sy-7/151-68", place="waiting", entries=["33.01"])
    bench.activities("sy-7", objectives=["33.01"])

    bench.attack(attacker, "33.01", 2)

    assert bench.last_drm() == (2 + 1 + 2) - 4


def shut_out():
    """A fort holds Entry Area N as 1 Tk Div arrives there, and the division activates."""
    bench = Bench(keep=True)
    piece(bench, "il-golan/107").hex = "33.01"
    bench.run(Task("arrivals", "arab"), Task("place", "arab", "golan"))
    bench.do("done")  # the raiders land first
    bench.do("flip", piece(bench, "sy-1/381-76"))
    bench.do("done")
    return bench.activate("sy-1")


@pytest.mark.rule("BCS 6.3b")
def test_the_assumed_full_snafu_result_brings_its_obj_markers():
    assert shut_out().offered("objective", hex="33.01")


@pytest.mark.rule("BCS 6.3b", "BCS 2.1d", "BCS 2.1h")
def test_a_division_shut_out_with_its_hq_fights_its_way_on_without_a_snafu_roll():
    bench = shut_out()
    attacker, hq = piece(bench, "sy-1/381-76"), piece(bench, "sy-1/hq")
    assert hq.hex is None

    bench.do("objective", hex="33.01")
    bench.do("done")
    bench.attack(attacker, "33.01", 12)
    bench.do("place", piece(bench, "sy-1/trains"), "33.01")

    assert (attacker.hex, hq.hex) == ("33.01", "33.01")
    assert not bench.state.formations["sy-1"].ghost


@pytest.mark.rule("BCS 6.3b", "BCS 3.3a")
@pytest.mark.parametrize(
    ("snafu", "objectives", "attacks"),
    [("full", [], False), ("full", ["44.35"], True), ("partial", [], True)],
)
def test_they_need_an_obj_unless_their_full_result_has_one_that_the_rest_lack(
    snafu, objectives, attacks
):
    bench, _, infantry, _, _ = blocked_entry()
    bench.activities("il-36", snafu=snafu, objectives=objectives)

    assert bool(bench.offered("attack", infantry)) == attacks


@pytest.mark.rule("BCS 6.3b", "BCS 3.3a")
@pytest.mark.parametrize(("objective", "attacks"), [("44.34", False), ("44.35", True)])
def test_an_entry_hex_that_is_a_victory_hex_needs_the_obj_in_it(objective, attacks):
    bench, _, infantry, _, _ = blocked_entry()
    bench.state.fronts["golan"].control = {"44.35": "arab"}
    bench.activities("il-36", objectives=[objective])

    assert bool(bench.offered("attack", infantry)) == attacks


@pytest.mark.rule("BCS 6.3b", "BCS 3.3b")
@pytest.mark.parametrize(
    ("snafu", "objectives", "double"),
    [("fail", [], 1), ("partial", ["44.35"], 1), ("partial", [], 0), ("full", ["44.35"], 0)],
)
def test_the_markers_of_their_full_result_can_make_a_double_obj(snafu, objectives, double):
    bench, _, infantry, _, _ = blocked_entry()
    bench.activities("il-36", snafu=snafu, objectives=objectives, arty=0)

    bench.attack(infantry, "44.35", 2)

    assert bench.last_drm() == (4 + 2 + double) - 2
