"""Ambushes, and the combats that follow them."""

import pytest

from tests.games.crisis.battlefield import NIGHT, Field, net

SUCCESS, FAILURE, MISS = 1, 6, 6


def lying_in_wait(*movers, commandos=("Cdo13",), stance="always", turn=NIGHT):
    """The commandos are in 3313, and the Israelis two hexes to the south."""
    field = Field(turn=turn)
    posts = [field.unit(id, "3313", stance=stance) for id in commandos]
    return field, posts[0], field.stack("3315", *movers)


def walk_in(field, party, *dice):
    field.play("israeli", "movement").lead(*party)
    field.roll(*dice)
    field.do("move", hex="3314")


def attempts(field):
    return [entry for entry in field.entries("17.2") if entry.dice]


def shots(field):
    return [entry for entry in field.entries("9.5") if entry.dice]


def strike_back(field, roll):
    field.dice_for(roll)
    field.do("yes")
    field.carry_on()


@pytest.mark.rule("17.2", "17.2.1", "17.2.2", "17.1.4")
def test_c45_a_commando_ambushes_a_tank_battalion_at_night_and_stays():
    field, commando, (tank,) = lying_in_wait("T9")
    walk_in(field, [tank], 3, 3)
    field.do("no")
    assert "strength 4" in shots(field)[0].detail and tank.steps == 3

    strike_back(field, 10)

    assert (field.strengths, field.column) == ((4, 1), "3:1") and commando.hex is None
    assert tank.effort.spent == 3 + 3 and field.offered("move") and not field.offered("advance")


@pytest.mark.rule("17.2")
@pytest.mark.parametrize(("die", "topic"), [(3, "ambush_effect"), (4, "riposte")])
def test_an_ambush_succeeds_on_a_modified_two(die, topic):
    field, _, party = lying_in_wait("T9")

    walk_in(field, party, die)

    assert field.decision.topic == topic


@pytest.mark.rule("17.2")
def test_a_commando_may_try_again_and_again_but_succeeds_once_in_a_phase():
    field, _, party = lying_in_wait("T9")
    walk_in(field, party, FAILURE)
    field.do("no")
    field.roll(SUCCESS, MISS)
    field.do("move", hex="3414")
    field.do("no")
    field.do("no")

    field.do("move", hex="3413")

    assert len(attempts(field)) == 2


@pytest.mark.rule("17.2")
def test_the_two_segments_of_the_exploitation_phase_allow_one_ambush_between_them():
    field, _, (tank,) = lying_in_wait("T9")
    tank.exploits = True
    field.play("israeli", "exploitation", "exploitation_combat").lead(tank)
    field.roll(SUCCESS, MISS)
    field.do("move", hex="3314")
    for verb in ("no", "no", "done", "done"):
        field.do(verb)

    field.fight("3313", antitank=[MISS])

    assert len(attempts(field)) == 1


@pytest.mark.rule("17.2")
def test_only_one_commando_tries_in_any_hex():
    field, _, party = lying_in_wait("T9", commandos=("Cdo13", "Cdo73"))
    field.unit("Cdo183", "3214", stance="always")

    walk_in(field, party, FAILURE)
    field.do("no")

    assert len(attempts(field)) == 1 and field.decision.topic == "moving"


@pytest.mark.rule("17.2")
def test_a_commando_stacked_with_other_troops_cannot_ambush():
    field, _, party = lying_in_wait("T9")
    field.unit("TruckE1", "3313")

    walk_in(field, party)

    assert not attempts(field)


@pytest.mark.rule("17.2")
@pytest.mark.parametrize(("stance", "mover"), [("never", "T9"), ("vehicles", "P890")])
def test_a_standing_order_passes_up_an_ambush_with_no_pause_and_no_trace(stance, mover):
    def seen(**order):
        field, commando, party = lying_in_wait(mover, stance=stance)
        commando.ambushed = order.get("spent", False)
        commando.stance = order.get("stance", stance)
        walk_in(field, party)
        return field.decision, field.game.view("israeli"), field.game.why_no_undo

    assert seen() == seen(stance="always", spent=True)
    assert seen()[0].side == "israeli"


@pytest.mark.rule("17.2")
def test_an_owner_who_wants_to_be_asked_is_asked():
    field, _, party = lying_in_wait("T9", stance="ask")
    walk_in(field, party)
    assert field.decision.side == "arab" and field.offered("ambush")

    field.do("done")

    assert not attempts(field) and field.decision.topic == "moving"


@pytest.mark.rule("17.2.1")
def test_a_commando_may_fire_at_its_own_strength_and_get_away_unharmed():
    field, commando, party = lying_in_wait("P890")
    walk_in(field, party, SUCCESS, 1)

    field.do("yes")
    field.do("retreat", hex="3312")

    assert "strength 2" in shots(field)[0].detail and party[0].steps == 2
    assert commando.hex == "3312" and field.decision.topic == "moving"


