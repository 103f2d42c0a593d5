"""Command Radius, and where it lets a move end. 7 Div's radius of 12 reaches to 33.27."""

import pytest

from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
    column,
    ring,
)


def with_hq_spent(field, **activities):
    """The HQ has had its move, out and back."""
    hq = field.hq(field.arab)
    field.activities("sy-7", **activities).move(hq, "33.14", "33.15")
    return field


@pytest.mark.rule("BCS 1.4", "BCS 1.4a", "BCS 1.4e")
def test_a_move_must_end_within_the_printed_radius():
    field = Field()
    tanks = field.unit(SYRIAN_TANKS, "33.25", face="move")
    reach = with_hq_spent(field).reach(tanks)
    assert max(field.distance(hex, "33.15") for hex in reach) == 12


@pytest.mark.rule("BCS 1.4e")
def test_a_unit_may_pass_outside_the_radius_but_nothing_else_happens_until_it_is_back():
    field = Field()
    infantry, other = field.unit(SYRIAN_INFANTRY, "33.27"), field.unit(SYRIAN_TANKS, "33.20")
    with_hq_spent(field).move(infantry, "33.28", "33.29", "33.30")
    assert "finish" not in field.verbs()
    assert not field.steps(other)
    assert field.why_not(other, "33.21") == "BCS 1.4e"
    while "finish" not in field.verbs():
        field.game.choose(field.decision.options[0])
    assert field.distance(infantry.hex, "33.15") <= 12


@pytest.mark.rule("BCS 1.4a")
def test_an_obj_may_lie_beyond_the_radius():
    field = Field()
    field.unit(ISRAELI_INFANTRY, "5.30")
    field.activate("sy-7").snafu()
    assert "5.30" in field.hexes("objective")


@pytest.mark.rule("BCS 1.4a", "BCS 1.4b", "BCS 1.4d")
@pytest.mark.parametrize(("hex", "spots"), [("33.27", True), ("33.28", False)])
def test_the_radius_is_a_plain_count_and_a_unit_that_began_beyond_it_cannot_spot(hex, spots):
    field = Field(
        terrain={"sea_lake": ring(hex)}, bare=True, roads=[("secondary", column(33, 1, 15))]
    )
    spotter = field.unit(SYRIAN_INFANTRY, hex)
    field.unit(ISRAELI_INFANTRY, "33.20")
    field.unit("il-36/13-1", "33.30")
    field.activate("sy-7").snafu()
    field.do("objective", hex="33.30")
    field.accept("objective")
    assert bool(field.offered("barrage", spotter)) == spots


@pytest.mark.rule("BCS 1.4b", "BCS 1.4e")
def test_the_radius_goes_with_the_hq():
    field = Field()
    infantry = field.unit(SYRIAN_INFANTRY, "33.27")
    field.activities("sy-7").move(field.hq(field.arab), "33.14")
    assert "finish" not in field.verbs()
    field.move(infantry, "33.26")
    assert "finish" in field.verbs()


@pytest.mark.rule("BCS 1.4c")
@pytest.mark.parametrize(("formation", "steps"), [(None, 2), ("sy-7", 1)])
def test_an_independent_has_a_radius_to_keep_only_once_assigned(formation, steps):
    field = Field()
    unit = field.unit("arab-golan/65-atgm", "33.28", formation=formation, steps=2)
    field.activate("sy-7", stage="isolation")
    assert unit.steps == steps


@pytest.mark.rule("BCS 1.4d", "BCS 4.7d")
def test_a_unit_that_began_out_of_command_may_attack_but_not_jump():
    field = Field()
    tanks, infantry = field.unit(SYRIAN_TANKS, "27.28"), field.unit(SYRIAN_INFANTRY, "27.33")
    field.unit("il-golan/102-fort", "27.34")
    field.activities("sy-7", objectives=["27.34"])
    assert "26.28" not in field.steps(tanks)
    assert field.hexes("attack", infantry) == {"27.34"}


@pytest.mark.rule("BCS 1.4d")
@pytest.mark.parametrize("detour", [False, True])
def test_a_unit_that_began_out_of_command_may_not_halt_on_the_enemys_only_msr(detour):
    other_road = [("secondary", ["33.15", "34.14", *column(35, 14, 9), "34.08", "33.08"])]
    field = Field(roads=other_road * detour)
    field.hq(field.israeli).hex = "26.22"  # 33.12 is the first hex of column 33 in its radius
    trucks = field.invent("il-36", "trucks", "34.10", move={"ma": 12, "ma_type": "truck"})
    field.activities("il-36").move(field.hq(field.israeli), "26.23", "26.22")
    assert ("33.12" in field.reach(trucks)) == detour
    field.move(trucks, "33.11", "33.12")
    assert ("finish" in field.verbs()) == detour


@pytest.mark.rule("BCS 1.4e")
def test_a_unit_too_far_to_get_back_stays_put_or_does_its_utmost():
    field = Field()
    infantry = field.unit(SYRIAN_INFANTRY, "40.32")
    start = field.distance("40.32", "33.15")
    reach = with_hq_spent(field).reach(infantry)
    assert "finish" in field.verbs()
    assert {field.distance(hex, "33.15") for hex in reach} == {start - 4}


@pytest.mark.rule("BCS 1.4e")
def test_a_unit_may_go_ahead_if_the_hq_then_follows():
    field = Field()
    tanks, hq = field.unit(SYRIAN_TANKS, "33.25", face="move"), field.hq(field.arab)
    field.activities("sy-7").go(tanks, "33.30")
    assert "finish" not in field.verbs()
    assert set(field.reach(hq)) == set(column(33, 18, 30))
    assert "withdraw" not in field.verbs(hq)
    field.go(hq, "33.18")
    assert "finish" in field.verbs()


@pytest.mark.rule("BCS 1.4e")
def test_the_hq_may_not_leave_behind_a_unit_that_has_moved():
    field = Field()
    infantry = field.unit(SYRIAN_INFANTRY, "33.26")
    field.activities("sy-7").move(infantry, "33.25")
    assert set(field.reach(field.hq(field.arab))) == set(column(33, 13, 30)) - {"33.15"}


@pytest.mark.rule("BCS 1.4e")
def test_a_unit_at_the_rear_cannot_free_the_hq_of_its_promise_by_stopping():
    field = Field()
    ahead, rear = field.unit(SYRIAN_TANKS, "33.25", face="move"), field.unit("sy-7/ii-78", "33.03")
    field.unit(ISRAELI_INFANTRY, "36.03")
    field.activities("sy-7", objectives=["36.03"])
    assert field.offered("barrage", rear)
    field.go(ahead, "33.29")
    assert not field.offered("barrage", rear)


@pytest.mark.rule("BCS 1.4e")
def test_a_stranded_unit_that_fights_where_it_stands_does_not_drag_the_hq_to_it():
    field = Field()
    infantry = field.unit(SYRIAN_INFANTRY, "40.32")
    field.unit("il-golan/102-fort", "40.33")
    field.activities("sy-7", objectives=["40.33"]).attack(infantry, "40.33", 2)
    assert "finish" in field.verbs()


@pytest.mark.rule("BCS 1.4e")
def test_an_advance_after_combat_may_leave_the_radius():
    field = Field()
    infantry = field.unit(SYRIAN_INFANTRY, "33.27")
    field.unit("il-golan/102-fort", "33.28")
    with_hq_spent(field, objectives=["33.28"]).attack(infantry, "33.28", 12)
    assert infantry.hex == "33.28"
    assert "finish" in field.verbs()
