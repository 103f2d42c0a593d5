"""How the computer keeps its supply, cuts the enemy's, and judges when Syria's tide has turned."""

from random import Random

import pytest

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.doctrine import headquarters, posts, staff, worth
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.doctrine.siting import Siting
from tests.games.valley.bench import Bench
from tests.games.valley.test_doctrine import HUSHNIYA, NAFAH

AL_HARA, DAMASCUS = "31.12", "62.02"
INFANTRY = ("187-33", "243-33", "114-52", "159-52")


def outlook(bench, side="arab", front="golan"):
    return Outlook(bench.position, front, side, Random(1), {})


def long_war(day=10, best_turn=0, syrians=1):
    """One Israeli tank battalion, against so many Syrian infantry battalions near Al-Hara."""
    bench = Bench("golan", day=day)
    bench.formation("il-36", NAFAH, "28.31")
    bench.unit("il-36/77-7", NAFAH)
    bench.division = bench.formation("sy-9", AL_HARA, "32.01")
    bench.troops = [
        bench.unit(f"sy-9/{name}", hex)
        for name, hex in zip(INFANTRY[:syrians], bench.around(AL_HARA), strict=False)
    ]
    bench.state.fronts["golan"].arab_best_turn = best_turn
    return bench


@pytest.mark.parametrize(("best_turn", "goes_on"), [(0, True), (6, False)])
def test_syria_gives_up_the_golan_once_it_cannot_better_its_best_turn(best_turn, goes_on):
    bench = long_war(best_turn=best_turn)
    stakes = outlook(bench).stakes
    assert (HUSHNIYA in stakes, AL_HARA in stakes) == (goes_on, not goes_on)


@pytest.mark.parametrize(("syrians", "turned"), [(1, True), (4, False)])
def test_a_strong_syria_may_still_win_back_a_hex_that_a_weak_one_cannot(syrians, turned):
    assert outlook(long_war(best_turn=1, syrians=syrians)).tide_has_turned == turned


@pytest.mark.parametrize(("day", "best_turn", "invades"), [(8, 0, 0), (8, 6, 1), (20, 0, 1)])
def test_israel_leaves_syrias_own_hexes_until_the_tide_turns_or_the_end_nears(
    day, best_turn, invades
):
    stakes = outlook(long_war(day, best_turn), "israeli").stakes
    assert HUSHNIYA in stakes and (AL_HARA in stakes) == invades


def test_syria_makes_a_last_stand_at_home_and_has_no_homeland_to_guard():
    bench = long_war(day=24, best_turn=6)
    bench.state.ceasefires = 2
    assert outlook(bench).last_stand
    assert AL_HARA in posts.held(outlook(bench)) and "44.35" not in posts.held(outlook(bench))


@pytest.mark.parametrize(("place", "digs_in"), [("map", True), ("waiting", False)])
def test_a_formation_does_not_dig_in_while_its_units_wait_to_come_on(place, digs_in):
    bench = long_war(best_turn=6, syrians=4)
    for name, hex in (("71-7", "31.15"), ("82-188", "30.15")):
        bench.unit(f"il-36/{name}", hex)
    if place == "waiting":
        bench.troops[0].hex, bench.troops[0].place = None, place
    assert staff.wants_defense(outlook(bench), bench.division) == digs_in


def second_activation(bench):
    yes, no = (Option(verb, word="second") for verb in ("yes", "no"))
    decision = Decision("arab", "second", "Again?", "BCS 2.5e", (yes, no))
    return staff.second(outlook(bench), decision).options[0].verb


@pytest.mark.parametrize(("hex", "verb"), [("31.13", "yes"), ("56.05", "no")])
def test_no_second_activation_is_tried_that_would_cost_steps_to_isolation(hex, verb):
    bench = long_war(syrians=3)
    for unit in bench.troops[1:]:
        unit.hex = hex
    assert second_activation(bench.activities("sy-9")) == verb