@pytest.mark.rule("17.2.1", "9.4.2")
@pytest.mark.parametrize(("dice", "drm"), [((SUCCESS, MISS), 0), ((FAILURE,), 3)])
def test_a_stack_ambushed_on_the_move_has_no_combined_arms(dice, drm):
    field, _, party = lying_in_wait("T9", "M86")
    walk_in(field, party, *dice)
    if field.decision.topic == "ambush_effect":
        field.do("no")
        assert net(shots(field)[0]) == 0

    strike_back(field, 7)

    assert field.drm == drm


@pytest.mark.rule("17.2.2")
def test_a_stack_without_three_mps_cannot_strike_back():
    field, _, (foot,) = lying_in_wait("P890")
    foot.hex = "3316"
    field.play("israeli", "movement").lead(foot)
    field.do("move", hex="3315")
    field.roll(FAILURE)

    field.do("move", hex="3314")

    assert field.decision.topic == "moving"


@pytest.mark.rule("17.2.2")
def test_only_guns_in_the_stack_support_and_other_commandos_are_ignored():
    field, _, party = lying_in_wait("il_tank_co2", "Art162a", commandos=("Cdo13", "Cdo73"))
    distant = field.unit("Art162b", "3316")
    walk_in(field, party, FAILURE)

    strike_back(field, 2)

    assert (field.strengths, field.column) == ((2, 1), "2:1")  # one for the gun, one for night
    assert not distant.fired and not shots(field)


@pytest.mark.rule("17.2.2")
def test_each_side_chooses_its_support_for_the_combat_after_an_ambush():
    field, _, party = lying_in_wait("T9", "Art162a", "Reshef")
    field.unit("Mamoun", "1621")
    walk_in(field, party, FAILURE)
    field.do("yes")

    field.do("gun", party[1])
    field.dice_for()
    field.carry_on()

    assert not party[1].fired and field.drm == 2 - 1


@pytest.mark.rule("17.2.2")
def test_a_repulse_takes_the_ambushed_stack_back_and_nobody_else():
    field, _, party = lying_in_wait("I173", "HQ-401")
    bystander = field.unit("Art162a", "3314")
    walk_in(field, party, FAILURE)

    strike_back(field, 5)
    field.do("retreat", hex="3315")

    assert field.result == "A1R" and bystander.hex == "3314"
    assert {piece.hex for piece in party} == {"3315"} and field.decision.topic == "moving"


@pytest.mark.rule("17.2.2", "17.2")
def test_commandos_overrun_in_their_hex_fall_back_two_hexes_if_nobody_retreats():
    field, _, (tank,) = lying_in_wait("T9", commandos=("Cdo13", "Cdo73", "Cdo183"))
    tank.hex = "3314"
    field.play("israeli", "movement").lead(tank)
    field.roll(FAILURE)
    field.do("move", hex="3313")

    strike_back(field, 3)
    field.until("moving")

    assert field.result == "EX" and tank.hex == "3313"
    left = [p for p in field.position.on_map("arab") if p.id.startswith("Cdo")]
    assert [field.position.grid.distance(p.hex, "3313") for p in left] == [2, 2]


@pytest.mark.rule("17.2", "17.2.2")
def test_a_retreat_can_be_ambushed_and_strikes_back_for_nothing():
    field = Field({"3215": "swamp", "3415": "swamp"})
    field.hq["HQ-14"].hex = "3515"
    field.unit("Tank24", "3313"), field.unit("T9", "3314"), field.unit("Cdo13", "3316")
    field.play("arab", "combat").roll(1, 1, 1, 1, 6, 6, FAILURE)

    field.declare("3314")
    field.carry_on()

    assert len(attempts(field)) == 1 and field.decision.topic == "riposte"


def attacked(*attackers):
    field = Field(turn=NIGHT)
    commando, stack = field.unit("Cdo13", "3313"), field.stack("3314", *attackers)
    field.play("israeli", "combat").roll(1, 1, 1, 1)
    field.declare("3313")
    field.carry_on()
    return field, commando, stack


@pytest.mark.rule("17.2", "17.2.1", "9.5")
def test_a_commando_that_is_attacked_may_ambush_and_fire_once_at_double_strength():
    field, _, _ = attacked("T9", "M86")
    field.roll(SUCCESS, MISS, 3, 4)

    field.do("ambush")
    field.do("no")

    assert [(shot.detail[:10], net(shot)) for shot in shots(field)] == [("strength 4", 2)]
    assert field.strengths == (10, 1)


@pytest.mark.rule("17.2.1")
def test_a_commando_that_slips_away_from_an_attack_leaves_no_combat():
    field, commando, _ = attacked("T9")
    field.roll(SUCCESS, MISS)

    field.do("ambush")
    field.do("yes")
    field.do("retreat", hex="3312")

    assert commando.hex == "3312" and not field.entries("9.2.6") and field.over


@pytest.mark.rule("9.5", "17.2.1")
def test_a_commando_that_has_fired_in_this_phase_has_no_shot_for_an_ambush():
    field, commando, _ = attacked("T9")
    commando.antitank_used = True
    field.roll(SUCCESS, 3, 4)

    field.do("ambush")
    field.do("no")

    assert not shots(field)
