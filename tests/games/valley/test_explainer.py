"""What Valley of Tears answers when asked why."""

import pytest
from msgspec import structs

from sinaiwar import new_game
from sinaiwar.games.valley.position import Position
from tests.games.asking import said
from tests.games.valley.field import ISRAELI_TANKS, SYRIAN_INFANTRY, SYRIAN_TANKS, Field, ring


def explainer(field, viewer="all"):
    return field.rules.explainer(field.game.known_to(viewer))


@pytest.mark.rule("BCS 1.4d", "BCS 3.6a")
def test_a_unit_beyond_its_radius_and_walled_in_is_told_what_isolation_will_cost():
    field = Field()
    unit = field.unit(SYRIAN_INFANTRY, "30.31")
    for hex in ring("30.31")[::2]:
        field.invent("il-36", f"wall{hex}", hex, deployed={"arrow": True, "ar": 3, "ma": 4})
    field.activities("il-36")
    found = said(explainer(field).standing(unit.id))
    gap = field.distance("30.31", "33.15")
    assert f"{gap} hexes from its HQ in 33.15" in found["Out of Command"].text
    assert found["No Safe Path"].rule == "BCS 1.9a"
    assert "loses 2 steps" in found["Isolated"].text


@pytest.mark.rule("BCS 3.1a")
def test_an_hq_is_told_where_its_msr_is_cut():
    field = Field()
    field.unit(ISRAELI_TANKS, "33.04")
    field.activities("il-36")
    ask = explainer(field).standing
    assert (
        "Trains in 33.08 to a Supply Source"
        in said(ask(field.hq(field.arab).id))["No Complete MSR"].text
    )
    assert "6 road steps" in said(ask(field.hq(field.israeli).id))["Complete MSR"].text


@pytest.mark.rule("BCS 3.4d", "BCS 4.0b")
def test_a_unit_that_moved_before_another_cannot_move_fire_or_flip():
    field = Field()
    first, second = field.unit(ISRAELI_TANKS, "28.24"), field.unit("il-36/12-1", "27.24")
    field.activities("il-36")
    field.move(first, "28.23")
    field.move(second, "27.23")
    assert said(explainer(field).standing(first.id))["STOPPED"].rule == "BCS 3.4d"
    found = said(explainer(field).withheld(field.decision, first.id))
    assert [found[act].rule for act in ("Move", "Fire", "Flip")] == [
        "BCS 3.4f",
        "BCS 3.4f",
        "BCS 4.0b",
    ]


@pytest.mark.rule("BCS 4.1", "BCS 4.1c")
def test_a_route_is_priced_step_by_step():
    field = Field(terrain={"sand_dunes": ["27.21"]})
    tanks = field.unit(ISRAELI_TANKS, "26.23")
    field.activities("il-36")
    route = field.guide().reach(tanks.id).route("27.21")
    road, dunes = explainer(field).cost([tanks.id], route)
    assert road.lead.endswith("½ MP")
    assert (road.text, road.rule) == ("Secondary road, for Tac", "BCS 4.1c")
    assert (dunes.lead, dunes.text) == ("27.21: 3 MP", "Sand dunes, for Tac")


@pytest.mark.rule("BCS 3.3a", "BCS 5.2a")
def test_a_hex_is_no_target_beyond_range_or_outside_an_obj_zone():
    field = Field()
    tanks = field.unit(ISRAELI_TANKS, "30.24")
    field.unit(SYRIAN_TANKS, "30.20")
    field.activities("il-36")
    found = said(explainer(field).against(field.decision, tanks.id, "30.20"))
    assert (found["Engage"].rule, found["Artillery Barrage"].rule) == ("BCS 5.2a", "BCS 3.3a")


@pytest.mark.rule("BCS 3.7b")
def test_a_formation_with_no_msr_is_told_why_it_cannot_rest():
    field = Field()
    field.unit(ISRAELI_TANKS, "33.04")
    field.activate("sy-7")
    while field.decision.topic != "preparation":
        field.game.choose(field.decision.options[0])
    assert (
        said(explainer(field).withheld(field.decision, None))["Rest and recover"].rule == "BCS 3.7b"
    )


@pytest.mark.rule("BCS 1.1g", "BCS 2.2d")
def test_only_a_unit_that_can_be_rebuilt_is_promised_repls():
    game = new_game("valley/stouthearted-men", 1)
    state = game.known_to("all")
    position = Position(game.rules.theatre, state)
    bridge = next(p for p in state.pieces.values() if position.role(p) == "bridge")
    strong = (p for p in state.pieces.values() if p.hex and position.unit(p).steps > 2)
    tanks = next(p for p in strong if position.role(p) != "bridge")
    bridge.steps = tanks.steps = 1
    ask = game.rules.explainer(state).standing
    assert said(ask(bridge.id))[f"1 of {position.unit(bridge).steps} steps"].rule == "BCS 1.1g"
    assert "BCS 2.2d" in {reason.rule for reason in ask(tanks.id)}


@pytest.mark.rule("VoT 2.3")
def test_an_onlooker_is_told_that_extreme_tempo_is_full_though_a_chosen_unit_is_buried():
    field = Field()
    spare = field.unit(ISRAELI_TANKS, "28.24")
    field.activities("il-36")
    view = field.game.known_to("public")
    view.activation.kind = "tempo"
    closed = structs.replace(field.decision, options=field.decision.options[:1])
    ask = field.rules.explainer(view).withheld
    assert said(ask(closed, spare.id))["Move or fight"].rule == "VoT 2.3"
    assert "Move or fight" not in said(ask(field.decision, spare.id))
