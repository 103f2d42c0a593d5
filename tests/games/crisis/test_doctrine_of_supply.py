"""How the computer gets its units back into supply, and keeps them there."""

import pytest

from sinaiwar.games.crisis.basics import supply
from sinaiwar.games.crisis.doctrine.outlook import Notebook, Outlook
from sinaiwar.games.crisis.doctrine.relief import HEMMED_IN, relief
from tests.games.crisis.bench import Bench
from tests.games.crisis.test_doctrine import egyptian, move, nothing_to_take
from tests.games.crisis.test_doctrine_foresight import team_of


def second_army(turn=29):
    bench = Bench(turn=turn)
    bench.bridge("PMP1", "2112", "2212"), bench.unit("HQ-2Army", "0117")
    bench.stack("2212", "HQ-E18", "Inf90", "Inf134"), bench.unit("Mech136", "2213")
    nothing_to_take(bench, "arab")
    return bench


@pytest.mark.parametrize(("weak", "strong"), [("1714", "2117"), ("2117", "1714")])
def test_of_two_roads_that_are_cut_it_goes_for_the_more_weakly_held(weak, strong):
    bench = second_army()
    bench.unit("T184", weak, steps=1), bench.stack(strong, "T46", "T79", "T195")
    assert not supply.in_supply(bench.position, bench.state.pieces["Inf90"])

    worth = relief(egyptian(bench))

    assert worth[weak] > HEMMED_IN and strong not in worth


@pytest.mark.parametrize("israel_has_a_bridge", [True, False])
def test_one_tank_brigade_a_turn_goes_back_to_meet_the_crossing(israel_has_a_bridge):
    bench = second_army()
    tanks = [bench.unit("Tank15", "2313"), bench.unit("Tank24", "2214")]
    bench.stack("2128", "T184", "HQ-14"), bench.stack("2325", "T46", "T79", "T195")
    del bench.state.pieces["Mech136"]
    if israel_has_a_bridge:
        bench.bridge("Prefab", "2225", "2325")

    move(bench, "arab")

    west = bench.position.land.west
    assert sum(brigade.hex in west for brigade in tanks) == israel_has_a_bridge


def test_no_brigade_goes_back_while_no_israeli_is_over_the_canal():
    bench = second_army()
    tanks = bench.unit("Tank15", "2313")
    bench.stack("2325", "T46", "T79", "T195"), bench.bridge("Prefab", "2225", "2325")

    assert not any("west of the Canal" in reason for reason in move(bench, "arab"))
    assert tanks.hex not in bench.position.land.west


def test_brigades_that_are_cut_off_do_not_make_for_a_bank_that_they_may_not_reach():
    bench = second_army(turn=15)
    bench.unit("T184", "1714"), bench.unit("T46", "2117")
    outlook = egyptian(bench)

    assert outlook.homing.starving
    assert not any(map(outlook.homing.has_strayed, outlook.teams))


def test_a_brigade_that_has_strayed_from_its_army_s_sector_leaves_its_post_to_go_back():
    bench = second_army(turn=9)
    bench.bridge("PMP2", "2105", "2205"), bench.unit("T184", "2908")
    stray = bench.unit("Para182", "2205")
    assert not supply.in_supply(bench.position, stray)

    move(bench, "arab")

    assert stray.hex in ("2206", "2207")


def test_a_mobile_brigade_in_the_bridgehead_does_not_count_on_its_hq_to_follow():
    bench = second_army(turn=15)
    bench.unit("HQ-E21", "2216"), bench.unit("Mech18", "2316")
    outlook = egyptian(bench.play("arab", "movement"))

    assert outlook.hardship(team_of(outlook, "Mech18"), "2522") > 6


def test_a_division_s_hq_goes_back_for_guns_that_only_it_can_supply():
    bench = Bench(turn=9)
    guns, _ = bench.unit("ArtE21", "0316"), bench.unit("HQ-E21", "1614")
    bench.unit("Mech18", "1614", steps=1), bench.unit("HQ-E18", "1714")
    nothing_to_take(bench, "arab")

    move(bench, "arab")

    assert supply.in_supply(bench.position, guns)


def test_israel_is_wary_of_a_causeway_with_egyptians_about():
    def risk(hex):
        bench = second_army(turn=9)
        bench.unit("Inf30", "2202"), bench.unit("T184", "2708")
        position = bench.play("israeli", "movement").position
        outlook = Outlook(position, "israeli", Notebook(position), 0)
        return outlook.encirclement(team_of(outlook, "T184"), hex)

    assert risk("2206") > 5 > risk("2708")


@pytest.mark.parametrize(("hq", "rebuilt"), [("HQ-PortSaid", False), ("HQ-2Army", True)])
def test_a_tank_brigade_is_rebuilt_only_where_it_will_be_supplied(hq, rebuilt):
    bench = Bench(turn=9)
    bench.unit(hq, "2101" if hq == "HQ-PortSaid" else "2116")
    brigade = bench.unit("Tank15", place="eliminated", steps=0)
    bench.state.armies["arab"].replacements = {"tank": 4}

    move(bench, "arab")

    assert bool(brigade.hex) == rebuilt
