"""Pages beside the map and in windows of their own, and the layout that is remembered."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from sinaiwar import new_game
from sinaiwar.ui.settings import remember
from tests.games.valley.field import ISRAELI_TANKS, SYRIAN_TANKS, Field
from tests.ui.hands import LEFT, NO_KEYS
from tests.ui.sitting import CONTROL, sit_at
from tests.ui.test_crisis_controls import open_at

KEY = Qt.Key
UNDOCK = KEY.Key_D, CONTROL | Qt.KeyboardModifier.ShiftModifier


def click_in(hands, widget, point=None):
    window = widget.window()
    point = widget.mapTo(window, point or widget.rect().center())
    QTest.mouseClick(window.windowHandle(), LEFT, NO_KEYS, point)
    hands.settle()


def type_in(hands, text):
    for letter in text:
        hands.key(letter)


def sit(hands):
    field = Field()
    field.unit(ISRAELI_TANKS, "30.22")
    field.unit(SYRIAN_TANKS, "30.20")
    field.activities("il-36").throw(12)
    sit_at(hands, field)
    _ = hands.screen.aids
    return hands.screen.stage


def test_the_charts_stay_beside_the_map_and_ring_the_cell_just_rolled(hands):
    open_at(hands, "botzer")
    stage = hands.screen.stage
    hands.key(KEY.Key_C)
    hands.move("Tank25", "2526")
    while not any(entry.rule == "9.2.6" for entry in hands.screen.table.log):
        hands.key(KEY.Key_Return)
    roll, view = next(e for e in hands.screen.table.log if e.rule == "9.2.6"), stage.charts.view
    assert view.isVisible()
    assert stage.map.isVisible()
    (cell,) = view.cells
    assert cell.row == str(sum(roll.dice) + sum(modifier.value for modifier in roll.modifiers))
    result = hands.game.rules.game.charts()["combat"].read(cell)
    assert f"at {cell.column.replace('_', ':')}: {result}," in roll.text
    assert len(view.marked) == 1
    hands.key(KEY.Key_C)
    assert not view.isVisible()


def test_rules_and_charts_are_searched_without_a_key_reaching_the_game(hands):
    stage = sit(hands)
    hands.key(KEY.Key_K, CONTROL)
    type_in(hands, "traffic")
    assert "Traffic" in stage.rules.title.text()
    first = stage.rules.title.text()
    hands.key(KEY.Key_Down)
    assert stage.rules.title.text() != first
    hands.key(KEY.Key_Return)
    hands.key(KEY.Key_K, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    type_in(hands, "lava")
    assert "Lava field" in stage.charts.view.words()
    assert "Swamp" not in stage.charts.view.words()
    type_in(hands, "zz")
    assert "NO CHART HAS THOSE WORDS" in stage.charts.view.words()
    assert (hands.game.account.decisions, hands.controller.doubted) == (0, None)
    hands.key(KEY.Key_Escape)
    hands.click_hex("30.22")
    hands.key(KEY.Key_Escape)
    assert stage.rules.isVisible()


def test_an_undocked_display_is_live_and_takes_clicks_and_keys(hands):
    game = new_game("valley/duel-for-the-golan", 1)
    game.seating.mode = "solo"
    while game.decision.topic != "tasking":
        game.choose(game.decision.default or game.decision.options[0])
    hands.window.play(game)
    hands.press("Undock")
    stage, table = hands.screen.stage, hands.screen.table
    view, (window,) = stage.displays.view, stage.dock.undocked
    assert view.window() is window
    assert stage.map.isVisible()
    piece, board = next(ids[0] for _, ids in table.plan if ids), stage.displays.board
    click_in(hands, view, view.point_of_counter(piece))
    assert hands.controller.selected == piece
    box = next(box for box, ids in table.plan if piece not in ids)
    click_in(hands, view, view.point_of_box(box))
    assert piece in dict(table.plan)[box]
    assert stage.displays.board != board
    window.activateWindow()
    hands.settle()
    QTest.keyClick(window.windowHandle(), KEY.Key_Z, CONTROL)
    assert piece not in dict(table.plan)[box]
    side = game.decision.side
    QTest.keyClick(window.windowHandle(), KEY.Key_Return)
    assert (game.decision.topic, game.decision.side) != ("tasking", side)
    hands.window.show_library()
    assert not window.isVisible()


def test_the_layout_comes_back_with_the_next_game_until_it_is_reset(hands):
    stage = sit(hands)
    hands.key(KEY.Key_R)
    handle = stage.dock.handle(1)
    hands.drag(handle, QPoint(1, 200), QPoint(150, 200))
    handle = hands.screen.side.handle(1)
    hands.drag(handle, QPoint(100, 0), QPoint(100, 60))
    hands.key(*UNDOCK)
    stage.dock.windows["displays"].setGeometry(40, 60, 600, 420)
    hands.settle()
    widths, heights = stage.dock.sizes(), hands.screen.side.sizes()

    stage = sit(hands)
    assert stage.rules.isVisible()
    assert stage.dock.sizes() == pytest.approx(widths, abs=3)
    assert hands.screen.side.sizes() == pytest.approx(heights, abs=3)
    assert stage.displays.isVisible()
    assert stage.displays.window().size().toTuple() == (600, 420)
    assert stage.displays.board.boxes

    next(a for a in hands.screen.actions() if a.text() == "Reset the layout").trigger()
    stage = sit(hands)
    assert not stage.dock.open
    assert hands.screen.side.sizes() != pytest.approx(heights, abs=3)


@pytest.mark.parametrize(
    "text", ["{", '{"open": ["map"], "homes": {"map": "window"}, "splits": {"side": [0, -1]}}']
)
def test_a_damaged_record_gives_the_usual_layout(hands, text):
    remember("layout", text)
    stage = sit(hands)
    assert stage.map.isVisible()
    assert all(hands.screen.side.sizes())


def test_on_a_lone_screen_an_undocked_page_is_kept_above_the_main_window(hands):
    stage = sit(hands)
    hands.key(*UNDOCK)
    (window,) = stage.dock.undocked
    assert window.windowType() == Qt.WindowType.Dialog
    assert window.windowHandle().transientParent() is hands.window.windowHandle()
