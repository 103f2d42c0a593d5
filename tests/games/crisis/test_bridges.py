"""Crossing, capturing, attacking over and demolishing bridges."""

from unittest.mock import patch

import pytest

from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.combat import odds
from tests.games.crisis.depots import EAST, WEST, Depots
from tests.games.dice import two_dice

BN = "eg_tank_bn2"
ROAD = 1


def spanned(name="PMP2", **settings):
    bench = Depots(**settings)
    return bench, bench.bridge(name, WEST, EAST)


def showing(bench, bridge):
    """The cost on its marker, or None if it is Blocked."""
    return next(iter(bridges.costs_left(bench.position, bridge)), None)


def toll(bench, piece):
    """What it pays to cross now, or None if it cannot."""
    if EAST not in bench.steps_from(piece):
        return None
    bench.move(piece, EAST)
    return piece.effort.spent - ROAD


@pytest.mark.rule("15.0")
@pytest.mark.parametrize("name", ["HQ-E16", "ArtE2", "Tank24", "TruckE1", "Mech117", "Mot119", BN])
@pytest.mark.parametrize("bridge", [None, "Uniflote1", "PMP2"])
def test_vehicles_cross_only_by_a_friendly_bridge(name, bridge):
    bench = Depots()
    piece, _ = bench.unit(name, WEST), bench.unit("EngE2a", WEST)
    if bridge:
        bench.bridge(bridge, WEST, EAST)
    if bridge == "Uniflote1":
        bench.unit("Matkal", EAST)  # keeps it Israeli, and bars nobody's way
        bench.unit("I173", "2113")
    bench.play("arab", "movement")
    assert not bench.offered("cross", piece)
    assert bool({EAST, "2316"} & bench.reach(piece).keys()) == (bridge == "PMP2")


@pytest.mark.rule("15.3", "3.3.1")
def test_c5_an_lpp_takes_two_battalions_a_turn():
    bench, bridge = spanned("LPP2")
    battalions = bench.stack(WEST, BN, BN, BN)
    bench.play("arab", "movement")
    assert [toll(bench, each) for each in battalions] == [3, 6, None]
    bench.do("done")
    assert showing(bench.later("israeli", "movement", turns=0), bridge) is None
    assert toll(bench.later("arab", "movement"), battalions[2]) == 3


@pytest.mark.rule("15.3")
def test_c6_a_full_brigade_pays_nine_on_a_pmp_and_leaves_it_at_twelve():
    bench, bridge = spanned()
    brigade = bench.unit("Tank24", WEST)
    assert toll(bench.play("arab", "movement"), brigade) == 9
    assert showing(bench, bridge) == 12


@pytest.mark.rule("15.3")
def test_c7_a_full_brigade_cannot_cross_a_pmp_that_shows_nine():
    bench, bridge = spanned()
    brigade, *battalions = bench.stack(WEST, "Tank24", BN, BN)
    bench.play("arab", "movement")
    assert [toll(bench, each) for each in (*battalions, brigade)] == [3, 6, None]
    assert showing(bench, bridge) == 9


@pytest.mark.rule("15.3")
def test_c8_a_three_step_brigade_cannot_cross_an_lpp():
    bench, _ = spanned("LPP2")
    brigade = bench.unit("Tank24", WEST, 3)
    assert toll(bench.play("arab", "movement"), brigade) is None


@pytest.mark.rule("15.3")
@pytest.mark.parametrize(("steps", "pays", "then"), [(2, 6, None), (1, 3, 6)])
def test_c39_a_two_step_remnant_counts_as_two_units(steps, pays, then):
    bench, bridge = spanned("LPP2")
    remnant = bench.unit("Mot119", WEST, steps)
    assert toll(bench.play("arab", "movement"), remnant) == pays
    assert showing(bench, bridge) == then


@pytest.mark.rule("15.3", "14.1.2")
def test_c40_a_leg_brigade_cannot_pay_for_a_pmp_and_must_be_ferried():
    bench, _ = spanned()
    brigade, _ = bench.unit("Inf4", WEST, 3), bench.unit("EngE2a", WEST)
    assert toll(bench.play("arab", "movement"), brigade) is None
    assert bench.offered("cross", brigade, EAST) and bench.offered("break_down", brigade)


@pytest.mark.rule("15.3", "3.3.1")
@pytest.mark.parametrize(("engineer", "cost"), [(WEST, 3), (EAST, 3), ("2218", 9)])
def test_c41_traffic_always_clears_but_hits_need_an_engineer(engineer, cost):
    bench, bridge = spanned()
    bridge.traffic = bridge.hits = 2
    bench.unit("EngE2a", engineer)
    assert showing(bench.play("arab", "movement"), bridge) == cost


@pytest.mark.rule("15.3")
def test_a_commander_does_not_turn_the_marker():
    bench, bridge = spanned()
    commander = bench.unit("AbuSaada", WEST)
    assert toll(bench.play("arab", "movement"), commander) == 3
    assert showing(bench, bridge) == 3


