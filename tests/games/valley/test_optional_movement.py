"""Unit Traffic, Soft Jumps, realistic movement, and the house rule on Command Radius."""

import pytest

from sinaiwar.engine.actions import StandingOrder
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    Field,
    column,
    spent,
)

JAMS = {
    "Move-side": (lambda f: f.unit("il-36/71-7", "26.24", face="move"), True),
    "Deployed and active": (lambda f: f.unit("il-36/71-7", "26.24"), False),
    "Deployed and inactive": (lambda f: f.unit("il-210/42-4", "26.24"), True),
    "HQ": (lambda f: setattr(f.hq(f.israeli), "hex", "26.24"), True),
    "Trains": (lambda f: setattr(f.trains(f.israeli), "hex", "26.24"), False),
    "unassigned": (lambda f: f.unit("il-golan/zvika", "26.24", face="move"), False),
    "Screen": (lambda f: f.scouts(f.israeli, "26.24", screen=True), False),
}


@pytest.mark.rule("BCS 4.0e")
@pytest.mark.parametrize("options", [["unit-traffic"], []])
@pytest.mark.parametrize("occupant", JAMS)
def test_a_road_is_no_help_into_a_hex_with_unit_traffic_but_is_out_of_it(occupant, options):
    field = Field(options=options)
    field.formation("il-210", "26.31", "26.35")
    place, jams = JAMS[occupant]
    place(field)
    tanks = field.unit(ISRAELI_TANKS, "26.25", face="move")
    field.activities("il-36").move(tanks, "26.24", "26.23")
    assert spent(tanks) == (2.5 if jams and options else 1)


@pytest.mark.rule("BCS 4.0e")
@pytest.mark.parametrize(("hq", "cost"), [("26.28", 0.5), ("26.35", 2)])
def test_in_an_entry_hex_only_an_hq_makes_traffic(hq, cost):
    field = Field(options=["unit-traffic"])
    field.hq(field.israeli).hex = hq
    field.unit("il-36/71-7", "26.35", face="move")
    tanks = field.unit(ISRAELI_TANKS, "26.34", face="move")
    field.activities("il-36").move(tanks, "26.35")
    assert spent(tanks) == cost


@pytest.mark.rule("BCS 4.0e")
def test_it_closes_a_hex_that_only_the_road_opened():
    field = Field(options=["unit-traffic"], terrain={"mountain": ["26.24"]})
    field.unit("il-36/71-7", "26.24", face="move")
    tanks = field.unit(ISRAELI_TANKS, "26.25", face="move")
    assert "26.24" not in field.activities("il-36").steps(tanks)
    assert field.why_not(tanks, "26.24") == "BCS 4.0e"


@pytest.mark.rule("BCS 4.0e")
def test_it_has_no_bearing_on_an_attack_or_its_advance():
    field = Field(options=["unit-traffic"], terrain={"mountain": ["26.24"]})
    field.unit(SYRIAN_INFANTRY, "26.24", steps=1)
    dual = field.unit("il-36/75-7", "26.25")
    field.activities("il-36", objectives=["26.24"]).attack(dual, "26.24", 12)
    assert dual.hex == "26.24"


def about_to_jump(*options, hex="33.15"):
    field = Field(options=options)
    field.arab.prepared_defense = True
    field.hq(field.israeli).hex = "26.15"
    tanks = field.unit(ISRAELI_TANKS, f"34.{hex[-2:]}")
    return field, tanks, field.hq(field.arab), field.trains(field.arab)


def markers(formation):
    return formation.prepared_defense, formation.coordination, formation.ghost


@pytest.mark.rule("BCS 4.7i")
@pytest.mark.parametrize(("options", "dice"), [(["soft-jumps"], [5]), ([], [])])
def test_a_five_or_six_is_the_usual_jump(options, dice):
    field, tanks, _, _ = about_to_jump(*options)
    field.activities("il-36").roll(*dice)
    field.move(tanks, "33.15")
    field.accept("hq_retreat")
    assert (markers(field.arab), field.dice.script) == ((False, True, True), [])


@pytest.mark.rule("BCS 4.7i")
@pytest.mark.parametrize("hex", ["33.15", "33.08"])
def test_up_to_four_the_owner_shifts_both_hq_and_trains_at_no_cost(hex):
    field, tanks, hq, trains = about_to_jump("soft-jumps", hex=hex)
    field.activities("il-36").roll(4)
    field.move(tanks, hex)
    for piece, to in ((hq, "33.30"), (trains, "33.02")):
        assert (field.decision.side, field.decision.piece) == ("arab", piece.id)
        assert bool(field.offered("stay")) == (piece.hex != hex)
        field.do("place", hex=to)
    assert (hq.hex, trains.hex, markers(field.arab)) == ("33.30", "33.02", (True, False, False))


