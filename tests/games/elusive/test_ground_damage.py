"""Damage to things on the ground, and army units on the move (18, 27.1)."""

import msgspec
import pytest

from sinaiwar.games.elusive.data.scenario import Special
from sinaiwar.games.elusive.defences import flak, radars
from sinaiwar.games.elusive.geometry import LOW, MEDIUM
from sinaiwar.games.elusive.state import DAMAGED, DESTROYED, HEAVY, LOST, SLIGHT, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.strikes import (
    TARGET,
    attacks,
    bomb,
    strike,
    totals,
)

DAMAGE_ROLLS = {0: 3, SLIGHT: 5, HEAVY: 9, DESTROYED: 15}
"""On the column for a success of 3."""


def hit(kind, damage, *neighbours, **fields):
    """Bomb a unit from above the reach of light flak, with a success of 3."""
    bench, _, flight = strike(band=MEDIUM)
    site = bench.site(kind, TARGET, on=False, orders={"aaa": "silent"}, **fields)
    others = [bench.site(each, TARGET, on=False) for each in neighbours]
    profile = {"armor": -2, "gun_dish": -2, "infantry": 2, "sa2": 2, "ewr": 2}.get(kind, 0)
    bomb(bench.fly(flight, "c3"), site, 13 - profile, DAMAGE_ROLLS[damage])
    assert attacks(bench)[0][2] == 3
    return bench, site, *others


@pytest.mark.rule("18", "18.1")
def test_h4_a_structure_is_not_rolled_for_until_the_raid_is_over():
    bench, target, flight = strike()
    bomb(bench.fly(flight, "c3"), target, 10)
    assert (target.successes, target.damage) == ([3], 0)
    for viewer in ("israeli", "arab"):
        seen = bench.game.known_to(viewer).targets[target.id]
        assert (seen.successes, seen.damage) == ([3], 0)
    assert b"damage" not in msgspec.json.encode(bench.state.targets)


@pytest.mark.rule("18.1")
def test_a_runway_is_rolled_for_at_once():
    bench, target, flight = strike(aim={"kind": "runway"})
    bomb(bench.fly(flight, "c3"), target, 10, 9)
    assert (target.successes, target.damage, bench.state.closed) == ([], HEAVY, {TARGET: HEAVY})


@pytest.mark.rule("18.2")
def test_each_marker_is_rolled_and_only_the_worst_result_stands():
    bench = Bench()
    target = bench.raid(TARGET, successes=[3, 3, 3], struck=True)
    totals(bench, 9, 9, 5)
    bench.run("verdict")
    assert (target.damage, bench.dice.script) == (HEAVY, [])


@pytest.mark.rule("18.2", "18.1")
@pytest.mark.parametrize("damage", [0, SLIGHT, HEAVY, DESTROYED])
def test_aaa_is_only_ever_suppressed(damage):
    _, guns = hit("aaa", damage)
    assert (guns.suppression, guns.damage) == (damage, 0)


@pytest.mark.rule("18.2")
@pytest.mark.parametrize("kind", ["sa2", "fire_can"])
@pytest.mark.parametrize("damage", [0, SLIGHT, HEAVY, DESTROYED])
def test_any_damage_keeps_a_radar_off_for_the_raid(kind, damage):
    bench, site = hit(kind, damage)
    assert radars.may_radiate(bench.position, site) == (not damage)
    assert (site in bench.position.sites()) == (damage != DESTROYED)


@pytest.mark.rule("18.2")
@pytest.mark.parametrize(
    ("damage", "result"), [(SLIGHT, (1, 0)), (HEAVY, (0, HEAVY)), (DESTROYED, (0, DESTROYED))]
)
def test_slight_damage_only_suppresses_a_gun_dish(damage, result):
    _, dish = hit("gun_dish", damage)
    assert (dish.suppression, dish.damage) == result


@pytest.mark.rule("18.2")
@pytest.mark.parametrize(
    ("damage", "result"),
    [(SLIGHT, [0, 0, 0]), (HEAVY, [HEAVY, HEAVY, 0]), (DESTROYED, [DESTROYED] * 3)],
)
def test_heavy_and_total_damage_reach_all_the_army_units_in_the_hex(damage, result):
    _, *units = hit("armor", damage, "infantry", "gun_dish")
    assert [unit.damage for unit in units] == result


