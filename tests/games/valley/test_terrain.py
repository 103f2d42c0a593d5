"""The Terrain Effects Chart: costs, prohibitions and lines of sight."""

import pytest

from tests.games.valley.bench import Bench
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
    spent,
)

CLASSES = {
    "leg": (SYRIAN_INFANTRY, "deployed"),
    "tac": (SYRIAN_TANKS, "move"),
    "truck": (SYRIAN_INFANTRY, "move"),
}
SIDE = ["30.19|30.20"]


def mover(movement_class, snafu="full", hex="30.19", **features):
    field = Field(**features)
    id, face = CLASSES[movement_class]
    unit = field.unit(id, hex, face=face)
    field.activities("sy-7", snafu=snafu)
    return field, unit


def costs(**features):
    """What Leg, Tac and Truck each pay to go from 30.19 to 30.20; None if they may not."""
    found = []
    for movement_class in CLASSES:
        field, unit = mover(movement_class, **features)
        if "30.20" in field.steps(unit):
            field.move(unit, "30.20")
        found.append(spent(unit) or None)
    return tuple(found)


@pytest.mark.rule("BCS 4.1", "VoT 1.1e")
@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (None, (1, 2, 2)),
        ("cultivated", (1, 2, 4)),
        ("irrigation", (1, 2, 4)),
        ("sand_dunes", (2, 3, 4)),
        ("hill", (1, 2, 2)),
    ],
)
def test_each_movement_class_pays_its_printed_cost(kind, expected):
    assert costs(terrain={kind: ["30.20"]} if kind else {}) == expected


@pytest.mark.rule("VoT 1.1e")
def test_the_chinese_farm_is_irrigation():
    land = Bench("sinai").position.lands["sinai"]
    assert "irrigation" in land.terrain("B26.10")
    assert land.cover("B26.10") == "terrain"


@pytest.mark.rule("BCS 4.1")
def test_a_hexside_is_added_to_the_hex():
    features = {"terrain": {"sand_dunes": ["30.20"]}, "hexsides": {"at_ditch": SIDE}}
    assert costs(**features)[0] == 3


@pytest.mark.rule("BCS 4.1")
def test_the_whole_cost_is_paid_before_entering():
    field, infantry = mover("leg", terrain={"sand_dunes": ["30.23"]})
    field.move(infantry, "30.20", "30.21", "30.22")
    assert field.steps(infantry) == field.around("30.22") - {"30.23"}


@pytest.mark.rule("BCS 4.1a")
@pytest.mark.parametrize("kinds", [("cultivated", "sand_dunes"), ("sand_dunes", "hill")])
def test_the_dearest_terrain_in_a_hex_counts(kinds):
    assert costs(terrain={kind: ["30.20"] for kind in kinds}) == (2, 3, 4)


@pytest.mark.rule("BCS 4.1b")
def test_a_tank_on_a_mountain_road_cannot_leave_it_where_it_could_not_come_back():
    road = ("track", ["30.18", "30.19", "30.20"])
    field, tanks = mover("tac", terrain={"mountain": ["30.19"]}, roads=[road])
    assert field.steps(tanks) == {"30.18", "30.20"}


@pytest.mark.rule("BCS 4.1c")
@pytest.mark.parametrize(
    ("road", "expected"),
    [("primary", (0.5, 0.5, 0.25)), ("secondary", (0.5, 0.5, 0.5)), ("track", (0.5, 1, 1))],
)
def test_a_road_replaces_the_cost_of_hex_and_hexside(road, expected):
    features = {"terrain": {"sand_dunes": ["30.20"]}, "hexsides": {"escarpment": SIDE}}
    assert costs(roads=[(road, ["30.19", "30.20"])], **features) == expected


@pytest.mark.rule("BCS 4.1c")
def test_a_road_helps_only_along_its_own_path():
    roads = [("secondary", ["30.18", "30.19"]), ("secondary", ["30.20", "30.21"])]
    assert costs(roads=roads) == (1, 2, 2)


@pytest.mark.rule("BCS 4.1d")
def test_prohibited_terrain_is_open_only_by_road():
    for features in ({"terrain": {"mountain": ["30.20"]}}, {"hexsides": {"escarpment": SIDE}}):
        assert costs(**features)[1:] == (None, None)
        assert costs(roads=[("track", ["30.19", "30.20"])], **features)[1:] == (1, 1)


@pytest.mark.rule("BCS 4.1e", "BCS 3.4e")
def test_stop_terrain_costs_four_and_ends_the_move():
    field, tanks = mover("tac", terrain={"lajat": ["30.20"]})
    field.move(tanks, "30.20")
    assert spent(tanks) == 4
    assert not field.steps(tanks)


@pytest.mark.rule("BCS 4.1e")
def test_stop_terrain_needs_four_points_in_hand():
    field, tanks = mover("tac", "partial", terrain={"lajat": ["30.23"]})
    field.move(tanks, "30.20", "30.21", "30.22")
    assert field.steps(tanks) == field.around("30.22") - {"30.23"}


@pytest.mark.rule("BCS 4.1e")
def test_a_tank_crosses_the_ditch_by_road_for_half_a_point_and_stops():
    roads = [("track", ["30.18", "30.19"]), ("secondary", ["30.19", "30.20", "30.21"])]
    field = Field(roads=roads, hexsides={"at_ditch": SIDE})
    tanks = field.unit(SYRIAN_TANKS, "30.17")
    field.activities("sy-7").move(tanks, "30.18", "30.19", "30.20")
    assert spent(tanks) == 3.5
    assert not field.steps(tanks)


