import pytest

from tests.games.valley.battlefields import INFANTRY, golan, gun, ids, piece, pieces_offered, sinai

DUAL = gun(1, 5, arrow=True)
ENGINEERS = {"ar": 2}


def shock(bench, attacker, hex, dice, suppress=None):
    bench.attack(attacker, hex, dice, verb="shock", suppress=suppress)


@pytest.mark.rule("BCS 5.1m")
def test_which_units_can_shock():
    bench = golan()
    bench.formation("sy-1", hq="33.12")
    bench.unit("il-36/12-1", "30.20")
    tank, carriers = (
        bench.unit("sy-7/i-78", "30.19"),
        bench.unit("sy-7/iv-78", "30.19", face="move"),
    )
    bench.unit("sy-7/151-68", "31.20")
    bench.unit("sy-7/at-atgm", "31.20")
    limited = gun(4, 2, av_type="limited")
    heavy = bench.invent("sy-7", "Heavy", "31.21", traits=["breakthrough"], move=limited)
    mounted = bench.invent(
        "sy-7", "Mounted", "29.20", move={"arrow": True, "ma": 14, "ma_type": "tac"}
    )
    bench.activities("sy-7", objectives=["30.20"])

    assert pieces_offered(bench, "shock") == ids(tank, carriers, heavy, mounted)


@pytest.mark.rule("BCS 5.1m")
def test_the_hex_costs_three_points_at_most_and_holds_no_av():
    terrain = {"sand_dunes": ["30.19"], "lajat": ["31.20", "31.21"]}
    bench = golan(terrain=terrain, roads=[("secondary", ["30.20", "31.21"])])
    tank = bench.unit("il-36/77-7", "30.20")
    for name, hex in (("151-68", "30.19"), ("241-68", "31.20"), ("282-68", "31.21")):
        bench.unit(f"sy-7/{name}", hex)
    bench.unit("sy-7/iv-78", "29.20", face="move")
    bench.activities("il-36", objectives=["30.19"])

    assert bench.hexes("shock", tank) == {"30.19", "31.21"}


@pytest.mark.rule("BCS 5.1m")
@pytest.mark.parametrize(("road_hexes", "may"), [(6, True), (7, False)])
def test_a_shock_attack_needs_a_whole_movement_point_in_hand(road_hexes, may):
    road = [f"30.{row}" for row in range(20 + road_hexes, 19, -1)]
    bench = golan(roads=[("secondary", road)])
    tank = bench.unit("il-36/77-7", road[0])
    bench.unit("sy-7/151-68", "30.19")
    bench.activities("il-36", objectives=["30.19"])

    bench.move(tank, *road[1:])

    assert bool(bench.offered("shock", tank)) == may


@pytest.mark.rule("BCS 5.1m", "BCS 5.1o")
@pytest.mark.parametrize(("terrain", "drives_on"), [("cultivated", True), ("lajat", False)])
def test_the_advance_is_free_but_stop_terrain_stops_it_even_on_a_road(terrain, drives_on):
    bench = golan(terrain={terrain: ["30.19"]}, roads=[("secondary", ["30.20", "30.19"])])
    tank = bench.unit("il-36/77-7", "30.20")
    bench.unit("sy-7/151-68", "30.19", steps=1)
    bench.unit("sy-7/183", "33.12")
    bench.activities("il-36", objectives=["30.19"])

    shock(bench, tank, "30.19", 12)

    assert (tank.hex, bool(bench.offered("move", tank))) == ("30.19", drives_on)
    if drives_on:
        bench.move(tank, "29.19", "28.19")


@pytest.mark.rule("BCS 5.1m")
def test_dropping_two_hosts_leaves_no_fire_event_for_a_shock():
    bench = golan(terrain={"lajat": ["31.20"]}, roads=[("track", ["31.20", "32.19"])])
    tank = bench.unit("il-36/77-7", "30.21", face="move")
    bench.unit("sy-7/tank-arm")
    bench.unit("sy-7/151-68", "30.19")
    bench.unit("sy-7/241-68", "31.20")
    bench.activities("il-36", objectives=["30.19"])
    bench.move(tank, "30.20")

    for hex in ("30.19", "31.20"):
        bench.engage(tank, hex, 5)
        assert not bench.offered("shock")


@pytest.mark.rule("BCS 5.1k", "BCS 5.1n", "BCS 5.1o")
def test_a_hex_can_be_shocked_again_and_again_but_no_modifier_carries_over():
    bench = golan()
    first, second = bench.unit("il-36/75-7", "30.20"), bench.unit("il-36/77-7", "29.20")
    infantry = bench.unit("il-36/12-1", "31.20")
    bench.invent("sy-7", "Stubborn", "30.19", deployed={"arrow": True, "ar": 9, "ma": 4})
    bench.activities("il-36", objectives=["30.19"])
    bench.attack(infantry, "30.19", 10)

    shock(bench, first, "30.19", 7, suppress="1+0")
    assert bench.last_drm() == (4 + 1 + 1 + 1) - 9
    shock(bench, first, "30.19", 8)
    assert bench.last_drm() == (4 + 1 + 1) - 9

    assert pieces_offered(bench, "shock") == {second.id}
    assert not bench.offered("move", first)


