"""A laptop's table with pages open beside the map, and the keyboard's way between its parts."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sinaiwar import new_game
from sinaiwar.engine.actions import Action
from sinaiwar.ui.aids.aftermath import Aftermath
from sinaiwar.ui.aids.asking.why import Why
from sinaiwar.ui.aids.dice import Statistics
from sinaiwar.ui.aids.replay import Replay
from sinaiwar.ui.aids.tools.toolbox import Toolbox
from sinaiwar.ui.aids.umpire import UmpireTools
from sinaiwar.ui.boards.boxes import plan_box
from sinaiwar.ui.boards.narrow import narrowed
from tests.ui.hands import NO_KEYS, Hands
from tests.ui.sitting import CONTROL
from tests.ui.test_crisis_controls import open_at
from tests.ui.test_docking import UNDOCK
from tests.ui.test_replay import hand_over
from tests.ui.test_umpire import from_the_menu

KEY = Qt.Key


@pytest.fixture
def hands(qtbot):
    made = Hands((1366, 768))
    qtbot.addWidget(made.window)
    return made


def sit(hands):
    open_at(hands, "botzer")
    return hands.screen.aids


def overlap(*widgets):
    first, second = (QRect(each.mapToGlobal(QPoint()), each.size()) for each in widgets)
    return first.intersects(second)


def type_where_the_keyboard_is(hands, key, keys=NO_KEYS):
    QTest.keyClick(QApplication.activeWindow().windowHandle(), key, keys)
    hands.settle()


def at_air_tasking(hands):
    game = new_game("valley/duel-for-the-golan", seed=1)
    game.seating.mode = "solo"
    while game.decision.topic != "tasking":
        game.choose(game.decision.options[0])
    hands.window.play(game)
    _ = hands.screen.aids
    hands.settle()


def test_an_answer_leaves_a_small_map_and_the_page_beside_it_clear(hands):
    why, stage = sit(hands).find(Why), hands.screen.stage
    hands.key(KEY.Key_C)
    hands.click_hex("2426", Qt.KeyboardModifier.AltModifier)
    assert why.card.isVisible()
    assert not overlap(why.card, stage.dock)
    hands.key(KEY.Key_F5)
    assert not why.card.isAncestorOf(hands.window.childAt(why.card.geometry().center()))
    hands.key(KEY.Key_Escape)
    hands.key(KEY.Key_C)
    assert why.card.isVisible()
    assert not overlap(why.card, hands.screen.side)


def test_the_umpire_keeps_clear_of_a_small_map_and_of_other_cards(hands):
    aids = sit(hands)
    hands.key(KEY.Key_D, CONTROL)
    hands.key(KEY.Key_U, CONTROL)
    panel = aids.find(UmpireTools).panel
    assert not overlap(panel, aids.find(Statistics).card)
    hands.key(KEY.Key_D, CONTROL)
    hands.key(KEY.Key_C)
    assert not overlap(panel, hands.screen.map)
    hands.key(KEY.Key_G, CONTROL)
    assert not overlap(panel, aids.find(Toolbox).card)
    hands.press("Done")
    assert not hands.controller.paused


@pytest.mark.parametrize("scenario", ["valley/duel-for-the-golan", "crisis/botzer", "elusive/lake"])
def test_a_narrowed_display_keeps_every_box_and_counter_on_the_page(qapp, scenario):
    game = new_game(scenario, seed=1)
    for board in game.rules.guide(game.runner.state).boards():
        narrow = narrowed(board, 680)
        assert {box.id for box in narrow.boxes} >= {box.id for box in board.boxes}
        rects = [QRect(*box.rect) for box in narrow.boxes]
        for place, (box, rect) in enumerate(zip(narrow.boxes, rects, strict=True)):
            assert QRect(0, 0, 680, narrow.height).contains(rect)
            assert not any(map(rect.intersects, rects[:place]))
            assert all(each.rect.width() >= 36 for each in plan_box(box).places), box.title


@pytest.mark.parametrize("move", ["Beside map", "Undock"])
def test_air_is_tasked_by_keyboard_wherever_the_display_is(hands, move):
    at_air_tasking(hands)
    hands.press(move)
    view, before = hands.screen.stage.displays.view, hands.screen.table.plan
    for key in (KEY.Key_Period, KEY.Key_Space):
        type_where_the_keyboard_is(hands, key)
    assert view.hasFocus()
    piece = hands.controller.selected
    while piece in dict(before)[view.keyed.plan.box.id]:
        type_where_the_keyboard_is(hands, KEY.Key_Period)
    box = view.keyed.plan.box.id
    type_where_the_keyboard_is(hands, KEY.Key_Space)
    assert piece in dict(hands.screen.table.plan)[box]
    type_where_the_keyboard_is(hands, KEY.Key_Escape)
    assert hands.screen.map.hasFocus()


def test_a_display_beside_the_map_is_large_enough_to_work_on(hands):
    at_air_tasking(hands)
    hands.press("Beside map")
    view = hands.screen.stage.displays.view
    piece = next(iter(hands.controller.menu.drafted))
    middle = view.point_of_counter(piece)
    hands.click(view, middle + QPoint(0, 15))
    assert hands.controller.selected == piece
    assert not view.sideways.isVisible()


@pytest.mark.parametrize("keys", [NO_KEYS, Qt.KeyboardModifier.ShiftModifier])
def test_f6_goes_through_an_undocked_window_and_back(hands, keys):
    sit(hands)
    hands.key(*UNDOCK)
    hands.window.activateWindow()
    hands.settle()
    visited = []
    for _ in range(20):
        type_where_the_keyboard_is(hands, KEY.Key_F6, keys)
        visited.append(QApplication.focusWidget())
    assert hands.screen.map in visited[visited.index(hands.screen.stage.displays.view) :]


def test_the_replay_has_a_cursor_that_describes_the_moment(hands):
    replay = sit(hands).find(Replay)
    hands.move("Tank25", "2526")
    hands.key(KEY.Key_Return)
    hands.key(KEY.Key_F5)
    view = replay.view
    view.map.centre_on("2525")
    hands.key(KEY.Key_F2)
    while (hex := view.hex_cursor.hex) != "2526":
        across = KEY.Key_Right if hex[:2] < "25" else KEY.Key_Left
        hands.key(across if hex[:2] != "25" else KEY.Key_Down if hex < "2526" else KEY.Key_Up)
    name = hands.screen.table.own.counters["Tank25"].name
    assert name in view.hex_cursor.caption.text
    hands.key(KEY.Key_Home)
    assert name not in view.hex_cursor.caption.text
    hands.key(KEY.Key_F2)
    hands.key(KEY.Key_Right)
    assert view.playhead.stop > 0


def test_a_key_that_leaves_the_replay_does_nothing_to_the_game(hands):
    sit(hands)
    hands.screen.do(lambda: hands.screen.table.set_solo(True))
    hands.select("Tank25")
    hands.key(KEY.Key_F5)
    hands.key(KEY.Key_Escape)
    assert hands.controller.selected == "Tank25"
    hands.move("Tank25", "2526")
    old, length = hands.game, len(hands.game.history)
    for key in (KEY.Key_F5, KEY.Key_Home, KEY.Key_G, KEY.Key_Return):
        hands.key(key)
    assert hands.game is not old
    assert len(old.history) == length


def test_the_briefing_makes_way_for_the_opponents_moves_on_a_small_map(hands):
    recap, briefing = hand_over(hands, "crisis/botzer"), hands.screen.stage.briefing
    hands.key(KEY.Key_C)
    hands.key(KEY.Key_R, CONTROL)
    assert recap.player
    assert not briefing.isVisible()
    hands.key(KEY.Key_Space)
    assert briefing.isVisible()


def test_the_rules_open_at_the_one_in_force_until_another_is_chosen(hands):
    sit(hands)
    hands.key(KEY.Key_R)
    rules = hands.screen.stage.rules
    assert rules.title.text().startswith(hands.game.decision.rule)
    hands.key(KEY.Key_K, CONTROL)
    hands.key(KEY.Key_Down)
    hands.key(KEY.Key_Return)
    chosen = rules.title.text()
    hands.key(KEY.Key_R)
    hands.key(KEY.Key_R)
    assert rules.title.text() == chosen != ""
    assert not chosen.startswith(f"{hands.game.decision.rule} ")


def test_open_charts_turn_to_the_roll_that_is_asked_for(hands):
    sit(hands)
    from_the_menu(hands, "Dice", "own dice")
    hands.key(KEY.Key_C)
    hands.move("Tank25", "2526")
    while not hands.game.decision.roll:
        hands.key(KEY.Key_Return)
    assert "Snafu" in hands.screen.stage.charts.index.currentItem().text()


def test_the_plots_are_still_at_hand_once_the_verdict_is_put_away(hands):
    aftermath = sit(hands).find(Aftermath)
    hands.screen.do(lambda: hands.controller.command(Action(resign="arab")))
    hands.press("See the score")
    hands.press("After the battle")
    assert aftermath.view.isVisible()
    hands.key(KEY.Key_Escape)
    assert hands.screen.stage.page == "displays"


def test_each_line_of_the_menu_has_a_letter_of_its_own(hands):
    sit(hands)
    lines = [action.text() for action in hands.window.menu.actions() if action.text()]
    letters = [line.partition("&")[2][0].lower() for line in lines]
    assert len(set(letters)) == len(letters)
