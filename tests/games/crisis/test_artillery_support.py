"""Artillery Support, and the HQ that commands a combat."""

import pytest

from tests.games.crisis.battlefield import Field


def israeli_attack():
    """6 to 2."""
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.unit("T9", "3314")
    return field


def declaring(field):
    field.play("israeli", "combat").do("attack", hex="3313")
    return field


def defending(field):
    field.play("israeli", "combat").declare("3313")
    return field


@pytest.mark.rule("10.1", "9.2.1")
def test_each_gun_shifts_a_column_for_its_side_and_is_marked_fired():
    field = israeli_attack()
    guns = [*field.stack("3317", "Art162a", "Art162b"), field.unit("Art2A1", "3311")]

    field.play("israeli", "combat").fight("3313")

    assert (field.strengths, field.column) == ((6, 2), "4:1") and all(gun.fired for gun in guns)


@pytest.mark.rule("10.1")
def test_range_is_counted_to_a_friendly_unit_in_the_combat():
    field = israeli_attack()
    near, _ = field.unit("Art162a", "3318"), field.unit("Art162b", "3319")

    assert declaring(field).pieces("gun") == {near.id}


@pytest.mark.rule("10.1", "9.2.1")
def test_three_distant_guns_may_support_and_the_player_picks_them():
    field = israeli_attack()
    guns = field.stack("3317", "Art162a", "Art162b", "Art162c")
    field.unit("HQ-SoC", "3322")
    heavy = field.unit("ArtSoC1", "3317")
    assert not declaring(field).offered("gun", heavy)

    field.do("gun", guns[0])
    field.do("gun", heavy)
    field.fight(None)

    assert field.column == "6:1" and heavy.fired and not guns[0].fired


@pytest.mark.rule("9.2.1", "10.1")
def test_the_defender_may_hold_back_a_gun_and_a_commander():
    field = israeli_attack()
    gun, leader = field.unit("Art2A1", "3311"), field.unit("Mamoun", "3313")
    defending(field).do("gun", gun)
    field.do("leader", leader)

    field.dice_for(2)
    field.carry_on()

    assert (field.column, field.drm) == ("3:1", 0) and not gun.fired


@pytest.mark.rule("10.1")
def test_a_gun_that_has_fired_gives_no_support():
    field = israeli_attack()
    field.unit("Art162a", "3317", fired=True)

    assert not declaring(field).offered("gun")


@pytest.mark.rule("10.1")
def test_a_gun_out_of_command_gives_no_support():
    field = israeli_attack()
    field.unit("ArtSoC1", "3317")
    del field.state.pieces["HQ-162"]

    assert not declaring(field).offered("gun")


@pytest.mark.rule("10.1")
def test_a_gun_out_of_supply_gives_no_support():
    field = israeli_attack()
    field.unit("Art2A1", "3311")
    field.state.bridges = {}

    assert not defending(field).offered("gun")


@pytest.mark.rule("10.1")
@pytest.mark.parametrize(("defender", "supported"), [("Inf16", True), ("Tank24", False)])
def test_egyptian_divisional_guns_support_only_their_own_division(defender, supported):
    field = Field()
    field.unit(defender, "3313"), field.unit("ArtE16", "3212"), field.unit("P890", "3314")

    assert bool(defending(field).offered("gun")) == supported


@pytest.mark.rule("10.1")
@pytest.mark.parametrize(("hq", "supported"), [("3324", True), ("3325", False)])
def test_israeli_divisional_guns_support_only_within_their_hqs_radius(hq, supported):
    field = israeli_attack()
    field.unit("HQ-143", hq), field.unit("Art143a", "3317")

    assert bool(declaring(field).offered("gun")) == supported


@pytest.mark.rule("10.1")
def test_a_gun_in_a_zoc_supports_only_its_own_combat_and_defends_with_its_factor():
    field = israeli_attack()
    attacked, _ = field.unit("Art2A1", "3313"), field.unit("Art2A2", "3115")
    field.unit("P890", "3116")
    assert defending(field).pieces("gun") == {attacked.id}

    field.dice_for(antitank=[6])
    field.carry_on()

    assert (field.strengths, field.column) == ((6, 4), "1:2")


@pytest.mark.rule("17.1.4")
@pytest.mark.parametrize(("stack", "supported"), [(["Cdo13"], False), (["Cdo13", "AT1Rgt"], True)])
def test_commandos_get_support_only_beside_other_troops(stack, supported):
    field = Field()
    field.stack("3313", *stack), field.unit("Art2A1", "3311"), field.unit("P890", "3314")

    assert bool(defending(field).offered("gun")) == supported


def commanding(field, side="israeli"):
    return {field.state.battle.force(side).hq, *field.pieces("hq")} - {""}


@pytest.mark.rule("9.1.2")
def test_the_player_names_any_hq_that_covers_all_his_units():
    field = israeli_attack()
    field.unit("HQ-401", "3318")
    assert commanding(declaring(field)) == {"HQ-14", "HQ-162"}

    field.do("hq", field.hq["HQ-162"])

    assert field.state.battle.attack.hq == "HQ-162"


@pytest.mark.rule("9.1.2")
@pytest.mark.parametrize(("first", "then"), [("HQ-14", {"HQ-14", "HQ-162"}), ("HQ-162", {"HQ-14"})])
def test_a_division_commands_one_combat_in_a_phase_and_a_brigade_any_number(first, then):
    field = israeli_attack()
    field.unit("Tank24", "3615"), field.unit("P890", "3515")
    if declaring(field).offered("hq", field.hq[first]):
        field.do("hq", field.hq[first])
    field.inflict("EX", None)

    field.do("attack", hex="3615")

    assert commanding(field) == then


@pytest.mark.rule("9.1.2")
@pytest.mark.parametrize(
    ("stack", "hqs"),
    [(["Inf16", "Tank24"], {"HQ-E16", "HQ-2Army"}), (["Inf16", "Inf4"], {"HQ-2Army"})],
)
def test_an_egyptian_division_commands_only_its_own_and_independent_units(stack, hqs):
    field = Field()
    field.stack("3313", *stack), field.unit("P890", "3314")

    assert commanding(defending(field), "arab") == hqs


@pytest.mark.rule("9.1.2")
def test_no_hq_commands_if_any_unit_is_out_of_command():
    field = israeli_attack()
    del field.state.pieces["HQ-162"]

    assert not commanding(declaring(field))
