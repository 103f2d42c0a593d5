import pytest

from tests.games.crisis.skies import (
    BEYOND_SAMS,
    UNDER_SAMS,
    UNSEEN,
    assign,
    entries,
    fly,
    skies,
    totals,
)

ON_TARGET = (1, 1)


def boarding(name, *ids, turn=9):
    bench, *units = skies(*ids, turn=turn)
    return bench, bench.unit(name, place="lift"), *units


def plan(bench, piece, hex=None):
    bench.play(piece.side, "movement").do("airlift", piece)
    if hex:
        bench.do("drop", hex=hex)


@pytest.mark.rule("18.9.1", "18.3")
@pytest.mark.parametrize(
    ("name", "carrier", "flies"),
    [
        ("Para170", "An12-1", True),
        ("Para170", "Mi8-1", True),
        ("Cdo133", "An12-1", True),
        ("Airmob150", "Mi8-1", True),
        ("Airmob150", "An12-1", False),
        ("AT30", "Mi8-1", False),
        ("Cdo133", "Tu16-1", False),
    ],
)
def test_who_may_fly_in_what(name, carrier, flies):
    bench, piece, _ = boarding(name, carrier)
    assert bool(bench.play("arab", "movement").offered("airlift", piece)) == flies


@pytest.mark.rule("18.9")
def test_two_helicopters_share_a_unit_that_then_cannot_move():
    bench, paras, *helicopters = boarding("P890", "Frelon-1", "Bell205-1")
    plan(bench, paras, BEYOND_SAMS)
    assign(bench, "crew", helicopters[:1])
    assert not bench.offered("fly")
    fly(bench, *UNSEEN, *ON_TARGET, crew=helicopters)
    assert (paras.hex, paras.steps) == (BEYOND_SAMS, 2)
    assert not bench.offered("lead", paras)


@pytest.mark.rule("18.9")
def test_helicopters_and_transports_do_not_mix():
    bench, paras, *carriers = boarding("P890", "Frelon-1", "Noratlas-1")
    plan(bench, paras, BEYOND_SAMS)
    assign(bench, "crew", carriers)
    assert not bench.offered("fly")


@pytest.mark.rule("18.9.1")
def test_a_unit_from_the_map_flies_on_a_later_turn_and_a_reinforcement_at_once():
    bench, _ = skies("CH53-1")
    paras, _ = bench.stack("3121", "P890", "HQ-162")
    new = bench.unit("P202", place="due", due=9, entries=["E"])
    bench.play("israeli", "movement").do("embark", paras)
    assert paras.place == "lift"
    assert not bench.offered("airlift", paras)
    assert not bench.offered("lead", paras)
    assert bench.offered("airlift", new)
    bench.state.turn = 10
    assert bench.play("israeli", "movement").offered("airlift", paras)


@pytest.mark.rule("18.9.1")
@pytest.mark.parametrize("plight", ["zoc", "uncommanded", "unsupplied"])
def test_a_unit_in_trouble_cannot_enter_the_box(plight):
    bench, _ = skies("CH53-1")
    hex = "1519" if plight == "unsupplied" else "3121"
    paras = bench.unit("P890", hex)
    if plight != "uncommanded":
        bench.unit("HQ-162", hex)
    if plight == "zoc":
        bench.unit("Tank1", "3120")
    assert not bench.play("israeli", "movement").offered("embark", paras)


@pytest.mark.rule("18.9.1")
def test_a_unit_in_the_box_may_walk_on_at_any_friendly_entry_hex():
    bench, paras = boarding("P890")
    paras.entries = ["E"]
    bench.play("israeli", "movement").lead(paras)
    assert bench.hexes("move") == set(bench.position.land.entries("israeli").values())


@pytest.mark.rule("18.9.1")
def test_paratroops_are_in_supply_for_the_turn_on_which_they_land():
    bench, paras, _ = boarding("P890", "CH53-1")
    plan(bench, paras, "1519")
    fly(bench, *UNSEEN, *ON_TARGET)
    assert not bench.game.known_to("arab").pieces["P890"].unsupplied
    bench.state.turn += 1
    assert bench.game.known_to("arab").pieces["P890"].unsupplied


