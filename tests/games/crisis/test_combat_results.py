"""Step losses, and the Advance After Combat."""

import pytest

from tests.games.crisis.battlefield import Field


def distance(field, piece, hex):
    return field.position.grid.distance(piece.hex, hex)


@pytest.mark.rule("9.3", "9.3.2")
@pytest.mark.parametrize(
    ("code", "losses", "retreats", "advancer"),
    [
        ("ROUT", (2, 0), (4, 0), "arab"),
        ("A2R2", (2, 0), (2, 0), None),
        ("A1R", (1, 0), (1, 0), None),
        ("BLAR", (1, 1), (1, 0), None),
        ("EX", (1, 1), (0, 0), None),
        ("EX2", (2, 2), (0, 0), None),
        ("BLDR", (1, 1), (0, 1), "israeli"),
        ("D1R", (0, 1), (0, 1), "israeli"),
        ("D3R2", (0, 3), (0, 2), "israeli"),
        ("BKTH", (0, 2), (0, 4), "israeli"),
    ],
)
def test_each_result(code, losses, retreats, advancer):
    field = Field()
    defender, attacker = field.unit("Tank24", "3313"), field.unit("T9", "3314")

    field.play("israeli", "combat").inflict(code, "3313", antitank=[6])
    field.until("advance", "end_phase")

    assert (4 - attacker.steps, 4 - defender.steps) == losses
    assert (None if field.over else field.decision.side) == advancer
    moves = [entry.side for entry in field.entries("9.3.1")]
    assert [bool(hexes) for hexes in retreats] == [side in moves for side in ("israeli", "arab")]
    if max(retreats) < 4:
        assert (distance(field, attacker, "3314"), distance(field, defender, "3313")) == retreats
    assert len(field.state.wrecks) == sum(losses)


@pytest.mark.rule("9.3", "9.3.1")
def test_c33_a_breakthru_costs_every_unit_but_the_hq_two_steps_and_the_attacker_steers():
    field = Field()
    brigade, battalion, hq = field.stack("3313", "Inf16", "eg_inf_bn_a1", "HQ-E2")
    field.unit("P890", "3314")

    field.play("israeli", "combat").inflict("BKTH", "3313")
    for hex in ("3312", "3311", "3310", "3309"):
        assert field.decision.side == "israeli"
        field.do("retreat", hex=hex)

    assert (brigade.steps, brigade.hex, battalion.hex, hq.hex) == (2, "3309", None, "3309")
    assert field.vp == 6 and field.decision.topic == "advance"


@pytest.mark.rule("9.3", "9.3.1", "9.3.2")
def test_the_defender_steers_a_rout_and_may_advance():
    field = Field()
    defender = field.unit("Tank24", "3313")
    tank, foot = field.stack("3314", "T9", "P890")

    field.play("israeli", "combat").inflict("ROUT", "3313", antitank=[6])
    for hex in ("3315", "3316", "3317", "3318"):
        assert field.decision.side == "arab"
        field.do("retreat", hex=hex)
    field.do("advance", defender, "3314")

    assert (tank.steps, tank.hex, foot.hex, defender.hex) == (2, "3318", None, "3314")


@pytest.mark.rule("9.3")
def test_the_owner_shares_out_losses_but_not_to_an_hq_or_empty_transport():
    field = Field()
    tanks, foot, _, _ = field.stack("3313", "Tank24", "Para182", "HQ-E2", "TruckE1")
    field.unit("P890", "3314")
    field.play("israeli", "combat").inflict("D2R", "3313")

    for piece in (foot, tanks):
        assert field.decision.side == "arab" and field.pieces("casualty") == {tanks.id, foot.id}
        field.do("casualty", piece)

    assert (tanks.steps, foot.steps) == (3, 1)


@pytest.mark.rule("9.3")
@pytest.mark.parametrize("code", ["D2R", "BKTH"])
def test_an_hq_is_hit_once_the_rest_are_gone(code):
    field = Field()
    stack = field.stack("3313", "eg_tank_bn2", "HQ-E2")
    field.unit("P890", "3314")

    field.play("israeli", "combat").inflict(code, "3313")

    assert [piece.hex for piece in stack] == [None, None]


@pytest.mark.rule("9.3")
def test_a_loaded_transport_loses_a_step_with_its_passenger():
    field = Field()
    truck, foot = field.unit("TruckE1", "3313"), field.unit("Para182", "3313", carrier="TruckE1")
    field.unit("P890", "3314")

    field.play("israeli", "combat").inflict("EX", "3313")

    assert (truck.steps, foot.steps, field.strengths) == (1, 1, (4, 6))


