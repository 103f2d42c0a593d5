"""Retreats, and their priorities."""

import pytest

from tests.games.crisis.battlefield import RING, Field

NORTH = {"3213", "3312", "3413"}


def beaten(field, code="D1R", hex="3313"):
    field.play("israeli", "combat").inflict(code, hex)
    return field


def swamps(*hexes):
    return dict.fromkeys(hexes, "swamp")


@pytest.mark.rule("9.3.1")
def test_the_owner_picks_among_the_hexes_that_are_clear_of_enemy_zocs():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("P890", "3314")

    assert beaten(field).decision.side == "arab" and field.hexes("retreat") == NORTH


@pytest.mark.rule("9.3.1")
def test_each_hex_is_further_from_the_nearest_enemy_if_it_can_be():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("P890", "3314")
    beaten(field, "D1R2").do("retreat", hex="3312")

    assert field.hexes("retreat") == {"3212", "3311", "3412"}


@pytest.mark.rule("9.3.1")
def test_prohibited_terrain_is_closed():
    field = Field({"3213": "swamp"}, {("3313", "3413"): "cliff"})
    tanks, _ = field.unit("Tank24", "3313"), field.unit("P890", "3314")

    beaten(field)

    assert tanks.hex == "3312"


@pytest.mark.rule("9.3.1")
def test_c31_an_enemy_zoc_costs_a_step_and_adds_a_hex():
    field = Field(swamps(*NORTH, "3414"))
    tanks, _ = field.unit("Tank24", "3313"), field.unit("P890", "3314")

    beaten(field).until("advance")

    assert tanks.steps == 2 and field.position.grid.distance(tanks.hex, "3313") == 2
    assert sorted(wreck.hex for wreck in field.state.wrecks) == ["3214", "3313"]


@pytest.mark.rule("9.3.1")
def test_a_friend_in_the_zoc_saves_the_step_but_not_the_extra_hex():
    field = Field(swamps(*NORTH, "3414"))
    tanks, _ = field.unit("Tank24", "3313"), field.unit("P890", "3314")
    field.unit("eg_tank_bn2", "3214"), field.unit("P202", "3215")

    beaten(field).until("advance", "combat")

    assert tanks.steps == 3 and tanks.hex not in ("3214", "3313", None)


@pytest.mark.rule("9.3.1")
def test_a_unit_does_not_follow_its_stack_into_a_zoc_that_it_could_avoid():
    field = Field(swamps(*NORTH, "3414"))
    tanks, foot = field.stack("3313", "Tank24", "Mot119")
    foot.kind = "eg_inf_bde"
    field.unit("P890", "3314")

    beaten(field, "BKTH").until("advance")

    assert (tanks.steps, foot.steps) == (1, 2)


@pytest.mark.rule("9.3.1")
def test_a_stack_may_split():
    field = Field()
    stack = field.stack("3313", "Tank24", "Tank14")
    field.unit("P890", "3314")
    beaten(field).until("retreat")

    field.do("split")
    field.do("retreat", hex="3213")
    field.do("retreat", hex="3413")

    assert {piece.hex for piece in stack} == {"3213", "3413"}


@pytest.mark.rule("9.3.1")
def test_a_unit_that_cannot_go_the_whole_way_is_eliminated():
    field = Field(swamps("3213", "3413", "3214", "3414", "3212", "3311", "3412"))
    tanks, _ = field.unit("Tank24", "3313"), field.unit("P890", "3314")

    beaten(field, "D1R2")

    assert tanks.place == "eliminated"


@pytest.mark.rule("9.3.1")
def test_nobody_retreats_off_the_map():
    field = Field()
    corner = max(field.position.grid.axial)
    around = field.position.grid.neighbours[corner]
    tanks = field.unit("Tank24", corner)
    for hex, id in zip(around, ("P890", "P202", "P450"), strict=False):
        field.unit(id, hex)

    beaten(field, hex=corner)

    assert tanks.place == "eliminated"


@pytest.mark.rule("9.3.1", "5.2")
def test_a_commander_survives_if_any_of_his_stack_gets_away():
    field = Field(swamps(*RING[1:3], *RING[4:]), {("3313", "3312"): "canal"})
    tanks, guns, leader = field.stack("3313", "Tank24", "AT1Rgt", "Mamoun")
    field.unit("P890", "3314")
    beaten(field).do("casualty", tanks)

    assert (tanks.hex, guns.hex, leader.hex) == ("3312", None, "3312")