@pytest.mark.rule("BCS 5.1n", "BCS 5.4h")
def test_a_shock_attack_has_no_assist_and_one_point_at_most_and_does_not_finish():
    bench = golan()
    dual = bench.unit("il-36/75-7", "30.20")
    bench.unit("il-36/12-1", "29.20")
    bench.unit("sy-7/183", "30.19")
    bench.position.forces("golan", "israeli").air_points = 2
    bench.activities("il-36", objectives=["30.19"]).roll(1, 1)

    bench.do("shock", dual, "30.19")
    assert [option.word for option in bench.offered("destroy")] == ["1+0", "0+1"]
    bench.do("no_barrage")

    assert bench.offered("attack", dual, "30.19")


@pytest.mark.rule("BCS 5.1n", "BCS 5.3e", "BCS 5.4g", "BCS 5.5i")
def test_the_rulebooks_shock_attack_after_an_attack_by_fire():
    bench = golan(terrain={"village": ["30.19"]})
    dual = bench.invent("il-36", "Spitze", "30.20", move=DUAL)
    engineers = bench.invent("sy-7", "Engineers", "30.19", steps=2, move=ENGINEERS)
    bench.activities("il-36", objectives=["30.19"]).roll(1)

    bench.do("fire", dual, "30.19")
    shock(bench, dual, "30.19", 6, suppress="1+0")

    assert (bench.last_drm(), engineers.place, dual.hex) == (8 - 3, "dead", "30.19")
    assert not bench.offered("move", dual)


@pytest.mark.rule("BCS 5.3e")
@pytest.mark.parametrize("then", ["regular attack", "another unit", "a step first"])
def test_an_attack_by_fire_helps_only_its_own_shock_straight_afterwards(then):
    bench = golan()
    firer = attacker = bench.invent("il-36", "Firer", "30.20", move=DUAL)
    if then == "another unit":
        attacker = bench.invent("il-36", "Other", "30.20", move=DUAL)
    bench.unit("sy-7/151-68", "30.19")
    bench.activities("il-36", objectives=["30.19"]).roll(1)

    bench.do("fire", firer, "30.19")
    if then == "a step first":
        bench.move(firer, "29.20")
    bench.attack(attacker, "30.19", 2, verb="attack" if then == "regular attack" else "shock")

    assert bench.last_drm() == 6 - 2


@pytest.mark.rule("BCS 5.6d", "BCS 5.5i", "BCS 5.5d")
@pytest.mark.parametrize("dice", [10, 8])
def test_the_rulebooks_shock_attack_on_an_hq_in_a_city(dice):
    bench = golan(terrain={"city": ["33.13"]})
    bench.formation("il-36", hq="30.20")
    staff = bench.formation("sy-7", hq="33.13", trains="33.06", prepared_defense=True)
    bench.state.fronts["golan"].control = {"33.13": "arab"}
    dual = bench.invent("il-36", "Stephan", "33.14", traits=["recon"], move=DUAL)
    engineers = bench.invent("sy-7", "Engineers", "33.13", steps=2, move=ENGINEERS)
    bench.unit("sy-7/183", "36.10")
    bench.activities("il-36").roll(2)
    assert not bench.offered("shock")

    bench.do("recon", dual, "33.13")
    shock(bench, dual, "33.13", dice)
    if jumped := dice == 10:
        bench.do("place", hex="33.10")

    assert (bench.last_drm(), engineers.steps) == (6 - 4, 0 if jumped else 1)
    assert piece(bench, "sy-7/hq").hex == ("33.10" if jumped else "33.13")
    assert (not staff.prepared_defense, staff.coordination, staff.ghost) == (jumped,) * 3


@pytest.mark.rule("BCS 5.1f", "BCS 5.5d", "BCS 5.1o")
def test_traffic_halts_the_shock_that_kills_a_dug_in_defender():
    bench = golan(terrain={"village": ["30.19"]})
    bench.state.formations["sy-7"].prepared_defense = True
    dual = bench.invent("il-36", "Stephan", "30.20", move=DUAL)
    defender = bench.invent("sy-7", "Mixed", "30.19", steps=1, **INFANTRY)
    bench.activities("il-36", objectives=["30.19"])

    shock(bench, dual, "30.19", 6, suppress="1+0")

    assert (bench.last_drm(), dual.steps, defender.place, dual.hex) == (7 - 4, 2, "dead", "30.19")
    assert not bench.offered("move", dual)


@pytest.mark.rule("VoT 1.8e", "VoT 3.2c", "BCS 1.0c")
def test_air_suppression_gives_a_shock_two_where_the_series_rules_give_one():
    bench, host = sinai()
    tank = bench.unit("il-162/113-217", "B27.30", face="move")
    bench.position.forces("sinai", "israeli").air_points = 1
    bench.activities("il-162", objectives=["B26.30"])
    bench.engage(tank, "B26.30", 8)

    shock(bench, tank, "B26.30", 7, suppress="0+1")

    assert bench.last_drm() == (4 + 1 + 2) - (3 + 1 + 1)
    assert (tank.steps, host.steps, host.hex) == (2, 5, "B26.30")
    assert bench.state.activation.traffic == []