@pytest.mark.rule("9.3")
@pytest.mark.parametrize("terrain", ["town", "city", "cultivated", "swamp"])
def test_c34_the_first_step_lost_against_close_terrain_is_infantry(terrain):
    field = Field({"3313": terrain})
    field.unit("eg_tank_bn2", "3313")
    tank, foot = field.stack("3314", "T9", "P890")

    field.play("israeli", "combat").inflict("A2R", "3313")

    assert (tank.steps, foot.steps) == (4, 1)
    assert field.pieces("casualty") == {tank.id, foot.id}


@pytest.mark.rule("9.3.2")
def test_attackers_may_advance_one_hex_even_if_nobody_was_left_to_retreat():
    field = Field()
    field.unit("eg_tank_bn2", "3313")
    tank, foot, gun, leader = field.stack("3314", "T9", "P890", "Art162a", "Reshef")
    field.play("israeli", "combat").inflict("D1R2", "3313")
    assert field.pieces("advance") == {tank.id, foot.id, leader.id}
    assert field.hexes("advance") == {"3313"}

    field.do("advance", tank)
    field.do("done")

    assert (tank.hex, foot.hex, gun.hex) == ("3313", "3314", "3314")


@pytest.mark.rule("9.3.2")
@pytest.mark.parametrize(("options", "offered"), [((), False), (["free-advance"], True)])
def test_an_exchange_that_empties_the_hex_allows_no_advance(options, offered):
    field = Field(options=options)
    field.unit("eg_tank_bn2", "3313"), field.unit("T9", "3314")

    field.play("israeli", "combat").inflict("EX", "3313")

    assert bool(field.offered("advance")) == offered


@pytest.mark.rule("9.3.2")
def test_an_advance_obeys_prohibited_terrain():
    field = Field({"3313": "swamp"})
    field.unit("eg_inf_bn_a1", "3313")
    _, foot = field.stack("3314", "T9", "P890")

    field.play("israeli", "combat").inflict("D1R", "3313", antitank=[6])

    assert field.pieces("advance") == {foot.id}


@pytest.mark.rule("9.3.2")
def test_an_advance_cannot_go_from_one_enemy_zoc_to_another():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.unit("Tank24", "3214")
    field.unit("P890", "3314"), field.unit("P202", "3215")
    clear = field.unit("P450", "3414")

    field.play("israeli", "combat").inflict("D1R", "3313")

    assert field.pieces("advance") == {clear.id}


@pytest.mark.rule("9.3.2")
def test_an_advance_obeys_the_stacking_limit():
    field = Field()
    field.stack("3313", "Tank24", "Tank14"), field.unit("Para182", "3214")
    field.unit("il_tank_co1", "3314")
    field.play("arab", "combat").inflict("D1R", "3314")

    field.do("all", word="3313>3314")

    assert len(field.position.at("3314", "arab")) == 2 and field.over


def assault_crossing(*names):
    field = Field()
    stack = field.stack("2223", *names)
    field.unit("il_tank_co1", "2322")
    return field, stack


@pytest.mark.rule("14.2")
def test_only_engineers_commandos_and_amphibians_advance_over_the_canal_unaided():
    field, stack = assault_crossing("Cdo13", "Amph602", "Tank24", "Para182")

    field.play("arab", "combat").inflict("D1R", "2322")

    assert field.pieces("advance") == {piece.id for piece in stack[:2]}


@pytest.mark.rule("14.2")
def test_an_engineer_ferries_one_leg_or_antitank_unit_and_may_follow_it():
    field, (engineer, foot, guns, _) = assault_crossing("Eng2A1", "Para182", "AT1Rgt", "Tank24")
    field.play("arab", "combat").inflict("D1R", "2322")
    assert field.pieces("advance") == {engineer.id, foot.id, guns.id}

    field.do("advance", guns)

    assert field.pieces("advance") == {engineer.id} and "2322" in field.state.bridgeheads


@pytest.mark.rule("14.2")
def test_an_engineer_that_has_ferried_in_this_turn_ferries_no_advance():
    field, (engineer, _) = assault_crossing("Eng2A1", "Para182")
    engineer.ferried_on = field.state.turn

    field.play("arab", "combat").inflict("D1R", "2322")

    assert field.pieces("advance") == {engineer.id}