@pytest.mark.rule("15.3")
def test_an_apc_and_its_passengers_are_one_crossing():
    bench, bridge = spanned("Uniflote1")
    apcs, _ = bench.unit("APC1", EAST), bench.unit("P890", EAST, carrier="APC1")
    bench.play("israeli", "movement").move(apcs, WEST)
    assert showing(bench, bridge) == 4


def raid(defender=None, raider="T113"):
    """An Israeli unit enters the east end of an Egyptian bridge that has had heavy traffic."""
    bench, bridge = spanned()
    bridge.traffic = 3
    if defender:
        bench.unit(defender, WEST)
    piece = bench.unit(raider, "2318")
    bench.play("israeli", "movement").lead(piece)
    bench.do("move", hex=EAST)
    return bench, bridge


@pytest.mark.rule("15.4")
@pytest.mark.parametrize("defender", [None, "TruckE1"])
def test_c43_an_unguarded_bridge_is_captured_with_its_marker_reset(defender):
    bench, bridge = raid(defender)
    bench.do("keep")
    assert (bridge.side, showing(bench, bridge), bench.score) == ("israeli", 3, 15)
    assert WEST in bench.hexes("move")


@pytest.mark.rule("15.4")
def test_a_unit_with_no_combat_factor_captures_nothing():
    bench, bridge = raid(raider="TruckI1")
    bench.do("keep")
    assert (bridge.side, showing(bench, bridge), bench.score) == ("arab", 12, 0)


@pytest.mark.rule("15.4")
def test_a_guarded_bridge_stays_the_enemys_but_is_blocked():
    bench, bridge = raid("EngE2a")
    bench.do("keep")
    bench.do("move", hex="2318")
    assert (bridge.side, showing(bench, bridge), bench.score) == ("arab", None, 0)


@pytest.mark.rule("15.4", "15.6")
@pytest.mark.parametrize(("dice", "stands"), [(8, False), (9, True)])
def test_c43_demolition_with_the_enemy_at_the_far_end_takes_eight_or_less(dice, stands):
    bench, bridge = raid("EngE2a")
    bench.roll(*two_dice(dice))
    bench.do("demolish")
    assert (bool(bench.state.bridges), bench.score) == (stands, 0 if stands else 15)
    assert not stands or (bridge.side, showing(bench, bridge)) == ("arab", None)


@pytest.mark.rule("15.6")
def test_an_enemy_bridge_with_nobody_at_the_far_end_is_demolished_without_a_roll():
    bench, _ = raid()
    bench.do("demolish")
    assert (bench.state.bridges, bench.score) == ({}, 15)


@pytest.mark.rule("15.6")
@pytest.mark.parametrize("phasing", ["arab", "israeli"])
@pytest.mark.parametrize("phase", ["combat", "exploitation_combat"])
@pytest.mark.parametrize(("enemy", "dice"), [("2418", ()), (EAST, (4, 4))])
def test_the_owner_may_blow_his_bridge_after_any_round_of_combat(phasing, phase, enemy, dice):
    bench, _ = spanned()
    bench.unit("Kuwait", WEST), bench.unit("T113", enemy)
    bench.roll(*dice)
    bench.play(phasing, phase).until("demolition")
    bench.do("yes")
    assert (bench.state.bridges, bench.score, bench.dice.script) == ({}, 15, [])


@pytest.mark.rule("15.6")
@pytest.mark.parametrize(("guard", "asked"), [(WEST, True), ("2218", False)])
def test_far_from_the_enemy_he_is_asked_if_he_wishes_and_has_a_unit_there(guard, asked):
    bench, _ = spanned()
    unit = bench.unit("Kuwait", WEST)
    bench.play("arab", "movement", "combat").do("wire", unit)
    if guard != WEST:
        bench.move(unit, guard)
    bench.until("demolition", "end_phase")
    assert (bench.decision.topic == "demolition") == asked


@pytest.mark.rule("15.5")
def test_a_won_attack_captures_the_bridge_and_advances_until_it_is_blocked():
    bench, bridge = spanned("LPP2")
    bench.unit("Inf4", WEST)
    tanks = bench.stack(EAST, "T113", "T126", "T142")
    bench.roll(*[1] * 4, 6, *two_dice(7))
    bench.play("israeli", "combat").do("attack", hex=WEST)
    with patch.object(odds, "result", return_value="D1R"):
        bench.do("declare")
        bench.until("advance")
    assert any("9 to 8" in entry.detail for entry in bench.clerk.entries)  # 18, halved
    assert (bridge.side, showing(bench, bridge)) == ("israeli", 3)
    bench.do("advance", tanks[0])
    assert showing(bench, bridge) == 6
    bench.do("advance", tanks[1])
    assert [each.hex for each in tanks] == [WEST, WEST, EAST]
    assert showing(bench, bridge) is None and not bench.offered("advance")
