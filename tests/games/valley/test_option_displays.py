"""What the optional rules add to the map and the boards, and what they must keep off them."""

import pytest

import sinaiwar
from sinaiwar.engine.ruleset import Outcome
from sinaiwar.games.valley.basics import marches
from sinaiwar.games.valley.display.boards import boards
from sinaiwar.games.valley.display.faces import counter
from sinaiwar.games.valley.display.scene import scene
from sinaiwar.games.valley.guide.overlays import overlays
from sinaiwar.games.valley.options import OPTIONS
from sinaiwar.games.valley.state import Activation, Order, Task
from sinaiwar.games.valley.turn.seats import PLAYERS
from tests.games.valley.looking import (
    assert_well_laid_out,
    badges,
    boxes,
    ids_in,
    marks,
    opening_with,
    stack_in,
    view,
)

DUEL = "duel-for-the-golan"
NAFAH = "30.27"
CHOOSING = Task("activations", front="golan")


def marching(task, *, active=None):
    """The Syrian 9th Division is ordered to Nafah, and the Israelis to rest."""
    position = opening_with(DUEL, "orders")
    state, formation = position.state, position.state.formations["sy-9"]
    route = marches.ways_on(position, formation, [position.hq(formation).hex]).to(NAFAH)
    formation.order, state.formations["il-36"].order = Order(route), Order(recover=True)
    state.agenda, state.activation = [task], Activation(active) if active else None
    return position


def everything(position):
    return scene(position), boards(position), overlays(position, None)


def details(position):
    return {line.counter.id: line.detail for line in scene(position).roster}


@pytest.mark.parametrize("option", [option.id for option in OPTIONS])
def test_the_boards_build_for_every_viewer_under_every_option(option):
    for viewer in ("israeli", "arab", "public"):
        position = view(opening_with("campaign", option), viewer)
        drawn, sheets, _ = everything(position)
        assert_well_laid_out(sheets)
        assert drawn.score
        assert len(next(box for box in sheets[0].boxes if box.id == "options").table.rows) == 1


@pytest.mark.rule("BCS 2.4g")
def test_a_side_sees_all_its_orders_while_it_writes_them():
    position = marching(Task("orders", "arab", "golan"))
    formation = position.state.formations["sy-9"]
    assert [(m.hex, m.text) for m in marks(position, "target")] == [(NAFAH, "MARCH OBJ: 9 Inf Div")]
    assert [o.hexes for o in scene(position).overlays if o.style == "route"] == [
        formation.order.route
    ]
    assert "MARCH" in badges(stack_in(position, position.hq(formation).hex).counters[0])
    lines = details(position)
    assert lines["sy-9/hq"].startswith(f"HQ Move to {NAFAH}")
    assert lines["sy-7/hq"].startswith("No Orders")
    assert "Recovery" not in repr(scene(position))


@pytest.mark.rule("BCS 2.4b")
@pytest.mark.parametrize("active", [None, "sy-7"])
def test_outside_the_orders_phase_even_its_owners_map_keeps_an_order_secret(active):
    one, other = marching(CHOOSING, active=active), marching(CHOOSING, active=active)
    other.state.formations["sy-9"].order = Order(defend=True)
    one, other = view(one, "arab"), view(other, "arab")
    assert scene(one) == scene(other)
    hqs = (position.state.pieces["sy-9/hq"] for position in (one, other))
    assert overlays(one, next(hqs)) == overlays(other, next(hqs))


@pytest.mark.rule("BCS 2.4b", "BCS 1.10")
@pytest.mark.parametrize("viewer", ["israeli", "public"])
@pytest.mark.parametrize("task", [CHOOSING, Task("orders", "arab", "golan")])
def test_nothing_shown_depends_on_an_enemys_order_or_buried_unit(task, viewer):
    one, other = marching(task), marching(task)
    other.state.formations["sy-9"].order = Order(recover=True)
    known = view(marching(task), viewer).state.pieces
    buried = [p for p in other.state.pieces.values() if p.id not in known]
    for piece in buried:
        piece.steps = 1
    assert buried
    assert everything(view(one, viewer)) == everything(view(other, viewer))


