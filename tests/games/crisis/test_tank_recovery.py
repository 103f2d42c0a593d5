"""Wrecks, and the rest of the End Phase."""

import pytest

from sinaiwar.games.crisis.basics import losses
from sinaiwar.games.crisis.state import Wreck
from tests.games.crisis.depots import TASA, Depots

HEX, NORTH, SOUTH = "3016", "3015", "3017"
UNITS = {"israeli": "I173", "arab": "Kuwait"}
ENEMY = {"israeli": "arab", "arab": "israeli"}


def end(bench, side="israeli"):
    bench.play(side, "end")
    if bench.state.agenda[0].side == side and len(bench.state.agenda) > 1:
        bench.do("done")
    return bench


@pytest.mark.rule("12.2.3", "12.2.4")
@pytest.mark.parametrize(
    ("name", "pools"),
    [("T113", ["tank"] * 2), ("T25", ["ti67"] * 2), ("Tank24", ["tank"] * 2), ("Mech117", [])],
)
def test_each_tank_step_lost_leaves_a_wreck(name, pools):
    bench = Depots()
    piece = bench.unit(name, HEX)
    losses.lose_steps(bench.position, piece, 2, "9.3")
    assert bench.state.wrecks == [Wreck(piece.side, HEX, pool) for pool in pools]


@pytest.mark.rule("12.2.3", "3.3.7")
@pytest.mark.parametrize("side", ["israeli", "arab"])
@pytest.mark.parametrize(
    ("friend", "enemy", "best"),
    [
        (HEX, None, "friendly"),
        (HEX, SOUTH, "friendly"),
        (NORTH, None, "friendly"),
        (NORTH, SOUTH, 3),
        (None, None, 3),
        (None, SOUTH, 0),
        (NORTH, HEX, 0),
    ],
)
def test_who_holds_the_hex_decides_the_recovery_roll(side, friend, enemy, best):
    best = {"israeli": 5, "arab": 4}[side] if best == "friendly" else best
    bench = Depots()
    for owner, hex in ((side, friend), (ENEMY[side], enemy)):
        if hex:
            bench.unit(UNITS[owner], hex)
    bench.state.wrecks = [Wreck(side, HEX, "tank")] * 2
    bench.roll(*([best, best + 1] if best else []))
    assert end(bench).pools(side) == ({"tank": 1} if best else {})
    assert not bench.state.wrecks and not bench.dice.script


@pytest.mark.rule("12.2.3")
def test_c38_three_wrecks():
    bench = Depots()
    bench.unit("Kuwait", "2116"), bench.unit("Cdo13", HEX), bench.unit("I173", NORTH)
    places = (("arab", "2116"), ("israeli", TASA), ("israeli", HEX))
    bench.state.wrecks = [Wreck(side, hex, "tank") for side, hex in places]
    bench.roll(5, 5)
    end(bench, "arab")
    assert (bench.pools("arab"), bench.pools("israeli")) == ({}, {"tank": 1})
    assert not bench.state.wrecks and not bench.dice.script


@pytest.mark.rule("12.2.3")
def test_a_commando_next_door_does_not_hinder_recovery():
    bench = Depots()
    bench.unit("Cdo13", SOUTH), bench.unit("I173", NORTH)
    bench.state.wrecks = [Wreck("israeli", HEX, "tank")]
    bench.roll(5)
    assert end(bench).pools("israeli") == {"tank": 1}


@pytest.mark.rule("12.2.4")
def test_a_ti67_wreck_gives_a_ti67_replacement():
    bench = Depots()
    bench.state.wrecks = [Wreck("israeli", TASA, "ti67")]
    bench.roll(1)
    assert end(bench).pools("israeli") == {"ti67": 1}


@pytest.mark.rule("3.3.7")
def test_the_end_phase_takes_both_sides_markers_off():
    bench = Depots()
    guns = [bench.unit("Art162a", TASA, fired=True), bench.unit("ArtE2", "2118", fired=True)]
    leaders = [bench.unit("Nir", TASA), bench.unit("AbuSaada", "2118")]
    for leader in leaders:
        leader.committed = True
    tanks, hq = bench.unit("T113", TASA, exploits=True), bench.state.pieces["HQ-E2"]
    hq.dispatches = True
    end(bench)
    assert not any(gun.fired for gun in guns) and not any(each.committed for each in leaders)
    assert not tanks.exploits and not hq.dispatches


@pytest.mark.rule("3.3.1", "3.3.7")
@pytest.mark.parametrize("phase", ["movement", "end"])
@pytest.mark.parametrize("side", ["israeli", "arab"])
def test_egypt_alone_may_redraw_its_boundaries(side, phase):
    bench = Depots().play(side, phase)
    asked = bench.decision.side == side and len(bench.state.agenda) > 1
    assert (asked and bool(bench.offered("redraw"))) == (side == "arab")