def test_no_second_activation_is_tried_without_an_msr():
    bench = long_war().activities("sy-9")
    bench.division.route = []
    assert second_activation(bench) == "no"


def cut_off(units_at):
    """A Syrian HQ on the road to Hushniya, with the enemy across every way home."""
    bench = Bench("golan", day=9)
    bench.formation("il-36", NAFAH, "28.31")
    division = bench.formation("sy-9", "25.28", msr_blocked=1)
    roads = bench.position.ground("golan").tracks_and_roads
    blocks = [hex for hex in bench.around("25.28", 3) if hex in roads]
    ids = [id for id, u in bench.position.roster.units.items() if id.startswith("il-36/")]
    tanks = (id for id in ids if bench.position.roster.units[id].kind == "armor")
    for id, hex in zip(tanks, blocks, strict=False):
        bench.unit(id, hex)
    for name, hex in zip(INFANTRY, units_at, strict=False):
        bench.unit(f"sy-9/{name}", hex)
    bench.activities("sy-9", snafu="fail")
    assert not supply(bench.position, division).complete
    return headquarters.break_out(outlook(bench), bench.decision)


def test_a_syrian_hq_retreats_to_get_its_msr_back_unless_it_would_strand_its_units():
    assert cut_off(["25.27", "25.27", "24.27"]).options[0].verb == "withdraw"
    assert cut_off(["22.35", "22.35", "21.35"]) is None


def test_an_hq_keeps_off_another_formations_msr():
    def post(route):
        bench = long_war()
        neighbour = bench.formation("sy-7", DAMASCUS, DAMASCUS)
        bench.unit("sy-7/241-68", DAMASCUS)
        seen = outlook(bench.activities("sy-9"))
        neighbour.route = route
        return headquarters.post(seen, bench.division, bench.within(AL_HARA, 4), units_follow=False)

    usual = post([])
    assert post([usual]) != usual


def test_each_enemy_formation_is_cut_off_only_on_its_own_road():
    bench = Bench(day=9)
    bench.formation("il-36", NAFAH, "28.31")
    bench.unit("il-36/77-7", NAFAH)
    bench.formation("sy-9", "31.18", "32.01")
    bench.unit("sy-9/187-33", "31.18")
    bench.formation("sy-7", "41.18", "49.11")
    bench.unit("sy-7/241-68", "41.18")
    bench.activities("il-36")
    claims = [*posts.lifelines(outlook(bench, "israeli"))]
    division = bench.state.formations["sy-7"]
    hexes = [hex for hex, _, words in claims if words == "cuts off 7 Inf Div"]
    assert hexes
    for hex in hexes:
        assert would_cut(bench, division, hex)


def would_cut(bench, formation, hex):
    position, _ = bench.position.with_piece_in(bench.position.troops(bench.position.active)[0], hex)
    return not supply(position, position.state.formations[formation.id]).complete


def besieged(scenario, day, ceasefires=0):
    """What a tank in Egypt's rear makes of the road behind 19 Inf Div, which has had its go."""
    bench = Bench(scenario, day=day)
    bench.state.ceasefires = ceasefires
    bench.formation("il-162", "C29.16")
    division = bench.formation("eg-19", "C41.14", "C34.12", status="done")
    bench.unit("eg-19/212", "C42.17")
    tank = bench.unit("il-162/86-460", "C29.16")
    seen = outlook(bench.activities("il-162"), "israeli", "sinai")
    assert would_cut(bench, division, "C35.12") and supply(bench.position, division).complete
    siting = Siting(seen, Appraiser(seen), tank)
    siting.hopes(["C35.12"])
    return siting.gains["C35.12"]


def test_at_the_end_the_road_to_an_egyptian_infantry_division_is_worth_a_victory_hex():
    assert besieged("sinai", 24, ceasefires=2) == (worth.VICTORY_HEX, "cuts off 19 Inf Div")
    assert 1 <= besieged("sinai", 21)[0] < worth.VICTORY_HEX / 2
    assert besieged("sinai", 12)[0] < 1