@pytest.mark.rule("18.9.2")
@pytest.mark.parametrize(
    ("carrier", "open"),
    [
        ("CH53-1", {"clear", "sand", "cultivated", "hill", "swamp", "town"}),
        ("Noratlas-1", {"clear", "sand", "cultivated"}),
    ],
)
def test_where_each_kind_of_carrier_may_land(carrier, open):
    bench, paras, _ = boarding("P890", carrier)
    bench.unit("Cdo133", BEYOND_SAMS)
    plan(bench, paras)
    assert {bench.position.land.terrain[hex] for hex in bench.hexes("drop")} == open
    assert BEYOND_SAMS not in bench.hexes("drop")


@pytest.mark.rule("18.9.2")
@pytest.mark.parametrize(
    ("name", "open"),
    [("Para182", {"3020"}), ("Cdo143", {"3433"}), ("Cdo133", {"3009", "3020", "3433"})],
)
def test_an_armys_units_aim_for_its_sector(name, open):
    bench, piece, _ = boarding(name, "Mi8-1")
    plan(bench, piece)
    assert bench.hexes("drop") & {"3009", "3020", "3433"} == open


@pytest.mark.rule("18.9.2")
def test_passengers_land_apart_and_face_the_best_radar_and_sams_once():
    bench, commando, _ = boarding("Matkal", "CH53-1")
    paras = bench.unit("P890", place="lift", steps=1)
    ismailia, suez = bench.state.tracks["Ismailia"], bench.state.tracks["Suez"]
    ismailia.radar, ismailia.sam, suez.radar, suez.sam = 3, 8, 5, 5
    plan(bench, commando, UNDER_SAMS)
    bench.do("passenger", paras)
    bench.do("drop", hex="3033")
    fly(bench, *totals(7, 12), *ON_TARGET, *ON_TARGET)
    assert (commando.hex, paras.hex) == (UNDER_SAMS, "3033")
    details = [entry.detail for rule in ("18.4.1", "18.4.3") for entry in entries(bench, rule)]
    assert details == ["Radar Value 5", "column 7 to 8"]


@pytest.mark.rule("18.4.4")
@pytest.mark.parametrize(
    ("total", "steps", "place"),
    [(3, 0, "eliminated"), (4, 1, "lift"), (5, 1, "map"), (6, 2, "lift")],
)
def test_passengers_share_their_carriers_fate(total, steps, place):
    bench, paras, _ = boarding("P890", "CH53-1")
    plan(bench, paras, UNDER_SAMS)
    fly(bench, *totals(7, total), *ON_TARGET)  # SAMs subtract 1 against a carrier: X, DA, D, A
    assert (paras.steps, paras.place) == (steps, place)
    assert not bench.offered("lead", paras)


@pytest.mark.rule("18.4.4", "18.9.3")
def test_a_harried_carrier_adds_to_the_scatter_roll():
    bench, paras, _ = boarding("P890", "Noratlas-1")
    plan(bench, paras, UNDER_SAMS)
    fly(bench, *totals(9, 8), 1, 5)
    assert paras.hex == "2419"


@pytest.mark.rule("18.9.3", "18.3.1")
@pytest.mark.parametrize(
    ("aim", "enemy", "hex"), [("3020", None, "3119"), ("3020", "3119", None), ("3819", None, None)]
)
def test_c51_a_night_drop_scatters_north_east(aim, enemy, hex):
    bench, paras, _ = boarding("Para182", "An12-1", turn=10)
    if enemy:
        bench.unit("T113", enemy)
    plan(bench, paras, aim)
    fly(bench, *UNSEEN, 2, 5)
    assert (paras.hex, paras.place) == (hex, "map" if hex else "eliminated")


@pytest.mark.rule("18.9.3")
@pytest.mark.parametrize(("aim", "dice", "hex"), [("3020", (6, 6), "2819"), ("4625", (), "4625")])
def test_a_drop_may_go_two_hexes_astray_but_not_at_a_friendly_airbase(aim, dice, hex):
    bench, paras, _ = boarding("P890", "Noratlas-1")
    plan(bench, paras, aim)
    fly(bench, *UNSEEN, *dice)
    assert paras.hex == hex


@pytest.mark.rule("18.3.1")
def test_a_night_mission_is_neither_escorted_nor_intercepted():
    bench, paras, *_ = boarding("Para182", "An12-1", "MiG21-1", "Mirage-1", turn=10)
    plan(bench, paras, BEYOND_SAMS)
    assert not bench.offered("escort")
    fly(bench, *totals(4, 12), *ON_TARGET)
    assert (paras.hex, bench.dice.script) == (BEYOND_SAMS, [])
