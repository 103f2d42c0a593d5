"""Who has to attack, and which attacks may be declared."""

import pytest

from sinaiwar.games.crisis.state import Bridgehead
from tests.games.crisis.battlefield import Field


def two_on_two():
    """The battalion in 3214 touches both enemies, and that in 3314 only the one in 3313."""
    field = Field()
    field.unit("Tank24", "3313"), field.unit("Tank14", "3213")
    both, one = field.unit("P890", "3214"), field.unit("P202", "3314")
    return field.play("israeli", "combat"), both, one


@pytest.mark.rule("3.3.4", "9.0")
def test_the_phase_cannot_end_until_every_enemy_with_a_zoc_on_a_unit_is_attacked():
    field, _, _ = two_on_two()

    assert field.hexes("attack") == {"3313", "3213"} and not field.offered("done")
    field.inflict("EX", "3313")
    assert field.hexes("attack") == {"3213"} and not field.offered("done")
    field.inflict("EX", "3213")
    assert field.over


@pytest.mark.rule("9.0", "9.2.1")
def test_a_declaration_that_leaves_a_hex_with_no_attacker_is_refused():
    field, both, one = two_on_two()
    field.do("attack", hex="3313")
    assert field.state.battle.attack.units == [one.id]

    field.do("unit", both)

    assert not field.offered("declare")
    assert "nobody to attack 3213" in field.decision.hint


@pytest.mark.rule("9.0")
def test_a_declaration_that_leaves_a_unit_with_no_target_is_refused():
    field = Field()
    field.unit("Tank24", "3313")
    _, idler = field.stack("3314", "P890", "P202")
    field.play("israeli", "combat").do("attack", hex="3313")

    field.do("unit", idler)

    assert not field.offered("declare")


@pytest.mark.rule("9.0", "9.2.1")
def test_every_attacker_adjoins_every_hex_attacked():
    field, both, _ = two_on_two()
    field.do("attack", hex="3313")
    field.do("unit", both)

    field.do("target", hex="3213")

    assert "cannot attack 3213" in field.decision.hint and not field.offered("declare")


@pytest.mark.rule("9.0")
def test_a_lone_unit_takes_on_all_its_enemies_at_once_and_a_hex_defends_as_a_whole():
    field = Field()
    field.stack("3313", "Tank24", "eg_tank_bn2"), field.unit("eg_tank_bn3", "3214")
    field.unit("P890", "3314")

    field.play("israeli", "combat").inflict("EX", "3313")

    assert field.strengths == (4, 14)


@pytest.mark.rule("9.0")
def test_the_units_of_a_stack_may_attack_different_hexes_but_each_only_once():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("Tank14", "3214")
    first, second = field.stack("3314", "P890", "P202")
    field.play("israeli", "combat").inflict("EX", "3313")
    assert field.strengths == (4, 9)

    field.do("attack", hex="3214")

    assert len(field.pieces("unit") & {first.id, second.id}) == 1


@pytest.mark.rule("9.0", "6.2.1")
def test_a_unit_in_a_zoc_cannot_pay_its_debt_by_attacking_somebody_else():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("Cdo13", "3415")
    shirker, _ = field.unit("P890", "3314"), field.unit("P202", "3214")
    field.play("israeli", "combat").do("attack", hex="3415")
    assert field.state.battle.attack.units == [shirker.id]

    field.do("target", hex="3313")

    assert "has to attack 3313" in field.decision.hint and not field.offered("declare")


@pytest.mark.rule("9.0")
def test_a_unit_in_a_bridgehead_may_attack_but_need_not():
    field = Field()
    field.unit("Para182", "2322"), field.unit("T9", "2422")
    field.state.bridgeheads["2322"] = Bridgehead("arab", "2223")

    field.play("arab", "combat")

    assert field.offered("done") and field.hexes("attack") == {"2422"}


@pytest.mark.rule("9.0")
def test_a_parenthesized_factor_cannot_attack():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("Art162a", "3314")

    assert field.play("israeli", "combat").over


@pytest.mark.rule("9.0")
def test_units_that_retreat_into_another_combat_do_not_defend_twice():
    field = Field({"3213": "swamp", "3413": "swamp"})
    beaten, _ = field.unit("Tank24", "3313"), field.unit("eg_tank_bn2", "3312")
    field.unit("P890", "3314"), field.unit("Matkal", "3311", stance="never")
    field.play("israeli", "combat").inflict("D1R", "3313")
    field.do("done")

    field.inflict("EX", "3312")

    assert beaten.hex == "3312" and field.strengths == (1, 2)


@pytest.mark.rule("9.2.1")
def test_an_attack_may_be_cancelled_until_it_is_declared_and_the_enemy_sees_none_of_it():
    field, _, _ = two_on_two()
    field.do("attack", hex="3313")
    assert field.game.known_to("arab").battle is None

    field.do("cancel")
    assert field.hexes("attack") == {"3313", "3213"}

    field.declare("3313")
    assert field.decision.side == "arab" and field.game.known_to("arab").battle.hexes == ["3313"]


@pytest.mark.rule("17.1.1", "17.1.4")
def test_a_commando_obliges_no_attack_but_has_to_make_its_own():
    def beside_a_tank():
        field = Field()
        field.unit("Cdo13", "3313"), field.unit("T9", "3314")
        return field

    assert beside_a_tank().play("israeli", "combat").offered("done")
    assert not beside_a_tank().play("arab", "combat").offered("done")
