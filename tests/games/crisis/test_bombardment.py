"""The Bombardment Phase."""

import pytest

from tests.games.crisis.battlefield import Field, net


def battery(*targets, guns=3, hex="3316"):
    """Israeli divisional guns, three hexes from the target."""
    field = Field()
    stack = field.stack("3313", *targets)
    return field, stack, field.stack(hex, *["Art162a", "Art162b", "Art162c"][:guns])


def bombard(field, word, *dice, hex="3313"):
    field.roll(*dice)
    field.do("bombard", hex=hex, word=word)
    field.do("fire")
    assert not field.dice.script
    return field.entries("10.2.2")[-1] if dice else None


@pytest.mark.rule("10.2", "10.2.1", "10.2.2", "10.2.3")
def test_c36_three_divisional_battalions_shell_dug_in_infantry():
    field, (brigade,), guns = battery("Inf16")

    report = bombard(field.play("israeli", "bombardment"), "dug_in", 1, 1)

    assert "strength 3" in report.detail and net(report) == 2
    assert brigade.steps == 3 and all(gun.fired for gun in guns)


@pytest.mark.rule("10.2.1")
@pytest.mark.parametrize(("hex", "strength"), [("2322", 2), ("2422", 1)])
def test_divisional_guns_have_their_full_factor_only_against_an_adjacent_hex(hex, strength):
    field = Field()
    field.hq["HQ-162"].hex = "2922"
    field.unit("Tank24", "2223"), field.unit("Art162a", hex)

    report = bombard(field.play("israeli", "bombardment"), "exposed", 6, hex="2223")

    assert f"strength {strength}" in report.detail


@pytest.mark.rule("10.2.2", "10.2")
def test_up_to_three_guns_fire_and_their_strength_is_at_most_three():
    field = Field()
    field.unit("T9", "3314"), field.unit("ArtE16", "3212")
    field.stack("3311", "Art2A1", "Art2A2"), field.unit("Rkt2A", "3312")
    field.play("arab", "bombardment").do("bombard", hex="3314", word="exposed")
    while adding := [o for o in field.offered("gun") if o.piece not in field.state.barrage.guns]:
        field.game.choose(adding[0])
    assert len(field.state.barrage.guns) == 3

    field.roll(6)
    field.do("fire")

    assert "strength 3" in field.entries("10.2.2")[0].detail


@pytest.mark.rule("10.2")
@pytest.mark.parametrize(("hex", "able"), [("3317", True), ("3318", False), ("3314", False)])
def test_a_gun_has_to_be_in_range_and_out_of_enemy_zocs(hex, able):
    field, _, _ = battery("Tank24", guns=1, hex=hex)

    assert bool(field.play("israeli", "bombardment").offered("bombard")) == able


@pytest.mark.rule("10.2")
def test_a_gun_has_to_be_in_command_and_in_supply():
    field, _, _ = battery("Tank24")
    del field.state.pieces["HQ-162"]
    assert not field.play("israeli", "bombardment").offered("bombard")

    field = Field()
    field.unit("T9", "3314"), field.unit("Art2A1", "3311")
    field.state.bridges = {}
    assert not field.play("arab", "bombardment").offered("bombard")


@pytest.mark.rule("3.3.3", "3.3.5", "10.2")
def test_a_gun_that_bombards_is_silent_until_the_withheld_reserve_phase():
    field, _, (gun,) = battery("Tank24", guns=1)
    field.unit("P890", "3314")
    field.play("israeli", "bombardment", "combat", "withheld", "exploitation_combat")
    bombard(field, "exposed", 6)
    assert not field.offered("bombard")
    field.do("attack", hex="3313")
    assert not field.offered("gun")

    field.inflict("EX", None)
    field.do("attack", hex="3313")

    assert field.offered("gun", gun)


@pytest.mark.rule("10.2.3")
@pytest.mark.parametrize(("die", "choosers"), [(4, ["arab", "israeli"]), (3, ["israeli", "arab"])])
def test_c37_a_die_decides_who_allots_the_odd_hits(die, choosers):
    field, (first, second), _ = battery("Tank24", "Tank14")
    bombard(field.play("israeli", "bombardment"), "exposed", 1, die)

    for side in choosers:
        assert field.decision.side == side
        field.do("casualty", second)

    assert (first.steps, second.steps, len(field.state.wrecks)) == (4, 2, 2)


@pytest.mark.rule("10.2.3", "10.2.2")
def test_the_firer_may_not_pick_dug_in_troops_unless_he_aimed_at_them_but_the_owner_may():
    field, (tanks, foot, guns, engineer), _ = battery("Tank24", "Inf16", "AT1Rgt", "Eng2A1")

    report = bombard(field.play("israeli", "bombardment"), "exposed", 1, 1)

    assert net(report) == 0 and tanks.steps == 3
    assert field.pieces("casualty") == {tanks.id, foot.id, guns.id} and engineer.hex


@pytest.mark.rule("10.2.3")
def test_a_firer_who_aimed_at_dug_in_troops_has_to_pick_them():
    field, (_, foot, guns), _ = battery("Tank24", "Inf16", "AT1Rgt")

    bombard(field.play("israeli", "bombardment"), "dug_in", 1, 1)

    assert field.decision.side == "israeli" and field.pieces("casualty") == {foot.id, guns.id}


@pytest.mark.rule("10.2.3")
def test_hits_are_wasted_once_only_dug_in_troops_are_left():
    field, (tanks, foot), _ = battery("eg_tank_bn2", "Inf16")

    bombard(field.play("israeli", "bombardment"), "exposed", 1, 1)

    assert (tanks.hex, foot.steps) == (None, 4)


@pytest.mark.rule("10.2.2", "10.2.3")
def test_hasty_infantry_is_not_dug_in():
    field, (foot,), _ = battery("Inf16")
    foot.hasty = True

    bombard(field.play("israeli", "bombardment"), "exposed", 1, 1)

    assert foot.steps == 2


@pytest.mark.rule("10.2.3")
def test_hqs_engineers_and_bridge_equipment_cannot_be_bombarded():
    field, _, guns = battery("HQ-E2", "Eng2A1", "PMP2")

    bombard(field.play("israeli", "bombardment"), "exposed")

    assert not any(gun.fired for gun in guns)


def near_ismailia(gun):
    field = Field()
    field.hq["HQ-162"].hex = "2922"
    field.unit("Art162a", gun)
    return field.play("israeli", "bombardment")


@pytest.mark.rule("10.2", "10.2.3")
def test_a_bridge_is_in_range_if_either_end_is_and_each_hit_turns_its_marker():
    field = near_ismailia("2620")

    bombard(field, "bridge:PMP1", 2, hex="2120")

    assert field.state.bridges["PMP1"].hits == 1


@pytest.mark.rule("10.2", "10.2.3")
def test_any_hit_destroys_a_sam_site():
    field = near_ismailia("2424")

    bombard(field, "site", 2, hex="2024")

    assert field.state.destroyed_sites == ["2024"]
