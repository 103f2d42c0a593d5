"""Attacks by Fire, and Barrages by artillery and aircraft."""

import pytest

from tests.games.valley.battlefields import INFANTRY, golan, gun, ids, piece, pieces_offered
from tests.games.valley.bench import two_dice


def with_air(bench, side="israeli", anywhere=1, outside=0, level="israeli2"):
    forces = bench.position.forces("golan", side)
    forces.air_points, forces.outside_air_points = anywhere, outside
    bench.state.fronts["golan"].air_level = level
    return forces


@pytest.mark.rule("BCS 5.3", "BCS 5.3a", "BCS 5.3d")
def test_the_rulebooks_three_attacks_by_fire_on_dug_in_infantry():
    bench = golan(terrain={"village": ["30.19"]})
    bench.state.formations["sy-7"].prepared_defense = True
    first, second = bench.unit("il-36/77-7", "30.20"), bench.unit("il-36/71-7", "29.20")
    target = bench.unit("sy-7/151-68", "30.19")
    bench.activities("il-36", objectives=["30.19"]).roll(2, 6, 3)

    for firer in (first, second, second):
        bench.do("fire", firer, "30.19")

    assert (target.steps, bench.offered("fire")) == (5, [])
    assert bench.offered("barrage", hex="30.19")


@pytest.mark.rule("BCS 5.3b", "BCS 5.3d", "BCS 5.2e")
def test_dropped_support_stays_down_for_the_next_units_fire():
    bench = golan(terrain={"village": ["30.19"]})
    harper = bench.invent("il-36", "Harper", "30.20", move=gun(3, 3))
    rose = bench.invent("il-36", "Rose", "29.20", move=gun(3, 3))
    bench.invent("sy-7", "Guns", support={"av": 5, "av_type": "limited"})
    host = bench.invent("sy-7", "Grenadiers", "30.19", **INFANTRY)
    bench.activities("il-36", objectives=["30.19"])
    assert not bench.offered("fire")

    bench.engage(harper, "30.19", 8)
    bench.roll(4, 6)
    bench.do("fire", rose, "30.19")
    bench.do("fire", rose, "30.19")

    assert (bench.last_drm(), host.steps) == (-1, 2)


@pytest.mark.rule("BCS 5.3b")
def test_fire_needs_an_adjacent_target_without_av_in_an_obj_zone():
    bench = golan()
    tank = bench.unit("il-36/77-7", "30.20")
    for name, hex in (("151-68", "30.19"), ("241-68", "30.18"), ("282-68", "30.21")):
        bench.unit(f"sy-7/{name}", hex)
    bench.unit("sy-7/iv-78", "31.20", face="move")
    bench.activities("il-36", objectives=["30.18"])

    assert bench.hexes("fire", tank) == {"30.19"}


@pytest.mark.rule("BCS 5.3c")
@pytest.mark.parametrize("won", [True, False])
def test_a_tank_must_win_its_stopping_engagement_before_it_shells_infantry(won):
    bench = golan()
    tank = bench.unit("il-36/77-7", "30.21")
    bench.unit("sy-7/151-68", "30.19")
    bench.unit("sy-7/i-78", "31.20", steps=1 if won else 3)
    bench.activities("il-36", objectives=["30.19"]).roll(*two_dice(4))

    bench.move(tank, "30.20")

    assert bool(bench.offered("fire", tank, "30.19")) == won


@pytest.mark.rule("BCS 5.3c", "VoT 3.1a", "VoT 3.1b")
def test_tanks_carriers_and_mounted_bmps_attack_by_fire_but_missiles_do_not():
    bench = golan()
    bench.formation("sy-1", hq="33.14")
    bench.unit("il-36/12-1", "30.20")
    tank, bmps = bench.unit("sy-1/377-76", "30.19"), bench.unit("sy-1/381-76", "30.19", face="move")
    carriers = bench.unit("sy-1/360-58", "29.20", face="move")
    bench.unit("sy-1/164-91", "31.20")
    bench.unit("sy-1/at-atgm", "31.20")
    bench.activities("sy-1", objectives=["30.20"])

    assert pieces_offered(bench, "fire") == ids(tank, bmps, carriers)
    bench.roll(1)
    bench.do("fire", bmps, "30.20")
    assert bmps.effort.fired == 1