@pytest.mark.rule("9.3.1")
def test_friends_may_step_back_to_make_room():
    field = Field(swamps("3213", "3413"))
    tanks, _ = field.unit("Tank24", "3313"), field.unit("P890", "3314")
    stays, goes = field.stack("3312", "Tank14", "Tank15")

    beaten(field).do("leave", goes)
    field.do("retreat", hex="3311")

    assert (tanks.hex, stays.hex, goes.hex) == ("3312", "3312", "3311")


def fill_with_brigades(field, hexes):
    """Two brigades in each."""
    roster = field.position.roster
    brigades = (
        unit.id
        for unit in roster.units.values()
        if roster.kinds[unit.kind].size == "brigade" and unit.id not in field.state.pieces
        if unit.side == "arab"
    )
    for hex in hexes:
        field.stack(hex, next(brigades), next(brigades))


@pytest.mark.rule("9.3.1")
@pytest.mark.parametrize("way_out", [True, False])
def test_room_is_made_down_a_chain_of_any_length(way_out):
    lane = ["3312", "3311", "3310", "3309"]
    walls = [f"{column}{row:02}" for column in (32, 34) for row in range(8, 15)]
    field = Field(dict.fromkeys([*walls, *["3308"] * (not way_out)], "lake"))
    field.position.land.water.update(walls, ["3308"] * (not way_out))
    tanks, _ = field.unit("Tank24", "3313"), field.unit("P890", "3314")
    fill_with_brigades(field, lane)

    beaten(field)
    while field.decision.topic in ("make_room", "retreat"):
        field.game.choose(field.decision.options[0])

    assert tanks.hex == ("3312" if way_out else None)
    counts = [len(field.position.at(hex, "arab")) for hex in (*lane, "3308")]
    assert counts == [2, 2, 2, 2, int(way_out)]


@pytest.mark.rule("9.3.1")
def test_nobody_has_to_make_room_while_another_hex_is_open():
    field = Field(swamps("3212", "3412"))
    field.unit("Tank24", "3313"), field.unit("P890", "3314")
    field.stack("3311", "Tank14", "Tank15")
    beaten(field, "D1R2").do("retreat", hex="3312")

    assert field.hexes("retreat") == {"3311", "3213", "3413"}


@pytest.mark.rule("9.3.1", "17.1.3", "17.1.1")
def test_a_retreat_passes_through_commandos_but_cannot_end_there():
    field = Field(swamps("3213", "3413"))
    tanks, _ = field.unit("Tank24", "3313"), field.unit("P890", "3314")
    field.unit("Matkal", "3312", stance="never")
    field.play("israeli", "combat").inflict("D1R", "3313")
    field.until("retreat")
    assert tanks.hex == "3312"

    field.do("retreat", hex="3311")

    assert (tanks.hex, tanks.steps) == ("3311", 3)


@pytest.mark.rule("9.3.1")
def test_those_that_cannot_attack_fall_back_with_their_stack():
    field = Field()
    field.unit("eg_tank_bn2", "3313")
    stack = field.stack("3314", "P890", "Art162a", "Reshef")

    beaten(field, "A1R").do("retreat", hex="3315")

    assert {piece.hex for piece in stack} == {"3315"}


def back_to_the_canal(*names):
    """2220 has the bridge behind it, and Israelis on every landward side."""
    field = Field()
    stack = field.stack("2220", *names)
    for id, hex in {"P890": "2319", "P202": "2320", "P450": "2219", "P416": "2221"}.items():
        field.unit(id, hex)
    return field, stack, field.state.bridges["PMP1"]


@pytest.mark.rule("14.2", "9.3.1")
def test_a_retreat_over_a_bridge_turns_its_marker():
    field, (tanks,), bridge = back_to_the_canal("Tank24")

    beaten(field, hex="2220")

    assert (tanks.hex, bridge.traffic) == ("2120", 3)


@pytest.mark.rule("14.2", "9.3.1")
def test_c32_a_stack_with_its_back_to_a_blocked_bridge_is_lost():
    field, stack, bridge = back_to_the_canal("Tank24", "Amph602", "Cdo13", "Eng2A1")
    bridge.hits = 4

    beaten(field, hex="2220").until("advance")

    assert {piece.place for piece in stack} == {"eliminated"}


@pytest.mark.rule("14.2")
def test_a_bridge_takes_a_retreat_only_until_it_is_blocked():
    field, stack, _ = back_to_the_canal("Tank24", "Tank14")

    beaten(field, hex="2220").until("advance")

    assert sorted(piece.place for piece in stack) == ["eliminated", "map"]