def test_the_formation_board_gives_the_orders_that_the_viewer_knows():
    sheet = boxes(view(marching(CHOOSING), "arab"), "formations-golan")
    assert dict(sheet["sy-9-condition"].table.rows)["Order"] == f"HQ Move to {NAFAH}"
    assert dict(sheet["il-36-condition"].table.rows)["Order"] == "Secret"


@pytest.mark.rule("BCS 2.4g", "BCS 2.4h")
def test_both_sides_see_the_active_formations_march_and_its_corridor():
    position = view(marching(CHOOSING, active="sy-9"), "israeli")
    assert [mark.hex for mark in marks(position, "target")] == [NAFAH]
    position.activation.hq_start = position.hq(position.active).hex
    position.activation.march_route = marches.march_route(position, position.active)
    corridor = next(o for o in overlays(position, None) if o.title == "March corridor")
    assert set(corridor.hexes) >= set(position.grid("golan").within(NAFAH, 2))
    assert "March corridor" not in [o.title for o in overlays(opening_with(DUEL), None)]


@pytest.mark.rule("BCS 6.1a")
def test_partial_control_is_marked():
    position = opening_with("africa")
    position.state.fronts["sinai"].partial_control = {"B17.22": "israeli"}
    assert ("B17.22", "PARTIAL ISRAELI") in [(m.hex, m.text) for m in marks(position, "tag")]


def test_self_dropped_support_and_a_forced_march_show():
    position = opening_with(DUEL, "realistic-targets", "planned-fatigue")
    piece = position.state.pieces["sy-7/333-85-inf-bn"]
    piece.holding_fire = True
    position.state.activation = Activation("sy-7", stage="activities", forced_march=True)
    assert badges(counter(position, piece)) == ["NO SUP"]
    assert "NO SUP" in dict(boxes(position, "key")["options"].table.rows)
    assert scene(position).headline.endswith("7 Inf Div, Forced March: Activities")


@pytest.mark.rule("VoT 5.1")
def test_simplified_air_shows_points_and_no_aircraft():
    position = opening_with("campaign", "simplified-air")
    position.state.emphasis = "sinai"
    sheets = {board.id: board for board in boards(position)}
    assert "air-golan" not in sheets
    assert "reserves" in boxes(position, "arab-golan")
    shown = (
        c for b in sheets.values() for box in b.boxes for cell in box.cells for c in cell.counters
    )
    assert not any(each.face.layout == "aircraft" for each in shown)
    display = boxes(position, "israeli-golan")
    assert "as" not in display
    assert ids_in(display["air-points"]) == ["marker/air points", "marker/airlift"]
    chart = display["air-points-chart"].table
    assert chart.header[chart.lit_column] == "6 Oct, other"


@pytest.mark.rule("VoT 5.3")
def test_with_free_allocation_every_air_unit_that_can_be_tasked_is_on_the_display():
    game, tasked = sinaiwar.new_game("valley/campaign", 1, ["free-air-allocation"]), []
    while len(tasked) < 2:
        decision = game.decision
        if (decision.topic, decision.side) == ("tasking", "israeli"):
            sheets = game.rules.guide(game.known_to("israeli")).boards()
            display = {box.id: box for b in sheets if b.id == decision.board for box in b.boxes}
            assert set(ids_in(display["home"])) == {
                i for _, ids in decision.draft.proposal for i in ids
            }
            assert "split" not in display
            tasked.append(decision.board)
        game.choose(decision.default or decision.options[0])


@pytest.mark.rule("VoT 5.2")
def test_with_the_israelis_split_the_players_are_named_and_scored():
    position = opening_with("campaign", "split-israelis")
    position.state.agenda = [Task("tasking", "israeli", "golan")]
    drawn = scene(position)
    assert drawn.score == "VPs: Syria + Sinai Israelis 5 · Egypt + Golan Israelis 2"
    assert drawn.headline == "6 Oct 1973 · Egypt + Golan Israelis · Air"
    assert boxes(position, "victory")["players"].table.rows == (
        ("Syria and the Sinai Israelis", "0", "5", "5"),
        ("Egypt and the Golan Israelis", "2", "0", "2"),
    )
    position.state.outcome = Outcome("arab", "On points.", victor=PLAYERS["arab"])
    assert scene(position).headline.endswith("Egypt and the Golan Israelis win")
    assert boxes(position, "victory")["verdict"].title == "Egypt and the Golan Israelis win"