@pytest.mark.rule("VoT 3.1d")
def test_carriers_have_a_single_fire_event():
    bench = golan()
    bench.unit("il-36/12-1", "30.20")
    carriers = bench.unit("sy-7/iv-78", "30.19", face="move")
    bench.activities("sy-7", objectives=["30.20"]).roll(1)

    bench.do("fire", carriers, "30.20")

    assert not bench.offered("fire") + bench.offered("shock") + bench.offered("move", carriers)


@pytest.mark.rule("BCS 5.4", "BCS 5.4h", "BCS 5.3d", "BCS 5.0a")
@pytest.mark.parametrize(
    ("verb", "name", "features", "dug_in", "lowest_hit"),
    [
        ("barrage", "151-68", {}, False, 3),
        ("barrage", "151-68", {"hexsides": {"at_ditch": ["30.20|30.19"]}}, False, 3),
        ("barrage", "151-68", {}, True, 4),
        ("barrage", "151-68", {"terrain": {"hill": ["30.19"]}}, False, 4),
        ("barrage", "151-68", {"terrain": {"city": ["30.19"]}}, True, 5),
        ("barrage", "i-78", {}, False, 6),
        ("fire", "151-68", {}, False, 4),
        ("fire", "151-68", {"terrain": {"hill": ["30.19"]}}, False, 5),
        ("fire", "151-68", {"terrain": {"city": ["30.19"]}}, False, 6),
    ],
)
def test_each_unit_is_rolled_for_on_its_best_row(verb, name, features, dug_in, lowest_hit):
    bench = golan(**features)
    bench.state.formations["sy-7"].prepared_defense = dug_in
    tank = bench.unit("il-36/77-7", "30.20")
    twin = {"151-68": "241-68", "i-78": "ii-78"}[name]
    stack = [bench.unit(f"sy-7/{each}", "30.19", steps=3) for each in (name, twin)]
    bench.activities("il-36", objectives=["30.19"]).roll(lowest_hit - 1, lowest_hit)

    bench.do(verb, tank, "30.19")

    assert sorted(unit.steps for unit in stack) == [2, 3]


@pytest.mark.rule("BCS 5.4h", "BCS 5.1d", "BCS 5.4d")
def test_the_rulebooks_three_points_of_destruction_before_an_attack():
    bench = golan(terrain={"village": ["30.19"]})
    attacker = bench.unit("il-36/12-1", "30.20")
    top, bottom = bench.unit("sy-7/151-68", "30.19"), bench.unit("sy-7/241-68", "30.19")
    other = bench.unit("sy-7/282-68", "31.20")
    bench.activities("il-36", objectives=["30.19"], arty=6).roll(1, 6, 2, 4, 6, 2, *two_dice(5))

    bench.do("attack", attacker, "30.19")
    bench.do("defender")
    assert [option.word for option in bench.offered("destroy")] == ["1+0", "2+0", "3+0"]
    assert [option.word for option in bench.offered("suppress")] == ["1+0"]
    bench.do("destroy", word="3+0")
    assert (top.steps, bottom.steps, bench.last_drm()) == (5, 4, 4 - 4)
    assert bench.hexes("barrage") == {"31.20"}
    bench.roll(3)
    bench.do("barrage", attacker, "31.20")

    assert (other.steps, bench.state.activation.arty, bench.offered("barrage")) == (5, 2, [])


