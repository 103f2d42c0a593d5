"""How the computer gets its bridges to the canal, and keeps a division together beyond it."""

import pytest

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.basics.supply import network
from sinaiwar.games.valley.doctrine import headquarters, missions, rear, staff
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.siting import Siting
from tests.games.valley.bench import Bench
from tests.games.valley.test_doctrine import bridgehead, play, span
from tests.games.valley.test_doctrine_lifelines import outlook

BANK, DEVERSOIR, SARAFEUM, FAYID, TASA = "B23.10", "B22.09", "B20.14", "B18.03", "B42.19"
BATTALIONS = ("7-3", "8-3", "9-3", "16-16", "17-16", "18-16", "334-112")


def israel_sees(bench):
    return outlook(bench, "israeli", "sinai")


def division(hq, day=17, **fields):
    bench = Bench("sinai", day=day)
    bench.division = bench.formation("il-143", hq, TASA, **fields)
    return bench


def egyptians(bench, hq, hexes):
    """Battalions of 16 Inf Div, one for each hex."""
    bench.formation("eg-16", hq, "B15.19")
    for number, hex in enumerate(hexes):
        bench.unit(f"eg-16/{BATTALIONS[number]}", hex)


def legal(bench):
    return network(bench.position, "sinai", "israeli").legal


def ferrying(**fields):
    """The ferry is at work, and a bridge is one hex short of the bank."""
    bench = division("B30.11", **fields)
    span(bench, "634", BANK, across=DEVERSOIR)
    bench.bridge = span(bench, "630", "B24.09")
    bench.unit("il-143/184-14", "B24.09")
    return bench


def test_a_second_unit_keeps_off_the_bank_where_a_bridge_is_to_be_laid():
    bench = ferrying()
    for name, hex in (("257-421", BANK), ("264-421", "B24.10")):
        bench.unit(f"il-143/{name}", hex)
    tank = bench.unit("il-143/79-14", "B25.10")
    seen = israel_sees(bench.activities("il-143"))
    siting = Siting(seen, Appraiser(seen), tank)
    assert siting.cost(BANK) > siting.cost("B24.10") + 1


@pytest.mark.parametrize("laid", [False, True])
def test_a_tired_division_does_not_rest_until_its_first_bridge_is_laid(laid):
    bench = ferrying(fatigue=2)
    control = bench.state.fronts["sinai"].control
    control.update(dict.fromkeys(control, "israeli"))
    if laid:
        bench.bridge.hex, bench.bridge.across = BANK, "B22.10"
    assert staff.wants_rest(israel_sees(bench), bench.division) == laid


def test_the_hq_does_not_leave_behind_a_bridge_that_has_no_tank_unit():
    bench = division("B39.17", day=14)
    bridge = span(bench, "630", "B39.17")
    tanks = ("79-14", "184-14", "257-421", "264-421", "407-600", "409-600")
    for name, hex in zip(tanks, sorted(bench.around("B31.14")), strict=True):
        bench.unit(f"il-143/{name}", hex)
    bench.activities("il-143")
    play(bench)
    assert bench.position.combat_units(bridge.hex, "israeli")


def test_an_hq_that_has_crossed_does_not_go_back_for_a_spare_bridge():
    bench = bridgehead(hq=DEVERSOIR)
    span(bench, "605", "B38.16")
    play(bench.activities("il-143"))
    assert victory.has_bridgehead(bench.position)


@pytest.mark.parametrize(("over", "crosser"), [(1, "il-143"), (3, "il-162")])
def test_a_stray_unit_over_the_canal_does_not_make_its_division_the_one_to_cross(over, crosser):
    bench = ferrying()
    bench.formation("il-162", "B35.16", "B42.20")
    for name, hex in [("19-460", "B21.10"), ("198-460", "B21.11"), ("100-460", "B20.10")][:over]:
        bench.unit(f"il-162/{name}", hex)
    assert missions.crossers(israel_sees(bench)) == [crosser]


def across(hq=DEVERSOIR, day=20):
    bench = division(hq, day)
    span(bench, "630", BANK, across=DEVERSOIR)
    span(bench, "605", BANK, across="B22.10")
    bench.tank = bench.unit("il-143/79-14", "B20.10")
    bench.state.fronts["sinai"].control[DEVERSOIR] = "israeli"
    return bench


