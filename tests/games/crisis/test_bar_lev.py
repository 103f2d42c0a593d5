"""The strongpoints of the Bar-Lev line, and their garrisons."""

import pytest

from tests.games.crisis.battlefield import Field

FORT, BESIDE = "2513", "2512"


def fort(*names):
    field = Field()
    field.hq["HQ-162"].hex, field.hq["HQ-14"].hex = "3018", "2715"
    return field, field.stack(FORT, *names)


def stormed(field, code="EX"):
    field.unit("Para182", BESIDE)
    field.play("arab", "combat").inflict(code, FORT)
    return field


def over_the_canal(roll):
    field = Field()
    field.hq["HQ-E16"].hex = "2022"
    garrison = field.unit("Purkan", "2220")
    field.state.bridges = {}
    brigades = [field.unit(id, "2120", steps=3) for id in ("Inf16", "Inf112")]
    engineer = field.unit("Eng2A1", "2120")
    field.play("arab", "combat").do("attack", hex="2220")
    field.do("unit", engineer)
    field.fight(None, roll)
    field.do("casualty", brigades[0])
    return field, garrison, engineer


@pytest.mark.rule("16.1", "16.2", "14.2", "9.2.5")
def test_c27_two_brigades_attack_a_garrison_across_the_canal():
    field, garrison, _ = over_the_canal(7)
    assert (field.strengths, field.column, field.drm, field.result) == ((6, 2), "3:1", -1, "EX")
    assert garrison.hex is None and field.vp == 2 and field.over

    field, _, engineer = over_the_canal(8)
    assert field.result == "BLDR"
    assert {option.word for option in field.offered("advance")} == {engineer.id}


@pytest.mark.rule("16.1", "9.2.6")
@pytest.mark.parametrize(
    ("stack", "defence", "drm"),
    [
        ([("P890", 1)], 4, -1),
        ([("M86", 1)], 4, -1),
        ([("Matkal", 1)], 2, -1),
        ([("P890", 2)], 4, 0),
        ([("il_tank_co2", 1)], 2, 0),
        ([("Milano", 1), ("P890", 1)], 4, 0),
        ([("P202", 1), ("P890", 1)], 6, 0),
    ],
)
def test_one_step_of_infantry_is_doubled_and_alone_takes_one_from_the_roll(stack, defence, drm):
    field, _ = fort()
    for name, steps in stack:
        field.unit(name, FORT, steps)
    field.unit("Para182", BESIDE)
    field.play("arab", "combat").dice_for()

    field.declare(FORT)
    field.carry_on()
    if field.decision.topic == "defensive_ambush":
        field.do("done")

    assert (field.strengths[1], field.drm) == (defence, drm)


@pytest.mark.rule("16.1")
def test_the_occupant_need_not_attack_and_is_not_doubled_if_it_does():
    field, _ = fort()
    field.unit("P890", FORT, steps=1), field.unit("eg_tank_bn2", BESIDE)
    assert field.play("israeli", "combat").offered("done")

    field.fight(BESIDE)

    assert field.strengths == (2, 2)


@pytest.mark.rule("16.1")
def test_others_in_the_hex_still_have_to_attack():
    field, (_, foot) = fort("Milano", "P890")
    field.unit("eg_tank_bn2", BESIDE)
    assert not field.play("israeli", "combat").offered("done")

    field.do("attack", hex=BESIDE)

    assert field.state.battle.attack.units == [foot.id]


@pytest.mark.rule("16.1")
def test_the_owner_chooses_the_occupant():
    field, _ = fort()
    field.unit("P890", FORT, steps=1)
    weaker = field.unit("I173", FORT, steps=1)
    field.play("israeli", "movement").do("occupy", weaker)
    field.do("done")

    assert stormed(field).strengths[1] == 4


def shelled(field, word, *dice):
    field.stack("2511", "Art2A1", "Art2A2")
    field.play("arab", "bombardment").roll(*dice)
    field.do("bombard", hex=FORT, word=word)
    field.do("fire")


@pytest.mark.rule("16.1")
@pytest.mark.parametrize(("die", "survives"), [(1, False), (2, True)])
def test_the_occupant_is_shelled_on_the_strongpoint_row(die, survives):
    field, (garrison,) = fort("Milano")

    shelled(field, "strongpoint", die)

    assert bool(garrison.hex) == survives


@pytest.mark.rule("16.1", "10.2.3")
def test_fire_at_the_rest_of_the_hex_spares_the_occupant():
    field, (garrison, company) = fort("Milano", "il_tank_co2")

    shelled(field, "exposed", 1, 2)

    assert (garrison.hex, company.hex) == (FORT, None)


@pytest.mark.rule("16.1", "10.2.3")
def test_a_battalion_does_not_slip_inside_between_two_hits():
    field, (foot,) = fort("P890")
    foot.hasty = True

    shelled(field, "exposed", 1, 2)

    assert foot.place == "eliminated"


@pytest.mark.rule("16.2")
def test_a_garrison_cannot_move():
    field, (garrison,) = fort("Milano")

    assert not field.play("israeli", "movement").offered("lead", garrison)


@pytest.mark.rule("16.2")
def test_a_garrison_has_no_zoc_so_it_need_not_be_attacked():
    field, _ = fort("Milano")
    field.unit("Para182", BESIDE)

    assert field.play("arab", "combat").offered("done")


@pytest.mark.rule("16.2")
def test_a_retreat_destroys_a_garrison_though_others_took_the_loss():
    field, (garrison, foot) = fort("Milano", "P890")

    stormed(field, "D1R").do("casualty", foot)
    field.until("advance")

    assert garrison.hex is None and foot.hex not in (None, FORT)