@pytest.mark.rule("BCS 5.1d", "BCS 5.6a")
def test_a_barrage_that_empties_the_hex_ends_the_attack_without_a_roll():
    bench = golan()
    attacker = bench.unit("il-36/12-1", "30.20")
    bench.unit("sy-7/183", "30.19")
    bench.unit("sy-7/151-68", "33.12")
    bench.activities("il-36", objectives=["30.19"], arty=3).roll(3, 4, 5)

    bench.do("attack", attacker, "30.19")
    bench.do("destroy", word="3+0")
    assert (attacker.hex, bench.offered("move", attacker)) == ("30.19", [])
    bench.roll(3)
    bench.do("finish")

    assert bench.state.formations["il-36"].fatigue == 1


@pytest.mark.rule("BCS 5.4d", "BCS 5.4g")
def test_a_hex_that_was_shelled_earlier_cannot_be_suppressed_for_an_attack():
    bench = golan()
    attacker = bench.unit("il-36/12-1", "30.20")
    bench.unit("sy-7/151-68", "30.19")
    with_air(bench)
    bench.activities("il-36", objectives=["30.19"]).roll(1, *two_dice(2))

    bench.do("barrage", attacker, "30.19")
    assert not bench.offered("barrage") + bench.offered("air_strike")
    bench.do("attack", attacker, "30.19")

    assert (bench.last_drm(), bench.decision.topic) == (4 - 2, "activities")


@pytest.mark.rule("BCS 5.4a", "BCS 5.4b")
def test_printed_and_assigned_points_fire_once_in_each_activation():
    bench = golan(day=7)
    bench.state.formations["il-36"].arty = 1
    spotter = bench.unit("il-36/12-1", "30.21")
    targets = {"151-68": "30.19", "241-68": "30.18", "282-68": "29.19", "333-85": "31.19"}
    for name, hex in targets.items():
        bench.unit(f"sy-7/{name}", hex)
    bench.activate("il-36")

    for _ in ("initial", "second"):
        bench.roll(6, 6)
        bench.do("roll")
        bench.do("objective", hex="30.19")
        bench.do("done")
        for _ in range(2 + 1):
            bench.roll(1)
            bench.do("barrage", spotter)
        assert not bench.offered("barrage")
        bench.roll(6)
        bench.do("finish")
        if bench.decision.topic == "second":
            bench.roll(6)
            bench.do("yes")


@pytest.mark.rule("BCS 5.4e")
def test_a_barrage_in_mid_move_stops_its_spotter_and_nobody_else():
    bench = golan()
    mover, spotter = bench.unit("il-36/12-1", "30.23"), bench.unit("il-36/13-1", "29.22")
    bench.unit("sy-7/151-68", "30.19")
    bench.unit("sy-7/241-68", "27.19")
    bench.activities("il-36", objectives=["30.19"]).roll(1)
    bench.move(mover, "30.22")
    assert bench.hexes("barrage") == {"30.19"}

    bench.do("barrage", spotter, "30.19")

    assert bench.offered("move", mover)
    assert not bench.offered("move", spotter)


@pytest.mark.rule("BCS 5.4f")
def test_a_spotter_is_within_four_hexes_in_sight_and_began_in_command():
    bench = golan(terrain={"hill": ["38.19"]})
    bench.formation("il-36", hq="27.20", trains="43.20")
    bench.formation("il-210", hq="40.21")
    bench.unit("il-210/39-4", "40.21")
    bench.unit("sy-7/151-68", "40.19")
    four_away, unprepared = bench.unit("il-36/12-1", "40.23"), bench.unit("il-36/269", "40.17")
    unprepared.face = "move"
    bench.unit("il-36/13-1", "40.24")
    bench.unit("il-36/51-1", "36.19")
    bench.unit("il-36/17-1", "42.18")
    bench.activities("il-36", objectives=["40.19"])

    assert pieces_offered(bench, "barrage") == ids(
        four_away, unprepared, piece(bench, "il-36/trains")
    )