@pytest.mark.rule("BCS 4.1f")
def test_a_unit_that_has_not_moved_may_always_go_one_hex():
    field = Field(terrain={"sand_dunes": ["30.20"], "mountain": ["30.18"]})
    tanks = field.unit(SYRIAN_TANKS, "30.19")
    field.activities("sy-7", snafu="partial")
    assert field.steps(tanks) == field.around("30.19") - {"30.18"}
    field.move(tanks, "30.20")
    assert not field.steps(tanks)


@pytest.mark.rule("BCS 4.1f")
def test_the_one_hex_move_is_no_stop():
    field = Field(terrain={"sand_dunes": ["30.20"]})
    scouts = field.scouts(field.arab, "30.19", face="deployed")
    field.unit(ISRAELI_INFANTRY, "30.22")
    field.activities("sy-7", snafu="partial").move(scouts, "30.20")
    assert field.hexes("recon", scouts) == {"30.22"}


@pytest.mark.rule("BCS 4.1f")
def test_there_is_no_one_hex_move_after_a_fail_or_with_no_allowance():
    field, tanks = mover("tac", "fail")
    assert not field.steps(tanks)
    field = Field()
    rooted = field.invent("sy-7", "rooted", "30.19", deployed={"arrow": True, "ma": 0})
    assert not field.activities("sy-7").steps(rooted)


def sees(target, viewer="30.18", **features):
    """Whether a Syrian in `viewer` can spot for a Barrage on `target`."""
    field = Field(**features)
    spotter = field.unit(SYRIAN_INFANTRY, viewer)
    field.unit(ISRAELI_INFANTRY, target)
    return bool(field.activities("sy-7", objectives=[target]).offered("barrage", spotter))


@pytest.mark.rule("VoT 1.1a")
def test_visibility_is_four_hexes():
    assert sees("30.22")
    assert not sees("30.23")
    field = Field()
    tanks = field.unit(SYRIAN_TANKS, "30.10")
    field.invent("il-36", "guns", "30.20", deployed={"av": 5, "av_type": "red", "range": 6})
    field.activities("sy-7")
    assert field.overlay("Enemy Engagement Zones", tanks) == field.within("30.20", 4)


@pytest.mark.rule("BCS 4.5c")
@pytest.mark.parametrize(
    ("target", "hills", "seen"),
    [
        pytest.param("30.21", ["30.19"], False, id="a hill between"),
        pytest.param("30.21", ["30.18", "30.21"], True, id="hills at both ends"),
        pytest.param("28.18", ["29.18"], True, id="along a hexside with one hill"),
        pytest.param("28.18", ["29.18", "29.19"], False, id="along a hexside between two"),
        pytest.param("26.18", ["29.18", "27.19"], True, id="along two hexsides with one each"),
        pytest.param("29.22", ["30.20"], False, id="on the slant, through the first hex"),
        pytest.param("29.22", ["29.20"], False, id="on the slant, through the second"),
    ],
)
def test_blocking_terrain_between_the_two_hexes_cuts_sight(target, hills, seen):
    assert sees(target, terrain={"hill": hills}) == seen


@pytest.mark.rule("BCS 4.5c")
def test_units_do_not_block_sight():
    field = Field()
    tanks = field.unit(ISRAELI_TANKS, "30.20")
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.unit(SYRIAN_TANKS, "30.18")
    assert field.activities("il-36").hexes("engage", tanks) == {"30.18"}


@pytest.mark.rule("BCS 4.5c")
def test_an_escarpment_hides_nothing_from_its_brink_or_from_next_door():
    cliff = {"hexsides": {"escarpment": ["30.20|30.19"]}}  # 30.19 is the high ground
    assert sees("30.22", "30.19", **cliff)
    assert not sees("30.22", "30.18", **cliff)
    assert not sees("30.18", "30.20", **cliff)
    assert sees("30.19", "30.20", **cliff)


@pytest.mark.rule("VoT 1.1g")
def test_the_hexes_of_the_purple_line_are_israeli():
    land = Bench().position.lands["golan"]
    (line,) = (line for line in land.map.features.boundaries if line.kind == "purple_line")
    assert land.arab_side.isdisjoint(line.path)
    assert "30.20" in line.path
    assert "30.19" in land.arab_side


@pytest.mark.rule("VoT 1.1b")
@pytest.mark.parametrize(
    ("front", "capital_side", "far_side"),
    [("golan", "33.01", "33.35"), ("sinai", "B1.20", "B62.13")],
)
def test_the_sam_boundary_and_all_behind_it_is_inside(front, capital_side, far_side):
    land = Bench(front).position.lands[front]
    lines = [line for line in land.map.features.boundaries if line.kind == "sam_boundary"]
    assert all(land.inside_sam(hex) for line in lines for hex in line.path)
    assert land.inside_sam(capital_side)
    assert not land.inside_sam(far_side)


@pytest.mark.rule("VoT 1.1h")
@pytest.mark.parametrize("on_hermon", [True, False])
def test_any_unit_on_hermon_spots_for_air_anywhere_but_not_for_artillery(on_hermon):
    field = Field()
    field.unit("arab-golan/1-411", "50.24" if on_hermon else "50.23")
    field.unit(ISRAELI_INFANTRY, "10.30")
    field.front.forces["arab"].air_points = 1
    field.activities("sy-7", objectives=["10.30"])
    assert field.hexes("air_strike") == ({"10.30"} if on_hermon else set())
    assert not field.offered("barrage")
    if on_hermon:
        field.roll(6, 6, 6)
        field.do("air_strike", hex="10.30")
        assert field.state.activation.barraged == ["10.30"]
