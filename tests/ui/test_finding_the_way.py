"""What the window shows to help a player about a large map."""

from PySide6.QtCore import Qt

from sinaiwar.engine.boards import Table
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.scene import Mark, Scene
from sinaiwar.games.valley.state import Task
from sinaiwar.saves import new_game
from sinaiwar.ui.boards.tables import TableLayout
from sinaiwar.ui.citations import citations
from sinaiwar.ui.map.stacks import with_on_top
from tests.games.valley.bench import Bench
from tests.games.valley.field import ISRAELI_TANKS, SYRIAN_TANKS, Field
from tests.ui.sitting import sit_at, words_of


def choosing(hands, **features):
    field = Field(**features)
    field.unit(ISRAELI_TANKS, "26.28")
    field.unit(SYRIAN_TANKS, "30.20")
    field.formation("il-210", "26.31")
    field.front.to_act = "israeli"
    sit_at(hands, field.run(Task("activations", front="golan")))
    return field


def radius(hands):
    shown = hands.screen.map.highlights.overlays
    return next((overlay.hexes for overlay in shown if overlay.title == "Command Radius"), ())


def test_overlays_follow_the_hq_under_the_pointer(hands):
    choosing(hands)
    hands.point_at("26.28")
    assert ("26.28" in radius(hands), "33.08" in radius(hands)) == (True, False)
    hands.point_at("28.26")
    assert not radius(hands)
    roster = hands.screen.side.roster
    hands.point(roster, roster.point_of("sy-7/hq"))
    assert "33.08" in radius(hands)


def test_the_march_corridor_starts_switched_on(hands):
    choosing(hands, options=["orders"])
    assert hands.screen.overlays_on == {"Command Radius", "OBJ Zones", "March corridor"}


def test_sam_cover_shrinks_when_a_control_is_destroyed():
    field = Field()
    assert "53.11" in field.activities("il-36").overlay("SAM cover (no Airlift)")
    field = Field()
    field.front.sam_controls_destroyed = ["53.08"]
    assert "53.11" not in field.activities("il-36").overlay("SAM cover (no Airlift)")


def test_an_hq_brought_to_the_top_leaves_no_tags_beneath():
    field = Field()
    field.unit(ISRAELI_TANKS, "26.28")
    stacks = field.activities("il-36").guide().scene().stacks
    stack = next(stack for stack in stacks if stack.hex == "26.28")
    assert stack.tags
    assert not with_on_top(stack, stack.counters[1]).tags


def test_a_flag_leaves_the_figures_clear_and_a_bridge_shows_between_counters(hands):
    choosing(hands)
    view = hands.screen.map
    here = hands.bring_into_view("30.20")
    stack = next(stack for stack in view.scene.stacks if stack.hex == "30.20")
    zoom = view.zoom_percent / 100

    def picture(x, y, width, height, *marks):
        view.set_scene(Scene((stack,), marks))
        corner = here.x() + round(x * zoom), here.y() + round(y * zoom)
        return view.grab().toImage().copy(*corner, round(width * zoom), round(height * zoom))

    plate = (-26, 6, 52, 20)
    assert picture(*plate) == picture(*plate, Mark("golan", "30.20", "flag", colour="#ff00ff"))
    above = min(view.hex_map.grid.neighbours["30.20"], key=lambda hex: view.point_of(hex).y())
    bridge = Mark("golan", "30.20", "bridge", colour="#ff00ff", across=above)
    edge = (-8, -29, 16, 3)
    assert picture(*edge) != picture(*edge, bridge)


def test_a_rule_opens_from_the_dice_card(hands):
    choosing(hands)
    stage = hands.screen.stage
    stage.results.show_entries([LogEntry("SNAFU: Full", rule="BCS 3.2b")])
    stage.arrange()
    link = stage.results.links[0]
    hands.click(link, link.point_of_rule("BCS 3.2b"))
    assert stage.rules.title.text().startswith("BCS 3.2b")
    stage.results.show_entries([])
    assert link.isHidden()


def test_r_opens_the_rule_that_refused_a_click(hands):
    choosing(hands)
    hands.click_hex("28.26")
    hands.key(Qt.Key.Key_R)
    assert hands.screen.stage.rules.title.text().startswith(hands.controller.refusal.rule)


def test_a_scenarios_number_is_a_link(hands):
    choosing(hands)
    assert [each.number for each in citations("VoT 6.3 and 6.4, VoT 6.9")] == ["VoT 6.3", "VoT 6.4"]
    hands.screen.stage.show_rule("VoT 6.4")
    assert hands.screen.stage.rules.title.text() == "VoT 6.4  Duel for the Golan"


def test_tables_with_a_fixed_first_column_line_up(hands):
    rows = (("A", "Short"), ("Supply", "Something a good deal longer than that"))
    layouts = [TableLayout(Table((), (row,), first_width=100), 500, 16) for row in rows]
    assert [layout._widths for layout in layouts] == [[100, 400], [100, 400]]


def test_pointing_at_an_emplace_button_rings_the_far_bank(hands):
    field = Field("sinai", day=6)
    ferry = field.unit("il-sinai/634", "B21.24", formation="il-143")
    sit_at(hands, field.activities("il-143"))
    hands.select(ferry.id)
    button = hands.screen.stage.piece_card.row.buttons[1]
    hands.point(button, button.rect().center())
    assert button.words.endswith(hands.screen.map.highlights.beacon)


def test_each_of_a_few_far_flung_hexes_has_a_button(hands):
    game = new_game("valley/sinai", seed=3)
    while game.decision.topic != "hq_entry":
        game.choose(game.decision.options[0])
    hands.window.play(game)
    labels = {option.label for option in game.decision.options}
    assert set(words_of(hands.screen.prompt.buttons)) == labels


def test_the_sinai_opens_on_a_cluster_of_units(hands):
    hands.window.start("valley/sinai", True)
    hands.settle()
    assert sum(map(hands.is_clear, hands.screen.map.highlights.may_act)) > 1


def board(bench, id):
    return next(each for each in bench.run().guide().boards() if each.id == id)


def test_arrivals_to_come_are_listed_before_those_that_are_past():
    assert board(Bench("campaign", day=9), "arrivals").boxes[0].title.startswith("9 October")


def test_the_victory_display_says_who_leads_on_each_front():
    assert (
        "Sinai: the Israelis lead"
        in board(Bench("campaign", keep=True), "victory").boxes[0].lines[1]
    )


def test_a_scenarios_extra_supply_sources_are_marked():
    marks = Bench("africa", keep=True).run().guide().scene().marks
    assert {mark.hex for mark in marks if mark.text == "SUPPLY"} == {"B28.35", "B43.35"}
