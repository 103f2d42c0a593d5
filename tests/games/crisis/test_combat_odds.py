"""Snafus, strengths, column shifts, Combined Arms and the combat roll."""

import pytest

from tests.games.crisis.battlefield import NIGHT, Field, net


@pytest.mark.rule("9.2.4", "9.2.5", "9.2.6", "9.5")
def test_c23_a_hasty_charge_of_tanks_at_an_infantry_brigade():
    field = Field()
    field.unit("Inf16", "3313")
    tanks = [field.unit(id, "3314", hasty=True) for id in ("T9", "T52")]
    field.play("israeli", "combat").dice_for(7, antitank=[1], snafus=(5, 5))
    field.declare("3313")
    field.carry_on()

    for tank in (*tanks, tanks[0]):
        field.do("casualty", tank)

    assert (field.strengths, field.column, field.result) == ((8, 8), "1:2", "A1R")
    assert [wreck.hex for wreck in field.state.wrecks] == ["3314"] * 3 and field.vp == -6


@pytest.mark.rule("9.2.2", "9.2.6", "9.4.1", "9.4.2")
def test_c24_a_prepared_attack_with_infantry_and_a_leader():
    field = Field()
    field.unit("Inf16", "3313")
    field.stack("3314", "T9", "T52", "M86", "Adan"), field.unit("M89", "3314", kind="il_mech")

    field.play("israeli", "combat").fight("3313", 7, antitank=[3], snafus=(9, 5))

    assert "no Snafu" in field.entries("9.2.2")[0].text
    assert (field.strengths, field.column, field.drm, field.result) == ((20, 8), "2:1", 5, "D1R2")


@pytest.mark.rule("9.2.5")
def test_c2_the_rulebooks_example_of_column_shifts():
    field = Field({"3313": "hill"}, air=True)
    air = field.state.air
    field.state.air = {id: air[id] for id in ("Skyhawk-1", "Phantom-1")}
    air["Phantom-1"].steps = 1
    field.unit("eg_tank_bn2", "3313"), field.stack("3311", "Art2A1", "Art2A2")
    field.unit("T9", "3314", hasty=True), field.stack("3317", "Art162a", "Art162b", "Art162c")
    field.play("israeli", "combat").declare("3313")
    field.do("cas")
    field.roll(6, 6)  # undetected
    field.do("fly")
    while field.decision.topic == "cas":
        field.do("done")

    field.dice_for()
    field.carry_on()

    assert (field.strengths, field.column) == ((6, 2), "4:1")


@pytest.mark.rule("9.2.5")
def test_c28_odds_are_rounded_for_the_defender_and_held_to_the_table():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("Para182", "3313")
    field.unit("P890", "3314"), field.unit("I173", "3314"), field.unit("I68", "3314", steps=1)
    field.play("israeli", "combat").fight("3313")
    assert (field.strengths, field.column) == ((7, 15), "1:3")

    field = Field(turn=NIGHT)
    field.unit("eg_tank_bn2", "3313")
    field.stack("3314", "T9", "T52", "T184", "T46", "T79", "T195"), field.unit("P890", "3214")
    field.play("israeli", "combat").fight("3313")
    assert (field.strengths, field.column) == ((40, 2), "6:1")


@pytest.mark.rule("9.2.5")
@pytest.mark.parametrize(
    ("kind", "attack"), [("stream", 3), ("canal", 3), ("cliff", 3), ("wadi", 6)]
)
def test_an_attack_across_water_or_a_cliff_is_halved(kind, attack):
    field = Field(hexsides={("3313", "3314"): kind})
    field.unit("eg_tank_bn2", "3313"), field.unit("T9", "3314")

    field.play("israeli", "combat").fight("3313")

    assert field.strengths == (attack, 2)


@pytest.mark.rule("9.2.5", "9.2.2")
@pytest.mark.parametrize(
    ("name", "lost", "attack", "snafu"),
    [
        ("Inf16", [], 8, 0),
        ("Inf16", ["HQ-E16"], 4, 0),  # the army commands it, but no division supplies it
        ("Tank24", ["HQ-2Army"], 3, 2),
        ("AT1Rgt", ["HQ-2Army"], 1, 2),
        ("Para182", ["HQ-2Army"], 3, 2),
    ],
)
def test_an_egyptian_is_halved_for_supply_and_for_command_but_not_below_one(
    name, lost, attack, snafu
):
    field = Field()
    field.unit(name, "3313"), field.unit("T9", "3314")
    for id in lost:
        del field.state.pieces[id]

    field.play("arab", "combat").fight("3314")

    assert field.strengths == (attack, 6) and net(field.entries("9.2.2")[0]) == snafu


@pytest.mark.rule("9.2.5", "9.2.2")
def test_an_israeli_out_of_command_keeps_its_strength_but_risks_a_snafu():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.unit("T9", "3314")
    del field.state.pieces["HQ-162"]

    field.play("israeli", "combat").fight("3313")

    assert field.strengths == (6, 2) and net(field.entries("9.2.2")[0]) == 2


@pytest.mark.rule("9.2.5", "9.2.6")
def test_the_best_of_the_defenders_terrain_shifts_the_odds_and_the_roll():
    field = Field({"3313": "hill", "3214": "town", "3314": "city"})
    field.unit("eg_tank_bn2", "3313"), field.unit("eg_tank_bn2", "3214")
    field.unit("T9", "3314")

    field.play("israeli", "combat").fight("3313")

    assert (field.strengths, field.column, field.drm) == ((6, 4), "1:3", -2)


