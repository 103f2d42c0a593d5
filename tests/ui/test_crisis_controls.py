"""What makes Crisis quick to play, and what the screen keeps from an onlooker."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from sinaiwar import new_game
from sinaiwar.controller.prompting import prompt
from sinaiwar.games.crisis.basics.sectors import sector_of
from sinaiwar.games.crisis.position import Position
from tests.games.crisis.depots import EAST, WEST, Depots
from tests.games.crisis.marching import israelis
from tests.games.crisis.skies import BEYOND_SAMS, skies, strike
from tests.ui.sitting import sit_at

ENTER = Qt.Key.Key_Return


def open_at(hands, scenario, topic="normal_movement"):
    game = new_game(f"crisis/{scenario}", 1)
    while game.decision.topic != topic:
        game.choose(game.decision.default or game.decision.options[0])
    hands.window.play(game)
    hands.settle()
    hands.take_the_seat()


def position(hands):
    return Position(hands.game.rules.theatre, hands.game.runner.state)


def places(hands, *ids):
    return [hands.game.runner.state.pieces[id].hex for id in ids]


def drawn(hands, title):
    view = hands.screen.map
    overlays = (*view.scene.overlays, *view.highlights.overlays)
    return {hex for overlay in overlays if overlay.title == title for hex in overlay.hexes}


def test_the_library_says_that_the_tables_are_reconstructed(hands):
    hands.window.show_library()
    hands.settle()
    hands.press("Crisis: Sinai 1973")
    labels = hands.window.library.findChildren(QLabel)
    caveat = next(label for label in labels if "dice tables" in label.text())
    assert "reconstruction" in caveat.text()
    assert not caveat.visibleRegion().isEmpty()


def test_a_stack_is_dragged_whole_and_undone_whole(hands):
    open_at(hands, "botzer")
    view = hands.screen.map
    hands.drag(view, hands.bring_into_view("2829"), view.point_of("2728"))
    assert places(hands, "Mech11", "AT34") == ["2728", "2728"]
    hands.press("Undo")
    assert places(hands, "Mech11", "AT34") == ["2829", "2829"]


def test_one_unit_can_leave_its_stack(hands):
    open_at(hands, "botzer")
    hands.click_hex("2829")
    hands.press("Alone")
    hands.click_hex("2728")
    assert places(hands, "Mech11", "AT34") == ["2728", "2829"]


def test_a_unit_has_its_buttons_though_they_are_not_listed_until_it_is_selected(hands):
    open_at(hands, "botzer")
    hands.drag(hands.screen.map, hands.bring_into_view("2829"), hands.screen.map.point_of("2728"))
    hands.press("Undo")
    assert [o.verb for o in hands.screen.table.decision.options if o.piece == "HQ-E7"] == ["lead"]
    hands.select("HQ-E7")
    hands.press("Show it on top")
    assert hands.game.runner.state.pieces["HQ-E7"].on_top
    assert "Hide it" in [button.words for button in hands.buttons()]


def test_a_formation_is_selected_and_moved_at_once(hands):
    open_at(hands, "botzer")
    division = ("Mech11", "Inf8", "HQ-E7", "ArtE7")
    before, distance = places(hands, *division), position(hands).grid.distance
    hands.click_hex("2829")
    hands.key(Qt.Key.Key_F)
    hands.click_hex("3233")
    for start, end in zip(before, places(hands, *division), strict=True):
        assert distance(end, "3233") < distance(start, "3233")
    assert places(hands, "Tank25") == ["2729"], "it is no part of the division"


def test_tab_goes_round_the_stacks_that_have_not_moved(hands):
    open_at(hands, "botzer")
    hands.move("Tank25", "2628")
    visited = set()
    for _ in range(6):
        hands.key(Qt.Key.Key_Tab)
        visited.update(places(hands, hands.controller.selected))
    assert visited == {"2829", "2929", "3030"}


def test_the_map_shows_the_attack_that_is_owed_and_then_the_combat(hands):
    open_at(hands, "botzer")
    hands.move("Tank25", "2526")
    while hands.game.decision.topic != "declaration":
        hands.key(ENTER)
    hands.press("Cancel")
    assert drawn(hands, "Must be attacked") == {"2426"}
    assert "End combat" not in [button.words for button in hands.buttons()]
    hands.click_hex("2426")
    assert hands.screen.side.forecast._forecast.estimate
    hands.press("Attack")
    assert (hands.game.decision.side, hands.screen.curtain.isVisible()) == ("israeli", False)
    assert hands.screen.map.highlights.arrow == ("2526", "2426")


def test_only_the_top_of_an_enemy_stack_is_shown_unless_in_solo_play(hands):
    open_at(hands, "botzer")
    assert [counter.id for counter in hands.screen.table.own.at("2724")] == ["T142"]
    hands.screen.table.set_solo(True)
    assert len(hands.screen.table.own.at("2724")) == 4


def test_a_boundary_is_dragged_on_the_map(hands):
    open_at(hands, "badr")
    marker = hands.game.runner.state.boundaries[1][0]
    south = f"{int(marker) + 2:04}"
    on_the_canal = f"22{south[2:]}"
    north_of_it = sector_of(position(hands), f"22{marker[2:]}")
    assert sector_of(position(hands), on_the_canal) != north_of_it
    hands.press("Sector boundaries")
    hands.bring_into_view(south)
    view = hands.screen.map
    hands.drag(view, hands.bring_into_view(marker), view.point_of(south))
    hands.press("Keep these boundaries")
    assert hands.game.decision.topic == "normal_movement"
    assert sector_of(position(hands), on_the_canal) == north_of_it


@pytest.mark.parametrize(
    ("title", "inside", "outside"),
    [
        ("Supply", "2123", "5005"),
        ("Israeli control", "3522", "1522"),
        ("Egyptian control", "1522", "3522"),
        ("Egyptian SAM cover", "2322", "3522"),
    ],
)
def test_overlays_are_switched_on_from_the_menu(hands, title, inside, outside):
    open_at(hands, "badr")
    assert not drawn(hands, title)
    hands.press("Overlays")
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == title)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    hands.settle()
    assert inside in drawn(hands, title)
    assert outside not in drawn(hands, title)


def test_a_selected_hq_shows_its_command_radius(hands):
    open_at(hands, "botzer")
    hands.select("HQ-E7")
    assert "2829" in drawn(hands, "Command Radius")
    assert "2323" not in drawn(hands, "Command Radius")


def test_aircraft_are_dragged_to_and_from_the_golan(hands):
    open_at(hands, "badr", "golan")
    view, boxes = hands.screen.stage.displays.view, dict(hands.screen.table.plan)
    home, golan = boxes
    box = next(box for box in hands.screen.stage.displays.board.boxes if box.id == golan)
    assert {c.id for cell in box.cells for c in cell.counters} == set(boxes[golan]) != set()
    kept = boxes[golan][0]
    sent = next(id for id in boxes[home] if id.rstrip("0123456789") == kept.rstrip("0123456789"))
    hands.drag(view, view.point_of_counter(kept), view.point_of_box(home))
    hands.drag(view, view.point_of_counter(sent), view.point_of_box(golan))
    hands.press("Send these")
    air = hands.game.runner.state.air
    assert (air[kept].box, air[sent].box) == ("ready1", "golan")


def test_the_ghq_boxes_stay_off_the_map_until_they_are_asked_for(hands):
    open_at(hands, "counterattack")
    while not any(option.verb == "release" for option in hands.game.decision.options):
        hands.game.choose(hands.game.decision.default or hands.game.decision.options[0])
    hands.window.play(hands.game)
    hands.settle()
    hands.take_the_seat()
    assert not hands.screen.stage.list_card.isVisible()
    hands.press("GHQ Reserve")
    hands.press("Ask GHQ for box A")
    assert hands.game.clerk.entries[-1].rule == "13.2.2"
    assert not hands.screen.stage.list_card.isVisible()


def test_one_switch_shows_all_three_sectors(hands):
    open_at(hands, "badr")
    hands.press("Overlays")
    menu = QApplication.activePopupWidget()
    (action,) = (action for action in menu.actions() if action.text() == "Sectors")
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    hands.settle()
    sectors = [each for each in hands.screen.map.highlights.overlays if each.title == "Sectors"]
    assert len({each.tone for each in sectors} - {"special"}) == 3
    assert drawn(hands, "Sectors") == set(position(hands).grid.axial)


def test_the_chinese_farm_opens_on_deversoir(hands):
    hands.window.play(new_game("crisis/chinese-farm", 1))
    hands.settle()
    assert hands.is_clear("2225")


def test_a_selected_unit_is_told_that_it_can_be_ferried(hands):
    bench = Depots()
    bench.unit("Inf8", WEST, steps=3), bench.unit("EngE2a", WEST)
    sit_at(hands, bench.play("arab", "movement"))
    hands.select("Inf8")
    assert "ferry" in prompt(hands.controller).hint
    hands.click_hex(EAST)
    assert places(hands, "Inf8") == [EAST]


def test_a_lost_battalion_is_rebuilt_from_the_tray(hands):
    bench = Depots()
    bench.unit("T113", place="eliminated", steps=0)
    bench.give("israeli", tank=1)
    sit_at(hands, bench.play("israeli", "movement"))
    hands.select("T113")
    assert "HQ to rebuild" in prompt(hands.controller).hint
    hands.click_hex("3122")
    assert places(hands, "T113") == ["3122"]


def test_an_aircraft_is_swapped_with_one_click(hands):
    bench, *_ = skies("Skyhawk-1", "Skyhawk-2", "Skyhawk-3")
    bench.unit("Tank1", BEYOND_SAMS)
    strike(bench, "israeli", "exposed", BEYOND_SAMS)
    sit_at(hands, bench)
    hands.click_piece("Skyhawk-3")
    assert hands.game.runner.state.mission.units == ["Skyhawk-2", "Skyhawk-3"]


def test_a_unit_leaves_command_to_others(hands):
    bench = israelis()
    bench.unit("T9", "3119"), bench.unit("T52", "3017")
    sit_at(hands, bench.play("israeli", "movement"))
    hands.select("T9")
    hands.press("Leave command to others")
    assert hands.game.runner.state.pieces["T9"].forgoes
    hands.press("Claim command again")
    assert not hands.game.runner.state.pieces["T9"].forgoes


def test_a_unit_absorbs_a_replacement(hands):
    bench = Depots()
    bench.unit("T113", "3120", steps=2)
    bench.give("israeli", tank=1)
    sit_at(hands, bench.play("israeli", "movement"))
    hands.select("T113")
    hands.press("Absorb a Replacement")
    assert hands.game.runner.state.pieces["T113"].steps == 3


@pytest.mark.parametrize(("button", "holders"), [("Capture", ["israeli"]), ("Demolish", [])])
def test_an_enemy_bridge_is_captured_or_demolished(hands, button, holders):
    bench = Depots()
    bench.bridge("PMP1", WEST, EAST), bench.unit("T113", "2418")
    sit_at(hands, bench.play("israeli", "movement"))
    hands.move("T113", EAST)
    assert drawn(hands, "Bridge at stake") == {WEST, EAST}
    hands.press(f"{button} it (15 VP)")
    assert [bridge.side for bridge in hands.game.runner.state.bridges.values()] == holders
    assert not drawn(hands, "Bridge at stake")
