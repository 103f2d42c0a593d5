"""Antitank Fire."""

import pytest

from tests.games.crisis.battlefield import Field, net


def shots(field):
    return [entry for entry in field.entries("9.5") if entry.dice]


@pytest.mark.rule("9.5", "9.4.2")
def test_c35_fire_from_a_city_takes_the_tanks_first_and_then_mechanized_infantry():
    field = Field({"3313": "city"})
    field.stack("3313", "Inf16", "AT1Rgt")
    company, mech = field.stack("3314", "il_tank_co2", "M86")
    field.unit("P890", "3214")
    field.play("israeli", "combat")

    field.inflict("D1R", "3313", antitank=[2])

    assert "strength 10" in shots(field)[0].detail and net(shots(field)[0]) == -1
    assert (company.hex, mech.steps, field.vp) == (None, 1, -6)
    assert [wreck.hex for wreck in field.state.wrecks] == ["3314"]


def with_an_onlooker():
    """The antitank battalion in 3214 adjoins the first attacker, and is attacked by the second."""
    field = Field()
    field.unit("eg_inf_bn_a2", "3313")
    onlooker = field.unit("AT1Rgt", "3214")
    first, _ = field.unit("T9", "3314"), field.unit("T52", "3215")
    field.play("israeli", "combat")
    return field, onlooker, first


@pytest.mark.rule("9.5", "9.2.4")
def test_c59_a_neighbour_may_fire_but_then_has_no_shot_in_its_own_combat():
    field, onlooker, tank = with_an_onlooker()
    field.dice_for(7, antitank=[4])
    field.declare("3313")
    field.carry_on(until="antitank")
    field.do("aim", onlooker)
    field.do("done")
    assert "strength 6" in shots(field)[0].detail and field.strengths == (4, 2)

    field.until("combat")
    field.fight("3214")

    assert len(shots(field)) == 1 and tank.steps < 4


@pytest.mark.rule("9.5")
def test_a_neighbour_may_save_its_shot():
    field, _, _ = with_an_onlooker()

    field.inflict("EX", "3313", antitank=[6])
    field.inflict("EX", "3214", antitank=[6])

    assert [shot.detail.split(":")[0] for shot in shots(field)] == ["strength 2", "strength 4"]


@pytest.mark.rule("9.5")
def test_a_neighbour_that_nobody_has_to_attack_may_hold_its_fire_and_stay_hidden():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.unit("T9", "3314")
    onlooker = field.unit("Cdo13", "3214")
    field.play("israeli", "combat").dice_for()
    field.declare("3313")
    field.carry_on(until="antitank")

    field.do("aim", onlooker)
    field.do("done")

    assert not shots(field)


@pytest.mark.rule("9.5")
def test_the_defender_shares_out_his_fire_and_rolls_once_for_each_hex():
    field = Field()
    _, guns = field.stack("3313", "Inf16", "AT1Rgt")
    north, south = field.unit("T9", "3214"), field.unit("T52", "3314", steps=3)
    field.play("israeli", "combat").dice_for(antitank=[1, 3])
    field.declare("3313")
    field.carry_on(until="antitank")

    field.do("aim", guns, "3314")
    field.do("done")

    assert (north.steps, south.steps) == (2, 2)


@pytest.mark.rule("9.5")
def test_nobody_fires_at_infantry_on_foot_and_the_attacker_does_not_fire():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("P890", "3314")

    field.play("israeli", "combat").fight("3313")

    assert not shots(field)


@pytest.mark.rule("9.5")
def test_hits_beyond_the_vehicles_are_wasted():
    field = Field()
    field.unit("Inf16", "3313")
    company, foot = field.stack("3314", "il_tank_co2", "P890")
    field.unit("AT1Rgt", "3313"), field.unit("eg_inf_bn_a2", "3313"), field.unit("Cdo13", "3313")

    field.play("israeli", "combat").inflict("D1R", "3313", antitank=[1])

    assert "2 hits" in shots(field)[0].text and (company.hex, foot.steps) == (None, 2)


@pytest.mark.rule("9.5")
def test_a_unit_out_of_supply_fires_at_half_rounded_up():
    field = Field()
    field.unit("Mot119", "3313"), field.unit("T9", "3314")
    del field.state.pieces["HQ-2Army"]

    field.play("israeli", "combat").fight("3313", antitank=[6])

    assert "strength 2" in shots(field)[0].detail


@pytest.mark.rule("9.4.2")
@pytest.mark.parametrize(
    ("stack", "drm"), [(["T9"], 0), (["T9", "P890"], 2), (["M86"], 2), (["M89"], 2),
                       (["T9", "T52", "M86"], 0)],
)  # fmt: skip
def test_combined_arms_or_mechanized_infantry_without_tanks_adds_two(stack, drm):
    field = Field()
    field.unit("Inf16", "3313"), field.stack("3314", *stack)

    field.play("israeli", "combat").fight("3313", antitank=[6])

    assert net(shots(field)[0]) == drm


@pytest.mark.rule("9.2.4")
def test_there_is_no_combat_roll_if_no_attacker_survives():
    field = Field()
    field.unit("Inf16", "3313"), field.unit("il_tank_co2", "3314")
    field.play("israeli", "combat").roll(1, 1, 1, 1, 1)

    field.declare("3313")
    field.carry_on()

    assert field.over and not field.entries("9.2.6")