@pytest.mark.rule("BCS 4.7i")
def test_the_new_hex_is_any_road_hex_clear_of_the_enemy_his_zones_and_his_msr():
    field, tanks, _, _ = about_to_jump("soft-jumps")
    field.activities("il-36").roll(1)
    field.move(tanks, "33.15")
    supplied, cut_off = {*column(33, 1, 12)}, {*column(33, 18, 30), *column(26, 10, 14)}
    assert field.hexes("place") == supplied | cut_off


@pytest.mark.rule("BCS 4.7i")
@pytest.mark.parametrize(("die", "topics"), [(1, ["soft_jump"] * 2), (6, ["hq_retreat"])])
def test_one_die_serves_the_hex_and_is_rolled_before_its_units_retreat(die, topics):
    field, _, _, _ = about_to_jump("soft-jumps")
    field.arab.prepared_defense = False
    field.unit("sy-7/i-78", "33.15")
    infantry = field.unit(ISRAELI_INFANTRY, "34.15")
    field.activities("il-36", objectives=["33.15"], arty=0).roll(6, 6, die)
    field.do("attack", infantry, "33.15")
    field.do("alone")
    field.do("no_barrage")
    asked = []
    while field.decision.topic != "activities":
        asked.append(field.decision.topic)
        field.game.choose(field.decision.default)
    assert asked == ([*topics, "retreat"] if die == 1 else ["retreat", *topics])


@pytest.mark.rule("BCS 4.7i")
def test_it_is_also_rolled_before_a_screen_gives_way():
    field, _, _, _ = about_to_jump("soft-jumps")
    field.scouts(field.arab, "33.15", screen=True)
    infantry = field.unit(ISRAELI_INFANTRY, "34.15")
    field.activities("il-36").roll(1)
    field.move(infantry, "33.15")
    while field.decision.topic not in ("soft_jump", "retreat"):
        field.game.choose(field.decision.default)
    assert field.decision.topic == "soft_jump"


def test_a_standing_order_shifts_a_jumped_hq_to_a_supplied_hex_and_leaves_the_trains():
    field, tanks, hq, trains = about_to_jump("soft-jumps")
    field.activities("il-36").roll(1)
    field.game.give_order(StandingOrder("arab", "soft_jump", "suggested"))
    field.move(tanks, "33.15")
    assert (hq.hex, trains.hex, field.decision.side) == ("33.12", "33.08", "israeli")


@pytest.mark.rule("BCS 4.9", "BCS 4.9a")
@pytest.mark.parametrize("options", [["realistic-movement"], []])
def test_a_step_once_made_cannot_be_undone(options):
    field = Field(options=options)
    tanks = field.unit(ISRAELI_TANKS, "26.25")
    field.activities("il-36").do("flip", tanks)
    assert field.game.can_undo
    field.go(tanks, "26.21")
    assert field.game.undo() == (not options)
    assert not options or "BCS 4.9a" in field.game.why_no_undo


@pytest.mark.rule("BCS 1.4e")
@pytest.mark.parametrize("options", [["radius-only-warns"], []])
def test_by_house_rule_the_command_radius_only_warns(options):
    field = Field(options=options, roads=[("secondary", column(26, 10, 5))])
    tanks = field.unit(ISRAELI_TANKS, "26.14")
    field.unit("il-36/71-7", "26.13")
    field.activities("il-36")
    field.hq(field.israeli).effort.stopped = True
    field.activate("il-36")
    assert bool(field.offered("finish")) == ("26.06" in field.reach(tanks)) == bool(options)
    if options:
        assert "Out of Command" in field.guide().reach(tanks.id).route("26.06").warning
        field.go(tanks, "26.06")
        assert field.offered("finish")


def test_the_suggestion_is_to_the_rear_even_if_only_a_hex_behind_the_enemy_is_nearer():
    field, tanks, hq, _ = about_to_jump("soft-jumps")
    field.take_trains_off(field.arab)
    field.unit(ISRAELI_INFANTRY, "35.12")
    field.activities("il-36").roll(1)
    field.move(tanks, "33.15")
    field.game.choose(field.decision.default)
    assert hq.hex in column(33, 1, 10)