@pytest.mark.parametrize(("shaken", "worth_a_chase"), [(False, True), (True, False)])
def test_an_hq_that_has_been_jumped_is_not_chased(shaken, worth_a_chase):
    bench = across()
    bench.formation("eg-23", "B12.10", "B3.09", ghost=shaken, coordination=shaken)
    bench.unit("eg-16/7-3", "B3.09", formation="eg-23")
    seen = israel_sees(bench.activities("il-143"))
    siting = Siting(seen, Appraiser(seen), bench.tank)
    siting.hopes(["B12.10"])
    assert (siting.gains["B12.10"][0] > 1) == worth_a_chase


def test_a_division_over_the_canal_would_rather_take_a_hex_than_sit_on_one():
    bench = across()
    bench.state.fronts["sinai"].control[SARAFEUM] = "israeli"
    egyptians(bench, "B21.18", ["B20.17", "B21.18", FAYID] * 2)
    aims = [aim.hex for aim in missions.aims(israel_sees(bench), "il-143")]
    assert aims.index(FAYID) < aims.index(SARAFEUM)


def test_an_hq_does_not_cross_by_an_egyptian_bridge_where_the_armys_own_cannot_supply_it():
    bench = across("B29.22")
    bench.tank.hex = "B22.21"
    egyptians(bench, "B16.13", ["B22.13", "B17.13", "B10.13", "B4.13"])
    seen = israel_sees(bench.activities("il-143"))
    assert "B18.25" in legal(bench)
    choice = ["B29.22", "B18.25"]
    assert headquarters.post(seen, bench.division, choice, units_follow=True) == "B29.22"


def pocket():
    """An HQ and a tank unit in Egypt, with the enemy on every road."""
    bench = Bench("sinai", day=20)
    bench.hq = bench.position.hq(bench.formation("il-143", "B13.30", msr_blocked=1))
    bench.tank = bench.unit("il-143/79-14", "B13.31")
    roads = bench.position.ground("sinai").tracks_and_roads
    egyptians(bench, "B3.09", sorted(bench.around("B13.30", 5).intersection(roads)))
    assert bench.tank.hex not in legal(bench)
    return bench


def test_an_hq_that_retreats_for_its_msr_does_not_stop_with_a_unit_that_has_none():
    bench = pocket()
    play(bench.activities("il-143", snafu="fail"))
    assert bench.hq.hex in legal(bench)


@pytest.mark.parametrize(
    ("active", "road", "leaves"),
    [("eg-16", "A13.03", True), ("eg-16", TASA, False), ("il-143", TASA, True)],
)
def test_a_jumped_hq_goes_only_so_far_for_an_msr_and_a_willing_one_any_way(active, road, leaves):
    bench = pocket().activities(active)
    options = tuple(Option("place", bench.hq.id, hex) for hex in (bench.tank.hex, road))
    decision = Decision("israeli", "hq_retreat", "Where?", "BCS 4.7e", options, piece=bench.hq.id)
    assert (rear.retreat(israel_sees(bench), decision).options[0].hex == road) == leaves


def test_israel_takes_an_empty_hex_early_in_a_long_war():
    bench = Bench("sinai", day=7)
    bench.formation("il-162", "A32.12", "A38.16")
    bench.unit("il-162/19-460", "A29.07")
    control = bench.state.fronts["sinai"].control
    control["A29.03"] = "arab"
    egyptians(bench, "A21.06", ["A22.05", "A22.06", "A22.07"] * 2)
    bench.activate("il-162")
    play(bench)
    assert control["A29.03"] == "israeli"


def test_no_objective_is_spent_on_a_crowd_that_is_far_from_the_units_and_their_mission():
    bench = division("B33.15", day=19)
    for name in ("79-14", "184-14"):
        bench.unit(f"il-143/{name}", "B28.12")
    control, crowd = bench.state.fronts["sinai"].control, bench.around("B37.08")
    control.update(dict.fromkeys(control, "israeli"))
    egyptians(bench, "B21.18", ["B26.14", *sorted(crowd)])
    bench.activate("il-143")
    assert crowd.isdisjoint(option.hex for option in play(bench) if option.verb == "objective")