@pytest.mark.rule("BCS 5.4f")
def test_an_attacker_out_of_command_cannot_call_on_the_guns():
    bench = golan()
    attacker = bench.unit("il-36/12-1", "50.20")
    bench.unit("sy-7/151-68", "50.19")
    bench.activities("il-36", objectives=["50.19"])

    bench.do("attack", attacker, "50.19")

    assert [option.verb for option in bench.decision.options] == ["no_barrage"]


@pytest.mark.rule("BCS 5.4c", "BCS 2.3c")
@pytest.mark.parametrize("snafu", ["partial", "fail"])
def test_air_points_serve_any_formation_whatever_its_snafu_and_are_used_up(snafu):
    bench = golan(day=9)
    bench.formation("il-210", hq="26.26")
    bench.unit("il-36/12-1", "26.27")
    bench.unit("il-210/39-4", "26.26")
    bench.unit("sy-7/151-68", "30.19")
    bench.unit("sy-7/241-68", "30.18")
    bench.state.formations["sy-7"].status = "done"
    with_air(bench, anywhere=2)
    bench.activities("il-36", snafu=snafu).roll(1, 1)
    bench.do("air_strike", hex="30.19")
    bench.do("finish")
    bench.do("no")
    bench.roll(6, 6, 1, 1)
    bench.do("roll")
    bench.do("done")

    assert bench.state.activation.formation == "il-210"
    bench.do("air_strike", hex="30.19")
    assert not bench.offered("air_strike")


@pytest.mark.rule("VoT 1.8e")
@pytest.mark.parametrize(
    ("hex", "level", "dice"),
    [("30.32", "israeli2", 3), ("30.32", "israeli3", 4), ("30.30", "israeli3", 2)],
)
def test_an_israeli_air_point_needs_no_obj_or_spotter_and_rolls_more_outside(hex, level, dice):
    bench = golan()
    bench.unit("il-36/12-1", "26.23")
    stack = [bench.unit(f"sy-7/{name}", hex) for name in ("151-68", "241-68")]
    with_air(bench, level=level)
    bench.activities("il-36").roll(*[6] * dice * 2)

    bench.do("air_strike", hex=hex)

    assert [unit.steps for unit in stack] == [6 - dice] * 2


@pytest.mark.rule("VoT 1.8e")
def test_israeli_aircraft_need_a_spotter_in_the_mountains():
    bench = golan(terrain={"mountain": ["30.19", "40.10"]})
    spotter = bench.unit("il-36/12-1", "30.21")
    for name, hex in (("151-68", "30.19"), ("241-68", "40.10"), ("282-68", "42.10")):
        bench.unit(f"sy-7/{name}", hex)
    with_air(bench)
    bench.activities("il-36")

    strikes = {(option.piece, option.hex) for option in bench.offered("air_strike")}
    assert strikes == {(spotter.id, "30.19"), (None, "42.10")}


@pytest.mark.rule("VoT 1.8e")
def test_arab_aircraft_always_need_a_spotter():
    bench = golan()
    spotter = bench.unit("sy-7/151-68", "30.19")
    bench.unit("il-36/12-1", "30.21")
    bench.unit("il-36/13-1", "30.25")
    with_air(bench, "arab")
    bench.activities("sy-7")

    assert [(o.piece, o.hex) for o in bench.offered("air_strike")] == [(spotter.id, "30.21")]


@pytest.mark.rule("VoT 1.8e")
@pytest.mark.parametrize(("anywhere", "then"), [(0, set()), (1, {"30.30", "32.32"})])
def test_outside_air_points_cannot_strike_inside_and_are_spent_first(anywhere, then):
    bench = golan()
    bench.unit("il-36/12-1", "26.23")
    for name, hex in (("151-68", "30.30"), ("241-68", "30.32"), ("282-68", "32.32")):
        bench.unit(f"sy-7/{name}", hex)
    with_air(bench, anywhere=anywhere, outside=1)
    bench.activities("il-36").roll(1, 1, 1)
    assert bench.hexes("air_strike") == {"30.32", "32.32"} | then

    bench.do("air_strike", hex="30.32")

    assert bench.hexes("air_strike") == then
