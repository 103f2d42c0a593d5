"""The hexes and costs that the window shows are those that the rules allow step by step."""

import pytest

from sinaiwar.games.crisis.basics import zones
from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import OCTOBER_11, egyptians, israelis, why_not


def contact():
    bench = Bench()
    bench.unit("Inf16", "3019")
    bench.unit("Cdo13", "3222", stance="never")
    bench.stack("3121", *["il_tank_co1"] * 5)
    return bench, bench.stack("3119", "P890", "I68")


def overrun():
    bench = Bench()
    bench.unit("TruckE1", "3119")
    return bench, bench.stack("3120", "P890")


def infiltration():
    bench = Bench()
    bench.unit("T9", "4032")
    return bench, bench.stack("3932", "Cdo13")


def bridge():
    bench = egyptians()
    bench.bridge("PMP1", "2105", "2205")
    return bench, bench.stack("2104", "eg_tank_bn2", "eg_mot_bn")


def lake():
    bench = Bench()
    return bench, bench.stack("2730", "HaSinat")


def leash():
    bench = Bench()
    bench.unit("HQ-14", "2205")
    return bench, bench.stack("2206", "Reshef", "Bus1")


def arrival():
    bench = israelis()
    bench.unit("HQ-35", "3121")
    return bench, [bench.unit(name, place="due", entries=["D"]) for name in ("P890", "Yairi")]


def canal_ban():
    bench = egyptians(turn=OCTOBER_11)
    for hex in bench.position.land.east_shore:
        zones.claim(bench.position, hex, "arab")
    return bench, bench.stack("1822", "Tank25")


SCENES = [contact, overrun, infiltration, bridge, lake, leash, arrival, canal_ban]


def started(scene):
    bench, heads = scene()
    return bench.play(heads[0].side, "movement"), heads


def walk(scene):
    """The least spent on each hex in which the real decisions let the stack stop."""
    ends, seen, paths = {}, {}, [()]
    for path in paths:
        bench, heads = started(scene)
        bench.lead(*heads)
        for hex in path:
            bench.do("move", hex=hex)
        moving = bench.decision.topic == "moving"
        if path:
            spent, hex = tuple(head.effort.spent for head in heads), path[-1]
            rivals = seen.setdefault((hex, len(bench.position.stacks["arab"])), [])
            if any(all(a <= b for a, b in zip(rival, spent, strict=True)) for rival in rivals):
                continue
            rivals.append(spent)
            if not moving or bench.offered("done"):
                ends[hex] = min(ends.get(hex, 99), max(spent))
        paths += [(*path, hex) for hex in sorted(bench.hexes("move")) if moving]
    return ends


@pytest.mark.rule("6.0")
@pytest.mark.parametrize("scene", SCENES)
def test_the_lit_hexes_and_their_costs_are_those_of_single_steps(scene):
    bench, heads = started(scene)
    ends = walk(scene)
    ends.pop(heads[0].hex, None)
    assert ends and bench.reach(*heads) == ends


@pytest.mark.parametrize("scene", SCENES)
def test_a_route_ends_the_move_and_no_more_and_warns_of_a_hasty_marker(scene):
    bench, heads = started(scene)
    reach = bench.guide(heads[0].side).reach_together([head.id for head in heads])
    for hex in list(reach.costs)[::-3]:
        bench, heads = started(scene)
        route = reach.route(hex)
        bench.game.follow(route.options)
        for _ in route.path:  # it halts whenever something may have been revealed
            if heads[0].hex != hex:
                bench.until("moving")
                bench.game.follow(bench.guide().reach(heads[0].id).route(hex).options)
        if bench.decision.topic == "pause":
            bench.until("moving", "normal_movement")
        assert {head.hex for head in heads} == {hex}
        assert bench.decision.topic == "normal_movement"
        assert any(head.hasty for head in heads) == ("Hasty" in route.warning)


def test_a_waypoint_does_not_lead_through_a_zoc():
    bench = israelis()
    bench.unit("Inf16", "3019")
    tank = bench.unit("T9", "3121")
    reach = bench.play("israeli", "movement").guide().reach(tank.id, ["3119"])
    assert all("3119" not in dict(reach.route(hex).path) for hex in reach.costs if hex != "3119")


def test_a_formation_is_routed_within_the_quota_of_its_sector():
    bench = egyptians(turn=OCTOBER_11)
    units = [bench.unit("Tank15", "1623"), bench.unit("Tank24", "1523")]
    bench.play("arab", "movement")
    route = bench.guide().reach_together([unit.id for unit in units]).route("1822")
    bench.game.follow(route.options)
    assert bench.decision.topic == "normal_movement"
    assert sum(unit.hex in bench.position.land.strip for unit in units) == 1


def test_a_unit_has_no_reach_while_boundaries_are_being_drawn():
    bench = egyptians()
    bench.play("arab", "movement").do("redraw")
    assert bench.guide().reach("HQ-2Army") is None
    assert "1230" in bench.guide().reach("boundary/1/1227").costs


def test_a_refusal_in_mid_move_speaks_for_the_whole_stack():
    bench = israelis()
    tank, infantry = bench.stack("2209", "T9", "P890")
    bench.play("israeli", "movement").lead(tank, infantry)
    assert "terrain" in why_not(bench, infantry, "2309").reason