@pytest.mark.rule("9.2.5")
def test_an_egyptian_hasty_attack_loses_two_columns():
    field = Field()
    field.unit("Para182", "3313", hasty=True), field.unit("I173", "3314")

    field.play("arab", "combat").fight("3314")

    assert (field.strengths, field.column) == ((6, 2), "1:1")


@pytest.mark.rule("9.2.6", "9.2.2")
def test_a_defending_commander_lowers_both_rolls():
    field = Field()
    field.unit("Para182", "3313"), field.stack("3314", "I173", "Reshef")

    field.play("arab", "combat").fight("3314")

    assert field.drm == -2 and net(field.entries("9.2.2")[1]) == -2


@pytest.mark.rule("9.2.6")
def test_a_commander_killed_by_antitank_fire_no_longer_leads():
    field = Field()
    field.unit("Inf16", "3313")
    _, leader = field.stack("3314", "il_tank_co2", "Reshef")
    field.unit("P890", "3214")

    field.play("israeli", "combat").fight("3313", antitank=[1])

    assert leader.hex is None and field.drm == 0


@pytest.mark.rule("9.2.2", "9.2.5")
def test_c29_a_snafu_spoils_coordination_and_fire_support():
    field = Field()
    field.unit("Para182", "3313"), field.unit("Art2A1", "3311"), field.unit("I173", "3314")

    field.play("arab", "combat").fight("3314", snafus=(11, 5))

    assert (field.strengths, field.column) == ((6, 2), "1:1")


@pytest.mark.rule("9.2.2", "9.2.3", "9.2.5")
def test_c30_a_defenders_snafu_costs_a_gun_a_column_and_the_reserve():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.stack("3311", "Art2A1", "Art2A2")
    field.unit("Mech3", "3014"), field.unit("P890", "3314")
    field.play("israeli", "combat").dice_for(snafus=(5, 9))
    field.declare("3313")

    field.carry_on(until="combat_movement")

    assert field.decision.topic != "combat_movement"
    assert (field.strengths, field.column) == ((4, 2), "2:1")


@pytest.mark.rule("9.2.2")
def test_a_supply_failure_halves_the_side_for_the_one_combat():
    field = Field()
    field.stack("3313", "Inf16", "Inf4"), field.unit("T9", "3314")  # two divisions: 12 + 1

    field.play("israeli", "combat").fight("3313", antitank=[6], snafus=(2, 12))

    assert "strength 6" in field.entries("9.5")[0].detail and field.strengths == (6, 8)


def bonus(field, side, hex, antitank=(), snafus=(2, 2)):
    field.play(side, "combat").fight(hex, antitank=antitank, snafus=snafus)
    return field.drm


@pytest.mark.rule("9.4", "9.4.1")
@pytest.mark.parametrize(("tanks", "infantry", "drm"), [(8, 3, 0), (6, 3, 3), (5, 2, 0)])
def test_c25_combined_arms_needs_an_infantry_step_for_every_two_of_tanks(tanks, infantry, drm):
    field = Field()
    field.unit("eg_tank_bn2", "3313")
    field.unit("T9", "3314"), field.unit("T52", "3314", steps=tanks - 4), field.unit("P890", "3314")
    if infantry == 3:
        field.unit("Matkal", "3314")

    assert bonus(field, "israeli", "3313") == drm


@pytest.mark.rule("9.4", "9.4.1", "9.2.2")
@pytest.mark.parametrize(
    ("tank", "infantry", "drm", "snafu"),
    [("Tank1", "Mech3", 0, 1), ("Tank1", "Para182", 1, 0), ("Tank24", "Mech3", 1, 0)],
)
def test_c26_dedicated_tanks_cannot_use_another_divisions_infantry(tank, infantry, drm, snafu):
    field = Field()
    field.unit("HQ-E21", "3013"), field.stack("3313", tank, infantry), field.unit("T9", "3314")

    assert bonus(field, "arab", "3314") == drm
    assert net(field.entries("9.2.2")[0]) == snafu


@pytest.mark.rule("9.4.1")
def test_every_attacking_stack_has_to_have_combined_arms():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.stack("3314", "T9", "P890"), field.unit("T52", "3214")

    assert bonus(field, "israeli", "3313") == 0


@pytest.mark.rule("9.4", "9.2.2")
def test_a_snafu_can_deny_combined_arms():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.stack("3314", "T9", "P890")

    assert bonus(field, "israeli", "3313", snafus=(11, 2)) == 0


@pytest.mark.rule("9.4", "14.2", "9.2.5")
def test_an_attack_over_the_canal_is_halved_and_has_no_combined_arms():
    field = Field({"2223": "clear"})
    field.unit("eg_tank_bn2", "2223"), field.stack("2322", "T9", "P890")

    assert bonus(field, "israeli", "2223") == 0 and field.strengths == (5, 2)


@pytest.mark.rule("9.4", "16.2")
def test_a_garrison_is_infantry_for_combined_arms():
    field = Field()
    field.unit("eg_tank_bn2", "2512")
    garrison, _ = field.stack("2513", "Milano", "il_tank_co2")
    field.play("israeli", "combat").do("attack", hex="2512")
    field.do("unit", garrison)

    field.fight(None)

    assert (field.strengths[0], field.drm) == (3, 3)