@pytest.mark.rule("18.2")
def test_a_target_is_credited_when_its_unit_is_destroyed_with_another():
    bench, target, flight = strike(band=MEDIUM, aim={"kind": "site"})
    target.site = bench.site("armor", TARGET).id
    other = bench.site("mechanized", TARGET)
    bomb(bench.fly(flight, "c3"), other, 13, 15)
    assert target.damage == DESTROYED


@pytest.mark.rule("18.1")
@pytest.mark.parametrize(
    ("damage", "left"),
    [
        (SLIGHT, [DAMAGED, SOUND, SOUND]),
        (HEAVY, [LOST, LOST, DAMAGED]),
        (DESTROYED, [LOST] * 3),
    ],
)
def test_parked_aircraft_are_rolled_for_at_once(damage, left):
    bench, _, flight = strike()
    parked = bench.flight("mig17f", TARGET, size=3, place="ground", readiness="unready")
    bomb(bench.fly(flight, "c3"), parked, 8, DAMAGE_ROLLS[damage])
    assert parked.sheet.aircraft == left


def test_the_score_says_which_parked_flight_was_burnt():
    rule = Special(rule="ground_kills", text="", side="israeli", value=2)
    bench, _, flight = strike(bench=Bench(special=[rule]))
    parked = bench.flight("mig17f", TARGET, size=3, place="ground", readiness="unready")
    bomb(bench.fly(flight, "c3"), parked, 8, DAMAGE_ROLLS[HEAVY])
    scores = bench.game.known_to("israeli").scores
    assert [(line.points, line.parked) for line in scores] == [(4, parked.id)]


@pytest.mark.rule("18.21")
def test_each_level_of_suppression_weakens_the_flak():
    bench, _, flight = strike()
    guns = bench.site("aaa", TARGET, density="medium")
    for level, modifier in enumerate((-2, -1, 0, 0)):
        guns.suppression = level
        assert flak.bombing_modifier(bench.position, "israeli", TARGET, LOW) == modifier
    guns.suppression = 2
    totals(bench, 17, 11)
    bench.fly(flight, "c3").steps("ahead ahead")
    assert flight.sheet.aircraft == [SOUND] * 4


@pytest.mark.rule("18.21")
@pytest.mark.parametrize(("die", "level"), [(7, 3), (8, 0)])
def test_suppression_lifts_all_at_once_on_an_eight(die, level):
    bench, _, _ = strike(out=9)
    guns = bench.site("aaa", TARGET, suppression=3)
    bench.roll(die)
    bench.run(("upkeep", "israeli"))
    assert guns.suppression == level


@pytest.mark.rule("18.3", "18.1")
@pytest.mark.parametrize(("roll", "markers"), [(5, ["4016"]), (6, [])])
def test_a_miss_in_a_town_may_do_collateral_damage(roll, markers):
    bench = Bench()
    bench.raid("4016")
    flight = bench.flight("f4e", "4015", 90, LOW, load=("bombs",), task="bombing", raid=0)
    totals(bench, 2, roll)
    bench.fly(flight, "c3").do("run", word="dive")
    bench.steps("ahead attack x2")
    assert bench.state.collateral == markers
    assert [score.side for score in bench.state.scores] == ["arab"] * len(markers)


@pytest.mark.rule("18.3")
def test_a_starred_result_means_nothing_in_open_country():
    bench, _, flight = strike(band=MEDIUM)
    bomb(bench.fly(flight, "c3"), bench.site("mechanized", TARGET), 13, 2)
    assert not bench.state.collateral


@pytest.mark.rule("27.1")
@pytest.mark.parametrize(
    ("kind", "towards", "turn", "hex"),
    [
        ("armor", "4026", 15, "4023"),
        ("mechanized", "4026", 30, "4023"),
        ("armor", "4026", 14, TARGET),
        ("armor", "", 15, TARGET),
        ("infantry", "4026", 15, TARGET),
    ],
)
def test_vehicles_in_motion_move_a_hex_every_fifteen_turns(kind, towards, turn, hex):
    bench, target, _ = strike(out=9, aim={"kind": "site"})
    unit, dish = bench.site(kind, TARGET, towards=towards), bench.site("gun_dish", TARGET)
    target.site, bench.state.turn = unit.id, turn
    bench.run(("upkeep", "israeli"))
    assert (unit.hex, dish.hex, target.hex) == (hex, hex, hex)
