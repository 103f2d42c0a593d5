"""The curtain covers every window before anything changes, until the next player confirms."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sinaiwar import new_game
from sinaiwar.ui.panels.tip import PlainTip
from tests.ui.test_crisis_controls import open_at
from tests.ui.test_docking import KEY, UNDOCK, click_in

SCENARIOS = ["valley/duel-for-the-golan", "crisis/botzer", "elusive/lake"]


def step(game):
    game.choose(game.decision.default or game.decision.options[0])


def floating():
    kinds = (Qt.WindowType.ToolTip, Qt.WindowType.Popup)
    return [w for w in QApplication.topLevelWidgets() if w.isVisible() and w.windowType() in kinds]


def litter(hands):
    """A tooltip and a menu, as a pointer at rest and a click on Overlays would leave them."""
    PlainTip(hands.screen.side.stack).show_at(QPoint(50, 50), "A secret")
    hands.screen.show_overlay_menu()
    assert len(floating()) == 2


def test_a_secret_decision_covers_every_window_before_any_is_redrawn(hands):
    game = new_game("valley/duel-for-the-golan", 1)
    while game.decision.topic != "tasking":
        step(game)
    hands.window.play(game)
    hands.take_the_seat()
    screen, stage = hands.screen, hands.screen.stage
    hands.key(*UNDOCK)
    hands.key(KEY.Key_R)
    stage.rules.search.setText("deep strikes")
    (window,), board, scene = stage.dock.undocked, stage.displays.board, screen.map.scene
    litter(hands)
    screen.do(hands.controller.confirm)
    hands.settle()
    assert not floating()
    assert (stage.displays.board, screen.map.scene, stage.rules.search.text()) == (board, scene, "")
    for covered in (screen, window):
        corners = (QPoint(2, 2), covered.rect().bottomRight())
        assert all(covered.childAt(corner) is covered.curtain for corner in corners)
    for key in (KEY.Key_Escape, KEY.Key_D, KEY.Key_P, KEY.Key_Question):
        QTest.keyClick(window.windowHandle(), key)
    assert window.curtain.isVisible()
    click_in(hands, window.curtain.row.buttons[0])
    assert not (screen.curtain.isVisible() or window.curtain.isVisible())
    assert stage.displays.board != board


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_hotseat_save_reopens_on_the_curtain_though_nothing_is_secret(hands, tmp_path, scenario):
    game = new_game(scenario, 1)
    while game.decision.secret:
        step(game)
    game.save(path := tmp_path / "night.yaml")
    hands.window.open(path)
    hands.key(KEY.Key_Return)
    assert hands.screen.curtain.isVisible()
    assert not hands.screen.map.scene.stacks
    assert hands.game.account.decisions == game.account.decisions
    hands.key(KEY.Key_Space)
    assert hands.screen.in_view
    assert hands.screen.map.scene.stacks


def test_a_solo_save_has_no_curtain(hands, tmp_path):
    game = new_game("crisis/botzer", 1)
    game.seating.mode = "solo"
    game.save(path := tmp_path / "night.yaml")
    hands.window.open(path)
    assert hands.screen.in_view


def test_a_peek_that_ends_takes_its_secrets_from_every_window(hands):
    open_at(hands, "botzer")
    _ = hands.screen.aids
    hands.key(*UNDOCK)
    displays = hands.screen.stage.displays
    public = hands.screen.table.shared.boards
    hands.press("Peek")
    own = next(board for board in hands.screen.table.shared.boards if board not in public)
    displays.turn_to(own.id)
    litter(hands)
    hands.screen.do(hands.controller.toggle_peek)
    assert not floating()
    assert displays.board in public


def test_a_peek_does_not_come_back_in_front_of_the_player_who_has_just_answered(hands):
    open_at(hands, "botzer")
    table = hands.screen.table
    hands.press("Peek")
    hands.move("Tank25", "2526")
    while hands.game.decision.side == "arab":
        hands.key(KEY.Key_Return)
    assert (table.replying, table.viewer) == (True, "public")
    while hands.game.decision.side == "israeli":
        hands.key(KEY.Key_Return)
    assert (hands.screen.in_view, table.viewer) == (True, "public")
